//! Runs IR on made-up inputs, one instruction at a time.
//!
//! It imports nothing but `ir`, so that a fault of the analyses cannot be its fault too. It makes no
//! real call and touches no real memory.

mod calls;
mod intrinsics;
mod library;
mod memory;
mod operations;
mod promises;
mod strict;
mod world;

pub use memory::{Cell, Touch};
pub use operations::to_float;
pub use strict::{Offence, OutsideCall, Strict};
pub use world::{Overlap, World, key, middle_of, object_of};

use crate::arena::{HashMap, HashSet, Table};
use crate::ir::{
    AttributeValue, BlockId, CastOp, Const, DataLayout, Function, Global, Inst, Module, Op, OtherKind, StructType,
    Type, ValueId,
};
use smallvec::SmallVec;
use std::rc::Rc;

/// The most members of one vector or aggregate.
const MOST_MEMBERS: u64 = 4096;

/// A value at run time.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Datum {
    Poison,
    /// An integer, pointer or the encoding of a float, sign-extended.
    Bits(i128),
    /// The members of a vector or aggregate, or the bytes of a wider integer.
    List(Rc<[Datum]>),
}

impl Datum {
    pub fn bits(&self) -> Option<i128> {
        if let Datum::Bits(bits) = self { Some(*bits) } else { None }
    }

    /// Member `index`. A scalar stands for a list of copies of itself.
    pub fn member(&self, index: usize) -> Datum {
        match self {
            Datum::List(members) => members.get(index).cloned().unwrap_or(Datum::Poison),
            scalar => scalar.clone(),
        }
    }

    /// This value of type `ty`, with `new` at `path`.
    fn with(&self, ty: &Type, path: &[u32], new: Datum) -> Datum {
        let Some((&at, rest)) = path.split_first() else { return new };
        let member = |index: u32| match ty.member(index.into()) {
            Some(inner) if index == at => Some(self.member(index as usize).with(inner, rest, new.clone())),
            inner => inner.map(|_| self.member(index as usize)),
        };
        Datum::List((0..MOST_MEMBERS as u32).map_while(member).collect())
    }
}

/// The offset and type of each member of a [`Datum::List`] of type `ty`.
fn members(layout: &DataLayout, ty: &Type) -> Result<Vec<(u64, Type)>, Stop> {
    let repeated =
        |len: u64, stride: u64, element: &Type| (0..len).map(|index| (index * stride, element.clone())).collect();
    let fields =
        |structure: &StructType| layout.field_offsets(structure).zip(structure.fields.iter().cloned()).collect();
    let members = layout.store_size(ty).filter(|&size| size <= MOST_MEMBERS).and_then(|size| match ty {
        Type::Struct(structure) => Some(fields(structure)),
        Type::Array(array) => Some(repeated(array.len.min(size), layout.alloc_size(&array.element)?, &array.element)),
        Type::Vector(vector) if layout.size_bits(&vector.element)? % 8 == 0 => {
            Some(repeated(vector.len.into(), layout.store_size(&vector.element)?, &vector.element))
        }
        Type::Int(_) => Some(repeated(size, 1, &Type::Int(8))),
        _ => None,
    });
    members.ok_or_else(|| Stop::Unsupported(format!("values of type `{ty}`")))
}

/// Why a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    Returned(Datum),
    /// It reached `unreachable`, or a call that never returns.
    Aborted,
    /// It divided by zero, broke an `llvm.assume`, or branched on or dereferenced poison.
    Undefined,
    /// It took too many steps, calls or objects.
    Limit,
    /// It came to something that cannot be run.
    Unsupported(String),
}

/// One call of a function.
#[derive(Clone)]
pub struct Frame<'a> {
    pub function: &'a Function,
    /// The block that runs, and the next of its instructions.
    pub block: BlockId,
    position: usize,
    registers: Table<ValueId, Datum>,
    /// How many slots were made at each place in the text.
    slots: HashMap<u64, u32>,
    depth: usize,
    /// In a strict run: which call this is.
    serial: u64,
}

impl<'a> Frame<'a> {
    fn new(function: &'a Function, depth: usize) -> Self {
        let registers = Table::filled(function.values.len(), Datum::Poison);
        Self { function, block: function.entry(), position: 0, registers, slots: HashMap::default(), depth, serial: 0 }
    }

    /// The value of a register.
    pub fn get(&self, id: ValueId) -> &Datum {
        &self.registers[id]
    }

