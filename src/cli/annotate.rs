//! The `annotate` command.

use super::driver::{self, Task};
use super::inputs::{Input, Paths};
use super::model_options::ModelOptions;
use super::{Status, files, loops, output, texts};
use crate::openmp::{Annotation, Plan, Surroundings, Text};
use crate::report::Escaped;
use crate::report::loops::Loop;
use crate::toolchain::Failure;
use std::path::PathBuf;

pub const EXAMPLES: &str = "\
Examples:
  polly-rs annotate solver.c -o threaded.c -- -Iinclude
  polly-rs annotate --diff --reassociate solver.f90
  polly-rs annotate --in-place -p build/compile_commands.json src/";

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("result").required(true))]
pub struct Annotate {
    #[command(flatten)]
    paths: Paths,
    /// Write the one annotated file here (`-`: to standard output)
    #[arg(short, long, value_name = "FILE", group = "result")]
    output: Option<PathBuf>,
    /// Print the changes as a unified diff
    #[arg(long, group = "result")]
    diff: bool,
    /// Replace each file that changes
    #[arg(long, group = "result")]
    in_place: bool,
    /// Also take loops whose floating-point sums or products would round differently
    #[arg(long)]
    reassociate: bool,
    #[command(flatten)]
    pub options: ModelOptions,
}

impl Annotate {
    pub fn run(self) -> Status {
        if self.output.is_some() && self.paths.are_several() {
            return output::error("--output takes one file; use --diff or --in-place for several");
        }
        let mut status = Status::Success;
        let inputs = texts::inputs(&self.paths, "annotate", &mut status);
        let with_directives = texts::with_directives(&inputs);
        let mut judged: Vec<(Input, Vec<Loop>)> = Vec::new();
        let work = |task: &Task| loops::judge(task, &self.options);
        status.raise(driver::run(&inputs, work, |input, finished| {
            judged.extend(finished.errors.is_empty().then(|| (input.clone(), finished.results.concat())));
        }));
        // No file changes while another may still be compiled.
        let annotate =
            |(input, loops): &(Input, Vec<Loop>)| self.annotated(input, loops, Surroundings(&with_directives));
        let results: Vec<_> = judged.iter().map(annotate).collect();
        for ((input, _), result) in judged.iter().zip(results) {
            status.raise(match result {
                Ok((text, new)) => self.deliver(input, &text, &new),
                Err(status) => status,
            });
        }
        status
    }

    /// The old text and the new. A directive that the compiler refuses gives way to a note.
    fn annotated(&self, input: &Input, loops: &[Loop], surroundings: Surroundings) -> Result<(Text, Vec<u8>), Status> {
        let text = texts::of(input)?;
        let mut plan =
            Plan { text: &text, surroundings, loops, reassociates: self.reassociate, refused: Default::default() };
        let (annotations, new) = loop {
            let annotations = plan.annotations();
            let new = plan.apply(&annotations);
            let failure =
                annotations.iter().any(|one| one.note.is_none()).then(|| input.compile_variant(&new).err()).flatten();
            let Some(failure) = failure else { break (annotations, new) };
            let messages = if let Failure::Refused { messages, .. } = &failure { messages.as_str() } else { "" };
            let refused = blamed(&text, &annotations, messages);
            if refused.is_empty() {
                let first = messages.lines().find(|line| line.contains("error")).unwrap_or_default();
                return Err(output::error(format_args!(
                    "{}: with -fopenmp, {failure}, so nothing is written: {first}",
                    input.name
                )));
            }
            plan.refused.extend(refused);
        };
        let notes: Vec<_> = annotations.iter().filter_map(|one| Some((one.lines.start, one.note.as_ref()?))).collect();
        for (line, why) in &notes {
            output::note(format_args!("{}:{line}: parallel, but {why}", input.name));
        }
        let counts = [(annotations.len() - notes.len(), "directive"), (notes.len(), "note")]
            .map(|(count, noun)| output::count(count, noun));
        output::eprint(&format!("{}: {}\n", Escaped(&input.name), counts.join(", ")));
        Ok((text, new))
    }

    fn deliver(&self, input: &Input, old: &Text, new: &[u8]) -> Status {
        match &self.output {
            Some(path) => return files::write_result(path, new),
            None if old.bytes == new => {}
            None if self.diff => output::print_bytes(&unified(&input.name, &old.bytes, new)),
            None => return files::write_file(&old.path, new).map_or_else(output::error, |()| Status::Success),
        }
        Status::Success
    }
}

/// The first line of each loop with a new directive in which the compiler's `messages` find fault, with the message.
fn blamed(text: &Text, annotations: &[Annotation], messages: &str) -> Vec<(usize, String)> {
    let name = text.path.file_name().unwrap_or_default().to_string_lossy();
    let place = |line: &str| {
        let after = line.split_once(&*name)?.1.trim_start_matches('"').strip_prefix(':')?;
        let (number, rest) = after.split_once(':')?;
        let message = rest.trim_start_matches(|letter: char| !letter.is_alphabetic());
        let message = ["error: ", "note: "].iter().find_map(|label| message.strip_prefix(label)).unwrap_or(message);
        Some((number.parse::<usize>().ok()?, message.to_owned()))
    };
    let moved = |line: usize| {
        annotations
            .iter()
            .filter(|one| one.lines.start < line)
            .fold(line, |line, one| line + one.added.len() - one.removed)
    };
    let among = |label: &str| -> Vec<(usize, String)> {
        let faults: Vec<(usize, String)> =
            messages.lines().filter(|line| line.contains(label)).filter_map(place).collect();
        let fault = |one: &Annotation| {
            let lines = moved(one.lines.start) - one.removed..moved(one.lines.end);
            Some((one.lines.start, faults.iter().find(|fault| lines.contains(&fault.0))?.1.clone()))
        };
        annotations.iter().filter(|one| one.note.is_none()).filter_map(fault).collect()
    };
    Some(among("error")).filter(|found| !found.is_empty()).unwrap_or_else(|| among("note"))
}

/// Each byte passes through the diff as a character, so that no encoding is needed.
fn unified(name: &str, old: &[u8], new: &[u8]) -> Vec<u8> {
    let name = Escaped(name).to_string();
    let [name, old, new] =
        [name.as_bytes(), old, new].map(|bytes| bytes.iter().copied().map(char::from).collect::<String>());
    similar::TextDiff::from_lines(&old, &new)
        .unified_diff()
        .header(&name, &name)
        .to_string()
        .chars()
        .map(|byte| byte as u8)
        .collect()
}
