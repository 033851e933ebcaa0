//! How often a loop's back edge is taken: from its exits and their conditions down to single comparisons.

use super::compare::Comparison;
use super::implied::Outcome;
use super::memo::Source;
use super::{Expr, Int, MinMax, Range, Scev, Sign::*};
use crate::cfg::LoopId;
use crate::ir::{BinaryOp, BlockId, Inst, Op, Predicate};
use smallvec::SmallVec;

/// What is known of the number of back edges before one exit is taken.
#[derive(Clone, Copy, Default)]
pub(super) struct Limit {
    pub exact: Option<Expr>,
    pub max: Option<Int>,
}

#[derive(Clone, Default)]
pub(super) struct Counts {
    exits: SmallVec<[(BlockId, Option<Expr>); 1]>,
    max: Option<Int>,
}

/// One exit of a loop.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub of: LoopId,
    /// Whether the condition at hand is the loop's only way out.
    pub is_only: bool,
}

fn smaller(a: Option<Int>, b: Option<Int>) -> Option<Int> {
    a.into_iter().chain(b).reduce(|a, b| {
        let bits = a.bits().max(b.bits());
        a.resize(bits, Unsigned).min(b.resize(bits, Unsigned), Unsigned)
    })
}

impl Scev<'_> {
    pub fn backedge_count(&self, of: LoopId) -> Option<Expr> {
        let counts: Vec<Expr> =
            self.counts(of, |counts| counts.exits.iter().map(|exit| exit.1).collect::<Option<_>>())?;
        self.widest_min(MinMax::SequentialUMin, &counts)
    }

    pub fn max_backedge_count(&self, of: LoopId) -> Option<u128> {
        self.max_count(of)?.unsigned().try_into().ok()
    }

    pub(super) fn max_count(&self, of: LoopId) -> Option<Int> {
        self.counts(of, |counts| counts.max)
    }

    pub(super) fn exit_count(&self, of: LoopId, exiting: BlockId) -> Option<Expr> {
        self.counts(of, |counts| counts.exits.iter().find(|exit| exit.0 == exiting)?.1)
    }

    fn counts<T>(&self, of: LoopId, read: impl Fn(&Counts) -> Option<T>) -> Option<T> {
        if let Some(counts) = self.memo.borrow().counts.get(&of) {
            return read(counts);
        }
        self.nested(|| {
            // While the count is being found, it is unknown. What was derived from that is dropped afterwards.
            self.memo.borrow_mut().counts.insert(of, Counts::default());
            let counts = self.count_exits(of);
            if counts.max.is_some() {
                let recurrences = self.store.borrow().recurrences.get(&of).cloned();
                self.forget(recurrences.unwrap_or_default());
            }
            counts.exits.iter().filter_map(|exit| exit.1).for_each(|count| self.depend(Source::Count(of), count));
            let result = read(&counts);
            self.memo.borrow_mut().counts.insert(of, counts);
            result
        })
    }

    fn count_exits(&self, of: LoopId) -> Counts {
        let mut counts = Counts::default();
        let exiting = self.loops.exiting_blocks(of);
        let exit = Exit { of, is_only: exiting.len() == 1 };
        for &block in exiting {
            let branch = self.function.terminator(block).1;
            let leaving = matches!(branch.op, Op::CondBr(_))
                .then(|| (branch.operands[0], !self.loops.contains_block(of, branch.targets()[0])));
            if leaving
                .is_some_and(|(test, outcome)| self.function.int(test).is_some_and(|value| (value != 0) != outcome))
            {
                continue;
            }
            let limit = match leaving {
                _ if !self.latch(of).is_some_and(|latch| self.dominators.dominates(block, latch)) => None,
                Some(leaving) => Some(self.limit_of_condition(leaving, exit, &mut 64)),
                None => self.limit_of_switch(branch, exit),
            };
            let limit = limit.unwrap_or_default();
            let at_once = limit.max.filter(|max| max.is_zero()).map(|zero| self.number(zero));
            counts.exits.push((block, at_once.or(limit.exact).filter(|&count| !self.is_unwieldy(count))));
            counts.max = smaller(counts.max, limit.max);
        }
        counts
    }

    pub(super) fn exactly(&self, count: Expr) -> Limit {
        Limit { exact: Some(count), max: Some(self.greatest(count, Unsigned)) }
    }

    fn limit_of_switch(&self, switch: &Inst, exit: Exit) -> Option<Limit> {
        let Op::Switch(targets) = &switch.op else { return None };
        let mut leaving = (0..targets.len()).filter(|&case| !self.loops.contains_block(exit.of, targets[case]));
        let case = leaving.next().filter(|&case| case > 0 && leaving.next().is_none())?;
        let tested = self.at_scope(self.of(switch.operands[0]), Some(exit.of));
        self.steps_to_zero(self.minus(tested, self.of(switch.operands[case]))?, exit)
    }

    fn limit_of_condition(&self, (condition, outcome): Outcome, exit: Exit, fuel: &mut u32) -> Limit {
        let Some(left) = fuel.checked_sub(1) else { return Limit::default() };
        *fuel = left;
        for is_and in [true, false] {
            let Some(parts) = self.as_logical(condition, is_and) else { continue };
            let either_exits = is_and != outcome;
            let part_exit = Exit { is_only: exit.is_only && !either_exits, ..exit };
            let [a, b] = parts.map(|part| self.limit_of_condition((part, outcome), part_exit, fuel));
            let is_select = self.function.inst(condition).is_some_and(|inst| inst.op == Op::Select);
            let which = if is_select { MinMax::SequentialUMin } else { MinMax::UMin };
            return match parts.map(|part| self.function.int(part).map(|value| (value != 0) == is_and)) {
                [_, Some(true)] | [Some(false), None] => a,
                [_, Some(false)] | [Some(true), None] => b,
                _ if either_exits => Limit {
                    exact: a.exact.zip(b.exact).and_then(|(a, b)| self.widest_min(which, &[a, b])),
                    max: smaller(a.max, b.max),
                },
                _ => a.exact.filter(|_| a.exact == b.exact).map(|count| self.exactly(count)).unwrap_or_default(),
            };
        }
        if let Some(value) = self.function.int(condition) {
            return if (value != 0) == outcome { self.exactly(self.constant(1, 0)) } else { Limit::default() };
        }
        let staying = self.as_comparison((condition, !outcome));
        staying
            .or_else(|| self.as_overflow_test((condition, outcome)))
            .and_then(|staying| self.limit_of_comparison(staying, exit))
            .or_else(|| Some(self.exactly(self.number(self.count_by_running(condition, exit.of, outcome)?))))
            .unwrap_or_else(|| Limit { exact: None, max: self.limit_of_shifting((condition, outcome), exit.of) })
    }

    /// The condition for staying in a loop that ends when adding a positive constant overflows.
    fn as_overflow_test(&self, (condition, outcome): Outcome) -> Option<Comparison> {
        let flag = self
            .function
            .inst(condition)
            .filter(|inst| outcome && matches!(&inst.op, Op::ExtractValue(path) if path == &[1]))?;
        let call = self.function.inst(flag.operands[0])?;
        let (_, sign) = self.facts.checked_call(call).filter(|(op, _)| *op == BinaryOp::Add)?;
        let addend = self.facts.int(call.operands[1]).filter(|addend| addend.is_positive())?;
        let limit = self.number(Int::least(addend.bits(), sign) - addend);
        Some(Comparison::new(self.of(call.operands[0]), sign.pick(Predicate::Ult, Predicate::Slt), limit))
    }

    /// A value that is shifted again and again is zero within as many iterations as it has bits.
    fn limit_of_shifting(&self, (condition, outcome): Outcome, of: LoopId) -> Option<Int> {
        let Inst { op: Op::ICmp(predicate), operands, .. } = self.function.inst(condition)? else { return None };
        let shift = |value| {
            let inst = self.function.inst(value)?;
            let Op::Binary(op @ (BinaryOp::Shl | BinaryOp::LShr | BinaryOp::AShr)) = inst.op else { return None };
            self.function.int(inst.operands[1]).filter(|&amount| amount > 0).map(|_| (op, inst.operands[0]))
        };
        let phi = shift(operands[0]).map_or(operands[0], |(_, shifted)| shifted);
        let latch = self.latch(of).filter(|_| self.loop_headed_by(phi) == Some(of))?;
        let input = |back: bool| {
            self.function.inst(phi)?.incoming().find(|input| (input.1 == latch) == back).map(|input| input.0)
        };
        let (op, _) = shift(input(true)?).filter(|&(_, shifted)| shifted == phi)?;
        let bound = self.facts.int(operands[1])?;
        let settles = op != BinaryOp::AShr
            || self.block_before(of).is_some() && self.facts.known_bits(input(false)?).zeros.is_negative();
        let leaves = Range::satisfying(*predicate, bound).contains(Int::zero(bound.bits())) == outcome;
        (settles && leaves).then(|| Int::new(bound.bits(), bound.bits().into()))
    }
}
