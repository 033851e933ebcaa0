//! Recovering the sizes and subscripts of a multi-dimensional array from flat offsets.

use super::expr::Exprs;
use super::{Expr, Kind, Scev, Sign::Signed};

use crate::ir::{Const, Op};

impl Scev<'_> {
    /// The symbolic quotient and remainder. What cannot be divided is all remainder.
    pub fn divide(&self, numerator: Expr, denominator: Expr) -> (Expr, Expr) {
        self.try_divide(numerator, denominator).unwrap_or((self.like(denominator, 0), numerator))
    }

    fn try_divide(&self, numerator: Expr, denominator: Expr) -> Option<(Expr, Expr)> {
        let (zero, bits) = (self.like(denominator, 0), self.bits(denominator));
        if numerator == denominator {
            return Some((self.constant(bits, 1), zero));
        }
        if self.is_zero(numerator) {
            return Some((zero, zero));
        }
        if self.is_one(denominator) {
            return Some((numerator, zero));
        }
        let exactly = |e, by| Some(self.divide(e, by)).filter(|&(_, rest)| self.is_zero(rest)).map(|pair| pair.0);
        if let Some(factors) = self.as_product(denominator) {
            return Some((factors.iter().try_fold(numerator, |e, &factor| exactly(e, factor))?, zero));
        }
        let each =
            |parts: &[Expr]| -> (Exprs, Exprs) { parts.iter().map(|&part| self.divide(part, denominator)).unzip() };
        match self.kind(numerator) {
            Kind::Constant(_) => {
                let bits = bits.max(self.bits(numerator));
                let (a, b) = (self.int(numerator)?.resize(bits, Signed), self.int(denominator)?.resize(bits, Signed));
                Some((self.number(a.quotient(b, Signed)), self.number(a.remainder(b, Signed))))
            }
            _ if self.bits(numerator) != bits || self.is_pointer(numerator) => None,
            Kind::Rec(parts, of) if parts.len() == 2 => {
                let ((quotients, rests), flags) = (each(&parts), self.flags(numerator));
                Some((self.rec(&quotients, of, flags), self.rec(&rests, of, flags)))
            }
            Kind::Add(terms) => {
                let (quotients, rests) = each(&terms);
                Some((self.add(&quotients), self.add(&rests)))
            }
            Kind::Mul(factors) => {
                let mut reduced = Exprs::from_slice(&factors);
                if let Some((at, quotient)) =
                    (0..factors.len()).find_map(|at| Some((at, exactly(factors[at], denominator)?)))
                {
                    reduced[at] = quotient;
                    return Some((self.mul(&reduced), zero));
                }
                // The remainder is what is left when the parameter is zero.
                self.as_opaque(denominator)?;
                let rest = self.rewrite(numerator, &mut |part| (part == denominator).then_some(zero));
                let multiple = self.minus(numerator, rest).filter(|&multiple| multiple != numerator)?;
                let size = |e| self.store.borrow().nodes[e].size;
                (size(multiple) <= size(numerator))
                    .then(|| self.nested(|| exactly(multiple, denominator)))?
                    .map(|q| (q, rest))
            }
            _ => None,
        }
    }

    /// Adds the products of parameters in `e` that could be strides of an array.
    pub fn parametric_terms(&self, e: Expr, terms: &mut Vec<Expr>) {
        let is_undefined = |part| {
            matches!(
                self.as_opaque(part).and_then(|value| self.function.constant(value)),
                Some(Const::Undef | Const::Poison)
            )
        };
        let mut strides = Vec::new();
        self.walk(e, |part| {
            strides.extend(self.is_rec(part).then(|| self.step(part)));
            true
        });
        for stride in strides {
            self.walk(stride, |part| {
                let is_term = matches!(self.kind(part), Kind::Opaque(_) | Kind::Mul(_) | Kind::SExt(_));
                terms.extend((is_term && !self.any(part, is_undefined)).then_some(part));
                !is_term
            });
        }
        // Parameters that multiply a recurrence, or the result of a call such as a thread's index.
        let is_call = |value| self.function.inst(value).is_some_and(|inst| matches!(inst.op, Op::Call(_)));
        self.walk(e, |part| {
            let Some(factors) = self.as_product(part) else { return true };
            let (parameters, others): (Exprs, Exprs) = factors
                .iter()
                .copied()
                .partition(|&factor| self.as_opaque(factor).is_some_and(|value| !is_call(value)));
            if !parameters.is_empty()
                && others.iter().any(|&other| self.as_opaque(other).is_some() || self.has_recurrence(other))
            {
                terms.push(self.mul(&parameters));
            }
            parameters.is_empty()
        });
    }

    /// The sizes of all dimensions but the outermost, then the element size. Empty if the terms fit no array.
    pub fn array_dimensions(&self, mut terms: Vec<Expr>, element_size: Expr) -> Vec<Expr> {
        if !terms.iter().any(|&term| self.any(term, |part| self.as_opaque(part).is_some())) {
            return Vec::new();
        }
        let without_constant = |term: Expr| match self.as_product(term) {
            Some(factors) => Some(self.mul(&factors[usize::from(self.is_constant(factors[0]))..])),
            None => (!self.is_constant(term)).then_some(term),
        };
        let in_elements =
            |term: Expr| Some(self.divide(term, element_size).0).filter(|&e| !self.is_zero(e)).unwrap_or(term);
        // Terms with equally many factors go by age, which is the order that their addresses give them in LLVM.
        terms.sort_unstable();
        terms.dedup();
        terms.sort_by_key(|&term| std::cmp::Reverse(self.as_product(term).map_or(1, |factors| factors.len())));
        terms = terms.into_iter().map(in_elements).filter_map(without_constant).collect();

        let mut sizes = Vec::new();
        while let Some(size) = terms.pop() {
            sizes.push(if terms.is_empty() { without_constant(size).unwrap_or(size) } else { size });
            let (quotients, rests): (Vec<Expr>, Vec<Expr>) = terms.iter().map(|&term| self.divide(term, size)).unzip();
            if !rests.iter().all(|&rest| self.is_zero(rest)) {
                return Vec::new();
            }
            terms = quotients.into_iter().filter(|&term| !self.is_constant(term)).collect();
        }
        sizes.reverse();
        sizes.extend((!sizes.is_empty()).then_some(element_size));
        sizes
    }

    /// The subscripts of a byte offset, outermost first, given the result of [`Self::array_dimensions`].
    pub fn subscripts(&self, e: Expr, sizes: &[Expr]) -> Option<Vec<Expr>> {
        let (&element_size, sizes) = sizes.split_last().filter(|_| !self.is_rec(e) || self.as_linear(e).is_some())?;
        let (mut outer, _) = Some(self.divide(e, element_size)).filter(|&(_, bytes)| self.is_zero(bytes))?;
        let mut subscripts = Vec::new();
        for &size in sizes.iter().rev() {
            let (quotient, subscript) = self.divide(outer, size);
            subscripts.push(subscript);
            outer = quotient;
        }
        subscripts.push(outer);
        subscripts.reverse();
        Some(subscripts)
    }
}
