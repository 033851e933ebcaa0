//! Premises about subscripts that the code itself breaks, so that no caller could keep them.

use super::{Side, Symbols, always, number};
use crate::affine::opaque_values;
use crate::arena::IndexSet;
use crate::detect::CallKind;
use crate::ir::{Op, Type, ValueId};
use crate::poly::{PwAff, Set};
use crate::scev::{Expr, Kind, Scev};

/// How many of the values that a subscript or stride is computed from are looked at.
const MOST_INPUTS: usize = 64;
/// One stride must be able to span this many of another.
const SHORTEST_ROW: i128 = 4;
const LONGEST_ROW: i128 = 1 << 20;

impl Symbols<'_, '_> {
    /// Whether a subscript of `access` leaves its row: always, or for some sizes with no data to keep it there.
    /// A row whose length is declared may not be left anyway.
    pub fn leaves_row(&mut self, access: ValueId, base: ValueId, holds: &Set) -> bool {
        let (facts, nest, side) = (self.facts, self.nest, Side::Earlier);
        let (Some(shaped), Some(block)) = (nest.record.shaped.get(&(access, base)), facts.function.block_of(access))
        else {
            return false;
        };
        let Some(domain) = nest.domain_of(self.id) else { return false };
        if shaped.sizes.len() < shaped.subscripts.len() || facts.module.is_fortran(facts.function) {
            return false;
        }
        for (position, (&subscript, &size)) in shaped.subscripts[1..].iter().zip(&shaped.sizes).enumerate() {
            if facts.scev.as_constant(size).is_some() {
                continue;
            }
            let running = self.of_instances(domain.clone(), &self.modelled_loops(), side);
            let [at, length] = [subscript, size].map(|expr| self.function(expr, side));
            let (started, guard) =
                (running.intersect(holds).intersect(length.clone().pos_set()), self.guard(block, side));
            let (running, excess) = (started.clone().intersect(&guard), at.clone().sub(&length));
            let run = shaped.run.filter(|_| position + 2 == shaped.subscripts.len());
            let end = at.clone().add(run.map_or_else(|| number(1), |run| self.function(run, side)));
            let inside = at.nonneg_set().intersect(end.le_set(&length));
            let is_broken = if [subscript].into_iter().chain(run).any(|part| self.depends_on_data(part)) {
                // In a huge row, a sum that leaves it could wrap back in.
                let is_modest = length.le_set(number(LONGEST_ROW));
                let (running, started) = (running.intersect(&is_modest), started.intersect(is_modest));
                // An inner loop without a count may have a test that cannot stop it at the end of the row.
                let is_open = |&id: &_| id != self.id && facts.scev.backedge_count(id).is_none();
                if let Some(id) = facts.loop_of(access).filter(is_open) {
                    let header = facts.loops().header(id);
                    let started = started.intersect(self.guard(header, side));
                    let [last, past] = [-1, 0].map(|by| started.clone().intersect(excess.clone().eq_set(number(by))));
                    let goes_on = self.edge(facts.loops().latches(id)[0], header, side);
                    if self.is_plainly_impossible(past.clone().subtract(guard))
                        && self.is_plainly_impossible(last.subtract(goes_on))
                        && !self.is_plainly_impossible(past)
                    {
                        return true;
                    }
                }
                // The first and the last iteration of an inner loop are the likeliest to leave.
                let mut times = vec![always()];
                if let Some(id) = facts.loop_of(access).filter(|&id| id != self.id) {
                    let counter = self.iteration(id, side);
                    let count = facts.scev.backedge_count(id).map(|count| self.function(count, side));
                    let last = count.map(|count| count.sub(number(facts.tests_first(id).into())));
                    times.extend([number(0)].into_iter().chain(last).map(|end| end.eq_set(self.variable(counter))));
                }
                times.into_iter().any(|when| {
                    let running = running.clone().intersect(when);
                    self.is_plainly_impossible(running.clone().intersect(&inside))
                        && !self.is_plainly_impossible(running)
                })
            } else {
                let (outside, variables) = self.closed(running.subtract(inside));
                let is_input = |value: ValueId| !facts.is_in_loop(value, self.id) || !self.varies(value);
                let inputs = variables.into_iter().filter(|&at| self.variables[at].value.is_some_and(is_input));
                let natural = inputs.fold(always(), |all, at| all.intersect(self.variable(at).ge_set(number(0))));
                self.has_example(outside.intersect(natural))
            };
            if is_broken {
                return true;
            }
        }
        false
    }

