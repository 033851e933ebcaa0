//! Polly's passes over one model, one after the other.

use crate::affine::Facts;
use crate::deps::{Constraints, Dependences};
use crate::options::{DependenceLevel, Options};
use crate::poly::{self, Failure, Schedule, Set, UnionMap};
use crate::schedule::{self, Plan, Violation, polly};
use crate::scop::Scop;
use crate::transform::{self, Description, Fault, Spelling};
use crate::transform::{Forwarding, ForwardingCounts, Mapping, MappingCounts, SimplificationCounts};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    Simplify,
    Forward,
    Delicm,
    Dce,
    Prune,
    Schedule,
}

impl Pass {
    /// What Polly runs before it looks at the schedule.
    pub const BEFORE_SCHEDULING: [Pass; 4] = [Pass::Simplify, Pass::Forward, Pass::Delicm, Pass::Simplify];
}

/// Which passes to run, and how.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub passes: Vec<Pass>,
    pub forwarding: Forwarding,
    pub mapping: Mapping,
    pub dce_precise_steps: i32,
    pub scheduling: polly::Settings,
}

impl Default for Recipe {
    fn default() -> Self {
        let (forwarding, mapping, scheduling) = Default::default();
        Self { passes: Vec::new(), forwarding, mapping, dce_precise_steps: -1, scheduling }
    }
}

/// What a pass says about its work.
#[derive(Clone)]
pub enum Effect {
    Simplified(SimplificationCounts),
    Forwarded(ForwardingCounts),
    Mapped(MappingCounts),
    /// Whether there were any.
    DeadInstancesRemoved(bool),
    /// Whether the model was given up.
    Pruned(bool),
    /// `None` if the order stays as it was.
    Rescheduled(Option<Schedule>),
}

/// One pass that has run, and the model after it. A pass that fails leaves the model as it was.
pub struct Stage {
    pub pass: Pass,
    pub effect: Result<Effect, Failure>,
    pub scop: Scop,
}

impl Stage {
    pub fn is_given_up(&self) -> bool {
        matches!(self.effect, Ok(Effect::Pruned(true)))
    }

    pub fn has_changed(&self) -> bool {
        match &self.effect {
            Ok(Effect::Simplified(counts)) => *counts != SimplificationCounts::default(),
            Ok(Effect::Forwarded(counts)) => counts.trees > 0,
            Ok(Effect::Mapped(counts)) => counts.used_targets > 0,
            Ok(Effect::DeadInstancesRemoved(is_so) | Effect::Pruned(is_so)) => *is_so,
            Ok(Effect::Rescheduled(tree)) => tree.is_some(),
            Err(_) => false,
        }
    }
}

/// Runs the recipe's passes. A model that is simplified already is not simplified again.
pub fn run(facts: Facts, scop: &Scop, recipe: &Recipe) -> Vec<Stage> {
    let mut stages: Vec<Stage> = Vec::new();
    for &pass in &recipe.passes {
        let last_change = stages.iter().rev().find(|stage| stage.pass == Pass::Simplify || stage.has_changed());
        if pass == Pass::Simplify && last_change.is_some_and(|stage| stage.pass == Pass::Simplify) {
            continue;
        }
        let before = stages.last().map_or(scop, |stage| &stage.scop);
        let outcome = match pass {
            Pass::Schedule if stages.iter().any(Stage::is_given_up) => Ok((before.clone(), Effect::Rescheduled(None))),
            _ => apply(facts, before, pass, recipe),
        };
        let (scop, effect) = match outcome {
            Ok((after, effect)) => (after, Ok(effect)),
            Err(failure) => (before.clone(), Err(failure)),
        };
        stages.push(Stage { pass, effect, scop });
    }
    stages
}

