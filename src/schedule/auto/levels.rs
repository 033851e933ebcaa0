//! Which loops may come next, at each place of a nest under construction.
//!
//! A [`Level`] is a group of statements within some loops, with the dependences that those loops do not carry.
//! Scalars need no isl: one may be reordered freely along the loops that it is private to, and keeps its order along the others.

use super::tree::{Head, Tree};
use super::workload::{Linear, Workload, as_aff};
use crate::arena::{HashMap, IndexMap};
use crate::cfg::LoopId;
use crate::deps::Constraints;
use crate::poly::{Constraint, Set, Val};
use crate::scop::ArrayId;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// The most iterations by which a statement is delayed.
const LONGEST_DELAY: i64 = 16;

/// A loop's counter for one statement.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Row {
    pub function: Linear,
    /// The coordinate that the loop runs through. `None` if the statement runs in just one of its iterations.
    pub dim: Option<usize>,
}

/// By item.
pub type Rows = std::collections::BTreeMap<usize, Row>;

/// The least and the greatest distance; the limits of `i64` stand for no bound.
pub type Distances = (i64, i64);

pub struct Dependence {
    pub source: usize,
    pub target: usize,
    pub array: ArrayId,
    pub is_flow: bool,
    /// The counters of the source, then those of the target.
    pub pairs: Set,
    distances: RefCell<HashMap<Linear, Distances>>,
}

pub struct Level {
    pub members: Vec<usize>,
    /// Those of the loops around it, sorted.
    outer: Vec<Rows>,
    pub dependences: Vec<Rc<Dependence>>,
    steps: OnceCell<Vec<Rc<Step>>>,
}

/// What passes from one iteration of a loop to later ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Carried {
    Nothing,
    /// Only order, or values for later statements, which vectors keep too.
    Order,
    Scalars,
    /// Values in memory.
    Cells,
}

/// A loop that may come next.
pub struct Step {
    pub rows: Rows,
    pub carried: Carried,
    pub carries_scalars: bool,
    inner: OnceCell<Rc<Level>>,
    skewed: OnceCell<Vec<Rc<Step>>>,
}

/// The members of a level, and the loops around it.
type Place = (Vec<usize>, Vec<Rows>);

pub struct Levels<'a> {
    pub workload: &'a Workload<'a>,
    pub constraints: &'a Constraints,
    pub root: Rc<Level>,
    known: RefCell<HashMap<Place, Rc<Level>>>,
}

impl Level {
    pub fn is_used(&self, member: usize, dim: usize) -> bool {
        self.outer.iter().any(|rows| rows[&member].dim == Some(dim))
    }
}

impl Step {
    pub fn is_parallel(&self) -> bool {
        self.carried == Carried::Nothing
    }
}

impl Dependence {
    /// The same, for only some of its pairs.
    pub fn within(&self, pairs: Set) -> Option<Rc<Dependence>> {
        (!pairs.is_empty()).then(|| Rc::new(Dependence { pairs, distances: RefCell::default(), ..*self }))
    }
}

impl<'a> Levels<'a> {
    pub fn new(workload: &'a Workload<'a>, constraints: &'a Constraints) -> Self {
        let position = |tag: usize| workload.items.iter().position(|item| item.statement.id.tag() == tag);
        let dependences = constraints.conflicts.iter().filter_map(|conflict| {
            Some(Rc::new(Dependence {
                source: position(conflict.ends().0)?,
                target: position(conflict.ends().1)?,
                array: conflict.array,
                is_flow: conflict.source_writes && !conflict.target_writes,
                pairs: conflict.pairs.clone().wrap().flatten(),
                distances: RefCell::default(),
            }))
        });
        let (members, dependences) = ((0..workload.items.len()).collect(), dependences.collect());
        Self {
            workload,
            constraints,
            root: Rc::new(Level { members, outer: Vec::new(), dependences, steps: OnceCell::new() }),
            known: RefCell::default(),
        }
    }

