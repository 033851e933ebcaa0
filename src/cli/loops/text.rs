//! The text of the `loops` report.

use crate::cli::output;
use crate::cli::snippet::{self, Mark};
use crate::cli::sources::Sources;
use crate::picture::HAS_CHANGED;
use crate::report::loops::{self as document, ABOUT_THE_IR, Loop, Place, VerdictWord};
use crate::report::{Escaped, Location};
use anstyle::{AnsiColor, Style};
use std::fmt::Write;
use std::path::Path;

/// The source line of a loop, or without debug information its line in the IR.
pub fn line(location: &Location) -> usize {
    location.source.as_ref().map_or(location.line, |source| source.line as usize)
}

pub fn position(location: &Location, file: &str) -> String {
    format!("{}:{}", location.source.as_ref().map_or(file, |source| &source.file), line(location))
}

/// `3 loops: 2 parallel, 1 unknown`.
pub fn tally(total: usize, noun: &str, counted: &[(usize, &str)]) -> String {
    let parts: Vec<String> =
        counted.iter().filter(|(count, _)| *count > 0).map(|(count, word)| format!("{count} {word}")).collect();
    format!("{}{}{}\n", output::count(total, noun), if parts.is_empty() { "" } else { ": " }, parts.join(", "))
}

pub fn totals(loops: &[Loop]) -> String {
    let counted =
        VerdictWord::ALL.map(|verdict| (loops.iter().filter(|next| next.verdict == verdict).count(), verdict.word()));
    let note = if loops.iter().any(Loop::is_about_the_ir) { format!("note: {ABOUT_THE_IR}\n") } else { String::new() };
    note + &tally(loops.len(), "loop", &counted)
}

/// One line for each loop.
pub fn ranking(loops: &[&Loop]) -> String {
    let one = |next: &&Loop| {
        let mut parts =
            vec![next.verdict.word().to_owned() + if next.is_about_the_ir() { " in the optimised IR" } else { "" }];
        parts.extend(
            (!next.parallel_if.is_empty()).then(|| format!("but parallel if {}", next.parallel_if.join(" and "))),
        );
        parts.extend(
            (!next.conditions.is_empty() && next.is_useful())
                .then(|| output::count(next.conditions.len(), "condition")),
        );
        parts.extend((!next.clauses.is_empty()).then(|| document::grouped(&next.clauses).join(" ")));
        let name = next.short_name.as_ref().unwrap_or(&next.function_name);
        let line = format!("{}: {name}: {}", position(&next.location, &next.file), parts.join(", "));
        format!("{:>7.1e}  {}\n", next.work.unwrap_or(0) as f64, Escaped(&line))
    };
    let heading = if loops.is_empty() { "" } else { "   work  loop\n" };
    heading.to_owned() + &loops.iter().map(one).collect::<String>()
}

/// The loops of one function, nested by indentation. `changed` is its source, if that is not as it was compiled.
pub fn function<'l>(loops: impl Iterator<Item = &'l Loop>, changed: Option<String>, sources: &Sources) -> String {
    let mut loops = loops.peekable();
    let Some(first) = loops.peek() else { return String::new() };
    let bold = output::on_stdout(Style::new().bold());
    let mut out = format!("{bold}{}{bold:#}\n", Escaped(&first.function_name));
    if let Some(file) = changed {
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
        let mut say = |line: String| _ = writeln!(out, "{indent}  {}", Escaped(&line));
        let mut premises = next.parallel_if.iter().chain(next.conditions.iter().map(|condition| &condition.text));
        if let Some(first) = premises.next() {
            // Where the conditions of a dependence fail, the loop is no more parallel for that.
            let opening = ["if", "if", "the example assumes that", "it would be parallel if"][next.verdict as usize];
            say(format!("{opening} {first}"));
        }
        premises.for_each(|premise| say(format!("and {premise}")));
        if !next.clauses.is_empty() {
            say(format!("with {}", document::grouped(&next.clauses).join(" ")));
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
        if let Some(advice) = &next.advice {
            let _ = writeln!(out, "{indent}    help: {}", Escaped(&advice.text));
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
