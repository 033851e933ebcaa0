//! Puts the roles of a loop's variables in OpenMP's words.

use super::{Loop, Names};
use crate::affine::Facts;
use crate::ir::{GlobalId, SourceLocation};
use crate::loops::{self, Bounds, Combiner, Hindrance, Role};
use crate::report::Lines;
use schemars::JsonSchema;
use serde::Serialize;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// What OpenMP would be told of one variable.
#[derive(Clone, JsonSchema, Serialize)]
pub struct Clause {
    /// `private`, `firstprivate`, `lastprivate`, `linear` or `reduction`.
    pub kind: String,
    pub variable: String,
    /// Of a reduction, as the source's language spells it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub operator: Option<String>,
    /// Of a linear variable, if the source can spell it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<String>,
    /// Why a pragma cannot simply say so.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub obstacle: Option<String>,
}

/// What a directive for the loop depends on.
#[derive(Clone)]
pub struct InSource {
    /// The real path of its file.
    pub path: PathBuf,
    pub start: SourceLocation,
    pub end: SourceLocation,
    pub variables: Vec<Variable>,
    /// Where the array of its dependence is made, if the function makes it.
    pub carrier: Option<SourceLocation>,
    pub filled: Vec<String>,
    pub bounds: Bounds,
    pub is_single: bool,
    pub may_not_run: bool,
    pub may_not_step: bool,
    pub may_unwind: bool,
    pub helpers: Vec<Helper>,
    /// The global variables that it or a helper names, and those of them that are thread-local.
    pub globals: Vec<String>,
    pub thread_locals: Vec<String>,
}

/// A function that the loop runs.
#[derive(Clone)]
pub enum Helper {
    /// With its file and its lines.
    At(PathBuf, RangeInclusive<usize>),
    Elsewhere,
}

#[derive(Clone)]
pub struct Variable {
    pub name: String,
    /// Otherwise the name only describes it.
    pub is_named: bool,
    pub role: Role,
    pub scope: Option<SourceLocation>,
    pub is_always_set: bool,
    pub is_read_at_once: bool,
    pub is_scattered: bool,
    /// It is carried as a pointer, or in more than 32 bits.
    pub is_wide: bool,
    pub hindrance: Option<String>,
    /// The loop may reach it by another way than its name, or needs it before any copy has a value.
    pub is_leaky: bool,
}

fn real_path(place: &SourceLocation) -> PathBuf {
    let path = Path::new(&place.directory).join(&place.file);
    path.canonicalize().unwrap_or(path)
}

pub fn describe(facts: Facts, names: &Names, lines: &Lines, found: &loops::InSource) -> InSource {
    let module = facts.module;
    let variable = |own: &loops::Variable| {
        let name = own.name.clone().unwrap_or_else(|value| names.carried(value));
        Variable {
            hindrance: own.hindrance.map(|hindrance| in_words(hindrance, &name)),
            is_leaky: matches!(
                own.hindrance,
                Some(Hindrance::Aliased | Hindrance::NamedByHelper | Hindrance::Hidden | Hindrance::InBounds)
            ),
            is_named: own.name.is_ok(),
            is_wide: own.phis.iter().any(|&phi| facts.function.ty(phi).int_bits().is_none_or(|bits| bits > 32)),
            role: own.role.clone(),
            scope: own.scope.clone(),
            is_always_set: own.is_always_set,
            is_read_at_once: own.is_read_at_once,
            is_scattered: own.is_scattered,
            name,
        }
    };
    let helper = |&id: &GlobalId| {
        let body = module.body(id)?;
        let start = module.location(body.subprogram?)?;
        let exits = body.blocks.ids().filter_map(|block| module.source_location(body.terminator(block).1));
        Some(Helper::At(real_path(&start), start.line as usize..=exits.map(|place| place.line).max()? as usize))
    };
    let variables = || {
        found
            .globals
            .iter()
            .copied()
            .filter(|&id| matches!(module.globals[id].kind, crate::ir::GlobalKind::Variable { .. }))
    };
    let is_thread_local = |&id: &GlobalId| {
        let span = module.globals[id].span;
        let mut qualifiers = lines
            .rest_of_line(span.start as usize)
            .split(' ')
            .take_while(|word| !matches!(*word, "global" | "constant"));
        span.end > 0 && qualifiers.any(|word| word.starts_with("thread_local"))
    };
    let mut thread_locals: Vec<String> = variables().filter(is_thread_local).map(|id| names.global(id)).collect();
    // That of another file has no text here.
    let finds_one = |&id: &GlobalId| {
        module.globals[id].name.text().is_some_and(|name| name.starts_with("llvm.threadlocal.address"))
    };
    if thread_locals.is_empty() && found.globals.iter().any(finds_one) {
        thread_locals.push("copy of a variable that a helper uses".into());
    }
    InSource {
        path: real_path(&found.start),
        start: found.start.clone(),
        end: found.end.clone(),
        variables: found.variables.iter().map(variable).collect(),
        carrier: found.carrier.clone(),
        filled: found.filled.clone(),
        bounds: found.bounds,
        is_single: found.is_single,
        may_not_run: found.may_not_run,
        may_not_step: found.may_not_step,
        may_unwind: found.may_unwind,
        helpers: found.helpers.iter().map(|id| helper(id).unwrap_or(Helper::Elsewhere)).collect(),
        globals: variables().map(|id| names.global(id)).collect(),
        thread_locals,
    }
}

