//! Integers as polynomials over variables, and the definitions of those.

use super::{Meaning, Side, Symbols, always, never, number};
use crate::cfg::LoopId;
use crate::detect::Polynomial;
use crate::ir::{BinaryOp, Inst, Op, ValueId};
use crate::poly::{PwAff, Set, Val};
use crate::scev::{Expr, Kind, MinMax, NoWrap, Scev};

/// A narrower value is meant to wrap, as is one with a larger coefficient, or that moves in larger steps.
const INDEX_BITS: u32 = 32;
const LARGEST_COEFFICIENT: i128 = 1 << 16;
const LARGEST_STEP: i128 = 256;
/// A phi with more inputs is not defined by them.
const MOST_INPUTS: usize = 8;

fn constant(value: i128) -> Polynomial {
    Polynomial::term(Vec::new(), value)
}

fn only(variable: usize) -> Polynomial {
    Polynomial::term(vec![variable], 1)
}

fn power_of_two(exponent: u32) -> PwAff {
    PwAff::constant(always(), Val::power_of_two(exponent))
}

/// The unsigned reading of a signed integer of `bits`.
pub fn unsigned(signed: PwAff, bits: u32) -> PwAff {
    let negative = signed.clone().add(power_of_two(bits)).intersect_domain(signed.clone().lt_set(number(0)));
    signed.clone().intersect_domain(signed.nonneg_set()).union_add(negative)
}

/// What a signed integer of `bits` makes of `exact`.
fn wrapped(exact: PwAff, bits: u32) -> PwAff {
    exact.add(power_of_two(bits - 1)).mod_val(Val::power_of_two(bits)).sub(power_of_two(bits - 1))
}

impl Symbols<'_, '_> {
    /// An integer or pointer, read as signed, where `user` uses it.
    pub(super) fn operand(&mut self, value: ValueId, user: ValueId, side: Side) -> PwAff {
        self.function(self.facts.seen_from(value, self.facts.loop_of(user)), side)
    }

    pub(super) fn function(&mut self, expr: Expr, side: Side) -> PwAff {
        let term = self.term(expr, side);
        self.linear(&term)
    }

    pub(super) fn term(&mut self, expr: Expr, side: Side) -> Polynomial {
        if let Some(known) = self.terms.get(&(expr, side)) {
            return known.clone();
        }
        let term = self.nested(|this| this.expand(expr, side)).flatten();
        let term = term.unwrap_or_else(|| only(self.standing_for(expr, side, |_| None)));
        self.terms.insert((expr, side), term.clone());
        term
    }

    fn expand(&mut self, expr: Expr, side: Side) -> Option<Polynomial> {
        let scev = self.facts.scev;
        let exact = match scev.kind(expr) {
            Kind::Constant(value) => return Some(constant(value)),
            Kind::Opaque(value) => return Some(self.value(value, side)),
            Kind::SExt(inner) | Kind::PtrToInt(inner) => return Some(self.term(inner, side)),
            Kind::ZExt(inner) if scev.is_known_non_negative(inner) => return Some(self.term(inner, side)),
            Kind::ZExt(inner) => {
                let at = self.standing_for(expr, side, |this| Some(this.unsigned(inner, side)));
                self.variables[at].usually = Some(self.term(inner, side));
                return Some(only(at));
            }
            Kind::MinMax(which, parts) => {
                return Some(only(self.standing_for(expr, side, |this| this.extreme(which, &parts, side))));
            }
            Kind::UDiv(dividend, divisor) => {
                let Some(by) = scev.as_constant(divisor).filter(|&by| by > 1) else {
                    let at = self.standing_for(expr, side, |_| None);
                    self.compute(at, BinaryOp::UDiv, [dividend, divisor], side);
                    return Some(only(at));
                };
                let quotient = |this: &mut Self| Some(this.unsigned(dividend, side).div(number(by)).floor());
                return Some(only(self.standing_for(expr, side, quotient)));
            }
            Kind::Trunc(inner) => self.term(inner, side),
            Kind::Add(parts) => parts.iter().try_fold(constant(0), |sum, &part| sum.plus(self.term(part, side)))?,
            Kind::Mul(parts) => parts.iter().try_fold(constant(1), |all, &part| all.times(&self.term(part, side)))?,
            Kind::Rec(operands, id) => self.recurrence(&operands, id, side)?,
        };
        if scev.flags(expr).contains(NoWrap::NSW) {
            return Some(exact);
        }
        let is_data = |part| matches!(scev.kind(part), Kind::Opaque(value) if self.varies(value));
        let largest = if scev.is_invariant(expr, self.id) { LARGEST_COEFFICIENT } else { LARGEST_STEP };
        let is_large = |(factors, by): &(Vec<usize>, i128)| !factors.is_empty() && by.abs() > largest;
        if scev.bits(expr) >= INDEX_BITS && !scev.any(expr, is_data) && !exact.0.iter().any(is_large) {
            self.assumes_no_overflow = true;
            return Some(exact);
        }
        Some(only(self.standing_for(expr, side, |this| Some(wrapped(this.linear(&exact), scev.bits(expr))))))
    }

