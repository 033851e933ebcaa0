//! The typing rules of pure operations, for instructions and constant expressions alike.

use super::types::is_sized;
use crate::ir::{BinaryOp, CastOp, Const, DataLayout, Function, Inst, Op, Type, VectorType};
use std::sync::Arc;

fn is_int(ty: &Type) -> bool {
    matches!(ty.scalar(), Type::Int(_))
}

fn is_float(ty: &Type) -> bool {
    matches!(ty.scalar(), Type::Float(_))
}

fn is_ptr(ty: &Type) -> bool {
    ty.scalar().is_ptr()
}

/// The length of a vector, and whether it scales.
fn lanes(ty: &Type) -> Option<(u32, bool)> {
    if let Type::Vector(vector) = ty { Some((vector.len, vector.scalable)) } else { None }
}

fn with_lanes(lanes: Option<(u32, bool)>, element: Type) -> Type {
    match lanes {
        Some((len, scalable)) => Type::Vector(Arc::new(VectorType { len, scalable, element })),
        None => element,
    }
}

/// The type of the result of `inst`, or what is wrong with its operands. A cast states its own.
pub(super) fn result(function: &Function, inst: &Inst, stated: Option<Type>) -> Result<Type, String> {
    use BinaryOp::{FAdd, FDiv, FMul, FRem, FSub};
    let ty = |index: usize| function.ty(inst.operands[index]);
    let member =
        |path: &[u32]| path.iter().try_fold(ty(0), |ty, &index| ty.member(index.into())).filter(|_| !path.is_empty());
    let first_if = |holds: bool| holds.then(|| ty(0).clone());
    let truth_if = |holds: bool| (holds && ty(0) == ty(1)).then(|| with_lanes(lanes(ty(0)), Type::Int(1)));
    let result = match (&inst.op, inst.operands.len()) {
        (Op::Binary(FAdd | FSub | FMul | FDiv | FRem), 2) => first_if(is_float(ty(0)) && ty(0) == ty(1)),
        (Op::Binary(_), 2) => first_if(is_int(ty(0)) && ty(0) == ty(1)),
        (Op::FNeg, 1) => first_if(is_float(ty(0))),
        (Op::Freeze, 1) => first_if(true),
        (Op::ICmp(_), 2) => truth_if(is_int(ty(0)) || is_ptr(ty(0))),
        (Op::FCmp(_), 2) => truth_if(is_float(ty(0))),
        (Op::Select, 3) => {
            let fits = *ty(0).scalar() == Type::Int(1) && (lanes(ty(0)).is_none() || lanes(ty(0)) == lanes(ty(1)));
            (fits && ty(1) == ty(2)).then(|| ty(1).clone())
        }
        (Op::Cast(op), 1) => match stated {
            Some(to) if !can_cast(*op, ty(0), &to) => {
                return Err(format!("`{}` cannot turn `{}` into `{to}`", inst.op.keyword(), ty(0)));
            }
            to => to,
        },
        (Op::Gep(element), 1..) => return address(function, inst, element),
        (Op::ExtractValue(path), 1) => member(path).cloned(),
        (Op::InsertValue(path), 2) => first_if(member(path) == Some(ty(1))),
        (Op::ExtractElement, 2) => lanes(ty(0)).and(ty(1).int_bits()).map(|_| ty(0).scalar().clone()),
        (Op::InsertElement, 3) => first_if(lanes(ty(0)).and(ty(2).int_bits()).is_some() && ty(0).scalar() == ty(1)),
        (Op::ShuffleVector, 3) => (lanes(ty(0)).and(lanes(ty(2))).is_some() && ty(0) == ty(1) && is_int(ty(2)))
            .then(|| with_lanes(lanes(ty(2)), ty(0).scalar().clone())),
        _ => None,
    };
    result.ok_or_else(|| {
        let types: Vec<String> = (0..inst.operands.len()).map(|index| format!("`{}`", ty(index))).collect();
        format!("this `{}` does not apply to {}", inst.op.keyword(), types.join(", "))
    })
}

fn can_cast(op: CastOp, from: &Type, to: &Type) -> bool {
    let bits = |ty: &Type| match ty.scalar() {
        Type::Int(bits) => Some(u64::from(*bits)),
        Type::Float(_) => DataLayout::default().size_bits(ty.scalar()),
        _ => None,
    };
    let fits = match op {
        CastOp::Trunc => is_int(from) && is_int(to) && bits(from) > bits(to),
        CastOp::ZExt | CastOp::SExt => is_int(from) && is_int(to) && bits(from) < bits(to),
        CastOp::FpTrunc => is_float(from) && is_float(to) && bits(from) > bits(to),
        CastOp::FpExt => is_float(from) && is_float(to) && bits(from) < bits(to),
        CastOp::FpToUi | CastOp::FpToSi => is_float(from) && is_int(to),
        CastOp::UiToFp | CastOp::SiToFp => is_int(from) && is_float(to),
        CastOp::PtrToInt | CastOp::PtrToAddr => is_ptr(from) && is_int(to),
        CastOp::IntToPtr => is_int(from) && is_ptr(to),
        CastOp::AddrSpaceCast => is_ptr(from) && is_ptr(to),
        CastOp::BitCast => {
            let count = |ty: &Type| lanes(ty).unwrap_or((1, false));
            let total = |ty: &Type| Some((bits(ty)? * u64::from(count(ty).0), count(ty).1));
            return match (from, to) {
                (Type::Other(_), _) | (_, Type::Other(_)) => is_sized(from) && is_sized(to),
                _ if is_ptr(from) => from.scalar() == to.scalar() && count(from) == count(to),
                _ => total(from).is_some() && total(from) == total(to),
            };
        }
    };
    fits && lanes(from) == lanes(to)
}

/// The type of a `getelementptr`.
fn address(function: &Function, inst: &Inst, element: &Type) -> Result<Type, String> {
    let base = function.ty(inst.operands[0]);
    let Type::Ptr { address_space, .. } = base.scalar() else {
        return Err(format!("the base of an address must be a pointer, not `{base}`"));
    };
    if inst.operands.len() > 1 && !is_sized(element) {
        return Err(format!("`{element}` has no size, so it cannot be indexed"));
    }
    let (mut width, mut indexed) = (lanes(base), element);
    for (position, &index) in inst.operands[1..].iter().enumerate() {
        let ty = function.ty(index);
        if !is_int(ty) || width.zip(lanes(ty)).is_some_and(|(a, b)| a != b) {
            return Err(format!("`{ty}` cannot be an index here"));
        }
        width = width.or(lanes(ty));
        indexed = match indexed {
            _ if position == 0 => indexed,
            Type::Array(array) => &array.element,
            Type::Vector(vector) => &vector.element,
            _ => {
                let field = match function.constant(index) {
                    Some(Const::Zero) => Some(0),
                    Some(Const::Aggregate(members)) => function.int(members[0]),
                    _ => function.int(index),
                };
                let member = field.and_then(|field| indexed.member(field.try_into().ok()?));
                member.ok_or_else(|| format!("index {} names no member of `{indexed}`", position + 1))?
            }
        };
    }
    Ok(with_lanes(width, Type::ptr(*address_space)))
}
