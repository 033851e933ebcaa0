//! Recognises accumulations.
//!
//! A loop accumulates into a variable if each iteration turns it from `s` into `s ⊕ x`, with one associative and
//! commutative operator and an `x` that does not depend on `s`, and if nothing sees any value of it but the last.
//! This file checks the first half, `extremes` what it means for a minimum or maximum, and `partial` the second half.

mod extremes;
mod followers;
mod partial;

pub use followers::follower;

use super::{Accumulation, Operator};
use crate::affine::Facts;
use crate::arena::IndexSet;
use crate::cfg::LoopId;
use crate::detect::CallKind;
use crate::ir::{BinaryOp, CastOp, Inst, Op, Predicate, Type, ValueId};
use crate::scev::Expr;

/// What one instruction does to the accumulator.
#[derive(PartialEq)]
enum Step {
    Passes,
    Applies(Operator),
    /// It reads the accumulator as a truth value.
    Tests,
}

impl Step {
    fn changes(&self) -> bool {
        matches!(self, Step::Applies(_))
    }
}

/// Everything in the loop that is computed from `source`.
struct Chain<'a> {
    facts: Facts<'a>,
    id: LoopId,
    source: ValueId,
    members: IndexSet<ValueId>,
    comparisons: IndexSet<ValueId>,
    stores: Vec<ValueId>,
    /// Each member that is used after the loop, with its user.
    used_after: Vec<(ValueId, ValueId)>,
}

/// The accumulation that the header phi `phi` carries, if it carries one. `first` and `repeated` are its inputs.
pub fn in_register(facts: Facts, id: LoopId, phi: ValueId, [first, repeated]: [ValueId; 2]) -> Option<Accumulation> {
    let chain = Chain::new(facts, id, phi);
    let mut accumulation = chain.members.contains(&repeated).then(|| chain.accumulation())??;
    let is_hidden = chain.used_after.iter().all(|&used| chain.is_total(used, repeated, accumulation.operator))
        && chain.only_mirrors([first, repeated]);
    // From 0, to set to 1 is to merge with 1.
    if matches!(accumulation.operator, Operator::Set(to) if [first, to].map(|value| facts.function.int(value)) == [Some(0), Some(1)])
    {
        accumulation.operator = Operator::Or;
    }
    is_hidden.then_some(accumulation)
}

/// The accumulation into the cell that `load` reads. `address` gives an access's address.
pub fn in_memory(
    facts: Facts,
    id: LoopId,
    load: ValueId,
    address: impl Fn(ValueId) -> Option<Expr>,
) -> Option<Accumulation> {
    let chain = Chain::new(facts, id, load);
    let accumulation = if chain.stores.is_empty() { chain.guarded_extreme(&address)? } else { chain.accumulation()? };
    let stores_back = |&store: &ValueId| {
        address(store) == address(load)
            && facts
                .function
                .inst(store)
                .is_some_and(|inst| facts.accessed_type(store, inst) == facts.function.ty(load))
    };
    // An inner loop may carry the value on to an iteration in which the address is another cell's.
    let moves_on = |&member: &ValueId| {
        let inner = facts.function.block_of(member).and_then(|block| facts.loop_headed_by(block));
        facts.function.inst(member).is_some_and(Inst::is_phi)
            && inner.is_some_and(|inner| facts.is_in_loop(load, inner))
    };
    (chain.used_after.is_empty() && !chain.members.iter().any(moves_on) && accumulation.stores.iter().all(stores_back))
        .then_some(accumulation)
}

/// The flag that `store` sets, if only some iterations run it and all store one value. Its cell must be fixed.
pub fn flag_in_memory(facts: Facts, id: LoopId, store: ValueId) -> Option<Accumulation> {
    let (inst, block) = (facts.function.inst(store)?, facts.function.block_of(store)?);
    let value = inst.operands.first().copied().filter(|_| matches!(inst.op, Op::Store(_)))?;
    let is_certain = facts.loops().latches(id).iter().all(|&latch| facts.dominates(block, latch));
    (!facts.is_in_loop(value, id) && !is_certain).then(|| Accumulation::of_store(Operator::Set(value), store, store))
}

impl Accumulation {
    fn of_store(operator: Operator, source: ValueId, store: ValueId) -> Self {
        Self { operator, source, update: store, stores: vec![store], reassociates: false, depends_on_nans: false }
    }
}

