//! Gives a model its new order, and checks that.

use super::passes::{self, Changes};
use super::{Obstruction, Scheduler, Settings, accumulators};
use crate::affine::Facts;
use crate::analyze::Analysis;
use crate::codegen::{Checked, Refusal};
use crate::deps::Constraints;
use crate::pipeline::Recipe;
use crate::poly::{self, Failure};
use crate::schedule::{self, Choice, Plan, Scheduled};
use crate::scop::{ArrayKind, Scop};

/// All conflicts between accesses cost more than the dependences that a report lists.
const DEPENDENCE_FACTOR: u64 = 4;
/// The second recipe is for sums this deep in a nest, whose best order so far takes more than these cycles for each step.
const DEEP: usize = 3;
const SLOW: f64 = 0.6;
/// Its isl operations, and the speed-up that it must promise.
const SECOND_OPERATIONS: u64 = 3_000_000;
const SECOND_GAIN: f64 = 1.3;

pub struct Ordered {
    pub checked: Checked,
    pub plan: Plan,
    pub choice: Choice,
    pub changes: Changes,
    /// `None` if they are beyond the budget. The order is then the program's own.
    pub constraints: Option<Constraints>,
}

/// A model after the passes of one recipe, with the order that our scheduler would give it.
struct Candidate {
    checked: Checked,
    changes: Changes,
    constraints: Result<Constraints, Failure>,
    scheduled: Option<Scheduled>,
}

fn candidate(
    analysis: &Analysis,
    facts: Facts,
    settings: &Settings,
    recipe: &Recipe,
    scop: &Scop,
) -> Result<Candidate, Obstruction> {
    let prepared = passes::prepare(analysis, facts, settings, recipe, scop)?;
    let checked = &prepared.checked;
    let errno_commutes = checked.errno_commutes(facts);
    let constraints = poly::budget(DEPENDENCE_FACTOR * facts.options.dependences_computeout, || {
        // The passes may have moved or dropped steps of an accumulation.
        let has_threads = settings.tuning.parallel && prepared.changes.passes.is_empty() && settings.imports.is_none();
        let accumulators = if has_threads { accumulators::find(facts, checked.scop()) } else { Vec::new() };
        Constraints { accumulators, ..Constraints::new(checked.scop(), errno_commutes) }
    });
    let (checked, changes) = prepared.reorder(facts, settings, &constraints)?;
    let known = constraints.as_ref().ok().filter(|_| settings.scheduler == Scheduler::Auto);
    let scheduled =
        known.and_then(|constraints| schedule::choose(facts, checked.scop(), constraints, &settings.tuning));
    Ok(Candidate { checked, changes, constraints, scheduled })
}

impl Candidate {
    fn may_be_tied_by_scalars(&self) -> bool {
        let scop = self.checked.scop();
        let deep = scop.statements.iter().filter(|statement| statement.loops.len() >= DEEP);
        self.constraints.is_ok()
            && self.scheduled.as_ref().is_none_or(|own| own.cycles_each > SLOW)
            && deep.flat_map(|statement| &statement.accesses).any(|own| scop.arrays[own.array].kind == ArrayKind::Phi)
    }

    fn beats(&self, first: &Candidate) -> bool {
        self.scheduled.as_ref().is_some_and(|own| {
            first.scheduled.as_ref().map_or(own.choice.gain, |other| other.cycles / own.cycles) >= SECOND_GAIN
        })
    }
}

/// Call this under a budget.
pub fn order(analysis: &Analysis, facts: Facts, settings: &Settings, scop: &Scop) -> Result<Ordered, Obstruction> {
    let first = candidate(analysis, facts, settings, &settings.recipe, scop)?;
    let second = settings.second_recipe.as_ref().filter(|_| first.may_be_tied_by_scalars()).and_then(|recipe| {
        poly::budget(SECOND_OPERATIONS, || candidate(analysis, facts, settings, recipe, scop)).ok()?.ok()
    });
    let Candidate { checked, changes, constraints, scheduled } =
        second.filter(|own| own.beats(&first)).unwrap_or(first);
    let is_optional = settings.scheduler == Scheduler::Auto && !settings.tuning.always;
    let (checked, plan, choice) = match (scheduled, &constraints) {
        (Some(_), _) if is_optional && checked.confines_a_product(facts) => {
            return Err(Obstruction::Refused(Refusal::NeverRuns));
        }
        (Some(new), Ok(constraints)) => {
            schedule::check(constraints, &new.scop, &new.plan)
                .map_err(|violation| Obstruction::Illegal(Box::new(new.scop.clone()), violation))?;
            (checked.transformed(new.scop), new.plan, new.choice)
        }
        (_, Err(failure)) if is_optional => return Err(Obstruction::Refused(Refusal::Isl(failure.clone()))),
        _ if is_optional => return Err(Obstruction::NoGain),
        _ => (checked, Plan::default(), Choice::default()),
    };
    Ok(Ordered { checked, plan, choice, changes, constraints: constraints.ok() })
}
