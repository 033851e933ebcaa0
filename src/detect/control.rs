//! Checks loops and branches.

use super::check::{Acceptance, Check};
use super::{Reason, Rejection, blocks_of};
use crate::affine::opaque_values;
use crate::alias::{Location, Tags};
use crate::arena::{HashSet, IndexSet};
use crate::cfg::{Extent, LoopId, RegionId};
use crate::ir::{BinaryOp, BlockId, CastOp, Const, Inst, Op, Predicate, ValueId};
use crate::options::{Capabilities, limits};
use crate::scev::{Expr, Kind};

/// A branch under examination.
#[derive(Clone, Copy)]
struct Branch {
    block: BlockId,
    terminator: ValueId,
    /// The part of its condition that is being checked.
    test: Option<ValueId>,
    /// It leaves or repeats a loop, so it cannot hide in a region statement on its own.
    controls_loop: bool,
}

impl Check<'_, '_> {
    pub(super) fn natural_loop(&mut self, id: LoopId) -> Acceptance {
        let (area, loops) = (self.area, self.area.loops());
        let at_header = area.function.terminator(loops.header(id)).0;
        if !area.has_loop(id) {
            let is_partial = loops.latches(id).iter().any(|&latch| area.has_block(latch));
            return if is_partial { self.reject(Reason::PartialLoop, at_header) } else { Ok(()) };
        }
        match loops.exit_blocks(id) {
            [] => return self.reject(Reason::NoExit, at_header),
            [first, rest @ ..] if rest.iter().any(|exit| exit != first) => {
                let last_exit =
                    loops.exiting_blocks(id).last().map_or(at_header, |&block| area.function.terminator(block).0);
                return if area.options.can(Capabilities::OPAQUE_LOOPS) && self.box_loop(id) {
                    Ok(())
                } else {
                    self.reject(Reason::SeveralExits, last_exit)
                };
            }
            _ => {}
        }
        let mut controls = loops.exiting_blocks(id).iter().chain(loops.latches(id));
        let Err(fault) = controls.try_for_each(|&block| self.branch(block, true)) else { return Ok(()) };
        if area.options.can(Capabilities::COUNTED_TRIPS) && self.count_trips(id).is_some() {
            return Ok(());
        }
        // Polly boxes a loop only if its conditions are at least comparisons of defined integers.
        let boxable =
            matches!(fault.reason, Reason::LoopBound | Reason::PointerComparison | Reason::UnsignedComparison);
        if (boxable || area.options.can(Capabilities::OPAQUE_LOOPS)) && self.box_loop(id) {
            return Ok(());
        }
        Err(Rejection {
            reason: if fault.reason == Reason::NonAffineBranch { Reason::LoopBound } else { fault.reason },
            ..fault
        })
    }

    /// `i < n` is not affine if `i` steps by a parameter, but the number of trips is fixed before the
    /// region. The test then compares the iteration with a parameter that stands for that number.
    fn count_trips(&mut self, id: LoopId) -> Option<()> {
        let (area, loops) = (self.area, self.area.loops());
        let (&[test], &[latch]) = (loops.exiting_blocks(id), loops.latches(id)) else { return None };
        let (_, Inst { op: Op::CondBr(_), operands, .. }) = area.function.terminator(test) else { return None };
        let comparison = area.function.inst(operands[0]).filter(|inst| matches!(inst.op, Op::ICmp(_)))?;
        let is_plain = loops.innermost(test) == Some(id)
            && area.dominates(test, latch)
            && (test == latch || area.function.successors(latch).len() == 1);
        let steps_evenly = |&side: &ValueId| matches!(area.scev.kind(area.seen_from(side, Some(id))), Kind::Rec(parts, own) if own == id && parts.len() == 2);
        if !is_plain || !comparison.operands.iter().any(steps_evenly) {
            return None;
        }
        let count =
            area.scev.backedge_count(id).filter(|&count| !area.counts_any(count, |inner| area.has_loop(inner)))?;
        self.require_affine(count, None).then(|| _ = self.record.counted_tests.insert(test, count))
    }

    /// Makes the smallest region around a loop one statement, if the options allow that.
    fn box_loop(&mut self, id: LoopId) -> bool {
        let allowed = self.area.options.allow_nonaffine_loops && self.area.options.allow_nonaffine_branches;
        allowed
            && super::region_around(self.area.facts, self.regions, id).is_some_and(|region| self.make_opaque(region))
    }

