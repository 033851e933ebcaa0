//! Decides which loads may serve as parameters. Whether nothing writes them is known only once
//! the model is built; this rules out those that plainly change.

use super::check::Check;
use crate::arena::IndexSet;
use crate::cfg::LoopId;
use crate::ir::{Inst, Op, ValueId};
use crate::options::Capabilities;
use crate::scev::{Expr, Kind};

impl Check<'_, '_> {
    /// Whether `expr` is affine. If so, the loads that it needs become required.
    pub(super) fn require_affine(&mut self, expr: Expr, scope: Option<LoopId>) -> bool {
        let Some(affine) = self.area.affine(expr, scope) else { return false };
        if self.area.options.can(Capabilities::LOADED_PARAMETERS) {
            return affine.loads.iter().all(|&load| self.first_load(load, 0).is_some());
        }
        let required = &self.record.invariant_loads;
        let usable = |&load: &ValueId| {
            self.area.options.invariant_load_hoisting
                && (required.contains(&load) || self.may_be_invariant(load, required) && !self.is_speculative(load))
        };
        if !affine.loads.iter().all(usable) {
            return false;
        }
        self.record.invariant_loads.extend(affine.loads);
        true
    }

    /// In the extended model: if `load` is invariant, requires it and gives the first load of its address.
    pub(super) fn first_load(&mut self, load: ValueId, depth: usize) -> Option<ValueId> {
        /// The longest chain of pointers that is followed.
        const LONGEST_CHAIN: usize = 8;
        if let Some(&first) = self.record.first_loads.get(&load) {
            return Some(first);
        }
        let (area, function) = (self.area, self.area.facts.function);
        let is_plain =
            |inst: &&Inst| matches!(&inst.op, Op::Load(mode) if mode.atomic.is_none()) && inst.flags.is_empty();
        let address =
            function.inst(load).filter(is_plain)?.address().filter(|_| area.options.invariant_load_hoisting)?;
        let is_written = |&user: &ValueId| {
            area.has_value(user)
                && function
                    .inst(user)
                    .is_some_and(|inst| inst.address() == Some(address) && matches!(inst.op, Op::Store(_)))
        };
        let pointer = area.seen_from(address, area.loop_of(load));
        if depth > LONGEST_CHAIN
            || area.counts_any(pointer, |id| area.has_loop(id))
            || area.uses.users(address).iter().any(is_written)
        {
            return None;
        }
        for inner in area.affine(pointer, None)?.loads {
            self.first_load(inner, depth + 1)?;
        }
        let key = (self.with_first_loads(pointer), function.ty(load).clone());
        let first = *self.loads_by_address.entry(key).or_insert(load);
        self.record.first_loads.insert(load, first);
        self.record.invariant_loads.insert(load);
        Some(first)
    }

    /// `expr` with each invariant load replaced by the first of its address.
    pub(super) fn with_first_loads(&mut self, expr: Expr) -> Expr {
        let (area, scev) = (self.area, self.area.facts.scev);
        scev.rewrite(expr, &mut |part| match scev.kind(part) {
            Kind::Opaque(load) if area.has_value(load) => self.first_load(load, 0).map(|first| scev.opaque(first)),
            _ => None,
        })
    }

    /// Whether `load` runs under a condition that the model cannot express, and could trap.
    fn is_speculative(&self, load: ValueId) -> bool {
        let hides = |&region: &_| {
            let inner = self.area.facts.area(self.regions.extent(region));
            inner.has_value(load) && inner.function.block_of(load) != Some(inner.extent.entry)
        };
        self.record.opaque_regions.iter().any(hides) && !self.area.is_always_readable(load)
    }

    /// Whether `load` has one address throughout the region, and no write that is sure to hit it.
    pub(super) fn may_be_invariant(&self, load: ValueId, known: &IndexSet<ValueId>) -> bool {
        let (area, function) = (self.area, self.area.function);
        let (Some(block), Some(address)) = (function.block_of(load), function.inst(load).and_then(|i| i.address()))
        else {
            return false;
        };
        let scope = area.loop_of(load);
        if let Some(gep) = function.inst(address).filter(|inst| matches!(inst.op, Op::Gep(_)))
            && known.contains(&gep.operands[0])
            && gep.operands[1..].iter().all(|&index| self.is_fixed(area.seen_from(index, scope), scope))
        {
            return true;
        }
        let pointer = area.seen_from(address, scope);
        if !area.own_loops(scope).all(|id| area.scev.is_invariant(pointer, id)) {
            return false;
        }
        let surely_writes = |&user: &ValueId| {
            let (Some(inst), Some(writer)) = (function.inst(user), function.block_of(user)) else { return false };
            area.has_block(writer)
                && area.module.effects(function, inst).writes()
                && (area.dominates(writer, block)
                    || area.exiting_blocks().iter().all(|&last| area.dominates(writer, last)))
        };
        !area.uses.users(address).iter().any(surely_writes)
    }

    /// Whether `expr` is the same in every iteration of the region's loops around `scope`.
    fn is_fixed(&self, expr: Expr, scope: Option<LoopId>) -> bool {
        let (function, scev) = (self.area.function, self.area.scev);
        match self.area.own_loops(scope).last() {
            Some(outermost) => scev.is_invariant(expr, outermost),
            None => !scev.any(expr, |part| match scev.kind(part) {
                Kind::Opaque(value) => function.inst(value).is_some(),
                kind => matches!(kind, Kind::Rec(..)),
            }),
        }
    }
}
