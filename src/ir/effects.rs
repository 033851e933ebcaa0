//! What calls and other instructions may do: callees, attributes, memory effects and side effects.

use super::{
    AtomicOrdering, AttributeValue, Attributes, BinaryOp, Call, Const, Flags, Function, GlobalId, GlobalKind, Inst,
    MemoryEffects, MemoryMode, ModRef, Module, Op, OtherKind, Signature, Type,
};

impl ModRef {
    const NONE: Self = Self { reads: false, writes: false };
    const READ: Self = Self { reads: true, writes: false };
    const WRITE: Self = Self { reads: false, writes: true };
    const BOTH: Self = Self { reads: true, writes: true };
}

impl MemoryEffects {
    fn everywhere(access: ModRef) -> Self {
        Self { arguments: access, inaccessible: access, errno: access, other: access }
    }

    fn combine(self, with: Self, both: fn(bool, bool) -> bool) -> Self {
        let class = |a: ModRef, b: ModRef| ModRef { reads: both(a.reads, b.reads), writes: both(a.writes, b.writes) };
        Self {
            arguments: class(self.arguments, with.arguments),
            inaccessible: class(self.inaccessible, with.inaccessible),
            errno: class(self.errno, with.errno),
            other: class(self.other, with.other),
        }
    }

    fn intersect(self, with: Self) -> Self {
        self.combine(with, |a, b| a && b)
    }

    /// Reads what stands in `memory(…)`. A word that we do not know allows more, never less.
    fn parse(text: &str) -> Self {
        let mut effects = Self::default();
        for part in text.split(',') {
            let (class, access) = part.split_once(':').unwrap_or(("", part));
            let access = match access.trim() {
                "none" => ModRef::NONE,
                "read" => ModRef::READ,
                "write" => ModRef::WRITE,
                _ => ModRef::BOTH,
            };
            let widen = |class: &mut ModRef| {
                *class = ModRef { reads: class.reads || access.reads, writes: class.writes || access.writes };
            };
            match class.trim() {
                "" => effects = Self::everywhere(access),
                "argmem" => effects.arguments = access,
                "inaccessiblemem" => effects.inaccessible = access,
                "errnomem" => effects.errno = access,
                target if target.starts_with("target_mem") => widen(&mut effects.inaccessible),
                _ => widen(&mut effects.other),
            }
        }
        effects
    }

    /// The bound that one function attribute sets, if it is about memory.
    pub(super) fn of_attribute(name: &str, value: &AttributeValue) -> Option<Self> {
        let none = Self::default();
        Some(match (name, value) {
            ("memory", AttributeValue::Text(text)) => Self::parse(text),
            ("readnone", _) => none,
            ("readonly", _) => Self::everywhere(ModRef::READ),
            ("writeonly", _) => Self::everywhere(ModRef::WRITE),
            ("argmemonly", _) => Self { arguments: ModRef::BOTH, ..none },
            ("inaccessiblememonly", _) => Self { inaccessible: ModRef::BOTH, ..none },
            ("inaccessiblemem_or_argmemonly", _) => {
                Self { arguments: ModRef::BOTH, inaccessible: ModRef::BOTH, ..none }
            }
            _ => return None,
        })
    }
}

impl Attributes {
    /// What these function attributes allow.
    pub fn effects(&self) -> MemoryEffects {
        self.iter()
            .filter_map(|attribute| MemoryEffects::of_attribute(&attribute.name, &attribute.value))
            .fold(MemoryEffects::everywhere(ModRef::BOTH), MemoryEffects::intersect)
    }
}

/// Whether an access is neither volatile nor ordered with others.
fn is_unordered(inst: &Inst, mode: &MemoryMode) -> bool {
    !inst.flags.contains(Flags::VOLATILE)
        && mode.atomic.as_ref().is_none_or(|atomic| atomic.ordering == AtomicOrdering::Unordered)
}