    pub(super) fn terminator(&mut self, block: BlockId, is_error: bool) -> Acceptance {
        match self.area.function.terminator(block).1.op {
            Op::Unreachable if is_error => Ok(()),
            Op::Ret if self.area.extent.exit.is_none() => Ok(()),
            _ => self.branch(block, false),
        }
    }

    fn branch(&mut self, block: BlockId, controls_loop: bool) -> Acceptance {
        let (terminator, inst) = self.area.facts.function.terminator(block);
        let branch = Branch { block, terminator, test: None, controls_loop };
        match inst.op {
            Op::Br(_) => Ok(()),
            _ if self.record.counted_tests.contains_key(&block) => Ok(()),
            Op::CondBr(_) | Op::Switch(_) if self.is_undefined(inst.operands[0]) => {
                self.reject(Reason::UndefinedCondition, terminator)
            }
            Op::CondBr(_) | Op::Switch(_) if self.area.branches.hidden && !controls_loop && self.is_in_body(block) => {
                self.hide(branch, Reason::NonAffineBranch)
            }
            Op::CondBr(_) => self.condition(branch, inst.operands[0]),
            Op::Switch(_) => self.switch(branch, inst.operands[0]),
            _ => self.reject(Reason::Terminator, terminator),
        }
    }

    /// Whether the smallest region around `block` holds no loop, and no part of one's control.
    fn is_in_body(&self, block: BlockId) -> bool {
        let (area, loops) = (self.area, self.area.loops());
        let Some(region) = self.regions.innermost(block) else { return false };
        let scope = loops.innermost(block);
        let is_plain = |&inner: &BlockId| {
            loops.innermost(inner) == scope
                && scope
                    .is_none_or(|id| !loops.exiting_blocks(id).contains(&inner) && !loops.latches(id).contains(&inner))
        };
        blocks_of(area.function, self.regions.extent(region)).iter().all(is_plain)
    }

    fn is_undefined(&self, value: ValueId) -> bool {
        matches!(self.area.function.constant(value), Some(Const::Undef | Const::Poison))
    }

    fn switch(&mut self, branch: Branch, value: ValueId) -> Acceptance {
        let loops = self.area.loops();
        let scope = loops.innermost(branch.block);
        let selector = self.area.seen_from(value, scope);
        if branch.controls_loop && scope.is_some_and(|id| loops.latches(id).contains(&branch.block)) {
            return self.reject(Reason::LoopBound, branch.terminator);
        }
        if self.mixes_pointers(&[selector], scope) {
            return self.reject(Reason::PointerComparison, branch.terminator);
        }
        if self.require_affine(selector, scope) {
            return Ok(());
        }
        self.hide(Branch { controls_loop: false, test: Some(value), ..branch }, Reason::NonAffineBranch)
    }

    /// Checks each test of a condition that is joined by `and` and `or`, from left to right.
    fn condition(&mut self, branch: Branch, root: ValueId) -> Acceptance {
        let function = self.area.facts.function;
        let (mut pending, mut seen) = (vec![(root, 0)], HashSet::default());
        while let Some((value, depth)) = pending.pop() {
            let branch = Branch { test: Some(value), ..branch };
            match function.inst(value).map(|inst| (&inst.op, &inst.operands[..])) {
                Some((Op::Binary(BinaryOp::And | BinaryOp::Or), &[left, right]))
                    if depth < limits::EXPRESSION_DEPTH =>
                {
                    if seen.insert(value) {
                        pending.extend([(right, depth + 1), (left, depth + 1)]);
                    }
                }
                Some((&Op::ICmp(predicate), &[left, right])) => self.comparison(branch, predicate, [left, right])?,
                Some((Op::Phi(_), _))
                    if self.errors.only_input(value).is_some_and(|input| function.int(input).is_some()) => {}
                Some((Op::Load(_), _))
                    if !branch.controls_loop
                        && self.area.has_value(value)
                        && !self.area.options.can(Capabilities::LOADED_PARAMETERS) =>
                {
                    self.record.invariant_loads.insert(value);
                }
                None if function.int(value).is_some() => {}
                _ if self.area.options.can(Capabilities::FIXED_VALUES)
                    && self.require_affine(self.area.scev.of(value), None) => {}
                _ => self.hide(branch, Reason::NonAffineBranch)?,
            }
        }
        Ok(())
    }

