//! Runs the iterations of a pass again in another order, and compares what is left.
//!
//! Each iteration gets new copies of what the verdict calls private. In reversed order the
//! accumulators are handed from one iteration to the next. In shuffled order each iteration has
//! accumulators of its own, which are merged with the operator that the verdict names.
//!
//! Memory outside the stack must be the same at the end. Where a register or a slot differs, the
//! function goes on from both states, and must do the same.

use super::pass::Pass;
use super::roles::{Role, Roles};
use super::subject::{Finding, Subject};
use crate::arena::{HashSet, IndexSet};
use crate::ir::{Op, Type, ValueId, fold};
use crate::loops::{Accumulation, Operator, Order as Ordering, Private};
use crate::verify::ending::{allows, show};
use crate::verify::interpreter::{Cell, Datum, Frame, Machine, Stop, key, object_of, to_float};
use crate::verify::original::{self, Behaviour, refines};

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Reversed,
    Shuffled,
}

struct Replay<'r, 'a, 'w> {
    subject: &'r Subject<'a>,
    pass: &'r Pass<'a>,
    roles: &'r Roles<'a>,
    machine: &'r mut Machine<'a, 'w>,
    frame: Frame<'a>,
    order: Order,
    deadline: u64,
    /// For each phi, what the iterations so far have left in it.
    carried: Vec<Datum>,
    /// The values of `roles.results`.
    results: Vec<Datum>,
    written: IndexSet<u64>,
    /// The largest partial result in floating point, by which rounding is judged. Infinite if one was not finite.
    scale: f64,
    has_nans: bool,
    /// Whether an extreme has met its equal, so that what follows it depends on the order.
    has_ties: bool,
}

/// How the replay of `pass`, which began at `entry`, differs from it.
pub fn difference<'a>(
    subject: &Subject<'a>,
    (pass, roles): (&Pass<'a>, &Roles<'a>),
    machine: &mut Machine<'a, '_>,
    entry: &Frame<'a>,
    order: Order,
) -> Option<Finding> {
    machine.restore(&pass.start);
    let mut replay = Replay {
        subject,
        pass,
        roles,
        deadline: machine.steps + 8 * subject.effort.steps,
        machine,
        frame: entry.clone(),
        order,
        carried: pass.iterations[0].phis.clone(),
        results: vec![Datum::Poison; roles.results.len()],
        written: IndexSet::default(),
        scale: 0.0,
        has_nans: false,
        has_ties: false,
    };
    let (expected, observed) = match replay.run_all() {
        Ok(None) => replay.compare()?,
        Ok(Some(number)) => {
            ("the same iterations run".into(), format!("iteration {number} decides otherwise whether to go on"))
        }
        Err(Stop::Undefined) => {
            let culprit = replay.machine.last.filter(|(function, _)| std::ptr::eq(*function, entry.function));
            let culprit = culprit.map_or("a call".into(), |(_, inst)| subject.quote(inst));
            ("each iteration has the values that it needs".into(), format!("{culprit} has undefined behaviour"))
        }
        Err(_) => return None,
    };
    let instance = if order == Order::Reversed { "the loop in reversed order" } else { "the loop in shuffled order" };
    Some(Finding { instance: instance.into(), expected, observed })
}

impl<'a> Replay<'_, 'a, '_> {
    /// Gives the iteration that left the loop when it should not have, or the other way round.
    fn run_all(&mut self) -> Result<Option<usize>, Stop> {
        let (pass, roles) = (self.pass, self.roles);
        let mut numbers: Vec<usize> = (0..pass.whole).rev().collect();
        if self.order == Order::Shuffled {
            self.machine.world.random(key(("order", self.machine.steps))).shuffle(&mut numbers);
        }
        let first: Vec<Cell> = roles.private.keys().map(|&byte| self.machine.cell(byte)).collect();
        let mut last = first.clone();
        for (position, &number) in numbers.iter().enumerate() {
            for ((&byte, (private, _)), &cell) in roles.private.iter().zip(&first) {
                self.machine.cells.insert(byte, if private.is_first { cell } else { Cell::Poison });
            }
            self.machine.steps += first.len() as u64 / 8;
            if !self.run_one(number, position + 1 == numbers.len())? {
                return Ok(Some(number));
            }
            for ((&byte, (private, writer)), cell) in roles.private.iter().zip(&mut last) {
                if private.is_last && *writer == number {
                    *cell = self.machine.cell(byte);
                }
            }
        }
        self.machine.cells.extend(roles.private.keys().copied().zip(last));
        for ((&phi, role), value) in self.subject.phis.iter().zip(&roles.phis).zip(&self.carried) {
            let result = roles.results.iter().position(|&result| Some(result) == self.subject.repeated(phi));
            if let (Role::Private(Private { is_last: true, .. }, _), Some(result)) = (role, result) {
                self.results[result] = value.clone();
            }
        }
        let has_test = pass.whole < pass.iterations.len();
        Ok((has_test && !self.run_one(pass.whole, true)?).then_some(pass.whole))
    }

