//! Reports: models as plain data, and the formats in which they are written and read.

pub mod code;
pub mod dependences;
mod describe;
mod document;
mod escape;
pub mod jscop;
mod locations;
pub mod loops;
mod names;
pub mod passes;
pub mod read;
mod refusals;
pub mod remarks;
pub mod text;

pub use describe::{Describer, Purpose};
pub use document::*;
pub use escape::Escaped;
pub use locations::Lines;
pub use names::Names;
