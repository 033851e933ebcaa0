//! Builds the model of an accepted region.
//!
//! isl's text depends on the operations that made a set, so the phases keep Polly's order, and
//! simplify exactly where it does.

mod accesses;
mod alias_groups;
mod arrays;
mod conditions;
mod contexts;
mod domains;
mod hoist;
mod model;
mod names;
mod origins;
mod parameters;
mod premises;
mod promises;
mod reductions;
mod region;
mod schedule;
mod shapes;
mod statements;
mod subscripts;
mod translate;

pub use names::array as array_name;

use crate::affine::{Branches, Facts};
use crate::cfg::{RegionId, Regions};
use crate::detect::{self, Accepted, Rejection};
use crate::options::{Capabilities, Fidelity};
use crate::poly::{self, Set, Space};
use crate::scop::{AccessKind, Cause, Dismissal, Order, Scop};
use contexts::Contexts;
use hoist::Hoister;
use model::{Model, RelatedAccess, UnfinishedStatement};
use region::FlatRegion;
use statements::Partition;
use translate::Translator;

/// A region that passed detection, with its model if it has one.
pub struct Built {
    pub record: Accepted,
    pub model: Result<Scop, Dismissal>,
}

/// Checks `region` afresh and models it. If its conditions are too much for isl, the extended model
/// tries again with the branches hidden in region statements.
pub fn build(facts: Facts, regions: &Regions, region: RegionId) -> Result<Built, Rejection> {
    let built = build_once(facts, regions, region)?;
    if let Err(Dismissal { cause: cause @ (Cause::TooComplex(_) | Cause::Budget { .. }), span }) = &built.model
        && facts.options.can(Capabilities::COARSENING)
        && let branches = (Branches { hidden: true, ..facts.branches })
        && let Ok(Built { record, model: Ok(scop) }) = build_once(Facts { branches, ..facts }, regions, region)
    {
        let coarsened = Some(Dismissal { cause: cause.clone(), span: *span });
        return Ok(Built { record, model: Ok(Scop { coarsened, ..scop }) });
    }
    Ok(built)
}

fn build_once(facts: Facts, regions: &Regions, id: RegionId) -> Result<Built, Rejection> {
    let record = detect::accept(facts, regions, regions.extent(id))?;
    let region = FlatRegion::new(facts.area(record.extent), regions, id, &record);
    let model = poly::budget(facts.options.model_computeout, || phases(&region))
        .unwrap_or_else(|failure| Err(region.dismiss(Cause::of_failure(failure, "--model-computeout"))));
    Ok(Built { record, model })
}

