//! Which variables an example may give any value that their definitions allow.
//!
//! That holds for an input, and for a variable whose definition is exact. For any other, the example could choose a
//! value that no run has, so it proves nothing.

use super::{Meaning, Symbols};
use crate::arena::{HashSet, IndexSet};
use crate::detect::CallKind;
use crate::ir::{BinaryOp, BlockId, CastOp, Const, Function, Inst, Op, ValueId};
use crate::scev::{Expr, Kind, Scev};

/// How many inputs of a value are looked at.
const FUEL: usize = 32;

impl Symbols<'_, '_> {
    /// Whether an example cannot choose all of `variables` freely, although nothing is known of one: it is computed
    /// from another, as `(int)sqrt(n)` is, it changes with the iteration but depends on no data, or it `is_loose`.
    pub(super) fn has_hidden_relation(&mut self, variables: &IndexSet<usize>) -> bool {
        let (facts, function) = (self.facts, self.facts.function);
        if variables.iter().any(|&at| self.variables[at].is_loose) {
            return true;
        }
        let is_value = |at: &&usize| !matches!(self.variables.get_index(**at), Some((Meaning::Parameter(_), _)));
        let values: HashSet<ValueId> =
            variables.iter().filter(is_value).filter_map(|&at| self.variables[at].value).collect();
        if self.compares_two_objects(&values) {
            return true;
        }
        let promises = self.promises();
        let tested = promises.iter().flat_map(|promise| self.mentioned(promise));
        let tested: HashSet<ValueId> = tested.filter_map(|at| self.variables[at].value).collect();
        let computed = |value: ValueId| {
            function.inst(value).filter(|inst| match inst.op {
                Op::Call(_) => CallKind::of(&facts, inst) == Some(CallKind::Pure),
                _ => matches!(inst.op, Op::Cast(_) | Op::Binary(_) | Op::FNeg | Op::ExtractValue(_)),
            })
        };
        let is_bound = |&value: &ValueId| {
            let mut inputs = IndexSet::from_iter([value]);
            for next in 0..FUEL {
                let inst = inputs.get_index(next).and_then(|&input| computed(input));
                inputs.extend(inst.into_iter().flat_map(|inst| &inst.operands));
            }
            let is_counter = |input| {
                Scev::is_analyzable(function.ty(input))
                    && matches!(facts.scev.kind(facts.scev.of(input)), Kind::Rec(..))
            };
            // None of `sqrt(x)`, `x * x` and `(double)k` takes every value.
            let has_a_range = |&input: &ValueId| match computed(input).map(|inst| (inst, &inst.op, &inst.operands[..]))
            {
                Some((inst, Op::Call(_), _)) => !facts.intrinsic(inst).is_some_and(|name| name.starts_with("fmuladd")),
                Some((_, Op::Binary(_), [left, right])) => left == right,
                Some((_, Op::Cast(CastOp::SiToFp | CastOp::UiToFp), _)) => true,
                _ => false,
            };
            inputs.iter().any(has_a_range)
                || inputs[1..].iter().any(|input| values.contains(input) || tested.contains(input))
                || self.varies(value)
                    && inputs.iter().all(|&input| !self.varies(input) || computed(input).is_some() || is_counter(input))
        };
        let is_undefined = |value: &&ValueId| {
            computed(**value).is_some_and(|inst| {
                (!matches!(inst.op, Op::Binary(_)) || function.ty(**value).int_bits().is_none())
                    && self.same_magnitude(inst).is_none()
            })
        };
        // A test above the loop may bound an input through such a value, as `(double)k >= x` does.
        let is_from_input =
            |&value: &ValueId| self.inputs_of(facts.scev.opaque(value)).iter().any(|input| values.contains(input));
        values.iter().filter(is_undefined).any(is_bound)
            || tested.iter().filter(is_undefined).filter(|value| !values.contains(*value)).any(is_from_input)
    }

