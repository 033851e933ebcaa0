//! Adds up the executions of one subject to an outcome.

use super::interpreter::Stop;
use super::outcome::{Mismatch, Outcome};
use super::{Effort, REPEATS};
use crate::arena::HashMap;
use crate::poly::Failure;
use crate::scop::Cause;

/// How the checking of one model or verdict has gone so far.
#[derive(Default)]
pub struct Tally {
    pub executions: usize,
    pub partial: usize,
    pub instances: usize,
    /// How often each choice of parameters was recorded.
    pub seen: HashMap<Vec<i128>, usize>,
    pub was_entered: bool,
    /// Why the last execution with fitting parameters was given up.
    pub given_up: Option<Stop>,
    /// The outcome, once no further run can change it.
    pub settled: Option<Outcome>,
}

pub fn describe(stop: &Stop) -> String {
    match stop {
        Stop::Returned(_) => "the function returns".into(),
        Stop::Aborted => "the run ends in `unreachable` or a call that never returns".into(),
        Stop::Undefined => "the run has undefined behaviour".into(),
        Stop::Limit => "the run is past the limit that --steps sets".into(),
        Stop::Unsupported(what) => format!("the interpreter does not support {what}"),
    }
}

impl Tally {
    pub fn wants_more(&self, effort: Effort) -> bool {
        // One long execution says as much as many short ones.
        self.settled.is_none() && self.executions < effort.executions && self.partial < REPEATS
    }

    pub fn count(&mut self, instances: usize, is_complete: bool) {
        self.executions += 1;
        self.partial += usize::from(!is_complete);
        self.instances += instances;
    }

    pub fn refute(&mut self, mismatch: Box<Mismatch>) {
        self.settled.get_or_insert(Outcome::Mismatch(mismatch));
    }

    /// `last_stop` is why the last run that did not return ended. `if_idle` is the reason if nothing happened.
    pub fn outcome(self, last_stop: Option<&Stop>, if_idle: &str) -> Outcome {
        let Self { executions, partial, instances, .. } = self;
        let reason = match (self.settled, &self.given_up, last_stop) {
            (Some(outcome), ..) => return outcome,
            _ if instances > 0 => return Outcome::Verified { executions, partial, instances },
            (_, Some(stop), _) => format!("in the region, {}", describe(stop)),
            _ if !self.seen.is_empty() => if_idle.into(),
            _ if self.was_entered => "no run met the model's assumptions".into(),
            (_, _, Some(stop)) => format!("no run reached the region; before it, {}", describe(stop)),
            _ => "no run reached the region".into(),
        };
        Outcome::Skipped { reason }
    }
}

pub fn isl_reason(failure: Failure) -> String {
    match failure {
        Failure::Isl(message) => format!("isl cannot work with its sets: {message}"),
        budget => Cause::of_failure(budget, "--model-computeout").to_string(),
    }
}

/// Whether to run a function again that has taken `steps` so far.
pub fn is_worth_a_run(tallies: &[Tally], steps: u64, effort: Effort) -> bool {
    // In units of the longest execution. Most is spent on what nothing is known of yet.
    let allowance = |tally: &Tally| if tally.instances == 0 { 48 } else { 2 };
    tallies.iter().any(|tally| tally.wants_more(effort) && steps <= effort.steps * allowance(tally))
}
