//! Which variables an example may give any value that their definitions allow.
//!
//! That holds for an input, and for a variable whose definition is exact. For any other, the example could choose a
//! value that no run has, so it proves nothing.

use super::Symbols;
use crate::arena::IndexSet;
use crate::detect::CallKind;
use crate::ir::{BinaryOp, BlockId, Const, Function, Inst, Op, ValueId};
use crate::scev::Expr;

/// How many inputs of a value are looked at.
pub(super) const FUEL: usize = 32;

impl Symbols<'_, '_> {
    /// Whether `value`, which gets no definition, is chosen, prepared or determined by the program.
    pub(super) fn is_no_input(&self, value: ValueId) -> bool {
        let (facts, function) = (self.facts, self.facts.function);
        let is_carried = function.block_of(value) == Some(facts.loops().header(self.id));
        match function.inst(value) {
            Some(Inst { op: Op::ExtractElement | Op::Other(_), .. }) => true,
            Some(inst) if inst.op == Op::Select || inst.is_phi() => !(is_carried && inst.is_phi()),
            Some(inst) => self.is_prepared(value, inst, false) || self.is_determined(inst),
            // A number that is wider than a double has no rank.
            None => matches!(function.constant(value), Some(Const::Other(_))),
        }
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
        if self.is_choice_of_variables(base) || self.is_preset(load, inst) || self.is_tested_before(load, base, offset)
        {
            return true;
        }
        let is_made_full =
            function.inst(base).is_some_and(|inst| self.calls_one_of(inst, "calloc realloc strdup strndup"));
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
        is_made_full && !is_traced || before.flat_map(|block| function.insts(block)).any(fills)
    }

    /// Whether `pointer` is chosen among addresses, one of them a local variable's, as in `std::clamp`.
    fn is_choice_of_variables(&self, pointer: ValueId) -> bool {
        let (function, mut choices) = (self.facts.function, IndexSet::from_iter([pointer]));
        for next in 0..FUEL {
            match choices.get_index(next).and_then(|&choice| function.inst(choice)) {
                Some(Inst { op: Op::Phi(_) | Op::Select, operands, .. }) => choices.extend(operands),
                Some(Inst { op: Op::Alloca { .. }, .. }) if next > 0 => return true,
                _ => {}
            }
        }
        false
    }

    /// Whether `load` reads a variable that keeps its initial value.
    pub(super) fn is_preset(&self, load: ValueId, inst: &Inst) -> bool {
        let facts = self.facts;
        let Some((base, _)) = inst.address().and_then(|address| facts.base_and_offset(address, load)) else {
            return false;
        };
        let choice = facts.function.inst(base).filter(|inst| matches!(inst.op, Op::Select | Op::Phi(_)));
        // The C library's tables of characters are reached through a call.
        let finder = facts.function.inst(base).and_then(|inst| facts.function.inst(inst.address()?));
        finder.is_some_and(|call| self.calls_one_of(call, "__ctype_b_loc __ctype_tolower_loc __ctype_toupper_loc"))
        || choice.into_iter().flat_map(|inst| &inst.operands).chain([&base]).any(|&table| {
            matches!(facts.function.constant(table), Some(&Const::Global(id)) if facts.module.seems_unchanged(id))
        })
    }

    /// Whether a call fills the array at `base` with no input from outside, or tells something of its contents.
    fn decides(&self, call: &Inst, base: ValueId) -> bool {
        let (module, function, scev) = (self.facts.module, self.facts.function, self.facts.scev);
        let is_base =
            |&next: &ValueId| function.ty(next).is_ptr() && scev.pointer_base(scev.of(next)) == scev.opaque(base);
        let is_passed = call.arguments().iter().any(is_base);
        if self.is_query(call) {
            return is_passed && self.facts.intrinsic(call).is_none();
        }
        let stores_there = |body: &Function| {
            let stores = body.all_insts().filter(|next| matches!(next.1.op, Op::Store(_)));
            let source = |&value: &ValueId| {
                body.operation(value).filter(|inst| matches!(inst.op, Op::Gep(_))).map(|inst| inst.operands[0])
            };
            let mut targets = stores.flat_map(|(_, store)| std::iter::successors(store.address(), source).take(FUEL));
            matches!(function.constant(base), Some(Const::Global(_)))
                && targets.any(|target| body.constant(target) == function.constant(base))
        };
        let body = module.callee(function, call).and_then(|callee| module.body(callee));
        const FILLING: &str = "__isoc23_strtol __isoc23_strtoul bcopy bzero explicit_bzero frexp frexpf memcpy memmove mempcpy \
                               memset modf modff qsort sincos snprintf sprintf stpcpy strcat strcpy strncat strncpy strtod \
                               strtol strtoul";
        is_passed && self.calls_one_of(call, FILLING)
            || (is_passed || body.is_some_and(stores_there)) && self.calls_closed_body(call)
    }

