//! The dependences between the statement instances of a SCoP.

mod accesses;
mod carried;
mod constraints;
mod copies;
mod distances;

pub use carried::{carried, carried_by};
pub use constraints::{Constraints, ScalarFlow, flow_of};
pub use copies::{Accumulator, Combiner, Copies};
pub use distances::{Bounds, Distance, distances};

use crate::options::{DependenceLevel, DependenceType, Options};
use crate::poly::{self, AccessInfo, Failure, Flow, Map, Schedule, UnionMap, UnionSet};
use crate::scop::{ArrayId, Reduction, Scop};
use accesses::Accesses;

/// Each relation leads from the earlier instance to the later.
///
/// At a level finer than statements, the first three also hold each dependence with tagged ends,
/// such as `[Stmt[i] -> MemRef_A[]]`.
pub struct Dependences {
    pub raw: UnionMap,
    pub war: UnionMap,
    pub waw: UnionMap,
    /// Between successive updates of a reduction. These are left out of the three above, which
    /// instead order *every* update against whatever precedes or follows the reduction.
    pub reduction: UnionMap,
    /// The transitive closure of `reduction`, in both directions.
    pub reduction_closure: UnionMap,
    /// The parts of the closure.
    pub reductions: Vec<ReductionUpdates>,
}

/// The pairs of instances that update one cell through one store.
pub struct ReductionUpdates {
    pub array: ArrayId,
    pub operator: Reduction,
    pub pairs: UnionMap,
}

/// The flag that sets the budget of [`Dependences::compute`].
pub const BUDGET_FLAG: &str = "--dependences-computeout";

impl Dependences {
    /// Computes them under the budget of `--dependences-computeout`.
    pub fn compute(scop: &Scop, options: &Options) -> Result<Self, Failure> {
        poly::Allowance::of(options.dependences_computeout).spend(|| Self::in_stages(scop, options)).0
    }

    fn in_stages(scop: &Scop, options: &Options) -> Result<Self, Failure> {
        // The flow analysis is where time can run away; the steps around it get room of their own.
        let limit = options.dependences_computeout;
        let around = if limit == 0 { 0 } else { limit.max(options.model_computeout) };
        let accesses = poly::budget(around, || Accesses::new(scop, options))?;
        let (mut found, updates) = poly::budget(limit, || {
            let updates = accesses.has_reductions.then(|| uninterrupted_writes(&accesses));
            (Self::between(&accesses, options.dependences_analysis_type), updates)
        })?;
        if updates.is_none() && options.dependences_analysis_level == DependenceLevel::Statement {
            return Ok(found);
        }
        poly::budget(around, || {
            if let Some(updates) = updates {
                found.set_reductions_apart(scop, updates);
            }
            found.untagged(&accesses.plain_instances)
        })
    }

    /// All that must be kept, even if reductions may be reordered.
    pub fn ordering(&self) -> UnionMap {
        self.raw.clone().union(&self.war).union(&self.waw)
    }

    fn between(accesses: &Accesses, kind: DependenceType) -> Self {
        let Accesses { reads, must_writes, may_writes, schedule, .. } = accesses;
        let writes = &accesses.writes();
        let solve = |question: AccessInfo| flow(question, schedule).may_dependence().coalesce();
        let to = AccessInfo::from_sink;
        let (raw, waw, war) = match kind {
            DependenceType::ValueBased => (
                solve(to(reads).set_must_source(must_writes).set_may_source(may_writes)),
                solve(to(writes).set_must_source(must_writes).set_may_source(may_writes)),
                solve(to(writes).set_may_source(reads).set_kill(must_writes)),
            ),
            DependenceType::MemoryBased => (
                solve(to(reads).set_may_source(writes)),
                solve(to(writes).set_may_source(writes)),
                solve(to(writes).set_may_source(reads)),
            ),
        };
        let none = UnionMap::empty(raw.space());
        Self { raw, war, waw, reduction: none.clone(), reduction_closure: none, reductions: Vec::new() }
    }

    /// Moves the flows from one update of a reduction to the next out of the other dependences.
    ///
    /// The ends of these are tagged with their cells: `[Stmt[i] -> MemRef_sum[0]]`.
    fn set_reductions_apart(&mut self, scop: &Scop, uninterrupted: UnionMap) {
        let marked = || {
            let all = scop.statements.iter().flat_map(|statement| &statement.accesses);
            all.filter_map(|access| Some((access, access.reduction?, access.relation.clone().wrap())))
        };
        let within_one_access = marked().fold(UnionMap::empty(self.raw.space()), |all, (_, _, instances)| {
            all.add_map(Map::from_domain_and_range(&instances, &instances))
        });
        self.reduction = within_one_access.intersect(&self.raw).intersect(uninterrupted);
        if self.reduction.is_empty() {
            return;
        }
        let forward = self.reduction.clone().transitive_closure();
        let closure = forward.clone().union(forward.reverse()).coalesce();
        for relation in [&mut self.raw, &mut self.waw, &mut self.war] {
            let rest = relation.clone().subtract(&self.reduction);
            let widened = rest.clone().apply_range(&closure).union(closure.clone().apply_range(&rest));
            *relation = rest.union(widened);
        }
        for (access, operator, instances) in marked().filter(|(access, ..)| access.is_write()) {
            let pairs = without_tags(closure.clone().intersect_domain(UnionSet::from_set(instances)));
            self.reductions.push(ReductionUpdates { array: access.array, operator, pairs });
        }
        self.reduction_closure = closure;
    }

    /// Drops the tags, but also keeps the dependences that start in `kept` as they are.
    fn untagged(self, kept: &UnionSet) -> Self {
        let both =
            |relation: UnionMap| without_tags(relation.clone()).union(relation.intersect_domain(kept)).coalesce();
        Self {
            raw: both(self.raw),
            war: both(self.war),
            waw: both(self.waw),
            reduction: without_tags(self.reduction).coalesce(),
            reduction_closure: without_tags(self.reduction_closure).coalesce(),
            reductions: self.reductions,
        }
    }
}

fn flow(question: AccessInfo, schedule: &Schedule) -> Flow {
    question.set_schedule(schedule).compute_flow()
}

/// The pairs of successive writes to a cell between which no other instance reads it.
fn uninterrupted_writes(accesses: &Accesses) -> UnionMap {
    let writes = &accesses.writes();
    let question = AccessInfo::from_sink(writes).set_must_source(writes).set_may_source(&accesses.reads);
    flow(question, &accesses.schedule).must_dependence()
}

/// `[S -> a] -> [T -> b]` gives `S -> T`. Pairs without tags are dropped.
fn without_tags(relation: UnionMap) -> UnionMap {
    relation.zip().domain().unwrap()
}
