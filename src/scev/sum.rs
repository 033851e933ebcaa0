//! Building sums, differences and recurrences.

use super::expr::Exprs;
use super::{Expr, Int, Kind, MAX_FOLD_DEPTH, MinMax, NoWrap, Scev, Sign};
use crate::arena::IndexMap;
use crate::cfg::LoopId;
use smallvec::smallvec;
use std::collections::BTreeMap;

/// Sums with more terms are not flattened.
const MAX_TERMS: usize = 500;

pub(super) fn without(list: &[Expr], position: usize) -> Exprs {
    list[..position].iter().chain(&list[position + 1..]).copied().collect()
}

/// A sum as a constant and a coefficient for each other term.
struct Combination {
    constant: Int,
    terms: IndexMap<Expr, Int>,
    /// Whether anything cancelled or came together.
    simpler: bool,
}

impl Scev<'_> {
    pub fn add(&self, terms: &[Expr]) -> Expr {
        self.sum(terms, NoWrap::NONE, 0)
    }

    pub fn add_with(&self, terms: &[Expr], flags: NoWrap) -> Expr {
        self.sum(terms, flags & NoWrap::BOTH, 0)
    }

    pub(super) fn plus(&self, e: Expr, amount: i128) -> Expr {
        self.add(&[e, self.like(e, amount)])
    }

    pub(super) fn sum(&self, terms: &[Expr], flags: NoWrap, depth: u32) -> Expr {
        if let [only] = terms {
            return *only;
        }
        let mut terms = Exprs::from_slice(terms);
        if let Some(only) = self.normalize(&mut terms, |a, b| a + b, Int::is_zero, |_| false) {
            return only;
        }
        let (kind, bits) = (Kind::Add(terms[..].into()), self.bits(terms[0]));
        if depth <= MAX_FOLD_DEPTH {
            let folded = match self.interned(&kind, bits) {
                Some(known) => Some(known).filter(|&known| self.flags(known).contains(flags)),
                None => self.fold_sum(&terms, flags, depth + 1),
            };
            if let Some(folded) = folded {
                return folded;
            }
        }
        let flags = self.sum_flags(&terms, flags);
        self.learn(self.intern(kind, bits), flags)
    }

    fn fold_sum(&self, terms: &[Expr], flags: NoWrap, depth: u32) -> Option<Expr> {
        self.count_repeats(terms, flags, depth)
            .or_else(|| self.add_before_truncating(terms, depth))
            .or_else(|| self.fold_pair(terms))
            .or_else(|| self.flatten_sum(terms, flags & NoWrap::NUW, depth))
            .or_else(|| self.combine_like_terms(terms, depth))
            .or_else(|| self.factor_out(terms, depth))
            .or_else(|| (0..terms.len()).find_map(|position| self.add_to_recurrence(terms, position, flags, depth)))
    }

    /// `x + x` is `2 * x`.
    fn count_repeats(&self, terms: &[Expr], flags: NoWrap, depth: u32) -> Option<Expr> {
        terms.windows(2).find(|pair| pair[0] == pair[1])?;
        let scale = |run: &[Expr]| match run {
            [only] => *only,
            _ => self.product(&[self.like(run[0], run.len() as i128), run[0]], NoWrap::NONE, depth),
        };
        Some(self.sum(&terms.chunk_by(|a, b| a == b).map(scale).collect::<Exprs>(), flags, depth))
    }

    /// Terms that are truncated from one width may cancel in that width.
    fn add_before_truncating(&self, terms: &[Expr], depth: u32) -> Option<Expr> {
        let first = terms[usize::from(self.is_constant(terms[0]))];
        let last_factor = self.as_product(first).map_or(first, |factors| factors[factors.len() - 1]);
        let Kind::Trunc(source) = self.kind(last_factor) else { return None };
        let wide = self.bits(source);
        let widen = |e: Expr| match self.kind(e) {
            Kind::Trunc(source) if self.bits(source) == wide => Some(source),
            Kind::Constant(_) => Some(self.sext(e, wide)),
            _ => None,
        };
        let widen_term = |&term: &Expr| match self.as_product(term) {
            Some(factors) => {
                let factors: Exprs = factors.iter().map(|&factor| widen(factor)).collect::<Option<_>>()?;
                Some(self.product(&factors, NoWrap::NONE, depth))
            }
            None => widen(term),
        };
        let total = self.sum(&terms.iter().map(widen_term).collect::<Option<Exprs>>()?, NoWrap::NONE, depth);
        matches!(self.kind(total), Kind::Constant(_) | Kind::Opaque(_)).then(|| self.trunc(total, self.bits(first)))
    }

    fn fold_pair(&self, terms: &[Expr]) -> Option<Expr> {
        let &[a, b] = terms else { return None };
        match self.kind(b) {
            // Moving a sum's constant toward zero keeps it from overflowing.
            Kind::Add(inner) if self.is_constant(a) && self.is_constant(inner[0]) => {
                let old = self.int(inner[0])?;
                let new = old + self.int(a)?;
                let shrinks = old.is_negative() == new.is_negative() && !old.abs().less(new.abs(), Sign::Unsigned);
                let kept =
                    self.flags(b) & (NoWrap::NUW.when(!old.less(new, Sign::Unsigned)) | NoWrap::NSW.when(shrinks));
                if !kept.is_empty() {
                    let mut shifted = Exprs::from_slice(&inner);
                    shifted[0] = self.number(new);
                    return Some(self.add_with(&shifted, kept));
                }
            }
            // `a + zext(-a + x)` is `zext(x)` if adding back does not wrap.
            Kind::ZExt(inner) if !self.is_pointer(a) => {
                if let Some(parts) = self.as_sum(inner) {
                    let narrow = self.trunc(a, self.bits(inner));
                    if narrow == self.negate(parts[0])
                        && self.zext(narrow, self.bits(b)) == a
                        && self.sum_flags(&[narrow, inner], NoWrap::NONE).contains(NoWrap::NUW)
                    {
                        return Some(self.zext(self.add(&[narrow, inner]), self.bits(b)));
                    }
                }
            }
            _ => {}
        }
        // `x - x % y` is `y * (x / y)`.
        let (_, negated) = self.as_scaled(a).filter(|(scale, _)| scale.is_all_ones())?;
        let (_, divisor) = self.as_remainder(negated).filter(|&(dividend, _)| dividend == b)?;
        Some(self.mul(&[divisor, self.udiv(b, divisor)]))
    }

    fn flatten_sum(&self, terms: &[Expr], mut flags: NoWrap, depth: u32) -> Option<Expr> {
        let position = terms.iter().position(|&term| self.as_sum(term).is_some())?;
        let mut flat = Exprs::from_slice(terms);
        while let Some(inner) = self.as_sum(flat[position]).filter(|inner| inner.len().max(flat.len()) <= MAX_TERMS) {
            flags &= self.flags(flat.remove(position));
            flat.extend_from_slice(&inner);
        }
        (flat.len() > terms.len()).then(|| self.sum(&flat, flags, depth))
    }

    fn combine_like_terms(&self, terms: &[Expr], depth: u32) -> Option<Expr> {
        let bits = self.bits(*terms.iter().find(|&&term| self.as_product(term).is_some())?);
        let mut combination = Combination { constant: Int::zero(bits), terms: IndexMap::default(), simpler: false };
        self.combine(terms, Int::new(bits, 1), &mut combination);
        if !combination.simpler {
            return None;
        }
        let mut by_scale: BTreeMap<_, Exprs> = BTreeMap::new();
        for (&term, scale) in combination.terms.iter().filter(|(_, scale)| !scale.is_zero()) {
            by_scale.entry(scale.unsigned()).or_default().push(term);
        }
        let mut result: Exprs = smallvec![self.number(combination.constant)];
        for (scale, group) in by_scale {
            let factors = [self.number(Int::from_unsigned(bits, scale)), self.sum(&group, NoWrap::NONE, depth)];
            result.push(self.product(&factors, NoWrap::NONE, depth));
        }
        Some(self.sum(&result, NoWrap::NONE, depth))
    }

    fn combine(&self, terms: &[Expr], scale: Int, into: &mut Combination) {
        for &term in terms {
            if let Some(constant) = self.int(term) {
                into.simpler |= !scale.is_one() || !into.constant.is_zero();
                into.constant = into.constant + scale * constant;
                continue;
            }
            let (mut key, mut scale) = (term, scale);
            if let Some(factors) = self.as_product(term)
                && let Some(coefficient) = self.int(factors[0])
            {
                scale = scale * coefficient;
                if let Some(inner) = self.as_sum(factors[1]).filter(|_| factors.len() == 2) {
                    self.combine(&inner, scale, into);
                    continue;
                }
                key = self.mul(&factors[1..]);
            }
            into.simpler |= into.terms.contains_key(&key);
            into.terms.entry(key).and_modify(|total| *total = *total + scale).or_insert(scale);
        }
    }

    /// `a*b + a*c + a` is `a * (b + c + 1)`.
    fn factor_out(&self, terms: &[Expr], depth: u32) -> Option<Expr> {
        let holds =
            |term: Expr, factor: Expr| term == factor || self.as_product(term).is_some_and(|f| f.contains(&factor));
        let common = terms.iter().find_map(|&term| {
            let shared = |&factor: &Expr| {
                !self.is_constant(factor) && terms.iter().any(|&other| other != term && holds(other, factor))
            };
            self.as_product(term)?.iter().copied().find(shared)
        })?;
        let (multiples, mut rest): (Exprs, Exprs) = terms.iter().copied().partition(|&term| holds(term, common));
        let cofactor = |term: Expr| match self.operands(term).iter().position(|&factor| factor == common) {
            Some(position) => self.product(&without(&self.operands(term), position), NoWrap::NONE, depth),
            None => self.like(common, 1),
        };
        let inner = self.sum(&multiples.into_iter().map(cofactor).collect::<Exprs>(), NoWrap::NONE, depth);
        rest.push(self.product(&[common, inner], NoWrap::NONE, depth));
        Some(self.sum(&rest, NoWrap::NONE, depth))
    }

    /// Moves invariant terms into the start of the recurrence at `position`, or adds others of its loop to it.
    fn add_to_recurrence(&self, terms: &[Expr], position: usize, flags: NoWrap, depth: u32) -> Option<Expr> {
        let rec = terms[position];
        let (parts, of) = self.as_rec(rec)?;
        let mut parts = Exprs::from_slice(&parts);
        let (mut fixed, mut rest): (Exprs, Exprs) =
            terms.iter().copied().partition(|&term| self.is_ready_before(term, of));
        let mut kept = NoWrap::NONE;
        if fixed.is_empty() {
            rest.retain(|&mut term| {
                let Some((more, _)) = self.as_rec(term).filter(|(_, other)| term != rec && *other == of) else {
                    return true;
                };
                for (order, &part) in more.iter().enumerate() {
                    match parts.get_mut(order) {
                        Some(own) => *own = self.sum(&[*own, part], NoWrap::NONE, depth),
                        None => parts.push(part),
                    }
                }
                false
            });
            if rest.len() == terms.len() {
                return None;
            }
        } else {
            let last = fixed.len();
            fixed.push(rec);
            let flags = self.sum_flags(&fixed, flags);
            fixed[last] = parts[0];
            // The start outlives the loop, so the flags hold for it only if the loop is sure to be entered.
            let entered =
                !flags.is_empty() && self.always_reaches(self.scope_start(&fixed), (self.loops.header(of), 0));
            parts[0] = self.sum(&fixed, flags.when(entered), depth);
            kept = self.flags(rec) & (flags | NoWrap::NW);
        }
        *rest.iter_mut().find(|term| **term == rec)? = self.rec(&parts, of, kept);
        Some(self.sum(&rest, NoWrap::NONE, depth))
    }

    pub fn negate(&self, e: Expr) -> Expr {
        self.mul(&[e, self.like(e, -1)])
    }

    /// Flips every bit.
    pub(super) fn complement(&self, e: Expr) -> Expr {
        let uncomplemented = |&part: &Expr| {
            let (offset, negated) = self.as_offset(part)?;
            self.as_scaled(negated).filter(|(scale, _)| offset.is_all_ones() && scale.is_all_ones()).map(|pair| pair.1)
        };
        if let Kind::MinMax(which, parts) = self.kind(e)
            && which != MinMax::SequentialUMin
            && let Some(parts) = parts.iter().map(uncomplemented).collect::<Option<Exprs>>()
        {
            return self.min_max(MinMax::new(which.sign(), !which.is_max()), &parts);
        }
        self.subtract(self.like(e, -1), e, NoWrap::NONE)
    }

    /// `None` for pointers with different bases.
    pub fn minus(&self, a: Expr, b: Expr) -> Option<Expr> {
        if a == b || !self.is_pointer(b) {
            return Some(self.subtract(a, b, NoWrap::NONE));
        }
        (self.pointer_base(a) == self.pointer_base(b))
            .then(|| self.subtract(self.offset_from_base(a), self.offset_from_base(b), NoWrap::NONE))
    }

    /// Subtracts an integer.
    pub(super) fn subtract(&self, a: Expr, b: Expr, flags: NoWrap) -> Expr {
        if a == b {
            return self.like(a, 0);
        }
        let negation_fits = !self.least(b, Sign::Signed).is_least(Sign::Signed);
        let sum_fits = flags.contains(NoWrap::NSW) && (negation_fits || self.is_known_non_negative(a));
        let negated = self.mul_with(&[b, self.like(b, -1)], NoWrap::NSW.when(negation_fits));
        self.add_with(&[a, negated], NoWrap::NSW.when(sum_fits))
    }

    fn offset_from_base(&self, pointer: Expr) -> Expr {
        if !matches!(self.kind(pointer), Kind::Add(_) | Kind::Rec(..)) {
            return self.like(pointer, 0);
        }
        self.map_operands(pointer, NoWrap::NONE, |e| if self.is_pointer(e) { self.offset_from_base(e) } else { e })
    }

    /// The recurrence with this start, step, step of the step and so on.
    pub fn rec(&self, parts: &[Expr], of: LoopId, flags: NoWrap) -> Expr {
        let [front @ .., last] = parts else { unreachable!("a recurrence has a start") };
        if front.is_empty() {
            return *last;
        }
        if let Some((more, _)) = self.as_rec(*last).filter(|(_, other)| *other == of) {
            return self.rec(&[front, &more].concat(), of, flags & NoWrap::NW);
        }
        if self.is_zero(*last) {
            return self.rec(front, of, NoWrap::NONE);
        }
        let flags = self.recurrence_flags(parts, flags);
        self.nest_by_depth(parts, of, flags)
            .unwrap_or_else(|| self.learn(self.intern(Kind::Rec(parts.into(), of), self.bits(*last)), flags))
    }

    /// A recurrence of an inner or later loop belongs around that of `of`, not in its start.
    fn nest_by_depth(&self, parts: &[Expr], of: LoopId, flags: NoWrap) -> Option<Expr> {
        let (nested, later) = self.as_rec(parts[0])?;
        if !self.dominators.strictly_dominates(self.loops.header(of), self.loops.header(later)) {
            return None;
        }
        let nested_flags = self.flags(parts[0]);
        let build = |start: Expr, steps: &[Expr], of: LoopId, flags: NoWrap| {
            let parts = [&[start], steps].concat();
            parts.iter().all(|&part| self.is_invariant(part, of)).then(|| self.rec(&parts, of, flags))
        };
        let start = build(nested[0], &parts[1..], of, flags & (nested_flags | NoWrap::NW))?;
        build(start, &nested[1..], later, nested_flags & (flags | NoWrap::NW))
    }

    /// What a recurrence grows by in each iteration; zero for anything else.
    pub fn step(&self, rec: Expr) -> Expr {
        self.as_rec(rec).map_or_else(|| self.like(rec, 0), |(parts, of)| self.rec(&parts[1..], of, NoWrap::NONE))
    }

    /// The value of a recurrence one iteration later.
    pub(super) fn advanced(&self, rec: Expr) -> Expr {
        let Some((parts, of)) = self.as_rec(rec) else { return rec };
        let mut next: Exprs = parts.windows(2).map(|pair| self.add(pair)).collect();
        next.push(parts[parts.len() - 1]);
        self.rec(&next, of, NoWrap::NONE)
    }
}
