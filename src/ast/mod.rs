//! The loop nest that isl generates from a SCoP's schedule, with its parallel loops marked.

mod guard;
mod idle;
mod in_step;
mod parallel;
mod program;

pub use parallel::Parallelism;
pub use program::{Cell, LoopFacts, Program};

use crate::cfg::LoopId;
use crate::deps::Dependences;
use crate::options::Options;
use crate::poly::{self, AstBuild, Failure, Id, Node, Term, Visitor};
use crate::scop::Scop;
use parallel::Judge;

/// The generated code.
pub struct Code {
    /// The condition under which the model, and so the code, is right.
    pub guard: Term,
    pub root: Node,
    /// By [`For::number`](poly::For::number).
    pub loops: Vec<Loop>,
}

/// What is known of one `for` of the code.
pub struct Loop {
    /// The number of loops around it.
    pub depth: usize,
    /// The names of the statements in it.
    pub statements: Vec<String>,
    pub parallelism: Parallelism,
    pub is_innermost: bool,
    pub is_in_parallel_loop: bool,
    /// Whether Polly would share its iterations among threads.
    pub has_threads: bool,
}

/// What to do only so as to print what Polly prints.
pub struct Parity<'a> {
    /// Says whether a loop has `!llvm.loop` metadata, which the code shows as a comment.
    pub has_metadata: &'a dyn Fn(LoopId) -> bool,
    pub threads: Threads,
}

/// Which of the outermost parallel loops get threads. One with a reduction never does.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Threads {
    #[default]
    None,
    AroundLoops,
    All,
}

/// Generates the code under the budget of `--ast-computeout`. Without dependences, no loop is marked.
pub fn generate(
    scop: &Scop,
    dependences: Option<&Dependences>,
    options: &Options,
    parity: Option<Parity>,
) -> Result<Code, Failure> {
    poly::budget(options.ast_computeout, || {
        let build = AstBuild::new(&scop.context);
        let guard = guard::condition(scop, &build, parity.is_some());
        let has_mark = |id| parity.as_ref().is_some_and(|parity| (parity.has_metadata)(id));
        let schedule = scop.marked_schedule_tree(&|id| has_mark(id).then(|| Id::new("Loop with Metadata", 0)));
        let judge = dependences.map(|dependences| Judge::new(scop, dependences));
        let mut survey = Survey { scop, judge, loops: Vec::new(), open: Vec::new() };
        let root = build.generate(schedule, &mut survey);
        let threads = parity.as_ref().map_or(Threads::None, |parity| parity.threads);
        for found in survey.loops.iter_mut().filter(|found| !found.is_in_parallel_loop) {
            let is_wanted = threads == Threads::All || threads == Threads::AroundLoops && !found.is_innermost;
            found.has_threads =
                is_wanted && matches!(&found.parallelism, Parallelism::Parallel(sums) if sums.is_empty());
        }
        Code { guard, root, loops: survey.loops }
    })
}

struct Survey<'a> {
    scop: &'a Scop,
    judge: Option<Judge<'a>>,
    loops: Vec<Loop>,
    /// The loops around the current place.
    open: Vec<usize>,
}

impl Visitor for Survey<'_> {
    fn enter(&mut self, place: &AstBuild) -> usize {
        let counters = place.schedule();
        let inside: Vec<Id> = counters.clone().domain().sets().iter().map(|instances| instances.tuple_id()).collect();
        let statements = self.scop.statements.iter().filter(|statement| inside.contains(&statement.id));
        if let Some(&parent) = self.open.last() {
            self.loops[parent].is_innermost = false;
        }
        let is_parallel = |&outer: &usize| matches!(self.loops[outer].parallelism, Parallelism::Parallel(_));
        let is_in_parallel_loop = self.open.iter().any(is_parallel);
        self.loops.push(Loop {
            depth: self.open.len(),
            statements: statements.map(|statement| statement.name.clone()).collect(),
            parallelism: self.judge.as_ref().map_or(Parallelism::Unknown, |judge| judge.parallelism(&counters)),
            is_innermost: true,
            is_in_parallel_loop,
            has_threads: false,
        });
        self.open.push(self.loops.len() - 1);
        self.loops.len() - 1
    }

    fn leave(&mut self) {
        self.open.pop();
    }
}
