//! The source or IR of a nest, with its verdicts and obstacles on their lines.

use super::Request;
use crate::affine::Facts;
use crate::arena::IndexSet;
use crate::cfg::LoopId;
use crate::loops;
use crate::report::Location;
use crate::report::loops::Loop;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// A longer nest shows this many lines, and then those around its marks.
const FIRST_LINES: usize = 60;
const AROUND_A_MARK: usize = 1;
const LONGEST_LINE: usize = 240;

#[derive(Serialize)]
pub struct Listing {
    file: String,
    is_source: bool,
    rows: Vec<Row>,
    /// Lines left out at the end.
    rest: usize,
}

#[derive(Serialize)]
struct Row {
    /// Lines left out before this one.
    skipped: usize,
    number: usize,
    text: String,
    marks: Vec<Mark>,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
struct Mark {
    verdict: &'static str,
    is_about_the_ir: bool,
    /// Empty for the head of a loop.
    text: String,
}

/// Lists the loop `outermost`, whose verdict is the first of `loops`.
pub fn of(facts: Facts, outermost: LoopId, loops: &[Loop], request: &Request) -> Listing {
    in_source(facts, outermost, loops, request).unwrap_or_else(|| in_ir(facts, outermost, loops, request))
}

fn in_source(facts: Facts, outermost: LoopId, loops: &[Loop], request: &Request) -> Option<Listing> {
    let start = loops::loop_location(facts, outermost)?;
    let text = (request.source)(&Path::new(&start.directory).join(&start.file))?;
    let line = |number: usize| text.get(number.checked_sub(1)?).map(String::as_str);
    let first = start.line as usize;
    line(first)?;
    let own = facts.loops().blocks(outermost).iter().filter(|&&id| facts.function.blocks[id].inlined_from.is_none());
    let places =
        own.flat_map(|&id| facts.function.insts(id)).filter_map(|(_, inst)| facts.module.source_location(inst));
    let last = places.filter(|at| at.file == start.file).map(|at| at.line as usize).fold(first, usize::max);
    let marks = marks(loops, first, |location| {
        let at = location.source.as_ref().filter(|at| at.file == start.file)?;
        line(at.line as usize).map(|_| at.line as usize)
    });
    let (rows, rest) = rows(first, last.min(text.len()), marks, line);
    Some(Listing { file: start.file, is_source: true, rows, rest })
}

fn in_ir(facts: Facts, outermost: LoopId, loops: &[Loop], request: &Request) -> Listing {
    let function = facts.function;
    let own = facts.loops().blocks(outermost).iter().filter(|&&id| function.blocks[id].inlined_from.is_none());
    let spans = own.flat_map(|&id| [function.blocks[id].span, function.values[function.terminator(id).0].span]);
    let (head, within) = (loops[0].location.line, function.span.start..function.span.end);
    let numbers = spans.filter(|at| within.contains(&at.start)).map(|at| request.lines.position(at.start as usize).0);
    let (first, last) = numbers.fold((head, head), |(low, high), next| (low.min(next), high.max(next)));
    let (rows, rest) = rows(first, last, marks(loops, head, |at| Some(at.line)), |number| request.lines.line(number));
    Listing { file: request.file.into(), is_source: false, rows, rest }
}

/// What has no line of its own goes on that of its loop, or else on `first`.
fn marks(loops: &[Loop], first: usize, line: impl Fn(&Location) -> Option<usize>) -> BTreeMap<usize, IndexSet<Mark>> {
    let mut marks: BTreeMap<usize, IndexSet<Mark>> = BTreeMap::new();
    for next in loops {
        let head = line(&next.location).unwrap_or(first);
        let mut add = |at: &Location, text: &str| {
            let mark =
                Mark { verdict: next.verdict.word(), is_about_the_ir: next.is_about_the_ir(), text: text.into() };
            marks.entry(line(at).unwrap_or(head)).or_default().insert(mark);
        };
        add(&next.location, "");
        for reason in &next.reasons {
            add(&reason.place.location, &reason.message);
        }
    }
    marks
}

fn rows<'a>(
    first: usize,
    last: usize,
    mut marks: BTreeMap<usize, IndexSet<Mark>>,
    line: impl Fn(usize) -> Option<&'a str>,
) -> (Vec<Row>, usize) {
    let around = |&marked: &usize| {
        let near = marked.saturating_sub(AROUND_A_MARK)..=marked + AROUND_A_MARK;
        near.filter(move |number| *number == marked || (first..=last).contains(number))
    };
    let shown: BTreeSet<usize> = (first..=last).take(FIRST_LINES).chain(marks.keys().flat_map(around)).collect();
    let mut rows: Vec<Row> = Vec::new();
    for (number, text) in shown.into_iter().filter_map(|number| Some((number, line(number)?))) {
        let cut = text.char_indices().nth(LONGEST_LINE).map_or(text.into(), |(at, _)| format!("{}…", &text[..at]));
        rows.push(Row {
            skipped: rows.last().map_or(0, |before| number - before.number - 1),
            number,
            text: tidy(&cut),
            marks: marks.remove(&number).into_iter().flatten().collect(),
        });
    }
    let rest = rows.last().map_or(0, |row| last.saturating_sub(row.number));
    (rows, rest)
}

/// Expands tabs, and closes the wide gap that LLVM leaves before a block's predecessors.
fn tidy(line: &str) -> String {
    match line.split_once("  ; preds = ") {
        Some((label, predecessors)) => format!("{}  ; preds = {predecessors}", label.trim_end()),
        None => line.replace('\t', "    "),
    }
}
