//! Lists what each statement reads and writes, in the report's order. Uses no isl.

use super::region::FlatRegion;
use super::statements::Partition;
use super::subscripts::{self, Reference};
use crate::arena::{HashSet, IndexSet};
use crate::detect::CallKind;
use crate::ir::{BlockId, Inst, Op, ValueId};
use crate::options::Fidelity;
use crate::scop::{AccessKind, ArrayKind, Dismissal};

/// An access before it has a relation.
pub struct Planned {
    pub array_kind: ArrayKind,
    /// The instruction of a memory access; the register or phi of a scalar one.
    pub value: ValueId,
    pub reference: Reference,
    /// What a write of a phi passes on, and from where.
    pub inputs: Vec<(ValueId, BlockId)>,
}

pub struct Plan {
    /// For each statement of the partition.
    pub accesses: Vec<Vec<Planned>>,
    /// The phis of the exit block that the region writes. Their arrays come first.
    pub exit_phis: Vec<ValueId>,
    pub escaping: IndexSet<ValueId>,
}

pub fn plan(region: &FlatRegion, partition: &Partition) -> Result<Plan, Dismissal> {
    let mut planner = Planner {
        region,
        partition,
        accesses: partition.drafts.iter().map(|_| Vec::new()).collect(),
        scalars: HashSet::default(),
        bases: IndexSet::default(),
        reading_calls: Vec::new(),
        errno: None,
    };
    planner.required_loads()?;
    for statement in 0..partition.drafts.len() {
        planner.statement(statement)?;
    }
    let has_one_exit_edge = region.exiting_blocks().len() == 1;
    let escaping = planner.escaping_values(has_one_exit_edge);
    let exit_phis = if has_one_exit_edge { Vec::new() } else { planner.exit_phis() };
    for (statement, call) in std::mem::take(&mut planner.reading_calls) {
        for base in planner.bases.clone() {
            let whole = subscripts::whole_array(region, base, AccessKind::Read);
            planner.memory(statement, call, subscripts::by_strides(region, &partition.drafts[statement], call, whole));
        }
    }
    Ok(Plan { accesses: planner.accesses, exit_phis, escaping })
}

struct Planner<'a, 's> {
    region: &'s FlatRegion<'a>,
    partition: &'s Partition,
    accesses: Vec<Vec<Planned>>,
    /// A statement reads and writes each scalar at most once.
    scalars: HashSet<(usize, ValueId, ArrayKind, bool)>,
    bases: IndexSet<ValueId>,
    /// Calls that may read every array, with their statements.
    reading_calls: Vec<(usize, ValueId)>,
    /// The first call that may set `errno`, which names that scalar.
    errno: Option<ValueId>,
}

impl Planner<'_, '_> {
    fn required_loads(&mut self) -> Result<(), Dismissal> {
        let region = self.region;
        for &block in region.record.blocks.iter().filter(|&&block| !region.errors.contains(block)) {
            let Some(statement) = self.partition.first_of_block(block) else { continue };
            for (id, inst) in region.function.insts(block).filter(|(id, _)| region.record.invariant_loads.contains(id))
            {
                self.memory_of(statement, id, inst)?;
            }
        }
        Ok(())
    }

    fn statement(&mut self, statement: usize) -> Result<(), Dismissal> {
        let (region, draft) = (self.region, &self.partition.drafts[statement]);
        for &block in draft.blocks.iter().filter(|&&block| !region.errors.contains(block)) {
            let members = if block == draft.unit.entry {
                let terminator = draft.unit.region.map(|_| region.function.terminator(block).0);
                draft.instructions.iter().copied().chain(terminator).collect()
            } else {
                region.function.blocks[block].insts.clone()
            };
            for id in members.into_iter().filter(|id| !region.record.invariant_loads.contains(id)) {
                match region.function.inst(id).filter(|inst| CallKind::of(region, inst) != Some(CallKind::Ignored)) {
                    Some(inst) if inst.is_phi() => self.phi(statement, id, inst),
                    Some(inst) => {
                        self.memory_of(statement, id, inst)?;
                        inst.operands.iter().for_each(|&operand| self.read(statement, operand));
                    }
                    None => {}
                }
            }
        }
        Ok(())
    }

    fn memory_of(&mut self, statement: usize, id: ValueId, inst: &Inst) -> Result<(), Dismissal> {
        if CallKind::of(self.region, inst) == Some(CallKind::Reading) {
            self.reading_calls.push((statement, id));
        } else if self.region.options.fidelity == Fidelity::Exact && self.region.sets_errno(inst) {
            let first = *self.errno.get_or_insert(id);
            self.scalar(statement, first, ArrayKind::Errno, AccessKind::MayWrite);
        } else if matches!(inst.op, Op::Load(_) | Op::Store(_) | Op::Call(_)) {
            for reference in subscripts::references(self.region, &self.partition.drafts[statement], id, inst)? {
                self.memory(statement, id, reference);
            }
        }
        Ok(())
    }

    fn memory(&mut self, statement: usize, instruction: ValueId, reference: Reference) {
        self.bases.insert(reference.base);
        self.push(
            statement,
            Planned { array_kind: ArrayKind::Memory, value: instruction, reference, inputs: Vec::new() },
        );
    }

