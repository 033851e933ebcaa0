//! Bounds on the time that isl takes.
//!
//! isl's own budget counts allocations and pivots, and with many variables or large coefficients one of those can take
//! any time. So our build of it (`isl/`) also counts its arithmetic, in *steps* of a few nanoseconds. That count is the
//! same in every run. Behind it stands a deadline by the clock. Past either, isl's next operation fails as if its budget
//! were spent.

use super::context;
use std::cell::Cell;
use std::time::{Duration, Instant};

unsafe extern "C" {
    safe fn polly_rs_steps() -> u64;
    safe fn polly_rs_set_alarm(at: u64, alarm: extern "C" fn());
    safe fn polly_rs_large_bytes() -> usize;
    fn isl_ctx_abort(context: usize);
    fn isl_ctx_resume(context: usize);
}

/// A budget allows this many steps, and [`STEPS_PER_OPERATION`] for each of its operations.
const BASE_STEPS: u64 = 40_000_000;
const STEPS_PER_OPERATION: u64 = 24;
/// Numbers past 62 bits are kept until all objects of a function are gone. With more than this, its budgets are spent.
const MOST_LARGE_BYTES: usize = 256 << 20;
/// The clock is read once in this many steps.
const TICK: u64 = 1 << 18;

#[derive(Clone, Copy)]
struct Bounds {
    /// Only within a budget may isl be stopped, since nothing else would notice.
    are_in_force: bool,
    /// The count at which it is.
    ceiling: u64,
}

thread_local! {
    static BOUNDS: Cell<Bounds> = const { Cell::new(Bounds { are_in_force: false, ceiling: u64::MAX }) };
    static DEADLINE: Cell<Option<Instant>> = const { Cell::new(None) };
    static IS_LATE: Cell<bool> = const { Cell::new(false) };
    static PATIENCE: Cell<Patience> = const { Cell::new(Patience(u64::MAX)) };
}

/// The steps that a budget of `operations` allows (0: any number).
pub(super) fn steps_for(operations: u64) -> u64 {
    if operations == 0 { u64::MAX } else { operations.saturating_mul(STEPS_PER_OPERATION).saturating_add(BASE_STEPS) }
}

/// The steps that several budgets may take together, such as those of all attempts at one nest.
#[derive(Clone, Copy)]
pub struct Allowance(u64);

impl Allowance {
    /// However much the loops around it took, a simple loop is still judged.
    const LEAST: u64 = 2_000_000;

    /// As much as one budget of `operations` has.
    pub fn of(operations: u64) -> Self {
        Self(steps_for(operations))
    }

    /// Runs `work` on a nest. Also gives the allowance for each of its parts: what is left, but at least a quarter.
    /// So the attempts along a chain of nested loops take little more than the first may.
    pub fn spend<T>(self, work: impl FnOnce() -> T) -> (T, Self) {
        let (start, _scope) = (polly_rs_steps(), Scope::new(BOUNDS.get().are_in_force, self.0));
        let is_cut = PATIENCE.get().0 == 0;
        let result = work();
        let used = (polly_rs_steps() - start).saturating_mul(if is_cut { Patience::DIVISOR } else { 1 });
        (result, Self(self.0.saturating_sub(used).max(self.0 / 4).max(Self::LEAST)))
    }
}

/// The steps that may still go to budgets that run out. With none left, each budget has only a part of its steps, so
/// that many hard nests take little longer than one.
#[derive(Clone, Copy)]
pub struct Patience(u64);

impl Patience {
    /// Enough for all attempts at one hard nest.
    const LEAST: u64 = 200_000_000;
    const PER_BYTE: u64 = 8_000;
    const DIVISOR: u64 = 16;

    /// For this much IR.
    pub fn for_bytes(bytes: usize) -> Self {
        Self((bytes as u64 * Self::PER_BYTE).max(Self::LEAST))
    }

    /// Runs `work`, and takes off what that has spent in vain.
    pub fn spend<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let outer = PATIENCE.replace(*self);
        let result = work();
        *self = PATIENCE.replace(outer);
        result
    }

    fn grant(self, steps: u64) -> u64 {
        if self.0 > 0 { steps } else { (steps / Self::DIVISOR).max(steps.min(Allowance::LEAST)) }
    }
}

