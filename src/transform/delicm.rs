//! DeLICM: keeps scalars in cells of memory that are unused meanwhile (Kruse and Grosser, 2018).
//!
//! In `for i { s = 0; for j { s += B[i][j]; } A[i] = s; }` the one register `s` ties all iterations of `i` in order.
//! Nothing reads `A[i]` before that store overwrites it, so `s` can live there, and each `i` has a cell of its own.
//!
//! Each store is a *target*. Starting from the value that it stores, each scalar that leads to it moves into the cell
//! that the target writes next, if that disturbs neither the program's own use of the cell nor an earlier lodger.

use super::contents::{Clock, Events, History};
use super::values::Values;
use super::{is_in_memory, stored_value, touched, withdraw_reductions};
use crate::affine::Facts;
use crate::arena::{HashMap, HashSet};
use crate::ir::ValueId;
use crate::poly::{self, Failure, Map, Set};
use crate::scop::{Access, AccessKind, ArrayId, ArrayKind, Scop, Statement};

#[derive(Clone, Copy, Debug)]
pub struct Mapping {
    /// A write of a phi that no read follows may be left out.
    pub partial_writes: bool,
    /// Such a write gets a cell too, by extending the function of the others.
    pub overapproximate_writes: bool,
    /// A scalar may share a cell that is known to hold the same value.
    pub knows_contents: bool,
    /// isl operations for each step (0: no limit). The pass ends at the first that needs more.
    pub max_operations: u64,
}

