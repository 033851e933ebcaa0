//! Gives the regions of a function new code: models each, orders it, checks that order, and generates it.

mod accumulators;
mod order;
mod passes;
mod region;

pub use passes::{Changes, Imports, Source, Speller};

use crate::affine::Facts;
use crate::analyze::{Analysis, Depth};
use crate::arena::HashMap;
use crate::cfg::{Extent, LoopId, RegionId, Structure};
use crate::codegen::{Refusal, Rewrite};
use crate::detect::{self, Detection, Rejection};
use crate::ir::{Function, Module, Patch};
use crate::options::{Capabilities, Fidelity, Options, Prepare};
use crate::pipeline::{Recipe, Unfit};
use crate::poly::{Allowance, Node};
use crate::prepare;
use crate::schedule::{Choice, Jam, Tuning, Violation};
use crate::scop::{Dismissal, Scop};
use std::borrow::Cow;

/// Who orders the instances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scheduler {
    Original,
    Polly,
    #[default]
    Auto,
}

#[derive(Clone, Debug)]
pub struct Settings {
    /// How regions are modelled. With [`Capabilities::SIMPLIFIED_IR`], the function is prepared by the exact passes.
    pub model: Options,
    pub scheduler: Scheduler,
    pub tuning: Tuning,
    /// The passes that run before the scheduler, and the options of Polly's.
    pub recipe: Recipe,
    /// The passes that our scheduler tries as well, where scalars may have kept it from a good order.
    pub second_recipe: Option<Recipe>,
    pub imports: Option<Imports>,
    /// Give the stack slots a block of their own first, as Polly's `prepare` phase does.
    pub splits_entry: bool,
}

impl Settings {
    /// With the model that reaches furthest, within what `options` allow.
    pub fn new(options: &Options, scheduler: Scheduler, tuning: Tuning) -> Self {
        let widest = Options { process_unprofitable: true, ..options.with_all_capabilities() };
        Self::with_model(&widest, scheduler, tuning)
    }

    /// With the regions and statements that a report has under the same `options`.
    pub fn with_model(options: &Options, scheduler: Scheduler, tuning: Tuning) -> Self {
        let mut model = Options { fidelity: Fidelity::Exact, detect_reductions: false, ..options.clone() };
        // The run-time check keeps the arrays apart.
        model.capabilities -= Capabilities::OVERLAP_PREMISES;
        Self {
            model,
            scheduler,
            tuning,
            recipe: Recipe::default(),
            second_recipe: None,
            imports: None,
            splits_entry: false,
        }
    }

    /// Whether a region without a loop may get new code.
    fn takes_idle_regions(&self) -> bool {
        self.tuning.always || self.imports.is_some()
    }
}

/// What came of one function. It holds isl objects, so it stays on its thread.
pub struct Optimized<'m> {
    /// Of the prepared function, which the remarks speak of.
    pub analysis: Analysis<'m>,
    /// `None` if no region got new code.
    pub patch: Option<Patch<'m>>,
    pub regions: Vec<NewCode>,
    /// The outermost loops outside those regions.
    pub kept: Vec<(LoopId, Obstruction)>,
    /// The regions that were tried in vain.
    pub failed: Vec<(Extent, Obstruction)>,
}

/// A region that has new code.
pub struct NewCode {
    /// The model that it was generated from.
    pub scop: Scop,
    pub code: Node,
    /// By the number of each loop of the code.
    pub loops: Vec<LoopStyle>,
    pub choice: Choice,
    pub changes: Changes,
}

/// How a loop of the new code runs.
#[derive(Clone, Copy)]
pub struct LoopStyle {
    pub jam: Option<Jam>,
    pub has_threads: bool,
    pub is_independent: bool,
}

/// Why a region keeps its code.
#[derive(Clone)]
pub enum Obstruction {
    Rejected(Rejection),
    Dismissed(Dismissal),
    Refused(Refusal),
    Illegal(Box<Scop>, Violation),
    /// There is no JSCoP file for it, or none that can be read.
    NoFile,
    Unfit(Box<Scop>, Unfit),
    /// No order was found that is expected to be faster.
    NoGain,
    /// The loop lies in no region of its own.
    NoRegion,
}