    /// Whether a pointer among `values` is compared with one that no caller can make equal to it, such as the address
    /// of another variable.
    fn compares_two_objects(&self, values: &HashSet<ValueId>) -> bool {
        let (alias, function) = (self.facts.alias, self.facts.function);
        let is_null = |object| function.constant(object) == Some(&Const::Zero);
        let is_fixed = |object| {
            matches!(function.constant(object), Some(Const::Global(_) | Const::Zero))
                || function.inst(object).is_some_and(|inst| matches!(inst.op, Op::Alloca { .. }))
        };
        let is_beside = |own, other| {
            alias.is_local(own) && !is_null(other) && (function.inst(other).is_none() || alias.is_local(other))
        };
        let is_decided = |(_, inst): (ValueId, &Inst)| {
            let (Op::ICmp(_), &[left, right]) = (&inst.op, &inst.operands[..]) else { return false };
            let pair @ [one, other] = [left, right].map(|pointer| alias.underlying_object(pointer));
            function.ty(one).is_ptr()
                && one != other
                && pair.iter().any(|object| values.contains(object))
                && (is_fixed(one) && is_fixed(other) || is_beside(one, other) || is_beside(other, one))
        };
        values.iter().any(|&value| function.ty(value).is_ptr())
            && function.blocks.ids().flat_map(|block| function.insts(block)).any(is_decided)
    }

    /// Whether the program says what `load` may find, in a way that is not followed: it reads a table of constants,
    /// or a cell that the function itself may fill before the loop, or earlier in the same iteration.
    /// What the loop reads in a whole array counts only if the loop leaves that alone. Where the load `is_traced`
    /// to an earlier access, only the writes that may be skipped count.
    pub(super) fn is_prepared(&self, load: ValueId, inst: &Inst, is_traced: bool) -> bool {
        let (facts, function, scev) = (self.facts, self.facts.function, self.facts.scev);
        let Some((base, offset)) = inst.address().and_then(|address| facts.base_and_offset(address, load)) else {
            return false;
        };
        if self.is_preset(load, inst) || self.is_tested_before(load, base, offset) {
            return true;
        }
        let is_zeroed = function.inst(base).and_then(|inst| facts.module.callee_name(function, inst)) == Some("calloc");
        let bytes = |access: ValueId, inst: &Inst| {
            facts.module.layout.store_size(facts.accessed_type(access, inst)).map_or(i128::MAX, i128::from)
        };
        let fills = |(write, own): (ValueId, &Inst)| {
            let target = match own.op {
                Op::Store(_) => own.address(),
                Op::Call(_) => match CallKind::of(&facts, own) {
                    Some(CallKind::Transfer(transfer)) => Some(transfer.target),
                    _ if self.decides(own, base) => {
                        return !facts.precedes(load, write) && !facts.is_in_loop(write, self.id);
                    }
                    _ => None,
                },
                _ => None,
            };
            let target = target.filter(|&target| scev.pointer_base(scev.of(target)) == scev.opaque(base));
            let counts = match (facts.is_in_loop(write, self.id), self.varies(load)) {
                (false, true) => (self.is_unwritten)(load),
                (is_inside, varies) => is_inside == varies,
            };
            let target = target
                .filter(|_| counts && !facts.precedes(load, write) && !(is_traced && facts.precedes(write, load)));
            target.and_then(|target| facts.base_and_offset(target, write)).is_some_and(|(_, at)| {
                let gap =
                    scev.minus(offset, at).and_then(|gap| scev.as_constant(gap)).filter(|_| own.address().is_some());
                gap.is_none_or(|gap| -bytes(load, inst) < gap && gap < bytes(write, own))
            })
        };
        let header = facts.loops().header(self.id);
        let inside = facts.blocks_before(function.block_of(load).filter(|_| self.varies(load)), header);
        let end = if self.varies(load) { facts.structure.dominators.parent(header) } else { function.block_of(load) };
        let above = facts.blocks_before(end, function.entry());
        let before =
            inside.into_iter().chain(above.into_iter().filter(|&block| !facts.loops().contains_block(self.id, block)));
        is_zeroed && !is_traced || before.flat_map(|block| function.insts(block)).any(fills)
    }

