//! The conditions of a verdict, and whether they leave ordinary runs in.

use super::carried::Subject;
use super::symbols::Symbols;
use super::{Condition, LoopVerdict, NestModel, Obstacle, Purpose, Verdict};
use crate::affine::Facts;
use crate::arena::HashSet;
use crate::cfg::LoopId;
use crate::detect::Reason;
use crate::ir::{Const, GlobalKind, Op, Type, ValueId};
use crate::poly::{self, Dim, Id, Set};
use crate::scev::{Expr, Kind};
use crate::scop::{Access, ArrayKind, Assumption, AssumptionKind, Premise, Scop, Sign};

/// A condition must let each loop reach the iteration of this number, if it could without.
const ORDINARY_ITERATION: i32 = 3;
/// A condition that holds for all parameters from 0 to this only rules out overflow.
const ORDINARY_SIZE: i32 = 1 << 14;

/// The parameter values that meet all of the model's assumptions.
pub fn holding(scop: &Scop) -> Set {
    scop.context.clone().intersect(&scop.assumed).subtract(&scop.invalid).coalesce()
}

/// Says so if the conditions keep the loop, or one around or in it, short, or leave a parameter no ordinary values.
///
/// Made-up rows, if it `has_spread_rows`, bound every parameter somewhere. Far out, that needs no search for examples.
pub fn too_narrow(subject: &Subject, has_spread_rows: bool) -> Option<Obstacle> {
    let Subject { facts, nest, holds, id, post_dominators, .. } = *subject;
    let scop = &nest.scop;
    if scop.assumptions.is_empty() {
        return None;
    }
    if let Some(narrow) = overwrites_element(subject) {
        return Some(narrow);
    }
    let loops = facts.loops();
    let is_size = |set: &Set, at: usize| !is_first_index(facts, scop, &set.dim_id(Dim::Param, at));
    let is_related = |other: LoopId| loops.contains(id, other) || loops.contains(other, id);
    let related: Vec<_> = scop
        .loop_domains
        .iter()
        .filter(|(other, _)| is_related(*other) && !nest.roomy.borrow().contains(other))
        .collect();
    if related.is_empty() {
        return None;
    }
    let long_runs = related.iter().map(|(_, domain)| {
        let own = domain.dim(Dim::SET).saturating_sub(1);
        let long = domain.clone().lower_bound(Dim::SET, own, ORDINARY_ITERATION).params().intersect(&scop.context);
        // Runs with a negative size are ordinary only if there are no others.
        let usual = (0..long.dim(Dim::Param))
            .filter(|&at| is_size(&long, at))
            .fold(long.clone(), |set, at| set.lower_bound(Dim::Param, at, 0));
        if usual.is_empty() { long } else { usual }
    });
    // One parameter may be the number of trips that two others give, so that a bound on those cuts it off.
    let has_relations = scop.parameters.iter().any(|parameter| {
        facts.scev.any(parameter.expr, |part| matches!(facts.scev.kind(part), Kind::UDiv(..) | Kind::Mul(_)))
    }) && scop.assumptions.iter().any(|assumption| assumption.kind == AssumptionKind::InBounds);
    let mut symbols = Symbols::new(facts, post_dominators, nest, id, &|_| false);
    // Or the code may relate two that a condition compares.
    let has_relations = has_relations || symbols.has_related_parameters();
    let mut is_cut_off = |long: &Set, allowed: &Set| {
        let left = long.clone().intersect(allowed);
        let is_mostly_negative = |at: usize| {
            let large = |set: &Set| !set.clone().lower_bound(Dim::Param, at, ORDINARY_ITERATION).is_empty();
            let reaching = long.clone().eliminate(Dim::Param, at, 1).intersect(allowed).intersect(&scop.context);
            large(long) && !large(&left) && !reaching.upper_bound(Dim::Param, at, -ORDINARY_ITERATION - 1).is_empty()
        };
        let up_to = |set: &Set, size: i32| {
            let bounded = |set: Set, at| set.lower_bound(Dim::Param, at, -size).upper_bound(Dim::Param, at, size);
            (0..set.dim(Dim::Param)).fold(set.clone(), bounded)
        };
        let spares_modest = || up_to(long, ORDINARY_SIZE / 4).is_subset(allowed);
        let has_modest = |set: &Set| !up_to(set, ORDINARY_SIZE).is_empty();
        !long.is_subset(&Set::from_basic_set(left.clone().affine_hull()).remove_divs())
            || !has_modest(&left) && has_modest(long)
            || (0..long.dim(Dim::Param)).filter(|&at| is_size(long, at)).any(is_mostly_negative)
            || has_relations
                && !(long.is_subset(allowed) || has_spread_rows && spares_modest() || symbols.has_example(left.clone()))
                && (symbols.has_example(long.clone())
                    || symbols.is_plainly_impossible(left) && !symbols.is_plainly_impossible(long.clone()))
    };
    let Some(long) = long_runs.into_iter().find(|long| is_cut_off(long, holds)) else {
        nest.roomy.borrow_mut().extend(related.iter().map(|(other, _)| *other).filter(|_| !poly::has_failed()));
        return None;
    };
    let culprit = scop.assumptions.iter().find(|assumption| is_cut_off(&long, &allowed_by(assumption)));
    let needed = culprit.map_or_else(|| holds.clone(), allowed_by).gist_params(&scop.context);
    Some(Obstacle::Narrow {
        model: nest.clone(),
        needed,
        span: culprit.map_or(facts.function.blocks[loops.header(id)].span, |assumption| assumption.span),
    })
}

