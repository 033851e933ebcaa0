//! The orders in which a region's blocks and child regions are visited. They decide the report's order.

use crate::arena::HashSet;
use crate::cfg::{Extent, RegionId, Regions};
use crate::ir::{BlockId, Function};

/// A direct member of a region.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Node {
    Block(BlockId),
    Region(RegionId),
}

/// One depth-first search, first successor first.
pub struct Walk<T> {
    pub preorder: Vec<T>,
    pub reverse_postorder: Vec<T>,
}

/// The blocks of `extent`, in depth-first preorder.
pub fn blocks_of(function: &Function, extent: Extent) -> Vec<BlockId> {
    Walk::over_blocks(function, extent).preorder
}

impl Walk<BlockId> {
    pub fn over_blocks(function: &Function, extent: Extent) -> Self {
        Self::search(extent, |block| block, |block, index| function.successors(block).get(index).copied())
    }
}

impl Walk<Node> {
    /// Visits the members of `extent`, with each largest region strictly inside it as one node.
    pub fn over_members(function: &Function, regions: &Regions, region: RegionId) -> Self {
        let node_at = |block| {
            std::iter::successors(regions.innermost(block), |&inner| regions.parent(inner))
                .take_while(|&inner| inner != region && regions.entry(inner) == block)
                .last()
                .map_or(Node::Block(block), Node::Region)
        };
        Self::search(regions.extent(region), node_at, |node, index| match node {
            Node::Block(block) => function.successors(block).get(index).copied(),
            Node::Region(child) => regions.exit(child).filter(|_| index == 0),
        })
    }
}

impl<T: Copy> Walk<T> {
    fn search(extent: Extent, node_at: impl Fn(BlockId) -> T, successor: impl Fn(T, usize) -> Option<BlockId>) -> Self {
        let mut seen: HashSet<BlockId> = extent.exit.into_iter().chain([extent.entry]).collect();
        let first = node_at(extent.entry);
        let mut walk = Walk { preorder: vec![first], reverse_postorder: Vec::new() };
        let mut path = vec![(first, 0)];
        while let Some((node, index)) = path.pop() {
            let Some(block) = successor(node, index) else {
                walk.reverse_postorder.push(node);
                continue;
            };
            path.push((node, index + 1));
            if seen.insert(block) {
                let next = node_at(block);
                walk.preorder.push(next);
                path.push((next, 0));
            }
        }
        walk.reverse_postorder.reverse();
        walk
    }
}
