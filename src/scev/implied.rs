//! Proofs from the conditions of dominating branches and assumptions.
//!
//! A *goal* is a comparison to prove at some place, and a *fact* one that holds there because a
//! branch on the way has tested it. Each fact is tried alone, and `false` only means "not shown".
//!
//! ```c
//! void f(int n, long k) {
//!   if (n > 4 && k != 0)
//!     for (long i = 0; i < n; i++) …
//! }
//! ```
//!
//! The loop runs `n` times, and not `max(n, 0)` times, if the goal `0 <s sext(n)` holds on entry:
//!
//! 1. [`Scev::outcomes_before`] climbs from the header along the only way in, and finds that the
//!    condition of the `if` was true. [`Scev::conjuncts`] makes two facts of it.
//! 2. `k != 0` shares no side with the goal, and every rule fails. The other fact, `n >s 4`, has 32
//!    bits and the goal 64, so `implies` widens it by its own sign, to `sext(n) >s 4`.
//! 3. `implies_in_one_width` puts the common side first in both: the goal becomes `sext(n) >s 0`.
//! 4. The predicates are now equal, so `implies_alike` tries its rules in turn. The first, by range,
//!    succeeds: the left sides differ by the constant 0, and every value above 4 is above 0.
//!
//! With `n > m` as the fact and an unsigned short `m`, the range rule fails, since `m` is no constant.
//! The rule by sides then succeeds, as the goal lies around the fact: `0 <= m < n <= n`.

use super::compare::Comparison;
use super::memo::Task;
use super::{Expr, Int, Kind, NoWrap, Range, Scev, Sign::*};
use crate::cfg::LoopId;
use crate::ir::{BinaryOp, BlockId, Flags, Inst, Op, Predicate::*, Type, ValueId};

/// How far up the dominator tree conditions are gathered.
const MAX_CLIMB: usize = 64;

/// A condition, and the outcome that it is known to have.
pub(super) type Outcome = (ValueId, bool);

