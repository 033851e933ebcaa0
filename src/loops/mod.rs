//! A verdict for every natural loop: parallel, a reduction, sequential, or unknown and why.
//!
//! A loop is judged in the extended model of the outermost nest around it that has one, since that
//! knows the most about the outer counters. If that gives no answer, smaller nests are tried.

mod accumulation;
mod advice;
mod carried;
mod conditions;
mod context;
mod declared;
mod obstacles;
mod ordering;
mod private;
mod registers;
mod rows;
mod scalars;
mod sharing;
mod source;
mod symbols;
mod transformed;
mod verdict;
mod work;

pub use accumulation::in_register;
pub use conditions::holding;
pub use context::context_names;
pub use source::{Bounds, Combiner, Hindrance, InSource, Role, Variable};
pub use verdict::*;

use crate::affine::{Branches, Facts};
use crate::analyze::{Analysis, Depth};
use crate::arena::{HashMap, HashSet};
use crate::cfg::{Dominators, LoopId, RegionId, Regions, Structure};
use crate::detect::{self, Accepted, Reason, Rejection};
use crate::ir::{Function, Module, SourceLocation};
use crate::options::{Options, limits};
use crate::scop::{AssumptionKind, Cause, Dismissal, Premise, Scop};
use crate::{build, poly, prepare};
use carried::Subject;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// A verdict asks more than for dependences, and has this many times their budget.
const QUESTIONS: u64 = 4;

/// The verdicts of one function. They hold isl objects, so they stay on their thread.
pub struct Judgement<'a> {
    /// About the function after preparation.
    pub facts: Facts<'a>,
    /// Whether a compiler may have rewritten the loops, so that the verdicts are about the IR and not the source.
    pub is_optimised: bool,
    /// In source order, each loop before those inside it.
    pub loops: Vec<LoopVerdict>,
    /// The function before preparation.
    written: &'a Function,
}

impl Judgement<'_> {
    /// Each verdict in the source's terms, if the code is unoptimised and has debug information.
    pub fn in_source(&self) -> Vec<Option<InSource>> {
        let is_telling = !self.is_optimised && self.written.subprogram.is_some();
        let mut written = is_telling.then(|| source::Written::new(self.facts, self.written));
        let describe = |verdict: &LoopVerdict| {
            let is_too_deep = verdict
                .reasons
                .iter()
                .any(|why| matches!(why, Obstacle::Rejected(Rejection { reason: Reason::TooDeep, .. })));
            written.as_mut().filter(|_| !is_too_deep)?.describe(verdict)
        };
        self.loops.iter().map(describe).collect()
    }

    /// A guess at the instructions that each loop runs in one call of the function.
    pub fn work(&self) -> Vec<u64> {
        let all = work::estimates(self.facts, limits::LOOP_DEPTH);
        self.loops.iter().map(|verdict| all[&verdict.id]).collect()
    }

    /// The names that `--context` may use.
    pub fn known_names(&self) -> Vec<String> {
        let models = self.loops.iter().filter_map(|verdict| verdict.model.as_ref());
        let parameters = models.flat_map(|(nest, _)| &nest.scop.parameters).filter_map(|parameter| parameter.id.name());
        context::known_names(self.facts).into_iter().chain(parameters).collect()
    }
}

/// The extended model of a nest.
pub struct NestModel {
    pub scop: Scop,
    record: Accepted,
    /// The loops whose ordinary runs are known to meet the model's conditions.
    roomy: RefCell<HashSet<LoopId>>,
}

impl NestModel {
    /// The iterations in which the header of a loop runs, if the loop is a dimension of the model.
    fn domain_of(&self, id: LoopId) -> Option<&poly::Set> {
        self.scop.loop_domains.iter().find(|(other, _)| *other == id).map(|(_, domain)| domain)
    }
}

