//! Finds a rewriting of a sequential loop that would bring out a parallel one.
//!
//! It works on all conflicts of the model, whether or not they can happen, so what it advises is legal.

use super::{Advice, LoopVerdict, NestModel, Verdict};
use crate::affine::Facts;
use crate::deps;
use crate::poly::{Dim, Map, Set};
use crate::scev::{Kind, Scev};
use crate::scop::{ArrayKind, Statement};

/// All pairs are compared.
const MOST_ACCESSES: usize = 48;
const STEEPEST_SKEW: i32 = 3;

/// The instances of two statements, given by their positions, that meet in one run of the loop.
struct Conflict {
    between: [usize; 2],
    pairs: Map,
}

/// `position` is the loop's dimension in `nest`.
pub fn of(facts: Facts, nest: &NestModel, verdict: &LoopVerdict, position: usize) -> Option<Advice> {
    let (scop, id) = (&nest.scop, verdict.id);
    let (_, holds) = verdict.model.as_ref().filter(|_| verdict.verdict == Verdict::Sequential)?;
    let statements: Vec<&Statement> = scop.statements.iter().filter(|next| next.loops.contains(&id)).collect();
    let accesses = statements.iter().enumerate().flat_map(|(at, next)| next.accesses.iter().map(move |one| (at, one)));
    let (memory, scalars): (Vec<_>, Vec<_>) =
        accesses.partition(|(_, access)| scop.arrays[access.array].kind == ArrayKind::Memory);
    if memory.len() > MOST_ACCESSES || statements.len() > MOST_ACCESSES {
        return None;
    }
    let mut conflicts = Vec::new();
    for (&(from, one), &(to, other)) in memory.iter().flat_map(|one| memory.iter().map(move |other| (one, other))) {
        if one.array == other.array && (one.is_write() || other.is_write()) {
            let [source, sink] = [(from, one), (to, other)]
                .map(|(at, access)| access.relation.clone().intersect_domain(&statements[at].domain));
            let same_run = |pairs: Map, outer| pairs.equate(Dim::In, outer, Dim::Out, outer);
            let pairs = (0..position).fold(source.apply_range(sink.reverse()), same_run).intersect_params(holds);
            conflicts.extend((!pairs.is_empty()).then_some(Conflict { between: [from, to], pairs }));
        }
    }
    let carries_registers = |id| {
        let mut phis = facts.function.insts(facts.loops().header(id)).take_while(|(_, inst)| inst.is_phi());
        phis.any(|(phi, _)| {
            !Scev::is_analyzable(facts.function.ty(phi))
                || !matches!(facts.scev.kind(facts.scev.of(phi)), Kind::Rec(..))
        })
    };
    if let &[inner] = facts.loops().children(id)
        && memory.iter().all(|&(at, _)| statements[at].loops.contains(&inner))
        && facts.function.blocks[facts.loops().header(inner)].inlined_from.is_none()
        && !carries_registers(id)
        && !carries_registers(inner)
    {
        let distances = |conflict: &Conflict| {
            let outer = |pairs: Map, side: Dim| {
                let rest = pairs.dim(side) - position - 2;
                pairs.project_out(side, position + 2, rest).reset_tuple_id(side)
            };
            outer(outer(conflict.pairs.clone(), Dim::In), Dim::Out).deltas()
        };
        let all = conflicts.iter().map(distances).reduce(Set::union)?;
        // Each conflict is there in both directions.
        let forward = all.clone().lower_bound(Dim::SET, position + 1, 1);
        if forward.is_empty() {
            return Some(Advice::Interchange(inner));
        }
        let is_inner_sequential =
            !forward.lower_bound(Dim::SET, position, 0).upper_bound(Dim::SET, position, 0).is_empty();
        let is_steep_enough = |&factor: &i32| {
            all.clone().lower_bound(Dim::SET, position, 1).upper_bound(Dim::SET, position + 1, -factor).is_empty()
        };
        if let Some(factor) = (1..=STEEPEST_SKEW).find(is_steep_enough).filter(|_| is_inner_sequential) {
            return Some(Advice::Skew { inner, factor });
        }
    }

    // Statements that reach each other must stay in one loop.
    let count = statements.len();
    let (mut reaches, mut carried) = (vec![vec![false; count]; count], Vec::new());
    for Conflict { between: [from, to], pairs } in conflicts {
        let shares_inner = statements[from].loops.get(position + 1).is_some_and(|id| statements[to].loops.contains(id));
        let is_carried = !deps::carried_by(pairs.clone(), position).is_empty();
        carried.extend(is_carried.then_some([from, to]));
        reaches[from][to] |= is_carried
            || (from < to || shares_inner) && !pairs.equate(Dim::In, position, Dim::Out, position).is_empty();
    }
    for &(writer, write) in scalars.iter().filter(|(_, access)| access.is_write()) {
        let array = &scop.arrays[write.array];
        let is_carried =
            array.kind == ArrayKind::Phi && facts.function.block_of(array.base) == Some(facts.loops().header(id));
        carried.extend(is_carried.then_some([writer; 2]));
        for &(user, _) in scalars.iter().filter(|(_, other)| other.array == write.array) {
            (reaches[writer][user], reaches[user][writer]) = (true, true);
        }
    }
    for through in 0..count {
        for from in 0..count {
            for to in 0..count {
                reaches[from][to] |= reaches[from][through] && reaches[through][to];
            }
        }
    }
    let is_with = |one: usize, other: usize| one == other || reaches[one][other] && reaches[other][one];
    let is_free = |at: usize| !carried.iter().any(|ends| ends.iter().all(|&end| is_with(at, end)));
    let free = memory.iter().find(|&&(at, access)| access.is_write() && is_free(at));
    free.map(|(_, write)| Advice::Split(write.value))
}
