//! The domain propagator: for each block, the iterations in which it runs.
//!
//! Dimension `k` counts the iterations of the `k`th enclosing loop from 0. Three passes go over
//! the units in reverse postorder: branch conditions, then loop bounds, then errors.

use super::conditions::Conditions;
use super::region::{FlatRegion, Unit};
use super::translate::Translator;
use crate::arena::{HashMap, HashSet, IndexSet};
use crate::cfg::{LoopId, RegionId};
use crate::ir::{BlockId, ValueId};
use crate::options::{Fidelity, limits};
use crate::poly::{self, Constraint, Dim, LocalSpace, Map, Set, Space, Val};
use crate::scev::Kind;
use crate::scop::{AssumptionKind, Cause, Dismissal, Excess, Sign};

#[derive(Default)]
pub struct Domains {
    /// For the entry block of each unit.
    pub of_block: HashMap<BlockId, Set>,
    /// The points at which the model of that block does not hold.
    pub invalid: HashMap<BlockId, Set>,
    /// Each header's domain, before errors empty it.
    pub of_loop: Vec<(LoopId, Set)>,
    pub has_error_block: bool,
    pub max_depth: usize,
}

pub fn propagate(translator: &mut Translator) -> Result<Domains, Dismissal> {
    let region = translator.region;
    let mut propagator = Propagator { region, translator, domains: Domains::default(), inherited: HashSet::default() };
    let entry = region.extent.entry;
    propagator.start(entry, Set::universe(Space::for_set(0, region.depth(region.scope(entry)))));
    if let [only] = region.preorder[..]
        && only.region == Some(region.extent)
    {
        let infeasible = region.dismiss(Cause::Infeasible(Some(AssumptionKind::ErrorBlock)));
        return if region.has_error_block(only) { Err(infeasible) } else { Ok(propagator.domains) };
    }
    for pass in [Propagator::follow_branches, Propagator::bound, Propagator::spread_errors] {
        for &unit in region.reverse_postorder.iter().take_while(|_| !poly::has_failed()) {
            pass(&mut propagator, unit)?;
        }
    }
    Ok(propagator.domains)
}

struct Propagator<'a, 't> {
    region: &'a FlatRegion<'a>,
    translator: &'t mut Translator<'a>,
    domains: Domains,
    /// Exits of regions, which took over their entry's domain.
    inherited: HashSet<BlockId>,
}

impl Propagator<'_, '_> {
    fn start(&mut self, block: BlockId, domain: Set) {
        self.domains.invalid.insert(block, Set::empty(domain.space()));
        self.domains.of_block.insert(block, domain);
    }

    /// Carries a set along an edge: loops that are left lose their dimension, a new one gets one.
    fn carried(&self, set: Set, from: BlockId, to: BlockId) -> Set {
        let region = self.region;
        let (from, to) = (region.scope(from), region.scope(to));
        if from == to {
            return set;
        }
        let shared =
            region.own_loops(to).filter(|&id| from.is_some_and(|inner| region.loops().contains(id, inner))).count();
        let (left, entered) = (region.depth(from) - shared, region.depth(to) - shared);
        let set = if left > 0 { set.project_out(Dim::SET, shared, left) } else { set };
        if entered > 0 { set.add_dims(Dim::SET, entered) } else { set }
    }

    fn goes_forward(&self, from: BlockId, to: BlockId) -> bool {
        self.region.has_block(to) && !self.region.dominates(to, from)
    }

    fn too_complex(&self, block: BlockId) -> Dismissal {
        self.region.dismiss_at(Cause::TooComplex(Excess::Domain), self.region.function.terminator(block).0)
    }

    fn edges(&mut self, block: BlockId, domain: &Set) -> Result<Vec<Set>, Dismissal> {
        let invalid = self.domains.invalid.remove(&block).unwrap_or_else(|| Set::empty(domain.space()));
        let mut conditions = Conditions::new(self.translator, block, domain, invalid);
        let edges = conditions.edges()?;
        self.domains.invalid.insert(block, conditions.invalid);
        Ok(edges)
    }

    /// Pass 1: gives each successor the part of the domain that branches to it.
    fn follow_branches(&mut self, unit: Unit) -> Result<(), Dismissal> {
        let (region, block) = (self.region, unit.entry);
        self.domains.has_error_block |= region.has_error_block(unit);
        let Some(domain) = self.domains.of_block.get(&block).cloned() else { return Ok(()) };
        if region.ends_in_unreachable(block) {
            return Ok(());
        }
        self.domains.max_depth = self.domains.max_depth.max(domain.dim(Dim::SET));
        self.pass_to_region_exit(block, &domain);
        let successors = region.successors(unit);
        if region.function.successors(block).iter().all(|next| self.inherited.contains(next)) {
            return Ok(());
        }
        let edges = if unit.region.is_some() { vec![domain] } else { self.edges(block, &domain)? };
        for (next, taken) in successors.into_iter().zip(edges) {
            if !self.goes_forward(block, next) || self.inherited.contains(&next) {
                continue;
            }
            let taken = self.carried(taken, block, next);
            let joined = match self.domains.of_block.remove(&next) {
                Some(earlier) => earlier.union(taken).coalesce(),
                None => taken,
            };
            let joined = joined.detect_equalities();
            if joined.disjuncts() >= limits::DOMAIN_DISJUNCTS {
                return Err(self.too_complex(block));
            }
            self.start(next, joined);
        }
        Ok(())
    }

