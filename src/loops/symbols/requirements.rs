//! What a run needs of its data to get through: checks pass, no divisor is 0, no shift is too wide, no null pointer
//! is followed, and no subscript leaves its array.

use super::{Side, Symbols, number};
use crate::arena::IndexSet;
use crate::detect::CallKind;
use crate::ir::{BinaryOp, BlockId, Const, GlobalKind, Guard, Inst, Op, ValueId};
use crate::options::limits;
use crate::poly::Set;
use crate::scev::{Expr, Kind, Scev};
use crate::scop::Premise;

/// Beyond this many for one loop, requirements are not looked at.
const MOST_REQUIREMENTS: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Requirement {
    Truth(ValueId, bool),
    /// A `switch` on this value is a check.
    Case(ValueId),
    Divisor(ValueId),
    /// It is not negative, and less than the number.
    Below(Expr, i128),
    Pointer(Expr),
}

impl Symbols<'_, '_> {
    /// The requirements on the inputs among `variables`, in both iterations.
    pub(super) fn requirements(&mut self, variables: &IndexSet<usize>) -> Vec<Set> {
        let (facts, mut sets) = (self.facts, Vec::new());
        let inputs: Vec<usize> = variables.iter().copied().filter(|&at| self.variables[at].value.is_some()).collect();
        let values: Vec<ValueId> = inputs.iter().filter_map(|&at| self.variables[at].value).collect();
        for (block, requirement) in self.all_requirements().into_iter().take(MOST_REQUIREMENTS) {
            let is_inside = facts.loops().contains_block(self.id, block);
            for side in [Side::Earlier, Side::Later].into_iter().take(1 + usize::from(is_inside)) {
                let value_of = |this: &mut Self, value: ValueId| {
                    this.function(facts.seen_from(value, facts.loops().innermost(block)), side)
                };
                let mut met = match requirement {
                    Requirement::Truth(test, wanted) => self.truth(test, wanted, side),
                    Requirement::Case(value) | Requirement::Divisor(value) => value_of(self, value).ne_set(number(0)),
                    Requirement::Below(expr, end) => {
                        let value = self.function(expr, side);
                        value.clone().nonneg_set().intersect(value.lt_set(number(end)))
                    }
                    Requirement::Pointer(base) => self.function(base, side).pos_set(),
                };
                let defined = self.defined(met.clone());
                let mentioned = self.mentioned(&defined);
                let is_relevant = mentioned.iter().any(|at| inputs.contains(at));
                match requirement {
                    Requirement::Truth(test, _) if self.says_more(test, &mentioned, &values, side) => {
                        met = self.doubt()
                    }
                    _ if !is_relevant => continue,
                    Requirement::Case(_) => met = self.doubt(),
                    _ => {}
                }
                sets.push(if is_inside { self.guard(block, side).complement().union(met).coalesce() } else { met });
            }
        }
        sets
    }

    /// Whether a check in the loop bears on the loads among `values` in a way that its `mentioned` variables do not
    /// show: it is not understood, or in other iterations it reads their cells.
    fn says_more(&mut self, test: ValueId, mentioned: &[usize], values: &[ValueId], side: Side) -> bool {
        let (facts, scev) = (self.facts, self.facts.scev);
        let address = |this: &Self, load: ValueId| {
            facts.function.inst(load).filter(|_| this.varies(load))?.address().map(|pointer| scev.of(pointer))
        };
        let read: Vec<Expr> = values.iter().filter_map(|&value| address(self, value)).collect();
        self.inputs_of(scev.opaque(test)).into_iter().any(|load| {
            let Some(own) = address(self, load) else { return false };
            let mut same_array = read.iter().filter(|&&other| scev.pointer_base(other) == scev.pointer_base(own));
            same_array.any(|&other| other != own || !mentioned.contains(&self.variable_of(load, side)))
        })
    }