    /// Runs iteration `number`, and says whether it ends as it did. With `is_final`, it sees the totals.
    fn run_one(&mut self, number: usize, is_final: bool) -> Result<bool, Stop> {
        let (subject, pass, roles, function) = (self.subject, self.pass, self.roles, self.subject.facts.function);
        let (has_own_sums, is_test) = (self.order == Order::Shuffled && !is_final, number == pass.whole);
        let initial = &pass.iterations[0].phis;
        let given = |(at, role): (usize, &Role)| match role {
            Role::Known => pass.iterations[number].phis[at].clone(),
            Role::Accumulator(sum) if has_own_sums => seed(sum, function.ty(subject.phis[at]), &initial[at]),
            Role::Shared if self.order == Order::Shuffled && !is_test => initial[at].clone(),
            Role::Private(private, _) if !(is_test && private.is_last) => {
                if private.is_first {
                    initial[at].clone()
                } else {
                    Datum::Poison
                }
            }
            _ => self.carried[at].clone(),
        };
        let given: Vec<Datum> = roles.phis.iter().enumerate().map(given).collect();
        self.frame.restart(subject.header, subject.phis.iter().copied().zip(given.iter().cloned()));

        let mut totals = Vec::new();
        let touched = pass.iterations[number].touches.iter().filter(|_| has_own_sums).map(|(_, touch)| touch.address);
        for address in touched.collect::<IndexSet<_>>() {
            if let Some(&(ty, sum)) = roles.cells.get(&address).filter(|(_, sum)| !subject.phis.contains(&sum.source)) {
                let total = self.machine.load(address, ty, None)?;
                let seed = seed(sum, ty, &total);
                self.machine.store(address, ty, &seed)?;
                totals.push((address, ty, sum, total, seed));
            }
        }

        let (written, scale, has_nans) = (&mut self.written, &mut self.scale, &mut self.has_nans);
        let has_ties = &mut self.has_ties;
        let exit = subject.iterate(self.machine, &mut self.frame, self.deadline, |machine, frame, step| {
            written.extend(machine.touches.iter().filter(|touch| touch.is_write).flat_map(|touch| touch.bytes()));
            let Some(inst) = function.inst(step.inst).filter(|_| roles.partial.contains(&step.inst)) else { return };
            if let (Op::ICmp(_) | Op::FCmp(_), &[left, right]) = (&inst.op, &inst.operands[..]) {
                *has_ties |= is_tie(function.ty(left), frame.get(left), frame.get(right));
            }
            for &value in inst.operands.iter().chain([&step.inst]) {
                if let Some(number) = float(function.ty(value), frame.get(value)) {
                    *has_nans |= number.is_nan();
                    *scale = scale.max(if number.is_nan() { 0.0 } else { number.abs() });
                }
            }
        })?;
        if exit != pass.exit.filter(|_| number + 1 == pass.iterations.len()) {
            return Ok(false);
        }

        for (address, ty, sum, total, seed) in totals {
            let part = self.machine.load(address, ty, None)?;
            self.machine.store(address, ty, &merge(sum, ty, total, &seed, part))?;
        }
        // The extremes that this iteration improves on.
        let mut improved = Vec::new();
        for (at, &phi) in subject.phis.iter().enumerate().filter(|_| !is_test && has_own_sums) {
            let Role::Accumulator(sum) = roles.phis[at] else { continue };
            let source = if exit.is_some() { subject.repeated(phi).unwrap_or(phi) } else { phi };
            let (part, total) = (self.machine.value(&self.frame, source)?, &self.carried[at]);
            self.has_ties |= part != given[at] && is_tie(function.ty(phi), &part, total);
            improved.extend((merge(sum, function.ty(phi), total.clone(), &given[at], part) != *total).then_some(phi));
        }
        for (at, &phi) in subject.phis.iter().enumerate().filter(|_| !is_test) {
            let source = if exit.is_some() { subject.repeated(phi).unwrap_or(phi) } else { phi };
            let next = self.machine.value(&self.frame, source)?;
            self.carried[at] = match roles.phis[at] {
                Role::Accumulator(Accumulation { operator: Operator::Follows(leader), .. }) if has_own_sums => {
                    if improved.contains(leader) {
                        next
                    } else {
                        continue;
                    }
                }
                Role::Accumulator(sum) if has_own_sums => {
                    merge(sum, function.ty(phi), self.carried[at].clone(), &given[at], next)
                }
                Role::Private(_, setter) if setter != Some(number) && !roles.partial.contains(&phi) => continue,
                _ => next,
            };
        }
        for (result, &value) in self.results.iter_mut().zip(&roles.results) {
            if if roles.partial.contains(&value) { is_final } else { exit.is_some() } {
                let position = subject.phis.iter().position(|&phi| phi == value);
                *result = position.map_or_else(|| self.frame.get(value), |at| &given[at]).clone();
            }
        }
        Ok(true)
    }