    fn level(
        &self,
        members: Vec<usize>,
        mut outer: Vec<Rows>,
        dependences: impl FnOnce() -> Vec<Rc<Dependence>>,
    ) -> Rc<Level> {
        outer.sort();
        let place = (members, outer);
        if let Some(known) = self.known.borrow().get(&place) {
            return known.clone();
        }
        let level = Rc::new(Level {
            members: place.0.clone(),
            outer: place.1.clone(),
            dependences: dependences(),
            steps: OnceCell::new(),
        });
        self.known.borrow_mut().insert(place, level.clone());
        level
    }

    /// Some of the statements of `level`, after the others or before them.
    pub fn part(&self, level: &Rc<Level>, mut members: Vec<usize>) -> Rc<Level> {
        if members.len() == level.members.len() {
            return level.clone();
        }
        members.sort_unstable();
        let outer = level
            .outer
            .iter()
            .map(|rows| members.iter().map(|&member| (member, rows[&member].clone())).collect())
            .collect();
        let is_inside = |own: &&Rc<Dependence>| members.contains(&own.source) && members.contains(&own.target);
        self.level(members.clone(), outer, || level.dependences.iter().filter(is_inside).cloned().collect())
    }

    /// The level within the loop of `step`.
    pub fn inside(&self, level: &Level, step: &Step) -> Rc<Level> {
        let remaining = |own: &Rc<Dependence>| self.uncarried(own, &step.rows);
        let outer = || level.outer.iter().chain([&step.rows]).cloned().collect();
        let make =
            || self.level(level.members.clone(), outer(), || level.dependences.iter().filter_map(remaining).collect());
        step.inner.get_or_init(make).clone()
    }

    /// The pairs that a loop with `rows` runs in one iteration.
    fn uncarried(&self, own: &Rc<Dependence>, rows: &Rows) -> Option<Rc<Dependence>> {
        match self.distances(own, rows) {
            (0, 0) => Some(own.clone()),
            (1.., _) => None,
            _ => own.within(
                own.pairs
                    .clone()
                    .add_constraint(Constraint::zero(as_aff(&self.difference(own, rows), own.pairs.space()))),
            ),
        }
    }

    /// Whether `body` alone keeps the order of what its loop `head` carries.
    pub fn may_run_in_step(&self, head: &Head, body: &[Tree]) -> bool {
        head.level.dependences.iter().all(|own| self.distances(own, &head.step.rows) == (0, 0) || self.keeps(own, body))
    }

    fn keeps(&self, dependence: &Rc<Dependence>, trees: &[Tree]) -> bool {
        let [source, target] = [dependence.source, dependence.target]
            .map(|end| trees.iter().position(|tree| tree.members().contains(&end)));
        match source.filter(|_| source == target).map(|at| &trees[at]) {
            Some(Tree::Loop(head, body)) => {
                let (least, most) = self.distances(dependence, &head.step.rows);
                // An innermost loop that LLVM could vectorise must stay so.
                let is_vectorised = head.is_parallel() && body.iter().all(|tree| tree.body().is_empty());
                least >= 0
                    && (most == 0 || !is_vectorised)
                    && self.uncarried(dependence, &head.step.rows).is_none_or(|rest| self.keeps(&rest, body))
            }
            _ => source <= target,
        }
    }

    /// `body` with its loops skewed by the loop `head` around it, so that each lane is `lag` iterations behind the last.
    pub fn staggered(&self, head: &Head, body: &[Tree], lag: i64) -> Option<Vec<Tree>> {
        let skewed = |tree: &Tree| {
            let Tree::Loop(inner, rest) = tree else { return Some(tree.clone()) };
            let mut rows = inner.step.rows.clone();
            rows.iter_mut()
                .for_each(|(&member, row)| row.function = row.function.clone().plus(lag, &head.row(member).function));
            Some(Tree::Loop(Head { step: self.step(&inner.level, rows)?, ..inner.clone() }, rest.clone()))
        };
        body.iter().map(skewed).collect()
    }

