//! Takes loads of unchanging values out of their statements, to be made once before the region.

use super::arrays::size_expressions;
use super::contexts::Contexts;
use super::model::{Model, RelatedAccess, UnfinishedStatement};
use super::parameters::Parameters;
use super::region::FlatRegion;
use super::statements::Partition;
use crate::affine::opaque_values;
use crate::arena::{HashSet, IndexMap, IndexSet};
use crate::ir::{Type, ValueId, ValueKind};
use crate::options::{Capabilities, limits};
use crate::poly::{Dim, Set, UnionMap, UnionSet};
use crate::scop::{
    Access, ArrayKind, Assumption, AssumptionKind, Cause, Dismissal, Excess, Hoisted, InvariantClass, Sign,
};

pub struct Hoister<'a, 'h> {
    pub region: &'a FlatRegion<'a>,
    pub partition: &'h Partition,
    pub parameters: &'h Parameters<'a>,
    pub contexts: &'h mut Contexts,
    /// The loads that the model cannot do without.
    pub required: IndexSet<ValueId>,
}

/// The parts of a finished model that are about its invariant loads.
pub struct Invariants {
    pub classes: Vec<InvariantClass>,
    pub loads: IndexMap<ValueId, ValueId>,
    pub hoisted: Vec<Hoisted>,
}

impl Hoister<'_, '_> {
    pub fn run(mut self, model: &mut Model) -> Result<Invariants, Dismissal> {
        let mut hoisted = Vec::new();
        let empty = |(pointer, ty): &(_, Type)| {
            (ty.clone(), InvariantClass { pointer: *pointer, accesses: Vec::new(), context: None })
        };
        let mut classes: Vec<(Type, InvariantClass)> = self.parameters.load_classes.keys().map(empty).collect();
        if self.region.options.invariant_load_hoisting {
            let writes = model.relations(|related| related.access.is_write() && related.is_memory());
            for index in 0..model.statements.len() {
                hoisted.extend(self.hoist_from(model, index, &writes, &mut classes)?);
            }
        }
        if let Some((_, left)) =
            model.accesses().find(|(_, related)| related.is_memory() && self.required.contains(&related.access.value))
        {
            return Err(self.region.dismiss_at(Cause::NotHoisted, left.access.value));
        }
        let classes: Vec<InvariantClass> = classes.into_iter().map(|(_, class)| class).collect();
        merge_equal_bases(model, &classes);
        let required = self.region.record.invariant_loads.iter();
        let mut loads: IndexMap<_, _> = required.map(|&load| (load, self.parameters.representative(load))).collect();
        for class in &classes {
            let mut members = class.accesses.iter().rev().map(|access| access.value);
            let Some(first) = members.clone().find_map(|load| loads.get(&load).copied()).or(members.clone().next())
            else {
                continue;
            };
            members.by_ref().for_each(|load| _ = loads.entry(load).or_insert(first));
        }
        Ok(Invariants { classes, loads, hoisted })
    }

    fn hoist_from(
        &mut self,
        model: &mut Model,
        index: usize,
        writes: &UnionMap,
        classes: &mut Vec<(Type, InvariantClass)>,
    ) -> Result<Vec<Hoisted>, Dismissal> {
        let unfinished = &model.statements[index];
        let mut hoisted: Vec<(&RelatedAccess, Set)> = Vec::new();
        for related in &unfinished.accesses {
            hoisted.extend(
                self.overwritten(model, (unfinished, related), writes).map(|overwritten| (related, overwritten)),
            );
        }
        let Some(&(first, _)) = hoisted.first() else { return Ok(Vec::new()) };
        let loads: HashSet<ValueId> = hoisted.iter().map(|(related, _)| related.access.value).collect();

        let domain = &unfinished.statement.domain;
        let invalid = unfinished.invalid.clone().unwrap_or_else(|| Set::empty(domain.space())).params();
        let running = domain.clone().params().subtract(&invalid);
        if running.disjuncts() >= limits::DOMAIN_DISJUNCTS {
            return Err(self.region.dismiss_at(Cause::TooComplex(Excess::LoadCondition), first.access.value));
        }
        let running = self.independent_of(running, &loads);
        let place = |(related, _): &(&RelatedAccess, Set)| Hoisted {
            load: related.access.value,
            domain: domain.clone(),
            is_certain: self.region.function.block_of(related.access.value) == Some(unfinished.unit.entry),
        };
        let places = hoisted.iter().map(place).collect();
        for (related, overwritten) in hoisted {
            let own_invalid = related.invalid.clone().unwrap_or_else(|| Set::empty(domain.space())).params();
            let context = if self.is_harmless(related, &overwritten, invalid.is_empty() && own_invalid.is_empty()) {
                Set::universe(running.space())
            } else {
                running.clone().subtract(own_invalid.union(overwritten)).gist_params(&self.contexts.known)
            };
            self.classify(related, context, classes);
        }
        // The scalar that carried a load's value goes with it.
        let goes = |related: &RelatedAccess| {
            loads.contains(&related.access.value) && (related.is_memory() || related.access.is_write())
        };
        model.statements[index].accesses.retain(|related| !goes(related));
        Ok(places)
    }

