//! Building truncations, extensions and casts from pointers.

use super::compare::Comparison;
use super::expr::{Exprs, Linear};
use super::memo::Source;
use super::sum::without;
use super::{Expr, Int, Kind, MAX_BITS, MinMax, NoWrap, Scev, Sign, Sign::*};
use crate::ir::{Const, Predicate, Type};

/// How far a cast is pushed into an expression.
const MAX_CAST_DEPTH: u32 = 8;

impl Scev<'_> {
    /// Truncates or extends, as the widths demand.
    pub(super) fn resize(&self, e: Expr, bits: u32, sign: Sign, depth: u32) -> Expr {
        if bits < self.bits(e) { self.trunc_at(e, bits, depth) } else { self.extend_at(e, bits, sign, depth) }
    }

    pub fn trunc(&self, e: Expr, bits: u32) -> Expr {
        self.resize(e, bits, Unsigned, 0)
    }

    pub fn zext(&self, e: Expr, bits: u32) -> Expr {
        self.resize(e, bits, Unsigned, 0)
    }

    pub fn sext(&self, e: Expr, bits: u32) -> Expr {
        self.resize(e, bits, Signed, 0)
    }

    fn trunc_at(&self, e: Expr, bits: u32, depth: u32) -> Expr {
        self.interned(&Kind::Trunc(e), bits)
            .or_else(|| self.fold_trunc(e, bits, depth))
            .unwrap_or_else(|| self.intern(Kind::Trunc(e), bits))
    }

    fn fold_trunc(&self, e: Expr, bits: u32, depth: u32) -> Option<Expr> {
        match self.kind(e) {
            Kind::Constant(_) => return Some(self.number_of_width(bits, self.int(e)?.resize(bits, Unsigned))),
            Kind::Trunc(inner) | Kind::ZExt(inner) => return Some(self.resize(inner, bits, Unsigned, depth + 1)),
            Kind::SExt(inner) => return Some(self.resize(inner, bits, Signed, depth + 1)),
            _ if depth > MAX_CAST_DEPTH => return None,
            Kind::Rec(..) => {
                return Some(self.map_operands(e, NoWrap::NONE, |part| self.trunc_at(part, bits, depth + 1)));
            }
            // Distribute unless that makes more truncations than there were.
            ref kind @ (Kind::Add(ref parts) | Kind::Mul(ref parts)) => {
                let mut added = 0;
                let narrow = parts.iter().map(|&part| {
                    let narrow = self.trunc_at(part, bits, depth + 1);
                    let was_cast = matches!(self.kind(part), Kind::Trunc(_) | Kind::ZExt(_) | Kind::SExt(_));
                    added += u32::from(!was_cast && matches!(self.kind(narrow), Kind::Trunc(_)));
                    (added < 2).then_some(narrow)
                });
                if let Some(narrow) = narrow.collect::<Option<Exprs>>() {
                    return Some(if matches!(kind, Kind::Add(_)) { self.add(&narrow) } else { self.mul(&narrow) });
                }
            }
            _ => {}
        }
        (self.trailing_zeros(e) >= bits).then(|| self.constant(bits, 0))
    }

    pub(super) fn extend_at(&self, e: Expr, bits: u32, sign: Sign, depth: u32) -> Expr {
        if bits == self.bits(e) {
            return e;
        }
        let plain = sign.pick(Kind::ZExt(e), Kind::SExt(e));
        let remembered = self.memo.borrow().extensions.get(&(e, bits, sign)).copied();
        if let Some(known) = remembered.or_else(|| self.interned(&plain, bits)) {
            return known;
        }
        let Some(folded) = self.fold_extension(e, bits, sign, depth + 1) else { return self.intern(plain, bits) };
        self.memo.borrow_mut().extensions.insert((e, bits, sign), folded);
        self.depend(Source::Extension(e, bits, sign), folded);
        folded
    }

    fn fold_extension(&self, e: Expr, bits: u32, sign: Sign, depth: u32) -> Option<Expr> {
        let extend = |part: Expr| self.extend_at(part, bits, sign, depth);
        let afresh = |part: Expr| self.extend_at(part, bits, sign, 0);
        let kind = self.kind(e);
        match kind {
            Kind::Constant(_) => return Some(self.number_of_width(bits, self.int(e)?.resize(bits, sign))),
            Kind::ZExt(inner) => return Some(self.extend_at(inner, bits, Unsigned, depth)),
            Kind::SExt(inner) if sign == Signed => return Some(extend(inner)),
            _ if depth > MAX_CAST_DEPTH + 1 || bits > 2 * MAX_BITS => return None,
            Kind::Trunc(whole) => {
                let range = self.range(whole, sign);
                if range.resize(self.bits(e), sign).resize(bits, sign).covers(range.resize(bits, sign)) {
                    return Some(self.resize(whole, bits, sign, depth - 1));
                }
            }
            _ => {}
        }
        if let Some(wide) = self.as_linear(e).and_then(|rec| self.extend_recurrence(rec, bits, sign, depth)) {
            return Some(wide);
        }
        if sign == Unsigned
            && let Some((dividend, divisor)) = self.as_remainder(e)
        {
            return Some(self.urem(extend(dividend), extend(divisor)));
        }
        let each = |parts: &[Expr]| parts.iter().map(|&part| extend(part)).collect::<Exprs>();
        let folded = match &kind {
            Kind::Add(terms) if self.never_wraps(e, sign) => Some(self.sum(&each(terms), NoWrap::of(sign), depth)),
            Kind::Add(terms) => self.low_part(terms[0], &terms[1..]).map(|low| {
                let rest = self.sum(&[self.number(-low), e], NoWrap::NONE, depth - 1);
                self.sum(&[extend(self.number(low)), extend(rest)], NoWrap::BOTH, depth)
            }),
            _ if sign == Signed => None,
            Kind::UDiv(a, b) => Some(self.udiv(extend(*a), extend(*b))),
            Kind::Mul(factors) if self.never_wraps(e, sign) => Some(self.product(&each(factors), NoWrap::NUW, depth)),
            // A shift of a truncation loses nothing once the bits that it shifts out are truncated too.
            Kind::Mul(_) => self.as_scaled(e).and_then(|(scale, low)| {
                let Kind::Trunc(whole) = self.kind(low) else { return None };
                scale.is_power_of_two().then(|| {
                    let kept = self.trunc(whole, self.bits(e) - scale.trailing_zeros());
                    self.product(&[afresh(self.number(scale)), afresh(kept)], NoWrap::NUW, depth)
                })
            }),
            _ => None,
        };
        folded.or_else(|| match kind {
            _ if sign == Signed && self.is_known_non_negative(e) => Some(self.extend_at(e, bits, Unsigned, depth)),
            Kind::MinMax(which, _) if MinMax::sign(which) == sign => Some(self.map_operands(e, NoWrap::NONE, afresh)),
            _ => None,
        })
    }

    /// The low bits of `constant` where all `others` have zeros: adding those carries nowhere.
    fn low_part(&self, constant: Expr, others: &[Expr]) -> Option<Int> {
        let constant = self.int(constant)?;
        let zeros = others.iter().map(|&other| self.trailing_zeros(other)).min()?;
        Some(constant & Int::low_mask(constant.bits(), zeros)).filter(|low| !low.is_zero())
    }

    fn extend_recurrence(&self, rec: Linear, bits: u32, sign: Sign, depth: u32) -> Option<Expr> {
        let widen = |step_sign: Sign, kept: NoWrap| {
            let start = self.extend_start(rec, bits, sign, depth);
            let step = self.extend_at(rec.step, bits, step_sign, depth);
            Some(self.rec(&[start, step], rec.of, self.flags(rec.expr) & kept))
        };
        if self.never_wraps(rec.expr, sign) {
            return widen(sign, sign.pick(NoWrap::all(), NoWrap::NSW));
        }
        if let Some(step_sign) = self.last_value_fits(rec, sign, depth) {
            self.learn(rec.expr, if step_sign == sign { NoWrap::of(sign) } else { NoWrap::NW });
            return widen(step_sign, NoWrap::all());
        }
        if self.max_count(rec.of).is_some() || !self.facts.assumptions().is_empty() {
            self.prove_by_induction(rec, sign);
            if self.never_wraps(rec.expr, sign) {
                return widen(sign, NoWrap::all());
            }
            if sign == Unsigned && self.is_known_negative(rec.step) {
                let floor = self.number(!self.least(rec.step, Signed));
                if self.holds_throughout(rec, Predicate::Ugt, floor) {
                    self.learn(rec.expr, NoWrap::NW);
                    return widen(Signed, NoWrap::all());
                }
            }
        }
        if let Some(low) = self.low_part(rec.start, &[rec.step]) {
            let rest = self.rec(&[self.number(self.int(rec.start)? - low), rec.step], rec.of, self.flags(rec.expr));
            let parts = [self.number(low), rest].map(|part| self.extend_at(part, bits, sign, depth));
            return Some(self.sum(&parts, NoWrap::BOTH, depth));
        }
        if self.neighbour_never_wraps(rec, sign) {
            self.learn(rec.expr, NoWrap::of(sign));
            return widen(sign, NoWrap::all());
        }
        None
    }

    /// Whether the last possible value is the same in double width, and how the step must be read for that.
    fn last_value_fits(&self, rec: Linear, sign: Sign, depth: u32) -> Option<Sign> {
        let bits = self.bits(rec.expr);
        let count = self.max_count(rec.of).filter(|count| count.active_bits() <= bits && bits <= MAX_BITS)?;
        let count = self.number(count.resize(bits, Unsigned));
        let last = |start, count, step| {
            self.sum(&[start, self.product(&[count, step], NoWrap::NONE, depth)], NoWrap::NONE, depth)
        };
        let double = |e, sign| self.extend_at(e, 2 * bits, sign, depth);
        let narrow = double(last(rec.start, count, rec.step), sign);
        let (start, count) = (double(rec.start, sign), double(count, Unsigned));
        [sign, sign.pick(Signed, Unsigned)].into_iter().find(|&how| narrow == last(start, count, double(rec.step, how)))
    }

    /// Extends a start. One that is a step past some value is extended in those two parts if it safely can be,
    /// so that a counter and its increment stay a step apart.
    pub(super) fn extend_start(&self, rec: Linear, bits: u32, sign: Sign, depth: u32) -> Expr {
        let extend = |e| self.extend_at(e, bits, sign, depth);
        match self.value_before_start(rec, sign, depth) {
            Some(before) => self.add(&[extend(rec.step), extend(before)]),
            None => extend(rec.start),
        }
    }

    fn value_before_start(&self, rec: Linear, sign: Sign, depth: u32) -> Option<Expr> {
        let terms = self.as_sum(rec.start)?;
        let rest = without(&terms, terms.iter().position(|&term| term == rec.step)?);
        let before = self.add_with(&rest, self.flags(rec.start) & NoWrap::NUW);
        let earlier = self.rec(&[before, rec.step], rec.of, NoWrap::NONE);
        let count = self.backedge_count(rec.of);
        if self.never_wraps(earlier, sign) && count.is_some_and(|count| self.is_known_positive(count)) {
            return Some(before);
        }
        let double = |e| self.extend_at(e, 2 * self.bits(e), sign, depth);
        if self.bits(before) <= MAX_BITS && self.add(&[double(before), double(rec.step)]) == double(rec.start) {
            if self.is_rec(earlier) && self.never_wraps(rec.expr, sign) {
                self.learn(earlier, NoWrap::of(sign));
            }
            return Some(before);
        }
        let (predicate, limit) = self.room_for_step(rec.step, sign)?;
        self.holds_on_entry(rec.of, Comparison::new(before, predicate, limit)).then_some(before)
    }

    /// The address as an integer, with the cast moved down to the base. `None` if that would lose bits.
    pub(super) fn as_integer(&self, e: Expr) -> Option<Expr> {
        if !self.is_pointer(e) {
            return Some(e);
        }
        let Some(value) = self.as_opaque(e) else {
            let parts: Exprs = self.operands(e).into_iter().map(|part| self.as_integer(part)).collect::<Option<_>>()?;
            let mut parts = parts.into_iter();
            return Some(self.map_operands(e, NoWrap::all(), |part| parts.next().unwrap_or(part)));
        };
        let Type::Ptr { address_space, .. } = *self.function.ty(value) else { return None };
        (self.module.layout.pointer_bits(address_space) == self.bits(e)).then(|| match self.function.constant(value) {
            Some(Const::Zero) => self.like(e, 0),
            _ => self.intern(Kind::PtrToInt(e), self.bits(e)),
        })
    }
}
