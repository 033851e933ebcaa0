//! Applies `--context` by the source's names.

use crate::affine::Facts;
use crate::arena::IndexSet;
use crate::ir::{Const, ValueId};
use crate::options::limits;
use crate::poly::{self, Dim, Set};
use crate::scev::Kind;
use crate::scop::Scop;

fn given(text: &str) -> Option<Set> {
    poly::budget(limits::USER_CONTEXT_OPERATIONS, || Set::read(text).params()).ok()
}

/// The variables that the context `text` speaks of.
pub fn context_names(text: &str) -> Vec<String> {
    let names = |set: Set| (0..set.dim(Dim::Param)).filter_map(|at| set.dim_id(Dim::Param, at).name()).collect();
    given(text).map(names).unwrap_or_default()
}

/// What the source or the IR calls an argument, a value that a variable is given, or what is loaded from a variable.
fn names_of(facts: Facts, value: ValueId) -> IndexSet<String> {
    let (module, function) = (facts.module, facts.function);
    let cell = function.inst(value).filter(|_| facts.is_load(value)).and_then(|load| load.address());
    let records = function
        .variables
        .iter()
        .filter(|record| Some(record.value) == if record.is_address { cell } else { Some(value) });
    // A variable that is set again means its first value.
    let is_first = |record: &&crate::ir::VariableRecord| {
        function
            .variables
            .iter()
            .find(|other| other.variable == record.variable && other.is_address == record.is_address)
            .is_some_and(|first| first.value == record.value)
    };
    let global = cell.and_then(|cell| match function.constant(cell)? {
        &Const::Global(id) => module.global_source_name(id).or(module.globals[id].name.text()),
        _ => None,
    });
    let locals = records.filter(is_first).filter_map(|record| module.variable_name(record.variable));
    locals
        .chain(global)
        .chain(function.values[value].name.text().filter(|_| function.arguments.contains(&value)))
        .map(String::from)
        .collect()
}

/// The names that a context may use for the integers of the function.
pub fn known_names(facts: Facts) -> IndexSet<String> {
    let integers = facts.function.values.ids().filter(|&value| facts.function.ty(value).int_bits().is_some());
    integers.flat_map(|value| names_of(facts, value)).collect()
}

/// Narrows the context of `scop` by what the user's says of its parameters.
pub fn apply(facts: Facts, scop: &mut Scop) {
    let Some(mut set) = facts.options.context.as_deref().and_then(given) else { return };
    let narrowed = || {
        for at in (0..set.dim(Dim::Param)).rev() {
            let name = set.dim_id(Dim::Param, at).name().unwrap_or_default();
            let is_meant = |mut expr| loop {
                match facts.scev.kind(expr) {
                    Kind::SExt(inner) => expr = inner,
                    Kind::Opaque(value) => break names_of(facts, value).contains(&name),
                    _ => break false,
                }
            };
            let is_free = |id| set.space().find_dim_by_id(Dim::Param, id).is_none();
            set = match scop.parameters.iter().find(|parameter| is_meant(parameter.expr) && is_free(&parameter.id)) {
                Some(parameter) => set.set_dim_id(Dim::Param, at, &parameter.id),
                None => set.project_out(Dim::Param, at, 1),
            };
        }
        scop.context.clone().intersect(set)
    };
    if let Ok(context) = poly::budget(limits::USER_CONTEXT_OPERATIONS, narrowed) {
        scop.context = context;
    }
}
