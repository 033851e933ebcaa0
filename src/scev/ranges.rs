//! The ranges of expressions, and the constants that they are multiples of.

use super::expr::Linear;
use super::memo::Task;
use super::{Expr, Int, Kind, NoWrap, Range, Scev, Sign, Sign::*};
use crate::ir::{BinaryOp, Op, ValueId};

impl Scev<'_> {
    pub fn signed_range(&self, e: Expr) -> Range {
        self.range(e, Signed)
    }

    pub fn unsigned_range(&self, e: Expr) -> Range {
        self.range(e, Unsigned)
    }

    pub(super) fn least(&self, e: Expr, sign: Sign) -> Int {
        self.range(e, sign).min(sign)
    }

    pub(super) fn greatest(&self, e: Expr, sign: Sign) -> Int {
        self.range(e, sign).max(sign)
    }

    pub fn is_known_non_negative(&self, e: Expr) -> bool {
        !self.least(e, Signed).is_negative()
    }

    pub fn is_known_positive(&self, e: Expr) -> bool {
        self.least(e, Signed).is_positive()
    }

    pub fn is_known_negative(&self, e: Expr) -> bool {
        self.greatest(e, Signed).is_negative()
    }

    pub fn is_known_non_positive(&self, e: Expr) -> bool {
        !self.greatest(e, Signed).is_positive()
    }

    pub fn is_known_non_zero(&self, e: Expr) -> bool {
        match self.kind(e) {
            Kind::SExt(inner) => self.is_known_non_zero(inner),
            _ => !self.least(e, Unsigned).is_zero(),
        }
    }

    /// A range that holds every value of `e`. Where one arc cannot be exact, it suits the reading `sign`.
    pub(super) fn range(&self, e: Expr, sign: Sign) -> Range {
        if let Some(known) =
            self.int(e).map(Range::single).or_else(|| self.noted(e, |notes| notes.ranges[sign as usize]))
        {
            return known;
        }
        let bits = self.bits(e);
        let stride = match sign {
            Unsigned => self.multiple(e),
            Signed => Int::power_of_two(bits, self.trailing_zeros(e)),
        };
        let top = Int::greatest(bits, sign);
        let mut range = Range::inclusive(Int::least(bits, sign), top - top.remainder(stride, Unsigned));
        if stride.is_zero() && sign == Unsigned {
            range = Range::full(bits);
        }
        self.bound(e, sign, &mut |bound| range = range.intersect(bound, Some(sign)));
        self.note(e, |notes| notes.ranges[sign as usize] = Some(range));
        range
    }

    /// Gives `limit` each range that `e` is known to lie in.
    fn bound(&self, e: Expr, sign: Sign, limit: &mut dyn FnMut(Range)) {
        let bits = self.bits(e);
        let fold = |parts: &[Expr], join: &dyn Fn(Range, Range) -> Range| {
            parts.iter().map(|&part| self.range(part, sign)).reduce(join).unwrap_or(Range::full(bits))
        };
        match self.kind(e) {
            Kind::Constant(_) => {}
            Kind::Trunc(inner) | Kind::ZExt(inner) | Kind::PtrToInt(inner) => {
                limit(self.range(inner, sign).resize(bits, Unsigned));
            }
            Kind::SExt(inner) => limit(self.range(inner, sign).resize(bits, Signed)),
            Kind::Add(terms) => {
                if let Some((dividend, divisor)) = (sign == Unsigned).then(|| self.as_remainder(e)).flatten() {
                    limit(self.range(dividend, sign).remainder(self.range(divisor, sign)));
                }
                let flags = self.flags(e);
                limit(fold(&terms, &|a, b| {
                    let exact = [Signed, Unsigned].into_iter().filter(|&how| flags.contains(NoWrap::of(how)));
                    exact.fold(a.plus(b), |sum, how| sum.intersect(a.saturating_plus(b, how), Some(sign)))
                }));
            }
            Kind::Mul(factors) => limit(fold(&factors, &Range::times)),
            Kind::UDiv(a, b) => limit(fold(&[a, b], &Range::divided)),
            Kind::MinMax(which, parts) => limit(fold(&parts, &|a, b| a.extremum(b, which.sign(), which.chooser()))),
            Kind::Rec(parts, _) => self.bound_recurrence(e, &parts, limit),
            Kind::Opaque(value) => self.bound_opaque(value, sign, limit),
        }
    }

    fn bound_recurrence(&self, e: Expr, parts: &[Expr], limit: &mut dyn FnMut(Range)) {
        let bits = self.bits(e);
        let rising = |sign| Range::new(self.least(parts[0], sign), Int::least(bits, sign));
        if self.never_wraps(e, Unsigned) {
            limit(rising(Unsigned));
        }
        if self.never_wraps(e, Signed) {
            if parts[1..].iter().all(|&step| self.is_known_non_negative(step)) {
                limit(rising(Signed));
            } else if parts[1..].iter().all(|&step| self.is_known_non_positive(step)) {
                limit(Range::inclusive(Int::least(bits, Signed), self.greatest(parts[0], Signed)));
            }
        }
        if let Some(rec) = self.as_linear(e)
            && let Some(count) = self.max_count(rec.of).filter(|count| count.active_bits() <= bits)
        {
            let count = count.resize(bits, Unsigned);
            limit(self.travelled(rec.start, rec.step, count));
            if let Some(either) = self.travelled_by_case(rec, count) {
                limit(either);
            }
        }
    }

    /// The values met in up to `count` steps.
    fn travelled(&self, start: Expr, step: Expr, count: Int) -> Range {
        let (starts, steps) = (self.signed_range(start), self.signed_range(step));
        let [slowest, fastest] = [steps.min(Signed), steps.max(Signed)].map(|step| sweep(starts, step, count, Signed));
        let unsigned = sweep(self.unsigned_range(start), self.greatest(step, Unsigned), count, Unsigned);
        slowest.union(fastest, None).intersect(unsigned, None)
    }

    /// The same, when one condition selects both start and step from constants.
    fn travelled_by_case(&self, rec: Linear, count: Int) -> Option<Range> {
        let ((condition, starts), (other, steps)) = (self.as_choice(rec.start)?, self.as_choice(rec.step)?);
        let case = |which: usize| self.travelled(self.number(starts[which]), self.number(steps[which]), count);
        (condition == other).then(|| case(0).union(case(1), None))
    }

    fn as_choice(&self, e: Expr) -> Option<(ValueId, [Int; 2])> {
        let bits = self.bits(e);
        let (offset, rest) = self.as_offset(e).unwrap_or((Int::zero(bits), e));
        let (choice, sign) = match self.kind(rest) {
            Kind::Trunc(inner) | Kind::ZExt(inner) => (inner, Unsigned),
            Kind::SExt(inner) => (inner, Signed),
            _ => (rest, Unsigned),
        };
        let select = self.function.inst(self.as_opaque(choice)?).filter(|inst| inst.op == Op::Select)?;
        let case = |at: usize| Some(self.facts.int(select.operands[at])?.resize(bits, sign) + offset);
        Some((select.operands[0], [case(1)?, case(2)?]))
    }

    fn bound_opaque(&self, value: ValueId, sign: Sign, limit: &mut dyn FnMut(Range)) {
        let bits = self.type_bits(self.function.ty(value));
        self.facts.declared_range(value).into_iter().chain(self.shifted_range(value)).for_each(&mut *limit);

        let mut known = self.facts.known_bits(value);
        let copies = self.facts.sign_bits(value).min(known.zeros.bits());
        let top = !Int::low_mask(bits, known.zeros.bits() - copies);
        for side in [&mut known.zeros, &mut known.ones].into_iter().filter(|side| !(**side & top).is_zero()) {
            *side = *side | top;
        }
        limit(Range::inclusive(known.ones, !known.zeros));
        let least = Int::least(bits, Signed).shr(copies - 1, Signed);
        limit(Range::inclusive(least, !least));

        // An object does not wrap around the end of memory.
        if let Some((size, non_null)) =
            self.facts.dereferenceable(value).filter(|(size, _)| sign == Unsigned && *size > 1)
        {
            let align = Int::new(bits, self.facts.alignment(value).into());
            let last = !Int::new(bits, size.into());
            limit(Range::inclusive(
                if non_null { align } else { Int::zero(bits) },
                last - last.remainder(align, Unsigned),
            ));
        }
        if let Some(phi) = self.function.inst(value).filter(|inst| inst.is_phi()) {
            let merged = self.exclusively(Task::PhiRange(value), || {
                let mut merged = Range::empty(bits);
                for &input in &phi.operands {
                    if !merged.is_full() {
                        merged = merged.union(self.range(self.of(input), sign), None);
                    }
                }
                merged
            });
            merged.into_iter().for_each(limit);
        }
    }

    /// The range of a value that is shifted once in each of a few iterations.
    fn shifted_range(&self, value: ValueId) -> Option<Range> {
        let (update, start) = self.facts.simple_recurrence(value)?;
        let Op::Binary(op @ (BinaryOp::Shl | BinaryOp::LShr | BinaryOp::AShr)) = update.op else { return None };
        let of = self.loop_headed_by(value).filter(|_| update.operands[0] == value)?;
        let (start, amount) = (self.facts.known_bits(start), self.facts.known_bits(update.operands[1]));
        let (low, high, bits) = (start.ones, !start.zeros, start.ones.bits());
        let count = self.max_count(of).filter(|count| count.unsigned() < ethnum::U256::from(bits - 1))?;
        let total = (!amount.zeros).checked_mul(count.resize(bits, Unsigned), Unsigned)?.shift_amount().unwrap_or(bits);
        match op {
            BinaryOp::Shl => (total < high.leading_zeros()).then(|| Range::inclusive(low, high << total)),
            BinaryOp::AShr if low.is_negative() => Some(Range::inclusive(low, high.shr(total, Signed))),
            BinaryOp::AShr if high.is_negative() => None,
            _ => Some(Range::inclusive(low.shr(total, Unsigned), high)),
        }
    }

    pub(super) fn trailing_zeros(&self, e: Expr) -> u32 {
        self.multiple(e).trailing_zeros()
    }

    /// The greatest constant known to divide `e`; zero if `e` is zero.
    pub(super) fn multiple(&self, e: Expr) -> Int {
        if let Some(known) = self.int(e).or_else(|| self.noted(e, |notes| notes.multiple)) {
            return known;
        }
        let bits = self.bits(e);
        let power = |zeros: u32| Int::power_of_two(bits, zeros);
        let operands = self.operands(e);
        let multiples = operands.iter().map(|&part| self.multiple(part));
        let exact = self.never_wraps(e, Unsigned);
        let multiple = match self.kind(e) {
            Kind::Opaque(value) => Some(power(self.facts.known_bits(value).trailing_zeros())),
            Kind::Constant(_) | Kind::UDiv(..) => None,
            Kind::ZExt(inner) | Kind::PtrToInt(inner) => Some(self.multiple(inner).resize(bits, Unsigned)),
            Kind::Mul(_) if exact => multiples.reduce(|a, b| a * b),
            Kind::Mul(_) => Some(power(multiples.map(Int::trailing_zeros).sum())),
            _ if exact => multiples.reduce(Int::gcd),
            _ => multiples.map(Int::trailing_zeros).min().map(power),
        };
        let multiple = multiple.unwrap_or_else(|| power(0));
        self.note(e, |notes| notes.multiple = Some(multiple));
        multiple
    }
}

/// The values met when `step` is added up to `count` times to any of `starts`.
fn sweep(starts: Range, step: Int, count: Int, sign: Sign) -> Range {
    if step.is_zero() || count.is_zero() || starts.is_full() || starts.is_empty() {
        return starts;
    }
    let falls = sign == Signed && step.is_negative();
    let (first, end) = starts.bounds();
    let last = end.plus(-1);
    match (if falls { -step } else { step }).checked_mul(count, Unsigned) {
        Some(distance) if falls && !starts.contains(first - distance) => Range::inclusive(first - distance, last),
        Some(distance) if !falls && !starts.contains(last + distance) => Range::inclusive(first, last + distance),
        _ => Range::full(starts.bits()),
    }
}
