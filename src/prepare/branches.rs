//! Decides branches on constants, and joins blocks that always run one after the other.

use crate::arena::{HashMap, IndexMap, Table};
use crate::ir::{BlockId, Editor, Function, Inst, Op, Predicate, Type};

/// Where `branch` goes if its condition is `value`.
pub fn taken(function: &Function, branch: &Inst, value: i128) -> Option<BlockId> {
    match &branch.op {
        Op::CondBr(targets) => Some(targets[usize::from(value == 0)]),
        Op::Switch(targets) => {
            let case = branch.operands[1..].iter().position(|&case| function.int(case) == Some(value));
            Some(targets[case.map_or(0, |case| case + 1)])
        }
        _ => None,
    }
}

/// Turns branches with one possible target into jumps, and switches with two into branches.
pub fn decide(editor: &mut Editor<'_>) -> bool {
    // How many edges each block loses from each source.
    let mut lost: IndexMap<BlockId, HashMap<BlockId, usize>> = IndexMap::default();
    for block in editor.function.blocks.ids() {
        let function = &editor.function;
        let (id, branch) = function.terminator(block);
        let (Op::CondBr(_) | Op::Switch(_), &[condition, ..]) = (&branch.op, &branch.operands[..]) else { continue };
        let old = branch.targets().to_vec();
        let is_impossible = |block: BlockId| function.insts(block).all(|(_, inst)| inst.op == Op::Unreachable);
        let constant = function.int(condition).and_then(|value| taken(function, branch, value));
        match (constant.or(old.iter().all(|&target| target == old[0]).then_some(old[0])), &branch.op, &old[..]) {
            (Some(target), ..) => editor.rewrite(id, Op::Br(target), &[]),
            (_, Op::Switch(_), &[otherwise, target] | &[_, target, otherwise])
                if old.len() == 2 || is_impossible(old[0]) =>
            {
                let test = editor.insert(id, Op::ICmp(Predicate::Eq), &[condition, branch.operands[1]], &Type::Int(1));
                editor.rewrite(id, Op::CondBr([target, otherwise]), &[test]);
            }
            _ => continue,
        }
        old.iter().for_each(|&target| *lost.entry(target).or_default().entry(block).or_default() += 1);
        for target in editor.function.successors(block) {
            lost[target].entry(block).and_modify(|edges| *edges -= 1);
        }
    }
    for (target, sources) in lost {
        for phi in editor.phis(target) {
            let mut surplus = sources.clone();
            editor.retain_inputs(phi, |source| {
                surplus.get_mut(&source).filter(|edges| **edges > 0).map(|edges| *edges -= 1).is_none()
            });
        }
    }
    editor.commit() | editor.drop_unreachable()
}

/// Appends each block to its only predecessor, if that leads nowhere else.
pub fn merge(editor: &mut Editor<'_>) -> bool {
    let blocks = editor.function.blocks.ids();
    let mut edges_into = Table::filled(blocks.len(), 0u32);
    blocks.flat_map(|block| editor.function.successors(block)).for_each(|&target| edges_into[target] += 1);
    let follower = |block: BlockId| match editor.function.terminator(block).1.op {
        Op::Br(target) if edges_into[target] == 1 => Some(target),
        _ => None,
    };
    let followers: Table<BlockId, Option<BlockId>> = editor.function.blocks.ids().map(follower).collect();
    let mut homes: Table<BlockId, Option<BlockId>> = followers.ids().map(Some).collect();
    followers.values().flatten().for_each(|&follower| homes[follower] = None);
    let heads: Vec<BlockId> = homes.values().flatten().copied().collect();
    if heads.len() == homes.len() {
        return false;
    }
    for &head in &heads {
        for next in std::iter::successors(followers[head], |&block| followers[block]) {
            homes[next] = Some(head);
            editor.phis(next).into_iter().for_each(|phi| editor.replace(phi, editor.inst(phi).operands[0]));
            editor.remove(editor.function.terminator(head).0);
            let blocks = &mut editor.function.blocks;
            let insts = std::mem::take(&mut blocks[next].insts);
            blocks[head].insts.extend(insts);
            blocks[head].inlined_from = blocks[next].inlined_from.and(blocks[head].inlined_from);
        }
    }
    for &head in &heads {
        for phi in editor.phis(head) {
            editor.inst_mut(phi).blocks_mut().iter_mut().for_each(|source| *source = homes[*source].unwrap_or(*source));
        }
    }
    editor.arrange(&heads);
    true
}
