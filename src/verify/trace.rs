//! Records what one execution of a region does, in the terms of its model's statements.

use super::expression::State;
use super::interpreter::{Datum, Frame, Machine, Stop, Touch};
use super::model::Model;
use crate::analyze::Analysis;
use crate::arena::{HashMap, HashSet, Table};
use crate::cfg::{Extent, LoopId, Loops};
use crate::ir::{BlockId, Function, Inst, Op, Uses, ValueId};
use crate::scop::{ArrayKind, Premise};
use smallvec::SmallVec;
use std::cell::Cell;
use std::ops::Range;

/// From the entry of a region to its exit, or as far as it was followed.
#[derive(Default)]
pub struct Execution {
    pub parameters: Vec<i128>,
    /// The address of each array.
    pub bases: Vec<u64>,
    /// Elsewhere an instance is its position in this list.
    pub instances: Vec<Instance>,
    /// The instances of each run of a block, in order. Those of one block may interleave.
    pub groups: Vec<Range<usize>>,
    pub accesses: Vec<Observed>,
    pub flows: Vec<Flow>,
    /// Each register that is used after the region, with its user and the instance that computed it.
    pub escaping: Vec<(ValueId, ValueId, usize)>,
    /// The first condition that failed, of a check that the model's assumptions claim to ensure.
    pub failed_check: Option<ValueId>,
    pub is_complete: bool,
}

pub struct Instance {
    pub statement: usize,
    pub iteration: SmallVec<[i64; 4]>,
}

pub struct Observed {
    pub instance: Option<usize>,
    pub inst: ValueId,
    pub touch: Touch,
}

/// A register that one instance uses, and that it does not compute.
pub struct Flow {
    pub value: ValueId,
    pub source: Source,
    /// For the input of a phi: the instances of the block that it came from.
    pub via: Option<Range<usize>>,
    pub sink: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Instance(usize),
    /// It is fixed, or follows from loop counters and parameters.
    Given,
    /// It depends on memory, and yet no statement computes it.
    Lost,
}

/// The iteration that each loop is in, or was in last.
pub struct Counters<'a> {
    loops: &'a Loops,
    counts: Table<LoopId, i64>,
}

impl<'a> Counters<'a> {
    pub fn new(loops: &'a Loops) -> Self {
        Self { loops, counts: Table::filled(loops.ids().len(), 0) }
    }

    pub fn follow(&mut self, from: BlockId, to: BlockId) {
        if let Some(id) = self.loops.headed_by(to) {
            self.counts[id] = if self.loops.contains_block(id, from) { self.counts[id] + 1 } else { 0 };
        }
    }

    pub fn of(&self, id: LoopId) -> i64 {
        self.counts[id]
    }
}

/// The values of a run at the entry of a region, with those that the region will compute foreseen.
pub struct Snapshot<'s, 'a, 'w> {
    machine: &'s mut Machine<'a, 'w>,
    frame: &'s Frame<'a>,
    counters: &'s Counters<'s>,
    region: &'s HashSet<BlockId>,
    /// Why some value could not be had.
    pub stop: Option<Stop>,
    /// Whether some value was poison, and was taken as 0.
    pub has_poison: bool,
}

impl<'s, 'a, 'w> Snapshot<'s, 'a, 'w> {
    pub fn new(
        machine: &'s mut Machine<'a, 'w>,
        frame: &'s Frame<'a>,
        counters: &'s Counters<'s>,
        region: &'s HashSet<BlockId>,
    ) -> Self {
        Self { machine, frame, counters, region, stop: None, has_poison: false }
    }
}

impl State for Snapshot<'_, '_, '_> {
    fn value(&mut self, value: ValueId) -> i128 {
        let Frame { function, block: entry, .. } = *self.frame;
        // The phis of the entry block have their values already.
        let is_set = |id: ValueId| function.block_of(id) == Some(entry) && function.inst(id).is_some_and(Inst::is_phi);
        // Only the first value of a phi can be foreseen, which will not do once its loop has ended.
        let (loops, is_late) = (self.counters.loops, Cell::new(false));
        let has_ended = |block: BlockId| {
            loops
                .headed_by(block)
                .zip(function.block_of(value))
                .is_some_and(|(id, user)| !loops.contains_block(id, user))
        };
        let is_ahead = |id: ValueId| {
            let Some(block) = function.block_of(id).filter(|block| self.region.contains(block)) else { return false };
            is_late.set(is_late.get() || function.inst(id).is_some_and(Inst::is_phi) && has_ended(block));
            !is_set(id)
        };
        let mut value = self.machine.foresee(self.frame, value, &is_ahead, &mut HashMap::default());
        if is_late.get() {
            value =
                Err(Stop::Unsupported("a parameter or base that follows from where a loop of the region ends".into()));
        }
        self.has_poison |= value == Ok(Datum::Poison);
        value.map_err(|stop| self.stop = Some(stop)).ok().and_then(|value| value.bits()).unwrap_or(0)
    }

    fn iteration(&self, header: BlockId) -> i64 {
        self.counters.loops.innermost(header).map_or(0, |id| self.counters.of(id))
    }
}

