//! The functions of the C and OpenMP libraries that are carried out here. The heap, threads and `errno` need a strict run.

use super::intrinsics::mathematics;
use super::memory::Cell;
use super::operations::to_float;
use super::world::key;
use super::{Datum, Frame, Machine, Stop, object_of};
use crate::ir::{Inst, Type};

const THREADS: u8 = 3;
const EDOM: i128 = 33;
const ERANGE: i128 = 34;

impl<'a> Machine<'a, '_> {
    /// The result of the call `inst` of `name`, if that is a function that is known here.
    pub(super) fn library(
        &mut self,
        frame: &Frame<'a>,
        inst: &Inst,
        name: &str,
        result: &Type,
        arguments: &[Datum],
    ) -> Result<Option<Datum>, Stop> {
        if self.module.call_has(frame.function, inst, "nobuiltin") {
            return Ok(None);
        }
        if let ("strchr" | "strrchr" | "memchr" | "strstr" | "strpbrk", [Datum::Bits(text), ..]) = (name, arguments) {
            return Ok(Some(Datum::Bits(text + self.world.random(key((name, arguments))).i128(0..3))));
        }
        let Some(strict) = &self.strict else { return self.libm(frame, inst, name, result, arguments) };
        let (thread, bits) = (strict.thread, self.module.layout.pointer_bits(0));
        let value: i128 = match (name, arguments) {
            ("malloc", [size]) | ("aligned_alloc", [_, size]) => self.allocate(self.address(size)?)?.into(),
            ("calloc", [count, size]) => {
                let len = self.address(count)?.saturating_mul(self.address(size)?);
                let block = self.allocate(len)?;
                self.fill(block, Cell::Byte(0), len).map(|()| block.into())?
            }
            ("free", [block]) if self.free(self.address(block)?) => 0,
            ("__errno_location", []) => self.world.object(key("errno"), bits)?.into(),
            ("omp_get_thread_num", []) => thread.unwrap_or(0).into(),
            ("omp_get_num_threads", []) => thread.map_or(1, |_| THREADS).into(),
            ("omp_get_max_threads", []) => THREADS.into(),
            ("GOMP_parallel", [work, data, ..]) => self.parallel(frame, work, data).map(|()| 0)?,
            _ => return self.libm(frame, inst, name, result, arguments),
        };
        Ok(Some(Datum::Bits(value)))
    }

    /// A heap block. It takes the first address that is free, so one that has come and gone moves no other.
    fn allocate(&mut self, size: u64) -> Result<u64, Stop> {
        let Some(strict) = &mut self.strict else { return Ok(0) };
        for number in 0u32.. {
            let address = self.world.object(key(("heap", number)), self.module.layout.pointer_bits(0))?;
            let known = strict.sizes.entry(object_of(address)).or_default();
            self.steps += 1;
            if known.is_none() {
                *known = Some(size);
                return Ok(address);
            }
        }
        Err(Stop::Limit)
    }

    /// Ends a heap block, and says whether `address` is one.
    fn free(&mut self, address: u64) -> bool {
        let Some(strict) = self.strict.as_mut().filter(|strict| strict.owns(address)) else { return address == 0 };
        let object = object_of(address);
        strict.forget(object);
        strict.promises.forget(object);
        self.steps += self.cells.len() as u64 / 64;
        self.cells.retain(|&byte, _| object_of(byte) != object);
        true
    }

    /// Runs `work` once for each thread, one after another.
    fn parallel(&mut self, frame: &Frame<'a>, work: &Datum, data: &Datum) -> Result<(), Stop> {
        let (module, address) = (self.module, self.address(work)?);
        let strict = self.strict.as_ref().filter(|strict| strict.thread.is_none());
        let body = strict.and_then(|strict| module.body(*strict.globals.get(&address)?));
        let body = body.ok_or_else(|| Stop::Unsupported("this use of `GOMP_parallel`".into()))?;
        let mut threads: Vec<u8> = (0..THREADS).collect();
        self.world.random(key(("threads", self.steps))).shuffle(&mut threads);
        for thread in threads {
            self.strict.iter_mut().for_each(|strict| strict.thread = Some(thread));
            let mut callee = self.callee_frame(frame, body)?;
            body.arguments.iter().take(1).for_each(|&parameter| callee.registers[parameter] = data.clone());
            self.run(&mut callee)?;
        }
        if let Some(strict) = &mut self.strict {
            strict.thread = None;
            strict.promises.join_threads();
        }
        Ok(())
    }

    /// A function of `<math.h>`. It sets `errno` if the call may write memory.
    fn libm(
        &mut self,
        frame: &Frame<'a>,
        inst: &Inst,
        name: &str,
        result: &Type,
        arguments: &[Datum],
    ) -> Result<Option<Datum>, Stop> {
        let &Type::Float(kind) = result else { return Ok(None) };
        if inst.arguments().iter().any(|&argument| frame.function.ty(argument) != result) {
            return Ok(None);
        }
        let operands: Vec<f64> = arguments.iter().map(|value| to_float(result, value.bits().unwrap_or(0))).collect();
        let of = |name: &str| mathematics(name, kind, &operands);
        let Some(value) = of(name).or_else(|| of(name.strip_suffix(['f', 'l'])?)) else { return Ok(None) };
        if arguments.contains(&Datum::Poison) {
            return Ok(Some(Datum::Poison));
        }
        let rounded = Datum::from_float(kind, value);
        let value = to_float(result, rounded.bits().unwrap_or(0));
        let error = match value {
            _ if value.is_nan() && !operands.iter().any(|operand| operand.is_nan()) => Some(EDOM),
            _ if value.is_infinite() && operands.iter().all(|operand| operand.is_finite()) => Some(ERANGE),
            _ => None,
        };
        if let Some(error) =
            error.filter(|_| self.strict.is_some() && self.module.effects(frame.function, inst).writes())
        {
            let errno = self.world.object(key("errno"), self.module.layout.pointer_bits(0))?;
            self.strict
                .iter_mut()
                .for_each(|strict| _ = strict.names.insert(object_of(errno), ("errno".into(), errno)));
            self.store(errno, &Type::Int(32), &Datum::Bits(error))?;
        }
        Ok(Some(rounded))
    }
}
