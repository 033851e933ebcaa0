//! Reuses the result of an equal instruction that has already run.
//!
//! A load equals another only if nothing in between can write: memory has a version, which
//! changes with each write and wherever paths meet.

use super::Rigour;
use crate::arena::{HashMap, Idx, Table};
use crate::cfg::Structure;
use crate::ir::{Editor, MemoryMode, Op, ValueId};

pub fn run(editor: &mut Editor<'_>, rigour: Rigour) -> bool {
    let Structure { cfg, dominators, loops } = Structure::new(&editor.function);
    let mut known = HashMap::default();
    let (mut versions, mut latest) = (Table::filled(editor.function.blocks.len(), 0), 0);
    for &block in dominators.preorder() {
        latest += 1;
        let mut version = if let [only] = cfg.predecessors(block) { versions[*only] } else { latest };
        for position in 0..editor.function.blocks[block].insts.len() {
            let id = editor.function.blocks[block].insts[position];
            editor.refresh(id);
            let inst = editor.inst(id);
            let (op, context) = match &inst.op {
                _ if editor.module.effects(&editor.function, inst).writes() => {
                    latest += 1;
                    version = latest;
                    continue;
                }
                _ if inst.ends_statement() => continue,
                Op::Load(MemoryMode { atomic: None, .. }) => (Op::Load(MemoryMode::default()), version),
                Op::Phi(_) => (inst.op.clone(), block.index()),
                op if matches!(op, Op::Binary(_)) || editor.is_pure_call(inst) || editor.is_speculatable(id) => {
                    (op.clone(), 0)
                }
                _ => continue,
            };
            let key = (op, inst.operands.clone(), inst.flags, editor.function.ty(id).clone(), context);
            // A value is not carried out of its loop, as the model would then need its last iteration.
            let is_usable = |earlier: ValueId| {
                let home = editor.function.block_of(earlier).unwrap_or(block);
                dominators.dominates(home, block)
                    && loops.innermost(home).is_none_or(|inner| loops.contains_block(inner, block))
            };
            let earlier = known.entry(key).or_insert(id);
            if *earlier != id && is_usable(*earlier) {
                if rigour == Rigour::Exact {
                    weaken(editor, *earlier, id);
                }
                editor.replace(id, *earlier);
            } else {
                *earlier = id;
            }
        }
        versions[block] = version;
    }
    editor.commit()
}

/// Takes from `earlier` what could make it poison or less precise where `later`, which it stands in for, is not.
fn weaken(editor: &mut Editor<'_>, earlier: ValueId, later: ValueId) {
    let is_checked = editor.inst(earlier).attachment("noundef").is_some();
    let kinds: &[&str] = if is_checked { &["fpmath"] } else { &["fpmath", "range", "nonnull", "align", "nofpclass"] };
    for kind in kinds {
        if editor.inst(earlier).attachment(kind) != editor.inst(later).attachment(kind) {
            editor.inst_mut(earlier).detach(kind);
        }
    }
}
