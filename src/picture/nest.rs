//! One outermost loop's part of the page.

use super::cells::{self, Cells};
use super::change::{Change, Changes};
use super::listing::{self, Absence, Listing, SourceLines};
use super::stage::{self, OPERATIONS, Setting, Stage, Trouble};
use super::{counters, render, scene};
use crate::affine::Facts;
use crate::arena::{HashSet, IndexSet};
use crate::loops::{Judgement, LoopVerdict};
use crate::options::Options;
use crate::poly::{self, Dim, Id, Set};
use crate::report::loops::{ABOUT_THE_IR, Loop, Names, VerdictWord};
use crate::report::{Lines, Location, SourceLocation};
use crate::scop::{AccessKind, Scop, Statement};
use serde::Serialize;
use std::path::Path;
use std::rc::Rc;

/// The most statements of one function that are shown.
const STATEMENTS: usize = 48;

type Source = Result<SourceLines, Absence>;

/// What the page is made from, besides the verdicts.
pub struct Request<'a> {
    pub file: &'a str,
    pub lines: &'a Lines<'a>,
    /// The lines of the source file with this path and checksum.
    pub source: &'a dyn Fn(&Path, Option<&str>) -> Source,
    /// The OpenMP directive for a loop that threads could share, or why there is none.
    pub directive: &'a dyn Fn(&Loop) -> Option<Result<String, String>>,
    pub settings: &'a [Setting],
    pub options: &'a Options,
}

pub struct NestSection {
    pub(super) function: String,
    pub(super) symbol: String,
    pub(super) file: String,
    pub(super) loops: Vec<Entry>,
    pub(super) html: String,
    /// The same without pictures, if it has any.
    pub(super) plain_html: Option<String>,
    /// The names that `--param` could use.
    pub parameters: Vec<String>,
    pub troubles: Vec<Trouble>,
}

/// A loop in the overview.
#[derive(Serialize)]
pub struct Entry {
    pub place: String,
    pub depth: usize,
    pub verdict: &'static str,
    /// Those of its reasons, for the filter.
    pub codes: Vec<String>,
    /// Whether `optimize` changes its nest.
    pub is_changed: bool,
}

#[derive(Serialize)]
struct Content<'a> {
    function: &'a str,
    file: &'a str,
    listing: Listing,
    loops: Vec<Card<'a>>,
    statements: Vec<Shown>,
    left_out: usize,
    changes: Vec<&'a Change>,
    why_kept: Option<&'a str>,
    has_room: bool,
}

#[derive(Serialize)]
struct Card<'a> {
    place: String,
    /// The variable that counts it.
    counter: Option<String>,
    verdict: &'static str,
    depth: usize,
    /// Why the verdict may not hold for the source.
    caveat: Option<&'static str>,
    conditions: Vec<&'a str>,
    copies: Option<String>,
    pragma: Option<String>,
    why_no_pragma: Option<String>,
    parallel_if: &'a [String],
    /// Each with its place, code and message.
    reasons: Vec<(String, &'a str, &'a str)>,
    advice: Vec<&'a str>,
}

#[derive(Serialize)]
struct Shown {
    name: String,
    place: String,
    domain: String,
    /// What the counters and the subscripts of those relations stand for.
    counters: String,
    units: Option<String>,
    /// Each with its verb.
    accesses: Vec<(&'static str, String)>,
    picture: Option<String>,
    trouble: Option<String>,
}

/// The nests of one function. `loops` describes the verdicts of `judgement`.
pub fn nests(judgement: &Judgement, loops: &[Loop], changes: &Changes, request: &Request) -> Vec<NestSection> {
    let (mut room, mut verdicts) = (STATEMENTS, &judgement.loops[..]);
    let names = Names::new(judgement.facts);
    let one = |loops: &[Loop]| {
        let own;
        (own, verdicts) = verdicts.split_at(loops.len());
        nest(judgement, &names, own, loops, changes, request, &mut room)
    };
    loops.chunk_by(|_, next| next.depth > 1).map(one).collect()
}

fn place(location: &Location, file: &str) -> String {
    let (file, line) = location.source.as_ref().map_or((file, location.line), |at| (&at.file, at.line as usize));
    format!("{}:{line}", file.rsplit(['/', '\\']).next().unwrap_or(file))
}

fn card<'a>(next: &'a Loop, counter: Option<String>, request: &Request) -> Card<'a> {
    let is_free = matches!(next.verdict, VerdictWord::Parallel | VerdictWord::Reduction);
    let directive = is_free.then(|| (request.directive)(next)).flatten();
    let helps = next.reasons.iter().filter_map(|reason| reason.help.as_deref());
    let advice: IndexSet<&str> = helps.chain(next.advice.as_ref().map(|advice| &*advice.text)).collect();
    Card {
        counter,
        place: place(&next.location, &next.file),
        verdict: next.verdict.word(),
        depth: next.depth,
        caveat: next.is_about_the_ir().then_some(ABOUT_THE_IR),
        copies: next.copies(),
        pragma: directive.clone().and_then(Result::ok),
        why_no_pragma: directive.and_then(Result::err),
        parallel_if: &next.parallel_if,
        conditions: next.conditions.iter().map(|condition| &*condition.text).collect(),
        reasons: (next.reasons.iter())
            .map(|reason| (place(&reason.place.location, &next.file), &*reason.code, &*reason.message))
            .collect(),
        advice: advice.into_iter().collect(),
    }
}

fn entry(next: &Loop, is_changed: bool) -> Entry {
    let codes: IndexSet<&str> = next.reasons.iter().map(|reason| &*reason.code).collect();
    Entry {
        place: place(&next.location, &next.file),
        depth: next.depth,
        verdict: next.verdict.word(),
        codes: codes.into_iter().map(String::from).collect(),
        is_changed,
    }
}