impl Module {
    /// The function that a call names, even if the call has another type.
    fn called<'a>(&'a self, function: &Function, inst: &Inst) -> Option<(GlobalId, &'a Type, &'a Signature)> {
        let (Op::Call(_), Const::Global(id)) = (&inst.op, function.constant(*inst.operands.last()?)?) else {
            return None;
        };
        match &self.global(*id)?.kind {
            GlobalKind::Function { ty, attributes, .. } => Some((*id, ty, attributes)),
            _ => None,
        }
    }

    /// The function that `inst` calls directly, and with the function's own type.
    pub fn callee(&self, function: &Function, inst: &Inst) -> Option<GlobalId> {
        let (id, ty, _) = self.called(function, inst)?;
        matches!(&inst.op, Op::Call(call) if call.ty == *ty).then_some(id)
    }

    pub fn callee_name(&self, function: &Function, inst: &Inst) -> Option<&str> {
        self.globals[self.callee(function, inst)?].name.text()
    }

    /// The first answer of `query` among the attributes of a call and those of its callee.
    fn call_attribute<'a>(
        &'a self,
        function: &Function,
        inst: &'a Inst,
        query: impl Fn(&'a Signature) -> Option<&'a AttributeValue>,
    ) -> Option<&'a AttributeValue> {
        let Op::Call(call) = &inst.op else { return None };
        query(&call.attributes).or_else(|| {
            let (_, ty, attributes) = self.called(function, inst)?;
            query(attributes).filter(|_| call.ty == *ty)
        })
    }

    /// Whether a call or its callee has a function attribute.
    pub fn call_has(&self, function: &Function, inst: &Inst, attribute: &str) -> bool {
        matches!(&inst.op, Op::Call(call) if call.attributes.function.has(attribute))
            || self.called(function, inst).is_some_and(|(_, _, callee)| callee.function.has(attribute))
    }

    /// An attribute of argument `index`, at the call or on the callee. `nocapture` reads as `captures(none)`.
    pub fn argument_attribute<'a>(
        &'a self,
        function: &Function,
        inst: &'a Inst,
        index: usize,
        name: &str,
    ) -> Option<&'a AttributeValue> {
        self.call_attribute(function, inst, |signature| signature.parameters.get(index)?.get(name))
    }

    /// An attribute of the result, at the call or on the callee.
    pub fn result_attribute<'a>(
        &'a self,
        function: &Function,
        inst: &'a Inst,
        name: &str,
    ) -> Option<&'a AttributeValue> {
        self.call_attribute(function, inst, |signature| signature.result.get(name))
    }

    /// What `inst` may do to memory. Anything but a call has the same effect on every class.
    pub fn effects(&self, function: &Function, inst: &Inst) -> MemoryEffects {
        MemoryEffects::everywhere(match &inst.op {
            Op::Call(call) => return self.call_effects(function, inst, call),
            Op::Load(mode) if is_unordered(inst, mode) => ModRef::READ,
            Op::Store(mode) if is_unordered(inst, mode) => ModRef::WRITE,
            Op::Load(_) | Op::Store(_) => ModRef::BOTH,
            Op::Other(other) => match other.kind {
                OtherKind::AtomicRmw | OtherKind::CmpXchg | OtherKind::Fence | OtherKind::VaArg => ModRef::BOTH,
                OtherKind::CatchPad | OtherKind::CatchRet => ModRef::BOTH,
                _ => ModRef::NONE,
            },
            _ => ModRef::NONE,
        })
    }

    fn call_effects(&self, function: &Function, inst: &Inst, call: &Call) -> MemoryEffects {
        let at_call = call.attributes.function.effects();
        let Some((id, _, callee)) = self.called(function, inst) else { return at_call };
        let name = self.globals[id].name.text().unwrap_or_default();
        let mut effects = callee.function.effects();
        let mut allow = |more: MemoryEffects| effects = effects.combine(more, |a, b| a || b);
        for (tag, _) in call.bundles.iter().filter(|_| name != "llvm.assume") {
            allow(MemoryEffects::everywhere(match tag.as_str() {
                "ptrauth" | "kcfi" | "convergencectrl" => ModRef::NONE,
                "deopt" | "funclet" => ModRef::READ,
                _ => ModRef::BOTH,
            }));
        }
        let is_transfer = ["llvm.memset", "llvm.memcpy", "llvm.memmove"].iter().any(|stem| name.starts_with(stem));
        if is_transfer && inst.arguments().get(3).is_some_and(|&volatile| function.int(volatile) == Some(-1)) {
            allow(MemoryEffects { inaccessible: ModRef::BOTH, ..MemoryEffects::default() });
        }
        at_call.intersect(effects)
    }

    /// Whether `inst` neither throws nor runs forever.
    fn completes(&self, function: &Function, inst: &Inst) -> bool {
        match &inst.op {
            Op::Call(_) => self.call_has(function, inst, "nounwind") && self.call_has(function, inst, "willreturn"),
            Op::Store(_) => !inst.flags.contains(Flags::VOLATILE),
            Op::Other(other) => !other.unwinds_to_caller(),
            _ => true,
        }
    }

    /// Whether `inst` may write memory, throw or not return.
    pub fn has_side_effects(&self, function: &Function, inst: &Inst) -> bool {
        !self.completes(function, inst) || self.effects(function, inst).writes()
    }

    /// Whether `inst` may run where it did not: it has no effect, and cannot trap.
    pub fn is_speculatable(&self, function: &Function, inst: &Inst) -> bool {
        use BinaryOp::{SDiv, SRem, UDiv, URem};
        match &inst.op {
            Op::Binary(SDiv | SRem | UDiv | URem) => {
                function.int(inst.operands[1]).is_some_and(|by| by != 0 && by != -1)
            }
            Op::Binary(_)
            | Op::FNeg
            | Op::Freeze
            | Op::Cast(_)
            | Op::ICmp(_)
            | Op::FCmp(_)
            | Op::Select
            | Op::Gep(_) => true,
            Op::ExtractValue(_) | Op::InsertValue(_) | Op::ExtractElement | Op::InsertElement | Op::ShuffleVector => {
                true
            }
            Op::Call(_) => self.is_pure_call(function, inst) && self.call_has(function, inst, "speculatable"),
            _ => false,
        }
    }

    /// Whether `inst` is a call whose result depends on its arguments alone, and that does nothing else.
    pub fn is_pure_call(&self, function: &Function, inst: &Inst) -> bool {
        matches!(inst.op, Op::Call(_))
            && !inst.is_terminator()
            && self.effects(function, inst).is_none()
            && self.transfers_execution(function, inst)
            && !self.call_has(function, inst, "convergent")
    }

    /// Whether execution always goes on from `inst` to the next instruction or to a successor.
    pub fn transfers_execution(&self, function: &Function, inst: &Inst) -> bool {
        match &inst.op {
            Op::Ret | Op::Unreachable => false,
            Op::Other(other) if other.kind == OtherKind::CatchPad => false,
            _ => self.completes(function, inst),
        }
    }
}
