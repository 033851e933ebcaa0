//! Tells whether a loop's counter may pass the end of its type, or its test may change a sign.
//!
//! OpenMP computes the number of trips from the bounds, and reads `!=` as `<` or `>`. So it never runs
//! `for (size_t i = n - 1; i != -1; i--)`, although that is well defined.

use super::Written;
use super::declarations::Class;
use crate::cfg::LoopId;
use crate::ir::{Op, Predicate};
use crate::loops::Counter;
use crate::scev::Kind;

/// `id` is the loop after preparation, and `own` as it was written.
pub fn may_wrap(written: &Written, [id, own]: [LoopId; 2], counter: &Counter, class: Option<Class>) -> bool {
    let (function, scev) = (written.function, written.facts.scev);
    let Some(bits) = written.facts.function.ty(counter.phi).int_bits() else { return false };
    let Kind::Rec(parts, _) = scev.kind(scev.of(counter.phi)) else { return true };
    let (start, step) = (scev.as_constant(parts[0]), scev.as_constant(counter.step));
    let exit = written.structure.loops.exiting_blocks(own).iter().min();
    let test = exit.and_then(|&block| function.inst(*function.terminator(block).1.operands.first()?));
    let Some((test, &Op::ICmp(predicate))) = test.map(|test| (test, &test.op)) else { return true };
    let (is_signed, starts_below_zero) = (class == Some(Class::Signed), start.is_some_and(|start| start < 0));
    // The test converts the counter, where a compiler may convert the bound.
    if is_signed && predicate.is_unsigned() && !scev.is_known_non_negative(parts[0]) {
        return true;
    }
    // Only these overflow; narrower ones are computed as `int` and cut. The bound of `!=` may be unsigned.
    if is_signed && bits >= 32 {
        return predicate == Predicate::Ne && starts_below_zero;
    }
    let trips = scev.backedge_count(id).and_then(|count| scev.as_constant(count)).filter(|&trips| trips >= 0);
    if let (Some(start), Some(step), Some(trips), ..=64) = (start, step, trips, bits) {
        let least = if is_signed { -(1 << (bits - 1)) } else { 0 };
        return !(0..1 << bits).contains(&(start - least).rem_euclid(1 << bits).saturating_add(step * trips));
    }
    let has_natural_bound = test.operands.iter().any(|&bound| function.int(bound).is_some_and(|bound| bound >= 0));
    match (predicate, step) {
        // From any start, as a ring buffer's `i != tail` has, the way to the bound may lead through 0.
        (Predicate::Ne, Some(1)) => start.is_none_or(|start| start < 0 || bits < 32 && start != 0),
        (Predicate::Ne, Some(-1)) => bits < 32 || !has_natural_bound,
        (Predicate::Ne, _) => true,
        _ if class == Some(Class::Unsigned) && predicate.is_signed() && !has_natural_bound => true,
        // A step of one cannot jump over the bound.
        _ => bits < 32 && !matches!(step, Some(1 | -1)),
    }
}
