//! Tries the orders of loops, their distribution and fusion, and the loops that run in step.

use super::cost::{LAG, Model};
use super::levels::{Carried, Level, Levels, Step};
use super::refine::Refiner;
use super::tree::{Head, Tree, packing};
use crate::schedule::Jam;
use crate::scop;
use std::cell::Cell;
use std::rc::Rc;

/// A later candidate, which is further from the program, must cost less than this share of an earlier one.
pub const MARGIN: f64 = 0.96;
/// The candidates that are weighed for one outermost loop, and for all. After that, the first legal one is taken.
const FUEL: (usize, usize) = (6_000, 40_000);
/// The most instructions of the statements that run in step, with all their copies.
pub const LARGEST_BODY: usize = 600;
/// The best outermost loops that get tiles and threads before one is chosen.
const FINALISTS: usize = 3;
/// The rows of a recurrence that run in step. More of them, if their length is a power of two, wait for each other's stores.
const STAGGERED_ROWS: usize = 4;

#[derive(Clone)]
pub struct Found {
    pub trees: Vec<Tree>,
    pub cycles: f64,
}

pub struct Search<'a> {
    pub levels: &'a Levels<'a>,
    pub model: Model<'a>,
    refiner: Refiner<'a>,
    spent: Cell<usize>,
    limit: Cell<usize>,
}

impl<'a> Search<'a> {
    pub fn new(refiner: Refiner<'a>) -> Self {
        Self { levels: refiner.levels, model: refiner.model, refiner, spent: Cell::new(0), limit: Cell::new(FUEL.0) }
    }

    fn has_fuel(&self) -> bool {
        self.spent.get() < self.limit.get()
    }

    pub fn weigh(&self, path: &[&Head], trees: Vec<Tree>) -> Found {
        self.spent.set(self.spent.get() + 1);
        Found { cycles: self.model.cycles(path, &trees), trees }
    }

    /// The program's own order.
    pub fn original(&self, level: &Rc<Level>, steps: &[scop::Step], depth: usize) -> Option<Vec<Tree>> {
        let items = &self.model.workload.items;
        let mut trees = Vec::new();
        for step in steps {
            match step {
                scop::Step::Statement(domain) => {
                    trees.extend(
                        items.iter().position(|item| item.statement.id == domain.tuple_id()).map(Tree::Statement),
                    );
                }
                scop::Step::Loop(id, body) => {
                    let is_inside = |&member: &usize| items[member].statement.loops.get(depth) == Some(id);
                    let members: Vec<usize> = level.members.iter().copied().filter(is_inside).collect();
                    if members.is_empty() {
                        continue;
                    }
                    let part = self.levels.part(level, members);
                    let rows =
                        part.members.iter().map(|&member| (member, self.levels.row(&part, member, depth))).collect();
                    let step = self.levels.step(&part, rows)?;
                    let body = self.original(&self.levels.inside(&part, &step), body, depth + 1)?;
                    trees.push(Tree::Loop(Head::new(&part, &step), body));
                }
            }
        }
        Some(trees)
    }

    /// The best sequence for the statements of `level`, within the loops of `path`.
    pub fn sequence(&self, path: &[&Head], level: &Rc<Level>) -> Option<Vec<Tree>> {
        // The groups that share a loop in the program are weighed together and apart. Then neighbours are fused.
        let components = self.levels.components(level);
        let loop_of = |group: &[usize]| group.iter().find_map(|&member| self.levels.next_loop(level, member));
        let nest = |members: Vec<usize>| self.nest(path, &self.levels.part(level, members));
        let mut trees: Vec<Tree> = Vec::new();
        for run in components.chunk_by(|a, b| loop_of(a).is_some() && loop_of(a) == loop_of(b)) {
            let together = nest(run.concat());
            let may_part = run.len() > 1 && (together.is_none() || path.is_empty() || self.has_fuel());
            let apart = may_part.then(|| run.iter().map(|group| nest(group.clone())).collect::<Option<Vec<_>>>());
            let apart = apart.flatten().map(|parts| self.fused(path, level, parts));
            trees.extend(self.better(path, together.map(|tree| vec![tree]), apart)?);
        }
        Some(self.fused(path, level, trees))
    }

