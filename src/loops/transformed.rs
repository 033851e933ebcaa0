//! Notices loops that the compiler vectorised or unrolled. One of their iterations is several of
//! the source's, so a verdict about them would not be about the user's loop.

use super::Obstacle;
use crate::affine::Facts;
use crate::arena::HashMap;
use crate::cfg::LoopId;
use crate::ir::{BinaryOp, Inst, MetadataId, Op, Predicate, Type, ValueId};
use crate::scev::{Kind, Scev};

/// What the compiler did to the loop, and whether that rules a verdict out. It does not for the
/// plain copy that runs the iterations left over.
pub fn obstacle(facts: Facts, id: LoopId) -> Option<(Obstacle, bool)> {
    let (function, loops) = (facts.function, facts.loops());
    let own_blocks = loops.blocks(id).iter().filter(|&&block| loops.innermost(block) == Some(id));
    let insts: Vec<(ValueId, &Inst)> = own_blocks.flat_map(|&block| function.insts(block)).collect();
    let steps: Vec<(ValueId, i128)> =
        insts.iter().filter_map(|&(phi, inst)| Some((phi, step(facts, id, phi).filter(|_| inst.is_phi())?))).collect();
    let is_wide = insts.iter().any(|&(value, inst)| matches!(facts.accessed_type(value, inst), Type::Vector(_)));
    // A pragma that forbids vectorising leaves the same mark.
    let is_marked = has_hint(facts, id, "llvm.loop.isvectorized");
    let is_unrolled = steps.iter().any(|&(phi, step)| counts_rounds(facts, phi, step)) || is_repeated(&insts, &steps);
    let is_interleaved = !steps.is_empty() && steps.iter().all(|(_, step)| step.abs() > 1);
    if is_unrolled && !(is_marked && is_wide) {
        return Some((Obstacle::Unrolled, true));
    }
    is_marked.then_some((Obstacle::Vectorised, is_wide || is_interleaved))
}

fn has_hint(facts: Facts, id: LoopId, name: &str) -> bool {
    let hints = facts
        .loops()
        .latches(id)
        .iter()
        .filter_map(|&latch| facts.function.terminator(latch).1.attachment("llvm.loop"));
    let is_named =
        |hint: MetadataId| facts.module.metadata(hint).operands.first().and_then(|first| first.string()) == Some(name);
    hints.flat_map(|all| facts.module.metadata(all).children()).any(is_named)
}

/// The constant step of an integer counter of the loop.
fn step(facts: Facts, id: LoopId, phi: ValueId) -> Option<i128> {
    let ty = facts.function.ty(phi);
    if !facts.function.inst(phi)?.is_phi() || !Scev::is_analyzable(ty) || ty.is_ptr() {
        return None;
    }
    let Kind::Rec(operands, own) = facts.scev.kind(facts.scev.of(phi)) else { return None };
    facts.scev.as_constant(operands[1]).filter(|_| own == id)
}

/// Unrolling by `step` for an unknown count adds a counter that only runs up to the count rounded down. The test may
/// come before the counter's step, and a constant may have been moved out of the rounding.
fn counts_rounds(facts: Facts, phi: ValueId, step: i128) -> bool {
    let function = facts.function;
    let with_constant = |value: ValueId, operator| {
        let inst = function.inst(value).filter(|inst| inst.op == Op::Binary(operator))?;
        Some((inst.operands[0], function.int(inst.operands[1])?))
    };
    let is_rounded = |&bound: &ValueId| {
        let moved = with_constant(bound, BinaryOp::Add).filter(|(_, by)| by % step == 0);
        with_constant(moved.map_or(bound, |(rest, _)| rest), BinaryOp::And)
            .is_some_and(|(_, mask)| mask & (2 * step - 1) == step)
    };
    let ends_there = |user: &ValueId| {
        function.inst(*user).is_some_and(|inst| matches!(inst.op, Op::ICmp(_)) && inst.operands.iter().any(is_rounded))
    };
    let is_equality = |user: &&ValueId| function.inst(**user).is_some_and(|inst| inst.op == Op::ICmp(Predicate::Eq));
    (2..=64).contains(&step)
        && match facts.uses.users(phi) {
            &[next] => facts.uses.users(next).iter().any(ends_there),
            both @ [_, _] => both.iter().filter(is_equality).any(ends_there),
            _ => false,
        }
}

/// Whether each access of the source stands several times in the body, with counters that step as far.
fn is_repeated(insts: &[(ValueId, &Inst)], steps: &[(ValueId, i128)]) -> bool {
    let mut copies: HashMap<(MetadataId, bool), i128> = HashMap::default();
    for (_, inst) in insts.iter().filter(|(_, inst)| inst.address().is_some()) {
        let Some(location) = inst.debug_location else { continue };
        *copies.entry((location, matches!(inst.op, Op::Store(_)))).or_default() += 1;
    }
    let factor = copies.values().copied().max().unwrap_or(1);
    factor > 1
        && !steps.is_empty()
        && steps.iter().all(|(_, step)| step % factor == 0)
        && copies.values().filter(|&&count| count == factor).count() * 2 >= copies.len()
}
