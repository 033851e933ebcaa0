//! The keywords that tell calls, comparisons of floats, atomic accesses and unmodelled instructions apart.

use smol_str::SmolStr;
use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CallForm {
    Plain,
    Tail,
    MustTail,
    NoTail,
    Invoke,
    CallBr,
}

/// The instructions that no model looks into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OtherKind {
    IndirectBr,
    Resume,
    CatchSwitch,
    CatchRet,
    CleanupRet,
    LandingPad,
    CatchPad,
    CleanupPad,
    Fence,
    CmpXchg,
    AtomicRmw,
    VaArg,
}

impl OtherKind {
    pub fn is_terminator(self) -> bool {
        matches!(self, Self::IndirectBr | Self::Resume | Self::CatchSwitch | Self::CatchRet | Self::CleanupRet)
    }

    pub fn is_pad(self) -> bool {
        matches!(self, Self::LandingPad | Self::CatchPad | Self::CleanupPad | Self::CatchSwitch)
    }
}

/// The relation that an `fcmp` tests. From the lowest, the bits of its position stand for equal, greater, less and unordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatPredicate {
    False,
    Oeq,
    Ogt,
    Oge,
    Olt,
    Ole,
    One,
    Ord,
    Uno,
    Ueq,
    Ugt,
    Uge,
    Ult,
    Ule,
    Une,
    True,
}

impl FloatPredicate {
    /// Whether it holds of two numbers in this order. `None` is for a NaN on either side.
    pub fn holds(self, order: Option<Ordering>) -> bool {
        let bit = match order {
            Some(Ordering::Equal) => 1,
            Some(Ordering::Greater) => 2,
            Some(Ordering::Less) => 4,
            None => 8,
        };
        self as u8 & bit != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AtomicOrdering {
    Unordered,
    Monotonic,
    Acquire,
    Release,
    AcquireRelease,
    Sequential,
}

/// How an atomic access is ordered, and with whom.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Atomic {
    /// What stands in `syncscope(…)`.
    pub scope: Option<SmolStr>,
    pub ordering: AtomicOrdering,
}
