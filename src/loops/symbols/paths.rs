//! The conditions under which blocks run and edges are taken. Each is necessary, and where it can be, sufficient.

use super::terms::unsigned;
use super::{Meaning, Side, Symbols, always, never, number};
use crate::arena::IndexSet;
use crate::cfg::LoopId;
use crate::ir::{BinaryOp, BlockId, Inst, Op, Predicate, Type, ValueId};
use crate::options::limits;
use crate::poly::{PwAff, Set};
use crate::scev::{Expr, Scev};

/// A condition with more cases is replaced by a weaker one.
const MOST_CASES: usize = 16;
/// How many edges are followed back from one block.
const MOST_EDGES: usize = 32;

impl Symbols<'_, '_> {
    /// That `block` runs in the iteration on `side`, given that the loop's header does.
    pub fn guard(&mut self, block: BlockId, side: Side) -> Set {
        let (facts, loops) = (self.facts, self.facts.loops());
        let parent = |&block: &BlockId| {
            let above = facts.structure.dominators.parent(block).filter(|_| block != loops.header(self.id))?;
            // How an inner loop was left is not followed.
            let left = facts.loops_from(loops.innermost(above)).take_while(|&id| !loops.contains_block(id, block));
            Some(left.last().map_or((above, false), |id| (loops.header(id), true)))
        };
        let (mut chain, mut next) = (Vec::new(), block);
        while let Some((above, has_left)) = parent(&next).filter(|_| !self.guards.contains_key(&(next, side))) {
            chain.push((next, has_left, self.post_dominators.dominates(next, above)));
            next = above;
        }
        let mut guard = self.guards.get(&(next, side)).cloned().unwrap_or_else(always);
        for (block, has_left, follows) in chain.into_iter().rev() {
            if has_left && !follows {
                guard = guard.intersect(self.doubt());
            } else if !follows {
                let sources =
                    facts.structure.cfg.predecessors(block).iter().filter(|&&from| !facts.dominates(block, from));
                let any =
                    self.nested(|this| sources.fold(never(), |any, &from| any.union(this.edge(from, block, side))));
                guard = any
                    .map(Set::coalesce)
                    .filter(|any| any.disjuncts() <= MOST_CASES)
                    .unwrap_or_else(|| guard.intersect(self.doubt()));
            }
            self.guards.insert((block, side), guard.clone());
        }
        guard
    }

    /// That control goes from one block of the loop to the other.
    pub fn edge(&mut self, from: BlockId, to: BlockId, side: Side) -> Set {
        let loops = self.facts.loops();
        let leaves_inner = loops.innermost(from).is_some_and(|id| id != self.id && !loops.contains_block(id, to));
        if leaves_inner && loops.contains_block(self.id, to) {
            let is_only_way = loops.innermost(from).is_some_and(|id| loops.exiting_blocks(id).len() == 1);
            let guard = self.guard(to, side);
            return if is_only_way { guard } else { guard.intersect(self.doubt()) };
        }
        self.guard(from, side).intersect(self.branch(from, to, side))
    }

    /// That the terminator of `from` picks `to`.
    fn branch(&mut self, from: BlockId, to: BlockId, side: Side) -> Set {
        let (id, inst) = self.facts.function.terminator(from);
        match &inst.op {
            Op::CondBr([yes, no]) if yes != no => self.truth(inst.operands[0], *yes == to, side),
            Op::Switch(targets) if targets.len() <= MOST_CASES => {
                let (mut chosen, mut unmatched) = (never(), always());
                for (&case, &target) in inst.operands[1..].iter().zip(&targets[1..]) {
                    let [value, case] = [inst.operands[0], case].map(|operand| self.operand(operand, id, side));
                    unmatched = unmatched.intersect(value.clone().ne_set(&case));
                    chosen = if target == to { chosen.union(value.eq_set(case)) } else { chosen };
                }
                if targets[0] == to { chosen.union(unmatched) } else { chosen }
            }
            Op::Switch(_) => self.doubt(),
            _ => always(),
        }
    }

    /// That control goes from `from` to `to`, given that it reaches the block above `to`, which dominates both.
    pub(super) fn way(&mut self, from: BlockId, to: BlockId, side: Side) -> Set {
        let mut fuel = MOST_EDGES;
        let start = self.facts.structure.dominators.parent(to).unwrap_or(from);
        self.way_from(start, [from, to], side, &mut fuel).unwrap_or_else(|| self.doubt())
    }

