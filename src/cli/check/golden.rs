//! Golden files: their header, and where each input's lies.

use crate::arena::{HashMap, HashSet};
use crate::cli::inputs::{self, Input, Paths};
use crate::cli::model_options::ModelOptions;
use crate::cli::{Status, output};
use crate::report::Escaped;
use crate::report::read::ReadError;
use clap::{ArgMatches, Args};
use std::path::{Component, Path, PathBuf};

const SIGNATURE: &str = "# polly-rs golden file, format ";
const FORMAT: &str = "1";
const OPTIONS: &str = "# options: ";

/// The model options of a command line that are not at their defaults, in a fixed order and spelling.
pub fn changed_options(matches: &ArgMatches) -> Vec<String> {
    let mut known = ModelOptions::augment_args(clap::Command::new("")).disable_help_flag(true);
    known.build();
    let mut flags = Vec::new();
    for flag in known.get_arguments() {
        let given: Vec<_> = matches.get_raw(flag.get_id().as_str()).into_iter().flatten().collect();
        if !given.iter().copied().eq(flag.get_default_values().iter().map(|value| value.as_os_str())) {
            let name = flag.get_long().unwrap_or_default();
            flags.push(match given.join(",".as_ref()).to_string_lossy().as_ref() {
                "true" if flag.is_require_equals_set() => format!("--{name}"),
                value => format!("--{name}={}", quoted(value)),
            });
        }
    }
    flags.sort();
    flags
}

/// `word` for a shell.
pub fn quoted(word: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "_-+=.,/:@%".contains(letter);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// The options as the header states them.
pub fn describe_options(flags: &[String]) -> String {
    if flags.is_empty() { "(defaults)".into() } else { Escaped(&flags.join(" ")).to_string() }
}

pub fn header(options: &str) -> String {
    format!("{SIGNATURE}{FORMAT}\n{OPTIONS}{options}\n")
}

/// The options in the header of a golden file.
pub fn stored_options(text: &str) -> Result<&str, ReadError> {
    let mut lines = text.lines().map(str::trim_end);
    let fault = |line: usize, message: String| ReadError { line, message };
    match lines.next().and_then(|line| line.strip_prefix(SIGNATURE)) {
        Some(FORMAT) => {}
        Some(other) => return Err(fault(1, format!("the file has format {other}, and this version reads {FORMAT}"))),
        None => return Err(fault(1, format!("a golden file starts with `{SIGNATURE}{FORMAT}`"))),
    }
    lines.next().and_then(|line| line.strip_prefix(OPTIONS)).ok_or_else(|| fault(2, format!("expected `{OPTIONS}`")))
}

/// Whether this version wrote the file, and so may delete it.
pub fn is_ours(path: &Path) -> bool {
    Input::new(path).read().is_ok_and(|text| stored_options(&text).is_ok())
}

/// The inputs of one run and their golden files.
#[derive(Default)]
pub struct Layout {
    pub inputs: Vec<Input>,
    /// By the input's path.
    pub goldens: HashMap<PathBuf, PathBuf>,
    /// Golden files, within the part of the folder that the run covers, whose input is gone.
    pub orphans: Vec<PathBuf>,
}

impl Layout {
    /// An input's path is taken from the nearest folder that holds both it and `folder`. So with
    /// `golden` beside `src`, `src/a/f.ll` has `golden/src/a/f.scops` however it is named, and from wherever.
    pub fn new(folder: &Path, given: &Paths, of_loops: bool, status: &mut Status) -> Self {
        let (extension, (paths, flags)) = (if of_loops { "loops" } else { "scops" }, given.split());
        let here = std::env::current_dir().unwrap_or_default();
        let root = normal(&here.join(folder));
        let mirror = |path: &Path| {
            let full = normal(&here.join(path));
            let inner = root.ancestors().find_map(|shared| full.strip_prefix(shared).ok()).unwrap_or(&full);
            folder.join(inner.components().filter(|part| matches!(part, Component::Normal(_))).collect::<PathBuf>())
        };
        // A golden file may belong to an input that this run does not name.
        let has_input = |golden: &Path| {
            let inner = golden.strip_prefix(folder).unwrap_or(golden);
            let source = Some(inner.with_extension("")).filter(|source| inputs::is_source(source));
            let mut inputs = source.into_iter().chain([inner.with_extension("ll")]);
            inputs.any(|input| root.ancestors().any(|shared| shared.join(&input).exists()))
        };

        let mut layout = Self::default();
        let mut owners: HashMap<PathBuf, PathBuf> = HashMap::default();
        let mut listing = Status::Success;
        let mut candidates = Vec::new();
        let has_database = given.build.compile_commands.is_some();
        let (sources, others): (Vec<PathBuf>, Vec<PathBuf>) =
            paths.iter().cloned().partition(|path| has_database || inputs::is_source(path));
        let mut found = if has_database || !sources.is_empty() {
            given.build.expand(&sources, flags, &mut listing)
        } else {
            Vec::new()
        };
        for path in &paths {
            let covered = mirror(path);
            let stored = if path.is_dir() && covered.is_dir() {
                inputs::files_of(walkdir::WalkDir::new(&covered), extension, &mut listing)
            } else {
                Vec::new()
            };
            // A folder whose last input was deleted is no mistake if its golden files are still there.
            match (others.contains(path), stored.is_empty()) {
                (false, _) => {}
                (true, true) => found.extend(inputs::expand(std::slice::from_ref(path), &mut listing)),
                (true, false) => {
                    found.extend(inputs::modules_under(path, &mut listing).iter().map(|file| Input::new(file)))
                }
            }
            candidates.extend(stored);
        }
        for mut input in found {
            let Some(file) = input.path.clone() else {
                listing.raise(output::error("standard input has no golden file; name a file or a folder"));
                continue;
            };
            let own = file.extension().filter(|_| input.member().is_some()).map(|own| format!("{}.", own.display()));
            let (golden, full) =
                (mirror(&file).with_extension(own.unwrap_or_default() + extension), normal(&here.join(&file)));
            match owners.get(&golden) {
                Some(owner) if *owner == full => {}
                Some(owner) => {
                    let (first, golden) = (owner.display(), golden.display());
                    listing.raise(output::error(format_args!("{first} and {} would share {golden}", input.name)));
                }
                None => {
                    input.is_linked = of_loops;
                    owners.insert(golden.clone(), full);
                    layout.goldens.insert(file, golden);
                    layout.inputs.push(input);
                }
            }
        }
        // After a folder that could not be listed, there is no telling which inputs are gone.
        if listing == Status::Success {
            let mut seen = HashSet::default();
            candidates
                .retain(|golden| !owners.contains_key(golden) && !has_input(golden) && seen.insert(golden.clone()));
            layout.orphans = candidates;
        }
        status.raise(listing);
        layout
    }
}

/// Without `.` and `..`, going by the spelling alone.
fn normal(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => drop(plain.pop()),
            _ => plain.push(part),
        }
    }
    plain
}