/// Whether the parameter is where a dimension starts, which may well be negative. A Fortran descriptor keeps that just
/// before the dimension's size.
fn is_first_index(facts: Facts, scop: &Scop, id: &Id) -> bool {
    let scev = facts.scev;
    let address = |expr: Expr| match scev.kind(expr) {
        Kind::Opaque(load) if facts.is_load(load) && scev.bits(expr) == 64 => {
            facts.function.inst(load)?.address().map(|pointer| scev.of(pointer))
        }
        _ => None,
    };
    let Some(own) = scop.parameters.iter().find(|parameter| parameter.id == *id).and_then(|own| address(own.expr))
    else {
        return false;
    };
    let sizes = scop.arrays.values().flat_map(|array| array.sizes.iter().flatten());
    sizes.filter_map(|size| scev.as_constant(scev.minus(address(size.expr)?, own)?)).any(|gap| gap == 8)
}

/// Says so if one of the verdict's conditions holds only where the loop does not run.
pub fn unmeetable(facts: Facts, nest: &std::rc::Rc<NestModel>, verdict: &LoopVerdict) -> Option<Obstacle> {
    let span = facts.function.blocks[facts.loops().header(verdict.id)].span;
    verdict.conditions.iter().find_map(|condition| match condition {
        Condition::Parameters { allowed, .. } if allowed.is_empty() => {
            Some(Obstacle::Narrow { model: nest.clone(), needed: allowed.clone(), span })
        }
        _ => None,
    })
}

/// Says so if the code itself breaks a premise about subscripts on which the verdict rests.
pub fn broken_by_code(subject: &Subject, verdict: &LoopVerdict) -> Option<Obstacle> {
    let Subject { facts, nest, holds, id, post_dominators, .. } = *subject;
    let accesses = || nest.scop.statements.iter().flat_map(|statement| &statement.accesses);
    let base_of = |access: &Access| nest.scop.arrays[access.array].base;
    let mut symbols = Symbols::new(facts, post_dominators, nest, id, &|_| false);
    let conditions = verdict.conditions.iter().filter(|_| verdict.verdict != Verdict::Sequential);
    let broken = conditions.into_iter().find_map(|condition| match *condition {
        Condition::Premise(Premise::WithinRow(at)) => {
            accesses().find(|access| access.value == at && symbols.leaves_row(at, base_of(access), holds))
        }
        Condition::Premise(Premise::DistinctCells(base)) if symbols.has_tied_strides(base) => {
            accesses().find(|access| base_of(access) == base && access.is_write())
        }
        Condition::Parameters { purpose: Purpose::Assumption(AssumptionKind::InBounds), ref allowed } => {
            let bounded = (0..allowed.dim(Dim::Param)).filter(|&at| allowed.involves_dims(Dim::Param, at, 1));
            let own = |at: usize| {
                nest.scop.parameters.iter().find(|parameter| parameter.id == allowed.dim_id(Dim::Param, at))
            };
            let sizes = Vec::from_iter(bounded.filter_map(own).map(|parameter| parameter.expr));
            let is_decided = !sizes.is_empty() && sizes.iter().all(|&size| symbols.is_from_preset(size))
                || symbols.are_tied_by_reals(&sizes);
            accesses().find(|access| is_decided && access.is_write())
        }
        _ => None,
    });
    broken.map(|access| Obstacle::at(facts, Reason::NonAffineAccess, access.value))
}

