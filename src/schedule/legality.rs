//! The one check that every schedule passes before code is generated from it.

use super::{LoopPlan, Plan};
use crate::deps::{Constraints, ScalarFlow, flow_of};
use crate::poly::{Dim, Id, Map, Set, UnionMap, UnionSet};
use crate::scop::{Access, ArrayId, Scop, Statement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DependenceKind {
    /// A read follows a write.
    Flow,
    /// A write follows a read.
    Anti,
    Output,
}

/// Why a schedule would change what the program computes.
#[derive(Clone)]
pub enum Violation {
    /// It gives no time, or several, to an instance of this statement.
    Unscheduled(Id),
    /// The second instance depends on the first, and the schedule does not keep that.
    Dependence { kind: DependenceKind, array: ArrayId, instances: [(Id, Vec<i128>); 2], parameters: Vec<(Id, i128)> },
    /// A loop is to run in lanes or threads, and its iterations are not independent enough for that.
    Plan,
}

/// Holds the schedule of `scop`, run as `plan` says, to the `constraints` of the model that it was made from.
///
/// Scalars may have been given other storage since. Call this under a budget.
pub fn check(constraints: &Constraints, scop: &Scop, plan: &Plan) -> Result<(), Violation> {
    let times = scop.schedule_tree().map();
    let time_of = |id: &Id| {
        let statement = scop.statements.iter().find(|statement| statement.id == *id)?;
        let own = times.clone().intersect_domain(UnionSet::from_set(&statement.domain)).maps().pop()?;
        Some(own).filter(|own| own.is_single_valued() && statement.domain.is_subset(&own.clone().domain()))
    };
    let mut known: Vec<(Id, Map)> = Vec::new();
    for statement in scop.statements.iter().filter(|statement| !statement.domain.is_empty()) {
        known.push((statement.id.clone(), time_of(&statement.id).ok_or(Violation::Unscheduled(statement.id.clone()))?));
    }
    let time =
        |id: Id| known.iter().find(|(own, _)| *own == id).map(|(_, time)| time).ok_or(Violation::Unscheduled(id));
    for conflict in &constraints.conflicts {
        let (early, late) = (time(conflict.pairs.tuple_id(Dim::In))?, time(conflict.pairs.tuple_id(Dim::Out))?);
        let reversed = conflict.pairs.clone().intersect(early.clone().lex_ge_map(late));
        let kind = match (conflict.source_writes, conflict.target_writes) {
            (true, false) => DependenceKind::Flow,
            (false, _) => DependenceKind::Anti,
            (true, true) => DependenceKind::Output,
        };
        witness(scop, kind, conflict.array, UnionMap::from_map(reversed))?;
    }
    constraints.scalars.iter().try_for_each(|scalar| keeps_flow(scalar, scop, &times))?;
    plan.loops.iter().all(|planned| allows(constraints, scop, planned)).then_some(()).ok_or(Violation::Plan)
}

/// Each read of a scalar gets the value that it got before, and so does the code after the SCoP.
fn keeps_flow(scalar: &ScalarFlow, scop: &Scop, times: &UnionMap) -> Result<(), Violation> {
    let accesses: Vec<(&Statement, &Access)> = (scop.statements.iter())
        .flat_map(|statement| statement.accesses.iter().map(move |access| (statement, access)))
        .filter(|(_, access)| {
            access.array == scalar.array || access.original_array() == scalar.array && scop.is_expanded(access)
        })
        .collect();
    let (flow, ..) = flow_of(&accesses, times);
    witness(scop, DependenceKind::Flow, scalar.array, scalar.flow.clone().subtract(&flow))?;
    witness(scop, DependenceKind::Anti, scalar.array, flow.subtract(&scalar.flow).reverse())?;
    has_no_ties(scalar, scop, &accesses, times)?;
    if !scalar.is_live_out {
        return Ok(());
    }
    let last = |times: &UnionMap| {
        let own = times.clone().intersect_domain(&scalar.writes);
        UnionMap::from_domain(own.clone().range()).reverse().lexmax().apply_range(own.reverse())
    };
    let (before, now) = (last(&scalar.times), last(times));
    witness(scop, DependenceKind::Output, scalar.array, now.subtract(&before).reverse().apply_range(before))
}

/// Instances with one time may run in any order, so a write of a scalar shares its time with no other access to it.
fn has_no_ties(
    scalar: &ScalarFlow,
    scop: &Scop,
    accesses: &[(&Statement, &Access)],
    times: &UnionMap,
) -> Result<(), Violation> {
    let [reads, writes] = [false, true].map(|writes| {
        let chosen = accesses.iter().filter(|(_, access)| access.array == scalar.array && access.is_write() == writes);
        chosen.fold(UnionMap::nothing().domain(), |all, (statement, _)| all.add_set(&statement.domain))
    });
    use DependenceKind::{Anti, Flow, Output};
    for (kind, early, late) in [(Anti, &reads, &writes), (Flow, &writes, &reads), (Output, &writes, &writes)] {
        let at = |times: &UnionMap| [early, late].map(|instances| times.clone().intersect_domain(instances));
        let ([early_now, late_now], [early_before, late_before]) = (at(times), at(&scalar.times));
        let tied = early_now.apply_range(late_now.reverse());
        if !tied.is_empty() {
            witness(scop, kind, scalar.array, tied.intersect(early_before.lex_lt_union_map(late_before)))?;
        }
    }
    Ok(())
}

fn allows(constraints: &Constraints, scop: &Scop, planned: &LoopPlan) -> bool {
    let has_lanes = match (planned.jam, &planned.inner_times) {
        (None, _) => true,
        (Some(jam), _) if jam.is_parallel || jam.width > 1 => return constraints.is_parallel(&planned.counters),
        (Some(_), Some(inner_times)) => constraints.may_run_in_step(&planned.counters, inner_times),
        (Some(_), None) => false,
    };
    has_lanes && (!planned.has_threads || constraints.copies(scop, &planned.counters).is_some())
}

/// An error with the smallest of `pairs`, if there are any.
fn witness(scop: &Scop, kind: DependenceKind, array: ArrayId, pairs: UnionMap) -> Result<(), Violation> {
    let pairs = pairs.intersect_params(&scop.context);
    let Some(pairs) = pairs.maps().into_iter().find(|pairs| !pairs.is_empty()) else { return Ok(()) };
    let (count, first) = (pairs.dim(Dim::Param), pairs.dim(Dim::In));
    let all = pairs.clone().wrap().flatten().move_dims(Dim::SET, 0usize, Dim::Param, 0usize, count);
    let natural = (0..count).fold(all.clone(), |set: Set, position| set.lower_bound(Dim::SET, position, 0));
    let point = if natural.is_empty() { all } else { natural.lexmin() }.sample_point();
    let values = |positions: std::ops::Range<usize>| -> Vec<i128> {
        positions.map(|position| point.coordinate(Dim::SET, position).to_i128().unwrap_or(0)).collect()
    };
    let names = (0..count).map(|position| pairs.space().dim_id(Dim::Param, position));
    Err(Violation::Dependence {
        kind,
        array,
        instances: [
            (pairs.tuple_id(Dim::In), values(count..count + first)),
            (pairs.tuple_id(Dim::Out), values(count + first..count + first + pairs.dim(Dim::Out))),
        ],
        parameters: names.zip(values(0..count)).collect(),
    })
}
