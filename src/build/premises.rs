//! What the extended model assumes beyond Polly's: checks that pass, and arrays that are apart.

use super::conditions::Conditions;
use super::domains::Domains;
use super::model::Model;
use super::origins::Origins;
use super::promises;
use super::region::FlatRegion;
use super::translate::Translator;
use crate::alias::{Location, Tags};
use crate::arena::{IndexMap, IndexSet};
use crate::ir::{Guard, Op, ValueId};
use crate::options::{Capabilities, limits};
use crate::poly::{Dim, Set};
use crate::scev::Expr;
use crate::scop::{AssumptionKind, Cause, Dismissal, Excess, Premise, Sign, Uncheckable};

/// Restricts the parameters for which an affine check would fail. Any other check is a premise.
pub fn guards(translator: &mut Translator, domains: &Domains) -> Result<Vec<Premise>, Dismissal> {
    let region = translator.region;
    let mut premises = Vec::new();
    for &Guard { branch, test, .. } in region.function.guards.iter().filter(|guard| region.has_value(guard.branch)) {
        let block = region.function.block_of(branch).unwrap_or(region.extent.entry);
        let is_plain = region.preorder.iter().any(|unit| unit.entry == block && unit.region.is_none());
        let test =
            test.filter(|&(condition, _)| is_plain && promises::parameters_of(region, condition, block).is_some());
        let (Some((condition, passes_if)), Some(domain)) = (test, domains.of_block.get(&block)) else {
            premises.push(Premise::CheckPasses(branch));
            continue;
        };
        let [holds, fails] = Conditions::new(translator, block, domain, Set::empty(domain.space())).split(condition)?;
        let failing = if passes_if { fails } else { holds }.params().coalesce();
        translator.record(AssumptionKind::Check, Sign::Restricted, failing, region.function.values[branch].span, true);
    }
    Ok(premises)
}

/// The premises that the accesses and calls need.
pub fn of_model(translator: &Translator, domains: &Domains, model: &Model) -> Result<Vec<Premise>, Dismissal> {
    let region = translator.region;
    // Pointers that bound a loop together, as `first` and `last` do, point into one object.
    let bounds = |domain: &Set, base: ValueId| {
        let position = translator
            .parameters
            .id(region.scev.opaque(base))
            .and_then(|id| domain.space().find_dim_by_id(Dim::Param, id));
        position.is_some_and(|position| domain.involves_dims(Dim::Param, position, 1))
    };
    let are_compared =
        |bases: [ValueId; 2]| domains.of_loop.iter().any(|(_, domain)| bases.iter().all(|&base| bounds(domain, base)));
    let mut premises: IndexSet<Premise> = IndexSet::default();
    if region.options.can(Capabilities::OVERLAP_PREMISES) {
        premises.extend(disjoint_arrays(region, model, are_compared)?);
    }
    premises.extend(model.accesses().flat_map(|(_, related)| related.reference.premises.iter().copied()));
    for (id, inst) in region.record.blocks.iter().flat_map(|&block| region.function.insts(block)) {
        premises.extend(region.sets_errno(inst).then_some(Premise::ErrnoUnused(id)));
    }
    Ok(premises.into_iter().collect())
}

/// Each pair of arrays that may overlap, one of them written.
fn disjoint_arrays(
    region: &FlatRegion,
    model: &Model,
    are_compared: impl Fn([ValueId; 2]) -> bool,
) -> Result<Vec<Premise>, Dismissal> {
    let mut arrays: IndexMap<ValueId, IndexSet<(Tags, bool)>> = IndexMap::default();
    for (_, related) in model.accesses().filter(|(_, related)| related.is_memory()) {
        let tags = region
            .function
            .inst(related.access.value)
            .map(Tags::of)
            .unwrap_or_default()
            .across_iterations(region.module, region.function);
        arrays.entry(related.reference.base).or_default().insert((tags, related.access.is_write()));
    }
    if arrays.len() > limits::EXTENDED_ARRAYS {
        return Err(region.dismiss(Cause::TooComplex(Excess::Arrays)));
    }
    let all_bases: Vec<ValueId> = arrays.keys().copied().collect();
    let roots: Vec<IndexSet<ValueId>> = arrays.keys().map(|&base| roots(region, base)).collect();
    let (mut premises, mut origins) = (Vec::new(), Origins::new(region));
    for (one, other) in (0..arrays.len()).flat_map(|one| (one + 1..arrays.len()).map(move |other| (one, other))) {
        let uses = arrays[one].iter().flat_map(|here| arrays[other].iter().map(move |there| (here, there)));
        let mut conflicts = uses.filter(|(here, there)| here.1 || there.1).map(|(here, there)| (here.0, there.0));
        let pairs = || roots[one].iter().flat_map(|&here| roots[other].iter().map(move |&there| (here, there)));
        let anywhere = |pointer, tags| Location { pointer, size: None, tags };
        if !conflicts.any(|tags| {
            pairs().any(|(here, there)| region.alias.may_alias(anywhere(here, tags.0), anywhere(there, tags.1)))
        }) {
            continue;
        }
        let bases = [all_bases[one], all_bases[other]];
        let offsets = |base: ValueId| -> Vec<Expr> {
            let own = model.accesses().filter(|(_, related)| related.is_memory() && related.reference.base == base);
            own.filter_map(|(_, related)| {
                Some(region.base_and_offset(related.reference.pointer?, related.access.value)?.1)
            })
            .collect()
        };
        let is_tied = origins.are_tied(bases, &[offsets(bases[0]), offsets(bases[1])].concat());
        let mut is_span = |ends: [ValueId; 2]| origins.is_end_of(ends, || offsets(ends[0]));
        if is_tied
            || are_compared(bases)
            || is_span(bases)
            || is_span([bases[1], bases[0]])
            || origins.are_related(bases)
        {
            return Err(region.dismiss_at(Cause::AliasCheck(Uncheckable::OneOrigin), bases[1]));
        }
        premises.push(Premise::Disjoint(bases[0], bases[1]));
    }
    Ok(premises)
}

/// The objects that `base` may point into, through offsets, casts, phis and selects.
fn roots(region: &FlatRegion, base: ValueId) -> IndexSet<ValueId> {
    let (mut seen, mut roots, mut pending) = (IndexSet::default(), IndexSet::default(), vec![base]);
    while let Some(value) = pending.pop() {
        match region.function.operation(value).map(|inst| (&inst.op, &inst.operands[..])) {
            _ if !seen.insert(value) => {}
            Some((Op::Phi(_), inputs) | (Op::Select, [_, inputs @ ..])) => pending.extend(inputs),
            Some((Op::Gep(_) | Op::Cast(_) | Op::Freeze, [source, ..])) => pending.push(*source),
            Some((Op::Binary(_), sides)) => {
                pending.extend(sides.iter().filter(|&&side| region.function.int(side).is_none()))
            }
            _ => roots.extend([value]),
        }
    }
    roots
}

/// The domain of the statement around each check that is a premise.
pub fn check_domains(region: &FlatRegion, domains: &Domains, premises: &[Premise]) -> Vec<(ValueId, Set)> {
    let around = |premise: &Premise| {
        let &Premise::CheckPasses(branch) = premise else { return None };
        let block = region.function.block_of(branch)?;
        let unit = region.preorder.iter().find(|&&unit| region.blocks(unit).contains(&block))?;
        Some((branch, domains.of_block.get(&unit.entry)?.clone()))
    };
    premises.iter().filter_map(around).collect()
}
