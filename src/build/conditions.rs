//! Splits a block's domain by where its branch goes.

use super::translate::{Translated, Translator};
use crate::arena::HashMap;
use crate::ir::{BinaryOp, BlockId, Op, Predicate, ValueId};
use crate::options::{Capabilities, limits};
use crate::poly::{Aff, Dim, LocalSpace, PwAff, Set, Val};
use crate::scev::Expr;
use crate::scop::{Cause, Dismissal, Excess};

/// Evaluates conditions in one block.
pub struct Conditions<'a, 't> {
    translator: &'t mut Translator<'a>,
    block: BlockId,
    /// The points to split. Before the region, a set of parameters.
    domain: &'t Set,
    /// Grows by the points at which an operand's translation does not hold.
    pub invalid: Set,
    known: HashMap<ValueId, Set>,
}

impl<'a, 't> Conditions<'a, 't> {
    pub fn new(translator: &'t mut Translator<'a>, block: BlockId, domain: &'t Set, invalid: Set) -> Self {
        Self { translator, block, domain, invalid, known: HashMap::default() }
    }

    /// The part of the domain that takes each edge of the block's terminator.
    pub fn edges(&mut self) -> Result<Vec<Set>, Dismissal> {
        let (_, terminator) = self.translator.region.function.terminator(self.block);
        let is_open = !self.translator.region.record.open_tests.is_empty();
        match (&terminator.op, &terminator.operands[..]) {
            (Op::CondBr(targets), _) if self.translator.region.record.counted_tests.contains_key(&self.block) => {
                self.counted(targets[0])
            }
            (Op::CondBr(_), &[condition]) if is_open => Ok(self.possible(condition, &mut HashMap::default())?.into()),
            (Op::CondBr(_), &[condition]) => Ok(self.split(condition)?.into()),
            (Op::Switch(targets), &[selector, ..]) if self.is_open(selector) => {
                Ok(vec![self.domain.clone(); targets.len()])
            }
            (Op::Switch(_), [selector, cases @ ..]) if !cases.is_empty() => self.switch(*selector, cases),
            _ => Ok(vec![self.domain.clone()]),
        }
    }

    fn is_open(&self, test: ValueId) -> bool {
        self.translator.region.record.open_tests.contains(&(self.block, test))
    }

    /// The parts of the domain in which `condition` may hold, and in which it may fail. They overlap if a test in it is open.
    fn possible(&mut self, condition: ValueId, known: &mut HashMap<ValueId, [Set; 2]>) -> Result<[Set; 2], Dismissal> {
        let parts = match self.translator.region.function.inst(condition).map(|inst| (&inst.op, &inst.operands[..])) {
            _ if known.contains_key(&condition) => return Ok(known[&condition].clone()),
            _ if self.is_open(condition) => [self.domain.clone(), self.domain.clone()],
            Some((&Op::Binary(operator @ (BinaryOp::And | BinaryOp::Or)), &[left, right])) => {
                let ([holds, fails], [other_holds, other_fails]) =
                    (self.possible(left, known)?, self.possible(right, known)?);
                let [holds, fails] = if operator == BinaryOp::And {
                    [holds.intersect(other_holds), fails.union(other_fails)]
                } else {
                    [holds.union(other_holds), fails.intersect(other_fails)]
                };
                [self.bounded(holds.coalesce(), condition)?, self.bounded(fails.coalesce(), condition)?]
            }
            _ => self.split(condition)?,
        };
        known.insert(condition, parts.clone());
        Ok(parts)
    }

    /// The edges of a loop test that goes on for a known number of iterations.
    fn counted(&mut self, if_true: BlockId) -> Result<Vec<Set>, Dismissal> {
        let region = self.translator.region;
        let count = self.translator.translate_non_negative(region.record.counted_tests[&self.block], self.block)?;
        let iteration =
            Aff::variable(LocalSpace::new(self.domain.space()), Dim::SET, self.domain.dim(Dim::SET).saturating_sub(1));
        let goes_on = PwAff::from_aff(iteration).lt_set(self.noted(count)).intersect(self.domain).coalesce();
        let mut edges = vec![goes_on.clone(), self.domain.clone().subtract(goes_on).coalesce()];
        if !region.loops().innermost(self.block).is_some_and(|id| region.loops().contains_block(id, if_true)) {
            edges.reverse();
        }
        Ok(edges)
    }