    /// Whether `load` reads a variable that keeps its initial value.
    pub(super) fn is_preset(&self, load: ValueId, inst: &Inst) -> bool {
        let facts = self.facts;
        let Some((base, _)) = inst.address().and_then(|address| facts.base_and_offset(address, load)) else {
            return false;
        };
        let choice = facts.function.inst(base).filter(|inst| matches!(inst.op, Op::Select | Op::Phi(_)));
        choice.into_iter().flat_map(|inst| &inst.operands).chain([&base]).any(|&table| {
            matches!(facts.function.constant(table), Some(&Const::Global(id)) if facts.module.seems_unchanged(id))
        })
    }

    /// Whether a call fills the array at `base` with no input from outside, or tells something of its contents.
    fn decides(&self, call: &Inst, base: ValueId) -> bool {
        let (module, function, scev) = (self.facts.module, self.facts.function, self.facts.scev);
        let is_base =
            |&next: &ValueId| function.ty(next).is_ptr() && scev.pointer_base(scev.of(next)) == scev.opaque(base);
        let is_passed = call.arguments().iter().any(is_base);
        if !module.effects(function, call).writes() {
            return is_passed && self.facts.intrinsic(call).is_none();
        }
        let stores_there = |body: &Function| {
            let stores =
                body.blocks.ids().flat_map(|block| body.insts(block)).filter(|next| matches!(next.1.op, Op::Store(_)));
            let source = |&value: &ValueId| {
                body.operation(value).filter(|inst| matches!(inst.op, Op::Gep(_))).map(|inst| inst.operands[0])
            };
            let mut targets = stores.flat_map(|(_, store)| std::iter::successors(store.address(), source).take(FUEL));
            matches!(function.constant(base), Some(Const::Global(_)))
                && targets.any(|target| body.constant(target) == function.constant(base))
        };
        let body = module.callee(function, call).and_then(|callee| module.body(callee));
        (is_passed || body.is_some_and(stores_there)) && self.calls_closed_body(call)
    }

    /// Whether the loop is reached only after a test of the cell that `load` reads, which no promise relates to it:
    /// one in an earlier loop, or as another type.
    fn is_tested_before(&self, load: ValueId, base: ValueId, offset: Expr) -> bool {
        let (facts, function, scev) = (self.facts, self.facts.function, self.facts.scev);
        let header = facts.loops().header(self.id);
        let bytes = |access| facts.module.layout.store_size(function.ty(access)).map_or(i128::MAX, i128::from);
        let is_unrelated_read = |other: ValueId, inst: &Inst, must_move: bool| {
            let moves = |id| inst.address().is_some_and(|address| !scev.is_invariant(scev.of(address), id));
            let is_over = facts
                .loop_of(other)
                .is_some_and(|id| !facts.loops().contains(id, self.id) && (!must_move || moves(id)));
            let place = inst.address().filter(|_| is_over || function.ty(other) != function.ty(load));
            place.and_then(|address| facts.base_and_offset(address, other)).is_some_and(|(own, at)| {
                let gap = scev.minus(offset, at).and_then(|gap| scev.as_constant(gap));
                own == base && gap.is_none_or(|gap| -bytes(load) < gap && gap < bytes(other))
            })
        };
        let tests_cell = |(test, must_move): (ValueId, bool)| {
            let mut inputs = IndexSet::from_iter([test]);
            for next in 0..FUEL {
                let Some(&input) = inputs.get_index(next) else { break };
                match function.inst(input) {
                    Some(inst) if facts.is_load(input) && is_unrelated_read(input, inst, must_move) => return true,
                    Some(inst) if !facts.is_load(input) => inputs.extend(&inst.operands),
                    _ => {}
                }
            }
            false
        };
        let above = facts.blocks_before(facts.structure.dominators.parent(header), function.entry());
        let is_above = |block: BlockId| above.contains(&block) && !facts.loops().contains_block(self.id, block);
        let checks = function.guards.iter().filter(|guard| function.block_of(guard.branch).is_some_and(is_above));
        let tests = above.iter().filter(|&&block| is_above(block)).filter_map(|&block| {
            let (branch, mut next) = (function.terminator(block).1, function.successors(block).iter());
            let may_turn_away = next.clone().any(|&next| next != header && !above.contains(&next));
            // The end of a search says something of the cells that it has passed.
            let own = facts.loops().innermost(block).filter(|&id| !facts.loops().contains(id, self.id));
            let ends_loop = own.is_some_and(|id| next.any(|&next| !facts.loops().contains_block(id, next)));
            let counts = matches!(branch.op, Op::CondBr(_) | Op::Switch(_)) && (may_turn_away || ends_loop);
            counts.then(|| (branch.operands[0], !may_turn_away))
        });
        tests.chain(checks.map(|guard| (guard.tested, false))).any(tests_cell)
    }