    /// Adds a scalar access, unless the statement has it. Says whether it was new.
    fn scalar(&mut self, statement: usize, value: ValueId, array_kind: ArrayKind, kind: AccessKind) -> bool {
        let is_new = self.scalars.insert((statement, value, array_kind, kind == AccessKind::Read));
        if is_new {
            self.push(
                statement,
                Planned {
                    array_kind,
                    value,
                    reference: Reference::scalar(self.region, value, kind),
                    inputs: Vec::new(),
                },
            );
        }
        is_new
    }

    /// In a region statement, a write is certain only if it lies on every path to the exit.
    fn push(&mut self, statement: usize, mut access: Planned) {
        if let Some(extent) = self.partition.drafts[statement].unit.region
            && access.reference.kind == AccessKind::MustWrite
            && matches!(access.array_kind, ArrayKind::Memory | ArrayKind::Value)
            && !self
                .region
                .function
                .block_of(access.value)
                .zip(extent.exit)
                .is_some_and(|(at, exit)| self.region.dominates(at, exit))
        {
            access.reference.kind = AccessKind::MayWrite;
        }
        self.accesses[statement].push(access);
    }

    /// Makes `value` available in `statement`, through a scalar if it comes from elsewhere.
    fn read(&mut self, statement: usize, value: ValueId) {
        let region = self.region;
        if region.function.constant(value).is_some()
            || region.is_synthesizable(value, self.partition.drafts[statement].scope)
            || region.record.invariant_loads.contains(&value)
        {
            return;
        }
        if !region.has_value(value) {
            if region.options.analyze_read_only_scalars {
                self.scalar(statement, value, ArrayKind::Value, AccessKind::Read);
            }
        } else if self.partition.of_instruction(value) != Some(statement)
            && self.scalar(statement, value, ArrayKind::Value, AccessKind::Read)
        {
            self.write(value);
        }
    }

    fn write(&mut self, value: ValueId) {
        let epilogue = || self.partition.last_of_block(self.region.function.block_of(value)?);
        if let Some(statement) = self.partition.of_instruction(value).or_else(epilogue) {
            self.scalar(statement, value, ArrayKind::Value, AccessKind::MustWrite);
        }
    }

    /// The statement that passes `input` on along the edge from `block`.
    fn sender(&self, input: ValueId, block: BlockId) -> Option<usize> {
        let definer =
            self.partition.of_instruction(input).filter(|_| self.region.function.block_of(input) == Some(block));
        definer.or_else(|| self.partition.last_of_block(block))
    }

    fn send(&mut self, phi: ValueId, (input, block): (ValueId, BlockId), kind: ArrayKind) {
        if let Some(sender) = self.sender(input, block) {
            self.read(sender, input);
            self.scalar(sender, phi, kind, AccessKind::MustWrite);
            let is_write = |planned: &&mut Planned| {
                planned.value == phi && planned.array_kind == kind && planned.reference.kind != AccessKind::Read
            };
            if let Some(write) = self.accesses[sender].iter_mut().rev().find(is_write) {
                write.inputs.push((input, block));
            }
        }
    }

    fn phi(&mut self, statement: usize, phi: ValueId, inst: &Inst) {
        let region = self.region;
        if region.is_synthesizable(phi, region.loop_of(phi)) {
            return;
        }
        let own = self.partition.drafts[statement].unit.region.map(|extent| region.facts.area(extent));
        let mut has_outside_edge = false;
        for (input, block) in inst.incoming() {
            match own.filter(|own| own.has_block(block)) {
                Some(own) if own.has_value(input) => {}
                Some(_) => self.read(statement, input),
                None => {
                    has_outside_edge = true;
                    self.send(phi, (input, block), ArrayKind::Phi);
                }
            }
        }
        if has_outside_edge {
            self.scalar(statement, phi, ArrayKind::Phi, AccessKind::Read);
        }
    }

    /// With one exit edge, a phi of the exit block counts as a use after the region.
    fn escaping_values(&mut self, has_one_exit_edge: bool) -> IndexSet<ValueId> {
        let (region, function) = (self.region, self.region.function);
        let uses_outside = |value: ValueId, user: ValueId| match function.inst(user) {
            // A failed check's report is no use after the region.
            _ if region.options.fidelity == Fidelity::Exact
                && function.block_of(user).is_some_and(|block| !region.structure.cfg.is_reachable(block)) =>
            {
                false
            }
            Some(phi) if phi.is_phi() => {
                has_one_exit_edge && function.block_of(user) == region.extent.exit
                    || phi.incoming().any(|(input, block)| input == value && !region.has_block(block))
            }
            _ => !region.has_value(user),
        };
        let values = region.record.blocks.iter().flat_map(|&block| &function.blocks[block].insts).copied();
        let escaping: IndexSet<ValueId> =
            values.filter(|&value| region.uses.users(value).iter().any(|&user| uses_outside(value, user))).collect();
        escaping.iter().for_each(|&value| self.write(value));
        escaping
    }

    fn exit_phis(&mut self) -> Vec<ValueId> {
        let region = self.region;
        let phis = region
            .extent
            .exit
            .into_iter()
            .flat_map(|exit| region.function.insts(exit))
            .take_while(|(_, inst)| inst.is_phi());
        phis.map(|(phi, inst)| {
            inst.incoming().for_each(|edge| self.send(phi, edge, ArrayKind::ExitPhi));
            phi
        })
        .collect()
    }
}