/// The start of a budget.
pub(super) struct Start(u64, Patience);

impl Start {
    pub(super) fn now() -> Self {
        Self(polly_rs_steps(), PATIENCE.get())
    }

    /// Notes that all steps since then were in vain.
    pub(super) fn write_off(self) {
        PATIENCE.set(Patience(self.1.0.saturating_sub(polly_rs_steps() - self.0)));
    }
}

/// Runs `work`, whose budgets all fail once `limit` has passed. Says whether that happened.
pub fn with_deadline<T>(limit: Option<Duration>, work: impl FnOnce() -> T) -> (T, bool) {
    let outer = DEADLINE.replace(limit.and_then(|limit| Instant::now().checked_add(limit)));
    let result = work();
    DEADLINE.set(outer);
    (result, IS_LATE.replace(false))
}

/// Whether the deadline has struck.
pub fn is_late() -> bool {
    IS_LATE.get()
}

/// Changed bounds. Dropping it puts the earlier ones back.
pub(super) struct Scope(Bounds);

impl Scope {
    pub(super) fn new(are_in_force: bool, steps: u64) -> Self {
        let outer = BOUNDS.get();
        let ceiling = outer.ceiling.min(polly_rs_steps().saturating_add(PATIENCE.get().grant(steps)));
        BOUNDS.set(Bounds { are_in_force, ceiling });
        enforce();
        Self(outer)
    }
}

impl Drop for Scope {
    fn drop(&mut self) {
        BOUNDS.set(self.0);
        enforce();
    }
}

extern "C" fn enforce() {
    let (Bounds { are_in_force, ceiling }, done) = (BOUNDS.get(), polly_rs_steps());
    if are_in_force && DEADLINE.get().is_some_and(|deadline| Instant::now() >= deadline) {
        IS_LATE.set(true);
    }
    let stops = are_in_force && (done >= ceiling || IS_LATE.get() || polly_rs_large_bytes() > MOST_LARGE_BYTES);
    polly_rs_set_alarm(if stops || !are_in_force { u64::MAX } else { ceiling.min(done + TICK) }, enforce);
    // SAFETY: the context lives as long as the thread, and both only set a flag that its next operation reads.
    unsafe { if stops { isl_ctx_abort(context::raw()) } else { isl_ctx_resume(context::raw()) } }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poly::{Failure, Set, budget};

    fn least() -> String {
        Set::read("{ [i, j] : 0 <= i, j < 99 and (7919i + 104729j) mod 1009 = 5 }").lexmin().to_string()
    }

    #[test]
    fn budgets_share_their_steps() {
        let (expected, left) = Allowance(1 << 40).spend(|| budget(0, least).unwrap());
        let for_two = Allowance(((1 << 40) - left.0) * 5 / 2);
        let (results, _) = for_two.spend(|| [(); 3].map(|()| budget(1 << 30, least).ok()));
        assert_eq!(results, [Some(expected.clone()), Some(expected.clone()), None]);
        assert_eq!(budget(0, least), Ok(expected));
    }

    #[test]
    fn only_budgets_that_run_out_cost_patience() {
        let steps = (1 << 40) - Allowance(1 << 40).spend(|| budget(0, least)).1.0;
        let rounds = 2 * Allowance::LEAST / steps + 1;
        let fits = || Allowance(4 * rounds * steps).spend(|| budget(0, || (0..rounds).for_each(|_| drop(least())))).0;
        let mut patience = Patience(steps / 4);
        assert_eq!(patience.spend(|| [fits(), fits()]), [Ok(()), Ok(())]);
        assert!(patience.spend(|| Allowance(steps / 2).spend(|| budget(0, least)).0).is_err());
        assert_eq!(patience.spend(fits), Err(Failure::Budget(0)));
        assert_eq!((patience.spend(|| budget(1 << 20, least)).is_ok(), fits()), (true, Ok(())));
    }

    #[test]
    fn a_deadline_fails_the_budgets_within_it_only() {
        assert_eq!(with_deadline(Some(Duration::ZERO), || budget(0, least)), (Err(Failure::Budget(0)), true));
        assert!(matches!(with_deadline(Some(Duration::MAX), || budget(0, least)), (Ok(_), false)));
    }
}
