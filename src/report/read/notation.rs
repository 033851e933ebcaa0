//! Checks that the sets of a stored model are what isl can safely read, and that they fit together.

use crate::poly::{self, Dim, Failure, Map, Set, Space};
use crate::report::{Invariant, Scop};

/// isl's parser recurses and builds square matrices, with no limits of its own.
const MOST_BYTES: usize = 1 << 18;
const MOST_NESTING: usize = 200;
const MOST_VARIABLES: usize = 1000;
const OPERATIONS: u64 = 5_000_000;

/// What a piece of isl notation must be.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A set of parameter values.
    Context,
    /// A cell of an array.
    Cell,
    /// Any map.
    Map,
    /// The instances of the statement at this position.
    Domain(usize),
    /// A map from those instances.
    OfInstances(usize),
}

/// Each piece of isl notation in `scop`, in the order of the text report. Missing contexts are left out.
pub fn pieces(scop: &mut Scop) -> Vec<(Role, &mut String)> {
    let mut all = Vec::new();
    for invariant in &mut scop.invariant_accesses {
        if let Invariant::Hoisted { access, execution_context } = invariant {
            all.extend([(Role::Map, &mut access.relation), (Role::Context, execution_context)]);
        }
    }
    let contexts = [&mut scop.context, &mut scop.assumed_context, &mut scop.invalid_context];
    all.extend(contexts.into_iter().chain(&mut scop.defined_behavior_context).map(|set| (Role::Context, set)));
    let sizes = scop.arrays.iter_mut().flat_map(|array| array.sizes.iter_mut().flatten());
    all.extend(sizes.map(|size| (Role::Map, &mut size.function)));
    for footprint in scop.alias_groups.iter_mut().flatten() {
        all.extend([(Role::Cell, &mut footprint.min), (Role::Cell, &mut footprint.max)]);
    }
    for (position, statement) in scop.statements.iter_mut().enumerate() {
        let role = Role::OfInstances(position);
        all.extend([(Role::Domain(position), &mut statement.domain), (role, &mut statement.schedule)]);
        all.extend(statement.accesses.iter_mut().map(|access| (role, &mut access.relation)));
    }
    all
}

/// The first fault: its position among the [`pieces`], its text and its cause.
pub fn check(scop: &mut Scop) -> Result<(), (usize, String, String)> {
    let mut instances: Option<Space> = None;
    for (position, (role, text)) in pieces(scop).into_iter().enumerate() {
        let checked =
            within_limits(text).and_then(|()| match poly::budget(OPERATIONS, || fits(role, text, &mut instances)) {
                Ok(fits) => fits,
                Err(Failure::Budget(_)) => Err(format!("isl needs more than {OPERATIONS} operations to read this set")),
                Err(Failure::Isl(_)) if matches!(role, Role::Map | Role::OfInstances(_)) => {
                    Err("this is no isl map".into())
                }
                Err(Failure::Isl(_)) => Err("this is no isl set".into()),
            });
        checked.map_err(|cause| (position, text.clone(), cause))?;
    }
    Ok(())
}

fn fits(role: Role, text: &str, instances: &mut Option<Space>) -> Result<(), String> {
    let space = match role {
        Role::Map | Role::OfInstances(_) => Map::read(text).space(),
        _ => Set::read(text).space(),
    };
    let is_tuple = |space: &Space| !space.is_params() && !space.is_wrapping();
    let is_plain_map = || space.is_map() && is_tuple(&space.clone().domain()) && is_tuple(&space.clone().range());
    let fault = match role {
        Role::Context => (!space.is_params()).then_some("a context may only constrain parameters"),
        Role::Cell | Role::Domain(_) => (!is_tuple(&space)).then_some("this set must have one tuple"),
        _ if !is_plain_map() => Some("this map must have one tuple on each side"),
        Role::Map => None,
        Role::OfInstances(_) => {
            let name = |space: &Space, tuple: Dim| space.has_tuple_id(tuple).then(|| space.tuple_id(tuple));
            let agrees =
                |own: &Space| own.dim(Dim::SET) == space.dim(Dim::In) && name(own, Dim::SET) == name(&space, Dim::In);
            (!instances.as_ref().is_some_and(agrees)).then_some("this map does not start from its statement's domain")
        }
    };
    if matches!(role, Role::Domain(_)) {
        *instances = Some(space);
    }
    fault.map_or(Ok(()), |fault| Err(fault.into()))
}

pub fn within_limits(text: &str) -> Result<(), String> {
    if text.len() > MOST_BYTES {
        return Err(format!("this set is past the limit of {MOST_BYTES} bytes"));
    }
    if let Some(odd) =
        text.chars().find(|&letter| !(letter.is_ascii_alphanumeric() || " _'[]{}()<>=!+-*/%,;:&|\\".contains(letter)))
    {
        return Err(format!("`{odd}` cannot be part of an isl set"));
    }
    if text.matches('{').count() != 1 || text.find('}').map(|at| at + 1) != Some(text.trim_end().len()) {
        return Err("an isl set has one pair of braces, and ends with them".into());
    }
    let mut depth = 0_usize;
    for byte in text.bytes() {
        depth =
            (depth + usize::from(matches!(byte, b'(' | b'['))).saturating_sub(usize::from(matches!(byte, b')' | b']')));
        if depth > MOST_NESTING {
            return Err(format!("this set is past the limit of {MOST_NESTING} nested brackets"));
        }
    }
    if text.split(';').any(|piece| piece.matches(',').count() > MOST_VARIABLES) {
        return Err(format!("this set is past the limit of {MOST_VARIABLES} variables"));
    }
    Ok(())
}
