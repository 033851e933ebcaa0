//! Expressions for phis and selects: recurrences, minima and maxima.

use super::expr::Exprs;
use super::scope::only;
use super::sum::without;
use super::{Expr, Kind, MinMax, NoWrap, Scev, Sign};
use crate::cfg::LoopId;
use crate::ir::{BinaryOp, BlockId, Const, Flags, Inst, Op, Predicate, ValueId};
use smallvec::SmallVec;

type Edge = (BlockId, BlockId);

impl Scev<'_> {
    pub(super) fn translate_phi(&self, phi: ValueId, inst: &Inst) -> Option<Expr> {
        self.translate_header_phi(phi, inst)
            .or_else(|| Some(self.of(self.sole_input(phi, inst)?)))
            .or_else(|| self.translate_twins(inst))
            .or_else(|| {
                let [condition, yes, no] = self.as_select(phi, inst)?;
                let block = self.function.block_of(phi)?;
                [yes, no].iter().all(|&arm| self.is_ready_at(self.of(arm), block)).then_some(())?;
                self.translate_choice(phi, condition, yes, no)
            })
    }

    /// The inputs that a phi outside a loop header will need.
    pub(super) fn merged_inputs(&self, phi: ValueId, inst: &Inst) -> SmallVec<[ValueId; 4]> {
        match self.sole_input(phi, inst) {
            _ if self.loop_headed_by(phi).is_some() => SmallVec::new(),
            Some(input) => SmallVec::from_slice(&[input]),
            None => self.as_select(phi, inst).iter().flat_map(|&[_, yes, no]| [no, yes]).collect(),
        }
    }

    /// The one value that a phi can have.
    fn sole_input(&self, phi: ValueId, inst: &Inst) -> Option<ValueId> {
        let is_poison = |input: ValueId| self.function.constant(input) == Some(&Const::Poison);
        let input = only(inst.operands.iter().copied().filter(|&input| input != phi && !is_poison(input)))?;
        let defined_before = |block| Some(self.dominators.strictly_dominates(block, self.function.block_of(phi)?));
        let everywhere = !inst.operands.iter().any(|&input| is_poison(input));
        (everywhere || self.function.block_of(input).and_then(defined_before).unwrap_or(true)).then_some(input)
    }

    /// A phi whose inputs all repeat the same arithmetic.
    fn translate_twins(&self, inst: &Inst) -> Option<Expr> {
        let shape = |&input: &ValueId| {
            self.function.inst(input).filter(|inst| matches!(inst.op, Op::Binary(_))).map(|i| (&i.op, &i.operands))
        };
        only(inst.operands.iter().map(shape))??;
        only(inst.operands.iter().map(|&input| self.of(input)))
    }

    fn translate_header_phi(&self, phi: ValueId, inst: &Inst) -> Option<Expr> {
        let of = self.loop_headed_by(phi)?;
        let input =
            |back: bool| only(inst.incoming().filter(|i| self.loops.contains_block(of, i.1) == back).map(|i| i.0));
        let (first, next) = (input(false)?, input(true)?);
        let addition = self.arithmetic(next).filter(|update| update.op == BinaryOp::Add);
        if let Some(update) = addition {
            let sides = [(update.left, update.right), (update.right, update.left)];
            if let Some(&(_, step)) = sides.iter().find(|&&(own, step)| own == phi && !self.is_defined_in(step, of)) {
                let step = self.of(step);
                return self.settle(phi, [self.of(first), step], next, of, update.flags);
            }
        }

        // Let the phi stand for itself, and see what one iteration makes of it.
        let placeholder = self.opaque(phi);
        self.assign(phi, placeholder);
        let after = self.of(next);
        if let Some(terms) = self.as_sum(after) {
            if let Some(step) = self.step_among(&terms, placeholder, of) {
                let flags = match (addition, self.function.operation(next)) {
                    (Some(update), _) => update.flags.when(update.left == phi),
                    (_, Some(Inst { op: Op::Gep(_), operands, flags, .. })) if operands[0] == phi => {
                        let rises = flags.contains(Flags::NUW)
                            || flags.contains(Flags::NUSW) && self.is_known_non_negative(step);
                        NoWrap::NW.when(flags.intersects(Flags::NUW | Flags::NUSW)) | NoWrap::NUW.when(rises)
                    }
                    _ => NoWrap::NONE,
                };
                let start = self.of(first);
                self.forget(vec![placeholder]);
                return self.settle(phi, [start, step], next, of, flags);
            }
        } else if let Some(lagging) = self.one_iteration_earlier(after, first, of) {
            self.forget(vec![placeholder]);
            return Some(self.assign(phi, lagging));
        }
        self.unassign(phi);
        None
    }

    /// What a sum adds to the phi, if that is invariant or itself a recurrence of the loop.
    fn step_among(&self, terms: &[Expr], phi: Expr, of: LoopId) -> Option<Expr> {
        let others = without(terms, terms.iter().position(|&term| term == phi)?);
        let step = self.add(&others.iter().map(|&term| self.given_backedge(term, of)).collect::<Exprs>());
        (self.is_invariant(step, of) || self.as_rec(step).is_some_and(|(_, own)| own == of)).then_some(step)
    }

    /// Uses the outcome that the latch's condition has whenever the loop goes on.
    fn given_backedge(&self, e: Expr, of: LoopId) -> Expr {
        let branch = self.latch(of).and_then(|latch| self.branch_to(latch, self.loops.header(of)));
        let Some((condition, outcome)) = branch else { return e };
        self.rewrite(e, &mut |part| {
            let value = self.as_opaque(part).filter(|&value| self.is_defined_in(value, of))?;
            match self.function.inst(value)? {
                Inst { op: Op::Select, operands, .. } if operands[0] == condition => {
                    Some(self.of(operands[if outcome { 1 } else { 2 }]))
                }
                _ => (value == condition).then(|| self.constant(1, outcome.into())),
            }
        })
    }

    /// Makes `phi` the recurrence with this start and step.
    fn settle(&self, phi: ValueId, [start, step]: [Expr; 2], next: ValueId, of: LoopId, flags: NoWrap) -> Option<Expr> {
        let rec = Some(self.rec(&[start, step], of, flags)).filter(|&rec| !self.is_unwieldy(rec))?;
        self.assign(phi, rec);
        self.prove_by_ranges(rec);
        if self.function.inst(next).is_some() && self.is_invariant(step, of) && self.update_is_never_poison(next, of) {
            self.rec(&[self.add(&[start, step]), step], of, flags);
        }
        Some(rec)
    }

    /// The expression that lags `after` by one iteration, if it starts at `first`.
    fn one_iteration_earlier(&self, after: Expr, first: ValueId, of: LoopId) -> Option<Expr> {
        let lagging = self
            .map_recurrences(after, of, |rec, own| self.minus(rec, self.as_linear(rec).filter(|_| own == of)?.step))?;
        let start = self.map_recurrences(lagging, of, |rec, own| (own == of).then(|| self.operands(rec)[0]))?;
        (!self.may_trap(lagging) && self.poison_follows(lagging, start) && start == self.of(first)).then_some(lagging)
    }

    /// Whether every path to `block` takes `edge`.
    pub(super) fn edge_dominates(&self, (from, to): Edge, block: BlockId) -> bool {
        self.dominators.dominates(to, block) && {
            let mut entries =
                self.structure.cfg.predecessors(to).iter().filter(|&&p| !self.dominators.dominates(to, p));
            entries.next() == Some(&from) && entries.next().is_none()
        }
    }

    /// Whether the input of `phi` from `source` is chosen only after `edge`.
    pub(super) fn arrives_through(&self, edge: Edge, source: BlockId, phi: ValueId) -> bool {
        (source == edge.0 && self.function.block_of(phi) == Some(edge.1)) || self.edge_dominates(edge, source)
    }

    /// The condition and the two arms of a phi that ends a two-way branch.
    pub fn as_select(&self, phi: ValueId, inst: &Inst) -> Option<[ValueId; 3]> {
        let (Op::Phi(sources), &[a, b]) = (&inst.op, &inst.operands[..]) else { return None };
        let fork = self.dominators.parent(self.function.block_of(phi)?)?;
        let branch = self.function.terminator(fork).1;
        let Op::CondBr([yes, no]) = branch.op else { return None };
        if yes == no || sources.iter().any(|&source| !self.structure.cfg.is_reachable(source)) {
            return None;
        }
        let splits = |x, y| self.arrives_through((fork, yes), x, phi) && self.arrives_through((fork, no), y, phi);
        match (splits(sources[0], sources[1]), splits(sources[1], sources[0])) {
            (true, _) => Some([branch.operands[0], a, b]),
            (_, true) => Some([branch.operands[0], b, a]),
            _ => None,
        }
    }

    pub(super) fn translate_choice(
        &self,
        value: ValueId,
        condition: ValueId,
        yes: ValueId,
        no: ValueId,
    ) -> Option<Expr> {
        if let Some(outcome) = self.function.int(condition) {
            return Some(self.of(if outcome != 0 { yes } else { no }));
        }
        let bits = self.type_bits(self.function.ty(value));
        if let Some(Inst { op: Op::ICmp(predicate), operands, .. }) = self.function.inst(condition)
            && self.facts.width(self.function.ty(operands[0])).is_some_and(|compared| compared <= bits)
        {
            use Predicate::*;
            let (a, b, sign) = (operands[0], operands[1], Sign::of(*predicate));
            let extremum = match predicate {
                Eq | Ne if self.function.int(b) != Some(0) => None,
                Eq => self.choice_on_zero(a, yes, no),
                Ne => self.choice_on_zero(a, no, yes),
                Ugt | Uge | Sgt | Sge => self.choice_on_order(sign, [yes, no, a, b]),
                _ => self.choice_on_order(sign, [yes, no, b, a]),
            };
            if extremum.is_some() {
                return extremum;
            }
        }
        // Between booleans, `c ? x : k` is `k + (c && x - k)`.
        if bits != 1 || self.function.int(yes).or(self.function.int(no)).is_none() {
            return None;
        }
        let [mut test, mut varying, mut fixed] = [condition, yes, no].map(|part| self.of(part));
        if self.is_constant(varying) {
            (test, varying, fixed) = (self.complement(test), fixed, varying);
        }
        Some(self.add(&[fixed, self.min_max(MinMax::SequentialUMin, &[test, self.minus(varying, fixed)?])]))
    }

    /// `high > low ? yes : no`, where the arms are the compared values plus a common offset.
    fn choice_on_order(&self, sign: Sign, values: [ValueId; 4]) -> Option<Expr> {
        let [yes, no, high, low] = values.map(|value| self.of(value));
        if self.is_pointer(yes) && ([yes, no] == [high, low] || [yes, no] == [low, high]) {
            return Some(self.min_max(MinMax::new(sign, yes == high), &[high, low]));
        }
        let widen = |e| Some(self.resize(self.as_integer(e)?, self.bits(yes), sign, 0));
        let (high, low) = (widen(high)?, widen(low)?);
        [(true, high, low), (false, low, high)].into_iter().find_map(|(is_max, if_yes, if_no)| {
            let offset = self.minus(yes, if_yes)?;
            (offset == self.minus(no, if_no)?)
                .then(|| self.add(&[self.min_max(MinMax::new(sign, is_max), &[high, low]), offset]))
        })
    }

    /// `tested == 0 ? if_zero : otherwise`.
    fn choice_on_zero(&self, tested: ValueId, if_zero: ValueId, otherwise: ValueId) -> Option<Expr> {
        let bits = self.type_bits(self.function.ty(otherwise));
        let x = self.zext(self.of(tested), bits);
        let (if_zero, otherwise) = (self.of(if_zero), self.of(otherwise));
        let offset = self.minus(otherwise, x)?;
        if let Some(floor) = self.minus(if_zero, offset).filter(|&floor| self.is_zero(floor) || self.is_one(floor)) {
            return Some(self.add(&[self.max(Sign::Unsigned, x, floor), offset]));
        }
        // A minimum that includes the tested value is zero too.
        let narrow = if let Kind::ZExt(inner) = self.kind(x) { inner } else { x };
        let mut included = false;
        self.walk(otherwise, |part| {
            included |= part == narrow;
            matches!(self.kind(part), Kind::ZExt(_) | Kind::MinMax(MinMax::UMin | MinMax::SequentialUMin, _))
        });
        (included && self.is_zero(if_zero)).then(|| self.min_max(MinMax::SequentialUMin, &[x, otherwise]))
    }
}
