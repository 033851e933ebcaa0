//! A function under change.
//!
//! Values have no use lists, so replacing one only notes its successor. [`Editor::commit`] then
//! rewrites all operands in one sweep, which keeps a pass linear however much it replaces.

use super::{
    Block, BlockId, Const, Flags, Function, GlobalId, Inst, Module, Name, Op, Span, Type, Value, ValueId, ValueKind,
    fold,
};
use crate::arena::{HashMap, HashSet, Idx, Table};
use smol_str::{SmolStr, format_smolstr};

#[derive(Clone)]
pub struct Editor<'m> {
    pub module: &'m Module,
    pub function: Function,
    fates: Table<ValueId, Fate>,
    /// The new instructions that go before each instruction.
    insertions: HashMap<ValueId, Vec<ValueId>>,
    is_dirty: bool,
    constants: HashMap<(Type, Const), ValueId>,
    names: HashSet<SmolStr>,
    /// The last suffix that made a name unique.
    suffix: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Kept,
    Removed,
    Replaced(ValueId),
}

/// For instructions that leave a block: the next that stays, and how far after it is.
pub type Heirs = HashMap<ValueId, (ValueId, usize)>;

/// Adds the heirs of those among `insts` that do not stay.
pub fn note_heirs(insts: &[ValueId], stays: impl Fn(ValueId) -> bool, heirs: &mut Heirs) {
    let mut next = None;
    for (position, &id) in insts.iter().enumerate().rev() {
        if stays(id) {
            next = Some((id, position));
        } else if let Some((heir, at)) = next {
            heirs.insert(id, (heir, at - position));
        }
    }
}

impl<'m> Editor<'m> {
    pub fn new(module: &'m Module, function: &Function) -> Self {
        let constant = |(id, value): (ValueId, &Value)| Some(((value.ty.clone(), function.constant(id)?.clone()), id));
        let names =
            function.values.values().map(|value| &value.name).chain(function.blocks.values().map(|block| &block.name));
        let mut fates = Table::filled(function.values.len(), Fate::Kept);
        function.values.ids().filter(|&id| function.inst(id).is_some()).for_each(|id| fates[id] = Fate::Removed);
        function.blocks.values().flat_map(|block| &block.insts).for_each(|&id| fates[id] = Fate::Kept);
        Self {
            module,
            function: function.clone(),
            fates,
            insertions: HashMap::default(),
            is_dirty: false,
            constants: function.values.iter().filter_map(constant).collect(),
            names: names
                .filter_map(|name| if let Name::Text(text) = name { Some(text.clone()) } else { None })
                .collect(),
            suffix: 0,
        }
    }

    /// The function, with all changes carried out.
    pub fn finish(mut self) -> Function {
        self.commit();
        self.function
    }

    /// The instruction `id`, which must be one.
    pub fn inst(&self, id: ValueId) -> &Inst {
        self.function.inst(id).expect("blocks hold only instructions")
    }

    pub fn inst_mut(&mut self, id: ValueId) -> &mut Inst {
        self.function.inst_mut(id).expect("blocks hold only instructions")
    }

    /// `wanted`, with a number after it if that name is taken.
    pub fn fresh_name(&mut self, wanted: &str) -> Name {
        let mut name = SmolStr::from(wanted);
        while !self.names.insert(name.clone()) {
            self.suffix += 1;
            name = format_smolstr!("{wanted}{}", self.suffix);
        }
        Name::Text(name)
    }

    pub fn add_value(&mut self, value: Value) -> ValueId {
        self.fates.push(Fate::Kept);
        self.function.values.push(value)
    }

    pub fn constant(&mut self, ty: &Type, constant: Const) -> ValueId {
        let key = (ty.clone(), constant);
        if let Some(&id) = self.constants.get(&key) {
            return id;
        }
        let kind = ValueKind::Const(key.1.clone());
        let id = self.add_value(Value { kind, ty: ty.clone(), name: Name::None, span: Span::default() });
        self.constants.insert(key, id);
        id
    }

    /// The address of a global, be it the module's or a patch's.
    pub fn global(&mut self, global: GlobalId, address_space: u32) -> ValueId {
        self.constant(&Type::ptr(address_space), Const::Global(global))
    }

