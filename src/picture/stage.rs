//! A model with a small value for each of its parameters.

use super::{arrows, render, scene};
use crate::arena::IndexSet;
use crate::deps::{self, Dependences};
use crate::loops;
use crate::options::{DependenceLevel, Options};
use crate::poly::{self, Dim, Failure, Map, Set, Val};
use crate::report::loops::{Names, formula};
use crate::scop::{Cause, Scop, Statement};
use std::cmp::Reverse;
use std::str::FromStr;

/// isl operations for choosing the values, and for each picture.
pub const OPERATIONS: u64 = 4_000_000;
/// The value that a parameter of a loop bound gets, if it can.
const SIZE: i32 = 6;
/// The same for the others. An offset must be small for its dependences to show.
const OFFSET: i32 = 2;
/// The values let each loop reach the iteration of this number, if they can.
const ITERATION: i32 = 3;
/// The most kinds of dependence that the values are chosen for.
const MOST_WISHES: usize = 24;

/// `n=8`.
#[derive(Clone)]
pub struct Setting {
    pub name: String,
    pub value: i64,
}

impl FromStr for Setting {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text.rsplit_once('=').filter(|(name, _)| !name.trim().is_empty());
        let (name, value) = parts.ok_or("write NAME=VALUE, as in n=8")?;
        let value = value.trim().parse().map_err(|_| "the value must be an integer of at most 64 bits")?;
        Ok(Self { name: name.trim().into(), value })
    }
}

/// Why there is no picture.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("--param {given} is outside the model, which needs {needed}")]
    Outside { given: String, needed: String },
    #[error("drawing it takes more than {OPERATIONS} isl operations")]
    TooComplex,
    #[error("isl failed: {0}")]
    Internal(String),
}

impl From<Failure> for Trouble {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Budget(_) => Trouble::TooComplex,
            Failure::Isl(message) => Trouble::Internal(message),
        }
    }
}

pub struct Stage<'a> {
    pub(super) scop: &'a Scop,
    pub(super) names: &'a Names<'a>,
    /// One point of the parameter space.
    pub(super) values: Set,
    /// `n = 6, m = 6`.
    pub(super) values_in_words: String,
    /// Or why they are unknown.
    pub(super) dependences: Result<Dependences, String>,
}

/// What `--param` may call each parameter: its name in the source, and that in the model.
pub fn parameter_names(scop: &Scop, names: &Names) -> Vec<[String; 2]> {
    scop.parameters.iter().map(|next| [names.expression(next.expr), next.id.name().unwrap_or_default()]).collect()
}

impl<'a> Stage<'a> {
    /// Takes the values of `settings`, and chooses the others so that the `wanted` statements run, and have their dependences.
    pub fn new(
        scop: &'a Scop,
        names: &'a Names<'a>,
        wanted: &[&Statement],
        settings: &[Setting],
        options: &Options,
    ) -> Result<Self, Trouble> {
        let plain = Options {
            dependences_use_reductions: false,
            dependences_analysis_level: DependenceLevel::Statement,
            ..options.clone()
        };
        let dependences = match Dependences::compute(scop, &plain) {
            Err(Failure::Isl(message)) => return Err(Trouble::Internal(message)),
            found => found.map_err(|failure| Cause::of_failure(failure, deps::BUDGET_FLAG).to_string()),
        };
        let wishes = || {
            let arrows = |sink| dependences.iter().flat_map(move |all| scene::carried(scop, all, sink));
            wanted.iter().copied().flat_map(arrows).take(MOST_WISHES).map(Map::wrap).collect()
        };
        let (values, values_in_words) = values(scop, names, wanted, settings, wishes)?;
        Ok(Self { scop, names, values, values_in_words, dependences })
    }

    /// The statement's picture as a file of its own, and what it leaves out.
    pub fn plot(&self, statement: &Statement) -> Result<(String, Vec<String>), Trouble> {
        let scene = poly::budget(OPERATIONS, || scene::of(self, statement))?;
        Ok((render::picture(&arrows::of(&scene), true), scene.notes))
    }

    /// The picture as part of the page.
    pub(super) fn figure(&self, statement: &Statement) -> Result<String, Trouble> {
        let scene = poly::budget(OPERATIONS, || scene::of(self, statement))?;
        Ok(render::picture(&arrows::of(&scene), false))
    }
}

