//! Names for the values that a SCoP computes, so that isl can tell where two of them are the same.
//!
//! An instruction gives another value in each instance of its statement, so its name has that instance's counters:
//! where `T[i]` uses what `S[i, j]` computed last, the value is `{ T[i] -> value7[i, n - 1] }`. A constant's name has
//! none. Equal names mean equal values; different names mean nothing.

use super::{stored_value, unlisted_instructions};
use crate::affine::Facts;
use crate::arena::{HashMap, IndexSet};
use crate::ir::{Const, Type, ValueId};
use crate::poly::{Dim, Id, Map, Space, UnionMap};
use crate::scev::Expr;
use crate::scop::{ArrayKind, Scop, Statement, StatementId, Use};
use std::cell::RefCell;

#[derive(PartialEq, Eq, Hash)]
enum Name {
    Constant(Type, Const),
    /// It does not change while the SCoP runs.
    Fixed(ValueId),
    /// It follows from the counters and the parameters.
    Formula(Expr, Type),
    Computed(StatementId, ValueId),
}

pub struct Values<'a> {
    facts: Facts<'a>,
    scop: &'a Scop,
    /// The first statement that has each instruction.
    homes: HashMap<ValueId, &'a Statement>,
    /// The statement that passes each register on.
    senders: HashMap<ValueId, &'a Statement>,
    names: RefCell<IndexSet<Name>>,
    /// For the phis that are named after their inputs, those names by the phi's own.
    aliases: HashMap<ValueId, UnionMap>,
}

impl<'a> Values<'a> {
    pub fn new(facts: Facts<'a>, scop: &'a Scop) -> Self {
        let (mut homes, mut senders) = (HashMap::default(), HashMap::default());
        for statement in &scop.statements {
            let is_own = |&id: &ValueId| facts.function.block_of(id) == Some(statement.blocks[0]);
            let listed = statement.instructions.iter().copied().filter(is_own);
            for id in listed.chain(unlisted_instructions(facts, statement)) {
                homes.entry(id).or_insert(statement);
            }
            let writes = statement.accesses.iter().filter(|access| access.is_write());
            senders.extend(writes.filter(|write| scop.role(write) == ArrayKind::Value).map(|at| (at.value, statement)));
        }
        Self { facts, scop, homes, senders, names: RefCell::default(), aliases: HashMap::default() }
    }

    /// The statement that the instruction `value` belongs to.
    pub fn home(&self, value: ValueId) -> Option<&'a Statement> {
        self.homes.get(&value).copied()
    }

    /// From each instance of `user` to the name of `value` as that instance has it.
    pub fn used_by(&self, user: &Statement, value: ValueId) -> UnionMap {
        let (function, area) = (self.facts.function, self.facts.area(self.scop.extent));
        let ty = || function.ty(value).clone();
        match (function.constant(value), self.scop.use_of(self.facts, user, value)) {
            (Some(constant), _) => self.fixed(Name::Constant(ty(), constant.clone()), user),
            (_, Use::Constant | Use::Hoisted | Use::ReadOnly(_)) => self.fixed(Name::Fixed(value), user),
            (_, Use::Synthesizable) => {
                let formula = Name::Formula(self.facts.seen_from(value, user.scope(area)), ty());
                self.named(formula, user.domain.clone().identity())
            }
            (_, Use::Own) => self.computed_by(user, value, user),
            (_, Use::Passed(_)) => match self.senders.get(&value) {
                Some(sender) => self.computed_by(sender, value, user),
                None => UnionMap::nothing(),
            },
        }
    }

    /// The same for a `value` that `source` computes on every path to `user`.
    pub fn computed_by(&self, source: &Statement, value: ValueId, user: &Statement) -> UnionMap {
        let own = self.named(Name::Computed(source.key, value), latest(source, user));
        match self.aliases.get(&value) {
            Some(alias) => own.apply_range(alias),
            None => own,
        }
    }

    /// The name of the value of type `ty` whose bits are all zero.
    pub fn zero(&self, user: &Statement, ty: &Type) -> UnionMap {
        self.fixed(Name::Constant(ty.clone(), Const::zero(ty)), user)
    }

    /// From now on, names each phi after the input that it takes, unless that leads back to the phi itself.
    ///
    /// `flows` gives, for a phi's statement and those that write its inputs, the writer that each instance gets its input from.
    pub fn look_through_phis(&mut self, flows: impl Fn(&Statement, &[&Statement]) -> Vec<Map>) {
        let (facts, scop) = (self.facts, self.scop);
        let mut inputs: HashMap<ValueId, Vec<(&Statement, Option<ValueId>)>> = HashMap::default();
        let mut waiting: Vec<(ValueId, &Statement)> = Vec::new();
        for (statement, access) in scop.accesses().filter(|(_, access)| scop.role(access) == ArrayKind::Phi) {
            if access.is_write() {
                inputs.entry(access.value).or_default().push((statement, stored_value(facts, scop, access)));
            } else if statement.region.is_none() {
                waiting.push((access.value, statement));
            }
        }
        let is_open = |phi, waiting: &[(ValueId, &Statement)]| waiting.iter().any(|&(other, _)| other == phi);
        let is_ready = |phi, waiting: &[(ValueId, &Statement)]| {
            let is_settled = |(_, input): &(_, Option<ValueId>)| input.is_some_and(|input| !is_open(input, waiting));
            inputs.get(&phi).is_some_and(|own| own.iter().all(is_settled))
        };
        while let Some(next) = waiting.iter().position(|&(phi, _)| is_ready(phi, &waiting)) {
            let (phi, reader) = waiting.remove(next);
            let writers: Vec<&Statement> = inputs[&phi].iter().map(|&(writer, _)| writer).collect();
            let taken =
                flows(reader, &writers).into_iter().zip(&inputs[&phi]).filter_map(|(flow, &(writer, input))| {
                    Some(UnionMap::from_map(flow).apply_range(self.used_by(writer, input?)))
                });
            let taken = taken.fold(UnionMap::nothing(), UnionMap::union);
            self.aliases.insert(phi, taken.apply_domain(self.computed_by(reader, phi, reader)).coalesce());
        }
    }

    fn fixed(&self, name: Name, user: &Statement) -> UnionMap {
        self.named(name, Map::between(user.domain.space(), Space::for_set(0, 0)).intersect_domain(&user.domain))
    }

    fn named(&self, name: Name, counters: Map) -> UnionMap {
        let (number, _) = self.names.borrow_mut().insert_full(name);
        UnionMap::from_map(counters.set_tuple_id(Dim::Out, Id::new(&format!("value{number}"), 0)))
    }
}

/// From each instance of `user` to the last instance of `source` before it in the program, given that `source` dominates it.
///
/// They are then in the same iteration of the loops that they share, and any further loops of `source` have ended.
fn latest(source: &Statement, user: &Statement) -> Map {
    let shared = source.loops.iter().zip(&user.loops).take_while(|(one, other)| one == other).count();
    let all = Map::from_domain_and_range(&user.domain, &source.domain);
    let pairs = (0..shared).fold(all, |pairs, level| pairs.equate(Dim::In, level, Dim::Out, level));
    if shared == source.loops.len() { pairs } else { pairs.lexmax() }
}
