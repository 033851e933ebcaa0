//! Where the new code keeps things: slots for scalars, the cells of arrays, and buffers of its own.

use super::arithmetic::Number;
use super::emitter::{INDEX, vector_of};
use super::nest::Range;
use super::{Generator, Outcome, Refusal};
use crate::arena::HashMap;
use crate::ast::Cell;
use crate::ir::{BinaryOp, CastOp, Const, Inst, Member, MemoryMode, Op, Predicate, Type, ValueId};
use crate::poly::For;
use crate::scop::{Access, AccessId, ArrayId, ArrayKind};

/// Each buffer starts on a cache line.
const BUFFER_ALIGN: i128 = 64;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Home {
    Scalar(ArrayId),
    /// A cell that stays in a register while a loop runs, by the first of its accesses.
    Held(AccessId),
}

/// One slot for each copy of the outermost `levels` loops that run in step.
#[derive(Clone)]
pub struct Slots {
    pub levels: usize,
    pub ty: Type,
    pub cells: Vec<ValueId>,
}

#[derive(Default)]
pub struct Storage {
    pub slots: HashMap<Home, Slots>,
    pub held: HashMap<AccessId, Home>,
    /// The address of each buffer, and the bytes from one thread's to the next.
    pub buffers: HashMap<ArrayId, (ValueId, ValueId)>,
    /// The same for the threads' copies of the program's own arrays and scalars.
    pub rooms: HashMap<ArrayId, (ValueId, ValueId)>,
    /// The lane whose part of a buffer is in use, while lanes run one by one.
    pub buffer_lanes: HashMap<ArrayId, ValueId>,
    /// The bytes from one element to the next in each dimension.
    strides: HashMap<ArrayId, Vec<ValueId>>,
    allocation: Option<ValueId>,
}