/// Says so if the model takes an element of an array for unchanged, although ordinary runs of the nest write it.
/// To reach a member of a structure, they would have to run past the end of another.
fn overwrites_element(subject: &Subject) -> Option<Obstacle> {
    let Subject { facts, nest, is_optimised, .. } = *subject;
    let (scop, function) = (&nest.scop, facts.function);
    let is_member = |load: ValueId| {
        let Some(address) = function.inst(load).and_then(|inst| inst.address()) else { return true };
        let fixed = facts.base_and_offset(address, load).filter(|found| facts.scev.as_constant(found.1).is_some());
        let is_array = |base: ValueId| match (function.constant(base), function.inst(base).map(|inst| &inst.op)) {
            (Some(&Const::Global(id)), _) => {
                matches!(facts.module.globals[id].kind, GlobalKind::Variable { ty: Type::Array(_), .. })
            }
            (_, op) => matches!(op, Some(Op::Alloca { ty: Type::Array(_), .. })),
        };
        let source = |&value: &ValueId| {
            function.operation(value).filter(|inst| matches!(inst.op, Op::Gep(_))).map(|inst| inst.operands[0])
        };
        // An optimiser writes the offset of a member in bytes, as a front end does that of a global's.
        let steps_over = |value: ValueId| match function.operation(value).map(|inst| (&inst.op, &inst.operands[..])) {
            Some((Op::Gep(Type::Int(8)), _)) if is_optimised || function.constant(value).is_some() => false,
            Some((Op::Gep(_), &[_, first, ..])) => function.int(first) != Some(0),
            _ => false,
        };
        let is_indexed = std::iter::successors(Some(address), source).any(steps_over);
        fixed.is_some_and(|(base, _)| !is_array(base) && !is_indexed)
    };
    let is_on_element = |assumption: &&Assumption| {
        let mut loads = scop.invariant_classes.iter().flat_map(|class| &class.accesses).map(|access| access.value);
        assumption.kind == AssumptionKind::InvariantLoad
            && loads.any(|load| function.values[load].span == assumption.span && !is_member(load))
    };
    let others = scop.assumptions.iter().filter(|assumption| assumption.kind != AssumptionKind::InvariantLoad);
    let can_fail = |assumption: &&Assumption| {
        let failing = scop.context.clone().subtract(allowed_by(assumption));
        !others.clone().map(allowed_by).fold(failing, |all, next| all.intersect(next).coalesce()).is_empty()
    };
    let culprit = scop.assumptions.iter().filter(is_on_element).find(can_fail)?;
    let needed = allowed_by(culprit).gist_params(&scop.context);
    Some(Obstacle::Narrow { model: nest.clone(), needed, span: culprit.span })
}

/// The call whose `errno` the verdict takes to be unused, if the function itself looks at `errno`.
pub fn broken_by_errno(facts: Facts, verdict: &LoopVerdict) -> Option<Obstacle> {
    const ACCESSORS: [&str; 5] = ["__errno_location", "__errno", "___errno", "__error", "_errno"];
    let call = verdict.conditions.iter().find_map(|condition| match condition {
        Condition::Premise(Premise::ErrnoUnused(call)) if verdict.verdict != Verdict::Sequential => Some(*call),
        _ => None,
    })?;
    let (function, header) = (facts.function, facts.loops().header(verdict.id));
    let finds_errno = |value: ValueId| {
        let name = function.inst(value).and_then(|inst| facts.module.callee_name(function, inst));
        name.is_some_and(|name| ACCESSORS.contains(&name))
    };
    let is_earlier = |block| facts.loops().innermost(block).is_none() && facts.dominates(block, header);
    let later = function.blocks.ids().filter(|&block| !is_earlier(block));
    let mut accesses = later.flat_map(|block| function.insts(block));
    let is_seen = accesses.any(|(id, inst)| facts.is_load(id) && inst.address().is_some_and(finds_errno));
    is_seen.then(|| Obstacle::at(facts, Reason::Call, call))
}

fn allowed_by(assumption: &Assumption) -> Set {
    if assumption.sign == Sign::Assumed { assumption.set.clone() } else { assumption.set.clone().complement() }
}