    /// Whether the loop is reached only after a test of the cell that `load` reads, which no promise relates to it:
    /// one in an earlier or inner loop, or as another type, or any if `load` is made anew in each iteration.
    fn is_tested_before(&self, load: ValueId, base: ValueId, offset: Expr) -> bool {
        let (facts, function, scev) = (self.facts, self.facts.function, self.facts.scev);
        let header = facts.loops().header(self.id);
        let bytes = |access| facts.module.layout.store_size(function.ty(access)).map_or(i128::MAX, i128::from);
        let is_unrelated_read = |other: ValueId, inst: &Inst, must_move: bool| {
            let moves = |id| inst.address().is_some_and(|address| !scev.is_invariant(scev.of(address), id));
            let is_over = facts
                .loop_of(other)
                .is_some_and(|id| !facts.loops().contains(id, self.id) && (!must_move || moves(id)));
            let place = inst.address().filter(|_| {
                is_over
                    || self.varies(load) && !facts.is_in_loop(other, self.id)
                    || function.ty(other) != function.ty(load)
            });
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
        let searches = facts
            .loops()
            .children(self.id)
            .iter()
            .filter(|&&id| facts.is_in_loop(load, self.id) && !facts.is_in_loop(load, id));
        let ends = searches.flat_map(|&id| facts.loops().exiting_blocks(id)).map(|&block| function.terminator(block).1);
        let ends = ends
            .filter(|branch| matches!(branch.op, Op::CondBr(_) | Op::Switch(_)))
            .map(|branch| (branch.operands[0], true));
        tests.chain(checks.map(|guard| (guard.tested, false))).chain(ends).any(tests_cell)
    }

    /// Whether the result of a call is no input: the program computes it, or the arguments bound it.
    pub(super) fn is_determined(&self, inst: &Inst) -> bool {
        const BOUNDED: &str = "__isoc23_fscanf __isoc23_scanf __isoc23_sscanf __isoc99_fscanf __isoc99_scanf __isoc99_sscanf \
                               drand48 erand48 ffs ffsl fgetc fprintf fputc fread fscanf fwrite getc getchar lrand48 memchr \
                               memrchr mrand48 pread printf putc putchar random read recv scanf snprintf sprintf sscanf strchr \
                               strnlen strpbrk strrchr strstr tolower toupper wcsnlen write";
        const MEASURING: &str = "strlen wcslen";
        const PARSING: &str = "__isoc23_strtol __isoc23_strtoul atof atoi atol strtod strtol strtoul";
        /// A shorter text cannot spell every number.
        const DIGITS: i128 = 12;
        let (facts, function) = (self.facts, self.facts.function);
        let text = inst.arguments().first().map(|&text| facts.alias.underlying_object(text));
        let is_shorter = |limit: i128| text.and_then(|text| self.declared_size(text)).is_some_and(|size| size < limit);
        let is_constant = matches!(text.and_then(|text| function.constant(text)), Some(&Const::Global(id)) if facts.module.seems_unchanged(id));
        let is_repeated = matches!(inst.arguments(), [one, other, ..] if one == other && function.ty(*one).is_ptr());
        self.calls_closed_body(inst)
            || self.calls_one_of(inst, BOUNDED)
            || self.calls_one_of(inst, MEASURING) && is_shorter(i128::MAX)
            || self.calls_one_of(inst, PARSING) && (is_constant || is_shorter(DIGITS))
            || is_repeated && self.is_query(inst)
    }

    pub(super) fn calls_one_of(&self, inst: &Inst, names: &str) -> bool {
        let name = self.facts.module.callee_name(self.facts.function, inst);
        name.is_some_and(|name| names.split_whitespace().any(|next| next == name))
    }

    /// Whether `inst` calls a function with a body that calls nothing outside the program, where it could get input.
    fn calls_closed_body(&self, inst: &Inst) -> bool {
        let module = self.facts.module;
        let body_of = |caller, call| module.callee(caller, call).and_then(|callee| module.body(callee));
        body_of(self.facts.function, inst).is_some_and(|body| {
            let insts = body.all_insts();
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
