//! What `optimize` says about each nest. The doc comments are the descriptions in its JSON Schema.

use super::loops::Names;
use super::{Escaped, Lines, Location, SourceLocation, code};
use crate::affine::Facts;
use crate::arena::IndexSet;
use crate::cfg::LoopId;
use crate::codegen::Refusal;
use crate::ir::{BlockId, Printer, Style};
use crate::optimize::{Changes, LoopStyle, NewCode, Obstruction, Optimized, Source};
use crate::poly::{For, Id};
use crate::schedule::{DependenceKind, Violation};
use crate::scop::Scop;
use schemars::JsonSchema;
use serde::Serialize;
use std::fmt::{self, Display, Formatter};

/// The output of `polly-rs optimize --format json`.
#[derive(JsonSchema, Serialize)]
pub struct Remarks {
    /// The version of this format.
    #[schemars(range(min = 1, max = 1))]
    pub schema: u32,
    /// In the order of the file.
    pub remarks: Vec<Remark>,
}

/// About one region with new code, or one outermost loop without.
#[derive(Clone, JsonSchema, Serialize)]
pub struct Remark {
    pub file: String,
    pub function: String,
    /// The region's entry block, or the loop's header.
    pub block: String,
    pub location: Location,
    /// Whether it has new code.
    pub optimized: bool,
    /// A stable name: for new code the schedule that it follows, else what stands in the way.
    pub code: String,
    /// What was done and why, or why nothing was.
    pub message: String,
    /// The new loop nest, as C.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub schedule: Option<String>,
}

impl Remark {
    /// Where it is: in the source if that is known.
    pub fn place(&self) -> String {
        let place = match &self.location.source {
            Some(SourceLocation { file, line, column }) => format!("{file}:{line}:{column}"),
            None => format!("{}:{}", self.file, self.location.line),
        };
        Escaped(&format!("{place}: in {}", self.function)).to_string()
    }
}

impl Display for Remark {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let word = if self.optimized { "new code" } else { "unchanged" };
        write!(out, "{}: {word}: {} [{}]", self.place(), Escaped(&self.message), self.code)
    }
}

/// The remarks on one function of `file`.
pub fn of(optimized: &Optimized, file: &str, lines: &Lines) -> Vec<Remark> {
    let facts = optimized.analysis.facts();
    let (names, printer) = (Names::new(facts), Printer::new(facts.module, facts.function, Style::AsWritten));
    let symbol = facts.module.function_name(facts.function);
    let remark =
        |block: BlockId, first_loop: Option<LoopId>, (code, message): (&str, String), schedule: Option<String>| {
            let own = facts.function.blocks[first_loop.map_or(block, |id| facts.loops().header(id))].span;
            let (line, column) = lines.position(own.max(facts.function.span).start as usize);
            let in_block = || facts.function.insts(block).find_map(|(_, inst)| facts.module.source_location(inst));
            let source = first_loop.and_then(|id| crate::loops::loop_location(facts, id)).or_else(in_block);
            let source = source.filter(|place| place.line != 0).map(|place| SourceLocation {
                file: place.file,
                line: place.line,
                column: place.column,
            });
            Remark {
                file: file.into(),
                function: symbol.text().map_or_else(|| symbol.to_string(), String::from),
                block: printer.block(block),
                location: Location { line, column, source },
                optimized: schedule.is_some(),
                code: code.into(),
                message,
                schedule,
            }
        };
    let changed = optimized.regions.iter().map(|new| {
        let own = facts.loops().ids().filter(|&id| facts.area(new.scop.extent).has_loop(id));
        let first =
            own.min_by_key(|&id| (facts.loops().depth(id), facts.function.blocks[facts.loops().header(id)].span));
        remark(new.scop.extent.entry, first, done(facts, &names, new), Some(as_c(new)))
    });
    let kept = optimized
        .kept
        .iter()
        .map(|(id, why)| remark(facts.loops().header(*id), Some(*id), obstruction(&names, why), None));
    let mut remarks: Vec<Remark> = changed.chain(kept).collect();
    remarks.sort_by_key(|remark| remark.location.line);
    remarks
}

fn done(_: Facts, _: &Names, new: &NewCode) -> (&'static str, String) {
    if !new.choice.changes.is_empty() {
        let changes: Vec<String> = new.choice.changes.iter().map(ToString::to_string).collect();
        return ("auto", format!("{}; estimated at {:.1} times the speed", changes.join("; "), new.choice.gain));
    }
    let count = new.scop.statements.len();
    let (code, order) = match new.changes.order {
        None => ("original", "in the original order"),
        Some(Source::Polly) => ("polly", "in the order of isl's scheduler"),
        Some(Source::File) => ("jscop", "in the order of the JSCoP file"),
    };
    (code, format!("{count} statement{} {order}{}", if count == 1 { "" } else { "s" }, passes_in_words(&new.changes)))
}

