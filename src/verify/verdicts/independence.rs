//! Tests a `parallel` or `reduction` verdict over many runs.
//!
//! Arrays lie apart at first. Where one is written and no condition keeps another away from it, the
//! run is repeated with the two laid over each other, so that different iterations meet.

use super::clash::{self, Clash};
use super::conditions::{Conditions, ORDINARY_ITERATION};
use super::pass::Pass;
use super::reorder::{self, Order};
use super::roles::Roles;
use super::subject::{Arrival, Finding, Next, Subject};
use crate::arena::{HashSet, IndexMap, IndexSet};
use crate::ir::{Op, ValueId};
use crate::verify::REPEATS;
use crate::verify::interpreter::{Stop, Touch, World, object_of};
use crate::verify::original::{self, Agreement, Behaviour};
use crate::verify::outcome::{Fault, Mismatch, Outcome};
use crate::verify::tally::Tally;

/// The executions that are looked at in one run, whether or not they meet the conditions.
const MOST_ARRIVALS: usize = 64;
/// How often two arrays are laid over each other.
const OVERLAPS: usize = 2;

/// What is known of two arrays that are said not to overlap.
#[derive(Clone, Default)]
struct Separation {
    was_apart: bool,
    /// The parameters of an execution in which the function itself made both touch the same bytes.
    met_with: Option<Vec<i128>>,
}

struct Trial<'t, 'a> {
    subject: &'t Subject<'a>,
    conditions: &'t Conditions,
    tally: Tally,
    separations: Vec<Separation>,
    /// The parameters of an ordinary execution that the conditions leave out.
    left_out: Option<Vec<i128>>,
    /// How often the arrays of two instructions were laid over each other.
    overlaps: IndexMap<[ValueId; 2], usize>,
    /// How many executions were long enough to tell a counter from any other value.
    ordinary: usize,
    steps: u64,
    last_stop: Option<Stop>,
}

/// What one run has shown so far.
#[derive(Default)]
struct Run {
    /// The iterations of each execution that agrees, and whether it ran to its end.
    agreed: Vec<(usize, bool)>,
    mismatch: Option<Box<Mismatch>>,
    /// Pairs of addresses that may be one.
    joins: Vec<[u64; 2]>,
}

pub fn check(subject: &Subject<'_>, conditions: &Conditions) -> Outcome {
    let mut trial = Trial {
        subject,
        conditions,
        tally: Tally::default(),
        separations: vec![Separation::default(); conditions.disjoint.len()],
        left_out: None,
        overlaps: IndexMap::default(),
        ordinary: 0,
        steps: 0,
        last_stop: None,
    };
    let effort = subject.effort;
    for number in 0..effort.runs {
        let tally = &trial.tally;
        // An accumulation may go wrong only for some data.
        let wanted = effort.executions * if subject.verdict.accumulations.is_empty() { 1 } else { 4 };
        let is_done = tally.partial >= REPEATS || (tally.executions >= wanted && trial.ordinary >= wanted / 2);
        let allowance = if tally.instances == 0 { 32 } else { 6 };
        if tally.settled.is_some() || is_done || trial.steps > effort.steps * allowance {
            break;
        }
        let mut world = subject.world(number);
        for [one, other] in trial.run(&mut world, false) {
            if let Some(mut joined) = world.joining(subject.world(number), one, other) {
                trial.run(&mut joined, true);
            }
        }
    }
    if let Some(mismatch) = trial.unmet_condition() {
        trial.tally.refute(mismatch);
    }
    trial.tally.outcome(trial.last_stop.as_ref(), "no run had two iterations that meet the conditions")
}

