//! One execution of a loop in its own order, iteration by iteration.

use super::subject::Subject;
use crate::arena::HashSet;
use crate::ir::{BlockId, Op, ValueId};
use crate::verify::interpreter::{Datum, Frame, Machine, Saved, Step, Stop, Touch, object_of};

/// What was done from one visit of the header to the next, or to an exit.
#[derive(Default)]
pub struct Iteration {
    /// The values of the header's phis.
    pub phis: Vec<Datum>,
    pub touches: Vec<(ValueId, Touch)>,
    /// The first call that is seen from outside.
    pub effect: Option<ValueId>,
}

pub struct Pass<'a> {
    pub iterations: Vec<Iteration>,
    /// The block from which the last iteration left the loop. `None` if the pass was cut off, after a whole iteration.
    pub exit: Option<BlockId>,
    /// How many iterations did the work of the body. A last one that only finds the loop over is not among them.
    pub whole: usize,
    /// The slots that the loop itself made.
    pub fresh: HashSet<u64>,
    pub start: Saved,
    pub end: (Saved, Frame<'a>),
}

impl<'a> Subject<'a> {
    /// Runs one iteration, and gives the block from which it left the loop, if it did.
    pub fn iterate(
        &self,
        machine: &mut Machine<'a, '_>,
        frame: &mut Frame<'a>,
        deadline: u64,
        mut observe: impl FnMut(&mut Machine<'a, '_>, &Frame<'a>, &Step),
    ) -> Result<Option<BlockId>, Stop> {
        while machine.steps <= deadline {
            let step = machine.step(frame)?;
            observe(machine, frame, &step);
            if step.left.is_some() && (frame.block == self.header || !self.holds_block(frame.block)) {
                return Ok(step.left.filter(|_| frame.block != self.header));
            }
        }
        Err(Stop::Limit)
    }

    /// Whether an iteration that leaves from `block` has done all that the others do.
    pub fn is_at_bottom(&self, block: BlockId) -> bool {
        let (function, latches) = (self.facts.function, self.facts.loops().latches(self.verdict.id));
        let is_empty_latch = |next: &BlockId| latches.contains(next) && function.blocks[*next].insts.len() == 1;
        latches.contains(&block) || (block != self.header && function.successors(block).iter().any(is_empty_latch))
    }

    /// Runs the loop from `entry`, for as many iterations as the effort allows.
    pub fn pass(&self, machine: &mut Machine<'a, '_>, entry: &Frame<'a>) -> Result<Pass<'a>, Stop> {
        /// More iterations than this show nothing new.
        const MOST_ITERATIONS: usize = 200;
        let (start, mut frame, mut fresh) = (machine.save(), entry.clone(), HashSet::default());
        let (mut iterations, mut exit, first_step) = (Vec::new(), None, machine.steps);
        // A long pass still gets a few iterations.
        let room = |done: usize| if done < 3 { 2 * self.effort.steps } else { self.effort.steps / 4 };
        while exit.is_none()
            && iterations.len() < MOST_ITERATIONS
            && machine.steps - first_step < room(iterations.len())
        {
            let phis = self.phis.iter().map(|&phi| frame.get(phi).clone()).collect();
            let (mut iteration, effects) = (Iteration { phis, ..Iteration::default() }, machine.effects);
            exit = self.iterate(machine, &mut frame, first_step + 4 * self.effort.steps, |machine, frame, step| {
                iteration.touches.extend(machine.touches.iter().map(|&touch| (step.inst, touch)));
                if machine.effects > effects && !self.only_sets_errno(step.inst) {
                    iteration.effect.get_or_insert(step.inst);
                }
                machine.effects = effects;
                if self.facts.function.inst(step.inst).is_some_and(|inst| matches!(inst.op, Op::Alloca { .. })) {
                    fresh.extend(frame.get(step.inst).bits().map(|address| object_of(address as u64)));
                }
            })?;
            iteration.touches.retain(|(_, touch)| !fresh.contains(&object_of(touch.address)));
            iterations.push(iteration);
        }
        let whole = iterations.len() - usize::from(exit.is_some_and(|block| !self.is_at_bottom(block)));
        Ok(Pass { iterations, exit, whole, fresh, start, end: (machine.save(), frame) })
    }

    /// Whether the verdict says that only `errno` is set by `call`, and that can be so.
    /// Complex arithmetic sets not even that.
    fn only_sets_errno(&self, call: ValueId) -> bool {
        let (module, function) = (self.facts.module, self.facts.function);
        let Some(inst) = function.inst(call) else { return false };
        let mut types = inst.arguments().iter().map(|&argument| function.ty(argument));
        (self.states(crate::scop::Premise::ErrnoUnused(call))
            || crate::detect::is_complex_arithmetic(&self.facts, inst))
            && !module.call_has(function, inst, "nobuiltin")
            && types.any(|ty| matches!(ty, crate::ir::Type::Float(_)))
    }
}
