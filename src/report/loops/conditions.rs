//! Puts the conditions of a verdict in words.

use super::{Condition, Names};
use crate::affine::Facts;
use crate::arena::HashSet;
use crate::ir::ValueId;
use crate::loops::{self, LoopVerdict, Purpose};
use crate::poly::{self, Dim, Id, Set};
use crate::scop::{AssumptionKind, Premise, Scop};

/// isl operations for writing one formula.
const FORMULA_OPERATIONS: u64 = 10_000_000;

/// Those that read alike are given once. `tests` go with the verdict's conditions, if there are any.
pub fn in_words(facts: Facts, names: &Names, verdict: &LoopVerdict, tests: &[Option<String>]) -> Vec<Condition> {
    let plain = |code: &str, text: String| Condition { code: code.into(), text, test: None };
    let one = |condition: &loops::Condition| match condition {
        loops::Condition::Premise(premise) => premise_in_words(facts, names, *premise),
        loops::Condition::Parameters { purpose, allowed } => {
            let (kind, why) = purpose_in_words(facts, *purpose);
            let written = verdict.model.as_ref().map(|(model, _)| formula(names, &model.scop, allowed));
            plain(kind.code(), format!("{} ({why})", written.unwrap_or_default()))
        }
        loops::Condition::LoopEnds => plain(AssumptionKind::InfiniteLoop.code(), "the loop ends".into()),
        loops::Condition::NoOverflow => plain("no-overflow", "no index overflows".into()),
    };
    let mut seen = HashSet::default();
    let (mut pairs, mut others) = (Vec::new(), Vec::new());
    for (position, condition) in verdict.conditions.iter().enumerate() {
        match *condition {
            loops::Condition::Premise(Premise::Disjoint(first, second)) => pairs.push([first, second]),
            _ if tests.get(position).is_some_and(|test| test.as_deref() == Some("")) => {}
            _ => others.push(Condition { test: tests.get(position).cloned().flatten(), ..one(condition) }),
        }
    }
    let overlaps = super::overlaps::in_words(names, &pairs).into_iter().map(|text| plain("no-overlap", text));
    overlaps.chain(others).filter(|condition| seen.insert(condition.text.clone())).collect()
}

/// `text` as it reads wherever the lines of the source have moved.
pub fn without_lines(text: &str) -> String {
    let parts = text.split(" on line ").enumerate();
    parts
        .map(|(position, part)| part.trim_start_matches(|letter: char| position > 0 && letter.is_ascii_digit()))
        .collect()
}

fn purpose_in_words(facts: Facts, purpose: Purpose) -> (AssumptionKind, String) {
    match purpose {
        Purpose::Assumption(kind @ AssumptionKind::InBounds) => {
            (kind, "so that subscripts stay within their rows".into())
        }
        Purpose::Assumption(kind @ AssumptionKind::InvariantLoad) => {
            (kind, "so that the loop does not overwrite a bound or pointer that it loads".into())
        }
        Purpose::Assumption(kind) => (kind, "so that nothing overflows".into()),
        Purpose::Check(branch) => {
            let line = branch.map(|branch| on_line(facts, branch)).unwrap_or_default();
            (AssumptionKind::Check, format!("the check{line} fails exactly when that does not hold"))
        }
        Purpose::Declared => {
            (AssumptionKind::InBounds, "so that subscripts stay within their declared dimensions".into())
        }
        Purpose::Sign => (AssumptionKind::Unsigned, "as a signed number".into()),
    }
}

fn on_line(facts: Facts, instruction: ValueId) -> String {
    let location = facts.function.inst(instruction).and_then(|inst| facts.module.source_location(inst));
    location.map(|location| format!(" on line {}", location.line)).unwrap_or_default()
}

/// A set of parameter values as a formula in the source's names.
pub fn formula(names: &Names, scop: &Scop, set: &Set) -> String {
    let write = || {
        let (mut renamed, mut taken) = (set.clone().coalesce(), HashSet::default());
        for parameter in &scop.parameters {
            let Some(position) = renamed.space().find_dim_by_id(Dim::Param, &parameter.id) else { continue };
            let is_shown = renamed.involves_dims(Dim::Param, position, 1);
            let mut name = if is_shown { names.expression(parameter.expr) } else { "_".into() };
            while is_shown && !taken.insert(name.clone()) {
                name.push('\'');
            }
            renamed = renamed.set_dim_id(Dim::Param, position, Id::new(&name, parameter.id.tag()));
        }
        renamed.to_string()
    };
    let text = poly::budget(FORMULA_OPERATIONS, write).unwrap_or_else(|_| "a formula too long to write holds".into());
    text.split_once("{  : ").and_then(|(_, rest)| rest.strip_suffix(" }")).unwrap_or(&text).to_owned()
}

pub fn premise_in_words(facts: Facts, names: &Names, premise: Premise) -> Condition {
    let (code, text) = match premise {
        Premise::Disjoint(one, other) => {
            let called = names.distinct(&[one, other]);
            let [first, second] = [one, other].map(|base| &called[&base]);
            ("no-overlap", format!("{first} and {second} do not overlap"))
        }
        Premise::CheckPasses(branch) => match on_line(facts, branch) {
            line if line.is_empty() => ("check-passes", "no check that aborts or throws fails".into()),
            line => ("check-passes", format!("the check{line} never fails")),
        },
        Premise::ErrnoUnused(call) => {
            ("errno-unused", format!("nothing depends on the errno that {} may set", names.callee(call)))
        }
        Premise::NoOverflow(access) => {
            ("no-overflow", format!("the subscript of {} does not overflow", names.array_of(access)))
        }
        Premise::WithinRow(access) => {
            ("in-bounds", format!("the inner subscripts of {} stay within their rows", names.array_of(access)))
        }
        Premise::DistinctCells(base) => {
            ("distinct-cells", format!("the strides of {} give each element a place of its own", names.value(base)))
        }
    };
    Condition { code: code.into(), text, test: None }
}
