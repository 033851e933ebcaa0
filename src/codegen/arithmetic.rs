//! The integers of isl's expressions, in 64 bits.
//!
//! Each number carries the range that it is known to be in. Where a result might not fit, the run-time
//! check computes it with a test for overflow, and the new loops are not generated at all.

use super::emitter::{INDEX, TRUTH};
use super::{Generator, Outcome, Refusal};
use crate::ir::{BinaryOp, Flags, Predicate, Type, ValueId};
use crate::poly::{Id, Operator, Term};

#[derive(Clone, Copy)]
pub struct Number {
    pub value: ValueId,
    pub low: i128,
    pub high: i128,
}

impl Number {
    /// A value of which only its number of bits is known.
    pub fn of_width(value: ValueId, bits: u32) -> Self {
        let half = 1 << (bits.min(64) - 1);
        Self { value, low: -half, high: half - 1 }
    }
}

impl Generator<'_, '_> {
    pub fn constant(&mut self, value: i128) -> Outcome<Number> {
        i64::try_from(value).map_err(|_| Refusal::Overflow)?;
        Ok(Number { value: self.out.int(&INDEX, value), low: value, high: value })
    }

    /// A sum, a difference or a product.
    pub fn calculate(&mut self, op: BinaryOp, left: Number, right: Number) -> Outcome<Number> {
        let apply = |a: i128, b: i128| match op {
            BinaryOp::Add => a + b,
            BinaryOp::Sub => a - b,
            _ => a * b,
        };
        let mut corners =
            [(left.low, right.low), (left.low, right.high), (left.high, right.low), (left.high, right.high)]
                .map(|(a, b)| apply(a, b));
        corners.sort_unstable();
        let [low, _, _, high] = corners;
        if low == high {
            return self.constant(low);
        }
        if i64::try_from(low).is_ok() && i64::try_from(high).is_ok() {
            return Ok(Number { value: self.out.binary(op, Flags::NSW, left.value, right.value), low, high });
        }
        let earlier = self.overflowed.ok_or(Refusal::Overflow)?;
        let name = match op {
            BinaryOp::Add => "llvm.sadd.with.overflow.i64",
            BinaryOp::Sub => "llvm.ssub.with.overflow.i64",
            _ => "llvm.smul.with.overflow.i64",
        };
        let both = self.out.call(name, Type::structure(vec![INDEX, TRUTH]), &[left.value, right.value])?;
        let [value, overflows] = [0, 1].map(|member| self.out.build().member(both, member, ""));
        self.overflowed = Some(self.out.or(earlier, overflows));
        Ok(Number::of_width(value, 64))
    }

    pub fn plus(&mut self, number: Number, amount: i128) -> Outcome<Number> {
        let amount = self.constant(amount)?;
        self.calculate(BinaryOp::Add, number, amount)
    }

    pub fn times(&mut self, number: Number, factor: i128) -> Outcome<Number> {
        let factor = self.constant(factor)?;
        self.calculate(BinaryOp::Mul, number, factor)
    }

    pub fn least(&mut self, a: Number, b: Number) -> Number {
        let wins = self.test(Predicate::Sle, a, b);
        Number { value: self.out.select(wins, a.value, b.value), low: a.low.min(b.low), high: a.high.min(b.high) }
    }

    pub fn greatest(&mut self, a: Number, b: Number) -> Number {
        let wins = self.test(Predicate::Sle, b, a);
        Number { value: self.out.select(wins, a.value, b.value), low: a.low.max(b.low), high: a.high.max(b.high) }
    }

    /// Compares by `eq`, `slt` or `sle`.
    pub fn test(&mut self, predicate: Predicate, a: Number, b: Number) -> ValueId {
        let (is_sure, is_impossible) = match predicate {
            Predicate::Slt => (a.high < b.low, a.low >= b.high),
            Predicate::Sle => (a.high <= b.low || a.value == b.value, a.low > b.high),
            _ => (a.value == b.value, a.high < b.low || b.high < a.low),
        };
        if is_sure || is_impossible { self.out.truth(is_sure) } else { self.out.compare(predicate, a.value, b.value) }
    }

    /// The quotient by a positive constant, rounded down.
    pub fn floor_div(&mut self, number: Number, divisor: i128) -> Outcome<Number> {
        let value = if divisor.count_ones() == 1 {
            let places = self.out.int(&INDEX, divisor.trailing_zeros().into());
            self.out.wrapping(BinaryOp::AShr, number.value, places)
        } else {
            let (zero, lowered, by) = (self.constant(0)?, self.plus(number, 1 - divisor)?, self.constant(divisor)?);
            let is_negative = self.test(Predicate::Slt, number, zero);
            let dividend = self.out.select(is_negative, lowered.value, number.value);
            self.out.wrapping(BinaryOp::SDiv, dividend, by.value)
        };
        Ok(Number { value, low: number.low.div_euclid(divisor), high: number.high.div_euclid(divisor) })
    }

