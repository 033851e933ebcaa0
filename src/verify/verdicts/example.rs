//! Runs the example of a `sequential` verdict, to see its dependence happen.
//!
//! The inputs that the example names get its values, and the rest is made up anew for each run. One
//! sighting verifies it. Without one, it is a mismatch only if other data could not have helped.

use super::conditions::ORDINARY_ITERATION;
use super::sighting::{self, Sighting, Ways};
use super::subject::{self, Arrival, Next, Subject};
use crate::arena::{HashMap, IndexSet};
use crate::ir::{Op, Type, ValueId, fold};
use crate::loops::Dependence;
use crate::verify::expression::Expression;
use crate::verify::interpreter::{Stop, World};
use crate::verify::model::Words;
use crate::verify::original::{self, Agreement, Behaviour};
use crate::verify::outcome::{Fault, Mismatch, Outcome};
use crate::verify::tally::Tally;

/// So many runs must fail alike before that is blamed on the example.
const CONVINCING: usize = 24;
/// The executions with the example's parameters that are looked at in one run.
const MOST_ARRIVALS: usize = 8;

struct Search<'s, 'a> {
    subject: &'s Subject<'a>,
    dependence: &'a Dependence,
    /// The example's parameters, then its inputs, then the addresses of those that are loads.
    wanted: Vec<Expression>,
    /// How many runs came to each end. `None` stands for parameters that do not follow from the inputs.
    failures: HashMap<Option<Sighting>, usize>,
    undefined: usize,
    /// Whether an input ever missed its value with a cell of its own, which other data could mend.
    has_missed: bool,
    /// The ways that each branch or `select` of the loop has gone.
    ways: HashMap<ValueId, Ways>,
    tally: Tally,
    steps: u64,
}

pub fn check<'a>(subject: &Subject<'a>, words: &Words) -> Result<Outcome, String> {
    let dependence = subject.verdict.dependence.as_ref().ok_or("the verdict has no example")?;
    let (facts, effort) = (subject.facts, subject.effort);
    let parameters = dependence.parameters.iter().map(|&(expr, _)| subject::expression(facts, expr, words));
    let mut wanted = parameters.collect::<Result<Vec<_>, _>>()?;
    let inputs = dependence.inputs.iter().map(|&(input, _)| input);
    wanted.extend(
        inputs.clone().map(|input| Expression::Value(input, facts.function.ty(input).int_bits().unwrap_or(64))),
    );
    let address = |input: ValueId| facts.function.inst(input).and_then(|inst| inst.address());
    wanted.extend(inputs.map(|input| address(input).map_or(Expression::Number(0), |at| Expression::Value(at, 64))));
    let (failures, ways) = (HashMap::default(), HashMap::default());
    let mut search = Search {
        subject,
        dependence,
        wanted,
        failures,
        undefined: 0,
        has_missed: false,
        ways,
        tally: Tally::default(),
        steps: 0,
    };
    let (mut last_stop, mut runs) = (None, 0);
    while runs < effort.runs && search.tally.executions == 0 && search.steps <= effort.steps * 32 {
        last_stop = Some(search.run(&mut subject.world(runs))).filter(|stop| !matches!(stop, Stop::Returned(_)));
        runs += 1;
    }
    if let Some(mismatch) = search.refutation(runs).filter(|_| search.tally.executions == 0) {
        search.tally.refute(mismatch);
    }
    Ok(match search.tally.outcome(last_stop.as_ref(), "no run had data that leads to the dependence") {
        Outcome::Skipped { .. } if search.failures.keys().eq([&None]) => {
            Outcome::Skipped { reason: "no run had the parameters of the example".into() }
        }
        outcome => outcome,
    })
}