pub fn region_blocks(function: &Function, extent: Extent) -> HashSet<BlockId> {
    let (mut blocks, mut work) = (HashSet::default(), vec![extent.entry]);
    while let Some(block) = work.pop() {
        if Some(block) != extent.exit && blocks.insert(block) {
            work.extend(function.successors(block));
        }
    }
    blocks
}

/// Which statements the blocks and instructions of a region are.
pub struct Layout {
    pub blocks: HashSet<BlockId>,
    /// The statements that start with each block.
    starting: HashMap<BlockId, Vec<usize>>,
    /// The region statement of each block that is in one.
    enclosing: HashMap<BlockId, usize>,
    /// The position of each instruction's statement among those that start with the same block.
    owners: HashMap<ValueId, usize>,
    /// The instructions that a region statement runs, and that may still follow from the counters alone.
    unlisted: HashSet<ValueId>,
    /// The phis that count a loop within a region statement. No statement sends them their first value.
    inner_counters: HashSet<ValueId>,
    /// The instructions of statements that are used after the region, with their users.
    escaping: Vec<(ValueId, ValueId)>,
}

impl Layout {
    pub fn new(model: &Model<'_>, analysis: &Analysis<'_>, uses: &Uses) -> Self {
        let (function, blocks) =
            (analysis.facts().function, region_blocks(analysis.facts().function, model.own.extent));
        let (starting, enclosing, owners, unlisted, inner_counters) = Default::default();
        let mut layout = Self { blocks, starting, enclosing, owners, unlisted, inner_counters, escaping: Vec::new() };
        let passed: HashSet<ValueId> =
            model.arrays.iter().filter(|array| array.kind != ArrayKind::Memory).map(|array| array.base).collect();
        for (index, statement) in model.statements.iter().enumerate() {
            let Some((&entry, inner)) = statement.own.blocks.split_first() else { continue };
            let siblings = layout.starting.entry(entry).or_default();
            let mut members = statement.own.instructions.clone();
            if statement.own.region.is_some() {
                layout.enclosing.extend(statement.own.blocks.iter().map(|&block| (block, index)));
                let inner = inner.iter().flat_map(|&block| &function.blocks[block].insts);
                layout.unlisted.extend(inner.clone().filter(|id| !passed.contains(id)));
                // So may those of its entry block, if that heads a loop within the statement.
                if analysis
                    .facts()
                    .structure
                    .loops
                    .headed_by(entry)
                    .is_some_and(|id| !statement.own.loops.contains(&id))
                {
                    layout.unlisted.extend(members.iter().filter(|id| !passed.contains(id)));
                    let is_sent =
                        |id| model.arrays.iter().any(|array| array.kind == ArrayKind::Phi && array.base == id);
                    layout.inner_counters.extend(function.blocks[entry].insts.iter().filter(|&&id| !is_sent(id)));
                }
                members.extend(inner.chain([&function.terminator(entry).0]));
            }
            members.retain(|id| !model.hoisted_loads.contains(id));
            let is_outside =
                |user: &ValueId| function.block_of(*user).is_some_and(|block| !layout.blocks.contains(&block));
            let users = |&id: &ValueId| uses.users(id).iter().copied().filter(is_outside).map(move |user| (id, user));
            layout.escaping.extend(members.iter().flat_map(users));
            layout.owners.extend(members.into_iter().map(|id| (id, siblings.len())));
            siblings.push(index);
        }
        layout
    }
}

pub struct Recorder<'r> {
    model: &'r Model<'r>,
    layout: &'r Layout,
    analysis: &'r Analysis<'r>,
    execution: Execution,
    /// Where the present value of each register of the region came from.
    sources: HashMap<ValueId, Source>,
    /// The instances that are running.
    group: Range<usize>,
}

impl<'r> Recorder<'r> {
    /// Starts at the entry of the region.
    pub fn new(model: &'r Model<'r>, layout: &'r Layout, analysis: &'r Analysis<'r>, state: &mut impl State) -> Self {
        let parameters = model.parameters.iter().map(|parameter| parameter.evaluate(state)).collect();
        let bases = model
            .arrays
            .iter()
            .map(|array| if array.kind == ArrayKind::Memory { state.value(array.base) as u64 } else { 0 });
        let execution = Execution { parameters, bases: bases.collect(), ..Execution::default() };
        Self { model, layout, analysis, execution, sources: HashMap::default(), group: 0..0 }
    }

    pub fn parameters(&self) -> &[i128] {
        &self.execution.parameters
    }

