//! Proofs that sums, products and recurrences do not overflow.

use super::compare::Comparison;
use super::expr::Linear;
use super::{Expr, Int, Kind, NoWrap, Scev, Sign, Sign::*};
use crate::ir::Predicate;

impl Scev<'_> {
    /// Adds to the flags of `e`, and returns it.
    pub(super) fn learn(&self, e: Expr, flags: NoWrap) -> Expr {
        if !self.flags(e).contains(flags) {
            let is_rec = self.is_rec(e);
            self.store.borrow_mut().nodes[e].flags |= flags | NoWrap::NW.when(is_rec);
            if is_rec {
                self.note(e, |notes| (notes.ranges, notes.multiple) = ([None; 2], None));
            }
        }
        e
    }

    /// Without signed overflow, operands that are not negative have no unsigned overflow either.
    fn carry_over_sign(&self, operands: &[Expr], flags: NoWrap) -> NoWrap {
        let only_signed = flags & NoWrap::BOTH == NoWrap::NSW;
        flags | NoWrap::NUW.when(only_signed && operands.iter().all(|&e| self.is_known_non_negative(e)))
    }

    fn flags_from_ranges(&self, operands: &[Expr], flags: NoWrap, apply: fn(Int, Int, Sign) -> Option<Int>) -> NoWrap {
        let mut flags = self.carry_over_sign(operands, flags);
        if let &[constant, other] = operands
            && self.is_constant(constant)
        {
            for sign in [Signed, Unsigned] {
                if !flags.contains(NoWrap::of(sign))
                    && self.range(other, sign).never_overflows(self.range(constant, sign), sign, apply)
                {
                    flags |= NoWrap::of(sign);
                }
            }
        }
        flags
    }

    /// `flags`, and those that follow for a sum of these terms.
    pub(super) fn sum_flags(&self, terms: &[Expr], flags: NoWrap) -> NoWrap {
        self.flags_from_ranges(terms, flags, Int::checked_add)
    }

    pub(super) fn product_flags(&self, factors: &[Expr], flags: NoWrap) -> NoWrap {
        let undoes = |quotient, factor| matches!(self.kind(quotient), Kind::UDiv(_, divisor) if divisor == factor);
        let rounds_down = matches!(*factors, [a, b] if undoes(a, b) || undoes(b, a));
        self.flags_from_ranges(factors, flags, Int::checked_mul) | NoWrap::NUW.when(rounds_down)
    }

    pub(super) fn recurrence_flags(&self, parts: &[Expr], flags: NoWrap) -> NoWrap {
        let flags = self.carry_over_sign(parts, flags);
        let rises_from_zero =
            || matches!(*parts, [start, step] if self.is_zero(start) && self.is_known_non_negative(step));
        flags | NoWrap::NUW.when(flags & (NoWrap::NW | NoWrap::NUW) == NoWrap::NW && rises_from_zero())
    }

    /// Learns what the ranges of a recurrence and of its step prove.
    pub(super) fn prove_by_ranges(&self, e: Expr) {
        let Some(rec) = self.as_linear(e) else { return };
        let mut flags = NoWrap::NONE;
        if !self.flags(e).contains(NoWrap::NW)
            && let Some(count) = self.max_count(rec.of)
        {
            let steps = self.signed_range(rec.step);
            let spare = steps.min(Signed).sign_bits().min(steps.max(Signed).sign_bits());
            flags |= NoWrap::NW.when(count.active_bits() < spare);
        }
        for sign in [Signed, Unsigned] {
            if !self.never_wraps(e, sign)
                && self.range(e, sign).never_overflows(self.range(rec.step, sign), sign, Int::checked_add)
            {
                flags |= NoWrap::of(sign);
            }
        }
        self.learn(e, flags);
    }

    /// The relation to a limit that a value must have for `step` to be added to it without overflow.
    pub(super) fn room_for_step(&self, step: Expr, sign: Sign) -> Option<(Predicate, Expr)> {
        let bits = self.bits(step);
        if sign == Unsigned || self.is_known_positive(step) {
            let limit = Int::least(bits, sign) - self.greatest(step, sign);
            return Some((sign.pick(Predicate::Ult, Predicate::Slt), self.number(limit)));
        }
        self.is_known_negative(step)
            .then(|| (Predicate::Sgt, self.number(Int::greatest(bits, sign) - self.least(step, sign))))
    }

    /// Learns what the conditions for going round the loop prove.
    pub(super) fn prove_by_induction(&self, rec: Linear, sign: Sign) {
        if !self.never_wraps(rec.expr, sign)
            && !self.note(rec.expr, |notes| std::mem::replace(&mut notes.induction_tried[sign as usize], true))
            && (sign == Signed || self.is_known_positive(rec.step))
            && let Some((predicate, limit)) = self.room_for_step(rec.step, sign)
            && self.holds_throughout(rec, predicate, limit)
        {
            self.learn(rec.expr, NoWrap::of(sign));
        }
    }

    /// Whether the relation holds each time that the step is added.
    pub(super) fn holds_throughout(&self, rec: Linear, predicate: Predicate, limit: Expr) -> bool {
        let about = |e| Comparison::new(e, predicate, limit);
        self.holds_on_backedge(rec.of, about(rec.expr))
            || self.holds_on_entry(rec.of, about(rec.start))
                && self.holds_on_backedge(rec.of, about(self.advanced(rec.expr)))
    }

    /// Whether a known recurrence that starts just below this one does not wrap, and leaves room for the gap.
    pub(super) fn neighbour_never_wraps(&self, rec: Linear, sign: Sign) -> bool {
        let Some(start) = self.int(rec.start) else { return false };
        let gaps: &[i128] = if start.bits() <= 32 { &[-2, -1, 1, 2] } else { &[1, 2] };
        gaps.iter().any(|&gap| {
            let neighbour = Kind::Rec([self.number(start.plus(-gap)), rec.step].into(), rec.of);
            self.interned(&neighbour, start.bits()).filter(|&e| self.never_wraps(e, sign)).is_some_and(|e| {
                self.room_for_step(self.like(e, gap), sign)
                    .is_some_and(|(predicate, limit)| self.is_known(Comparison::new(e, predicate, limit)))
            })
        })
    }
}
