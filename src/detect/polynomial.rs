//! Offsets as polynomials over atoms, so that they can be divided by an array's strides.

use crate::arena::HashMap;
use crate::cfg::LoopId;
use crate::scev::{Expr, Kind, Scev};

/// More terms than this, or a higher degree, is no array subscript.
const MOST_TERMS: usize = 64;
const HIGHEST_DEGREE: usize = 6;
/// A narrower value is meant to wrap.
const INDEX_BITS: u32 = 32;

/// A product of atoms, by their sorted positions in [`Atoms`].
pub type Monomial = Vec<usize>;

/// A sum of monomials with non-zero coefficients, in order of first appearance.
#[derive(Clone, Default, PartialEq)]
pub struct Polynomial(pub Vec<(Monomial, i128)>);

impl Polynomial {
    pub fn term(monomial: Monomial, coefficient: i128) -> Self {
        Self(if coefficient == 0 { Vec::new() } else { vec![(monomial, coefficient)] })
    }

    pub fn plus(mut self, other: Polynomial) -> Option<Self> {
        for (monomial, coefficient) in other.0 {
            match self.0.iter_mut().find(|(own, _)| *own == monomial) {
                Some((_, own)) => *own = own.checked_add(coefficient)?,
                None => self.0.push((monomial, coefficient)),
            }
        }
        self.0.retain(|&(_, coefficient)| coefficient != 0);
        Some(self).filter(|sum| sum.0.len() <= MOST_TERMS && sum.0.iter().all(|(_, c)| i64::try_from(*c).is_ok()))
    }

    pub fn times(&self, other: &Polynomial) -> Option<Self> {
        let mut pairs = self.0.iter().flat_map(|left| other.0.iter().map(move |right| (left, right)));
        pairs.try_fold(Self::default(), |sum, ((left, a), (right, b))| {
            let mut monomial = [&left[..], right].concat();
            monomial.sort_unstable();
            sum.plus(Self::term(Some(monomial).filter(|m| m.len() <= HIGHEST_DEGREE)?, a.checked_mul(*b)?))
        })
    }

    /// This polynomial with `value` in the place of `atom`.
    pub fn substituted(&self, atom: usize, value: &Polynomial) -> Option<Self> {
        self.0.iter().try_fold(Self::default(), |sum, (monomial, coefficient)| {
            let rest = Self::term(monomial.iter().copied().filter(|&other| other != atom).collect(), *coefficient);
            sum.plus(monomial.iter().filter(|&&other| other == atom).try_fold(rest, |product, _| product.times(value))?)
        })
    }
}

/// `monomial` without the atoms of `divisor`, if it has them all.
pub fn quotient(monomial: &[usize], divisor: &[usize]) -> Option<Monomial> {
    divisor.iter().try_fold(monomial.to_vec(), |mut rest, atom| {
        rest.remove(rest.iter().position(|other| other == atom)?);
        Some(rest)
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Atom {
    /// The number of the current iteration, from 0.
    Counter(LoopId),
    /// A value read as signed.
    Value(Expr),
}

/// The atoms of the polynomials of one array.
pub struct Atoms<'a> {
    pub scev: &'a Scev<'a>,
    /// The width of an offset.
    bits: u32,
    pub list: Vec<Atom>,
    /// The casts that were looked through. A polynomial is exact only if none changes its operand's value.
    pub casts: Vec<Expr>,
    known: HashMap<Expr, Option<Polynomial>>,
}

impl<'a> Atoms<'a> {
    pub fn new(scev: &'a Scev<'a>, bits: u32) -> Self {
        Self { scev, bits, list: Vec::new(), casts: Vec::new(), known: HashMap::default() }
    }

    pub fn atom(&mut self, atom: Atom) -> Polynomial {
        let position = self.list.iter().position(|&other| other == atom).unwrap_or(self.list.len());
        self.list.extend((position == self.list.len()).then_some(atom));
        Polynomial::term(vec![position], 1)
    }

    /// The polynomial of an offset. Its casts replace those of the last one.
    pub fn expand(&mut self, expr: Expr) -> Option<Polynomial> {
        self.casts.clear();
        self.known.clear();
        self.visit(expr, 0)
    }

    fn visit(&mut self, expr: Expr, depth: usize) -> Option<Polynomial> {
        if let Some(known) = self.known.get(&expr) {
            return known.clone();
        }
        let polynomial = if depth < MOST_TERMS { self.compute(expr, depth + 1) } else { None };
        self.known.insert(expr, polynomial.clone());
        polynomial
    }

    fn compute(&mut self, expr: Expr, depth: usize) -> Option<Polynomial> {
        let scev = self.scev;
        match scev.kind(expr) {
            Kind::Constant(value) => Some(Polynomial::term(Vec::new(), value)),
            Kind::Add(parts) => {
                parts.iter().try_fold(Polynomial::default(), |sum, &part| sum.plus(self.visit(part, depth)?))
            }
            Kind::Mul(parts) => parts
                .iter()
                .try_fold(Polynomial::term(Vec::new(), 1), |all, &part| all.times(&self.visit(part, depth)?)),
            Kind::Rec(operands, id) if operands.len() == 2 => {
                let (start, step) = (self.visit(operands[0], depth)?, self.visit(operands[1], depth)?);
                start.plus(step.times(&self.atom(Atom::Counter(id)))?)
            }
            Kind::SExt(inner) | Kind::ZExt(inner) | Kind::Trunc(inner)
                if scev.bits(inner).min(scev.bits(expr)) >= INDEX_BITS =>
            {
                self.casts.push(expr);
                self.visit(inner, depth)
            }
            _ => (scev.bits(expr) <= self.bits).then(|| self.atom(Atom::Value(expr))),
        }
    }

    /// The expression of `polynomial`, as wide as an offset.
    pub fn expression(&self, polynomial: &Polynomial) -> Expr {
        let (scev, constant) = (self.scev, |value| self.scev.constant(self.bits, value));
        let factor = |&position: &usize| match self.list[position] {
            Atom::Counter(id) => scev.rec(&[constant(0), constant(1)], id, crate::scev::NoWrap::empty()),
            Atom::Value(value) if scev.bits(value) < self.bits => scev.sext(value, self.bits),
            Atom::Value(value) => value,
        };
        let product = |(monomial, coefficient): &(Monomial, i128)| {
            scev.mul(&monomial.iter().map(factor).chain([constant(*coefficient)]).collect::<Vec<_>>())
        };
        scev.add(&polynomial.0.iter().map(product).chain([constant(0)]).collect::<Vec<_>>())
    }
}