    fn comparison(&mut self, branch: Branch, predicate: Predicate, operands: [ValueId; 2]) -> Acceptance {
        if operands.iter().any(|&operand| self.is_undefined(operand)) {
            return self.reject(Reason::UndefinedCondition, branch.terminator);
        }
        let scope = self.area.loops().innermost(branch.block);
        let sides = operands.map(|operand| self.area.seen_from(operand, scope)).map(|e| self.errors.without_errors(e));
        if predicate.is_unsigned() && !self.area.options.allow_unsigned_operations {
            return self.hide(branch, Reason::UnsignedComparison);
        }
        let mixes = match predicate {
            Predicate::Eq | Predicate::Ne => sides.iter().all(|&side| self.mixes_pointers(&[side], scope)),
            _ => self.mixes_pointers(&sides, scope),
        };
        if mixes {
            return self.reject(Reason::PointerComparison, branch.terminator);
        }
        if sides.iter().all(|&side| self.require_affine(side, scope)) {
            return Ok(());
        }
        self.hide(branch, if branch.controls_loop { Reason::LoopBound } else { Reason::NonAffineBranch })
    }

    /// Makes the innermost region around a non-affine branch one statement, or rejects for `reason`.
    fn hide(&mut self, branch: Branch, reason: Reason) -> Acceptance {
        let allowed = !branch.controls_loop && self.area.options.allow_nonaffine_branches;
        if let Some(test) = branch.test.filter(|_| allowed && self.may_open(branch.block)) {
            self.record.open_tests.insert((branch.block, test));
            return Ok(());
        }
        if allowed && self.regions.innermost(branch.block).is_some_and(|region| self.make_opaque(region)) {
            return Ok(());
        }
        self.reject(reason, branch.terminator)
    }

    /// Whether hiding the branch would hide a loop too, and it has no say in when a loop ends.
    fn may_open(&self, block: BlockId) -> bool {
        let loops = self.area.loops();
        let controls = |id: LoopId| loops.exiting_blocks(id).contains(&block) || loops.latches(id).contains(&block);
        self.area.branches.open && !loops.innermost(block).is_some_and(controls) && !self.is_in_body(block)
    }

    fn make_opaque(&mut self, region: RegionId) -> bool {
        let inner = self.area.facts.area(self.regions.extent(region));
        // One statement for everything would only hide the loops inside.
        if inner.options.can(Capabilities::OPAQUE_LOOPS)
            && inner.has_block(self.area.extent.entry)
            && self.area.loop_headed_by(inner.extent.entry).is_some_and(|id| inner.has_loop(id))
            || inner.options.can(Capabilities::OPAQUE_LOOPS) && inner.extent == self.area.extent
        {
            return false;
        }
        let is_within = |outer: Extent| {
            outer.entry != inner.extent.entry
                && inner.facts.area(outer).has_block(inner.extent.entry)
                && inner
                    .extent
                    .exit
                    .is_some_and(|exit| Some(exit) == outer.exit || inner.facts.area(outer).has_block(exit))
        };
        if !self.record.opaque_regions.insert(region) || self.searched.is_some_and(is_within) {
            return true;
        }
        self.searched = Some(inner.extent);
        let loops = blocks_of(inner.function, inner.extent).into_iter().filter_map(|block| inner.loop_headed_by(block));
        self.record.boxed_loops.extend(loops.filter(|&id| inner.has_loop(id)));
        inner.options.allow_nonaffine_loops || self.record.boxed_loops.is_empty() && inner.extent.exit.is_some()
    }

    /// Whether the expressions involve two base pointers that may point into one object.
    fn mixes_pointers(&self, expressions: &[Expr], scope: Option<LoopId>) -> bool {
        if self.area.options.can(Capabilities::FIXED_VALUES) {
            return false;
        }
        let (function, scev) = (self.area.function, self.area.scev);
        let anywhere = |pointer| Location { pointer, size: None, tags: Tags::default() };
        let mut bases: IndexSet<ValueId> = IndexSet::default();
        for value in expressions.iter().flat_map(|&expr| opaque_values(scev, function, expr)) {
            let cast = function.inst(value).filter(|inst| inst.op == Op::Cast(CastOp::PtrToInt));
            let pointer = cast.map_or(value, |inst| inst.operands[0]);
            if !function.ty(pointer).is_ptr() {
                continue;
            }
            let Kind::Opaque(base) = scev.kind(scev.pointer_base(self.area.seen_from(pointer, scope))) else {
                return true;
            };
            let overlaps =
                |&other: &ValueId| other != base && self.area.alias.may_alias(anywhere(other), anywhere(base));
            if bases.insert(base) && bases.iter().any(overlaps) {
                return true;
            }
        }
        false
    }
}
