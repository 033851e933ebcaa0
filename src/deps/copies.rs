//! What the threads of a loop each need of their own, so that nothing passes between them.

use super::constraints::nothing;
use super::{Constraints, ScalarFlow, carried, flow_of};
use crate::cfg::LoopId;
use crate::ir::{BinaryOp, Predicate, ValueId};
use crate::poly::{Dim, PwAff, Set, UnionMap, UnionSet};
use crate::scop::{Access, AccessKind, ArrayId, ArrayKind, Scop, Statement};

/// An integer that the iterations of a loop only combine with values of their own, and that nothing looks at meanwhile.
#[derive(Clone)]
pub struct Accumulator {
    pub id: LoopId,
    /// Of the phi in the loop's header.
    pub array: ArrayId,
    pub combiner: Combiner,
    /// The instructions that compute its partial values.
    pub steps: Vec<ValueId>,
}

#[derive(Clone, Copy)]
pub enum Combiner {
    Binary(BinaryOp),
    /// It keeps the value that stands in this relation to the other.
    Extreme(Predicate),
}

/// Besides the scalars that stay within an iteration.
#[derive(Clone, Default)]
pub struct Copies {
    pub accumulators: Vec<Accumulator>,
    /// The scratch arrays, each with the greatest first subscript that the loop uses.
    pub arrays: Vec<(ArrayId, PwAff)>,
}

type Uses<'s> = Vec<(&'s Statement, &'s Access)>;

/// One loop, by the relations that the tests need.
struct Shared<'a> {
    scop: &'a Scop,
    counters: &'a UnionMap,
    inside: UnionSet,
    /// The pairs of instances of one iteration.
    together: UnionMap,
}

impl Constraints {
    /// What threads need in order to share a loop, if they can. `counters` is as for [`Constraints::is_parallel`].
    pub fn copies(&self, scop: &Scop, counters: &UnionMap) -> Option<Copies> {
        let together = counters.clone().apply_range(counters.clone().reverse());
        let (shared, mut copies) =
            (Shared { scop, counters, inside: counters.clone().domain(), together }, Copies::default());
        for scalar in &self.scalars {
            if shared.misses(&scalar.writes)
                || shared.keeps(&scalar.flow, &scalar.live_in)
                    && (!scalar.is_live_out || shared.is_overwritten(scalar.array, &scalar.times))
            {
                continue;
            }
            let known = self.accumulators.iter().find(|own| own.array == scalar.array);
            copies.accumulators.push(known.filter(|own| shared.accumulates(own, scalar))?.clone());
        }
        if carried(&self.memory, counters).is_none() {
            return Some(copies);
        }
        for conflict in &self.conflicts {
            let is_new = copies.arrays.iter().all(|(array, _)| *array != conflict.array);
            if is_new && carried(&UnionMap::from_map(conflict.pairs.clone()), counters).is_some() {
                copies.arrays.push((conflict.array, shared.scratch(conflict.array)?));
            }
        }
        Some(copies)
    }
}

impl<'a> Shared<'a> {
    fn misses(&self, instances: &UnionSet) -> bool {
        instances.clone().intersect(&self.inside).is_empty()
    }

    /// All accesses of `array`, in the loop or not.
    fn uses(&self, array: ArrayId) -> Uses<'a> {
        let all = self.scop.statements.iter().flat_map(|own| own.accesses.iter().map(move |access| (own, access)));
        all.filter(|(_, access)| access.array == array).collect()
    }

    fn cells(&self, uses: &Uses, chosen: impl Fn(&Access) -> bool) -> UnionMap {
        let own = uses.iter().filter(|(_, access)| chosen(access));
        own.fold(nothing(), |all, (statement, access)| {
            all.add_map(access.relation.clone().intersect_domain(&statement.domain))
        })
    }

    /// Whether no value enters or leaves an iteration.
    fn keeps(&self, flow: &UnionMap, live_in: &UnionSet) -> bool {
        self.misses(live_in)
            && flow.clone().intersect_domain(&self.inside).is_subset(&self.together)
            && flow.clone().intersect_range(&self.inside).is_subset(&self.together)
    }

    /// Whether each cell that the loop writes is last written after it.
    fn is_overwritten(&self, array: ArrayId, times: &UnionMap) -> bool {
        let last = self.cells(&self.uses(array), Access::is_write).reverse().apply_range(times).lexmax();
        self.misses(&last.apply_range(times.clone().reverse()).range())
    }

    /// Whether each iteration is one of the accumulator's own loop, or leaves it alone.
    fn accumulates(&self, accumulator: &Accumulator, scalar: &ScalarFlow) -> bool {
        let uses = self.uses(accumulator.array);
        let iterations = |is_write: bool| {
            let instances = self.cells(&uses, |access| access.is_write() == is_write).domain();
            self.counters.clone().intersect_domain(instances).range()
        };
        let (reading, writing) = (iterations(false), iterations(true));
        let is_own = |(statement, access): &(&Statement, &Access)| {
            statement.loops.contains(&accumulator.id) && access.original.is_none()
                || self.misses(&UnionSet::from_set(&statement.domain))
        };
        uses.iter().all(is_own)
            && reading.is_subset(&writing)
            && writing.is_subset(&reading)
            && scalar.flow.clone().intersect(&self.together).is_empty()
    }

    /// The greatest first subscript of `array`, if each iteration writes what it reads of it, and nothing else needs that.
    fn scratch(&self, array: ArrayId) -> Option<PwAff> {
        let (uses, own) = (self.uses(array), &self.scop.arrays[array]);
        let is_exact = |(_, access): &(&Statement, &Access)| access.affine && access.kind != AccessKind::MayWrite;
        (own.kind == ArrayKind::Memory && own.strides.is_empty() && uses.iter().all(is_exact)).then_some(())?;
        let times = self.scop.schedule_tree().map();
        let (flow, _, live_in) = flow_of(&uses, &times);
        (self.keeps(&flow, &live_in) && self.is_overwritten(array, &times)).then_some(())?;
        let cells: Set = self
            .cells(&uses, |_| true)
            .intersect_domain(&self.inside)
            .maps()
            .into_iter()
            .map(|map| map.range())
            .reduce(Set::union)?;
        let is_natural = || cells.is_subset(&cells.clone().lower_bound(Dim::SET, 0usize, 0));
        (cells.dim(Dim::SET) > 0 && cells.is_bounded() && is_natural())
            .then(|| cells.remove_divs().coalesce().dim_max(0usize))
    }
}
