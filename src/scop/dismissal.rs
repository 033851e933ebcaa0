//! Why a region that passed detection has no model.

use super::AssumptionKind;
use crate::ir::Span;
use crate::poly::{self, Failure};

#[derive(Clone, Debug)]
pub struct Dismissal {
    pub cause: Cause,
    /// What to show the user: an instruction if one is to blame, else the region's entry.
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    NoStatements,
    Infeasible(Option<AssumptionKind>),
    Unprofitable,
    TooComplex(Excess),
    ConflictingSizes,
    Misaligned,
    AliasCheck(Uncheckable),
    NotHoisted,
    /// With `is_late`, it was the deadline that ended the work.
    Budget {
        operations: u64,
        flag: &'static str,
        is_late: bool,
    },
    Internal(String),
}

/// What there is too much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    Condition,
    LoadCondition,
    Arrays,
    Parameters,
    Expression,
    Domain,
    BackEdge,
}

/// Why no test can keep the arrays of a region apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncheckable {
    NotAffine,
    NoExtremes,
    TooManyArrays,
    TooManyParameters,
    Unbounded,
    OneOrigin,
}

impl Cause {
    /// The code of [`Cause::Budget`], by which a stored report shows that it is not whole.
    pub const BUDGET_CODE: &str = "budget";

    /// The cause for a failure under the budget that `flag` sets.
    pub fn of_failure(failure: Failure, flag: &'static str) -> Cause {
        match failure {
            Failure::Budget(operations) => Cause::Budget { operations, flag, is_late: poly::is_late() },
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
