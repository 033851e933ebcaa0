//! Outlines a parallel loop, and runs it through the GNU OpenMP interface.
//!
//! Each thread takes chunks of iterations in turn. Where the loop has too little work, the function is simply called.

use super::arithmetic::Number;
use super::emitter::TRUTH;
use super::memory::Home;
use super::nest::Range;
use super::{Generator, Outcome};
use crate::arena::{Idx, IndexSet};
use crate::ir::{
    BinaryOp, CastOp, Const, Flags, FloatKind, FloatPredicate, GlobalKind, Inst, Op, Type, ValueId, ValueKind,
};
use crate::poly::{For, Node};
use crate::schedule::LoopPlan;

/// Each thread gets this many chunks of a loop whose iterations differ in length.
const UNEVEN_CHUNKS: i128 = 16;
const REAL: Type = Type::Float(FloatKind::Double);
const THREAD_BITS: u32 = 32;

impl<'a> Generator<'a, '_> {
    pub fn in_threads(&mut self, header: &'a For, planned: &'a LoopPlan, range: Range) -> Outcome {
        let work = self.work_of_loop(header, range)?;
        let enough = self.real(self.plan.thread_work as f64);
        let pays = self.out.pure(Inst::new(Op::FCmp(FloatPredicate::Oge), &[work, enough]), TRUTH);
        let scalars = self.scalars_in(&header.body);
        let has_slot = |array| self.storage.slots.contains_key(&Home::Scalar(array));
        let own: Vec<_> = scalars.into_iter().filter(|&(array, _)| has_slot(array)).collect();
        let initial: Vec<_> =
            own.iter().map(|&(array, is_written)| (!is_written).then(|| self.load_scalar(array))).collect();

        self.clear_partials(header)?;

        let (call_site, shared) = (self.out.block(), self.out.editor.function.values.len());
        let name =
            format!("{}.polly.subfn", self.facts.module.function_name(self.facts.function).text().unwrap_or("loop"));
        let (callee, outlined) = self.out.patch.outline(
            &self.out.editor.function,
            &name,
            Type::Void,
            &[(Type::ptr(0), "polly.par.context")],
        );
        let parent = std::mem::replace(&mut self.out.editor, outlined);
        let outer = (
            self.storage.slots.clone(),
            self.storage.buffers.clone(),
            self.threads.take(),
            std::mem::take(&mut self.groups),
        );
        let (setup, start) = (self.out.editor.function.entry(), self.out.add_block("polly.par.start"));
        self.out.go_to(setup);
        self.out.fall_into(start);
        for (&(array, _), value) in own.iter().zip(initial) {
            self.add_slots(Home::Scalar(array), &self.scop.arrays[array].element);
            value.into_iter().for_each(|value| self.store_scalar(array, value));
        }
        self.share_of_thread(header, planned, range, pays)?;
        self.out.build().ret(None);
        let (captured, context_type) = self.capture(shared);
        let outlined = std::mem::replace(&mut self.out.editor, parent);
        self.out.patch.define(outlined);
        (self.storage.slots, self.storage.buffers, self.threads, self.groups) = outer;

        self.out.go_to(call_site);
        let context = self.out.build().slot(context_type.clone(), None, "polly.par.userContext");
        for (position, value) in captured.into_iter().enumerate() {
            let field = self.field(&context_type, context, position);
            self.out.build().store(value, field, None);
        }
        let (function, zero) = (self.out.build().address_of(&callee), self.out.int(&Type::Int(THREAD_BITS), 0));
        let threads = self.threads.unwrap_or(zero);
        let start_threads =
            |this: &mut Self| this.out.call("GOMP_parallel", Type::Void, &[function, context, threads, zero]).map(drop);
        self.branch(pays, start_threads, |this| Ok(_ = this.out.build().call(&callee, &[context], "")))?;
        self.combine_partials(header)
    }

    /// The chunks of `range` that fall to the calling thread: all, unless `has_team`.
    fn share_of_thread(
        &mut self,
        header: &'a For,
        planned: &LoopPlan,
        [first, last]: Range,
        has_team: ValueId,
    ) -> Outcome {
        let mut ask = |name: &str, alone: i128| -> Outcome<Number> {
            let answer = self.out.call(name, Type::Int(THREAD_BITS), &[])?;
            let (answer, alone) = (self.out.resize(CastOp::SExt, answer, 64), self.constant(alone)?);
            Ok(Number { value: self.out.select(has_team, answer, alone.value), low: alone.low, high: i32::MAX.into() })
        };
        let (thread, threads) = (ask("omp_get_thread_num", 0)?, ask("omp_get_num_threads", 1)?);
        for &buffer in
            self.plan.loops.iter().filter(|inner| inner.level >= planned.level).flat_map(|inner| &inner.buffers)
        {
            if let Some((start, bytes)) = self.storage.buffers.get(&buffer).copied() {
                let offset = self.out.wrapping(BinaryOp::Mul, thread.value, bytes);
                self.storage.buffers.insert(buffer, (self.out.offset(start, offset), bytes));
            }
        }
        let unit = header.step * planned.jam.map_or(1, |jam| jam.lanes() as i128);
        let (distance, zero) = (self.calculate(BinaryOp::Sub, last, first)?, self.constant(0)?);
        let distance = self.greatest(distance, zero);
        let (units, parts) =
            (self.floor_div(distance, unit)?, self.times(threads, if header.is_uneven() { UNEVEN_CHUNKS } else { 1 })?);
        let per_part =
            Number { value: self.out.wrapping(BinaryOp::UDiv, units.value, parts.value), low: 0, high: units.high };
        let per_part = self.plus(per_part, 1)?;
        let chunk = self.times(per_part, unit)?;
        // A round of chunks is longer than the loop by at most one unit for each thread.
        let most = distance.high + threads.high * unit;
        let [round, skipped] = [threads, thread].map(|count| Number {
            value: self.out.wrapping(BinaryOp::Mul, chunk.value, count.value),
            low: 0,
            high: most,
        });
        let (start, hints) = (self.calculate(BinaryOp::Add, first, skipped)?, self.restraints(true, true));
        let run = |this: &mut Self, from: Number| {
            let next = this.calculate(BinaryOp::Add, from, chunk)?;
            let to = this.plus(next, -1)?;
            let to = this.least(to, last);
            this.in_one_thread(header, [from, to])
        };
        self.with_copies(header, thread.value, |this| this.counted_loop([start, last], round, hints, run).map(drop))
    }

    /// Has the outlined function load from its context each of the first `shared` values that it uses. Gives those.
    fn capture(&mut self, shared: usize) -> (Vec<ValueId>, Type) {
        let (function, globals) = (&self.out.editor.function, &self.facts.module.globals);
        let users: Vec<ValueId> = function.blocks.values().flat_map(|block| block.insts.iter().copied()).collect();
        // A variable may be thread-local, so even its address is the caller's to give.
        let is_callers = |value: &ValueId| match &function.values[*value].kind {
            ValueKind::Const(Const::Global(global)) => {
                global.index() < globals.len() && !matches!(globals[*global].kind, GlobalKind::Function { .. })
            }
            ValueKind::Const(constant) => matches!(constant, Const::Expr(_)),
            _ => value.index() < shared,
        };
        let captured: IndexSet<ValueId> = users
            .iter()
            .flat_map(|&user| self.out.editor.inst(user).operands.iter().copied())
            .filter(is_callers)
            .collect();
        let ty = Type::structure(captured.iter().map(|&value| self.out.ty(value)).collect());
        let context = function.arguments[0];
        self.out.go_to(function.entry());
        let mut load = |(position, &value): (usize, &ValueId)| {
            let (field, own) = (self.field(&ty, context, position), self.out.ty(value));
            self.out.build().load(own, field, None, "polly.subfunc.arg")
        };
        let loads: Vec<ValueId> = captured.iter().enumerate().map(&mut load).collect();
        for user in users {
            for operand in &mut self.out.editor.inst_mut(user).operands {
                *operand = captured.get_index_of(operand).map_or(*operand, |position| loads[position]);
            }
        }
        (captured.into_iter().collect(), ty)
    }

    fn field(&mut self, ty: &Type, context: ValueId, position: usize) -> ValueId {
        let indices = [0, position as i128].map(|index| self.out.int(&Type::Int(32), index));
        self.out.build().gep(ty.clone(), Flags::empty(), context, &indices, "")
    }

    fn real(&mut self, value: f64) -> ValueId {
        self.out.editor.constant(&REAL, Const::Float(value.to_bits()))
    }

    /// About how many instructions run: the trips, times the work of the iteration in the middle.
    fn work_of_loop(&mut self, header: &For, [first, last]: Range) -> Outcome<ValueId> {
        let (distance, sum, none) = (
            self.calculate(BinaryOp::Sub, last, first)?,
            self.calculate(BinaryOp::Add, first, last)?,
            self.constant(-1)?,
        );
        let (steps, middle) = (self.floor_div(distance, header.step)?, self.floor_div(sum, 2)?);
        let steps = self.greatest(steps, none);
        let trips = self.plus(steps, 1)?;
        let (trips, each) = (
            self.out.cast(CastOp::SiToFp, trips.value, REAL),
            self.with_counter(header, middle, |this| this.work_of(&header.body))?,
        );
        Ok(self.out.wrapping(BinaryOp::FMul, trips, each))
    }

    fn work_of(&mut self, node: &Node) -> Outcome<ValueId> {
        match node {
            Node::For(header) => {
                let range = [self.number(&header.start)?, self.last_value(header)?];
                return self.work_of_loop(header, range);
            }
            Node::Instance(instance) => {
                let size =
                    self.scop.statement_named(&instance.statement).map_or(0, |statement| statement.instructions.len());
                return Ok(self.real(size as f64));
            }
            _ => {}
        }
        let none = self.real(0.0);
        node.children().into_iter().try_fold(none, |sum, part| {
            let own = self.work_of(part)?;
            Ok(if sum == none { own } else { self.out.wrapping(BinaryOp::FAdd, sum, own) })
        })
    }
}
