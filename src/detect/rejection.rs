//! Why a region is no static control part.

use crate::affine::Area;
use crate::ir::{Span, ValueId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rejection {
    pub reason: Reason,
    /// The instruction to blame, if there is one.
    pub instruction: Option<ValueId>,
    pub span: Span,
}

impl Rejection {
    /// Blames the region as a whole.
    pub fn of_region(area: Area, reason: Reason) -> Self {
        Self { reason, instruction: None, span: area.function.blocks[area.extent.entry].span }
    }

    pub fn of_instruction(area: Area, reason: Reason, instruction: ValueId) -> Self {
        Self { reason, instruction: Some(instruction), span: area.function.values[instruction].span }
    }
}

/// Declares each reason with its stable code and its message.
macro_rules! reasons {
    ($($name:ident, $code:literal, $message:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
        pub enum Reason {
            $(#[error($message)] $name,)*
        }

        impl Reason {
            /// The stable name in reports.
            pub fn code(self) -> &'static str {
                match self {
                    $(Reason::$name => $code,)*
                }
            }
        }
    };
}

reasons! {
    WholeFunction, "whole-function", "the region is the whole function";
    EntryBlock, "entry-block", "the region starts at the function's entry block";
    UnreachableExit, "unreachable-exit", "the region's exit ends in `unreachable`";
    IndirectPredecessor, "indirect-predecessor", "the region is entered by an indirect branch";
    NotSelected, "not-selected", "--only-region does not select the region";
    Irreducible, "irreducible", "a cycle has more than one entry";
    Terminator, "terminator", "this kind of terminator cannot be modelled";
    UndefinedCondition, "undefined-condition", "the branch depends on `undef`";
    NonAffineBranch, "non-affine-branch", "the condition is not affine in the loop counters and parameters";
    PointerComparison, "pointer-comparison", "the condition compares pointers into different objects";
    UnsignedComparison, "unsigned-comparison", "the comparison is unsigned, and --allow-unsigned-operations is off";
    NoExit, "no-exit", "the loop has no exit";
    SeveralExits, "several-exits", "the loop is left for more than one block";
    LoopBound, "non-affine-bound", "the loop's bound is not affine in the loop counters and parameters";
    PartialLoop, "partial-loop", "the region holds only some of a loop's back edges";
    Call, "call", "the call may have effects that cannot be modelled";
    Alloca, "alloca", "stack memory is allocated inside the region";
    NotSimple, "volatile-or-atomic", "the access is volatile or atomic";
    Unsized, "scalable-type", "the accessed type is a scalable vector, whose size is not known at compile time";
    UnknownInstruction, "unknown-instruction", "this kind of instruction cannot be modelled";
    ErrorValue, "error-block-value", "a value from an error block is used";
    NoBase, "no-base-pointer", "the address has no base pointer";
    UndefinedBase, "undefined-base-pointer", "the base pointer is `undef`";
    IntToPtr, "int-to-ptr", "the base pointer is made from an integer";
    VariantBase, "variant-base-pointer", "the base pointer changes inside the region";
    NonAffineAccess, "non-affine-access", "the subscript is not affine in the loop counters and parameters";
    ElementSizes, "element-sizes", "the array is accessed with elements of different sizes";
    Alias, "may-alias", "the access may overlap another array in a way that cannot be checked before the region";
    TooDeep, "too-deep", "the loops are nested more than 32 deep";
    SearchLimit, "search-limit", "the function's regions are nested too deeply to examine them all";
    Unprofitable, "unprofitable", "the region is not worth optimising; --process-unprofitable keeps it";
}
