//! Calls. A function with a body runs; one without does nothing, and gives a made-up result.

use super::memory::Cell;
use super::operations::{number, overflows, to_float};
use super::world::key;
use super::{Datum, Frame, Machine, Stop};
use crate::ir::{AttributeValue, BinaryOp, Inst, Keyword, Op, Type, ValueId, fold};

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
            return Err(Stop::Aborted);
        }
        if let Some(body) = module.callee(function, inst).and_then(|callee| module.body(callee)) {
            if frame.depth >= DEEPEST {
                return Err(Stop::Limit);
            }
            let mut callee = Frame::new(body, frame.depth + 1);
            for (index, (&parameter, argument)) in body.arguments.iter().zip(arguments).enumerate() {
                callee.registers[parameter] = match module.argument_attribute(function, inst, index, "byval") {
                    Some(AttributeValue::Type(ty)) => {
                        let copy = self.slot(&mut callee, parameter)?;
                        self.copy(copy, self.address(argument)?, module.layout.alloc_size(ty).unwrap_or(0))?;
                        Datum::Bits(copy.into())
                    }
                    _ => argument.clone(),
                };
            }
            return self.run(&mut callee);
        }
        if let Some(intrinsic) = name.strip_prefix("llvm.") {
            let ty = inst.arguments().first().map_or(result, |&first| function.ty(first));
            if let Some(value) = self.intrinsic(intrinsic, ty, arguments)? {
                return Ok(value);
            }
        }
        let is_returned = |index: &usize| module.argument_attribute(function, inst, *index, "returned").is_some();
        if let Some(index) = (0..arguments.len()).find(is_returned) {
            return Ok(arguments[index].clone());
        }
        if matches!(result, Type::Void | Type::Other(_)) {
            return Ok(Datum::Bits(0));
        }
        // A function that writes nothing answers the same question alike.
        let what = if module.effects(function, inst).writes()
            || !matches!(&inst.op, Op::Call(call) if call.targets.is_empty())
        {
            let count = self.calls.entry(key(name)).or_default();
            *count += 1;
            key((name, *count))
        } else {
            key((name, arguments))
        };
        let range = self.range(function, inst);
        self.world.invent(&module.layout, result, what, range)
    }

    /// The intrinsics whose meaning an analysis may rely on. `ty` is the type of the first argument.
    fn intrinsic(&mut self, name: &str, ty: &Type, arguments: &[Datum]) -> Result<Option<Datum>, Stop> {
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
            _ => {
                let operands: Vec<i128> = arguments.iter().map(|argument| argument.bits().unwrap_or(0)).collect();
                let value = match *ty {
                    Type::Int(bits @ ..=128) => integer_intrinsic(family, rest, bits, &operands),
                    Type::Float(kind) => {
                        float_intrinsic(family, ty, &operands).map(|value| Datum::from_float(kind, value))
                    }
                    _ => None,
                };
                return Ok(value.map(|value| if arguments.contains(&Datum::Poison) { Datum::Poison } else { value }));
            }
        }
        Ok(Some(Datum::Bits(0)))
    }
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

fn float_intrinsic(family: &str, ty: &Type, operands: &[i128]) -> Option<f64> {
    let operands: Vec<f64> = operands.iter().map(|&bits| to_float(ty, bits)).collect();
    match (family, &operands[..]) {
        ("fmuladd" | "fma", [a, b, c]) => Some(a * b + c),
        ("fabs", [a]) => Some(a.abs()),
        ("maxnum", [a, b]) => Some(a.max(*b)),
        ("minnum", [a, b]) => Some(a.min(*b)),
        _ => None,
    }
}
