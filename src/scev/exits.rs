//! For how many iterations one comparison stays true.

use super::compare::Comparison;
use super::counts::{Exit, Limit};
use super::expr::Linear;
use super::{Expr, Int, Kind, NoWrap, Range, Scev, Sign, Sign::*};
use crate::cfg::LoopId;
use crate::ir::Predicate::*;

fn divide_up(distance: Int, stride: Int) -> Int {
    if distance.is_zero() { distance } else { distance.plus(-1).quotient(stride, Unsigned).plus(1) }
}

impl Scev<'_> {
    fn linear_in(&self, e: Expr, of: LoopId) -> Option<Linear> {
        self.as_linear(e).filter(|rec| rec.of == of)
    }

    /// Whether this exit is sure to be taken at some time.
    fn is_inevitable(&self, exit: Exit) -> bool {
        exit.is_only && self.leaves_only_by_edges(exit.of) && self.must_end(exit.of)
    }

    pub(super) fn limit_of_comparison(&self, staying: Comparison, exit: Exit) -> Option<Limit> {
        let of = exit.of;
        let mut test = staying.map(|side| self.at_scope(side, Some(of)));
        if self.is_invariant(test.left, of) && !self.is_invariant(test.right, of) {
            test = test.swapped();
        }
        let Comparison { mut left, predicate, mut right } = self.canonical(test);
        if let Some(count) = self
            .linear_in(left, of)
            .zip(self.int(right))
            .and_then(|(rec, bound)| self.steps_within(rec, Range::satisfying(predicate, bound)))
        {
            return Some(self.exactly(self.number(count)));
        }
        // With a step that is a power of two, coming full circle would repeat the same values forever.
        let inevitable = self.is_inevitable(exit) && self.is_invariant(right, of);
        let counter = if let Kind::ZExt(inner) = self.kind(left) { inner } else { left };
        if let Some(rec) =
            self.linear_in(counter, of).filter(|_| inevitable && !self.flags(counter).contains(NoWrap::NW))
            && self.int(rec.step).is_some_and(|step| step.abs().is_power_of_two())
        {
            self.learn(counter, self.recurrence_flags(&[rec.start, rec.step], self.flags(counter) | NoWrap::NW));
        }
        // A counter that wraps on its way up to the bound would have to come full circle to reach it.
        if let Some(rec) = self.linear_in(left, of).filter(|_| inevitable && matches!(predicate, Ult | Slt))
            && self.flags(left).contains(NoWrap::NW)
            && self.is_known_positive(rec.step)
        {
            let flags = self.flags(left) | NoWrap::of(Sign::of(predicate));
            self.learn(left, self.recurrence_flags(&[rec.start, rec.step], flags));
        }
        let sign = Sign::of(predicate);
        match predicate {
            Ne => self.steps_to_zero(self.minus(self.as_integer(left)?, self.as_integer(right)?)?, exit),
            Eq => {
                let gap = self.int(self.minus(self.as_integer(left)?, self.as_integer(right)?)?)?;
                (!gap.is_zero()).then(|| self.exactly(self.number(Int::zero(gap.bits()))))
            }
            Ult | Slt => self.steps_up(left, right, sign, exit),
            Ugt | Sgt => self.steps_down(left, right, sign, exit),
            Ule | Sle => {
                if !inevitable {
                    let wide = (!self.is_pointer(left)).then(|| 2 * self.bits(left))?;
                    [left, right] = [left, right].map(|side| self.resize(side, wide, sign, 0));
                }
                self.steps_up(left, self.plus(right, 1), sign, exit)
            }
            Uge | Sge => self.steps_down(left, inevitable.then(|| self.plus(right, -1))?, sign, exit),
        }
    }

    /// The first iteration in which a recurrence of constants is outside `allowed`.
    fn steps_within(&self, rec: Linear, allowed: Range) -> Option<Int> {
        let (start, step) = (self.int(rec.start)?, self.int(rec.step).filter(|_| !allowed.is_full())?);
        if !allowed.contains(start) {
            return Some(Int::zero(start.bits()));
        }
        let (first, end) = allowed.bounds();
        let room = if step.is_negative() { start - first } else { end.plus(-1) - start };
        let count = room.quotient(step.abs(), Unsigned).plus(1);
        (!allowed.contains(start + count * step)).then_some(count)
    }

    fn guarded_max(&self, e: Expr, of: LoopId) -> Int {
        self.greatest(self.guarded(e, of), Unsigned).min(self.greatest(e, Unsigned), Unsigned)
    }

    pub(super) fn steps_to_zero(&self, mut e: Expr, exit: Exit) -> Option<Limit> {
        let of = exit.of;
        if self.is_zero(e) {
            return Some(self.exactly(e));
        }
        while let Kind::ZExt(inner) | Kind::SExt(inner) = self.kind(e) {
            e = inner;
        }
        let rec = self.linear_in(e, of)?;
        let [start, step] = [rec.start, rec.step].map(|part| self.at_scope(part, self.loops.parent(of)));
        let guarded_step = self.guarded(step, of);
        let falls = self.is_known_negative(guarded_step);
        if !falls && !self.is_known_non_negative(guarded_step) {
            return None;
        }
        let distance = if falls { start } else { self.negate(start) };
        let limit = |count: Expr| Limit { exact: Some(count), max: Some(self.guarded_max(count, of)) };
        if self.int(step).is_some_and(|step| step.abs().is_one()) {
            // A rotated loop's guard often shows that the number of iterations, one more, has not wrapped.
            let mut max = self.guarded_max(distance, of);
            let iterations = self.plus(distance, 1);
            if self.holds_on_entry(of, Comparison::new(iterations, Ne, self.like(e, 0))) {
                max = max.min(self.greatest(iterations, Unsigned).plus(-1), Unsigned);
            }
            return Some(Limit { exact: Some(distance), max: Some(max) });
        }
        if exit.is_only && self.flags(e).contains(NoWrap::NW) && self.leaves_only_by_edges(of) {
            let moves = self.must_end(of) && self.is_known_non_zero(start) || self.is_known_non_zero(guarded_step);
            return moves.then(|| limit(self.udiv(distance, if falls { self.negate(step) } else { step })));
        }
        // Solve `count * step = -start` in modular arithmetic.
        let (step, target) = (self.int(step).filter(|step| !step.is_zero())?, self.negate(start));
        let (bits, twos) = (step.bits(), step.trailing_zeros());
        let inverse = step.shr(twos, Unsigned).inverse() & Int::low_mask(bits, bits - twos);
        (self.trailing_zeros(target) >= twos || self.trailing_zeros(self.guarded(target, of)) >= twos)
            .then(|| limit(self.exact_udiv(self.mul(&[target, self.number(inverse)]), Int::power_of_two(bits, twos))))
    }

    /// An extended counter that stays below `end` cannot wrap if `end` leaves room for one more step.
    fn widened_counter(&self, e: Expr, end: Expr, exit: Exit) -> Option<Linear> {
        let Kind::ZExt(narrow) = self.kind(e) else { return None };
        let (rec, bits) = (self.linear_in(narrow, exit.of)?, self.bits(e));
        if exit.is_only && self.is_invariant(end, exit.of) && self.is_known_non_zero(rec.step) {
            let room = (-self.greatest(rec.step, Unsigned)).resize(bits, Unsigned);
            self.learn(
                narrow,
                NoWrap::NUW.when(!room.less(self.greatest(self.guarded(end, exit.of), Unsigned), Unsigned)),
            );
        }
        let parts = self
            .never_wraps(narrow, Unsigned)
            .then(|| [self.extend_start(rec, bits, Unsigned, 0), self.zext(rec.step, bits)])?;
        self.as_linear(self.rec(&parts, exit.of, self.flags(narrow)))
    }

    /// The number of iterations in which `counter < end`.
    fn steps_up(&self, counter: Expr, end: Expr, sign: Sign, exit: Exit) -> Option<Limit> {
        let (of, less) = (exit.of, sign.pick(Ult, Slt));
        let rec = self.linear_in(counter, of).or_else(|| self.widened_counter(counter, end, exit))?;
        let (mut stride, bits) = (rec.step, self.bits(end));
        let minus = |a, b| self.subtract(a, b, NoWrap::NONE);
        let on_entry = |a, predicate, b| self.holds_on_entry(of, Comparison::new(a, predicate, b));
        let exact = exit.is_only && self.never_wraps(rec.expr, sign);
        if !self.is_known_positive(stride) {
            (exact && self.is_inevitable(exit)).then_some(())?;
            if !self.is_known_non_zero(stride)
                && !self.is_invariant(end, of).then(|| on_entry(minus(rec.start, stride), less, end))?
            {
                stride = self.max(Unsigned, stride, self.like(end, 1));
            }
        } else if !exact {
            self.greatest(end, sign).checked_add(self.greatest(self.plus(stride, -1), sign), sign)?;
        }

        let (from, to) = (self.as_integer(rec.start)?, self.as_integer(end)?);
        let by_ranges = || {
            let least_stride = self.least(stride, sign).max(Int::new(bits, 1), sign);
            let (first, ceiling) = (self.least(from, sign), (Int::greatest(bits, sign) - least_stride).plus(1));
            let last = self.greatest(to, sign).min(ceiling, sign).max(first, sign);
            (sign == Unsigned || bits > 1 && !self.is_known_negative(stride))
                .then(|| divide_up(last - first, least_stride))
        };
        if !self.is_invariant(end, of) {
            return Some(Limit { exact: None, max: Some(by_ranges()?) });
        }
        let before = minus(rec.start, stride);
        let mut if_any = None;
        let count = if on_entry(before, less, rec.start) && on_entry(before, less, end) {
            self.udiv(minus(self.plus(to, -1), minus(from, stride)), stride)
        } else {
            let ordered = on_entry(end, less.negated(), rec.start)
                || self.is_known(Comparison::new(end, less.negated(), rec.start).map(|side| self.guarded(side, of)))
                || on_entry(end, less.swapped(), self.plus(rec.start, -1));
            let distance = minus(if ordered { to } else { self.max(sign, to, from) }, from);
            if_any = (!ordered).then(|| self.udiv_up(minus(to, from), stride));
            let slack = self.plus(stride, -1);
            if self.int(stride).is_some_and(Int::is_power_of_two) || from == stride || from == slack {
                self.udiv(self.add(&[distance, slack]), stride)
            } else {
                self.udiv_up(distance, stride)
            }
        };
        let max = self.int(count).or_else(|| self.int(if_any?)).or_else(by_ranges);
        Some(Limit { exact: Some(count), max: max.or_else(|| Some(self.greatest(count, Unsigned))) })
    }

    /// The number of iterations in which `counter > end`.
    fn steps_down(&self, counter: Expr, end: Expr, sign: Sign, exit: Exit) -> Option<Limit> {
        let (of, greater) = (exit.of, sign.pick(Ugt, Sgt));
        let rec = self.linear_in(counter, of).filter(|_| self.is_invariant(end, of))?;
        let stride = Some(self.negate(rec.step)).filter(|&stride| self.is_known_positive(stride))?;
        let slack = self.plus(stride, -1);
        if !(exit.is_only && self.never_wraps(counter, sign)) {
            self.least(end, sign).checked_sub(self.greatest(slack, sign), sign)?;
        }
        let ordered = self.holds_on_entry(of, Comparison::new(self.add(&[rec.start, stride]), greater, end))
            || self.holds_on_entry(of, Comparison::new(rec.start, greater, end).other_strictness());
        let (from, to) =
            (self.as_integer(rec.start)?, self.as_integer(if ordered { end } else { self.min(sign, end, rec.start) })?);
        let count = self.udiv(self.add(&[self.subtract(from, to, NoWrap::NONE), slack]), stride);
        let least_stride = self.least(stride, sign);
        let floor = self.least(end, sign).max((Int::least(self.bits(end), sign) + least_stride).plus(-1), sign);
        let max = self.int(count).unwrap_or_else(|| divide_up(self.greatest(from, sign) - floor, least_stride));
        Some(Limit { exact: Some(count), max: Some(max) })
    }
}
