//! Where an expression is defined, how it varies in a loop, and what it is once loops have ended.

use super::expr::Exprs;
use super::memo::Source;
use super::{Expr, Int, Kind, NoWrap, Scev, Sign};
use crate::cfg::LoopId;
use crate::ir::{BlockId, ValueId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Variation {
    Invariant,
    /// Varies only through recurrences of the loop.
    Computable,
    Variant,
}

impl Scev<'_> {
    pub(super) fn loop_of(&self, value: ValueId) -> Option<LoopId> {
        self.loops.innermost(self.function.block_of(value)?)
    }

    /// The loop whose header holds `value`.
    pub(super) fn loop_headed_by(&self, value: ValueId) -> Option<LoopId> {
        self.loop_of(value).filter(|&of| self.function.block_of(value) == Some(self.loops.header(of)))
    }

    pub(super) fn is_defined_in(&self, value: ValueId, of: LoopId) -> bool {
        self.loop_of(value).is_some_and(|inner| self.loops.contains(of, inner))
    }

    /// The source of the only back edge.
    pub(super) fn latch(&self, of: LoopId) -> Option<BlockId> {
        if let [only] = self.loops.latches(of) { Some(*only) } else { None }
    }

    /// The only block outside the loop that enters it.
    pub(super) fn block_before(&self, of: LoopId) -> Option<BlockId> {
        let sources = self.structure.cfg.predecessors(self.loops.header(of)).iter().copied();
        only(sources.filter(|&source| !self.loops.contains_block(of, source)))
    }

    pub fn is_invariant(&self, e: Expr, of: LoopId) -> bool {
        self.variation(e, of) == Variation::Invariant
    }

    pub(super) fn variation(&self, e: Expr, of: LoopId) -> Variation {
        let of_parts = |parts: &[Expr]| parts.iter().map(|&part| self.variation(part, of)).max();
        let variant_if = |varies: bool| if varies { Variation::Variant } else { Variation::Invariant };
        let kind = self.kind(e);
        match kind {
            Kind::Constant(_) => return Variation::Invariant,
            Kind::Opaque(value) => return variant_if(self.is_defined_in(value, of)),
            Kind::Rec(_, own) if own == of => return Variation::Computable,
            Kind::Rec(_, own) if self.loops.contains(own, of) => return Variation::Invariant,
            Kind::Rec(_, own) if self.dominators.dominates(self.loops.header(of), self.loops.header(own)) => {
                return Variation::Variant;
            }
            _ => {}
        }
        self.noted(e, |notes| notes.variations.get(&of).copied()).unwrap_or_else(|| {
            let worst = of_parts(&self.operands(e)).unwrap_or(Variation::Invariant);
            let variation =
                if matches!(kind, Kind::Rec(..)) { variant_if(worst != Variation::Invariant) } else { worst };
            self.note(e, |notes| notes.variations.insert(of, variation));
            variation
        })
    }

    /// Whether `e` has its value by the time that `block` starts.
    pub(super) fn is_ready_at(&self, e: Expr, block: BlockId) -> bool {
        match self.kind(e) {
            Kind::Constant(_) => true,
            Kind::Opaque(value) => {
                self.function.block_of(value).is_none_or(|own| self.dominators.strictly_dominates(own, block))
            }
            Kind::Rec(_, of) if !self.dominators.dominates(self.loops.header(of), block) => false,
            _ => self.noted(e, |notes| notes.availability.get(&block).copied()).unwrap_or_else(|| {
                let ready = self.operands(e).iter().all(|&part| self.is_ready_at(part, block));
                self.note(e, |notes| notes.availability.insert(block, ready));
                ready
            }),
        }
    }

    /// Whether `e` is known when the loop is entered, and stays the same.
    pub(super) fn is_ready_before(&self, e: Expr, of: LoopId) -> bool {
        self.is_invariant(e, of) && self.is_ready_at(e, self.loops.header(of))
    }

    /// `e` as seen from `scope`: recurrences of loops that have ended there give way to their last values.
    pub fn at_scope(&self, e: Expr, scope: Option<LoopId>) -> Expr {
        if self.is_constant(e) {
            return e;
        }
        if let Some(known) = self.noted(e, |notes| notes.at_scope.get(&scope).copied()) {
            return known;
        }
        self.note(e, |notes| notes.at_scope.insert(scope, e));
        let seen = |kept| self.map_operands(e, kept, |part| self.at_scope(part, scope));
        let result = match self.kind(e) {
            Kind::Opaque(value) => self.nested(|| self.opaque_at_scope(value, scope)).unwrap_or(e),
            Kind::Rec(..) => {
                let rec = seen(NoWrap::NW);
                let ended =
                    self.as_rec(rec).filter(|(_, of)| scope.is_none_or(|inner| !self.loops.contains(*of, inner)));
                ended.and_then(|(parts, of)| self.at_iteration(&parts, self.backedge_count(of)?)).unwrap_or(rec)
            }
            _ => seen(NoWrap::all()),
        };
        if result == e || self.is_unwieldy(result) {
            return e;
        }
        self.note(e, |notes| notes.at_scope.get_mut(&scope).map(|slot| *slot = result));
        self.depend(Source::Scope(e, scope), result);
        result
    }

    fn opaque_at_scope(&self, value: ValueId, scope: Option<LoopId>) -> Option<Expr> {
        let inst = self.function.inst(value)?;
        if !inst.is_phi() {
            let mut changed = false;
            let result = self.evaluate(value, &mut |operand| {
                let e = self.of(operand);
                changed |= !self.is_constant(e);
                self.int(self.at_scope(e, scope))
            })?;
            return changed.then(|| self.number(result));
        }
        let of = self.loop_headed_by(value).filter(|&of| self.loops.parent(of) == scope)?;
        let count = self.backedge_count(of)?;
        let inputs = |inside: bool| {
            inst.incoming().filter(move |&(_, from)| self.loops.contains_block(of, from) == inside).map(|input| input.0)
        };
        if let Some(first) = only(inputs(false)).filter(|_| self.is_zero(count)) {
            return Some(self.of(first));
        }
        if self.is_known_non_zero(count)
            && inst.operands.len() == 2
            && let Some(later) = only(inputs(true)).filter(|&later| !self.is_defined_in(later, of))
        {
            return Some(self.of(later));
        }
        Some(self.number(self.final_value(value, of, self.int(count)?)?))
    }

    /// The value of a recurrence after `count` steps: operand k counts C(count, k) times.
    pub(super) fn at_iteration(&self, parts: &[Expr], count: Expr) -> Option<Expr> {
        let bits = self.bits(parts[0]);
        let mut total = parts[0];
        let (mut twos, mut odd) = (0, Int::new(bits, 1));
        for (k, &part) in (1u32..).zip(&parts[1..]) {
            twos += k.trailing_zeros();
            odd = odd * Int::new(bits, (k >> k.trailing_zeros()).into());
            // The odd part of k! has an inverse. Its twos are divided out in a width with room for them.
            let wide = Some(bits + twos).filter(|&wide| wide <= 256)?;
            let factors: Exprs = (0..k).map(|less| self.zext(self.plus(count, -i128::from(less)), wide)).collect();
            let falling = factors.into_iter().reduce(|a, b| self.mul(&[a, b]))?;
            let halved = self.udiv(falling, self.number(Int::power_of_two(wide, twos)));
            let weight = self.mul(&[self.number(odd.inverse()), self.resize(halved, bits, Sign::Unsigned, 0)]);
            total = self.add(&[total, self.mul(&[part, weight])]);
        }
        Some(total)
    }

    /// Replaces each recurrence of `of`. Fails if `change` does, or if an opaque value varies in the loop.
    pub(super) fn map_recurrences(
        &self,
        e: Expr,
        of: LoopId,
        change: impl Fn(Expr, LoopId) -> Option<Expr>,
    ) -> Option<Expr> {
        let mut valid = true;
        let result = self.rewrite(e, &mut |part| {
            let new = match self.kind(part) {
                Kind::Rec(_, own) => change(part, own),
                Kind::Opaque(_) => self.is_invariant(part, of).then_some(part),
                _ => return None,
            };
            valid &= new.is_some();
            new.or(Some(part))
        });
        valid.then_some(result)
    }

    /// The value in the first iteration.
    pub(super) fn initially(&self, e: Expr, of: LoopId) -> Option<Expr> {
        self.map_recurrences(e, of, |rec, own| Some(if own == of { self.operands(rec)[0] } else { rec }))
    }
}

/// The item, if there is one and all others equal it.
pub(super) fn only<T: PartialEq>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.all(|item| item == first).then_some(first)
}
