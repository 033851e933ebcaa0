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

/// The part of a loop that is being lowered.
#[derive(Clone, Copy)]
enum Side<'t> {
    /// It is split at an outer counter: -1 is below that, 0 at it and 1 above.
    Beside(&'t Head, &'t Step, i64),
    /// The iterations that threads share, and the others.
    Shared(&'t Set),
    Last(&'t Set),
}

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
                Tree::Loop(head, body) => {
                    let own = match (&head.pivot, &head.shared_part) {
                        (Some(pivot), _) => [-1, 0, 1].map(|side| Some(Side::Beside(head, pivot, side))).to_vec(),
                        (_, Some(part)) => vec![Some(Side::Shared(part)), Some(Side::Last(part))],
                        _ => vec![None],
                    };
                    for side in own {
                        parts.push(self.looped(head, body, path, sides, side)?);
                    }
                }
            }
        }
        parts.into_iter().reduce(Part::then)
    }

    fn looped<'t>(
        &mut self,
        head: &'t Head,
        body: &'t [Tree],
        path: &[&'t Head],
        sides: &[Side<'t>],
        side: Option<Side<'t>>,
    ) -> Option<Part> {
        let (depth, mut buffers) = (path.len(), Vec::new());
        let mut part = self.sequence(body, &[path, &[head]].concat(), &[sides, side.as_slice()].concat())?;
        for copy in if head.packs { std::mem::take(&mut self.copies) } else { Vec::new() } {
            buffers.push(copy.buffer);
            let inner = depth + 1..copy.placed.domain.dim(Dim::SET);
            part = inner.rfold(Part::of(copy.placed), Part::in_loop).then(part);
        }
        let is_single = matches!(side, Some(Side::Beside(.., 0) | Side::Last(_)));
        // Pieces of a loop through tiles would cost much time and code, and gain nothing.
        let in_loop = |part: Part| match (part.in_loop(depth), head.tile) {
            (part, None) => part,
            (part, Some(_)) => Part { schedule: part.schedule.root().child(0usize).undivided().schedule(), ..part },
        };
        if head.jam.is_none() && !head.has_threads || is_single {
            return Some(in_loop(part));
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
        let part = in_loop(part);
        Some(Part { schedule: part.schedule.marked(mark), ..part })
    }

    fn statement(&mut self, member: usize, path: &[&Head], sides: &[Side]) -> Part {
        let item = &self.workload.items[member];
        let own = |head: &Head| {
            let row = item.aff(&head.row(member).function);
            head.tile.map_or(row.clone(), |size| row.scale_down_val(Val::small(size)).floor())
        };
        let counter = |(depth, head): (usize, &&Head)| match path.get(depth + 1).filter(|_| head.is_wavefront) {
            Some(next) => own(head).add(own(next)),
            None => own(head),
        };
        let counters: Vec<Aff> = path.iter().enumerate().map(counter).collect();
        let within =
            |domain: &Set, part: &Set| values(domain, &counters[..part.dim(Dim::SET)]).intersect_range(part).domain();
        let domain = sides.iter().fold(item.statement.domain.clone(), |domain, side| match *side {
            Side::Beside(head, pivot, side) => {
                let gap = head.row(member).function.clone().plus(-1, &pivot.rows[&member].function);
                domain.add_constraint(match side {
                    0 => Constraint::zero(item.aff(&gap)),
                    _ => {
                        Constraint::non_negative(item.aff(&Linear::zero(item.dims()).plus(side, &gap)).add_constant(-1))
                    }
                })
            }
            Side::Shared(part) => within(&domain, part).coalesce(),
            Side::Last(part) => domain.clone().subtract(within(&domain, part)).coalesce(),
        });
        let placed = Placed { domain, counters };
        for reference in &item.references {
            if let Some((depth, _)) = packing(self.workload, path, member, reference) {
                let request = pack::Request { item, member, reference, path, depth, placed: &placed };
                self.copies.extend(pack::pack(&request, &mut self.scop, &mut self.plan));
            }
        }
        Part::of(placed)
    }
}