    /// Whatever enters a region leaves it by its exit, so the branches in between need not be
    /// joined again. That does not hold if the region can go round an enclosing loop.
    fn pass_to_region_exit(&mut self, block: BlockId, domain: &Set) {
        let region = self.region;
        let Some(extent) = region.regions.innermost(block).map(|id| region.regions.extent(id)) else { return };
        let Some(exit) = extent.exit.filter(|&exit| extent.entry == block && region.has_block(exit)) else { return };
        let latches =
            region.scope(block).filter(|&id| region.has_loop(id)).map_or(&[][..], |id| region.loops().latches(id));
        if latches.iter().any(|&latch| latch != block && region.facts.area(extent).has_block(latch)) {
            return;
        }
        let carried = self.carried(domain.clone(), block, exit);
        let joined = self.domains.of_block.remove(&exit).into_iter().fold(carried, Set::union);
        self.start(exit, joined);
        self.inherited.insert(exit);
    }

    /// Pass 2: limits a domain to what its predecessors reach, and a header's to the loop's trips.
    fn bound(&mut self, unit: Unit) -> Result<(), Dismissal> {
        let (region, block) = (self.region, unit.entry);
        let Some(domain) = self.domains.of_block.get(&block).cloned() else { return Ok(()) };
        let reached = if block == region.extent.entry {
            Set::universe(domain.space())
        } else {
            self.reached(block, domain.space())
        };
        self.domains.of_block.insert(block, domain.intersect(reached).coalesce());
        match region.scope(block).filter(|&id| region.loops().header(id) == block && region.has_loop(id)) {
            Some(id) => self.bound_header(id),
            None => Ok(()),
        }
    }

    /// The union of the forward predecessors' domains. A region that ends here counts by its entry.
    fn reached(&self, block: BlockId, space: Space) -> Set {
        let (region, regions) = (self.region, self.region.regions);
        let holds = |id: RegionId, inner: BlockId| region.facts.area(regions.extent(id)).has_block(inner);
        let (mut reached, mut counted) = (Set::empty(space), Vec::new());
        for &from in region.structure.cfg.predecessors(block) {
            if region.dominates(block, from) || counted.iter().any(|&id| holds(id, from)) {
                continue;
            }
            let ending_here = std::iter::successors(regions.innermost(from), |&inner| regions.parent(inner))
                .find(|&id| regions.exit(id) == Some(block) || holds(id, block))
                .filter(|&id| regions.exit(id) == Some(block));
            counted.extend(ending_here);
            let source = ending_here.map_or(from, |id| regions.entry(id));
            if let Some((source, domain)) = self.domain_around(source) {
                reached = reached.union(self.carried(domain.clone(), source, block));
            }
        }
        reached
    }

    /// The domain of `block`, or of the region statement that hides it.
    fn domain_around(&self, block: BlockId) -> Option<(BlockId, &Set)> {
        let regions = self.region.regions;
        let around = std::iter::successors(regions.innermost(block), |&inner| regions.parent(inner));
        let mut entries = [block].into_iter().chain(around.map(|id| regions.entry(id)));
        entries.find_map(|entry| Some((entry, self.domains.of_block.get(&entry)?)))
    }