    /// The value of a parameter, or of a counter in the current lane.
    fn named(&mut self, name: &Id) -> Outcome<Number> {
        let number = self
            .names
            .iter()
            .rev()
            .find(|(own, _)| own == name)
            .map(|&(_, number)| number)
            .ok_or(Refusal::NeverRuns)?;
        match self.lanes.iter().find(|lanes| lanes.counter == *name).map(|lanes| lanes.current as i128 * lanes.step) {
            Some(offset) => self.plus(number, offset),
            None => Ok(number),
        }
    }

    pub fn number(&mut self, term: &Term) -> Outcome<Number> {
        let (operator, operands) = match term {
            Term::Int(value) => return self.constant(*value),
            Term::Huge(_) => return Err(Refusal::Overflow),
            Term::Name(name) => return self.named(name),
            Term::Op(operator, operands) => (*operator, &operands[..]),
        };
        match (operator, operands) {
            (Operator::Max | Operator::Min, [first, rest @ ..]) => {
                let first = self.number(first)?;
                rest.iter().try_fold(first, |best, next| {
                    let next = self.number(next)?;
                    Ok(if operator == Operator::Max { self.greatest(best, next) } else { self.least(best, next) })
                })
            }
            (Operator::Negate, [only]) => {
                let only = self.number(only)?;
                self.times(only, -1)
            }
            (Operator::Add | Operator::Sub | Operator::Mul, [left, right]) => {
                let (left, right) = (self.number(left)?, self.number(right)?);
                let op = if operator == Operator::Add {
                    BinaryOp::Add
                } else if operator == Operator::Sub {
                    BinaryOp::Sub
                } else {
                    BinaryOp::Mul
                };
                self.calculate(op, left, right)
            }
            (Operator::ExactDiv | Operator::FloorDiv | Operator::NaturalDiv, [dividend, Term::Int(divisor @ 1..)]) => {
                let dividend = self.number(dividend)?;
                self.floor_div(dividend, *divisor)
            }
            (Operator::NaturalRem | Operator::TestedRem, [dividend, Term::Int(divisor @ 1..)]) => {
                let (dividend, by, mask) =
                    (self.number(dividend)?, self.constant(*divisor)?, self.constant(divisor - 1)?);
                let (value, low) = match divisor.count_ones() {
                    1 => (self.out.and(dividend.value, mask.value), 0),
                    _ => (self.out.wrapping(BinaryOp::SRem, dividend.value, by.value), 1 - divisor),
                };
                Ok(Number { value, low, high: divisor - 1 })
            }
            (Operator::Select, [condition, yes, no]) => {
                let (condition, yes, no) = (self.condition(condition)?, self.number(yes)?, self.number(no)?);
                Ok(Number {
                    value: self.out.select(condition, yes.value, no.value),
                    low: yes.low.min(no.low),
                    high: yes.high.max(no.high),
                })
            }
            _ => Err(Refusal::Overflow),
        }
    }

    pub fn condition(&mut self, term: &Term) -> Outcome<ValueId> {
        use Operator::{And, Eq, Ge, Gt, Le, Lt, Or};
        let (predicate, left, right) = match term {
            // isl's budget is spent.
            Term::Op(_, operands) if operands.is_empty() => return Err(Refusal::Overflow),
            Term::Op(operator @ (And | Or), sides) => {
                let (left, right) = (self.condition(&sides[0])?, self.condition(&sides[1])?);
                return Ok(if *operator == And { self.out.and(left, right) } else { self.out.or(left, right) });
            }
            Term::Op(Eq, sides) => (Predicate::Eq, &sides[0], &sides[1]),
            Term::Op(Le, sides) => (Predicate::Sle, &sides[0], &sides[1]),
            Term::Op(Lt, sides) => (Predicate::Slt, &sides[0], &sides[1]),
            Term::Op(Ge, sides) => (Predicate::Sle, &sides[1], &sides[0]),
            Term::Op(Gt, sides) => (Predicate::Slt, &sides[1], &sides[0]),
            _ => (Predicate::Slt, &Term::Int(0), term),
        };
        let (left, right) = (self.number(left)?, self.number(right)?);
        Ok(self.test(predicate, left, right))
    }
}
