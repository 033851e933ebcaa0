//! The names of statements, arrays and parameters.

use super::region::{FlatRegion, Unit};
use crate::affine::Facts;
use crate::ir::{BlockId, CastOp, Const, Flags, Name, Op, ValueId};
use crate::scev::{Expr, Kind};
use crate::scop::ArrayKind;

/// Which part of its block a statement is.
#[derive(Clone, Copy)]
pub enum Part {
    Main,
    /// Another part, by position.
    Other(usize),
    Epilogue,
}

fn for_isl(name: &str) -> String {
    name.replace(['.', '"', '+'], "_").replace(' ', "__").replace("=>", "TO")
}

fn value_name<'a>(facts: &Facts<'a>, value: ValueId) -> Option<&'a str> {
    match facts.function.constant(value) {
        Some(&Const::Global(global)) => facts.module.globals[global].name.text(),
        _ => facts.function.values[value].name.text(),
    }
}

/// `prefix`, then the LLVM name if there is one to use, else `number`.
fn labelled(facts: &Facts, prefix: &str, name: Option<&str>, number: usize) -> String {
    match name.filter(|_| facts.options.use_llvm_names) {
        Some(name) => format!("{prefix}_{}", for_isl(name)),
        None => format!("{prefix}{number}"),
    }
}

/// The name of a statement of the `number`th unit.
pub fn statement(region: &FlatRegion, unit: Unit, number: usize, part: Part) -> String {
    let label = |block: BlockId| match &region.function.blocks[block].name {
        Name::Text(text) => text.to_string(),
        name => format!("%{name}"),
    };
    if let Some(extent) = unit.region {
        let name = format!("{} => {}", label(extent.entry), extent.exit.map_or("<Function Return>".into(), label));
        return labelled(region, "Stmt", Some(&name), number);
    }
    let stem = labelled(region, "Stmt", region.function.blocks[unit.entry].name.text(), number);
    let separator = if region.options.use_llvm_names { "_" } else { "" };
    match part {
        Part::Main => stem,
        Part::Other(index) if region.options.number_parts => format!("{stem}{index}"),
        Part::Other(index @ ..26) => format!("{stem}{separator}{}", char::from(b'a' + index as u8)),
        Part::Other(index) => format!("{stem}{separator}{index}"),
        Part::Epilogue => format!("{stem}{separator}last"),
    }
}

pub fn array(facts: &Facts, base: ValueId, kind: ArrayKind, number: usize) -> String {
    if kind == ArrayKind::Errno {
        return "errno".into();
    }
    labelled(facts, "MemRef", value_name(facts, base), number) + if kind == ArrayKind::Phi { "__phi" } else { "" }
}

pub fn parameter(facts: &Facts, expr: Expr, number: usize) -> String {
    let plain = format!("p_{number}");
    let (Kind::Opaque(value), true) = (facts.scev.kind(expr), facts.options.use_llvm_names) else { return plain };
    if let Some(name) = value_name(facts, value) {
        return for_isl(name);
    }
    let address = facts.function.inst(value).and_then(|load| load.address());
    match address.and_then(|address| value_name(facts, without_offsets(facts, address))) {
        Some(origin) => format!("{plain}_loaded_from_{}", for_isl(origin)),
        None => plain,
    }
}

/// The pointer that `pointer` is an in-bounds offset or a cast of.
fn without_offsets(facts: &Facts, pointer: ValueId) -> ValueId {
    let source = |&value: &ValueId| {
        let inst = facts.function.operation(value)?;
        let passes = match inst.op {
            Op::Gep(_) => inst.flags.contains(Flags::INBOUNDS),
            Op::Cast(cast) => matches!(cast, CastOp::BitCast | CastOp::AddrSpaceCast),
            _ => false,
        };
        passes.then(|| inst.operands[0])
    };
    std::iter::successors(Some(pointer), source).last().unwrap_or(pointer)
}
