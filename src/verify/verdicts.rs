//! Checks `parallel` and `reduction` verdicts against what the loop is seen to do.
//!
//! This takes nothing from the model but the verdict's conditions. Within one execution of the
//! loop, no two iterations may touch one byte with a write among them, and a register that is
//! computed from its own last value must be a counter. Accumulations are exempt from both.

use super::expression::{Expression, State};
use super::interpreter::{Frame, Machine, Stop, Touch, World, object_of};
use super::membership::Members;
use super::model::{Words, members};
use super::original::{self, Agreement, Behaviour};
use super::outcome::{Fault, Mismatch, Outcome};
use super::tally::{Tally, is_worth_a_run, isl_reason};
use super::trace::{Counters, Snapshot, region_blocks};
use super::{Effort, REPEATS, STEPS_PER_RUN, landmarks};
use crate::affine::Facts;
use crate::arena::{HashMap, HashSet};
use crate::cfg::LoopId;
use crate::ir::{BlockId, Function, Printer, Style, ValueId, fold};
use crate::loops::{LoopVerdict, Verdict};
use crate::poly::{self, Dim, Id, Set};
use crate::scop::{ArrayKind, Parameter, Premise, Scop};

/// A counter is a polynomial of the iteration, of a degree below this.
const DEGREE: usize = 4;

/// One verdict that allows reordering, ready to be checked.
struct Subject<'a> {
    id: LoopId,
    scop: &'a Scop,
    region: HashSet<BlockId>,
    parameters: Vec<Expression>,
    holds: Members,
    /// The loads and stores of accumulations.
    accumulating: HashSet<ValueId>,
    /// The phis of the header that depend on themselves, and are no accumulation.
    counters: Vec<ValueId>,
}

/// The outcome for each `parallel` or `reduction` loop. `original` is the function as the file has it.
pub fn verdicts<'v>(
    facts: Facts<'_>,
    loops: &'v [LoopVerdict],
    original: &Function,
    effort: Effort,
) -> Vec<(&'v LoopVerdict, Outcome)> {
    let words = Words::new(facts.module, facts.function);
    let (mut subjects, mut outcomes) = (Vec::new(), Vec::new());
    for verdict in loops.iter().filter(|next| matches!(next.verdict, Verdict::Parallel | Verdict::Reduction)) {
        let subject = poly::budget(facts.options.model_computeout, || Subject::new(facts, verdict, &words));
        let skipped =
            subject.unwrap_or_else(|failure| Err(isl_reason(failure))).map(|subject| subjects.push(subject)).err();
        outcomes.push((verdict, skipped.map(|reason| Outcome::Skipped { reason })));
    }
    let mut tallies: Vec<Tally> = subjects.iter().map(|_| Tally::default()).collect();
    let (landmarks, mut steps, mut last_stop) = (landmarks(facts.function), 0, None);
    for run in 0..effort.runs {
        if !is_worth_a_run(&tallies, steps, effort) {
            break;
        }
        let mut world = World::new(effort.seed, run, &landmarks);
        let mut machine = Machine::new(facts.module, &mut world, effort.steps * STEPS_PER_RUN);
        let mut watch = Watch::new(facts, &subjects, &mut tallies, effort);
        let Err(stop) = watch.follow(&mut machine);
        let results = watch.finish(&stop);
        let behaviour = Behaviour::of(machine, stop);
        steps += behaviour.steps;
        let agreement = if results.is_empty() {
            Agreement::Same
        } else {
            original::compare(facts.module, original, &mut world, &behaviour)
        };
        for (subject, result) in results {
            match (&agreement, result) {
                (Agreement::Void(stop), _) => tallies[subject].given_up = Some(stop.clone()),
                (Agreement::Differs(mismatch), _) => tallies[subject].refute(mismatch.clone()),
                (_, Err(_)) if behaviour.stop == Stop::Undefined => tallies[subject].given_up = Some(Stop::Undefined),
                (_, Err(mismatch)) => tallies[subject].refute(mismatch),
                (_, Ok((iterations, is_complete))) => tallies[subject].count(iterations, is_complete),
            }
        }
        last_stop = Some(behaviour.stop).filter(|stop| !matches!(stop, Stop::Returned(_))).or(last_stop);
    }
    let mut checked = tallies
        .into_iter()
        .map(|tally| tally.outcome(last_stop.as_ref(), "no run had two iterations that meet the conditions"));
    outcomes.into_iter().filter_map(|(verdict, outcome)| Some((verdict, outcome.or_else(|| checked.next())?))).collect()
}