fn phases<'a>(region: &'a FlatRegion<'a>) -> Result<Scop, Dismissal> {
    let options = region.options;
    let partition = Partition::new(region);
    let mut plan = accesses::plan(region, &partition)?;
    let escaping = std::mem::take(&mut plan.escaping);
    let writes = plan.accesses.iter().flatten().any(|access| access.reference.kind != AccessKind::Read);
    if !writes && options.debug_func.is_empty() && !options.can(Capabilities::IDLE_LOOPS) {
        return Err(region.dismiss(Cause::NoStatements));
    }

    let (mut translator, mut contexts) = (Translator::new(region), Contexts::new());
    let mut domains = domains::propagate(&mut translator)?;
    promises::apply_assumes(&mut translator, &mut domains, &mut contexts)?;
    let mut model = Model::new(&mut translator, &partition, plan, &domains)?;
    if options.detect_reductions {
        model.statements.iter_mut().for_each(|unfinished| reductions::mark(region, &partition, unfinished));
    }
    // The extended model keeps a loop that does nothing, or only reads: it has a verdict too.
    let is_void = |model: &Model| {
        model.statements.is_empty() && (!options.can(Capabilities::IDLE_LOOPS) || domains.of_loop.is_empty())
    };
    if is_void(&model) {
        return Err(region.dismiss(Cause::NoStatements));
    }
    if !is_profitable(region, &model) {
        return Err(region.dismiss(Cause::Unprofitable));
    }
    let mut order = Order { steps: schedule::steps(region, &model), replacement: None, simplified_by: None };
    shapes::settle(&mut translator, &mut model)?;

    let mut premises = premises::guards(&mut translator, &domains)?;
    premises.extend(premises::of_model(&translator, &domains, &model)?);
    if options.can(Capabilities::GUARDING_BRANCHES) {
        promises::apply_branches(&mut translator, &mut contexts);
    }

    let Translator { parameters, log, .. } = translator;
    if !options.ignore_parameter_bounds {
        contexts.bound_parameters(&parameters, region.scev);
        model.align(&contexts.known);
        order.simplified_by = Some((contexts.known.clone(), parameters.space()));
    }
    if let Some(text) = &options.context {
        promises::apply_user_context(text, &mut contexts);
    }
    contexts.apply_log(log, &domains, options.fidelity != Fidelity::Sound);
    let running_in = |model: &Model| match &model.statements[..] {
        [] => Set::universe(Space::for_params(0)),
        _ => model.domains().params(),
    };
    let running = running_in(&model);
    contexts.simplify((!domains.has_error_block && options.has_parity()).then(|| running.clone()));
    let infeasible =
        |contexts: &Contexts| region.dismiss(Cause::Infeasible(contexts.applied.last().map(|last| last.kind)));
    if !contexts.is_feasible(&running) {
        return Err(infeasible(&contexts));
    }

    let mut required = region.record.invariant_loads.clone();
    let mut alias_groups = Vec::new();
    if options.use_runtime_alias_checks && !options.can(Capabilities::SEPARATE_ARRAYS) {
        let grouping = alias_groups::build(region, &model)?;
        required.extend(grouping.bases.into_iter().filter(|&base| partition.of_instruction(base).is_some()));
        alias_groups = grouping.groups;
    }
    let before = (model.statements.len(), contexts.applied.len());
    let hoister = Hoister { region, partition: &partition, parameters: &parameters, contexts: &mut contexts, required };
    let invariants = hoister.run(&mut model)?;
    let matters = |related: &RelatedAccess| {
        related.access.is_write() || options.can(Capabilities::IDLE_LOOPS) && related.is_memory()
    };
    model.statements.retain(|unfinished| unfinished.is_kept || unfinished.accesses.iter().any(matters));
    if is_void(&model) {
        return Err(region.dismiss(Cause::NoStatements));
    }
    if before != (model.statements.len(), contexts.applied.len()) && !contexts.is_feasible(&running_in(&model)) {
        return Err(infeasible(&contexts));
    }

    Ok(Scop {
        fidelity: options.fidelity,
        extent: region.extent,
        max_loop_depth: domains.max_depth,
        context: contexts.known,
        assumed: contexts.assumed,
        invalid: contexts.invalid,
        defined_behavior: contexts.defined_behavior,
        assumptions: contexts.applied,
        check_domains: premises::check_domains(region, &domains, &premises),
        premises,
        coarsened: None,
        loop_domains: domains.of_loop,
        parameters: parameters.finish(),
        arrays: model.arrays.table,
        alias_groups,
        invariant_classes: invariants.classes,
        invariant_loads: invariants.loads,
        hoisted: invariants.hoisted,
        escaping,
        statements: model.statements.into_iter().map(UnfinishedStatement::finish).collect(),
        order,
    })
}

/// An optimiser needs two loops, or two statements in one, to have something to rearrange.
fn is_profitable(region: &FlatRegion, model: &Model) -> bool {
    let is_movable = |unfinished: &&UnfinishedStatement| {
        let mut writes = unfinished.accesses.iter().filter(|related| related.access.is_write()).peekable();
        !region.options.unprofitable_scalar_accs || writes.peek().is_some() && writes.all(|related| related.is_memory())
    };
    region.options.process_unprofitable
        || model.statements.iter().filter(is_movable).map(|unfinished| unfinished.statement.loops.len()).sum::<usize>()
            > 1
}