    /// Whether the loop of `head` carries nothing on either side of the counter of `pivot`.
    pub fn is_parallel_beside(&self, head: &Head, pivot: &Step) -> bool {
        let is_kept_apart = |own: &Rc<Dependence>, sign: i64| {
            let offset = self.workload.items[own.source].dims();
            let sides = [(own.source, 0), (own.target, offset)].map(|(end, start)| {
                let gap = self.workload.items[end]
                    .in_counters(&head.row(end).function.clone().plus(-1, &pivot.rows[&end].function));
                let factors =
                    std::iter::repeat_n(0, start).chain(gap.factors.iter().map(|factor| sign * factor)).collect();
                Constraint::non_negative(as_aff(
                    &Linear { factors, constant: sign * gap.constant - 1 },
                    own.pairs.space(),
                ))
            });
            let part = own.within(sides.into_iter().fold(own.pairs.clone(), Set::add_constraint));
            part.is_none_or(|part| self.distances(&part, &head.step.rows) == (0, 0))
        };
        let is_gone = |own: &Rc<Dependence>| {
            self.distances(own, &head.step.rows) == (0, 0) || is_kept_apart(own, 1) && is_kept_apart(own, -1)
        };
        !head.step.carries_scalars && head.level.dependences.iter().all(is_gone)
    }

    /// The target's row minus the source's, as a function of the pairs.
    fn difference(&self, dependence: &Dependence, rows: &Rows) -> Linear {
        let [source, target] = [dependence.source, dependence.target]
            .map(|end| self.workload.items[end].in_counters(&rows[&end].function));
        let factors = source.factors.iter().map(|factor| factor.saturating_neg()).chain(target.factors).collect();
        Linear { factors, constant: target.constant.saturating_sub(source.constant) }
    }

    pub fn distances(&self, dependence: &Dependence, rows: &Rows) -> Distances {
        let mut function = self.difference(dependence, rows);
        let shift = std::mem::take(&mut function.constant);
        let measure = |function: &Linear| {
            let objective = as_aff(function, dependence.pairs.space());
            let small = |value: Val| value.to_i128().and_then(|own| i32::try_from(own).ok()).map(i64::from);
            let least = small(dependence.pairs.min_val(&objective)).unwrap_or(i64::MIN);
            (
                least,
                if least == i64::MIN {
                    i64::MAX
                } else {
                    small(dependence.pairs.max_val(&objective)).unwrap_or(i64::MAX)
                },
            )
        };
        let (least, most) = *dependence.distances.borrow_mut().entry(function).or_insert_with_key(measure);
        let shifted =
            |bound: i64| if bound == i64::MIN || bound == i64::MAX { bound } else { bound.saturating_add(shift) };
        (shifted(least), shifted(most))
    }

    /// The coordinates of `member` that have no loop yet, outermost first.
    pub fn free_dims(&self, level: &Level, member: usize) -> Vec<usize> {
        (0..self.workload.items[member].dims()).filter(|&dim| !level.is_used(member, dim)).collect()
    }

    /// The outermost loop of the program that `member` still needs.
    pub fn next_loop(&self, level: &Level, member: usize) -> Option<LoopId> {
        self.free_dims(level, member).first().map(|&dim| self.workload.items[member].statement.loops[dim])
    }

    /// The statement that runs most often, of those that still need a loop.
    pub fn leader(&self, level: &Level) -> Option<usize> {
        let weight =
            |&member: &usize| (self.free_dims(level, member).len(), self.workload.items[member].instances() as u64);
        level.members.iter().rev().copied().filter(|member| weight(member).0 > 0).max_by_key(weight)
    }

    /// A loop with these rows, if it keeps the order.
    pub fn step(&self, level: &Level, rows: Rows) -> Option<Rc<Step>> {
        let (items, mut carried) = (&self.workload.items, Carried::Nothing);
        for tie in self.workload.ties.iter().filter(|tie| tie.writers.iter().any(|writer| rows.contains_key(writer))) {
            let present: Vec<usize> = tie.members.iter().copied().filter(|member| rows.contains_key(member)).collect();
            let (first, dim) = (&rows[&present[0]], rows[&present[0]].dim?);
            let id = items[present[0]].statement.loops[dim];
            let is_alike = |&member: &usize| {
                let function = &rows[&member].function;
                let is_outer = function.factors.iter().skip(dim + 1).all(|&factor| factor == 0);
                let is_same = function.factors.get(..=dim) == first.function.factors.get(..=dim)
                    && function.constant == first.function.constant;
                items[member].statement.loops.get(dim) == Some(&id) && is_outer && is_same
            };
            present.iter().all(is_alike).then_some(())?;
            if dim >= tie.depth || present.len() < tie.members.len() {
                present.iter().all(|&member| self.next_loop(level, member) == Some(id)).then_some(())?;
                carried = Carried::Scalars;
            }
        }
        let carries_scalars = carried == Carried::Scalars;
        for dependence in &level.dependences {
            carried = carried.max(match self.distances(dependence, &rows) {
                (..0, _) => return None,
                (_, 0) => Carried::Nothing,
                _ if dependence.is_flow && dependence.source >= dependence.target => Carried::Cells,
                _ => Carried::Order,
            });
        }
        Some(Rc::new(Step { rows, carried, carries_scalars, inner: OnceCell::new(), skewed: OnceCell::new() }))
    }

