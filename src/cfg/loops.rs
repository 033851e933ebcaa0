//! Natural loops and their nesting.

use super::{Cfg, Dominators};
use crate::arena::{Idx, Table, index_type};
use crate::ir::{BlockId, Function};

index_type! {
    /// A natural loop. A loop's index is greater than those of the loops inside it.
    LoopId
}

#[derive(Clone, Debug, Default)]
struct Loop {
    parent: Option<LoopId>,
    children: Vec<LoopId>,
    depth: usize,
    /// The loops inside this one, itself included, have the indices from this one up to its own.
    first_inside: usize,
    blocks: Vec<BlockId>,
    latches: Vec<BlockId>,
    exiting: Vec<BlockId>,
    exits: Vec<BlockId>,
}

/// The loop forest of a function.
#[derive(Clone, Debug)]
pub struct Loops {
    loops: Table<LoopId, Loop>,
    innermost: Table<BlockId, Option<LoopId>>,
    top_level: Vec<LoopId>,
}

impl Loops {
    pub fn new(function: &Function, cfg: &Cfg, dominators: &Dominators) -> Self {
        let (header_of, outer_header) = find_headers(function, cfg, dominators);

        // Number the loops in postorder, so that each subtree is an interval.
        let mut nested = Table::filled(function.blocks.len(), Vec::new());
        let mut outermost = Vec::new();
        for &block in cfg.reverse_postorder().iter().filter(|&&block| header_of[block] == Some(block)) {
            match outer_header[block] {
                Some(outer) => nested[outer].push(block),
                None => outermost.push(block),
            }
        }
        let mut headers = Vec::new();
        let mut pending = outermost.clone();
        while let Some(header) = pending.pop() {
            headers.push(header);
            pending.extend(&nested[header]);
        }
        headers.reverse();
        let mut id_of = Table::filled(function.blocks.len(), None);
        let mut loops: Table<LoopId, Loop> = Table::default();
        for &header in &headers {
            let children: Vec<LoopId> = nested[header].iter().filter_map(|&inner| id_of[inner]).collect();
            let first_inside = children.first().map_or(loops.len(), |&child| loops[child].first_inside);
            id_of[header] = Some(loops.push(Loop { children, first_inside, ..Loop::default() }));
        }
        for id in loops.ids().rev() {
            let parent = outer_header[headers[id.index()]].and_then(|header| id_of[header]);
            loops[id].parent = parent;
            loops[id].depth = parent.map_or(1, |parent| loops[parent].depth + 1);
        }

        let mut this = Self {
            loops,
            innermost: header_of.values().map(|header| header.and_then(|header| id_of[header])).collect(),
            top_level: outermost.iter().rev().filter_map(|&header| id_of[header]).collect(),
        };
        this.list_blocks(function, cfg);
        this
    }

    fn list_blocks(&mut self, function: &Function, cfg: &Cfg) {
        for &block in cfg.reverse_postorder() {
            let mut around = self.innermost[block];
            while let Some(id) = around {
                self.loops[id].blocks.push(block);
                for &target in function.successors(block) {
                    if !self.contains_block(id, target) {
                        let entry = &mut self.loops[id];
                        entry.exits.push(target);
                        if entry.exiting.last() != Some(&block) {
                            entry.exiting.push(block);
                        }
                    }
                }
                around = self.loops[id].parent;
            }
        }
        for id in self.ids() {
            let sources = cfg.predecessors(self.header(id)).iter().copied();
            self.loops[id].latches = sources.filter(|&source| self.contains_block(id, source)).collect();
        }
    }

    /// Every loop, inner ones before those around them.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = LoopId> + ExactSizeIterator + use<> {
        self.loops.ids()
    }

    pub fn innermost(&self, block: BlockId) -> Option<LoopId> {
        self.innermost[block]
    }

    pub fn headed_by(&self, block: BlockId) -> Option<LoopId> {
        self.innermost(block).filter(|&id| self.header(id) == block)
    }

    pub fn parent(&self, id: LoopId) -> Option<LoopId> {
        self.loops[id].parent
    }

    /// The loops directly inside `id`, in reverse postorder of their headers.
    pub fn children(&self, id: LoopId) -> &[LoopId] {
        &self.loops[id].children
    }

    /// The outermost loops, in postorder of their headers: as in LLVM, the last one comes first.
    pub fn top_level(&self) -> &[LoopId] {
        &self.top_level
    }

    pub fn header(&self, id: LoopId) -> BlockId {
        self.loops[id].blocks[0]
    }

    /// The nesting depth; an outermost loop has 1.
    pub fn depth(&self, id: LoopId) -> usize {
        self.loops[id].depth
    }

    /// All blocks, those of inner loops included, in reverse postorder.
    pub fn blocks(&self, id: LoopId) -> &[BlockId] {
        &self.loops[id].blocks
    }

    pub fn contains_block(&self, id: LoopId, block: BlockId) -> bool {
        self.innermost[block].is_some_and(|inner| self.contains(id, inner))
    }

    /// Whether `inner` is `outer` or lies inside it.
    pub fn contains(&self, outer: LoopId, inner: LoopId) -> bool {
        (self.loops[outer].first_inside..=outer.index()).contains(&inner.index())
    }

    /// The source of each back edge, in the order of the header's predecessors.
    pub fn latches(&self, id: LoopId) -> &[BlockId] {
        &self.loops[id].latches
    }

    /// The blocks with an edge that leaves the loop.
    pub fn exiting_blocks(&self, id: LoopId) -> &[BlockId] {
        &self.loops[id].exiting
    }

    /// The target of each edge that leaves the loop.
    pub fn exit_blocks(&self, id: LoopId) -> &[BlockId] {
        &self.loops[id].exits
    }
}

type Headers = Table<BlockId, Option<BlockId>>;

/// For each block the header of its innermost loop, and for each header that of the loop around its own.
fn find_headers(function: &Function, cfg: &Cfg, dominators: &Dominators) -> (Headers, Headers) {
    let mut header_of = Table::filled(function.blocks.len(), None);
    let mut outer_header = header_of.clone();
    // A union-find whose classes are the outermost loops found so far.
    let mut leader: Table<BlockId, BlockId> = function.blocks.ids().collect();
    for &header in dominators.preorder().iter().rev() {
        let sources = |block: BlockId| cfg.predecessors(block).iter().copied().filter(|&b| cfg.is_reachable(b));
        let mut pending: Vec<BlockId> = sources(header).filter(|&latch| dominators.dominates(header, latch)).collect();
        if !pending.is_empty() {
            header_of[header] = Some(header);
        }
        while let Some(mut block) = pending.pop() {
            while leader[block] != block {
                leader[block] = leader[leader[block]];
                block = leader[block];
            }
            if block != header {
                leader[block] = header;
                match header_of[block] {
                    Some(_) => outer_header[block] = Some(header),
                    None => header_of[block] = Some(header),
                }
                pending.extend(sources(block));
            }
        }
    }
    (header_of, outer_header)
}
