//! Our own scheduler.

use super::Plan;
use crate::affine::Facts;
use crate::deps::Constraints;
use crate::scop::Scop;

/// What the user says about the new code and the machine that will run it.
#[derive(Clone, Debug, Default)]
pub struct Tuning {
    /// Generate code whether or not it pays, and make no test of size.
    pub always: bool,
}

/// What the scheduler did, and why.
#[derive(Clone, Default)]
pub struct Choice {}

pub struct Scheduled {
    pub scop: Scop,
    pub plan: Plan,
    pub choice: Choice,
}

/// The best order that was found, unless that is the program's own. Call this under a budget.
pub fn choose(_: Facts, _: &Scop, _: &Constraints, _: &Tuning) -> Option<Scheduled> {
    None
}
