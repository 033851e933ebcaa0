//! Generates LLVM IR from a model.
//!
//! The original region stays. A run-time check before it chooses between it and the new code:
//!
//! ```text
//! polly.split_new_and_old → polly.check… → polly.start → the new loops → polly.exiting ┐
//!              └──────────────────┴──────→ polly.original → the region ────────────────┴→ polly.merge_new_and_old
//! ```

mod arithmetic;
mod check;
mod checked;
mod copies;
mod emitter;
mod expand;
mod lanes;
mod memory;
mod nest;
mod overlap;
mod preload;
mod region;
mod statement;
mod target;
mod threads;
mod vector;
mod versioning;

pub use checked::{Checked, Refusal};
pub use versioning::Rewrite;

use crate::affine::Facts;
use crate::arena::HashMap;
use crate::ast::Program;
use crate::cfg::LoopId;
use crate::ir::{BlockId, MetadataId, ValueId};
use crate::poly::{Id, Set};
use crate::schedule::Plan;
use crate::scop::{ArrayId, Scop};
use arithmetic::Number;
use emitter::Emitter;

type Outcome<T = ()> = Result<T, Refusal>;

/// The state of generating one region. Each file of this module adds its part of the work.
struct Generator<'a, 'm> {
    out: Emitter<'m>,
    facts: Facts<'a>,
    /// The model that code is generated from, and the one that it was made from, which the check is about.
    scop: &'a Scop,
    original: &'a Scop,
    plan: &'a Plan,
    program: &'a Program<'a>,

    /// Where a failed check goes.
    fallback: BlockId,
    /// Each parameter fits in this many bits and a sign, and so is within `bounds`.
    parameter_bits: u32,
    bounds: &'a Set,
    /// The test of size, until it has been made.
    size_test: Option<&'a Set>,
    /// While the check is being generated: whether its arithmetic has overflowed.
    overflowed: Option<ValueId>,
    /// By the first load of each value.
    preloaded: HashMap<ValueId, ValueId>,
    /// The iteration of each loop outside the region that an expression counts by.
    outer_counters: &'a HashMap<LoopId, ValueId>,

    /// The parameters, then the counters of the loops around the current place.
    names: Vec<(Id, Number)>,
    lanes: Vec<lanes::Lanes<'a>>,
    storage: memory::Storage,
    /// The `!alias.scope` and the `!noalias` of each array.
    scopes: HashMap<ArrayId, [MetadataId; 2]>,
    /// The access groups of the independent loops around the current place.
    groups: Vec<MetadataId>,
    /// Only a few iterations run here, so LLVM should not grow the code.
    is_cold: bool,
    /// The most threads that a loop may get, if the plan has any and this is not their code already.
    threads: Option<ValueId>,
    /// The steps of accumulations that a thread is doing a part of. Their values are not the program's.
    reordered: Vec<ValueId>,
}
