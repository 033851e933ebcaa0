//! The model of one static control part. A transformation changes a clone of it.

mod assumption;
mod dismissal;
mod operands;
mod order;
mod premise;

pub use assumption::*;
pub use dismissal::*;
pub use operands::*;
pub use order::*;
pub use premise::*;

use crate::arena::{IndexMap, IndexSet, Table, index_type};
use crate::cfg::{Extent, LoopId};
use crate::ir::{BlockId, Type, ValueId};
use crate::options::Fidelity;
use crate::poly::{Id, Map, PwAff, PwMultiAff, Set, Space, UnionSet};
use crate::scev::{Expr, FlagsThen};

index_type! {
    /// An array of one SCoP.
    ArrayId
}
index_type! {
    /// A statement of one SCoP. It stays the same when others are removed, so it is no position.
    StatementId
}
index_type! {
    /// An access of one SCoP. It stays the same through transformations.
    AccessId
}

#[derive(Clone)]
pub struct Scop {
    pub fidelity: Fidelity,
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
    /// The iterations in which each check among those may be made, by its branch.
    pub check_domains: Vec<(ValueId, Set)>,
    /// Why the extended model gave up on exact conditions, and has may-writes in their place.
    pub coarsened: Option<Dismissal>,
    /// The iterations in which each loop's header runs, before any assumption.
    pub loop_domains: Vec<(LoopId, Set)>,
    pub parameters: Vec<Parameter>,
    pub arrays: Table<ArrayId, Array>,
    pub alias_groups: Vec<AliasGroup>,
    pub invariant_classes: Vec<InvariantClass>,
    /// Each load that counts as unchanging, with the one that stands for all loads of that value.
    pub invariant_loads: IndexMap<ValueId, ValueId>,
    /// Where those of them that can run would have run.
    pub hoisted: Vec<Hoisted>,
    /// The region's values that are used after it.
    pub escaping: IndexSet<ValueId>,
    pub statements: Vec<Statement>,
    pub order: Order,
}

/// A value that is fixed while the SCoP runs.
#[derive(Clone)]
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
    /// The `errno` that functions of libm may set. Only a model for generating code has it.
    Errno,
    /// Memory that only the generated code has. Its base is just a value to name it after.
    Buffer,
}

impl ArrayKind {
    /// Whether it passes a value of the program from one statement to another.
    pub fn is_register(self) -> bool {
        matches!(self, ArrayKind::Value | ArrayKind::Phi | ArrayKind::ExitPhi)
    }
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
    /// If the dimensions have no sizes, the bytes from one element of each to the next.
    pub strides: Vec<Expr>,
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
#[derive(Clone)]
pub struct AliasGroup {
    pub written: Vec<Footprint>,
    pub read_only: Vec<Footprint>,
}

/// The first cell of an array that is accessed, and the one after the last.
#[derive(Clone)]
pub struct Footprint {
    pub array: ArrayId,
    pub min: PwMultiAff,
    pub max: PwMultiAff,
}

/// Loads of one unchanging value, taken out of their statements and made before the SCoP.
#[derive(Clone)]
pub struct InvariantClass {
    pub pointer: Expr,
    /// Newest first; a report shows the first.
    pub accesses: Vec<Access>,
    /// The parameters for which the load is made; `None` while there is no access.
    pub context: Option<Set>,
}

/// An unchanging load that was taken out of its statement.
#[derive(Clone)]
pub struct Hoisted {
    pub load: ValueId,
    /// The instances of that statement.
    pub domain: Set,
    /// False if a branch within the statement may pass it by.
    pub is_certain: bool,
}

#[derive(Clone)]
pub struct Statement {
    pub key: StatementId,
    pub name: String,
    pub id: Id,
    /// Its block, or all blocks of a region statement with the entry first.
    pub blocks: Vec<BlockId>,
    /// The region of a region statement.
    pub region: Option<Extent>,
    /// The loop that each dimension of the domain counts, from 0, outermost first.
    pub loops: Vec<LoopId>,
    /// Those that a report lists; after a transformation, one may be in several statements. A region statement lists only its entry block's.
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
    pub id: AccessId,
    pub kind: AccessKind,
    pub array: ArrayId,
    /// The load, store or call; for a scalar access, the register or the phi.
    pub value: ValueId,
    /// From instances to cells, simplified under the domain: intersect with it before use.
    pub relation: Map,
    /// False if the relation only bounds the cells that are touched.
    pub affine: bool,
    pub reduction: Option<Reduction>,
    /// The array and the relation that the program has, if a transformation has put others in their place.
    /// The new relation may be partial: other instances then make no access.
    pub original: Option<(ArrayId, Map)>,
    /// For a write of a phi, the values that it passes on, each with the block that it comes from.
    pub inputs: Vec<(ValueId, BlockId)>,
    /// The subscripts are right only if none of these casts changes a value, which the contexts cannot say.
    pub casts: Vec<Expr>,
}

impl Access {
    pub fn is_write(&self) -> bool {
        self.kind != AccessKind::Read
    }

    /// The array that the program accesses here. Its kind says what the access is for.
    pub fn original_array(&self) -> ArrayId {
        self.original.as_ref().map_or(self.array, |(array, _)| *array)
    }
}

impl Scop {
    /// What an access is for: an instruction's own, or passing a scalar, wherever it has been mapped to.
    pub fn role(&self, access: &Access) -> ArrayKind {
        self.arrays[access.original_array()].kind
    }

    /// Every access, with its statement.
    pub fn accesses(&self) -> impl Iterator<Item = (&Statement, &Access)> {
        self.statements.iter().flat_map(|statement| statement.accesses.iter().map(move |access| (statement, access)))
    }

    pub fn statement_named(&self, id: &Id) -> Option<&Statement> {
        self.statements.iter().find(|statement| statement.id == *id)
    }

    pub fn find_array(&self, base: ValueId, kind: ArrayKind) -> Option<ArrayId> {
        self.arrays.iter().find(|(_, array)| array.base == base && array.kind == kind).map(|(id, _)| id)
    }

    /// Whether `access` passes a scalar through a buffer, which has a cell for each of several iterations.
    pub fn is_expanded(&self, access: &Access) -> bool {
        self.role(access).is_register() && self.arrays[access.array].kind == ArrayKind::Buffer
    }

    /// The space of the parameters, as the context has them.
    pub fn parameter_space(&self) -> Space {
        self.context.space()
    }

    /// The instances of all statements.
    pub fn domains(&self) -> UnionSet {
        self.statements.iter().fold(UnionSet::empty(Space::for_params(0)), |all, next| all.add_set(&next.domain))
    }
}
