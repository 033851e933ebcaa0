//! Puts the new code of a region beside the old, and merges the values that leave the two.

use super::emitter::{Emitter, INDEX};
use super::statement::Frame;
use super::{Checked, Generator, Outcome, Refusal};
use crate::affine::Facts;
use crate::arena::{HashMap, HashSet, Idx, IndexMap, IndexSet};
use crate::ast::Program;
use crate::cfg::{Extent, LoopId, Structure};
use crate::detect::blocks_of;
use crate::ir::{BinaryOp, BlockId, Editor, Flags, Function, Inst, Patch, ValueId};
use crate::scev::{Kind, Scev};
use crate::schedule::Plan;
use crate::scop::{ArrayKind, Scop};

/// The widths that parameters are tried in. The first holds any address; narrower ones leave room for large factors.
const PARAMETER_BITS: [u32; 3] = [Checked::PARAMETER_BITS, 31, 20];

/// A function whose regions get new code, from its last region to its first.
#[derive(Clone)]
pub struct Rewrite<'m> {
    out: Emitter<'m>,
    /// The block that control now enters in place of one of the function's own.
    entrances: HashMap<BlockId, BlockId>,
    /// The phi of the function that each phi of such a block has taken its inputs from.
    moved: HashMap<ValueId, ValueId>,
    counters: HashMap<LoopId, ValueId>,
    done: Vec<Extent>,
    /// The blocks that a failed check can lead to, each with that check. The model's function does not know those ways.
    after_failure: HashMap<BlockId, ValueId>,
}

/// The blocks that can be reached from `starts` without entering one of `barriers`.
fn reachable(
    function: &Function,
    starts: impl IntoIterator<Item = BlockId>,
    barriers: &[BlockId],
) -> IndexSet<BlockId> {
    let (mut reached, mut pending) = (IndexSet::default(), Vec::from_iter(starts));
    while let Some(block) = pending.pop() {
        if !barriers.contains(&block) && reached.insert(block) {
            pending.extend(function.successors(block));
        }
    }
    reached
}

impl<'m> Rewrite<'m> {
    /// The models are those of `facts`, whose function is `function` without the checks that `cuts` lists.
    pub fn new(module: &'m crate::ir::Module, function: &Function, facts: Facts, cuts: &[ValueId]) -> Self {
        let mut after_failure = HashMap::default();
        for (&branch, block) in cuts.iter().filter_map(|branch| Some((branch, function.block_of(*branch)?))) {
            let lost =
                function.successors(block).iter().filter(|next| !facts.function.successors(block).contains(next));
            let fresh: Vec<BlockId> = lost.copied().filter(|next| !after_failure.contains_key(next)).collect();
            after_failure.extend(reachable(function, fresh, &[]).into_iter().map(|reached| (reached, branch)));
        }
        let out = Emitter::new(Editor::new(module, function), Patch::new(module, function.clone()));
        let (entrances, moved, counters, done) = Default::default();
        Self { out, entrances, moved, counters, done, after_failure }
    }

