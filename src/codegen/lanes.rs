//! Runs several iterations of a loop in step, as copies of each statement or as the lanes of vectors.
//!
//! The loops inside run once for all lanes. Where their bounds differ, as in `j <= i`, the part that all lanes share
//! runs in step, and the parts before and after it lane by lane.

use super::arithmetic::Number;
use super::emitter::INDEX;
use super::memory::{Home, Slots};
use super::nest::Range;
use super::{Generator, Outcome};
use crate::arena::IndexMap;
use crate::ir::{BinaryOp, Type, ValueId};
use crate::poly::{For, Id, Node, Operator, Term};
use crate::schedule::{Jam, LoopPlan};
use crate::scop::ArrayId;

/// The lanes of the vectors that take what wider ones leave over.
const NARROWEST: usize = 4;

/// The iterations of one loop that are running in step.
#[derive(Clone)]
pub struct Lanes<'a> {
    pub counter: Id,
    pub step: i128,
    pub jam: Jam,
    pub buffers: &'a [ArrayId],
    /// The lane that code is being generated for. For a vector, its first.
    pub current: usize,
}

impl<'a> Generator<'a, '_> {
    pub fn vector_width(&self) -> usize {
        self.lanes.iter().map(|lanes| lanes.jam.width).max().unwrap_or(1)
    }

    /// All copies together, then single vectors, then narrow ones, then single iterations.
    pub fn jammed_loop(
        &mut self,
        header: &'a For,
        planned: &'a LoopPlan,
        jam: Jam,
        [mut first, last]: Range,
    ) -> Outcome {
        let jam = Jam { width: if self.vector_width() > 1 || self.is_cold { 1 } else { jam.width }, ..jam };
        let single = (jam.copies > 1 && jam.width > 1).then_some(Jam { copies: 1, ..jam });
        let narrow = (jam.width > NARROWEST).then_some(Jam { copies: 1, width: NARROWEST, ..jam });
        for jam in [jam].into_iter().chain(single).chain(narrow).filter(|jam| jam.lanes() > 1) {
            let end = self.plus(last, (1 - jam.lanes() as i128) * header.step)?;
            self.lanes.push(Lanes {
                counter: header.counter.clone(),
                step: header.step,
                jam,
                buffers: &planned.buffers,
                current: 0,
            });
            let outer = self.storage.slots.clone();
            for (array, _) in self.scalars_in(&header.body).into_iter().filter(|&(_, is_written)| is_written) {
                self.add_slots(Home::Scalar(array), &self.scop.arrays[array].element);
            }
            first =
                self.iterate(header, [first, end], jam.lanes() as i128 * header.step, |this| this.node(&header.body))?;
            self.storage.slots = outer;
            self.lanes.pop();
        }
        let was_cold = self.is_cold;
        self.is_cold |= jam.width > 1;
        self.iterate(header, [first, last], header.step, |this| this.node(&header.body))?;
        self.is_cold = was_cold;
        Ok(())
    }

    /// Does `work` for each copy. Those of a vector come next to each other, since they share the scalars that they load.
    pub fn for_each_copy(&mut self, mut work: impl FnMut(&mut Self) -> Outcome) -> Outcome {
        let mut order: Vec<usize> = (0..self.lanes.len()).rev().collect();
        order.sort_by_key(|&level| self.lanes[level].jam.width == 1);
        for mut number in 0..self.lanes.iter().map(|lanes| lanes.jam.copies).product() {
            for &level in &order {
                let Jam { copies, width, .. } = self.lanes[level].jam;
                (self.lanes[level].current, number) = (number % copies * width, number / copies);
            }
            work(self)?;
        }
        self.lanes.iter_mut().for_each(|lanes| lanes.current = 0);
        Ok(())
    }

    /// The results of `work` for the first and the last lane of each loop, in all combinations.
    fn at_corners<T>(&mut self, mut work: impl FnMut(&mut Self) -> Outcome<T>) -> Outcome<Vec<T>> {
        let mut results = Vec::new();
        for corner in 0..1 << self.lanes.len() {
            for (level, lanes) in self.lanes.iter_mut().enumerate() {
                lanes.current = (corner >> level & 1) * (lanes.jam.lanes() - 1);
            }
            results.push(work(self)?);
        }
        self.lanes.iter_mut().for_each(|lanes| lanes.current = 0);
        Ok(results)
    }

    /// Whether each operand of `term`, if that is an `outermost`, only grows or only shrinks from lane to lane.
    fn is_monotonic(&self, term: &Term, outermost: Operator) -> bool {
        match term {
            Term::Op(operator, operands) if *operator == outermost => {
                operands.iter().all(|operand| self.is_monotonic(operand, outermost))
            }
            _ => self.lanes.iter().all(|lanes| trend(term, &lanes.counter).is_some()),
        }
    }

    pub fn divergent_loop(&mut self, node: &'a Node, header: &'a For) -> Outcome {
        let Some((end, _)) = header.end.as_ref().filter(|(end, _)| {
            header.step == 1 && self.is_monotonic(&header.start, Operator::Max) && self.is_monotonic(end, Operator::Min)
        }) else {
            return self.lane_by_lane(node, |this| this.node(node));
        };
        let (starts, ends) =
            (self.at_corners(|this| this.number(&header.start))?, self.at_corners(|this| this.last_value(header))?);
        let first = starts[1..].iter().fold(starts[0], |all, &next| self.greatest(all, next));
        let last = ends[1..].iter().fold(ends[0], |all, &next| self.least(all, next));
        if self.differs_by_lane(&header.start) {
            self.lane_by_lane(node, |this| {
                let (start, end, before) =
                    (this.number(&header.start)?, this.last_value(header)?, this.plus(first, -1)?);
                let end = this.least(end, before);
                this.for_loop(header, [start, end])
            })?;
        }
        self.for_loop(header, [first, last])?;
        if self.differs_by_lane(end) {
            self.lane_by_lane(node, |this| {
                let (after, end) = (this.plus(last, 1)?, this.last_value(header)?);
                let start = this.greatest(first, after);
                this.for_loop(header, [start, end])
            })?;
        }
        Ok(())
    }

    /// In step if all lanes take the branch.
    pub fn divergent_branch(&mut self, node: &'a Node) -> Outcome {
        let serial = |this: &mut Self| this.lane_by_lane(node, |this| this.node(node));
        let Node::If { condition, then, .. } = node else { return serial(self) };
        if !self.is_convex(condition) {
            return serial(self);
        }
        let corners = self.at_corners(|this| this.condition(condition))?;
        let all = corners[1..].iter().fold(corners[0], |all, &next| self.out.and(all, next));
        self.branch(all, |this| this.node(then), serial)
    }

    /// Whether `condition` holds in all lanes if it holds in the first and the last.
    fn is_convex(&self, condition: &Term) -> bool {
        match condition {
            Term::Op(Operator::And, sides) => sides.iter().all(|side| self.is_convex(side)),
            Term::Op(Operator::Le | Operator::Lt | Operator::Ge | Operator::Gt, sides) => {
                self.is_monotonic(&Term::of(Operator::Sub, sides[0].clone(), sides[1].clone()), Operator::And)
            }
            _ => !self.differs_by_lane(condition),
        }
    }

    /// Runs `body`, which is part of `node`, in a loop over the lanes. Their scalars wait in arrays meanwhile.
    pub fn lane_by_lane(&mut self, node: &Node, body: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        let (outer, mut parked) = (self.storage.slots.clone(), Vec::new());
        for (array, is_written) in self.scalars_in(node) {
            if let Some(slots) = outer.get(&Home::Scalar(array)).filter(|slots| slots.levels > 0) {
                let lanes = self.lanes[..slots.levels].iter().map(|lanes| lanes.jam.lanes() as u64).product();
                let room = self.out.build().slot(
                    Type::array(lanes, self.scop.arrays[array].element.clone()),
                    None,
                    "polly.lanes",
                );
                parked.push(Parked { array, is_written, slots: slots.clone(), room });
            }
        }
        parked.iter().for_each(|parked| self.transfer(parked, true));
        let (lanes, was_cold) = (std::mem::take(&mut self.lanes), std::mem::replace(&mut self.is_cold, true));
        self.each_lane(
            &lanes,
            &mut Vec::new(),
            Box::new(|this, positions| {
                let places: Vec<ValueId> =
                    parked.iter().map(|parked| this.place_of(parked, &lanes, positions)).collect();
                for (parked, &place) in parked.iter().zip(&places) {
                    let element = &this.scop.arrays[parked.array].element;
                    this.add_slots(Home::Scalar(parked.array), element);
                    let value = this.out.build().load(element.clone(), place, None, "");
                    this.store_scalar(parked.array, value);
                }
                body(this)?;
                for (parked, &place) in parked.iter().zip(&places).filter(|(parked, _)| parked.is_written) {
                    let value = this.load_scalar(parked.array);
                    this.out.build().store(value, place, None);
                }
                Ok(())
            }),
        )?;
        (self.lanes, self.is_cold, self.storage.slots) = (lanes, was_cold, outer);
        parked.iter().filter(|parked| parked.is_written).for_each(|parked| self.transfer(parked, false));
        Ok(())
    }

    /// One loop for each of `lanes`, whose positions `body` gets.
    fn each_lane(&mut self, lanes: &[Lanes<'a>], positions: &mut Vec<ValueId>, body: LaneBody<'_, Self>) -> Outcome {
        let [own, inner @ ..] = lanes else { return body(self, positions) };
        let (range, one) = ([self.constant(0)?, self.constant(own.jam.lanes() as i128 - 1)?], self.constant(1)?);
        let hints = self.restraints(true, true);
        self.counted_loop(range, one, hints, |this, position: Number| {
            let (first, distance) = (this.number(&Term::Name(own.counter.clone()))?, this.times(position, own.step)?);
            let counter = this.calculate(BinaryOp::Add, first, distance)?;
            let outer = this.storage.buffer_lanes.clone();
            this.storage.buffer_lanes.extend(own.buffers.iter().map(|&buffer| (buffer, position.value)));
            this.names.push((own.counter.clone(), counter));
            positions.push(position.value);
            this.each_lane(inner, positions, body)?;
            this.names.pop();
            this.storage.buffer_lanes = outer;
            Ok(())
        })
        .map(drop)
    }

    /// Copies the slots of a scalar to its array, or back.
    fn transfer(&mut self, parked: &Parked, is_outward: bool) {
        let (layout, Slots { ty, cells, .. }) = (&self.facts.module.layout, &parked.slots);
        let (size, align) =
            (layout.store_size(ty).unwrap_or(0), Some(layout.abi_align(&self.scop.arrays[parked.array].element)));
        let size =
            if *ty == self.scop.arrays[parked.array].element { layout.alloc_size(ty).unwrap_or(0) } else { size };
        for (copy, &slot) in cells.iter().enumerate() {
            let bytes = self.out.int(&INDEX, copy as i128 * i128::from(size));
            let place = (self.out.offset(parked.room, bytes), align);
            let (from, to) = if is_outward { ((slot, None), place) } else { (place, (slot, None)) };
            let value = self.out.build().load(ty.clone(), from.0, from.1, "");
            self.out.build().store(value, to.0, to.1);
        }
    }

    /// The array holds copy after copy, each with the lanes of its vector.
    fn place_of(&mut self, parked: &Parked, lanes: &[Lanes], positions: &[ValueId]) -> ValueId {
        let size = self.facts.module.layout.alloc_size(&self.scop.arrays[parked.array].element).unwrap_or(0);
        let out = &mut self.out;
        let (mut copy, mut lane, mut width) = (out.int(&INDEX, 0), out.int(&INDEX, 0), 1);
        for (own, &position) in lanes[..parked.slots.levels].iter().zip(positions) {
            let [copies, own_width] = [own.jam.copies, own.jam.width].map(|count| out.int(&INDEX, count as i128));
            let (scaled, own_copy) =
                (out.wrapping(BinaryOp::Mul, copy, copies), out.wrapping(BinaryOp::UDiv, position, own_width));
            copy = out.wrapping(BinaryOp::Add, scaled, own_copy);
            if own.jam.width > 1 {
                (lane, width) = (out.wrapping(BinaryOp::URem, position, own_width), own.jam.width);
            }
        }
        let [width, size] = [width as i128, size.into()].map(|factor| out.int(&INDEX, factor));
        let start = out.wrapping(BinaryOp::Mul, copy, width);
        let index = out.wrapping(BinaryOp::Add, start, lane);
        let bytes = out.wrapping(BinaryOp::Mul, index, size);
        out.offset(parked.room, bytes)
    }

    /// The scalars that the statements in `node` keep in slots, each with whether one of them writes it.
    pub fn scalars_in(&self, node: &Node) -> IndexMap<ArrayId, bool> {
        let mut scalars = IndexMap::default();
        for statement in
            node.instances().into_iter().filter_map(|instance| self.scop.statement_named(&instance.statement))
        {
            for access in statement.accesses.iter().filter(|access| self.scop.arrays[access.array].kind.is_register()) {
                *scalars.entry(access.array).or_default() |= access.is_write();
            }
        }
        scalars
    }
}

