//! What a run keeps when its end state is to be compared with another's.
//!
//! Such a run is stricter. `undef` and unwritten slots are poison, slots and heap blocks have an
//! end, alignment counts, and calls to the outside are listed.

use super::memory::{Cell, Touch};
use super::promises::Promises;
use super::world::key;
use super::{Datum, Frame, Machine, Stop, object_of};
use crate::arena::HashMap;
use crate::ir::{AttributeValue, Function, GlobalId, GlobalKind, Inst, Name, Op, Type, ValueId};
use std::ops::Range;

/// So much of a slot is noted when a call is given its address.
const MOST_SHOWN: u64 = 4096;

/// For each object, the addresses from its first byte that was touched to its last.
pub type Footprint = HashMap<u64, Range<u64>>;

/// Undefined behaviour that only a strict run notices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offence {
    OutOfBounds(u64),
    /// Outside the footprint that the run was held to.
    Stray(u64),
    Misaligned(u64),
    /// Two accesses meet although their metadata says that they do not.
    Aliasing(u64),
    Race(u64),
}

/// A call of a function without a body that may have an effect.
#[derive(Clone, Debug)]
pub struct OutsideCall {
    pub name: String,
    pub arguments: Vec<Datum>,
    /// What lies behind each argument that points into the stack.
    pub slots: Vec<Vec<Cell>>,
}

#[derive(Clone, Default)]
pub struct Strict {
    pub footprint: Footprint,
    /// If given, memory from outside may be touched only here, and where it is known to exist.
    pub allowed: Option<Footprint>,
    pub calls: Vec<OutsideCall>,
    pub offence: Option<Offence>,
    pub has_read_unwritten: bool,
    /// Whether a global variable ends where its type does.
    bounds_globals: bool,
    /// The arguments and globals that point into each object, with their addresses.
    pub names: HashMap<u64, (String, u64)>,
    /// The size of each slot and heap block. A block that was freed has none.
    pub(super) sizes: HashMap<u64, Option<u64>>,
    /// The bytes that globals and `dereferenceable` arguments are known to have.
    known: Footprint,
    /// For a slot or block that a call may have filled: the object that stands in for its unwritten bytes.
    filled: HashMap<u64, u64>,
    pub(super) globals: HashMap<u64, GlobalId>,
    pub(super) promises: Promises,
    /// How many calls of functions with a body were made.
    pub(super) frames: u64,
    /// The number of the thread that runs, within a parallel region.
    pub(super) thread: Option<u8>,
}

impl Strict {
    pub fn within(allowed: Footprint) -> Self {
        Self { allowed: Some(allowed), ..Self::default() }
    }

    pub fn with_bounded_globals() -> Self {
        Self { bounds_globals: true, ..Self::default() }
    }

    pub(super) fn offend(&mut self, offence: Offence) -> Stop {
        self.offence = Some(offence);
        Stop::Undefined
    }

    /// Whether `address` is in a slot or heap block of this run.
    pub fn owns(&self, address: u64) -> bool {
        self.sizes.contains_key(&object_of(address))
    }

    /// What a byte holds that the run has not written.
    pub(super) fn unwritten(&self, address: u64) -> Cell {
        let object = object_of(address);
        match self.filled.get(&object) {
            Some(stand_in) => Cell::Initial(stand_in + (address - object)),
            None if self.owns(address) => Cell::Poison,
            None => Cell::Initial(address),
        }
    }

    pub(super) fn forget(&mut self, object: u64) {
        self.filled.remove(&object);
        self.sizes.insert(object, None);
    }
}

fn widen(footprint: &mut Footprint, bytes: Range<u64>) {
    let hull = footprint.entry(object_of(bytes.start)).or_insert(bytes.clone());
    *hull = hull.start.min(bytes.start)..hull.end.max(bytes.end);
}

/// What tells a slot from the others of its function, in a rewritten text too.
pub(super) fn slot_key(function: &Function, id: ValueId) -> u64 {
    let is_unnamed_slot = |(other, inst): &(ValueId, &Inst)| {
        matches!(inst.op, Op::Alloca { .. }) && function.values[*other].name.text().is_none()
    };
    match (&function.values[id].name, function.block_of(id)) {
        (Name::Number(_), Some(block)) if block == function.entry() => {
            key(function.insts(block).filter(is_unnamed_slot).position(|(other, _)| other == id))
        }
        (name, _) => key(name),
    }
}

