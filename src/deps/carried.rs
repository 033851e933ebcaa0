//! The one test of whether a loop carries a dependence.

use crate::poly::{Dim, Map, Set, UnionMap};

/// The pairs that the loop at `level` carries: the counters before it agree at both ends, and its own grows.
///
/// Of `{ S[i, j] -> S[i, j + 1]; S[i, j] -> S[i + 1, 0] }`, level 0 carries the second part and level 1 the first.
pub fn carried_by(pairs: Map, level: usize) -> Map {
    let in_one_run = (0..level).fold(pairs, |pairs, outer| pairs.equate(Dim::Out, outer, Dim::In, outer));
    in_one_run.order_lt(Dim::In, level, Dim::Out, level)
}

/// The distances of the pairs that a loop carries; `None` if there are none.
///
/// `counters` maps the instances in the loop to the counters of the loops around them, its own last.
pub fn carried(pairs: &UnionMap, counters: &UnionMap) -> Option<Set> {
    let pairs = pairs.clone().apply_range(counters).apply_domain(counters);
    if pairs.is_empty() {
        return None;
    }
    let pairs = Map::from_union_map(pairs);
    let last = pairs.dim(Dim::Out).checked_sub(1)?;
    let distances = carried_by(pairs, last).deltas();
    (!distances.is_empty()).then(|| distances.project_out(Dim::SET, 0, last))
}
