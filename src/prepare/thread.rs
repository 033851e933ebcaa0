//! Sends an edge past a branch whose outcome that edge decides.
//!
//! Unoptimised `a && b` meets in a phi of `false` and `b` and then branches on it; an iterator
//! builds an option and then tests its tag. The edge gets its own copy of the block, ending in a
//! jump. Values of the block that are used elsewhere pass through stack slots, which promotion
//! turns into the phis that they now need.

use super::{branches, promote};
use crate::arena::{HashSet, IndexSet, Table};
use crate::cfg::{Cfg, Dominators};
use crate::ir::{BlockId, Editor, MemoryMode, Op, Type, Uses, ValueId, fold};

/// The most instructions that are copied, phis aside.
const LONGEST_BLOCK: usize = 8;
/// The most edges into a block that is looked at.
const MOST_EDGES: usize = 64;

pub fn run(editor: &mut Editor<'_>) -> bool {
    let cfg = Cfg::new(&editor.function);
    let dominators = Dominators::new(&editor.function, &cfg);
    // Neighbours wait for the next round, as each would change the other's edges.
    let (mut plans, mut is_taken) = (Vec::new(), Table::filled(editor.function.blocks.len(), false));
    for &block in cfg.reverse_postorder() {
        let sources = cfg.predecessors(block);
        if is_taken[block] || sources.iter().any(|&source| dominators.dominates(block, source)) {
            continue;
        }
        let decided = decided_edges(editor, block, sources);
        if !decided.is_empty() {
            sources.iter().chain(editor.function.successors(block)).for_each(|&neighbour| is_taken[neighbour] = true);
            plans.push((block, decided));
        }
    }
    if plans.is_empty() {
        return false;
    }
    let uses = Uses::new(&editor.function);
    for (block, _) in &plans {
        editor.function.blocks[*block]
            .insts
            .clone()
            .into_iter()
            .for_each(|id| spill(editor, *block, id, uses.users(id)));
    }
    editor.commit();
    for (block, decided) in plans {
        for (source, target) in decided {
            let (copy, copies) = editor.duplicate(block, source);
            editor.rewrite(editor.function.terminator(copy).0, Op::Br(target), &[]);
            for phi in editor.phis(target) {
                if let Some(input) = editor.input(phi, block) {
                    editor.add_input(phi, *copies.get(&input).unwrap_or(&input), copy);
                }
            }
        }
    }
    editor.commit();
    editor.drop_unreachable();
    promote::run(editor);
    true
}

/// The sources whose edges decide the branch of `block`, each with the target.
fn decided_edges(editor: &Editor<'_>, block: BlockId, sources: &[BlockId]) -> Vec<(BlockId, BlockId)> {
    let function = &editor.function;
    let (insts, branch) = (&function.blocks[block].insts, function.terminator(block).1);
    let body = &insts[insts.partition_point(|&id| editor.inst(id).is_phi())..insts.len() - 1];
    let is_copyable =
        |&id: &ValueId| editor.is_speculatable(id) || promote::is_marker(editor.module, function, editor.inst(id));
    if !matches!(branch.op, Op::CondBr(_) | Op::Switch(_))
        || !(2..=MOST_EDGES).contains(&sources.len())
        || body.len() > LONGEST_BLOCK
        || !body.iter().all(is_copyable)
    {
        return Vec::new();
    }
    let mut seen = HashSet::default();
    let can_move =
        |source: BlockId| matches!(function.terminator(source).1.op, Op::Br(_) | Op::CondBr(_) | Op::Switch(_));
    let target =
        |source: BlockId| branches::taken(function, branch, value_along(editor, branch.operands[0], source, block)?);
    let sources = sources.iter().copied().filter(|&source| seen.insert(source) && can_move(source));
    sources.filter_map(|source| Some((source, target(source)?))).collect()
}

/// The constant that `value` is in `block` when that is entered from `source`. Recursion stays within the block.
fn value_along(editor: &Editor<'_>, value: ValueId, source: BlockId, block: BlockId) -> Option<i128> {
    let function = &editor.function;
    if function.block_of(value) != Some(block) {
        return function.int(value);
    }
    let inst = editor.inst(value);
    let operand = |index: usize| value_along(editor, inst.operands[index], source, block);
    let bits = function.ty(value).int_bits()?;
    match inst.op {
        Op::Phi(_) => function.int(editor.input(value, source)?),
        Op::Cast(op) => fold::cast(op, function.ty(inst.operands[0]).int_bits()?, bits, operand(0)?),
        Op::Binary(op) => fold::binary(op, bits, operand(0)?, operand(1)?),
        Op::ICmp(predicate) => Some(-i128::from(fold::compare(predicate, operand(0)?, operand(1)?))),
        _ => None,
    }
}

/// Has the users of `value` outside its block load it from a slot.
fn spill(editor: &mut Editor<'_>, block: BlockId, value: ValueId, users: &[ValueId]) {
    let (ty, mut slot) = (editor.function.ty(value).clone(), None);
    for user in users.iter().copied().collect::<IndexSet<_>>() {
        // Several edges from one block must bring the same value.
        let mut loads: Vec<(ValueId, ValueId)> = Vec::new();
        for index in 0..editor.inst(user).operands.len() {
            let inst = editor.inst(user);
            let anchor =
                if let Op::Phi(sources) = &inst.op { editor.function.terminator(sources[index]).0 } else { user };
            if inst.operands[index] != value || editor.function.block_of(anchor) == Some(block) {
                continue;
            }
            let slot = *slot.get_or_insert_with(|| editor.add_slot(&ty, &editor.stem(value), value));
            let known = loads.iter().find(|load| load.0 == anchor).map(|load| load.1);
            let load = known.unwrap_or_else(|| editor.insert(anchor, Op::Load(MemoryMode::default()), &[slot], &ty));
            loads.push((anchor, load));
            editor.inst_mut(user).operands[index] = load;
        }
    }
    if let Some(slot) = slot {
        editor.insert(
            editor.function.terminator(block).0,
            Op::Store(MemoryMode::default()),
            &[value, slot],
            &Type::Void,
        );
    }
}
