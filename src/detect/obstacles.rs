//! Everything that stands in the way of one loop's model, where detection stops at the first.

use super::check::Check;
use super::{Reason, Rejection};
use crate::affine::Facts;
use crate::cfg::{Extent, LoopId, Regions};
use crate::ir::Op;
use crate::options::Options;

/// The obstacles within the loop, in source order.
pub fn obstacles(facts: Facts, regions: &Regions, id: LoopId) -> Vec<Rejection> {
    let (function, loops) = (facts.function, facts.loops());
    let around = super::region_around(facts, regions, id).and_then(|region| regions.exit(region));
    let area = facts.area(Extent {
        entry: loops.header(id),
        exit: loops.exit_blocks(id).first().copied().filter(|_| around.is_none()).or(around),
    });
    let mut check = Check::new(area, regions);
    let mut found: Vec<Rejection> = Vec::new();
    // The loop itself must not hide in a statement.
    let strict = Options { allow_nonaffine_loops: false, ..facts.options.clone() };
    found.extend(Check::new(Facts { options: &strict, ..facts }.area(area.extent), regions).natural_loop(id).err());
    for (value, inst) in loops.blocks(id).iter().flat_map(|&block| function.insts(block)) {
        match inst.op {
            Op::Br(_) | Op::CondBr(_) | Op::Switch(_) => {}
            Op::Call(_) if inst.is_terminator() => found.push(Rejection::of_instruction(area, Reason::Call, value)),
            _ if inst.is_terminator() => found.push(Rejection::of_instruction(area, Reason::Terminator, value)),
            _ => found.extend(check.instruction(value, inst).err()),
        }
    }
    check.shape_all_by_strides();
    for (value, inst) in loops.blocks(id).iter().flat_map(|&block| function.insts(block)) {
        let Some((base, offset)) = inst.address().and_then(|address| area.base_and_offset(address, value)) else {
            continue;
        };
        let Some(base) = (if area.has_value(base) { check.first_load(base, 0) } else { Some(base) }) else {
            found.push(Rejection::of_instruction(area, Reason::VariantBase, value));
            continue;
        };
        let parts = check.record.shaped.get(&(value, base)).map_or(vec![offset], |shaped| shaped.subscripts.clone());
        if !parts.into_iter().all(|part| check.require_affine(part, area.loop_of(value))) {
            found.push(Rejection::of_instruction(area, Reason::NonAffineAccess, value));
        }
    }
    found.sort_by_key(|rejection| rejection.span);
    found
}