    pub fn row(&self, level: &Level, member: usize, dim: usize) -> Row {
        Row {
            function: Linear::unit(self.workload.items[member].dims(), dim),
            dim: (!level.is_used(member, dim)).then_some(dim),
        }
    }

    /// How often the coordinate `candidate` of `member` indexes the same dimension of an array as `dim` of `leader`.
    fn affinity(&self, member: usize, candidate: usize, leader: usize, dim: usize) -> usize {
        let (own, other) = (&self.workload.items[member], &self.workload.items[leader]);
        let pairs = own
            .references
            .iter()
            .flat_map(|a| other.references.iter().filter(move |b| a.array() == b.array()).map(move |b| (a, b)));
        pairs
            .flat_map(|(a, b)| a.subscripts.iter().zip(&b.subscripts))
            .filter(|(a, b)| a.factors[candidate] != 0 && b.factors[dim] != 0)
            .count()
    }

    /// The coordinates of `member`, those first that are most like `dim` of `leader`.
    pub fn likely_dims(&self, level: &Level, member: usize, leader: usize, dim: usize) -> Vec<usize> {
        let (own, other) = (&self.workload.items[member], &self.workload.items[leader]);
        let mut dims: Vec<usize> = (0..own.dims()).collect();
        dims.sort_by_cached_key(|&candidate| {
            let is_other_loop = own.statement.loops[candidate] != other.statement.loops[dim];
            (
                level.is_used(member, candidate),
                is_other_loop,
                std::cmp::Reverse(self.affinity(member, candidate, leader, dim)),
                (own.dims() - candidate).abs_diff(other.dims() - dim),
            )
        });
        dims
    }

