//! A candidate: loops around statements, and how each loop runs.

use super::levels::{Level, Row, Step};
use super::workload::{Reference, Workload};
use crate::poly::Set;
use crate::schedule::Jam;
use std::rc::Rc;

#[derive(Clone)]
pub enum Tree {
    Statement(usize),
    Loop(Head, Vec<Tree>),
}

#[derive(Clone)]
pub struct Head {
    /// The place where it stands. Loops of tiles share that of the loop below them.
    pub level: Rc<Level>,
    pub step: Rc<Step>,
    /// It runs through tiles of this many values, and a loop further in through one tile.
    pub tile: Option<i64>,
    /// It runs through the sums of its own tile's number and that of the next loop, whose tiles are then independent.
    pub is_wavefront: bool,
    pub jam: Option<Jam>,
    /// Each iteration first copies what its lanes read again and again into a buffer.
    pub packs: bool,
    pub has_threads: bool,
    /// It runs in three parts: below, at and above the counter of this outer loop. No part carries anything.
    pub pivot: Option<Rc<Step>>,
    /// Threads have copies of what it carries. They run the iterations with these counters, and the last ones follow.
    pub shared_part: Option<Set>,
}

impl Head {
    pub fn new(level: &Rc<Level>, step: &Rc<Step>) -> Self {
        Self {
            level: level.clone(),
            step: step.clone(),
            tile: None,
            is_wavefront: false,
            jam: None,
            packs: false,
            has_threads: false,
            pivot: None,
            shared_part: None,
        }
    }

    pub fn row(&self, member: usize) -> &Row {
        &self.step.rows[&member]
    }

    /// The coordinate of `member` that it takes one value at a time.
    pub fn point(&self, member: usize) -> Option<usize> {
        self.row(member).dim.filter(|_| self.tile.is_none())
    }

    pub fn lanes(&self) -> usize {
        self.jam.map_or(1, Jam::lanes)
    }

    pub fn is_parallel(&self) -> bool {
        self.step.is_parallel() || self.pivot.is_some()
    }

    pub fn has_vectors(&self) -> bool {
        self.jam.is_some_and(|jam| jam.width > 1)
    }
}

impl Tree {
    pub fn members(&self) -> &[usize] {
        match self {
            Tree::Statement(member) => std::slice::from_ref(member),
            Tree::Loop(head, _) => &head.level.members,
        }
    }

    pub fn body(&self) -> &[Tree] {
        if let Tree::Loop(_, body) = self { body } else { &[] }
    }

    /// Each loop with the positions that lead to it, outermost first.
    pub fn loops(&self) -> Vec<(Vec<usize>, &Head)> {
        let Tree::Loop(head, body) = self else { return Vec::new() };
        let below = body
            .iter()
            .enumerate()
            .flat_map(|(at, child)| child.loops().into_iter().map(move |(way, head)| ([vec![at], way].concat(), head)));
        [(Vec::new(), head)].into_iter().chain(below).collect()
    }

    /// Each statement with the positions that lead to it.
    pub fn statements(&self) -> Vec<(Vec<usize>, usize)> {
        match self {
            Tree::Statement(member) => vec![(Vec::new(), *member)],
            Tree::Loop(_, body) => {
                let below = |(at, child): (usize, &Tree)| {
                    child.statements().into_iter().map(move |(way, member)| ([vec![at], way].concat(), member))
                };
                body.iter().enumerate().flat_map(below).collect()
            }
        }
    }

    pub fn at(&self, way: &[usize]) -> &Tree {
        match (self, way) {
            (Tree::Loop(_, body), [first, rest @ ..]) => body[*first].at(rest),
            _ => self,
        }
    }

    /// A copy with the result of `change` in place of the part at `way`.
    pub fn changed(&self, way: &[usize], change: &dyn Fn(&Tree) -> Tree) -> Tree {
        let (Tree::Loop(head, body), [first, rest @ ..]) = (self, way) else { return change(self) };
        let body = body
            .iter()
            .enumerate()
            .map(|(at, child)| if at == *first { child.changed(rest, change) } else { child.clone() });
        Tree::Loop(head.clone(), body.collect())
    }

    /// The loops around the part at `way`.
    pub fn path(&self, way: &[usize]) -> Vec<&Head> {
        (0..way.len())
            .filter_map(|depth| if let Tree::Loop(head, _) = self.at(&way[..depth]) { Some(head) } else { None })
            .collect()
    }
}

/// How many values of each coordinate of `member` run within one iteration of the last loop of `path`.
pub fn extents(workload: &Workload, path: &[&Head], member: usize) -> smallvec::SmallVec<[f64; 6]> {
    let mut extents: smallvec::SmallVec<[f64; 6]> = smallvec::SmallVec::from_iter(
        workload.items[member].trips.iter().map(|trips| trips.min(workload.longest.get())),
    );
    for (head, dim) in path.iter().filter_map(|head| Some((head, head.row(member).dim?))) {
        let most = head.tile.map_or(head.lanes() as f64, |size| size as f64);
        extents[dim] = f64::min(extents[dim], most);
    }
    extents
}

/// The iterations of the loop at `depth` of `path`, for `member`. Those that run in step count as one.
pub fn trips(workload: &Workload, path: &[&Head], depth: usize, member: usize) -> f64 {
    let Some(dim) = path[depth].row(member).dim else { return 1.0 };
    (extents(workload, &path[..depth], member)[dim] / extents(workload, &path[..=depth], member)[dim]).max(1.0)
}

/// If `reference` of `member` is packed: the depth of the loop that does it, and how often each copy is read.
///
/// That takes cells which differ from lane to lane, which nothing writes meanwhile, and which an inner loop comes back to.
pub fn packing(workload: &Workload, path: &[&Head], member: usize, reference: &Reference) -> Option<(usize, f64)> {
    /// Fewer reads do not pay for the copy.
    const FEWEST_READS: f64 = 4.0;
    let (depth, head) = path.iter().enumerate().find(|(_, head)| head.packs)?;
    let is_plain = reference.is_linear
        && !reference.access.is_write()
        && reference.access.original.is_none()
        && workload.items[member].work.is_plain(reference.access);
    if !is_plain
        || !reference.varies_with(head.point(member)?)
        || head.level.dependences.iter().any(|own| own.array == reference.array())
    {
        return None;
    }
    let inner = || (depth + 1..path.len()).filter_map(|at| Some((at, reference.varies_with(path[at].point(member)?))));
    let last_moving = inner().filter(|&(_, moves)| moves).map(|(at, _)| at).next_back()?;
    let reads: f64 = inner()
        .filter(|&(at, moves)| !moves && at < last_moving)
        .map(|(at, _)| trips(workload, path, at, member))
        .product();
    (reads >= FEWEST_READS).then_some((depth, reads))
}
