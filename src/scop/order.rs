//! The order in which the statements run, as an isl tree and as flat maps.

use super::{Scop, Statement};
use crate::arena::HashMap;
use crate::cfg::LoopId;
use crate::poly::{
    Aff, Dim, Id, LocalSpace, Map, MultiAff, MultiUnionPwAff, PwMultiAff, Schedule, Set, Space, UnionMap,
    UnionPwMultiAff, UnionSet, Val,
};

#[derive(Clone)]
pub struct Order {
    /// The original program's tree.
    pub steps: Vec<Step>,
    /// The tree that a transformation has put in its place.
    pub replacement: Option<Schedule>,
    /// The context under which the domains were simplified since, and the space of all parameters.
    pub simplified_by: Option<(Set, Space)>,
}

#[derive(Clone)]
pub enum Step {
    /// A statement, which may have been removed since, by its domain as it was first built.
    Statement(Set),
    Loop(LoopId, Vec<Step>),
}

/// One coordinate of a statement's time.
#[derive(Clone, Copy)]
enum Coordinate {
    /// Its position in a sequence.
    Place(usize),
    /// One of its dimensions.
    Counter(usize),
}

impl Scop {
    /// Statements in sequence, and one band for each loop.
    pub fn schedule_tree(&self) -> Schedule {
        self.marked_schedule_tree(&|_| None)
    }

    /// The same, with the mark that `mark` gives above the band of each of the program's own loops.
    pub fn marked_schedule_tree(&self, mark: &dyn Fn(LoopId) -> Option<Id>) -> Schedule {
        if let Some(tree) = &self.order.replacement {
            return tree.clone().intersect_domain(self.domains());
        }
        let mut tree = sequence(&self.order.steps, 0, mark).unwrap_or_else(|| Schedule::empty(Space::for_params(0)));
        if let Some((context, space)) = &self.order.simplified_by {
            tree = tree.gist_domain_params(context).align_params(space);
        }
        tree.intersect_domain(self.domains())
    }

    /// Orders the instances by `times`, which all have the same length.
    pub fn follow(&mut self, times: &UnionMap) {
        let tree = Schedule::from_domain(self.domains());
        let has_band = times.maps().first().is_some_and(|first| first.dim(Dim::Out) > 0);
        let band = has_band.then(|| MultiUnionPwAff::from_union_map(times));
        self.order.replacement = Some(band.into_iter().fold(tree, Schedule::insert_partial_schedule));
    }

    /// Has the tree take the statements' present domains, which may be larger than those that it was built with.
    pub fn restart_order(&mut self) {
        fn renew(steps: &mut Vec<Step>, statements: &[Statement]) {
            steps.retain_mut(|step| match step {
                Step::Statement(domain) => {
                    let own = statements.iter().find(|statement| statement.id == domain.tuple_id());
                    own.map(|statement| *domain = statement.domain.clone()).is_some()
                }
                Step::Loop(_, body) => {
                    renew(body, statements);
                    !body.is_empty()
                }
            });
        }
        renew(&mut self.order.steps, &self.statements);
        self.order.simplified_by = None;
    }

    /// Each statement's part of the flattened schedule, as a report shows it.
    pub fn statement_schedules(&self) -> Vec<Map> {
        if self.order.replacement.is_some() {
            let times = self.schedule_tree().map();
            return self.statements.iter().map(|statement| statement.part_of(&times)).collect();
        }
        let mut times: HashMap<usize, Vec<Coordinate>> =
            self.statements.iter().map(|next| (next.id.tag(), Vec::new())).collect();
        // Parity: building the tree can reorder the disjuncts of such a domain, and the report shows that.
        let is_delicate = |domain: &Set| domain.disjuncts() > 1 && domain.has_divs();
        if self.statements.iter().any(|statement| is_delicate(&statement.domain)) {
            self.schedule_tree().map();
        }
        flatten(&self.order.steps, &mut Vec::new(), 0, &mut times);
        let length = times.values().map(Vec::len).max().unwrap_or(0);
        self.statements.iter().map(|statement| statement.schedule_at(times.get(&statement.id.tag()), length)).collect()
    }
}