/// Such as `, after simplification, DeLICM`, or nothing.
fn passes_in_words(changes: &Changes) -> String {
    let names: IndexSet<&str> = changes.passes.iter().map(|&pass| super::passes::name(pass)).collect();
    if names.is_empty() { String::new() } else { format!(", after {}", Vec::from_iter(names).join(", ")) }
}

/// The nest, with a comment on each loop that does not simply run one iteration after another.
pub fn as_c(new: &NewCode) -> String {
    let mut notes = |header: &For| {
        let LoopStyle { jam, has_threads, is_independent } = new.loops[header.number];
        let lanes = jam.map(|jam| match (jam.copies, jam.width) {
            (copies, 1) => format!("{copies} iterations in step"),
            (1, width) => format!("a vector of {width}"),
            (copies, width) => format!("{copies} vectors of {width} in step"),
        });
        let plain = (is_independent && jam.is_none() && !has_threads).then(|| "independent".to_owned());
        let all: Vec<String> =
            has_threads.then(|| "threads".to_owned()).into_iter().chain(lanes).chain(plain).collect();
        Vec::from_iter((!all.is_empty() && header.end.is_some()).then(|| format!("// {}", all.join(", "))))
    };
    code::as_c(&new.code, 0, &mut notes)
}

fn obstruction(names: &Names, why: &Obstruction) -> (&'static str, String) {
    match why {
        Obstruction::Rejected(rejection) => (rejection.reason.code(), rejection.reason.to_string()),
        Obstruction::Dismissed(dismissal) => (dismissal.cause.code(), dismissal.cause.to_string()),
        Obstruction::Refused(why) => refusal(names, why),
        Obstruction::Illegal(scop, why) => ("illegal-schedule", violation(scop, why)),
        Obstruction::NoFile => ("no-jscop", "there is no JSCoP file for its region".into()),
        Obstruction::Unfit(..) => ("bad-jscop", "its JSCoP file is refused".into()),
        Obstruction::NoGain => ("no-gain", "no other order is expected to be faster".into()),
        Obstruction::NoRegion => ("no-region", "the loop lies in no region with one entry and one exit".into()),
    }
}

fn refusal(names: &Names, why: &Refusal) -> (&'static str, String) {
    const UNTESTED: &str = "no test before the nest can tell whether";
    match why {
        Refusal::Inexact => ("inexact-model", "the model is not exact".into()),
        Refusal::NoExit => ("no-region", "the region runs to the end of its function".into()),
        Refusal::Call(call) => ("call", format!("the call of {} cannot be moved", names.callee(*call))),
        Refusal::Overlap(one, other) => {
            ("may-alias", format!("{UNTESTED} {} and {} overlap", names.value(*one), names.value(*other)))
        }
        Refusal::Check(_) => ("untestable-check", format!("{UNTESTED} a check in it fails")),
        Refusal::Subscript(access) => {
            ("untestable-subscript", format!("{UNTESTED} a subscript of {} overflows", names.array_of(*access)))
        }
        Refusal::EarlyLoad(load) => {
            ("early-load", format!("{} is needed before the nest, where loading it might trap", names.value(*load)))
        }
        Refusal::Value(value) => ("value", format!("the new code cannot compute {}", names.value(*value))),
        Refusal::Errno(pointer) => ("errno", format!("{UNTESTED} {} points to errno", names.value(*pointer))),
        Refusal::Overflow => ("overflow", "the bounds of the new loops might overflow 64 bits".into()),
        Refusal::NeverRuns => ("infeasible-assumptions", "the run-time check could never pass".into()),
        Refusal::Name(name) => {
            ("name-taken", format!("the new code calls {name}, and the module has another use for that name"))
        }
        Refusal::Isl(failure) => ("budget", failure.to_string()),
    }
}

/// The dependence that a schedule breaks, with two instances that show it.
pub fn violation(scop: &Scop, why: &Violation) -> String {
    let name = |id: &Id| id.name().unwrap_or_default();
    match why {
        Violation::Unscheduled(statement) => {
            format!("the schedule does not give each instance of {} one time", name(statement))
        }
        Violation::Plan => "a loop that was to run in lanes or threads carries a dependence".into(),
        Violation::Dependence { kind, array, instances, parameters } => {
            let [first, second] = instances.each_ref().map(|(statement, counters)| {
                format!("{}[{}]", name(statement), counters.iter().map(i128::to_string).collect::<Vec<_>>().join(", "))
            });
            let (word, relation) = match kind {
                DependenceKind::Flow => ("flow", "reads what"),
                DependenceKind::Anti => ("anti", "overwrites what"),
                DependenceKind::Output => ("output", "overwrites what"),
            };
            let earlier = if *kind == DependenceKind::Anti { "reads" } else { "writes" };
            let values: Vec<String> = parameters.iter().map(|(id, value)| format!("{} = {value}", name(id))).collect();
            let given = if values.is_empty() { String::new() } else { format!("with {}, ", values.join(", ")) };
            let array = &scop.arrays[*array].name;
            format!(
                "the schedule breaks the {word} dependence on {array}: {given}{second} {relation} {first} {earlier}, and must run after it"
            )
        }
    }
}
