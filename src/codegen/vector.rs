//! Instructions for all lanes of a vector. Each lane computes what its iteration did, to the bit.

use super::emitter::{suffix, vector_of};
use super::statement::Frame;
use super::{Generator, Outcome};
use crate::ast::Cell;
use crate::ir::{Inst, Type, ValueId};
use crate::poly::{Id, Operator, Term};
use crate::scop::Access;

/// How much `term` grows with `counter`, if always by the same.
fn slope(term: &Term, counter: &Id) -> Option<i128> {
    match term {
        _ if !term.mentions(&|name| name == counter) => Some(0),
        Term::Op(operator, operands) => match (operator, &operands[..]) {
            (Operator::Add, [left, right]) => slope(left, counter)?.checked_add(slope(right, counter)?),
            (Operator::Sub, [left, right]) => slope(left, counter)?.checked_sub(slope(right, counter)?),
            (Operator::Negate, [only]) => slope(only, counter)?.checked_neg(),
            (Operator::Mul, [Term::Int(factor), other] | [other, Term::Int(factor)]) => {
                slope(other, counter)?.checked_mul(*factor)
            }
            _ => None,
        },
        _ => Some(1),
    }
}

impl Generator<'_, '_> {
    fn vector_level(&self) -> Option<usize> {
        self.lanes.iter().position(|lanes| lanes.jam.width > 1)
    }

    fn has_lanes(&self, value: ValueId) -> bool {
        self.vector_level().is_some() && matches!(self.out.ty(value), Type::Vector(_))
    }

    /// `value` as a vector.
    pub fn widened(&mut self, value: ValueId) -> ValueId {
        if self.has_lanes(value) { value } else { self.out.gather(&vec![value; self.vector_width()]) }
    }

    pub fn in_current_lane(&mut self, value: ValueId) -> ValueId {
        self.vector_level()
            .map_or(value, |level| self.out.lane(value, self.lanes[level].current % self.lanes[level].jam.width))
    }

    /// The results of `work` in each lane of the current vector. If the first two are one value, just that.
    fn each(&mut self, mut work: impl FnMut(&mut Self) -> Outcome<ValueId>, may_stop: bool) -> Outcome<Vec<ValueId>> {
        let Some(level) = self.vector_level() else { return Ok(vec![work(self)?]) };
        let (first, mut results) = (self.lanes[level].current, Vec::new());
        for lane in 0..self.lanes[level].jam.width {
            self.lanes[level].current = first + lane;
            results.push(work(self)?);
            if may_stop && results[..] == [results[0]; 2] {
                results.pop();
                break;
            }
        }
        self.lanes[level].current = first;
        Ok(results)
    }

    /// The vector of what the pure `work` gives in each lane.
    pub fn in_each_lane(
        &mut self,
        frame: &mut Frame,
        mut work: impl FnMut(&mut Self, &mut Frame) -> Outcome<ValueId>,
    ) -> Outcome<ValueId> {
        let has_vectors = self.vector_level().is_some();
        let afresh = |this: &mut Self| {
            if has_vectors {
                frame.expanded.clear();
            }
            work(this, frame)
        };
        let results = self.each(afresh, true)?;
        Ok(self.out.gather(&results))
    }

    /// Does `work` on each lane of `operands`, or once if they are the same in all.
    pub fn lane_wise(
        &mut self,
        operands: &[ValueId],
        mut work: impl FnMut(&mut Self, &[ValueId]) -> Outcome<ValueId>,
    ) -> Outcome<ValueId> {
        if !operands.iter().any(|&operand| self.has_lanes(operand)) {
            return work(self, operands);
        }
        let in_lane = |this: &mut Self| {
            let own: Vec<ValueId> = operands.iter().map(|&operand| this.in_current_lane(operand)).collect();
            work(this, &own)
        };
        let results = self.each(in_lane, false)?;
        Ok(if self.out.ty(results[0]) == Type::Void { results[0] } else { self.out.gather(&results) })
    }

