//! The thread's isl context, its operation budget and its failures.

use super::binding::Returned;
use isl_rs::Context;
use std::cell::Cell;
use std::ffi::{CStr, c_char};

unsafe extern "C" {
    fn isl_version() -> *const c_char;
    fn isl_ctx_last_error_msg(context: usize) -> *const c_char;
    fn isl_ctx_reset_error(context: usize);
    fn isl_options_set_on_error(context: usize, action: i32) -> i32;
}

const ON_ERROR_CONTINUE: i32 = 1;

thread_local! {
    static CONTEXT: Context = {
        let context = Context::alloc();
        // SAFETY: isl accepts even a null context, on which every later call fails too.
        unsafe { isl_options_set_on_error(context.ptr, ON_ERROR_CONTINUE) };
        context
    };
    static FAILED: Cell<bool> = const { Cell::new(false) };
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
    CONTEXT.with(|context| context.ptr)
}

pub(super) fn note_failure() {
    FAILED.set(true);
}

/// Whether an operation has failed within the innermost [`budget`]. Long loops stop on this.
pub fn has_failed() -> bool {
    FAILED.get()
}

/// Runs `work` with at most `operations` isl operations (0: any number).
///
/// A nested budget keeps its failure to itself, and restarts the count of the one around it.
pub fn budget<T>(operations: u64, work: impl FnOnce() -> T) -> Result<T, Failure> {
    let outer = Restore::starting(operations);
    if outer.failed {
        // The inputs may be failed objects already; the enclosing budget reports why.
        return Err(last_failure(outer.operations));
    }
    let result = work();
    if FAILED.get() { Err(last_failure(operations)) } else { Ok(result) }
}

/// Runs `work`, which must be cheap, without counting against the budget's limit.
pub(super) fn unlimited<T>(work: impl FnOnce() -> T) -> T {
    CONTEXT.with(|context| {
        let limit = context.get_max_operations();
        context.set_max_operations(0);
        let result = work();
        context.set_max_operations(limit);
        result
    })
}

/// Runs `work`, whose result can be done without. An error of isl in it is forgotten, but a spent budget is not.
pub(super) fn optional<T>(work: impl FnOnce() -> T) -> Option<T> {
    if FAILED.get() {
        return None;
    }
    let result = work();
    if !FAILED.replace(false) {
        return Some(result);
    }
    // SAFETY: the context lives as long as the thread.
    unsafe { isl_ctx_reset_error(raw()) };
    // Once the budget is spent, even this fails, and notes that again.
    drop(super::Val::small(0));
    None
}

/// Puts the enclosing budget back, on a panic too.
struct Restore {
    operations: u64,
    failed: bool,
}

impl Restore {
    fn starting(operations: u64) -> Self {
        let outer = Self { operations: CONTEXT.with(Context::get_max_operations), failed: FAILED.get() };
        if !outer.failed {
            restart(operations);
        }
        outer
    }
}

impl Drop for Restore {
    fn drop(&mut self) {
        if !self.failed {
            restart(self.operations);
        }
    }
}

fn restart(operations: u64) {
    FAILED.set(false);
    CONTEXT.with(|context| {
        context.set_max_operations(operations);
        context.reset_operations();
        // SAFETY: the context lives as long as the thread.
        unsafe { isl_ctx_reset_error(context.ptr) };
    });
}

fn last_failure(operations: u64) -> Failure {
    // SAFETY: the context is valid, and isl's messages are static strings.
    let message = unsafe { Option::<String>::returned(isl_ctx_last_error_msg(raw())) };
    // Later errors overwrite isl's record of a spent budget, but then even an allocation fails.
    if super::Val::small(0).0.is_null() {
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
