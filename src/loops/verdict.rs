//! What is said about a loop.

use super::Nest;
use crate::cfg::LoopId;
use crate::ir::{Span, ValueId};
use crate::poly::Set;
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
    pub reasons: Vec<Finding>,
    pub accumulations: Vec<Accumulation>,
    /// One that a sequential loop carries.
    pub dependence: Option<Dependence>,
    /// The model behind the verdict, and the values of its parameters that meet the conditions.
    pub model: Option<(Rc<Nest>, Set)>,
}

impl LoopVerdict {
    pub(super) fn new(id: LoopId, verdict: Verdict) -> Self {
        Self {
            id,
            verdict,
            conditions: Vec::new(),
            reasons: Vec::new(),
            accumulations: Vec::new(),
            dependence: None,
            model: None,
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Condition {
    pub code: &'static str,
    pub text: String,
}

/// An obstacle, and what to do about it.
#[derive(Clone)]
pub struct Finding {
    pub code: &'static str,
    pub message: String,
    pub help: &'static str,
    pub instruction: Option<ValueId>,
    pub span: Span,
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
}

/// How a minimum or maximum compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Signed,
    Unsigned,
    Float,
}

impl Operator {
    pub fn symbol(self) -> &'static str {
        match self {
            Operator::Add => "+",
            Operator::Mul => "*",
            Operator::And => "&",
            Operator::Or => "|",
            Operator::Xor => "^",
            Operator::Min(_) => "min",
            Operator::Max(_) => "max",
        }
    }
}

/// A value that the iterations only add to, or multiply, and so on.
#[derive(Clone)]
pub struct Accumulation {
    pub operator: Operator,
    /// The phi that carries it, or the load that fetches it.
    pub source: ValueId,
    /// An instruction that applies the operator.
    pub update: ValueId,
    /// The stores of its partial values.
    pub stores: Vec<ValueId>,
    /// Another order of the iterations would round differently.
    pub reassociates: bool,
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
    /// The parameter values of the example, by name.
    pub parameters: Vec<(String, i128)>,
}
