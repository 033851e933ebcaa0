//! Tells whether it matters when and how often a loop's bounds are computed.
//!
//! Under OpenMP each thread computes them, while other threads may already be running iterations.

use super::{Statement, Written};
use crate::alias::{Location, Tags};
use crate::arena::IndexSet;
use crate::cfg::LoopId;
use crate::detect::CallKind;
use crate::ir::{Inst, Op, Promoted, Span, ValueId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bounds {
    Steady,
    /// They read memory that the loop may write through another pointer, of which the verdict says nothing.
    Exposed,
    /// They have an effect, or read memory that the loop writes.
    Restless,
}

/// `id` is the loop after preparation, and `own` as it was written.
pub fn of(written: &Written, [id, own]: [LoopId; 2], statement: &Statement) -> Bounds {
    let (facts, function) = (written.facts, written.facts.function);
    let inside = || facts.loops().blocks(id).iter().flat_map(|&block| function.insts(block));
    let base = |(at, inst): (ValueId, &Inst)| {
        let first = || inst.arguments().first().copied().filter(|&first| function.ty(first).is_ptr());
        Some(facts.base_and_offset(inst.address().or_else(first)?, at)?.0)
    };
    let writes = || inside().filter(|(_, inst)| facts.module.effects(function, inst).writes());
    let (changed, touched): (IndexSet<ValueId>, IndexSet<ValueId>) =
        (writes().filter_map(base).collect(), inside().filter_map(base).collect());

    // Those of a loop around it are outside the statement, and what only a failed check runs cannot reach the header.
    let start = facts.loops().parent(id).map_or(function.entry(), |outer| facts.loops().header(outer));
    let before = facts.blocks_before(facts.structure.dominators.parent(facts.loops().header(id)), start);
    let mut head: Vec<(ValueId, &Inst)> = (before.into_iter().flat_map(|block| function.insts(block)))
        .filter(|(_, inst)| matches!(inst.op, Op::Load(_) | Op::Store(_) | Op::Call(_) | Op::Other(_)))
        .filter(|(_, inst)| statement.holds(inst))
        .collect();
    let as_written = written_head(written, own, statement);
    if sets_a_variable(written, own, statement, &as_written) {
        return Bounds::Restless;
    }
    // Preparation may have put an earlier load in the place of one of the head.
    let is_lost = |&at: &ValueId| {
        let span = written.function.values[at].span;
        written.function.inst(at).is_some_and(|inst| match inst.op {
            Op::Load(_) => {
                let slot = written.function.values[inst.operands[0]].span;
                head.iter().all(|kept| function.values[kept.0].span != span)
                    && function.promoted.iter().all(|piece| piece.slot != slot)
            }
            _ => matches!(inst.op, Op::Call(_)),
        })
    };
    if as_written.iter().any(is_lost) {
        head.extend(feeding_loads(written, id).into_iter().filter_map(|load| Some((load, function.inst(load)?))));
    }
    let one = |(at, inst): (ValueId, &Inst)| match (&inst.op, base((at, inst))) {
        (Op::Load(_), Some(base)) if !changed.contains(&base) => {
            let location = Location { pointer: inst.operands[0], size: None, tags: Tags::of(inst) };
            let is_exposed = !touched.contains(&base)
                && !facts.module.is_fortran(function)
                && writes().any(|(write, _)| facts.alias.may_write(write, location));
            if is_exposed { Bounds::Exposed } else { Bounds::Steady }
        }
        _ if matches!(CallKind::of(&facts, inst), Some(CallKind::Pure | CallKind::Ignored)) => Bounds::Steady,
        _ => Bounds::Restless,
    };
    head.into_iter().map(one).max().unwrap_or(Bounds::Steady)
}

/// What the statement runs before its loop.
fn written_head(written: &Written, own: LoopId, statement: &Statement) -> Vec<ValueId> {
    let header = written.structure.loops.header(own);
    let earlier = written.function.blocks.ids().filter(|&block| block < header);
    let insts = earlier.flat_map(|block| written.function.insts(block));
    insts.filter(|(_, inst)| statement.holds(inst)).map(|(at, _)| at).collect()
}

/// Whether `head` sets a local variable from outside that the loop leaves alone, and so is not its counter.
fn sets_a_variable(written: &Written, own: LoopId, statement: &Statement, head: &[ValueId]) -> bool {
    let is_in_head = |store: &Span| written.insts.get(store).is_some_and(|at| head.contains(at));
    let is_in_loop =
        |store: &Span| written.block_at(*store).is_some_and(|block| written.structure.loops.contains_block(own, block));
    let is_older = |piece: &Promoted| {
        let variables = written.insts.get(&piece.slot).and_then(|home| written.homes.get(home));
        variables.into_iter().flatten().any(|&variable| !statement.opens_with(variable))
    };
    (written.facts.function.promoted.iter())
        .any(|piece| piece.stores.iter().any(is_in_head) && !piece.stores.iter().any(is_in_loop) && is_older(piece))
}

/// The loads before the loop that its test is computed from.
fn feeding_loads(written: &Written, id: LoopId) -> Vec<ValueId> {
    let (facts, function) = (written.facts, written.facts.function);
    let tests = facts.loops().exiting_blocks(id).iter().map(|&block| function.terminator(block).0);
    let (mut values, mut next): (IndexSet<ValueId>, _) = (tests.collect(), 0);
    while let Some(&value) = values.get_index(next) {
        next += 1;
        // A phi outside the loop is a variable of its own.
        let inst = function.inst(value).filter(|inst| !inst.is_phi() || facts.is_in_loop(value, id));
        values.extend(inst.into_iter().flat_map(|inst| &inst.operands));
    }
    values.into_iter().filter(|&value| facts.is_load(value) && !facts.is_in_loop(value, id)).collect()
}
