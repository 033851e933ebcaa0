//! Dead-code elimination over instances: an instance stays only if something that it writes outlasts the SCoP, or
//! reaches an instance that stays.

use super::{has_effects, touched};
use crate::affine::Facts;
use crate::poly::{self, AccessInfo, Failure, UnionMap, UnionSet};
use crate::scop::{AccessKind, Scop};

/// Also says whether any instance went. Runs under the budget of `--dependences-computeout`.
///
/// Following the flow backwards one step at a time would not end for a parametric loop. So after every
/// `precise_steps` steps the live instances grow to their affine hull; with -1, also before the first.
pub fn eliminate_dead_instances(facts: Facts, scop: &Scop, precise_steps: i32) -> Result<(Scop, bool), Failure> {
    poly::budget(facts.options.dependences_computeout, || {
        let [reads, must_writes, may_writes] =
            [AccessKind::Read, AccessKind::MustWrite, AccessKind::MayWrite].map(|kind| {
                let chosen = scop.accesses().filter(|(_, access)| access.kind == kind);
                chosen.fold(UnionMap::nothing(), |all, (statement, access)| all.add_map(touched(statement, access)))
            });
        let (tree, all) = (scop.schedule_tree(), scop.domains());
        let times = tree.map().intersect_domain(&all);
        let last_writes = must_writes.clone().reverse().apply_range(&times).lexmax().apply_range(times.reverse());
        let acting = scop.statements.iter().filter(|statement| has_effects(facts, statement));
        let lasting = last_writes.range().union(may_writes.clone().domain());
        let mut live = acting.fold(lasting, |live, statement| live.add_set(&statement.domain)).coalesce();

        let question = AccessInfo::from_sink(reads).set_must_source(must_writes).set_may_source(may_writes);
        let sources = question.set_schedule(tree).compute_flow().may_dependence().coalesce().reverse();
        let widened = |live: UnionSet| live.affine_hull().intersect(&all);
        if precise_steps < 0 {
            live = widened(live);
        }
        for step in (1..).take_while(|_| !poly::has_failed()) {
            let needed = live.clone().apply(&sources);
            if needed.is_subset(&live) {
                break;
            }
            live = live.union(needed);
            if step % (i64::from(precise_steps.max(0)) + 1) == 0 {
                live = widened(live);
            }
        }

        let (mut new, live, mut has_changed) = (scop.clone(), live.coalesce(), false);
        for statement in &mut new.statements {
            let own = live.extract_set(statement.domain.space());
            if !statement.domain.is_subset(&own) {
                statement.domain = statement.domain.clone().intersect(own).coalesce();
                has_changed = true;
            }
        }
        (new, has_changed)
    })
}