impl<'a> Subject<'a> {
    fn new(facts: Facts<'_>, verdict: &'a LoopVerdict, words: &Words) -> Result<Self, String> {
        let (nest, holds) = verdict.model.as_ref().ok_or("the verdict has no model")?;
        let (scop, printer) = (&nest.scop, Printer::new(facts.module, facts.function, Style::AsWritten));
        // Parameters may share a name, so they go by position.
        let names: Vec<String> = (0..scop.parameters.len()).map(|position| position.to_string()).collect();
        let rename = |set: Set, (parameter, name): (&Parameter, &String)| match set
            .space()
            .find_dim_by_id(Dim::Param, &parameter.id)
        {
            Some(position) => set.set_dim_id(Dim::Param, position, Id::new(name, 0)),
            None => set,
        };
        let texts = scop.parameters.iter().map(|parameter| facts.scev.display(parameter.expr, &printer).to_string());
        let read = |text: String| {
            Expression::read(&text, words).ok_or_else(|| format!("the parameter {text} cannot be evaluated"))
        };
        let accumulating: HashSet<ValueId> =
            verdict.accumulations.iter().flat_map(|next| next.stores.iter().chain([&next.source])).copied().collect();
        let phis = facts.function.insts(facts.structure.loops.header(verdict.id)).take_while(|(_, inst)| inst.is_phi());
        Ok(Self {
            id: verdict.id,
            scop,
            region: region_blocks(facts.function, scop.extent),
            parameters: texts.map(read).collect::<Result<_, _>>()?,
            holds: members(&scop.parameters.iter().zip(&names).fold(holds.clone(), rename), &names)?,
            counters: phis
                .map(|(phi, _)| phi)
                .filter(|phi| !accumulating.contains(phi) && feeds_itself(facts, verdict.id, *phi))
                .collect(),
            accumulating,
        })
    }
}

/// Whether the next value of `phi` is computed from its present one.
fn feeds_itself(facts: Facts<'_>, id: LoopId, phi: ValueId) -> bool {
    let (function, mut seen, mut work) = (facts.function, HashSet::default(), vec![phi]);
    let is_inside =
        |value: ValueId| function.block_of(value).is_some_and(|block| facts.structure.loops.contains_block(id, block));
    while let Some(value) = work.pop() {
        let operands = function.inst(value).into_iter().flat_map(|inst| inst.operands.iter().copied());
        work.extend(operands.filter(|&operand| is_inside(operand) && seen.insert(operand)));
    }
    seen.contains(&phi)
}

/// An access by one instruction in one iteration.
#[derive(Clone, Copy)]
struct Mark {
    iteration: i64,
    inst: ValueId,
    is_write: bool,
}

/// One execution of a loop.
#[derive(Default)]
struct Pass {
    iteration: i64,
    first_step: u64,
    /// For each byte: its first read and first write, apart for accumulations, and for the stack its last write.
    marks: HashMap<u64, [Option<Mark>; 4]>,
    /// The last few values of each counter.
    histories: Vec<Vec<i128>>,
}

/// The state of the region around a loop, while it runs with fitting parameters.
struct Conditions {
    parameters: Vec<i128>,
    /// The objects of arrays whose subscripts are only assumed to name different cells.
    assumed_distinct: Vec<u64>,
}

/// The iterations of an execution that agrees with the verdict, and whether it ran to its end.
type Passed = Result<(usize, bool), Box<Mismatch>>;

/// Watches the loops during one run.
struct Watch<'w, 'a> {
    facts: Facts<'a>,
    subjects: &'w [Subject<'w>],
    tallies: &'w mut [Tally],
    effort: Effort,
    /// The subjects whose region starts at each block, and the one whose loop does.
    entries: HashMap<BlockId, Vec<usize>>,
    headers: HashMap<BlockId, usize>,
    conditions: Vec<Option<Conditions>>,
    starts: Vec<usize>,
    /// The loops that run now.
    passes: Vec<(usize, Pass)>,
    results: Vec<(usize, Passed)>,
}

