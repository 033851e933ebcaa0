//! From the paths on a command line to the texts that they name.

use super::project::{Member, Project};
use super::{Status, files, output};
use crate::parse;
use crate::toolchain::{self, Compilers, Failure, Language, Unit};
use std::ffi::OsString;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use walkdir::WalkDir;

/// More lines of a compiler's messages are left out.
const COMPILER_LINES: usize = 40;

/// The inputs of a command that takes sources as well as IR.
#[derive(clap::Args)]
pub struct Paths {
    /// C, C++, Fortran or Rust files, .ll files, folders that hold .ll files, or `-` for IR on standard input
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub build: Build,
}

/// How sources are compiled.
#[derive(clap::Args)]
pub struct Build {
    /// Compile as this compile_commands.json says: all its files, or those among the PATHs
    #[arg(short = 'p', long, value_name = "FILE", help_heading = "Source options")]
    pub compile_commands: Option<PathBuf>,
    /// The compiler for C and C++ [default: the newest on the PATH]
    #[arg(long, value_name = "PROGRAM", help_heading = "Source options")]
    clang: Option<PathBuf>,
    /// The compiler for Fortran [default: the newest on the PATH]
    #[arg(long, value_name = "PROGRAM", help_heading = "Source options")]
    flang: Option<PathBuf>,
    /// The compiler for Rust [default: the one on the PATH]
    #[arg(long, value_name = "PROGRAM", help_heading = "Source options")]
    rustc: Option<PathBuf>,
    /// Flags for the compiler
    #[arg(last = true, value_name = "FLAGS")]
    pub flags: Vec<OsString>,
}

impl Paths {
    /// The paths, and the flags for the compiler. Where nothing is compiled, the words after `--` are paths too.
    pub fn split(&self) -> (Vec<PathBuf>, &[OsString]) {
        if self.build.compile_commands.is_some() || self.paths.iter().any(|path| is_source(path)) {
            return (self.paths.clone(), &self.build.flags);
        }
        (self.paths.iter().cloned().chain(self.build.flags.iter().map(PathBuf::from)).collect(), &[])
    }

    /// As a command line has them.
    pub fn words(&self) -> Vec<OsString> {
        let Build { compile_commands, clang, flang, rustc, flags } = &self.build;
        let named = [("-p", compile_commands), ("--clang", clang), ("--flang", flang), ("--rustc", rustc)];
        let options =
            named.into_iter().filter_map(|(flag, value)| Some([flag.into(), value.clone()?.into()])).flatten();
        let rest = (!flags.is_empty()).then(|| "--".into()).into_iter().chain(flags.iter().cloned());
        options.chain(self.paths.iter().map(OsString::from)).chain(rest).collect()
    }

    /// Whether they may stand for more than one file.
    pub fn are_several(&self) -> bool {
        let (paths, _) = self.split();
        paths.len() > 1
            || paths.iter().any(|path| path.is_dir())
            || paths.is_empty() && self.build.compile_commands.is_some()
    }

    /// Like [`expand`], with the sources compiled.
    pub fn expand(&self, status: &mut Status) -> Vec<Input> {
        let (paths, flags) = self.split();
        self.build.expand(&paths, flags, status)
    }

    /// The same for verdicts, which look into the functions of a project's other files.
    pub fn expand_linked(&self, status: &mut Status) -> Vec<Input> {
        self.expand(status).into_iter().map(|input| Input { is_linked: true, ..input }).collect()
    }
}

pub fn is_source(path: &Path) -> bool {
    Language::of(path).is_some() && !path.is_dir()
}

