//! The source or IR of a nest, with its verdicts and obstacles on their lines.

use super::Request;
use crate::affine::Facts;
use crate::arena::IndexSet;
use crate::cfg::LoopId;
use crate::loops::{self, LoopVerdict};
use crate::report::Location;
use crate::report::loops::Loop;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

/// A longer loop shows this many lines, its last, and those around its marks.
const FIRST_LINES: usize = 60;
const AROUND_A_MARK: usize = 1;
const LONGEST_LINE: usize = 240;

/// What is said of a source file whose checksum is not the one in the IR.
pub const HAS_CHANGED: &str =
    "has changed since it was compiled, so its line numbers may be off, and the IR is shown in its place";

pub type SourceLines = Arc<Vec<String>>;

/// Why a source file is not shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Absence {
    Missing,
    Changed,
}

#[derive(Serialize)]
pub struct Listing {
    file: String,
    is_source: bool,
    warning: Option<String>,
    rows: Vec<Row>,
    /// For each loop.
    pub places: Vec<Places>,
}

/// The lines that belong to a loop.
#[derive(Serialize)]
pub struct Places {
    head: usize,
    first: usize,
    last: usize,
    /// That of each of its reasons.
    reasons: Vec<usize>,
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
    /// The position of its loop in the nest, from 0.
    owner: usize,
    /// Empty for the head of a loop.
    text: String,
}

/// Lists a nest. `loops` describes its `verdicts`, the outermost first.
pub fn of(facts: Facts, verdicts: &[LoopVerdict], loops: &[Loop], request: &Request) -> Listing {
    let ids: Vec<LoopId> = verdicts.iter().map(|verdict| verdict.id).collect();
    let Some(start) = loops::loop_location(facts, ids[0]) else { return in_ir(facts, &ids, loops, request) };
    match (request.source)(&Path::new(&start.directory).join(&start.file), start.checksum.as_deref()) {
        Ok(text) if start.line as usize <= text.len() => in_source(facts, &ids, loops, start.file, &text),
        Err(Absence::Missing) => in_ir(facts, &ids, loops, request),
        _ => Listing { warning: Some(format!("{} {HAS_CHANGED}", start.file)), ..in_ir(facts, &ids, loops, request) },
    }
}

fn in_source(facts: Facts, ids: &[LoopId], loops: &[Loop], file: String, text: &[String]) -> Listing {
    let line = |number: usize| text.get(number.checked_sub(1)?).map(String::as_str);
    let own = |name: &str, number: u32| Some(number as usize).filter(|&number| name == file && line(number).is_some());
    let extent = |id: LoopId, head: usize| {
        let blocks = facts.loops().blocks(id).iter().filter(|&&id| facts.function.blocks[id].inlined_from.is_none());
        let places =
            blocks.flat_map(|&id| facts.function.insts(id)).filter_map(|(_, inst)| facts.module.source_location(inst));
        (head, places.filter_map(|at| own(&at.file, at.line)).fold(head, usize::max))
    };
    let places = places(ids, loops, extent, |location| location.source.as_ref().and_then(|at| own(&at.file, at.line)));
    Listing { rows: rows(loops, &places, line), file, is_source: true, warning: None, places }
}

fn in_ir(facts: Facts, ids: &[LoopId], loops: &[Loop], request: &Request) -> Listing {
    let (function, within) = (facts.function, facts.function.span.start..facts.function.span.end);
    let extent = |id: LoopId, head: usize| {
        let own = facts.loops().blocks(id).iter().filter(|&&id| function.blocks[id].inlined_from.is_none());
        let spans = own.flat_map(|&id| [function.blocks[id].span, function.values[function.terminator(id).0].span]);
        let numbers =
            spans.filter(|at| within.contains(&at.start)).map(|at| request.lines.position(at.start as usize).0);
        numbers.fold((head, head), |(low, high), next| (low.min(next), high.max(next)))
    };
    let places = places(ids, loops, extent, |at| Some(at.line));
    let rows = rows(loops, &places, |number| request.lines.line(number));
    Listing { file: request.file.into(), is_source: false, warning: None, rows, places }
}

/// What has no line of its own goes on that of its loop, or else on that of the outermost.
fn places(
    ids: &[LoopId],
    loops: &[Loop],
    extent: impl Fn(LoopId, usize) -> (usize, usize),
    line: impl Fn(&Location) -> Option<usize>,
) -> Vec<Places> {
    let own = |(&id, next): (&LoopId, &Loop)| {
        let head = line(&next.location).or_else(|| line(&loops[0].location)).unwrap_or(1);
        let reasons = next.reasons.iter().map(|reason| line(&reason.place.location).unwrap_or(head)).collect();
        let (first, last) = extent(id, head);
        Places { head, first, last, reasons }
    };
    ids.iter().zip(loops).map(own).collect()
}

fn rows<'a>(loops: &[Loop], places: &[Places], line: impl Fn(usize) -> Option<&'a str>) -> Vec<Row> {
    let mut marks: BTreeMap<usize, IndexSet<Mark>> = BTreeMap::new();
    for (owner, (next, Places { head, reasons, .. })) in loops.iter().zip(places).enumerate() {
        let texts = next.reasons.iter().map(|reason| &*reason.message);
        for (&at, text) in [(head, "")].into_iter().chain(reasons.iter().zip(texts)) {
            marks.entry(at).or_default().insert(Mark { owner, text: text.into() });
        }
    }
    let around = |&marked: &usize| {
        let near = marked.saturating_sub(AROUND_A_MARK)..=marked + AROUND_A_MARK;
        near.filter(move |number| *number == marked || (places[0].first..=places[0].last).contains(number))
    };
    let bodies = places.iter().flat_map(|own| (own.first..=own.last).take(FIRST_LINES).chain([own.last]));
    let shown: BTreeSet<usize> = bodies.chain(marks.keys().flat_map(around)).collect();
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
    rows
}

/// Expands tabs, and closes the wide gap that LLVM leaves before a block's predecessors.
fn tidy(line: &str) -> String {
    match line.split_once("  ; preds = ") {
        Some((label, predecessors)) => format!("{}  ; preds = {predecessors}", label.trim_end()),
        None => line.replace('\t', "    "),
    }
}
