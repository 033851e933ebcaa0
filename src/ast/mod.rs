//! The loop nest that isl generates from a SCoP's schedule, with its parallel loops marked.

mod guard;
mod parallel;

pub use parallel::Verdict;

use crate::cfg::LoopId;
use crate::deps::Dependences;
use crate::options::Options;
use crate::poly::{self, AstBuild, Failure, Id, LoopVisitor, ScheduleNode};
use crate::scop::{Reduction, Scop};
use parallel::Judge;

/// The generated code.
pub struct Nest {
    /// The C condition under which the model, and so the code, is right.
    pub guard: String,
    /// Indented by four spaces.
    pub code: String,
    /// In the order of the code.
    pub loops: Vec<Loop>,
}

/// One `for` of the code.
#[derive(Clone)]
pub struct Loop {
    pub counter: String,
    /// The number of loops around it.
    pub depth: usize,
    /// The names of the statements in it.
    pub statements: Vec<String>,
    pub verdict: Verdict,
    is_innermost: bool,
    is_in_parallel_loop: bool,
}

/// What to do only so as to print what Polly prints.
pub struct Parity<'a> {
    /// Says whether a loop has `!llvm.loop` metadata, which the code shows as a comment.
    pub has_metadata: &'a dyn Fn(LoopId) -> bool,
}

/// Generates the code under the budget of `--ast-computeout`. Without dependences, no loop is marked.
pub fn generate(
    scop: &Scop,
    dependences: Option<&Dependences>,
    options: &Options,
    parity: Option<Parity>,
) -> Result<Nest, Failure> {
    poly::budget(options.ast_computeout, || {
        let build = AstBuild::new(&scop.context);
        let guard = guard::condition(scop, &build, parity.is_some()).to_c();
        let mut schedule = scop.schedule_tree();
        if let Some(Parity { has_metadata }) = parity {
            let mark = |band: &ScheduleNode| loop_of(scop, band).is_some_and(has_metadata);
            schedule = schedule.mark_bands(|band| mark(band).then(|| Id::new("Loop with Metadata", 0)));
        }
        let judge = dependences.map(|dependences| Judge::new(scop, dependences));
        let mut visitor = Visitor { scop, judge, loops: Vec::new(), open: Vec::new() };
        let root = build.generate(schedule, &mut visitor);
        let mut loops = Vec::new();
        let code = root.to_c(4, |number, counter| {
            loops.extend(visitor.loops.get(number).map(|found| Loop { counter, ..found.clone() }));
            loops.last().map(Loop::pragmas).unwrap_or_default()
        });
        Nest { guard, code, loops }
    })
}

/// The loop of the program that `band` stands for.
fn loop_of(scop: &Scop, band: &ScheduleNode) -> Option<LoopId> {
    let id = band.domain().sets().first()?.tuple_id();
    scop.statements.iter().find(|statement| statement.id == id)?.loops.get(band.depth()).copied()
}

struct Visitor<'a> {
    scop: &'a Scop,
    judge: Option<Judge<'a>>,
    loops: Vec<Loop>,
    /// The loops around the current place.
    open: Vec<usize>,
}

impl LoopVisitor for Visitor<'_> {
    fn enter(&mut self, place: &AstBuild) -> usize {
        let counters = place.schedule();
        let inside: Vec<Id> = counters.clone().domain().sets().iter().map(|instances| instances.tuple_id()).collect();
        let statements = self.scop.statements.iter().filter(|statement| inside.contains(&statement.id));
        if let Some(&parent) = self.open.last() {
            self.loops[parent].is_innermost = false;
        }
        self.loops.push(Loop {
            counter: String::new(),
            depth: self.open.len(),
            statements: statements.map(|statement| statement.name.clone()).collect(),
            verdict: self.judge.as_ref().map_or(Verdict::Unknown, |judge| judge.verdict(&counters)),
            is_innermost: true,
            is_in_parallel_loop: self
                .open
                .iter()
                .any(|&outer| matches!(self.loops[outer].verdict, Verdict::Parallel(_))),
        });
        self.open.push(self.loops.len() - 1);
        self.loops.len() - 1
    }

    fn leave(&mut self) {
        self.open.pop();
    }
}

impl Loop {
    fn pragmas(&self) -> Vec<String> {
        match &self.verdict {
            Verdict::Unknown => Vec::new(),
            Verdict::Sequential { distance } => vec![format!("#pragma minimal dependence distance: {distance}")],
            Verdict::Parallel(reductions) => {
                let marks = [("simd", self.is_innermost), ("known-parallel", !self.is_in_parallel_loop)];
                let applying = marks.into_iter().filter(|&(_, applies)| applies);
                applying.map(|(mark, _)| format!("#pragma {mark}{}", clauses(reductions))).collect()
            }
        }
    }
}

/// Such as ` reduction (+ : MemRef_a, MemRef_b)`.
fn clauses(reductions: &[(Reduction, String)]) -> String {
    let clause = |same: &[(Reduction, String)]| {
        let arrays: Vec<&str> = same.iter().map(|(_, array)| array.as_str()).collect();
        format!(" reduction ({} : {})", same[0].0.symbol(), arrays.join(", "))
    };
    reductions.chunk_by(|a, b| a.0 == b.0).map(clause).collect()
}
