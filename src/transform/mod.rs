//! Transformations from model to model.
//!
//! Optimised IR keeps values in registers, and each register that crosses statements ties them in order. These
//! passes untie them. Each gives a new model that computes the same, and counts what it did.
//!
//! With [`Fidelity::Polly`](crate::options::Fidelity) a pass does what Polly does, even where that is wrong.

mod contents;
mod dce;
mod delicm;
mod forward;
mod import;
mod prune;
mod simplify;
mod sweep;
mod values;

pub use dce::eliminate_dead_instances;
pub use delicm::{Mapping, MappingCounts, map_scalars};
pub use forward::{Forwarding, ForwardingCounts, forward};
pub use import::{
    ArrayEntry, Description, Fault, Flaw, Located, Spelling, StatementEntry, import_accesses, import_schedule,
};
pub use prune::is_worth_scheduling;
pub use simplify::{SimplificationCounts, simplify};

use crate::affine::Facts;
use crate::detect::CallKind;
use crate::ir::{Inst, Op, ValueId};
use crate::poly::{Map, Set};
use crate::scop::{Access, ArrayId, ArrayKind, Scop, Statement};

/// The cells that each instance touches through `access`.
fn touched(statement: &Statement, access: &Access) -> Map {
    access.relation.clone().intersect_domain(&statement.domain)
}

fn is_in_memory(scop: &Scop, access: &Access) -> bool {
    matches!(scop.arrays[access.array].kind, ArrayKind::Memory | ArrayKind::Buffer)
}

/// The positions of a statement's accesses in the order in which they are made: it reads its scalars, runs its
/// instructions, and writes its scalars. Within a region statement, the instructions have no fixed order.
fn in_running_order(scop: &Scop, statement: &Statement) -> Vec<usize> {
    let mut positions: Vec<usize> = (0..statement.accesses.len()).collect();
    positions.sort_by_key(|&position| match &statement.accesses[position] {
        access if !scop.role(access).is_register() => 1,
        access => 2 * u8::from(access.is_write()),
    });
    positions
}

/// The one value that a write puts in its cell.
fn stored_value(facts: Facts, scop: &Scop, write: &Access) -> Option<ValueId> {
    match (scop.role(write), &write.inputs[..]) {
        (ArrayKind::Value, _) => Some(write.value),
        (ArrayKind::Phi | ArrayKind::ExitPhi, &[(only, _)]) => Some(only),
        (ArrayKind::Memory, _) => {
            facts.function.inst(write.value).filter(|inst| matches!(inst.op, Op::Store(_))).map(|inst| inst.operands[0])
        }
        _ => None,
    }
}

/// Those of a region statement's instructions that it does not list: all but the body of its first block.
fn unlisted_instructions(facts: Facts, statement: &Statement) -> Vec<ValueId> {
    let branch = statement.region.map(|_| facts.function.terminator(statement.blocks[0]).0);
    let inner = statement.blocks[1..].iter().flat_map(|&block| &facts.function.blocks[block].insts);
    branch.into_iter().chain(inner.copied()).collect()
}

/// Whether a block of a region statement may run several times in one instance.
fn hides_a_loop(facts: Facts, statement: &Statement) -> bool {
    let Some(area) = statement.region.map(|extent| facts.area(extent)) else { return false };
    let is_hidden = |id| facts.loops().latches(id).iter().any(|&latch| area.has_block(latch));
    statement.blocks.iter().filter_map(|&block| facts.loop_headed_by(block)).any(is_hidden)
}

/// Whether `statement` has to run even if nothing reads what it writes.
fn has_effects(facts: Facts, statement: &Statement) -> bool {
    let is_strict = !facts.options.has_parity();
    let acts = |inst: &Inst| match CallKind::of(&facts, inst) {
        Some(CallKind::Debug) => true,
        None | Some(CallKind::Ignored | CallKind::Transfer(_)) => false,
        Some(_) => is_strict && facts.module.has_side_effects(facts.function, inst),
    };
    let all = statement.instructions.iter().copied().chain(unlisted_instructions(facts, statement));
    is_strict && hides_a_loop(facts, statement) || all.filter_map(|id| facts.function.inst(id)).any(acts)
}

impl Access {
    /// Has the instances in `domain` touch the cells of `array` that `relation` gives, and the others none.
    fn redirect(&mut self, array: ArrayId, relation: Map, domain: &Set, context: &Set) {
        let relation = relation.gist_params(context).gist_domain(domain);
        let before = (std::mem::replace(&mut self.array, array), std::mem::replace(&mut self.relation, relation));
        self.original.get_or_insert(before);
        self.affine = true;
    }
}

/// A reduction's mark says that nothing else in its statement touches its cell, which a redirected access may now do.
fn withdraw_reductions(facts: Facts, scop: &mut Scop) {
    for statement in scop.statements.iter_mut().filter(|_| !facts.options.has_parity()) {
        let redirected = statement.accesses.iter().filter(|access| access.original.is_some());
        let arrays: Vec<ArrayId> = redirected.flat_map(|access| [access.array, access.original_array()]).collect();
        if statement.accesses.iter().any(|access| access.reduction.is_some() && arrays.contains(&access.array)) {
            statement.accesses.iter_mut().for_each(|access| access.reduction = None);
        }
    }
}
