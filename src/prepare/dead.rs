//! Removes instructions that no effect and no branch depends on.

use crate::arena::Table;
use crate::ir::{Editor, Inst, Op, ValueId};

/// The values in `kept` count as used.
pub fn run(editor: &mut Editor<'_>, kept: &[ValueId]) -> bool {
    let mut work: Vec<ValueId> = kept.iter().copied().filter(|&id| editor.is_kept(id)).collect();
    let function = &editor.function;
    let is_needed = |inst: &Inst| {
        inst.is_terminator()
            || matches!(inst.op, Op::Other(_))
            || editor.module.has_side_effects(function, inst)
            || inst.ends_statement()
    };
    let insts = || function.all_insts();
    work.extend(insts().filter(|(_, inst)| is_needed(inst)).map(|(id, _)| id));
    let mut is_live = Table::filled(function.values.len(), false);
    while let Some(id) = work.pop() {
        if let (false, Some(inst)) = (std::mem::replace(&mut is_live[id], true), function.inst(id)) {
            work.extend(&inst.operands);
        }
    }
    let dead: Vec<ValueId> = insts().map(|(id, _)| id).filter(|&id| !is_live[id]).collect();
    dead.into_iter().for_each(|id| editor.remove(id));
    editor.commit()
}