    /// Notes that `block` starts. `from` is the block before it, if that is in the region.
    pub fn enter(&mut self, from: Option<BlockId>, block: BlockId, counters: &Counters<'_>) {
        let enclosing = |block: BlockId| self.layout.enclosing.get(&block);
        let stays = enclosing(block).is_some() && from.and_then(enclosing) == enclosing(block);
        let before = self.group.clone();
        if !stays {
            let instances = &mut self.execution.instances;
            let first = instances.len();
            instances.extend(self.layout.starting.get(&block).into_iter().flatten().map(|&statement| Instance {
                statement,
                iteration: self.model.statements[statement].own.loops.iter().map(|&id| counters.of(id)).collect(),
            }));
            self.group = first..instances.len();
            self.execution.groups.extend(Some(self.group.clone()).filter(|group| !group.is_empty()));
        }
        let phis = || self.analysis.facts().function.insts(block).take_while(|(_, inst)| inst.is_phi());
        for (phi, inst) in phis() {
            let input = inst.incoming().find(|&(_, source)| Some(source) == from);
            if let (Some(sink), Some((value, _))) = (self.owner(phi), input) {
                let is_sent =
                    !(stays || self.layout.unlisted.contains(&phi) || self.layout.inner_counters.contains(&phi));
                self.note_use(value, is_sent.then(|| before.clone()), sink);
            }
        }
        phis().for_each(|(phi, _)| self.define(phi));
    }

    /// Notes that `id` ran and made `touches`.
    pub fn ran(&mut self, id: ValueId, touches: &[Touch]) {
        let (function, instance) = (self.analysis.facts().function, self.owner(id));
        self.execution.accesses.extend(touches.iter().map(|&touch| Observed { instance, inst: id, touch }));
        if let (Some(sink), Some(inst)) = (instance, function.inst(id)) {
            let is_hint =
                touches.is_empty() && self.analysis.facts().module.callee_name(function, inst).is_some_and(is_hint);
            inst.operands.iter().filter(|_| !is_hint).for_each(|&operand| self.note_use(operand, None, sink));
        }
        self.define(id);
    }

    /// Notes that the original would have aborted at `branch`. If the model assumes that away, the run is over.
    pub fn fail_check(&mut self, branch: ValueId, test: ValueId) -> Result<(), Stop> {
        self.execution.failed_check.get_or_insert(test);
        if self.model.own.premises.contains(&Premise::CheckPasses(branch)) { Err(Stop::Aborted) } else { Ok(()) }
    }

    fn owner(&self, id: ValueId) -> Option<usize> {
        self.layout
            .owners
            .get(&id)
            .map(|position| self.group.start + position)
            .filter(|instance| self.group.contains(instance))
    }

    fn note_use(&mut self, value: ValueId, via: Option<Range<usize>>, sink: usize) {
        let source = self.sources.get(&value).copied().unwrap_or(Source::Given);
        if via.is_some() || (source != Source::Given && source != Source::Instance(sink)) {
            self.execution.flows.push(Flow { value, source, via, sink });
        }
    }

    fn define(&mut self, id: ValueId) {
        let function = self.analysis.facts().function;
        let is_load = function.inst(id).is_some_and(|inst| matches!(inst.op, Op::Load(_)));
        let may_follow = !is_load && (function.ty(id).is_ptr() || function.ty(id).int_bits().is_some());
        let source = match self.owner(id) {
            Some(instance) if !(may_follow && self.layout.unlisted.contains(&id)) => Source::Instance(instance),
            _ if may_follow || self.model.hoisted_loads.contains(&id) => Source::Given,
            _ => Source::Lost,
        };
        self.sources.insert(id, source);
    }

    /// What was recorded. If the region's exit was not reached, the last block may be unfinished and is left out.
    pub fn finish(self, is_complete: bool) -> Execution {
        let mut execution = Execution { is_complete, ..self.execution };
        for &(value, user) in self.layout.escaping.iter().filter(|_| is_complete) {
            if let Some(&Source::Instance(source)) = self.sources.get(&value) {
                execution.escaping.push((value, user, source));
            }
        }
        if let Some(last) = execution.groups.pop_if(|_| !is_complete) {
            execution.instances.truncate(last.start);
            execution.accesses.retain(|access| access.instance.is_none_or(|instance| instance < last.start));
            execution.flows.retain(|flow| flow.sink < last.start);
        }
        execution
    }
}

/// Whether an intrinsic only informs the optimiser, so that its operands need not be at hand.
fn is_hint(name: &str) -> bool {
    let hints =
        ["assume", "lifetime.", "invariant.", "var.annotation", "ptr.annotation", "annotation", "experimental.noalias"];
    name.strip_prefix("llvm.").is_some_and(|rest| hints.iter().any(|hint| rest.starts_with(hint)))
}