impl Build {
    pub fn expand(&self, paths: &[PathBuf], flags: &[OsString], status: &mut Status) -> Vec<Input> {
        let listed = match self.compile_commands.as_deref().map(|path| (path, toolchain::read_database(path))) {
            Some((_, Ok(units))) if !units.is_empty() => units,
            Some((path, result)) => {
                let is_empty = || format!("{}: it lists no C, C++, Fortran or Rust file", path.display());
                status.raise(output::error(result.err().unwrap_or_else(is_empty)));
                return Vec::new();
            }
            None if paths.is_empty() => return expand(paths, status),
            None => Vec::new(),
        };
        let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let (here, places): (_, Vec<PathBuf>) =
            (real(Path::new(".")), listed.iter().map(|unit| real(&unit.path())).collect());
        let of_database = |at: usize| Input::new(places[at].strip_prefix(&here).unwrap_or(&places[at]));
        // Each input, with the position of its unit.
        let mut chosen: Vec<(Input, Option<usize>)> = Vec::new();
        let mut units = listed;
        if paths.is_empty() {
            chosen.extend((0..units.len()).map(|at| (of_database(at), Some(at))));
        }
        for path in paths {
            let own = real(path);
            let under: Vec<usize> = (0..places.len()).filter(|&at| places[at].starts_with(&own)).collect();
            match (&under[..], Language::of(path).filter(|_| is_source(path))) {
                (&[at], Some(_)) => chosen.push((Input::new(path), Some(at))),
                ([_, ..], _) => chosen.extend(under.iter().map(|&at| (of_database(at), Some(at)))),
                ([], Some(_)) if !places.is_empty() => {
                    status.raise(output::error(format_args!("{}: the compilation database lacks it", path.display())));
                }
                ([], Some(language)) => {
                    chosen.push((Input::new(path), Some(units.len())));
                    units.push(Unit { file: path.clone(), directory: PathBuf::new(), language, flags: Vec::new() });
                }
                ([], None) => {
                    chosen.extend(expand(std::slice::from_ref(path), status).into_iter().map(|input| (input, None)))
                }
            }
        }
        if chosen.iter().all(|(_, unit)| unit.is_none()) {
            return chosen.into_iter().map(|(input, _)| input).collect();
        }
        // The files that are not asked about are compiled too: they may define helpers or modules.
        units.iter_mut().for_each(|unit| unit.flags.extend_from_slice(flags));
        let compilers = Compilers::new(self.clang.as_deref(), self.flang.as_deref(), self.rustc.as_deref());
        match Project::compile(compilers, units).map(Arc::new) {
            Ok(project) => (chosen.into_iter())
                .map(|(input, unit)| Input { compiled: unit.map(|at| (project.clone(), at)), ..input })
                .collect(),
            Err(problem) => {
                status.raise(output::error(format_args!("cannot use the temporary folder: {problem}")));
                Vec::new()
            }
        }
    }
}

/// A file, or standard input.
#[derive(Clone)]
pub struct Input {
    /// `None` for standard input.
    pub path: Option<PathBuf>,
    /// What messages call it.
    pub name: String,
    /// For a source file, its project and its position there.
    compiled: Option<(Arc<Project>, usize)>,
    pub is_linked: bool,
}

impl Input {
    pub fn new(path: &Path) -> Self {
        if path == Path::new("-") {
            return Self { path: None, name: "<stdin>".into(), compiled: None, is_linked: false };
        }
        Self { path: Some(path.into()), name: path.display().to_string(), compiled: None, is_linked: false }
    }

    pub fn project(&self) -> Option<&Project> {
        self.compiled.as_ref().map(|(project, _)| &**project)
    }

    pub fn member(&self) -> Option<&Member> {
        self.compiled.as_ref().map(|(project, at)| &project.members[*at])
    }

    /// Whether the source would compile with OpenMP if it read `text`.
    pub fn compile_variant(&self, text: &[u8]) -> Result<(), Failure> {
        self.compiled.as_ref().map_or(Ok(()), |(project, at)| project.compile_variant(*at, text))
    }

    /// What the compiler said of a source that it refused, for standard error.
    pub fn compiler_messages(&self) -> String {
        let Some(Failure::Refused { messages, .. }) = self.member().and_then(Member::failure) else {
            return String::new();
        };
        let shown = messages.lines().take(COMPILER_LINES);
        shown.map(|line| format!("  {}\n", crate::report::Escaped(&line.replace('\t', " ")))).collect()
    }

