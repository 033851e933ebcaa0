//! The thread's isl context, its operation budget and its failures.

use super::binding::Returned;
use super::meter;
use isl_rs::Context;
use std::cell::Cell;
use std::ffi::{CStr, c_char};

unsafe extern "C" {
    fn isl_version() -> *const c_char;
    fn isl_ctx_last_error_msg(context: usize) -> *const c_char;
    fn isl_ctx_last_error(context: usize) -> i32;
    fn isl_ctx_reset_error(context: usize);
    fn isl_options_set_on_error(context: usize, action: i32) -> i32;
    fn polly_rs_forget_numbers(context: usize);
}

const ON_ERROR_CONTINUE: i32 = 1;
const NO_ERROR: i32 = 0;

/// A context, and the large numbers that its objects share.
struct Owner(Context);

impl Owner {
    /// Does nothing while any object is alive.
    fn forget_numbers(&self) {
        // SAFETY: the context is this thread's, and null is accepted.
        unsafe { polly_rs_forget_numbers(self.0.ptr) };
    }
}

impl Drop for Owner {
    fn drop(&mut self) {
        self.forget_numbers();
    }
}

thread_local! {
    static CONTEXT: Owner = {
        let context = Context::alloc();
        // SAFETY: isl accepts even a null context, on which every later call fails too.
        unsafe { isl_options_set_on_error(context.ptr, ON_ERROR_CONTINUE) };
        Owner(context)
    };
    static FAILED: Cell<bool> = const { Cell::new(false) };
    /// The number of budgets in force.
    static DEPTH: Cell<u32> = const { Cell::new(0) };
}

/// Why a computation has no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("isl's budget of {0} operations is spent")]
    Budget(u64),
    #[error("isl failed: {0}")]
    Isl(String),
}

pub(super) fn raw() -> usize {
    CONTEXT.with(|owner| owner.0.ptr)
}

pub(super) fn note_failure() {
    FAILED.set(true);
}

/// Whether an operation has failed within the innermost [`budget`]. Long loops stop on this.
pub fn has_failed() -> bool {
    FAILED.get()
}

/// Runs `work` with at most `operations` isl operations (0: any number), and the [steps](meter) that go with them.
/// No result outlives an error of isl.
///
/// What a nested budget spends counts for those around it too. It keeps its failure to itself, unless one of those is spent.
pub fn budget<T>(operations: u64, work: impl FnOnce() -> T) -> Result<T, Failure> {
    if DEPTH.get() > 0 && (has_error() || is_spent()) {
        // The inputs may be failed objects already; the enclosing budget reports why.
        return Err(last_failure(operations));
    }
    let (_scope, start) = (Scope::enter(operations), meter::Start::now());
    let result = work();
    if !has_error() {
        return Ok(result);
    }
    start.write_off();
    Err(last_failure(operations))
}

/// Runs `work`, which must be cheap, without counting against the budget's limit.
pub(super) fn unlimited<T>(work: impl FnOnce() -> T) -> T {
    let (limit, _unmetered) = (limit(), meter::Scope::new(false, u64::MAX));
    set_limit(0);
    let result = work();
    set_limit(limit);
    result
}

/// Runs `work`, whose result can be done without. An error of isl in it is forgotten, but a spent budget is not.
pub fn optional<T>(work: impl FnOnce() -> T) -> Option<T> {
    if has_error() {
        return None;
    }
    let result = work();
    if !has_error() {
        return Some(result);
    }
    forget_error();
    is_spent();
    None
}

/// One budget in force. Dropping it puts the enclosing one back, on a panic too.
struct Scope {
    outer_limit: u64,
    steps: Option<meter::Scope>,
}

impl Scope {
    fn enter(operations: u64) -> Self {
        let mut scope = Self { outer_limit: limit(), steps: None };
        if DEPTH.replace(DEPTH.get() + 1) == 0 {
            forget_error();
            CONTEXT.with(Owner::forget_numbers);
            CONTEXT.with(|owner| owner.0.reset_operations());
            set_limit(operations);
        } else if operations != 0 {
            let own = operations_so_far().saturating_add(operations);
            set_limit(if scope.outer_limit == 0 { own } else { own.min(scope.outer_limit) });
        }
        scope.steps = Some(meter::Scope::new(true, meter::steps_for(operations)));
        scope
    }
}

impl Drop for Scope {
    fn drop(&mut self) {
        DEPTH.set(DEPTH.get() - 1);
        set_limit(self.outer_limit);
        self.steps = None;
        if has_error() {
            forget_error();
            is_spent();
        }
    }
}

fn limit() -> u64 {
    CONTEXT.with(|owner| owner.0.get_max_operations())
}

