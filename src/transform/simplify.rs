//! Simplification: takes out the writes, instructions and statements that make no difference.

use super::{has_effects, hides_a_loop, in_running_order, stored_value, sweep, touched};
use crate::affine::Facts;
use crate::ir::ValueId;
use crate::poly::{self, Failure, Map};
use crate::scop::{Access, AccessKind, ArrayId, Scop, Statement};

/// How many later writes each write is compared with, so that the work stays linear.
const WRITES_IN_MIND: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SimplificationCounts {
    pub empty_domains: usize,
    pub overwrites: usize,
    pub coalesced_writes: usize,
    pub redundant_writes: usize,
    pub empty_accesses: usize,
    pub dead_accesses: usize,
    pub dead_instructions: usize,
    pub statements: usize,
}

/// Runs under the budget of `--model-computeout`.
pub fn simplify(facts: Facts, scop: &Scop) -> Result<(Scop, SimplificationCounts), Failure> {
    poly::budget(facts.options.model_computeout, || {
        let (mut new, mut counts) = (scop.clone(), SimplificationCounts::default());
        let runs = |statement: &Statement| !statement.domain.clone().intersect_params(&scop.context).is_empty();
        counts.empty_domains = retain(&mut new.statements, runs);
        for statement in &mut new.statements {
            let mut writes = Writes { facts, scop, statement };
            counts.empty_accesses += writes.remove_empty();
            counts.overwrites += writes.remove_overwritten();
            counts.coalesced_writes += writes.coalesce();
            counts.redundant_writes += writes.remove_redundant();
        }
        (counts.dead_accesses, counts.dead_instructions) = sweep::remove_unused(facts, &mut new);
        let matters = |next: &Statement| next.accesses.iter().any(Access::is_write) || has_effects(facts, next);
        counts.statements = retain(&mut new.statements, matters);
        (new, counts)
    })
}

/// Gives the number of items that went.
pub(super) fn retain<T>(items: &mut Vec<T>, stays: impl FnMut(&T) -> bool) -> usize {
    let before = items.len();
    items.retain(stays);
    before - items.len()
}

/// Works on the writes of one statement. Each step gives the number that it removed.
struct Writes<'a> {
    facts: Facts<'a>,
    scop: &'a Scop,
    statement: &'a mut Statement,
}

