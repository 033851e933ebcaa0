//! Sets of integers that form one arc of the number circle.

use super::int::{Int, Sign, Sign::*};
use crate::ir::Predicate;
use ethnum::U256;

/// The numbers from `lower` up to, and without, `upper`, wrapping around.
/// Equal bounds are all ones for the full range, and zero for the empty one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    lower: Int,
    upper: Int,
}

impl Range {
    pub(crate) fn full(bits: u32) -> Self {
        Self { lower: Int::new(bits, -1), upper: Int::new(bits, -1) }
    }

    pub(crate) fn empty(bits: u32) -> Self {
        Self { lower: Int::zero(bits), upper: Int::zero(bits) }
    }

    /// Equal bounds give the full range.
    pub(crate) fn new(lower: Int, upper: Int) -> Self {
        if lower == upper { Self::full(lower.bits()) } else { Self { lower, upper } }
    }

    pub(crate) fn inclusive(first: Int, last: Int) -> Self {
        Self::new(first, last.plus(1))
    }

    pub(crate) fn single(value: Int) -> Self {
        Self::inclusive(value, value)
    }

    /// The numbers that stand in the relation `predicate` to `bound`.
    pub(crate) fn satisfying(predicate: Predicate, bound: Int) -> Self {
        use Predicate::*;
        let least = Int::least(bound.bits(), Sign::of(predicate));
        match predicate {
            Eq => Self::single(bound),
            Ule | Sle => Self::inclusive(least, bound),
            Uge | Sge => Self::new(bound, least),
            _ => Self::satisfying(predicate.negated(), bound).complement(),
        }
    }

    pub(crate) fn bits(self) -> u32 {
        self.lower.bits()
    }

    pub(crate) fn bounds(self) -> (Int, Int) {
        (self.lower, self.upper)
    }

    pub fn is_full(self) -> bool {
        self.lower == self.upper && !self.lower.is_zero()
    }

    pub fn is_empty(self) -> bool {
        self.lower == self.upper && self.lower.is_zero()
    }

    /// Whether the arc passes from the greatest number to the least. The full range does not.
    pub(crate) fn wraps(self, sign: Sign) -> bool {
        self.upper.less(self.lower, sign) && !self.upper.is_least(sign)
    }

    pub fn is_sign_wrapped(self) -> bool {
        self.wraps(Signed)
    }

    pub(crate) fn min(self, sign: Sign) -> Int {
        if self.is_full() || self.wraps(sign) { Int::least(self.bits(), sign) } else { self.lower }
    }

    pub(crate) fn max(self, sign: Sign) -> Int {
        if self.is_full() || self.wraps(sign) { Int::greatest(self.bits(), sign) } else { self.upper.plus(-1) }
    }

    pub fn signed_min(self) -> i128 {
        self.min(Signed).to_i128()
    }

    pub fn signed_max(self) -> i128 {
        self.max(Signed).to_i128()
    }

    pub fn signed_lower(self) -> i128 {
        self.lower.to_i128()
    }

    pub fn signed_upper(self) -> i128 {
        self.upper.to_i128()
    }

    pub(crate) fn only(self) -> Option<Int> {
        (self.upper - self.lower).is_one().then_some(self.lower)
    }

    /// One less than the number of members, for a range that has any.
    fn span(self) -> Int {
        (self.upper - self.lower).plus(-1)
    }

    pub(crate) fn contains(self, value: Int) -> bool {
        !self.is_empty() && !self.span().less(value - self.lower, Unsigned)
    }

    pub(crate) fn covers(self, other: Self) -> bool {
        let end = (other.lower - self.lower).checked_add(other.span(), Unsigned);
        self.is_full() || other.is_empty() || !self.is_empty() && end.is_some_and(|e| !self.span().less(e, Unsigned))
    }

    pub(crate) fn complement(self) -> Self {
        if self.is_full() { Self::empty(self.bits()) } else { Self::new(self.upper, self.lower) }
    }

    /// Of two approximations, the one that does not wrap, or else the smaller, or else `other`.
    fn better(self, other: Self, reading: Option<Sign>) -> Self {
        match reading.map(|sign| (self.wraps(sign), other.wraps(sign))) {
            Some((false, true)) => self,
            Some((true, false)) => other,
            _ if self.span().less(other.span(), Unsigned) => self,
            _ => other,
        }
    }

    /// Breaks ties between two ranges: one whose upper bound has wrapped comes first.
    fn ordered(self, other: Self) -> (Self, Self) {
        let turns = |range: Self| range.upper.less(range.lower, Unsigned);
        if turns(other) && !turns(self) { (other, self) } else { (self, other) }
    }

    /// The common members. Where they form two arcs, the operand that suits `reading` better.
    pub(crate) fn intersect(self, other: Self, reading: Option<Sign>) -> Self {
        if other.covers(self) {
            return self;
        }
        if self.covers(other) {
            return other;
        }
        let (a, b) = self.ordered(other);
        match (a.contains(b.lower), b.contains(a.lower)) {
            (true, true) => a.better(b, reading),
            (true, false) => Self::new(b.lower, a.upper),
            (false, true) => Self::new(a.lower, b.upper),
            (false, false) => Self::empty(self.bits()),
        }
    }

    pub(crate) fn union(self, other: Self, reading: Option<Sign>) -> Self {
        if self.covers(other) {
            return self;
        }
        if other.covers(self) {
            return other;
        }
        let (a, b) = self.ordered(other);
        let (forward, backward) = (Self::new(a.lower, b.upper), Self::new(b.lower, a.upper));
        match (a.contains(b.lower) || a.upper == b.lower, b.contains(a.lower) || b.upper == a.lower) {
            (true, true) => Self::full(self.bits()),
            (true, false) => forward,
            (false, true) => backward,
            (false, false) => forward.better(backward, reading),
        }
    }