impl<'a> Search<'_, 'a> {
    fn run(&mut self, world: &mut World) -> Stop {
        let (subject, dependence) = (self.subject, self.dependence);
        let mut machine = subject.machine(world);
        machine.wishes = Some((subject.facts.function, self.wishes()));
        let (wanted, mut ways) = (self.wanted.iter().collect::<Vec<_>>(), std::mem::take(&mut self.ways));
        let (mut best, mut arrivals, mut is_inconsistent, mut has_fitted) = (None, 0, false, false);
        let stop = subject.run(&mut machine, &wanted, |arrival| {
            self.tally.was_entered = true;
            let fits = dependence.parameters.iter().zip(arrival.values).all(|((_, stated), value)| stated == value);
            has_fitted |= fits;
            if !fits || !is_in_place(subject, dependence, &arrival) {
                let has_inputs = has_inputs(subject, dependence, arrival.values);
                is_inconsistent |= has_inputs;
                self.has_missed |= !has_inputs;
                return Next::Watch;
            }
            arrivals += 1;
            best = best.max(sighting::look(subject, dependence, arrival.machine, arrival.frame, &mut ways));
            if best == Some(Sighting::Seen) {
                Next::Finish
            } else if arrivals < MOST_ARRIVALS {
                Next::Watch
            } else {
                Next::Quit
            }
        });
        self.ways = ways;
        self.steps += machine.steps + machine.undone;
        let behaviour = Behaviour::of(machine, stop.clone());
        let mut void = (stop == Stop::Undefined).then_some(Stop::Undefined);
        if best == Some(Sighting::Seen) && void.is_none() {
            if let Agreement::Void(stop) = original::compare(subject.facts.module, subject.original, world, &behaviour)
            {
                void = Some(stop);
            }
            // A slot of an inlined call keeps what the call before left in it, which the file's function cannot read.
            let through = subject.facts.function.inst(dependence.through);
            if through.is_some_and(|inst| matches!(inst.op, Op::Alloca { .. })) && self.is_fresh_each_time(world) {
                best = Some(Sighting::Absent);
            }
        }
        match (void, best) {
            (Some(stop), _) => {
                self.undefined += usize::from(stop == Stop::Undefined);
                self.tally.given_up = Some(stop);
            }
            (_, Some(Sighting::Seen)) => self.tally.count(2, true),
            (_, Some(_)) => {
                *self.failures.entry(best).or_default() += 1;
                self.tally.seen.entry(Vec::new()).or_default();
            }
            _ => *self.failures.entry(None).or_default() += usize::from(is_inconsistent && !has_fitted),
        }
        stop
    }

    /// Whether the slot of the dependence is a callee's, and the file's function reads one that nothing wrote.
    fn is_fresh_each_time(&self, world: &mut World) -> bool {
        let Subject { facts, original, .. } = *self.subject;
        let span = facts.function.values[self.dependence.through].span;
        let is_slot = |id| original.inst(id).is_some_and(|inst| matches!(inst.op, Op::Alloca { .. }));
        !original.values.ids().any(|id| original.values[id].span == span && is_slot(id))
            && self.subject.run_strictly(world).1
    }

    /// The values to give the inputs. A parameter that is an input itself counts as one.
    fn wishes(&self) -> HashMap<ValueId, i128> {
        let plain = self.wanted.iter().zip(&self.dependence.parameters).filter_map(|(expression, &(_, value))| {
            let inner = if let Expression::Cast(inner, ..) = expression { inner } else { expression };
            if let Expression::Value(input, _) = inner { Some((*input, value)) } else { None }
        });
        plain.chain(self.dependence.inputs.iter().copied()).collect()
    }

    /// Whether each choice in the loop that depends on data was seen to go every way. An input that the example leaves
    /// open counts as data.
    fn is_exhaustive(&self) -> bool {
        let (function, fixed) = (self.subject.facts.function, self.wishes());
        let depends_on_data = |choice: ValueId| {
            let mut slice: IndexSet<ValueId> = function.inst(choice).map(|inst| inst.operands[0]).into_iter().collect();
            let mut done = 0;
            while let Some(&value) = slice.get_index(done) {
                done += 1;
                if fixed.contains_key(&value) && !self.subject.defines(value) {
                    continue;
                }
                let inst = function.inst(value);
                if inst.is_some_and(|inst| matches!(inst.op, Op::Load(_) | Op::Call(_)))
                    || matches!(function.ty(value), Type::Float(_))
                    || (function.arguments.contains(&value) && !function.ty(value).is_ptr())
                {
                    return true;
                }
                slice.extend(inst.into_iter().flat_map(|inst| &inst.operands));
            }
            false
        };
        let can_change = |choice| function.inst(choice).is_some_and(|inst| self.subject.defines(inst.operands[0]));
        self.ways.iter().all(|(&choice, ways)| ways.are_all(can_change(choice)) || !depends_on_data(choice))
    }

    /// Why the example cannot happen, if `runs` without a sighting show that.
    fn refutation(&self, runs: usize) -> Option<Box<Mismatch>> {
        let (subject, dependence) = (self.subject, self.dependence);
        let [first, second] = dependence.example;
        let count = |end: Option<Sighting>| self.failures.get(&end).copied().unwrap_or(0);
        let best = self.failures.keys().copied().max().flatten();
        // Without stated parameters, the made-up ones may just be too small.
        let is_pinned = !dependence.parameters.is_empty() || subject.parameters.is_empty();
        let observed = match best {
            _ if self.undefined == runs && runs >= CONVINCING && self.is_defined_otherwise() => {
                "with these parameters the function has undefined behaviour".into()
            }
            _ if count(best) < CONVINCING.min(runs.max(ORDINARY_ITERATION)) => return None,
            None if self.has_missed || self.wanted.iter().any(Expression::has_recurrence) => return None,
            None => "the inputs give the parameters other values".into(),
            Some(Sighting::Outside) => "it happens only past a declared dimension".into(),
            _ if !self.is_exhaustive() => return None,
            Some(Sighting::TooShort) if is_pinned => format!("the loop has no iteration {second}"),
            Some(Sighting::Absent) => "it does not, whichever way the branches go".into(),
            _ => return None,
        };
        let parameters = dependence.parameters.iter();
        Some(Box::new(Mismatch {
            kind: Fault::Example,
            parameters: parameters
                .map(|&(expr, value)| (subject::text(subject.facts, expr), value.to_string()))
                .collect(),
            instance: format!("iterations {first} and {second}"),
            expected: format!("{} depends on {}", subject.quote(dependence.sink), subject.quote(dependence.source)),
            observed,
        }))
    }

    /// Whether some run with inputs of its own has defined behaviour.
    fn is_defined_otherwise(&self) -> bool {
        let is_defined = |run| matches!(self.subject.run_strictly(&mut self.subject.world(run)).0, Stop::Returned(_));
        !self.wishes().is_empty() && (0..CONVINCING).any(is_defined)
    }
}

/// Whether the loops around are in the iterations of the example.
fn is_in_place(subject: &Subject<'_>, dependence: &Dependence, arrival: &Arrival<'_, '_, '_>) -> bool {
    let around = subject.facts.loops_from(Some(subject.verdict.id)).skip(1);
    dependence.outer.iter().rev().zip(around).all(|(&iteration, id)| iteration == i128::from(arrival.counters.of(id)))
}

/// Whether the inputs have the example's values, as far as they can: two loads of one cell cannot differ.
fn has_inputs(subject: &Subject<'_>, dependence: &Dependence, values: &[i128]) -> bool {
    let (values, addresses) = values[dependence.parameters.len()..].split_at(dependence.inputs.len());
    let holds = |at: usize| {
        let (input, stated) = dependence.inputs[at];
        values[at] == fold::wrap(stated, subject.facts.function.ty(input).int_bits().unwrap_or(64))
    };
    let all = || 0..values.len();
    let shares_cell =
        |at: usize| addresses[at] != 0 && all().any(|other| addresses[other] == addresses[at] && holds(other));
    !values.is_empty() && all().all(|at| holds(at) || shares_cell(at))
}