type LaneBody<'b, G> = Box<dyn FnOnce(&mut G, &[ValueId]) -> Outcome + 'b>;

/// A scalar whose copies are in an array while the lanes run one by one.
struct Parked {
    array: ArrayId,
    is_written: bool,
    slots: Slots,
    room: ValueId,
}

/// 1 if `term` never shrinks as `counter` grows, -1 if it never grows, and 0 if it does neither.
fn trend(term: &Term, counter: &Id) -> Option<i128> {
    let agree = |a: i128, b: i128| (a * b >= 0).then_some((a + b).signum());
    match term {
        _ if !term.mentions(&|name| name == counter) => Some(0),
        Term::Op(operator, operands) => match (operator, &operands[..]) {
            (Operator::Add | Operator::Max | Operator::Min, all) => {
                all.iter().try_fold(0, |both, next| agree(both, trend(next, counter)?))
            }
            (Operator::Sub, [left, right]) => agree(trend(left, counter)?, -trend(right, counter)?),
            (Operator::Negate, [only]) => Some(-trend(only, counter)?),
            (Operator::Mul, [Term::Int(factor), other] | [other, Term::Int(factor)]) => {
                Some(factor.signum() * trend(other, counter)?)
            }
            (Operator::FloorDiv | Operator::NaturalDiv | Operator::ExactDiv, [dividend, _]) => trend(dividend, counter),
            _ => None,
        },
        _ => Some(1),
    }
}
