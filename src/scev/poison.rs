//! When an instruction's own no-wrap flags may be believed.
//!
//! Overflow only makes poison, and an expression is shared by every instruction that computes it. So a flag carries
//! over only if poison would surely cause undefined behaviour, wherever the expression is defined.

use super::expr::Exprs;
use super::{Expr, Kind, MinMax, NoWrap, Scev};
use crate::arena::HashSet;
use crate::cfg::LoopId;
use crate::ir::{BinaryOp, BlockId, Const, Flags, Inst, Op, OtherKind, ValueId, ValueKind};
use smallvec::{SmallVec, smallvec};

/// A block, and a position in it.
pub(super) type Point = (BlockId, usize);

/// How many instructions are looked at in a row.
const WINDOW: usize = 31;

/// The intrinsics, after `llvm.`, whose result is poison if any argument is.
const STRICT_INTRINSICS: &str = "sadd ssub smul uadd usub umul sshl ushl ctpop ctlz cttz abs smax smin umax umin \
    bitreverse bswap pow powi sin sinh cos cosh sincos tan tanh asin acos atan atan2 canonicalize sqrt exp exp2 exp10 \
    log log2 log10 modf floor ceil trunc rint nearbyint round roundeven lrint llrint";

impl Scev<'_> {
    /// The flags of an instruction that hold for its expression.
    pub(super) fn trusted_flags(&self, value: ValueId) -> NoWrap {
        let flags = self.function.inst(value).map_or(NoWrap::NONE, |inst| NoWrap::written(inst.flags));
        flags.when(!flags.is_empty() && self.is_never_poison(value))
    }

    /// The part of [`Self::trusted_flags`] that needs no expressions.
    pub(super) fn may_keep_flags(&self, value: ValueId, inst: &Inst) -> bool {
        !NoWrap::written(inst.flags).is_empty()
            && self.facts.point(value).is_some_and(|at| self.poison_is_fatal(value, at))
    }

    pub(super) fn is_never_poison(&self, value: ValueId) -> bool {
        let Some((inst, point)) = self.function.inst(value).zip(self.facts.point(value)) else { return false };
        self.poison_is_fatal(value, point) && {
            let analyzable = inst.operands.iter().filter(|&&operand| Self::is_analyzable(self.function.ty(operand)));
            let operands: Exprs = analyzable.map(|&operand| self.of(operand)).collect();
            self.always_reaches(self.scope_start(&operands), point)
        }
    }

    /// The earliest point at which all of `parts` are defined.
    pub(super) fn scope_start(&self, parts: &[Expr]) -> Point {
        let mut latest = (self.function.entry(), 0);
        let (mut seen, mut pending) = (SmallVec::<[Expr; 32]>::new(), Exprs::new());
        let mut found = Exprs::from_slice(parts);
        loop {
            for part in found.drain(..) {
                if seen.len() < 30 && !seen.contains(&part) {
                    seen.push(part);
                    pending.push(part);
                }
            }
            let Some(e) = pending.pop() else { return latest };
            let defined = match self.kind(e) {
                Kind::Rec(_, of) => Some((self.loops.header(of), 0)),
                Kind::Opaque(value) => self.facts.point(value),
                _ => None,
            };
            match defined {
                Some(point) if point.0 == latest.0 => latest = latest.max(point),
                Some(point) if self.dominators.dominates(latest.0, point.0) => latest = point,
                Some(_) => {}
                None => found = self.operands(e),
            }
        }
    }

    /// Whether control surely gets from one point to another, in one block or from a preheader into its loop.
    pub(super) fn always_reaches(&self, from: Point, to: Point) -> bool {
        let passes = |block: BlockId, start: usize, end: usize| {
            self.function.blocks[block].insts.get(start..end).is_some_and(|run| {
                let mut insts = run.iter().filter_map(|&id| self.function.inst(id));
                run.len() <= WINDOW && insts.all(|inst| self.module.transfers_execution(self.function, inst))
            })
        };
        if from.0 == to.0 {
            return passes(to.0, from.1, to.1);
        }
        self.function.successors(from.0) == [to.0]
            && self.loops.headed_by(to.0).is_some_and(|of| self.block_before(of) == Some(from.0))
            && passes(from.0, from.1, self.function.blocks[from.0].insts.len())
            && passes(to.0, 0, to.1)
    }

    /// Whether the instructions that surely follow would have undefined behaviour if `value` were poison.
    fn poison_is_fatal(&self, value: ValueId, (mut block, position): Point) -> bool {
        let mut poisoned: SmallVec<[ValueId; 8]> = smallvec![value];
        let mut visited: SmallVec<[BlockId; 4]> = smallvec![block];
        let (mut start, mut budget) = (position + 1, WINDOW);
        loop {
            for &id in &self.function.blocks[block].insts[start..] {
                let Some(inst) = self.function.inst(id).filter(|_| budget > 0) else { return false };
                budget -= 1;
                let is_poison = |operand: ValueId| poisoned.contains(&operand);
                if self.fails_on_poison(inst, is_poison) {
                    return true;
                }
                if !self.module.transfers_execution(self.function, inst) {
                    return false;
                }
                let both_arms = inst.op == Op::Select && inst.operands[1..].iter().all(|&arm| is_poison(arm));
                if both_arms || self.passes_on_poison(inst, is_poison) {
                    poisoned.push(id);
                }
            }
            match *self.function.successors(block) {
                [next] if !visited.contains(&next) => block = next,
                _ => return false,
            }
            visited.push(block);
            start = self.function.insts(block).take_while(|(_, inst)| inst.is_phi()).count();
        }
    }

    fn fails_on_poison(&self, inst: &Inst, is_poison: impl Fn(ValueId) -> bool) -> bool {
        let at = |position: usize| inst.operands.get(position).is_some_and(|&operand| is_poison(operand));
        match &inst.op {
            Op::Load(_) | Op::CondBr(_) | Op::Switch(_) => at(0),
            Op::Store(_) | Op::Binary(BinaryOp::UDiv | BinaryOp::SDiv | BinaryOp::URem | BinaryOp::SRem) => at(1),
            Op::Ret => at(0) && self.module.signature(self.function).result.has("noundef"),
            Op::Other(other) => matches!(other.kind, OtherKind::AtomicRmw | OtherKind::CmpXchg) && at(0),
            Op::Call(call) => {
                let must_be_defined = |position: usize| {
                    ["noundef", "dereferenceable", "dereferenceable_or_null"]
                        .iter()
                        .any(|name| self.module.argument_attribute(self.function, inst, position, name).is_some())
                };
                at(inst.operands.len() - 1) || (0..call.argument_count).any(|i| at(i) && must_be_defined(i))
            }
            _ => false,
        }
    }

    fn passes_on_poison(&self, inst: &Inst, is_poison: impl Fn(ValueId) -> bool) -> bool {
        let any = || inst.operands.iter().any(|&operand| is_poison(operand));
        match inst.op {
            Op::Select => is_poison(inst.operands[0]),
            Op::Binary(_) | Op::FNeg | Op::Cast(_) | Op::ICmp(_) | Op::FCmp(_) | Op::Gep(_) => any(),
            Op::Call(_) => {
                any() && self.facts.intrinsic(inst).is_some_and(|name| STRICT_INTRINSICS.split(' ').any(|s| s == name))
            }
            _ => false,
        }
    }

    /// Whether the update of a recurrence is not poison in any iteration, the last included.
    pub(super) fn update_is_never_poison(&self, update: ValueId, of: LoopId) -> bool {
        if self.is_never_poison(update) {
            return true;
        }
        let &[exiting] = self.loops.exiting_blocks(of) else { return false };
        if !self.leaves_only_by_edges(of) {
            return false;
        }
        let mut poisoned = HashSet::from_iter([update]);
        let mut pending = vec![update];
        while let Some(value) = pending.pop() {
            for &user in self.uses.users(value) {
                let Some((inst, block)) = self.function.inst(user).zip(self.function.block_of(user)) else { continue };
                if self.fails_on_poison(inst, |v| poisoned.contains(&v)) && self.dominators.dominates(block, exiting) {
                    return true;
                }
                if self.passes_on_poison(inst, |v| v == value) && self.is_defined_in(user, of) && poisoned.insert(user)
                {
                    pending.push(user);
                }
            }
        }
        false
    }

    /// Whether every instruction of the loop completes, and whether none of them counts as progress.
    fn conduct(&self, of: LoopId) -> (bool, bool) {
        if let Some(&known) = self.memo.borrow().conduct.get(&of) {
            return known;
        }
        let (module, function) = (self.module, self.function);
        let (mut completes, mut idle) = (true, true);
        for (_, inst) in self.loops.blocks(of).iter().flat_map(|&block| function.insts(block)) {
            completes &= module.transfers_execution(function, inst);
            idle &= match &inst.op {
                Op::Store(mode) => mode.atomic.is_none() && !inst.flags.contains(Flags::VOLATILE),
                Op::Call(_) if !module.call_has(function, inst, "nounwind") => false,
                _ if matches!(self.facts.intrinsic(inst), Some("memset" | "memcpy" | "memmove")) => {
                    !module.effects(function, inst).inaccessible.writes
                }
                _ => !module.effects(function, inst).writes(),
            };
        }
        self.memo.borrow_mut().conduct.insert(of, (completes, idle));
        (completes, idle)
    }

    pub(super) fn leaves_only_by_edges(&self, of: LoopId) -> bool {
        self.conduct(of).0
    }

    /// Whether running forever would be undefined behaviour.
    pub(super) fn must_end(&self, of: LoopId) -> bool {
        let attributes = &self.module.signature(self.function).function;
        let marked =
            |&latch: &BlockId| self.module.has_loop_hint(self.function.terminator(latch).1, "llvm.loop.mustprogress");
        attributes.has("willreturn")
            || (attributes.has("mustprogress") || self.loops.latches(of).iter().all(marked)) && self.conduct(of).1
    }

    fn may_be_poison(&self, value: ValueId) -> bool {
        match &self.function.values[value].kind {
            ValueKind::Const(constant) => matches!(constant, Const::Poison),
            ValueKind::Argument(_) => self.facts.attribute(value, "noundef").is_none(),
            ValueKind::Inst { inst, .. } => {
                !(matches!(inst.op, Op::Freeze | Op::Alloca { .. })
                    || inst.attachment("noundef").is_some()
                    || self.facts.attribute(value, "noundef").is_some()
                    || self.facts.point(value).is_some_and(|point| self.poison_is_fatal(value, point)))
            }
        }
    }

    /// Whether `effect` is poison whenever `cause` is.
    pub(super) fn poison_follows(&self, cause: Expr, effect: Expr) -> bool {
        let mut decisive = HashSet::default();
        self.walk(effect, |part| {
            decisive.insert(part);
            !matches!(self.kind(part), Kind::MinMax(MinMax::SequentialUMin, _))
        });
        !self
            .any(cause, |part| !decisive.contains(&part) && self.as_opaque(part).is_some_and(|v| self.may_be_poison(v)))
    }

    /// Whether computing `e` may divide by zero or by poison.
    pub(super) fn may_trap(&self, e: Expr) -> bool {
        self.any(e, |part| {
            matches!(self.kind(part), Kind::UDiv(_, by) if !self.is_known_non_zero(by) || !self.poison_follows(by, self.like(by, 0)))
        })
    }
}