/// Judges the loops of `function` and hands the result to `consume`; `None` if it has no loop.
pub fn judge<T>(
    module: &Module,
    function: &Function,
    options: &Options,
    consume: impl FnOnce(&Judgement) -> T,
) -> Option<T> {
    let may_loop = function.blocks.ids().any(|block| function.successors(block).iter().any(|&next| next <= block));
    if !may_loop || Structure::new(function).loops.top_level().is_empty() {
        return None;
    }
    let options = Options { process_unprofitable: true, detect_reductions: false, ..options.with_all_capabilities() };
    let analysis = Analysis::new(module, function, &options, Depth::Prepare);
    let facts = analysis.facts();
    if !detect::is_selected(facts) {
        return None;
    }
    let is_optimised = !prepare::is_unoptimised(module, function);
    let mut loops = verdicts(facts, is_optimised, &in_source_order(facts), None);
    rows::suppose_distinct(facts, is_optimised, &mut loops);
    Some(consume(&Judgement { facts, is_optimised, loops, written: function }))
}

/// The verdict of each loop of `order`, in which a loop comes before those inside it.
///
/// In a copy whose [`rows`] are spread, only the loops in `spread` are judged.
fn verdicts(facts: Facts, is_optimised: bool, order: &[LoopId], spread: Option<&HashSet<LoopId>>) -> Vec<LoopVerdict> {
    let (wanted, has_spread_rows) = (|id| spread.is_none_or(|open| open.contains(&id)), spread.is_some());
    let Structure { cfg, dominators, .. } = facts.structure;
    let post_dominators = &Dominators::post(facts.function, cfg);
    let regions = Regions::new(facts.function, cfg, dominators, post_dominators);
    let too_deep = facts.loops().ids().filter_map(|id| facts.loops_from(Some(id)).nth(limits::LOOP_DEPTH)).collect();
    let mut judge = Judge {
        facts,
        regions: &regions,
        post_dominators,
        is_optimised,
        has_spread_rows,
        nests: HashMap::default(),
        too_deep,
    };
    let mut allowances = vec![poly::Allowance::of(facts.options.nest_computeout())];
    let verdict = |&id: &LoopId| {
        allowances.truncate(facts.loops().depth(id));
        let decide = || if wanted(id) { judge.verdict(id) } else { LoopVerdict::new(id, Verdict::Unknown) };
        let (verdict, for_inner) = allowances[allowances.len() - 1].spend(decide);
        allowances.push(for_inner);
        verdict
    };
    order.iter().map(verdict).collect()
}

/// Where the loop starts in the user's own source.
pub fn loop_location(facts: Facts, id: LoopId) -> Option<SourceLocation> {
    let (module, function, loops) = (facts.module, facts.function, facts.loops());
    let latches = || loops.latches(id).iter().map(|&latch| function.terminator(latch).1);
    let stated = latches().find_map(|latch| module.location(module.loop_start(latch)?));
    // Without a statement, the test that ends the loop is the nearest thing to its head.
    let tests = || {
        loops.exiting_blocks(id).iter().filter_map(|&block| module.source_location(function.terminator(block).1)).min()
    };
    stated
        .or_else(tests)
        .or_else(|| function.insts(loops.header(id)).find_map(|(_, inst)| module.source_location(inst)))
}

/// The function's own loops, without those that preparation inlined.
fn in_source_order(facts: Facts) -> Vec<LoopId> {
    let loops = facts.loops();
    let header = |id: LoopId| &facts.function.blocks[loops.header(id)];
    let last_first = |siblings: &[LoopId]| {
        let mut own: Vec<LoopId> = siblings.iter().copied().filter(|&id| header(id).inlined_from.is_none()).collect();
        own.sort_by_cached_key(|&id| {
            std::cmp::Reverse((loop_location(facts, id).map(|at| (at.line, at.column)), header(id).span))
        });
        own
    };
    let (mut order, mut pending) = (Vec::new(), last_first(loops.top_level()));
    while let Some(id) = pending.pop() {
        order.push(id);
        pending.extend(last_first(loops.children(id)));
    }
    order
}

/// Which guesses a model is built with. A guess whose assumptions fail is taken back.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Guesses {
    shapes: bool,
    invariant_loads: bool,
    open_branches: bool,
}

#[derive(Clone)]
enum Attempt {
    Rejected(Rejection),
    /// With the guesses that were really made.
    Dismissed(Dismissal, Guesses),
    Modelled(Rc<NestModel>, Guesses),
}

