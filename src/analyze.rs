//! The library's entry: a function and options in, results out. No I/O.

use crate::affine::{Facts, with_facts};
use crate::arena::HashMap;
use crate::cfg::{Extent, LoopId, Structure};
use crate::detect::{self, Detection, Rejection};
use crate::ir::{Function, Module};
use crate::options::{Options, Prepare};
use crate::scev::Scev;
use crate::scop::{Dismissal, Scop};
use crate::{build, prepare};

/// Everything found in one function. It holds isl objects, so it stays on its thread.
pub struct Analysis<'a> {
    pub facts: Facts<'a>,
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
    let options = &options.effective();
    let prepared = prepared(module, function, options);
    let function = prepared.as_ref().unwrap_or(function);
    with_facts(module, function, options, |facts| {
        let Facts { structure, scev, .. } = facts;
        let mut analysis =
            Analysis { facts, module, function, structure, scev, options, regions: Vec::new(), detected: Vec::new() };
        if options.prepare != Prepare::Never || !module.signature(function).function.has("optnone") {
            (analysis.regions, analysis.detected) = examine(facts, depth);
        }
        consume(&analysis)
    })
}

/// `function` as the options want it modelled, if that is not as it is.
fn prepared(module: &Module, function: &Function, options: &Options) -> Option<Function> {
    match options.prepare {
        _ if options.extended => Some(prepare::extend(module, function)),
        Prepare::Auto if prepare::is_unoptimised(module, function) => prepare::promote(module, function),
        Prepare::Always => prepare::promote(module, function),
        Prepare::Auto | Prepare::Never => None,
    }
}

fn examine(facts: Facts, depth: Depth) -> (Vec<RegionResult>, Vec<Extent>) {
    let Detection { regions, valid, rejections } = detect::detect(facts);
    let mut outcomes: HashMap<_, _> =
        rejections.into_iter().map(|(region, why)| (region, Outcome::Rejected(why))).collect();
    let (mut preorder, mut pending) = (Vec::new(), vec![regions.root()]);
    while let Some(region) = pending.pop() {
        preorder.push(region);
        pending.extend(regions.children(region).iter().rev());
    }
    // Polly builds the last region first, and what scalar evolution learns there shows in the others.
    pending.extend(preorder.iter().filter(|&region| depth == Depth::Model && valid.contains(region)));
    while let Some(region) = pending.pop() {
        // Growing a region checked only its contents, and scalar evolution has learnt more since.
        let outcome = match build::build(facts, &regions, region).map(|built| built.model) {
            Ok(Ok(scop)) => Outcome::Modelled(Box::new(scop)),
            Ok(Err(dismissal)) => Outcome::Dismissed(dismissal),
            Err(rejection) => Outcome::Rejected(rejection),
        };
        // Polly gives up on all of a dismissed region. The extended model tries its parts.
        if facts.options.extended && !matches!(outcome, Outcome::Modelled(_)) {
            pending.extend(regions.children(region).iter().rev());
        }
        outcomes.insert(region, outcome);
    }
    let result = |region| RegionResult {
        extent: regions.extent(region),
        outcome: outcomes.remove(&region).unwrap_or(Outcome::NotExamined),
    };
    let results = preorder.into_iter().map(result).collect();
    (results, valid.iter().map(|&region| regions.extent(region)).collect())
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
