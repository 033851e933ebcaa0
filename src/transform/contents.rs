//! What each cell of memory holds when.
//!
//! A *moment* is a cell at a time, `[A[i] -> [t0, t1, …]]`. A statement instance has one time: it reads its cells
//! before it writes them, or else the array has no history here. Nothing is computed for all moments. Each question
//! starts from the moments that it is about, and looks for their nearest writes and reads.

use super::values::Values;
use super::{in_running_order, is_in_memory, stored_value, touched};
use crate::affine::Facts;
use crate::arena::{HashMap, HashSet};
use crate::detect::CallKind;
use crate::poly::{Dim, Map, Set, Space, UnionMap, UnionSet};
use crate::scop::{Access, AccessKind, ArrayId, ArrayKind, Scop, Statement, StatementId};

/// When each instance runs.
pub struct Clock {
    times: HashMap<StatementId, Map>,
    space: Space,
}

impl Clock {
    pub fn new(scop: &Scop) -> Self {
        let maps = scop.schedule_tree().map().maps();
        let space = Space::for_set(0, maps.first().map_or(0, |map| map.dim(Dim::Out)));
        let by_tag: HashMap<usize, Map> = maps.into_iter().map(|map| (map.tuple_id(Dim::In).tag(), map)).collect();
        let time = |statement: &Statement| match by_tag.get(&statement.id.tag()) {
            Some(time) => time.clone().intersect_domain(&statement.domain),
            None => Map::from_domain_and_range(&statement.domain, Set::empty(&space)),
        };
        Self { times: scop.statements.iter().map(|statement| (statement.key, time(statement))).collect(), space }
    }

    pub fn of(&self, statement: &Statement) -> Map {
        self.times[&statement.key].clone()
    }

    /// From the instances of `statement` to the moments at which they touch `cells`.
    pub fn moments(&self, statement: &Statement, cells: Map) -> Map {
        cells.range_product(self.of(statement))
    }

    /// For each of `writers`, the instances of `reader` that have one of its instances as the last of them all, with that instance.
    pub fn flows(&self, reader: &Statement, writers: &[&Statement]) -> Vec<Map> {
        let all = writers.iter().fold(Set::empty(&self.space), |all, writer| all.union(self.of(writer).range()));
        let last = self.of(reader).apply_range(Map::lex_gt(&self.space)).intersect_range(all).lexmax();
        writers.iter().map(|writer| last.clone().apply_range(self.of(writer).reverse()).coalesce()).collect()
    }

    /// From each instance of `statement` to the first of `other` that is not before it.
    pub fn next(&self, statement: &Statement, other: &Statement) -> Map {
        let later = self.of(statement).apply_range(Map::lex_le(&self.space)).intersect_range(self.of(other).range());
        later.lexmin().apply_range(self.of(other).reverse())
    }

    /// From each instance of `writer` to all times from its own up to, but without, that of its last reader in `flow`.
    pub fn until_read(&self, writer: &Statement, reader: &Statement, flow: Map) -> Map {
        let before_read = flow.reverse().apply_range(self.of(reader)).apply_range(Map::lex_gt(&self.space));
        self.of(writer).apply_range(Map::lex_le(&self.space)).intersect(before_read)
    }
}

/// Some moments, and the value that goes with each where that is known.
#[derive(Clone)]
pub struct Events {
    pub moments: UnionSet,
    pub values: UnionMap,
}

impl Events {
    pub fn none() -> Self {
        Self { moments: UnionMap::nothing().domain(), values: UnionMap::nothing() }
    }

    /// Adds the `moments` of some instances, which have the `values`.
    pub fn add(&mut self, moments: Map, values: Option<UnionMap>) {
        let values = values.map_or_else(UnionMap::nothing, |values| values.apply_domain(UnionMap::from_map(&moments)));
        self.extend(&Self { moments: UnionSet::from_set(moments.range()), values });
    }

    pub fn extend(&mut self, other: &Self) {
        self.moments = self.moments.clone().union(&other.moments);
        self.values = self.values.clone().union(&other.values);
    }

    /// Whether both have the same known value at every moment that they share.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let shared = self.moments.clone().intersect(&other.moments);
        shared.is_empty() || shared.is_subset(&self.values.clone().intersect(&other.values).domain())
    }
}