fn in_words(hindrance: Hindrance, name: &str) -> String {
    match hindrance {
        Hindrance::Unnamed => format!("each thread needs a copy of {name}, which no clause can name"),
        Hindrance::Aliased => format!("each thread needs its own {name}, and a pointer may lead to the shared one"),
        Hindrance::NamedByHelper => {
            format!("each thread needs its own {name}, and a function that it calls names the shared one")
        }
        Hindrance::Hidden => format!("each thread needs its own {name}, and another variable may hide that name"),
        Hindrance::Unsized => format!("each thread needs its own {name}, whose size is not fixed"),
        Hindrance::Wraps => {
            format!("{name} may wrap around or change its sign, and OpenMP would miscount the iterations")
        }
        Hindrance::Enumeration => format!("{name} is an enum, by which not every compiler lets OpenMP count"),
        Hindrance::Object => format!("each thread needs its own {name}, which is no plain variable"),
        Hindrance::Large => format!("each thread needs its own {name}, which is too large for a stack"),
        Hindrance::NoOperator => format!("no reduction of OpenMP does what it does to {name}"),
        Hindrance::Follows => format!("{name} follows a minimum or maximum, which no reduction of OpenMP does"),
        Hindrance::Mixed => format!("only a part of {name} accumulates"),
        Hindrance::LeftEarly => format!("{name} keeps the value of an iteration that need not be the last"),
        Hindrance::Step => format!("no linear clause can state the step of {name}"),
        Hindrance::InBounds => format!("its head reads {name}, which it sets"),
        Hindrance::CounterRead => {
            format!("{name} is read afterwards, and OpenMP would not set it if the loop never ran")
        }
        Hindrance::LinearRead => format!("{name} is read afterwards, and flang may lose it if the loop never runs"),
        Hindrance::Unclear => format!("it is unclear which clause {name} needs"),
    }
}

pub fn operator(combiner: Combiner, is_fortran: bool) -> &'static str {
    let (c, fortran) = match combiner {
        Combiner::Add => ("+", "+"),
        Combiner::Mul => ("*", "*"),
        Combiner::And => ("&", "iand"),
        Combiner::Or => ("|", "ior"),
        Combiner::Xor => ("^", "ieor"),
        Combiner::Min => ("min", "min"),
        Combiner::Max => ("max", "max"),
        Combiner::All => ("&&", ".and."),
        Combiner::Any => ("||", ".or."),
    };
    if is_fortran { fortran } else { c }
}

/// A loop's own counter is private without saying.
pub fn clauses(variables: &[Variable], is_fortran: bool) -> Vec<Clause> {
    let mut all = Vec::new();
    for variable in variables {
        let new = |kind: &str| Clause {
            kind: kind.into(),
            variable: variable.name.clone(),
            operator: None,
            step: None,
            obstacle: variable.hindrance.clone(),
        };
        match &variable.role {
            Role::Counter { is_last } => all.extend(is_last.then(|| new("lastprivate"))),
            Role::Linear(step) => all.push(Clause { step: step.clone(), ..new("linear") }),
            Role::Private { is_first: false, is_last: false, .. } => all.push(new("private")),
            Role::Private { is_first, is_last, .. } => {
                all.extend(
                    is_first.then(|| new("firstprivate")).into_iter().chain(is_last.then(|| new("lastprivate"))),
                );
            }
            Role::Reduction { combiner, .. } => {
                all.push(Clause { operator: Some(operator(*combiner, is_fortran).into()), ..new("reduction") })
            }
            Role::Accumulator(operator) => {
                all.push(Clause { operator: Some(super::symbol(*operator).into()), ..new("reduction") })
            }
            Role::Unclear => {}
        }
    }
    all
}

/// Without the source's variables, the registers and arrays of the verdict stand for them.
pub fn of_the_ir(judged: &Loop) -> Vec<Clause> {
    let new = |kind: &str, name: &String| Clause {
        kind: kind.into(),
        variable: name.clone(),
        operator: None,
        step: None,
        obstacle: None,
    };
    let private = judged.private.iter().flat_map(|own| {
        let kinds = [("private", !own.first && !own.last), ("firstprivate", own.first), ("lastprivate", own.last)];
        kinds.into_iter().filter(|kind| kind.1).map(|kind| new(kind.0, &own.name))
    });
    let reduced = judged
        .reductions
        .iter()
        .map(|own| Clause { operator: Some(own.operator.clone()), ..new("reduction", &own.target) });
    let linear = judged
        .linear
        .iter()
        .filter(|_| judged.linear.len() > 1)
        .map(|own| Clause { step: Some(own.step.clone()), ..new("linear", &own.name) });
    private.chain(linear).chain(reduced).collect()
}

/// As a directive has them: `private(j, k)`, `reduction(+: s)`.
pub fn grouped(clauses: &[Clause]) -> Vec<String> {
    let mut groups: crate::arena::IndexMap<_, Vec<&str>> = Default::default();
    for kind in ["private", "firstprivate", "lastprivate", "linear", "reduction"] {
        for clause in clauses.iter().filter(|clause| clause.kind == kind) {
            groups.entry((kind, &clause.operator, &clause.step)).or_default().push(&clause.variable);
        }
    }
    let texts = groups.into_iter().map(|((kind, operator, step), names)| {
        let operator = operator.as_ref().map(|operator| format!("{operator}: ")).unwrap_or_default();
        let step = step.as_ref().map(|step| format!(": {step}")).unwrap_or_default();
        format!("{kind}({operator}{}{step})", names.join(", "))
    });
    texts.collect()
}
