//! What an iteration needs of its data to get through: checks pass, no divisor is 0, and no null pointer is followed.

use super::{Side, Symbols, number};
use crate::arena::{HashMap, IndexSet};
use crate::ir::{BinaryOp, BlockId, Const, Op, ValueId};
use crate::poly::Set;
use crate::scev::{Expr, Scev};
use crate::scop::Premise;

/// Beyond this many in one loop, requirements are not looked at.
const MOST_REQUIREMENTS: usize = 32;

#[derive(Clone, Copy)]
enum Requirement {
    Truth(ValueId, bool),
    /// A `switch` on this value is a check.
    Case(ValueId),
    Divisor(ValueId),
    Pointer(Expr),
}

impl Symbols<'_, '_> {
    /// The requirements on the data among `variables`, in both iterations.
    pub(super) fn requirements(&mut self, variables: &IndexSet<usize>) -> Vec<Set> {
        let (facts, mut sets) = (self.facts, Vec::new());
        let is_data = |value: ValueId| self.varies(value) || facts.function.ty(value).is_ptr();
        let data: Vec<usize> =
            variables.iter().copied().filter(|&at| self.variables[at].value.is_some_and(is_data)).collect();
        if data.is_empty() {
            return sets;
        }
        for (block, requirement) in self.all_requirements().into_iter().take(MOST_REQUIREMENTS) {
            for side in [Side::Earlier, Side::Later] {
                let value_of = |this: &mut Self, value: ValueId| {
                    this.function(facts.seen_from(value, facts.loops().innermost(block)), side)
                };
                let met = match requirement {
                    Requirement::Truth(test, wanted) => self.truth(test, wanted, side),
                    Requirement::Case(value) | Requirement::Divisor(value) => value_of(self, value).ne_set(number(0)),
                    Requirement::Pointer(base) => self.function(base, side).pos_set(),
                };
                let defined = self.defined(met.clone());
                if self.mentioned(&defined).iter().any(|at| data.contains(at)) {
                    let met = if matches!(requirement, Requirement::Case(_)) { self.doubt() } else { met };
                    sets.push(self.guard(block, side).complement().union(met).coalesce());
                }
            }
        }
        sets
    }

    fn all_requirements(&self) -> Vec<(BlockId, Requirement)> {
        let (facts, function, scev) = (self.facts, self.facts.function, self.facts.scev);
        let mut all = Vec::new();
        // The other checks are conditions on the model's parameters.
        for guard in function.guards.iter().filter(|guard| facts.is_in_loop(guard.branch, self.id)) {
            let met = guard.test.map_or(Requirement::Case(guard.tested), |(test, to)| Requirement::Truth(test, to));
            let is_premise = self.nest.scop.premises.contains(&Premise::CheckPasses(guard.branch));
            all.extend(function.block_of(guard.branch).filter(|_| is_premise).map(|block| (block, met)));
        }
        let (mut followed, mut tested) = (HashMap::default(), IndexSet::default());
        for &block in facts.loops().blocks(self.id) {
            for (id, inst) in function.insts(block) {
                match (&inst.op, &inst.operands[..]) {
                    (Op::Binary(BinaryOp::SDiv | BinaryOp::UDiv | BinaryOp::SRem | BinaryOp::URem), &[_, by])
                        if function.constant(by).is_none() && Scev::is_analyzable(function.ty(by)) =>
                    {
                        all.push((block, Requirement::Divisor(by)))
                    }
                    (Op::ICmp(_), &[pointer, null])
                        if function.ty(pointer).is_ptr() && function.constant(null) == Some(&Const::Zero) =>
                    {
                        tested.insert(scev.pointer_base(scev.of(pointer)));
                    }
                    (Op::Call(_), &[test, ..]) if facts.assumes.contains(&id) => {
                        all.push((block, Requirement::Truth(test, true)))
                    }
                    _ => {}
                }
                if let Some(address) = inst.address() {
                    followed.entry(scev.pointer_base(scev.of(address))).or_insert_with(IndexSet::default).insert(block);
                }
            }
        }
        for base in tested {
            all.extend(followed.get(&base).into_iter().flatten().map(|&block| (block, Requirement::Pointer(base))));
        }
        all
    }
}