    /// A new instruction for `block`, which the caller puts in its list. It has the position of `origin`.
    pub fn create(&mut self, block: BlockId, mut inst: Inst, ty: Type, name: &str, origin: ValueId) -> ValueId {
        inst.debug_location =
            inst.debug_location.or(self.function.inst(origin).and_then(|origin| origin.debug_location));
        let name = if ty == Type::Void { Name::None } else { self.fresh_name(name) };
        self.add_value(Value {
            kind: ValueKind::Inst { inst, block },
            ty,
            name,
            span: self.function.values[origin].span,
        })
    }

    /// The name of a value, to build other names from.
    pub fn stem(&self, id: ValueId) -> SmolStr {
        self.function.values[id].name.text().unwrap_or("t").into()
    }

    /// Adds an instruction before `anchor`, which is in a block's list, and names it after that.
    pub fn insert(&mut self, anchor: ValueId, op: Op, operands: &[ValueId], ty: &Type) -> ValueId {
        let block = self.function.block_of(anchor).expect("an anchor is an instruction");
        let id = self.create(block, Inst::new(op, operands), ty.clone(), &format!("{}.", self.stem(anchor)), anchor);
        self.insertions.entry(anchor).or_default().push(id);
        self.is_dirty = true;
        id
    }

    /// Adds a stack slot named after `origin`.
    pub fn add_slot(&mut self, ty: &Type, name: &str, origin: ValueId) -> ValueId {
        let (entry, address) = (self.function.entry(), Type::ptr(self.module.layout.stack_address_space));
        let slot =
            self.create(entry, Inst::new(Op::Alloca { ty: ty.clone(), align: None }, &[]), address, name, origin);
        self.insertions.entry(self.function.blocks[entry].insts[0]).or_default().push(slot);
        self.is_dirty = true;
        slot
    }

    pub fn int(&mut self, ty: &Type, value: i128) -> ValueId {
        self.constant(ty, Const::Int(fold::wrap(value, ty.int_bits().unwrap_or(128))))
    }

    /// Gives the instruction `id` another operation, with the same result.
    pub fn rewrite(&mut self, id: ValueId, op: Op, operands: &[ValueId]) {
        let inst = self.inst_mut(id);
        (inst.op, inst.operands, inst.flags) = (op, operands.into(), Flags::empty());
        // The weights were those of other targets.
        inst.detach("prof");
        self.is_dirty = true;
    }

    pub fn is_speculatable(&self, id: ValueId) -> bool {
        self.module.is_speculatable(&self.function, self.inst(id))
    }

    pub fn is_pure_call(&self, inst: &Inst) -> bool {
        self.module.is_pure_call(&self.function, inst)
    }

    /// What stands for `id` after the replacements so far.
    pub fn resolve(&mut self, id: ValueId) -> ValueId {
        let mut last = id;
        while let Fate::Replaced(next) = self.fates[last] {
            last = next;
        }
        let mut step = id;
        while let Fate::Replaced(next) = self.fates[step] {
            self.fates[step] = Fate::Replaced(last);
            step = next;
        }
        last
    }

    /// Brings the operands of one instruction up to date.
    pub fn refresh(&mut self, id: ValueId) {
        for index in 0..self.inst(id).operands.len() {
            let operand = self.inst(id).operands[index];
            if self.fates[operand] != Fate::Kept {
                self.inst_mut(id).operands[index] = self.resolve(operand);
            }
        }
    }

    /// Removes the instruction `old`, and has its users use `new`.
    pub fn replace(&mut self, old: ValueId, new: ValueId) {
        let mut new = self.resolve(new);
        // Only unreachable code can define a value by itself.
        if new == old {
            new = self.constant(&self.function.ty(old).clone(), Const::Poison);
        }
        (self.fates[old], self.is_dirty) = (Fate::Replaced(new), true);
    }

    /// Removes an instruction that nothing uses any more.
    pub fn remove(&mut self, id: ValueId) {
        (self.fates[id], self.is_dirty) = (Fate::Removed, true);
    }

    pub fn is_kept(&self, id: ValueId) -> bool {
        self.fates[id] == Fate::Kept
    }