    /// A copy of an instruction that is no load or store.
    pub fn operation(&mut self, id: ValueId, inst: &Inst, operands: &[ValueId]) -> Outcome<ValueId> {
        let ty = self.facts.function.ty(id);
        if !operands.iter().any(|&operand| self.has_lanes(operand)) || !self.facts.is_widenable(id, inst) {
            return self.lane_wise(operands, |this, own| Ok(this.copy(id, inst, own, ty.clone())));
        }
        let wide = vector_of(ty, self.vector_width());
        let Some(stem) = self.facts.wide_intrinsic(inst) else {
            let operands: Vec<ValueId> = operands.iter().map(|&operand| self.widened(operand)).collect();
            return Ok(self.copy(id, inst, &operands, wide));
        };
        let arguments: Vec<ValueId> =
            operands[..inst.arguments().len()].iter().map(|&operand| self.widened(operand)).collect();
        let call = self.out.call(&format!("llvm.{stem}.{}", suffix(&wide).unwrap_or_default()), wide, &arguments)?;
        let copy = self.out.editor.inst_mut(call);
        (copy.flags, copy.debug_location) = (inst.flags, inst.debug_location.or(copy.debug_location));
        Ok(call)
    }

    /// The elements from one lane's cell to the next one's, if that is a fixed number.
    fn lane_stride(&self, cell: &Cell, ty: &Type) -> Option<i128> {
        let Some(lanes) = self.vector_level().map(|level| &self.lanes[level]) else { return Some(0) };
        let array = &self.scop.arrays[cell.array];
        let slopes =
            cell.subscripts.iter().map(|subscript| slope(subscript, &lanes.counter)).collect::<Option<Vec<_>>>()?;
        let is_dense =
            self.facts.module.layout.size_bits(ty) == Some(array.element_size * 8) && array.strides.is_empty();
        let is_shared =
            !self.plan.loops.iter().any(|planned| planned.jam.is_some() && planned.buffers.contains(&cell.array));
        match &slopes[..] {
            all if all.iter().all(|&slope| slope == 0) && lanes.buffers.contains(&cell.array) => is_dense.then_some(1),
            all if all.iter().all(|&slope| slope == 0) => Some(0),
            [outer @ .., inner] if is_dense && is_shared && outer.iter().all(|&slope| slope == 0) => {
                inner.checked_mul(lanes.step)
            }
            _ => None,
        }
    }

    /// The address at which the cells of a vector start, if they lie side by side, and whether the last lane's is there.
    fn run_of_cells(&mut self, cell: &Cell, ty: &Type) -> Outcome<Option<(ValueId, bool)>> {
        let (Some(level), Some(stride @ (1 | -1))) = (self.vector_level(), self.lane_stride(cell, ty)) else {
            return Ok(None);
        };
        let shift = if stride < 0 { self.lanes[level].jam.width - 1 } else { 0 };
        self.lanes[level].current += shift;
        let address = self.address_of(cell);
        self.lanes[level].current -= shift;
        Ok(Some((address?, stride < 0)))
    }

    fn reversed(&mut self, vector: ValueId, is_reversed: bool) -> ValueId {
        if is_reversed { self.out.shuffle(vector, (0..self.vector_width()).rev().collect()) } else { vector }
    }

    pub fn load_cell(&mut self, access: &Access, cell: &Cell, ty: &Type) -> Outcome<ValueId> {
        if let Some((address, is_reversed)) = self.run_of_cells(cell, ty)? {
            let vector = self.move_data(access, &vector_of(ty, self.vector_width()), address, None);
            return Ok(self.reversed(vector, is_reversed));
        }
        let load = |this: &mut Self| this.address_of(cell).map(|address| this.move_data(access, ty, address, None));
        let lanes = if self.lane_stride(cell, ty) == Some(0) { vec![load(self)?] } else { self.each(load, false)? };
        Ok(self.out.gather(&lanes))
    }

    pub fn store_cell(&mut self, access: &Access, cell: &Cell, ty: &Type, value: ValueId) -> Outcome {
        if let Some((address, is_reversed)) = self.run_of_cells(cell, ty)? {
            let vector = self.widened(value);
            let vector = self.reversed(vector, is_reversed);
            self.move_data(access, &self.out.ty(vector), address, Some(vector));
            return Ok(());
        }
        let store = |this: &mut Self| {
            let (address, own) = (this.address_of(cell)?, this.in_current_lane(value));
            Ok(this.move_data(access, ty, address, Some(own)))
        };
        self.each(store, false).map(drop)
    }
}
