//! Decides whether two accesses to one cell commute, as both belong to accumulations of one kind.

use super::carried::{Subject, Touch};
use super::{Accumulation, accumulation};
use crate::arena::IndexMap;
use crate::ir::{Op, Type, ValueId};
use crate::scev::{Expr, Kind};

pub struct Sharing<'a, 's> {
    subject: &'s Subject<'a, 's>,
    /// The accumulation that starts at each access that was looked at.
    found: IndexMap<ValueId, Option<Accumulation>>,
}

impl<'a, 's> Sharing<'a, 's> {
    pub fn new(subject: &'s Subject<'a, 's>) -> Self {
        Self { subject, found: IndexMap::default() }
    }

    /// Whether the order of `pair`, two of an array's `touches`, does not matter. If so, `needed` has their accumulations.
    pub fn only_accumulate(&mut self, touches: &[Touch], pair: [&Touch; 2], needed: &mut Vec<Accumulation>) -> bool {
        let (facts, values) = (self.subject.facts, pair.map(|touch| touch.access.value));
        let is_in_register = |kept: &&Accumulation| facts.function.inst(kept.source).is_some_and(|inst| inst.is_phi());
        if needed.iter().filter(is_in_register).any(|kept| values.iter().all(|value| kept.stores.contains(value))) {
            return true;
        }
        for touch in touches {
            if !self.found.contains_key(&touch.access.value) {
                self.found.insert(touch.access.value, self.starting_at(touch));
            }
        }
        // A store that two loads lead to adds the cell to itself.
        let owner = |value: ValueId| {
            let mut owners =
                self.found.values().flatten().filter(|found| found.source == value || found.stores.contains(&value));
            owners.next().filter(|_| owners.next().is_none())
        };
        let [Some(one), Some(other)] = values.map(owner) else { return false };
        let ty = |access: ValueId| facts.function.inst(access).map(|inst| facts.accessed_type(access, inst));
        let is_alone = |found: &Accumulation| found.stores.iter().all(|&store| owner(store).is_some());
        // `x = x || c` does not commute with `x |= 2`.
        let is_logical = |found: &Accumulation| *facts.function.ty(found.update) == Type::Int(1);
        if one.operator != other.operator
            || is_logical(one) != is_logical(other)
            || ty(one.source) != ty(other.source)
            || ![one, other].into_iter().all(is_alone)
            || !self.meet_whole(pair)
        {
            return false;
        }
        for found in [one, other] {
            if needed.iter().all(|known| known.source != found.source) {
                needed.push(found.clone());
            }
        }
        true
    }

    fn starting_at(&self, touch: &Touch) -> Option<Accumulation> {
        let (&Subject { facts, id, .. }, access) = (self.subject, touch.access.value);
        if !facts.is_load(access) {
            let is_fixed = touch.access.affine && self.is_fixed(self.address(access)?);
            return accumulation::flag_in_memory(facts, id, access).filter(|_| is_fixed);
        }
        let is_meant = touch.access.affine || self.is_data_dependent(access);
        is_meant.then(|| accumulation::in_memory(facts, id, access, |access| self.address(access)))?
    }

    /// Whether two accesses of one type cover the same bytes whenever they have one in common.
    fn meet_whole(&self, pair: [&Touch; 2]) -> bool {
        let Subject { facts, nest, .. } = *self.subject;
        let is_on_grid = |touch: &&Touch| {
            let Some(inst) = facts.function.inst(touch.access.value) else { return false };
            let (Op::Load(mode) | Op::Store(mode)) = &inst.op else { return false };
            let (layout, ty) = (&facts.module.layout, facts.accessed_type(touch.access.value, inst));
            let element = if touch.access.affine { nest.scop.arrays[touch.access.array].element_size } else { 0 };
            layout.store_size(ty) <= Some(mode.align.unwrap_or_else(|| layout.abi_align(ty)).max(element))
        };
        let [one, other] = pair.map(|touch| self.address(touch.access.value));
        pair.iter().all(is_on_grid)
            || one == other
                && pair.iter().all(|touch| touch.access.affine)
                && one.is_some_and(|address| self.is_fixed(address))
            || pair.iter().all(|touch| self.is_in_whole_steps(touch.access.value))
    }

    /// Whether `address` is the same in all iterations.
    fn is_fixed(&self, address: Expr) -> bool {
        let Subject { facts, id, nest, .. } = *self.subject;
        !facts.scev.any(address, |part| match facts.scev.kind(part) {
            Kind::Rec(_, other) => facts.loops().contains(id, other),
            Kind::Opaque(value) => facts.is_in_loop(value, id) && !nest.record.invariant_loads.contains(&value),
            _ => false,
        })
    }

    /// Whether the offset of `access` is a multiple of its size, which is a power of two.
    fn is_in_whole_steps(&self, access: ValueId) -> bool {
        let (facts, scev) = (self.subject.facts, self.subject.facts.scev);
        let is_multiple = || {
            let inst = facts.function.inst(access)?;
            let size = facts
                .module
                .layout
                .alloc_size(facts.accessed_type(access, inst))
                .filter(|size| size.is_power_of_two())?;
            let (_, offset) = facts.base_and_offset(inst.address()?, access)?;
            Some(size == 1 || scev.as_constant(scev.trunc(offset, size.ilog2())) == Some(0))
        };
        is_multiple().unwrap_or(false)
    }

    /// An access's address, with one name for all loads of an invariant value.
    fn address(&self, access: ValueId) -> Option<Expr> {
        let (facts, scev) = (self.subject.facts, self.subject.facts.scev);
        let address = facts.seen_from(facts.function.inst(access)?.address()?, facts.loop_of(access));
        Some(scev.rewrite(address, &mut |part| match scev.kind(part) {
            Kind::Opaque(load) => self.subject.nest.record.first_loads.get(&load).map(|&first| scev.opaque(first)),
            _ => None,
        }))
    }

    /// Whether a load picks its cell by data, as a histogram does. An address that is merely too
    /// hard for the model may well differ in every iteration, and is not called a reduction.
    fn is_data_dependent(&self, load: ValueId) -> bool {
        let (facts, record) = (self.subject.facts, &self.subject.nest.record);
        let Some((base, offset)) =
            facts.function.inst(load).and_then(|inst| facts.base_and_offset(inst.address()?, load))
        else {
            return false;
        };
        let varies =
            |value: ValueId| facts.area(record.extent).has_value(value) && !record.invariant_loads.contains(&value);
        let is_inside =
            |value: ValueId| facts.loop_of(value).is_some_and(|inner| facts.loops().contains(self.subject.id, inner));
        let is_fixed_load =
            |value: ValueId| self.address(value).is_some_and(|address| !facts.counts_any(address, |_| true));
        let is_data = |part| matches!(facts.scev.kind(part), Kind::Opaque(value) if varies(value) && is_inside(value) && !is_fixed_load(value));
        !varies(base)
            && facts.scev.any(offset, is_data)
            && !facts.counts_any(offset, |id| record.boxed_loops.contains(&id))
    }
}