/// One point of the parameter space, and the same in words. As far as `settings` allow, the `wanted` statements run
/// there, and none of the sets that `wishes` gives is empty.
pub fn values(
    scop: &Scop,
    names: &Names,
    wanted: &[&Statement],
    settings: &[Setting],
    wishes: impl FnOnce() -> Vec<Set>,
) -> Result<(Set, String), Trouble> {
    let running =
        poly::budget(OPERATIONS, || with_settings(scop, names, settings).map(|all| letting_run(all, wanted)))??;
    let wished = poly::budget(OPERATIONS, || choose(scop, names, wishes().into_iter().fold(running.clone(), grant)));
    Ok(wished.or_else(|_| poly::budget(OPERATIONS, || choose(scop, names, running)))?)
}

/// Narrows `allowed` to where `wish` has a point, if it has one anywhere.
fn grant(allowed: Set, wish: Set) -> Set {
    let narrowed = allowed.clone().intersect(wish.params());
    if narrowed.is_empty() { allowed } else { narrowed.coalesce() }
}

/// The parameter values for which the model holds, and that agree with `settings`.
fn with_settings(scop: &Scop, names: &Names, settings: &[Setting]) -> Result<Set, Trouble> {
    let (mut allowed, mut given) = (loops::holding(scop), Vec::new());
    for (parameter, known_as) in scop.parameters.iter().zip(parameter_names(scop, names)) {
        let setting = settings.iter().rfind(|setting| known_as.contains(&setting.name));
        let Some((setting, at)) = setting.zip(allowed.space().find_dim_by_id(Dim::Param, &parameter.id)) else {
            continue;
        };
        given.push((at, setting));
        allowed = allowed.fix_val(Dim::Param, at, Val::small(setting.value));
    }
    if given.is_empty() || !allowed.is_empty() {
        return Ok(allowed);
    }
    let others = (0..allowed.dim(Dim::Param)).filter(|at| given.iter().all(|(own, _)| own != at));
    let needed = others.fold(loops::holding(scop), |set, at| set.eliminate(Dim::Param, at, 1));
    let given: Vec<String> = given.iter().map(|(_, Setting { name, value })| format!("{name}={value}")).collect();
    Err(Trouble::Outside { given: given.join(","), needed: formula(names, scop, &needed) })
}

/// Narrows `allowed` to where the statements run for some iterations. The deepest have the first say.
fn letting_run(mut allowed: Set, statements: &[&Statement]) -> Set {
    let mut statements = statements.to_vec();
    statements.sort_by_key(|statement| Reverse(statement.loops.len()));
    for Statement { domain, .. } in statements {
        let long = (0..domain.dim(Dim::SET)).map(|at| domain.clone().lower_bound(Dim::SET, at, ITERATION));
        allowed = std::iter::once(domain.clone()).chain(long).fold(allowed, grant);
    }
    allowed
}

/// Gives each parameter in turn the least value from its favourite up, or else the greatest below.
fn choose(scop: &Scop, names: &Names, mut allowed: Set) -> (Set, String) {
    let is_size = |index: usize| {
        scop.loop_domains.iter().any(|(_, domain)| {
            let at = domain.space().find_dim_by_id(Dim::Param, &scop.parameters[index].id);
            at.is_some_and(|at| domain.involves_dims(Dim::Param, at, 1))
        })
    };
    let (sizes, offsets): (Vec<usize>, Vec<usize>) = (0..scop.parameters.len()).partition(|&index| is_size(index));
    let favourites = sizes.iter().map(|&index| (index, SIZE)).chain(offsets.iter().map(|&index| (index, OFFSET)));
    // Two loads of one variable are two parameters of one name.
    let mut words = IndexSet::default();
    for (index, favourite) in favourites {
        let parameter = &scop.parameters[index];
        let Some(at) = allowed.space().find_dim_by_id(Dim::Param, &parameter.id) else { continue };
        let all = allowed.clone().into_set().move_dims(Dim::SET, 0, Dim::Param, 0, allowed.dim(Dim::Param));
        let above = all.clone().lower_bound(Dim::SET, at, favourite);
        let value = if above.is_empty() { all.dim_max_val(at) } else { above.dim_min_val(at) };
        words.insert(format!("{} = {value}", names.expression(parameter.expr)));
        allowed = allowed.fix_val(Dim::Param, at, value);
    }
    (allowed, Vec::from_iter(words).join(", "))
}
