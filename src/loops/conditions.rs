//! The conditions of a verdict: whether they leave ordinary runs in, and how they read.

use super::{Condition, Finding, Names};
use crate::affine::Facts;
use crate::arena::HashSet;
use crate::cfg::LoopId;
use crate::ir::ValueId;
use crate::poly::{Dim, Id, Set};
use crate::scev::Kind;
use crate::scop::{ArrayKind, Assumption, AssumptionKind, Premise, Scop, Sign};

/// A condition must let each loop reach the iteration of this number, if it could without.
const ORDINARY_ITERATION: i32 = 3;
/// A condition that holds for all parameters from 0 to this only rules out overflow.
const ORDINARY_SIZE: i32 = 1 << 14;

/// The parameter values that meet all of the model's assumptions.
pub fn holding(scop: &Scop) -> Set {
    scop.context.clone().intersect(&scop.assumed).subtract(&scop.invalid).coalesce()
}

/// Says so if `holds` keeps the loop, or one around or in it, short, or fixes a parameter.
pub fn too_narrow(facts: Facts, names: &Names, scop: &Scop, holds: &Set, id: LoopId) -> Option<Finding> {
    if scop.assumptions.is_empty() {
        return None;
    }
    let loops = facts.loops();
    let related =
        scop.loop_domains.iter().filter(|(other, _)| loops.contains(id, *other) || loops.contains(*other, id));
    let long_runs = related.map(|(_, domain)| {
        let own = domain.dim(Dim::SET).saturating_sub(1);
        let long = domain.clone().lower_bound(Dim::SET, own, ORDINARY_ITERATION).params().intersect(&scop.context);
        // Runs with a negative size are ordinary only if there are no others.
        let usual = (0..long.dim(Dim::Param)).fold(long.clone(), |set, at| set.lower_bound(Dim::Param, at, 0));
        if usual.is_empty() { long } else { usual }
    });
    let is_cut_off = |long: &Set, allowed: &Set| {
        let left = long.clone().intersect(allowed);
        !long.is_subset(&Set::from_basic_set(left.affine_hull()).remove_divs())
    };
    let long = long_runs.into_iter().find(|long| is_cut_off(long, holds))?;
    let culprit = scop.assumptions.iter().find(|assumption| is_cut_off(&long, &allowed_by(assumption)));
    let needed = culprit.map_or_else(|| holds.clone(), allowed_by).gist_params(&scop.context);
    Some(Finding {
        code: "narrow-conditions",
        message: format!("the model holds only if {}, which leaves ordinary runs out", formula(names, scop, needed)),
        help: "use signed counters as wide as a pointer, and keep each subscript within its dimension",
        instruction: None,
        span: culprit.map_or(facts.function.blocks[loops.header(id)].span, |assumption| assumption.span),
    })
}

fn allowed_by(assumption: &Assumption) -> Set {
    if assumption.sign == Sign::Assumed { assumption.set.clone() } else { assumption.set.clone().complement() }
}

/// The conditions in plain words.
pub fn stated(facts: Facts, names: &Names, scop: &Scop, id: LoopId) -> Vec<Condition> {
    let mut conditions = on_premises(facts, names, scop, id);
    let known = running(facts, scop, id).into_iter().fold(scop.context.clone(), Set::intersect);
    // A number of trips is negative only by overflow.
    let is_quotient = |at: usize| {
        let parameter = scop.parameters.iter().find(|parameter| parameter.id == known.dim_id(Dim::Param, at));
        parameter.is_some_and(|parameter| matches!(facts.scev.kind(parameter.expr), Kind::UDiv(..)))
    };
    let from = |least: i32| {
        (0..known.dim(Dim::Param)).fold(known.clone(), |set, at| {
            set.lower_bound(Dim::Param, at, if is_quotient(at) { 0 } else { least }).upper_bound(
                Dim::Param,
                at,
                ORDINARY_SIZE,
            )
        })
    };
    let (ordinary, modest) = (from(0), from(-ORDINARY_SIZE));
    let (mut rules_out_overflow, mut said, mut signs) = (false, known.clone(), modest.clone());
    let in_bounds = scop.assumptions.iter().filter(|assumption| assumption.kind == AssumptionKind::InBounds);
    let in_bounds =
        in_bounds.fold(Set::universe(known.space()), |all, next| all.intersect(allowed_by(next)).coalesce());
    for assumption in scop.assumptions.iter().rev() {
        let allowed =
            if assumption.kind == AssumptionKind::InBounds { in_bounds.clone() } else { allowed_by(assumption) };
        let is_arithmetic =
            matches!(assumption.kind, AssumptionKind::Wrapping | AssumptionKind::Unsigned | AssumptionKind::ErrorBlock);
        if assumption.kind == AssumptionKind::InfiniteLoop {
            conditions.push(Condition { code: assumption.kind.code(), text: "the loop ends".into() });
        } else if is_arithmetic && ordinary.is_subset(&allowed) {
            rules_out_overflow |= !known.is_subset(&allowed);
            signs = signs.intersect(allowed).coalesce();
        } else if !said.is_subset(&allowed) {
            let text = formula(names, scop, allowed.clone().gist_params(&known));
            conditions.push(Condition { code: assumption.kind.code(), text: text + &purpose(facts, assumption) });
            said = said.intersect(allowed);
        }
    }
    let signs = signs.gist_params(modest.intersect(said));
    if !signs.plain_is_universe() {
        conditions.push(Condition {
            code: AssumptionKind::Unsigned.code(),
            text: formula(names, scop, signs) + " (as a signed number)",
        });
    }
    if rules_out_overflow || scop.premises.iter().any(|premise| matches!(premise, Premise::NoOverflow(_))) {
        conditions.push(Condition { code: "no-overflow", text: "no index overflows".into() });
    }
    let mut seen = HashSet::default();
    conditions.retain(|condition| seen.insert(condition.text.clone()));
    conditions
}