/// The conditions that concern the loop: the model's, and those that its verdict has `added`.
pub fn stated(facts: Facts, nest: &NestModel, id: LoopId, added: Vec<Condition>) -> Vec<Condition> {
    // Where a value that is read as unsigned is negative, the model cannot tell whether the loop runs.
    let unsigned = nest.scop.assumptions.iter().filter(|assumption| assumption.kind == AssumptionKind::Unsigned);
    let unmodelled = unsigned.map(|assumption| nest.scop.context.clone().subtract(allowed_by(assumption)));
    let (scop, known) = (&nest.scop, unmodelled.fold(known(facts, nest, id), Set::union).coalesce());
    let mut conditions = on_premises(facts, scop, id);
    // A number of trips is negative only by overflow, and an address is not at all.
    let is_natural = |at: usize| {
        let parameter = scop.parameters.iter().find(|parameter| parameter.id == known.dim_id(Dim::Param, at));
        parameter.is_some_and(|parameter| match facts.scev.kind(parameter.expr) {
            Kind::Opaque(value) => facts.function.ty(value).is_ptr(),
            kind => matches!(kind, Kind::UDiv(..) | Kind::PtrToInt(_)),
        })
    };
    let from = |least: i32| {
        (0..known.dim(Dim::Param)).fold(known.clone(), |set, at| {
            set.lower_bound(Dim::Param, at, if is_natural(at) { 0 } else { least }).upper_bound(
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
            conditions.push(Condition::LoopEnds);
        } else if is_arithmetic && ordinary.is_subset(&allowed) {
            rules_out_overflow |= !known.is_subset(&allowed);
            signs = signs.intersect(allowed).coalesce();
        } else if !said.is_subset(&allowed) {
            let (purpose, shown) = (purpose(facts, assumption), allowed.clone().gist_params(&known));
            conditions.push(Condition::Parameters { purpose, allowed: shown });
            said = said.intersect(allowed);
        }
    }
    let signs = signs.gist_params(modest.intersect(said));
    if !signs.plain_is_universe() {
        conditions.push(Condition::Parameters { purpose: Purpose::Sign, allowed: signs });
    }
    rules_out_overflow |= added.iter().any(|condition| matches!(condition, Condition::NoOverflow));
    conditions.extend(added.into_iter().filter(|condition| !matches!(condition, Condition::NoOverflow)));
    if rules_out_overflow || scop.premises.iter().any(|premise| matches!(premise, Premise::NoOverflow(_))) {
        conditions.push(Condition::NoOverflow);
    }
    conditions
}

/// The parameters that can occur and for which the loop's body runs. For the others there is nothing to reorder.
pub fn known(facts: Facts, nest: &NestModel, id: LoopId) -> Set {
    let running = nest.domain_of(id).and_then(|domain| {
        let own = domain.dim(Dim::SET).checked_sub(1)?;
        Some(domain.clone().lower_bound(Dim::SET, own, i32::from(facts.tests_first(id))).params().coalesce())
    });
    running.into_iter().fold(nest.scop.context.clone(), Set::intersect)
}

fn purpose(facts: Facts, assumption: &Assumption) -> Purpose {
    if assumption.kind != AssumptionKind::Check {
        return Purpose::Assumption(assumption.kind);
    }
    let mut branches = facts.function.guards.iter().map(|guard| guard.branch);
    Purpose::Check(branches.find(|&branch| facts.function.values[branch].span == assumption.span))
}

/// The premises that concern the loop.
fn on_premises(facts: Facts, scop: &Scop, id: LoopId) -> Vec<Condition> {
    let is_inside = |value: ValueId| facts.is_in_loop(value, id);
    let own = scop
        .statements
        .iter()
        .filter(|statement| statement.loops.contains(&id))
        .flat_map(|statement| &statement.accesses);
    // A load that was taken out of the nest is assumed unchanged by all of it. Beyond the loop's own writes, that
    // matters for a number that is also loaded outside the loop, and so relates the loop's bounds to the nest's.
    let (mut hoisted, mut related) = (HashSet::default(), HashSet::default());
    let loads_of =
        |first: ValueId| scop.invariant_loads.iter().filter(move |(_, other)| **other == first).map(|(load, _)| *load);
    for load in scop.invariant_classes.iter().flat_map(|class| &class.accesses) {
        let (base, first) =
            (scop.arrays[load.array].base, scop.invariant_loads.get(&load.value).copied().unwrap_or(load.value));
        let is_here = is_inside(load.value) || loads_of(first).any(is_inside);
        hoisted.extend(is_here.then_some(base));
        let is_shared = loads_of(first).count() > 1 && !loads_of(first).all(is_inside);
        related.extend((is_shared && !facts.function.ty(first).is_ptr()).then_some(base));
    }
    let used: HashSet<(ValueId, bool)> = own
        .filter(|access| scop.arrays[access.array].kind == ArrayKind::Memory)
        .map(|access| (scop.arrays[access.array].base, access.is_write()))
        .collect();
    let (writes, touches) = (
        |base| used.contains(&(base, true)),
        |base| used.contains(&(base, true)) || used.contains(&(base, false)) || hoisted.contains(&base),
    );
    let concerns = |premise: &&Premise| match **premise {
        Premise::Disjoint(one, other) => {
            writes(one) && touches(other)
                || touches(one) && writes(other)
                || related.contains(&one)
                || related.contains(&other)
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
    scop.premises.iter().filter(concerns).copied().map(Condition::Premise).collect()
}
