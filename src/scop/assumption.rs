//! The conditions under which a model holds.

use crate::ir::{BlockId, Span};
use crate::poly::Set;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AssumptionKind {
    /// Subscripts stay within their dimensions.
    InBounds,
    /// Integer arithmetic does not wrap.
    Wrapping,
    /// A value that is read as unsigned is not negative.
    Unsigned,
    /// No error block runs.
    ErrorBlock,
    /// Every loop ends.
    InfiniteLoop,
    /// A hoisted load's cell is not written.
    InvariantLoad,
    /// A check whose failure never returns passes.
    Check,
}

impl AssumptionKind {
    /// The stable name in reports.
    pub fn code(self) -> &'static str {
        ["in-bounds", "no-wrapping", "non-negative", "no-error-block", "finite-loop", "invariant-load", "check-passes"]
            [self as usize]
    }
}

/// Which side of its set an assumption needs the parameters to be on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// Inside.
    Assumed,
    /// Outside.
    Restricted,
}

#[derive(Clone)]
pub struct Assumption {
    pub kind: AssumptionKind,
    pub sign: Sign,
    /// A set of parameter values.
    pub set: Set,
    pub block: Option<BlockId>,
    pub span: Span,
}
