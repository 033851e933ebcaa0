//! What a loop carries in registers. In SSA form that is exactly the phis of its header.

use super::carried::Subject;
use super::symbols::Symbols;
use super::{Accumulation, Counter, Dependence, Obstacle, Operator, Private, accumulation, scalars};
use crate::affine::Facts;
use crate::cfg::LoopId;
use crate::ir::ValueId;
use crate::scev::{Expr, Kind, Scev};

pub enum Carried {
    Accumulation(Accumulation),
    Counter(Counter),
    Private(Private),
    Dependence(Dependence),
    Undecided(Obstacle),
}

/// What `phi` carries, unless it only saves a load or never changes. `is_unwritten` says whether the loop leaves
/// the array that a load reads alone.
pub fn carried<'a>(
    &Subject { facts, id, holds, is_optimised, .. }: &Subject<'a, '_>,
    phi: ValueId,
    symbols: &mut Symbols<'a, '_>,
    is_unwritten: &impl Fn(ValueId) -> bool,
) -> Option<Carried> {
    let (header, scev) = (Header { facts, id }, facts.scev);
    let Some(inputs @ [_, repeated]) = header.inputs(phi) else {
        return Some(Carried::Undecided(Obstacle::Undecided { source: phi, sink: phi }));
    };
    if let Some(follower) = accumulation::follower(facts, id, phi) {
        return Some(Carried::Accumulation(follower));
    }
    let accumulation = accumulation::in_register(facts, id, phi, inputs).filter(|found| {
        !header.is_of_the_head(found, is_optimised) || header.step(phi, repeated, is_unwritten).is_none()
    });
    // A flag that is set in all iterations or in none needs no reduction.
    let is_flag = |found: &Accumulation| matches!(found.operator, Operator::Set(_));
    if let Some(accumulation) = accumulation.as_ref().filter(|found| !is_flag(found) || !found.stores.is_empty()) {
        return Some(Carried::Accumulation(accumulation.clone()));
    }
    if let Some(step) = header.step(phi, repeated, is_unwritten) {
        return (scev.as_constant(step) != Some(0)).then_some(Carried::Counter(Counter { phi, step }));
    }
    let is_used = facts.uses.users(phi).iter().any(|&user| header.holds(user));
    if is_optimised && is_used && header.reloaded_from(phi, is_unwritten, 0).is_some() {
        return None;
    }
    Some(match (scalars::follow(facts, id, [phi, repeated], symbols, holds), accumulation) {
        (Carried::Dependence(_) | Carried::Undecided(_), Some(flag)) => Carried::Accumulation(flag),
        (carried, _) => carried,
    })
}

struct Header<'a> {
    facts: Facts<'a>,
    id: LoopId,
}

impl Header<'_> {
    fn holds(&self, value: ValueId) -> bool {
        self.facts.is_in_loop(value, self.id)
    }

    /// Whether the loop's own head makes the update. Fortran counts its trips apart from the variable of a `do`.
    fn is_of_the_head(&self, found: &Accumulation, is_optimised: bool) -> bool {
        let (function, module) = (self.facts.function, self.facts.module);
        let test = function.terminator(self.facts.loops().header(self.id)).1;
        let place = function.inst(found.update).and_then(|update| module.source_location(update));
        let is_variable =
            function.promoted.iter().flat_map(|slot| &slot.joins).any(|join| join.1 == Some(found.source));
        found.stores.is_empty()
            && module.is_fortran(function)
            && (place == module.source_location(test) || !is_optimised && !is_variable)
    }

    /// A header phi's first value, and the one that comes round the loop.
    fn inputs(&self, phi: ValueId) -> Option<[ValueId; 2]> {
        let (function, loops) = (self.facts.function, self.facts.loops());
        let incoming: Vec<_> =
            function.inst(phi).filter(|_| function.block_of(phi) == Some(loops.header(self.id)))?.incoming().collect();
        let [(one, from), (other, _)] = incoming[..] else { return None };
        Some(if loops.contains_block(self.id, from) { [other, one] } else { [one, other] })
    }

    /// What the phi grows by, if each iteration can compute it from its own number.
    fn step(&self, phi: ValueId, repeated: ValueId, is_unwritten: &impl Fn(ValueId) -> bool) -> Option<Expr> {
        let (facts, scev) = (self.facts, self.facts.scev);
        let own = Scev::is_analyzable(facts.function.ty(phi)).then(|| scev.of(phi))?;
        let step = match scev.kind(own) {
            Kind::Rec(operands, id) if id == self.id && operands.len() == 2 => return Some(operands[1]),
            _ => scev.minus(facts.seen_from(repeated, Some(self.id)), own)?,
        };
        let is_fixed_load = |value: ValueId| {
            let address = facts.function.inst(value).and_then(|inst| inst.address());
            address.is_some_and(|address| scev.is_invariant(scev.of(address), self.id)) && is_unwritten(value)
        };
        let varies = |part| match scev.kind(part) {
            Kind::Opaque(value) => self.holds(value) && !is_fixed_load(value),
            Kind::Rec(_, id) => facts.loops().contains(self.id, id),
            _ => false,
        };
        // A counter that is widened or narrowed is as good as one that is not.
        let is_irregular = |part| match scev.kind(part) {
            Kind::Opaque(value) => self.holds(value),
            Kind::Rec(operands, id) => id == self.id && operands.len() > 2,
            _ => false,
        };
        (!scev.any(step, varies) || !scev.any(own, is_irregular)).then_some(step)
    }

    /// An optimiser keeps `a[i+1]` in a register to serve as the next iteration's `a[i]`. If `value`
    /// is a load or such a register, this is the address that it could be loaded from.
    fn reloaded_from(&self, value: ValueId, is_unwritten: &impl Fn(ValueId) -> bool, depth: usize) -> Option<Expr> {
        const WIDEST_WINDOW: usize = 16;
        let (function, scev) = (self.facts.function, self.facts.scev);
        let address = |load: ValueId| {
            function.inst(load).filter(|_| self.facts.is_load(load))?.address().map(|pointer| scev.of(pointer))
        };
        if self.facts.is_load(value) {
            return address(value).filter(|_| self.holds(value) && is_unwritten(value));
        }
        let [first, repeated] = self.inputs(value).filter(|_| depth < WIDEST_WINDOW)?;
        let Kind::Rec(operands, id) = scev.kind(self.reloaded_from(repeated, is_unwritten, depth + 1)?) else {
            return None;
        };
        let &[start, step] = &operands[..] else { return None };
        let before = scev.add(&[start, scev.negate(step)]);
        let preheader = self.facts.structure.dominators.parent(self.facts.loops().header(self.id))?;
        let mut since = function.insts(preheader).skip_while(|&(other, _)| other != first).peekable();
        let is_fresh =
            since.peek().is_some() && since.all(|(_, inst)| !self.facts.module.effects(function, inst).writes());
        (id == self.id && is_fresh && address(first)? == before)
            .then(|| scev.rec(&[before, step], id, crate::scev::NoWrap::empty()))
    }
}
