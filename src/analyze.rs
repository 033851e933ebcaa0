//! The library's entry: a function and options in, results out. No I/O.

use crate::affine::{Facts, Subject};
use crate::arena::HashMap;
use crate::cfg::{Extent, LoopId};
use crate::detect::{self, Detection, Rejection};
use crate::ir::{Function, Module};
use crate::options::{Capabilities, Options, Prepare};
use crate::poly::Allowance;
use crate::scop::{Dismissal, Scop};
use crate::{build, prepare};
use std::borrow::Cow;

/// Everything found in one function. It holds isl objects, so it stays on its thread.
pub struct Analysis<'m> {
    subject: Subject<'m>,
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
    /// No region is searched for: the caller asks for the models that it needs.
    Prepare,
    Detect,
    Model,
}

/// `function` as the options want it modelled, if that is not as it is.
fn prepared(module: &Module, function: &Function, options: &Options) -> Option<Function> {
    match options.prepare {
        _ if options.can(Capabilities::SIMPLIFIED_IR) => Some(prepare::extend(module, function)),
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
    let accepted = preorder.iter().filter(|&region| depth == Depth::Model && valid.contains(region));
    let mut pending: Vec<_> =
        accepted.map(|&region| (region, Allowance::of(facts.options.nest_computeout()))).collect();
    while let Some((region, allowance)) = pending.pop() {
        let (built, for_parts) = allowance.spend(|| build::build(facts, &regions, region));
        // Growing a region checked only its contents, and scalar evolution has learnt more since.
        let outcome = match built.map(|built| built.model) {
            Ok(Ok(scop)) => Outcome::Modelled(Box::new(scop)),
            Ok(Err(dismissal)) => Outcome::Dismissed(dismissal),
            Err(rejection) => Outcome::Rejected(rejection),
        };
        // Polly gives up on all of a dismissed region.
        if facts.options.can(Capabilities::PARTS_OF_DISMISSED) && !matches!(outcome, Outcome::Modelled(_)) {
            pending.extend(regions.children(region).iter().rev().map(|&part| (part, for_parts)));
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

impl<'m> Analysis<'m> {
    /// Prepares `function` as the options ask, and analyzes it.
    ///
    /// An `optnone` function that is not prepared has no regions at all. One that `--only-func` or
    /// `--ignore-func` leaves out has its regions, none of them examined.
    pub fn new(module: &'m Module, function: &'m Function, options: &Options, depth: Depth) -> Self {
        let prepared = prepared(module, function, options).map_or(Cow::Borrowed(function), Cow::Owned);
        Self::of_prepared(module, prepared, options, depth)
    }

    /// The same for a function that is prepared already.
    pub fn of_prepared(module: &'m Module, function: Cow<'m, Function>, options: &Options, depth: Depth) -> Self {
        let is_skipped = options.prepare == Prepare::Never && module.signature(&function).function.has("optnone");
        let subject = Subject::new(module, function, options.clone());
        let (regions, detected) =
            if is_skipped || depth == Depth::Prepare { Default::default() } else { examine(subject.facts(), depth) };
        Self { subject, regions, detected }
    }

    /// About the function that was modelled: after preparation, if there was any.
    pub fn facts(&self) -> Facts<'_> {
        self.subject.facts()
    }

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
        let (loops, scops) = (&self.facts().structure.loops, self.scops());
        let covers = |scop: &Scop, id: LoopId| {
            let inside = |&block: &crate::ir::BlockId| scop.extent.contains(block, &self.facts().structure.dominators);
            inside(&loops.header(id)) && loops.latches(id).iter().all(inside)
        };
        loops.ids().filter(|&id| !scops.iter().any(|scop| covers(scop, id))).collect()
    }
}
