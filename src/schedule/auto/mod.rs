//! Our own scheduler: it builds legal orders loop by loop, and takes the one that a cost model likes best.

mod choice;
mod copies;
mod cost;
mod levels;
mod lower;
mod machine;
mod pack;
mod refine;
mod search;
mod size;
mod traffic;
mod tree;
mod work;
mod workload;

pub use choice::Choice;

use super::Plan;
use crate::affine::Facts;
use crate::deps::Constraints;
use crate::scop::Scop;
use cost::Model;
use levels::Levels;
use machine::Machine;
use refine::Refiner;
use search::Search;
use workload::Workload;

/// The new order must be expected to be this many times as fast.
const LEAST_GAIN: f64 = 1.25;
/// The instructions from which a loop is shared among threads.
const THREAD_WORK: u64 = 100_000;

/// What the user says about the new code and the machine that will run it.
#[derive(Clone, Debug, Default)]
pub struct Tuning {
    /// Generate code whether or not it pays, and make no test of size.
    pub always: bool,
    pub parallel: bool,
    pub vector_bits: Option<usize>,
    /// The bytes of the first, second and third level.
    pub caches: Option<[u64; 3]>,
}

pub struct Scheduled {
    pub scop: Scop,
    pub plan: Plan,
    pub choice: Choice,
    /// What the cost model expects of it, in all and for each instance of its heaviest statement.
    pub cycles: f64,
    pub cycles_each: f64,
}

/// The best order that was found, unless that is the program's own. Call this under a budget.
pub fn choose(facts: Facts, scop: &Scop, constraints: &Constraints, tuning: &Tuning) -> Option<Scheduled> {
    let (workload, machine) = (&Workload::new(facts, scop, constraints), &Machine::new(facts, tuning));
    let (levels, model) = (&Levels::new(workload, constraints), Model { workload, machine });
    let search = Search::new(Refiner { levels, model, tuning });
    let original = search.original(&levels.root, &scop.order.steps, 0)?;
    let trees = search.sequence(&[], &levels.root)?;
    let cycles = model.cycles(&[], &trees);
    let gain = model.cycles(&[], &original) / cycles;
    (tuning.always || gain >= LEAST_GAIN).then_some(())?;
    let (scop, mut plan) = lower::lower(workload, &trees)?;
    if !tuning.always {
        (plan.pays, plan.thread_work) = (size::large_enough(model, &original, &trees), THREAD_WORK);
    }
    plan.vector_bits = machine.vector_bytes * 8;
    let choice = Choice::new(workload, &trees, &plan, gain);
    let cycles_each = cycles / workload.items.iter().map(|item| item.instances()).fold(1.0, f64::max);
    (!choice.changes.is_empty()).then_some(Scheduled { scop, plan, choice, cycles, cycles_each })
}
