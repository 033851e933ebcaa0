//! Looks for one dependence between two iterations of one execution.

use super::subject::Subject;
use crate::arena::HashMap;
use crate::ir::{BlockId, Const, GlobalKind, Op, Type, ValueId};
use crate::loops::{Dependence, DependenceKind};
use crate::verify::interpreter::{Datum, Frame, Machine, Step, Touch, middle_of, object_of};

/// From the least to the most that an execution can do for an example.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Sighting {
    TooShort,
    Absent,
    /// It happens, with a subscript beyond its array's type.
    Outside,
    Seen,
}

/// Where the value of a register was made.
#[derive(Clone, Copy, Default)]
struct Origin {
    /// `None` before the loop.
    iteration: Option<i128>,
    /// Whether it has come round the loop in the phi of the dependence.
    is_carried: bool,
}

struct Watch<'w, 'a> {
    subject: &'w Subject<'a>,
    dependence: &'w Dependence,
    iteration: i128,
    best: Sighting,
    /// The bytes that the source touched in the first iteration, and whether it kept within its array.
    bytes: HashMap<u64, bool>,
    /// For phis and selects, which only pass values on.
    origins: HashMap<ValueId, Origin>,
    /// How many of the two iterations gave the phi a value of their own.
    assignments: usize,
}

/// The ways that a branch or `select` has gone, as bits.
#[derive(Clone, Copy, Default)]
pub struct Ways {
    ever: u8,
    /// Each way in the example's first iteration, with each in its second.
    pairs: u8,
}

impl Ways {
    /// Whether none is left. A choice that `can_change` must have gone each way after each.
    pub fn are_all(self, can_change: bool) -> bool {
        self.ever == 0b11 && (!can_change || matches!(self.pairs, 0 | 0b1111))
    }
}

/// Runs the loop from `entry` up to the example's second iteration, and leaves the machine as it was.
/// `ways` gathers the ways that branches and selects go. `None` if the run could not get so far.
pub fn look<'a>(
    subject: &Subject<'a>,
    dependence: &Dependence,
    machine: &mut Machine<'a, '_>,
    entry: &Frame<'a>,
    ways: &mut HashMap<ValueId, Ways>,
) -> Option<Sighting> {
    let (start, written, mut frame) = (machine.save(), std::mem::take(&mut machine.written), entry.clone());
    let (bytes, origins) = (HashMap::default(), HashMap::default());
    let mut watch = Watch { subject, dependence, iteration: 0, best: Sighting::Absent, bytes, origins, assignments: 0 };
    let deadline = machine.steps + 4 * subject.effort.steps;
    let mut in_example: HashMap<ValueId, [u8; 2]> = HashMap::default();
    let sighting = loop {
        let exit = subject.iterate(machine, &mut frame, deadline, |machine, frame, step| {
            watch.step(machine, frame, step);
            let Some(inst) = frame.function.inst(step.inst) else { return };
            if matches!(inst.op, Op::CondBr(_) | Op::Select | Op::Switch(_)) {
                let holds = machine.value(frame, inst.operands[0]).is_ok_and(|value| value != Datum::Bits(0));
                let way = if matches!(inst.op, Op::Switch(_)) { 1 } else { 1 << u8::from(holds) };
                ways.entry(step.inst).or_default().ever |= way;
                if let Some(which) = dependence.example.iter().position(|&own| own == watch.iteration) {
                    in_example.entry(step.inst).or_default()[which] |= way;
                }
            }
        });
        let is_last = watch.iteration >= dependence.example[1];
        match exit {
            _ if watch.best > Sighting::Absent => break Some(watch.best),
            Err(_) => break None,
            Ok(Some(block)) if !is_last || !subject.is_at_bottom(block) => break Some(Sighting::TooShort),
            Ok(_) if is_last => break Some(watch.best),
            Ok(_) => watch.iteration += 1,
        }
    };
    for (choice, [first, second]) in in_example {
        ways.entry(choice).or_default().pairs |= (second * (first & 1)) | (second * (first >> 1)) << 2;
    }
    machine.restore(&start);
    machine.written = written;
    sighting
}

