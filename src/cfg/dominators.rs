//! Dominator and post-dominator trees, by the semi-dominator and nearest-common-ancestor method.

use super::Cfg;
use crate::arena::{HashSet, Table};
use crate::ir::{BlockId, Function};

/// A dominator tree, or a forest of post-dominators.
#[derive(Clone, Debug)]
pub struct Dominators {
    parent: Table<BlockId, Option<BlockId>>,

    /// The positions in `preorder` that each block's subtree takes; `None` outside the tree.
    subtree: Table<BlockId, Option<(u32, u32)>>,
    preorder: Vec<BlockId>,
}

impl Dominators {
    pub fn new(function: &Function, cfg: &Cfg) -> Self {
        Self::build(function, &[function.entry()], |block| function.successors(block), |block| cfg.predecessors(block))
    }

    /// Post-dominators. The roots are the blocks without successors, and one block of each endless loop.
    pub fn post(function: &Function, cfg: &Cfg) -> Self {
        let roots = final_blocks(function, cfg);
        Self::build(function, &roots, |block| cfg.predecessors(block), |block| function.successors(block))
    }

    /// `block` and its dominators, the nearest first.
    pub fn upwards(&self, block: BlockId) -> impl Iterator<Item = BlockId> + Clone {
        std::iter::successors(Some(block), |&block| self.parent(block))
    }

    /// Whether every path to `b` passes `a`. That is vacuously so when `b` is unreachable.
    pub fn dominates(&self, a: BlockId, b: BlockId) -> bool {
        match (self.subtree[a], self.subtree[b]) {
            (_, None) => true,
            (None, _) => false,
            (Some((first, end)), Some((position, _))) => (first..end).contains(&position),
        }
    }

    pub fn strictly_dominates(&self, a: BlockId, b: BlockId) -> bool {
        a != b && self.dominates(a, b)
    }

    /// Whether the tree holds `block`, which for dominators means that it is reachable.
    pub fn holds(&self, block: BlockId) -> bool {
        self.subtree[block].is_some()
    }

    pub fn parent(&self, block: BlockId) -> Option<BlockId> {
        self.parent[block]
    }

    /// The blocks of the tree, each before its children. Siblings are in depth-first order of the graph.
    pub fn preorder(&self) -> &[BlockId] {
        &self.preorder
    }

    fn build<'a>(
        function: &Function,
        roots: &[BlockId],
        forward: impl Fn(BlockId) -> &'a [BlockId],
        backward: impl Fn(BlockId) -> &'a [BlockId],
    ) -> Self {
        // Number the blocks from 1 in depth-first order. Number 0 is an imaginary parent of the roots.
        let count = function.blocks.len();
        let mut number = Table::filled(count, 0);
        let mut blocks = vec![function.entry()];
        let mut above = vec![0];
        let mut pending: Vec<(BlockId, usize)> = roots.iter().rev().map(|&root| (root, 0)).collect();
        while let Some((block, from)) = pending.pop() {
            if number[block] == 0 {
                number[block] = blocks.len();
                pending.extend(forward(block).iter().rev().map(|&next| (next, blocks.len())));
                blocks.push(block);
                above.push(from);
            }
        }

        let mut forest = Forest { link: above.clone(), lowest: (0..blocks.len()).collect(), path: Vec::new() };
        let mut semi = above.clone();
        let root_numbers: HashSet<usize> = roots.iter().map(|&root| number[root]).collect();
        for node in (1..blocks.len()).rev() {
            if root_numbers.contains(&node) {
                semi[node] = 0;
            }
            for &source in backward(blocks[node]).iter().filter(|&&source| number[source] != 0) {
                semi[node] = semi[node].min(forest.lowest_above(number[source], node));
            }
            forest.lowest[node] = semi[node];
        }

        let mut parent = Table::filled(count, None);

        for node in 1..blocks.len() {
            while above[node] > semi[node] {
                above[node] = above[above[node]];
            }
            if above[node] != 0 {
                parent[blocks[node]] = Some(blocks[above[node]]);
            }
        }

        let mut size = vec![1; blocks.len()];
        for node in (1..blocks.len()).rev() {
            size[above[node]] += size[node];
        }
        let mut next_free = vec![0; blocks.len()];
        let mut subtree = Table::filled(count, None);
        let mut preorder = blocks[1..].to_vec();
        for node in 1..blocks.len() {
            let first = next_free[above[node]];
            next_free[above[node]] += size[node];
            next_free[node] = first + 1;
            subtree[blocks[node]] = Some((first, first + size[node]));
            preorder[first as usize] = blocks[node];
        }
        Self { parent, subtree, preorder }
    }
}

/// The part of the depth-first tree that is already processed, with compressed paths.
struct Forest {
    link: Vec<usize>,
    lowest: Vec<usize>,
    path: Vec<usize>,
}

impl Forest {
    /// The least semi-dominator on the path up from `node`, over the nodes numbered above `limit`.
    fn lowest_above(&mut self, node: usize, limit: usize) -> usize {
        if node <= limit {
            return node;
        }
        let mut top = node;
        while self.link[top] > limit {
            self.path.push(top);
            top = self.link[top];
        }
        while let Some(below) = self.path.pop() {
            self.lowest[below] = self.lowest[below].min(self.lowest[top]);
            self.link[below] = self.link[top];
            top = below;
        }
        self.lowest[node]
    }
}

/// Blocks such that every block of the function reaches one of them.
fn final_blocks(function: &Function, cfg: &Cfg) -> Vec<BlockId> {
    let mut covered = Table::filled(function.blocks.len(), false);
    let cover = |covered: &mut Table<BlockId, bool>, root: BlockId| {
        let mut pending = vec![root];
        while let Some(block) = pending.pop() {
            if !std::mem::replace(&mut covered[block], true) {
                pending.extend(cfg.predecessors(block));
            }
        }
    };
    let mut roots: Vec<BlockId> = function.blocks.ids().filter(|&b| function.successors(b).is_empty()).collect();
    for &root in &roots {
        cover(&mut covered, root);
    }

    let mut endless = Vec::new();
    for block in function.blocks.ids() {
        if !covered[block] {
            let far = reached_from(function, block, |next| !covered[next]).pop().unwrap_or(block);
            cover(&mut covered, far);
            endless.push(far);
        }
    }
    // A block that leads on to another endless loop is no end.
    let mut ends: HashSet<BlockId> = endless.iter().copied().collect();
    for root in endless {
        if reached_from(function, root, |_| true)[1..].iter().any(|block| ends.contains(block)) {
            ends.remove(&root);
        } else {
            roots.push(root);
        }
    }
    roots
}

/// The admitted blocks that `start` reaches, depth first, taking the successor that is last in the text first.
fn reached_from(function: &Function, start: BlockId, admit: impl Fn(BlockId) -> bool) -> Vec<BlockId> {
    let mut seen = HashSet::default();
    let mut order = Vec::new();
    let mut pending = vec![start];
    while let Some(block) = pending.pop() {
        if admit(block) && seen.insert(block) {
            order.push(block);
            let known = pending.len();
            pending.extend(function.successors(block));
            pending[known..].sort_unstable();
        }
    }
    order
}