    /// The changed function, if any region got new code.
    pub fn finish(self) -> Option<Patch<'m>> {
        let mut patch = Some(self.out.patch).filter(|_| !self.done.is_empty())?;
        patch.function = self.out.editor.finish();
        patch.allow_optimisation();
        Some(patch)
    }

    /// The function with the code of `program` added. Call this under a budget.
    pub fn with_new_code(&self, facts: Facts, checked: &Checked, plan: &Plan, program: &Program) -> Outcome<Self> {
        let mut attempts = PARAMETER_BITS.iter().map(|&bits| self.clone().version(facts, checked, plan, program, bits));
        attempts.find(|attempt| !matches!(attempt, Err(Refusal::Overflow))).unwrap_or(Err(Refusal::Overflow))
    }

    fn version(
        mut self,
        facts: Facts,
        checked: &Checked,
        plan: &Plan,
        program: &Program,
        parameter_bits: u32,
    ) -> Outcome<Self> {
        let (scop, area) = (checked.scop(), facts.area(checked.scop().extent));
        let (entry, exit) = (scop.extent.entry, scop.extent.exit.ok_or(Refusal::NoExit)?);
        if let Some(&branch) = self.after_failure.get(&entry) {
            return Err(Refusal::Check(branch));
        }
        let blocks: IndexSet<BlockId> = blocks_of(facts.function, scop.extent).into_iter().collect();
        self.count_outer_loops(facts, checked.original(), &blocks)?;
        self.forget_lifetimes(facts, &blocks);
        self.out.location =
            blocks.iter().flat_map(|&block| facts.function.insts(block)).find_map(|(_, inst)| inst.debug_location);

        let outside: Vec<BlockId> =
            self.predecessors(entry).into_iter().filter(|from| !blocks.contains(from)).collect();
        let (split, entry_phis) = self.interpose(entry, &outside, "polly.split_new_and_old");
        let (fallback, _) = self.interpose(entry, &[split], "polly.original");
        self.entrances.entry(entry).or_insert(split);
        let exit = self.entrances.get(&exit).copied().unwrap_or(exit);
        let (merge, exit_phis) = self.interpose(exit, &area.exiting_blocks(), "polly.merge_new_and_old");
        let later_uses = self.later_uses(&blocks, split, merge);
        self.out.editor.function.blocks[split].insts.pop();
        self.out.go_to(split);

        let bounds = checked.bounds(facts, parameter_bits);
        let mut generator = Generator {
            out: self.out,
            facts,
            scop,
            original: checked.original(),
            plan,
            program,
            fallback,
            parameter_bits,
            bounds: &bounds,
            size_test: plan.pays.as_ref(),
            overflowed: None,
            preloaded: HashMap::default(),
            outer_counters: &self.counters,
            names: Vec::new(),
            lanes: Vec::new(),
            storage: Default::default(),
            scopes: HashMap::default(),
            groups: Vec::new(),
            is_cold: false,
            threads: None,
            reordered: Vec::new(),
        };
        generator.run_time_check(&checked.allowed(&bounds))?;
        generator.tune_back_end();
        generator.new_code(&entry_phis)?;
        let mut inputs = Vec::new();
        for &(phi, merged) in &exit_phis {
            let own = self.moved.get(&phi).copied().unwrap_or(phi);
            let input = generator.out.editor.inst(merged).operands[0];
            inputs.push(match scop.find_array(own, ArrayKind::ExitPhi) {
                Some(array) => generator.load_scalar(array),
                None => generator.final_value(input)?,
            });
        }
        let finals = later_uses.keys().map(|&value| generator.final_value(value)).collect::<Outcome<Vec<_>>>()?;
        generator.release_buffers()?;
        self.out = generator.out;

        let exiting = self.out.block();
        self.out.fall_into(merge);
        self.complete_phis(fallback);
        exit_phis
            .iter()
            .zip(inputs)
            .for_each(|(&(_, merged), input)| self.out.editor.add_input(merged, input, exiting));
        self.merge_values(later_uses, finals, exiting, &blocks, split);
        self.done.push(scop.extent);
        Ok(self)
    }

    /// Once for each edge.
    fn predecessors(&self, block: BlockId) -> Vec<BlockId> {
        let function = &self.out.editor.function;
        function
            .blocks
            .ids()
            .flat_map(|from| function.successors(from).iter().filter(|&&next| next == block).map(move |_| from))
            .collect()
    }

    /// Leads the edges from `sources` to `block` through a new block. Gives that, and each phi with its part there.
    fn interpose(&mut self, block: BlockId, sources: &[BlockId], name: &str) -> (BlockId, Vec<(ValueId, ValueId)>) {
        let (new, mut phis) = (self.out.add_block(name), Vec::new());
        self.out.go_to(new);
        for phi in self.out.editor.phis(block) {
            let inputs: Vec<_> =
                self.out.editor.inst(phi).incoming().filter(|(_, from)| sources.contains(from)).collect();
            let (ty, name) = (self.out.ty(phi), format!("{}.ph", self.out.editor.stem(phi)));
            let part = self.out.build().phi(ty, &inputs, &name);
            self.out.editor.retain_inputs(phi, |from| !sources.contains(&from));
            self.out.editor.add_input(phi, part, new);
            self.moved.insert(part, self.moved.get(&phi).copied().unwrap_or(phi));
            phis.push((phi, part));
        }
        sources.iter().for_each(|&source| self.out.editor.retarget(source, block, new));
        self.out.build().jump(block);
        (new, phis)
    }

    /// Every test of the check that fails goes to `fallback`, with the same values.
    fn complete_phis(&mut self, fallback: BlockId) {
        let sources = self.predecessors(fallback);
        for phi in self.out.editor.phis(fallback) {
            let value = self.out.editor.inst(phi).operands[0];
            self.out.editor.retain_inputs(phi, |_| false);
            sources.iter().for_each(|&source| self.out.editor.add_input(phi, value, source));
        }
    }

    /// Gives a counter to each loop outside the region that one of its expressions counts by.
    fn count_outer_loops(&mut self, facts: Facts, scop: &Scop, blocks: &IndexSet<BlockId>) -> Outcome {
        let (area, scev, function) = (facts.area(scop.extent), facts.scev, facts.function);
        let blame = |id: LoopId| Refusal::Value(function.terminator(facts.loops().header(id)).0);
        if let Some(id) = facts.loops().ids().find(|&id| self.counters.contains_key(&id) && area.has_loop(id)) {
            return Err(blame(id));
        }
        let values = blocks
            .iter()
            .flat_map(|&block| function.insts(block))
            .filter(|&(id, _)| Scev::is_analyzable(function.ty(id)));
        let own = values.map(|(id, _)| facts.seen_from(id, facts.loop_of(id)));
        let mut needed: IndexSet<LoopId> = IndexSet::default();
        for expr in
            own.chain(scop.parameters.iter().map(|parameter| parameter.expr)).filter(|&expr| scev.has_recurrence(expr))
        {
            scev.any(expr, |part| {
                if let Kind::Rec(_, id) = scev.kind(part) {
                    needed.insert(id);
                }
                false
            });
        }
        needed.retain(|&id| {
            !area.has_loop(id)
                && !self.counters.contains_key(&id)
                && !self.done.iter().any(|&done| facts.area(done).has_loop(id))
        });
        for id in needed {
            let own = facts.loops().header(id);
            let header = self.entrances.get(&own).copied().unwrap_or(own);
            let (sources, function) = (self.predecessors(header), &self.out.editor.function);
            if function.insts(header).any(|(_, inst)| inst.is_pad())
                || sources.iter().any(|&from| function.terminator(from).1.is_indirect_branch())
            {
                continue;
            }
            let dominators = Structure::new(function).dominators;
            let (block, _) = self.interpose(header, &sources, "polly.count");
            let [zero, one] = [0, 1].map(|value| self.out.int(&INDEX, value));
            let counter = self.out.build().phi(INDEX, &[], "polly.iteration");
            let next = self.out.binary(BinaryOp::Add, Flags::empty(), counter, one);
            sources.iter().for_each(|&from| {
                self.out.editor.add_input(counter, if dominators.dominates(header, from) { next } else { zero }, from)
            });
            self.entrances.insert(own, block);
            self.counters.insert(id, counter);
        }
        Ok(())
    }

    /// The new code has no lifetime markers, so a slot that has one in the region must do without all.
    fn forget_lifetimes(&mut self, facts: Facts, blocks: &IndexSet<BlockId>) {
        let marked = |inst: &Inst| {
            let is_marker =
                facts.intrinsic(inst).is_some_and(|name| name.starts_with("lifetime.")) && !inst.is_terminator();
            inst.arguments().last().filter(|_| is_marker).map(|&pointer| facts.alias.underlying_object(pointer))
        };
        let slots: HashSet<ValueId> =
            blocks.iter().flat_map(|&block| facts.function.insts(block)).filter_map(|(_, inst)| marked(inst)).collect();
        let is_slot = |slot: &ValueId| {
            facts.function.inst(*slot).is_some_and(|inst| matches!(inst.op, crate::ir::Op::Alloca { .. }))
        };
        let are_known = slots.iter().all(is_slot);
        for (id, inst) in facts.function.all_insts().filter(|_| !slots.is_empty()) {
            if marked(inst).is_some_and(|slot| slots.contains(&slot) || !are_known || !is_slot(&slot)) {
                self.out.editor.remove(id);
            }
        }
        self.out.editor.commit();
    }

    /// The values of the region that are used after `merge`, each with its users and the positions of the operands.
    fn later_uses(&self, blocks: &IndexSet<BlockId>, split: BlockId, merge: BlockId) -> LaterUses {
        let function = &self.out.editor.function;
        let after = reachable(function, [merge], &[split]);
        let mut uses = LaterUses::default();
        // The phis of `split` may take the region's values round an enclosing loop.
        for (user, inst, block) in after
            .iter()
            .chain([&split])
            .flat_map(|&block| function.insts(block).map(move |(id, inst)| (id, inst, block)))
        {
            for (position, &operand) in inst.operands.iter().enumerate() {
                let place = inst.incoming().nth(position).map_or(block, |(_, from)| from);
                if after.contains(&place) && function.block_of(operand).is_some_and(|home| blocks.contains(&home)) {
                    uses.entry(operand).or_default().push((user, position, place));
                }
            }
        }
        uses
    }

    fn merge_values(
        &mut self,
        uses: LaterUses,
        finals: Vec<ValueId>,
        exiting: BlockId,
        blocks: &IndexSet<BlockId>,
        split: BlockId,
    ) {
        let (merge, function) = (self.out.block(), &self.out.editor.function);
        let side_exits =
            blocks.iter().flat_map(|&block| function.successors(block)).copied().filter(|next| !blocks.contains(next));
        let (bypassed, sources) = (reachable(function, side_exits, &[split, merge]), self.predecessors(merge));
        for ((value, users), new) in uses.into_iter().zip(finals) {
            let inputs: Vec<_> =
                sources.iter().map(|&from| (if from == exiting { new } else { value }, from)).collect();
            let (ty, stem) = (self.out.ty(value), self.out.editor.stem(value));
            let merged = self.out.build().phi(ty.clone(), &inputs, &format!("{stem}.merge"));
            // A failed check leaves the region without passing `merge`, so what it leads to gets the value through memory.
            let slot = users.iter().any(|(_, _, place)| bypassed.contains(place)).then(|| {
                let slot = self.out.build().slot(ty.clone(), None, &format!("{stem}.escape"));
                let home = self.out.editor.function.block_of(value).unwrap_or(BlockId::new(0));
                self.out.editor.at_end(home).store(value, slot, None);
                self.out.build().store(merged, slot, None);
                slot
            });
            let mut loads: HashMap<(ValueId, BlockId), ValueId> = HashMap::default();
            for (user, position, place) in users {
                let editor = &mut self.out.editor;
                let anchor = if editor.inst(user).is_phi() { editor.function.terminator(place).0 } else { user };
                let load = |slot| {
                    *loads
                        .entry((anchor, place))
                        .or_insert_with(|| editor.insert(anchor, crate::ir::Op::Load(Default::default()), &[slot], &ty))
                };
                let replacement = slot.filter(|_| bypassed.contains(&place)).map_or(merged, load);
                self.out.editor.inst_mut(user).operands[position] = replacement;
            }
        }
        self.out.editor.commit();
    }
}

