//! Running instructions, and short loops, on constants.

use super::scope::only;
use super::{Int, MAX_BITS, Scev, Sign::*};
use crate::arena::HashMap;
use crate::cfg::LoopId;
use crate::ir::{BinaryOp, CastOp, Op, ValueId};

/// The most iterations that are run.
const MAX_ITERATIONS: u32 = 100;
const MAX_DEPTH: u32 = 32;

/// The values of one iteration; `None` for those that are not constant.
type State = HashMap<ValueId, Option<Int>>;

fn apply(op: BinaryOp, a: Int, b: Int) -> Option<Int> {
    use BinaryOp::*;
    let signed_divisible = !(b.is_zero() || a.is_least(Signed) && b.is_all_ones());
    Some(match op {
        Add => a + b,
        Sub => a - b,
        Mul => a * b,
        And => a & b,
        Or => a | b,
        Xor => a ^ b,
        Shl => a << b.shift_amount()?,
        LShr => a.shr(b.shift_amount()?, Unsigned),
        AShr => a.shr(b.shift_amount()?, Signed),
        UDiv if !b.is_zero() => a.quotient(b, Unsigned),
        URem if !b.is_zero() => a.remainder(b, Unsigned),
        SDiv if signed_divisible => a.quotient(b, Signed),
        SRem if signed_divisible => a.remainder(b, Signed),
        _ => return None,
    })
}

impl Scev<'_> {
    /// The result of an integer instruction, given those of its operands.
    pub(super) fn evaluate(&self, value: ValueId, operand: &mut dyn FnMut(ValueId) -> Option<Int>) -> Option<Int> {
        let width = |value| self.function.ty(value).int_bits().filter(|&bits| bits <= MAX_BITS);
        let (inst, bits) = (self.function.inst(value)?, width(value)?);
        let mut at = |position: usize| width(inst.operands[position]).and_then(|_| operand(inst.operands[position]));
        match inst.op {
            Op::Binary(op) => apply(op, at(0)?, at(1)?),
            Op::ICmp(predicate) => Some(Int::new(1, at(0)?.satisfies(predicate, at(1)?).into())),
            Op::Cast(CastOp::Trunc | CastOp::ZExt) => Some(at(0)?.resize(bits, Unsigned)),
            Op::Cast(CastOp::SExt) => Some(at(0)?.resize(bits, Signed)),
            Op::Select => Some([at(0)?, at(1)?, at(2)?]).map(|[test, yes, no]| if test.is_zero() { no } else { yes }),
            _ => {
                let which = self.facts.min_max_call(inst)?;
                Some(which.chooser()(at(0)?, at(1)?, which.sign()))
            }
        }
    }

    fn run(&self, value: ValueId, of: LoopId, state: &mut State, depth: u32) -> Option<Int> {
        if !self.is_defined_in(value, of) || depth > MAX_DEPTH {
            return self.facts.int(value);
        }
        state.get(&value).copied().unwrap_or_else(|| {
            let result = self.evaluate(value, &mut |operand| self.run(operand, of, state, depth + 1));
            state.insert(value, result);
            result
        })
    }

    /// The value that `watched` has in each iteration, for as long as it is constant.
    fn iterations(&self, watched: ValueId, of: LoopId) -> impl Iterator<Item = Int> {
        let (mut state, mut updates) = (State::default(), Vec::new());
        let latch = self.latch(of);
        for (id, phi) in self.function.insts(self.loops.header(of)).take_while(|(_, inst)| inst.is_phi()) {
            let input = |back: bool| only(phi.incoming().filter(|i| (Some(i.1) == latch) == back).map(|i| i.0));
            if let Some((first, next)) = input(false).and_then(|first| self.facts.int(first)).zip(input(true)) {
                state.insert(id, Some(first));
                updates.push((id, next));
            }
        }
        std::iter::from_fn(move || {
            let current = self.run(watched, of, &mut state, 0)?;
            state = updates.iter().map(|&(phi, next)| (phi, self.run(next, of, &mut state, 0))).collect();
            Some(current)
        })
    }

    /// The value of a header phi after `count` back edges.
    pub(super) fn final_value(&self, phi: ValueId, of: LoopId, count: Int) -> Option<Int> {
        let known = self.memo.borrow().final_values.get(&phi).copied();
        known.unwrap_or_else(|| {
            let count = u32::try_from(count.unsigned()).ok().filter(|&count| count <= MAX_ITERATIONS);
            let last = count.and_then(|count| self.iterations(phi, of).nth(count as usize));
            self.memo.borrow_mut().final_values.insert(phi, last);
            last
        })
    }

    /// The first iteration in which `condition` is `exit_when`, if that comes soon and depends on one phi alone.
    pub(super) fn count_by_running(&self, condition: ValueId, of: LoopId, exit_when: bool) -> Option<Int> {
        let (mut pending, mut seen, mut phis) = (vec![condition], crate::arena::HashSet::default(), 0);
        while let Some(value) = pending.pop() {
            if self.facts.int(value).is_none() && seen.insert(value) {
                let inst = self.function.inst(value).filter(|_| self.is_defined_in(value, of) && seen.len() < 256)?;
                if inst.is_phi() { phis += 1 } else { pending.extend(&inst.operands) }
            }
        }
        let mut outcomes = (phis == 1).then(|| self.iterations(condition, of))?.take(MAX_ITERATIONS as usize);
        Some(Int::new(32, outcomes.position(|outcome| outcome.is_zero() != exit_when)? as i128))
    }
}