    fn better(&self, path: &[&Head], first: Option<Vec<Tree>>, second: Option<Vec<Tree>>) -> Option<Vec<Tree>> {
        match (first, second) {
            (Some(first), Some(second)) => {
                let (first, second) = (self.weigh(path, first), self.weigh(path, second));
                Some(if second.cycles < MARGIN * first.cycles { second.trees } else { first.trees })
            }
            (first, second) => first.or(second),
        }
    }

    /// Fuses neighbouring loops that share an array, where that pays.
    fn fused(&self, path: &[&Head], level: &Rc<Level>, trees: Vec<Tree>) -> Vec<Tree> {
        let items = &self.model.workload.items;
        let arrays = |tree: &Tree| -> Vec<_> {
            tree.members().iter().flat_map(|&member| &items[member].references).map(|own| own.array()).collect()
        };
        let mut all: Vec<Tree> = Vec::new();
        for tree in trees {
            let fits = |last: &mut Tree| {
                let (own, loop_of) = (arrays(&tree), |tree: &Tree| self.levels.next_loop(level, tree.members()[0]));
                matches!((&*last, &tree), (Tree::Loop(..), Tree::Loop(..)))
                    && loop_of(last) != loop_of(&tree)
                    && (self.has_fuel() || path.is_empty() && self.spent.get() < FUEL.1)
                    && arrays(last).iter().any(|array| own.contains(array))
            };
            match all.pop_if(fits) {
                Some(last) => {
                    let both = self.nest(path, &self.levels.part(level, [last.members(), tree.members()].concat()));
                    all.extend(
                        self.better(path, Some(vec![last, tree]), both.map(|tree| vec![tree])).into_iter().flatten(),
                    );
                }
                None => all.push(tree),
            }
        }
        all
    }

    /// The best single loop around the statements of `level`.
    fn nest(&self, path: &[&Head], level: &Rc<Level>) -> Option<Tree> {
        let Some(leader) = self.levels.leader(level) else {
            return (level.members.len() == 1).then(|| Tree::Statement(level.members[0]));
        };
        if path.is_empty() {
            self.limit.set(FUEL.1.min(self.spent.get() + FUEL.0));
        }
        let mut found: Vec<Found> = Vec::new();
        for step in self.levels.steps(level) {
            for head in self.heads(path, level, step, leader) {
                if !found.is_empty() && !self.has_fuel() {
                    break;
                }
                let inner: Vec<&Head> = path.iter().copied().chain([&head]).collect();
                let Some(body) = self.sequence(&inner, &self.levels.inside(level, step)) else { break };
                if let Some(tree) = self.looped(path, head, body) {
                    let mut own = self.weigh(path, vec![tree]);
                    // Each loop that moves or runs in step must pay for itself.
                    own.cycles /= MARGIN.powi(i32::from(!found.is_empty()));
                    found.push(own);
                }
            }
        }
        found.sort_by(|a, b| a.cycles.total_cmp(&b.cycles));
        let mut best = found.into_iter().flat_map(|own| own.trees);
        if !path.is_empty() {
            return best.next();
        }
        let finalists = best.take(FINALISTS).map(|tree| Some(vec![self.refiner.refined(tree)]));
        finalists.reduce(|first, second| self.better(path, first, second))??.pop()
    }

