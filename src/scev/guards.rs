//! The conditions for entering a loop, as replacements that sharpen the ranges of expressions.

use super::compare::Comparison;
use super::{Expr, Int, Kind, MinMax, NoWrap, Range, Scev, Sign::*};
use crate::arena::{HashMap, HashSet, IndexMap};
use crate::cfg::LoopId;
use crate::ir::Predicate::*;
use std::rc::Rc;

/// Within the loop, each key equals its replacement.
#[derive(Default)]
pub(super) struct Guards {
    replacements: IndexMap<Expr, Expr>,
    /// Pairs that differ, each sorted.
    unequal: HashSet<[Expr; 2]>,
    /// The flags that survive, because no replacement has a wider range than its key.
    kept: NoWrap,
}

impl Guards {
    fn current(&self, e: Expr) -> Expr {
        self.replacements.get(&e).copied().unwrap_or(e)
    }
}

impl Scev<'_> {
    /// An expression that equals `e` in the loop, and whose range shows what its guards say.
    pub(super) fn guarded(&self, e: Expr, of: LoopId) -> Expr {
        if self.is_constant(e) {
            return e;
        }
        let known = self.memo.borrow().guards.get(&of).cloned();
        let guards = known.unwrap_or_else(|| {
            let guards = Rc::new(self.gather_guards(of));
            self.memo.borrow_mut().guards.insert(of, guards.clone());
            guards
        });
        self.apply_guards(e, &guards, None)
    }

    fn apply_guards(&self, e: Expr, guards: &Guards, except: Option<Expr>) -> Expr {
        let mut replace = |part: Expr| match self.kind(part) {
            _ if Some(part) == except => None,
            Kind::Rec(..) => Some(part),
            Kind::Add(terms) => self.guarded_sum(part, &terms, guards),
            Kind::Opaque(_) | Kind::ZExt(_) | Kind::SExt(_) | Kind::MinMax(MinMax::UMin | MinMax::SMin, _) => {
                guards.replacements.get(&part).copied()
            }
            _ => None,
        };
        self.rewrite_keeping(e, guards.kept, &mut replace, &mut HashMap::default())
    }

    /// Sums are replaced in two shapes only: a difference that is not zero, and a constant plus two terms.
    fn guarded_sum(&self, sum: Expr, terms: &[Expr], guards: &Guards) -> Option<Expr> {
        let non_zero = |e: Expr| {
            let (left, right) = self.as_difference(e)?;
            let least = self.multiple(e).max(Int::new(self.bits(e), 1), Unsigned);
            guards
                .unequal
                .contains(&[left.min(right), left.max(right)])
                .then(|| self.max(Unsigned, e, self.number(least)))
        };
        match *terms {
            [constant, a, b] if self.is_constant(constant) => {
                let pair = self.add(&[a, b]);
                Some(self.add(&[constant, non_zero(pair).or_else(|| guards.replacements.get(&pair).copied())?]))
            }
            _ => non_zero(sum),
        }
    }

    fn gather_guards(&self, of: LoopId) -> Guards {
        let header = self.loops.header(of);
        let outcomes: Vec<_> = self.assumed_before(header).chain(self.outcomes_before(header)).collect();
        let mut guards = Guards::default();
        for outcome in outcomes.into_iter().rev() {
            for test in self.conjuncts(outcome).into_iter().rev().filter_map(|part| self.as_comparison(part)) {
                self.add_guard(if self.is_constant(test.left) { test.swapped() } else { test }, &mut guards);
            }
        }
        for sign in [Unsigned, Signed] {
            let narrows =
                guards.replacements.iter().all(|(&from, &to)| self.range(from, sign).covers(self.range(to, sign)));
            guards.kept |= NoWrap::of(sign).when(narrows);
        }
        for position in 0..guards.replacements.len() {
            let Some((&from, &to)) = guards.replacements.get_index(position) else { break };
            let sharper = self.apply_guards(to, &guards, Some(from));
            if !self.is_unwieldy(sharper) {
                guards.replacements[position] = sharper;
            }
        }
        guards
    }

    fn add_guard(&self, mut test: Comparison, guards: &mut Guards) {
        if let Some(((offset, value), bound)) = self.as_offset(test.left).zip(self.int(test.right)) {
            let allowed = Range::satisfying(test.predicate, bound).plus(Range::single(-offset));
            if self.as_opaque(value).is_some()
                && !self.is_pointer(value)
                && !allowed.wraps(Unsigned)
                && !allowed.is_empty()
            {
                let capped = self.min(Unsigned, guards.current(value), self.number(allowed.max(Unsigned)));
                guards.replacements.insert(value, self.max(Unsigned, self.number(allowed.min(Unsigned)), capped));
                return;
            }
        }
        if let Some((value, divisor)) =
            (test.predicate == Eq && self.is_zero(test.right)).then(|| self.as_remainder(test.left)).flatten()
            && self.as_opaque(value).is_some()
        {
            guards.replacements.insert(value, self.mul(&[self.udiv(guards.current(value), divisor), divisor]));
            return;
        }
        if self.is_constant(test.left) || self.has_recurrence(test.right) {
            return;
        }
        if test.predicate == Ne && !self.is_zero(test.right) {
            let [mut a, mut b] = [test.left, test.right].map(|side| self.as_integer(side).unwrap_or(side));
            if let Some(((_, x), (_, y))) = self.as_offset(a).zip(self.as_offset(b)).filter(|(x, y)| x.0 == y.0) {
                (a, b) = (x, y);
            }
            guards.unequal.insert([a.min(b), a.max(b)]);
        }
        if self.is_pointer(test.left) {
            return;
        }
        if self.as_opaque(test.left).is_none() && self.as_opaque(test.right).is_some() {
            test = test.swapped();
        }
        let (sign, is_floor) = (test.sign(), test != test.ascending());
        let bound = match test.predicate {
            Eq if self.is_constant(test.right) => {
                guards.replacements.insert(test.left, test.right);
                return;
            }
            Ne if self.is_zero(test.right) => {
                let least = self.multiple(guards.current(test.left)).max(Int::new(self.bits(test.left), 1), Unsigned);
                guards
                    .replacements
                    .insert(test.left, self.max(Unsigned, guards.current(test.left), self.number(least)));
                return;
            }
            Eq | Ne => return,
            Ult => self.plus(self.max(Unsigned, test.right, self.like(test.right, 1)), -1),
            Slt => self.plus(test.right, -1),
            Ugt | Sgt => self.plus(test.right, 1),
            _ => test.right,
        };
        // A floor under a minimum is under each operand, and likewise for a ceiling over a maximum.
        let parts = self.as_min_max(guards.current(test.left), MinMax::new(sign, !is_floor)).unwrap_or_default();
        for e in [test.left].into_iter().chain(parts).filter(|&e| !self.is_constant(e)) {
            guards.replacements.insert(e, self.min_max(MinMax::new(sign, is_floor), &[guards.current(e), bound]));
        }
    }
}
