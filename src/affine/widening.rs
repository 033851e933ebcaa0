//! Which instructions have a form for vectors that gives each lane the same bits.

use super::Facts;
use crate::ir::{CastOp, FloatKind, Inst, Op, Type, ValueId};

/// The intrinsics whose operands all have the result's type, and whose results are exact.
const INTRINSICS: [&str; 16] = [
    "fmuladd", "fma", "fabs", "sqrt", "copysign", "floor", "ceil", "trunc", "rint", "round", "minimum", "maximum",
    "smin", "smax", "umin", "umax",
];

impl<'a> Facts<'a> {
    /// The name of such an intrinsic without its types, if `inst` calls one.
    pub fn wide_intrinsic(&self, inst: &Inst) -> Option<&'a str> {
        self.intrinsic(inst)?.split('.').next().filter(|stem| INTRINSICS.contains(stem))
    }

    /// Whether one instruction does the work of `id` for all lanes.
    pub fn is_widenable(&self, id: ValueId, inst: &Inst) -> bool {
        let is_number = |&value: &ValueId| {
            matches!(self.function.ty(value), Type::Int(..=64) | Type::Float(FloatKind::Float | FloatKind::Double))
        };
        match &inst.op {
            Op::Call(_) => self.wide_intrinsic(inst).is_some() && is_number(&id),
            Op::Cast(CastOp::PtrToInt | CastOp::IntToPtr) => false,
            Op::Binary(_) | Op::FNeg | Op::Freeze | Op::Cast(_) | Op::ICmp(_) | Op::FCmp(_) | Op::Select => {
                is_number(&id) && inst.operands.iter().all(is_number)
            }
            _ => false,
        }
    }
}
