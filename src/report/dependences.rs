//! The reports of `deps` and `ast`: their content, and their text.

use super::names::Names;
use super::{Escaped, Location, code};
use crate::ast::{self, Parallelism};
use crate::deps::{self, Dependences};
use crate::poly::{Id, UnionMap};
use crate::scop::Scop;
use schemars::JsonSchema;
use serde::Serialize;
use std::fmt::{self, Display, Formatter};

/// The output of `polly-rs deps --format json` or `polly-rs ast --format json`.
#[derive(JsonSchema, Serialize)]
pub struct Listing<T> {
    /// The version of this format.
    #[schemars(range(min = 1, max = 1))]
    pub schema: u32,
    pub files: Vec<ListedFile<T>>,
}

/// What was found in one input.
#[derive(JsonSchema, Serialize)]
pub struct ListedFile<T> {
    pub path: String,
    pub scops: Vec<ListedScop<T>>,
    /// Why the file, or one of its functions, could not be analyzed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub errors: Vec<String>,
}

#[derive(JsonSchema, Serialize)]
pub struct ListedScop<T> {
    pub function: String,
    pub region: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
    /// What a model made with `--extended` assumes, and no run-time check covers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub premises: Vec<String>,
    #[serde(flatten)]
    pub content: T,
    /// Why something is null or unknown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub incomplete: Option<String>,
}

#[derive(JsonSchema, Serialize)]
pub struct DependenceReport {
    pub dependences: Option<Relations>,
}

#[derive(JsonSchema, Serialize)]
pub struct Relations {
    /// Read after write.
    pub raw: Relation,
    /// Write after read.
    pub war: Relation,
    /// Write after write.
    pub waw: Relation,
    /// From one update of a reduction to the next.
    pub reduction: Relation,
    /// Between any two updates of a reduction.
    pub reduction_closure: Relation,
}

#[derive(JsonSchema, Serialize)]
pub struct Relation {
    /// From earlier instances to later ones, in isl's notation.
    pub relation: String,
    /// Not given for the closure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub distances: Option<Vec<Distance>>,
}

/// The dependences between two statements that one loop carries, or that none does.
#[derive(JsonSchema, Serialize)]
pub struct Distance {
    pub source: String,
    pub target: String,
    /// The arrays or accesses at the two ends, at a level finer than statements.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub through: Option<[String; 2]>,
    /// In iterations of each loop around both statements, outermost first.
    pub vector: Vec<Bounds>,
}

/// Null stands for no bound.
#[derive(JsonSchema, Serialize)]
pub struct Bounds {
    pub min: Option<i128>,
    pub max: Option<i128>,
}

impl Relations {
    /// Call this under a budget.
    pub fn new(scop: &Scop, dependences: &Dependences, names: &Names, with_distances: bool) -> Self {
        let distance = |distance: deps::Distance| Distance {
            source: scop.statements[distance.source].name.clone(),
            target: scop.statements[distance.target].name.clone(),
            through: distance.tags.map(|(from, to)| [from, to].map(|tag: Id| tag.name().unwrap_or_default())),
            vector: distance.vector.iter().map(|&deps::Bounds { min, max }| Bounds { min, max }).collect(),
        };
        let describe = |relation: &UnionMap, with_distances: bool| Relation {
            relation: names.spell(relation),
            distances: with_distances.then(|| deps::distances(scop, relation).into_iter().map(distance).collect()),
        };
        Self {
            raw: describe(&dependences.raw, with_distances),
            war: describe(&dependences.war, with_distances),
            waw: describe(&dependences.waw, with_distances),
            reduction: describe(&dependences.reduction, with_distances),
            reduction_closure: describe(&dependences.reduction_closure, false),
        }
    }
}

/// Polly's five sections, then the distances if there are any.
impl Display for DependenceReport {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let titles = ["RAW", "WAR", "WAW", "Reduction", "Transitive closure of reduction"];
        let Some(Relations { raw, war, waw, reduction, reduction_closure }) = &self.dependences else {
            return titles.iter().try_for_each(|title| writeln!(out, "\t{title} dependences:\n\t\tn/a"));
        };
        let sections = || titles.iter().zip([raw, war, waw, reduction, reduction_closure]);
        for (title, section) in sections() {
            writeln!(out, "\t{title} dependences:\n\t\t{}", Escaped(&section.relation))?;
        }
        if raw.distances.is_none() {
            return Ok(());
        }
        writeln!(out, "\tDistance vectors:")?;
        let mut distances = sections()
            .flat_map(|(title, section)| section.distances.iter().flatten().map(move |distance| (title, distance)))
            .peekable();
        if distances.peek().is_none() {
            writeln!(out, "\t\tnone")?;
        }
        distances.try_for_each(|(title, distance)| writeln!(out, "\t\t{title} {distance}"))
    }
}