    /// If the access can be hoisted, the parameter values for which its cell is written all the same.
    fn overwritten(
        &mut self,
        model: &Model,
        (unfinished, related): (&UnfinishedStatement, &RelatedAccess),
        writes: &UnionMap,
    ) -> Option<Set> {
        let (region, access) = (self.region, &related.access);
        let is_wanted = !region.options.can(Capabilities::LOADED_PARAMETERS) || self.required.contains(&access.value);
        if !related.is_memory() || !region.is_load(access.value) || !access.affine || !is_wanted {
            return None;
        }
        let base = related.reference.base;
        let is_base_load =
            |(_, other): &(&UnfinishedStatement, &RelatedAccess)| other.is_memory() && other.access.value == base;
        let loader = self.partition.of_instruction(base).and_then(|_| model.accesses().find(is_base_load));
        match loader {
            Some(loader) => drop(self.overwritten(model, loader, writes)?),
            None if region.has_value(base) && !region.is_load(base) => return None,
            None => {}
        }
        if access.relation.involves_dims(Dim::In, 0, unfinished.statement.loops.len()) {
            return None;
        }
        let cells = unfinished.exact(related).range();
        // The extended model makes no load early, so it need not care whether that could trap.
        let always_readable =
            !region.options.can(Capabilities::LOADED_PARAMETERS) && region.is_always_readable(access.value);
        let is_unconditional = region.options.can(Capabilities::LOADED_PARAMETERS)
            || region.function.block_of(access.value) == Some(unfinished.unit.entry);
        let size: usize =
            cells.basic_sets().iter().map(|disjunct| disjunct.dim(Dim::Div) + disjunct.dim(Dim::SET)).sum();
        if size > limits::HOISTED_DIMENSIONS || !always_readable && !is_unconditional {
            return None;
        }
        let watched = if always_readable { Set::universe(cells.space()) } else { cells };
        let overwritten = writes.clone().intersect_range(UnionSet::from_set(watched)).params();
        if overwritten.is_empty() {
            return Some(overwritten);
        }
        let overwritten = overwritten.remove_divs();
        if overwritten.disjuncts() >= limits::DOMAIN_DISJUNCTS || !self.required.contains(&access.value) {
            return None;
        }
        let (block, span) = (region.function.block_of(access.value), region.function.values[access.value].span);
        let kind = AssumptionKind::InvariantLoad;
        self.contexts.apply(Assumption { kind, sign: Sign::Restricted, set: overwritten.clone(), block, span });
        Some(overwritten)
    }

    /// Whether a load is made cannot depend on its own value.
    fn independent_of(&self, mut running: Set, loads: &HashSet<ValueId>) -> Set {
        for (expr, id) in self.parameters.iter() {
            if opaque_values(self.region.scev, self.region.function, expr).iter().any(|value| loads.contains(value))
                && let Some(position) = running.space().find_dim_by_id(Dim::Param, id)
            {
                running = running.eliminate(Dim::Param, position, 1);
            }
        }
        running
    }

    /// Whether the load may be made even when its statement would not run.
    fn is_harmless(&self, related: &RelatedAccess, overwritten: &Set, is_exact: bool) -> bool {
        let region = self.region;
        let is_argument = |pointer: ValueId| matches!(region.function.values[pointer].kind, ValueKind::Argument(_));
        if region.options.allow_dereference_of_all_function_parameters
            && related.reference.pointer.is_some_and(is_argument)
        {
            return true;
        }
        let is_constant =
            || related.reference.subscripts.iter().all(|&subscript| region.scev.as_constant(subscript).is_some());
        region.is_always_readable(related.access.value) && overwritten.is_empty() && (is_exact || is_constant())
    }

    fn classify(&self, related: &RelatedAccess, context: Set, classes: &mut Vec<(Type, InvariantClass)>) {
        let Some(pointer) = related.reference.pointer.map(|pointer| self.region.scev.of(pointer)) else { return };
        let (element, access) = (&related.reference.element, related.access.clone());
        let cell = |access: &Access| access.relation.clone().range();
        let fits = |(ty, class): &&mut (Type, InvariantClass)| {
            class.pointer == pointer
                && ty == element
                && class.accesses.first().is_none_or(|last| cell(last).is_equal(&cell(&access)))
        };
        match classes.iter_mut().find(fits) {
            Some((_, class)) => {
                class.accesses.insert(0, access);
                class.context = Some(match class.context.take() {
                    Some(earlier) => earlier.union(context).coalesce(),
                    None => context,
                });
            }
            None => classes.push((
                element.clone(),
                InvariantClass { pointer, accesses: vec![access], context: Some(context.coalesce()) },
            )),
        }
    }
}

/// Loads of one class give one pointer, so the arrays behind them are one array.
fn merge_equal_bases(model: &mut Model, classes: &[InvariantClass]) {
    for class in classes {
        let mut behind = class.accesses.iter().filter_map(|load| model.arrays.find(load.value, ArrayKind::Memory));
        let Some(kept) = behind.next() else { continue };
        let table = &model.arrays.table;
        for other in behind.filter(|&other| other != kept) {
            let is_alike = table[other].element == table[kept].element
                && size_expressions(&table[other]) == size_expressions(&table[kept]);
            if !is_alike || classes.iter().flat_map(|class| &class.accesses).any(|load| load.array == other) {
                continue;
            }
            let accesses = model
                .statements
                .iter_mut()
                .flat_map(|unfinished| &mut unfinished.accesses)
                .map(|related| &mut related.access);
            for access in accesses.filter(|access| access.array == other) {
                access.array = kept;
                access.relation = access.relation.clone().set_tuple_id(Dim::Out, &table[kept].id);
            }
        }
    }
}