    fn way_from(&mut self, start: BlockId, [from, to]: [BlockId; 2], side: Side, fuel: &mut usize) -> Option<Set> {
        *fuel = fuel.checked_sub(1)?;
        let facts = self.facts;
        let taken = self.branch(from, to, side);
        if from == start || self.post_dominators.dominates(from, start) {
            return Some(taken);
        }
        let mut any = never();
        for &earlier in
            facts.structure.cfg.predecessors(from).iter().filter(|&&earlier| !facts.dominates(from, earlier))
        {
            any = any.union(self.way_from(start, [earlier, from], side, fuel)?);
        }
        Some(any.intersect(taken).coalesce()).filter(|way| way.disjuncts() <= MOST_CASES)
    }

    /// That the truth value `test` is `wanted`.
    pub fn truth(&mut self, test: ValueId, wanted: bool, side: Side) -> Set {
        let function = self.facts.function;
        if *function.ty(test) != Type::Int(1) {
            return always();
        }
        let by_parts = |this: &mut Self| match function.inst(test).map(|inst| (&inst.op, &inst.operands[..]))? {
            (&Op::Binary(operator @ (BinaryOp::And | BinaryOp::Or)), &[left, right]) => {
                let [left, right] = [left, right].map(|part| this.truth(part, wanted, side));
                Some(if (operator == BinaryOp::And) == wanted { left.intersect(right) } else { left.union(right) })
            }
            (Op::Binary(BinaryOp::Xor), &[inner, all]) if function.int(all) == Some(-1) => {
                Some(this.truth(inner, !wanted, side))
            }
            _ => this.comparison(test, wanted, side),
        };
        let known = self.nested(by_parts).flatten().map(Set::coalesce).filter(|set| set.disjuncts() <= MOST_CASES);
        known.unwrap_or_else(|| {
            let value = self.function(self.facts.scev.of(test), side);
            value.eq_set(number(-i128::from(wanted)))
        })
    }

    /// The same, if `test` is a comparison.
    pub(super) fn comparison(&mut self, test: ValueId, wanted: bool, side: Side) -> Option<Set> {
        let (facts, inst) = (self.facts, self.facts.function.inst(test)?);
        match (&inst.op, &inst.operands[..]) {
            (&Op::ICmp(predicate), &[left, right]) if Scev::is_analyzable(facts.function.ty(left)) => {
                let [left, right] = [left, right].map(|operand| {
                    let (signed, expr) = (self.operand(operand, test, side), facts.scev.of(operand));
                    let is_plain = !predicate.is_unsigned() || facts.scev.is_known_non_negative(expr);
                    if is_plain { signed } else { unsigned(signed, facts.scev.bits(expr)) }
                });
                let relation = match if wanted { predicate } else { predicate.negated() } {
                    Predicate::Eq => PwAff::eq_set,
                    Predicate::Ne => PwAff::ne_set,
                    Predicate::Slt | Predicate::Ult => PwAff::lt_set,
                    Predicate::Sle | Predicate::Ule => PwAff::le_set,
                    Predicate::Sgt | Predicate::Ugt => PwAff::gt_set,
                    Predicate::Sge | Predicate::Uge => PwAff::ge_set,
                };
                Some(relation(left, right))
            }
            (&Op::FCmp(predicate), &[left, right]) => {
                Some(self.float_comparison(predicate, [left, right], wanted, side))
            }
            _ => None,
        }
    }

    /// That each subscript of `access` is within the length of the array type that it indexes.
    pub fn in_declared(&mut self, access: ValueId, side: Side) -> Set {
        let (function, mut within) = (self.facts.function, always());
        let mut pointer = function.inst(access).and_then(|inst| inst.address().or(inst.arguments().first().copied()));
        while let Some(Inst { op: Op::Gep(source), operands, .. }) =
            pointer.and_then(|pointer| function.operation(pointer))
        {
            let mut indexed = source;
            for &index in operands.iter().skip(2) {
                let Type::Array(array) = indexed else { break };
                // An array of one element at the end of a structure is meant to be longer.
                if array.len > 1 && function.ty(index).int_bits().is_some() {
                    let subscript = self.operand(index, access, side);
                    within = within
                        .intersect(subscript.clone().nonneg_set())
                        .intersect(subscript.lt_set(number(array.len.into())));
                }
                indexed = &array.element;
            }
            pointer = operands.first().copied();
        }
        within
    }

