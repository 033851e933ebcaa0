//! Turns the chosen candidate into a schedule tree and a plan.

use super::levels::Step;
use super::pack::{self, Packed};
use super::tree::{Head, Tree, packing};
use super::workload::{Linear, Workload};
use crate::poly::{
    Aff, Constraint, Dim, Map, MultiUnionPwAff, Schedule, Set, Space, UnionMap, UnionPwMultiAff, UnionSet, Val,
};
use crate::schedule::{LoopPlan, Plan};
use crate::scop::Scop;

/// Instances, with the counter of each loop around them.
pub struct Placed {
    pub domain: Set,
    pub counters: Vec<Aff>,
}

struct Part {
    schedule: Schedule,
    placed: Vec<Placed>,
}

struct Lowering<'a> {
    workload: &'a Workload<'a>,
    scop: Scop,
    plan: Plan,
    /// The copies that wait for the loop which packs.
    copies: Vec<Packed>,
}

/// A loop that is split at an outer counter, and the side of it: -1, 0 or 1.
type Side<'t> = (&'t Head, &'t Step, i64);

pub fn lower(workload: &Workload, trees: &[Tree]) -> Option<(Scop, Plan)> {
    let mut lowering = Lowering { workload, scop: workload.scop.clone(), plan: Plan::default(), copies: Vec::new() };
    let schedule = lowering.sequence(trees, &[], &[])?.schedule;
    lowering.scop.order.replacement = Some(schedule);
    Some((lowering.scop, lowering.plan))
}

impl Part {
    fn of(placed: Placed) -> Part {
        Part { schedule: Schedule::from_domain(UnionSet::from_set(&placed.domain)), placed: vec![placed] }
    }

    fn then(mut self, later: Part) -> Part {
        self.placed.extend(later.placed);
        Part { schedule: self.schedule.sequence(later.schedule), ..self }
    }

    fn times(&self, of: impl Fn(&Placed) -> Map) -> UnionMap {
        self.placed.iter().map(of).fold(UnionMap::empty(Space::for_params(0)), UnionMap::add_map)
    }

    fn in_loop(self, depth: usize) -> Part {
        let band = UnionPwMultiAff::of_map(self.times(|own| Map::from_aff(own.counters[depth].clone())).coalesce());
        Part { schedule: self.schedule.insert_partial_schedule(MultiUnionPwAff::new(band)), ..self }
    }
}

/// From the points of `domain` to the values of `functions`.
pub fn values(domain: &Set, functions: &[Aff]) -> Map {
    let start = Map::from_domain(domain.clone());
    functions.iter().fold(start, |all, next| all.flat_range_product(Map::from_aff(next.clone())))
}

impl Lowering<'_> {
    fn sequence<'t>(&mut self, trees: &'t [Tree], path: &[&'t Head], sides: &[Side<'t>]) -> Option<Part> {
        let mut parts = Vec::new();
        for tree in trees {
            match tree {
                Tree::Statement(member) => parts.push(self.statement(*member, path, sides)),
                Tree::Loop(head, body) => match &head.pivot {
                    None => parts.push(self.looped(head, body, path, sides)?),
                    Some(pivot) => {
                        for side in [-1, 0, 1] {
                            parts.push(self.looped(head, body, path, &[sides, &[(head, &**pivot, side)]].concat())?);
                        }
                    }
                },
            }
        }
        parts.into_iter().reduce(Part::then)
    }

    fn looped<'t>(&mut self, head: &'t Head, body: &'t [Tree], path: &[&'t Head], sides: &[Side<'t>]) -> Option<Part> {
        let (depth, mut buffers) = (path.len(), Vec::new());
        let mut part = self.sequence(body, &[path, &[head]].concat(), sides)?;
        for copy in if head.packs { std::mem::take(&mut self.copies) } else { Vec::new() } {
            buffers.push(copy.buffer);
            let inner = depth + 1..copy.placed.domain.dim(Dim::SET);
            part = inner.rfold(Part::of(copy.placed), Part::in_loop).then(part);
        }
        // The part of a split loop at the outer counter is no loop.
        let is_single = sides.last().is_some_and(|&(split, _, side)| std::ptr::eq(split, head) && side == 0);
        if head.jam.is_none() && !head.has_threads || is_single {
            return Some(part.in_loop(depth));
        }
        let counters = part.times(|own| values(&own.domain, &own.counters[..=depth]));
        let inner_times =
            head.jam.filter(|jam| !jam.is_parallel).map(|_| counters.clone().followed_by(part.schedule.map()));
        let mark = self.plan.mark(LoopPlan {
            level: depth,
            counters,
            inner_times,
            jam: head.jam,
            has_threads: head.has_threads,
            buffers,
        });
        let part = part.in_loop(depth);
        Some(Part { schedule: part.schedule.marked(mark), ..part })
    }

    fn statement(&mut self, member: usize, path: &[&Head], sides: &[Side]) -> Part {
        let item = &self.workload.items[member];
        let domain = sides.iter().fold(item.statement.domain.clone(), |domain, &(head, pivot, side)| {
            let gap = head.row(member).function.clone().plus(-1, &pivot.rows[&member].function);
            domain.add_constraint(match side {
                0 => Constraint::zero(item.aff(&gap)),
                _ => Constraint::non_negative(item.aff(&Linear::zero(item.dims()).plus(side, &gap)).add_constant(-1)),
            })
        });
        let own = |head: &Head| {
            let row = item.aff(&head.row(member).function);
            head.tile.map_or(row.clone(), |size| row.scale_down_val(Val::small(size)).floor())
        };
        let counter = |(depth, head): (usize, &&Head)| match path.get(depth + 1).filter(|_| head.is_wavefront) {
            Some(next) => own(head).add(own(next)),
            None => own(head),
        };
        let placed = Placed { domain, counters: path.iter().enumerate().map(counter).collect() };
        for reference in &item.references {
            if let Some((depth, _)) = packing(self.workload, path, member, reference) {
                let request = pack::Request { item, member, reference, path, depth, placed: &placed };
                self.copies.extend(pack::pack(&request, &mut self.scop, &mut self.plan));
            }
        }
        Part::of(placed)
    }
}
