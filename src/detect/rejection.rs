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

/// Declares each reason with its stable code.
macro_rules! reasons {
    ($($name:ident, $code:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Reason {
            $($name,)*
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
    WholeFunction, "whole-function";
    EntryBlock, "entry-block";
    UnreachableExit, "unreachable-exit";
    IndirectPredecessor, "indirect-predecessor";
    NotSelected, "not-selected";
    Irreducible, "irreducible";
    Terminator, "terminator";
    UndefinedCondition, "undefined-condition";
    NonAffineBranch, "non-affine-branch";
    PointerComparison, "pointer-comparison";
    UnsignedComparison, "unsigned-comparison";
    NoExit, "no-exit";
    SeveralExits, "several-exits";
    LoopBound, "non-affine-bound";
    PartialLoop, "partial-loop";
    Call, "call";
    Alloca, "alloca";
    NotSimple, "volatile-or-atomic";
    Unsized, "scalable-type";
    UnknownInstruction, "unknown-instruction";
    ErrorValue, "error-block-value";
    NoBase, "no-base-pointer";
    UndefinedBase, "undefined-base-pointer";
    IntToPtr, "int-to-ptr";
    VariantBase, "variant-base-pointer";
    NonAffineAccess, "non-affine-access";
    ElementSizes, "element-sizes";
    Alias, "may-alias";
    TooDeep, "too-deep";
    SearchLimit, "search-limit";
    Unprofitable, "unprofitable";
}