impl Writes<'_> {
    fn remove(&mut self, positions: &[usize]) -> usize {
        let mut position = 0..;
        retain(&mut self.statement.accesses, |_| position.next().is_some_and(|at| !positions.contains(&at)))
    }

    fn cells(&self, access: &Access) -> Map {
        touched(self.statement, access).intersect_params(&self.scop.context)
    }

    /// Whether the code leaves a write out when the model does. A call would still be made.
    fn is_removable(&self, access: &Access) -> bool {
        let is_plain = || self.scop.role(access).is_register() || stored_value(self.facts, self.scop, access).is_some();
        access.is_write() && (self.facts.options.has_parity() || is_plain())
    }

    /// The accesses at the statement's end whose order is certain, last first.
    fn backwards(&self) -> Vec<usize> {
        let is_certain =
            |&at: &usize| self.statement.region.is_none() || self.scop.role(&self.statement.accesses[at]).is_register();
        in_running_order(self.scop, self.statement).into_iter().rev().take_while(is_certain).collect()
    }

    fn remove_empty(&mut self) -> usize {
        let is_empty = |access: &Access| self.is_removable(access) && touched(self.statement, access).is_empty();
        let positions = self.statement.accesses.iter().enumerate().filter(|(_, access)| is_empty(access));
        self.remove(&positions.map(|(at, _)| at).collect::<Vec<_>>())
    }

    /// A write goes if later ones cover its cells before anything reads that array.
    fn remove_overwritten(&mut self) -> usize {
        let (mut covered, mut overwritten) = (Vec::<(ArrayId, Map)>::new(), Vec::new());
        for position in self.backwards() {
            let access = &self.statement.accesses[position];
            if !access.is_write() {
                covered.retain(|(array, _)| *array != access.array);
                continue;
            }
            let (cells, later) = (self.cells(access), covered.iter_mut().find(|(array, _)| *array == access.array));
            let is_covered = later.as_ref().map_or_else(|| cells.is_empty(), |(_, later)| cells.is_subset(later));
            overwritten.extend((is_covered && self.is_removable(access)).then_some(position));
            match later {
                _ if is_covered || access.kind != AccessKind::MustWrite => {}
                Some((_, later)) if later.disjuncts() >= WRITES_IN_MIND => *later = cells,
                Some((_, later)) => *later = later.clone().union(cells).coalesce(),
                None => covered.push((access.array, cells)),
            }
        }
        self.remove(&overwritten)
    }

    /// Two writes of one value become one, the later, if no instance makes both to different cells.
    fn coalesce(&mut self) -> usize {
        let (order, mut later, mut merged) = (self.backwards(), Vec::<(usize, ValueId)>::new(), Vec::new());
        for (step, mut position) in order.iter().copied().enumerate() {
            let accesses = &self.statement.accesses;
            let (array, mut cells) = (accesses[position].array, touched(self.statement, &accesses[position]));
            let value = Some(&accesses[position])
                .filter(|write| write.kind == AccessKind::MustWrite && write.affine)
                .and_then(|write| stored_value(self.facts, self.scop, write));
            let meets = |at: usize, cells: &Map, statement: &Statement| {
                let other = &statement.accesses[at];
                other.array == array && !touched(statement, other).intersect(cells).is_empty()
            };
            let joins = |other: usize| {
                let theirs = touched(self.statement, &accesses[other]);
                let mut passed = order[..step].iter().rev().take_while(|&&at| at != other);
                // Parity: Polly looks only for accesses to the later write's cells on the way.
                let mut is_safe = || {
                    cells.clone().union(&theirs).is_single_valued()
                        && !passed.any(|&at| !merged.contains(&at) && meets(at, &cells, self.statement))
                };
                theirs.clone().intersect_domain(cells.clone().domain()).is_subset(&cells)
                    && (self.facts.options.has_parity() || is_safe())
            };
            let is_alike = |at: usize, stored| Some(stored) == value && accesses[at].array == array;
            if let Some(found) = later.iter().position(|&(at, stored)| is_alike(at, stored) && joins(at)) {
                merged.push(position);
                position = later.remove(found).0;
                cells = cells.union(touched(self.statement, &accesses[position])).tidy();
                let Statement { accesses, domain, .. } = &mut *self.statement;
                accesses[position].redirect(array, cells.clone(), domain, &self.scop.context);
            }
            later.retain(|&(at, _)| !meets(at, &cells, self.statement));
            later.extend(value.map(|value| (position, value)));
            later.drain(..later.len().saturating_sub(WRITES_IN_MIND));
        }
        self.remove(&merged)
    }

    /// A write goes if its cells were read with that value, and their array has not been written since.
    fn remove_redundant(&mut self) -> usize {
        let (facts, statement) = (self.facts, &*self.statement);
        let is_ordered = |access: &Access| {
            statement.region.is_none()
                || self.scop.role(access).is_register()
                || statement.instructions.contains(&access.value) && !hides_a_loop(facts, statement)
        };
        let (mut read, mut redundant) = (Vec::<&Access>::new(), Vec::new());
        for position in in_running_order(self.scop, statement) {
            let access = &statement.accesses[position];
            if !access.is_write() {
                let gives_value = self.scop.role(access).is_register() || facts.is_load(access.value);
                read.extend((gives_value && access.affine && is_ordered(access)).then_some(access));
                continue;
            }
            let value = stored_value(facts, self.scop, access);
            let restores = |load: &&Access| {
                load.array == access.array
                    && Some(load.value) == value
                    && self.cells(access).is_subset(&self.cells(load))
            };
            // A phi of a loop within the statement has another value by the end.
            let is_steady = || facts.options.has_parity() || !hides_a_loop(facts, statement);
            if access.kind == AccessKind::MustWrite && is_ordered(access) && read.iter().any(restores) && is_steady() {
                redundant.push(position);
            }
            read.retain(|load| load.array != access.array);
        }
        self.remove(&redundant)
    }
}
