//! Whether the iterations of a generated loop depend on each other.

use crate::deps::Dependences;
use crate::poly::{Dim, Map, Set, UnionMap};
use crate::scop::{Reduction, Scop};

#[derive(Clone)]
pub enum Verdict {
    /// There are no dependences to judge by.
    Unknown,
    /// Holds the least distance of a dependence that the loop carries, as a C expression.
    Sequential { distance: String },
    /// Parallel if the reductions into these arrays are treated as such. They are sorted by operator.
    Parallel(Vec<(Reduction, String)>),
}

pub struct Judge<'a> {
    scop: &'a Scop,
    dependences: &'a Dependences,
    ordering: UnionMap,
}

impl<'a> Judge<'a> {
    pub fn new(scop: &'a Scop, dependences: &'a Dependences) -> Self {
        Self { scop, dependences, ordering: dependences.ordering().coalesce().detect_equalities() }
    }

    /// `counters` maps the instances in a loop to the counters of the loops around them, its own last.
    pub fn verdict(&self, counters: &UnionMap) -> Verdict {
        let Dependences { reduction_closure, reductions, .. } = self.dependences;
        if let Some(mut distances) = carried(&self.ordering, counters) {
            if !reductions.is_empty() {
                let all = self.dependences.ordering().union(reduction_closure).coalesce().detect_equalities();
                distances = carried(&all, counters).unwrap_or(distances);
            }
            return Verdict::Sequential { distance: distances.coalesce().dim_min(0).coalesce().to_c() };
        }
        let mut broken: Vec<(Reduction, String)> = (reductions.iter())
            .filter(|updates| carried(&updates.pairs, counters).is_some())
            .map(|updates| (updates.operator, self.scop.arrays[updates.array].name.clone()))
            .collect();
        broken.sort_by_key(|(operator, _)| *operator as u8);
        Verdict::Parallel(broken)
    }
}

/// The positive distances, in the last counter, of the pairs that agree in all others; `None` if there are none.
fn carried(pairs: &UnionMap, counters: &UnionMap) -> Option<Set> {
    let pairs = pairs.clone().apply_range(counters).apply_domain(counters);
    if pairs.is_empty() {
        return None;
    }
    let pairs = Map::from_union_map(pairs);
    let last = pairs.dim(Dim::Out).checked_sub(1)?;
    let in_one_run = (0..last).fold(pairs, |pairs, outer| pairs.equate(Dim::Out, outer, Dim::In, outer));
    let distances = in_one_run.deltas().lower_bound(Dim::SET, last, 1);
    (!distances.is_empty()).then(|| distances.project_out(Dim::SET, 0, last))
}
