//! The words for why a region has no model.

use crate::detect::Reason;
use crate::scop::{Cause, Excess, Uncheckable};
use std::fmt::{self, Display, Formatter};

impl Display for Reason {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Reason::WholeFunction => "the region is the whole function",
            Reason::EntryBlock => "the region starts at the function's entry block",
            Reason::UnreachableExit => "the region's exit ends in `unreachable`",
            Reason::IndirectPredecessor => "the region is entered by an indirect branch",
            Reason::NotSelected => "--only-region does not select the region",
            Reason::Irreducible => "a cycle has more than one entry",
            Reason::Terminator => "this kind of terminator cannot be modelled",
            Reason::UndefinedCondition => "the branch depends on `undef`",
            Reason::NonAffineBranch => "the condition is not affine in the loop counters and parameters",
            Reason::PointerComparison => "the condition compares pointers into different objects",
            Reason::UnsignedComparison => "the comparison is unsigned, and --allow-unsigned-operations is off",
            Reason::NoExit => "the loop has no exit",
            Reason::SeveralExits => "the loop is left for more than one block",
            Reason::LoopBound => "the loop's bound is not affine in the loop counters and parameters",
            Reason::PartialLoop => "the region holds only some of a loop's back edges",
            Reason::Call => "the call may have effects that cannot be modelled",
            Reason::Alloca => "stack memory is allocated inside the region",
            Reason::NotSimple => "the access is volatile or atomic",
            Reason::Unsized => "the accessed type is a scalable vector, whose size is not known at compile time",
            Reason::UnknownInstruction => "this kind of instruction cannot be modelled",
            Reason::ErrorValue => "a value from an error block is used",
            Reason::NoBase => "the address has no base pointer",
            Reason::UndefinedBase => "the base pointer is `undef`",
            Reason::IntToPtr => "the base pointer is made from an integer",
            Reason::VariantBase => "the base pointer changes inside the region",
            Reason::NonAffineAccess => "the subscript is not affine in the loop counters and parameters",
            Reason::ElementSizes => "the array is accessed with elements of different sizes",
            Reason::Alias => "the access may overlap another array in a way that cannot be checked before the region",
            Reason::TooDeep => "the loops are nested more than 32 deep",
            Reason::SearchLimit => "the function's regions are nested too deeply to examine them all",
            Reason::Unprofitable => "the region is not worth optimising; --process-unprofitable keeps it",
        })
    }
}

impl Display for Cause {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Cause::NoStatements => write!(out, "no statement in it writes anything"),
            Cause::Infeasible(None) => write!(out, "its assumptions exclude every execution"),
            Cause::Infeasible(Some(last)) => {
                write!(out, "its assumptions exclude every execution (the last was {})", last.code())
            }
            Cause::Unprofitable => write!(out, "it is not worth optimising; --process-unprofitable keeps it"),
            Cause::TooComplex(what) => write!(out, "{what} is too complex"),
            Cause::ConflictingSizes => write!(out, "an array is accessed with conflicting dimensions"),
            Cause::Misaligned => write!(out, "an access is not aligned to its array's elements"),
            Cause::AliasCheck(why) => write!(out, "arrays may overlap, and {why}"),
            Cause::NotHoisted => write!(out, "a load that must not change cannot be moved before the region"),
            Cause::Budget { is_late: true, .. } => write!(out, "the time is up; --time-limit gives more"),
            Cause::Budget { operations, flag, .. } => {
                write!(out, "isl's budget of {operations} operations is spent; {flag} raises it")
            }
            Cause::Internal(message) => write!(out, "internal error: {message}"),
        }
    }
}

impl Display for Excess {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Excess::Condition => "a condition",
            Excess::LoadCondition => "the condition of an invariant load",
            Excess::Arrays => "the number of arrays",
            Excess::Parameters => "the number of parameters",
            Excess::Expression => "an expression",
            Excess::Domain => "a domain",
            Excess::BackEdge => "a loop's back edge",
        })
    }
}

impl Display for Uncheckable {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Uncheckable::NotAffine => "an access to one of them is not affine",
            Uncheckable::NoExtremes => "a footprint has no first or last cell",
            Uncheckable::TooManyArrays => "there are more of them than --rtc-max-arrays-per-group",
            Uncheckable::TooManyParameters => "the check needs more parameters than --rtc-max-parameters",
            Uncheckable::Unbounded => "the cells that one of them touches have no simple bounds",
            Uncheckable::OneOrigin => "they have one origin, at a distance that is not affine",
        })
    }
}