impl<'a> Trial<'_, 'a> {
    /// Runs the function once, and gives the addresses to join in further runs.
    fn run(&mut self, world: &mut World, is_joined: bool) -> Vec<[u64; 2]> {
        let (subject, mut run, mut arrivals) = (self.subject, Run::default(), 0);
        let wanted: Vec<_> = subject.parameters.iter().chain(&self.conditions.bases).collect();
        // The first runs also go to the end, to be compared with the function as the file has it.
        let is_compared = self.tally.executions < 2 * REPEATS && !is_joined;
        let mut machine = subject.machine(world);
        let stop = subject.run(&mut machine, &wanted, |arrival| {
            arrivals += 1;
            self.visit(arrival, &mut run, is_joined);
            match run.mismatch {
                None if run.agreed.len() < REPEATS && arrivals < MOST_ARRIVALS => Next::Watch,
                None if !is_compared => Next::Quit,
                _ => Next::Finish,
            }
        });
        self.steps += machine.steps + machine.undone;
        let behaviour = Behaviour::of(machine, stop);
        if !matches!(behaviour.stop, Stop::Returned(_)) {
            self.last_stop = Some(behaviour.stop.clone());
        }
        if run.mismatch.is_some() || (is_compared && !run.agreed.is_empty()) {
            match original::compare(subject.facts.module, subject.original, world, &behaviour) {
                Agreement::Same => {}
                Agreement::Void(stop) => (self.tally.given_up, run) = (Some(stop), Run::default()),
                Agreement::Differs(mismatch) => run.mismatch = Some(mismatch),
            }
        }
        if let Some(mut mismatch) = run.mismatch {
            // The verdict may rely on what undefined behaviour anywhere in the run rules out.
            let (stop, has_read_unwritten) = subject.run_strictly(world);
            if has_read_unwritten || [&stop, &behaviour.stop].contains(&&Stop::Undefined) {
                self.tally.given_up = Some(Stop::Undefined);
            } else {
                mismatch.observed += if is_joined { ", when arrays overlap that no condition keeps apart" } else { "" };
                self.tally.refute(mismatch);
            }
            return Vec::new();
        }
        for (iterations, is_complete) in run.agreed.into_iter().filter(|_| !is_joined) {
            self.tally.count(iterations, is_complete);
            self.ordinary += usize::from(iterations >= ORDINARY_ITERATION);
        }
        run.joins
    }

    /// Makes the experiment on one execution, and leaves the machine as it was.
    fn visit(&mut self, arrival: Arrival<'_, 'a, '_>, run: &mut Run, is_joined: bool) {
        let Arrival { machine, frame, values, .. } = arrival;
        let (subject, conditions) = (self.subject, self.conditions);
        let (parameters, bases) = values.split_at(subject.parameters.len());
        let objects: Vec<[u64; 2]> = bases.chunks(2).map(|pair| [0, 1].map(|at| object_of(pair[at] as u64))).collect();
        let (is_allowed, are_apart) = (conditions.allow(parameters), objects.iter().all(|[one, other]| one != other));
        self.tally.was_entered = true;
        if (!is_allowed && (!conditions.are_narrow || self.left_out.is_some())) || (is_joined && !are_apart) {
            return;
        }
        let (start, written) = (machine.save(), std::mem::take(&mut machine.written));
        match subject.pass(machine, frame) {
            Err(stop) => self.tally.given_up = Some(stop),
            Ok(pass) if !is_allowed => self.left_out = (pass.whole > ORDINARY_ITERATION).then(|| parameters.to_vec()),
            Ok(pass) if pass.whole < 2 => *self.tally.seen.entry(parameters.to_vec()).or_default() += 1,
            Ok(pass) => {
                if !is_joined {
                    self.note_separations(&pass, parameters, bases);
                }
                let roles = Roles::new(subject, &pass, machine);
                let finding = match clash::find(subject, &pass, &roles, machine) {
                    _ if !are_apart => Err(()),
                    Some(Clash::Excused) => Err(()),
                    Some(Clash::Found(finding)) => Ok(Some(finding)),
                    None => Ok([Order::Reversed, Order::Shuffled]
                        .into_iter()
                        .find_map(|order| reorder::difference(subject, (&pass, &roles), machine, frame, order))),
                };
                match finding {
                    Ok(Some(finding)) => run.mismatch = Some(subject.mismatch(Fault::Verdict, parameters, finding)),
                    Ok(None) if !is_joined => {
                        run.agreed.push((pass.whole, pass.exit.is_some()));
                        run.joins.extend(self.joins(&pass, &objects, machine.world));
                    }
                    _ => {}
                }
            }
        }
        machine.restore(&start);
        machine.written = written;
    }

    /// The accesses of `pass` whose address is computed from `base`.
    fn touches_of(&self, pass: &Pass<'_>, base: ValueId) -> Vec<Touch> {
        let (function, mut pointers) = (self.subject.facts.function, IndexSet::from_iter([base]));
        let mut own = HashSet::default();
        let mut done = 0;
        while let Some(&pointer) = pointers.get_index(done) {
            for id in self.subject.facts.uses.users(pointer).iter().copied() {
                match function.inst(id).map(|inst| &inst.op) {
                    Some(Op::Gep(_) | Op::Cast(_)) => _ = pointers.insert(id),
                    Some(Op::Phi(_) | Op::Select) if self.subject.defines(id) => _ = pointers.insert(id),
                    _ => _ = own.insert(id),
                }
            }
            done += 1;
        }
        let touches = pass.iterations.iter().flat_map(|iteration| &iteration.touches);
        touches.filter(|(inst, _)| own.contains(inst)).map(|&(_, touch)| touch).collect()
    }

    fn note_separations(&mut self, pass: &Pass<'_>, parameters: &[i128], bases: &[i128]) {
        for (index, (pair, addresses)) in self.conditions.disjoint.iter().zip(bases.chunks(2)).enumerate() {
            if self.separations[index].was_apart {
                continue;
            }
            let touches = pair.map(|base| self.touches_of(pass, base));
            if object_of(addresses[0] as u64) == object_of(addresses[1] as u64) {
                let bytes: HashSet<u64> = touches[0].iter().flat_map(Touch::bytes).collect();
                if touches[1].iter().flat_map(Touch::bytes).any(|byte| bytes.contains(&byte)) {
                    self.separations[index].met_with.get_or_insert_with(|| parameters.to_vec());
                }
                continue;
            }
            // A loaded pointer that is only gone back from marks the end of some array, and has no object of its own.
            let is_end = |at: usize| {
                self.subject.facts.function.inst(pair[at]).is_some_and(|inst| matches!(inst.op, Op::Load(_)))
                    && !touches[at].is_empty()
                    && touches[at].iter().all(|touch| touch.address < addresses[at] as u64)
            };
            self.separations[index].was_apart = !is_end(0) && !is_end(1);
        }
    }

    /// Pairs of addresses that different iterations use, one for writing, in arrays that no condition keeps `apart`.
    fn joins(&mut self, pass: &Pass<'_>, apart: &[[u64; 2]], world: &World) -> Vec<[u64; 2]> {
        // The first and the last use of each object, by reads and by writes.
        type Use = (usize, ValueId, u64);
        let mut uses: IndexMap<(u64, bool), [Use; 2]> = IndexMap::default();
        for (number, iteration) in pass.iterations.iter().enumerate() {
            for &(inst, touch) in iteration.touches.iter().filter(|(_, touch)| !world.is_stack(touch.address)) {
                let now = (number, inst, touch.address);
                uses.entry((object_of(touch.address), touch.is_write)).or_insert([now; 2])[1] = now;
            }
        }
        let mut joins = Vec::new();
        for (&(written, _), writes) in uses.iter().filter(|((_, is_write), _)| *is_write) {
            for (&(object, _), others) in uses.iter().filter(|((object, _), _)| *object != written) {
                let is_free = !apart.contains(&[written, object]) && !apart.contains(&[object, written]);
                let pair = [(writes[0], others[1]), (writes[1], others[0])].into_iter().find(|(a, b)| a.0 != b.0);
                let Some((write, other)) = pair.filter(|_| is_free && world.may_join(written, object)) else {
                    continue;
                };
                let times = self.overlaps.entry([write.1, other.1]).or_default();
                *times += 1;
                joins.extend((*times <= OVERLAPS).then_some([write.2, other.2]));
            }
        }
        joins
    }

    /// A condition that ordinary runs cannot meet.
    fn unmet_condition(&self) -> Option<Box<Mismatch>> {
        let report = |instance: String, parameters: &[i128], observed: &str| {
            let finding = Finding { instance, expected: "ordinary runs can meet it".into(), observed: observed.into() };
            self.subject.mismatch(Fault::Condition, parameters, finding)
        };
        let broken = self.conditions.disjoint.iter().zip(&self.separations).find_map(|(pair, separation)| {
            let [one, other] = pair.map(|base| self.subject.name(base));
            let parameters = separation.met_with.as_ref().filter(|_| !separation.was_apart)?;
            let observed = "the function takes both from one array in every run, and here they overlap";
            Some(report(format!("the condition that {one} and {other} do not overlap"), parameters, observed))
        });
        broken.or_else(|| {
            let observed = format!("it keeps this loop, or one in it, from iteration {ORDINARY_ITERATION}");
            Some(report("the condition on the parameters".into(), self.left_out.as_ref()?, &observed))
        })
    }
}
