//! Finds the static control parts of a function.
//!
//! The search goes down the region tree and stops at the first valid region on each path. Valid
//! regions then grow forward over their neighbours, which adds regions to the tree.

mod access;
mod calls;
mod check;
mod control;
mod delinearize;
mod error_blocks;
mod invariance;
mod libm;
mod obstacles;
mod polynomial;
mod profit;
mod rejection;
mod strides;
mod walk;

pub use calls::{CallKind, Transfer};
pub use check::{Accepted, Shaped};
pub use error_blocks::ErrorBlocks;
pub use libm::{is_complex_arithmetic, is_math_call};
pub use obstacles::obstacles;
pub use polynomial::{Polynomial, quotient};
pub use rejection::{Reason, Rejection};
pub use walk::{Node, Walk, blocks_of};

use crate::affine::{Area, Facts};
use crate::arena::{HashMap, IndexSet};
use crate::cfg::{Dominators, Extent, LoopId, RegionId, Regions};
use crate::ir::{Function, Module};
use crate::options::{Options, limits};
use check::Check;

/// The result of the search.
pub struct Detection {
    /// The function's regions, with those that expansion added.
    pub regions: Regions,
    /// The maximal valid regions, in the order in which they were found.
    pub valid: IndexSet<RegionId>,
    pub rejections: HashMap<RegionId, Rejection>,
}

/// Searches the function of `facts`.
pub fn detect(facts: Facts) -> Detection {
    let Facts { function, structure, options, .. } = facts;
    let post_dominators = Dominators::post(function, &structure.cfg);
    let regions = Regions::new(function, &structure.cfg, &structure.dominators, &post_dominators);
    let mut search = Search {
        facts,
        regions,
        valid: Vec::new(),
        promising: HashMap::default(),
        rejections: HashMap::default(),
        fuel: limits::DETECTION_ALLOWANCE + limits::DETECTION_ROUNDS * function.values.len(),
    };
    if is_selected(facts) && (options.process_unprofitable || !structure.loops.top_level().is_empty()) {
        search.run();
    }
    search.finish()
}

/// Checks one region from scratch, and records what the builder needs.
pub fn accept(facts: Facts, regions: &Regions, extent: Extent) -> Result<Accepted, Rejection> {
    Check::new(facts.area(extent), regions).whole()
}

/// The smallest region that holds a whole loop.
pub fn region_around(facts: Facts, regions: &Regions, id: LoopId) -> Option<RegionId> {
    let mut around = std::iter::successors(regions.innermost(facts.loops().header(id)), |&inner| regions.parent(inner));
    let holds = |area: Area| area.has_loop(id) && facts.loops().latches(id).iter().all(|&latch| area.has_block(latch));
    around.find(|&region| holds(facts.area(regions.extent(region))))
}

/// Whether the options and the function's attributes let it be analysed.
pub fn is_selected(facts: Facts) -> bool {
    is_selected_function(facts.module, facts.function, facts.options)
}

/// The same, before anything is known about the function.
pub fn is_selected_function(module: &Module, function: &Function, options: &Options) -> bool {
    let name = module.function_name(function).text().unwrap_or_default();
    let matches = |patterns: &[String]| {
        patterns.iter().any(|pattern| regex_lite::Regex::new(pattern).is_ok_and(|regex| regex.is_match(name)))
    };
    (options.only_func.is_empty() || matches(&options.only_func))
        && !matches(&options.ignore_func)
        && !module.signature(function).function.has("\"polly.skip.fn\"")
}

struct Search<'a> {
    facts: Facts<'a>,
    regions: Regions,
    /// Every region that was valid at some time, in order.
    valid: Vec<RegionId>,
    /// Those that no larger one has replaced, each with whether it is profitable.
    promising: HashMap<RegionId, bool>,
    rejections: HashMap<RegionId, Rejection>,
    /// Each level of the region tree looks at the instructions again. Once this is spent, only its last levels do.
    fuel: usize,
}