fn sequence(steps: &[Step], depth: usize, mark: &dyn Fn(LoopId) -> Option<Id>) -> Option<Schedule> {
    let subtree = |step: &Step| match step {
        Step::Statement(domain) => Some(Schedule::from_domain(UnionSet::from_set(domain))),
        Step::Loop(id, body) => {
            Some(mark(*id).into_iter().fold(band(sequence(body, depth + 1, mark)?, depth), Schedule::marked))
        }
    };
    steps.iter().filter_map(subtree).reduce(Schedule::sequence)
}

/// Puts `body` under a band that follows dimension `position` of each statement.
fn band(body: Schedule, position: usize) -> Schedule {
    let domain = body.domain();
    let counters = domain.sets().into_iter().fold(UnionPwMultiAff::empty(domain.space()), |all, set| {
        let outer = PwMultiAff::project_out_map(
            set.space(),
            Dim::SET,
            position + 1,
            set.dim(Dim::SET).saturating_sub(position + 1),
        );
        all.add_pw_multi_aff(if position > 0 { outer.drop_dims(Dim::Out, 0, position) } else { outer })
    });
    body.insert_partial_schedule(MultiUnionPwAff::new(counters))
}

/// Fills in the time of each statement that is in `times`. A sequence of one needs no coordinate.
fn flatten(steps: &[Step], prefix: &mut Vec<Coordinate>, depth: usize, times: &mut HashMap<usize, Vec<Coordinate>>) {
    fn remains(step: &Step, times: &HashMap<usize, Vec<Coordinate>>) -> bool {
        match step {
            Step::Statement(domain) => times.contains_key(&domain.tuple_id().tag()),
            Step::Loop(_, body) => body.iter().any(|inner| remains(inner, times)),
        }
    }
    let (remaining, outer): (Vec<&Step>, usize) =
        (steps.iter().filter(|step| remains(step, times)).collect(), prefix.len());
    for (place, step) in remaining.iter().enumerate() {
        prefix.extend((remaining.len() > 1).then_some(Coordinate::Place(place)));
        match step {
            Step::Statement(domain) => drop(times.insert(domain.tuple_id().tag(), prefix.clone())),
            Step::Loop(_, body) => {
                prefix.push(Coordinate::Counter(depth));
                flatten(body, prefix, depth + 1, times);
            }
        }
        prefix.truncate(outer);
    }
}

impl Statement {
    /// Its part of a flattened schedule, simplified under its domain.
    fn part_of(&self, times: &UnionMap) -> Map {
        let own = times.clone().intersect_domain(UnionSet::from_set(&self.domain));
        if own.is_empty() {
            return self.schedule_at(None, 0);
        }
        Map::from_union_map(own).coalesce().gist_domain(&self.domain).coalesce()
    }

    /// The map to `time`, padded with zeros to `length`.
    fn schedule_at(&self, time: Option<&Vec<Coordinate>>, length: usize) -> Map {
        let Some(time) = time.filter(|_| !self.domain.plain_is_empty()) else {
            return Map::between(self.domain.space(), Space::for_set(0, 1)).fix(Dim::Out, 0, 0);
        };
        let (space, local) = (self.domain.space(), LocalSpace::new(self.domain.space()));
        let zeros = MultiAff::zero(
            space.clone().map_from_domain_and_range(space.params().set_from_params().add_dims(Dim::SET, length)),
        );
        let function = time.iter().enumerate().fold(zeros, |all, (position, coordinate)| match *coordinate {
            Coordinate::Place(0) => all,
            Coordinate::Place(place) => all.set_aff(position, Aff::constant(&local, Val::int(place as i128))),
            Coordinate::Counter(dimension) => all.set_aff(position, Aff::variable(&local, Dim::SET, dimension)),
        });
        let map = Map::from_multi_aff(function);
        if self.domain.is_plainly_solid() {
            return map;
        }
        map.intersect_domain(&self.domain).coalesce().gist_domain(&self.domain).coalesce()
    }
}
