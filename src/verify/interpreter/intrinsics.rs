//! LLVM's intrinsics, and the mathematics that they share with the C library.

use super::memory::Cell;
use super::operations::{self, number, overflows, to_float};
use super::{Datum, Machine, Stop};
use crate::ir::{BinaryOp, FloatKind, Inst, Keyword, Op, Type, fold};

impl Machine<'_, '_> {
    /// The intrinsics whose meaning an analysis may rely on. `ty` is the type of the first argument.
    pub(super) fn intrinsic(&mut self, name: &str, ty: &Type, arguments: &[Datum]) -> Result<Option<Datum>, Stop> {
        let (family, rest) = name.split_once('.').unwrap_or((name, ""));
        match (family, arguments) {
            ("memcpy" | "memmove", [to, from, len, ..]) => {
                self.copy(self.address(to)?, self.address(from)?, self.address(len)?)?
            }
            ("memset", [to, byte, len, ..]) => {
                let cell = byte.bits().map_or(Cell::Poison, |byte| Cell::Byte(byte as u8));
                self.fill(self.address(to)?, cell, self.address(len)?)?;
            }
            ("assume", [holds]) if *holds != Datum::truth(true) => return Err(Stop::Undefined),
            ("masked" | "vp", _) => return Err(Stop::Unsupported(format!("`llvm.{family}`"))),
            ("expect" | "annotation" | "ptr" | "threadlocal" | "launder" | "strip" | "ssa", [first, ..]) => {
                return Ok(Some(first.clone()));
            }
            ("ptrmask", [pointer, mask]) => {
                return Ok(Some(pointer.bits().zip(mask.bits()).map_or(Datum::Poison, |(a, b)| Datum::Bits(a & b))));
            }
            ("vector", [.., Datum::List(lanes)]) if rest.starts_with("reduce.") => {
                let operation = rest.split('.').nth(1).unwrap_or_default();
                return Ok(self.reduce(
                    operation,
                    ty.scalar(),
                    arguments[..arguments.len() - 1].iter().chain(&**lanes),
                ));
            }
            _ => {
                let Type::Vector(vector) = ty else { return Ok(scalar_intrinsic(family, rest, ty, arguments)) };
                if vector.scalable || u64::from(vector.len) > super::MOST_MEMBERS || rest.starts_with("with") {
                    return Ok(None);
                }
                let lane = |at: usize| {
                    let arguments: Vec<Datum> = arguments.iter().map(|argument| argument.member(at)).collect();
                    scalar_intrinsic(family, rest, &vector.element, &arguments)
                };
                return Ok((0..vector.len as usize).map(lane).collect::<Option<_>>().map(Datum::List));
            }
        }
        Ok(Some(Datum::Bits(0)))
    }

    /// `values` combined from the first to the last, as by `llvm.vector.reduce`.
    fn reduce<'d>(&self, operation: &str, ty: &Type, mut values: impl Iterator<Item = &'d Datum>) -> Option<Datum> {
        let first = values.next()?.clone();
        values.try_fold(first, |sum, value| {
            let pair = [sum, value.clone()];
            match BinaryOp::from_keyword(operation) {
                Some(op) => {
                    operations::lane(&self.module.layout, &Inst::new(Op::Binary(op), &[]), ty, &[ty, ty], &pair).ok()
                }
                None => scalar_intrinsic(operation, "", ty, &pair),
            }
        })
    }
}

fn scalar_intrinsic(family: &str, rest: &str, ty: &Type, arguments: &[Datum]) -> Option<Datum> {
    let operands = arguments.iter().map(|argument| argument.bits().unwrap_or(0));
    let value = match *ty {
        Type::Int(bits @ ..=128) => integer_intrinsic(family, rest, bits, &operands.collect::<Vec<_>>())?,
        Type::Float(kind) => {
            let operands: Vec<f64> = operands.map(|bits| to_float(ty, bits)).collect();
            Datum::from_float(kind, mathematics(family, kind, &operands)?)
        }
        _ => return None,
    };
    Some(if arguments.contains(&Datum::Poison) { Datum::Poison } else { value })
}