    /// Whether two strides of the array at `base` cannot be chosen apart.
    pub fn has_tied_strides(&mut self, base: ValueId) -> bool {
        let (facts, record) = (self.facts, &self.nest.record);
        let Some(shaped) = record.shaped_bases.get(&base).and_then(|&id| record.shaped.get(&(id, base))) else {
            return false;
        };
        let strides: Vec<Expr> =
            shaped.strides.iter().copied().filter(|&stride| facts.scev.as_constant(stride).is_none()).collect();
        if strides.iter().any(|&stride| self.is_from_preset(stride)) {
            return true;
        }
        for (position, &one) in strides.iter().enumerate() {
            for &other in &strides[..position] {
                let [here, there] = [one, other].map(|stride| {
                    let signed = self.function(stride, Side::Earlier);
                    signed.clone().max(number(0).sub(signed))
                });
                let spans = |long: &PwAff, short: &PwAff| {
                    long.clone().ge_set(short.clone().mul(number(SHORTEST_ROW))).intersect(short.clone().pos_set())
                };
                let differ = spans(&here, &there).union(spans(&there, &here));
                let shares = !facts.module.is_fortran(facts.function)
                    && !self.inputs_of(one).is_disjoint(&self.inputs_of(other));
                if shares || self.is_plainly_impossible(differ) {
                    return true;
                }
            }
        }
        false
    }

    /// Whether `expr` is computed from a variable that keeps its initial value, so that no caller chooses it.
    pub fn is_from_preset(&self, expr: Expr) -> bool {
        let is_preset =
            |input: ValueId| self.facts.function.inst(input).is_some_and(|inst| self.is_preset(input, inst));
        self.inputs_of(expr).into_iter().any(is_preset)
    }

    /// Whether one of `sizes` is computed from another by way of real numbers, which are not followed.
    pub fn are_tied_by_reals(&self, sizes: &[Expr]) -> bool {
        let inputs = Vec::from_iter(sizes.iter().map(|&size| self.inputs_of(size)));
        let is_real = |&input: &ValueId| matches!(self.facts.function.ty(input), Type::Float(_));
        let is_shared =
            |at: usize| (0..inputs.len()).any(|other| other != at && !inputs[at].is_disjoint(&inputs[other]));
        (0..inputs.len()).any(|at| inputs[at].iter().any(is_real) && is_shared(at))
    }

    /// Whether `subscript` rests on memory that the nest reads, or on how long an inner loop goes on.
    fn depends_on_data(&self, subscript: Expr) -> bool {
        let (facts, region) = (self.facts, self.facts.area(self.nest.scop.extent));
        let is_open = |part: Expr| {
            matches!(facts.scev.kind(part), Kind::Rec(_, id) if self.nest.record.boxed_loops.contains(&id)
                && facts.scev.backedge_count(id).is_none_or(|count| !facts.scev.is_invariant(count, self.id)))
        };
        let is_data = |value: ValueId| {
            let Some((inst, block)) = facts.function.inst(value).zip(facts.function.block_of(value)) else {
                return false;
            };
            region.has_block(block)
                && match inst.op {
                    Op::Load(_) => !self.nest.record.invariant_loads.contains(&value) && !self.is_preset(value, inst),
                    Op::Phi(_) if facts.loop_headed_by(block).is_some() => {
                        let own = Scev::is_analyzable(facts.function.ty(value)).then(|| facts.scev.of(value));
                        own.is_none_or(|own| !matches!(facts.scev.kind(own), Kind::Rec(..)) || is_open(own))
                    }
                    Op::Phi(_) => facts.scev.as_select(value, inst).is_none(),
                    Op::Call(_) => facts.intrinsic(inst).is_none(),
                    _ => false,
                }
        };
        facts.scev.any(subscript, is_open) || self.inputs_of(subscript).into_iter().any(is_data)
    }

    /// The values that `expr` is computed from, and those in between.
    pub(super) fn inputs_of(&self, expr: Expr) -> IndexSet<ValueId> {
        let (facts, function) = (self.facts, self.facts.function);
        let mut inputs = opaque_values(facts.scev, function, expr);
        for next in 0..MOST_INPUTS {
            let Some(&input) = inputs.get_index(next) else { break };
            let Some(inst) = function.inst(input) else { continue };
            let operands = match inst.op {
                Op::Load(_) => Vec::from_iter(self.earlier_value(input, 0).map(|(likely, _)| likely)),
                Op::Call(_) if CallKind::of(&facts, inst) == Some(CallKind::Pure) => inst.arguments().to_vec(),
                Op::Call(_) => Vec::new(),
                Op::Phi(_) => facts.scev.as_select(input, inst).into_iter().flatten().collect(),
                _ => inst.operands.to_vec(),
            };
            inputs.extend(operands.into_iter().filter(|&operand| function.constant(operand).is_none()));
            inputs.extend(self.nest.record.first_loads.get(&input));
        }
        inputs
    }
}
