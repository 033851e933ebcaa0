//! Tests and distances by which the code puts two pointers in one object.

use super::{LONGEST_CHAIN, MOST_STEPS, Origins};
use crate::affine::opaque_values;
use crate::arena::IndexSet;
use crate::cfg::LoopId;
use crate::ir::{BinaryOp, BlockId, Const, Function, Inst, Op, Predicate, ValueId};
use crate::options::limits;
use crate::scev::{Expr, Kind};

/// To say that two arrays are apart takes one bound on their distance. Two put one within reach of the other.
const NEAR: usize = 2;

/// A test on the way to the region: what it is computed from, and how many bounds it puts on a distance.
pub type Test = (IndexSet<ValueId>, usize);

impl Origins<'_> {
    /// Whether the code puts the two in one object: it reaches the region if they are near each other, or one
    /// of their `offsets` is computed from both.
    pub fn are_tied(&mut self, bases: [ValueId; 2], offsets: &[Expr]) -> bool {
        let (region, names) = (self.region, bases.map(|base| self.name(base)));
        let has_both = |inputs: &IndexSet<ValueId>| names.iter().all(|name| inputs.contains(name));
        self.tests().iter().filter(|test| has_both(&test.0)).map(|test| test.1).sum::<usize>() >= NEAR
            || offsets.iter().any(|&offset| has_both(&self.inputs(opaque_values(region.scev, region.function, offset))))
    }

    /// The pointers that a test may have found equal to `pointer`, or near it.
    pub(super) fn found_equal(&mut self, pointer: ValueId) -> Vec<ValueId> {
        let (function, name) = (self.region.function, self.name(pointer));
        let own = self.tests().iter().filter(|test| test.1 >= NEAR && test.0.contains(&name));
        own.flat_map(|test| &test.0).copied().filter(|&other| is_pointer(function, other)).collect()
    }

    /// Whether the code may make two places in one table equal. A caller can keep them apart only if their distance
    /// is a plain sum of inputs that no test fixes.
    pub(super) fn may_coincide(&mut self, [here, there]: [Expr; 2]) -> bool {
        let (region, scev, function) = (self.region, self.region.scev, self.region.function);
        let Some(gap) = scev.minus(here, there) else { return false };
        let parts = Vec::from_iter(opaque_values(scev, function, gap).into_iter().take(LONGEST_CHAIN));
        let is_set = |address: ValueId| {
            let mut insts = function.all_insts();
            self.global(address).is_some_and(|id| region.module.seems_unchanged(id))
                || insts
                    .any(|(_, inst)| matches!(inst.op, Op::Store(_)) && scev.of(inst.operands[1]) == scev.of(address))
        };
        let is_over = |id: LoopId| !region.loops().contains_block(id, region.extent.entry);
        let is_computed = |&part: &ValueId| match function.inst(part) {
            Some(Inst { op: Op::Load(_), operands, .. }) => is_set(operands[0]),
            Some(inst) if inst.is_phi() => {
                function.block_of(part).and_then(|block| region.loop_headed_by(block)).is_none_or(is_over)
            }
            other => other.is_some(),
        };
        if parts.iter().any(is_computed)
            || region.counts_any(gap, is_over)
            || scev.any(gap, |part| matches!(scev.kind(part), Kind::MinMax(..) | Kind::Trunc(_) | Kind::UDiv(..)))
        {
            return true;
        }
        let is_on = |part: ValueId, inputs: &IndexSet<ValueId>| {
            inputs.len() > 1
                && inputs.contains(&part)
                && inputs.iter().all(|&input| input == part || function.int(input).is_some())
        };
        (0..parts.len()).any(|at| {
            self.tests().iter().filter(|test| is_on(parts[at], &test.0)).map(|test| test.1).sum::<usize>() >= NEAR
                || parts[..at].iter().any(|&other| self.are_tied([parts[at], other], &[]))
        })
    }

    fn tests(&mut self) -> &[Test] {
        if self.tests.is_none() {
            // Two pointers that equal a third equal each other.
            let (function, mut tests) = (self.region.function, Vec::<Test>::new());
            for (mut inputs, bounds) in self.all_tests() {
                let is_linked = |earlier: &&Test| {
                    earlier.1.min(bounds) >= NEAR
                        && earlier.0.intersection(&inputs).any(|&shared| is_pointer(function, shared))
                };
                if let Some(linked) = tests.iter().rfind(is_linked) {
                    inputs.extend(linked.0.iter().filter(|&&other| is_pointer(function, other)));
                }
                tests.push((inputs, bounds));
            }
            self.tests = Some(tests);
        }
        self.tests.get_or_insert_default()
    }

    /// `value` without offsets, with one name for all loads of a place.
    fn name(&mut self, value: ValueId) -> ValueId {
        let (value, scev) = (self.without_offsets(value), self.region.scev);
        // A pointer that a loop steps keeps its base.
        let base = self.region.function.ty(value).is_ptr().then(|| scev.kind(scev.pointer_base(scev.of(value))));
        let value = if let Some(Kind::Opaque(base)) = base { base } else { value };
        if !self.region.is_load(value) {
            return value;
        }
        let key = (self.place(value, 0), self.region.function.ty(value).clone());
        *self.loads.entry(key).or_insert(value)
    }

    /// The names of `values` and of what they are computed from.
    fn inputs(&mut self, values: impl IntoIterator<Item = ValueId>) -> IndexSet<ValueId> {
        let function = self.region.function;
        let mut names: IndexSet<ValueId> = values.into_iter().map(|value| self.name(value)).collect();
        for next in 0..2 * LONGEST_CHAIN {
            let Some(&name) = names.get_index(next) else { break };
            let operands = match function.inst(name) {
                Some(inst) if matches!(inst.op, Op::Binary(_)) || self.is_magnitude(name) => inst.operands.to_vec(),
                Some(Inst { op: Op::Phi(_) | Op::Select, operands, .. }) if !function.ty(name).is_ptr() => {
                    operands.iter().take(LONGEST_CHAIN).copied().collect()
                }
                Some(Inst { op: Op::Load(_), .. }) => self.distances_at(name),
                Some(inst) if matches!(inst.op, Op::Call(_)) => self.held_by(name, inst.arguments()),
                _ => continue,
            };
            for operand in operands {
                names.insert(self.name(operand));
            }
        }
        names
    }

    fn is_magnitude(&self, value: ValueId) -> bool {
        let (module, function) = (self.region.module, self.region.function);
        let name = function.inst(self.without_offsets(value)).and_then(|inst| module.callee_name(function, inst));
        name.is_some_and(|name| {
            matches!(name, "abs" | "labs" | "llabs") || name.starts_with("llvm.abs.") || name.starts_with("llvm.fabs.")
        })
    }

    fn all_tests(&mut self) -> Vec<Test> {
        let (region, function, cfg) = (self.region, self.region.function, &self.region.structure.cfg);
        let outcome = |from: BlockId, to: BlockId| match function.terminator(from).1 {
            Inst { op: Op::CondBr([yes, _]), operands, .. } => Some((operands[0], *yes == to)),
            _ => None,
        };
        let above = region.structure.dominators.upwards(region.extent.entry);
        let forced = above.take(limits::GUARDING_BLOCKS).filter_map(|block| match cfg.predecessors(block) {
            &[from] => outcome(from, block),
            _ => None,
        });
        let assumed = region.assumes.iter().filter_map(|&call| Some((function.inst(call)?.operands[0], true)));
        // Each truth value, with its outcome and whether every run has that.
        let mut known: IndexSet<_> = forced.chain(assumed).map(|(test, holds)| (test, holds, true)).collect();
        known.extend(function.guards.iter().filter_map(|guard| guard.test).map(|(test, holds)| (test, holds, false)));
        let orders_pointers = |test: ValueId| {
            function.inst(test).is_some_and(|inst| {
                matches!(inst.op, Op::ICmp(predicate) if !matches!(predicate, Predicate::Eq | Predicate::Ne))
                    && function.ty(inst.operands[0]).is_ptr()
            })
        };
        let (mut blocks, mut tests) = (IndexSet::from_iter([region.extent.entry]), Vec::new());
        for next in 0..limits::GUARDING_BLOCKS {
            let Some(&block) = blocks.get_index(next) else { break };
            // Where the outcome of a test for equality goes as a value is not followed.
            for (test, inst) in
                function.insts(block).filter(|(_, inst)| matches!(inst.op, Op::ICmp(Predicate::Eq | Predicate::Ne)))
            {
                let is_followed = |&user: &ValueId| {
                    let op = function.inst(user).map(|inst| &inst.op);
                    matches!(op, Some(Op::CondBr(_) | Op::Binary(BinaryOp::And | BinaryOp::Or)))
                };
                if inst.operands.iter().all(|&side| is_pointer(function, side))
                    && !region.uses.users(test).iter().all(is_followed)
                {
                    known.insert((test, inst.op == Op::ICmp(Predicate::Eq), false));
                }
            }
            for &from in cfg.predecessors(block).iter().filter(|&&from| !region.dominates(block, from)) {
                blocks.insert(from);
                // In `a + n <= b || b + n <= a`, the second test has the last word.
                let next = outcome(block, block).map(|(test, _)| test);
                let last = outcome(from, block)
                    .filter(|&(test, _)| !(orders_pointers(test) && next.is_some_and(orders_pointers)));
                known.extend(last.map(|(test, holds)| (test, holds, false)));
                if let Inst { op: Op::Switch(targets), operands, .. } = function.terminator(from).1
                    && targets[1..].contains(&block)
                {
                    tests.push((self.inputs([operands[0]]), NEAR));
                }
            }
        }
        for next in 0..MOST_STEPS {
            let Some(&(test, holds, is_sure)) = known.get_index(next) else { break };
            match function.inst(test).map(|inst| (&inst.op, &inst.operands[..])) {
                Some((&Op::Binary(operator @ (BinaryOp::And | BinaryOp::Or)), sides)) => {
                    let is_sure = is_sure && (operator == BinaryOp::And) == holds;
                    known.extend(sides.iter().map(|&side| (side, holds, is_sure)));
                }
                Some((Op::FCmp(_), sides)) => {
                    let inputs = self.inputs(sides.iter().copied());
                    let has_distance = inputs.iter().filter(|&&input| is_pointer(function, input)).count() > 1;
                    tests.extend(has_distance.then_some((inputs, NEAR)));
                }
                Some((&Op::ICmp(predicate), &[left, right])) => {
                    let predicate = if holds { predicate } else { predicate.negated() };
                    let [lesser, greater] = match predicate {
                        Predicate::Ne => continue,
                        Predicate::Eq => {
                            tests.push((self.inputs([left, right]), NEAR));
                            continue;
                        }
                        Predicate::Slt | Predicate::Sle | Predicate::Ult | Predicate::Ule => [left, right],
                        _ => [right, left],
                    };
                    // `b < a + n` says that `b` may start within `a`.
                    let has_offset =
                        |side: ValueId| function.operation(side).is_some_and(|inst| matches!(inst.op, Op::Gep(_)));
                    if has_offset(greater) && !has_offset(lesser) {
                        tests.push((self.inputs([left, right]), NEAR));
                    } else if is_sure {
                        tests.push((self.inputs([left, right]), 1));
                    }
                    // So does an upper bound on their distance, or on a number that cannot be negative.
                    let small = self.inputs([lesser]);
                    if predicate.is_unsigned() || small.iter().filter(|&&input| is_pointer(function, input)).count() > 1
                    {
                        tests.push((small, NEAR));
                    }
                }
                _ => {}
            }
        }
        tests
    }
}

/// Whether `value` points to something.
fn is_pointer(function: &Function, value: ValueId) -> bool {
    function.ty(value).is_ptr() && function.constant(value) != Some(&Const::Zero)
}
