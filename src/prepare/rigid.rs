//! What the exact passes leave alone.

use crate::ir::{AttributeValue, Attributes, Flags, Function, Inst, Module, Op, OtherKind};

/// Whether `function` depends on the very shape of its blocks or its frame.
pub fn is_rigid(module: &Module, function: &Function) -> bool {
    const FUNCTIONS: [&str; 3] = ["naked", "presplitcoroutine", "\"coroutine.presplit\""];
    const INTRINSICS: [&str; 5] =
        ["llvm.localescape", "llvm.gcroot", "llvm.coro.", "llvm.eh.sjlj.", "llvm.experimental.convergence."];
    let is_rigid = |inst: &Inst| match &inst.op {
        Op::Alloca { .. } => inst.flags.intersects(Flags::INALLOCA | Flags::SWIFTERROR),
        _ if inst.is_indirect_branch() => true,
        Op::Other(other) => other.kind.is_pad() && other.kind != OtherKind::LandingPad,
        Op::Call(_) => {
            let name = module.callee_name(function, inst).unwrap_or_default();
            ["returns_twice", "noduplicate"].iter().any(|name| module.call_has(function, inst, name))
                || INTRINSICS.iter().any(|stem| name.starts_with(stem))
        }
        _ => false,
    };
    FUNCTIONS.iter().any(|name| module.signature(function).function.has(name))
        || function.blocks.ids().any(|block| function.insts(block).any(|(_, inst)| is_rigid(inst)))
}

/// Whether the code of a function with the attributes `callee` means the same under `caller`.
pub fn compiles_alike(caller: &Attributes, callee: &Attributes, has_loop: bool) -> bool {
    /// These change speed or the layout of a frame, or are compared below.
    const FREE: [&str; 7] = [
        "\"frame-pointer\"",
        "\"tune-cpu\"",
        "\"stack-protector-buffer-size\"",
        "\"alloc-family\"",
        "\"prefer-vector-width\"",
        "\"min-legal-vector-width\"",
        "\"target-features\"",
    ];
    const BINDING: [&str; 6] = [
        "strictfp",
        "null_pointer_is_valid",
        "denormal_fpenv",
        "noimplicitfloat",
        "speculative_load_hardening",
        "disable_sanitizer_instrumentation",
    ];
    let binds = |name: &str| {
        (name.starts_with('"') && !FREE.contains(&name)) || name.starts_with("sanitize_") || BINDING.contains(&name)
    };
    let mut names = caller.iter().chain(callee.iter()).map(|attribute| attribute.name.as_str());
    let width =
        |list| text(list, "\"min-legal-vector-width\"").and_then(|width| width.parse::<u64>().ok()).unwrap_or(u64::MAX);
    let features = |list| text(list, "\"target-features\"").into_iter().flat_map(|text| text.split(','));
    names.all(|name| !binds(name) || caller.get(name) == callee.get(name))
        && width(callee) <= width(caller)
        && features(callee).all(|feature| features(caller).any(|own| own == feature))
        // A loop that may rightly run for ever must not come under a promise of progress.
        && !(has_loop && caller.has("mustprogress") && !callee.has("mustprogress"))
}

fn text<'a>(list: &'a Attributes, name: &str) -> Option<&'a str> {
    if let AttributeValue::Text(text) = list.get(name)? { Some(text) } else { None }
}
