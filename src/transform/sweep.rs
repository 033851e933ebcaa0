//! Finds the accesses and instructions that nothing outside the SCoP depends on, and removes them.

use super::simplify::retain;
use super::unlisted_instructions;
use crate::affine::Facts;
use crate::arena::{HashMap, HashSet};
use crate::detect::CallKind;
use crate::ir::{Op, ValueId};
use crate::scop::{Access, AccessId, ArrayId, ArrayKind, Scop, Statement, StatementId, Use};

/// Gives the numbers of accesses and of instructions that went. Of an instruction's copies in one statement, the first stays.
pub fn remove_unused(facts: Facts, scop: &mut Scop) -> (usize, usize) {
    let (accesses, mut instructions) = Marker::new(facts, scop).run();
    scop.statements.iter_mut().fold((0, 0), |(dead_accesses, dead_instructions), statement| {
        (
            dead_accesses + retain(&mut statement.accesses, |access| accesses.contains(&access.id)),
            dead_instructions + retain(&mut statement.instructions, |&id| instructions.remove(&(statement.key, id))),
        )
    })
}

#[derive(Clone, Copy)]
enum Item<'a> {
    Access(&'a Access),
    Instruction(ValueId),
}

struct Marker<'a> {
    facts: Facts<'a>,
    scop: &'a Scop,
    /// The writes to each register.
    writes: HashMap<ArrayId, Vec<(&'a Statement, &'a Access)>>,
    /// The instructions of each statement, with the accesses that they make. A phi makes the read of its input.
    members: HashMap<(StatementId, ValueId), Vec<&'a Access>>,
    pending: Vec<(&'a Statement, Item<'a>)>,
}

impl<'a> Marker<'a> {
    /// Starts from the writes that outlast the SCoP, the calls with effects, and all that lies under a hidden branch.
    fn new(facts: Facts<'a>, scop: &'a Scop) -> Self {
        let mut marker = Self { facts, scop, writes: HashMap::default(), members: HashMap::default(), pending: vec![] };
        let acts = |id: &ValueId| {
            facts.function.inst(*id).filter(|inst| !matches!(inst.op, Op::Store(_))).is_some_and(|inst| {
                facts.module.effects(facts.function, inst).writes()
                    || CallKind::of(&facts, inst) == Some(CallKind::Debug)
                    || !facts.options.has_parity() && facts.module.has_side_effects(facts.function, inst)
            })
        };
        for statement in &scop.statements {
            let unlisted = unlisted_instructions(facts, statement);
            let all = statement.instructions.iter().chain(&unlisted);
            marker.members.extend(all.map(|&id| ((statement.key, id), Vec::new())));
            let roots = statement.instructions.iter().copied().filter(acts).chain(unlisted);
            marker.pending.extend(roots.map(|id| (statement, Item::Instruction(id))));
        }
        for (statement, access) in scop.accesses() {
            let (array, role) = (&scop.arrays[access.array], scop.role(access));
            if role == ArrayKind::Memory || role == ArrayKind::Phi && !access.is_write() {
                marker.members.entry((statement.key, access.value)).or_default().push(access);
            }
            let stays_inside =
                array.kind == ArrayKind::Phi || array.kind == ArrayKind::Value && !scop.escaping.contains(&array.base);
            match access.is_write() {
                true if stays_inside => marker.writes.entry(access.array).or_default().push((statement, access)),
                true => marker.pending.push((statement, Item::Access(access))),
                false => {}
            }
        }
        marker
    }

    fn run(mut self) -> (HashSet<AccessId>, HashSet<(StatementId, ValueId)>) {
        let (mut accesses, mut instructions) = (HashSet::default(), HashSet::default());
        while let Some((statement, item)) = self.pending.pop() {
            match item {
                Item::Access(access) if accesses.insert(access.id) => self.access(statement, access),
                Item::Instruction(id) if instructions.insert((statement.key, id)) => self.instruction(statement, id),
                _ => {}
            }
        }
        (accesses, instructions)
    }

    fn access(&mut self, statement: &'a Statement, access: &'a Access) {
        if !access.is_write() {
            let sources = self.writes.remove(&access.array).unwrap_or_default();
            self.pending.extend(sources.into_iter().map(|(writer, write)| (writer, Item::Access(write))));
        }
        match self.scop.role(access) {
            ArrayKind::Memory => self.pending.push((statement, Item::Instruction(access.value))),
            ArrayKind::Value if access.is_write() => self.operand(statement, access.value),
            _ => access.inputs.iter().for_each(|&(input, _)| self.operand(statement, input)),
        }
    }

    fn instruction(&mut self, statement: &'a Statement, id: ValueId) {
        let (Some(own), Some(inst)) = (self.members.get(&(statement.key, id)), self.facts.function.inst(id)) else {
            return;
        };
        self.pending.extend(own.iter().map(|access| (statement, Item::Access(access))));
        if inst.is_phi() {
            // Parity: a phi that is read from its slot keeps nothing else alive, not even along a hidden back edge.
            if self.facts.options.has_parity() && !own.is_empty() {
                return;
            }
            let inner =
                inst.incoming().filter(|(_, from)| statement.region.is_some() && statement.blocks.contains(from));
            inner.for_each(|(input, _)| self.operand(statement, input));
        } else {
            inst.operands.iter().for_each(|&operand| self.operand(statement, operand));
        }
    }

    fn operand(&mut self, statement: &'a Statement, value: ValueId) {
        match self.scop.use_of(self.facts, statement, value) {
            Use::Passed(read) | Use::ReadOnly(Some(read)) => self.pending.push((statement, Item::Access(read))),
            Use::Own => self.pending.push((statement, Item::Instruction(value))),
            // Within a hidden loop, it does not yet have the value that can be computed for the loop's end.
            Use::Synthesizable if !self.facts.options.has_parity() && super::hides_a_loop(self.facts, statement) => {
                self.pending.push((statement, Item::Instruction(value)));
            }
            Use::Constant | Use::Synthesizable | Use::Hoisted | Use::ReadOnly(None) => {}
        }
    }
}
