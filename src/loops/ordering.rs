//! Small questions about what runs where, and before what.

use crate::affine::Facts;
use crate::arena::IndexSet;
use crate::cfg::LoopId;
use crate::ir::{BlockId, ValueId};

impl Facts<'_> {
    /// Whether `value` is an instruction of the loop, or of one inside it.
    pub(super) fn is_in_loop(&self, value: ValueId, id: LoopId) -> bool {
        self.function.block_of(value).is_some_and(|block| self.loops().contains_block(id, block))
    }

    /// Whether every path to the instruction `later` has run the instruction `earlier`.
    pub(super) fn precedes(&self, earlier: ValueId, later: ValueId) -> bool {
        match [earlier, later].map(|value| self.function.block_of(value)) {
            [Some(one), Some(other)] if one != other => self.dominates(one, other),
            [Some(block), Some(_)] => {
                self.function.blocks[block].insts.iter().take_while(|&&id| id != later).any(|&id| id == earlier)
            }
            _ => false,
        }
    }

    /// The blocks on the paths from `start` to those of `ends`, which it dominates. No path passes `start` again.
    pub(super) fn blocks_before(&self, ends: impl IntoIterator<Item = BlockId>, start: BlockId) -> IndexSet<BlockId> {
        let (mut blocks, mut next) = (IndexSet::from_iter(ends), 0);
        while let Some(&block) = blocks.get_index(next) {
            blocks.extend(self.structure.cfg.predecessors(block).iter().filter(|_| block != start));
            next += 1;
        }
        blocks
    }

    /// Whether the loop's header only tests if another iteration follows, so that it runs once more than the body.
    pub fn tests_first(&self, id: LoopId) -> bool {
        let (loops, header) = (self.loops(), self.loops().header(id));
        loops.exiting_blocks(id).contains(&header) && !loops.latches(id).contains(&header)
    }
}