    /// Carries out the removals and replacements, and says whether there were any.
    pub fn commit(&mut self) -> bool {
        if !std::mem::take(&mut self.is_dirty) {
            return false;
        }
        let (mut heirs, has_records) = (HashMap::default(), !self.function.debug_records.is_empty());
        for block in self.function.blocks.ids() {
            let mut insts = std::mem::take(&mut self.function.blocks[block].insts);
            if !self.insertions.is_empty() {
                let with_new = |id: ValueId| self.insertions.remove(&id).unwrap_or_default().into_iter().chain([id]);
                insts = insts.into_iter().flat_map(with_new).collect();
            }
            if has_records {
                note_heirs(&insts, |id| self.is_kept(id), &mut heirs);
            }
            insts.retain(|&id| self.is_kept(id));
            insts.iter().for_each(|&id| self.refresh(id));
            self.function.blocks[block].insts = insts;
        }
        let mut variables = std::mem::take(&mut self.function.variables);
        variables.retain_mut(|record| {
            record.value = self.resolve(record.value);
            self.is_kept(record.value) && self.function.constant(record.value).is_none()
        });
        self.function.variables = variables;
        self.hand_over_records(&heirs);
        let (mut records, mut wrapped) =
            (std::mem::take(&mut self.function.debug_records), std::mem::take(&mut self.function.wrapped));
        let mentioned = records.iter_mut().flat_map(|record| &mut record.values).map(|(_, value)| value);
        mentioned.chain(wrapped.iter_mut().map(|(_, value)| value)).for_each(|value| *value = self.resolve(*value));
        (self.function.debug_records, self.function.wrapped) = (records, wrapped);
        true
    }

    /// Moves the debug records before each key of `heirs` to its heir, ahead of the heir's own.
    pub fn hand_over_records(&mut self, heirs: &Heirs) {
        if heirs.is_empty() {
            return;
        }
        let records = &mut self.function.debug_records;
        records.sort_by_cached_key(|record| std::cmp::Reverse(heirs.get(&record.before).map_or(0, |heir| heir.1)));
        for record in records {
            record.before = heirs.get(&record.before).map_or(record.before, |heir| heir.0);
        }
    }

    /// The phis of `block`.
    pub fn phis(&self, block: BlockId) -> Vec<ValueId> {
        self.function.insts(block).take_while(|(_, inst)| inst.is_phi()).map(|(id, _)| id).collect()
    }

    pub fn add_input(&mut self, phi: ValueId, value: ValueId, source: BlockId) {
        let inst = self.inst_mut(phi);
        if let Op::Phi(sources) = &mut inst.op {
            sources.push(source);
            inst.operands.push(value);
        }
    }

    /// Keeps the inputs of `phi` from the blocks for which `keep` holds.
    pub fn retain_inputs(&mut self, phi: ValueId, mut keep: impl FnMut(BlockId) -> bool) {
        let inst = self.inst_mut(phi);
        let (values, sources) = inst.incoming().filter(|&(_, source)| keep(source)).unzip();
        (inst.operands, inst.op) = (values, Op::Phi(sources));
    }

    /// A new block without instructions, after all others.
    pub fn add_block(&mut self, name: &str, span: Span) -> BlockId {
        let name = self.fresh_name(name);
        self.function.blocks.push(Block { name, span, insts: Vec::new(), inlined_from: None })
    }

    /// Moves the instructions from `position` on, which is past the phis, to a new block.
    ///
    /// `block` is left without a terminator. The phis of its former successors follow the change.
    pub fn split_block(&mut self, block: BlockId, position: usize, name: &str) -> BlockId {
        let insts = self.function.blocks[block].insts.split_off(position);
        let rest = self.add_block(name, self.function.blocks[block].span);
        insts.iter().for_each(|&id| self.set_block(id, rest));
        self.function.blocks[rest].insts = insts;
        self.function.blocks[rest].inlined_from = self.function.blocks[block].inlined_from;
        for target in self.function.successors(rest).to_vec() {
            self.rename_source(target, block, rest);
        }
        rest
    }

    /// Has the phis of `block` take from `new` what they took from `old`.
    pub fn rename_source(&mut self, block: BlockId, old: BlockId, new: BlockId) {
        for phi in self.phis(block) {
            self.inst_mut(phi)
                .blocks_mut()
                .iter_mut()
                .filter(|source| **source == old)
                .for_each(|source| *source = new);
        }
    }

