//! Runs a function and its rewritten form on the same inputs, and compares what they leave behind.
//!
//! The original runs first, and settles each byte of memory that it looks at; the rewritten one
//! finds those bytes, whatever the order and the types of its own accesses.

use super::ending::{Difference, Ending, show};
use super::interpreter::{Frame, Machine, Offence, Overlap, Stop, Strict, World, key, middle_of, object_of};
use super::outcome::{Fault, Mismatch, Outcome};
use super::tally::describe;
use super::{Effort, STEPS_PER_RUN, landmarks};
use crate::arena::{HashSet, IndexSet};
use crate::ir::{BlockId, Const, Function, GlobalKind, Module, Name, Printer, Style, ValueKind};
use schemars::JsonSchema;
use serde::Serialize;

/// How many times the steps of the original the rewritten function may take, on top of a whole run's.
const SLOWDOWN: u64 = 16;
/// A nest of fixed size is as long on any input, so it gets one run of this many times the steps of an execution.
const LONGEST_RUN: u64 = 64;
/// Sizes past those of common tiles and vectors, for every fourth run in turn.
const LARGE_RANGES: [(i64, i64); 4] = [(9, 19), (31, 37), (3, 70), (63, 70)];

/// What came of comparing one function.
pub struct Comparison {
    pub outcome: Outcome,
    pub coverage: Coverage,
}

/// How much of the new code the compared runs went through.
#[derive(Clone, Copy, Debug, Default, JsonSchema, Serialize)]
pub struct Coverage {
    /// The runs that took new code.
    pub new_runs: usize,
    /// The runs in which arrays were placed near or over each other.
    pub overlapping_runs: usize,
    /// The blocks named `polly.start`, and how many of them were reached.
    pub regions: usize,
    pub regions_reached: usize,
}

/// Compares the function `name` of `original` with that of `rewritten`.
pub fn optimized(original: &Module, rewritten: &Module, name: &Name, effort: Effort) -> Comparison {
    let skipped = |reason: &str| Comparison {
        outcome: Outcome::Skipped { reason: reason.into() },
        coverage: Coverage::default(),
    };
    let (Some(old), Some(new)) = (definition(original, name), definition(rewritten, name)) else {
        return skipped("only one of the files defines it");
    };
    let types = |function: &Function| function.arguments.iter().map(|&id| function.ty(id).clone()).collect::<Vec<_>>();
    if types(old) != types(new) {
        return skipped("its parameters differ between the files");
    }
    let starts: HashSet<BlockId> = new.blocks.ids().filter(|&block| starts_new_code(&new.blocks[block].name)).collect();
    let pair = Pair { old: (original, old), new: (rewritten, new), starts, effort };
    let mut coverage = Coverage { regions: pair.starts.len(), ..Coverage::default() };
    Comparison { outcome: pair.run_all(&mut coverage), coverage }
}

pub fn definition<'a>(module: &'a Module, name: &Name) -> Option<&'a Function> {
    module.functions.iter().find(|function| module.function_name(function) == name)
}

fn starts_new_code(name: &Name) -> bool {
    let suffix = name.text().and_then(|name| name.strip_prefix("polly.start"));
    suffix.is_some_and(|suffix| suffix.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.'))
}

/// A way to lay arrays over each other, or over a global that `function` names.
pub fn overlap(module: &Module, function: &Function, random: &mut fastrand::Rng) -> Overlap {
    let globals = function.values.values().filter_map(|value| match value.kind {
        ValueKind::Const(Const::Global(id)) => Some(&module.globals[id]),
        _ => None,
    });
    let variables: Vec<_> = globals.filter(|global| matches!(global.kind, GlobalKind::Variable { .. })).collect();
    let global = random.choice(variables).filter(|_| random.bool());
    let (grain, reach) = random.choice([(8, 1), (8, 3), (4, 6), (8, 12), (16, 3), (8, 100)]).unwrap_or_default();
    Overlap {
        pools: vec![global.map_or(key("pool"), |global| key(&global.name))],
        grain,
        reach,
        share: random.u8(2..=4),
    }
}

struct Pair<'a> {
    old: (&'a Module, &'a Function),
    new: (&'a Module, &'a Function),
    starts: HashSet<BlockId>,
    effort: Effort,
}

/// A run in which the two agree.
struct Agreed {
    reached: HashSet<BlockId>,
    steps: u64,
}

enum Failure {
    /// The run shows nothing.
    Void(Stop),
    Differs(Box<Mismatch>),
}