/// The parameters for which the loop's body runs. For the others there is nothing to reorder.
fn running(facts: Facts, scop: &Scop, id: LoopId) -> Option<Set> {
    let (loops, (_, domain)) = (facts.loops(), scop.loop_domains.iter().find(|(other, _)| *other == id)?);
    let tests_first =
        loops.exiting_blocks(id).contains(&loops.header(id)) && !loops.latches(id).contains(&loops.header(id));
    Some(
        domain
            .clone()
            .lower_bound(Dim::SET, domain.dim(Dim::SET).checked_sub(1)?, i32::from(tests_first))
            .params()
            .coalesce(),
    )
}

fn purpose(facts: Facts, assumption: &Assumption) -> String {
    match assumption.kind {
        AssumptionKind::InBounds => " (so that subscripts stay within their rows)".into(),
        AssumptionKind::InvariantLoad => {
            " (so that the loop does not overwrite a bound or pointer that it loads)".into()
        }
        AssumptionKind::Check => {
            let guard =
                facts.function.guards.iter().find(|guard| facts.function.values[guard.branch].span == assumption.span);
            format!(
                " (the check{} fails exactly when that does not hold)",
                guard.map(|guard| on_line(facts, guard.branch)).unwrap_or_default()
            )
        }
        _ => " (so that nothing overflows)".into(),
    }
}

fn on_line(facts: Facts, instruction: ValueId) -> String {
    let location = facts.function.inst(instruction).and_then(|inst| facts.module.source_location(inst));
    location.map(|location| format!(" on line {}", location.line)).unwrap_or_default()
}

/// A set of parameter values as a formula in the source's names.
pub fn formula(names: &Names, scop: &Scop, set: Set) -> String {
    let renamed = scop.parameters.iter().fold(set.coalesce(), |set, parameter| {
        match set.space().find_dim_by_id(Dim::Param, &parameter.id) {
            Some(position) => {
                set.set_dim_id(Dim::Param, position, Id::new(&names.expression(parameter.expr), parameter.id.tag()))
            }
            None => set,
        }
    });
    let text = renamed.to_string();
    text.split_once("{  : ").and_then(|(_, rest)| rest.strip_suffix(" }")).unwrap_or(&text).to_owned()
}

/// The premises that concern the loop.
fn on_premises(facts: Facts, names: &Names, scop: &Scop, id: LoopId) -> Vec<Condition> {
    let is_inside =
        |value: ValueId| facts.function.block_of(value).is_some_and(|block| facts.loops().contains_block(id, block));
    let own = scop
        .statements
        .iter()
        .filter(|statement| statement.loops.contains(&id))
        .flat_map(|statement| &statement.accesses);
    // A load that was taken out of the nest is assumed unchanged by all of it.
    let hoisted: HashSet<ValueId> = scop
        .invariant_classes
        .iter()
        .flat_map(|class| &class.accesses)
        .map(|load| scop.arrays[load.array].base)
        .collect();
    let used: HashSet<(ValueId, bool)> = own
        .filter(|access| scop.arrays[access.array].kind == ArrayKind::Memory)
        .map(|access| (scop.arrays[access.array].base, access.is_write()))
        .collect();
    let (writes, touches) =
        (|base| used.contains(&(base, true)), |base| used.contains(&(base, true)) || used.contains(&(base, false)));
    let concerns = |premise: &&Premise| match **premise {
        Premise::Disjoint(one, other) => {
            writes(one) && touches(other)
                || touches(one) && writes(other)
                || hoisted.contains(&one)
                || hoisted.contains(&other)
        }
        Premise::CheckPasses(at) | Premise::ErrnoUnused(at) => is_inside(at),
        Premise::WithinRow(at) => {
            let accesses = scop.statements.iter().flat_map(|statement| &statement.accesses);
            is_inside(at)
                && accesses.filter(|access| access.value == at).any(|access| writes(scop.arrays[access.array].base))
        }
        Premise::DistinctCells(base) => writes(base),
        Premise::NoOverflow(_) => false,
    };
    scop.premises.iter().filter(concerns).map(|&premise| in_words(facts, names, premise)).collect()
}

pub fn in_words(facts: Facts, names: &Names, premise: Premise) -> Condition {
    let (code, text) = match premise {
        Premise::Disjoint(one, other) => {
            ("no-overlap", format!("{} and {} do not overlap", names.value(one), names.value(other)))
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
    Condition { code, text }
}