impl<'a> Generator<'a, '_> {
    /// Gives `home` new slots, for the lanes that are running.
    pub fn add_slots(&mut self, home: Home, element: &Type) {
        let name = match home {
            Home::Scalar(array) => {
                let array = &self.scop.arrays[array];
                format!(
                    "{}.{}",
                    self.out.editor.stem(array.base),
                    if array.kind == ArrayKind::Phi { "phiops" } else { "s2a" }
                )
            }
            Home::Held(_) => "polly.held".into(),
        };
        let (ty, copies) =
            (vector_of(element, self.vector_width()), self.lanes.iter().map(|lanes| lanes.jam.copies).product());
        let cells = (0..copies).map(|_| self.out.build().slot(ty.clone(), None, &name)).collect();
        self.storage.slots.insert(home, Slots { levels: self.lanes.len(), ty, cells });
    }

    /// The slot of the current copy, and its type.
    fn slot(&mut self, home: Home) -> (ValueId, Type) {
        let Slots { levels, ty, cells } = &self.storage.slots[&home];
        let copy = self.lanes[..*levels]
            .iter()
            .fold(0, |copy, lanes| copy * lanes.jam.copies + lanes.current / lanes.jam.width);
        (cells[copy], ty.clone())
    }

    pub fn load_from(&mut self, home: Home) -> ValueId {
        let (slot, ty) = self.slot(home);
        self.out.build().load(ty, slot, None, "")
    }

    pub fn store_in(&mut self, home: Home, value: ValueId) {
        let (slot, ty) = self.slot(home);
        let value = if ty == self.out.ty(value) { value } else { self.widened(value) };
        self.out.build().store(value, slot, None);
    }

    pub fn load_scalar(&mut self, array: ArrayId) -> ValueId {
        self.load_from(Home::Scalar(array))
    }

    pub fn store_scalar(&mut self, array: ArrayId, value: ValueId) {
        self.store_in(Home::Scalar(array), value);
    }

    /// Gives each scalar its slot, and each array its strides.
    pub fn lay_out(&mut self) -> Outcome {
        let is_located =
            |array| self.program.cells.iter().flat_map(|cells| cells.values()).any(|cell| cell.array == array);
        for (id, array) in self.scop.arrays.iter() {
            let is_own = array.kind != ArrayKind::Value || self.facts.area(self.scop.extent).has_value(array.base);
            if array.kind.is_register() && is_own {
                self.add_slots(Home::Scalar(id), &array.element);
            } else if is_located(id) {
                let mut strides =
                    vec![self.out.int(&INDEX, i128::from(array.element_size) * self.lanes_of(id) as i128)];
                for position in (1..array.sizes.len()).rev().filter(|_| array.strides.is_empty()) {
                    let size = match &array.sizes[position] {
                        Some(size) => self.expand_as(size.expr, &INDEX, &mut Default::default())?,
                        None => self.extent(id, position)?.value,
                    };
                    strides.insert(0, self.out.wrapping(BinaryOp::Mul, strides[0], size));
                }
                if !array.strides.is_empty() {
                    strides = array
                        .strides
                        .iter()
                        .map(|&stride| self.expand_as(stride, &INDEX, &mut Default::default()))
                        .collect::<Outcome<_>>()?;
                }
                self.storage.strides.insert(id, strides);
            }
        }
        Ok(())
    }

    /// The elements of a buffer in one dimension.
    fn extent(&mut self, buffer: ArrayId, position: usize) -> Outcome<Number> {
        let (array, program) = (&self.scop.arrays[buffer], self.program);
        match &array.sizes[position] {
            Some(size) => self.fixed_number(size.expr),
            None => self.number(&program.extents.get(&buffer).ok_or(Refusal::Value(array.base))?[position]),
        }
    }

    /// The lanes that each have their own element in each cell of `array`.
    fn lanes_of(&self, array: ArrayId) -> usize {
        let owner = self.plan.loops.iter().find(|planned| planned.buffers.contains(&array));
        owner.and_then(|planned| planned.jam).map_or(1, |jam| jam.lanes())
    }

    /// The address of `cell` in the current lane.
    pub fn address_of(&mut self, cell: &Cell) -> Outcome<ValueId> {
        let array = &self.scop.arrays[cell.array];
        let mut address = match self.storage.buffers.get(&cell.array) {
            Some(&(start, _)) => start,
            None => self.available(array.base, &Default::default()).ok_or(Refusal::Value(array.base))?,
        };
        for (position, subscript) in cell.subscripts.iter().enumerate() {
            let (subscript, stride) =
                (self.number(subscript)?, self.storage.strides[&cell.array].get(position).copied());
            let bytes = self.out.wrapping(BinaryOp::Mul, subscript.value, stride.ok_or(Refusal::Value(array.base))?);
            address = self.out.offset(address, bytes);
        }
        let in_step =
            self.lanes.iter().find(|lanes| lanes.buffers.contains(&cell.array)).map(|lanes| lanes.current as i128);
        let lane =
            in_step.map(|lane| self.out.int(&INDEX, lane)).or(self.storage.buffer_lanes.get(&cell.array).copied());
        if let Some(lane) = lane.filter(|_| self.lanes_of(cell.array) > 1) {
            let size = self.out.int(&INDEX, array.element_size.into());
            let bytes = self.out.wrapping(BinaryOp::Mul, lane, size);
            address = self.out.offset(address, bytes);
        }
        Ok(address)
    }

    /// The alignment of the cell that `access` touches.
    pub fn alignment(&self, access: &Access) -> u64 {
        let (facts, array) = (self.facts, &self.scop.arrays[access.array]);
        let stated = |access: &Access| match facts.function.inst(access.value) {
            Some(inst @ Inst { op: Op::Load(mode) | Op::Store(mode), .. }) => Some(
                mode.align.unwrap_or_else(|| facts.module.layout.abi_align(facts.accessed_type(access.value, inst))),
            ),
            _ => None,
        };
        let of_element = 1 << array.element_size.max(1).trailing_zeros().min(6);
        let program = self
            .original
            .statements
            .iter()
            .flat_map(|statement| &statement.accesses)
            .filter(|other| other.array == access.array);
        match access.original {
            _ if array.kind == ArrayKind::Buffer => of_element,
            None if self.storage.rooms.contains_key(&access.array) => stated(access).unwrap_or(1).min(of_element),
            None => stated(access).unwrap_or(1),
            // Another cell is only as aligned as the program says that all of them are.
            Some(_) if array.strides.is_empty() => program.filter_map(stated).min().unwrap_or(1).min(of_element),
            Some(_) => 1,
        }
    }

    /// A load, or with `value` a store, of the memory that `access` touches.
    pub fn move_data(&mut self, access: &Access, ty: &Type, address: ValueId, value: Option<ValueId>) -> ValueId {
        let mode = MemoryMode { align: Some(self.alignment(access)), atomic: None };
        let (mut inst, result) = match value {
            None => (Inst::new(Op::Load(mode), &[address]), ty.clone()),
            Some(value) => (Inst::new(Op::Store(mode), &[value, address]), Type::Void),
        };
        let is_own = self.scop.role(access) == ArrayKind::Memory;
        if let Some(own) = self.facts.function.inst(access.value).filter(|_| is_own) {
            inst.debug_location = own.debug_location;
            if access.original.is_none() {
                let is_whole = self.facts.accessed_type(access.value, own) == ty;
                inst.metadata = super::statement::lasting_metadata(own, is_whole && self.lanes.is_empty());
            }
        }
        for (kind, list) in
            ["alias.scope", "noalias"].into_iter().zip(self.scopes.get(&access.array).into_iter().flatten())
        {
            inst.attach(kind, *list);
        }
        self.join_groups(&mut inst);
        let name =
            if value.is_none() { format!("{}_p_scalar_", self.out.editor.stem(access.value)) } else { String::new() };
        self.out.build().push(inst, result, &name)
    }

    /// Marks `inst` as an access of the independent loops around it.
    pub fn join_groups(&mut self, inst: &mut Inst) {
        match self.groups[..] {
            [] => {}
            [only] => inst.attach("llvm.access.group", only),
            _ => inst.attach(
                "llvm.access.group",
                self.out.patch.tuple(self.groups.iter().map(|&group| Member::Node(group))),
            ),
        }
    }

    /// The scopes hold for one run of the new code, which this tells LLVM.
    pub fn declare_scopes(&mut self) -> Outcome {
        for [own, _] in self.scop.arrays.ids().filter_map(|array| self.scopes.get(&array).copied()).collect::<Vec<_>>()
        {
            let operand = self.out.editor.constant(&Type::metadata(), Const::of_node(own));
            self.out.call("llvm.experimental.noalias.scope.decl", Type::Void, &[operand])?;
        }
        Ok(())
    }

    /// Generates `body`, a loop of `header` over `range`, with the cells that it keeps coming back to in slots.
    pub fn holding_cells(&mut self, header: &'a For, range: Range, body: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        let Some((chain, instances)) = header.perfect_nest() else { return body(self) };
        let is_inner =
            |term: &crate::poly::Term| term.mentions(&|name| chain.iter().any(|inner| inner.counter == *name));
        let is_box =
            chain[1..].iter().all(|inner| inner.bounds().all(|bound| !is_inner(bound) && !self.differs_by_lane(bound)));
        let locate = |id: &AccessId| {
            instances.iter().find_map(|instance| {
                let access =
                    self.scop.statement_named(&instance.statement)?.accesses.iter().find(|access| access.id == *id)?;
                let inst = self
                    .facts
                    .function
                    .inst(access.value)
                    .filter(|inst| inst.address().is_some() && self.scop.role(access) == ArrayKind::Memory);
                let ty = inst
                    .map_or(self.facts.function.ty(access.value), |inst| self.facts.accessed_type(access.value, inst));
                let is_plain = inst.is_some() || self.scop.role(access) != ArrayKind::Memory;
                Some((access, self.program.cells[instance.number].get(id).filter(|_| is_plain)?, ty))
            })
        };
        let groups: Vec<Vec<(&Access, &Cell, &Type)>> = (self.program.loops[header.number].held.iter())
            .filter(|group| {
                is_box
                    && !self.storage.held.contains_key(&group[0])
                    && self.lanes.iter().all(|lanes| lanes.jam.is_parallel)
            })
            .filter_map(|group| group.iter().map(locate).collect::<Option<Vec<_>>>())
            .filter(|group| group.len() > 1 && group.iter().all(|(_, _, ty)| *ty == group[0].2))
            .collect();
        if groups.is_empty() || instances.iter().any(|instance| self.needs_single_lanes(instance)) {
            return body(self);
        }
        let mut runs = self.test(Predicate::Sle, range[0], range[1]);
        for inner in &chain[1..] {
            let (first, last) = (self.number(&inner.start)?, self.last_value(inner)?);
            let own = self.test(Predicate::Sle, first, last);
            runs = self.out.and(runs, own);
        }
        let held = |this: &mut Self| {
            for group in &groups {
                let ((write, cell, ty), home) = (group[0], Home::Held(group[0].0.id));
                this.add_slots(home, ty);
                this.for_each_copy(|this| this.load_cell(write, cell, ty).map(|value| this.store_in(home, value)))?;
                this.storage.held.extend(group.iter().map(|(access, ..)| (access.id, home)));
            }
            body(this)?;
            groups.iter().try_for_each(|group| {
                group.iter().for_each(|(access, ..)| _ = this.storage.held.remove(&access.id));
                this.for_each_copy(|this| {
                    let value = this.load_from(Home::Held(group[0].0.id));
                    this.store_cell(group[0].0, group[0].1, group[0].2, value)
                })
            })
        };
        self.branch(runs, held, |_| Ok(()))
    }

    /// Takes one block from the heap for all buffers. If there is none, the original code runs.
    pub fn allocate_buffers(&mut self) -> Outcome {
        let mut threads = self.constant(1)?;
        if self.plan.loops.iter().any(|planned| planned.has_threads) {
            let most = self.out.call("omp_get_max_threads", Type::Int(32), &[])?;
            threads = Number::of_width(self.out.resize(CastOp::SExt, most, 64), 32);
            self.threads = Some(most);
            self.out.patch.allow_runtime_calls();
        }
        let mut sizes = self.room_for_copies()?;
        for (id, array) in self.scop.arrays.iter().filter(|(_, array)| array.kind == ArrayKind::Buffer) {
            let mut bytes = self.constant(i128::from(array.element_size) * self.lanes_of(id) as i128)?;
            for position in 0..array.sizes.len() {
                let (size, one) = (self.extent(id, position)?, self.constant(1)?);
                let size = self.greatest(size, one);
                bytes = self.calculate(BinaryOp::Mul, bytes, size)?;
            }
            sizes.push((id, bytes));
        }
        let (mut total, mut places) = (self.constant(0)?, Vec::new());
        for (id, bytes) in sizes {
            let padded = self.plus(bytes, BUFFER_ALIGN - 1)?;
            let lines = self.floor_div(padded, BUFFER_ALIGN)?;
            let own = self.times(lines, BUFFER_ALIGN)?;
            places.push((id, total.value, own.value));
            let all = self.calculate(BinaryOp::Mul, own, threads)?;
            total = self.calculate(BinaryOp::Add, total, all)?;
        }
        if places.is_empty() {
            return Ok(());
        }
        let bits = self.facts.module.layout.pointer_bits(0).min(64);
        let (total, most) = (self.plus(total, BUFFER_ALIGN)?, self.constant(Number::of_width(total.value, bits).high)?);
        let fits = self.test(Predicate::Sle, total, most);
        self.require(fits)?;
        let size = self.out.resize(CastOp::ZExt, total.value, bits);
        let (block, null) = (self.out.call("malloc", Type::ptr(0), &[size])?, self.out.zero(&Type::ptr(0)));
        let exists = self.out.compare(Predicate::Ne, block, null);
        self.require(exists)?;
        let (number, [zero, mask]) =
            (self.out.resize(CastOp::ZExt, block, 64), [0, BUFFER_ALIGN - 1].map(|value| self.out.int(&INDEX, value)));
        let negated = self.out.wrapping(BinaryOp::Sub, zero, number);
        let padding = self.out.and(negated, mask);
        let start = self.out.offset(block, padding);
        for (id, offset, bytes) in places {
            let Storage { buffers, rooms, .. } = &mut self.storage;
            let places = if self.scop.arrays[id].kind == ArrayKind::Buffer { buffers } else { rooms };
            places.insert(id, (self.out.offset(start, offset), bytes));
        }
        self.storage.allocation = Some(block);
        self.out.patch.allow_runtime_calls();
        Ok(())
    }

    pub fn release_buffers(&mut self) -> Outcome {
        self.storage.allocation.map_or(Ok(()), |block| self.out.call("free", Type::Void, &[block]).map(drop))
    }
}