/// The accesses to the arrays whose statements all read before they write.
pub struct History {
    pub reads: Events,
    pub writes: Events,
    certain_writes: UnionSet,
    disorderly: HashSet<ArrayId>,
    /// The arrays, by the tags of their ids, from which some load takes several cells at once.
    fragmented: HashSet<usize>,
}

impl History {
    pub fn new(facts: Facts, scop: &Scop, clock: &Clock, values: &Values) -> Self {
        let disorderly = scop.statements.iter().flat_map(|next| disorderly_arrays(facts, scop, next)).collect();
        let (reads, writes, fragmented) = (Events::none(), Events::none(), HashSet::default());
        let mut history = Self { certain_writes: writes.moments.clone(), reads, writes, disorderly, fragmented };
        for (statement, access) in scop.accesses().filter(|(_, access)| is_in_memory(scop, access)) {
            if !history.covers(access.array) {
                continue;
            }
            let moments = clock.moments(statement, touched(statement, access));
            if access.kind == AccessKind::MustWrite {
                history.certain_writes = history.certain_writes.add_set(moments.clone().range());
            }
            if facts.is_load(access.value) && access.affine && !touched(statement, access).is_single_valued() {
                history.fragmented.insert(scop.arrays[access.array].id.tag());
            }
            let events = if access.is_write() { &mut history.writes } else { &mut history.reads };
            events.add(moments, moved_value(facts, scop, values, statement, access));
        }
        history
    }

    pub fn covers(&self, array: ArrayId) -> bool {
        !self.disorderly.contains(&array)
    }

    /// The cells that hold the value that each instance of `user` wants, just before it runs.
    ///
    /// A cell holds what its last write put there, and what any load gets that has the same last write, or like it none.
    /// A value that lies in several cells is held only while all of them do.
    pub fn cells_holding(&self, clock: &Clock, user: &Statement, wanted: &UnionMap) -> UnionMap {
        let names = wanted.clone().range();
        let [loaded, stored] = [&self.reads, &self.writes].map(|events| events.values.clone().intersect_range(&names));
        let candidates = wanted.clone().apply_range(loaded.clone().union(&stored).reverse());
        candidates.maps().into_iter().fold(UnionMap::nothing(), |found, sightings| {
            let asked = clock.moments(user, sightings.clone().range_factor_domain());
            let (now, loads) = (asked.clone().range(), loaded.clone().domain().extract_set(sightings.space().range()));
            let [since, loaded_since] = [&now, &loads].map(|at| nearest(at, &self.writes.moments, Look::Back));
            let untouched = [(now, &since), (loads, &loaded_since)]
                .map(|(all, written)| all.subtract(written.clone().domain()).unwrap().domain_map());
            let [untouched, loaded_untouched] = untouched;
            let alike = since.clone().apply_range(loaded_since.reverse());
            let alike = alike.union(untouched.apply_range(loaded_untouched.reverse()));
            let held =
                UnionMap::from_map(since).apply_range(&stored).union(UnionMap::from_map(alike).apply_range(&loaded));
            let hits = wanted.clone().apply_range(held.reverse()).intersect(UnionMap::from_map(asked));
            let whole = |mut cells: Map| {
                if self.fragmented.contains(&cells.tuple_id(Dim::Out).tag()) {
                    let spoilt = sightings.clone().range_factor_domain().subtract(&cells).domain();
                    cells = cells.clone().intersect_domain(cells.domain().subtract(spoilt));
                }
                cells.tidy()
            };
            hits.maps().into_iter().fold(found, |found, hit| found.add_map(whole(hit.range_factor_domain())))
        })
    }

