//! Floating-point values as integers that compare alike: each is its rank among the doubles, and a NaN is above all.

use super::{Side, Symbols, always, never, number};
use crate::ir::{BinaryOp, CastOp, Const, FloatKind, FloatPredicate, Inst, Op, Type, ValueId};
use crate::poly::{PwAff, Set};
use std::cmp::Ordering;

const INFINITY: i128 = f64::INFINITY.to_bits() as i128;
/// The ranks of two neighbouring `float`s are this far apart, so the variable for one counts in such steps.
const SINGLE_STEP: i128 = 1 << (f64::MANTISSA_DIGITS - f32::MANTISSA_DIGITS);
const NAN: i128 = INFINITY + SINGLE_STEP;

impl Symbols<'_, '_> {
    /// That the comparison of two floating-point values has the outcome `wanted`.
    pub(super) fn float_comparison(
        &mut self,
        predicate: FloatPredicate,
        sides: [ValueId; 2],
        wanted: bool,
        side: Side,
    ) -> Set {
        let [left, right] = sides.map(|value| self.rank(value, side));
        let ordered = left.clone().lt_set(number(NAN)).intersect(right.clone().lt_set(number(NAN)));
        let cases = [
            (Some(Ordering::Less), left.clone().lt_set(&right).intersect(&ordered)),
            (Some(Ordering::Equal), left.clone().eq_set(&right).intersect(&ordered)),
            (Some(Ordering::Greater), left.gt_set(right).intersect(&ordered)),
            (None, ordered.complement()),
        ];
        let met = cases.into_iter().filter(|(order, _)| predicate.holds(*order) == wanted);
        let met = met.fold(never(), |any, (_, case)| any.union(case)).coalesce();
        if self.mixes_ranges(sides) || self.rests_on_rounding(predicate, sides) {
            met.intersect(self.doubt())
        } else {
            met
        }
    }

    /// Whether a result is tested for a value that rounding may skip: for equality, or against a constant
    /// that vanishes beside a constant which was added.
    fn rests_on_rounding(&self, predicate: FloatPredicate, sides: [ValueId; 2]) -> bool {
        let function = self.facts.function;
        let size = |side: ValueId| match function.constant(side) {
            Some(&Const::Float(bits)) => Some(f64::from_bits(bits).abs()).filter(|&size| size > 0.0),
            _ => None,
        };
        let limit = sides.into_iter().find_map(size).unwrap_or(f64::INFINITY);
        let is_zero = |side: ValueId| function.constant(side) == Some(&Const::Float(0));
        let [less, equal, greater] =
            [Ordering::Less, Ordering::Equal, Ordering::Greater].map(|order| predicate.holds(Some(order)));
        let is_equality = less == greater && less != equal && !sides.into_iter().any(is_zero);
        sides.into_iter().filter_map(|side| function.inst(side)).any(|inst| match inst.op {
            Op::Binary(_) if is_equality => true,
            Op::Binary(BinaryOp::FAdd | BinaryOp::FSub) => {
                inst.operands.iter().filter_map(|&side| size(side)).any(|added| limit < added * f64::from(f32::EPSILON))
            }
            _ => false,
        })
    }

    /// Whether a widened value is compared with a constant that is too large or too small for a `float`.
    fn mixes_ranges(&self, sides: [ValueId; 2]) -> bool {
        let function = self.facts.function;
        let is_beyond = |side: ValueId| match function.constant(side) {
            Some(&Const::Float(bits)) => f64::from_bits(bits).is_normal() && !(f64::from_bits(bits) as f32).is_normal(),
            _ => false,
        };
        sides.into_iter().any(is_beyond)
            && sides.into_iter().filter_map(|side| function.inst(side)).any(|inst| inst.op == Op::Cast(CastOp::FpExt))
    }

    fn rank(&mut self, value: ValueId, side: Side) -> PwAff {
        let function = self.facts.function;
        match (function.constant(value), function.inst(value)) {
            (Some(&Const::Float(bits)), _) => {
                let real = f64::from_bits(bits);
                let magnitude = i128::from(real.abs().to_bits());
                number(if real.is_nan() {
                    NAN
                } else if real < 0.0 {
                    -magnitude
                } else {
                    magnitude
                })
            }
            (_, Some(inst)) if inst.op == Op::Cast(CastOp::FpExt) => self.rank(inst.operands[0], side),
            _ => {
                let earlier = self.earlier_value(value, 0).filter(|_| self.facts.is_load(value));
                if let Some((same, true)) = earlier
                    && let Some(rank) = self.nested(|this| this.rank(same, side))
                {
                    return rank;
                }
                let at = self.variable_of(value, side);
                let is_narrow = matches!(function.ty(value), Type::Float(FloatKind::Half | FloatKind::BFloat));
                self.variables[at].is_loose |= is_narrow || earlier.is_some();
                self.rank_of(at, value)
            }
        }
    }

    /// The rank of `value`, whose variable is `at`.
    fn rank_of(&self, at: usize, value: ValueId) -> PwAff {
        let is_single = *self.facts.function.ty(value) == Type::Float(FloatKind::Float);
        self.variable(at).mul(number(if is_single { SINGLE_STEP } else { 1 }))
    }

    /// The argument of `fabs`.
    pub(super) fn same_magnitude(&self, inst: &Inst) -> Option<ValueId> {
        self.facts.intrinsic(inst).filter(|name| name.starts_with("fabs.")).and(inst.arguments().first().copied())
    }

    /// What is known of the variable `at`, which stands for `value`.
    pub(super) fn float_definition(&mut self, at: usize, value: ValueId, side: Side) -> Set {
        let (rank, inst) = (self.rank_of(at, value), self.facts.function.inst(value));
        let known = match inst.and_then(|inst| self.same_magnitude(inst)) {
            Some(argument) => {
                let signed = self.rank(argument, side);
                rank.clone().eq_set(signed.clone().max(number(0).sub(signed)))
            }
            None => always(),
        };
        known.intersect(rank.clone().ge_set(number(-INFINITY))).intersect(rank.le_set(number(NAN)))
    }
}