struct Judge<'a, 'j> {
    facts: Facts<'a>,
    regions: &'j Regions,
    post_dominators: &'j Dominators,
    is_optimised: bool,
    has_spread_rows: bool,
    nests: HashMap<(RegionId, Guesses), Attempt>,
    /// The loops that hold a nest deeper than a model may be.
    too_deep: HashSet<LoopId>,
}

impl Judge<'_, '_> {
    fn verdict(&mut self, id: LoopId) -> LoopVerdict {
        let facts = self.facts;
        if self.too_deep.contains(&id) {
            let rejection = Rejection {
                reason: Reason::TooDeep,
                instruction: None,
                span: facts.function.blocks[facts.loops().header(id)].span,
            };
            return LoopVerdict {
                reasons: vec![Obstacle::Rejected(rejection)],
                ..LoopVerdict::new(id, Verdict::Unknown)
            };
        }
        let transformed = transformed::obstacle(facts, id);
        let (mut found, mut conditional) = (Vec::new(), None);
        if !transformed.as_ref().is_some_and(|(_, is_decisive)| *is_decisive) {
            let nests: Vec<LoopId> = facts
                .loops_from(Some(id))
                .take_while(|nest| !self.too_deep.contains(nest))
                .take(limits::ENCLOSING_LOOPS)
                .collect();
            let regions: Vec<RegionId> =
                nests.into_iter().rev().filter_map(|nest| detect::region_around(facts, self.regions, nest)).collect();
            for &region in &regions {
                match self.verdict_in(region, id, false) {
                    Ok(verdict) if verdict.verdict == Verdict::Unknown => conditional = Some(verdict),
                    Ok(verdict) => return verdict,
                    Err(why) => found = why,
                }
            }
            // A branch on data may have hidden the loops inside.
            let mut again = regions.iter().filter(|_| !facts.loops().children(id).is_empty());
            let decided = again.find_map(|&region| {
                let verdict = self.verdict_in(region, id, true).ok()?;
                if verdict.verdict != Verdict::Unknown {
                    return Some(verdict);
                }
                conditional.get_or_insert(verdict);
                None
            });
            if let Some(verdict) = decided.or(conditional) {
                return verdict;
            }
        }
        let reasons = obstacles::all(facts, self.regions, id, found, transformed.map(|(obstacle, _)| obstacle));
        LoopVerdict { reasons, ..LoopVerdict::new(id, Verdict::Unknown) }
    }

    /// The verdict that a model of `region` gives, or why it gives none.
    fn verdict_in(&mut self, region: RegionId, id: LoopId, open_branches: bool) -> Result<LoopVerdict, Vec<Obstacle>> {
        let (mut first_failure, mut made) = (None, Guesses { shapes: true, invariant_loads: true, open_branches });
        for (shapes, invariant_loads) in [(true, true), (false, true), (true, false), (false, false)] {
            if !shapes && !made.shapes || !invariant_loads && !made.invariant_loads {
                continue;
            }
            let (failure, guesses) = match self.attempt(region, Guesses { shapes, invariant_loads, open_branches }) {
                Attempt::Rejected(rejection) => {
                    return Err(first_failure.unwrap_or_else(|| vec![Obstacle::Rejected(rejection)]));
                }
                Attempt::Dismissed(dismissal, _) if matches!(dismissal.cause, Cause::Budget { .. }) => {
                    return Err(vec![Obstacle::Dismissed(dismissal)]);
                }
                Attempt::Dismissed(dismissal, guesses) => (Obstacle::Dismissed(dismissal), guesses),
                Attempt::Modelled(nest, guesses) => match self.verdict_of(&nest, id)? {
                    Ok(verdict) if shapes && nest.scop.max_loop_depth == 1 => {
                        let flat = Guesses { shapes: false, invariant_loads, open_branches };
                        return Ok(self.without_rows(region, flat, &verdict).unwrap_or(verdict));
                    }
                    Ok(verdict) => return Ok(verdict),
                    Err(narrow) => (narrow, guesses),
                },
            };
            if first_failure.is_none() {
                (first_failure, made) = (Some(vec![failure]), guesses);
            }
        }
        Err(first_failure.unwrap_or_default())
    }

