//! The operations on values alone, with LLVM's rules for poison.
//!
//! `float` and `double` are exact. The other floating-point types only approximate theirs, which
//! is enough: a model must hold whatever such values are.

use super::{Datum, Stop};
use crate::ir::{BinaryOp, CastOp, DataLayout, Flags, FloatKind, Inst, Op, Type, fold};
use ethnum::I256;

impl Datum {
    pub fn from_float(kind: FloatKind, value: f64) -> Self {
        // Which NaN an operation gives is open.
        let value = if value.is_nan() { f64::NAN } else { value };
        Datum::Bits(match kind {
            FloatKind::Half | FloatKind::BFloat => ((value as f32).to_bits() as i32 >> 16).into(),
            FloatKind::Float => ((value as f32).to_bits() as i32).into(),
            _ => (value.to_bits() as i64).into(),
        })
    }

    pub(super) fn truth(holds: bool) -> Self {
        Datum::Bits(-i128::from(holds))
    }
}

pub fn to_float(ty: &Type, bits: i128) -> f64 {
    match ty {
        Type::Float(FloatKind::Half | FloatKind::BFloat) => f32::from_bits((bits as u32) << 16).into(),
        Type::Float(FloatKind::Float) => f32::from_bits(bits as u32).into(),
        _ => f64::from_bits(bits as u64),
    }
}

/// `value` read as signed or unsigned.
pub(super) fn number(value: i128, bits: u32, is_signed: bool) -> I256 {
    if is_signed { value.into() } else { fold::unsigned(value, bits).into() }
}

/// Whether the exact result of a sum, difference, product or left shift is not what `bits` hold.
pub(super) fn overflows(op: BinaryOp, bits: u32, left: i128, right: i128, is_signed: bool) -> bool {
    let (a, b) = (number(left, bits, is_signed), number(right, bits, is_signed));
    let exact = match op {
        BinaryOp::Add => Some(a + b),
        BinaryOp::Sub => Some(a - b),
        BinaryOp::Mul => a.checked_mul(b),
        _ => Some(a << right as u32),
    };
    exact.is_none_or(|exact| exact != number(fold::wrap(exact.as_i128(), bits), bits, is_signed))
}

/// The result of `inst` on one lane. `types` and `values` are its operands'.
pub(super) fn lane(
    layout: &DataLayout,
    inst: &Inst,
    result: &Type,
    types: &[&Type],
    values: &[Datum],
) -> Result<Datum, Stop> {
    let is_division = matches!(inst.op, Op::Binary(BinaryOp::UDiv | BinaryOp::SDiv | BinaryOp::URem | BinaryOp::SRem));
    if values.iter().any(|value| matches!(value, Datum::List(_))) || result.int_bits().is_some_and(|bits| bits > 128) {
        return Err(Stop::Unsupported("arithmetic on more than 128 bits".into()));
    }
    if is_division && values[1].bits().is_none_or(|divisor| divisor == 0) {
        return Err(Stop::Undefined);
    }
    if values.contains(&Datum::Poison) {
        return Ok(Datum::Poison);
    }
    let int = |index: usize| values[index].bits().unwrap_or(0);
    let float = |index: usize| to_float(types[index], int(index));
    let is_nan = |index: usize| matches!(types[index], Type::Float(_)) && float(index).is_nan();
    Ok(match (&inst.op, result) {
        _ if inst.flags.contains(Flags::NNAN) && (0..values.len()).any(is_nan) => Datum::Poison,
        (Op::Binary(op), &Type::Float(kind)) => Datum::from_float(
            kind,
            match op {
                BinaryOp::FAdd => float(0) + float(1),
                BinaryOp::FSub => float(0) - float(1),
                BinaryOp::FMul => float(0) * float(1),
                BinaryOp::FDiv => float(0) / float(1),
                _ => float(0) % float(1),
            },
        ),
        (Op::FNeg, &Type::Float(kind)) => Datum::from_float(kind, -float(0)),
        (&Op::Binary(op), &Type::Int(bits)) => match fold::binary(op, bits, int(0), int(1)) {
            None if is_division => return Err(Stop::Undefined),
            Some(value) if !breaks_flags(op, inst.flags, bits, int(0), int(1)) => Datum::Bits(value),
            _ => Datum::Poison,
        },
        (Op::ICmp(_), _) if inst.flags.contains(Flags::SAMESIGN) && (int(0) < 0) != (int(1) < 0) => Datum::Poison,
        (&Op::ICmp(predicate), _) => Datum::truth(fold::compare(predicate, int(0), int(1))),
        (&Op::FCmp(predicate), _) => Datum::truth(predicate.holds(float(0).partial_cmp(&float(1)))),
        (&Op::Cast(op), _) => cast(layout, op, inst.flags, types[0], result, int(0)),
        (Op::Gep(element), Type::Ptr { address_space, .. }) => {
            let indices = (1..values.len()).map(int);
            address(layout, *address_space, inst.flags, element, int(0), indices)?
        }
        (op, _) => return Err(Stop::Unsupported(format!("`{}`", op.keyword()))),
    })
}