impl<'a> Chain<'a> {
    fn new(facts: Facts<'a>, id: LoopId, source: ValueId) -> Self {
        let (members, comparisons) = (IndexSet::from_iter([source]), IndexSet::default());
        let mut chain = Self { facts, id, source, members, comparisons, stores: Vec::new(), used_after: Vec::new() };
        let mut next = 0;
        // A chain ends at the first instruction that cannot be part of one, which keeps this cheap.
        while let Some(&member) =
            chain.members.get_index(next).filter(|&&member| member == source || chain.may_continue(member))
        {
            next += 1;
            for &user in facts.uses.users(member) {
                match facts.function.inst(user).map(|inst| (&inst.op, &inst.operands[..])) {
                    _ if !facts.is_in_loop(user, id) => chain.used_after.push((member, user)),
                    Some((Op::Store(_), &[_, address])) if address != member => chain.stores.push(user),
                    Some((Op::ICmp(Predicate::Ne), &[_, zero])) if facts.function.int(zero) == Some(0) => {
                        chain.members.extend([user])
                    }
                    Some((Op::ICmp(_) | Op::FCmp(_), _)) => chain.comparisons.extend([user]),
                    _ => chain.members.extend([user]),
                }
            }
        }
        chain
    }

    fn may_continue(&self, member: ValueId) -> bool {
        let op = self.facts.function.inst(member).map(|inst| &inst.op);
        matches!(op, Some(Op::Phi(_) | Op::Select | Op::Binary(_) | Op::Cast(_) | Op::Call(_) | Op::ICmp(_)))
    }

    fn accumulation(&self) -> Option<Accumulation> {
        let operator = self.operator();
        let followed = self.followed();
        let only_selects = |&comparison: &ValueId| {
            let selects = |&user: &ValueId| {
                self.facts
                    .function
                    .inst(user)
                    .is_some_and(|inst| inst.op == Op::Select && inst.operands[0] == comparison)
            };
            let is_known = |user: &ValueId| self.members.contains(user) || followed.contains(user);
            self.facts.uses.users(comparison).iter().all(|user| is_known(user) && selects(user))
        };
        let mut checked = self.facts.function.guards.iter().map(|guard| guard.tested);
        if checked.any(|test| self.comparisons.contains(&test) || self.members.contains(&test)) {
            return None;
        }
        let mut operator = operator.filter(|_| self.comparisons.iter().all(only_selects))?;
        let is_extreme = matches!(operator, Operator::Min(_) | Operator::Max(_));
        if is_extreme {
            operator = self.common_extreme()?;
        }
        let update =
            self.members[1..].iter().copied().find(|&member| self.step(member).is_some_and(|step| step.changes()));
        let reassociates = !is_extreme && self.members.iter().any(|&member| is_float(self.facts.function.ty(member)));
        Some(Accumulation {
            operator,
            source: self.source,
            update: update?,
            stores: self.stores.clone(),
            reassociates,
            depends_on_nans: is_extreme && self.depends_on_nans(),
        })
    }

    /// The one operator that all steps apply, if they commute.
    fn operator(&self) -> Option<Operator> {
        let function = self.facts.function;
        let steps: Vec<(ValueId, Step)> =
            self.members[1..].iter().map(|&member| Some((member, self.step(member)?))).collect::<Option<_>>()?;
        let op = |member: ValueId| function.inst(member).map(|inst| &inst.op);
        // A truth value that is kept in a wider type must be read in one way, and be 0 or 1 ever after.
        if let Some(&(first, _)) = steps.iter().find(|(_, step)| matches!(step, Step::Tests)) {
            let keeps_truth = |(member, step): &(ValueId, Step)| match step {
                Step::Tests => op(*member) == op(first),
                Step::Passes => op(*member) != Some(&Op::Cast(CastOp::SExt)),
                Step::Applies(_) => *function.ty(*member) == Type::Int(1),
            };
            (self.comparisons.is_empty() && steps.iter().all(keeps_truth)).then_some(())?;
        }
        let mut operators =
            steps.iter().filter_map(|(_, step)| if let Step::Applies(one) = step { Some(*one) } else { None });
        let first = operators.next()?;
        // In which order an extreme is taken depends on the casts around it too.
        let is_alike = |other: Operator| match (first, other) {
            (Operator::Min(_), Operator::Min(_)) | (Operator::Max(_), Operator::Max(_)) => true,
            _ => other == first,
        };
        operators.all(is_alike).then_some(first)
    }

