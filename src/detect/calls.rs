//! What a call means to the model.

use crate::affine::Facts;
use crate::ir::{Inst, MemoryEffects, Op, ValueId};
use crate::options::Capabilities;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CallKind {
    /// A marker that computes nothing, such as `llvm.lifetime.start` or `llvm.assume`.
    Ignored,
    /// A function named by `--debug-func`.
    Debug,
    /// It touches no memory.
    Pure,
    Transfer(Transfer),
    /// It touches only what its pointer arguments point to.
    OnArguments {
        writes: bool,
    },
    /// It may read any memory, and writes none.
    Reading,
    Unknown,
}

/// A `memset`, `memcpy` or `memmove`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Transfer {
    pub target: ValueId,
    pub source: Option<ValueId>,
    pub length: ValueId,
}

const IGNORED: [&str; 7] =
    ["lifetime.", "invariant.", "var.annotation", "ptr.annotation", "annotation", "donothing", "assume"];

/// These only advise the optimiser, and the extended model ignores them too.
const HINTS: [&str; 4] = ["experimental.noalias.scope.decl", "sideeffect", "prefetch", "pseudoprobe"];

impl CallKind {
    /// The kind of `inst`, if it is a plain call.
    pub fn of(facts: &Facts, inst: &Inst) -> Option<CallKind> {
        if !matches!(inst.op, Op::Call(_)) || inst.is_terminator() {
            return None;
        }
        let name = facts.module.callee_name(facts.function, inst);
        let intrinsic = facts.intrinsic(inst).unwrap_or_default();
        let is_among = |families: &[&str]| families.iter().any(|family| intrinsic.starts_with(family));
        let (mut effects, is_strict) = (facts.module.effects(facts.function, inst), !facts.options.has_parity());
        // The copy of an argument that is passed by value is the call's, whatever the callee does.
        let is_copied = |index| facts.module.argument_attribute(facts.function, inst, index, "byval").is_some();
        effects.arguments.reads |= is_strict && (0..inst.arguments().len()).any(is_copied);
        Some(match *inst.arguments() {
            _ if is_among(&IGNORED) => CallKind::Ignored,
            _ if name.is_some_and(|name| facts.options.debug_func.iter().any(|debug| debug == name)) => CallKind::Debug,
            [target, _, length, ..] if is_among(&["memset.p"]) => {
                CallKind::Transfer(Transfer { target, source: None, length })
            }
            [target, source, length, ..] if is_among(&["memcpy.p", "memmove.p"]) => {
                CallKind::Transfer(Transfer { target, source: Some(source), length })
            }
            _ if facts.options.can(Capabilities::IGNORED_HINTS) && is_among(&HINTS) => CallKind::Ignored,
            _ if facts.options.can(Capabilities::PURE_LIBM) && super::libm::is_math_call(facts, inst) => CallKind::Pure,
            _ if is_strict && !may_move(facts, inst) => CallKind::Unknown,
            _ if effects.is_none() => CallKind::Pure,
            _ if name.is_none() => CallKind::Unknown,
            _ if effects == MemoryEffects { arguments: effects.arguments, ..MemoryEffects::default() } => {
                CallKind::OnArguments { writes: effects.writes() }
            }
            _ if !effects.writes() => CallKind::Reading,
            _ => CallKind::Unknown,
        })
    }
}

/// Whether nothing but memory ties a call to its place: it returns, does not throw, and does not work with other threads.
fn may_move(facts: &Facts, inst: &Inst) -> bool {
    let has = |attribute| facts.module.call_has(facts.function, inst, attribute);
    let is_convergent = has("convergent") && !facts.intrinsic(inst).is_some_and(|name| name.starts_with("is.constant"));
    (has("nounwind") && has("willreturn") || has("speculatable")) && !is_convergent && !has("returns_twice")
}
