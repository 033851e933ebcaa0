//! Turns a branch whose arms only compute a few values into selects, so that `a < b ? a : b` is a minimum.

use super::{Rigour, defined};
use crate::arena::{HashMap, Table};
use crate::cfg::{Cfg, Dominators};
use crate::ir::{BlockId, CastOp, Editor, Heirs, MemoryMode, Op, ValueId, note_heirs};

/// The most instructions that an arm may hold besides its jump.
const LONGEST_ARM: usize = 6;
/// The same for the `x` of `ok = ok && x`.
const LONGEST_TEST: usize = 32;

/// Whether a branch on `condition` that ends at `join` is the `&&` or `||` of `ok = ok && x`, for an `ok` that a loop
/// carries or that is in memory. A verdict takes `x` to be computed in any case, as it would be in another order.
fn folds_truth(editor: &Editor<'_>, condition: ValueId, join: BlockId) -> bool {
    let function = &editor.function;
    let tested = function.inst(condition).filter(|test| matches!(test.op, Op::Cast(CastOp::Trunc) | Op::ICmp(_)));
    let inputs = |phi: ValueId| function.inst(phi).into_iter().flat_map(|inst| inst.incoming()).map(|(input, _)| input);
    let (Some(test), &[phi, wide, ..]) = (tested, &function.blocks[join].insts[..]) else { return false };
    let is_stored_back = || {
        let load = function.inst(test.operands[0]).filter(|load| matches!(load.op, Op::Load(_)));
        let mut stores = function.insts(join).filter(|(_, inst)| matches!(inst.op, Op::Store(_)));
        load.zip(stores.next()).is_some_and(|(load, (_, store))| store.operands[..] == [wide, load.operands[0]])
    };
    editor.inst(phi).is_phi()
        && editor.inst(wide).op == Op::Cast(CastOp::ZExt)
        && editor.inst(wide).operands[0] == phi
        && (is_stored_back()
            || inputs(test.operands[0]).any(|input| input == wide || inputs(input).any(|input| input == wide)))
}

pub fn run(editor: &mut Editor<'_>, rigour: Rigour) -> bool {
    let cfg = Cfg::new(&editor.function);
    let dominators = Dominators::new(&editor.function, &cfg);
    let is_header = |block: BlockId| cfg.predecessors(block).iter().any(|&source| dominators.dominates(block, source));
    let is_header: Table<BlockId, bool> = editor.function.blocks.ids().map(is_header).collect();
    // The debug records of an arm stay in it, and go with it.
    let mut heirs = Heirs::default();
    for &head in cfg.reverse_postorder() {
        let (branch, inst) = editor.function.terminator(head);
        let (&Op::CondBr(targets), &[condition]) = (&inst.op, &inst.operands[..]) else { continue };
        let arm_end = |block: BlockId| {
            let (&jump, body) = editor.function.blocks[block].insts.split_last()?;
            let Op::Br(join) = editor.inst(jump).op else { return None };
            let is_folded =
                rigour == Rigour::Assuming && targets.contains(&join) && folds_truth(editor, condition, join);
            let is_plain_load = |id| {
                matches!(editor.inst(id).op, Op::Load(MemoryMode { atomic: None, .. }))
                    && editor.inst(id).flags.is_empty()
            };
            let is_arm =
                cfg.predecessors(block).len() == 1 && body.len() <= if is_folded { LONGEST_TEST } else { LONGEST_ARM };
            (is_arm && body.iter().all(|&id| editor.is_speculatable(id) || is_folded && is_plain_load(id)))
                .then_some(join)
        };
        // The join, and the blocks from which each side reaches it.
        let (join, sides) = match targets.map(arm_end) {
            [Some(yes), Some(no)] if yes == no => (yes, targets),
            [Some(join), _] if join == targets[1] => (join, [targets[0], head]),
            [_, Some(join)] if join == targets[0] => (join, [head, targets[1]]),
            _ => continue,
        };
        if is_header[join] {
            continue;
        }
        for arm in sides.into_iter().filter(|&side| side != head) {
            let insts = &mut editor.function.blocks[arm].insts;
            note_heirs(insts, |id| Some(&id) == insts.last(), &mut heirs);
            let body: Vec<_> = insts.drain(..insts.len() - 1).collect();
            body.iter().for_each(|&id| editor.set_block(id, head));
            if rigour == Rigour::Exact {
                body.iter().for_each(|&id| defined::allow_poison(editor, id));
            }
            let insts = &mut editor.function.blocks[head].insts;
            insts.splice(insts.len() - 1..insts.len() - 1, body);
        }
        for phi in editor.phis(join) {
            let [Some(yes), Some(no)] = sides.map(|side| editor.input(phi, side)) else { continue };
            let select = editor.insert(branch, Op::Select, &[condition, yes, no], &editor.function.ty(phi).clone());
            editor.function.values[select].name = editor.fresh_name(&format!("{}.sel", editor.stem(phi)));
            editor.retain_inputs(phi, |source| !sides.contains(&source));
            editor.add_input(phi, select, head);
        }
        editor.rewrite(branch, Op::Br(join), &[]);
    }
    editor.hand_over_records(&heirs);
    editor.commit() | editor.drop_unreachable()
}

/// Turns a load from one of two addresses into a choice between two loads, as after `std::min`.
///
/// The block must have just loaded from both with that type, so that neither load can trap.
pub fn of_addresses(editor: &mut Editor<'_>, rigour: Rigour) -> bool {
    // The alignment with which each address was loaded.
    let mut accessed = HashMap::default();
    for block in editor.function.blocks.ids() {
        accessed.clear();
        for position in 0..editor.function.blocks[block].insts.len() {
            let id = editor.function.blocks[block].insts[position];
            let (function, inst) = (&editor.function, editor.inst(id));
            let (address, ty, align) = match inst.op {
                Op::Load(MemoryMode { atomic: None, align }) if inst.flags.is_empty() => {
                    (inst.operands[0], function.ty(id).clone(), align.filter(|_| rigour == Rigour::Exact))
                }
                Op::Call(_) if !editor.is_pure_call(inst) => {
                    accessed.clear();
                    continue;
                }
                _ => continue,
            };
            let choice =
                function.inst(address).filter(|choice| choice.op == Op::Select).map(|choice| choice.operands.clone());
            match choice.as_deref() {
                Some(&[condition, yes, no])
                    if [yes, no].iter().all(|&side| accessed.contains_key(&(side, ty.clone()))) =>
                {
                    let [yes, no] = [yes, no].map(|side| {
                        let mode = MemoryMode { align: accessed[&(side, ty.clone())], atomic: None };
                        editor.insert(id, Op::Load(mode), &[side], &ty)
                    });
                    editor.rewrite(id, Op::Select, &[condition, yes, no]);
                    editor.inst_mut(id).metadata.clear();
                }
                _ => _ = accessed.insert((address, ty), align),
            }
        }
    }
    editor.commit()
}
