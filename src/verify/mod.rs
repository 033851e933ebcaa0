//! Checks models by running their function.
//!
//! The function runs many times on made-up inputs. Whenever it enters a region with parameters that
//! the model is for, what the region does is recorded and compared with the model.

mod check;
mod ending;
mod expression;
mod interpreter;
mod membership;
mod model;
mod optimized;
mod original;
mod outcome;
mod tally;
#[cfg(test)]
mod tests;
mod trace;
mod verdicts;

pub use optimized::{Comparison, Coverage, definition, optimized};
pub use outcome::Outcome;
pub use verdicts::verdicts;

use crate::analyze::Analysis;
use crate::arena::{HashMap, IndexSet};
use crate::ir::{BlockId, Function, Op, Uses, ValueId};
use crate::poly;
use crate::report;
use crate::scop::Scop;
use check::{Check, Orders};
use interpreter::{Frame, Machine, Stop, World};
use model::{Model, Words};
use original::{Agreement, Behaviour};
use tally::{Tally, is_worth_a_run, isl_reason};
use trace::{Counters, Execution, Layout, Recorder, Snapshot};

/// The executions of a region that are checked in one run, and with the same parameters in all runs.
const REPEATS: usize = 3;
/// A run may take this many times the steps of one execution, to get past a long region to the next.
const STEPS_PER_RUN: u64 = 16;

/// How hard to try.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// Chooses the arguments and the contents of memory.
    pub seed: u64,
    /// The most runs of each function.
    pub runs: usize,
    /// Executions to check of each SCoP.
    pub executions: usize,
    /// Instructions after which an execution is cut off, and checked up to there.
    pub steps: u64,
}

/// A model to check.
pub struct Claim<'a> {
    /// With names that isl can read.
    pub report: report::Scop,
    /// Our own model of the same region, which says what the names stand for.
    pub own: &'a Scop,
    /// The flow dependences, in isl's notation.
    pub flows: Option<String>,
}

/// The outcome for each of `claims`. `original` is the function of `analysis` as the file has it.
pub fn models<'a>(
    analysis: &'a Analysis<'a>,
    original: &'a Function,
    claims: Vec<Claim<'a>>,
    effort: Effort,
) -> Vec<Outcome> {
    if claims.is_empty() {
        return Vec::new();
    }
    let (words, uses) =
        (Words::new(analysis.facts().module, analysis.facts().function), Uses::new(analysis.facts().function));
    let (mut subjects, mut outcomes) = (Vec::new(), Vec::new());
    for Claim { report, own, flows } in claims {
        let model = poly::budget(analysis.facts().options.model_computeout, || {
            Model::new(report, own, flows.as_deref(), &words, &analysis.facts().module.layout)
        });
        match model.unwrap_or_else(|failure| Err(isl_reason(failure))) {
            Ok(model) => {
                subjects.push((Layout::new(&model, analysis, &uses), model));
                outcomes.push(None);
            }
            Err(reason) => outcomes.push(Some(Outcome::Skipped { reason })),
        }
    }
    let entries = subjects.iter().enumerate().map(|(index, (_, model))| (model.own.extent.entry, index)).collect();
    let tallies = subjects.iter().map(|_| Tally::default()).collect();
    let orders = subjects.iter().map(|_| Orders::default()).collect();
    let guards =
        analysis.facts().function.guards.iter().filter_map(|guard| Some((guard.branch, guard.test?))).collect();
    let mut session =
        Session { analysis, subjects: &subjects, entries, tallies, orders, guards, effort, last_stop: None };
    session.run_all(original);
    let mut checked =
        session.tallies.into_iter().map(|tally| tally.outcome(session.last_stop.as_ref(), "no statement ran"));
    outcomes.into_iter().filter_map(|outcome| outcome.or_else(|| checked.next())).collect()
}

