//! Generated code as an owned tree.

use super::{AstExpr, AstNode, Id, Val};

/// An expression over parameters and loop counters, in unbounded integers.
#[derive(Clone, PartialEq)]
pub enum Term {
    Int(i128),
    /// The digits of a larger number.
    Huge(String),
    Name(Id),
    Op(Operator, Vec<Term>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    And,
    Or,
    /// Of two or more operands.
    Max,
    Min,
    Negate,
    Add,
    Sub,
    Mul,
    /// A division without remainder. Every divisor is a positive constant.
    ExactDiv,
    FloorDiv,
    /// The dividend is not negative.
    NaturalDiv,
    NaturalRem,
    /// A remainder that is only compared with zero.
    TestedRem,
    /// Operands: the condition, then the two values.
    Select,
    Eq,
    Le,
    Lt,
    Ge,
    Gt,
    /// Operands: a statement, then its counters.
    Call,
    /// Operands: an array, then its subscripts.
    Cell,
    Member,
    AddressOf,
}

pub enum Node {
    Block(Vec<Node>),
    If { condition: Term, then: Box<Node>, otherwise: Option<Box<Node>> },
    For(Box<For>),
    Mark(Id, Box<Node>),
    Instance(Instance),
}

pub struct For {
    /// What [`Visitor::enter`](super::Visitor::enter) gave for it.
    pub number: usize,
    pub counter: Id,
    pub start: Term,
    /// The last value of the counter, and whether the loop stops one short of it. `None` if it runs exactly once.
    pub end: Option<(Term, bool)>,
    pub step: i128,
    pub body: Node,
}

pub struct Instance {
    /// What [`Visitor::instance`](super::Visitor::instance) gave for it.
    pub number: usize,
    pub statement: Id,
    pub counters: Vec<Term>,
}

object!(NodeList = "ast_node_list");

methods!(NodeList = "ast_node_list" {
    fn len(&self) -> usize = "size";
    fn at(&self, position: usize) -> AstNode = "get_at";
});

methods!(AstExpr = "ast_expr" {
    fn kind(&self) -> usize = "get_type";
    fn operator(&self) -> usize = "op_get_type";
    fn arity(&self) -> usize = "op_get_n_arg";
    fn operand(&self, position: usize) -> AstExpr = "op_get_arg";
    fn name(&self) -> Id = "get_id";
    fn value(&self) -> Val = "get_val";
});

methods!(AstNode = "ast_node" {
    fn kind(&self) -> usize = "get_type";
    fn annotation(&self) -> Id = "get_annotation";
    fn counter(&self) -> AstExpr = "for_get_iterator";
    fn start(&self) -> AstExpr = "for_get_init";
    fn runs_once(&self) -> bool = "for_is_degenerate";
    fn test(&self) -> AstExpr = "for_get_cond";
    fn step(&self) -> AstExpr = "for_get_inc";
    fn body(&self) -> AstNode = "for_get_body";
    fn condition(&self) -> AstExpr = "if_get_cond";
    fn then(&self) -> AstNode = "if_get_then_node";
    fn has_otherwise(&self) -> bool = "if_has_else_node";
    fn otherwise(&self) -> AstNode = "if_get_else_node";
    fn children(&self) -> NodeList = "block_get_children";
    fn mark(&self) -> Id = "mark_get_id";
    fn marked(&self) -> AstNode = "mark_get_node";
    fn call(&self) -> AstExpr = "user_get_expr";
});

impl AstExpr {
    pub(super) fn to_term(&self) -> Term {
        use Operator::*;
        /// In the order of isl's enumeration.
        const OPERATORS: [Operator; 26] = [
            And, And, Or, Or, Max, Min, Negate, Add, Sub, Mul, ExactDiv, FloorDiv, NaturalDiv, NaturalRem, TestedRem,
            Select, Select, Eq, Le, Lt, Ge, Gt, Call, Cell, Member, AddressOf,
        ];
        match self.kind() {
            // Only a failed expression has no operands. Its budget will discard whatever is made of it.
            0 if self.arity() == 0 => Term::Int(0),
            0 => Term::Op(OPERATORS[self.operator()], (0..self.arity()).map(|at| self.operand(at).to_term()).collect()),
            1 => Term::Name(self.name()),
            _ => self.value().to_i128().map_or_else(|| Term::Huge(self.value().to_string()), Term::Int),
        }
    }
}

impl AstNode {
    pub(super) fn to_node(&self) -> Node {
        let boxed = |node: AstNode| Box::new(node.to_node());
        match self.kind() {
            1 => self.to_loop().map_or_else(failed, |found| Node::For(Box::new(found))),
            2 => Node::If {
                condition: self.condition().to_term(),
                then: boxed(self.then()),
                otherwise: self.has_otherwise().then(|| boxed(self.otherwise())),
            },
            3 => {
                let children = self.children();
                Node::Block((0..children.len()).map(|at| children.at(at).to_node()).collect())
            }
            4 => Node::Mark(self.mark(), boxed(self.marked())),
            5 => {
                let call = self.call();
                Node::Instance(Instance {
                    number: self.annotation().tag(),
                    statement: call.operand(0).name(),
                    counters: (1..call.arity()).map(|at| call.operand(at).to_term()).collect(),
                })
            }
            _ => failed(),
        }
    }

