//! The `loops` command.

use super::analyze::TextOrJson;
use super::driver::{self, Task};
use super::inputs::Paths;
use super::model_options::ModelOptions;
use super::snippet::{self, Mark};
use super::sources::Sources;
use super::{Status, output};
use crate::options::Options;
use crate::picture::HAS_CHANGED;
use crate::report::loops::{self as document, ABOUT_THE_IR, Loop, LoopReport, Place, VerdictWord};
use crate::report::{self, Escaped, Location};
use crate::scop::Cause;
use anstyle::{AnsiColor, Style};
use std::fmt::Write;
use std::path::Path;

pub const EXAMPLES: &str = "\
Examples:
  clang -S -emit-llvm -g kernel.c && polly-rs loops kernel.ll
  polly-rs loops --require-parallel saxpy --require-parallel gemm:12 kernel.ll
  polly-rs loops --format json build/";

#[derive(clap::Args)]
pub struct Loops {
    #[command(flatten)]
    paths: Paths,
    /// The form of the report
    #[arg(long, value_enum, default_value_t = TextOrJson::Text)]
    format: TextOrJson,
    /// Exit with 1 unless the loops of FUNCTION, or those that start on LINE, exist and are parallel
    #[arg(long, value_name = "FUNCTION[:LINE]")]
    require_parallel: Vec<String>,
    #[command(flatten)]
    pub options: ModelOptions,
}

/// The loops of one function. An internal error in a model is reported.
pub fn judge(task: &Task, options: &Options) -> Vec<Loop> {
    let source = task.source;
    let loops = crate::loops::judge(source.module, task.function, options, |judgement| {
        document::describe(judgement, source.name, &source.lines)
    });
    let loops = loops.unwrap_or_default();
    report_internal_errors(task, &loops);
    loops
}

pub fn report_internal_errors(task: &Task, loops: &[Loop]) {
    for reason in loops
        .iter()
        .flat_map(|next| &next.reasons)
        .filter(|reason| reason.code == Cause::Internal(String::new()).code())
    {
        task.internal_error(&reason.message);
    }
}

impl Loops {
    pub fn run(self) -> Status {
        let (mut status, sources) = (Status::Success, Sources::default());
        let inputs = self.paths.expand_linked(&mut status);
        let work = |task: &Task| {
            let loops = judge(task, &self.options);
            (if self.format == TextOrJson::Text { text(task, &loops, &sources) } else { String::new() }, loops)
        };
        let mut all = LoopReport { schema: report::SCHEMA, loops: Vec::new(), errors: Vec::new() };
        // The check's outcome counts even if nobody reads the report.
        let print = if self.require_parallel.is_empty() { output::print } else { output::print_if_read };
        status.raise(driver::run(&inputs, work, |_, finished| {
            let (texts, loops): (String, Vec<Vec<Loop>>) = finished.results.into_iter().unzip();
            print(&texts);
            all.loops.extend(loops.into_iter().flatten());
            all.errors.extend(finished.errors);
        }));
        match self.format {
            TextOrJson::Json => print(&output::json(&all)),
            TextOrJson::Text if all.loops.is_empty() && status != Status::Success => {}
            TextOrJson::Text => print(&summary(&all.loops)),
        }
        for wanted in &self.require_parallel {
            let meant = named(wanted, &all.loops);
            for message in unmet(wanted, &meant) {
                output::error(format_args!("--require-parallel {message}"));
                status.raise(Status::Failed);
            }
            if meant.iter().any(|next| next.is_about_the_ir()) {
                let message = format_args!("--require-parallel {wanted} has checked optimised IR: {ABOUT_THE_IR}");
                output::eprint(&output::labelled(output::Label::Warning, message));
            }
        }
        status
    }
}

/// The source line of a loop, or without debug information its line in the IR.
fn line(location: &Location) -> usize {
    location.source.as_ref().map_or(location.line, |source| source.line as usize)
}

fn position(location: &Location, file: &str) -> String {
    format!("{}:{}", location.source.as_ref().map_or(file, |source| &source.file), line(location))
}

/// The loops that `FUNCTION[:LINE]` stands for.
fn named<'l>(wanted: &str, loops: &'l [Loop]) -> Vec<&'l Loop> {
    let numbered = wanted.rsplit_once(':').and_then(|(name, line)| Some((name, Some(line.parse::<usize>().ok()?))));
    let (name, on_line) = numbered.unwrap_or((wanted, None));
    let is_named = |next: &&Loop| {
        let without_parameters = next.function_name.split('(').next();
        [Some(&*next.function), Some(&next.function_name), without_parameters, next.short_name.as_deref()]
            .contains(&Some(name))
    };
    loops.iter().filter(is_named).filter(|next| on_line.is_none_or(|wanted| wanted == line(&next.location))).collect()
}

