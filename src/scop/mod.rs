//! The finished, immutable model of one static control part.

mod assumption;
mod dismissal;
mod order;
mod premise;

pub use assumption::*;
pub use dismissal::*;
pub use order::*;
pub use premise::*;

use crate::arena::{Table, index_type};
use crate::cfg::{Extent, LoopId};
use crate::ir::{BlockId, Type, ValueId};
use crate::poly::{Id, Map, PwAff, PwMultiAff, Set, Space, UnionSet};
use crate::scev::{Expr, FlagsThen};

index_type! {
    /// An array of one SCoP.
    ArrayId
}

pub struct Scop {
    pub extent: Extent,
    pub max_loop_depth: usize,
    /// What is known about the parameters.
    pub context: Set,
    /// The model holds only for parameters in `assumed` and not in `invalid`.
    pub assumed: Set,
    pub invalid: Set,
    /// The parameters for which the code has defined behaviour, unless that is too complex.
    pub defined_behavior: Option<Set>,
    /// What `assumed` and `invalid` were folded from.
    pub assumptions: Vec<Assumption>,
    /// What else the extended model assumes.
    pub premises: Vec<Premise>,
    /// Why the extended model gave up on exact conditions, and has may-writes in their place.
    pub coarsened: Option<Dismissal>,
    /// The iterations in which each loop's header runs, before any assumption.
    pub loop_domains: Vec<(LoopId, Set)>,
    pub parameters: Vec<Parameter>,
    pub arrays: Table<ArrayId, Array>,
    pub alias_groups: Vec<AliasGroup>,
    pub invariant_classes: Vec<InvariantClass>,
    pub statements: Vec<Statement>,
    pub order: Order,
}

/// A value that is fixed while the SCoP runs.
pub struct Parameter {
    pub id: Id,
    pub expr: Expr,
    /// As they were when the model was finished.
    pub flags: FlagsThen,
}

/// What an array stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ArrayKind {
    /// Memory behind a base pointer.
    Memory,
    /// A register that is used outside its statement.
    Value,
    /// The slot through which a phi gets its input.
    Phi,
    /// The same for a phi in the SCoP's exit block.
    ExitPhi,
}

#[derive(Clone)]
pub struct Array {
    pub name: String,
    pub id: Id,
    pub kind: ArrayKind,
    /// The base pointer, the register or the phi.
    pub base: ValueId,
    pub element: Type,
    pub element_size: u64,
    /// One for each dimension; the outermost is `None`, as are all if the strides are unknown.
    pub sizes: Vec<Option<Size>>,
    /// The array from which the base pointer is loaded.
    pub origin: Option<ArrayId>,
}

/// The extent of one dimension, in elements.
#[derive(Clone)]
pub struct Size {
    pub expr: Expr,
    pub function: PwAff,
}

/// Arrays that the model assumes not to overlap: each written one with every other.
pub struct AliasGroup {
    pub written: Vec<Footprint>,
    pub read_only: Vec<Footprint>,
}

/// The first cell of an array that is accessed, and the one after the last.
pub struct Footprint {
    pub array: ArrayId,
    pub min: PwMultiAff,
    pub max: PwMultiAff,
}

/// Loads of one unchanging value, taken out of their statements and made before the SCoP.
pub struct InvariantClass {
    pub pointer: Expr,
    /// Newest first; a report shows the first.
    pub accesses: Vec<Access>,
    /// The parameters for which the load is made; `None` while there is no access.
    pub context: Option<Set>,
}

pub struct Statement {
    pub name: String,
    pub id: Id,
    /// Its block, or all blocks of a region statement with the entry first.
    pub blocks: Vec<BlockId>,
    /// The region of a region statement.
    pub region: Option<Extent>,
    /// The loop that each dimension of the domain counts, from 0, outermost first.
    pub loops: Vec<LoopId>,
    /// Those that a report lists. A region statement lists only its entry block's.
    pub instructions: Vec<ValueId>,
    pub domain: Set,
    pub accesses: Vec<Access>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccessKind {
    Read,
    MustWrite,
    MayWrite,
}

/// The operator of a reduction that an access is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reduction {
    Add,
    Mul,
    Or,
    Xor,
    And,
}

impl Reduction {
    pub fn symbol(self) -> &'static str {
        ["+", "*", "|", "^", "&"][self as usize]
    }
}

#[derive(Clone)]
pub struct Access {
    pub kind: AccessKind,
    pub array: ArrayId,
    /// The load, store or call; for a scalar access, the register or the phi.
    pub value: ValueId,
    /// From instances to cells, simplified under the domain: intersect with it before use.
    pub relation: Map,
    /// False if the relation only bounds the cells that are touched.
    pub affine: bool,
    pub reduction: Option<Reduction>,
}

impl Access {
    pub fn is_write(&self) -> bool {
        self.kind != AccessKind::Read
    }
}

impl Scop {
    /// The space of the parameters, as the context has them.
    pub fn parameter_space(&self) -> Space {
        self.context.space()
    }

    /// The instances of all statements.
    pub fn domains(&self) -> UnionSet {
        self.statements.iter().fold(UnionSet::empty(Space::for_params(0)), |all, next| all.add_set(&next.domain))
    }
}
