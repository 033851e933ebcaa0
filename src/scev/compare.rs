//! Comparisons between expressions: their canonical form, and proofs that need no branch conditions.

use super::memo::Task;
use super::{Expr, Int, Kind, MinMax, NoWrap, Range, Scev, Sign, Sign::*};
use crate::ir::{Op, Predicate, Predicate::*};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Comparison {
    pub left: Expr,
    pub predicate: Predicate,
    pub right: Expr,
}

impl Comparison {
    pub fn new(left: Expr, predicate: Predicate, right: Expr) -> Self {
        Self { left, predicate, right }
    }

    /// The same fact, read from right to left.
    pub fn swapped(self) -> Self {
        Self::new(self.right, self.predicate.swapped(), self.left)
    }

    /// The same fact, with the smaller side on the left.
    pub fn ascending(self) -> Self {
        if matches!(self.predicate, Ugt | Uge | Sgt | Sge) { self.swapped() } else { self }
    }

    pub fn with(self, predicate: Predicate) -> Self {
        Self { predicate, ..self }
    }

    pub fn map(self, mut change: impl FnMut(Expr) -> Expr) -> Self {
        Self::new(change(self.left), self.predicate, change(self.right))
    }

    pub fn sign(self) -> Sign {
        Sign::of(self.predicate)
    }

    pub fn admits_equality(self) -> bool {
        matches!(self.predicate, Eq | Uge | Ule | Sge | Sle)
    }

    pub fn is_ordering(self) -> bool {
        !matches!(self.predicate, Eq | Ne)
    }

    /// Exchanges `<` and `<=`, or `>` and `>=`.
    pub fn other_strictness(self) -> Self {
        self.with(self.predicate.negated().swapped())
    }

    pub fn other_sign(self) -> Self {
        self.with([Eq, Ne, Sgt, Sge, Slt, Sle, Ugt, Uge, Ult, Ule][self.predicate as usize])
    }
}