impl Display for Distance {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let vector: Vec<String> = self.vector.iter().map(Bounds::to_string).collect();
        let (source, target) = (Escaped(&self.source), Escaped(&self.target));
        match &self.through {
            Some([from, to]) => write!(out, "{source} ({}) -> {target} ({})", Escaped(from), Escaped(to))?,
            None => write!(out, "{source} -> {target}")?,
        }
        write!(out, ": ({})", vector.join(", "))
    }
}

impl Display for Bounds {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match (self.min, self.max) {
            (Some(min), Some(max)) if min == max => write!(out, "{min}"),
            (Some(min), Some(max)) => write!(out, "{min}..{max}"),
            (Some(min), None) => write!(out, ">={min}"),
            (None, Some(max)) => write!(out, "<={max}"),
            (None, None) => write!(out, "*"),
        }
    }
}

#[derive(JsonSchema, Serialize)]
pub struct NestReport {
    pub nest: Option<GeneratedCode>,
}

#[derive(JsonSchema, Serialize)]
#[schemars(rename = "Nest")]
pub struct GeneratedCode {
    /// The C condition under which the code and its marks are right, given the premises.
    pub run_time_check: String,
    pub code: String,
    /// Each `for` of the code, in order.
    pub loops: Vec<Loop>,
}

#[derive(JsonSchema, Serialize)]
pub struct Loop {
    pub counter: String,
    /// The number of loops around it.
    pub depth: usize,
    pub statements: Vec<String>,
    /// True if the iterations are independent but for `reductions`; null if that is unknown.
    pub parallel: Option<bool>,
    pub reductions: Vec<Reduction>,
    /// For a loop that is not parallel, as a C expression.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub minimal_distance: Option<String>,
}

#[derive(JsonSchema, Serialize)]
pub struct Reduction {
    pub operator: String,
    pub array: String,
}

impl From<ast::Code> for GeneratedCode {
    fn from(code: ast::Code) -> Self {
        let mut loops = Vec::new();
        let text = code::as_c(&code.root, 4, &mut |header| {
            let Some(found) = code.loops.get(header.number) else { return Vec::new() };
            let (parallel, reductions, minimal_distance) = match &found.parallelism {
                Parallelism::Unknown => (None, &[][..], None),
                Parallelism::Sequential { distance } => (Some(false), &[][..], Some(distance.clone())),
                Parallelism::Parallel(reductions) => (Some(true), &reductions[..], None),
            };
            let reductions =
                reductions.iter().map(|(op, array)| Reduction { operator: op.symbol().into(), array: array.clone() });
            let described = Loop {
                counter: header.counter.name().unwrap_or_default(),
                depth: found.depth,
                statements: found.statements.clone(),
                parallel,
                reductions: reductions.collect(),
                minimal_distance,
            };
            let pragmas = described.pragmas(found);
            loops.push(described);
            pragmas
        });
        Self { run_time_check: code.guard.to_string(), code: text, loops }
    }
}

impl Loop {
    fn pragmas(&self, found: &ast::Loop) -> Vec<String> {
        if let Some(distance) = &self.minimal_distance {
            return vec![format!("#pragma minimal dependence distance: {distance}")];
        }
        let clause = |same: &[Reduction]| {
            let arrays: Vec<&str> = same.iter().map(|reduction| reduction.array.as_str()).collect();
            format!(" reduction ({} : {})", same[0].operator, arrays.join(", "))
        };
        let clauses: String = self.reductions.chunk_by(|a, b| a.operator == b.operator).map(clause).collect();
        let outermost = if found.has_threads { "omp parallel for" } else { "known-parallel" };
        let marks = [("simd", found.is_innermost), (outermost, !found.is_in_parallel_loop)];
        let applying = marks.into_iter().filter(|&(_, applies)| applies && self.parallel == Some(true));
        applying.map(|(mark, _)| format!("#pragma {mark}{clauses}")).collect()
    }
}

impl Display for ListedScop<DependenceReport> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "    Function: {}\n    Region: {}", Escaped(&self.function), Escaped(&self.region))?;
        self.premises.iter().try_for_each(|premise| writeln!(out, "    Premise: {}", Escaped(premise)))?;
        self.content.fmt(out)
    }
}

impl Display for ListedScop<NestReport> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, ":: isl ast :: {} :: {}", Escaped(&self.function), Escaped(&self.region))?;
        let Some(nest) = &self.content.nest else {
            return writeln!(out, ":: isl ast generation and code generation was skipped!\n");
        };
        for premise in &self.premises {
            writeln!(out, "// Assumed, and not checked below: {}", Escaped(premise))?;
        }
        writeln!(out, "\nif ({})\n", Escaped(&nest.run_time_check))?;
        nest.code.split_terminator('\n').try_for_each(|line| writeln!(out, "{}", Escaped(line)))?;
        writeln!(out, "\nelse\n    {{  /* original code */ }}\n")
    }
}
