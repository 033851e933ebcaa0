//! Turns an expression of scalar evolution back into instructions.
//!
//! The instructions wrap, and none traps, so they may run where the program's own would not.

use super::statement::Frame;
use super::{Generator, Outcome, Refusal};
use crate::cfg::LoopId;
use crate::ir::{BinaryOp, CastOp, Op, Predicate, Type, ValueId};
use crate::scev::{Expr, Kind, MinMax};

/// A recurrence of a higher degree is not expanded.
const HIGHEST_DEGREE: usize = 8;

impl Generator<'_, '_> {
    /// `expr` before the region.
    pub fn expand_fixed(&mut self, expr: Expr) -> Outcome<ValueId> {
        self.expand(expr, &mut Frame::default())
    }

    /// `expr` as a value of type `ty`.
    pub fn expand_as(&mut self, expr: Expr, ty: &Type, frame: &mut Frame) -> Outcome<ValueId> {
        let value = self.expand(expr, frame)?;
        Ok(match (ty, self.out.ty(value).is_ptr()) {
            (Type::Int(bits), _) => self.out.resize(CastOp::SExt, value, *bits),
            (_, true) => value,
            (_, false) => self.out.cast(CastOp::IntToPtr, value, ty.clone()),
        })
    }

    pub fn expand(&mut self, expr: Expr, frame: &mut Frame) -> Outcome<ValueId> {
        if let Some(&known) = frame.expanded.get(&expr) {
            return Ok(known);
        }
        let (scev, bits) = (self.facts.scev, self.facts.scev.bits(expr));
        let integer = Type::Int(bits);
        let value = match scev.kind(expr) {
            Kind::Constant(value) if bits <= i128::BITS => self.out.int(&integer, value),
            Kind::Constant(_) => return Err(Refusal::Overflow),
            Kind::Opaque(value) => self.leaf(value, frame)?,
            Kind::Trunc(inner) | Kind::ZExt(inner) | Kind::PtrToInt(inner) => {
                let inner = self.expand(inner, frame)?;
                self.out.resize(CastOp::ZExt, inner, bits)
            }
            Kind::SExt(inner) => self.expand_as(inner, &integer, frame)?,
            Kind::Add(parts) => {
                let parts = parts.iter().map(|&part| self.expand(part, frame)).collect::<Outcome<Vec<_>>>()?;
                self.sum(&parts, bits)
            }
            Kind::Mul(parts) => {
                let one = self.out.int(&integer, 1);
                parts.iter().try_fold(one, |product, &part| {
                    let factor = self.expand_as(part, &integer, frame)?;
                    Ok(self.out.wrapping(BinaryOp::Mul, product, factor))
                })?
            }
            Kind::UDiv(dividend, divisor) => {
                let (dividend, mut divisor) =
                    (self.expand_as(dividend, &integer, frame)?, self.expand_as(divisor, &integer, frame)?);
                if self.out.as_int(divisor).is_none_or(|known| known == 0) {
                    let (frozen, one) = (self.out.freeze(divisor), self.out.int(&integer, 1));
                    divisor = self.out.extreme(Predicate::Ugt, frozen, one);
                }
                self.out.wrapping(BinaryOp::UDiv, dividend, divisor)
            }
            Kind::MinMax(kind, parts) => {
                let predicate = match kind {
                    MinMax::SMax => Predicate::Sgt,
                    MinMax::UMax => Predicate::Ugt,
                    MinMax::SMin => Predicate::Slt,
                    MinMax::UMin | MinMax::SequentialUMin => Predicate::Ult,
                };
                let mut best = self.expand(parts[0], frame)?;
                for &part in &parts[1..] {
                    let next = self.expand_as(part, &self.out.ty(best), frame)?;
                    let next = if kind == MinMax::SequentialUMin { self.out.freeze(next) } else { next };
                    best = self.out.extreme(predicate, best, next);
                }
                best
            }
            Kind::Rec(operands, id) => self.recurrence(&operands, id, bits, frame)?,
        };
        frame.expanded.insert(expr, value);
        Ok(value)
    }

