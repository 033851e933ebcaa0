//! What can be seen of a strict run from outside, and how two such runs differ.

use super::interpreter::{Cell, Datum, Machine, OutsideCall, Stop, Strict, World, middle_of, object_of};
use super::original::refines;
use crate::arena::HashMap;

/// The state at the end of a run.
pub struct Ending {
    pub stop: Stop,
    pub steps: u64,
    pub strict: Box<Strict>,
    /// The bytes that were written, apart from the stack.
    pub cells: HashMap<u64, Cell>,
    /// Whether the run froze poison, and so could have gone otherwise.
    pub is_arbitrary: bool,
}

/// What is looked at, what the first run has there, and what the second has.
pub type Difference = (String, String, String);

impl Ending {
    pub fn of(mut machine: Machine<'_, '_>, stop: Stop) -> Self {
        machine.cells.retain(|&address, _| !machine.world.is_stack(address));
        let strict = machine.strict.unwrap_or_default();
        Self { stop, steps: machine.steps, strict, cells: machine.cells, is_arbitrary: machine.used_undefined }
    }

    /// An address by the argument or global that leads there, if one does.
    pub fn place(&self, address: u64) -> String {
        match self.strict.names.get(&object_of(address)) {
            Some((name, start)) => format!("byte {} of {name}", address.wrapping_sub(*start) as i64),
            None => format!("byte {} of an object", address.wrapping_sub(middle_of(object_of(address))) as i64),
        }
    }

    fn cell(&self, address: u64) -> Cell {
        let unwritten = if self.strict.owns(address) { Cell::Poison } else { Cell::Initial(address) };
        self.cells.get(&address).copied().unwrap_or(unwritten)
    }

    /// Whether the word around `address` points into the stack. Slots need not keep their addresses.
    fn holds_slot(&self, world: &World, address: u64) -> bool {
        let bytes = (0..8).map(|offset| world.byte(self.cell((address & !7) + offset)).unwrap_or(0));
        world.is_stack(bytes.rev().fold(0, |word, byte| word << 8 | u64::from(byte)))
    }

    /// The first thing in which `other` is not what this run allows.
    pub fn difference(&self, other: &Ending, world: &World) -> Option<Difference> {
        self.call_difference(other, world)
            .or_else(|| self.end_difference(other))
            .or_else(|| self.memory_difference(other, world))
    }

    fn call_difference(&self, other: &Ending, world: &World) -> Option<Difference> {
        let (ours, theirs) = (&self.strict.calls, &other.strict.calls);
        let same_slot = |(one, other): (&Vec<Cell>, &Vec<Cell>)| {
            // The addresses of slots that a slot holds may differ.
            let word = |cells: &[Cell]| {
                cells.iter().rev().fold(0, |word, &cell| word << 8 | u64::from(world.byte(cell).unwrap_or(0)))
            };
            one.chunks(8).zip(other.chunks(8)).all(|(one, other)| {
                one.iter().zip(other).all(|(&one, &other)| allows(world, one, other))
                    || (world.is_stack(word(one)) && world.is_stack(word(other)))
            })
        };
        let agree = |at: usize| {
            ours.get(at).zip(theirs.get(at)).is_some_and(|(one, other)| {
                one.name == other.name
                    && one.arguments.iter().zip(&other.arguments).all(|(one, other)| refines(one, other))
                    && one.slots.iter().zip(&other.slots).all(same_slot)
            })
        };
        let at = (0..ours.len().max(theirs.len())).find(|&at| !agree(at))?;
        let (expected, observed) = (show_call(ours.get(at)), show_call(theirs.get(at)));
        let note = if expected == observed { ", with other contents in a local variable" } else { "" };
        Some((format!("call {at} of those made"), expected, observed + note))
    }

    fn end_difference(&self, other: &Ending) -> Option<Difference> {
        let agree = match (&self.stop, &other.stop) {
            (Stop::Returned(one), Stop::Returned(other)) => refines(one, other),
            (one, other) => one == other,
        };
        let show = |stop: &Stop| match stop {
            Stop::Returned(value) => format!("it returns {}", show(value)),
            _ => "it does not return".into(),
        };
        (!agree).then(|| ("the end of the function".into(), show(&self.stop), show(&other.stop)))
    }

    fn memory_difference(&self, other: &Ending, world: &World) -> Option<Difference> {
        let differs = |&address: &u64| {
            // A write of the value that is there already would still disturb another thread.
            !self.cells.contains_key(&address)
                || !(allows(world, self.cell(address), other.cell(address))
                    || (self.holds_slot(world, address) && other.holds_slot(world, address)))
        };
        let address = self.cells.keys().chain(other.cells.keys()).copied().filter(differs).min()?;
        let show = |run: &Ending| match run.cells.get(&address) {
            None => "it is not written".into(),
            Some(Cell::Poison) => "it ends as poison".into(),
            Some(&cell) => match (world.byte(cell), cell) {
                (None, Cell::Initial(origin)) => format!("it ends as a copy of {}", self.place(origin)),
                (byte, _) => format!("it ends as {:#04x}", byte.unwrap_or(0)),
            },
        };
        Some((self.place(address), show(self), show(other)))
    }
}

/// Whether `other` may stand where `cell` does.
pub fn allows(world: &World, cell: Cell, other: Cell) -> bool {
    cell == Cell::Poison || cell == other || world.byte(cell).is_some_and(|byte| world.byte(other) == Some(byte))
}

pub fn show(value: &Datum) -> String {
    match value {
        Datum::Poison => "poison".into(),
        Datum::Bits(bits) if bits.unsigned_abs() < 1 << 20 => bits.to_string(),
        Datum::Bits(bits) => format!("{:#x}", *bits as u64),
        Datum::List(members) => format!("<{}>", members.iter().map(show).collect::<Vec<_>>().join(", ")),
    }
}

fn show_call(call: Option<&OutsideCall>) -> String {
    call.map_or("no call".into(), |call| {
        format!("@{}({})", call.name, call.arguments.iter().map(show).collect::<Vec<_>>().join(", "))
    })
}