    /// A single loop seldom needs its arrays in rows. Without them, the same verdict has fewer conditions.
    fn without_rows(&mut self, region: RegionId, flat: Guesses, verdict: &LoopVerdict) -> Option<LoopVerdict> {
        let is_on_rows = |condition: &&Condition| {
            matches!(
                condition,
                Condition::Premise(Premise::WithinRow(_))
                    | Condition::Parameters { purpose: Purpose::Assumption(AssumptionKind::InBounds), .. }
            )
        };
        verdict.conditions.iter().find(is_on_rows)?;
        let Attempt::Modelled(nest, _) = self.attempt(region, flat) else { return None };
        self.verdict_of(&nest, verdict.id).ok()?.ok().filter(|other| other.verdict == verdict.verdict)
    }

    /// The inner error says that the model's conditions leave ordinary runs out.
    fn verdict_of(&self, nest: &Rc<NestModel>, id: LoopId) -> Result<Result<LoopVerdict, Obstacle>, Vec<Obstacle>> {
        let facts = self.facts;
        let position = nest.domain_of(id).ok_or(Vec::new())?.dim(poly::Dim::SET).saturating_sub(1);
        let decided = poly::budget(facts.options.dependences_computeout.saturating_mul(QUESTIONS), || {
            let (holds, &Judge { post_dominators, is_optimised, .. }) = (&conditions::holding(&nest.scop), self);
            let subject =
                Subject { facts, post_dominators, is_optimised, nest, holds, id, position, times: OnceCell::new() };
            if let Some(narrow) = conditions::too_narrow(&subject, self.has_spread_rows) {
                return Ok(Err(narrow));
            }
            let mut verdict = subject.decide()?;
            verdict.reasons.extend(nest.scop.coarsened.clone().map(Obstacle::Coarsened));
            verdict.conditions = conditions::stated(facts, nest, id, verdict.conditions);
            let broken = conditions::broken_by_errno(facts, &verdict);
            let broken = broken.or_else(|| conditions::broken_by_code(&subject, &verdict));
            match broken.or_else(|| conditions::unmeetable(facts, nest, &verdict)) {
                Some(obstacle) => Err(vec![obstacle]),
                None => Ok(Ok(verdict)),
            }
        });
        let advised = |mut verdict: LoopVerdict| {
            let advice = || advice::of(facts, nest, &verdict, position);
            verdict.advice = poly::budget(facts.options.dependences_computeout, advice).ok().flatten();
            verdict
        };
        decided.map(|outcome| outcome.map(|verdict| verdict.map(advised))).unwrap_or_else(|failure| {
            let span = facts.function.blocks[facts.loops().header(id)].span;
            Err(vec![Obstacle::Dismissed(Dismissal {
                cause: Cause::of_failure(failure, "--dependences-computeout"),
                span,
            })])
        })
    }

    fn attempt(&mut self, region: RegionId, guesses: Guesses) -> Attempt {
        let (facts, regions) = (self.facts, self.regions);
        let make = || {
            let options = Options {
                delinearize: guesses.shapes,
                invariant_load_hoisting: guesses.invariant_loads,
                ..facts.options.clone()
            };
            let facts =
                Facts { options: &options, branches: Branches { open: guesses.open_branches, hidden: false }, ..facts };
            let build::Built { record, model } = match build::build(facts, regions, region) {
                Ok(built) => built,
                Err(rejection) => return Attempt::Rejected(rejection),
            };
            let made = Guesses {
                shapes: !record.shaped.is_empty(),
                invariant_loads: !record.invariant_loads.is_empty(),
                ..guesses
            };
            match model {
                Ok(mut scop) => {
                    context::apply(facts, &mut scop);
                    Attempt::Modelled(Rc::new(NestModel { scop, record, roomy: RefCell::default() }), made)
                }
                Err(dismissal) => Attempt::Dismissed(dismissal, made),
            }
        };
        self.nests.entry((region, guesses)).or_insert_with(make).clone()
    }
}