impl Pair<'_> {
    fn run_all(&self, coverage: &mut Coverage) -> Outcome {
        let effort = self.effort;
        let numbers: IndexSet<i128> = landmarks(self.old.1).into_iter().chain(landmarks(self.new.1)).collect();
        let numbers: Vec<i128> = numbers.into_iter().collect();
        let (mut executions, mut instances, mut spent, mut reached, mut void) = (0, 0, 0, HashSet::default(), None);
        let mut cut_off = 0;
        for run in 0..effort.runs {
            let is_covered = reached.len() == self.starts.len();
            let counted = if self.starts.is_empty() { executions } else { coverage.new_runs };
            if (is_covered && counted >= 3 * effort.executions)
                || spent > effort.steps * if is_covered { 24 } else { 64 }
            {
                break;
            }
            let mut world = self.world(run, &numbers);
            // Long runs must leave room for many short ones.
            let is_always_long = run == 7 && cut_off == run;
            let most_steps = match run % 16 {
                7 if is_always_long => effort.steps * LONGEST_RUN,
                7 => effort.steps * STEPS_PER_RUN,
                _ => effort.steps,
            };
            match self.run(&mut world, most_steps, &mut spent) {
                Ok(agreed) => {
                    executions += 1;
                    instances += agreed.steps as usize;
                    coverage.new_runs += usize::from(!agreed.reached.is_empty());
                    coverage.overlapping_runs += usize::from(world.overlap.is_some());
                    reached.extend(agreed.reached);
                    coverage.regions_reached = reached.len();
                }
                Err(Failure::Void(stop)) => {
                    cut_off += usize::from(matches!(stop, Stop::Limit));
                    void = Some(stop);
                }
                Err(Failure::Differs(mismatch)) => return Outcome::Mismatch(mismatch),
            }
        }
        let reason = match void {
            _ if coverage.new_runs > 0 || (self.starts.is_empty() && executions > 0) => {
                return Outcome::Verified { executions, partial: 0, instances };
            }
            Some(stop) if executions == 0 => describe(&stop),
            Some(stop) => format!("no run that could be compared took the new code; in another, {}", describe(&stop)),
            None => "no run took the new code".into(),
        };
        Outcome::Skipped { reason }
    }

    fn world(&self, run: usize, landmarks: &[i128]) -> World {
        // Each range of small numbers gets three runs in four.
        let mut world = World::new(key((self.effort.seed, run)), run - run / 4, landmarks);
        let mut random = world.random(key("plan"));
        if run % 4 == 3 {
            world.range = LARGE_RANGES[(run / 4 + run / 16) % LARGE_RANGES.len()];
        }
        world.is_rough = random.u8(..4) != 0;
        world.overlap =
            (run % 4 != 3 && run > 0 && random.bool()).then(|| overlap(self.old.0, self.old.1, &mut random));
        world
    }

    fn run(&self, world: &mut World, most_steps: u64, spent: &mut u64) -> Result<Agreed, Failure> {
        let mut machine = Machine::new(self.old.0, world, most_steps);
        machine.strict = Some(Box::default());
        let mut frame = machine.start(self.old.1).map_err(Failure::Void)?;
        let mut parameters = self.arguments(&mut machine, &frame);
        let stop = machine.run(&mut frame).map_or_else(|stop| stop, Stop::Returned);
        let old = Ending::of(machine, stop);
        *spent += old.steps;
        if !matches!(old.stop, Stop::Returned(_) | Stop::Aborted) {
            return Err(Failure::Void(old.stop));
        }

        let most_steps = SLOWDOWN * old.steps + self.effort.steps * STEPS_PER_RUN;
        let (mut machine, mut reached) = (Machine::new(self.new.0, world, most_steps), HashSet::default());
        machine.strict = Some(Box::new(Strict::within(old.strict.footprint.clone())));
        let mut frame = machine.start(self.new.1).map_err(Failure::Void)?;
        let stop = loop {
            match machine.step(&mut frame) {
                Ok(step) if step.left.is_some() && self.starts.contains(&frame.block) => {
                    _ = reached.insert(frame.block)
                }
                Ok(_) => {}
                Err(stop) => break stop,
            }
        };
        let last = machine.last;
        let new = Ending::of(machine, stop);
        *spent += new.steps;
        let last = || {
            let text = last.map(|(function, id)| Printer::new(self.new.0, function, Style::AsWritten).instruction(id));
            format!("`{}`", text.unwrap_or_default().trim())
        };
        let difference: Option<Difference> = match &new.stop {
            Stop::Undefined => Some((last(), "its behaviour is defined".into(), offence(&new))),
            Stop::Limit if new.steps > most_steps => {
                let expected = format!("it ends after about {} instructions", old.steps);
                Some(("the function".into(), expected, format!("it still runs after {most_steps}")))
            }
            Stop::Limit | Stop::Unsupported(_) => return Err(Failure::Void(new.stop)),
            Stop::Returned(_) | Stop::Aborted => old.difference(&new, world),
        };
        match difference {
            None => Ok(Agreed { reached, steps: old.steps }),
            Some(_) if old.is_arbitrary => Err(Failure::Void(Stop::Undefined)),
            Some((instance, expected, observed)) => {
                parameters.push(("new code".into(), if reached.is_empty() { "not taken" } else { "taken" }.into()));
                Err(Failure::Differs(Box::new(Mismatch {
                    kind: Fault::Rewrite,
                    parameters,
                    instance,
                    expected,
                    observed,
                })))
            }
        }
    }

    /// The integer arguments, and the pointers that were placed in a shared object.
    fn arguments<'a>(&self, machine: &mut Machine<'a, '_>, frame: &Frame<'a>) -> Vec<(String, String)> {
        let function = frame.function;
        let describe = |&id| {
            let value = machine.value(frame, id).ok()?;
            let address = value.bits()? as u64;
            let text = match function.ty(id) {
                ty if ty.int_bits().is_some() => show(&value),
                ty if ty.is_ptr() && machine.world.is_shared(address) => {
                    format!("shared + {}", address - middle_of(object_of(address)))
                }
                _ => return None,
            };
            Some((function.values[id].name.to_string(), text))
        };
        function.arguments.iter().filter_map(describe).collect()
    }
}

fn offence(run: &Ending) -> String {
    match run.strict.offence {
        Some(Offence::OutOfBounds(address)) => format!("it touches {}, which does not exist", run.place(address)),
        Some(Offence::Stray(address)) => {
            format!("it touches {}, beyond all that the original does", run.place(address))
        }
        Some(Offence::Misaligned(address)) => format!("{} lacks the alignment that it states", run.place(address)),
        Some(Offence::Aliasing(address)) => format!("its alias scopes are wrong about {}", run.place(address)),
        Some(Offence::Race(address)) => format!("it races with another thread for {}", run.place(address)),
        None => "it has undefined behaviour".into(),
    }
}