impl Default for Mapping {
    fn default() -> Self {
        Self { partial_writes: true, overapproximate_writes: false, knows_contents: true, max_operations: 1_000_000 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MappingCounts {
    pub targets: usize,
    pub used_targets: usize,
    pub values: usize,
    pub phis: usize,
}

/// Runs under the budget of `--model-computeout`.
pub fn map_scalars(facts: Facts, scop: &Scop, settings: Mapping) -> Result<(Scop, MappingCounts), Failure> {
    poly::budget(facts.options.model_computeout, || {
        let values = Values::new(facts, scop);
        let (clock, mut history) = poly::budget(settings.max_operations, || {
            let clock = Clock::new(scop);
            let history = History::new(facts, scop, &clock, &values);
            (clock, history)
        })?;
        if !settings.knows_contents {
            history.writes.values = Events::none().values;
        }
        let mut users: HashMap<ArrayId, Vec<Place>> = HashMap::default();
        let places = || {
            let statements = scop.statements.iter().enumerate();
            statements.flat_map(|(at, statement)| (0..statement.accesses.len()).map(move |access| (at, access)))
        };
        for (at, access) in places() {
            users.entry(scop.statements[at].accesses[access].original_array()).or_default().push((at, access));
        }
        let (new, lodgers, counts) = (scop.clone(), Stay::none(), MappingCounts::default());
        let mut pass = Pass { facts, settings, values, clock, history, users, new, lodgers, counts };
        // What has moved so far is complete in itself.
        let _ = places().try_for_each(|place| pass.target(place));
        withdraw_reductions(facts, &mut pass.new);
        Ok((pass.new, pass.counts))
    })?
}

/// The positions of a statement and of one of its accesses.
type Place = (usize, usize);

/// What scalars do to the cells that they live in.
struct Stay {
    writes: Events,
    /// The moments after which a cell must hold a scalar's value.
    needs: Events,
}

impl Stay {
    fn none() -> Self {
        Self { writes: Events::none(), needs: Events::none() }
    }
}

struct Pass<'a> {
    facts: Facts<'a>,
    settings: Mapping,
    values: Values<'a>,
    clock: Clock,
    /// Of the program's own accesses.
    history: History,
    /// The accesses that the program makes to each array.
    users: HashMap<ArrayId, Vec<Place>>,
    new: Scop,
    lodgers: Stay,
    counts: MappingCounts,
}

impl Pass<'_> {
    fn at(&self, (statement, access): Place) -> (&Statement, &Access) {
        (&self.new.statements[statement], &self.new.statements[statement].accesses[access])
    }

    /// Moves what it can into the cells of the access at `target`, if that is a store to a cell that changes.
    fn target(&mut self, target: Place) -> Result<(), Failure> {
        let (statement, store) = self.at(target);
        let is_store = store.kind == AccessKind::MustWrite
            && self.new.role(store) == ArrayKind::Memory
            && is_in_memory(&self.new, store);
        if !is_store || statement.loops.is_empty() || !self.history.covers(store.array) {
            return Ok(());
        }
        let is_fit = || store.relation.is_single_valued() && !store.relation.clone().range().is_singleton();
        if !poly::budget(self.settings.max_operations, is_fit)? {
            return Ok(());
        }
        let (array, stored) = (store.array, stored_value(self.facts, &self.new, store));
        let (mut pending, mut tried, before) = (self.sources(target.0, stored), HashSet::default(), self.counts);
        self.counts.targets += 1;
        while let Some(scalar) = pending.pop() {
            if !tried.insert(scalar) || !self.may_move(scalar, stored) {
                continue;
            }
            let attempt = poly::budget(self.settings.max_operations, || {
                let (stay, moves) = self.propose(scalar, target).filter(|(stay, _)| self.has_room(stay))?;
                let Stay { mut writes, mut needs } = stay;
                writes.extend(&self.lodgers.writes);
                needs.extend(&self.lodgers.needs);
                let moved = moves.into_iter().map(|(place, cells)| {
                    let (statement, mut access) = (self.at(place).0, self.at(place).1.clone());
                    access.redirect(array, cells, &statement.domain, &self.new.context);
                    (place, access)
                });
                Some((Stay { writes, needs }, moved.collect::<Vec<_>>()))
            });
            let Some((lodgers, moved)) = attempt? else { continue };
            self.lodgers = lodgers;
            let is_phi = self.new.arrays[scalar].kind == ArrayKind::Phi;
            *if is_phi { &mut self.counts.phis } else { &mut self.counts.values } += 1;
            self.counts.used_targets = before.used_targets + 1;
            for (place, access) in &moved {
                self.new.statements[place.0].accesses[place.1] = access.clone();
            }
            for ((writer, _), write) in moved.iter().filter(|(_, access)| access.is_write()) {
                let inputs: Vec<ValueId> = write.inputs.iter().map(|&(input, _)| input).collect();
                let read: Vec<ArrayId> = inputs.iter().filter_map(|&input| self.read_of(*writer, input)).collect();
                pending.extend(if read.is_empty() { self.sources(*writer, None) } else { read });
            }
        }
        Ok(())
    }

    /// The register from which a statement gets `value`, unless it has moved.
    fn read_of(&self, statement: usize, value: ValueId) -> Option<ArrayId> {
        let is_it = |read: &&Access| read.value == value && !read.is_write() && self.new.role(read).is_register();
        let array = self.new.statements[statement].accesses.iter().find(is_it)?.array;
        self.new.arrays[array].kind.is_register().then_some(array)
    }

    /// The register that a statement has `value` from, or else all that it reads.
    fn sources(&self, statement: usize, value: Option<ValueId>) -> Vec<ArrayId> {
        let own = &self.new.statements[statement];
        if let Some(read) = value.and_then(|value| self.new.scalar_access(own, value, ArrayKind::Value, false)) {
            return vec![read.array];
        }
        let reads = own.accesses.iter().filter(|access| !access.is_write()).map(|read| read.array);
        reads.filter(|&array| self.new.arrays[array].kind.is_register()).collect()
    }

    /// Whether all that happens to `scalar` happens in the SCoP, and it fits where the value `stored` goes.
    fn may_move(&self, scalar: ArrayId, stored: Option<ValueId>) -> bool {
        let (facts, array) = (self.facts, &self.new.arrays[scalar]);
        let (area, layout, has_parity) =
            (facts.area(self.new.extent), &facts.module.layout, facts.options.has_parity());
        let is_inside = match (array.kind, facts.function.inst(array.base)) {
            (ArrayKind::Phi, Some(phi)) => phi.incoming().all(|(_, from)| area.has_block(from)),
            (ArrayKind::Value, _) if has_parity => {
                facts.uses.users(array.base).iter().all(|&user| area.has_value(user))
            }
            (ArrayKind::Value, _) => !self.new.escaping.contains(&array.base),
            _ => false,
        };
        let sizes = |ty| (layout.alloc_size(ty), layout.store_size(ty));
        let (own, room) = (sizes(&array.element), stored.map(|value| sizes(facts.function.ty(value))));
        // Later passes take each access for one to a whole cell, and the target restores only its own bytes.
        is_inside && if has_parity { room.is_none_or(|room| own.0 <= room.0) } else { room == Some(own) }
    }

    /// What it would mean to move `scalar` into the cells of `target`, and the cells of each of its accesses.
    fn propose(&self, scalar: ArrayId, target: Place) -> Option<(Stay, Vec<(Place, Map)>)> {
        let (facts, clock, has_parity) = (self.facts, &self.clock, self.facts.options.has_parity());
        let is_phi = self.new.arrays[scalar].kind == ArrayKind::Phi;
        let (writes, mut reads): (Vec<Place>, Vec<Place>) =
            self.users.get(&scalar)?.iter().partition(|&&place| self.at(place).1.is_write());
        reads.retain(|&place| has_parity && !is_phi || self.at(place).1.array == scalar);
        let is_plain = |write: &Access| write.original.is_none() && (has_parity || write.kind == AccessKind::MustWrite);
        if writes.is_empty() || !writes.iter().all(|&place| is_plain(self.at(place).1)) {
            return None;
        }
        let writers: Vec<&Statement> = writes.iter().map(|&place| self.at(place).0).collect();
        // A register gets its cell where it is written, and a phi where it is read.
        let (anchor, (store, cell)) = (if is_phi { self.at(*reads.first()?).0 } else { writers[0] }, self.at(target));
        let own = clock.next(anchor, store).apply_range(touched(store, cell)).tidy();
        if !anchor.domain.is_subset(&own.clone().domain()) {
            return None;
        }
        let defined = if is_phi && has_parity { Some(self.new.defined_behavior.as_ref()?) } else { None };
        let flows_to = |&place: &Place| -> Vec<Map> {
            let flows = clock.flows(self.at(place).0, &writers).into_iter();
            flows.map(|flow| defined.into_iter().fold(flow, Map::intersect_params)).collect()
        };
        let flows: Vec<Vec<Map>> = reads.iter().map(flows_to).collect();

        let (mut stay, mut moves) = (Stay::none(), Vec::new());
        for (number, (&place, writer)) in writes.iter().zip(writers).enumerate() {
            let needed = if is_phi { flows[0][number].clone().reverse().apply_range(&own).tidy() } else { own.clone() };
            let cells = if is_phi { self.widened(&needed, &writer.domain)? } else { own.clone() };
            let value =
                stored_value(facts, &self.new, self.at(place).1).map(|value| self.values.used_by(writer, value));
            stay.writes.add(clock.moments(writer, cells.clone()), value.clone());
            for (&read, flows) in reads.iter().zip(&flows) {
                let times = clock.until_read(writer, self.at(read).0, flows[number].clone());
                stay.needs.add(needed.clone().range_product(times).coalesce(), value.clone());
            }
            moves.push((place, cells));
        }
        for (&place, flows) in reads.iter().zip(flows) {
            moves.push((place, if is_phi { own.clone() } else { flows[0].clone().apply_range(&own).tidy() }));
        }
        (has_parity || moves.iter().all(|(_, cells)| cells.is_single_valued())).then_some((stay, moves))
    }

    /// The cells for a write of a phi over its whole `domain`, given those that some read needs.
    fn widened(&self, needed: &Map, domain: &Set) -> Option<Map> {
        // The other instances would write cells that the program may never touch.
        let extends = self.settings.overapproximate_writes && self.facts.options.has_parity();
        let function = || needed.clone().gist_domain(needed.clone().domain()).coalesce().intersect_domain(domain);
        let cells = if extends && !needed.is_empty() { function() } else { needed.clone() };
        (self.settings.partial_writes || domain.is_subset(&cells.clone().domain())).then_some(cells)
    }

    /// Whether everyone who reads one of the cells would still get their value.
    fn has_room(&self, new: &Stay) -> bool {
        let (program, lodgers) = (&self.history, &self.lodgers);
        [&program.writes, &lodgers.writes].iter().all(|old| old.agrees_with(&new.needs) && old.agrees_with(&new.writes))
            && new.writes.agrees_with(&lodgers.needs)
            && new.writes.agrees_with(&program.needed_after(&new.writes.moments))
    }
}
