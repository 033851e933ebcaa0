//! The library's entry: a function and options in, results out. No I/O.

use crate::cfg::{Extent, LoopId, Structure};
use crate::detect::Rejection;
use crate::ir::{Function, Module, Span};
use crate::options::Options;
use crate::scev::Scev;
use crate::scop::{Dismissal, Scop};

/// Everything found in one function. It holds isl objects, so it stays on its thread.
pub struct Analysis<'a> {
    pub module: &'a Module,
    /// The function that was modelled: after preparation, if there was any.
    pub function: &'a Function,
    pub structure: &'a Structure,
    pub scev: &'a Scev<'a>,
    pub options: &'a Options,
    /// Every region, in preorder of the region tree.
    pub regions: Vec<RegionResult>,
    /// The regions that detection accepted, in the order in which it did.
    pub detected: Vec<Extent>,
}

pub struct RegionResult {
    pub extent: Extent,
    /// That of the entry block.
    pub span: Span,
    pub outcome: Outcome,
}

pub enum Outcome {
    Modelled(Box<Scop>),
    Dismissed(Dismissal),
    Rejected(Rejection),
    /// It lies within an accepted region, or the search did not go that far.
    NotExamined,
}

/// How far to go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Detect,
    Model,
}

/// Analyzes `function` and hands the result to `consume`.
///
/// An `optnone` function that is not prepared has no regions at all. One that `--only-func` or
/// `--ignore-func` leaves out has its regions, none of them examined.
pub fn analyze<T>(
    module: &Module,
    function: &Function,
    options: &Options,
    depth: Depth,
    consume: impl FnOnce(&Analysis) -> T,
) -> T {
    let _ = (module, function, options, depth, consume);
    todo!()
}

impl Analysis<'_> {
    /// The models, in source order.
    pub fn scops(&self) -> Vec<&Scop> {
        let mut scops: Vec<&Scop> = self
            .regions
            .iter()
            .filter_map(|region| match &region.outcome {
                Outcome::Modelled(scop) => Some(&**scop),
                _ => None,
            })
            .collect();
        scops.sort_by_key(|scop| scop.extent.entry);
        scops
    }

    /// The loops that lie in no model.
    pub fn unmodelled_loops(&self) -> Vec<LoopId> {
        let (loops, scops) = (&self.structure.loops, self.scops());
        let covers = |scop: &Scop, id: LoopId| {
            let inside = |&block: &crate::ir::BlockId| scop.extent.contains(block, &self.structure.dominators);
            inside(&loops.header(id)) && loops.latches(id).iter().all(inside)
        };
        loops.ids().filter(|&id| !scops.iter().any(|scop| covers(scop, id))).collect()
    }
}
