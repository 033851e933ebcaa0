//! The schedule tree of the original program: statements in sequence, and one band for each loop.

use super::model::Model;
use super::site::Site;
use crate::arena::HashMap;
use crate::cfg::LoopId;
use crate::ir::BlockId;
use crate::poly::{Dim, MultiUnionPwAff, PwMultiAff, Schedule, Space, UnionPwMultiAff, UnionSet};

enum Item {
    Statement(usize),
    Loop(LoopId),
}

pub fn build(site: &Site, model: &Model) -> Schedule {
    let mut by_entry: HashMap<BlockId, Vec<usize>> = HashMap::default();
    for (index, building) in model.statements.iter().enumerate() {
        by_entry.entry(building.unit.entry).or_default().push(index);
    }
    // A loop takes its header's place, so it ends before anything outside it begins.
    let mut bodies: HashMap<Option<LoopId>, Vec<Item>> = HashMap::default();
    for unit in &site.reverse_postorder {
        let mut loops = site.own_loops(site.scope(unit.entry));
        let own = loops.next();
        if let Some(id) = own.filter(|_| !bodies.contains_key(&own)) {
            bodies.entry(loops.next()).or_default().push(Item::Loop(id));
        }
        bodies.entry(own).or_default().extend(by_entry.remove(&unit.entry).into_iter().flatten().map(Item::Statement));
    }
    sequence(model, &bodies, None, 0).unwrap_or_else(|| Schedule::empty(Space::for_params(0)))
}

fn sequence(
    model: &Model,
    bodies: &HashMap<Option<LoopId>, Vec<Item>>,
    scope: Option<LoopId>,
    depth: usize,
) -> Option<Schedule> {
    let subtree = |item: &Item| match *item {
        Item::Statement(index) => {
            Some(Schedule::from_domain(UnionSet::from_set(&model.statements[index].statement.domain)))
        }
        Item::Loop(id) => Some(band(sequence(model, bodies, Some(id), depth + 1)?, depth)),
    };
    bodies.get(&scope)?.iter().filter_map(subtree).reduce(Schedule::sequence)
}

/// Puts `body` under a band that follows dimension `position` of each statement.
fn band(body: Schedule, position: usize) -> Schedule {
    let domain = body.domain();
    let counters = domain.sets().into_iter().fold(UnionPwMultiAff::empty(domain.space()), |all, set| {
        let outer = PwMultiAff::project_out_map(
            set.space(),
            Dim::SET,
            position + 1,
            set.dim(Dim::SET).saturating_sub(position + 1),
        );
        all.add_pw_multi_aff(if position > 0 { outer.drop_dims(Dim::Out, 0, position) } else { outer })
    });
    body.insert_partial_schedule(MultiUnionPwAff::new(counters))
}
