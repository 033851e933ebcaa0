//! Moves the load of a counter's step out of its loop, as in `at = at + *step`, so that the counter is a recurrence.
//!
//! The load then runs even if the loop does not, so the result may only be judged.

use crate::alias::{Alias, Location, Tags};
use crate::cfg::{LoopId, Structure};
use crate::ir::{BinaryOp, BlockId, Editor, Inst, Op, Uses, ValueId};

/// The most instructions that compute a step.
const LARGEST_STEP: usize = 8;

/// Needs a preheader and one latch for each loop. Says whether anything moved.
pub fn run(editor: &mut Editor<'_>) -> bool {
    let (function, structure) = (&editor.function, Structure::new(&editor.function));
    let (loops, uses) = (&structure.loops, Uses::new(function));
    let alias = Alias::new(editor.module, function, &structure, &uses);
    let is_inside =
        |value: ValueId, id: LoopId| function.block_of(value).is_some_and(|at| loops.contains_block(id, at));
    let is_unwritten = |load: ValueId, inst: &Inst, id: LoopId| {
        let tags = Tags::of(inst).across_iterations(editor.module, function);
        let location =
            Location { pointer: inst.operands[0], size: editor.module.layout.store_size(function.ty(load)), tags };
        let mut insts = loops.blocks(id).iter().flat_map(|&block| &function.blocks[block].insts);
        // A write through the same base may reach the cell in another iteration, whatever one iteration shows.
        insts.all(|&other| !alias.may_write(other, Location { size: None, ..location }))
    };
    // The instructions of the loop that compute `step`, operands first, if all can leave it.
    let parts = |step: ValueId, id: LoopId| {
        let (mut found, mut next) = (Vec::from_iter(Some(step).filter(|&step| is_inside(step, id))), 0);
        while let Some(&value) = found.get(next) {
            let inst = function.inst(value).filter(|_| next < LARGEST_STEP)?;
            let is_plain = matches!(&inst.op, Op::Load(mode) if mode.atomic.is_none()) && inst.flags.is_empty();
            (editor.is_speculatable(value) || is_plain && is_unwritten(value, inst, id)).then_some(())?;
            found.extend(inst.operands.iter().filter(|&&operand| is_inside(operand, id)));
            next += 1;
        }
        found.reverse();
        Some(found)
    };
    let mut moves: Vec<(ValueId, BlockId)> = Vec::new();
    for id in loops.ids() {
        let &[latch] = loops.latches(id) else { continue };
        for phi in editor.phis(loops.header(id)) {
            let next = editor.input(phi, latch).and_then(|next| function.inst(next));
            let step = match next.map(|inst| (&inst.op, &inst.operands[..])) {
                Some((Op::Binary(BinaryOp::Add | BinaryOp::Sub) | Op::Gep(_), &[own, step])) if own == phi => step,
                Some((Op::Binary(BinaryOp::Add), &[step, own])) if own == phi => step,
                _ => continue,
            };
            let around = std::iter::successors(Some(id), |&inner| loops.parent(inner));
            let Some((outer, parts)) = around.map_while(|outer| Some((outer, parts(step, outer)?))).last() else {
                continue;
            };
            let preheader = structure.dominators.parent(loops.header(outer));
            moves.extend(parts.into_iter().filter_map(|part| Some((part, preheader?))));
        }
    }
    let has_moved = !moves.is_empty();
    for (value, home) in moves {
        let Some(block) = editor.function.block_of(value) else { continue };
        // Another step may have taken it as far, or further.
        if structure.dominators.dominates(block, home) {
            continue;
        }
        editor.function.blocks[block].insts.retain(|&other| other != value);
        editor.set_block(value, home);
        let list = &mut editor.function.blocks[home].insts;
        list.insert(list.len() - 1, value);
    }
    has_moved
}
