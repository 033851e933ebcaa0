//! Scratch arrays: each iteration writes what it reads of them, so each could have its own.

use super::carried::{Subject, Touch};
use super::{Private, Storage, source};
use crate::detect::CallKind;
use crate::ir::{BlockId, CastOp, Op, ValueId, VariableRecord};
use crate::poly::{Dim, Map};
use crate::scop::AccessKind;

impl Subject<'_, '_> {
    /// Whether no value can pass through `base` between iterations, as each has an object of its own there.
    pub(super) fn fresh_object(&self, base: ValueId, touches: &[Touch]) -> Option<Private> {
        let (facts, function) = (self.facts, self.facts.function);
        function.inst(base).filter(|inst| matches!(inst.op, Op::Alloca { .. }))?;
        let marker = |name: &'static str| {
            let is_marker = move |user: &ValueId| {
                function.inst(*user).and_then(|inst| facts.intrinsic(inst)).is_some_and(|own| own.starts_with(name))
            };
            facts.uses.users(base).iter().copied().filter(is_marker).filter(|&user| facts.is_in_loop(user, self.id))
        };
        let is_revived =
            marker("lifetime.start").any(|start| touches.iter().all(|touch| facts.precedes(start, touch.access.value)));
        // The slot of an inlined callee has the place of the call, as have its blocks.
        let is_callees = facts
            .loops()
            .blocks(self.id)
            .iter()
            .map(|&block| &function.blocks[block])
            .any(|block| block.inlined_from.is_some() && block.span == function.values[base].span)
            && function.blocks[facts.loops().header(self.id)].inlined_from.is_none();
        let is_declared_inside = |record: &VariableRecord| {
            record.value == base
                && record.is_address
                && source::Statement::of(facts, self.id).is_some_and(|own| own.declares(record.variable))
        };
        let is_own = is_callees || !self.is_optimised && function.variables.iter().any(is_declared_inside);
        let is_last = !is_own && marker("lifetime.end").next().is_none() && !self.is_confined(base);
        (is_revived || is_own).then_some(Private {
            storage: Storage::Memory(base),
            is_first: false,
            is_last,
            is_left_early: false,
        })
    }

    /// Whether `base` can be private, given what each read finds there from before its iteration.
    pub(super) fn scratch(&self, base: ValueId, touches: &[Touch]) -> Option<Private> {
        let reads =
            || touches.iter().filter(|touch| !touch.access.is_write()).map(|read| (read, self.exposed(read, touches)));
        let writes = || touches.iter().filter(|touch| touch.access.is_write());
        let is_shared = |read: &Touch, cells: &Map| {
            !cells.is_empty()
                && writes().filter(|write| write.may_meet(read)).any(|write| {
                    self.conflicts(&write.cells, cells).or_else(|| self.conflicts(cells, &write.cells)).is_some()
                })
        };
        if reads().any(|(read, cells)| is_shared(read, cells)) {
            return None;
        }
        let scop = &self.nest.scop;
        let mut hoisted = scop.invariant_classes.iter().flat_map(|class| &class.accesses);
        let is_first = reads().any(|(_, cells)| !cells.clone().intersect_params(self.holds).is_empty())
            || hoisted.any(|load| scop.arrays[load.array].base == base);
        // What it reads first may be what an earlier run of the loop has left.
        let is_last = is_first || !self.is_confined(base);
        // An array that is only written is a result, and no scratch.
        let is_possible =
            !is_last || reads().any(|(read, _)| is_shared(read, &read.cells)) && self.is_overwritten(touches);
        is_possible.then_some(Private { storage: Storage::Memory(base), is_first, is_last, is_left_early: false })
    }

    /// Whether `base` is on the stack, and its address is only used to access memory inside the loop.
    fn is_confined(&self, base: ValueId) -> bool {
        let (facts, mut pointers) = (self.facts, vec![base]);
        while let Some(pointer) = pointers.pop() {
            for (user, inst) in
                facts.uses.users(pointer).iter().filter_map(|&user| Some((user, facts.function.inst(user)?)))
            {
                match (&inst.op, CallKind::of(&facts, inst)) {
                    (Op::Gep(_) | Op::Cast(CastOp::BitCast), _) => pointers.push(user),
                    (_, Some(CallKind::Ignored)) if !facts.function.ty(user).is_ptr() => {}
                    (Op::Store(_), _) if inst.operands[0] == pointer => return false,
                    (Op::Load(_) | Op::Store(_), _) | (_, Some(CallKind::Transfer(_)))
                        if facts.is_in_loop(user, self.id) => {}
                    _ => return false,
                }
            }
        }
        facts.function.inst(base).is_some_and(|inst| matches!(inst.op, Op::Alloca { .. }))
    }

    /// Whether each iteration surely writes all that earlier ones may, so that the last one decides what is left.
    fn is_overwritten(&self, touches: &[Touch]) -> bool {
        let Some(header) = self.nest.domain_of(self.id).map(|domain| domain.clone().reset_tuple_id()) else {
            return false;
        };
        let mut later = self.in_order(Map::from_domain_and_range(header.clone(), header));
        if self.facts.tests_first(self.id) {
            later = later.clone().intersect_range(later.domain());
        }
        let sure = touches.iter().filter(|touch| touch.access.kind == AccessKind::MustWrite);
        let Some(sure) = sure.map(|touch| self.by_iteration(touch)).reduce(Map::union) else { return false };
        touches.iter().filter(|touch| touch.access.is_write()).all(|write| {
            let due = later.clone().reverse().apply_range(self.by_iteration(write));
            due.intersect_params(self.holds).is_subset(&sure)
        })
    }

    /// The instances and cells of `read` that no write of the same iteration surely precedes. Of a write, all.
    pub(super) fn exposed<'t>(&self, read: &'t Touch, touches: &[Touch]) -> &'t Map {
        let hides = |write: &&Touch| {
            !read.access.is_write() && write.access.is_write() && write.access.affine && write.may_meet(read)
        };
        let without = |exposed: Map, write: &Touch| match self.shared_loops(write, read).filter(|_| !exposed.is_empty())
        {
            Some(shared) => exposed.subtract(self.written_before(write, read, shared)),
            None => exposed,
        };
        read.exposed.get_or_init(|| touches.iter().filter(hides).fold(read.cells.clone(), without))
    }

    /// From the instances of `read` to the cells that `write` has named earlier, with `shared` counters equal.
    pub(super) fn written_before(&self, write: &Touch, read: &Touch, shared: usize) -> Map {
        let times = self.times.get_or_init(|| self.nest.scop.statement_schedules());
        let (now, then) = (&times[read.statement], &times[write.statement]);
        let is_just_before = write.statement == read.statement
            && write.access.value != read.access.value
            && !self.facts.precedes(read.access.value, write.access.value);
        let time = now.space().range();
        let earlier = if is_just_before { Map::lex_le(time).reverse() } else { Map::lex_gt(time) };
        let pairs = now.clone().apply_range(earlier).apply_range(then.clone().reverse());
        (0..shared).fold(pairs, |pairs, outer| pairs.equate(Dim::In, outer, Dim::Out, outer)).apply_range(&write.cells)
    }

    /// With how many equal counters an instance of `write` surely happens if one of `read` does.
    ///
    /// A branch on data makes a write uncertain. It does not matter if the read lies under it too, in the same
    /// iteration of the loops around that branch.
    fn shared_loops(&self, write: &Touch, read: &Touch) -> Option<usize> {
        let (facts, scop) = (self.facts, &self.nest.scop);
        let [store, load] = [write, read].map(|touch| touch.access.value);
        let is_together = write.statement == read.statement && scop.statements[read.statement].region.is_some();
        if is_together && !facts.precedes(store, load) {
            return None;
        }
        if write.access.kind == AccessKind::MustWrite {
            return Some(self.position + 1);
        }
        let (inst, layout) = (facts.function.inst(store)?, &facts.module.layout);
        let is_whole = match CallKind::of(&facts, inst) {
            Some(kind) => matches!(kind, CallKind::Transfer(_)),
            None => {
                let ty = facts.accessed_type(store, inst);
                layout.store_size(ty) == layout.alloc_size(ty)
            }
        };
        let (mut block, reader) =
            (facts.function.block_of(store).filter(|_| is_whole)?, facts.function.block_of(load)?);
        let has_exact_branch = |block: &BlockId| {
            self.nest.record.open_tests.iter().all(|(open, _)| open != block)
                && scop.statements.iter().all(|next| next.region.is_none() || !next.blocks.contains(block))
        };
        let is_around = |id| facts.loops().contains_block(id, reader);
        while !facts.dominates(block, reader) || !facts.loops().innermost(block).is_some_and(is_around) {
            let above = facts.structure.dominators.parent(block)?;
            let follows = self.post_dominators.dominates(block, above)
                && facts.loops().innermost(block).is_some_and(|id| facts.loops().contains_block(id, above));
            let sources = facts.structure.cfg.predecessors(block).iter().copied();
            let between = || facts.blocks_before(sources.filter(|&from| !facts.dominates(block, from)), above);
            block = (follows || between().iter().all(has_exact_branch)).then_some(above)?;
        }
        // The block that both lie under must not run more often than they have counters for.
        let [own, other] = [write, read].map(|touch| &scop.statements[touch.statement].loops);
        let shared = own.iter().take_while(|&&id| facts.loops().contains_block(id, block)).count();
        (own.get(..shared) == other.get(..shared)).then_some(shared.max(self.position + 1))
    }
}
