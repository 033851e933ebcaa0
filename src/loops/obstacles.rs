//! Gathers the obstacles of an unknown loop.

use super::Obstacle;
use crate::affine::Facts;
use crate::arena::HashSet;
use crate::cfg::{LoopId, Regions};
use crate::detect::{self, Reason, Rejection};
use crate::ir::ValueId;

impl Obstacle {
    /// Whether it is an access whose cell the model does not know.
    pub fn is_access(&self) -> bool {
        matches!(self, Obstacle::Rejected(Rejection { reason: Reason::NonAffineAccess | Reason::VariantBase, .. }))
    }

    pub(super) fn at(facts: Facts, reason: Reason, instruction: ValueId) -> Self {
        let span = facts.function.values[instruction].span;
        Obstacle::Rejected(Rejection { reason, instruction: Some(instruction), span })
    }
}

/// Every obstacle of the loop. `from_model` says why its own nest gave no verdict.
pub fn all(
    facts: Facts,
    regions: &Regions,
    id: LoopId,
    from_model: Vec<Obstacle>,
    transformed: Option<Obstacle>,
) -> Vec<Obstacle> {
    // A model has weighed the accesses already: an indirect read of an unwritten array is no obstacle.
    let is_weighed = from_model.first().is_some_and(Obstacle::is_access);
    let scanned = detect::obstacles(facts, regions, id).into_iter().map(Obstacle::Rejected);
    let weighed = |obstacle: &Obstacle| from_model.iter().any(|known| known.instruction() == obstacle.instruction());
    let mut found: Vec<Obstacle> =
        transformed.into_iter().chain(scanned.filter(|obstacle| !is_weighed || weighed(obstacle))).collect();

    // The nest's own rejection may only be a consequence of those, such as a region that grew too large.
    let has_cause = found.iter().any(|obstacle| !obstacle.is_access());
    let mut seen: HashSet<Option<ValueId>> = found.iter().filter_map(Obstacle::instruction).map(Some).collect();
    let is_new = |obstacle: &Obstacle| {
        (!has_cause || obstacle.instruction().is_some_and(|at| facts.is_in_loop(at, id)))
            && seen.insert(obstacle.instruction())
    };
    found.extend(from_model.into_iter().filter(is_new));
    if found.is_empty() {
        let at_header = facts.function.terminator(facts.loops().header(id)).0;
        found.push(Obstacle::at(facts, Reason::NonAffineBranch, at_header));
    }
    found
}

/// The accesses that may depend on others, as far as the model can tell.
pub fn of_accesses(facts: Facts, mut accesses: Vec<ValueId>) -> Vec<Obstacle> {
    accesses.sort_by_key(|&access| (facts.function.values[access].span, access));
    accesses.dedup();
    let obstacle = |access: ValueId| {
        let is_call =
            facts.function.inst(access).is_some_and(|inst| inst.address().is_none() && facts.intrinsic(inst).is_none());
        Obstacle::at(facts, if is_call { Reason::Call } else { Reason::NonAffineAccess }, access)
    };
    accesses.into_iter().map(obstacle).collect()
}
