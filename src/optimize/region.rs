//! The way of one region from its model to its new code.

use super::order::{self, Ordered};
use super::{LoopStyle, NewCode, Obstruction, Scheduler, Search, Settings};
use crate::affine::Facts;
use crate::ast::Program;
use crate::build;
use crate::cfg::{RegionId, Regions};
use crate::codegen::{Refusal, Rewrite};
use crate::options::{Capabilities, Options};
use crate::poly;
use crate::scop::{Cause, Scop};
use std::borrow::Cow;

/// isl operations for ordering one region and generating its code.
const OPERATIONS: u64 = 20_000_000;
/// Those for its loop nest alone, which leave enough for another attempt.
const NEST_OPERATIONS: u64 = 3_000_000;

pub struct Failure {
    pub obstruction: Obstruction,
    /// Whether a part of the region might do better.
    pub has_hope: bool,
}

/// Gives `region` new code. A guess about shapes or invariant loads that leads nowhere is taken back.
pub fn version(search: &mut Search, regions: &Regions, region: RegionId) -> Result<(), Failure> {
    let (own, settings) = (search.facts.options, search.settings);
    let mut first = None;
    let mut guesses = vec![(own.delinearize, own.invariant_load_hoisting)];
    while let Some((delinearize, invariant_load_hoisting)) = guesses.pop() {
        let options = Options { delinearize, invariant_load_hoisting, ..own.clone() };
        let facts = Facts { options: &options, ..search.facts };
        let built = match build::build(facts, regions, region) {
            Ok(built) => built,
            Err(rejection) => {
                first.get_or_insert(Obstruction::Rejected(rejection));
                continue;
            }
        };
        let obstruction = match built.model {
            Err(dismissal) => Obstruction::Dismissed(dismissal),
            Ok(scop) => match generate(search, facts, &scop) {
                Ok((rewrite, new)) => {
                    search.rewrite = rewrite;
                    search.done.push(new);
                    return Ok(());
                }
                Err(obstruction @ Obstruction::NoGain) => {
                    return Err(Failure { obstruction, has_hope: is_coarse(facts, &scop) });
                }
                Err(obstruction) => obstruction,
            },
        };
        let is_final = match &obstruction {
            Obstruction::Dismissed(dismissal) => matches!(dismissal.cause, Cause::Budget { .. } | Cause::NoStatements),
            Obstruction::Unfit(..) => true,
            other => {
                matches!(other, Obstruction::Refused(Refusal::Isl(_) | Refusal::Call(_)) | Obstruction::Illegal(..))
            }
        };
        if first.is_none() && !is_final && own.can(Capabilities::PARTS_OF_DISMISSED) {
            let (has_shapes, has_loads) = (!built.record.shaped.is_empty(), !built.record.invariant_loads.is_empty());
            guesses.extend(has_loads.then_some((delinearize, false)));
            // No scheduler gains from subscripts that are not affine.
            guesses.extend((has_shapes && settings.tuning.always).then_some((false, invariant_load_hoisting)));
        }
        first.get_or_insert(obstruction);
    }
    Err(Failure { obstruction: first.unwrap_or(Obstruction::NoRegion), has_hope: true })
}

/// Whether the model hides loops in statements, or knows some cells only roughly.
fn is_coarse(facts: Facts, scop: &Scop) -> bool {
    scop.statements.iter().any(|statement| {
        let hides_loop = |extent| facts.loops().ids().any(|id| facts.area(extent).has_loop(id));
        statement.region.is_some_and(hides_loop) || statement.accesses.iter().any(|access| !access.affine)
    })
}

type Generated<'m> = Result<(Rewrite<'m>, NewCode), Obstruction>;

/// If our scheduler's order is too much for isl, does without threads, and then without that order.
fn generate<'m>(search: &Search<'_, 'm>, facts: Facts, scop: &Scop) -> Generated<'m> {
    let mut settings = Cow::Borrowed(search.settings);
    loop {
        let is_auto = settings.scheduler == Scheduler::Auto;
        let outcome = poly::budget(OPERATIONS, || generate_with(search, &settings, facts, scop));
        match outcome.unwrap_or_else(|failure| Err(Obstruction::Refused(Refusal::Isl(failure)))) {
            Err(Obstruction::Refused(Refusal::Isl(_))) if is_auto && settings.tuning.parallel => {
                settings.to_mut().tuning.parallel = false;
            }
            Err(Obstruction::Refused(Refusal::Isl(_))) if is_auto && settings.tuning.always => {
                settings.to_mut().scheduler = Scheduler::Original;
            }
            outcome => return outcome,
        }
    }
}

fn generate_with<'m>(search: &Search<'_, 'm>, settings: &Settings, facts: Facts, scop: &Scop) -> Generated<'m> {
    let Search { analysis, rewrite, .. } = search;
    let Ordered { checked, plan, choice, changes, constraints } = order::order(analysis, facts, settings, scop)?;
    let scop = checked.scop();
    let program = poly::budget(NEST_OPERATIONS, || Program::new(scop, &scop.context, &plan, constraints.as_ref()))
        .map_err(|failure| Obstruction::Refused(Refusal::Isl(failure)))?;
    let rewrite = rewrite.with_new_code(facts, &checked, &plan, &program).map_err(Obstruction::Refused)?;
    let style = |own: &crate::ast::LoopFacts| LoopStyle {
        jam: own.plan.and_then(|planned| planned.jam),
        has_threads: own.plan.is_some_and(|planned| planned.has_threads),
        is_independent: own.is_independent,
    };
    let loops = program.loops.iter().map(style).collect();
    Ok((rewrite, NewCode { scop: scop.clone(), code: program.root, loops, choice, changes }))
}
