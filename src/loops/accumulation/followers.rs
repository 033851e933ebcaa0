//! Variables that follow a minimum or maximum, as `at` does in `if (a[i] < m) m = a[i], at = i`.
//!
//! The pair is a reduction if both are chosen by the same tests on every path, and nothing else looks at the follower.

use super::{Chain, in_register};
use crate::affine::Facts;
use crate::arena::{HashSet, IndexSet};
use crate::cfg::LoopId;
use crate::ir::{Op, ValueId};
use crate::loops::{Accumulation, Operator};

/// A header with more phis is not searched for pairs.
const MOST_PHIS: usize = 32;

/// The header's phis, each with its first value and the one that comes round the loop.
fn phis(facts: Facts, id: LoopId) -> Vec<(ValueId, [ValueId; 2])> {
    let all = facts.function.insts(facts.loops().header(id)).take_while(|(_, inst)| inst.is_phi()).take(MOST_PHIS);
    let inputs = all.filter_map(|(phi, inst)| match inst.incoming().collect::<Vec<_>>()[..] {
        [(one, from), (other, _)] if facts.loops().contains_block(id, from) => Some((phi, [other, one])),
        [(one, _), (other, _)] => Some((phi, [one, other])),
        _ => None,
    });
    inputs.collect()
}

/// The accumulation of `phi`, if it follows an extreme.
pub fn follower(facts: Facts, id: LoopId, phi: ValueId) -> Option<Accumulation> {
    phis(facts, id).into_iter().filter(|&(leader, _)| leader != phi).find_map(|(leader, inputs)| {
        let selects = Chain::new(facts, id, leader).choices_of(phi)?;
        in_register(facts, id, leader, inputs)
            .filter(|found| matches!(found.operator, Operator::Min(_) | Operator::Max(_)))?;
        Some(Accumulation {
            stores: Vec::new(),
            ..Accumulation::of_store(Operator::Follows(leader), phi, *selects.first()?)
        })
    })
}

impl Chain<'_> {
    /// The selects by which other variables follow this one.
    pub(super) fn followed(&self) -> HashSet<ValueId> {
        let others = phis(self.facts, self.id).into_iter().filter(|&(phi, _)| phi != self.source);
        others.filter_map(|(phi, _)| self.choices_of(phi)).flatten().collect()
    }

    /// The selects that give `phi` a new value, if it gets one exactly when this chain does.
    fn choices_of(&self, phi: ValueId) -> Option<Vec<ValueId>> {
        let (facts, function) = (self.facts, self.facts.function);
        if self.comparisons.is_empty() {
            return None;
        }
        let (all, own) = (phis(facts, self.id), Chain::new(facts, self.id, phi));
        let [lead, follow] = [self.source, phi].map(|one| all.iter().find(|next| next.0 == one).map(|next| next.1[1]));
        let (mut pairs, mut selects) = (IndexSet::from_iter([[self.source, phi], [lead?, follow?]]), Vec::new());
        let mut next = 1;
        while let Some(&[one, other]) = pairs.get_index(next) {
            next += 1;
            let (leading, following) = (function.inst(one)?, function.inst(other)?);
            let inputs: Vec<[ValueId; 2]> = match (&leading.op, &following.op) {
                _ if one == self.source || other == phi || !own.members.contains(&other) => return None,
                (Op::Select, Op::Select) if leading.operands[0] == following.operands[0] => {
                    (1..3).map(|at| [leading.operands[at], following.operands[at]]).collect()
                }
                (Op::Phi(_), Op::Phi(_)) if function.block_of(one) == function.block_of(other) => (leading.incoming())
                    .map(|(input, from)| Some([input, following.incoming().find(|edge| edge.1 == from)?.0]))
                    .collect::<Option<_>>()?,
                _ => return None,
            };
            for pair in inputs {
                match [self.members.contains(&pair[0]), own.members.contains(&pair[1])] {
                    [true, true] => _ = pairs.insert(pair),
                    [false, false] if leading.op == Op::Select => selects.push(other),
                    _ => return None,
                }
            }
        }
        let is_unseen = own.stores.is_empty()
            && own.comparisons.is_empty()
            && !function.guards.iter().any(|guard| own.members.contains(&guard.tested))
            && own.members.iter().all(|member| pairs.iter().any(|pair| pair[1] == *member))
            && own.used_after.iter().all(|&used| follow.is_some_and(|last| own.is_total(used, last, Operator::Or)));
        is_unseen.then_some(selects)
    }
}
