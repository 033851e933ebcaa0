//! Recognises accumulations: a value goes round through one associative operator, and nothing
//! else sees its partial results.

use super::{Accumulation, Operator, Order};
use crate::affine::Facts;
use crate::arena::IndexSet;
use crate::cfg::LoopId;
use crate::detect::CallKind;
use crate::ir::{BinaryOp, CastOp, FloatPredicate, Inst, Op, Predicate, Type, ValueId};
use crate::scev::Expr;

/// What one instruction does to the accumulator.
#[derive(PartialEq)]
enum Step {
    Passes,
    Applies(Operator),
    /// It replaces the accumulator by 1 or leaves it alone, as `if (…) found = 1` does.
    Raises,
    /// It reads the accumulator as a truth value.
    Tests,
}

impl Step {
    fn changes(&self) -> bool {
        matches!(self, Step::Applies(_) | Step::Raises)
    }
}

/// Everything in the loop that is computed from `source`.
struct Chain<'a> {
    facts: Facts<'a>,
    source: ValueId,
    members: IndexSet<ValueId>,
    comparisons: IndexSet<ValueId>,
    stores: Vec<ValueId>,
    is_used_after: bool,
}

/// The accumulation that the header phi `phi` carries, if it carries one.
pub fn in_register(facts: Facts, id: LoopId, phi: ValueId) -> Option<Accumulation> {
    let (chain, function) = (Chain::new(facts, id, phi), facts.function);
    let mut repeated = function.inst(phi)?.incoming().filter(|&(_, from)| facts.loops().contains_block(id, from));
    if !repeated.all(|(input, _)| chain.members.contains(&input)) {
        return None;
    }
    let accumulation = chain.accumulation()?;
    // An optimiser keeps a cell in a register but still stores each new value. The last store wins.
    let Some(&first) = chain.stores.first() else { return Some(accumulation) };
    let address = |store: ValueId| function.inst(store).map(|inst| facts.scev.of(inst.operands[1]));
    let is_one_cell = facts.scev.is_invariant(address(first)?, id)
        && chain.stores.iter().all(|&store| address(store) == address(first));
    let is_stored = |member: ValueId| {
        chain.stores.iter().any(|&store| {
            function.block_of(store) == function.block_of(member)
                && function.inst(store).is_some_and(|inst| inst.operands[0] == member)
        })
    };
    let is_continued = |member: ValueId| {
        facts.uses.users(member).iter().any(|&user| {
            chain.members.contains(&user)
                && function.block_of(user) == function.block_of(member)
                && !function.inst(user).is_some_and(Inst::is_phi)
        })
    };
    let mut changes =
        chain.members.iter().copied().filter(|&member| chain.step(member).is_some_and(|step| step.changes()));
    (is_one_cell && changes.all(|member| is_stored(member) || is_continued(member))).then_some(accumulation)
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
    // Another accumulation into the cell commutes with this one only if both apply just their operator.
    let is_flag = |&member: &ValueId| matches!(chain.step(member), Some(Step::Raises | Step::Tests));
    (!chain.is_used_after && !chain.members.iter().any(is_flag) && accumulation.stores.iter().all(stores_back))
        .then_some(accumulation)
}

