//! The code of one statement: it loads its scalars, runs its instructions, and stores its scalars.

use super::{Generator, Outcome, Refusal};
use crate::arena::HashMap;
use crate::ast::Cell;
use crate::cfg::LoopId;
use crate::detect::CallKind;
use crate::ir::{BlockId, Inst, MetadataId, Op, Type, ValueId};
use crate::poly::{Instance, Node, Term};
use crate::scev::{Expr, Scev};
use crate::scop::{Access, ArrayKind, Statement};
use smol_str::SmolStr;

/// What is known within one copy of a statement. The default is the place before or after all statements.
#[derive(Default)]
pub struct Frame<'a> {
    pub place: Option<(&'a Statement, &'a Instance)>,
    /// The copies of the program's values. Under vectors, one that is no vector is the same in all lanes.
    pub values: HashMap<ValueId, ValueId>,
    /// Good for one block and one lane.
    pub expanded: HashMap<Expr, ValueId>,
    /// The loop that the statement's first block heads, if it lies within the statement, and its iteration.
    pub own_loop: Option<(LoopId, ValueId)>,
    /// The loads that other copies have made, by access and address.
    pub loads: Option<HashMap<(ValueId, ValueId), ValueId>>,
}

impl<'a> Frame<'a> {
    /// The iteration of one of the loops around the statement.
    pub fn counter(&self, id: LoopId) -> Option<&'a Term> {
        let (statement, instance) = self.place?;
        instance.counters.get(statement.loops.iter().position(|&own| own == id)?)
    }
}

/// The attachments of `inst` that hold wherever it is moved; with `is_same`, also those about its one value.
pub fn lasting_metadata(inst: &Inst, is_same: bool) -> Vec<(SmolStr, MetadataId)> {
    const ALWAYS: [&str; 2] = ["tbaa", "fpmath"];
    const OF_VALUE: [&str; 9] =
        ["tbaa.struct", "range", "nonnull", "noundef", "align", "nontemporal", "prof", "unpredictable", "srcloc"];
    inst.metadata
        .iter()
        .filter(|(kind, _)| ALWAYS.contains(&kind.as_str()) || is_same && OF_VALUE.contains(&kind.as_str()))
        .cloned()
        .collect()
}

