//! What the user promises about the parameters: `llvm.assume` and `--context`.

use super::conditions::Conditions;
use super::contexts::Contexts;
use super::domains::Domains;
use super::site::Site;
use super::translate::Translator;
use crate::arena::{HashSet, IndexSet};
use crate::ir::{BinaryOp, BlockId, Op, ValueId};
use crate::options::limits;
use crate::poly::{self, Dim, Set};
use crate::scev::{Expr, Scev};
use crate::scop::Dismissal;

/// Adds each affine `llvm.assume` in or before the region to the context.
pub fn apply_assumes(translator: &mut Translator, domains: &mut Domains, contexts: &mut Contexts) -> Result<(), Dismissal> {
    let site = translator.site;
    for &call in site.assumes {
        let (Some(block), Some(inst)) = (site.function.block_of(call), site.function.inst(call)) else { continue };
        let (inside, condition) = (site.has_block(block), inst.operands[0]);
        let domain = if inside { domains.of_block.get(&block).cloned() } else { Some(contexts.known.clone()) };
        let Some(domain) = domain.filter(|_| inside || site.dominates(block, site.extent.entry)) else { continue };
        let Some(mentioned) = parameters_of(site, condition, block) else { continue };
        let parameters = &translator.parameters;
        let fresh: IndexSet<Expr> = mentioned.iter().map(|&p| parameters.key(p)).filter(|&p| parameters.id(p).is_none()).collect();

        let at = if inside { block } else { site.extent.entry };
        let Some(invalid) = domains.invalid.remove(&at) else { continue };
        let mut conditions = Conditions::new(translator, at, &domain, Set::empty(invalid.space()));
        let [holds, fails] = conditions.split(condition)?;
        // Where the translation does not hold, as for a negative operand of an unsigned test, nothing is promised.
        let doubtful = conditions.invalid;
        domains.invalid.insert(at, invalid.union(&doubtful));
        let mut promised = if inside { fails.clone().params().complement() } else { fails.clone().complement().intersect(holds) };
        if !doubtful.is_empty() {
            let broken = if inside { fails.subtract(doubtful).params() } else { fails.subtract(doubtful.params()) };
            promised = if broken.clone().complement().intersect(&contexts.known).is_subset(&promised) { promised } else { broken.complement() };
        }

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

/// The parameters of a condition made of affine comparisons, `and` and `or`.
fn parameters_of(site: &Site, condition: ValueId, block: BlockId) -> Option<Vec<Expr>> {
    let (mut parameters, mut pending, mut seen) = (Vec::new(), vec![(condition, 0)], HashSet::default());
    while let Some((value, depth)) = pending.pop() {
        let inst = site.function.inst(value).filter(|_| depth < limits::EXPRESSION_DEPTH)?;
        match inst.op {
            _ if !seen.insert(value) => {}
            Op::Binary(BinaryOp::And | BinaryOp::Or) => pending.extend(inst.operands.iter().map(|&side| (side, depth + 1))),
            Op::ICmp(_) if Scev::is_analyzable(site.function.ty(inst.operands[0])) => {
                for &side in &inst.operands {
                    let affine = site.affine(site.scev.of(side), site.loops().innermost(block));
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
    let is_named_alike = |position| given.dim_id(Dim::Param, position).name() == space.dim_id(Dim::Param, position).name();
    if given.dim(Dim::Param) == positions.len() && positions.clone().all(is_named_alike) {
        let given = positions.fold(given, |set, position| set.set_dim_id(Dim::Param, position, space.dim_id(Dim::Param, position)));
        contexts.known = contexts.known.clone().intersect(given).align_params(space);
    }
}