impl<'a> Machine<'a, '_> {
    /// Notes what the arguments of the outermost call point to.
    pub(super) fn note_arguments(&mut self, frame: &Frame<'a>) {
        let (Some(strict), function) = (&mut self.strict, frame.function) else { return };
        let attributes = &self.module.signature(function).parameters;
        for (index, &argument) in function.arguments.iter().enumerate() {
            let Some(address) = frame.registers[argument].bits().filter(|_| function.ty(argument).is_ptr()) else {
                continue;
            };
            let address = address as u64;
            strict.names.entry(object_of(address)).or_insert((format!("%{}", function.values[argument].name), address));
            if let Some(AttributeValue::Int(len)) = attributes.get(index).and_then(|list| list.get("dereferenceable")) {
                widen(&mut strict.known, address..address.saturating_add(*len));
            }
        }
    }

    pub(super) fn note_global(&mut self, id: GlobalId, address: u64) {
        let (Some(strict), global) = (&mut self.strict, &self.module.globals[id]) else { return };
        if strict.globals.insert(address, id).is_none() {
            strict.names.insert(object_of(address), (format!("@{}", global.name), address));
            if let GlobalKind::Variable { ty, .. } = &global.kind {
                let len = self.module.layout.alloc_size(ty).unwrap_or(0);
                widen(&mut strict.known, address..address.saturating_add(len));
            }
        }
    }

    /// Checks that the bytes of `touch` exist.
    pub(super) fn check_bounds(&mut self, touch: Touch) -> Result<(), Stop> {
        let Some(strict) = self.strict.as_mut().filter(|_| touch.len > 0) else { return Ok(()) };
        let allows_null = |(function, _)| self.module.signature(function).function.has("null_pointer_is_valid");
        let null_is_valid = object_of(touch.address) == 0 && self.last.is_some_and(allows_null);
        let (object, bytes) = (object_of(touch.address), touch.address..touch.address.saturating_add(touch.len));
        let covers = |range: &Range<u64>| range.start <= bytes.start && bytes.end <= range.end;
        let start = super::world::middle_of(object);
        match strict.sizes.get(&object) {
            Some(Some(size)) if covers(&(start..start.saturating_add(*size))) => {}
            None if strict.bounds_globals
                && strict.globals.contains_key(&start)
                && strict.known.get(&object).is_some_and(|known| !known.is_empty() && !covers(known)) =>
            {
                return Err(strict.offend(Offence::OutOfBounds(touch.address)));
            }
            None if self.world.exists(object) || null_is_valid => {
                let is_in = |footprint: &Footprint| footprint.get(&object).is_some_and(covers);
                if strict.allowed.as_ref().is_some_and(|allowed| !is_in(allowed) && !is_in(&strict.known)) {
                    return Err(strict.offend(Offence::Stray(touch.address)));
                }
                widen(&mut strict.footprint, bytes);
            }
            _ => return Err(strict.offend(Offence::OutOfBounds(touch.address))),
        }
        match strict.thread {
            Some(thread) if !strict.promises.is_free_of_races(touch, thread) => {
                Err(strict.offend(Offence::Race(touch.address)))
            }
            _ => Ok(()),
        }
    }

    /// Checks what a load or store of a `ty` says of itself.
    pub(super) fn check_access(&mut self, frame: &Frame<'a>, inst: &Inst, ty: &Type, touch: Touch) -> Result<(), Stop> {
        let (Some(strict), Op::Load(mode) | Op::Store(mode)) = (&mut self.strict, &inst.op) else { return Ok(()) };
        if !touch.address.is_multiple_of(mode.align.unwrap_or_else(|| self.module.layout.abi_align(ty)).max(1)) {
            return Err(strict.offend(Offence::Misaligned(touch.address)));
        }
        // Only made-up overlaps can bring types together that the program keeps apart.
        let has_types = strict.allowed.is_none() && self.world.is_shared(touch.address);
        if strict.promises.admit(self.module, inst, touch, frame.serial, self.steps, has_types) {
            Ok(())
        } else {
            Err(strict.offend(Offence::Aliasing(touch.address)))
        }
    }

    /// Lists a call of the outside, which may also fill the slots and blocks that it is given.
    pub(super) fn note_call(&mut self, name: &str, arguments: &[Datum]) -> Result<(), Stop> {
        let Some(mut strict) = self.strict.take() else { return Ok(()) };
        let mut call = OutsideCall { name: name.into(), arguments: arguments.into(), slots: Vec::new() };
        let mut result = Ok(());
        for (index, argument) in call.arguments.iter_mut().enumerate() {
            let Some(address) = argument.bits().map(|bits| bits as u64) else { continue };
            let object = object_of(address);
            let Some(&Some(size)) = strict.sizes.get(&object) else { continue };
            if self.world.is_stack(address) {
                let start = super::world::middle_of(object);
                let cell = |at: u64| self.cells.get(&at).copied().unwrap_or_else(|| strict.unwritten(at));
                call.slots.push((start..start + size.min(MOST_SHOWN)).map(cell).collect());
                self.steps += size.min(MOST_SHOWN) / 8;
                *argument = Datum::Bits(address.wrapping_sub(start).into());
            }
            match self.world.object(key(("filled", strict.calls.len(), index)), 64) {
                Ok(stand_in) => _ = strict.filled.entry(object).or_insert(object_of(stand_in)),
                Err(stop) => result = Err(stop),
            }
        }
        strict.calls.push(call);
        self.strict = Some(strict);
        result
    }
}
