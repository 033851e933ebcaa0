//! Finds the static control parts of a function.

mod rejection;

pub use rejection::{Reason, Rejection};
