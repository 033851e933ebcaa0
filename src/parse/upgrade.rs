//! Rewrites old forms of intrinsics to today's, so that later passes know one form of each.

use crate::ir::{
    Attribute, AttributeValue, CallForm, Const, Function, FunctionType, Inst, Op, Signature, Type, intrinsic_attributes,
};
use smol_str::format_smolstr;
use std::sync::Arc;

/// The parameter that an old form has and today's lacks: an alignment, or the size of a lifetime.
fn dropped_parameter(name: &str, count: usize) -> Option<usize> {
    let family = name.strip_prefix("llvm.")?.split('.').next()?;
    match (family, count) {
        ("memset" | "memcpy" | "memmove", 5) => Some(3),
        ("lifetime", 2) => Some(0),
        _ => None,
    }
}

pub(super) fn declaration(name: &str, ty: &mut FunctionType, attributes: &mut Signature) {
    if let Some(index) = dropped_parameter(name, ty.parameters.len()) {
        ty.parameters.remove(index);
    }
    if let Some(known) = intrinsic_attributes(name) {
        *attributes = known;
    }
}

/// Upgrades a call of `name`, and says whether its operands moved.
pub(super) fn call(name: &str, inst: &mut Inst, function: &Function) -> bool {
    let Op::Call(call) = &mut inst.op else { return false };
    let (Some(index), Type::Function(old)) = (dropped_parameter(name, call.argument_count), &call.ty) else {
        return false;
    };
    if old.parameters.len() != call.argument_count {
        return false;
    }
    let mut parameters = old.parameters.clone();
    parameters.remove(index);
    call.ty = Type::Function(Arc::new(FunctionType { result: old.result.clone(), parameters, variadic: old.variadic }));
    call.attributes.parameters.resize(call.argument_count, Default::default());
    call.attributes.parameters.remove(index);
    call.argument_count -= 1;
    if call.targets.is_empty() {
        call.form = CallForm::Plain;
    }
    // As in LLVM, only the marker of a lifetime loses the attributes of its call.
    if index == 0 {
        call.attributes.function = Default::default();
    }
    let dropped = inst.operands.remove(index);
    call.dropped = Some((index, format_smolstr!("{} {}", function.ty(dropped), function.int(dropped).unwrap_or(-1))));
    if let (3, Some(Const::Int(align @ 1..))) = (index, function.constant(dropped)) {
        let align = Attribute { name: "align".into(), value: AttributeValue::Int(*align as u64) };
        for (attributes, &operand) in call.attributes.parameters.iter_mut().zip(&inst.operands) {
            if function.ty(operand).is_ptr() && !attributes.has("align") {
                *attributes = attributes.iter().chain([&align]).cloned().collect::<Vec<_>>().into();
            }
        }
    }
    index == 0
}

/// Whether `ty` is the type that LLVM demands of the intrinsic `name`, as far as analyses rely on it.
pub(super) fn has_right_type(name: &str, ty: &FunctionType) -> bool {
    use Type::{Int, Ptr};
    let Some(name) = name.strip_prefix("llvm.") else { return true };
    let (family, rest) = name.split_once('.').unwrap_or((name, ""));
    let all_like_result =
        |count: usize| ty.parameters.len() >= count && ty.parameters[..count].iter().all(|p| *p == ty.result);
    match (family, &ty.parameters[..]) {
        ("memset", _) if rest.starts_with("element") => true,
        ("memcpy" | "memmove", _) if rest.starts_with("element") => true,
        ("memset", parameters) => matches!(parameters, [Ptr { .. }, Int(8), Int(_), Int(1)]),
        ("memcpy" | "memmove", parameters) => matches!(parameters, [Ptr { .. }, Ptr { .. }, Int(_), Int(1)]),
        ("lifetime", parameters) => matches!(parameters, [Ptr { .. }]),
        ("assume", parameters) => matches!(parameters, [Int(1)]),
        ("smax" | "smin" | "umax" | "umin", parameters) => parameters.len() == 2 && all_like_result(2),
        ("abs", parameters) => parameters.len() == 2 && all_like_result(1),
        ("expect", _) => all_like_result(2),
        ("sadd" | "uadd" | "ssub" | "usub" | "smul" | "umul", parameters) if rest.starts_with("with.overflow") => {
            matches!(parameters, [left, right] if left == right && ty.result.member(0) == Some(left))
                && ty.result.member(1).is_some_and(|flag| *flag.scalar() == Int(1))
        }
        ("sadd" | "uadd" | "ssub" | "usub", _) if rest.starts_with("sat") => all_like_result(2),
        _ => true,
    }
}
