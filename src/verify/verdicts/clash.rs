//! Looks for two iterations that touch one byte, with a write among them, or that both call the outside.
//!
//! Another order need not show that: the two may happen to write the same.

use super::pass::Pass;
use super::roles::Roles;
use super::subject::{Finding, Subject};
use crate::arena::HashMap;
use crate::ir::ValueId;
use crate::loops::Condition;
use crate::scop::Premise;
use crate::verify::interpreter::{Machine, Touch, object_of};

pub enum Clash {
    /// The run breaks a premise of the verdict, so it proves nothing.
    Excused,
    Found(Finding),
}

/// An access by one instruction in one iteration.
#[derive(Clone, Copy)]
struct Mark {
    iteration: usize,
    inst: ValueId,
    touch: Touch,
}

pub fn find<'a>(
    subject: &Subject<'a>,
    pass: &Pass<'a>,
    roles: &Roles<'a>,
    machine: &mut Machine<'a, '_>,
) -> Option<Clash> {
    let found = |iteration: usize, observed: String| {
        let (instance, expected) = (format!("iteration {iteration}"), "it is independent of the others".into());
        Some(Clash::Found(Finding { instance, expected, observed }))
    };
    let mut calls = pass.iterations.iter().enumerate().filter_map(|(number, next)| Some((number, next.effect?)));
    if let Some((number, call)) = calls.next().filter(|_| pass.whole > 1) {
        return found(number, format!("{} may have an effect, throw or not return", subject.quote(call)));
    }
    let [then, now] = first_pair(pass, roles)?;
    if [then, now].iter().any(|mark| subject.states(Premise::WithinRow(mark.inst)))
        || (has_strides(subject, pass, machine, now.touch.address) && !cross(pass, [then.inst, now.inst]))
    {
        return Some(Clash::Excused);
    }
    let describe =
        |mark: Mark| format!("{} {}", subject.quote(mark.inst), if mark.touch.is_write { "writes" } else { "reads" });
    found(now.iteration, format!("{} what {} in iteration {}", describe(now), describe(then), then.iteration))
}

fn first_pair(pass: &Pass<'_>, roles: &Roles<'_>) -> Option<[Mark; 2]> {
    // For each byte: its first read and first write, apart for accumulations.
    let mut marks: HashMap<u64, [Option<Mark>; 4]> = HashMap::default();
    let accumulates = |mark: &Mark| roles.accumulating.contains(&mark.inst);
    for (iteration, done) in pass.iterations.iter().enumerate() {
        for &(inst, touch) in &done.touches {
            let now = Mark { iteration, inst, touch };
            let clashes = |then: &&Mark| {
                let is_same_cell = (then.touch.address, then.touch.len) == (touch.address, touch.len);
                then.iteration != iteration
                    && (then.touch.is_write || touch.is_write)
                    && !(accumulates(then) && accumulates(&now) && is_same_cell)
            };
            for byte in touch.bytes().filter(|byte| !roles.private.contains_key(byte)) {
                let marks = marks.entry(byte).or_default();
                if let Some(&then) = marks.iter().flatten().find(clashes) {
                    return Some([then, now]);
                }
                marks[2 * usize::from(accumulates(&now)) + usize::from(touch.is_write)].get_or_insert(now);
            }
        }
    }
    None
}

/// Whether `address` is in an array whose strides are said to give each element a place of its own.
fn has_strides<'a>(subject: &Subject<'a>, pass: &Pass<'a>, machine: &mut Machine<'a, '_>, address: u64) -> bool {
    subject.verdict.conditions.iter().any(|condition| {
        let &Condition::Premise(Premise::DistinctCells(base)) = condition else { return false };
        let start = machine.value(&pass.end.1, base).ok().and_then(|value| value.bits());
        start.is_some_and(|start| object_of(start as u64) == object_of(address))
    })
}

/// Whether two accesses set out from one element and walk on by steps of their own, as `a[i*k]` and `a[i*l]` do.
/// No choice of strides is to blame if those meet again.
fn cross(pass: &Pass<'_>, accesses: [ValueId; 2]) -> bool {
    let walk = |inst: ValueId| {
        let only = |number: usize| {
            let mut own = pass.iterations.get(number)?.touches.iter().filter(|(other, _)| *other == inst);
            own.next().filter(|_| own.next().is_none()).map(|(_, touch)| touch.address)
        };
        only(0).zip(only(1)).filter(|(first, second)| first != second)
    };
    walk(accesses[0]).zip(walk(accesses[1])).is_some_and(|(one, other)| one.0 == other.0 && one.1 != other.1)
}
