//! Building products, quotients and remainders.

use super::expr::{Exprs, Linear};
use super::sum::without;
use super::{Expr, Int, Kind, MAX_BITS, MAX_FOLD_DEPTH, NoWrap, Scev, Sign, Sign::*};

/// Products with more factors are not flattened.
const MAX_FACTORS: usize = 32;
/// The most operands that a product of recurrences may have.
const MAX_ORDER: usize = 8;

fn binomial(n: usize, k: usize) -> i128 {
    (0..k as i128).fold(1, |value, taken| value * (n as i128 - taken) / (taken + 1))
}

impl Scev<'_> {
    pub fn mul(&self, factors: &[Expr]) -> Expr {
        self.product(factors, NoWrap::NONE, 0)
    }

    pub fn mul_with(&self, factors: &[Expr], flags: NoWrap) -> Expr {
        self.product(factors, flags & NoWrap::BOTH, 0)
    }

    pub(super) fn product(&self, factors: &[Expr], flags: NoWrap, depth: u32) -> Expr {
        if let [only] = factors {
            return *only;
        }
        let mut factors = Exprs::from_slice(factors);
        if let Some(only) = self.normalize(&mut factors, |a, b| a * b, Int::is_one, Int::is_zero) {
            return only;
        }
        let (kind, bits) = (Kind::Mul(factors[..].into()), self.bits(factors[0]));
        if depth <= MAX_FOLD_DEPTH {
            let folded = match self.interned(&kind, bits) {
                Some(known) => Some(known).filter(|&known| self.flags(known).contains(flags)),
                None => self.fold_product(&factors, flags, depth + 1),
            };
            if let Some(folded) = folded {
                return folded;
            }
        }
        let flags = self.product_flags(&factors, flags);
        self.learn(self.intern(kind, bits), flags)
    }

    fn fold_product(&self, factors: &[Expr], flags: NoWrap, depth: u32) -> Option<Expr> {
        self.distribute_constant(factors, depth).or_else(|| self.flatten_product(factors, depth)).or_else(|| {
            (0..factors.len()).find_map(|position| {
                self.scale_recurrence(factors, position, flags, depth)
                    .or_else(|| self.multiply_recurrences(factors, position, depth))
            })
        })
    }

    fn distribute_constant(&self, factors: &[Expr], depth: u32) -> Option<Expr> {
        let &[scale, e] = factors else { return None };
        let (constant, bits) = (self.int(scale)?, self.bits(e));
        let scaled =
            |parts: &[Expr]| parts.iter().map(|&part| self.product(&[scale, part], NoWrap::NONE, depth)).collect();
        match self.kind(e) {
            Kind::Add(terms) if terms.len() == 2 && self.holds_constant(e) => {
                let terms: Exprs = scaled(&terms);
                Some(self.sum(&terms, NoWrap::NONE, depth))
            }
            Kind::Add(terms) if constant.is_all_ones() => {
                let terms: Exprs = scaled(&terms);
                terms.iter().any(|&term| self.as_product(term).is_none()).then(|| self.sum(&terms, NoWrap::NONE, depth))
            }
            Kind::Rec(parts, of) if constant.is_all_ones() => {
                let parts: Exprs = scaled(&parts);
                let fits = self.never_wraps(e, Signed) && !self.least(e, Signed).is_least(Signed);
                Some(self.rec(&parts, of, self.flags(e) & (NoWrap::NW | NoWrap::NSW.when(fits))))
            }
            Kind::ZExt(inner) if self.as_sum(inner).is_some_and(|terms| self.is_constant(terms[0])) => {
                let narrow = [self.trunc(scale, self.bits(inner)), inner];
                (self.zext(narrow[0], bits) == scale && self.product_flags(&narrow, NoWrap::NONE).contains(NoWrap::NUW))
                    .then(|| self.extend_at(self.product(&narrow, NoWrap::NUW, depth), bits, Unsigned, depth))
            }
            // Powers of two cancel where the division loses no bits.
            Kind::UDiv(dividend, divisor) if !constant.is_all_ones() => {
                let (up, down) = (constant.abs(), self.int(divisor)?);
                let exact = up.is_power_of_two()
                    && down.is_power_of_two()
                    && up.trailing_zeros().max(down.trailing_zeros()) <= self.trailing_zeros(dividend);
                let result = match exact.then(|| up.less(down, Unsigned))? {
                    true => self.udiv(dividend, self.number(down.quotient(up, Unsigned))),
                    false => self.mul(&[self.number(up.quotient(down, Unsigned)), dividend]),
                };
                Some(if up == constant { result } else { self.negate(result) })
            }
            _ => None,
        }
    }

    /// Whether a constant is found by looking through sums and products.
    fn holds_constant(&self, e: Expr) -> bool {
        let mut found = false;
        self.walk(e, |part| {
            found |= self.is_constant(part);
            !found && matches!(self.kind(part), Kind::Add(_) | Kind::Mul(_))
        });
        found
    }

    fn flatten_product(&self, factors: &[Expr], depth: u32) -> Option<Expr> {
        let position = factors.iter().position(|&factor| self.as_product(factor).is_some())?;
        let mut flat = Exprs::from_slice(factors);
        while let Some(inner) = self.as_product(flat[position]).filter(|_| flat.len() <= MAX_FACTORS) {
            flat.remove(position);
            flat.extend_from_slice(&inner);
        }
        (flat.len() > factors.len()).then(|| self.product(&flat, NoWrap::NONE, depth))
    }

    fn scale_recurrence(&self, factors: &[Expr], position: usize, flags: NoWrap, depth: u32) -> Option<Expr> {
        let rec = factors[position];
        let (parts, of) = self.as_rec(rec)?;
        let (fixed, mut rest): (Exprs, Exprs) =
            factors.iter().copied().partition(|&factor| self.is_ready_before(factor, of));
        if fixed.is_empty() {
            return None;
        }
        let scale = self.product(&fixed, NoWrap::NONE, depth);
        let mut flags = self.product_flags(&[scale, rec], flags) & self.flags(rec);
        let mut scaled = Exprs::new();
        for &part in parts.iter() {
            scaled.push(self.product(&[scale, part], NoWrap::NONE, depth));
            if flags == NoWrap::NSW {
                let fits = self.signed_range(scale).never_overflows(self.signed_range(part), Signed, Int::checked_mul);
                flags = flags.when(fits);
            }
        }
        *rest.iter_mut().find(|factor| **factor == rec)? = self.rec(&scaled, of, flags);
        Some(self.product(&rest, NoWrap::NONE, depth))
    }

    fn multiply_recurrences(&self, factors: &[Expr], position: usize, depth: u32) -> Option<Expr> {
        let (left, of) = self.as_rec(factors[position])?;
        let (partner, right) = (position + 1..factors.len()).find_map(|other| {
            let (right, other_loop) = self.as_rec(factors[other])?;
            (other_loop == of && left.len() + right.len() - 1 <= MAX_ORDER).then_some((other, right))
        })?;
        // Operand i stands for C(n, i), and C(n, i) * C(n, j) is the sum over k of C(k, i) * C(i, k - j) * C(n, k).
        let mut terms = vec![Exprs::new(); left.len() + right.len() - 1];
        for (i, &a) in left.iter().enumerate() {
            for (j, &b) in right.iter().enumerate().rev() {
                for (k, list) in terms.iter_mut().enumerate().take(i + j + 1).skip(i.max(j)) {
                    let weight = self.like(a, binomial(k, i) * binomial(i, k - j));
                    list.push(self.product(&[weight, a, b], NoWrap::NONE, depth));
                }
            }
        }
        let parts: Exprs = terms.iter().map(|list| self.sum(list, NoWrap::NONE, depth)).collect();
        let mut rest = without(factors, partner);
        rest[position] = self.rec(&parts, of, NoWrap::NONE);
        Some(self.product(&rest, NoWrap::NONE, depth))
    }

    pub fn udiv(&self, a: Expr, b: Expr) -> Expr {
        let (kind, bits) = (Kind::UDiv(a, b), self.bits(b));
        if let Some(known) = self.interned(&kind, bits) {
            return known;
        }
        if self.is_zero(a) || self.is_one(b) {
            return a;
        }
        let divisor = self.int(b).filter(|divisor| !divisor.is_zero());
        if let Some(quotient) = divisor.and_then(|divisor| self.divide_by_constant(a, divisor)) {
            return quotient;
        }
        // `(smax(c, x) - c) / x` is zero for a positive c.
        if let Some((offset, rest)) = self.as_offset(a)
            && (-offset).is_positive()
            && self.kind(rest) == Kind::MinMax(super::MinMax::SMax, [self.number(-offset), b].into())
        {
            return self.like(a, 0);
        }
        self.intern(kind, bits)
    }

    fn divide_by_constant(&self, a: Expr, divisor: Int) -> Option<Expr> {
        let (b, bits) = (self.number(divisor), divisor.bits());
        let wide = bits + divisor.plus(-1).active_bits();
        let stays_exact = || {
            let whole = self.zext(a, wide);
            whole == self.map_operands(a, NoWrap::NONE, |part| self.zext(part, wide))
        };
        let exact_quotient = |part: Expr| {
            let quotient = self.udiv(part, b);
            (!matches!(self.kind(quotient), Kind::UDiv(..)) && self.mul(&[quotient, b]) == part).then_some(quotient)
        };
        match self.kind(a) {
            Kind::Constant(_) => Some(self.number(self.int(a)?.quotient(divisor, Unsigned))),
            _ if bits > MAX_BITS => None,
            Kind::Rec(..) => self.divide_recurrence(self.as_linear(a)?, divisor, stays_exact),
            Kind::Mul(factors) if stays_exact() => factors.iter().enumerate().find_map(|(position, &factor)| {
                let mut reduced = Exprs::from_slice(&factors);
                reduced[position] = exact_quotient(factor)?;
                Some(self.mul(&reduced))
            }),
            Kind::UDiv(inner, first) => Some(match self.int(first)?.checked_mul(divisor, Unsigned) {
                Some(both) => self.udiv(inner, self.number(both)),
                None => self.like(a, 0),
            }),
            Kind::Add(terms) if stays_exact() => {
                Some(self.add(&terms.iter().map(|&term| exact_quotient(term)).collect::<Option<Exprs>>()?))
            }
            _ => None,
        }
    }

    fn divide_recurrence(&self, rec: Linear, divisor: Int, stays_exact: impl Fn() -> bool) -> Option<Expr> {
        let (step, b) = (self.int(rec.step)?, self.number(divisor));
        if step.is_multiple_of(divisor) && stays_exact() {
            return Some(self.rec(&[self.udiv(rec.start, b), self.udiv(rec.step, b)], rec.of, NoWrap::NW));
        }
        // The part of the start that is less than a step never shows in the quotient.
        if !divisor.is_multiple_of(step) {
            return None;
        }
        let excess = self.int(self.urem(rec.start, rec.step))?;
        let exact = stays_exact();
        let start = self.add(&[rec.start, self.number(-excess)]);
        (!excess.is_zero() && (exact || divisor.is_power_of_two()) && self.as_sum(start).is_none()).then(|| {
            let rounded = self.rec(&[start, rec.step], rec.of, NoWrap::NW.when(exact));
            self.intern(Kind::UDiv(rounded, b), divisor.bits())
        })
    }

    /// Divides by a constant that is known to leave no remainder.
    pub(super) fn exact_udiv(&self, a: Expr, divisor: Int) -> Expr {
        if let Some(factors) = self.as_product(a).filter(|_| self.never_wraps(a, Sign::Unsigned))
            && let Some(scale) = self.int(factors[0])
        {
            let common = scale.gcd(divisor);
            let mut reduced = Exprs::from_slice(&factors);
            reduced[0] = self.number(scale.quotient(common, Unsigned));
            return self.udiv(self.mul(&reduced), self.number(divisor.quotient(common, Unsigned)));
        }
        self.udiv(a, self.number(divisor))
    }

    /// Divides and rounds up, without overflowing.
    pub(super) fn udiv_up(&self, a: Expr, b: Expr) -> Expr {
        let any = self.min_max(super::MinMax::UMin, &[a, self.like(a, 1)]);
        self.add(&[any, self.udiv(self.subtract(a, any, NoWrap::NONE), b)])
    }

    pub(super) fn urem(&self, a: Expr, b: Expr) -> Expr {
        match self.int(b).filter(|divisor| divisor.is_power_of_two()).map(Int::trailing_zeros) {
            Some(0) => self.like(a, 0),
            Some(kept) => self.zext(self.trunc(a, kept), self.bits(a)),
            None => self.subtract(a, self.mul_with(&[self.udiv(a, b), b], NoWrap::NUW), NoWrap::NUW),
        }
    }

    /// The dividend and divisor, if `e` is what [`Self::urem`] builds.
    pub(super) fn as_remainder(&self, e: Expr) -> Option<(Expr, Expr)> {
        let bits = self.bits(e);
        if let Kind::ZExt(low) = self.kind(e) {
            let Kind::Trunc(whole) = self.kind(low) else { return None };
            return (self.bits(whole) <= bits)
                .then(|| (self.zext(whole, bits), self.number(Int::power_of_two(bits, self.bits(low)))));
        }
        let &[multiple, dividend] = &*self.as_sum(e).filter(|_| !self.is_pointer(e))? else { return None };
        let divides = |&divisor: &Expr| self.urem(dividend, divisor) == e;
        let divisor = match *self.as_product(multiple)? {
            [scale, a, b] if self.is_constant(scale) => [a, b].into_iter().find(divides),
            [a, b] => [b, a].into_iter().chain([b, a].into_iter().map(|factor| self.negate(factor))).find(divides),
            _ => None,
        };
        Some((dividend, divisor?))
    }
}