    pub fn set(&mut self, id: ValueId, value: Datum) {
        self.registers[id] = value;
    }

    /// Goes to `block`, with these values in all its phis.
    pub fn restart(&mut self, block: BlockId, phis: impl Iterator<Item = (ValueId, Datum)>) {
        (self.block, self.position) = (block, 0);
        for (phi, value) in phis {
            self.registers[phi] = value;
            self.position += 1;
        }
    }
}

/// What one step did.
pub struct Step {
    pub inst: ValueId,
    /// For a terminator: the block that it left. The phis of the next block have their values by now.
    pub left: Option<BlockId>,
}

/// A state to go back to, in a run that is not strict.
pub struct Saved {
    cells: HashMap<u64, Cell>,
    calls: HashMap<u64, u64>,
    steps: u64,
    used_undefined: bool,
}

/// The state of one run, apart from its frames.
pub struct Machine<'a, 'w> {
    pub module: &'a Module,
    pub world: &'w mut World,
    /// The bytes that were written.
    pub cells: HashMap<u64, Cell>,
    /// How often each function without a body was called.
    calls: HashMap<u64, u64>,
    callee_slots: HashSet<u64>,
    pub steps: u64,
    /// The steps that were taken back.
    pub undone: u64,
    most_steps: u64,
    /// How many calls were made that may have an effect, throw or not return.
    pub effects: u64,
    /// The values that arguments, loads and calls of one function should have, where those are still to be made up.
    pub wishes: Option<(&'a Function, HashMap<ValueId, i128>)>,
    /// The accesses of the last step, those within a call included.
    pub touches: Vec<Touch>,
    /// Each byte written outside the stack, in order.
    pub written: Vec<(u64, Cell)>,
    /// Whether the run looked at `undef` or at a slot that nothing had written.
    pub used_undefined: bool,
    pub strict: Option<Box<Strict>>,
    /// The instruction that was begun last, in whichever call.
    pub last: Option<(&'a Function, ValueId)>,
}

impl<'a, 'w> Machine<'a, 'w> {
    pub fn new(module: &'a Module, world: &'w mut World, most_steps: u64) -> Self {
        Self {
            module,
            world,
            cells: HashMap::default(),
            calls: HashMap::default(),
            callee_slots: HashSet::default(),
            steps: 0,
            undone: 0,
            effects: 0,
            wishes: None,
            most_steps,
            touches: Vec::new(),
            written: Vec::new(),
            used_undefined: false,
            strict: None,
            last: None,
        }
    }

    pub fn save(&mut self) -> Saved {
        self.undone += self.cells.len() as u64 / 64;
        Saved {
            cells: self.cells.clone(),
            calls: self.calls.clone(),
            steps: self.steps,
            used_undefined: self.used_undefined,
        }
    }

    pub fn restore(&mut self, saved: &Saved) {
        self.undone += self.steps.saturating_sub(saved.steps) + saved.cells.len() as u64 / 64;
        self.cells.clone_from(&saved.cells);
        self.calls.clone_from(&saved.calls);
        (self.steps, self.used_undefined) = (saved.steps, saved.used_undefined);
    }

    /// Does `work`, in which the first integer to be made up is the one that is wished for `id`.
    fn wishing<T>(&mut self, function: &Function, id: ValueId, work: impl FnOnce(&mut Self) -> T) -> T {
        let wishes = self.wishes.as_ref().filter(|(own, _)| std::ptr::eq(*own, function));
        self.world.wish = wishes.and_then(|(_, wishes)| wishes.get(&id).copied());
        let result = work(self);
        self.world.wish = None;
        result
    }

    /// A call of `function` with the world's arguments.
    pub fn start(&mut self, function: &'a Function) -> Result<Frame<'a>, Stop> {
        let (mut frame, attributes) = (Frame::new(function, 0), &self.module.signature(function).parameters);
        for (index, &argument) in function.arguments.iter().enumerate() {
            let range = attributes.get(index).and_then(|list| stated_range(list.get("range")));
            let (layout, ty, what) = (&self.module.layout, function.ty(argument), key(("argument", index)));
            let has = |name: &&str| attributes.get(index).is_some_and(|list| list.has(name));
            frame.registers[argument] = if ty.is_ptr() && ["noalias", "byval", "sret"].iter().any(has) {
                self.world.exclusive_pointer(layout, ty, what)?
            } else {
                self.wishing(function, argument, |machine| machine.world.invent(layout, ty, what, range))?
            };
        }
        self.note_arguments(&frame);
        Ok(frame)
    }

    pub fn run(&mut self, frame: &mut Frame<'a>) -> Result<Datum, Stop> {
        self.steps += frame.registers.len() as u64 / 16;
        loop {
            match self.execute(frame) {
                Ok(_) => {}
                Err(Stop::Returned(value)) => return Ok(value),
                Err(stop) => return Err(stop),
            }
        }
    }

    /// Runs the next instruction; a call is one step.
    pub fn step(&mut self, frame: &mut Frame<'a>) -> Result<Step, Stop> {
        self.touches.clear();
        self.execute(frame)
    }

    fn execute(&mut self, frame: &mut Frame<'a>) -> Result<Step, Stop> {
        self.steps += 1;
        let (function, block) = (frame.function, frame.block);
        let id = function.blocks[block].insts[frame.position];
        let inst = function.inst(id).filter(|_| self.steps <= self.most_steps).ok_or(Stop::Limit)?;
        let values =
            inst.operands.iter().map(|&operand| self.value(frame, operand)).collect::<Result<SmallVec<[_; 4]>, _>>()?;
        frame.position += 1;
        self.last = Some((function, id));
        frame.registers[id] = match &inst.op {
            Op::Ret => return Err(Stop::Returned(values.first().cloned().unwrap_or(Datum::Poison))),
            Op::Unreachable if self.strict.is_some() => return Err(Stop::Undefined),
            Op::Unreachable => return Err(Stop::Aborted),
            Op::Br(_) | Op::CondBr(_) | Op::Switch(_) => Datum::Poison,
            Op::Alloca { ty, .. } => {
                let count = values.first().map_or(1, |count| count.bits().unwrap_or(0) as u64);
                let size = self.module.layout.alloc_size(ty).unwrap_or(0).saturating_mul(count);
                Datum::Bits(self.slot(frame, id, size)?.into())
            }
            Op::Call(_) => self.call(frame, id, inst, &values)?,
            Op::Load(_) => {
                self.access(frame, inst, &values[0], function.ty(id), false)?;
                self.compute(function, id, &values)?
            }
            Op::Store(_) => {
                let ty = function.ty(inst.operands[0]);
                let address = self.access(frame, inst, &values[1], ty, true)?;
                self.store(address, ty, &values[0]).map(|()| Datum::Poison)?
            }
            Op::Other(other) if other.kind == OtherKind::Fence => Datum::Poison,
            _ => self.compute(function, id, &values)?,
        };
        if !inst.is_terminator() {
            return Ok(Step { inst: id, left: None });
        }
        let target = self.target(function, id, inst, &values)?;
        self.enter(frame, block, target).map(|()| Step { inst: id, left: Some(block) })
    }

    /// Follows the edge from `block` to `target`.
    pub fn enter(&mut self, frame: &mut Frame<'a>, block: BlockId, target: BlockId) -> Result<(), Stop> {
        let function = frame.function;
        let phis = || function.insts(target).take_while(|(_, inst)| inst.is_phi());
        let inputs = phis().filter_map(|(_, phi)| phi.incoming().find(|&(_, source)| source == block));
        let inputs = inputs.map(|(input, _)| self.value(frame, input)).collect::<Result<SmallVec<[_; 4]>, _>>()?;
        frame.restart(target, phis().map(|(phi, _)| phi).zip(inputs));
        Ok(())
    }

    fn target(&mut self, function: &Function, id: ValueId, inst: &Inst, values: &[Datum]) -> Result<BlockId, Stop> {
        let targets = inst.targets();
        let index = match inst.op {
            Op::Br(_) | Op::Call(_) => 0,
            // Reduced test cases branch on `undef` to mean either way.
            _ if self.strict.is_none() && function.constant(inst.operands[0]) == Some(&Const::Undef) => {
                self.world.random(key((function.values[id].span, self.steps))).usize(..targets.len())
            }
            _ if values[0] == Datum::Poison => return Err(Stop::Undefined),
            Op::CondBr(_) => usize::from(values[0] == Datum::Bits(0)),
            _ => values[1..].iter().position(|case| *case == values[0]).map_or(0, |case| case + 1),
        };
        Ok(targets[index])
    }

    /// A new stack slot for `id`. Its address depends on the place in the text, which preparation keeps.
    fn slot(&mut self, frame: &mut Frame<'a>, id: ValueId, size: u64) -> Result<u64, Stop> {
        let value = &frame.function.values[id];
        let place = if self.strict.is_some() { strict::slot_key(frame.function, id) } else { value.span.start.into() };
        let count = frame.slots.entry(place).or_default();
        *count += 1;
        let bits = self.module.layout.size_bits(&value.ty).unwrap_or(0) as u32;
        let address = self.world.stack_object(key(("slot", place, *count, frame.depth, frame.serial)), bits)?;
        self.strict.iter_mut().for_each(|strict| _ = strict.sizes.insert(object_of(address), Some(size)));
        if frame.depth > 0 {
            self.callee_slots.insert(object_of(address));
        }
        Ok(address)
    }

    fn address(&self, pointer: &Datum) -> Result<u64, Stop> {
        pointer.bits().map(|bits| bits as u64).ok_or(Stop::Undefined)
    }

    fn access(
        &mut self,
        frame: &Frame<'a>,
        inst: &Inst,
        pointer: &Datum,
        ty: &Type,
        is_write: bool,
    ) -> Result<u64, Stop> {
        let len = self.module.layout.store_size(ty).ok_or_else(|| Stop::Unsupported("scalable vectors".into()))?;
        let touch = self.touch(self.address(pointer)?, len, is_write)?;
        self.check_access(frame, inst, ty, touch).map(|()| touch.address)
    }

    /// The present value of a register or constant.
    pub fn value(&mut self, frame: &Frame<'a>, id: ValueId) -> Result<Datum, Stop> {
        let function = frame.function;
        let Some(constant) = function.constant(id) else { return Ok(frame.registers[id].clone()) };
        let mut all = |ids: &[ValueId]| ids.iter().map(|&id| self.value(frame, id)).collect::<Result<Rc<[_]>, _>>();
        Ok(match (constant, function.ty(id)) {
            (Const::Int(value), Type::Int(..=128)) => Datum::Bits(*value),
            (Const::Float(bits), Type::Float(kind)) => Datum::from_float(*kind, f64::from_bits(*bits)),
            (Const::Poison, _) => Datum::Poison,
            (Const::Aggregate(members), _) => Datum::List(all(members)?),
            (Const::Expr(inst), _) => all(&inst.operands).and_then(|values| self.compute(function, id, &values))?,
            (Const::Undef, _) if self.strict.is_some() => Datum::Poison,
            (Const::Undef, _) => {
                self.used_undefined = true;
                Datum::Bits(0)
            }
            (&Const::Global(global), ty) => {
                let Global { name, aliasee, .. } = &self.module.globals[global];
                let address = self.world.pointer(&self.module.layout, ty, key(aliasee.as_ref().unwrap_or(name)))?;
                self.note_global(global, self.address(&address)?);
                address
            }
            (Const::Other(text), ty @ (Type::Ptr { .. } | Type::Float(_))) => {
                self.world.invent(&self.module.layout, ty, key(text), None)?
            }
            (Const::Zero | Const::Int(0), _) | (_, Type::Other(_)) => Datum::Bits(0),
            (_, ty) => return Err(Stop::Unsupported(format!("this constant of type `{ty}`"))),
        })
    }

    /// The range that `!range` or an attribute promises of a result.
    fn range(&self, function: &Function, inst: &Inst) -> Option<(i128, i128)> {
        let listed = inst.attachment("range").map(|node| &self.module.metadata(node).operands[..]);
        let first = listed.and_then(|bounds| bounds.first()?.int().zip(bounds.get(1)?.int()));
        first.or_else(|| stated_range(self.module.result_attribute(function, inst, "range")))
    }

    /// What `id` would give now if it ran, with the instructions in `is_ahead` that it needs run first.
    ///
    /// Nothing is changed. This is how a parameter is read that the region itself computes.
    pub fn foresee(
        &mut self,
        frame: &Frame<'a>,
        id: ValueId,
        is_ahead: &dyn Fn(ValueId) -> bool,
        known: &mut HashMap<ValueId, Datum>,
    ) -> Result<Datum, Stop> {
        const MOST_FORESEEN: usize = 256;
        let Some(inst) = frame.function.inst(id).filter(|_| is_ahead(id)) else { return self.value(frame, id) };
        if known.len() > MOST_FORESEEN || known.contains_key(&id) {
            return Ok(known.get(&id).cloned().unwrap_or(Datum::Poison));
        }
        known.insert(id, Datum::Poison);
        let values = inst
            .operands
            .iter()
            .map(|&operand| self.foresee(frame, operand, is_ahead, known))
            .collect::<Result<Vec<_>, _>>()?;
        let value = match &inst.op {
            Op::Phi(_) => Ok(values.first().cloned().unwrap_or(Datum::Poison)),
            Op::Call(_) if !self.module.effects(frame.function, inst).writes() => self.call(frame, id, inst, &values),
            _ => self.compute(frame.function, id, &values),
        };
        let value = value.or_else(|stop| if stop == Stop::Undefined { Ok(Datum::Poison) } else { Err(stop) })?;
        known.insert(id, value.clone());
        Ok(value)
    }

    /// The result of a load, or of an operation without effects, from the values of its operands.
    fn compute(&mut self, function: &Function, id: ValueId, values: &[Datum]) -> Result<Datum, Stop> {
        let (inst, result, layout) =
            (function.operation(id).ok_or(Stop::Undefined)?, function.ty(id), &self.module.layout);
        let types: SmallVec<[&Type; 4]> = inst.operands.iter().map(|&operand| function.ty(operand).scalar()).collect();
        let len = |ty: &Type| match ty {
            Type::Vector(vector) if vector.scalable || u64::from(vector.len) > MOST_MEMBERS => {
                Err(Stop::Unsupported(format!("values of type `{ty}`")))
            }
            Type::Vector(vector) => Ok(vector.len as usize),
            _ => Ok(0),
        };
        let lanes = len(result)?;
        let each = |lane: &dyn Fn(usize) -> Result<Datum, Stop>| {
            (0..lanes).map(lane).collect::<Result<_, _>>().map(Datum::List)
        };
        let index = |value: &Datum| value.bits().and_then(|index| usize::try_from(index).ok());
        let choose = |condition: &Datum, yes: Datum, no: Datum| {
            condition.bits().map_or(Datum::Poison, |bit| if bit == 0 { no } else { yes })
        };
        match &inst.op {
            Op::Load(_) => {
                let range = self.range(function, inst);
                let value =
                    self.wishing(function, id, |machine| machine.load(machine.address(&values[0])?, result, range))?;
                // With several ranges, keeping to the first is safe.
                let bounds = range.zip(result.int_bits()).zip(value.bits());
                Ok(if bounds.is_none_or(|((range, bits), value)| world::is_within(value, range, bits)) {
                    value
                } else {
                    Datum::Poison
                })
            }
            Op::Cast(CastOp::BitCast) => self.reinterpret(&values[0], function.ty(inst.operands[0]), result),
            Op::Freeze => {
                self.used_undefined |= values[0] == Datum::Poison;
                Ok(if values[0] == Datum::Poison { Datum::Bits(0) } else { values[0].clone() })
            }
            Op::Select if lanes == 0 => Ok(choose(&values[0], values[1].clone(), values[2].clone())),
            Op::Select => each(&|at| Ok(choose(&values[0].member(at), values[1].member(at), values[2].member(at)))),
            Op::ExtractValue(path) => {
                Ok(path.iter().fold(values[0].clone(), |value, &index| value.member(index as usize)))
            }
            Op::InsertValue(path) => Ok(values[0].with(result, path, values[1].clone())),
            Op::ExtractElement => Ok(index(&values[1]).map_or(Datum::Poison, |at| values[0].member(at))),
            Op::InsertElement => {
                each(&|at| Ok(if index(&values[2]) == Some(at) { values[1].clone() } else { values[0].member(at) }))
            }
            Op::ShuffleVector => {
                let half = len(function.ty(inst.operands[0]))?;
                let pick =
                    |from: usize| if from < half { values[0].member(from) } else { values[1].member(from - half) };
                each(&|at| Ok(index(&values[2].member(at)).map_or(Datum::Poison, pick)))
            }
            _ if lanes == 0 => operations::lane(layout, inst, result, &types, values),
            _ => each(&|at| {
                let values: Vec<Datum> = values.iter().map(|value| value.member(at)).collect();
                operations::lane(layout, inst, result.scalar(), &types, &values)
            }),
        }
    }
}

fn stated_range(attribute: Option<&AttributeValue>) -> Option<(i128, i128)> {
    if let AttributeValue::Range { low, high, .. } = attribute? { Some((*low, *high)) } else { None }
}
