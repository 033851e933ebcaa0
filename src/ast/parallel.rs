//! Whether the iterations of a generated loop depend on each other.

use crate::deps::{Dependences, carried};
use crate::poly::UnionMap;
use crate::scop::{Reduction, Scop};

#[derive(Clone)]
pub enum Parallelism {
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
    pub fn parallelism(&self, counters: &UnionMap) -> Parallelism {
        let Dependences { reduction_closure, reductions, .. } = self.dependences;
        if let Some(mut distances) = carried(&self.ordering, counters) {
            if !reductions.is_empty() {
                let all = self.dependences.ordering().union(reduction_closure).coalesce().detect_equalities();
                distances = carried(&all, counters).unwrap_or(distances);
            }
            return Parallelism::Sequential { distance: distances.coalesce().dim_min(0).coalesce().to_c() };
        }
        let mut broken: Vec<(Reduction, String)> = (reductions.iter())
            .filter(|updates| carried(&updates.pairs, counters).is_some())
            .map(|updates| (updates.operator, self.scop.arrays[updates.array].name.clone()))
            .collect();
        broken.sort_by_key(|(operator, _)| *operator as u8);
        Parallelism::Parallel(broken)
    }
}
