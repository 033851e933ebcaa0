//! What any new order of a SCoP's instances must keep.
//!
//! Two accesses to one cell of memory, one of them a write, stay in order. Of a scalar only the flow of
//! values counts, since its storage is the generated code's own: lanes and threads each get a copy.

use super::{Accumulator, carried, carried_by};
use crate::arena::IndexMap;
use crate::poly::{AccessInfo, Dim, Map, Space, UnionMap, UnionSet};
use crate::scop::{Access, AccessKind, ArrayId, ArrayKind, Scop, Statement};

pub struct Constraints {
    pub conflicts: Vec<Conflict>,
    /// The pairs of all conflicts.
    pub memory: UnionMap,
    pub scalars: Vec<ScalarFlow>,
    /// The scalars that may be accumulated in any order, where somebody has looked for them.
    pub accumulators: Vec<Accumulator>,
}

/// The instances of two statements that touch one cell of an array, from the earlier to the later.
pub struct Conflict {
    pub array: ArrayId,
    pub source_writes: bool,
    pub target_writes: bool,
    pub pairs: Map,
}

pub struct ScalarFlow {
    pub array: ArrayId,
    /// From each write to the reads that get its value.
    pub flow: UnionMap,
    pub writes: UnionSet,
    /// The reads that get a value from before the SCoP.
    pub live_in: UnionSet,
    /// Whether its last value is used after the SCoP.
    pub is_live_out: bool,
    /// The order that all this is about.
    pub times: UnionMap,
}

impl Constraints {
    /// Call this under a budget. `errno_commutes` says that all calls set `errno` to one value, if at all.
    pub fn new(scop: &Scop, errno_commutes: bool) -> Self {
        let mut users: IndexMap<ArrayId, Vec<(&Statement, &Access)>> = IndexMap::default();
        for statement in &scop.statements {
            statement
                .accesses
                .iter()
                .for_each(|access| users.entry(access.array).or_default().push((statement, access)));
        }
        users.retain(|_, accesses| accesses.iter().any(|(_, access)| access.is_write()));
        let times = scop.schedule_tree().map();
        let (mut conflicts, mut scalars) = (Vec::new(), Vec::new());
        for (&array, accesses) in &users {
            match scop.arrays[array].kind {
                ArrayKind::Errno if errno_commutes => {}
                ArrayKind::Memory | ArrayKind::Buffer | ArrayKind::Errno => {
                    conflicts.extend(conflicts_in(array, accesses, &times));
                }
                kind => {
                    let (flow, writes, live_in) = flow_of(accesses, &times);
                    let is_live_out = kind == ArrayKind::ExitPhi
                        || kind == ArrayKind::Value && scop.escaping.contains(&scop.arrays[array].base);
                    scalars.push(ScalarFlow { array, flow, writes, live_in, is_live_out, times: times.clone() });
                }
            }
        }
        let memory = conflicts.iter().fold(nothing(), |all, conflict| all.add_map(&conflict.pairs)).coalesce();
        Self { conflicts, memory, scalars, accumulators: Vec::new() }
    }

    /// Whether the iterations of a loop can run side by side, each with its own copy of the scalars that it writes.
    ///
    /// `counters` maps the instances in the loop to the counters of the loops around them, its own last.
    pub fn is_parallel(&self, counters: &UnionMap) -> bool {
        carried(&self.memory, counters).is_none() && self.has_private_scalars(counters)
    }

    /// Whether several iterations of a loop can run in step: what one depends on comes no later within an earlier one.
    ///
    /// `inner_times` extends `counters` by the whole time within an iteration.
    pub fn may_run_in_step(&self, counters: &UnionMap, inner_times: &UnionMap) -> bool {
        let level = counters.maps().first().map_or(0, |map| map.dim(Dim::Out).saturating_sub(1));
        let keeps_order = |pairs: Map| {
            let outer = level + 1;
            let within =
                carried_by(pairs, level).project_out(Dim::In, 0usize, outer).project_out(Dim::Out, 0usize, outer);
            within.clone().intersect(Map::lex_gt(within.space().domain())).is_empty()
        };
        self.has_private_scalars(counters)
            && self
                .memory
                .clone()
                .apply_domain(inner_times)
                .apply_range(inner_times)
                .maps()
                .into_iter()
                .all(keeps_order)
    }

    pub fn has_private_scalars(&self, counters: &UnionMap) -> bool {
        let inside = counters.clone().domain();
        let together = counters.clone().apply_range(counters.clone().reverse());
        self.scalars.iter().all(|scalar| {
            let misses = |instances: &UnionSet| instances.clone().intersect(&inside).is_empty();
            let stays = |pairs: UnionMap| pairs.is_subset(&together);
            misses(&scalar.writes)
                || !scalar.is_live_out
                    && misses(&scalar.live_in)
                    && stays(scalar.flow.clone().intersect_domain(&inside))
                    && stays(scalar.flow.clone().intersect_range(&inside))
        })
    }
}

pub(super) fn nothing() -> UnionMap {
    UnionMap::empty(Space::for_params(0))
}

fn conflicts_in(array: ArrayId, accesses: &[(&Statement, &Access)], times: &UnionMap) -> Vec<Conflict> {
    let mut merged: IndexMap<_, (Map, UnionMap)> = IndexMap::default();
    for (statement, access) in accesses {
        let cells = access.relation.clone().intersect_domain(&statement.domain);
        let time = || times.clone().intersect_domain(UnionSet::from_set(&statement.domain).universe());
        merged
            .entry((statement.key, access.is_write()))
            .and_modify(|(all, _)| *all = all.clone().union(&cells))
            .or_insert_with(|| (cells, time()));
    }
    let mut conflicts = Vec::new();
    for (&(_, source_writes), (first, early)) in &merged {
        for (&(_, target_writes), (second, late)) in merged.iter().filter(|((_, writes), _)| source_writes || *writes) {
            let sharing = first.clone().apply_range(second.clone().reverse());
            if sharing.is_empty() {
                continue;
            }
            let ordered = UnionMap::from_map(sharing).intersect(early.clone().lex_lt_union_map(late)).coalesce();
            let parts = ordered.maps().into_iter().filter(|pairs| !pairs.is_empty());
            conflicts.extend(parts.map(|pairs| Conflict { array, source_writes, target_writes, pairs }));
        }
    }
    conflicts
}

/// The flow of values through `accesses` in the order `times`, the instances that write, and those that read what none wrote.
pub fn flow_of(accesses: &[(&Statement, &Access)], times: &UnionMap) -> (UnionMap, UnionSet, UnionSet) {
    let cells = |kind: fn(AccessKind) -> bool| {
        let chosen = accesses.iter().filter(|(_, access)| kind(access.kind));
        chosen.fold(nothing(), |all, (statement, access)| {
            all.add_map(access.relation.clone().intersect_domain(&statement.domain))
        })
    };
    // A register that is read has been written on every path, so each write of one hides those before it.
    let (reads, writes) = (cells(|kind| kind == AccessKind::Read), cells(|kind| kind != AccessKind::Read));
    let involved = reads.clone().union(&writes).domain().universe();
    let answer = AccessInfo::from_sink(reads)
        .set_must_source(&writes)
        .set_schedule_map(times.clone().intersect_domain(involved))
        .compute_flow();
    (answer.may_dependence().coalesce(), writes.domain(), answer.may_no_source().domain())
}

impl Conflict {
    /// The statements at its two ends, by the tags of their isl names.
    pub fn ends(&self) -> (usize, usize) {
        (self.pairs.tuple_id(Dim::In).tag(), self.pairs.tuple_id(Dim::Out).tag())
    }
}