/// Each use is a user, the position of its operand, and the block at which the value is needed.
type LaterUses = IndexMap<ValueId, Vec<(ValueId, usize, BlockId)>>;

impl Generator<'_, '_> {
    fn run_time_check(&mut self, allowed: &crate::poly::Set) -> Outcome {
        self.overflowed = Some(self.out.truth(false));
        let are_loaded = self.preload(allowed)?;
        self.require(are_loaded)?;
        self.check_assumptions(allowed)?;
        self.check_overlap()?;
        self.allocate_buffers()?;
        self.overflowed = None;
        let (start, function) = (self.out.add_block("polly.start"), &self.out.editor.function);
        let is_reached = |block: BlockId| {
            function.insts(block).next_back().is_some_and(|(_, last)| last.targets().contains(&self.fallback))
        };
        // The original code stays reachable even if nothing needs testing.
        if function.blocks.ids().any(is_reached) {
            self.out.build().jump(start);
        } else {
            let yes = self.out.truth(true);
            self.out.build().branch(yes, start, self.fallback);
        }
        self.out.go_to(start);
        Ok(())
    }

    /// Makes the test of size, once its parameters are known.
    pub(super) fn try_size_test(&mut self) -> Outcome {
        let Some(pays) = self.size_test.filter(|pays| self.for_some_unknown((*pays).clone()).is_equal(*pays)) else {
            return Ok(());
        };
        self.size_test = None;
        let is_large = self.holds(&self.for_some_unknown(pays.clone()))?;
        self.require(is_large)
    }

