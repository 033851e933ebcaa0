//! Runs the function as the file has it, and compares that with a run of the prepared one.
//!
//! A model speaks of the prepared function's blocks and registers, so that one is traced. Both run
//! in the same world, and must write the same bytes outside the stack, in the same order, and
//! return the same.

use super::interpreter::{Cell, Datum, Machine, Stop, World};
use super::outcome::{Fault, Mismatch};
use crate::ir::{Function, Module};

/// How many times more steps than the prepared function the original may take.
const SLOWDOWN: u64 = 16;

/// What a run did that can be seen from outside.
pub struct Behaviour {
    pub stop: Stop,
    pub steps: u64,
    pub written: Vec<(u64, Cell)>,
    pub used_undefined: bool,
}

impl Behaviour {
    pub fn of(machine: Machine<'_, '_>, stop: Stop) -> Self {
        Self { stop, steps: machine.steps, written: machine.written, used_undefined: machine.used_undefined }
    }
}

pub enum Agreement {
    Same,
    /// In this world the original fails a check, or has no defined behaviour, so the run proves nothing.
    Void(Stop),
    Differs(Box<Mismatch>),
}

pub fn compare(module: &Module, original: &Function, world: &mut World, prepared: &Behaviour) -> Agreement {
    let mut machine = Machine::new(module, world, SLOWDOWN * (prepared.steps + 1000));
    let is_cut_off = !matches!(prepared.stop, Stop::Returned(_));
    let stop = machine.start(original).and_then(|mut frame| {
        while !(is_cut_off && machine.written.len() >= prepared.written.len()) {
            machine.step(&mut frame)?;
        }
        Ok(())
    });
    let first = Behaviour::of(machine, stop.err().unwrap_or(Stop::Limit));
    let Some((instance, expected, observed)) = difference(world, &first, prepared) else { return Agreement::Same };
    if matches!(first.stop, Stop::Undefined | Stop::Aborted) {
        return Agreement::Void(first.stop);
    }
    if first.used_undefined || prepared.used_undefined {
        return Agreement::Void(Stop::Undefined);
    }
    Agreement::Differs(Box::new(Mismatch {
        kind: Fault::Preparation,
        parameters: Vec::new(),
        instance,
        expected,
        observed,
    }))
}

/// Where the two differ, what the prepared function does there, and what the original does.
pub fn difference(world: &World, original: &Behaviour, prepared: &Behaviour) -> Option<(String, String, String)> {
    let show = |write: Option<&(u64, Cell)>| match write {
        Some(&(address, cell)) => {
            format!("{} at {address:#x}", world.byte(cell).map_or("poison".into(), |byte| byte.to_string()))
        }
        None => "nothing".into(),
    };
    let differs = |(&(address, cell), &(other, copy)): (&(u64, Cell), &(u64, Cell))| {
        address != other || world.byte(cell).is_some_and(|byte| world.byte(copy) != Some(byte))
    };
    let (lens, is_over) =
        ([original.written.len(), prepared.written.len()], |run: &Behaviour| matches!(run.stop, Stop::Returned(_)));
    let ends_early = (is_over(original) && lens[0] < lens[1]) || (is_over(prepared) && lens[1] < lens[0]);
    let first = original.written.iter().zip(&prepared.written).position(differs);
    if let Some(at) = first.or(ends_early.then_some(lens[0].min(lens[1]))) {
        return Some((
            format!("byte {at} of those written"),
            show(prepared.written.get(at)),
            show(original.written.get(at)),
        ));
    }
    let end = |run: &Behaviour| format!("{:?}", run.stop);
    let ends_alike = match (&original.stop, &prepared.stop) {
        (Stop::Returned(value), Stop::Returned(other)) => refines(value, other),
        (Stop::Returned(_), Stop::Aborted) | (Stop::Aborted | Stop::Undefined, Stop::Returned(_)) => false,
        _ => true,
    };
    (!ends_alike).then(|| ("the end of the function".into(), end(prepared), end(original)))
}

/// Whether `other` is `value`, wherever that is not poison.
pub fn refines(value: &Datum, other: &Datum) -> bool {
    match (value, other) {
        (Datum::List(members), _) => {
            members.iter().enumerate().all(|(index, member)| refines(member, &other.member(index)))
        }
        (_, Datum::List(members)) => members.iter().all(|member| refines(value, member)),
        _ => *value == Datum::Poison || value == other,
    }
}
