//! The tree of single-entry, single-exit regions.

use super::{Cfg, Dominators};
use crate::arena::{HashSet, Idx, Table, index_type};
use crate::ir::{BlockId, Function};

index_type! {
    /// A node of the region tree.
    RegionId
}

/// The blocks from `entry` up to, and without, `exit`. No exit means the whole function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Extent {
    pub entry: BlockId,
    pub exit: Option<BlockId>,
}

impl Extent {
    pub fn contains(self, block: BlockId, dominators: &Dominators) -> bool {
        let dominates = |a, b| dominators.dominates(a, b);
        dominators.holds(block)
            && self.exit.is_none_or(|exit| {
                dominates(self.entry, block) && !(dominates(exit, block) && dominates(self.entry, exit))
            })
    }

    /// Whether all of `inner` lies in this extent.
    pub fn encloses(self, inner: Extent, dominators: &Dominators) -> bool {
        self.contains(inner.entry, dominators)
            && (inner.exit == self.exit || inner.exit.is_some_and(|exit| self.contains(exit, dominators)))
    }
}

#[derive(Clone, Debug)]
struct Region {
    extent: Extent,
    parent: Option<RegionId>,
    children: Vec<RegionId>,
}

/// The regions of a function that are no sequence of smaller ones, and those that were added since.
#[derive(Clone, Debug)]
pub struct Regions {
    regions: Table<RegionId, Region>,
    innermost: Table<BlockId, Option<RegionId>>,
}

impl Regions {
    pub fn new(function: &Function, cfg: &Cfg, dominators: &Dominators, post_dominators: &Dominators) -> Self {
        let count = function.blocks.len();
        let mut this = Self { regions: Table::default(), innermost: Table::filled(count, None) };
        let root = this.add(function.entry(), None);
        let borders = Borders::new(function, cfg, dominators);

        // The regions that share an entry are nested. `largest` is the outermost of them, and `reach` is the
        // furthest block that a sequence of regions leads to: a search from further out skips to there.
        let mut largest = Table::filled(count, None);
        let mut reach: Table<BlockId, BlockId> = function.blocks.ids().collect();
        for &entry in dominators.preorder().iter().rev() {
            let mut furthest = entry;
            let mut candidate = post_dominators.parent(entry);
            while let Some(exit) = candidate {
                if borders.enclose_region(entry, exit) {
                    furthest = exit;
                    if function.successors(entry) != [exit] {
                        let region = this.add(entry, exit);
                        match largest[entry].replace(region) {
                            Some(smaller) => this.attach(region, smaller),
                            None => this.innermost[entry] = Some(region),
                        }
                    }
                }
                candidate = post_dominators.parent(reach[exit]).filter(|_| dominators.dominates(entry, exit));
            }
            reach[entry] = reach[furthest];
        }

        for &block in dominators.preorder() {
            let mut around = dominators.parent(block).and_then(|above| this.innermost[above]).unwrap_or(root);
            while this.exit(around) == Some(block) {
                around = this.parent(around).unwrap_or(root);
            }
            match largest[block] {
                Some(region) => this.attach(around, region),
                None => this.innermost[block] = Some(around),
            }
        }
        this
    }

    fn attach(&mut self, parent: RegionId, child: RegionId) {
        self.regions[parent].children.push(child);
        self.regions[child].parent = Some(parent);
    }

    /// The whole function.
    pub fn root(&self) -> RegionId {
        RegionId::new(0)
    }

    pub fn extent(&self, region: RegionId) -> Extent {
        self.regions[region].extent
    }

    pub fn entry(&self, region: RegionId) -> BlockId {
        self.extent(region).entry
    }

    pub fn exit(&self, region: RegionId) -> Option<BlockId> {
        self.extent(region).exit
    }

    pub fn parent(&self, region: RegionId) -> Option<RegionId> {
        self.regions[region].parent
    }

    pub fn children(&self, region: RegionId) -> &[RegionId] {
        &self.regions[region].children
    }

    /// The smallest region around a reachable block.
    pub fn innermost(&self, block: BlockId) -> Option<RegionId> {
        self.innermost[block]
    }

    /// Makes a region that is not yet part of the tree.
    pub fn add(&mut self, entry: BlockId, exit: impl Into<Option<BlockId>>) -> RegionId {
        self.regions.push(Region { extent: Extent { entry, exit: exit.into() }, parent: None, children: Vec::new() })
    }

    /// Makes `new` the last child of `parent`, and hands it the children and blocks of `parent` that it covers.
    pub fn adopt(&mut self, parent: RegionId, new: RegionId, function: &Function, dominators: &Dominators) {
        let extent = self.extent(new);
        for child in std::mem::take(&mut self.regions[parent].children) {
            self.attach(if extent.encloses(self.extent(child), dominators) { new } else { parent }, child);
        }
        self.attach(parent, new);

        let mut seen = HashSet::default();
        let mut pending = vec![extent.entry];
        while let Some(block) = pending.pop() {
            if extent.contains(block, dominators) && seen.insert(block) {
                if self.innermost[block] == Some(parent) {
                    self.innermost[block] = Some(new);
                }
                pending.extend(function.successors(block));
            }
        }
    }
}

/// The dominance frontier of each block.
struct Borders<'a> {
    cfg: &'a Cfg,
    dominators: &'a Dominators,
    /// Sorted.
    frontier: Table<BlockId, Vec<BlockId>>,
}

impl<'a> Borders<'a> {
    fn new(function: &Function, cfg: &'a Cfg, dominators: &'a Dominators) -> Self {
        let mut frontier = Table::filled(function.blocks.len(), Vec::new());
        for join in function.blocks.ids() {
            for &source in cfg.predecessors(join).iter().filter(|&&source| cfg.is_reachable(source)) {
                let mut above = Some(source);
                while let Some(block) = above {
                    if above == dominators.parent(join) || frontier[block].last() == Some(&join) {
                        break;
                    }
                    frontier[block].push(join);
                    above = dominators.parent(block);
                }
            }
        }
        Self { cfg, dominators, frontier }
    }

    /// Whether control enters the blocks between `entry` and its post-dominator `exit`, and leaves them, only there.
    fn enclose_region(&self, entry: BlockId, exit: BlockId) -> bool {
        let dominates = |a, b| self.dominators.dominates(a, b);
        let mut escapes = self.frontier[entry].iter().filter(|&&block| block != entry && block != exit);
        if !dominates(entry, exit) {
            return escapes.next().is_none();
        }
        let only_after_exit = |block: &BlockId| {
            self.frontier[exit].binary_search(block).is_ok()
                && self.cfg.predecessors(*block).iter().all(|&from| !dominates(entry, from) || dominates(exit, from))
        };
        let reenters = |&block: &BlockId| block != exit && self.dominators.strictly_dominates(entry, block);
        escapes.all(only_after_exit) && !self.frontier[exit].iter().any(reenters)
    }
}