    /// The text, or a message that names the input and says why there is none.
    pub fn read(&self) -> Result<String, Unreadable> {
        if let Some((project, at)) = &self.compiled {
            let uncompiled =
                |failure: Failure| Box::new(miette::MietteDiagnostic::new(failure.to_string())) as Unreadable;
            return parse::decode(project.ir(*at).map_err(uncompiled)?)
                .map_err(|problem| Box::new(problem) as Unreadable);
        }
        // One byte past the limit is enough for `decode` to refuse an endless input.
        let most = parse::FILE_SIZE.most as u64 + 1;
        let mut bytes = Vec::new();
        let read = match &self.path {
            Some(path) => std::fs::File::open(path).and_then(|file| {
                files::protect(path);
                bytes.try_reserve_exact(file.metadata()?.len().min(most) as usize)?;
                file.take(most).read_to_end(&mut bytes)
            }),
            None => std::io::stdin().lock().take(most).read_to_end(&mut bytes),
        };
        read.map_err(|problem| {
            Box::new(miette::MietteDiagnostic::new(format!("cannot read it: {problem}"))) as Unreadable
        })?;
        parse::decode(bytes).map_err(|problem| Box::new(problem) as Unreadable)
    }
}

/// Why an input has no text.
pub type Unreadable = Box<dyn miette::Diagnostic + Send + Sync>;

/// The inputs that `paths` name: folders stand for the `.ll` files under them, in order of name,
/// and no path at all for standard input. Problems are reported, and raise `status`.
pub fn expand(paths: &[PathBuf], status: &mut Status) -> Vec<Input> {
    if paths.is_empty() {
        if std::io::IsTerminal::is_terminal(&std::io::stdin()) {
            status.raise(output::error("no input: name a file or a folder, or `-` to read the terminal"));
            return Vec::new();
        }
        return vec![Input::new(Path::new("-"))];
    }
    let mut inputs = Vec::new();
    for path in paths {
        if !path.is_dir() {
            inputs.push(Input::new(path));
            continue;
        }
        let mut listing = Status::Success;
        let found = modules_under(path, &mut listing);
        if found.is_empty() && listing == Status::Success {
            listing = output::error(format_args!("{}: the folder holds no .ll files", path.display()));
        }
        status.raise(listing);
        inputs.extend(found.iter().map(|file| Input::new(file)));
    }
    inputs
}

/// The `.ll` files under `folder` and the folders that it links to, in order of name.
pub fn modules_under(folder: &Path, status: &mut Status) -> Vec<PathBuf> {
    files_of(WalkDir::new(folder).follow_links(true), "ll", status)
}

/// The files of `walk` with this extension, in order of name.
pub fn files_of(walk: WalkDir, extension: &str, status: &mut Status) -> Vec<PathBuf> {
    let is_wanted = |path: &Path| path.extension().is_some_and(|own| own == extension);
    let mut files = Vec::new();
    for entry in walk.sort_by_file_name() {
        match entry {
            Ok(entry) if !is_wanted(entry.path()) => {}
            Ok(entry) => match entry.path().metadata() {
                Ok(found) if found.is_dir() => {}
                // Reading a pipe or a device might never end.
                Ok(found) if !found.is_file() => {
                    status.raise(output::error(format_args!("{}: this is no regular file", entry.path().display())));
                }
                _ => files.push(entry.into_path()),
            },
            Err(problem) => {
                let path = problem.path().unwrap_or(Path::new("a folder"));
                // Without a cause, it is a link back to a folder whose files are being listed.
                match problem.io_error() {
                    Some(cause) if cause.kind() != ErrorKind::NotFound || is_wanted(path) => {
                        status.raise(output::error(format_args!("{}: cannot read it: {cause}", path.display())));
                    }
                    _ => {}
                }
            }
        }
    }
    files
}
