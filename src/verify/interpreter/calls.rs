//! Calls. A function with a body runs; one without does nothing, and gives a made-up result.

use super::world::key;
use super::{Datum, Frame, Machine, Stop};
use crate::ir::{AttributeValue, Function, Inst, Linkage, MemoryEffects, ModRef, Op, Type, ValueId};

/// The longest chain of calls that is followed.
const DEEPEST: usize = 48;

impl<'a> Machine<'a, '_> {
    pub(super) fn call(
        &mut self,
        frame: &Frame<'a>,
        id: ValueId,
        inst: &'a Inst,
        values: &[Datum],
    ) -> Result<Datum, Stop> {
        let (module, function) = (self.module, frame.function);
        let (arguments, result) = (&values[..inst.arguments().len()], function.ty(id));
        let name = module.callee_name(function, inst).unwrap_or_default();
        if module.call_has(function, inst, "noreturn") {
            return self.note_call(name, arguments).and(Err(Stop::Aborted));
        }
        // The linker may put another body in the place of an interposable one.
        let callee = module.callee(function, inst).filter(|&id| module.globals[id].linkage != Linkage::Interposable);
        if let Some(body) = callee.and_then(|callee| module.body(callee)) {
            let mut callee = self.callee_frame(frame, body)?;
            for (index, (&parameter, argument)) in body.arguments.iter().zip(arguments).enumerate() {
                callee.registers[parameter] = match module.argument_attribute(function, inst, index, "byval") {
                    Some(AttributeValue::Type(ty)) => {
                        let size = module.layout.alloc_size(ty).unwrap_or(0);
                        let copy = self.slot(&mut callee, parameter, size)?;
                        self.copy(copy, self.address(argument)?, size)?;
                        Datum::Bits(copy.into())
                    }
                    _ => argument.clone(),
                };
            }
            return self.run(&mut callee);
        }
        let has = |attribute| module.call_has(function, inst, attribute);
        // What a call does to the arrays that it is given is not made up.
        let writes = MemoryEffects { arguments: ModRef::default(), ..module.effects(function, inst) }.writes();
        let is_seen = writes || !(has("nounwind") && has("willreturn") || has("speculatable")) || has("convergent");
        self.effects += u64::from(is_seen && !name.starts_with("llvm."));
        for (index, argument) in arguments.iter().enumerate() {
            if let Some(AttributeValue::Type(ty)) = module.argument_attribute(function, inst, index, "byval") {
                self.touch(self.address(argument)?, module.layout.alloc_size(ty).unwrap_or(0), false)?;
            }
        }
        if let Some(intrinsic) = name.strip_prefix("llvm.") {
            let ty = inst.arguments().first().map_or(result, |&first| function.ty(first));
            if let Some(value) = self.intrinsic(intrinsic, ty, arguments)? {
                return Ok(value);
            }
            if let (Some(strict), "experimental.noalias.scope.decl") = (&mut self.strict, intrinsic)
                && let Some(scopes) = inst.arguments().first().and_then(|&list| function.metadata_operand(list))
            {
                strict.promises.declare(module, scopes, self.steps);
            }
        } else if let Some(value) = self.library(frame, inst, name, result, arguments)? {
            return Ok(value);
        } else if module.effects(function, inst).writes() {
            // The callee of an indirect call is among the operands.
            self.note_call(name, if name.is_empty() { values } else { arguments })?;
        }
        let is_returned = |index: &usize| module.argument_attribute(function, inst, *index, "returned").is_some();
        if let Some(index) = (0..arguments.len()).find(is_returned) {
            return Ok(arguments[index].clone());
        }
        if matches!(result, Type::Void | Type::Other(_)) {
            return Ok(Datum::Bits(0));
        }
        // A function that writes only through its arguments, or that takes only floating-point numbers, answers the same question alike.
        let is_float = |&argument: &ValueId| matches!(function.ty(argument), Type::Float(_));
        let is_numeric = !arguments.is_empty() && inst.arguments().iter().all(is_float);
        let what = if (writes && !is_numeric) || !matches!(&inst.op, Op::Call(call) if call.targets.is_empty()) {
            let count = self.calls.entry(key(name)).or_default();
            *count += 1;
            key((name, *count))
        } else {
            key((name, arguments))
        };
        let range = self.range(function, inst);
        if result.is_ptr() {
            return self.world.exclusive_pointer(&module.layout, result, what);
        }
        self.wishing(function, id, |machine| machine.world.invent(&module.layout, result, what, range))
    }

    /// A call of `body` from `caller`, as yet without arguments.
    pub(super) fn callee_frame(&mut self, caller: &Frame<'a>, body: &'a Function) -> Result<Frame<'a>, Stop> {
        let mut frame = Frame::new(body, caller.depth + 1);
        if let Some(strict) = &mut self.strict {
            strict.frames += 1;
            frame.serial = strict.frames;
        }
        if caller.depth < DEEPEST { Ok(frame) } else { Err(Stop::Limit) }
    }
}