impl<'a> Generator<'a, '_> {
    pub fn instance(&mut self, node: &'a Node, instance: &'a Instance) -> Outcome {
        let statement = self.scop.statement_named(&instance.statement).ok_or(Refusal::NeverRuns)?;
        if self.needs_single_lanes(instance) {
            return self.lane_by_lane(node, |this| this.node(node));
        }
        self.start_block(statement.blocks[0]);
        let is_straight = statement.region.is_none()
            && self.program.cells[instance.number].values().all(|cell| cell.condition.is_none());
        let mut loads = (is_straight && !self.lanes.is_empty() && self.lanes.iter().all(|lanes| lanes.jam.is_parallel))
            .then(HashMap::default);
        self.for_each_copy(|this| {
            let mut frame = Frame { place: Some((statement, instance)), loads: loads.take(), ..Frame::default() };
            this.read_scalars(statement, &mut frame)?;
            if statement.region.is_some() {
                return this.region_statement(statement, &mut frame);
            }
            statement.instructions.iter().try_for_each(|&id| this.instruction(id, &mut frame))?;
            for access in this.scalar_writes(statement) {
                let value = this.value(access.inputs.first().map_or(access.value, |&(input, _)| input), &mut frame)?;
                this.write(access, value, &mut frame)?;
            }
            loads = frame.loads;
            Ok(())
        })
    }

    /// Whether a statement has branches, which vectors cannot follow.
    pub fn needs_single_lanes(&self, instance: &Instance) -> bool {
        let has_branches =
            self.scop.statement_named(&instance.statement).is_some_and(|statement| statement.region.is_some());
        self.vector_width() > 1
            && (has_branches || self.program.cells[instance.number].values().any(|cell| cell.condition.is_some()))
    }

    pub fn block_name(&self, block: BlockId) -> String {
        format!("polly.stmt.{}", self.facts.function.blocks[block].name.text().unwrap_or("bb"))
    }

    fn start_block(&mut self, original: BlockId) {
        let block = self.out.add_block(&self.block_name(original));
        self.out.fall_into(block);
    }

    pub fn scalar_writes(&self, statement: &'a Statement) -> Vec<&'a Access> {
        let passes_value =
            |access: &&Access| self.scop.role(access).is_register() || self.scop.role(access) == ArrayKind::Buffer;
        statement.accesses.iter().filter(|access| access.is_write()).filter(passes_value).collect()
    }

    fn read_scalars(&mut self, statement: &'a Statement, frame: &mut Frame<'a>) -> Outcome {
        for access in
            statement.accesses.iter().filter(|access| !access.is_write() && self.scop.role(access).is_register())
        {
            let is_at_hand =
                self.scop.role(access) == ArrayKind::Value && self.available(access.value, &Frame::default()).is_some();
            if access.original.is_some() && !self.scop.arrays[access.array].kind.is_register() || !is_at_hand {
                let value = self.read(access, self.facts.function.ty(access.value), frame)?;
                frame.values.insert(access.value, value);
            }
        }
        Ok(())
    }

    /// The copy of `value`, if nothing has to be computed for it.
    pub fn available(&self, value: ValueId, frame: &Frame) -> Option<ValueId> {
        match self.scop.invariant_loads.get(&value) {
            Some(first) => self.preloaded.get(first).copied(),
            None => frame
                .values
                .get(&value)
                .copied()
                .or((!self.facts.area(self.scop.extent).has_value(value)).then_some(value)),
        }
    }

    /// The copy of `value`, computed from counters and parameters if no instruction of the statement gives it.
    pub fn value(&mut self, value: ValueId, frame: &mut Frame) -> Outcome<ValueId> {
        if let Some(known) = self.available(value, frame) {
            return Ok(known);
        }
        let (facts, area, ty) = (self.facts, self.facts.area(self.scop.extent), self.facts.function.ty(value));
        if !Scev::is_analyzable(ty) {
            return Err(Refusal::Value(value));
        }
        let outside = || facts.loops_from(facts.loops().innermost(area.extent.entry)).find(|&id| !area.has_loop(id));
        let scope = match (frame.own_loop, frame.place.and_then(|(statement, _)| statement.loops.last())) {
            (Some((own, _)), _) if facts.loop_of(value) == Some(own) => Some(own),
            (_, innermost) => innermost.copied().or_else(outside),
        };
        let expr = facts.seen_from(value, scope);
        self.in_each_lane(frame, |this, frame| this.expand_as(expr, ty, frame))
    }

    fn cell(&self, access: &Access, frame: &Frame) -> Option<&'a Cell> {
        self.program.cells[frame.place?.1.number].get(&access.id)
    }

    /// The cell of an access, unless the program's own address has to be used.
    fn whole_cell(&self, access: &Access, ty: &Type, frame: &Frame) -> Option<&'a Cell> {
        let array = &self.scop.arrays[access.array];
        let is_element = self.facts.module.layout.alloc_size(ty) == Some(array.element_size);
        let is_fixed = array.kind == ArrayKind::Buffer || self.available(array.base, &Frame::default()).is_some();
        self.cell(access, frame).filter(|_| access.original.is_some() || is_element && is_fixed)
    }

    fn own_address(&mut self, access: &Access, frame: &mut Frame) -> Outcome<ValueId> {
        let address = self
            .facts
            .function
            .inst(access.value)
            .and_then(Inst::address)
            .filter(|_| access.original.is_none() && !self.storage.buffers.contains_key(&access.array));
        self.value(address.ok_or(Refusal::Value(access.value))?, frame)
    }

    /// The value of type `ty` that `access` reads.
    fn read(&mut self, access: &Access, ty: &Type, frame: &mut Frame) -> Outcome<ValueId> {
        if let Some(&home) = self.storage.held.get(&access.id) {
            return Ok(self.load_from(home));
        }
        match self.whole_cell(access, ty, frame) {
            _ if self.scop.arrays[access.array].kind.is_register() => self.load_from_register(access),
            // Where a partial read is not made, its value is not used.
            Some(Cell { condition: Some(Term::Int(0)), .. }) => Ok(self.out.poison(ty)),
            Some(cell @ Cell { condition: Some(condition), .. }) => {
                let (slot, condition) =
                    (self.out.build().slot(ty.clone(), None, "polly.partial"), self.condition(condition)?);
                let load = |this: &mut Self| {
                    this.load_cell(access, cell, ty).map(|value| _ = this.out.build().store(value, slot, None))
                };
                self.branch(condition, load, |_| Ok(()))?;
                Ok(self.out.build().load(ty.clone(), slot, None, ""))
            }
            Some(cell) => {
                let key = (access.value, self.address_of(cell)?);
                if let Some(&known) = frame.loads.as_ref().and_then(|loads| loads.get(&key)) {
                    return Ok(known);
                }
                let value = self.load_cell(access, cell, ty)?;
                frame.loads.iter_mut().for_each(|loads| _ = loads.insert(key, value));
                Ok(value)
            }
            None => {
                let address = self.own_address(access, frame)?;
                self.lane_wise(&[address], |this, own| Ok(this.move_data(access, ty, own[0], None)))
            }
        }
    }

    fn load_from_register(&mut self, access: &Access) -> Outcome<ValueId> {
        let has_slot = self.storage.slots.contains_key(&super::memory::Home::Scalar(access.array));
        Ok(if has_slot { self.load_scalar(access.array) } else { self.scop.arrays[access.array].base })
    }

    pub fn write(&mut self, access: &Access, value: ValueId, frame: &mut Frame) -> Outcome {
        let (own, is_in_register) =
            (self.facts.function.inst(access.value), self.scop.arrays[access.array].kind.is_register());
        let ty = match own.filter(|_| self.scop.role(access) == ArrayKind::Memory) {
            Some(store) => self.facts.accessed_type(access.value, store),
            None => self.facts.function.ty(access.value),
        };
        let cell = self.whole_cell(access, ty, frame);
        let home = self
            .storage
            .held
            .get(&access.id)
            .copied()
            .or(is_in_register.then_some(super::memory::Home::Scalar(access.array)));
        let condition = cell
            .and_then(|cell| cell.condition.as_ref())
            .map_or(Ok(self.out.truth(true)), |condition| self.condition(condition))?;
        let store = |this: &mut Self| match (home, cell) {
            (Some(home), _) if this.storage.slots.contains_key(&home) => {
                this.store_in(home, value);
                Ok(())
            }
            (Some(_), _) => Err(Refusal::Value(access.value)),
            (None, Some(cell)) => this.store_cell(access, cell, ty, value),
            (None, None) => {
                let address = this.own_address(access, frame)?;
                this.lane_wise(&[address, value], |this, own| Ok(this.move_data(access, ty, own[0], Some(own[1]))))
                    .map(drop)
            }
        };
        self.branch(condition, store, |_| Ok(()))
    }

    /// Copies an instruction that is neither a phi nor a terminator.
    pub fn instruction(&mut self, id: ValueId, frame: &mut Frame) -> Outcome {
        let (facts, missing) = (self.facts, Refusal::Value(id));
        let (Some(inst), Some((statement, _))) = (facts.function.inst(id), frame.place) else { return Err(missing) };
        if inst.is_phi()
            || self.scop.invariant_loads.contains_key(&id)
            || CallKind::of(&facts, inst) == Some(CallKind::Ignored)
        {
            return Ok(());
        }
        let access =
            statement.accesses.iter().find(|access| access.value == id && self.scop.role(access) == ArrayKind::Memory);
        let copy = match (&inst.op, access) {
            (Op::Load(_), Some(access)) => self.read(access, facts.function.ty(id), frame)?,
            (Op::Store(_), Some(access)) => {
                let value = self.value(inst.operands[0], frame)?;
                return self.write(access, value, frame);
            }
            // A transformation has found the store to be of no use.
            (Op::Store(_), None) => return Ok(()),
            (Op::Load(_), None) if statement.region.is_some() => self.out.poison(facts.function.ty(id)),
            (Op::Load(_), None) => return Err(missing),
            (_, Some(access)) if access.original.is_some() || self.storage.buffers.contains_key(&access.array) => {
                return Err(missing);
            }
            _ => {
                let operands =
                    inst.operands.iter().map(|&operand| self.value(operand, frame)).collect::<Outcome<Vec<_>>>()?;
                self.operation(id, inst, &operands)?
            }
        };
        frame.values.insert(id, copy);
        Ok(())
    }

    /// A copy of the instruction `id` on other operands, with the type `ty`.
    pub fn copy(&mut self, id: ValueId, inst: &Inst, operands: &[ValueId], ty: Type) -> ValueId {
        let metadata = lasting_metadata(inst, *self.facts.function.ty(id) == ty);
        let mut copy = Inst { operands: operands.into(), metadata, ..inst.clone() };
        if self.reordered.contains(&id) {
            (copy.flags, copy.metadata) = Default::default();
        }
        let effects = self.facts.module.effects(self.facts.function, inst);
        // No dependence keeps two calls apart that set `errno` alike.
        if !effects.is_none() && CallKind::of(&self.facts, inst) != Some(CallKind::Pure) {
            self.join_groups(&mut copy);
        }
        let name = format!("p_{}", self.out.editor.stem(id));
        self.out.build().push(copy, ty, &name)
    }
}
