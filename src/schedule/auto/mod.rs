//! Our own scheduler: it builds legal orders loop by loop, and takes the one that a cost model likes best.

mod choice;
mod cost;
mod levels;
mod lower;
mod machine;
mod pack;
mod refine;
mod search;
mod traffic;
mod tree;
mod work;
mod workload;

pub use choice::Choice;

use super::Plan;
use crate::affine::Facts;
use crate::deps::Constraints;
use crate::poly::{Dim, Set};
use crate::scop::Scop;
use cost::Model;
use levels::Levels;
use machine::Machine;
use refine::Refiner;
use search::Search;
use tree::Tree;
use workload::Workload;

/// The new order must be expected to be this many times as fast.
const LEAST_GAIN: f64 = 1.25;
/// The trips from which the new code runs: of the loop that decides within a nest, and of a single loop.
const FEWEST_TRIPS: (i32, i32) = (16, 256);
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
}

/// The best order that was found, unless that is the program's own. Call this under a budget.
pub fn choose(facts: Facts, scop: &Scop, constraints: &Constraints, tuning: &Tuning) -> Option<Scheduled> {
    let (workload, machine) = (&Workload::new(facts, scop, constraints), &Machine::new(facts, tuning));
    let (levels, model) = (&Levels::new(workload, constraints), Model { workload, machine });
    let search = Search::new(Refiner { levels, model, tuning });
    let original = search.original(&levels.root, &scop.order.steps, 0)?;
    let trees = search.sequence(&[], &levels.root)?;
    let gain = model.cycles(&[], &original) / model.cycles(&[], &trees);
    if std::env::var_os("DBG").is_some() {
        eprintln!("gain {gain:.2}: {:.3e} {}", model.cycles(&[], &trees), trees.iter().map(dbg).collect::<String>());
    }
    (tuning.always || gain >= LEAST_GAIN).then_some(())?;
    let (scop, mut plan) = lower::lower(workload, &trees)?;
    if !tuning.always {
        (plan.pays, plan.thread_work) = (large_enough(workload, &trees), THREAD_WORK);
    }
    let choice = Choice::new(workload, &trees, &plan, gain);
    (!choice.changes.is_empty()).then_some(Scheduled { scop, plan, choice })
}

pub fn dbg(tree: &Tree) -> String {
    match tree {
        Tree::Statement(m) => format!("S{m} "),
        Tree::Loop(h, b) => format!(
            "{}{}{}{}{}{}{}( {}) ",
            h.step.rows.values().map(|r| r.dim.map_or("-".into(), |d| d.to_string())).collect::<String>(),
            h.tile.map_or(String::new(), |t| format!("T{t}")),
            h.jam.map_or(String::new(), |j| format!("J{}x{}", j.copies, j.width)),
            if h.packs { "P" } else { "" },
            if h.has_threads { "@" } else { "" },
            if h.is_wavefront { "W" } else { "" },
            if h.pivot.is_some() { "|" } else { "" },
            b.iter().map(dbg).collect::<String>()
        ),
    }
}

/// The parameters for which the heaviest statement has enough trips of its vectors' loop, or else of its innermost long one.
fn large_enough(workload: &Workload, trees: &[Tree]) -> Option<Set> {
    let all =
        trees.iter().flat_map(|tree| tree.statements().into_iter().map(move |(way, member)| (tree.path(&way), member)));
    let (path, member) = all.max_by_key(|(_, member)| workload.items[*member].instances() as u64)?;
    let item = &workload.items[member];
    let long = path
        .iter()
        .filter_map(|head| Some((head.has_vectors(), head.point(member).filter(|&dim| !item.is_short(dim))?)));
    let (_, dim) = long.max_by_key(|&(has_vectors, _)| has_vectors)?;
    let trips = if item.dims() > 1 { FEWEST_TRIPS.0 } else { FEWEST_TRIPS.1 }.min(item.trips[dim] as i32);
    Some(item.statement.domain.clone().lower_bound(Dim::SET, dim, trips - 1).params().remove_divs().coalesce())
}
