//! Floating-point values as integers that compare alike: each is its rank among the doubles, and a NaN is above all.

use super::{Side, Symbols, always, never, number};
use crate::ir::{CastOp, Const, FloatPredicate, Inst, Op, ValueId};
use crate::poly::{PwAff, Set};
use std::cmp::Ordering;

const INFINITY: i128 = f64::INFINITY.to_bits() as i128;
const NAN: i128 = INFINITY + 1;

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
        met.fold(never(), |any, (_, case)| any.union(case)).coalesce()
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
                let at = self.variable_of(value, side);
                self.variable(at)
            }
        }
    }

    /// The argument of `fabs`.
    pub(super) fn same_magnitude(&self, inst: &Inst) -> Option<ValueId> {
        self.facts.intrinsic(inst).filter(|name| name.starts_with("fabs.")).and(inst.arguments().first().copied())
    }

    /// What is known of the variable `at`, which is the rank of `value`.
    pub(super) fn float_definition(&mut self, at: usize, value: ValueId, side: Side) -> Set {
        let (rank, inst) = (self.variable(at), self.facts.function.inst(value));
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