    /// In iteration `i`, a recurrence is `start + step·i + growth·i(i - 1)/2`.
    fn recurrence(&mut self, operands: &[Expr], id: LoopId, side: Side) -> Option<Polynomial> {
        let counter = only(self.iteration(id, side));
        let even = self.term(operands[0], side).plus(self.term(operands[1], side).times(&counter)?)?;
        match operands[2..] {
            [] => Some(even),
            [growth] => {
                let half = self.facts.scev.as_constant(growth).filter(|growth| growth % 2 == 0)? / 2;
                even.plus(counter.times(&counter.clone().plus(constant(-1))?)?.times(&constant(half))?)
            }
            _ => None,
        }
    }

    fn unsigned(&mut self, expr: Expr, side: Side) -> PwAff {
        let (scev, signed) = (self.facts.scev, self.function(expr, side));
        if scev.is_known_non_negative(expr) { signed } else { unsigned(signed, scev.bits(expr)) }
    }

    fn extreme(&mut self, which: MinMax, parts: &[Expr], side: Side) -> Option<PwAff> {
        let is_signed = matches!(which, MinMax::SMax | MinMax::SMin);
        let pick = if matches!(which, MinMax::SMax | MinMax::UMax) { PwAff::max } else { PwAff::min };
        let sides =
            parts.iter().map(|&part| if is_signed { self.function(part, side) } else { self.unsigned(part, side) });
        let (extreme, bits) = (sides.reduce(pick)?, self.facts.scev.bits(parts[0]));
        let high = extreme.clone().ge_set(power_of_two(bits - 1));
        let low = extreme.clone().intersect_domain(high.clone().complement());
        Some(if is_signed { extreme } else { low.union_add(extreme.sub(power_of_two(bits)).intersect_domain(high)) })
    }

    /// The variable for `expr`, which equals what `define` gives, if anything.
    fn standing_for(&mut self, expr: Expr, side: Side, define: impl FnOnce(&mut Self) -> Option<PwAff>) -> usize {
        let own = (!self.facts.scev.is_invariant(expr, self.id)).then_some(side);
        self.named(Meaning::Expression(expr, own), |this, at| match define(this) {
            Some(function) => this.variable(at).eq_set(function),
            None => this.in_range(at, expr),
        })
    }

    fn in_range(&self, at: usize, expr: Expr) -> Set {
        let range = self.facts.scev.signed_range(expr);
        let bounded = self.variable(at).ge_set(number(range.signed_min()));
        if range.is_empty() {
            always()
        } else {
            bounded.intersect(self.variable(at).le_set(number(range.signed_max())))
        }
    }

    /// A variable that equals `expr`.
    fn equal_to(&mut self, expr: Expr, side: Side) -> usize {
        let term = self.term(expr, side);
        match &term.0[..] {
            [(factors, 1)] if factors.len() == 1 => factors[0],
            _ => self.standing_for(expr, side, |this| Some(this.linear(&term))),
        }
    }

    /// Notes that the variable `at` is the result of an operation that no affine constraint describes.
    fn compute(&mut self, at: usize, operator: BinaryOp, operands: [Expr; 2], side: Side) {
        let bits = self.facts.scev.bits(operands[0]);
        let operands = operands.map(|operand| self.equal_to(operand, side));
        self.variables[at].operation = Some((operator, bits, operands));
    }

