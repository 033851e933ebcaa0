//! Classifies expressions against a region: what is affine, what is a parameter, and which values
//! can be recomputed from those. Uses no isl.

mod area;
mod classify;
mod hashes;
mod subject;
mod terms;
mod widening;

pub use area::{Area, Branches, Facts};
pub use subject::Subject;
pub use terms::{opaque_values, split_constant_factor};
