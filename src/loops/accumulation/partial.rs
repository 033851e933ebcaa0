//! Makes sure that no partial value of an accumulation in a register is seen, after the loop or in memory.

use super::Chain;
use crate::arena::{HashSet, IndexSet};
use crate::ir::{BlockId, Inst, Op, ValueId};
use crate::loops::Operator;

/// How many blocks above a loop are searched for the first value of its cell.
const BLOCKS_ABOVE: usize = 32;

impl Chain<'_> {
    /// Whether `member`, as `user` sees it after the loop, holds all that was accumulated. In
    /// `do { p = s; s += a[i]; } while (…); return p;` it lacks the last step.
    pub(super) fn is_total(&self, (member, user): (ValueId, ValueId), repeated: ValueId, operator: Operator) -> bool {
        let (function, loops, root) = (self.facts.function, self.facts.loops(), self.uncast(member));
        // The bits above the accumulator's are those of the last step alone.
        let is_extreme = matches!(operator, Operator::Min(_) | Operator::Max(_));
        if function.ty(root).int_bits() > function.ty(self.source).int_bits() && !is_extreme {
            return false;
        }
        if root == self.uncast(repeated) {
            return true;
        }
        let edges = function.inst(user).into_iter().flat_map(Inst::incoming);
        let mut exits: Vec<BlockId> = edges.filter(|&(input, _)| input == member).map(|(_, from)| from).collect();
        if exits.is_empty() || exits.iter().any(|&from| !loops.contains_block(self.id, from)) {
            exits = loops.exiting_blocks(self.id).to_vec();
        }
        let (before, included) = (self.facts.blocks_before(exits, loops.header(self.id)), self.inputs_of(root));
        let is_included = |&step: &ValueId| match function.block_of(step).filter(|block| before.contains(block)) {
            Some(block) => included.contains(&self.uncast(step)) && loops.innermost(block) == Some(self.id),
            None => true,
        };
        self.inputs_of(repeated).contains(&root) && self.members.iter().all(is_included)
    }

    /// `member` and the members that it is computed from in the same iteration.
    fn inputs_of(&self, member: ValueId) -> IndexSet<ValueId> {
        let (mut found, mut next) = (IndexSet::from_iter([member]), 0);
        while let Some(&value) = found.get_index(next) {
            let inst = self.facts.function.inst(value).filter(|_| value != self.source);
            found
                .extend(inst.into_iter().flat_map(|inst| &inst.operands).filter(|input| self.members.contains(*input)));
            next += 1;
        }
        found
    }

    /// An optimiser keeps `*s += a[i]` in a register, but still stores each new value. That is no look at a
    /// partial value as long as the cell equals the register wherever an iteration starts or the loop ends.
    pub(super) fn only_mirrors(&self, [first, repeated]: [ValueId; 2]) -> bool {
        let (facts, function, loops) = (self.facts, self.facts.function, self.facts.loops());
        let address = |access: ValueId| function.inst(access)?.address().map(|pointer| facts.scev.of(pointer));
        let Some(cell) = self.stores.first().and_then(|&store| address(store)) else { return true };
        let is_whole = |&store: &ValueId| {
            address(store) == Some(cell)
                && function.inst(store).is_some_and(|inst| function.ty(inst.operands[0]) == function.ty(self.source))
        };
        let (header, latches) = (loops.header(self.id), loops.latches(self.id));
        let ends_level = |&block: &BlockId| {
            latches.contains(&block)
                || block == header && self.stores.iter().all(|&s| function.block_of(s) != Some(header))
        };
        // The value may have come from the cell, or have been put there, as in `*s = 0`.
        let touches_cell = |value: ValueId, (id, inst): (ValueId, &Inst)| {
            address(id) == Some(cell) && (id == value || matches!(inst.op, Op::Store(_)) && inst.operands[0] == value)
        };
        let above = facts.structure.dominators.upwards(header);
        let mut above = above.skip(1).take(BLOCKS_ABOVE).flat_map(|block| function.insts(block));
        let starts_level =
            function.inst(first).is_some_and(Inst::is_phi) || above.any(|access| touches_cell(first, access));
        facts.scev.is_invariant(cell, self.id)
            && self.stores.iter().all(is_whole)
            && loops.exiting_blocks(self.id).iter().all(ends_level)
            && starts_level
            && latches.iter().all(|&latch| self.is_stored_last(repeated, latch))
    }

    /// Whether on every path to the end of `block`, the last store wrote `value`, or there was none and `value` is
    /// what the iteration started with.
    fn is_stored_last(&self, value: ValueId, block: BlockId) -> bool {
        let function = self.facts.function;
        let (mut pending, mut seen) = (vec![(value, block)], HashSet::default());
        while let Some((value, block)) = pending.pop() {
            let value = self.uncast(value);
            if !seen.insert((value, block)) {
                continue;
            }
            match function.insts(block).rev().find(|(id, _)| *id == value || self.stores.contains(id)) {
                Some((id, _)) if id == self.source => {}
                Some((_, inst)) if inst.is_phi() => pending.extend(inst.incoming()),
                Some((id, store)) if id != value && self.uncast(store.operands[0]) == value => {}
                None if block != self.facts.loops().header(self.id) => {
                    pending.extend(self.facts.structure.cfg.predecessors(block).iter().map(|&from| (value, from)))
                }
                _ => return false,
            }
        }
        true
    }
}
