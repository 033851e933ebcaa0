//! Chooses the order in which the new code runs a SCoP's instances, and holds every such order to the dependences.

mod auto;
mod legality;
mod plan;
pub mod polly;

pub use auto::{Choice, Scheduled, Tuning, choose};
pub use legality::{DependenceKind, Violation, check};
pub use plan::{Jam, LoopPlan, Plan};