    /// Those of the `moments` after which the cell's content is still needed, by a read or after the SCoP, with that content.
    pub fn needed_after(&self, moments: &UnionSet) -> Events {
        let turns = self.certain_writes.clone().union(&self.reads.moments);
        moments.sets().into_iter().fold(Events::none(), |mut needed, all| {
            let next = nearest(&all, &turns, Look::Ahead);
            let read_next = next.clone().intersect_range(self.reads.moments.extract_set(all.space())).domain();
            let own = all.subtract(next.domain()).union(read_next).coalesce();
            let last_write = nearest(&own, &self.writes.moments, Look::BackFromEnd);
            let values = UnionMap::from_map(last_write).apply_range(&self.writes.values);
            needed.extend(&Events { moments: UnionSet::from_set(own), values });
            needed
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Back,
    /// The same time counts as earlier.
    BackFromEnd,
    Ahead,
}

/// From each of `moments` to the nearest of the `events` of its cell.
fn nearest(moments: &Set, events: &UnionSet, look: Look) -> Map {
    let (cells, times) = (moments.space().unwrap().domain(), moments.space().unwrap().range());
    let order = match look {
        Look::Back => Map::lex_gt(times),
        Look::BackFromEnd => Map::lex_le(times).reverse(),
        Look::Ahead => Map::lex_lt(times),
    };
    let all = Map::identity(cells.map_from_set()).product(order);
    let pairs = all.intersect_domain(moments).intersect_range(events.extract_set(moments.space()));
    if look == Look::Ahead { pairs.lexmin() } else { pairs.lexmax() }
}

/// The name of the value that is in each cell of `access` once it has been made.
fn moved_value(facts: Facts, scop: &Scop, values: &Values, statement: &Statement, access: &Access) -> Option<UnionMap> {
    let (array, function) = (&scop.arrays[access.array], facts.function);
    let is_whole_cell = |value| {
        let fits = facts.module.layout.alloc_size(function.ty(value)) == Some(array.element_size);
        fits && access.affine && touched(statement, access).is_single_valued()
    };
    let is_own = scop.role(access) == ArrayKind::Memory;
    let value = match access.kind {
        AccessKind::MayWrite => None,
        // Parity: each cell of a wider load goes by the name of the whole value.
        AccessKind::Read => Some(access.value)
            .filter(|&load| is_own && facts.is_load(load) && statement.region.is_none() && access.affine)
            .filter(|&load| facts.options.has_parity() || is_whole_cell(load)),
        AccessKind::MustWrite => {
            if let Some(call) = function.inst(access.value).filter(|_| is_own && array.element_size == 1)
                && let Some(CallKind::Transfer(fill)) = CallKind::of(&facts, call)
            {
                let is_zero = fill.source.is_none() && function.int(call.operands[1]) == Some(0);
                return is_zero.then(|| values.zero(statement, &array.element));
            }
            stored_value(facts, scop, access)
                .filter(|&value| is_whole_cell(value))
                .filter(|&value| !facts.options.has_parity() || *function.ty(value) == array.element)
        }
    };
    value.map(|value| values.used_by(statement, value))
}

/// The arrays of which one instance of `statement` may read a cell after writing it, or write different values to one.
fn disorderly_arrays(facts: Facts, scop: &Scop, statement: &Statement) -> Vec<ArrayId> {
    use AccessKind::{MayWrite, MustWrite, Read};
    let has_parity = facts.options.has_parity();
    let order = if has_parity { (0..statement.accesses.len()).collect() } else { in_running_order(scop, statement) };
    let accesses = || order.iter().map(|&at| &statement.accesses[at]).filter(|access| is_in_memory(scop, access));
    let stored: Vec<_> = accesses().filter(|at| at.kind == MustWrite).map(|at| stored_value(facts, scop, at)).collect();
    let stores_one_value = stored.windows(2).all(|pair| pair[0] == pair[1] && (has_parity || pair[0].is_some()));
    let may_follow = |earlier, later| match (earlier, later) {
        (Read, Read) => true,
        (Read, _) => statement.region.is_none(),
        (_, Read) => false,
        _ => stores_one_value && (has_parity || earlier == later),
    };
    let (mut so_far, mut found) = (HashMap::<(ArrayId, u8), Map>::default(), Vec::new());
    for access in accesses() {
        let cells = touched(statement, access);
        let meets = |kind| {
            so_far.get(&(access.array, kind as u8)).is_some_and(|earlier| !earlier.clone().intersect(&cells).is_empty())
        };
        if [Read, MustWrite, MayWrite].into_iter().any(|kind| !may_follow(kind, access.kind) && meets(kind)) {
            found.push(access.array);
        }
        let key = (access.array, access.kind as u8);
        so_far.entry(key).and_modify(|all| *all = all.clone().union(&cells)).or_insert(cells);
    }
    found
}