    /// Those of the loop, and of the way to it.
    fn all_requirements(&self) -> IndexSet<(BlockId, Requirement)> {
        let (facts, function, scev) = (self.facts, self.facts.function, self.facts.scev);
        let (header, mut all) = (facts.loops().header(self.id), IndexSet::default());
        let above = std::iter::successors(Some(header), |&block| facts.structure.dominators.parent(block));
        let above: Vec<BlockId> = above.skip(1).take(limits::GUARDING_BLOCKS).collect();
        let is_earlier =
            |guard: &Guard| facts.loop_of(guard.branch).is_some_and(|id| above.contains(&facts.loops().header(id)));
        // The other checks of the nest are conditions on the model's parameters.
        let counts = |guard: &&Guard| match function.block_of(guard.branch) {
            Some(block) if facts.area(self.nest.scop.extent).has_block(block) => {
                self.nest.scop.premises.contains(&Premise::CheckPasses(guard.branch))
                    && (facts.is_in_loop(guard.branch, self.id) || above.contains(&block))
            }
            _ => is_earlier(guard),
        };
        let hints = function.hints.iter().filter(|hint| facts.is_in_loop(hint.branch, self.id) && hint.test.is_some());
        for guard in function.guards.iter().filter(counts).chain(hints) {
            let met = guard.test.map_or(Requirement::Case(guard.tested), |(test, to)| Requirement::Truth(test, to));
            all.extend(function.block_of(guard.branch).map(|block| (block, met)));
        }
        let (mut followed, mut tests_null) = (Vec::new(), false);
        for &block in facts.loops().blocks(self.id).iter().chain(&above) {
            for (id, inst) in function.insts(block) {
                all.extend(self.requirement_of(id, inst).map(|requirement| (block, requirement)));
                let is_null =
                    |&side: &ValueId| function.ty(side).is_ptr() && function.constant(side) == Some(&Const::Zero);
                tests_null |= matches!(inst.op, Op::ICmp(_)) && inst.operands.iter().any(is_null);
                let pointers = match CallKind::of(&facts, inst) {
                    Some(CallKind::Transfer(transfer)) => [Some(transfer.target), transfer.source],
                    _ => [inst.address(), None],
                };
                followed
                    .extend(pointers.into_iter().flatten().map(|pointer| (block, scev.pointer_base(scev.of(pointer)))));
            }
        }
        let may_be_null =
            |base: Expr| matches!(scev.kind(base), Kind::Opaque(value) if function.constant(value).is_none());
        let followed = followed.into_iter().filter(|&(_, base)| tests_null && may_be_null(base));
        all.extend(followed.map(|(block, base)| (block, Requirement::Pointer(base))));
        all
    }

    fn requirement_of(&self, id: ValueId, inst: &Inst) -> Option<Requirement> {
        let (facts, function, scev) = (self.facts, self.facts.function, self.facts.scev);
        let is_open = |value: ValueId| function.constant(value).is_none() && Scev::is_analyzable(function.ty(value));
        match (&inst.op, &inst.operands[..]) {
            (Op::Binary(BinaryOp::SDiv | BinaryOp::UDiv | BinaryOp::SRem | BinaryOp::URem), &[_, by])
                if is_open(by) =>
            {
                Some(Requirement::Divisor(by))
            }
            (Op::Binary(BinaryOp::Shl | BinaryOp::LShr | BinaryOp::AShr), &[_, by]) if is_open(by) => {
                Some(Requirement::Below(facts.seen_from(by, facts.loop_of(id)), function.ty(by).int_bits()?.into()))
            }
            (Op::Call(_), &[test, ..]) if facts.is_in_loop(id, self.id) && facts.assumes.contains(&id) => {
                Some(Requirement::Truth(test, true))
            }
            _ => {
                let (base, offset) = facts.base_and_offset(inst.address()?, id)?;
                let &Const::Global(array) = function.constant(base)? else { return None };
                let GlobalKind::Variable { ty, .. } = &facts.module.globals[array].kind else { return None };
                let size = facts.module.layout.alloc_size(ty).filter(|&size| size > 0)?;
                let is_data = |part| matches!(scev.kind(part), Kind::Opaque(value) if self.varies(value));
                scev.any(offset, is_data).then_some(Requirement::Below(offset, size.into()))
            }
        }
    }
}