    /// `entry_phis` pairs each phi of the region's entry with the value that it starts from.
    fn new_code(&mut self, entry_phis: &[(ValueId, ValueId)]) -> Outcome {
        self.declare_scopes()?;
        self.lay_out()?;
        for &(phi, input) in entry_phis {
            if let Some(array) = self.scop.find_array(phi, ArrayKind::Phi) {
                self.store_scalar(array, input);
            }
        }
        self.node(&self.program.root)?;
        let exiting = self.out.add_block("polly.exiting");
        self.out.fall_into(exiting);
        Ok(())
    }

    /// What `value` is after the new code.
    fn final_value(&mut self, value: ValueId) -> Outcome<ValueId> {
        let is_written = |array| {
            self.scop
                .statements
                .iter()
                .flat_map(|statement| &statement.accesses)
                .any(|access| access.is_write() && access.array == array)
        };
        let is_own = self.out.editor.function.block_of(value).is_some_and(|block| {
            block.index() < self.facts.function.blocks.len() && self.facts.area(self.scop.extent).has_block(block)
        });
        match self.scop.find_array(value, ArrayKind::Value).filter(|&array| is_written(array)) {
            _ if !is_own => Ok(value),
            Some(array) if self.scop.escaping.contains(&value) => Ok(self.load_scalar(array)),
            // A value that a statement which never runs would define is not used either.
            None if self.scop.escaping.contains(&value)
                && !self.scop.invariant_loads.contains_key(&value)
                && self.never_runs(value) =>
            {
                Ok(self.out.poison(self.facts.function.ty(value)))
            }
            _ => self.value(value, &mut Frame::default()),
        }
    }

    fn never_runs(&self, value: ValueId) -> bool {
        let is_access = |access: &crate::scop::Access| access.value == value && access.is_write();
        let unwritten = !self.original.statements.iter().flat_map(|statement| &statement.accesses).any(is_access);
        unwritten || self.scop.find_array(value, ArrayKind::Value).is_some()
    }
}