    /// The loop of `head` around `body`, if it can do what its head says.
    fn looped(&self, path: &[&Head], head: Head, mut body: Vec<Tree>) -> Option<Tree> {
        if head.jam.is_some_and(|jam| !jam.is_parallel) {
            let is_recurrence = |tree: &Tree| match tree {
                Tree::Loop(inner, rest) => {
                    let mut references = rest.iter().flat_map(Tree::members).flat_map(|&member| {
                        self.model.workload.items[member].references.iter().map(move |own| (member, own))
                    });
                    // A sum into one cell is no such recurrence.
                    inner.step.carried == Carried::Cells
                        && references.all(|(member, own)| {
                            !own.access.is_write() || inner.point(member).is_some_and(|dim| own.varies_with(dim))
                        })
                }
                Tree::Statement(_) => true,
            };
            if body.iter().all(is_recurrence) {
                (head.lanes() <= STAGGERED_ROWS).then_some(())?;
                body = self.levels.staggered(&head, &body, LAG).unwrap_or(body);
            }
            self.levels.may_run_in_step(&head, &body).then_some(())?;
        }
        let (workload, packs, tree) = (self.model.workload, head.packs, Tree::Loop(head, body));
        let packs_some = || {
            tree.statements().into_iter().any(|(way, member)| {
                let path = [path, &tree.path(&way)].concat();
                workload.items[member].references.iter().any(|own| packing(workload, &path, member, own).is_some())
            })
        };
        (!packs || packs_some()).then_some(tree)
    }

    /// The ways to run the loop of `step`, the plain one first.
    fn heads(&self, path: &[&Head], level: &Rc<Level>, step: &Rc<Step>, leader: usize) -> Vec<Head> {
        let (items, plain) = (&self.model.workload.items, Head::new(level, step));
        let (item, own) = (&items[leader], step.rows[&leader].dim);
        let Some(dim) = own.filter(|&dim| !item.is_short(dim)) else { return vec![plain] };
        let has_inner_loop =
            self.levels.free_dims(level, leader).iter().any(|&other| other != dim && !item.is_short(other));
        if !has_inner_loop && step.carried == Carried::Cells {
            return [plain.clone()].into_iter().chain(self.refiner.split(path, &plain)).collect();
        }
        let works = || level.members.iter().map(|&member| &items[member].work);
        let outer: Vec<Jam> = path.iter().filter_map(|head| head.jam).collect();
        let is_regular = works().all(|work| work.fits_lanes) && step.rows.values().all(|row| row.dim.is_some());
        if !has_inner_loop || !is_regular || outer.len() > 1 || outer.iter().any(|jam| !jam.is_parallel) {
            return vec![plain];
        }
        let (width, is_parallel) =
            (self.model.width(&level.members, self.model.machine.vector_bytes), step.is_parallel());
        let has = |vectors: bool| outer.iter().any(|jam| (jam.width > 1) == vectors);
        let mut shapes: Vec<(usize, usize, bool)> = Vec::new();
        if is_parallel && width > 1 && !has(true) && works().all(|work| !work.has_branches) {
            shapes.extend([1, 3, 8].into_iter().flat_map(|copies| [(copies, width, false), (copies, width, true)]));
            // Only the lanes of the loop that packs have their own cells in a buffer.
            shapes.retain(|&(.., packs)| !packs || outer.is_empty() && !self.model.machine.lacks_heap);
        }
        if !has(false) && (is_parallel || outer.is_empty() && !step.carries_scalars) {
            shapes.extend([(4, 1, false), (8, 1, false)]);
        }
        let (around, size) =
            (outer.iter().map(|jam| jam.copies).product::<usize>(), works().map(|work| work.size).sum::<usize>());
        let fits = |&(copies, width, _): &(usize, usize, bool)| {
            let all = around * copies;
            all <= self.model.machine.registers * 3 / 4
                && all * size <= LARGEST_BODY
                && (copies * width) as f64 <= item.trips[dim]
        };
        let head =
            |(copies, width, packs)| Head { jam: Some(Jam { copies, width, is_parallel }), packs, ..plain.clone() };
        [plain.clone()].into_iter().chain(shapes.into_iter().filter(fits).map(head)).collect()
    }
}
