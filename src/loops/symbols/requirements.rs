//! What a run needs of its data to get through: checks pass, no divisor is 0, no shift is too wide, no null pointer
//! is followed, no sum overflows on its way to a test, and no subscript leaves its array.

use super::extents::Reach;
use super::{Meaning, Side, Symbols, number};
use crate::arena::IndexSet;
use crate::detect::CallKind;
use crate::ir::{BinaryOp, BlockId, CastOp, Const, Flags, Guard, Inst, Op, ValueId};
use crate::options::limits;
use crate::poly::{Dim, Set};
use crate::scev::{Expr, Kind, Scev};
use crate::scop::Premise;

/// Beyond this many for one loop, requirements are not looked at.
const MOST_REQUIREMENTS: usize = 32;
/// An example that is to meet a constant of this size may come near an overflow.
const LARGE: u128 = 1 << 24;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Requirement {
    Truth(ValueId, bool),
    /// A `switch` on this value is a check.
    Case(ValueId),
    Divisor(ValueId),
    /// It is at least the first number, and less than the second.
    Between(Expr, i128, i128),
    Within(Reach),
    Pointer(Expr),
}

impl Symbols<'_, '_> {
    /// The requirements on the inputs among `variables`, in both iterations.
    pub(super) fn requirements(&mut self, variables: &IndexSet<usize>) -> Vec<Set> {
        let (facts, mut sets) = (self.facts, Vec::new());
        let inputs: Vec<usize> = variables.iter().copied().filter(|&at| self.variables[at].value.is_some()).collect();
        let values: Vec<ValueId> = inputs.iter().filter_map(|&at| self.variables[at].value).collect();
        for (block, requirement) in self.all_requirements(&values).into_iter().take(MOST_REQUIREMENTS) {
            let is_inside = facts.loops().contains_block(self.id, block);
            for side in [Side::Earlier, Side::Later].into_iter().take(1 + usize::from(is_inside)) {
                let value_of = |this: &mut Self, value: ValueId| {
                    this.function(facts.seen_from(value, facts.loops().innermost(block)), side)
                };
                let mut met = match requirement {
                    Requirement::Truth(test, wanted) => self.truth(test, wanted, side),
                    Requirement::Case(value) | Requirement::Divisor(value) => value_of(self, value).ne_set(number(0)),
                    Requirement::Between(expr, start, end) => {
                        let value = self.function(expr, side);
                        value.clone().ge_set(number(start)).intersect(value.lt_set(number(end)))
                    }
                    Requirement::Within(reach) => {
                        let Some(within) = self.stays_within(reach, side) else { continue };
                        within
                    }
                    Requirement::Pointer(base) => self.function(base, side).pos_set(),
                };
                let defined = self.defined(met.clone());
                let mentioned = self.mentioned(&defined);
                let is_relevant = mentioned.iter().any(|at| inputs.contains(at));
                let is_counted = mentioned
                    .iter()
                    .any(|&at| matches!(self.variables.get_index(at), Some((Meaning::Iteration(_, Some(_)), _))));
                match requirement {
                    Requirement::Truth(test, _) if self.says_more(test, &mentioned, &values, side) => {
                        met = self.doubt()
                    }
                    Requirement::Within(_) | Requirement::Between(..) | Requirement::Divisor(_)
                        if is_inside && is_counted => {}
                    _ if !is_relevant => continue,
                    Requirement::Case(_) => met = self.doubt(),
                    _ => {}
                }
                let met = if is_inside { self.guard(block, side).complement().union(met).coalesce() } else { met };
                // What is kept within bounds at both ends is so in between, but a divisor may pass through 0.
                let may_fail_between =
                    is_counted && side == Side::Earlier && matches!(requirement, Requirement::Divisor(_));
                sets.push(if may_fail_between { self.up_to_the_later(met) } else { met });
            }
        }
        sets
    }

    /// That `met`, which speaks of the earlier iteration, holds of each up to the later one. If it rests on data, it is
    /// left as it is.
    fn up_to_the_later(&mut self, met: Set) -> Set {
        let [earlier, later] = self.own_iterations();
        let is_shared = |&at: &usize| {
            matches!(
                self.variables.get_index(at),
                Some((Meaning::Value(_, None) | Meaning::Expression(_, None) | Meaning::Iteration(_, None), _))
            )
        };
        if !self.mentioned(&met).iter().all(|at| *at == earlier || is_shared(at)) {
            return met;
        }
        let on_the_way =
            self.variable(earlier).nonneg_set().intersect(self.variable(earlier).le_set(self.variable(later)));
        let failing = on_the_way.subtract(&met);
        match failing.space().find_dim_by_id(Dim::Param, &self.variables[earlier].id) {
            Some(position) => failing.project_out(Dim::Param, position, 1).complement(),
            None => met,
        }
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
    fn all_requirements(&self, values: &[ValueId]) -> IndexSet<(BlockId, Requirement)> {
        let (facts, function, scev) = (self.facts, self.facts.function, self.facts.scev);
        let (header, mut all) = (facts.loops().header(self.id), IndexSet::default());
        let above = facts.structure.dominators.upwards(header);
        let above: Vec<BlockId> = above.skip(1).take(limits::GUARDING_BLOCKS).collect();
        let before = facts.blocks_before(above.first().copied(), function.entry());
        let is_earlier =
            |guard: &Guard| facts.loop_of(guard.branch).is_some_and(|id| before.contains(&facts.loops().header(id)));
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
                all.extend(self.reaches(id, inst).into_iter().map(|reach| (block, Requirement::Within(reach))));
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
        all.extend(self.earlier_reaches(values).into_iter().map(|(block, reach)| (block, Requirement::Within(reach))));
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
            (Op::Binary(BinaryOp::Shl | BinaryOp::LShr | BinaryOp::AShr), &[_, by]) if is_open(by) => Some(
                Requirement::Between(facts.seen_from(by, facts.loop_of(id)), 0, function.ty(by).int_bits()?.into()),
            ),
            (Op::Call(_), &[test, ..]) if facts.is_in_loop(id, self.id) && facts.assumes.contains(&id) => {
                Some(Requirement::Truth(test, true))
            }
            (Op::Alloca { .. }, &[count]) if is_open(count) => match scev.kind(scev.of(count)) {
                Kind::ZExt(signed) if (32..=64).contains(&scev.bits(signed)) => {
                    Some(Requirement::Between(signed, 0, 1 << (scev.bits(signed) - 1)))
                }
                _ => None,
            },
            (Op::ICmp(_), &[side, limit]) if function.int(limit).is_some_and(|limit| limit.unsigned_abs() >= LARGE) => {
                let widened = function.inst(side).filter(|inst| inst.op == Op::Cast(CastOp::SExt));
                let result = widened.map_or(side, |inst| inst.operands[0]);
                function.inst(result).filter(|inst| inst.flags.contains(Flags::NSW))?;
                let end = 1 << (function.ty(result).int_bits().filter(|&bits| bits <= 64)? - 1);
                Some(Requirement::Between(facts.seen_from(result, facts.loop_of(id)), -end, end))
            }
            _ => None,
        }
    }
}