/// `None` if the function is not selected, or has nothing that could be worth new code.
pub fn function<'m>(module: &'m Module, function: &'m Function, settings: &Settings) -> Option<Optimized<'m>> {
    let (options, may_loop) = (&settings.model, || !Structure::new(function).loops.top_level().is_empty());
    if !detect::is_selected_function(module, function, options) || !settings.takes_idle_regions() && !may_loop() {
        return None;
    }
    let own = match options.prepare {
        _ if options.can(Capabilities::SIMPLIFIED_IR) => Cow::Owned(prepare::exact(module, function)),
        Prepare::Never if module.signature(function).function.has("optnone") => return None,
        _ if settings.splits_entry => Cow::Owned(prepare::split_entry(module, function)),
        Prepare::Auto if !prepare::is_unoptimised(module, function) => Cow::Borrowed(function),
        Prepare::Never => Cow::Borrowed(function),
        _ => prepare::promote(module, function).map_or(Cow::Borrowed(function), Cow::Owned),
    };
    let (modelled, cuts) = match options.can(Capabilities::EXITS_AS_CONDITIONS).then(|| prepare::guards(module, &own)) {
        Some(prepare::Guarded { function, branches }) => (Cow::Owned(function), branches),
        None => (own.clone(), Vec::new()),
    };
    let analysis = Analysis::of_prepared(module, modelled, options, Depth::Prepare);
    let facts = analysis.facts();
    let (rewrite, done, failed) = (Rewrite::new(module, &own, facts, &cuts), Vec::new(), Vec::new());
    let mut search = Search { analysis: &analysis, facts, settings, rewrite, done, failed };
    let kept = search.run();
    let Search { rewrite, done: mut regions, failed, .. } = search;
    regions.sort_by_key(|new| facts.function.blocks[new.scop.extent.entry].span);
    Some(Optimized { patch: rewrite.finish(), regions, kept, failed, analysis })
}

struct Search<'a, 'm> {
    analysis: &'a Analysis<'m>,
    facts: Facts<'a>,
    settings: &'a Settings,
    rewrite: Rewrite<'m>,
    done: Vec<NewCode>,
    failed: Vec<(Extent, Obstruction)>,
}

impl Search<'_, '_> {
    /// Tries the largest regions, last first, and then the parts of those that failed.
    fn run(&mut self) -> Vec<(LoopId, Obstruction)> {
        let (facts, loops) = (self.facts, self.facts.loops());
        let Detection { regions, valid, rejections } = detect::detect(facts);
        let mut obstructions: HashMap<RegionId, Obstruction> =
            rejections.into_iter().map(|(region, why)| (region, Obstruction::Rejected(why))).collect();
        let rank: HashMap<_, usize> = facts.structure.cfg.reverse_postorder().iter().copied().zip(0..).collect();
        let has_loop = |extent: Extent| loops.ids().any(|id| facts.area(extent).has_loop(id));
        let whole = Allowance::of(facts.options.nest_computeout());
        let mut pending: Vec<(RegionId, Allowance)> = valid.into_iter().map(|region| (region, whole)).collect();
        while let Some((region, allowance)) = {
            pending.sort_by_key(|&(region, _)| rank.get(&regions.entry(region)));
            pending.pop()
        } {
            let is_idle = !has_loop(regions.extent(region));
            if is_idle && !self.settings.takes_idle_regions() {
                continue;
            }
            let (Err(failure), for_parts) = allowance.spend(|| region::version(self, &regions, region)) else {
                continue;
            };
            if failure.has_hope && !is_idle && facts.options.can(Capabilities::PARTS_OF_DISMISSED) {
                let parts = regions.children(region).iter().filter(|&&child| has_loop(regions.extent(child)));
                pending.extend(parts.map(|&part| (part, for_parts)));
            }
            self.failed.push((regions.extent(region), failure.obstruction.clone()));
            obstructions.insert(region, failure.obstruction);
        }
        let is_new = |id: LoopId| self.done.iter().any(|new| facts.area(new.scop.extent).has_loop(id));
        let why = |id: LoopId| {
            let mut around =
                std::iter::successors(detect::region_around(facts, &regions, id), |&inner| regions.parent(inner));
            around.find_map(|region| obstructions.get(&region).cloned()).unwrap_or(Obstruction::NoRegion)
        };
        loops.top_level().iter().filter(|&&id| !is_new(id)).map(|&id| (id, why(id))).collect()
    }
}