    /// That the inner loop `id` is in its first iteration, or is not. `user` may come after it, and then sees its last.
    pub fn is_first(&mut self, id: LoopId, user: BlockId, wanted: bool, side: Side) -> Set {
        let count = self.facts.scev.backedge_count(id).filter(|_| !self.facts.loops().contains_block(id, user));
        let number_of_it = match count {
            Some(count) => self.function(count, side),
            None if self.facts.loops().contains_block(id, user) => {
                let at = self.iteration(id, side);
                self.variable(at)
            }
            None => {
                let at = self.named(Meaning::Repeats(id, side), |this, at| this.variable(at).nonneg_set());
                self.variable(at)
            }
        };
        if wanted { number_of_it.eq_set(number(0)) } else { number_of_it.ne_set(number(0)) }
    }

    pub fn is_one(&mut self, expr: Expr, side: Side) -> Set {
        self.function(expr, side).eq_set(number(1))
    }

    /// That `value` is not thrown away, if it is only computed for one side of a `select`.
    pub fn is_chosen(&mut self, mut value: ValueId, side: Side) -> Set {
        let (facts, mut chosen) = (self.facts, always());
        for _ in 0..MOST_EDGES {
            let users = facts.uses.users(value);
            let Some(&user) = users.first().filter(|&first| users.iter().all(|other| other == first)) else { break };
            let Some(inst) = facts.function.inst(user).filter(|_| facts.loop_of(user) == facts.loop_of(value)) else {
                break;
            };
            match (&inst.op, &inst.operands[..]) {
                (Op::Select, &[test, yes, no]) if test != value && yes != no => {
                    chosen = chosen.intersect(self.truth(test, yes == value, side)).coalesce()
                }
                (Op::Binary(_) | Op::Cast(_) | Op::FNeg, _) => {}
                (Op::Call(_), _) if facts.intrinsic(inst).is_some() => {}
                _ => break,
            }
            value = user;
        }
        chosen
    }

    /// That the loop `id` is left in the iteration that it is in, if that is its first. This is only sufficient.
    pub(super) fn ends_at_once(&mut self, id: LoopId, side: Side) -> Set {
        let (facts, loops) = (self.facts, self.facts.loops());
        if let Some(count) = facts.scev.backedge_count(id) {
            return self.function(count, side).eq_set(number(0));
        }
        let is_passed = |&&block: &&BlockId| {
            loops.innermost(block) == Some(id) && loops.latches(id).iter().all(|&latch| facts.dominates(block, latch))
        };
        let mut any = never();
        for &from in loops.exiting_blocks(id).iter().filter(is_passed) {
            for &to in facts.function.successors(from).iter().filter(|&&to| !loops.contains_block(id, to)) {
                any = any.union(self.branch(from, to, side));
            }
        }
        any.coalesce()
    }

    /// What the branches that lead to the loop, and the calls of `llvm.assume` that it cannot avoid, promise.
    pub(super) fn promises(&mut self) -> Vec<Set> {
        if let Some(known) = &self.promises {
            return known.clone();
        }
        let (facts, header, mut promises) = (self.facts, self.facts.loops().header(self.id), Vec::new());
        for &call in facts.assumes {
            let (Some(block), Some(inst)) = (facts.function.block_of(call), facts.function.inst(call)) else {
                continue;
            };
            let is_repeated = facts.loop_of(call) == Some(self.id)
                && facts.loops().latches(self.id).iter().all(|&latch| facts.dominates(block, latch));
            if (is_repeated || facts.dominates(block, header)) && promises.len() < limits::GUARDING_BLOCKS {
                promises.push(self.truth(inst.operands[0], true, Side::Earlier));
            }
        }
        let above = facts.structure.dominators.upwards(header);
        for block in above.take(limits::GUARDING_BLOCKS) {
            let cfg = &facts.structure.cfg;
            let entries =
                IndexSet::from_iter(cfg.predecessors(block).iter().filter(|&&from| !facts.dominates(block, from)));
            let is_avoidable = |above: BlockId| !self.post_dominators.dominates(block, above);
            if entries.len() == 1 || facts.structure.dominators.parent(block).is_some_and(is_avoidable) {
                let any =
                    entries.into_iter().fold(never(), |any, &from| any.union(self.way(from, block, Side::Earlier)));
                promises.push(any.coalesce());
            }
        }
        self.promises.insert(promises).clone()
    }
}
