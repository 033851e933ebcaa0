//! Recovers parametric dimensions for base pointers whose offsets are not affine:
//! `8*m*i + 8*j` is `[i][j]` in rows of `m` elements.

use super::Reason;
use super::check::{Acceptance, Check, Shaped};
use crate::cfg::LoopId;
use crate::ir::ValueId;
use crate::scev::{Expr, Kind, MinMax, Scev};

impl Check<'_, '_> {
    pub(super) fn recover_shapes(&mut self) -> Acceptance {
        for (base, scope) in std::mem::take(&mut self.irregular) {
            let offsets = self.bases[&base].offsets.clone();
            // A call may touch any cell, whatever the shape.
            let shaped = !self.has_unknown_access && self.shape_array(base, &offsets, scope);
            if !shaped && !self.area.options.allow_nonaffine {
                let is_irregular = |&&(id, offset): &&(ValueId, Expr)| {
                    self.area.affine(offset, self.area.loop_of(id)).is_none_or(|affine| !affine.loads.is_empty())
                };
                return self
                    .reject(Reason::NonAffineAccess, offsets.iter().find(is_irregular).unwrap_or(&offsets[0]).0);
            }
        }
        Ok(())
    }

    /// Records subscripts for all accesses through `base`, or for none.
    fn shape_array(&mut self, base: ValueId, offsets: &[(ValueId, Expr)], scope: Option<LoopId>) -> bool {
        let scev = self.area.facts.scev;
        let element = scev.constant(scev.bits(offsets[0].1), self.bases[&base].element_size.into());
        let sizes = scev.array_dimensions(self.size_terms(offsets), element);
        let mut is_valid = |&size: &Expr| {
            self.require_affine(size, None)
                && !self.area.needs_statement(size, scope, |load| self.record.invariant_loads.contains(&load))
        };
        if sizes.is_empty() || !sizes.iter().all(&mut is_valid) {
            return false;
        }
        let (mut shaped, mut all_fit) = (Vec::new(), true);
        for &(id, offset) in offsets {
            let subscripts = scev.subscripts(without_clamps(scev, offset, &mut Vec::new()), &sizes).unwrap_or_default();
            let scope = self.area.loop_of(id);
            all_fit &= !subscripts.is_empty();
            for &subscript in &subscripts {
                all_fit &= self.require_affine(subscript, scope);
            }
            shaped.push((
                id,
                Shaped { subscripts, sizes: sizes.clone(), strides: Vec::new(), run: None, casts: Vec::new() },
            ));
        }
        for (id, access) in shaped.into_iter().filter(|_| all_fit) {
            self.record.shaped.entry((id, base)).or_insert(access);
        }
        all_fit
    }

    /// Products of parameters that may be strides of the array.
    fn size_terms(&self, offsets: &[(ValueId, Expr)]) -> Vec<Expr> {
        let scev = self.area.scev;
        let is_fixed = |&factor: &Expr| match scev.kind(factor) {
            Kind::Opaque(value) => !self.area.has_value(value),
            kind => matches!(kind, Kind::Constant(_)),
        };
        let mut terms = Vec::new();
        for &(_, offset) in offsets {
            let mut clamped = Vec::new();
            without_clamps(scev, offset, &mut clamped);
            if !clamped.is_empty() {
                terms.splice(0..0, clamped);
                continue;
            }
            if let Kind::Add(addends) = scev.kind(offset) {
                for &addend in addends.iter() {
                    match scev.kind(addend) {
                        Kind::Rec(..) => scev.parametric_terms(addend, &mut terms),
                        Kind::Mul(factors) => {
                            let fixed: Vec<Expr> = factors.iter().copied().filter(is_fixed).collect();
                            terms.extend((!fixed.is_empty()).then(|| scev.mul(&fixed)));
                        }
                        _ => {}
                    }
                }
            }
            if terms.is_empty() {
                scev.parametric_terms(offset, &mut terms);
            }
        }
        terms
    }
}

/// Reads each `max(0, x)` as `x`, as Fortran spells an extent, and collects those `x`.
fn without_clamps(scev: &Scev, expr: Expr, found: &mut Vec<Expr>) -> Expr {
    if !scev.any(expr, |part| matches!(scev.kind(part), Kind::MinMax(MinMax::SMax, _))) {
        return expr;
    }
    scev.rewrite(expr, &mut |part| match scev.kind(part) {
        Kind::MinMax(MinMax::SMax, sides) if sides.len() == 2 && scev.as_constant(sides[0]) == Some(0) => {
            let inner = without_clamps(scev, sides[1], found);
            found.push(inner);
            Some(inner)
        }
        Kind::MinMax(MinMax::SMax, _) => Some(part),
        _ => None,
    })
}