impl<'a> Watch<'_, 'a> {
    fn step(&mut self, machine: &mut Machine<'a, '_>, frame: &Frame<'a>, step: &Step) {
        if self.dependence.in_register {
            self.follow_registers(machine, frame, step);
        } else {
            machine.touches.clone().into_iter().for_each(|touch| self.touch(machine, frame, step.inst, touch));
        }
    }

    fn touch(&mut self, machine: &mut Machine<'a, '_>, frame: &Frame<'a>, inst: ValueId, touch: Touch) {
        let Dependence { kind, source, sink, example: [first, second], .. } = *self.dependence;
        if self.iteration == first && inst == source && touch.is_write == (kind != DependenceKind::Anti) {
            let is_inside = self.is_inside(machine, frame, inst, touch);
            self.bytes.extend(touch.bytes().map(|byte| (byte, is_inside)));
        }
        if self.iteration != second {
            return;
        }
        if inst == sink && touch.is_write == (kind != DependenceKind::Flow) {
            if let Some(&was_inside) = touch.bytes().find_map(|byte| self.bytes.get(&byte)) {
                let is_inside = was_inside && self.is_inside(machine, frame, inst, touch);
                self.best = self.best.max(if is_inside { Sighting::Seen } else { Sighting::Outside });
            }
        } else if touch.is_write && kind == DependenceKind::Flow {
            touch.bytes().for_each(|byte| _ = self.bytes.remove(&byte));
        }
    }

    /// Whether an access keeps to the variable of the dependence, and to each dimension that its address names.
    fn is_inside(&self, machine: &mut Machine<'a, '_>, frame: &Frame<'a>, inst: ValueId, touch: Touch) -> bool {
        let (module, function, base) = (self.subject.facts.module, frame.function, self.dependence.through);
        let variable = match (function.constant(base), function.inst(base)) {
            (Some(&Const::Global(id)), _) => match &module.globals[id].kind {
                GlobalKind::Variable { ty, initialized: true, .. } => Some(ty),
                _ => None,
            },
            (_, Some(slot)) if slot.operands.is_empty() => {
                if let Op::Alloca { ty, .. } = &slot.op {
                    Some(ty)
                } else {
                    None
                }
            }
            _ => None,
        };
        let offset = touch.address.wrapping_sub(middle_of(object_of(touch.address)));
        if variable
            .and_then(|ty| module.layout.alloc_size(ty))
            .is_some_and(|size| offset.saturating_add(touch.len) > size)
        {
            return false;
        }
        let mut pointer = function.inst(inst).and_then(|inst| inst.address());
        while let Some((gep, Op::Gep(element))) = pointer.and_then(|at| function.inst(at)).map(|gep| (gep, &gep.op)) {
            let mut ty = Some(element);
            for &index in gep.operands.iter().skip(2) {
                let at = machine.value(frame, index).ok().and_then(|value| value.bits()).unwrap_or(0);
                // An array of one element or none may be open-ended.
                if matches!(ty, Some(Type::Array(array)) if array.len > 1 && !(0..array.len.into()).contains(&at)) {
                    return false;
                }
                ty = ty.and_then(|ty| ty.member(at as u64));
            }
            pointer = Some(gep.operands[0]);
        }
        true
    }

    /// The origin of `value` as a phi or select takes it: choosing a value from outside the loop is an assignment too.
    fn origin(&self, value: ValueId) -> Origin {
        let passes = self.subject.facts.function.inst(value).is_some_and(|inst| inst.is_phi() || inst.op == Op::Select);
        let origin = self.origins.get(&value).copied().unwrap_or_default();
        // So is choosing another variable of the loop, such as its counter.
        let function = self.subject.facts.function;
        let is_other = function.block_of(value) == Some(self.subject.header)
            && function.inst(value).is_some_and(|inst| inst.is_phi())
            && value != self.dependence.through
            && !origin.is_carried;
        if passes && self.subject.defines(value) && !is_other {
            origin
        } else {
            Origin { iteration: Some(self.iteration), is_carried: false }
        }
    }

    fn follow_registers(&mut self, machine: &mut Machine<'a, '_>, frame: &Frame<'a>, step: &Step) {
        let Some(inst) = frame.function.inst(step.inst) else { return };
        let mut used = &inst.operands[..];
        if inst.op == Op::Select {
            let is_false = machine.value(frame, used[0]) == Ok(Datum::Bits(0));
            self.origins.insert(step.inst, self.origin(used[1 + usize::from(is_false)]));
            // Keeping the old value or not is a use of it, if the choice looks at it.
            used = &used[..1];
        }
        // A check that was taken out still looks at its value.
        let checks = frame.function.guards.iter().filter(|guard| guard.branch == step.inst);
        if used.iter().chain(checks.map(|guard| &guard.tested)).any(|&value| self.flows_into(value)) {
            self.best = Sighting::Seen;
        }
        if let Some(left) = step.left {
            self.cross(left, frame.block);
        }
    }

    /// Whether this is the second iteration of a flow, and `value` is what the first one left.
    fn flows_into(&self, value: ValueId) -> bool {
        let (Dependence { kind, example: [first, second], .. }, origin) = (self.dependence, self.origin(value));
        *kind == DependenceKind::Flow
            && self.iteration == *second
            && origin.is_carried
            && origin.iteration == Some(*first)
    }

    /// What the sink keeps when an iteration ends, if it is another variable or is read after the loop, as `before` is in
    /// `before = now; now = a[i]`. The variable's own last value is not.
    fn kept_by_sink(&self) -> Option<ValueId> {
        let (subject, &Dependence { through, sink, .. }) = (self.subject, self.dependence);
        let (facts, inst) = (subject.facts, subject.facts.function.inst(sink)?);
        if inst.is_phi() && sink != through && facts.function.block_of(sink) == Some(subject.header) {
            return subject.repeated(sink);
        }
        let is_own =
            Some(sink) == subject.repeated(through) || sink == through && facts.tests_first(subject.verdict.id);
        let is_read_after = facts.uses.users(sink).iter().any(|&user| !subject.defines(user));
        (!is_own && is_read_after).then_some(sink)
    }

    /// Passes origins along the edge from `left` to `block`.
    fn cross(&mut self, left: BlockId, block: BlockId) {
        let (subject, Dependence { kind, through, example, .. }) = (self.subject, self.dependence);
        let function = subject.facts.function;
        let ends_iteration = block == subject.header || (!subject.holds_block(block) && subject.is_at_bottom(left));
        if *kind == DependenceKind::Output && ends_iteration && example.contains(&self.iteration) {
            let next = subject.repeated(*through).map(|next| self.origin(next));
            self.assignments += usize::from(next.is_some_and(|origin| origin.iteration == Some(self.iteration)));
            self.best = if self.assignments == 2 { Sighting::Seen } else { self.best };
        }
        if ends_iteration && self.kept_by_sink().is_some_and(|kept| self.flows_into(kept)) {
            self.best = Sighting::Seen;
        }
        let phis = function.insts(block).take_while(|(_, inst)| inst.is_phi());
        let passed = phis.filter_map(|(phi, inst)| {
            let origin = self.origin(inst.incoming().find(|&(_, from)| from == left)?.0);
            Some((phi, Origin { is_carried: origin.is_carried || phi == *through, ..origin }))
        });
        let passed: Vec<_> = passed.collect();
        self.origins.extend(passed);
    }
}
