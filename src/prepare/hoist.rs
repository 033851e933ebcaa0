//! Moves computations that are the same in every iteration to the loop's preheader. Loads stay.

use super::{Rigour, defined};
use crate::arena::Table;
use crate::cfg::{LoopId, Structure};
use crate::ir::{BlockId, Editor, Heirs, Op, ValueId, note_heirs};

pub fn run(editor: &mut Editor<'_>, rigour: Rigour) {
    let Structure { cfg, loops, .. } = Structure::new(&editor.function);
    let preheader = |id: LoopId| {
        let mut entries =
            cfg.predecessors(loops.header(id)).iter().filter(|&&source| !loops.contains_block(id, source));
        entries
            .next()
            .copied()
            .filter(|&only| entries.next().is_none() && matches!(editor.function.terminator(only).1.op, Op::Br(_)))
    };
    let preheaders: Table<LoopId, Option<BlockId>> = loops.ids().map(preheader).collect();
    let mut heirs = Heirs::default();
    for &block in cfg.reverse_postorder() {
        let Some(innermost) = loops.innermost(block) else { continue };
        // A division may trap, so it moves only if entering the loop is sure to run it.
        let mut is_sure_to_run = block == loops.header(innermost);
        let before = std::mem::take(&mut editor.function.blocks[block].insts);
        let mut insts = before.clone();
        insts.retain(|&id| {
            let (function, inst) = (&editor.function, editor.inst(id));
            is_sure_to_run &= editor.module.transfers_execution(function, inst);
            let levels = match inst.op {
                _ if inst.ends_statement() => 0,
                _ if editor.is_speculatable(id) => usize::MAX,
                Op::Binary(_) => usize::from(is_sure_to_run),
                _ => 0,
            };
            let is_outside = |operand: ValueId, outer: LoopId| {
                function.block_of(operand).is_none_or(|home| !loops.contains_block(outer, home))
            };
            let around = std::iter::successors(Some(innermost), |&inner| loops.parent(inner)).take(levels);
            let invariant_in =
                around.take_while(|&outer| inst.operands.iter().all(|&operand| is_outside(operand, outer)));
            let Some(home) = invariant_in.filter_map(|outer| preheaders[outer]).last() else { return true };
            if rigour == Rigour::Exact {
                defined::allow_poison(editor, id);
            }
            editor.set_block(id, home);
            let list = &mut editor.function.blocks[home].insts;
            list.insert(list.len() - 1, id);
            false
        });
        editor.function.blocks[block].insts = insts;
        note_heirs(&before, |id| editor.function.block_of(id) == Some(block), &mut heirs);
    }
    editor.hand_over_records(&heirs);
}