    fn to_loop(&self) -> Option<For> {
        let end = match (!self.runs_once()).then(|| self.test().to_term()) {
            None => None,
            Some(Term::Op(test @ (Operator::Le | Operator::Lt), mut sides)) => {
                Some((sides.pop()?, test == Operator::Lt))
            }
            Some(_) => return None,
        };
        Some(For {
            number: self.annotation().tag(),
            counter: self.counter().name(),
            start: self.start().to_term(),
            end,
            step: self.step().value().to_i128()?,
            body: self.body().to_node(),
        })
    }
}

fn failed() -> Node {
    super::context::note_failure();
    Node::Block(Vec::new())
}

impl Term {
    pub fn of(operator: Operator, left: Term, right: Term) -> Term {
        Term::Op(operator, vec![left, right])
    }

    /// Whether `chosen` accepts one of the names in it.
    pub fn mentions(&self, chosen: &impl Fn(&Id) -> bool) -> bool {
        match self {
            Term::Name(name) => chosen(name),
            Term::Op(_, operands) => operands.iter().any(|operand| operand.mentions(chosen)),
            Term::Int(_) | Term::Huge(_) => false,
        }
    }
}

impl Node {
    /// The statements in it, in the order of the code.
    pub fn instances(&self) -> Vec<&Instance> {
        match self {
            Node::Instance(instance) => vec![instance],
            _ => self.children().into_iter().flat_map(Node::instances).collect(),
        }
    }

    pub fn children(&self) -> Vec<&Node> {
        match self {
            Node::Block(members) => members.iter().collect(),
            Node::If { then, otherwise, .. } => {
                std::iter::once(then).chain(otherwise).map(|branch| &**branch).collect()
            }
            Node::For(header) => vec![&header.body],
            Node::Mark(_, marked) => vec![marked],
            Node::Instance(_) => Vec::new(),
        }
    }
}

impl For {
    pub fn bounds(&self) -> impl Iterator<Item = &Term> {
        std::iter::once(&self.start).chain(self.end.as_ref().map(|(end, _)| end))
    }

    /// This loop and those in it, if each is the whole body of the last and the innermost holds only statements; and those.
    pub fn perfect_nest(&self) -> Option<(Vec<&For>, Vec<&Instance>)> {
        match &self.body {
            Node::For(inner) => {
                inner.perfect_nest().map(|(chain, instances)| ([self].into_iter().chain(chain).collect(), instances))
            }
            Node::Block(members) if !members.iter().all(|member| matches!(member, Node::Instance(_))) => None,
            Node::If { .. } | Node::Mark(..) => None,
            body => Some((vec![self], body.instances())),
        }
    }

    /// Whether its iterations differ in length, as those of a triangle do.
    pub fn is_uneven(&self) -> bool {
        let (mut pending, counts) = (vec![&self.body], |term: &Term| term.mentions(&|name| *name == self.counter));
        while let Some(node) = pending.pop() {
            match node {
                // The loop within a tile depends on it at both ends.
                Node::For(inner) if inner.bounds().filter(|bound| counts(bound)).count() == 1 => return true,
                _ => pending.extend(node.children()),
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::Term;
    use crate::poly::{AstBuild, Set, budget};

    #[test]
    fn a_failed_condition_is_a_whole_term() {
        let mut term = None;
        let outcome = budget(0, || term = Some(AstBuild::new(&Set::read("{ : }")).condition(&Set::read("no set"))));
        assert!(outcome.is_err() && term == Some(Term::Int(0)));
    }
}
