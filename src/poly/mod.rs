//! Integer sets and maps: the only user of isl, and of `unsafe`.
//!
//! Each thread has one isl context, and no object leaves its thread. A failed operation does not
//! return an error. It gives a *failed* object, on which every later operation fails too, and on
//! which queries answer `false`, 0 or nothing. Run all work inside [`budget`], which reports the
//! first failure, so that no such answer reaches a result.
//!
//! Methods have isl's names. One that consumes its receiver takes `self`; cloning only counts a
//! reference. Arguments may be owned or borrowed. Nothing here simplifies on its own.

#[macro_use]
mod binding;
mod codegen;
mod context;
mod flow;
mod functions;
mod meter;
mod scalars;
mod schedule;
mod scheduler;
mod sets;
#[cfg(test)]
mod tests;
mod tree;
mod unions;

pub use binding::Dim;
pub use codegen::*;
pub use context::{Failure, budget, has_failed, optional, version};
pub use flow::*;
pub use functions::*;
pub use meter::{Allowance, Patience, is_late, with_deadline};
pub use scalars::*;
pub use schedule::*;
pub use scheduler::*;
pub use sets::*;
pub use tree::*;
pub use unions::*;