    /// A header runs in iteration 0, and in each later one if all before it took a back edge.
    fn bound_header(&mut self, id: LoopId) -> Result<(), Dismissal> {
        let (region, header) = (self.region, self.region.loops().header(id));
        let position = region.depth(Some(id)) - 1;
        let domain = self.domains.of_block[&header].clone();
        let mut repeats = Set::empty(domain.space());
        for &latch in region.loops().latches(id) {
            let (terminator, inst) = region.function.terminator(latch);
            let Some(latch_domain) = self.domains.of_block.get(&latch).cloned() else {
                // The back edge is inside a region statement, whose inner control is unknown.
                return Err(region.dismiss_at(Cause::TooComplex(Excess::BackEdge), terminator));
            };
            let edge = inst.targets().iter().position(|&target| target == header).unwrap_or(0);
            let taken = self.edges(latch, &latch_domain)?.swap_remove(edge);
            let inner = taken.dim(Dim::SET).saturating_sub(position + 1);
            repeats = repeats.union(taken.project_out(Dim::SET, position + 1, inner));
        }
        let same_outer = |map: Map| (0..position).fold(map, |map, outer| map.equate(Dim::In, outer, Dim::Out, outer));
        let stopped =
            repeats.complement().lower_bound(Dim::SET, position, 0).apply(same_outer(Map::lex_le(domain.space())));

        let pairs = same_outer(Map::universe(domain.space().map_from_set()));
        let successor = Constraint::equality(LocalSpace::new(pairs.space()))
            .set_constant(Val::small(1))
            .set_coefficient(Dim::In, position, Val::small(1))
            .set_coefficient(Dim::Out, position, Val::small(-1));
        let shifted = domain.subtract(stopped).apply(pairs.add_constraint(successor));
        let runs = (0..=position).fold(shifted, |set, dimension| set.lower_bound(Dim::SET, dimension, 0));

        let finite = finite_part(&runs, position);
        // A check that was taken out of the loop may end it before its counter overflows.
        let needs_check = !self.translator.counted_loops.contains(&id) || region.options.fidelity == Fidelity::Exact;
        let (endless, span) =
            (runs.subtract(&finite).params(), region.function.values[region.function.terminator(header).0].span);
        let comes_round = needs_check && region.options.fidelity == Fidelity::Sound && self.tests_narrow_counter(id);
        if !region.record.open_tests.is_empty() || comes_round {
            // The loop may be endless only where no run enters it, or end once its counter has wrapped.
            // So the report must spell these values out.
            self.translator.record(AssumptionKind::Unsigned, Sign::Restricted, endless.clone(), span, true);
        } else if !region.options.has_parity() && !needs_check {
            // Where a bound's translation does not hold, the loop may end although its model does not.
            let invalid = region.loops().exiting_blocks(id).iter().filter_map(|block| self.domains.invalid.get(block));
            let doubtful = invalid.fold(Set::empty(endless.space()), |all, set| all.union(set.clone().params()));
            self.translator.record(
                AssumptionKind::Unsigned,
                Sign::Restricted,
                doubtful.intersect(&endless).coalesce(),
                span,
                true,
            );
        }
        self.translator.record(AssumptionKind::InfiniteLoop, Sign::Restricted, endless, span, needs_check);
        self.domains.of_loop.push((id, finite.clone()));
        self.domains.of_block.insert(header, finite);
        Ok(())
    }

    /// Whether an exit tests a counter of so few bits that a real run can take it all the way round.
    fn tests_narrow_counter(&self, id: LoopId) -> bool {
        let (function, scev) = (self.region.function, self.region.scev);
        let exits = self.region.loops().exiting_blocks(id).iter().map(|&block| function.terminator(block).1);
        let mut tested: IndexSet<ValueId> = exits.filter_map(|exit| exit.operands.first().copied()).collect();
        let mut done = 0;
        while let Some(&value) = tested.get_index(done) {
            done += 1;
            let logic = function.inst(value).filter(|_| function.ty(value).int_bits() == Some(1));
            tested.extend(logic.into_iter().flat_map(|inst| &inst.operands));
        }
        let is_narrow = |part| matches!(scev.kind(part), Kind::Rec(_, of) if of == id) && scev.bits(part) < 64;
        tested.iter().any(|&value| function.ty(value).int_bits().is_some() && scev.any(scev.of(value), is_narrow))
    }

    /// Pass 3: empties blocks that must not run, and passes invalid points on to successors.
    fn spread_errors(&mut self, unit: Unit) -> Result<(), Dismissal> {
        let (region, block) = (self.region, unit.entry);
        let (Some(domain), Some(invalid)) =
            (self.domains.of_block.get(&block).cloned(), self.domains.invalid.remove(&block))
        else {
            return Ok(());
        };
        let invalid = if region.has_error_block(unit) || domain.is_subset(&invalid) {
            let span = region.function.values[region.function.terminator(block).0].span;
            self.translator.record(AssumptionKind::ErrorBlock, Sign::Restricted, domain.clone().params(), span, true);
            self.domains.of_block.insert(block, Set::empty(domain.space()));
            domain
        } else {
            invalid.intersect(domain)
        };
        let successors = if invalid.is_empty() { Vec::new() } else { region.successors(unit) };
        for next in successors {
            if self.goes_forward(block, next)
                && let Some(earlier) = self.domains.invalid.remove(&next)
            {
                let joined = earlier.union(self.carried(invalid.clone(), block, next)).coalesce();
                if joined.disjuncts() >= limits::DOMAIN_DISJUNCTS {
                    return Err(self.too_complex(block));
                }
                self.domains.invalid.insert(next, joined);
            }
        }
        self.domains.invalid.insert(block, invalid);
        Ok(())
    }
}

/// The disjuncts of `runs` in which the last dimension is bounded once the `outer` ones are.
fn finite_part(runs: &Set, outer: usize) -> Set {
    let capped = (0..outer).fold(runs.clone().insert_dims(Dim::Param, 0, outer), |set, position| {
        let cap = Constraint::inequality(LocalSpace::new(set.space()))
            .set_coefficient(Dim::Param, position, Val::small(1))
            .set_coefficient(Dim::SET, position, Val::small(-1));
        set.add_constraint(cap)
    });
    let bounded = capped.basic_sets().into_iter().filter(|disjunct| disjunct.is_bounded());
    bounded.fold(Set::empty(capped.space()), |all, disjunct| all.union(Set::from_basic_set(disjunct))).remove_dims(
        Dim::Param,
        0,
        outer,
    )
}
