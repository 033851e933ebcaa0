//! What is said about a loop, as evidence. `report` chooses the words.

use super::NestModel;
use crate::cfg::LoopId;
use crate::detect::Rejection;
use crate::ir::{Span, ValueId};
use crate::poly::Set;
use crate::scev::Expr;
use crate::scop::{AssumptionKind, Dismissal, Premise};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The iterations are independent.
    Parallel,
    /// They are independent but for accumulations.
    Reduction,
    /// One iteration depends on another.
    Sequential,
    Unknown,
}

pub struct LoopVerdict {
    pub id: LoopId,
    pub verdict: Verdict,
    /// The verdict holds when all of these do.
    pub conditions: Vec<Condition>,
    /// Every obstacle of an unknown loop.
    pub reasons: Vec<Obstacle>,
    pub accumulations: Vec<Accumulation>,
    pub counters: Vec<Counter>,
    /// What each iteration needs its own copy of, besides the values that the loop's body defines.
    pub privates: Vec<Private>,
    /// One that a sequential loop carries.
    pub dependence: Option<Dependence>,
    /// What would make an unknown loop parallel, or a reduction. The conditions and clauses are then those of that verdict.
    pub parallel_if: Vec<Supposition>,
    /// How a sequential loop could be rewritten.
    pub advice: Option<Advice>,
    /// The model behind the verdict, and the values of its parameters that meet the conditions.
    pub model: Option<(Rc<NestModel>, Set)>,
}

impl LoopVerdict {
    pub(super) fn new(id: LoopId, verdict: Verdict) -> Self {
        Self {
            id,
            verdict,
            conditions: Vec::new(),
            reasons: Vec::new(),
            accumulations: Vec::new(),
            counters: Vec::new(),
            privates: Vec::new(),
            dependence: None,
            parallel_if: Vec::new(),
            advice: None,
            model: None,
        }
    }
}

/// Something about the data behind a base pointer, which only the program's author can know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Supposition {
    /// The pointers in this table lead to memory that does not overlap.
    DistinctRows(ValueId),
    NoDuplicates(ValueId),
    NotDecreasing(ValueId),
}

#[derive(Clone, Copy)]
pub enum Advice {
    /// This inner loop would be parallel as the outer one too.
    Interchange(LoopId),
    /// This write could move to a loop of its own, which would be parallel.
    Split(ValueId),
    /// The iterations with one value of `factor · outer + inner` are independent.
    Skew { inner: LoopId, factor: i32 },
}

#[derive(Clone)]
pub enum Condition {
    Premise(Premise),
    /// The model's parameters are in `allowed`.
    Parameters {
        purpose: Purpose,
        allowed: Set,
    },
    LoopEnds,
    /// It stands for all conditions that parameters of ordinary size meet.
    NoOverflow,
}

/// Why a condition on the parameters is made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Assumption(AssumptionKind),
    /// A check passes, with the branch that made it if that is known.
    Check(Option<ValueId>),
    /// A value that is read as unsigned is not negative, or not very.
    Sign,
    /// Subscripts stay within the dimensions that the program declares.
    Declared,
}

/// Why a loop has no verdict.
#[derive(Clone)]
pub enum Obstacle {
    Rejected(Rejection),
    Dismissed(Dismissal),
    /// After this, guarded accesses were taken as possible in every iteration. A verdict may stand all the same.
    Coarsened(Dismissal),
    /// The model holds only for the parameters in `needed`, which leaves ordinary runs out.
    Narrow {
        model: Rc<NestModel>,
        needed: Set,
        span: Span,
    },
    /// The two instructions may depend on each other, but no example was found.
    Undecided {
        source: ValueId,
        sink: ValueId,
    },
    /// The iterations share cells that they may all write before they read them, or that may be read after the loop.
    Scratch {
        store: ValueId,
    },
    Unrolled,
    Vectorised,
}

impl Obstacle {
    /// The instruction to blame.
    pub fn instruction(&self) -> Option<ValueId> {
        match self {
            Obstacle::Rejected(rejection) => rejection.instruction,
            Obstacle::Undecided { sink: at, .. } | Obstacle::Scratch { store: at } => Some(*at),
            _ => None,
        }
    }
}

/// A phi of the header that each iteration can compute from its own number.
#[derive(Clone, Copy)]
pub struct Counter {
    pub phi: ValueId,
    /// In bytes, for a pointer.
    pub step: Expr,
}

/// A variable through which no value passes from one iteration to another.
#[derive(Clone, Copy)]
pub struct Private {
    pub storage: Storage,
    /// An iteration may read what it held before the loop.
    pub is_first: bool,
    /// What the last iteration that sets it leaves there may be read after the loop.
    pub is_last: bool,
    /// That iteration need not be the loop's last.
    pub is_left_early: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Storage {
    /// A phi of the header.
    Register(ValueId),
    /// The array behind this base pointer.
    Memory(ValueId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Mul,
    And,
    Or,
    Xor,
    Min(Order),
    Max(Order),
    /// The iterations only ever store this value, which the loop does not change: a flag.
    Set(ValueId),
    /// It takes a new value whenever the minimum or maximum in this phi does, as the index of that does.
    Follows(ValueId),
}

/// How a minimum or maximum compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Signed,
    Unsigned,
    Float,
}

/// A value that the iterations only add to, or multiply, and so on.
#[derive(Clone)]
pub struct Accumulation {
    pub operator: Operator,
    /// The phi that carries it, the load that fetches it, or for a flag in memory the store that sets it.
    pub source: ValueId,
    /// An instruction that applies the operator.
    pub update: ValueId,
    /// The stores of its partial values.
    pub stores: Vec<ValueId>,
    /// Another order of the iterations would round differently.
    pub reassociates: bool,
    /// With a NaN among the values, another order could give another minimum or maximum.
    pub depends_on_nans: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DependenceKind {
    /// A later iteration reads what an earlier one wrote.
    Flow,
    /// It overwrites what an earlier one read.
    Anti,
    /// It overwrites what an earlier one wrote.
    Output,
}

#[derive(Clone)]
pub struct Dependence {
    pub kind: DependenceKind,
    /// The array's base pointer, or the phi.
    pub through: ValueId,
    pub in_register: bool,
    pub source: ValueId,
    pub sink: ValueId,
    /// The least, in iterations.
    pub distance: i128,
    pub is_distance_constant: bool,
    /// Two iterations, counted from 0.
    pub example: [i128; 2],
    /// The iterations of the model's loops around this one, outermost first.
    pub outer: Vec<i128>,
    /// The values of those parameters of the model that matter to the example.
    pub parameters: Vec<(Expr, i128)>,
    /// Values of the arguments, loads and calls that give the parameters theirs.
    pub inputs: Vec<(ValueId, i128)>,
}