    pub(super) fn iteration(&mut self, id: LoopId, side: Side) -> usize {
        let own = self.facts.loops().contains(self.id, id).then_some(side);
        self.named(Meaning::Iteration(id, own), |this, at| {
            let started = this.variable(at).nonneg_set();
            // The domains of the model bound the loop itself, and those around it.
            let is_bounded = this.modelled_loops().contains(&id);
            let Some(count) = this.facts.scev.backedge_count(id).filter(|_| !is_bounded) else { return started };
            // The count says nothing of a loop that is not entered, and may then be negative.
            let count = this.function(count, side);
            started.intersect(this.variable(at).le_set(&count).union(count.lt_set(number(0))))
        })
    }

    /// Whether `value` may differ between the iterations.
    pub(super) fn varies(&self, value: ValueId) -> bool {
        self.facts.is_in_loop(value, self.id) && !self.nest.record.invariant_loads.contains(&value)
    }

    /// A value that scalar evolution does not see into.
    fn value(&mut self, value: ValueId, side: Side) -> Polynomial {
        let (facts, scev) = (self.facts, self.facts.scev);
        match facts.function.inst(value) {
            Some(Inst { op: Op::Load(_), .. }) => {
                if let Some((same, true)) =
                    self.earlier_value(value, 0).filter(|_| Scev::is_analyzable(facts.function.ty(value)))
                {
                    return self.term(scev.of(same), side);
                }
            }
            Some(Inst { op: Op::Binary(BinaryOp::Shl), operands, .. })
                if scev.bits(scev.of(value)) >= INDEX_BITS && !self.varies(value) =>
            {
                let exponent = self.equal_to(scev.of(operands[1]), side);
                let power = self.named(Meaning::Power(exponent), |this, at| this.variable(at).pos_set());
                if let Some(shifted) = self.term(scev.of(operands[0]), side).times(&only(power)) {
                    self.assumes_no_overflow = true;
                    return shifted;
                }
            }
            _ => {}
        }
        only(self.variable_of(value, side))
    }

    /// The variable for a value of any type.
    pub(super) fn variable_of(&mut self, value: ValueId, side: Side) -> usize {
        let (facts, scev) = (self.facts, self.facts.scev);
        let value = self.nest.record.first_load(value);
        let address = facts.function.inst(value).and_then(Inst::address);
        let meaning = match address.filter(|_| self.varies(value) && (self.is_unwritten)(value)) {
            Some(address) => {
                let mut address = self.term(facts.seen_from(address, facts.loop_of(value)), side).0;
                address.sort();
                Meaning::Cell(address, facts.function.ty(value).clone())
            }
            None => Meaning::Value(value, self.varies(value).then_some(side)),
        };
        self.named(meaning, |this, at| {
            this.variables[at].value = Some(value);
            if !Scev::is_analyzable(facts.function.ty(value)) {
                this.variables[at].is_loose = facts.function.constant(value).is_some() || this.is_no_input(value);
                return this.float_definition(at, value, side);
            }
            let defined = facts.function.inst(value).and_then(|inst| this.definition(at, (value, inst), side));
            defined.unwrap_or_else(always).intersect(this.in_range(at, scev.opaque(value)))
        })
    }