fn nest(
    judgement: &Judgement,
    names: &Names,
    verdicts: &[LoopVerdict],
    loops: &[Loop],
    changes: &Changes,
    request: &Request,
    room: &mut usize,
) -> NestSection {
    let mut content = Content {
        function: &loops[0].function_name,
        file: request.file,
        listing: listing::of(judgement.facts, verdicts, loops, request),
        loops: loops
            .iter()
            .zip(verdicts)
            .map(|(next, own)| card(next, names.variable_of_loop(own.id), request))
            .collect(),
        statements: Vec::new(),
        left_out: 0,
        changes: changes.of(loops),
        why_kept: changes.why_kept(&loops[0]),
        has_room: true,
    };
    let (mut parameters, mut troubles, mut seen) = (Vec::new(), Vec::new(), HashSet::default());
    for verdict in verdicts {
        let Some((model, _)) = verdict.model.as_ref().filter(|(model, _)| seen.insert(Rc::as_ptr(model))) else {
            continue;
        };
        let scop = &model.scop;
        parameters.extend(stage::parameter_names(scop, names).into_iter().flatten());
        let is_inside =
            |next: &&Statement| next.loops.iter().any(|&id| judgement.facts.loops().contains(verdicts[0].id, id));
        let all: Vec<&Statement> = scop.statements.iter().filter(is_inside).collect();
        let wanted = &all[..all.len().min(*room)];
        *room -= wanted.len();
        content.left_out += all.len() - wanted.len();
        if !wanted.is_empty() {
            content.statements.extend(statements(names, scop, wanted, request, &mut troubles));
        }
    }
    let html = render::html("nest", &content);
    content.has_room = false;
    let is_changed = !content.changes.is_empty();
    let has_pictures = is_changed || content.statements.iter().any(|statement| statement.picture.is_some());
    NestSection {
        function: loops[0].function_name.clone(),
        symbol: loops[0].function.clone(),
        file: request.file.into(),
        loops: loops.iter().map(|next| entry(next, is_changed)).collect(),
        html,
        plain_html: has_pictures.then(|| render::html("nest", &content)),
        parameters,
        troubles,
    }
}

fn statements(
    names: &Names,
    scop: &Scop,
    wanted: &[&Statement],
    request: &Request,
    troubles: &mut Vec<Trouble>,
) -> Vec<Shown> {
    let mut noted = |trouble: Trouble| {
        let text = trouble.to_string();
        troubles.push(trouble);
        text
    };
    let stage = Stage::new(scop, names, wanted, request.settings, request.options).map_err(&mut noted);
    let show = |statement: &&Statement| {
        let picture =
            stage.as_ref().map_err(String::clone).and_then(|stage| stage.figure(statement).map_err(&mut noted));
        let relations = poly::budget(OPERATIONS, || relations(names, scop, statement));
        let (domain, accesses) = relations.unwrap_or_else(|failure| (noted(failure.into()), Vec::new()));
        let arrays: Vec<Cells> =
            statement.accesses.iter().map(|own| Cells::new(names, &scop.arrays[own.array])).collect();
        Shown {
            counters: counters::legend(names, statement),
            units: scene::units(arrays.iter()),
            name: statement.name.clone(),
            place: statement_place(names.facts(), statement, request),
            domain,
            accesses,
            trouble: picture.as_ref().err().cloned(),
            picture: picture.ok(),
        }
    };
    wanted.iter().map(show).collect()
}

/// The domain and the accesses in isl's notation and the source's names, without the parts that all of them share.
fn relations(names: &Names, scop: &Scop, statement: &Statement) -> (String, Vec<(&'static str, String)>) {
    let renamed = |set: Set| {
        scop.parameters.iter().zip(1..).fold(set, |set, (parameter, tag)| {
            match set.space().find_dim_by_id(Dim::Param, &parameter.id) {
                Some(at) => set.set_dim_id(Dim::Param, at, Id::new(&names.expression(parameter.expr), tag)),
                None => set,
            }
        })
    };
    let short = |text: String| {
        let inner = text.split_once("{ ").and_then(|(_, rest)| rest.strip_suffix(" }")).unwrap_or(&text);
        inner.replace(&format!("{}[", statement.name), "[")
    };
    let accesses = statement.accesses.iter().map(|access| {
        let verb = match access.kind {
            AccessKind::Read => "reads",
            AccessKind::MustWrite => "writes",
            AccessKind::MayWrite => "may write",
        };
        let array = Id::new(&cells::array_name(names, &scop.arrays[access.array]), 0);
        (verb, short(renamed(access.relation.clone().wrap()).unwrap().set_tuple_id(Dim::Out, array).to_string()))
    });
    (short(renamed(statement.domain.clone()).to_string()), accesses.collect())
}

/// Where the statement's last instruction is, which is usually its store.
pub(super) fn statement_place(facts: Facts, statement: &Statement, request: &Request) -> String {
    let mut values = statement.instructions.iter().rev().copied();
    let branch = statement.blocks.first().map(|&block| facts.function.terminator(block).0);
    let source =
        values.clone().chain(branch).find_map(|value| facts.module.source_location(facts.function.inst(value)?));
    let block = statement.blocks.first().map(|&block| facts.function.blocks[block].span);
    let span = values.next().map(|value| facts.function.values[value].span).or(block).unwrap_or(facts.function.span);
    let (line, column) = request.lines.position(span.start as usize);
    let source = source.map(|at| SourceLocation { file: at.file, line: at.line, column: at.column });
    place(&Location { line, column, source }, request.file)
}