    /// Whether `new` is as good as `old`, for a value of type `ty` that was accumulated.
    fn is_close(&self, ty: &Type, old: &Datum, new: &Datum) -> bool {
        let sums = &self.subject.verdict.accumulations;
        let rounds = sums.iter().any(|sum| sum.reassociates);
        // Another order may overflow where the first did not.
        if *new == Datum::Poison || (self.has_nans && sums.iter().any(|sum| sum.depends_on_nans)) {
            return true;
        }
        let Some((old, new)) = float(ty, old).zip(float(ty, new)) else { return rounds && self.scale > 0.0 };
        let is_double = self.subject.facts.module.layout.size_bits(ty).is_some_and(|bits| bits > 32);
        let has_single = |sum: &Accumulation| {
            self.subject.facts.module.layout.size_bits(self.subject.facts.function.ty(sum.update)) <= Some(32)
        };
        let error = self.scale * if is_double && !sums.iter().any(has_single) { 1e-11 } else { 1e-4 };
        old == new || (rounds && (!old.is_finite() || !new.is_finite() || (old - new).abs() <= error))
    }

    /// What was expected and what was observed, if the end of the replay is not that of the pass.
    fn compare(&mut self) -> Option<(String, String)> {
        let (subject, pass, roles, function) = (self.subject, self.pass, self.roles, self.subject.facts.function);
        let touches = pass.iterations.iter().flat_map(|iteration| &iteration.touches);
        self.written.extend(touches.filter(|(_, touch)| touch.is_write).flat_map(|(_, touch)| touch.bytes()));
        let cells = |machine: &mut Machine<'a, '_>| -> Vec<Option<Datum>> {
            roles.cells.iter().map(|(&address, (ty, _))| machine.load(address, ty, None).ok()).collect()
        };
        let (new_cells, new_bytes) = (cells(self.machine), self.written.iter().map(|&byte| self.machine.cell(byte)));
        let new_bytes: Vec<Cell> = new_bytes.collect();
        self.machine.restore(&pass.end.0);

        let mut excused = HashSet::default();
        for (((&address, &(ty, sum)), old), new) in roles.cells.iter().zip(cells(self.machine)).zip(new_cells) {
            // A cell that mirrors a register holds whichever private sum was stored last.
            let is_mirror = self.order == Order::Shuffled && subject.phis.contains(&sum.source);
            if is_mirror || old.zip(new).is_some_and(|(old, new)| self.is_close(ty, &old, &new)) {
                let len = subject.facts.module.layout.store_size(ty).unwrap_or(0);
                excused.extend(address..address + len);
            }
        }
        let differs = |&(byte, new): &(u64, Cell)| {
            !allows(self.machine.world, self.machine.cell(byte), new)
                && !excused.contains(&byte)
                && !pass.fresh.contains(&object_of(byte))
                // The last iteration of a pass that was cut off is not the last.
                && (pass.exit.is_some() || !roles.private.contains_key(&byte))
        };
        let bytes: Vec<(u64, Cell)> = self.written.iter().copied().zip(new_bytes).filter(differs).collect();
        let describe = |&(byte, new): &(u64, Cell)| {
            let touches = pass.iterations.iter().rev().flat_map(|iteration| iteration.touches.iter().rev());
            let mut writers = touches.filter(|(_, touch)| touch.is_write && touch.bytes().any(|own| own == byte));
            let what = writers.next().map_or("a byte that nothing writes".into(), |&(inst, _)| {
                format!("a byte that {} writes", subject.quote(inst))
            });
            let show =
                |cell: Cell| self.machine.world.byte(cell).map_or("undefined".into(), |byte| format!("{byte:#04x}"));
            (format!("{what} ends as {}", show(self.machine.cell(byte))), format!("it ends as {}", show(new)))
        };
        if let Some(byte) = bytes.iter().find(|(byte, _)| !self.machine.world.is_stack(*byte)) {
            return Some(describe(byte));
        }

        let is_other = |&(value, new): &(ValueId, &Datum)| {
            let old = pass.end.1.get(value);
            !(refines(old, new)
                || self.has_ties && roles.following.contains(&value)
                || (roles.partial.contains(&value) && self.is_close(function.ty(value), old, new)))
        };
        let describe_register = |&(value, new): &(ValueId, &Datum)| {
            let show = |datum: &Datum| float(function.ty(value), datum).map_or_else(|| show(datum), |x| x.to_string());
            (
                format!("{} ends as {}", subject.name(value), show(pass.end.1.get(value))),
                format!("it ends as {}", show(new)),
            )
        };
        let Some(exit) = pass.exit else {
            let sums = subject.phis.iter().copied().zip(&self.carried).zip(&roles.phis);
            let mut sums = sums.filter(|(_, role)| matches!(role, Role::Accumulator(_))).map(|(sum, _)| sum);
            return sums.find(is_other).as_ref().map(describe_register);
        };
        let registers: Vec<_> = roles.results.iter().copied().zip(&self.results).filter(is_other).collect();
        let difference = registers.first().map(describe_register).or_else(|| bytes.first().map(describe))?;

        let old = go_on(subject, self.machine, pass.end.1.clone());
        self.machine.restore(&pass.end.0);
        self.machine.cells.extend(bytes);
        let mut frame = pass.end.1.clone();
        registers.into_iter().for_each(|(value, new)| frame.set(value, new.clone()));
        let target = frame.block;
        self.machine.enter(&mut frame, exit, target).ok()?;
        let new = go_on(subject, self.machine, frame);
        let is_seen = original::difference(self.machine.world, &old, &new).is_some() || new.stop == Stop::Undefined;
        (is_seen && old.stop != Stop::Undefined).then_some(difference)
    }
}

