//! Why a region that passed detection has no model.

use super::AssumptionKind;
use crate::ir::Span;
use crate::poly::Failure;

#[derive(Clone, Debug)]
pub struct Dismissal {
    pub cause: Cause,
    /// What to show the user: an instruction if one is to blame, else the region's entry.
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("no statement in it writes anything")]
    NoStatements,
    #[error("its assumptions exclude every execution{}", .0.map(|kind| format!(" (the last was {})", kind.code())).unwrap_or_default())]
    Infeasible(Option<AssumptionKind>),
    #[error("it is not worth optimising; --process-unprofitable keeps it")]
    Unprofitable,
    #[error("{0} is too complex")]
    TooComplex(&'static str),
    #[error("an array is accessed with conflicting dimensions")]
    ConflictingSizes,
    #[error("an access is not aligned to its array's elements")]
    Misaligned,
    #[error("arrays may overlap, and {0}")]
    AliasCheck(&'static str),
    #[error("a load that must not change cannot be moved before the region")]
    NotHoisted,
    #[error("isl's budget of {operations} operations is spent; {flag} raises it")]
    Budget { operations: u64, flag: &'static str },
    #[error("internal error: {0}")]
    Internal(String),
}

impl Cause {
    /// The cause for a failure under the budget that `flag` sets.
    pub fn of_failure(failure: Failure, flag: &'static str) -> Cause {
        match failure {
            Failure::Budget(operations) => Cause::Budget { operations, flag },
            Failure::Isl(message) => Cause::Internal(message),
        }
    }

    /// The stable name in reports.
    pub fn code(&self) -> &'static str {
        match self {
            Cause::NoStatements => "no-statements",
            Cause::Infeasible(_) => "infeasible-assumptions",
            Cause::Unprofitable => "unprofitable",
            Cause::TooComplex(_) => "too-complex",
            Cause::ConflictingSizes => "conflicting-sizes",
            Cause::Misaligned => "misaligned-access",
            Cause::AliasCheck(_) => "alias-check",
            Cause::NotHoisted => "load-not-invariant",
            Cause::Budget { .. } => "budget",
            Cause::Internal(_) => "internal-error",
        }
    }
}