    /// The member that `member` is a cast or the truth value of.
    fn uncast(&self, member: ValueId) -> ValueId {
        let operand = |&value: &ValueId| {
            let inst = self.facts.function.inst(value).filter(|inst| matches!(inst.op, Op::Cast(_) | Op::ICmp(_)))?;
            Some(inst.operands[0]).filter(|operand| self.members.contains(operand))
        };
        std::iter::successors(Some(member), operand).last().unwrap_or(member)
    }

    /// A choice among `inputs` passes the accumulator on, or sets it to one value that the loop does not change.
    fn choice(&self, inputs: &[ValueId]) -> Option<Step> {
        let mut others = inputs.iter().copied().filter(|input| !self.members.contains(input));
        let Some(value) = others.next() else { return Some(Step::Passes) };
        let operator = match self.facts.function.int(value) {
            Some(0) => Operator::And,
            Some(-1) => Operator::Or,
            _ => Operator::Set(value),
        };
        (others.all(|other| other == value) && !self.facts.is_in_loop(value, self.id))
            .then_some(Step::Applies(operator))
    }

    /// The name of the function that `inst` calls; for an intrinsic, without its types.
    fn callee(&self, inst: &Inst) -> Option<&'a str> {
        let intrinsic = self.facts.intrinsic(inst).and_then(|name| name.split('.').next());
        intrinsic.or_else(|| self.facts.module.callee_name(self.facts.function, inst))
    }

    fn step(&self, member: ValueId) -> Option<Step> {
        let (function, has) = (self.facts.function, |value: ValueId| self.members.contains(&value));
        let inst = function.inst(member)?;
        let only_one = |left, right, operator| (has(left) != has(right)).then_some(Step::Applies(operator));
        match (&inst.op, &inst.operands[..]) {
            (Op::Phi(_), _) if function.block_of(member) == Some(self.facts.loops().header(self.id)) => None,
            (Op::Phi(_), inputs) => self.choice(inputs),
            (Op::Select, &[test, yes, no]) if self.comparisons.contains(&test) => {
                only_one(yes, no, self.extreme(test, yes, no, |a, b| self.are_alike(a, b))?)
            }
            (Op::Select, &[test, ..]) if has(test) => None,
            (Op::Select, [_, inputs @ ..]) => self.choice(inputs),
            (Op::ICmp(_), _) => Some(Step::Tests),
            (Op::Cast(CastOp::Trunc), _)
                if function.ty(member).int_bits() == Some(1) && function.ty(self.source).int_bits() > Some(1) =>
            {
                Some(Step::Tests)
            }
            (Op::Cast(CastOp::FpExt | CastOp::FpTrunc), _) => {
                let bits = |value| self.facts.module.layout.size_bits(function.ty(value));
                (bits(member) >= bits(self.source)).then_some(Step::Passes)
            }
            // The low bits of a sum, product or bitwise result depend on the low bits alone.
            (Op::Cast(CastOp::SExt | CastOp::ZExt | CastOp::Trunc), _) => {
                (function.ty(member).int_bits()? >= function.ty(self.source).int_bits()?).then_some(Step::Passes)
            }
            (Op::Binary(operator), &[left, right]) => match operator {
                BinaryOp::Add | BinaryOp::FAdd => only_one(left, right, Operator::Add),
                BinaryOp::Sub | BinaryOp::FSub if has(left) => only_one(left, right, Operator::Add),
                BinaryOp::Mul | BinaryOp::FMul => only_one(left, right, Operator::Mul),
                BinaryOp::And => only_one(left, right, Operator::And),
                BinaryOp::Or => only_one(left, right, Operator::Or),
                BinaryOp::Xor => only_one(left, right, Operator::Xor),
                _ => None,
            },
            (Op::Call(_), _) if CallKind::of(&self.facts, inst) == Some(CallKind::Pure) => {
                let name = self.callee(inst)?;
                match (name, inst.arguments()) {
                    ("fmuladd" | "fma" | "fmaf", &[left, right, _]) if !has(left) && !has(right) => {
                        Some(Step::Applies(Operator::Add))
                    }
                    (_, &[left, right]) => {
                        only_one(left, right, extremes::named(name, self.facts.intrinsic(inst).is_some())?)
                    }
                    _ => None,
                }
            }
            _ => None,
        }
    }
}

fn is_float(ty: &Type) -> bool {
    match ty {
        Type::Vector(vector) => is_float(&vector.element),
        _ => matches!(ty, Type::Float(_)),
    }
}