impl<'a> Chain<'a> {
    fn new(facts: Facts<'a>, id: LoopId, source: ValueId) -> Self {
        let (members, comparisons) = (IndexSet::from_iter([source]), IndexSet::default());
        let mut chain = Self { facts, source, members, comparisons, stores: Vec::new(), is_used_after: false };
        let mut next = 0;
        // A chain ends at the first instruction that cannot be part of one, which keeps this cheap.
        while let Some(&member) =
            chain.members.get_index(next).filter(|&&member| member == source || chain.may_continue(member))
        {
            next += 1;
            for &user in facts.uses.users(member) {
                let is_inside =
                    facts.function.block_of(user).is_some_and(|block| facts.loops().contains_block(id, block));
                match facts.function.inst(user).map(|inst| (&inst.op, &inst.operands[..])) {
                    _ if !is_inside => chain.is_used_after = true,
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
        let only_selects = |&comparison: &ValueId| {
            let selects = |&user: &ValueId| {
                self.facts
                    .function
                    .inst(user)
                    .is_some_and(|inst| inst.op == Op::Select && inst.operands[0] == comparison)
            };
            self.facts.uses.users(comparison).iter().all(|user| self.members.contains(user) && selects(user))
        };
        let mut checked = self.facts.function.guards.iter().filter_map(|guard| guard.test);
        if checked.any(|(test, _)| self.comparisons.contains(&test) || self.members.contains(&test)) {
            return None;
        }
        let operator = operator.filter(|_| self.comparisons.iter().all(only_selects))?;
        let is_extreme = matches!(operator, Operator::Min(_) | Operator::Max(_));
        if is_extreme && !is_float(self.facts.function.ty(self.source)) && !self.widens_evenly() {
            return None;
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
            depends_on_nans: false,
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
                Step::Applies(_) | Step::Raises => *function.ty(*member) == Type::Int(1),
            };
            (self.comparisons.is_empty() && steps.iter().all(keeps_truth)).then_some(())?;
        }
        // Setting to 1 commutes only with itself.
        let mut changes = steps.iter().map(|(_, step)| step).filter(|step| step.changes());
        let first = changes.next()?;
        let operator = if let Step::Applies(operator) = first { *operator } else { Operator::Or };
        changes.all(|other| other == first).then_some(operator)
    }

    /// A minimum taken in a wider type is a minimum only if all its operands were widened alike.
    fn widens_evenly(&self) -> bool {
        let function = self.facts.function;
        let narrow = function.ty(self.source);
        let all = self.members.iter().chain(&self.comparisons).filter_map(|&member| function.inst(member));
        let wide = all
            .flat_map(|inst| inst.operands.iter().copied())
            .filter(|&operand| function.ty(operand).int_bits() > narrow.int_bits());
        let mut widenings = wide.filter_map(|operand| match function.inst(operand) {
            Some(Inst { op: Op::Cast(cast), operands, .. }) if function.ty(operands[0]) == narrow => Some(Some(*cast)),
            _ => (!self.members.contains(&operand)).then_some(None),
        });
        widenings.next().is_none_or(|first| first.is_some() && widenings.all(|other| other == first))
    }

    /// `value` before it was widened.
    fn unwidened(&self, value: ValueId) -> ValueId {
        let cast = self
            .facts
            .function
            .inst(value)
            .filter(|inst| matches!(inst.op, Op::Cast(CastOp::SExt | CastOp::ZExt | CastOp::FpExt)));
        cast.map_or(value, |inst| inst.operands[0])
    }

    fn step(&self, member: ValueId) -> Option<Step> {
        let (function, has) = (self.facts.function, |value: ValueId| self.members.contains(&value));
        let inst = function.inst(member)?;
        let only_one = |left, right, operator| (has(left) != has(right)).then_some(Step::Applies(operator));
        match (&inst.op, &inst.operands[..]) {
            (Op::Phi(_), inputs) => inputs.iter().all(|&input| has(input)).then_some(Step::Passes),
            (Op::Select, &[test, yes, no]) if self.comparisons.contains(&test) => {
                only_one(yes, no, self.extreme(test, yes, no, |a, b| self.unwidened(a) == self.unwidened(b))?)
            }
            (Op::Select, &[test, ..]) if has(test) => None,
            (Op::Select, &[_, yes, no]) if has(yes) && has(no) => Some(Step::Passes),
            (Op::Select, &[_, yes, no]) => match function.int(yes).or(function.int(no))? {
                0 => Some(Step::Applies(Operator::And)),
                -1 => Some(Step::Applies(Operator::Or)),
                other => (other == 1).then_some(Step::Raises),
            },
            (Op::ICmp(_), _) => Some(Step::Tests),
            (Op::Cast(CastOp::Trunc), _)
                if function.ty(member).int_bits() == Some(1) && function.ty(self.source).int_bits() > Some(1) =>
            {
                Some(Step::Tests)
            }
            (Op::Cast(CastOp::FpExt | CastOp::FpTrunc), _) => Some(Step::Passes),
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
                let callee = self.facts.module.callee_name(function, inst)?;
                let name = self
                    .facts
                    .intrinsic(inst)
                    .map_or(callee, |intrinsic| intrinsic.split('.').next().unwrap_or(intrinsic));
                match (name, inst.arguments()) {
                    ("fmuladd" | "fma" | "fmaf", &[left, right, _]) if !has(left) && !has(right) => {
                        Some(Step::Applies(Operator::Add))
                    }
                    (_, &[left, right]) => {
                        only_one(left, right, named_extreme(name, self.facts.intrinsic(inst).is_some())?)
                    }
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// Whether choosing `yes` when `test` holds, and else `no`, takes the least or the greatest of the two.
    fn extreme(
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
            Op::FCmp(FloatPredicate::Olt | FloatPredicate::Ole | FloatPredicate::Ult | FloatPredicate::Ule) => {
                (Order::Float, true)
            }
            Op::FCmp(FloatPredicate::Ogt | FloatPredicate::Oge | FloatPredicate::Ugt | FloatPredicate::Uge) => {
                (Order::Float, false)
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
    fn guarded_extreme(&self, address: impl Fn(ValueId) -> Option<Expr>) -> Option<Accumulation> {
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
        Some(Accumulation {
            operator,
            source: self.source,
            update: store,
            stores: vec![store],
            reassociates: false,
            depends_on_nans: false,
        })
    }
}

fn named_extreme(name: &str, is_intrinsic: bool) -> Option<Operator> {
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

fn is_float(ty: &Type) -> bool {
    match ty {
        Type::Vector(vector) => is_float(&vector.element),
        _ => matches!(ty, Type::Float(_)),
    }
}