    /// Integers, and at most one pointer.
    fn sum(&mut self, parts: &[ValueId], bits: u32) -> ValueId {
        let (pointers, numbers): (Vec<ValueId>, Vec<ValueId>) =
            parts.iter().partition(|&&part| self.out.ty(part).is_ptr());
        let zero = self.out.int(&Type::Int(bits), 0);
        let total = numbers.into_iter().chain(pointers.iter().copied().skip(1)).fold(zero, |total, next| {
            let next = self.out.resize(CastOp::SExt, next, bits);
            self.out.wrapping(BinaryOp::Add, total, next)
        });
        pointers.first().map_or(total, |&pointer| self.out.offset(pointer, total))
    }

    /// `{a, +, b, +, c}` in iteration `i` is `a + b·i + c·(i choose 2)`.
    fn recurrence(&mut self, operands: &[Expr], id: LoopId, bits: u32, frame: &mut Frame) -> Outcome<ValueId> {
        if operands.len() > 2 && (bits > 64 || operands.len() > HIGHEST_DEGREE + 1) {
            return Err(Refusal::Overflow);
        }
        let (iteration, integer) = (self.iteration(id, frame)?, Type::Int(bits));
        let mut parts = vec![self.expand(operands[0], frame)?];
        for (degree, &step) in operands.iter().enumerate().skip(1) {
            let (step, ways) = (self.expand_as(step, &integer, frame)?, self.binomial(iteration, degree as u64));
            let ways = self.out.resize(CastOp::ZExt, ways, bits);
            parts.push(self.out.wrapping(BinaryOp::Mul, step, ways));
        }
        Ok(self.sum(&parts, bits))
    }

    /// `n` choose `k` in 64 bits: the falling product loses the twos of `k!` by a shift, and the rest by their inverse.
    fn binomial(&mut self, n: ValueId, k: u64) -> ValueId {
        if k == 1 {
            return n;
        }
        let (wide, factorial) = (Type::Int(128), (1..=k).product::<u64>());
        let n = self.out.resize(CastOp::ZExt, n, 128);
        let falling = (1..k).fold(n, |product, less| {
            let less = self.out.int(&wide, less.into());
            let factor = self.out.wrapping(BinaryOp::Sub, n, less);
            self.out.wrapping(BinaryOp::Mul, product, factor)
        });
        let odd = factorial >> factorial.trailing_zeros();
        let inverse = (0..6).fold(odd, |guess, _| guess.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(guess))));
        let (twos, inverse) =
            (self.out.int(&wide, factorial.trailing_zeros().into()), self.out.int(&Type::Int(64), inverse.into()));
        let shifted = self.out.wrapping(BinaryOp::LShr, falling, twos);
        let narrow = self.out.resize(CastOp::ZExt, shifted, 64);
        self.out.wrapping(BinaryOp::Mul, narrow, inverse)
    }

    /// The number of the current iteration of a loop, from 0.
    fn iteration(&mut self, id: LoopId, frame: &mut Frame) -> Outcome<ValueId> {
        if let Some(term) = frame.counter(id) {
            return Ok(self.number(term)?.value);
        }
        let counted = frame
            .own_loop
            .filter(|&(own, _)| own == id)
            .map(|(_, phi)| phi)
            .or_else(|| self.outer_counters.get(&id).copied());
        counted.ok_or_else(|| Refusal::Value(self.facts.function.terminator(self.facts.loops().header(id)).0))
    }

    /// A value that scalar evolution does not see into, in the current lane.
    fn leaf(&mut self, value: ValueId, frame: &mut Frame) -> Outcome<ValueId> {
        if let Some(known) = self.available(value, frame) {
            return Ok(self.in_current_lane(known));
        }
        // The model's own expressions see through these.
        let (facts, missing) = (self.facts, Refusal::Value(value));
        let Some(inst) = facts.function.inst(value) else { return Err(missing) };
        let divisor = inst.operands.get(1).and_then(|&divisor| facts.scev.as_constant(facts.scev.of(divisor)));
        let (ty, scope) = (facts.function.ty(value), facts.loop_of(value));
        match (&inst.op, divisor) {
            (Op::Cast(CastOp::IntToPtr), _) => self.expand_as(facts.seen_from(inst.operands[0], scope), ty, frame),
            (&Op::Binary(op @ (BinaryOp::SDiv | BinaryOp::SRem)), Some(divisor @ (..-1 | 1..))) => {
                let (dividend, divisor) =
                    (self.expand_as(facts.seen_from(inst.operands[0], scope), ty, frame)?, self.out.int(ty, divisor));
                Ok(self.out.wrapping(op, dividend, divisor))
            }
            _ => Err(missing),
        }
    }
}
