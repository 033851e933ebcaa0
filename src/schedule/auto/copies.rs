//! Finds loops that threads can share once each has its own accumulators and scratch arrays.

use super::levels::Levels;
use super::lower::values;
use super::tree::Head;
use crate::poly::{Dim, Map, Set, Space, UnionMap, UnionSet};

/// The counters of the iterations that threads can run with such copies: all but the last, which leaves the results.
pub fn shared_part(levels: &Levels, path: &[&Head], head: &Head) -> Option<Set> {
    let (items, members) = (&levels.workload.items, &head.level.members);
    let heads = || path.iter().copied().chain([head]);
    if heads().any(|own| own.tile.is_some() || own.jam.is_some() || own.pivot.is_some()) {
        return None;
    }
    // A scratch array is the same in each iteration. This is only a quick test, before the exact one.
    let carried = head.level.dependences.iter().filter(|own| levels.distances(own, &head.step.rows) != (0, 0));
    for array in carried.map(|own| own.array) {
        for &member in members {
            let (item, dim) = (&items[member], head.point(member));
            let is_scratch = |own: &super::workload::Reference| {
                item.work.is_plain(own.access) && own.is_dense && dim.is_some_and(|dim| !own.varies_with(dim))
            };
            item.references.iter().filter(|own| own.array() == array).all(is_scratch).then_some(())?;
        }
    }
    let counters = |member: usize| {
        let item = &items[member];
        values(&item.statement.domain, &heads().map(|own| item.aff(&own.row(member).function)).collect::<Vec<_>>())
    };
    let run = counters(levels.leader(&head.level)?).range();
    let part =
        run.clone().apply(crate::deps::carried_by(Map::universe(run.space().map_from_set()), path.len()).reverse());
    let part = Some(part.coalesce()).filter(|part| part.dim(Dim::SET) == path.len() + 1 && !part.is_empty())?;
    let all =
        members.iter().map(|&member| counters(member)).fold(UnionMap::empty(Space::for_params(0)), UnionMap::add_map);
    let shared = all.intersect_range(UnionSet::from_set(&part));
    levels.constraints.copies(levels.workload.scop, &shared).map(|_| part)
}