/// The numbers that `function` compares with.
fn landmarks(function: &Function) -> Vec<i128> {
    let tests = function
        .blocks
        .ids()
        .flat_map(|block| function.insts(block))
        .filter(|(_, inst)| matches!(inst.op, Op::ICmp(_) | Op::Switch(_)));
    let numbers = tests.flat_map(|(_, inst)| &inst.operands).filter_map(|&operand| function.int(operand));
    numbers.collect::<IndexSet<_>>().into_iter().collect()
}

struct Session<'a> {
    analysis: &'a Analysis<'a>,
    subjects: &'a [(Layout, Model<'a>)],
    /// The subject that starts at each block.
    entries: HashMap<BlockId, usize>,
    tallies: Vec<Tally>,
    orders: Vec<Orders>,
    /// For each branch whose check preparation took out: the condition, and the value with which it passes.
    guards: HashMap<ValueId, (ValueId, bool)>,
    effort: Effort,
    /// Why the last run that did not return ended.
    last_stop: Option<Stop>,
}

/// An execution of one subject, within one run.
struct Visit<'a> {
    subject: usize,
    /// `None` while it is not recorded.
    recorder: Option<Recorder<'a>>,
    first_step: u64,
}

impl<'a> Session<'a> {
    fn run_all(&mut self, original: &Function) {
        let crate::affine::Facts { module, function, .. } = self.analysis.facts();
        let (landmarks, mut steps) = (landmarks(function), 0);
        for run in 0..self.effort.runs {
            if !is_worth_a_run(&self.tallies, steps, self.effort) {
                break;
            }
            let (mut world, mut executions) = (World::new(self.effort.seed, run, &landmarks), Vec::new());
            let mut machine = Machine::new(module, &mut world, self.effort.steps * STEPS_PER_RUN);
            let stop = self.record(&mut machine, &mut executions);
            let behaviour = Behaviour::of(machine, stop);
            steps += behaviour.steps;
            let is_prepared = !std::ptr::eq(original, function) && !executions.is_empty();
            match if is_prepared {
                original::compare(module, original, &mut world, &behaviour)
            } else {
                Agreement::Same
            } {
                Agreement::Same => {
                    executions.iter().for_each(|(subject, execution)| self.check(*subject, execution, &behaviour.stop))
                }
                Agreement::Void(stop) => {
                    for (subject, execution) in &executions {
                        self.tallies[*subject].given_up = Some(stop.clone());
                        if stop == Stop::Aborted && execution.failed_check.is_some() {
                            self.check(*subject, execution, &behaviour.stop);
                        }
                    }
                }
                Agreement::Differs(mismatch) => {
                    executions.iter().for_each(|&(subject, _)| self.tallies[subject].refute(mismatch.clone()))
                }
            }
            if !matches!(behaviour.stop, Stop::Returned(_)) {
                self.last_stop = Some(behaviour.stop);
            }
        }
    }

    /// Checks an execution from a run that ended with `stop`.
    fn check(&mut self, subject: usize, execution: &Execution, stop: &Stop) {
        let (model, tally) = (&self.subjects[subject].1, &mut self.tallies[subject]);
        // What was cut off might have gone on to undefined behaviour.
        if tally.settled.is_some() || !(execution.is_complete || model.defined.contains(&execution.parameters, &[])) {
            return;
        }
        match poly::budget(self.analysis.facts().options.model_computeout, || {
            Check::run(model, self.analysis, execution, &mut self.orders[subject])
        }) {
            Ok(Ok(())) if execution.instances.is_empty() => {}
            Ok(Ok(())) => tally.count(execution.instances.len(), execution.is_complete),
            // A model may rely on what undefined behaviour after the region rules out.
            Ok(Err(_)) if *stop == Stop::Undefined => tally.given_up = Some(Stop::Undefined),
            Ok(Err(mismatch)) => tally.refute(mismatch),
            Err(failure) => tally.settled = Some(Outcome::Skipped { reason: isl_reason(failure) }),
        }
    }