    fn switch(&mut self, selector: ValueId, cases: &[ValueId]) -> Result<Vec<Set>, Dismissal> {
        let selector = self.function(self.expression(selector))?;
        let mut edges = Vec::with_capacity(cases.len() + 1);
        for &case in cases {
            let value = self.function(self.expression(case))?;
            edges.push(selector.clone().eq_set(value).intersect(self.domain).coalesce());
        }
        let matched = edges[1..].iter().fold(edges[0].clone(), Set::union);
        edges.insert(0, self.domain.clone().subtract(matched));
        Ok(edges)
    }

    /// The parts of the domain in which `condition` holds, and in which it does not.
    pub fn split(&mut self, condition: ValueId) -> Result<[Set; 2], Dismissal> {
        let holds = self.holding(condition)?;
        let fails = self.bounded(self.domain.clone().subtract(&holds), condition)?;
        Ok([holds, fails.coalesce()])
    }

    fn bounded(&self, set: Set, condition: ValueId) -> Result<Set, Dismissal> {
        if set.disjuncts() < limits::DOMAIN_DISJUNCTS {
            return Ok(set);
        }
        Err(self.translator.region.dismiss_at(Cause::TooComplex(Excess::Condition), condition))
    }

    fn holding(&mut self, condition: ValueId) -> Result<Set, Dismissal> {
        if let Some(known) = self.known.get(&condition) {
            return Ok(known.clone());
        }
        let region = self.translator.region;
        let everywhere_if = |value: ValueId| match region.function.int(value) {
            Some(0) => Set::empty(self.domain.space()),
            _ => Set::universe(self.domain.space()),
        };
        let points = match region.function.inst(condition).map(|inst| (&inst.op, &inst.operands[..])) {
            Some((&Op::Binary(operator @ (BinaryOp::And | BinaryOp::Or)), &[left, right])) => {
                let ([left, _], [right, _]) = (self.split(left)?, self.split(right)?);
                if operator == BinaryOp::And { right.intersect(left) } else { right.union(left) }
            }
            Some((&Op::ICmp(predicate), &[left, right])) => self.comparison(predicate, left, right)?,
            _ if region.is_load(condition)
                || region.options.can(Capabilities::FIXED_VALUES) && region.function.int(condition).is_none() =>
            {
                // As a signed number, `true` is -1.
                let value = self.function(self.expression(condition))?;
                let truth = PwAff::constant(Set::universe(value.domain_space()), Val::small(-1));
                value.le_set(truth)
            }
            _ => everywhere_if(region.errors.only_input(condition).unwrap_or(condition)),
        };
        let points = if self.domain.is_params() { points.params() } else { points };
        let holds = self.bounded(points.intersect(self.domain).coalesce(), condition)?;
        self.known.insert(condition, holds.clone());
        Ok(holds)
    }

    fn comparison(&mut self, predicate: Predicate, left: ValueId, right: ValueId) -> Result<Set, Dismissal> {
        let errors = &self.translator.region.errors;
        let [left, right] = [left, right].map(|side| self.expression(side)).map(|side| errors.without_errors(side));
        let relation: fn(PwAff, PwAff) -> Set = match predicate {
            Predicate::Eq => PwAff::eq_set,
            Predicate::Ne => PwAff::ne_set,
            Predicate::Slt | Predicate::Ult | Predicate::Ugt => PwAff::lt_set,
            Predicate::Sle | Predicate::Ule | Predicate::Uge => PwAff::le_set,
            Predicate::Sgt => PwAff::gt_set,
            Predicate::Sge => PwAff::ge_set,
        };
        if !predicate.is_unsigned() {
            return Ok(relation(self.function(left)?, self.function(right)?));
        }
        // With a bound that is not negative, unsigned `a < b` is `0 <= a < b`.
        let (value, bound) =
            if matches!(predicate, Predicate::Ult | Predicate::Ule) { (left, right) } else { (right, left) };
        let value = self.function(value)?;
        let bound = self.translator.translate_non_negative(bound, self.block)?;
        let bound = self.noted(bound);
        let zero = PwAff::constant(Set::universe(value.domain_space()), Val::small(0));
        Ok(zero.le_set(&value).intersect(relation(value, bound)))
    }

    fn expression(&self, value: ValueId) -> Expr {
        let region = self.translator.region;
        region.seen_from(value, region.loops().innermost(self.block))
    }

    fn function(&mut self, expr: Expr) -> Result<PwAff, Dismissal> {
        let translated = self.translator.translate(expr, Some(self.block))?;
        Ok(self.noted(translated))
    }

    fn noted(&mut self, translated: Translated) -> PwAff {
        self.invalid = self.invalid.clone().union(translated.invalid);
        translated.function
    }
}
