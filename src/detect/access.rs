//! Checks memory accesses: their base pointers, their offsets, and what they may overlap.

use super::check::{Acceptance, BaseUses, Check};
use super::{Reason, Transfer};
use crate::alias::{Location, Tags};
use crate::arena::IndexSet;
use crate::ir::{CastOp, Const, Inst, Op, ValueId};
use crate::options::Capabilities;
use crate::scev::Expr;

/// The element size that a `memset` or `memcpy` counts as, among the accesses to its array.
const TRANSFER_ELEMENT: u64 = 8;

impl Check<'_, '_> {
    pub(super) fn load_or_store(&mut self, id: ValueId, inst: &Inst) -> Acceptance {
        match (inst.address(), self.area.module.layout.alloc_size(self.area.accessed_type(id, inst))) {
            (Some(address), Some(size)) => self.access(id, address, Some(size)),
            _ => self.reject(Reason::Unsized, id),
        }
    }

    pub(super) fn transfer(&mut self, id: ValueId, transfer: Transfer) -> Acceptance {
        for pointer in transfer.source.into_iter().chain([transfer.target]) {
            self.access(id, pointer, None)?;
        }
        let scope = self.area.loop_of(id);
        if self.require_affine(self.area.seen_from(transfer.length, scope), scope)
            || self.area.options.can(Capabilities::SHAPES_FROM_STRIDES)
        {
            return Ok(());
        }
        if self.area.options.allow_modref_calls {
            self.has_unknown_access = true;
            self.alias_sets.add_unknown(id);
            return Ok(());
        }
        self.reject(Reason::NonAffineAccess, id)
    }

    /// Checks an access of `size` bytes, or with `None` one side of a transfer.
    fn access(&mut self, id: ValueId, pointer: ValueId, size: Option<u64>) -> Acceptance {
        let (area, options) = (self.area, self.area.facts.options);
        let Some((base, offset)) = area.base_and_offset(pointer, id) else { return self.reject(Reason::NoBase, id) };
        if options.can(Capabilities::SHAPES_FROM_STRIDES) {
            self.any_access(id, base, offset);
            return Ok(());
        }
        self.base_pointer(id, base)?;

        let element_size = size.unwrap_or(TRANSFER_ELEMENT);
        let uses = self.bases.entry(base).or_insert(BaseUses { element_size, offsets: Vec::new() });
        if uses.element_size != element_size && !options.allow_differing_element_types {
            return self.reject(Reason::ElementSizes, id);
        }
        uses.element_size = uses.element_size.min(element_size);

        let (scope, boxed) = (area.loop_of(id), &self.record.boxed_loops);
        let in_boxed_loop = !boxed.is_empty() && area.counts_any(offset, |id| boxed.contains(&id));
        let is_affine = !in_boxed_loop && self.require_affine(offset, scope);
        let may_be_shaped = options.delinearize && !in_boxed_loop;
        if !is_affine && (size.is_none() || !may_be_shaped && !options.allow_nonaffine) {
            return self.reject(Reason::NonAffineAccess, id);
        }
        if may_be_shaped {
            self.bases[&base].offsets.push((id, offset));
            self.irregular.extend((!is_affine).then_some((base, scope)));
        }
        if options.ignore_aliasing { Ok(()) } else { self.overlaps(id, base) }
    }

    /// The extended model takes any address. Behind a base pointer that changes, it may be anywhere.
    fn any_access(&mut self, id: ValueId, base: ValueId, offset: Expr) {
        let Some(base) = (if self.area.has_value(base) { self.first_load(base, 0) } else { Some(base) }) else {
            return;
        };
        self.require_affine(offset, self.area.loop_of(id));
        if self.area.options.delinearize {
            self.bases
                .entry(base)
                .or_insert(BaseUses { element_size: 0, offsets: Vec::new() })
                .offsets
                .push((id, offset));
        }
    }

    fn base_pointer(&mut self, id: ValueId, base: ValueId) -> Acceptance {
        let function = self.area.facts.function;
        if matches!(function.constant(base), Some(Const::Undef | Const::Poison)) {
            return self.reject(Reason::UndefinedBase, id);
        }
        match function.inst(base).map(|inst| &inst.op) {
            Some(Op::Cast(CastOp::IntToPtr)) => self.reject(Reason::IntToPtr, id),
            _ if !self.area.has_value(base) => Ok(()),
            Some(Op::Load(_)) => {
                self.record.invariant_loads.insert(base);
                Ok(())
            }
            _ => self.reject(Reason::VariantBase, id),
        }
    }

    /// Arrays that may overlap need a check before the region, so their bases must be known there.
    fn overlaps(&mut self, id: ValueId, base: ValueId) -> Acceptance {
        let tags = self.area.function.inst(id).map(Tags::of).unwrap_or_default();
        let set = self.alias_sets.add_location(Location { pointer: base, size: None, tags });
        let set = self.alias_sets.set(set);
        if set.is_must_alias() {
            return Ok(());
        }
        if !self.area.options.use_runtime_alias_checks {
            return self.reject(Reason::Alias, id);
        }
        let mut known = IndexSet::default();
        for pointer in set.pointers().into_iter().filter(|&pointer| self.area.has_value(pointer)) {
            if !self.area.is_load(pointer) || !self.may_be_invariant(pointer, &known) {
                return self.reject(Reason::Alias, id);
            }
            known.insert(pointer);
        }
        self.record.invariant_loads.extend(known);
        Ok(())
    }
}