    /// Whether the relation holds for every pair of members.
    pub(crate) fn always(self, predicate: Predicate, other: Self) -> bool {
        use Predicate::*;
        let sign = Sign::of(predicate);
        self.is_empty()
            || other.is_empty()
            || match predicate {
                Eq => self.only().is_some() && self == other,
                Ne => self.complement().covers(other),
                Ult | Ule | Slt | Sle => self.max(sign).satisfies(predicate, other.min(sign)),
                _ => self.min(sign).satisfies(predicate, other.max(sign)),
            }
    }

    /// Truncates or extends every member.
    pub(crate) fn resize(self, bits: u32, sign: Sign) -> Self {
        if self.is_empty() {
            Self::empty(bits)
        } else if bits.min(256) > self.bits() {
            Self::inclusive(self.min(sign).resize(bits, sign), self.max(sign).resize(bits, sign))
        } else if self.span().active_bits() > bits {
            Self::full(bits)
        } else {
            Self::new(self.lower.resize(bits, sign), self.upper.resize(bits, sign))
        }
    }

    /// The arc that starts at `first` and goes `span` further, if that is known.
    fn spanning(first: Int, span: Option<U256>) -> Self {
        match span.filter(|&span| span < Int::new(first.bits(), -1).unsigned()) {
            Some(span) => Self::inclusive(first, first + Int::from_unsigned(first.bits(), span)),
            None => Self::full(first.bits()),
        }
    }

    /// `result`, unless an operand has no members.
    fn with(self, other: Self, result: Self) -> Self {
        if self.is_empty() || other.is_empty() { Self::empty(self.bits()) } else { result }
    }

    pub(crate) fn negated(self) -> Self {
        self.with(self, Self::new((-self.upper).plus(1), (-self.lower).plus(1)))
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        let span = self.span().unsigned().checked_add(other.span().unsigned());
        self.with(other, Self::spanning(self.lower + other.lower, span))
    }

    pub(crate) fn saturating_plus(self, other: Self, sign: Sign) -> Self {
        let first = self.min(sign).saturating_add(other.min(sign), sign);
        self.with(other, Self::inclusive(first, self.max(sign).saturating_add(other.max(sign), sign)))
    }

    fn corners(self, other: Self, sign: Sign) -> [(Int, Int); 4] {
        let (a, b, c, d) = (self.min(sign), self.max(sign), other.min(sign), other.max(sign));
        [(a, c), (a, d), (b, c), (b, d)]
    }

    /// Whether a checked sum or product succeeds for every pair of members.
    pub(crate) fn never_overflows(self, other: Self, sign: Sign, apply: fn(Int, Int, Sign) -> Option<Int>) -> bool {
        self.is_empty()
            || other.is_empty()
            || self.corners(other, sign).iter().all(|&(a, b)| apply(a, b, sign).is_some())
    }

    pub(crate) fn times(self, other: Self) -> Self {
        for (factor, rest) in [(self, other), (other, self)] {
            match factor.only() {
                Some(factor) if factor.is_one() => return rest,
                Some(factor) if factor.is_all_ones() => return rest.negated(),
                _ => {}
            }
        }
        let bits = self.bits();
        let [(a, c), .., (b, d)] = self.corners(other, Unsigned);
        let span =
            b.unsigned().checked_mul(d.unsigned()).map(|top| top.wrapping_sub(a.unsigned().wrapping_mul(c.unsigned())));
        let unsigned = Self::spanning(a * c, span);
        if unsigned.lower.less(unsigned.upper, Unsigned) && !unsigned.max(Unsigned).is_negative() {
            return self.with(other, unsigned);
        }
        let mut products = self.corners(other, Signed).map(|(a, b)| a.signed().checked_mul(b.signed()));
        products.sort_unstable();
        let signed = match products {
            [Some(low), .., Some(high)] => {
                Self::spanning(Int::from_unsigned(bits, low.as_u256()), Some(high.wrapping_sub(low).as_u256()))
            }
            _ => Self::full(bits),
        };
        self.with(other, unsigned.better(signed, None))
    }

    pub(crate) fn divided(self, by: Self) -> Self {
        if by.max(Unsigned).is_zero() {
            return Self::empty(self.bits());
        }
        let one = Int::new(self.bits(), 1);
        let least_divisor = if by.contains(one) { one } else { by.lower };
        let first = self.min(Unsigned).quotient(by.max(Unsigned), Unsigned);
        self.with(by, Self::inclusive(first, self.max(Unsigned).quotient(least_divisor, Unsigned)))
    }

    pub(crate) fn remainder(self, by: Self) -> Self {
        if self.always(Predicate::Ult, by) {
            return self;
        }
        Self::inclusive(Int::zero(self.bits()), self.max(Unsigned).min(by.max(Unsigned).plus(-1), Unsigned))
    }

    /// The results of `choose`, which is a minimum or maximum.
    pub(crate) fn extremum(self, other: Self, sign: Sign, choose: fn(Int, Int, Sign) -> Int) -> Self {
        let [(a, c), .., (b, d)] = self.corners(other, sign);
        let mut result = Self::inclusive(choose(a, c, sign), choose(b, d, sign));
        if self.wraps(sign) || other.wraps(sign) {
            result = result.intersect(self.union(other, Some(sign)), Some(sign));
        }
        self.with(other, result)
    }
}

impl std::fmt::Display for Range {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.is_full(), self.is_empty()) {
            (true, _) => out.write_str("full-set"),
            (_, true) => out.write_str("empty-set"),
            _ => write!(out, "[{},{})", self.lower.signed(), self.upper.signed()),
        }
    }
}