impl Scev<'_> {
    /// What taking the edge from `source` to `target` shows.
    pub(super) fn branch_to(&self, source: BlockId, target: BlockId) -> Option<Outcome> {
        let branch = self.function.terminator(source).1;
        matches!(branch.op, Op::CondBr([yes, no]) if yes != no)
            .then(|| (branch.operands[0], branch.targets()[0] == target))
    }

    fn sole_predecessor(&self, block: BlockId) -> Option<BlockId> {
        if let [only] = self.structure.cfg.predecessors(block) { Some(*only) } else { None }
    }

    /// The outcomes on the one way into `block`, nearest first. For a loop header, that is the way into the loop.
    pub(super) fn outcomes_before(&self, block: BlockId) -> impl Iterator<Item = Outcome> {
        let edge_into = |block: BlockId, any_loop: bool| match self.sole_predecessor(block) {
            Some(source) => Some((source, block)),
            None => {
                let of = self.loops.innermost(block).filter(|&of| any_loop || self.loops.header(of) == block)?;
                Some((self.block_before(of)?, self.loops.header(of)))
            }
        };
        let edges = std::iter::successors(edge_into(block, false), move |edge| edge_into(edge.0, true));
        edges.take(MAX_CLIMB).filter_map(|(source, target)| self.branch_to(source, target))
    }

    pub(super) fn assumed_before(&self, block: BlockId) -> impl Iterator<Item = Outcome> {
        let before =
            self.facts.assumptions().iter().filter(move |(at, _)| self.dominators.strictly_dominates(at.0, block));
        before.map(|&(_, condition)| (condition, true))
    }

    /// The operands of a conjunction, or with `is_and` false of a disjunction, in either spelling.
    pub(super) fn as_logical(&self, value: ValueId, is_and: bool) -> Option<[ValueId; 2]> {
        let inst = self.function.inst(value).filter(|_| self.function.ty(value) == &Type::Int(1))?;
        match (&inst.op, &inst.operands[..], is_and) {
            (Op::Binary(BinaryOp::And), &[a, b], true) | (Op::Binary(BinaryOp::Or), &[a, b], false) => Some([a, b]),
            (Op::Select, &[a, b, no], true) if self.function.int(no) == Some(0) => Some([a, b]),
            (Op::Select, &[a, yes, b], false) if self.function.int(yes) == Some(-1) => Some([a, b]),
            _ => None,
        }
    }

    pub(super) fn as_comparison(&self, (condition, outcome): Outcome) -> Option<Comparison> {
        let Inst { op: Op::ICmp(predicate), operands, .. } = self.function.inst(condition)? else { return None };
        let predicate = if outcome { *predicate } else { predicate.negated() };
        let narrow = self.facts.width(self.function.ty(operands[0]))? <= super::MAX_BITS;
        narrow.then(|| Comparison::new(self.of(operands[0]), predicate, self.of(operands[1])))
    }

    pub(super) fn holds_on_entry(&self, of: LoopId, goal: Comparison) -> bool {
        self.is_evident(goal) || self.holds_at(self.loops.header(of), goal)
    }

    fn holds_at(&self, block: BlockId, goal: Comparison) -> bool {
        // The two halves of a strict ordering may have different reasons.
        let mut halves = (goal.is_ordering() && !goal.admits_equality())
            .then(|| [goal.other_strictness(), goal.with(Ne)].map(|half| (half, self.is_evident(half))));
        if !self.structure.cfg.is_reachable(block) || matches!(halves, Some([(_, true), (_, true)])) {
            return true;
        }
        self.outcomes_before(block).chain(self.assumed_before(block)).any(|outcome| {
            self.outcome_implies(outcome, goal, Some(block))
                || halves.as_mut().is_some_and(|halves| {
                    for (half, proved) in halves.iter_mut() {
                        *proved = *proved || self.outcome_implies(outcome, *half, Some(block));
                    }
                    halves[0].1 && halves[1].1
                })
        })
    }

    pub(super) fn holds_on_backedge(&self, of: LoopId, goal: Comparison) -> bool {
        if self.is_evident(goal) {
            return true;
        }
        let (header, Some(latch)) = (self.loops.header(of), self.latch(of)) else { return false };
        let proves = |outcome| self.outcome_implies(outcome, goal, None);
        let from_the_body = || {
            let below_count = self.exit_count(of, latch).map(|count| {
                let counter = self.rec(&[self.like(count, 0), self.like(count, 1)], of, NoWrap::NUW | NoWrap::NW);
                Comparison::new(counter, Ult, count)
            });
            let assumed = self.facts.assumptions().iter().filter(|(at, _)| self.dominators.dominates(at.0, latch));
            let path = self.dominators.upwards(latch);
            let passed = path.take_while(|&block| block != header).take(MAX_CLIMB);
            let taken = passed.filter_map(|block| self.branch_to(self.sole_predecessor(block)?, block));
            below_count.is_some_and(|fact| self.implies(fact, goal, None))
                || assumed.map(|&(_, condition)| (condition, true)).chain(taken).any(proves)
        };
        self.branch_to(latch, header).is_some_and(proves)
            || self.exclusively(Task::BackedgeWalk, from_the_body) == Some(true)
    }

    fn outcome_implies(&self, (condition, outcome): Outcome, goal: Comparison, place: Option<BlockId>) -> bool {
        if let Some(constant) = self.function.int(condition) {
            return (constant != 0) != outcome;
        }
        let proved = self.exclusively(Task::Condition(condition), || {
            self.conjuncts((condition, outcome)).into_iter().any(|part| {
                let same_sign = self.function.inst(part.0).is_some_and(|inst| inst.flags.contains(Flags::SAMESIGN));
                self.as_comparison(part).is_some_and(|fact| {
                    self.implies(fact, goal, place)
                        || same_sign && fact.sign() != goal.sign() && self.implies(fact.other_sign(), goal, place)
                })
            })
        });
        proved == Some(true)
    }

    /// The outcomes that together make up this one, from left to right.
    pub(super) fn conjuncts(&self, (condition, outcome): Outcome) -> Vec<Outcome> {
        let (mut found, mut pending) = (Vec::new(), vec![condition]);
        for _ in 0..MAX_CLIMB {
            let Some(next) = pending.pop() else { break };
            match self.as_logical(next, outcome) {
                Some([a, b]) => pending.extend([b, a]),
                None => found.push((next, outcome)),
            }
        }
        found
    }

    /// Whether `goal` follows from `fact`, which holds at the start of `place`.
    fn implies(&self, fact: Comparison, goal: Comparison, place: Option<BlockId>) -> bool {
        if !self.may_prove() {
            return false;
        }
        let (fact_bits, goal_bits) = (self.bits(fact.left), self.bits(goal.left));
        let has_pointer = |test: Comparison| self.is_pointer(test.left) || self.is_pointer(test.right);
        let widen = |test: Comparison, bits| test.map(|side| self.resize(side, bits, test.sign(), 0));
        if fact_bits == goal_bits {
            return self.implies_in_one_width(fact, goal, place);
        }
        if fact_bits < goal_bits {
            return !has_pointer(fact) && self.implies_in_one_width(widen(fact, goal_bits), goal, place);
        }
        let top = self.number(Int::low_mask(fact_bits, goal_bits));
        let fits = |side| self.is_evident(Comparison::new(side, Ule, top));
        let narrows = fact.sign() == Unsigned && !has_pointer(fact) && fits(fact.left) && fits(fact.right);
        narrows && self.implies_in_one_width(widen(fact, goal_bits), goal, place)
            || !has_pointer(goal) && self.implies_in_one_width(fact, widen(goal, fact_bits), place)
    }

    fn implies_in_one_width(&self, fact: Comparison, goal: Comparison, place: Option<BlockId>) -> bool {
        let mut goal = self.canonical(goal);
        if goal.left == goal.right {
            return goal.admits_equality();
        }
        let mut fact = self.canonical(fact);
        if fact.left == fact.right {
            return !fact.admits_equality();
        }
        if goal.left == fact.right || goal.right == fact.left {
            if self.is_constant(goal.right) { fact = fact.swapped() } else { goal = goal.swapped() }
        }
        let alike = |fact: Comparison, goal: Comparison| self.implies_alike(fact, goal, place);
        if fact.predicate == goal.predicate {
            return alike(fact, goal);
        }
        if fact.predicate.swapped() == goal.predicate {
            let can_swap = |test: Comparison| !self.is_constant(test.right) && !self.is_rec(test.left);
            let mirrored = |test: Comparison| {
                (!self.is_pointer(test.left) && !self.is_pointer(test.right))
                    .then(|| test.map(|side| self.complement(side)).with(test.predicate.swapped()))
            };
            return match (can_swap(goal), can_swap(fact)) {
                (true, _) => alike(fact, goal.swapped()),
                (_, true) => alike(fact.swapped(), goal),
                _ => {
                    mirrored(goal).is_some_and(|goal| alike(fact, goal))
                        || mirrored(fact).is_some_and(|fact| alike(fact, goal))
                }
            };
        }
        if fact.other_sign().predicate == goal.predicate {
            let both = |test: fn(&Self, Expr) -> bool| test(self, fact.left) && test(self, fact.right);
            if both(Self::is_known_non_negative) || both(Self::is_known_negative) {
                return alike(fact.other_sign(), goal);
            }
            let upper = goal.ascending().right;
            if if goal.sign() == Signed { self.is_known_non_negative(upper) } else { self.is_known_negative(upper) } {
                return alike(fact.ascending(), goal.ascending().other_sign());
            }
        }
        // A value that differs from its least possible one is greater.
        let excluded = if self.is_constant(fact.left) { fact.swapped() } else { fact };
        if let Some(least) = self.int(excluded.right).filter(|_| fact.predicate == Ne && goal.is_ordering())
            && self.least(excluded.left, goal.sign()) == least
        {
            let falling = goal.ascending().swapped();
            let above =
                |bound: Int| alike(Comparison::new(excluded.left, falling.predicate, self.number(bound)), falling);
            if goal.admits_equality() && above(least.plus(1)) || above(least) {
                return true;
            }
        }
        fact.predicate == Eq && goal.admits_equality() && alike(fact.with(goal.predicate), goal)
            || goal.predicate == Ne && !fact.admits_equality() && alike(fact, goal.with(fact.predicate))
            || self.implies_by_range(fact, goal)
    }

    fn implies_by_range(&self, fact: Comparison, goal: Comparison) -> bool {
        self.int(fact.right).zip(self.int(goal.right)).is_some_and(|(known, wanted)| {
            self.constant_gap(goal.left, fact.left).is_some_and(|gap| {
                Range::satisfying(fact.predicate, known)
                    .plus(Range::single(gap))
                    .always(goal.predicate, Range::single(wanted))
            })
        })
    }

    /// The case of equal predicates.
    fn implies_alike(&self, fact: Comparison, goal: Comparison, place: Option<BlockId>) -> bool {
        self.implies_by_range(fact, goal)
            || self.implies_after_offset(fact, goal) == Some(true)
            || place.is_some_and(|block| self.implies_in_first_iteration(fact, goal, block))
            || self.implies_by_sides(fact, goal)
    }

    /// Adding one constant to both sides of `<` keeps it, if the greater side does not wrap.
    fn implies_after_offset(&self, fact: Comparison, goal: Comparison) -> Option<bool> {
        let (_, of) = self.as_rec(goal.left).filter(|_| matches!(goal.predicate, Ult | Slt))?;
        self.as_rec(fact.left).filter(|(_, own)| *own == of)?;
        let gap = self
            .constant_gap(goal.left, fact.left)
            .filter(|&gap| self.constant_gap(goal.right, fact.right) == Some(gap))?;
        let room = Comparison::new(fact.right, goal.predicate, self.number(Int::least(gap.bits(), goal.sign()) - gap));
        Some(gap.is_zero() || self.is_ready_before(fact.right, of) && self.holds_on_entry(of, room))
    }

    /// A fact that holds in each iteration holds for the start of its recurrence.
    fn implies_in_first_iteration(&self, fact: Comparison, goal: Comparison, block: BlockId) -> bool {
        let (rec, other) = if self.is_rec(fact.left) { (fact.left, fact.right) } else { (fact.right, fact.left) };
        self.as_rec(rec).is_some_and(|(parts, of)| {
            self.loops.contains_block(of, block)
                && self.latch(of).is_some_and(|latch| self.dominators.dominates(block, latch))
                && self.is_ready_before(other, of)
                && self.implies_alike(fact.map(|side| if side == rec { parts[0] } else { side }), goal, None)
        })
    }

    fn implies_by_sides(&self, fact: Comparison, goal: Comparison) -> bool {
        if !goal.is_ordering() {
            return self.is_same(fact.left, goal.left) && self.is_same(fact.right, goal.right);
        }
        let (fact, goal) = (fact.ascending(), goal.ascending());
        let at_most = |a, b| self.is_evident(Comparison::new(a, goal.sign().pick(Ule, Sle), b));
        at_most(goal.left, fact.left) && at_most(fact.right, goal.right)
            || self.implies_by_parts(fact.swapped(), goal.swapped(), 0)
    }

    /// Proves `>` by taking its left side apart.
    fn implies_by_parts(&self, fact: Comparison, goal: Comparison, depth: u32) -> bool {
        let natural = |e| self.is_known_non_negative(e);
        if depth > 2 || !(goal.predicate == Sgt || goal.predicate == Ugt && natural(fact.left) && natural(fact.right)) {
            return false;
        }
        let (fact, minus_one) = (fact.with(Sgt), self.like(goal.left, -1));
        let shown_natural =
            |side| self.nested(|| Some(self.implies_alike(fact, Comparison::new(side, Sgt, minus_one), None)));
        if goal.predicate == Ugt && [goal.left, goal.right].into_iter().any(|side| shown_natural(side) != Some(true)) {
            return false;
        }
        let exceeds = |a, b| {
            let part = Comparison::new(a, Sgt, b);
            self.is_evident(part) || self.implies_by_parts(fact, part, depth + 1)
        };
        let unextended = |e| if let Kind::SExt(inner) = self.kind(e) { inner } else { e };
        let left = unextended(goal.left);
        if let Some(terms) = self.as_sum(left) {
            let &[a, b] = &*terms else { return false };
            let outweighs = |a, b| exceeds(a, minus_one) && exceeds(b, goal.right);
            return left == goal.left && self.never_wraps(left, Signed) && (outweighs(a, b) || outweighs(b, a));
        }
        if let Some(Inst { op: Op::Binary(BinaryOp::SDiv), operands, .. }) =
            self.as_opaque(left).and_then(|v| self.function.inst(v))
        {
            let divisor =
                self.facts.int(operands[1]).filter(|divisor| divisor.is_positive() && !self.is_pointer(fact.right));
            let Some(divisor) = divisor.filter(|_| self.known(operands[0]) == Some(unextended(fact.left))) else {
                return false;
            };
            let divisor = divisor.resize(self.bits(fact.right), Signed);
            return self.is_known_non_positive(goal.right) && exceeds(fact.right, self.number(divisor.plus(-2)))
                || self.is_known_negative(goal.right) && exceeds(fact.right, self.number(!divisor));
        }
        [goal.with(Sgt), goal.with(Sgt).swapped()]
            .into_iter()
            .any(|goal| self.holds_for_each_input(fact, goal, depth + 1) == Some(true))
    }

    /// Proves a comparison of a phi for each of its inputs.
    fn holds_for_each_input(&self, fact: Comparison, goal: Comparison, depth: u32) -> Option<bool> {
        let value = self.as_opaque(goal.left)?;
        let (phi, block) = self.function.inst(value).filter(|inst| inst.is_phi()).zip(self.function.block_of(value))?;
        self.exclusively(Task::Merge(value), || {
            self.is_ready_at(goal.right, block)
                && phi.operands.iter().all(|&input| {
                    let case = Comparison { left: self.of(input), ..goal };
                    self.is_ready_at(case.left, block)
                        && (self.is_evident(case)
                            || self.implies_by_range(fact, case)
                            || self.implies_by_parts(fact, case.ascending().swapped(), depth))
                })
        })
    }
}
