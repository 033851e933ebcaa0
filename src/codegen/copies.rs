//! Gives each thread its own accumulators and scratch arrays, and combines the accumulators afterwards.

use super::arithmetic::Number;
use super::memory::Home;
use super::{Generator, Outcome, Refusal};
use crate::deps::{Accumulator, Combiner, Copies};
use crate::ir::{BinaryOp, CastOp, ValueId};
use crate::poly::For;
use crate::scop::ArrayId;

impl<'a> Generator<'a, '_> {
    pub fn copies_of(&self, header: &For) -> &'a Copies {
        &self.program.loops[header.number].copies
    }

    /// The bytes that each thread needs for each array, in any loop.
    pub fn room_for_copies(&mut self) -> Outcome<Vec<(ArrayId, Number)>> {
        let mut rooms: crate::arena::IndexMap<ArrayId, Number> = Default::default();
        for copies in self.program.loops.iter().map(|own| &own.copies) {
            for accumulator in &copies.accumulators {
                rooms.insert(accumulator.array, self.constant(size_of::<u64>() as i128)?);
            }
            for (array, last) in &copies.arrays {
                let (last, zero) = (self.evaluate(last.clone())?, self.constant(0)?);
                let (rows, stride) = (self.plus(last, 1)?, self.checked_strides(&self.scop.arrays[*array])?[0]);
                let bytes = self.calculate(BinaryOp::Mul, rows, stride)?;
                let most = self.greatest(bytes, rooms.get(array).copied().unwrap_or(zero));
                rooms.insert(*array, most);
            }
        }
        Ok(rooms.into_iter().collect())
    }

    fn room_of(&mut self, array: ArrayId, thread: ValueId) -> ValueId {
        let (start, bytes) = self.storage.rooms[&array];
        let offset = self.out.wrapping(BinaryOp::Mul, thread, bytes);
        self.out.offset(start, offset)
    }

    /// Does `work` with the cell of each accumulator of each thread that there may be.
    fn for_each_partial(&mut self, header: &For, mut work: impl FnMut(&mut Self, &Accumulator, ValueId)) -> Outcome {
        let accumulators = &self.copies_of(header).accumulators;
        let Some(threads) = self.threads.filter(|_| !accumulators.is_empty()) else { return Ok(()) };
        let threads = Number::of_width(self.out.resize(CastOp::SExt, threads, 64), 32);
        let (range, one) = ([self.constant(0)?, self.plus(threads, -1)?], self.constant(1)?);
        let hints = self.restraints(true, true);
        let each = |this: &mut Self, thread: Number| {
            for accumulator in accumulators {
                let cell = this.room_of(accumulator.array, thread.value);
                work(this, accumulator, cell);
            }
            Ok(())
        };
        self.counted_loop(range, one, hints, each).map(drop)
    }

    /// Before the threads start: each partial value is one that leaves the accumulator as it is.
    pub fn clear_partials(&mut self, header: &For) -> Outcome {
        self.for_each_partial(header, |this, accumulator, cell| {
            let ty = &this.scop.arrays[accumulator.array].element;
            let neutral = match accumulator.combiner {
                Combiner::Binary(BinaryOp::Add | BinaryOp::Xor) => this.out.int(ty, 0),
                Combiner::Binary(BinaryOp::Mul) => this.out.int(ty, 1),
                _ => this.load_scalar(accumulator.array),
            };
            this.out.build().store(neutral, cell, None);
        })
    }

    /// After they have ended.
    pub fn combine_partials(&mut self, header: &For) -> Outcome {
        self.for_each_partial(header, |this, accumulator, cell| {
            let (ty, total) =
                (this.scop.arrays[accumulator.array].element.clone(), this.load_scalar(accumulator.array));
            let partial = this.out.build().load(ty, cell, None, "polly.partial");
            let total = match accumulator.combiner {
                Combiner::Binary(op) => this.out.wrapping(op, total, partial),
                Combiner::Extreme(predicate) => this.out.extreme(predicate, partial, total),
            };
            this.store_scalar(accumulator.array, total);
        })
    }

    /// Generates `body`, the share of one thread, with that thread's copies.
    pub fn with_copies(&mut self, header: &For, thread: ValueId, body: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        let copies = self.copies_of(header);
        for &(array, _) in &copies.arrays {
            let room = self.room_of(array, thread);
            self.storage.buffers.insert(array, (room, self.storage.rooms[&array].1));
        }
        for accumulator in &copies.accumulators {
            let own = &self.scop.arrays[accumulator.array];
            if !self.storage.slots.contains_key(&Home::Scalar(accumulator.array)) {
                return Err(Refusal::Value(own.base));
            }
            let cell = self.room_of(accumulator.array, thread);
            let start = self.out.build().load(own.element.clone(), cell, None, "");
            self.store_scalar(accumulator.array, start);
        }
        self.reordered = copies.accumulators.iter().flat_map(|own| own.steps.iter().copied()).collect();
        body(self)?;
        self.reordered.clear();
        for accumulator in &copies.accumulators {
            let (cell, partial) = (self.room_of(accumulator.array, thread), self.load_scalar(accumulator.array));
            self.out.build().store(partial, cell, None);
        }
        Ok(())
    }
}