impl Search<'_> {
    fn run(&mut self) {
        enum Step {
            Examine(RegionId),
            ExpandChildren(RegionId),
        }
        let mut steps = vec![Step::Examine(self.regions.root())];
        while let Some(step) = steps.pop() {
            match step {
                Step::Examine(region) => match self.examine(region) {
                    Ok(accepted) => self.keep(region, &accepted),
                    Err(rejection) => {
                        self.rejections.insert(region, rejection);
                        steps.push(Step::ExpandChildren(region));
                        steps.extend(self.regions.children(region).iter().rev().map(|&child| Step::Examine(child)));
                    }
                },
                Step::ExpandChildren(parent) => {
                    for child in self.regions.children(parent).to_vec() {
                        if self.promising.contains_key(&child) {
                            self.expand(parent, child);
                        }
                    }
                }
            }
        }
    }

    fn examine(&mut self, region: RegionId) -> Result<Accepted, Rejection> {
        let area = self.facts.area(self.regions.extent(region));
        if self.regions.children(region).iter().any(|&child| !self.regions.children(child).is_empty()) {
            if self.fuel == 0 {
                return Err(Rejection::of_region(area, Reason::SearchLimit));
            }
            let size = blocks_of(area.function, area.extent)
                .iter()
                .map(|&block| area.function.blocks[block].insts.len())
                .sum();
            self.fuel = self.fuel.saturating_sub(size);
        }
        if !area.options.process_unprofitable && !profit::has_loop(area) {
            return Err(Rejection::of_region(area, Reason::Unprofitable));
        }
        accept(self.facts, &self.regions, area.extent)
    }

    fn keep(&mut self, region: RegionId, accepted: &Accepted) {
        self.valid.push(region);
        self.promising.insert(region, profit::is_profitable(self.facts.area(accepted.extent), accepted));
    }

    /// Replaces `child` by the largest valid region that it grows into, if any.
    fn expand(&mut self, parent: RegionId, child: RegionId) {
        let Some(accepted) = self.largest_expansion(self.regions.extent(child)) else { return };
        let Some(exit) = accepted.extent.exit else { return };
        let grown = self.regions.add(accepted.extent.entry, exit);
        self.regions.adopt(parent, grown, self.facts.function, &self.facts.structure.dominators);
        let mut covered = self.regions.children(grown).to_vec();
        while let Some(region) = covered.pop() {
            if self.promising.remove(&region).is_none() {
                covered.extend(self.regions.children(region));
            }
        }
        self.promising.remove(&child);
        self.keep(grown, &accepted);
    }

    /// Growth stops at the first invalid candidate. Checking each one would be quadratic, so after
    /// many valid steps the stride doubles, and the last valid candidate is found by bisection.
    fn largest_expansion(&self, start: Extent) -> Option<Accepted> {
        const SINGLE_STEPS: usize = 64;
        let mut upcoming = std::iter::successors(self.one_step_larger(start), |&last| self.one_step_larger(last));
        let check = |extent: Extent| Check::new(self.facts.area(extent), &self.regions).contents().ok();
        let (mut best, mut taken) = (None, 0);
        loop {
            let stride = if taken < SINGLE_STEPS { 1 } else { taken };
            let candidates: Vec<Extent> = upcoming.by_ref().take(stride).collect();
            let Some((&last, earlier)) = candidates.split_last() else { return best };
            let Some(accepted) = check(last) else {
                let valid = earlier.partition_point(|&extent| check(extent).is_some());
                return valid.checked_sub(1).and_then(|index| check(earlier[index])).or(best);
            };
            (best, taken) = (Some(accepted), taken + stride);
        }
    }

    /// `extent` with the largest region that starts at its exit, or else with the exit block.
    fn one_step_larger(&self, extent: Extent) -> Option<Extent> {
        let (regions, exit) = (&self.regions, extent.exit?);
        let following = std::iter::successors(regions.innermost(exit), |&inner| regions.parent(inner))
            .take_while(|&region| regions.entry(region) == exit)
            .last()
            .map(|region| regions.extent(region));
        let next_exit = match (following, self.facts.function.successors(exit)) {
            (_, []) => return None,
            (Some(region), _) => region.exit?,
            (None, &[only]) => only,
            (None, _) => return None,
        };
        let inside =
            |&block: &_| following.into_iter().chain([extent]).any(|part| self.facts.area(part).has_block(block));
        let closed = self.facts.structure.cfg.predecessors(exit).iter().all(inside);
        // An exit that is inside already would make the region circle.
        let advances = next_exit != exit && !self.facts.area(extent).has_block(next_exit);
        (closed && advances).then_some(Extent { entry: extent.entry, exit: Some(next_exit) })
    }

    fn finish(mut self) -> Detection {
        let mut valid = IndexSet::default();
        for region in self.valid {
            match self.promising.get(&region) {
                Some(true) => valid.extend([region]),
                Some(false) => {
                    let area = self.facts.area(self.regions.extent(region));
                    self.rejections.insert(region, Rejection::of_region(area, Reason::Unprofitable));
                }
                None => {}
            }
        }
        Detection { regions: self.regions, valid, rejections: self.rejections }
    }
}