    /// Whether the result of a call is no input: the program computes it, or the arguments bound it.
    pub(super) fn is_determined(&self, inst: &Inst) -> bool {
        const BOUNDED: [&str; 14] = [
            "fread", "fwrite", "memchr", "memrchr", "pread", "read", "recv", "strchr", "strnlen", "strpbrk", "strrchr",
            "strstr", "wcsnlen", "write",
        ];
        let name = self.facts.module.callee_name(self.facts.function, inst);
        self.calls_closed_body(inst) || name.is_some_and(|name| BOUNDED.contains(&name))
    }

    /// Whether `inst` calls a function with a body that calls nothing outside the program, where it could get input.
    fn calls_closed_body(&self, inst: &Inst) -> bool {
        let module = self.facts.module;
        let body_of = |caller, call| module.callee(caller, call).and_then(|callee| module.body(callee));
        body_of(self.facts.function, inst).is_some_and(|body| {
            let insts = body.blocks.ids().flat_map(|block| body.insts(block));
            insts.filter(|(_, inner)| matches!(inner.op, Op::Call(_))).all(|(_, call)| {
                body_of(body, call).is_some()
                    || module.callee_name(body, call).is_some_and(|name| name.starts_with("llvm."))
            })
        })
    }

    /// Whether `store` puts back some bits of its cell as they were, as one to a bit-field does.
    pub fn stores_some_bits(&self, store: ValueId) -> bool {
        let function = self.facts.function;
        let Some(Inst { op: Op::Store(_), operands, .. }) = function.inst(store) else { return false };
        let with = |value: ValueId, operator| function.inst(value).filter(|inst| inst.op == Op::Binary(operator));
        let kept = with(operands[0], BinaryOp::Or).map_or(operands[0], |merge| merge.operands[0]);
        let masked = with(kept, BinaryOp::And).filter(|mask| function.int(mask.operands[1]).is_some());
        // The old value may have been forwarded from the store of another field.
        let is_of_the_cell = |old: ValueId| {
            let users = self.facts.uses.users(old).iter().filter_map(|&user| function.inst(user));
            users.chain(function.inst(old)).any(|access| {
                access.address().is_some_and(|address| self.facts.scev.of(address) == self.facts.scev.of(operands[1]))
            })
        };
        masked.is_some_and(|mask| is_of_the_cell(mask.operands[0]))
    }

    /// Whether all that `user` does with its operand is to keep some bits beside new ones, as a store to a bit-field
    /// or to one lane does.
    pub fn only_keeps_bits(&self, user: ValueId) -> bool {
        let (function, uses) = (self.facts.function, self.facts.uses);
        let merges = |&next: &ValueId| function.inst(next).is_some_and(|inst| inst.op == Op::Binary(BinaryOp::Or));
        match function.inst(user).map(|inst| (&inst.op, &inst.operands[..])) {
            Some((Op::Binary(BinaryOp::And), &[_, mask])) => {
                function.int(mask).is_some() && uses.users(user).iter().all(merges)
            }
            other => matches!(other, Some((Op::InsertElement | Op::InsertValue(_), _))),
        }
    }

    /// What the same iteration has surely stored where `load` reads, if that is no data.
    pub(super) fn just_stored(&self, load: ValueId, inst: &Inst) -> Option<ValueId> {
        let (facts, function) = (self.facts, self.facts.function);
        let address = facts.scev.of(inst.address()?);
        let own = facts.loops().blocks(self.id).iter().flat_map(|&block| function.insts(block));
        let mut stores = own.filter(|&(store, inst)| {
            matches!(inst.op, Op::Store(_))
                && function.ty(inst.operands[0]) == function.ty(load)
                && facts.scev.of(inst.operands[1]) == address
                && facts.precedes(store, load)
        });
        stores.next_back().map(|(_, store)| store.operands[0])
    }
}
