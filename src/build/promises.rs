//! What the user promises about the parameters: `llvm.assume` and `--context`.

use super::conditions::Conditions;
use super::contexts::Contexts;
use super::domains::Domains;
use super::region::FlatRegion;
use super::translate::Translator;
use crate::arena::{HashSet, IndexSet};
use crate::ir::{BinaryOp, BlockId, Inst, Op, ValueId};
use crate::options::{Capabilities, limits};
use crate::poly::{self, Dim, Set, Space};
use crate::scev::{Expr, Scev};
use crate::scop::Dismissal;

/// Adds each affine `llvm.assume` in or before the region to the context.
pub fn apply_assumes(
    translator: &mut Translator,
    domains: &mut Domains,
    contexts: &mut Contexts,
) -> Result<(), Dismissal> {
    let region = translator.region;
    for &call in region.assumes {
        let (Some(block), Some(inst)) = (region.function.block_of(call), region.function.inst(call)) else { continue };
        let (inside, condition) = (region.has_block(block), inst.operands[0]);
        // Past an open branch, a domain does not say that the promise was made.
        let is_reached =
            if inside { region.record.open_tests.is_empty() } else { region.dominates(block, region.extent.entry) };
        let domain = if inside { domains.of_block.get(&block).cloned() } else { Some(contexts.known.clone()) };
        let Some(domain) = domain.filter(|_| is_reached) else { continue };
        let Some(mentioned) = parameters_of(region, condition, block) else { continue };
        let parameters = &translator.parameters;
        let fresh: IndexSet<Expr> =
            mentioned.iter().map(|&p| parameters.key(p)).filter(|&p| parameters.id(p).is_none()).collect();

        let at = if inside { block } else { region.extent.entry };
        let Some(invalid) = domains.invalid.remove(&at) else { continue };
        let (mut promised, doubtful) = promise(translator, (condition, true), at, &domain, &contexts.known)?;
        domains.invalid.insert(at, invalid.union(doubtful));

        // A parameter that only the promise mentions is of no use.
        for id in fresh.iter().filter_map(|&parameter| translator.parameters.id(parameter)) {
            if let Some(position) = promised.space().find_dim_by_id(Dim::Param, id) {
                promised = promised.project_out(Dim::Param, position, 1);
            }
        }
        contexts.known = contexts.known.clone().intersect(promised).align_params(contexts.known.space());
    }
    Ok(())
}

/// Adds to the context what the branches above the region say about the parameters that it has.
pub fn apply_branches(translator: &mut Translator, contexts: &mut Contexts) {
    let (region, logged) = (translator.region, translator.log.len());
    let above = region.structure.dominators.upwards(region.extent.entry);
    for block in above.take(limits::GUARDING_BLOCKS) {
        let mut entries =
            region.structure.cfg.predecessors(block).iter().filter(|&&from| !region.dominates(block, from));
        let (Some(&from), None) = (entries.next(), entries.next()) else { continue };
        let (_, Inst { op: Op::CondBr(targets), operands, .. }) = region.function.terminator(from) else { continue };
        let parameters = &translator.parameters;
        let is_known = |mentioned: Vec<Expr>| mentioned.iter().all(|&one| parameters.id(parameters.key(one)).is_some());
        if parameters_of(region, operands[0], region.extent.entry).is_some_and(is_known)
            && let Ok((promised, _)) = promise(
                translator,
                (operands[0], targets[0] == block),
                region.extent.entry,
                &contexts.known,
                &contexts.known,
            )
            && promised.disjuncts() == 1
        {
            contexts.known = contexts.known.clone().intersect(promised);
        }
    }
    translator.log.truncate(logged);
}

/// The parameters for which a condition can have its value throughout `domain`, and the points at
/// which its translation does not hold. At those, as for a negative operand of an unsigned test,
/// nothing is promised.
fn promise(
    translator: &mut Translator,
    (condition, value): (ValueId, bool),
    block: BlockId,
    domain: &Set,
    known: &Set,
) -> Result<(Set, Set), Dismissal> {
    let dimensions = translator.region.depth(translator.region.scope(block));
    let mut conditions = Conditions::new(translator, block, domain, Set::empty(Space::for_set(0, dimensions)));
    let mut sides = conditions.split(condition)?;
    if !value {
        sides.reverse();
    }
    let ([holds, fails], doubtful) = (sides, conditions.invalid);
    let promised = if domain.is_params() {
        fails.clone().complement().intersect(holds)
    } else {
        fails.clone().params().complement()
    };
    if doubtful.is_empty() {
        return Ok((promised, doubtful));
    }
    let broken =
        if domain.is_params() { fails.subtract(doubtful.clone().params()) } else { fails.subtract(&doubtful).params() };
    let possible = broken.complement();
    Ok((if possible.clone().intersect(known).is_subset(&promised) { promised } else { possible }, doubtful))
}

/// The parameters of a condition made of affine comparisons, `and` and `or`.
pub fn parameters_of(region: &FlatRegion, condition: ValueId, block: BlockId) -> Option<Vec<Expr>> {
    let (mut parameters, mut pending, mut seen) = (Vec::new(), vec![(condition, 0)], HashSet::default());
    while let Some((value, depth)) = pending.pop() {
        let inst = region.function.inst(value).filter(|_| depth < limits::EXPRESSION_DEPTH)?;
        match inst.op {
            _ if !seen.insert(value) => {}
            Op::Binary(BinaryOp::And | BinaryOp::Or) => {
                pending.extend(inst.operands.iter().map(|&side| (side, depth + 1)))
            }
            Op::ICmp(_) if Scev::is_analyzable(region.function.ty(inst.operands[0])) => {
                for &side in &inst.operands {
                    // Polly takes no promise about masked bits.
                    let is_mask = |inst: &Inst| matches!(inst.op, Op::Binary(BinaryOp::And | BinaryOp::Or));
                    if !region.options.can(Capabilities::GUARDING_BRANCHES)
                        && region.function.inst(side).is_some_and(is_mask)
                    {
                        return None;
                    }
                    let affine = region.affine(region.scev.of(side), region.loops().innermost(block));
                    parameters.extend(affine.filter(|affine| affine.loads.is_empty())?.parameters);
                }
            }
            _ => return None,
        }
    }
    Some(parameters)
}

/// Applies `--context` to a region whose parameters it names, all of them and in order.
pub fn apply_user_context(text: &str, contexts: &mut Contexts) {
    let Ok(given) = poly::budget(limits::USER_CONTEXT_OPERATIONS, || Set::read(text).params()) else { return };
    let space = contexts.known.space();
    let positions = 0..space.dim(Dim::Param);
    let is_named_alike =
        |position| given.dim_id(Dim::Param, position).name() == space.dim_id(Dim::Param, position).name();
    if given.dim(Dim::Param) == positions.len() && positions.clone().all(is_named_alike) {
        let given = positions
            .fold(given, |set, position| set.set_dim_id(Dim::Param, position, space.dim_id(Dim::Param, position)));
        contexts.known = contexts.known.clone().intersect(given).align_params(space);
    }
}