fn breaks_flags(op: BinaryOp, flags: Flags, bits: u32, left: i128, right: i128) -> bool {
    use BinaryOp::{AShr, Add, LShr, Mul, Or, SDiv, SRem, Shl, Sub, UDiv, URem};
    match op {
        Add | Sub | Mul | Shl => {
            (flags.contains(Flags::NSW) && overflows(op, bits, left, right, true))
                || (flags.contains(Flags::NUW) && overflows(op, bits, left, right, false))
        }
        SDiv | UDiv => {
            flags.contains(Flags::EXACT)
                && fold::binary(if op == SDiv { SRem } else { URem }, bits, left, right) != Some(0)
        }
        LShr | AShr => flags.contains(Flags::EXACT) && i128::from(left.trailing_zeros()) < right,
        Or => flags.contains(Flags::DISJOINT) && left & right != 0,
        _ => false,
    }
}

fn cast(layout: &DataLayout, op: CastOp, flags: Flags, from: &Type, to: &Type, value: i128) -> Datum {
    let width = |ty: &Type| layout.size_bits(ty).unwrap_or(128) as u32;
    let (from_bits, to_bits) = (width(from), width(to));
    let keeps =
        |is_signed: bool| number(value, from_bits, is_signed) == number(fold::wrap(value, to_bits), to_bits, is_signed);
    match (op, to) {
        _ if flags.contains(Flags::NNEG) && value < 0 => Datum::Poison,
        (CastOp::Trunc, _)
            if (flags.contains(Flags::NSW) && !keeps(true)) || (flags.contains(Flags::NUW) && !keeps(false)) =>
        {
            Datum::Poison
        }
        (CastOp::SExt, _) => Datum::Bits(value),
        (CastOp::SiToFp, &Type::Float(kind)) => Datum::from_float(kind, value as f64),
        (CastOp::UiToFp, &Type::Float(kind)) => Datum::from_float(kind, fold::unsigned(value, from_bits) as f64),
        (CastOp::FpExt | CastOp::FpTrunc, &Type::Float(kind)) => Datum::from_float(kind, to_float(from, value)),
        (CastOp::FpToSi | CastOp::FpToUi, _) => {
            let float = to_float(from, value);
            let int = fold::wrap(float as i128, to_bits);
            if number(int, to_bits, op == CastOp::FpToSi).as_f64() == float.trunc() {
                Datum::Bits(int)
            } else {
                Datum::Poison
            }
        }
        _ => Datum::Bits(fold::wrap(fold::unsigned(value, from_bits) as i128, to_bits)),
    }
}

/// A `getelementptr`. No object has an end here, so only wrapping makes `inbounds` poison.
fn address(
    layout: &DataLayout,
    space: u32,
    flags: Flags,
    mut ty: &Type,
    base: i128,
    indices: impl Iterator<Item = i128>,
) -> Result<Datum, Stop> {
    let (bits, mut offset, mut is_poison) = (layout.index_bits(space).min(128), I256::ZERO, false);
    for (position, index) in indices.enumerate() {
        let scaled = |element: &Type| {
            let size = layout.alloc_size(element).ok_or_else(|| Stop::Unsupported("scalable vectors".into()))?;
            Ok(I256::from(fold::wrap(index, bits)) * I256::from(size))
        };
        let (step, inner) = match ty {
            _ if position == 0 => (scaled(ty)?, ty),
            Type::Struct(structure) => {
                (layout.field_offset(structure, index as usize).into(), &structure.fields[index as usize])
            }
            Type::Array(array) => (scaled(&array.element)?, &array.element),
            _ => (scaled(ty.scalar())?, ty.scalar()),
        };
        (offset, ty) = (offset + step, inner);
        is_poison |= flags.contains(Flags::NUW) && step < 0;
        is_poison |=
            flags.contains(Flags::NUSW) && [step, offset].iter().any(|&part| part != fold::wrap(part.as_i128(), bits));
    }
    let address = base.wrapping_add(offset.as_i128());
    Ok(if is_poison { Datum::Poison } else { Datum::Bits(fold::wrap(address, layout.pointer_bits(space))) })
}
