//! Puts an unknown loop's obstacles in words, each with what to change.

use super::{Finding, Names};
use crate::affine::Facts;
use crate::arena::HashSet;
use crate::cfg::{LoopId, Regions};
use crate::detect::{self, Reason, Rejection};
use crate::ir::ValueId;
use crate::scop::{AssumptionKind, Cause, Dismissal};

/// Every obstacle of the loop. `from_model` says why its own nest gave no verdict.
pub fn all(
    facts: Facts,
    regions: &Regions,
    names: &Names,
    id: LoopId,
    from_model: Vec<Finding>,
    transformed: Option<Finding>,
) -> Vec<Finding> {
    let is_access =
        |finding: &Finding| [Reason::NonAffineAccess.code(), Reason::VariantBase.code()].contains(&finding.code);
    // A model has weighed the accesses already: an indirect read of an unwritten array is no obstacle.
    let is_weighed = from_model.first().is_some_and(is_access);
    let scanned =
        detect::obstacles(facts, regions, id).into_iter().map(|rejection| of_rejection(facts, names, rejection));
    let weighed = |finding: &Finding| from_model.iter().any(|known| known.instruction == finding.instruction);
    let mut findings: Vec<Finding> =
        transformed.into_iter().chain(scanned.filter(|finding| !is_weighed || weighed(finding))).collect();

    // The nest's own rejection may only be a consequence of those, such as a region that grew too large.
    let has_cause = findings.iter().any(|finding| !is_access(finding));
    let is_inside =
        |value: ValueId| facts.function.block_of(value).is_some_and(|block| facts.loops().contains_block(id, block));
    let mut seen: HashSet<Option<ValueId>> =
        findings.iter().filter_map(|finding| finding.instruction).map(Some).collect();
    let is_new = |finding: &&Finding| {
        (!has_cause || finding.instruction.is_some_and(is_inside)) && seen.insert(finding.instruction)
    };
    findings.extend(from_model.iter().filter(is_new).cloned());
    // A load and a store of one element say the same.
    let line = |finding: &Finding| {
        finding
            .instruction
            .and_then(|at| facts.function.inst(at))
            .and_then(|inst| facts.module.source_location(inst))
            .map(|at| at.line)
    };
    findings.dedup_by(|later, earlier| {
        is_access(later) && later.message == earlier.message && line(later) == line(earlier)
    });
    if findings.is_empty() {
        let at_header = facts.function.terminator(facts.loops().header(id)).0;
        findings.push(of_rejection(
            facts,
            names,
            Rejection {
                reason: Reason::NonAffineBranch,
                instruction: Some(at_header),
                span: facts.function.values[at_header].span,
            },
        ));
    }
    findings
}

/// The accesses that may depend on others, as far as the model can tell.
pub fn of_accesses(facts: Facts, names: &Names, mut accesses: Vec<ValueId>) -> Vec<Finding> {
    accesses.sort_by_key(|&access| (facts.function.values[access].span, access));
    accesses.dedup();
    let rejection = |access: ValueId| {
        let is_call =
            facts.function.inst(access).is_some_and(|inst| inst.address().is_none() && facts.intrinsic(inst).is_none());
        Rejection {
            reason: if is_call { Reason::Call } else { Reason::NonAffineAccess },
            instruction: Some(access),
            span: facts.function.values[access].span,
        }
    };
    accesses.into_iter().map(|access| of_rejection(facts, names, rejection(access))).collect()
}

pub fn of_rejection(facts: Facts, names: &Names, Rejection { reason, instruction, span }: Rejection) -> Finding {
    let about = |name: fn(&Names, ValueId) -> String| instruction.map(|at| name(names, at)).unwrap_or_default();
    let (callee, array) = (|| about(|names, at| names.callee(at)), || about(|names, at| names.array_of(at)));
    let accessed = || {
        instruction
            .and_then(|at| Some(facts.accessed_type(at, facts.function.inst(at)?).to_string()))
            .unwrap_or_default()
    };
    let (message, help) = match reason {
        Reason::Call => (
            format!("the call of {} may have effects that cannot be modelled", callee()),
            "move the call out of the loop, define the function in this file, or declare it `__attribute__((const))`",
        ),
        Reason::NonAffineAccess => (
            format!(
                "the subscript of {} is indirect or not affine, so two iterations may touch the same element",
                array()
            ),
            "compute the subscript from the counters and from values that the loop does not change",
        ),
        Reason::VariantBase => (
            format!(
                "the pointer {} changes from one iteration to the next, so two of them may reach the same memory",
                array()
            ),
            "keep the data in one array, and index that",
        ),
        Reason::NotSimple => (
            format!("the access to {} is volatile or atomic", array()),
            "use plain accesses in the loop, and synchronise outside it",
        ),
        Reason::Unsized => (
            format!("the accessed type {} is a scalable vector, whose size is not known at compile time", accessed()),
            super::transformed::HELP,
        ),
        Reason::LoopBound => {
            (reason.to_string(), "end the loop by comparing its counter with a value that is known before it starts")
        }
        Reason::SeveralExits => {
            (reason.to_string(), "replace `break` and `return` by a flag, or find the end in a loop of its own first")
        }
        Reason::NoExit => (reason.to_string(), "give the loop a bound"),
        Reason::Alloca => (reason.to_string(), "declare the variable-length array before the loop"),
        Reason::Irreducible | Reason::Terminator | Reason::IndirectPredecessor | Reason::PartialLoop => (
            reason.to_string(),
            "use structured control flow: no jumps into a loop, computed `goto` or exception handlers",
        ),
        Reason::UnknownInstruction => {
            (reason.to_string(), "move atomic operations, fences and exception handling out of the loop")
        }
        Reason::UndefinedCondition => (reason.to_string(), "initialise the variable that the condition reads"),
        _ => (reason.to_string(), "move the loop into a function of its own, with simple control flow"),
    };
    Finding { code: reason.code(), message, help, instruction, span }
}

/// The verdict stands, but took every guarded access as possible in every iteration.
pub fn of_coarsening(why: Dismissal) -> Finding {
    let message =
        format!("the budget for exact conditions ran out ({}), so guarded stores count as may-writes", why.cause);
    Finding { code: "coarse-model", message, ..of_dismissal(why) }
}

pub fn of_dismissal(Dismissal { cause, span }: Dismissal) -> Finding {
    let help = match cause {
        Cause::Budget { .. } => "raise the budget, or simplify the conditions and subscripts",
        Cause::TooComplex(_) => "simplify the conditions: `%`, `/` and `||` each multiply the cases",
        Cause::AliasCheck(_) => "index one array, instead of using several pointers into it",
        Cause::NotHoisted | Cause::Infeasible(Some(AssumptionKind::InvariantLoad)) => {
            "copy the bound or pointer into a local variable before the loop"
        }
        Cause::Internal(_) => "please report this, with the input",
        _ => "use signed counters as wide as a pointer, and keep each subscript within its dimension",
    };
    Finding { code: cause.code(), message: format!("the loop has no model: {cause}"), help, instruction: None, span }
}