fn integer_intrinsic(family: &str, rest: &str, bits: u32, operands: &[i128]) -> Option<Datum> {
    let unsigned = |value: i128| fold::unsigned(value, bits);
    let is_signed = family.starts_with('s');
    let value = match (family, operands) {
        ("smax", &[a, b]) => a.max(b),
        ("smin", &[a, b]) => a.min(b),
        ("umax", &[a, b]) => unsigned(a).max(unsigned(b)) as i128,
        ("umin", &[a, b]) => unsigned(a).min(unsigned(b)) as i128,
        ("abs", &[a, -1]) if overflows(BinaryOp::Sub, bits, 0, a, true) => return Some(Datum::Poison),
        ("abs", &[a, _]) => a.wrapping_abs(),
        ("ctlz" | "cttz", [0, -1]) => return Some(Datum::Poison),
        ("ctlz", &[a, _]) => (unsigned(a).leading_zeros() - (128 - bits)).into(),
        ("cttz", &[a, _]) => a.trailing_zeros().min(bits).into(),
        ("ctpop", &[a]) => unsigned(a).count_ones().into(),
        ("sadd" | "uadd" | "ssub" | "usub" | "smul" | "umul", &[a, b]) => {
            let op = BinaryOp::from_keyword(&family[1..])?;
            let (wrapped, overflows) = (fold::binary(op, bits, a, b)?, overflows(op, bits, a, b, is_signed));
            let goes_up = (op == BinaryOp::Add) == (number(b, bits, is_signed) >= 0);
            match (is_signed, goes_up) {
                _ if rest.starts_with("with") => {
                    return Some(Datum::List([Datum::Bits(wrapped), Datum::truth(overflows)].into()));
                }
                _ if !overflows => wrapped,
                (false, _) => -i128::from(goes_up),
                (true, _) => (-1i128 << (bits - 1)).wrapping_sub(goes_up.into()),
            }
        }
        _ => return None,
    };
    Some(Datum::Bits(fold::wrap(value, bits)))
}

/// A function of floating-point numbers, by the name of its intrinsic or of its `double` form in C.
pub(super) fn mathematics(name: &str, kind: FloatKind, operands: &[f64]) -> Option<f64> {
    let is_single = kind == FloatKind::Float;
    Some(match (name, operands) {
        ("fma", &[a, b, c]) if is_single => (a as f32).mul_add(b as f32, c as f32).into(),
        ("fma", &[a, b, c]) => a.mul_add(b, c),
        ("fmuladd", &[a, b, c]) if is_single => f64::from(a as f32 * b as f32) + c,
        ("fmuladd", &[a, b, c]) => a * b + c,
        ("maximum" | "minimum", &[a, b]) if a.is_nan() || b.is_nan() => f64::NAN,
        ("maxnum" | "fmax" | "maximum" | "maximumnum", &[a, b]) => a.max(b),
        ("minnum" | "fmin" | "minimum" | "minimumnum", &[a, b]) => a.min(b),
        ("copysign", &[a, b]) => a.copysign(b),
        ("pow", &[a, b]) => a.powf(b),
        ("atan2", &[a, b]) => a.atan2(b),
        ("hypot", &[a, b]) => a.hypot(b),
        ("fmod", &[a, b]) => a % b,
        (_, &[a]) => match name {
            "fabs" => a.abs(),
            "sqrt" => a.sqrt(),
            "cbrt" => a.cbrt(),
            "exp" => a.exp(),
            "exp2" => a.exp2(),
            "exp10" => 10f64.powf(a),
            "expm1" => a.exp_m1(),
            "log" => a.ln(),
            "log2" => a.log2(),
            "log10" => a.log10(),
            "log1p" => a.ln_1p(),
            "sin" => a.sin(),
            "cos" => a.cos(),
            "tan" => a.tan(),
            "asin" => a.asin(),
            "acos" => a.acos(),
            "atan" => a.atan(),
            "sinh" => a.sinh(),
            "cosh" => a.cosh(),
            "tanh" => a.tanh(),
            "asinh" => a.asinh(),
            "acosh" => a.acosh(),
            "atanh" => a.atanh(),
            "floor" => a.floor(),
            "ceil" => a.ceil(),
            "trunc" => a.trunc(),
            "round" => a.round(),
            "rint" | "nearbyint" | "roundeven" => a.round_ties_even(),
            _ => return None,
        },
        _ => return None,
    })
}
