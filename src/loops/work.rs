//! A rough measure of how much a loop has to do, to rank loops by.

use crate::affine::Facts;
use crate::arena::HashMap;
use crate::cfg::LoopId;

/// The trips of a loop whose count is no constant.
const USUAL_TRIPS: u64 = 100;

/// The instructions that each loop runs in one call of its function.
pub fn estimates(facts: Facts, deepest: usize) -> HashMap<LoopId, u64> {
    let loops = facts.loops();
    let trips = |id: LoopId| {
        let count =
            (loops.depth(id) <= deepest).then(|| facts.scev.as_constant(facts.scev.backedge_count(id)?)).flatten();
        count.and_then(|count| u64::try_from(count + i128::from(!facts.tests_first(id))).ok()).unwrap_or(USUAL_TRIPS)
    };
    let mut order: Vec<LoopId> = loops.ids().collect();
    order.sort_by_key(|&id| loops.depth(id));
    let (mut runs, mut work): (HashMap<LoopId, u64>, HashMap<LoopId, u64>) = Default::default();
    for &id in &order {
        runs.insert(id, loops.parent(id).map_or(1, |outer| runs[&outer]).saturating_mul(trips(id)));
    }
    let mut add = |id: LoopId, more: &dyn Fn(&HashMap<LoopId, u64>) -> u64| {
        let sum = more(&work).saturating_add(work.get(&id).copied().unwrap_or(0));
        work.insert(id, sum);
    };
    for (block, id) in facts.function.blocks.ids().filter_map(|block| Some((block, loops.innermost(block)?))) {
        add(id, &|_| runs[&id].saturating_mul(facts.function.blocks[block].insts.len() as u64));
    }
    for (id, outer) in order.into_iter().rev().filter_map(|id| Some((id, loops.parent(id)?))) {
        add(outer, &|work| work[&id]);
    }
    work
}
