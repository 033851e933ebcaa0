//! Minima and maxima: which order they are taken in, through casts, and what NaNs do to them.

use super::{Chain, Step, is_float};
use crate::arena::{HashMap, HashSet};
use crate::ir::{CastOp, Flags, Inst, Op, Predicate, ValueId};
use crate::loops::{Accumulation, Operator, Order};
use crate::scev::Expr;
use std::cmp::Ordering;

/// How an integer holds a value of the accumulator's width.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Widening {
    None,
    Signed,
    Unsigned,
}

impl Chain<'_> {
    /// The extreme that every step takes, in terms of the accumulator's own width.
    ///
    /// A signed comparison of two bytes that were widened with zeros orders them as unsigned. Against a value that
    /// was widened in another way, or that may not fit a byte, it is no order on bytes at all.
    pub(super) fn common_extreme(&self) -> Option<Operator> {
        let function = self.facts.function;
        let is_ordered_plainly = is_float(function.ty(self.source))
            || self.members.iter().all(|&member| function.ty(member) == function.ty(self.source));
        let widenings = if is_ordered_plainly { HashMap::default() } else { self.widenings()? };
        let mut common = None;
        for &member in &self.members[1..] {
            let Some(Step::Applies(operator)) = self.step(member) else { continue };
            let inst = function.inst(member)?;
            let (compared, chosen) = match inst.op {
                Op::Select => (&function.inst(inst.operands[0])?.operands[..], &inst.operands[1..]),
                _ => (inst.arguments(), inst.arguments()),
            };
            let widening = |pair: &[ValueId]| {
                let widening = pair.iter().find_map(|side| widenings.get(side)).copied().unwrap_or(Widening::None);
                pair.iter().all(|side| self.members.contains(side) || self.fits(*side, widening)).then_some(widening)
            };
            widening(chosen)?;
            let operator = match (operator, widening(compared)?) {
                (Operator::Min(_), Widening::Unsigned) => Operator::Min(Order::Unsigned),
                (Operator::Max(_), Widening::Unsigned) => Operator::Max(Order::Unsigned),
                _ => operator,
            };
            (*common.get_or_insert(operator) == operator).then_some(())?;
        }
        common
    }

    /// How each member holds the accumulator, if all paths to it agree.
    fn widenings(&self) -> Option<HashMap<ValueId, Widening>> {
        let function = self.facts.function;
        let mut widenings: HashMap<ValueId, Widening> = HashMap::default();
        for &member in &self.members {
            let inst = function.inst(member)?;
            let before = inst.operands.iter().find_map(|operand| widenings.get(operand)).copied();
            let widening = match (&inst.op, before) {
                _ if function.ty(member) == function.ty(self.source) => Widening::None,
                (Op::Cast(CastOp::SExt), Some(Widening::None)) => Widening::Signed,
                (Op::Cast(CastOp::ZExt), Some(Widening::None)) => Widening::Unsigned,
                (Op::Cast(CastOp::ZExt), Some(Widening::Signed)) => return None,
                _ => before?,
            };
            widenings.insert(member, widening);
        }
        let agrees = |&member: &ValueId| {
            let inst = function.inst(member).filter(|inst| !matches!(inst.op, Op::Cast(_)) && member != self.source);
            let mut inputs = inst.into_iter().flat_map(|inst| &inst.operands).filter_map(|input| widenings.get(input));
            inputs.all(|input| *input == widenings[&member])
        };
        self.members.iter().all(agrees).then_some(widenings)
    }

    /// Whether `value` is some value of the accumulator's width, widened in this way.
    fn fits(&self, value: ValueId, widening: Widening) -> bool {
        if widening == Widening::None {
            return true;
        }
        let scev = self.facts.scev;
        let Some(bits) = self.facts.function.ty(self.source).int_bits().filter(|&bits| bits < 127) else {
            return false;
        };
        let allowed = if widening == Widening::Signed { -1 << (bits - 1)..1 << (bits - 1) } else { 0..1 << bits };
        let range = scev.signed_range(scev.of(value));
        allowed.contains(&range.signed_min()) && allowed.contains(&range.signed_max())
    }

    /// Whether the value that is compared and the one that is chosen are one, but for widening.
    pub(super) fn are_alike(&self, one: ValueId, other: ValueId) -> bool {
        let (function, scev) = (self.facts.function, self.facts.scev);
        if self.members.contains(&one) || self.members.contains(&other) {
            return self.uncast(one) == self.uncast(other);
        }
        let Some(bits) = function.ty(self.source).int_bits() else {
            let widened = |value| function.inst(value).filter(|inst| inst.op == Op::Cast(CastOp::FpExt));
            let narrow = |value| widened(value).map_or(value, |inst| inst.operands[0]);
            return narrow(one) == narrow(other);
        };
        let low_bits = |value: ValueId| {
            let width = function.ty(value).int_bits().filter(|&width| width >= bits)?;
            Some(if width == bits { scev.of(value) } else { scev.trunc(scev.of(value), bits) })
        };
        low_bits(one).is_some_and(|low| Some(low) == low_bits(other))
    }

    /// `m = x > m ? x : m` passes over a NaN in `x`, wherever it comes. `m = m > x ? m : x` takes it, and then
    /// forgets all that came before. Steps that treat NaNs in different ways do not commute either.
    pub(super) fn depends_on_nans(&self) -> bool {
        let function = self.facts.function;
        let steps = self.members[1..].iter().filter(|&&member| self.step(member).is_some_and(|step| step.changes()));
        let mut manners = HashSet::default();
        for inst in steps.filter_map(|&member| function.inst(member)) {
            if inst.op == Op::Select && self.takes_nans(inst.operands[0], !self.members.contains(&inst.operands[1])) {
                return true;
            }
            manners.insert(self.callee(inst).map(|name| matches!(name, "minimum" | "maximum")));
        }
        manners.len() > 1 && is_float(function.ty(self.source))
    }

    /// Whether `test` has the outcome that takes the new value, when that is a NaN.
    fn takes_nans(&self, test: ValueId, takes_if: bool) -> bool {
        self.facts.function.inst(test).is_some_and(|inst| {
            matches!(inst.op, Op::FCmp(predicate) if predicate.holds(None) == takes_if)
                && !inst.flags.contains(Flags::NNAN)
        })
    }

    /// Whether choosing `yes` when `test` holds, and else `no`, takes the least or the greatest of the two.
    pub(super) fn extreme(
        &self,
        test: ValueId,
        yes: ValueId,
        no: ValueId,
        same: impl Fn(ValueId, ValueId) -> bool,
    ) -> Option<Operator> {
        let inst = self.facts.function.inst(test)?;
        let (order, is_less) = match inst.op {
            Op::ICmp(Predicate::Eq | Predicate::Ne) => return None,
            Op::ICmp(predicate) => {
                let is_less = matches!(predicate, Predicate::Slt | Predicate::Sle | Predicate::Ult | Predicate::Ule);
                (if predicate.is_signed() { Order::Signed } else { Order::Unsigned }, is_less)
            }
            Op::FCmp(predicate) => {
                let [less, greater] = [Ordering::Less, Ordering::Greater].map(|order| predicate.holds(Some(order)));
                (less != greater).then_some((Order::Float, less))?
            }
            _ => return None,
        };
        let (left, right) = (inst.operands[0], inst.operands[1]);
        let picks_left = same(yes, left) && same(no, right);
        (picks_left || same(yes, right) && same(no, left)).then_some(if picks_left == is_less {
            Operator::Min(order)
        } else {
            Operator::Max(order)
        })
    }

    /// `if (x > *m) *m = x`: the loaded value only decides whether another replaces it.
    pub(super) fn guarded_extreme(&self, address: impl Fn(ValueId) -> Option<Expr>) -> Option<Accumulation> {
        let (function, uses) = (self.facts.function, self.facts.uses);
        let &[test] = uses.users(self.source) else { return None };
        let &[branch] = uses.users(test) else { return None };
        let Op::CondBr([taken, skipped]) = function.inst(branch)?.op else { return None };
        let has_effect = |(_, inst): &(ValueId, &Inst)| self.facts.module.has_side_effects(function, inst);
        let [(store, Inst { op: Op::Store(_), operands, .. })] =
            function.insts(taken).filter(has_effect).collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let rejoins =
            function.successors(taken) == [skipped] && self.facts.structure.cfg.predecessors(taken).len() == 1;
        let header_side = function.block_of(branch)?;
        let decides_nothing_else = function.insts(skipped).all(|(_, inst)| {
            let mut inputs =
                inst.incoming().filter(|&(_, from)| from == taken || from == header_side).map(|(input, _)| input);
            inputs.next() == inputs.next()
        });
        // Unoptimised code loads the candidate again; nothing may write in between.
        let is_quiet = function
            .insts(header_side)
            .skip_while(|&(id, _)| id != self.source && !function.inst(test).is_some_and(|t| t.operands.contains(&id)))
            .all(|pair| !has_effect(&pair));
        let is_near =
            |value: ValueId| function.block_of(value).is_some_and(|block| block == taken || block == header_side);
        let same = |a: ValueId, b: ValueId| {
            a == b || [a, b].iter().all(|&v| self.facts.is_load(v) && is_near(v)) && address(a) == address(b)
        };
        let operator = self
            .extreme(test, operands[0], self.source, same)
            .filter(|_| rejoins && decides_nothing_else && is_quiet && is_near(self.source))?;
        let depends_on_nans = self.takes_nans(test, true);
        Some(Accumulation { depends_on_nans, ..Accumulation::of_store(operator, self.source, store) })
    }
}

/// The extreme that a function of this name takes.
pub fn named(name: &str, is_intrinsic: bool) -> Option<Operator> {
    Some(match (name, is_intrinsic) {
        ("smin", true) => Operator::Min(Order::Signed),
        ("smax", true) => Operator::Max(Order::Signed),
        ("umin", true) => Operator::Min(Order::Unsigned),
        ("umax", true) => Operator::Max(Order::Unsigned),
        ("minnum" | "minimum" | "minimumnum", true) | ("fmin" | "fminf" | "fminl", false) => {
            Operator::Min(Order::Float)
        }
        ("maxnum" | "maximum" | "maximumnum", true) | ("fmax" | "fmaxf" | "fmaxl", false) => {
            Operator::Max(Order::Float)
        }
        _ => return None,
    })
}