    /// Ends `block` with a jump to `target`.
    pub fn add_jump(&mut self, block: BlockId, target: BlockId, origin: ValueId) -> ValueId {
        let jump = self.create(block, Inst::new(Op::Br(target), &[]), Type::Void, "", origin);
        self.function.blocks[block].insts.push(jump);
        jump
    }

    /// Turns the edges from `source` to `old` towards `new`. The caller sees to the phis.
    pub fn retarget(&mut self, source: BlockId, old: BlockId, new: BlockId) {
        let terminator = self.function.terminator(source).0;
        self.inst_mut(terminator)
            .blocks_mut()
            .iter_mut()
            .filter(|target| **target == old)
            .for_each(|target| *target = new);
    }

    /// The value of `phi` along an edge from `source`.
    pub fn input(&self, phi: ValueId, source: BlockId) -> Option<ValueId> {
        self.inst(phi).incoming().find(|&(_, block)| block == source).map(|(value, _)| value)
    }

    /// Gives the edges from `source` a copy of `block` of their own. Gives it, and the copy of each value.
    ///
    /// The caller sees to the phis of the successors, and to uses outside the block.
    pub fn duplicate(&mut self, block: BlockId, source: BlockId) -> (BlockId, HashMap<ValueId, ValueId>) {
        let (original, mut copies) = (self.function.blocks[block].clone(), HashMap::default());
        let span = self.function.values[self.function.terminator(block).0].span;
        let copy = self.add_block(&format!("{}.copy", original.name.text().unwrap_or("bb")), span);
        self.function.blocks[copy].inlined_from = original.inlined_from;
        for id in original.insts {
            if let Some(input) = self.input(id, source) {
                copies.insert(id, input);
                self.retain_inputs(id, |other| other != source);
                continue;
            }
            let mut inst = self.inst(id).clone();
            inst.operands.iter_mut().for_each(|operand| *operand = *copies.get(operand).unwrap_or(operand));
            let new = self.create(copy, inst, self.function.ty(id).clone(), &format!("{}.", self.stem(id)), id);
            self.function.blocks[copy].insts.push(new);
            copies.insert(id, new);
        }
        self.retarget(source, block, copy);
        (copy, copies)
    }

    /// Notes that the instruction `id` now stands in `home`, whose list the caller updates.
    pub fn set_block(&mut self, id: ValueId, home: BlockId) {
        if let ValueKind::Inst { block, .. } = &mut self.function.values[id].kind {
            *block = home;
        }
    }

    /// Drops the blocks that cannot be reached, and says whether there were any.
    pub fn drop_unreachable(&mut self) -> bool {
        let (mut reached, mut work) = (Table::filled(self.function.blocks.len(), false), vec![self.function.entry()]);
        while let Some(block) = work.pop() {
            if !std::mem::replace(&mut reached[block], true) {
                work.extend(self.function.successors(block));
            }
        }
        let order: Vec<BlockId> = reached.ids().filter(|&block| reached[block]).collect();
        let drops = order.len() < reached.len();
        if drops {
            self.arrange(&order);
        }
        drops
    }

    /// Keeps the blocks of `order`, in that order, and drops the others with their edges.
    pub fn arrange(&mut self, order: &[BlockId]) {
        self.commit();
        let mut positions = Table::filled(self.function.blocks.len(), None);
        order.iter().enumerate().for_each(|(position, &block)| positions[block] = Some(BlockId::new(position)));
        let mut blocks = std::mem::take(&mut self.function.blocks);
        for (old, block) in blocks.iter() {
            for &id in &block.insts {
                let Some(position) = positions[old] else {
                    self.remove(id);
                    continue;
                };
                self.set_block(id, position);
                if self.inst(id).incoming().any(|(_, source)| positions[source].is_none()) {
                    self.retain_inputs(id, |source| positions[source].is_some());
                }
                self.inst_mut(id)
                    .blocks_mut()
                    .iter_mut()
                    .for_each(|other| *other = positions[*other].unwrap_or(*other));
            }
        }
        let empty = || Block { name: Name::None, span: Span::default(), insts: Vec::new(), inlined_from: None };
        self.function.blocks = order.iter().map(|&block| std::mem::replace(&mut blocks[block], empty())).collect();
        self.commit();
    }
}
