//! Scalar evolution: integers and pointers as closed expressions over loop iterations.
//!
//! The results are those of LLVM's analysis of the same name, since they decide Polly's report. Expressions are
//! interned and folded as they are built. No-wrap flags are no part of an expression's identity: they grow as
//! proofs turn up, so the order of queries can show in them.
//!
//! Recursion is bounded in two ways. A value whose expression would be too tall or too large stays opaque, and
//! queries that lead from one value or loop to another pass through [`Scev::nested`].

mod casts;
mod compare;
mod counts;
mod delinearize;
mod display;
mod evaluate;
mod exits;
mod expr;
mod flags;
mod guards;
mod implied;
mod int;
mod known_bits;
mod memo;
mod min_max;
mod order;
mod phis;
mod poison;
mod product;
mod range;
mod ranges;
mod scope;
mod sum;
mod values;

#[cfg(test)]
mod tests;

pub use display::FlagsThen;
pub use expr::{Expr, Kind, MinMax, NoWrap};
pub use int::{Int, Sign};
pub use known_bits::Facts;
pub use range::Range;

use crate::cfg::{Dominators, Loops, Structure};
use crate::ir::{Function, Module, Type, Uses};
use std::cell::{Cell, RefCell};

/// Arithmetic on wider integers is opaque.
const MAX_BITS: u32 = 128;
/// How many queries about different values or loops may be in progress at once.
const MAX_NESTING: u32 = 48;
/// How many comparisons one query may try to prove.
const MAX_PROOFS: u32 = 1000;
/// How often folding a sum or product may start over.
const MAX_FOLD_DEPTH: u32 = 32;

/// The scalar evolution of one function. Everything is computed on demand.
pub struct Scev<'a> {
    module: &'a Module,
    function: &'a Function,
    structure: &'a Structure,
    loops: &'a Loops,
    dominators: &'a Dominators,
    uses: &'a Uses,
    facts: Facts<'a>,
    store: RefCell<expr::Store>,
    memo: RefCell<memo::Memo>,
    nesting: Cell<u32>,
    /// How many more comparisons the outermost query in progress may try to prove.
    proofs_left: Cell<u32>,
}

impl<'a> Scev<'a> {
    pub fn new(module: &'a Module, function: &'a Function, structure: &'a Structure, uses: &'a Uses) -> Self {
        Self {
            module,
            function,
            structure,
            loops: &structure.loops,
            dominators: &structure.dominators,
            uses,
            facts: Facts::new(module, function, structure),
            store: RefCell::default(),
            memo: RefCell::default(),
            nesting: Cell::new(0),
            proofs_left: Cell::new(MAX_PROOFS),
        }
    }

    /// Whether values of this type have an expression.
    pub fn is_analyzable(ty: &Type) -> bool {
        matches!(ty, Type::Int(_) | Type::Ptr { .. })
    }

    /// Runs `query`, unless too many are in progress.
    fn nested<T>(&self, query: impl FnOnce() -> Option<T>) -> Option<T> {
        let depth = self.nesting.get();
        if depth >= MAX_NESTING {
            return None;
        }
        self.nesting.set(depth + 1);
        let result = query();
        self.nesting.set(depth);
        if depth == 0 {
            self.proofs_left.set(MAX_PROOFS);
        }
        result
    }

    /// Whether there is effort left for one more proof. Proofs by induction can otherwise multiply with each loop.
    fn may_prove(&self) -> bool {
        self.nesting.get() == 0 || self.proofs_left.replace(self.proofs_left.get().saturating_sub(1)) > 0
    }
}
