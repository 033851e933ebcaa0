//! What each register and byte that outlives an iteration is, by the claims of the verdict.

use super::pass::Pass;
use super::subject::Subject;
use crate::arena::{HashMap, HashSet, IndexMap, IndexSet};
use crate::ir::{Op, Type, ValueId, fold};
use crate::loops::{Accumulation, Operator, Private, Storage};
use crate::verify::interpreter::{Frame, Machine, object_of};

/// How an iteration comes by the value of a phi of the header.
#[derive(Clone, Copy)]
pub enum Role<'a> {
    /// It can work it out: from its own number, or by loading what the loop does not write.
    Known,
    Accumulator(&'a Accumulation),
    /// With the last iteration that changes it.
    Private(Private, Option<usize>),
    /// The verdict claims nothing. It gets what the iteration that ran before it left, or in shuffled order the first value.
    Shared,
}

pub struct Roles<'a> {
    pub phis: Vec<Role<'a>>,
    /// The bytes that several iterations use and each has a copy of, with the last iteration that writes each.
    pub private: IndexMap<u64, (Private, usize)>,
    /// The cells that several iterations accumulate into, with their types.
    pub cells: IndexMap<u64, (&'a Type, &'a Accumulation)>,
    /// The loads and stores of accumulations.
    pub accumulating: HashSet<ValueId>,
    /// What is computed from an accumulator.
    pub partial: HashSet<ValueId>,
    /// What is computed from a variable that follows an extreme.
    pub following: HashSet<ValueId>,
    /// The values of the loop that are used after it.
    pub results: Vec<ValueId>,
}

impl<'a> Roles<'a> {
    pub fn new(subject: &Subject<'a>, pass: &Pass<'a>, machine: &mut Machine<'a, '_>) -> Self {
        let Subject { facts, verdict, .. } = *subject;
        let accumulations = &verdict.accumulations;
        let computed_from = |is_chosen: fn(&&Accumulation) -> bool| -> HashSet<ValueId> {
            let mut values: IndexSet<ValueId> =
                accumulations.iter().filter(is_chosen).map(|next| next.source).collect();
            let mut done = 0;
            while let Some(&value) = values.get_index(done) {
                values.extend(facts.uses.users(value).iter().filter(|&&user| subject.defines(user)));
                done += 1;
            }
            values.into_iter().collect()
        };
        let is_used_after = |&value: &ValueId| facts.uses.users(value).iter().any(|&user| !subject.defines(user));
        Self {
            phis: (0..subject.phis.len()).map(|position| role(subject, pass, position)).collect(),
            private: private_bytes(subject, pass, machine, &pass.end.1),
            cells: cells(subject, pass),
            accumulating: accumulations
                .iter()
                .flat_map(|next| next.stores.iter().chain([&next.source]))
                .copied()
                .collect(),
            partial: computed_from(|_| true),
            following: computed_from(|next| matches!(next.operator, Operator::Follows(_))),
            results: subject.instructions().filter(is_used_after).collect(),
        }
    }
}

fn role<'a>(subject: &Subject<'a>, pass: &Pass<'a>, position: usize) -> Role<'a> {
    let (phi, verdict) = (subject.phis[position], subject.verdict);
    if let Some(accumulation) = verdict.accumulations.iter().find(|next| next.source == phi) {
        return Role::Accumulator(accumulation);
    }
    if let Some(private) = verdict.privates.iter().find(|next| next.storage == Storage::Register(phi)) {
        let last = subject.repeated(phi).filter(|&next| subject.defines(next)).map(|next| pass.end.1.get(next));
        let after = |number: usize| pass.iterations.get(number + 1).map(|next| &next.phis[position]).or(last);
        let changes = |&number: &usize| after(number) != Some(&pass.iterations[number].phis[position]);
        return Role::Private(*private, (0..pass.whole).rev().find(changes));
    }
    if has_fixed_step(subject, pass, position) || is_reloadable(subject, pass, phi) {
        Role::Known
    } else {
        Role::Shared
    }
}

fn has_fixed_step(subject: &Subject<'_>, pass: &Pass<'_>, position: usize) -> bool {
    let ty = subject.facts.function.ty(subject.phis[position]);
    let bits = subject.facts.module.layout.size_bits(ty).unwrap_or(128) as u32;
    // A counter may overflow on its way out.
    let values: Vec<i128> = pass.iterations.iter().map_while(|iteration| iteration.phis[position].bits()).collect();
    let steps: HashSet<i128> = values.windows(2).map(|pair| fold::wrap(pair[1].wrapping_sub(pair[0]), bits)).collect();
    (ty.is_ptr() || ty.int_bits().is_some()) && steps.len() <= 1
}

/// Whether `phi` only keeps what an earlier iteration loaded, from bytes that none writes.
fn is_reloadable(subject: &Subject<'_>, pass: &Pass<'_>, phi: ValueId) -> bool {
    let earlier = |&value: &ValueId| subject.repeated(value).filter(|_| subject.phis.contains(&value));
    let origin = std::iter::successors(Some(phi), earlier).take(subject.phis.len() + 1).last().unwrap_or(phi);
    let is_load = subject.facts.function.inst(origin).is_some_and(|inst| matches!(inst.op, Op::Load(_)));
    if !is_load || !subject.defines(origin) {
        return false;
    }
    let touches = || pass.iterations.iter().flat_map(|iteration| &iteration.touches);
    let loaded: HashSet<u64> = touches().filter(|(inst, _)| *inst == origin).flat_map(|(_, at)| at.bytes()).collect();
    !touches().filter(|(_, touch)| touch.is_write).any(|(_, touch)| touch.bytes().any(|byte| loaded.contains(&byte)))
}

fn private_bytes<'a>(
    subject: &Subject<'a>,
    pass: &Pass<'a>,
    machine: &mut Machine<'a, '_>,
    frame: &Frame<'a>,
) -> IndexMap<u64, (Private, usize)> {
    let object = |private: &Private| {
        let Storage::Memory(base) = private.storage else { return None };
        Some((object_of(machine.value(frame, base).ok()?.bits()? as u64), *private))
    };
    let objects: HashMap<u64, Private> = subject.verdict.privates.iter().filter_map(object).collect();
    let mut bytes = IndexMap::default();
    for (number, iteration) in pass.iterations[..pass.whole].iter().enumerate() {
        for (_, touch) in iteration.touches.iter().filter(|(_, touch)| touch.is_write) {
            let private = objects.get(&object_of(touch.address));
            bytes.extend(
                private.into_iter().flat_map(|&private| touch.bytes().map(move |byte| (byte, (private, number)))),
            );
        }
    }
    bytes
}

fn cells<'a>(subject: &Subject<'a>, pass: &Pass<'a>) -> IndexMap<u64, (&'a Type, &'a Accumulation)> {
    let (function, mut first, mut cells) = (subject.facts.function, HashMap::default(), IndexMap::default());
    for (number, iteration) in pass.iterations.iter().enumerate() {
        for &(inst, touch) in &iteration.touches {
            let accumulation = subject.verdict.accumulations.iter().find(|next| next.stores.contains(&inst));
            if let Some((accumulation, store)) = accumulation.zip(function.inst(inst))
                && *first.entry(touch.address).or_insert(number) != number
            {
                cells.insert(touch.address, (function.ty(store.operands[0]), accumulation));
            }
        }
    }
    cells
}