fn apply(facts: Facts, scop: &Scop, pass: Pass, recipe: &Recipe) -> Result<(Scop, Effect), Failure> {
    fn told<C>((scop, counts): (Scop, C), effect: fn(C) -> Effect) -> (Scop, Effect) {
        (scop, effect(counts))
    }
    Ok(match pass {
        Pass::Simplify => told(transform::simplify(facts, scop)?, Effect::Simplified),
        Pass::Forward => told(transform::forward(facts, scop, recipe.forwarding)?, Effect::Forwarded),
        Pass::Delicm => told(transform::map_scalars(facts, scop, recipe.mapping)?, Effect::Mapped),
        Pass::Dce => told(
            transform::eliminate_dead_instances(facts, scop, recipe.dce_precise_steps)?,
            Effect::DeadInstancesRemoved,
        ),
        Pass::Prune if transform::is_worth_scheduling(scop) => (scop.clone(), Effect::Pruned(false)),
        Pass::Prune => {
            let invalid = poly::budget(0, || Set::universe(scop.parameter_space()))?;
            (Scop { invalid, ..scop.clone() }, Effect::Pruned(true))
        }
        Pass::Schedule => {
            let (tree, mut new) = (reschedule(facts, scop, &recipe.scheduling)?, scop.clone());
            new.order.replacement = tree.clone().or(new.order.replacement);
            (new, Effect::Rescheduled(tree))
        }
    })
}

/// The dependences between statements. Only Polly's own model lets a reduction be reordered.
fn dependences(facts: Facts, scop: &Scop) -> Result<Dependences, Failure> {
    let options = Options {
        dependences_analysis_level: DependenceLevel::Statement,
        dependences_use_reductions: facts.options.dependences_use_reductions && facts.options.has_parity(),
        ..facts.options.clone()
    };
    Dependences::compute(scop, &options)
}

/// Polly's schedule, unless that is the present one. Nothing has yet held it to the dependences.
pub fn reschedule(facts: Facts, scop: &Scop, settings: &polly::Settings) -> Result<Option<Schedule>, Failure> {
    if scop.statements.is_empty() {
        return Ok(None);
    }
    let dependences = dependences(facts, scop)?;
    poly::budget(facts.options.model_computeout, || {
        let tree = polly::reschedule(scop, &dependences, settings)?;
        let (old, new) = (scop.schedule_tree().map(), tree.map());
        Ok(Some(tree).filter(|_| !old.is_subset(&new) || !new.is_subset(&old)))
    })?
}

/// A model after a JSCoP file has been read into it.
pub struct Imported {
    pub scop: Scop,
    /// The relations of the accesses that have changed, as the file has them.
    pub changed: Vec<String>,
}

/// Why a JSCoP file was not taken over.
#[derive(Clone)]
pub enum Unfit {
    Faulty(Fault),
    Illegal(Violation),
    Isl(Failure),
}

/// `scop` as `file` describes it, to be printed. As in Polly, the schedule is held to the dependences of the accesses
/// that the program has, and may reorder its reductions.
pub fn import(facts: Facts, scop: &Scop, file: &Description, spelling: Spelling) -> Result<Imported, Unfit> {
    let work = || {
        let (mut new, changed) = transform::import_accesses(facts, scop, file, spelling).map_err(Unfit::Faulty)?;
        let times = transform::import_schedule(facts, scop, file, spelling).map_err(Unfit::Faulty)?;
        let (mut reordered, mut constraints) = (scop.clone(), Constraints::new(scop, false));
        reordered.follow(&times);
        if scop.accesses().any(|(_, access)| access.reduction.is_some()) {
            let updates = dependences(facts, scop).map_err(Unfit::Isl)?.reduction_closure;
            for conflict in &mut constraints.conflicts {
                let others = UnionMap::from_map(&conflict.pairs).subtract(&updates);
                conflict.pairs = others.extract_map(conflict.pairs.space());
            }
        }
        schedule::check(&constraints, &reordered, &Plan::default()).map_err(Unfit::Illegal)?;
        new.order = reordered.order;
        Ok(Imported { scop: new, changed })
    };
    poly::budget(facts.options.model_computeout, work).map_err(Unfit::Isl)?
}