fn set_limit(operations: u64) {
    CONTEXT.with(|owner| owner.0.set_max_operations(operations));
}

/// Many operations give a result although the budget ran out inside them, so isl's own record counts too.
fn has_error() -> bool {
    // SAFETY: the context lives as long as the thread.
    FAILED.get() || unsafe { isl_ctx_last_error(raw()) } != NO_ERROR
}

fn forget_error() {
    FAILED.set(false);
    // SAFETY: the context lives as long as the thread.
    unsafe { isl_ctx_reset_error(raw()) };
}

/// Whether the limit is reached, which is then noted as a failure. Even an allocation fails from there on.
fn is_spent() -> bool {
    super::Val::small(0).0.is_null()
}

/// isl does not tell its count, so this finds the least limit that it has not reached. There must be no error.
fn operations_so_far() -> u64 {
    let is_reached = |limit: u64| {
        set_limit(limit);
        is_spent()
    };
    let (mut reached, mut beyond) = (0, 1 << 10);
    while is_reached(beyond) {
        (reached, beyond) = (beyond, beyond * 4);
    }
    while beyond - reached > 1 {
        let middle = reached.midpoint(beyond);
        *if is_reached(middle) { &mut reached } else { &mut beyond } = middle;
    }
    forget_error();
    beyond
}

fn last_failure(operations: u64) -> Failure {
    // SAFETY: the context is valid, and isl's messages are static strings.
    let message = unsafe { Option::<String>::returned(isl_ctx_last_error_msg(raw())) };
    // Later errors overwrite isl's record of a spent budget.
    if is_spent() {
        return Failure::Budget(operations);
    }
    Failure::Isl(message.unwrap_or_else(|| "an operation gave no result".into()))
}

/// The bundled isl's version, which names its integer library.
pub fn version() -> String {
    // SAFETY: isl returns a static string.
    unsafe { CStr::from_ptr(isl_version()) }.to_string_lossy().trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poly::Set;

    #[test]
    fn a_spent_budget_is_reported_and_then_forgotten() {
        let text = "[n] -> { [i, j] : 0 <= i < n and 0 <= j < i }";
        assert_eq!(budget(5, || Set::read(text).lexmin().to_string()), Err(Failure::Budget(5)));
        assert_eq!(budget(0, || Set::read(text).params().to_string()), Ok("[n] -> {  : n >= 2 }".into()));
    }

    #[test]
    fn a_nested_failure_stays_inside() {
        let inner = budget(0, || budget(0, || Set::read("{ [i] }").union(Set::read("{ [i, j] }")).is_empty()));
        assert!(matches!(inner, Ok(Err(Failure::Isl(_)))));
    }

    #[test]
    fn nested_budgets_count_for_the_outer_one() {
        let spend = |count: usize| (0..count).for_each(|_| drop(crate::poly::Val::small(0)));
        let in_parts = |parts: usize| budget(1000, || (0..parts).all(|_| budget(500, || spend(300)).is_ok()));
        assert_eq!(in_parts(2), Ok(true));
        assert_eq!(in_parts(4), Err(Failure::Budget(1000)));
        assert_eq!(
            budget(9000, || (spend(5000), budget(400, || spend(300)), budget(200, || spend(300)))),
            Ok(((), Ok(()), Err(Failure::Budget(200))))
        );
    }

    #[test]
    fn a_failure_outside_any_budget_is_not_held_against_the_next() {
        assert!(!Set::read("{ [i] }").union(Set::read("{ [i, j] }")).is_empty());
        assert_eq!(budget(0, || Set::read("{ [i] : false }").is_empty()), Ok(true));
    }

    #[test]
    fn no_count_survives_a_spent_budget() {
        let triangle = budget(0, || Set::read("{ [i, j] : 0 <= j < i < 9 or 20 <= i < j < 25 }")).unwrap();
        let counts: Vec<_> =
            (1..3000).step_by(7).filter_map(|limit| budget(limit, || triangle.count().to_i128()).ok()).collect();
        assert!(!counts.is_empty() && counts.iter().all(|&count| count == Some(46)), "{counts:?}");
    }

    #[test]
    fn optional_work_may_go_wrong_but_not_overspend() {
        let wrong = || Set::read("{ [i] }").union(Set::read("{ [i, j] }")).is_empty();
        assert_eq!(budget(0, || optional(wrong)), Ok(None));
        assert_eq!(budget(0, || optional(|| Set::read("{ [i] }").is_empty())), Ok(Some(false)));
        assert_eq!(budget(2, || optional(wrong)), Err(Failure::Budget(2)));
    }

    #[test]
    fn isl_uses_small_integers() {
        assert!(version().contains("IMath-32"), "{}", version());
    }
}