/// Runs the rest of the function, or as much of it as the effort allows.
fn go_on<'a>(subject: &Subject<'a>, machine: &mut Machine<'a, '_>, mut frame: Frame<'a>) -> Behaviour {
    let deadline = machine.steps + subject.effort.steps / 4;
    machine.written.clear();
    let stop = loop {
        match machine.step(&mut frame) {
            Ok(_) if machine.steps < deadline => {}
            end => break end.err().unwrap_or(Stop::Limit),
        }
    };
    Behaviour { stop, steps: machine.steps, written: std::mem::take(&mut machine.written), used_undefined: false }
}

fn float(ty: &Type, value: &Datum) -> Option<f64> {
    value.bits().filter(|_| matches!(ty, Type::Float(_))).map(|bits| to_float(ty, bits))
}

fn is_tie(ty: &Type, one: &Datum, other: &Datum) -> bool {
    one == other || float(ty, one).is_some_and(|number| Some(number) == float(ty, other))
}

/// What a private accumulator starts from. Where applying a value twice does no harm, that is the shared one's value.
fn seed(sum: &Accumulation, ty: &Type, shared: &Datum) -> Datum {
    match (sum.operator, ty) {
        (Operator::Add, &Type::Float(kind)) => Datum::from_float(kind, -0.0),
        (Operator::Mul, &Type::Float(kind)) => Datum::from_float(kind, 1.0),
        (Operator::Add | Operator::Xor, _) => Datum::Bits(0),
        (Operator::Mul, _) => Datum::Bits(fold::wrap(1, ty.int_bits().unwrap_or(64))),
        _ => shared.clone(),
    }
}

/// `total` with the `part` that a private accumulator has made of its `seed`.
fn merge(sum: &Accumulation, ty: &Type, total: Datum, seed: &Datum, part: Datum) -> Datum {
    if part == *seed {
        return total;
    }
    let Some((a, b)) = total.bits().zip(part.bits()).filter(|_| !matches!(sum.operator, Operator::Set(_))) else {
        return if matches!(sum.operator, Operator::Set(_)) { part } else { Datum::Poison };
    };
    if let &Type::Float(kind) = ty {
        let (a, b) = (to_float(ty, a), to_float(ty, b));
        let value = match sum.operator {
            Operator::Add => a + b,
            Operator::Mul => a * b,
            Operator::Min(_) => a.min(b),
            _ => a.max(b),
        };
        return Datum::from_float(kind, value);
    }
    let value = match sum.operator {
        Operator::Add => a.wrapping_add(b),
        Operator::Mul => a.wrapping_mul(b),
        Operator::And => a & b,
        Operator::Or => a | b,
        Operator::Xor => a ^ b,
        Operator::Min(Ordering::Unsigned) => (a as u128).min(b as u128) as i128,
        Operator::Max(Ordering::Unsigned) => (a as u128).max(b as u128) as i128,
        Operator::Min(_) => a.min(b),
        Operator::Max(_) | Operator::Set(_) | Operator::Follows(_) => a.max(b),
    };
    Datum::Bits(fold::wrap(value, ty.int_bits().unwrap_or(64)))
}