fn unmet(wanted: &str, meant: &[&Loop]) -> Vec<String> {
    if meant.is_empty() {
        return vec![format!("{wanted}: there is no such loop")];
    }
    let failure = |next: &&Loop| {
        format!(
            "{wanted}: the verdict of the loop at {} is {}",
            position(&next.location, &next.file),
            next.verdict.word()
        )
    };
    meant.iter().filter(|next| next.verdict != VerdictWord::Parallel).map(failure).collect()
}

fn summary(loops: &[Loop]) -> String {
    let counted =
        VerdictWord::ALL.map(|verdict| (loops.iter().filter(|next| next.verdict == verdict).count(), verdict.word()));
    let parts: Vec<String> =
        counted.iter().filter(|(count, _)| *count > 0).map(|(count, word)| format!("{count} {word}")).collect();
    let note = if loops.iter().any(Loop::is_about_the_ir) { format!("note: {ABOUT_THE_IR}\n") } else { String::new() };
    format!(
        "{note}{}{}{}\n",
        output::count(loops.len(), "loop"),
        if parts.is_empty() { "" } else { ": " },
        parts.join(", ")
    )
}

/// The loops of one function, nested by indentation.
fn text(task: &Task, loops: &[Loop], sources: &Sources) -> String {
    let Some(first) = loops.first() else { return String::new() };
    let bold = output::on_stdout(Style::new().bold());
    let mut out = format!("{bold}{}{bold:#}\n", Escaped(&first.function_name));
    if let Some(file) = sources.changed_file(task) {
        let _ = writeln!(out, "  note: {} {HAS_CHANGED}", Escaped(&file));
    }
    for next in loops {
        let indent = "  ".repeat(next.depth.min(crate::options::limits::LOOP_DEPTH));
        let colour = [AnsiColor::Green, AnsiColor::Cyan, AnsiColor::Yellow, AnsiColor::Magenta][next.verdict as usize];
        let style = output::on_stdout(colour.on_default().bold());
        let _ = writeln!(
            out,
            "{indent}loop at {}: {style}{}{style:#}{}",
            Escaped(&position(&next.location, &next.file)),
            next.verdict.word(),
            if next.is_about_the_ir() { " in the optimised IR" } else { "" }
        );
        for (index, condition) in next.conditions.iter().enumerate() {
            let _ = writeln!(out, "{indent}  {} {}", if index == 0 { "if" } else { "and" }, Escaped(&condition.text));
        }
        if let Some(copies) = next.copies() {
            let _ = writeln!(out, "{indent}  {}", Escaped(&copies));
        }
        for reason in &next.reasons {
            let _ = writeln!(out, "{indent}  {} [{}]", Escaped(&reason.message), reason.code);
            let places = match &next.dependence {
                Some(dependence) => {
                    vec![(&dependence.source, "the earlier iteration"), (&dependence.sink, "the later iteration")]
                }
                None if next.verdict == VerdictWord::Unknown => vec![(&reason.place, "here")],
                None => Vec::new(),
            };
            for line in excerpt(&places, &next.file, sources).lines() {
                let _ = writeln!(out, "{indent}  {line}");
            }
            if let Some(help) = &reason.help {
                let _ = writeln!(out, "{indent}    help: {help}");
            }
        }
    }
    out + "\n"
}

/// Shows the places in the source if they are all in one file that is there as it was compiled, else in the IR.
fn excerpt(places: &[(&Place, &str)], file: &str, sources: &Sources) -> String {
    let Some((first, _)) = places.first() else { return String::new() };
    let checksum = first.source_checksum.as_deref();
    let lines = first.source_path.as_ref().and_then(|path| sources.lines(path, checksum, Path::new(file)).ok());
    let in_source = |&(place, label): &(&Place, &str)| {
        let at = place.location.source.as_ref().filter(|_| place.source_path == first.source_path)?;
        let text = lines.as_ref()?.get((at.line as usize).checked_sub(1)?)?;
        let start = (at.column as usize).checked_sub(1).unwrap_or(text.len() - text.trim_start().len());
        let word = text.get(start..)?.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(0);
        Some(Mark {
            line: at.line as usize,
            text: text.clone(),
            range: start..start + word.max(1),
            label: label.into(),
        })
    };
    let in_ir = |&(place, label): &(&Place, &str)| {
        let text = " ".repeat(place.location.column.saturating_sub(1).min(8)) + &place.instruction;
        Mark {
            line: place.location.line,
            range: text.len() - place.instruction.len()..text.len(),
            text,
            label: label.into(),
        }
    };
    match (places.iter().map(in_source).collect::<Option<Vec<Mark>>>(), &first.location.source) {
        (Some(marks), Some(source)) => snippet::draw(&source.file, marks),
        _ => snippet::draw(file, places.iter().map(in_ir).collect()),
    }
}
