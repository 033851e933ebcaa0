//! What a loop carries in registers. In SSA form that is exactly the phis of its header.

use super::{Accumulation, Dependence, DependenceKind, accumulation};
use crate::affine::Facts;
use crate::cfg::LoopId;
use crate::ir::ValueId;
use crate::scev::{Expr, Kind};

pub enum Carried {
    Accumulation(Accumulation),
    Dependence(Dependence),
}

/// The phis that tie the iterations together. `is_unwritten` says whether the loop leaves the
/// array that a load reads alone.
pub fn carried(facts: Facts, id: LoopId, is_unwritten: impl Fn(ValueId) -> bool) -> Vec<Carried> {
    let header = Header { facts, id };
    let phis = facts.function.insts(facts.loops().header(id)).take_while(|(_, inst)| inst.is_phi());
    let classify = |(phi, _)| {
        if let Some(accumulation) = accumulation::in_register(facts, id, phi) {
            return Some(Carried::Accumulation(accumulation));
        }
        // Without a user in the loop, the phi only hands the last iteration's value on.
        let user = facts.uses.users(phi).iter().rev().copied().find(|&user| header.holds(user) && user != phi)?;
        if header.is_counter(phi) || header.reloaded_from(phi, &is_unwritten, 0).is_some() {
            return None;
        }
        Some(Carried::Dependence(Dependence {
            kind: DependenceKind::Flow,
            through: phi,
            in_register: true,
            source: header
                .inputs(phi)
                .map(|[_, repeated]| repeated)
                .filter(|&input| header.holds(input))
                .unwrap_or(phi),
            sink: user,
            distance: 1,
            is_distance_constant: true,
            example: [0, 1],
            outer: Vec::new(),
            parameters: Vec::new(),
            inputs: Vec::new(),
        }))
    };
    phis.filter_map(classify).collect()
}

struct Header<'a> {
    facts: Facts<'a>,
    id: LoopId,
}

impl Header<'_> {
    fn holds(&self, value: ValueId) -> bool {
        self.facts.function.block_of(value).is_some_and(|block| self.facts.loops().contains_block(self.id, block))
    }

    /// A header phi's first value, and the one that comes round the loop.
    fn inputs(&self, phi: ValueId) -> Option<[ValueId; 2]> {
        let (function, loops) = (self.facts.function, self.facts.loops());
        let incoming: Vec<_> =
            function.inst(phi).filter(|_| function.block_of(phi) == Some(loops.header(self.id)))?.incoming().collect();
        let [(one, from), (other, _)] = incoming[..] else { return None };
        Some(if loops.contains_block(self.id, from) { [other, one] } else { [one, other] })
    }

    /// Whether each iteration can compute the phi from its own number, by a fixed step.
    fn is_counter(&self, phi: ValueId) -> bool {
        let scev = self.facts.scev;
        let is_irregular = |part| match scev.kind(part) {
            Kind::Opaque(value) => self.holds(value),
            Kind::Rec(operands, id) => id == self.id && operands.len() > 2,
            _ => false,
        };
        crate::scev::Scev::is_analyzable(self.facts.function.ty(phi)) && !scev.any(scev.of(phi), is_irregular)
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
