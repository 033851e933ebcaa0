//! Whether Polly would think a valid region worth optimising.

use super::{Accepted, blocks_of};
use crate::affine::Area;
use crate::cfg::LoopId;
use crate::ir::{BlockId, Op};
use crate::options::limits;

fn own_loop(area: Area, block: BlockId) -> Option<LoopId> {
    area.loops().innermost(block).filter(|&id| area.has_loop(id))
}

pub fn has_loop(area: Area) -> bool {
    area.extent.exit.is_none()
        || blocks_of(area.function, area.extent).iter().any(|&block| own_loop(area, block).is_some())
}

/// A region must load and store, and have two long loops, or one that could be split or does much.
pub fn is_profitable(area: Area, region: &Accepted) -> bool {
    if area.options.process_unprofitable {
        return true;
    }
    if !region.has_loads || !region.has_stores {
        return false;
    }
    let (function, loops, scev) = (area.function, area.loops(), area.scev);
    let in_loops = || region.blocks.iter().filter_map(|&block| Some((block, own_loop(area, block)?)));
    let is_short = |id: LoopId| {
        let count = scev.backedge_count(id).filter(|&count| scev.bits(count) <= 64);
        count.and_then(|count| scev.as_constant(count)).is_some_and(|count| (0..=limits::SHORT_LOOP).contains(&count))
    };
    let long_loops = in_loops().filter(|&(block, id)| loops.header(id) == block && !is_short(id)).count();
    let affine_loops = long_loops.saturating_sub(region.boxed_loops.len());
    if affine_loops != 1 {
        return affine_loops > 1;
    }
    let stores = |&&block: &&BlockId| function.insts(block).any(|(_, inst)| matches!(inst.op, Op::Store(_)));
    let first = in_loops().map(|(_, id)| id).find(|id| !region.boxed_loops.contains(id));
    let size: usize = in_loops().map(|(block, _)| function.blocks[block].insts.len()).sum();
    first.is_some_and(|id| loops.blocks(id).iter().filter(stores).count() > 1)
        || (size / long_loops) as u64 >= area.options.detect_profitability_min_per_loop_insts
}
