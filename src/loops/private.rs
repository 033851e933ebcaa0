//! Stack arrays whose contents live within one iteration, so that each could have its own.

use super::carried::Touch;
use crate::affine::Facts;
use crate::cfg::LoopId;
use crate::detect::CallKind;
use crate::ir::{Op, ValueId};
use crate::poly::{Dim, Map, Set};
use crate::scop::{AccessKind, Scop};

/// Whether no value passes through `base` from one iteration to another, or out of the loop.
/// `touches` are the loop's accesses to it, and `position` is the loop's dimension.
pub fn is_private(
    facts: Facts,
    scop: &Scop,
    holds: &Set,
    (id, position): (LoopId, usize),
    base: ValueId,
    touches: &[&Touch],
) -> bool {
    let (function, loops) = (facts.function, facts.loops());
    if !function.inst(base).is_some_and(|inst| matches!(inst.op, Op::Alloca { .. })) {
        return false;
    }
    let is_inside = |value: ValueId| function.block_of(value).is_some_and(|block| loops.contains_block(id, block));
    let revives = |&user: &ValueId| {
        let starts_life = function
            .inst(user)
            .and_then(|inst| facts.intrinsic(inst))
            .is_some_and(|name| name.starts_with("lifetime.start"));
        let comes_first = |touch: &&Touch| {
            function
                .block_of(user)
                .zip(function.block_of(touch.access.value))
                .is_some_and(|(a, b)| facts.dominates(a, b))
        };
        starts_life && is_inside(user) && touches.iter().all(comes_first)
    };
    facts.uses.users(base).iter().any(revives)
        || is_confined(facts, base, is_inside) && is_written_first(scop, holds, position, touches)
}

/// Whether the address is only used to access memory, and only inside the loop.
fn is_confined(facts: Facts, base: ValueId, is_inside: impl Fn(ValueId) -> bool) -> bool {
    let mut pointers = vec![base];
    while let Some(pointer) = pointers.pop() {
        for (user, inst) in
            facts.uses.users(pointer).iter().filter_map(|&user| Some((user, facts.function.inst(user)?)))
        {
            match (&inst.op, CallKind::of(&facts, inst)) {
                (Op::Gep(_) | Op::Cast(crate::ir::CastOp::BitCast), _) => pointers.push(user),
                (_, Some(CallKind::Ignored)) => {}
                (Op::Store(_), _) if inst.operands[0] == pointer => return false,
                (Op::Load(_) | Op::Store(_), _) | (_, Some(CallKind::Transfer(_))) if is_inside(user) => {}
                _ => return false,
            }
        }
    }
    true
}

/// Whether each cell that is read was surely written earlier in the same iteration.
fn is_written_first(scop: &Scop, holds: &Set, position: usize, touches: &[&Touch]) -> bool {
    let times = scop.statement_schedules();
    let is_covered = |(index, read): (usize, &&Touch)| {
        let writes = touches.iter().enumerate().filter(|(_, write)| write.access.kind == AccessKind::MustWrite);
        let exposed = writes.fold(read.cells.clone(), |exposed, (write_index, write)| {
            let (now, then) = (&times[read.statement], &times[write.statement]);
            let is_just_before = write.statement == read.statement
                && write_index < index
                && scop.statements[read.statement].region.is_none()
                && write.access.value != read.access.value;
            let time = now.space().range();
            let earlier = if is_just_before { Map::lex_le(time).reverse() } else { Map::lex_gt(time) };
            let pairs = now.clone().apply_range(earlier).apply_range(then.clone().reverse());
            let same_iteration =
                (0..=position).fold(pairs, |pairs, outer| pairs.equate(Dim::In, outer, Dim::Out, outer));
            exposed.subtract(same_iteration.apply_range(&write.cells))
        });
        exposed.intersect_params(holds).is_empty()
    };
    touches.iter().enumerate().filter(|(_, touch)| !touch.access.is_write()).all(is_covered)
}
