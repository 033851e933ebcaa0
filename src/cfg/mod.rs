//! The shape of a function's control flow: traversal orders, dominators, loops and regions.
//!
//! Every list is in the order that LLVM gives it, since those orders show in Polly's report.

mod dominators;
mod loops;
mod regions;

#[cfg(test)]
mod tests;

pub use dominators::Dominators;
pub use loops::{LoopId, Loops};
pub use regions::{Extent, RegionId, Regions};

use crate::arena::Table;
use crate::ir::{BlockId, Function};

/// The edges of a function, read backwards, and its depth-first order.
#[derive(Clone, Debug)]
pub struct Cfg {
    predecessors: Table<BlockId, Vec<BlockId>>,
    reverse_postorder: Vec<BlockId>,
    reachable: Table<BlockId, bool>,
}

impl Cfg {
    pub fn new(function: &Function) -> Self {
        let mut predecessors = Table::filled(function.blocks.len(), Vec::new());
        for block in function.blocks.ids().rev() {
            for &target in function.successors(block) {
                predecessors[target].push(block);
            }
        }

        let mut reachable = Table::filled(function.blocks.len(), false);
        let mut order = Vec::with_capacity(function.blocks.len());
        let mut path = vec![(function.entry(), function.successors(function.entry()).iter())];
        reachable[function.entry()] = true;
        while let Some((block, targets)) = path.last_mut() {
            if let Some(&next) = targets.find(|&&target| !reachable[target]) {
                reachable[next] = true;
                path.push((next, function.successors(next).iter()));
            } else {
                order.push(*block);
                path.pop();
            }
        }
        order.reverse();
        Self { predecessors, reverse_postorder: order, reachable }
    }

    /// One entry for each edge into `block`, the last in the text first. Unreachable sources are included.
    pub fn predecessors(&self, block: BlockId) -> &[BlockId] {
        &self.predecessors[block]
    }

    /// The reachable blocks, from a search that takes the first successor first.
    pub fn reverse_postorder(&self) -> &[BlockId] {
        &self.reverse_postorder
    }

    pub fn is_reachable(&self, block: BlockId) -> bool {
        self.reachable[block]
    }
}

/// The analyses of control flow that nearly every later phase needs.
#[derive(Clone, Debug)]
pub struct Structure {
    pub cfg: Cfg,
    pub dominators: Dominators,
    pub loops: Loops,
}

impl Structure {
    pub fn new(function: &Function) -> Self {
        let cfg = Cfg::new(function);
        let dominators = Dominators::new(function, &cfg);
        let loops = Loops::new(function, &cfg, &dominators);
        Self { cfg, dominators, loops }
    }
}
