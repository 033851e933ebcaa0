//! Finds the integers of a model that threads may accumulate apart.

use crate::affine::Facts;
use crate::arena::IndexSet;
use crate::deps::{Accumulator, Combiner};
use crate::ir::{BinaryOp, Predicate, Type, ValueId};
use crate::loops::{self, Operator, Order};
use crate::scop::{ArrayId, ArrayKind, Scop};

pub fn find(facts: Facts, scop: &Scop) -> Vec<Accumulator> {
    let phis =
        scop.arrays.iter().filter(|(_, own)| own.kind == ArrayKind::Phi && matches!(own.element, Type::Int(..=64)));
    phis.filter_map(|(array, own)| of_phi(facts, array, own.base)).collect()
}

fn of_phi(facts: Facts, array: ArrayId, phi: ValueId) -> Option<Accumulator> {
    let id = facts.loop_headed_by(facts.function.block_of(phi)?)?;
    let [(one, from), (other, _)] = facts.function.inst(phi)?.incoming().collect::<Vec<_>>()[..] else { return None };
    let inputs = if facts.loops().contains_block(id, from) { [other, one] } else { [one, other] };
    let found = loops::in_register(facts, id, phi, inputs).filter(|found| found.stores.is_empty())?;
    let combiner = match found.operator {
        Operator::Add => Combiner::Binary(BinaryOp::Add),
        Operator::Mul => Combiner::Binary(BinaryOp::Mul),
        Operator::And => Combiner::Binary(BinaryOp::And),
        Operator::Or => Combiner::Binary(BinaryOp::Or),
        Operator::Xor => Combiner::Binary(BinaryOp::Xor),
        Operator::Min(Order::Signed) => Combiner::Extreme(Predicate::Slt),
        Operator::Max(Order::Signed) => Combiner::Extreme(Predicate::Sgt),
        Operator::Min(Order::Unsigned) => Combiner::Extreme(Predicate::Ult),
        Operator::Max(Order::Unsigned) => Combiner::Extreme(Predicate::Ugt),
        _ => return None,
    };
    let is_inside = |&&user: &&ValueId| facts.loop_of(user).is_some_and(|own| facts.loops().contains(id, own));
    let (mut steps, mut next) = (IndexSet::from_iter([phi]), 0);
    while let Some(&step) = steps.get_index(next) {
        steps.extend(facts.uses.users(step).iter().filter(is_inside));
        next += 1;
    }
    // A truth value that is kept in a wider type, or an index that follows a minimum, takes more than the operator.
    let is_plain = |&step: &ValueId| {
        let Some(inst) = facts.function.inst(step) else { return false };
        let is_test = matches!(inst.op, crate::ir::Op::ICmp(_));
        let carries = |own: &ValueId| steps.contains(own) && facts.function.ty(*own) == facts.function.ty(phi);
        match combiner {
            Combiner::Extreme(_) => is_test || carries(&step) && (step == phi || inst.operands.iter().any(carries)),
            Combiner::Binary(_) => !is_test && facts.function.ty(step).int_bits() >= facts.function.ty(phi).int_bits(),
        }
    };
    steps.iter().all(is_plain).then(|| Accumulator { id, array, combiner, steps: steps.into_iter().collect() })
}
