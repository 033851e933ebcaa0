//! What came of checking one model. The doc comments are the descriptions in the JSON Schema.

use schemars::JsonSchema;
use serde::Serialize;
use std::fmt::{self, Display, Formatter};

#[derive(Clone, Debug, JsonSchema, PartialEq, Serialize)]
#[serde(tag = "outcome", rename_all = "kebab-case")]
pub enum Outcome {
    /// Something ran, and all that ran agrees with the model.
    Verified {
        /// How often the region was run and checked.
        executions: usize,
        /// How many of those were cut off at the step limit, and checked up to there.
        partial: usize,
        /// The statement instances, loop iterations, or instructions of the original function in all of them.
        instances: usize,
    },
    /// Nothing could be checked.
    Skipped {
        reason: String,
    },
    Mismatch(Box<Mismatch>),
}

/// A run that disagrees with the model.
#[derive(Clone, Debug, JsonSchema, PartialEq, Serialize)]
pub struct Mismatch {
    pub kind: Fault,
    /// The name and the value, in decimal, of each parameter.
    pub parameters: Vec<(String, String)>,
    /// Such as `Stmt_body[2, 0]`.
    pub instance: String,
    /// What the model says.
    pub expected: String,
    /// What the run did.
    pub observed: String,
}

/// Which claim is false.
#[derive(Clone, Copy, Debug, JsonSchema, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    /// An instance runs outside its domain, or one within it does not.
    Domain,
    /// Two instances run against the schedule.
    Order,
    /// An address is in no access relation.
    Access,
    /// A must-write does not happen.
    MustWrite,
    /// A value flows along no dependence.
    Flow,
    /// The prepared function, which was modelled, does not do what the file's does.
    Preparation,
    /// A check fails although the assumptions hold.
    Check,
    /// Two iterations of a loop that was called parallel, or a reduction, depend on each other.
    Verdict,
    /// The rewritten function does not do what the original does.
    Rewrite,
    /// Ordinary runs cannot meet a condition of a verdict.
    Condition,
    /// The example of a loop that was called sequential cannot happen.
    Example,
}

impl Display for Fault {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(
            [
                "domain",
                "order",
                "access",
                "must-write",
                "flow",
                "preparation",
                "check",
                "verdict",
                "rewrite",
                "condition",
                "example",
            ][*self as usize],
        )
    }
}