impl<'w, 'a> Watch<'w, 'a> {
    fn new(facts: Facts<'a>, subjects: &'w [Subject<'w>], tallies: &'w mut [Tally], effort: Effort) -> Self {
        let mut entries: HashMap<BlockId, Vec<usize>> = HashMap::default();
        subjects
            .iter()
            .enumerate()
            .for_each(|(index, subject)| entries.entry(subject.scop.extent.entry).or_default().push(index));
        let headers = subjects.iter().map(|subject| facts.structure.loops.header(subject.id)).zip(0..).collect();
        let (conditions, starts) = (subjects.iter().map(|_| None).collect(), vec![0; subjects.len()]);
        Self {
            facts,
            subjects,
            tallies,
            effort,
            entries,
            headers,
            conditions,
            starts,
            passes: Vec::new(),
            results: Vec::new(),
        }
    }

    fn follow(&mut self, machine: &mut Machine<'a, '_>) -> Result<std::convert::Infallible, Stop> {
        let loops = &self.facts.structure.loops;
        let (mut frame, mut counters) = (machine.start(self.facts.function)?, Counters::new(loops));
        loop {
            let step = machine.step(&mut frame)?;
            for &touch in &machine.touches {
                let is_stack = machine.world.is_stack(touch.address);
                self.retain(|watch, subject, pass| watch.touch(subject, pass, step.inst, touch, is_stack));
            }
            let Some(left) = step.left else { continue };
            counters.follow(left, frame.block);
            let (block, now) = (frame.block, machine.steps);
            self.retain(|watch, subject, pass| {
                let id = watch.subjects[subject].id;
                let is_over = !loops.contains_block(id, block);
                // The last visit of a header may only find that the loop is over.
                let is_only_test = left == loops.header(id) && !loops.latches(id).contains(&left);
                let iterations = pass.iteration as usize + usize::from(!is_only_test);
                (is_over || now - pass.first_step > watch.effort.steps).then_some(Some(Ok((iterations, is_over))))
            });
            for subject in self.entries.get(&block).cloned().unwrap_or_default() {
                if !self.subjects[subject].region.contains(&left) {
                    self.conditions[subject] = self.conditions_now(subject, machine, &frame, &counters);
                }
            }
            if let Some(&subject) = self.headers.get(&block) {
                self.at_header(subject, counters.of(self.subjects[subject].id), machine, &frame)?;
            }
            if self.passes.is_empty() && now > self.effort.steps && self.tallies.iter().all(|tally| tally.was_entered) {
                return Err(Stop::Limit);
            }
        }
    }

    /// Shows each running loop to `look`, which may end its pass with a result or without one.
    fn retain(&mut self, mut look: impl FnMut(&Self, usize, &mut Pass) -> Option<Option<Passed>>) {
        let mut passes = std::mem::take(&mut self.passes);
        passes.retain_mut(|(subject, pass)| {
            let end = look(self, *subject, pass);
            end.map(|result| self.results.extend(result.map(|result| (*subject, result)))).is_none()
        });
        self.passes = passes;
    }

    fn conditions_now(
        &mut self,
        index: usize,
        machine: &mut Machine<'a, '_>,
        frame: &Frame<'a>,
        counters: &Counters<'_>,
    ) -> Option<Conditions> {
        let (subject, tally) = (&self.subjects[index], &mut self.tallies[index]);
        let mut state = Snapshot::new(machine, frame, counters, &subject.region);
        let parameters: Vec<i128> = subject.parameters.iter().map(|parameter| parameter.evaluate(&mut state)).collect();
        let mut object = |base: ValueId| object_of(state.value(base) as u64);
        let assumed = subject
            .scop
            .premises
            .iter()
            .filter_map(|premise| if let Premise::DistinctCells(base) = premise { Some(*base) } else { None });
        let assumed_distinct = assumed.map(&mut object).collect();
        let (mut objects, mut arrays) =
            (HashSet::default(), subject.scop.arrays.values().filter(|array| array.kind == ArrayKind::Memory));
        let are_apart = arrays.all(|array| objects.insert(object(array.base)));
        tally.given_up = state.stop.clone().or(tally.given_up.take());
        let fits = state.stop.is_none() && are_apart && subject.holds.contains(&parameters, &[]);
        tally.was_entered |= !fits;
        fits.then_some(Conditions { parameters, assumed_distinct })
    }

    fn at_header(
        &mut self,
        index: usize,
        iteration: i64,
        machine: &mut Machine<'a, '_>,
        frame: &Frame<'a>,
    ) -> Result<(), Stop> {
        let (subject, tally) = (&self.subjects[index], &mut self.tallies[index]);
        tally.was_entered = true;
        let is_wanted = iteration == 0 && tally.wants_more(self.effort) && self.starts[index] < 2 * REPEATS;
        if let Some(conditions) = self.conditions[index].as_ref().filter(|_| is_wanted) {
            self.starts[index] += 1;
            *tally.seen.entry(conditions.parameters.clone()).or_default() += 1;
            self.passes.push((
                index,
                Pass {
                    first_step: machine.steps,
                    histories: vec![Vec::new(); subject.counters.len()],
                    ..Pass::default()
                },
            ));
        }
        let values =
            subject.counters.iter().map(|&phi| Ok(machine.value(frame, phi)?.bits())).collect::<Result<Vec<_>, _>>()?;
        self.retain(|watch, subject, pass| {
            pass.iteration = if subject == index { iteration } else { return None };
            let mut counters = watch.subjects[index].counters.iter().zip(&mut pass.histories).zip(&values);
            let stray =
                counters.find_map(|((&phi, history), &value)| (!watch.counts(phi, history, value)).then_some(phi))?;
            let observed =
                format!("{} is computed from its last value, and is no counter", watch.printer().operand(stray));
            Some(Some(watch.mismatch(index, iteration, observed)))
        });
        Ok(())
    }

    /// Adds `value` to the history of `phi`, and says whether that still follows a polynomial.
    fn counts(&self, phi: ValueId, history: &mut Vec<i128>, value: Option<i128>) -> bool {
        history.extend(value);
        if history.len() <= DEGREE || value.is_none() {
            return true;
        }
        let differences = (0..DEGREE)
            .fold(history.clone(), |values, _| values.windows(2).map(|pair| pair[1].wrapping_sub(pair[0])).collect());
        history.remove(0);
        let bits = self.facts.module.layout.size_bits(self.facts.function.ty(phi)).unwrap_or(128);
        differences.iter().all(|&difference| fold::wrap(difference, bits as u32) == 0)
    }

    /// Notes an access, and ends the pass if it clashes with one of an earlier iteration.
    fn touch(
        &self,
        index: usize,
        pass: &mut Pass,
        inst: ValueId,
        touch: Touch,
        is_stack: bool,
    ) -> Option<Option<Passed>> {
        let (subject, now) =
            (&self.subjects[index], Mark { iteration: pass.iteration, inst, is_write: touch.is_write });
        let accumulates = |mark: Mark| subject.accumulating.contains(&mark.inst);
        let clashes = |then: &Mark| {
            then.iteration != now.iteration
                && (then.is_write || now.is_write)
                && !(accumulates(*then) && accumulates(now))
        };
        let then = touch.bytes().find_map(|address| {
            let marks = pass.marks.entry(address).or_default();
            // Each iteration could have a slot of its own, as long as no value passes through it.
            if is_stack && now.is_write {
                marks[0] = Some(now);
                return None;
            }
            let then = marks.iter().flatten().copied().find(clashes);
            if !is_stack {
                marks[2 * usize::from(accumulates(now)) + usize::from(now.is_write)].get_or_insert(now);
            }
            then
        })?;
        let is_assumed = |mark: Mark| subject.scop.premises.contains(&Premise::WithinRow(mark.inst));
        let strided = self.conditions[index]
            .as_ref()
            .is_some_and(|known| known.assumed_distinct.contains(&object_of(touch.address)));
        if strided || [then, now].into_iter().any(is_assumed) {
            return Some(None);
        }
        let describe = |mark: Mark| {
            format!("`{}` {}", self.printer().instruction(mark.inst), if mark.is_write { "writes" } else { "reads" })
        };
        let observed = format!("{} what {} in iteration {}", describe(now), describe(then), then.iteration);
        Some(Some(self.mismatch(index, now.iteration, observed)))
    }

    fn printer(&self) -> Printer<'a> {
        Printer::new(self.facts.module, self.facts.function, Style::AsWritten)
    }

    fn mismatch(&self, index: usize, iteration: i64, observed: String) -> Passed {
        let names =
            self.subjects[index].scop.parameters.iter().map(|parameter| parameter.id.name().unwrap_or_default());
        let values = self.conditions[index].iter().flat_map(|known| &known.parameters).map(i128::to_string);
        let (instance, expected) = (format!("iteration {iteration}"), "it is independent of the others".into());
        Err(Box::new(Mismatch {
            kind: Fault::Verdict,
            parameters: names.zip(values).collect(),
            instance,
            expected,
            observed,
        }))
    }

    /// The results of a run that ended with `stop`. One iteration alone proves nothing.
    fn finish(mut self, stop: &Stop) -> Vec<(usize, Passed)> {
        for (subject, pass) in self.passes {
            match stop {
                Stop::Limit => self.results.push((subject, Ok((pass.iteration as usize, false)))),
                _ => self.tallies[subject].given_up = Some(stop.clone()),
            }
        }
        self.results.retain(|(_, result)| !matches!(result, Ok((0 | 1, _))));
        self.results
    }
}
