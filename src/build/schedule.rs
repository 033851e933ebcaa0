//! Nests the statements in their loops, in the order in which they run.

use super::model::Model;
use super::region::FlatRegion;
use crate::arena::HashMap;
use crate::cfg::LoopId;
use crate::ir::BlockId;
use crate::poly::Set;
use crate::scop::Step;

enum Item {
    Statement(Set),
    Loop(LoopId),
}

pub fn steps(region: &FlatRegion, model: &Model) -> Vec<Step> {
    let mut by_entry: HashMap<BlockId, Vec<Item>> = HashMap::default();
    for unfinished in &model.statements {
        by_entry.entry(unfinished.unit.entry).or_default().push(Item::Statement(unfinished.statement.domain.clone()));
    }
    // A loop takes its header's place, so it ends before anything outside it begins.
    let mut bodies: HashMap<Option<LoopId>, Vec<Item>> = HashMap::default();
    for unit in &region.reverse_postorder {
        let mut loops = region.own_loops(region.scope(unit.entry));
        let own = loops.next();
        if let Some(id) = own.filter(|_| !bodies.contains_key(&own)) {
            bodies.entry(loops.next()).or_default().push(Item::Loop(id));
        }
        bodies.entry(own).or_default().extend(by_entry.remove(&unit.entry).into_iter().flatten());
    }
    nest(&mut bodies, None)
}

fn nest(bodies: &mut HashMap<Option<LoopId>, Vec<Item>>, scope: Option<LoopId>) -> Vec<Step> {
    let items = bodies.remove(&scope).unwrap_or_default();
    let step = |item| match item {
        Item::Statement(domain) => Step::Statement(domain),
        Item::Loop(id) => Step::Loop(id, nest(bodies, Some(id))),
    };
    items.into_iter().map(step).collect()
}