    /// One loop for each coordinate of the leader that may come next, with a fitting coordinate of each other statement.
    pub fn steps<'l>(&self, level: &'l Level) -> &'l [Rc<Step>] {
        level.steps.get_or_init(|| {
            let Some(leader) = self.leader(level) else { return Vec::new() };
            let free = self.free_dims(level, leader);
            let may_lead = |&&dim: &&usize| dim == free[0] || !self.workload.items[leader].is_short(dim);
            free.iter()
                .filter(may_lead)
                .filter_map(|&dim| {
                    let shifted = || self.shifted(level, self.matched(level, leader, dim, -LONGEST_DELAY)?);
                    let plain = self.matched(level, leader, dim, 0).and_then(|rows| self.step(level, rows));
                    // Statements are delayed by whole rows only, which leaves their innermost loops as they are.
                    plain.or_else(|| (free.len() > 1 && dim == free[0]).then(shifted)?)
                })
                .collect()
        })
    }

    /// Rows for all statements that go with `dim` of `leader`, and along which no distance is below `least`.
    fn matched(&self, level: &Level, leader: usize, dim: usize, least: i64) -> Option<Rows> {
        let items = &self.workload.items;
        let mut rows = Rows::from([(leader, self.row(level, leader, dim))]);
        let mut chosen = vec![items[leader].statement.loops[dim]];
        for &member in level.members.iter().filter(|&&member| member != leader) {
            let loops = &items[member].statement.loops;
            let shared = self.free_dims(level, member).into_iter().find(|&own| chosen.contains(&loops[own]));
            let candidates = shared.map_or_else(|| self.likely_dims(level, member, leader, dim), |only| vec![only]);
            let own = candidates.into_iter().find(|&own| {
                rows.insert(member, self.row(level, member, own));
                let is_decided = |other: &&Rc<Dependence>| {
                    [other.source, other.target].contains(&member)
                        && rows.contains_key(&other.source)
                        && rows.contains_key(&other.target)
                };
                level.dependences.iter().filter(is_decided).all(|other| self.distances(other, &rows).0 >= least)
            })?;
            chosen.extend(rows[&member].dim.map(|_| loops[own]));
        }
        Some(rows)
    }

    /// The first two loops within `outer`, each skewed by it and shifted until it may come at `level` too.
    pub fn skewed<'s>(&self, level: &Level, outer: &'s Step) -> &'s [Rc<Step>] {
        /// A stencil reaches no further than this in one step.
        const STEEPEST: i64 = 4;
        outer.skewed.get_or_init(|| {
            let inside = self.inside(level, outer);
            let Some(leader) = self.leader(&inside) else { return Vec::new() };
            let skewed = |dim: usize, slope: i64| {
                let row = |&member: &usize| {
                    let mut own = self.row(&inside, member, *self.likely_dims(&inside, member, leader, dim).first()?);
                    // A statement for the edge of a grid lacks one of its coordinates.
                    let [dims, all] = [member, leader].map(|own| self.workload.items[own].dims());
                    own.dim = own.dim.filter(|&own| {
                        dims >= all || dims - own == all - dim || self.affinity(member, own, leader, dim) > 0
                    });
                    let function =
                        if own.dim.is_some() { own.function } else { Linear::zero(own.function.factors.len()) };
                    Some((member, Row { function: function.plus(slope, &outer.rows[&member].function), ..own }))
                };
                self.shifted(level, level.members.iter().map(row).collect::<Option<_>>()?)
            };
            self.free_dims(&inside, leader)
                .into_iter()
                .take(2)
                .map_while(|dim| (0..=STEEPEST).find_map(|slope| skewed(dim, slope)))
                .collect()
        })
    }

    /// A loop with `rows`, where each statement is delayed until what it depends on has run.
    pub fn shifted(&self, level: &Level, mut rows: Rows) -> Option<Rc<Step>> {
        while let Some((target, least)) =
            level.dependences.iter().map(|own| (own.target, self.distances(own, &rows).0)).find(|&(_, least)| least < 0)
        {
            let delay = &mut rows.get_mut(&target)?.function.constant;
            *delay = Some(delay.saturating_sub(least)).filter(|&delay| delay <= LONGEST_DELAY)?;
        }
        self.step(level, rows)
    }

    /// The smallest groups that can run one after another, in an order as near to the program's as there is.
    pub fn components(&self, level: &Level) -> Vec<Vec<usize>> {
        let members = &level.members;
        let position = |member: usize| members.binary_search(&member).ok();
        let mut reaches = vec![vec![false; members.len()]; members.len()];
        let mut link = |from: usize, to: usize| {
            position(from).zip(position(to)).into_iter().for_each(|(from, to)| reaches[from][to] = true)
        };
        level.dependences.iter().for_each(|dependence| link(dependence.source, dependence.target));
        for tie in &self.workload.ties {
            let present = || tie.members.iter().copied().filter(|&member| position(member).is_some());
            for (early, late) in present().flat_map(|early| present().map(move |late| (early, late))) {
                let shares_loop = || {
                    self.next_loop(level, early).is_some()
                        && self.next_loop(level, early) == self.next_loop(level, late)
                };
                if (tie.writers.contains(&early) || tie.writers.contains(&late)) && (early < late || shares_loop()) {
                    link(early, late);
                }
            }
        }
        for via in 0..members.len() {
            let onward = reaches[via].clone();
            for row in reaches.iter_mut().filter(|row| row[via]) {
                row.iter_mut().zip(&onward).for_each(|(own, &further)| *own |= further);
            }
        }
        let mut groups: IndexMap<usize, Vec<usize>> = IndexMap::default();
        for (at, &member) in members.iter().enumerate() {
            groups
                .entry((0..at).find(|&other| reaches[at][other] && reaches[other][at]).unwrap_or(at))
                .or_default()
                .push(member);
        }
        let mut ordered = Vec::new();
        while let Some(&ready) =
            groups.keys().find(|&&own| groups.keys().all(|&other| other == own || !reaches[other][own]))
        {
            ordered.extend(groups.shift_remove(&ready));
        }
        ordered
    }
}