    /// Runs the function once, adding to `executions`, and says how it ended.
    fn record(&mut self, machine: &mut Machine<'a, '_>, executions: &mut Vec<(usize, Execution)>) -> Stop {
        let mut visit = None;
        let Err(stop) = self.follow(machine, &mut visit, executions);
        if let Some(Visit { subject, recorder: Some(recorder), .. }) = visit {
            match stop {
                Stop::Returned(_) | Stop::Limit => executions.push((subject, recorder.finish(stop != Stop::Limit))),
                _ => self.tallies[subject].given_up = Some(stop.clone()),
            }
        }
        stop
    }

    fn follow(
        &mut self,
        machine: &mut Machine<'a, '_>,
        visit: &mut Option<Visit<'a>>,
        executions: &mut Vec<(usize, Execution)>,
    ) -> Result<std::convert::Infallible, Stop> {
        let (mut frame, mut counters) =
            (machine.start(self.analysis.facts().function)?, Counters::new(&self.analysis.facts().structure.loops));
        let mut visits = vec![0; self.subjects.len()];
        *visit = self.arrive(machine, &frame, &counters, &mut visits)?;
        loop {
            let step = machine.step(&mut frame)?;
            if let Some(Visit { recorder: Some(recorder), .. }) = visit {
                recorder.ran(step.inst, &machine.touches);
                if let Some(&(test, passes)) = self.guards.get(&step.inst)
                    && machine.value(&frame, test)?.bits().is_some_and(|bit| (bit != 0) != passes)
                {
                    recorder.fail_check(step.inst, test)?;
                }
            }
            let Some(left) = step.left else { continue };
            counters.follow(left, frame.block);
            if let Some(Visit { subject, recorder, first_step }) = visit {
                let is_over = !self.subjects[*subject].0.blocks.contains(&frame.block);
                recorder
                    .iter_mut()
                    .filter(|_| !is_over)
                    .for_each(|recorder| recorder.enter(Some(left), frame.block, &counters));
                let is_long = machine.steps - *first_step > self.effort.steps;
                if let Some(recorder) = recorder.take_if(|_| is_over || is_long) {
                    executions.push((*subject, recorder.finish(is_over)));
                }
                if is_over {
                    *visit = None;
                } else if is_long {
                    // The rest of a long region is run only for the sake of one that has never been reached.
                    if self.tallies.iter().all(|tally| tally.was_entered) {
                        return Err(Stop::Limit);
                    }
                    *first_step = machine.steps;
                }
            }
            if visit.is_none() {
                *visit = self.arrive(machine, &frame, &counters, &mut visits)?;
            }
        }
    }

    /// The execution that starts with the present block, if one does. `visits` counts those recorded in this run.
    fn arrive(
        &mut self,
        machine: &mut Machine<'a, '_>,
        frame: &Frame<'a>,
        counters: &Counters<'_>,
        visits: &mut [usize],
    ) -> Result<Option<Visit<'a>>, Stop> {
        let Some(&subject) = self.entries.get(&frame.block) else { return Ok(None) };
        let ((layout, model), tally) = (&self.subjects[subject], &mut self.tallies[subject]);
        let mut visit = Visit { subject, recorder: None, first_step: machine.steps };
        tally.was_entered = true;
        if !tally.wants_more(self.effort) || visits[subject] >= REPEATS {
            let is_idle = machine.steps > self.effort.steps && self.tallies.iter().all(|tally| tally.was_entered);
            return if is_idle { Err(Stop::Limit) } else { Ok(Some(visit)) };
        }
        let mut state = Snapshot::new(machine, frame, counters, &layout.blocks);
        let mut recorder = Recorder::new(model, layout, self.analysis, &mut state);
        if state.stop.is_some() || state.has_poison {
            tally.given_up = state.stop.or(Some(Stop::Undefined));
        } else if model.valid.contains(recorder.parameters(), &[]) {
            let times = tally.seen.entry(recorder.parameters().to_vec()).or_default();
            *times += 1;
            if *times <= REPEATS || (tally.instances == 0 && *times <= self.effort.executions) {
                visits[subject] += 1;
                recorder.enter(None, frame.block, counters);
                visit.recorder = Some(recorder);
            }
        }
        Ok(Some(visit))
    }
}