    /// What the instruction says of the variable `at`, which is its result.
    fn definition(&mut self, at: usize, (value, inst): (ValueId, &Inst), side: Side) -> Option<Set> {
        let (facts, result) = (self.facts, self.variable(at));
        let equals = |this: &mut Self, input: ValueId| result.clone().eq_set(this.operand(input, value, side));
        let chosen = |this: &mut Self, [test, yes, no]: [ValueId; 3]| {
            let taken = this.truth(test, true, side).intersect(equals(this, yes));
            taken.union(this.truth(test, false, side).intersect(equals(this, no)))
        };
        let is_before = !facts.is_in_loop(value, self.id);
        let is_from_earlier_loop =
            |&input: &ValueId| is_before && facts.loop_of(input).is_some_and(|id| !facts.is_in_loop(value, id));
        match (&inst.op, &inst.operands[..]) {
            (Op::Freeze, &[input]) => Some(equals(self, input)),
            (Op::Select, &[test, yes, no]) => Some(chosen(self, [test, yes, no])),
            (Op::Phi(_), _) if facts.loop_headed_by(facts.function.block_of(value)?).is_some() => {
                let id = facts.loop_of(value)?;
                let (first, _) = inst.incoming().find(|&(_, from)| !facts.loops().contains_block(id, from))?;
                self.variables[at].usually = Some(self.term(facts.scev.of(first), side));
                None
            }
            (Op::Phi(_), inputs) => match facts.scev.as_select(value, inst) {
                // What ended an earlier loop says more of its result than the branch around that loop.
                Some(parts) if !inputs.iter().any(is_from_earlier_loop) => Some(chosen(self, parts)),
                _ if inputs.len() > MOST_INPUTS => Some(self.doubt()),
                _ => {
                    let block = facts.function.block_of(value)?;
                    let case =
                        |any: Set, (input, from)| any.union(equals(self, input).intersect(self.way(from, block, side)));
                    Some(inst.incoming().fold(never(), case).coalesce())
                }
            },
            (Op::ICmp(_) | Op::FCmp(_), _) => {
                let outcome = |this: &mut Self, holds: bool| {
                    Some(
                        this.comparison(value, holds, side)?
                            .intersect(result.clone().eq_set(number(-i128::from(holds)))),
                    )
                };
                Some(outcome(self, true)?.union(outcome(self, false)?))
            }
            (&Op::Binary(operator), &[left, right]) => self.arithmetic(at, operator, value, [left, right], side),
            (Op::Load(_), _) => {
                let earlier = self.earlier_value(value, 0).map(|(likely, _)| likely);
                let likely = earlier.or_else(|| self.just_stored(value, inst));
                self.variables[at].is_loose = self.is_prepared(value, inst, likely.is_some());
                self.variables[at].usually = Some(self.term(facts.scev.of(likely?), side));
                None
            }
            (Op::Call(_), _) => {
                self.variables[at].is_loose = self.is_determined(inst);
                None
            }
            (Op::ExtractElement | Op::Other(_), _) => {
                self.variables[at].is_loose = true;
                None
            }
            _ => None,
        }
    }

    fn arithmetic(
        &mut self,
        at: usize,
        operator: BinaryOp,
        value: ValueId,
        operands: [ValueId; 2],
        side: Side,
    ) -> Option<Set> {
        let (facts, result) = (self.facts, self.variable(at));
        let [left, right] = operands.map(|operand| self.operand(operand, value, side));
        let exact = match (operator, facts.function.int(operands[1])) {
            (BinaryOp::AShr, Some(by @ 0..64)) => left.div(number(1 << by)).floor(),
            (BinaryOp::SDiv, Some(1..)) => left.tdiv_q(right),
            (BinaryOp::SRem, Some(1..)) => left.tdiv_r(right),
            _ => {
                self.compute(
                    at,
                    operator,
                    operands.map(|operand| facts.seen_from(operand, facts.loop_of(value))),
                    side,
                );
                // From operands that are not negative, `or` gives no less than either, the others no more than the first.
                let is_plain = left.clone().nonneg_set().intersect(right.clone().nonneg_set());
                if operator == BinaryOp::Or {
                    let no_less = result.clone().ge_set(left).intersect(result.clone().ge_set(right));
                    let negative = is_plain.clone().complement().intersect(result.lt_set(number(0)));
                    return Some(is_plain.intersect(no_less).union(negative));
                }
                let mut within = result.clone().nonneg_set().intersect(result.clone().le_set(left));
                match operator {
                    BinaryOp::SDiv | BinaryOp::AShr | BinaryOp::LShr => {}
                    BinaryOp::And => within = within.intersect(result.le_set(right)),
                    BinaryOp::SRem => within = within.intersect(result.lt_set(&right).union(right.eq_set(number(0)))),
                    _ => return None,
                }
                return Some(is_plain.complement().union(within));
            }
        };
        Some(result.eq_set(exact))
    }
}
