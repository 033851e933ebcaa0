//! Classifies expressions against a region: what is affine, what is a parameter, and which values
//! can be recomputed from those. Uses no isl.

mod area;
mod classify;
mod terms;

pub use area::{Area, Facts, with_facts};
pub use terms::{opaque_values, split_constant_factor};
