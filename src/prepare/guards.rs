//! Takes out the ways of leaving a loop that never return: failed bounds checks, `assert`, `abort`, `throw`.
//!
//! What is left behaves as the original does as long as every [`Guard`] passes, which the model
//! then states as an assumption.

use crate::arena::Table;
use crate::cfg::Structure;
use crate::ir::{BlockId, CallForm, Editor, Guard, Op, ValueId};

/// Gives the branches that it changed. No block is dropped.
pub fn run(editor: &mut Editor<'_>) -> Vec<ValueId> {
    let Structure { cfg, loops, .. } = Structure::new(&editor.function);
    let mut is_dead_end = Table::filled(editor.function.blocks.len(), false);
    for &block in cfg.reverse_postorder().iter().rev().filter(|&&block| loops.innermost(block).is_none()) {
        let (function, (_, terminator)) = (&editor.function, editor.function.terminator(block));
        // An `invoke` on the way to a `throw` counts by where it goes when it succeeds.
        let ways_on = match (&terminator.op, terminator.targets()) {
            (Op::Call(call), [normal, _]) if call.form == CallForm::Invoke => std::slice::from_ref(normal),
            (_, all) => all,
        };
        is_dead_end[block] = terminator.op == Op::Unreachable
            || editor.module.call_has(function, terminator, "noreturn")
            || !ways_on.is_empty() && ways_on.iter().all(|&next| is_dead_end[next]);
    }
    let mut cuts: Vec<(BlockId, BlockId)> = Vec::new();
    // A loop with no other exit is meant to end that way.
    for id in loops.ids().filter(|&id| loops.exit_blocks(id).iter().any(|&exit| !is_dead_end[exit])) {
        for &block in loops.exiting_blocks(id).iter().filter(|&&block| loops.innermost(block) == Some(id)) {
            cuts.extend(
                editor.function.successors(block).iter().filter(|&&next| is_dead_end[next]).map(|&next| (block, next)),
            );
        }
    }
    let mut branches: Vec<ValueId> =
        cuts.into_iter().filter_map(|(block, dead_end)| cut(editor, block, dead_end)).collect();
    branches.dedup();
    editor.commit();
    branches
}

fn cut(editor: &mut Editor<'_>, block: BlockId, dead_end: BlockId) -> Option<ValueId> {
    let (branch, inst) = editor.function.terminator(block);
    let targets = inst.targets().to_vec();
    let &kept = targets.iter().find(|&&next| next != dead_end).filter(|_| targets.contains(&dead_end))?;
    let test = match inst.op {
        Op::CondBr(_) => Some((inst.operands[0], targets[0] == kept)),
        Op::Switch(_) => None,
        _ => return None,
    };
    let tested = inst.operands[0];
    if targets.iter().all(|&next| next == kept || next == dead_end) {
        editor.rewrite(branch, Op::Br(kept), &[]);
    } else {
        editor.retarget(block, dead_end, kept);
    }
    // A phi has one input for each edge.
    let edges = editor.function.successors(block).iter().filter(|&&next| next == kept).count();
    for phi in editor.phis(kept) {
        let Some(input) = editor.input(phi, block) else { continue };
        editor.retain_inputs(phi, |source| source != block);
        (0..edges).for_each(|_| editor.add_input(phi, input, block));
    }
    editor.phis(dead_end).into_iter().for_each(|phi| editor.retain_inputs(phi, |source| source != block));
    // A bare `unreachable` is no check: the compiler knows that it is not reached.
    if editor.function.blocks[dead_end].insts.len() > 1 || editor.function.terminator(dead_end).1.op != Op::Unreachable
    {
        editor.function.guards.push(Guard { branch, tested, test });
    } else {
        editor.function.hints.push(Guard { branch, tested, test });
    }
    Some(branch)
}