impl Scev<'_> {
    /// Whether the two are one expression, or identical arithmetic.
    pub(super) fn is_same(&self, a: Expr, b: Expr) -> bool {
        let pure =
            |e| self.function.inst(self.as_opaque(e)?).filter(|inst| matches!(inst.op, Op::Binary(_) | Op::Gep(_)));
        a == b
            || pure(a).zip(pure(b)).is_some_and(|(x, y)| (&x.op, &x.operands, x.flags) == (&y.op, &y.operands, y.flags))
    }

    /// Puts constants right and recurrences left, and prefers strict orderings and equalities.
    /// A comparison that is decided becomes `0 == 0` or `0 != 0`.
    pub(super) fn canonical(&self, mut test: Comparison) -> Comparison {
        for _ in 0..3 {
            let next = self.canonical_once(test);
            if next == std::mem::replace(&mut test, next) {
                break;
            }
        }
        test
    }

    fn canonical_once(&self, mut test: Comparison) -> Comparison {
        let decided =
            |holds: bool| Comparison::new(self.constant(1, 0), if holds { Eq } else { Ne }, self.constant(1, 0));
        match (self.int(test.left), self.int(test.right)) {
            (Some(a), Some(b)) => return decided(a.satisfies(test.predicate, b)),
            (Some(_), None) => test = test.swapped(),
            _ => {}
        }
        if self.as_rec(test.right).is_some_and(|(_, of)| self.is_ready_before(test.left, of)) {
            test = test.swapped();
        }
        let Comparison { left, predicate, right } = test;
        if let Some(bound) = self.int(right) {
            let allowed = Range::satisfying(predicate, bound);
            if allowed.is_full() || allowed.is_empty() {
                return decided(allowed.is_full());
            }
            if !test.is_ordering() {
                let sides = self.as_difference(left).filter(|_| bound.is_zero());
                return sides.map_or(test, |(a, b)| Comparison::new(b, predicate, a));
            }
            match (allowed.only(), allowed.complement().only()) {
                (Some(only), _) => return Comparison::new(left, Eq, self.number(only)),
                (_, Some(excluded)) => return Comparison::new(left, Ne, self.number(excluded)),
                _ if test.admits_equality() => {
                    let right = self.plus(right, if matches!(predicate, Ule | Sle) { 1 } else { -1 });
                    return Comparison { right, ..test.other_strictness() };
                }
                _ => return test,
            }
        }
        if self.is_same(left, right) {
            return decided(test.admits_equality());
        }
        if !test.is_ordering() || !test.admits_equality() {
            return test;
        }
        // Make it strict by moving the side that has room to.
        let (sign, outward) = (test.sign(), if test == test.ascending() { 1 } else { -1 });
        let moved = |e: Expr, by: i128| {
            let stuck =
                if by > 0 { self.greatest(e, sign).is_greatest(sign) } else { self.least(e, sign).is_least(sign) };
            (!stuck).then(|| self.add_with(&[self.like(e, by), e], NoWrap::of(sign).when(by > 0 || sign == Signed)))
        };
        let move_right = || moved(right, outward).map(|right| Comparison { right, ..test.other_strictness() });
        let move_left = || moved(left, -outward).map(|left| Comparison { left, ..test.other_strictness() });
        move_right().or_else(move_left).unwrap_or(test)
    }

    /// Whether `test` holds wherever both sides are defined.
    pub(super) fn is_known(&self, test: Comparison) -> bool {
        if !self.may_prove() {
            return false;
        }
        let test = self.canonical(test);
        let zero = self.like(test.left, 0);
        let as_signed = || {
            self.is_known_non_negative(test.right)
                && self.is_known(Comparison::new(test.left, Sge, zero))
                && self.is_known(test.with(Slt))
        };
        self.nested(|| self.by_induction(test)) == Some(true)
            || test.predicate == Ult && self.exclusively(Task::Splitting, as_signed) == Some(true)
            || self.is_evident(test)
    }

    fn by_induction(&self, test: Comparison) -> Option<bool> {
        let mut latest = None;
        for side in [test.left, test.right] {
            self.walk(side, |part| {
                if let Kind::Rec(_, of) = self.kind(part)
                    && latest.is_none_or(|old| self.dominators.dominates(self.loops.header(old), self.loops.header(of)))
                {
                    latest = Some(of);
                }
                self.has_recurrence(part)
            });
        }
        let of = latest?;
        let first = |e| self.initially(e, of).filter(|&start| self.is_ready_before(start, of));
        let next = |e| self.map_recurrences(e, of, |rec, own| Some(if own == of { self.advanced(rec) } else { rec }));
        let base = Comparison::new(first(test.left)?, test.predicate, first(test.right)?);
        let step = Comparison::new(next(test.left)?, test.predicate, next(test.right)?);
        Some(self.holds_on_backedge(of, step) && self.holds_on_entry(of, base))
    }

    /// Whether `test` follows from the ranges and the shapes of its sides.
    pub(super) fn is_evident(&self, test: Comparison) -> bool {
        let rising = test.ascending();
        self.follows_from_ranges(test)
            || test.is_ordering()
                && (test.admits_equality() && self.is_bounded_by_shape(rising)
                    || self.starts_decide(test)
                    || self.offsets_decide(rising))
    }

    pub(super) fn follows_from_ranges(&self, test: Comparison) -> bool {
        let Comparison { left, predicate, right } = test;
        let holds = |sign| self.range(left, sign).always(predicate, self.range(right, sign));
        match predicate {
            _ if self.is_same(left, right) => test.admits_equality(),
            Eq => false,
            Ne => {
                holds(Signed)
                    || holds(Unsigned)
                    || self.minus(left, right).is_some_and(|gap| self.is_known_non_zero(gap))
            }
            _ => holds(test.sign()),
        }
    }

    fn is_bounded_by_shape(&self, test: Comparison) -> bool {
        let among = |whole, is_max, part| {
            self.as_min_max(whole, MinMax::new(test.sign(), is_max)).is_some_and(|l| l.contains(&part))
        };
        match (test.sign(), self.kind(test.left), self.kind(test.right)) {
            (Signed, Kind::SExt(a), Kind::ZExt(b)) | (Unsigned, Kind::ZExt(a), Kind::SExt(b)) => a == b,
            _ => among(test.left, false, test.right) || among(test.right, true, test.left),
        }
    }

    /// Recurrences that move in step keep their order.
    fn starts_decide(&self, test: Comparison) -> bool {
        self.as_linear(test.left).zip(self.as_linear(test.right)).is_some_and(|(a, b)| {
            (a.of, a.step) == (b.of, b.step)
                && [a, b].iter().all(|rec| self.never_wraps(rec.expr, test.sign()))
                && self.is_known(Comparison::new(a.start, test.predicate, b.start))
        })
    }

    fn offsets_decide(&self, test: Comparison) -> bool {
        let split = |e: Expr| match self.as_sum(e).filter(|terms| terms.len() == 2) {
            Some(_) => self.as_offset(e).filter(|_| self.never_wraps(e, test.sign())),
            None => Some((Int::zero(self.bits(e)), e)),
        };
        split(test.left).zip(split(test.right)).is_some_and(|((a, x), (b, y))| x == y && a.satisfies(test.predicate, b))
    }

    /// `a - b`, if that is plainly a constant.
    pub(super) fn constant_gap(&self, mut a: Expr, mut b: Expr) -> Option<Int> {
        let bits = self.bits(a);
        let (mut gap, mut scale) = (Int::zero(bits), Int::new(bits, 1));
        for _ in 0..8 {
            if a == b {
                return Some(gap);
            }
            if let Some((x, y)) = self.as_linear(a).zip(self.as_linear(b)) {
                (a, b) = ((x.of, x.step) == (y.of, y.step)).then_some((x.start, y.start))?;
            } else if let Some((x, y)) = self.as_scaled(a).zip(self.as_scaled(b)).filter(|(x, y)| x.0 == y.0) {
                (a, b, scale) = (x.1, y.1, scale * x.0);
            } else {
                let [left, right] = [a, b].map(|e| self.as_sum(e).unwrap_or_else(|| [e].into()));
                let constant = |terms: &[Expr]| self.int(terms[0]).unwrap_or(Int::zero(bits));
                gap = gap + scale * (constant(&left) - constant(&right));
                let own = |terms: &[Expr], other: &[Expr]| -> Vec<Expr> {
                    terms.iter().copied().filter(|term| !self.is_constant(*term) && !other.contains(term)).collect()
                };
                match (&own(&left, &right)[..], &own(&right, &left)[..]) {
                    ([], []) => return Some(gap),
                    (&[x], &[y]) if x != a && y != b => (a, b) = (x, y),
                    _ => return None,
                }
            }
        }
        None
    }
}
