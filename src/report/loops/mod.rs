//! The content of the `loops` report. The doc comments are the descriptions in its JSON Schema.
//!
//! A field that older reports of schema 1 lack is always written, but optional in the schema.

mod clauses;
mod conditions;
mod names;
mod obstacles;
mod overlaps;

pub use clauses::{Clause, Helper, InSource, Variable, clauses, grouped, operator};
pub use conditions::{formula, premise_in_words, without_lines};
pub use names::Names;

use super::{Lines, Location, SourceLocation};
use crate::ir::{self, Span, ValueId};
use crate::loops::{self, DependenceKind, Judgement, LoopVerdict, Obstacle, Operator, Storage, Supposition};
use schemars::JsonSchema;
use serde::Serialize;
use std::path::PathBuf;

/// The output of `polly-rs loops --format json`.
#[derive(JsonSchema, Serialize)]
pub struct LoopReport {
    /// The version of this format.
    #[schemars(range(min = 1, max = 1))]
    pub schema: u32,
    /// In source order, each loop before those inside it.
    pub loops: Vec<Loop>,
    /// With `--check-pragmas`, each loop directive of the sources.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pragmas: Option<Vec<Pragma>>,
    /// Why a file, or one of its functions, could not be analyzed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub errors: Vec<String>,
}

/// What was found of one OpenMP directive for a loop.
#[derive(JsonSchema, Serialize)]
pub struct Pragma {
    pub file: String,
    pub line: usize,
    /// Its name, such as `parallel for`.
    pub directive: String,
    pub standing: Standing,
    /// Its faults, what is in doubt, or the conditions under which it is safe.
    pub reasons: Vec<String>,
}

#[derive(Clone, Copy, JsonSchema, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Safe,
    Conditional,
    Undecided,
    Wrong,
}

#[derive(Clone, JsonSchema, Serialize)]
pub struct Loop {
    /// The input: a `.ll` file or a source.
    pub file: String,
    /// The IR symbol.
    pub function: String,
    /// The function as its language spells it.
    pub function_name: String,
    /// Its name without namespace or parameters, from debug information.
    #[serde(skip)]
    pub short_name: Option<String>,
    /// The label of the loop's header block.
    pub header: String,
    /// From 1.
    pub depth: usize,
    pub location: Location,
    pub verdict: VerdictWord,
    /// The function is optimised IR. The compiler may have rewritten the loop, so the verdict is about the IR, and
    /// need not hold for the source.
    #[schemars(skip_serializing_if = "std::ops::Not::not")]
    pub optimised: bool,
    /// The verdict holds when all of these do.
    pub conditions: Vec<Condition>,
    /// Why the loop is not simply parallel: its obstacles, its dependence or its accumulations.
    pub reasons: Vec<Reason>,
    pub reductions: Vec<Reduction>,
    /// The variables that go up or down by a fixed step.
    #[schemars(skip_serializing_if = "Vec::is_empty")]
    pub linear: Vec<Linear>,
    /// The variables and arrays of which each iteration needs its own copy, besides those that the loop's body defines.
    #[schemars(skip_serializing_if = "Vec::is_empty")]
    pub private: Vec<Private>,
    /// The same for every variable from outside the body that the loop sets, in OpenMP's terms.
    #[schemars(skip_serializing_if = "Vec::is_empty")]
    pub clauses: Vec<Clause>,
    /// A guess at the instructions that it runs in one call of its function, with 100 for each unknown trip count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub work: Option<u64>,
    #[serde(skip)]
    pub in_source: Option<InSource>,
    /// What would make an unknown loop `parallel`, or with `reductions` a `reduction`: all of these, and its conditions.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parallel_if: Vec<String>,
    /// How a sequential loop could be rewritten.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<Advice>,
    /// A dependence that a sequential loop carries.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dependence: Option<Dependence>,
}

#[derive(Clone, Copy, JsonSchema, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "Verdict")]
pub enum VerdictWord {
    Parallel,
    Reduction,
    Sequential,
    Unknown,
}

/// What is said of every verdict on optimised IR, and what to do about it.
pub const ABOUT_THE_IR: &str = "the compiler may have rewritten a loop, so a verdict on optimised IR need not hold for the source; \
    compile with -O0 to judge that";

impl Loop {
    /// Whether it has a verdict that may not hold for its source.
    pub fn is_about_the_ir(&self) -> bool {
        self.optimised && self.verdict != VerdictWord::Unknown
    }

    /// Whether threads could share it, if need be after its `parallel_if` is confirmed.
    pub fn is_useful(&self) -> bool {
        matches!(self.verdict, VerdictWord::Parallel | VerdictWord::Reduction) || !self.parallel_if.is_empty()
    }

    /// The copies that the iterations need of what is in memory, as a phrase.
    pub fn copies(&self) -> Option<String> {
        let phrase = |private: &Private| match (private.first, private.last) {
            (false, false) => private.name.clone(),
            (true, false) => format!("{} (copied in)", private.name),
            (false, true) => format!("{} (the last one's is kept)", private.name),
            (true, true) => format!("{} (copied in, and the last one's is kept)", private.name),
        };
        let all: Vec<String> = self.private.iter().filter(|private| private.in_memory).map(phrase).collect();
        (!all.is_empty()).then(|| format!("each iteration needs its own {}", all.join(", ")))
    }
}

impl VerdictWord {
    pub const ALL: [VerdictWord; 4] = [Self::Parallel, Self::Reduction, Self::Sequential, Self::Unknown];

    pub fn word(self) -> &'static str {
        ["parallel", "reduction", "sequential", "unknown"][self as usize]
    }
}

#[derive(Clone, JsonSchema, Serialize)]
pub struct Condition {
    /// A stable code, such as `no-overlap`.
    pub code: String,
    pub text: String,
    /// The same as an expression of the source that could stand before the loop.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub test: Option<String>,
}

#[derive(Clone, JsonSchema, Serialize)]
pub struct Advice {
    /// `interchange`, `split` or `skew`.
    pub code: String,
    pub text: String,
}

#[derive(Clone, JsonSchema, Serialize)]
pub struct Reason {
    /// A stable code, such as `non-affine-access`.
    pub code: String,
    pub message: String,
    /// What to change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<String>,
    #[serde(flatten)]
    pub place: Place,
}

/// An instruction, or the start of a block.
#[derive(Clone, JsonSchema, Serialize)]
pub struct Place {
    pub location: Location,
    /// Its line in the `.ll` file.
    pub instruction: String,
    /// Where the source file may be found.
    #[serde(skip)]
    pub source_path: Option<PathBuf>,
    #[serde(skip)]
    pub source_checksum: Option<String>,
}

#[derive(Clone, JsonSchema, Serialize)]
pub struct Reduction {
    /// One of `+ * & | ^ min max`, `=` for a flag that is only ever set to one value, or `arg` for what is set along
    /// with a minimum or maximum, such as its index.
    pub operator: String,
    /// The variable or array.
    pub target: String,
    pub in_memory: bool,
    /// Another order of the iterations would round floating-point values differently.
    pub reassociates: bool,
    /// With a NaN among the values, another order could give another minimum or maximum.
    #[schemars(skip_serializing_if = "std::ops::Not::not")]
    pub depends_on_nans: bool,
}

#[derive(Clone, JsonSchema, Serialize)]
pub struct Linear {
    pub name: String,
    /// In bytes, for a pointer.
    pub step: String,
}

#[derive(Clone, JsonSchema, Serialize)]
pub struct Private {
    pub name: String,
    pub in_memory: bool,
    /// An iteration may read the value from before the loop.
    pub first: bool,
    /// The value of the last iteration that sets it may be read after the loop.
    pub last: bool,
}

#[derive(Clone, JsonSchema, Serialize)]
pub struct Dependence {
    /// `flow` (write, then read), `anti` (read, then write) or `output` (write, then write).
    pub kind: String,
    /// The variable or array.
    pub through: String,
    pub in_memory: bool,
    pub source: Place,
    pub sink: Place,
    /// The least distance, in iterations.
    pub distance: i128,
    pub distance_is_constant: bool,
    /// The source's and the sink's iteration, counted from 0.
    pub example: [i128; 2],
    /// Parameter values for which the example occurs.
    pub example_parameters: Vec<Binding>,
    /// The iterations of the loops around it in which it does, outermost first, as far as the model has them.
    #[schemars(skip_serializing_if = "Vec::is_empty")]
    pub example_outer: Vec<i128>,
    /// Values of arguments, loads and calls that give the parameters theirs.
    #[schemars(skip_serializing_if = "Vec::is_empty")]
    pub example_inputs: Vec<Binding>,
}

#[derive(Clone, JsonSchema, Serialize)]
pub struct Binding {
    pub name: String,
    pub value: i128,
}

/// The loops of one function of `file`.
pub fn describe(judgement: &Judgement, file: &str, lines: &Lines) -> Vec<Loop> {
    let describer = Describer { judgement, names: Names::new(judgement.facts), lines };
    let all = judgement.loops.iter().zip(judgement.in_source()).zip(judgement.work());
    all.map(|((verdict, in_source), work)| Loop { work: Some(work), ..describer.one(verdict, in_source, file) })
        .collect()
}

struct Describer<'a, 'j> {
    judgement: &'j Judgement<'a>,
    names: Names<'a>,
    lines: &'j Lines<'j>,
}

impl Describer<'_, '_> {
    fn one(&self, verdict: &LoopVerdict, found: Option<loops::InSource>, file: &str) -> Loop {
        let (facts, names) = (self.judgement.facts, &self.names);
        let name = facts.module.function_name(facts.function);
        let function = name.text().map_or_else(|| name.to_string(), String::from);
        let header = &facts.function.blocks[facts.loops().header(verdict.id)];
        let start = loops::loop_location(facts, verdict.id);
        let mut reasons = self.obstacles(&verdict.reasons, header.span, &start);
        let mut reductions = Vec::new();
        // The parts of a structure have lost its name.
        let carried = |phi: ValueId| {
            let whole = found.iter().flat_map(|found| &found.variables).find(|variable| variable.phis.contains(&phi));
            whole.and_then(|whole| whole.name.clone().ok()).unwrap_or_else(|| names.carried(phi))
        };
        for accumulation in &verdict.accumulations {
            let in_memory = facts.is_load(accumulation.source) || !accumulation.stores.is_empty();
            let target = accumulation
                .stores
                .first()
                .filter(|_| !facts.is_load(accumulation.source))
                .map_or_else(|| carried(accumulation.source), |&store| names.array_of(store));
            let (operator, reassociates) = (symbol(accumulation.operator), accumulation.reassociates);
            let rounding = if reassociates { "; another order would reassociate floating point" } else { "" };
            let depends_on_nans = accumulation.depends_on_nans;
            let nans = if depends_on_nans { "; with a NaN, the result would depend on the order" } else { "" };
            let message = match accumulation.operator {
                Operator::Set(value) => format!("{target} is only ever set to {}", names.value(value)),
                Operator::Follows(leader) => {
                    format!("{target} is set whenever {} is; among equals, the order decides", names.carried(leader))
                }
                _ => format!("{target} accumulates with {operator}{rounding}{nans}"),
            };
            reasons.push(Reason {
                code: "accumulation".into(),
                message,
                help: None,
                place: self.place_of(accumulation.update),
            });
            reductions.push(Reduction { operator: operator.into(), target, in_memory, reassociates, depends_on_nans });
        }
        let dependence = verdict.dependence.as_ref().map(|dependence| self.dependence(dependence));
        reasons.extend(dependence.iter().zip(&verdict.dependence).map(|(told, found)| Reason {
            code: "dependence".into(),
            message: in_words(told, found.kind),
            help: None,
            place: told.sink.clone(),
        }));
        let in_source = found.as_ref().map(|found| clauses::describe(facts, names, self.lines, found));
        let mut described = Loop {
            clauses: Vec::new(),
            work: None,
            in_source,
            file: file.into(),
            function_name: names::demangled(&function),
            function,
            short_name: facts.module.subprogram_name(facts.function).map(String::from),
            header: format!("%{}", header.name),
            depth: facts.loops().depth(verdict.id),
            location: self.place(header.span, start).location,
            verdict: VerdictWord::ALL[verdict.verdict as usize],
            optimised: self.judgement.is_optimised,
            conditions: conditions::in_words(facts, names, verdict, found.as_ref().map_or(&[], |found| &found.tests)),
            reasons,
            reductions,
            linear: (verdict.counters.iter())
                .map(|counter| Linear { name: names.carried(counter.phi), step: names.expression(counter.step) })
                .collect(),
            private: verdict.privates.iter().map(|private| self.private(private)).collect(),
            parallel_if: verdict.parallel_if.iter().map(|&supposition| self.supposition(supposition)).collect(),
            advice: verdict.advice.map(|advice| self.advice(verdict, advice)),
            dependence,
        };
        if described.is_useful() {
            described.clauses = match &described.in_source {
                Some(own) => clauses(&own.variables, facts.module.is_fortran(facts.function)),
                None => clauses::of_the_ir(&described),
            };
        }
        described
    }

    fn supposition(&self, supposition: Supposition) -> String {
        match supposition {
            Supposition::DistinctRows(base) => format!("the rows of {} are distinct", self.names.value(base)),
            Supposition::NoDuplicates(base) => format!("{} has no duplicates", self.names.value(base)),
            Supposition::NotDecreasing(base) => format!("{} does not decrease", self.names.value(base)),
        }
    }

    fn advice(&self, verdict: &LoopVerdict, advice: loops::Advice) -> Advice {
        let counter = |id, other: &str| self.names.variable_of_loop(id).unwrap_or_else(|| other.into());
        let (code, text) = match advice {
            loops::Advice::Interchange(inner) => {
                let inner = self.names.variable_of_loop(inner).map_or("inside".into(), |name| format!("over {name}"));
                ("interchange", format!("interchange it with the loop {inner}, which is parallel as the outer one too"))
            }
            loops::Advice::Split(write) => {
                let array = self.names.array_of(write);
                ("split", format!("split it: the statement that writes {array} would be parallel in a loop of its own"))
            }
            loops::Advice::Skew { inner, factor } => {
                let times = if factor == 1 { String::new() } else { format!("{factor}*") };
                let front = format!("{times}{} + {}", counter(verdict.id, "outer"), counter(inner, "inner"));
                (
                    "skew",
                    format!("skew it: the iterations with one value of {front}, each counted from 0, are independent"),
                )
            }
        };
        Advice { code: code.into(), text }
    }

    /// One without an instruction is shown at `start`, the loop's place in the source.
    fn obstacles(&self, obstacles: &[Obstacle], header: Span, start: &Option<ir::SourceLocation>) -> Vec<Reason> {
        let reason = |obstacle: &Obstacle| {
            let wording = obstacles::in_words(self.judgement.facts, &self.names, obstacle);
            let place = match obstacle.instruction() {
                Some(instruction) => self.place_of(instruction),
                None => self.place(wording.span.unwrap_or(header), start.clone()),
            };
            let help = Some(wording.help.into());
            (obstacle.is_access(), Reason { code: wording.code.into(), message: wording.message, help, place })
        };
        let mut reasons: Vec<(bool, Reason)> = obstacles.iter().map(reason).collect();
        // A load and a store of one element say the same.
        let line = |reason: &Reason| reason.place.location.source.as_ref().map(|at| at.line);
        reasons.dedup_by(|(is_access, later), (_, earlier)| {
            *is_access && later.message == earlier.message && line(later) == line(earlier)
        });
        reasons.into_iter().map(|(_, reason)| reason).collect()
    }

    fn private(&self, private: &loops::Private) -> Private {
        let (name, in_memory) = match private.storage {
            Storage::Register(phi) => (self.names.carried(phi), false),
            Storage::Memory(base) => (self.names.value(base), true),
        };
        Private { name, in_memory, first: private.is_first, last: private.is_last }
    }

    fn dependence(&self, found: &loops::Dependence) -> Dependence {
        let (names, mut parameters) = (&self.names, Vec::<Binding>::new());
        // Two loads of a variable share its name, and mostly its value.
        for &(parameter, value) in &found.parameters {
            let mut name = names.expression(parameter);
            while parameters.iter().any(|other| other.name == name && other.value != value) {
                name.push('\'');
            }
            if parameters.iter().all(|other| other.name != name) {
                parameters.push(Binding { name, value });
            }
        }
        Dependence {
            kind: ["flow", "anti", "output"][found.kind as usize].into(),
            through: if found.in_register { names.carried(found.through) } else { names.value(found.through) },
            in_memory: !found.in_register,
            source: self.place_of(found.source),
            sink: self.place_of(found.sink),
            distance: found.distance,
            distance_is_constant: found.is_distance_constant,
            example: found.example,
            example_outer: found.outer.clone(),
            example_inputs: found
                .inputs
                .iter()
                .map(|&(input, value)| Binding { name: names.value(input), value })
                .collect(),
            example_parameters: parameters,
        }
    }

    fn place_of(&self, instruction: ValueId) -> Place {
        let facts = self.judgement.facts;
        let own = |value: ValueId| facts.function.inst(value).and_then(|inst| facts.module.source_location(inst));
        // A phi has no line of its own, but what it passes on has.
        let inputs =
            facts.function.inst(instruction).into_iter().flat_map(|inst| inst.incoming()).map(|(input, _)| input);
        let at_its_block = || own(facts.function.terminator(facts.function.block_of(instruction)?).0);
        let source = own(instruction).or_else(|| inputs.filter_map(own).max()).or_else(at_its_block);
        self.place(facts.function.values[instruction].span, source)
    }

    fn place(&self, span: Span, source: Option<ir::SourceLocation>) -> Place {
        let (line, column) = self.lines.position(span.start as usize);
        let source_path = source.as_ref().map(|at| PathBuf::from(&at.directory).join(&at.file));
        let source_checksum = source.as_ref().and_then(|at| at.checksum.clone());
        let source = source.map(|at| SourceLocation { file: at.file, line: at.line, column: at.column });
        Place {
            location: Location { line, column, source },
            instruction: self.lines.rest_of_line(span.start as usize).into(),
            source_path,
            source_checksum,
        }
    }
}

fn symbol(operator: Operator) -> &'static str {
    match operator {
        Operator::Add => "+",
        Operator::Mul => "*",
        Operator::And => "&",
        Operator::Or => "|",
        Operator::Xor => "^",
        Operator::Min(_) => "min",
        Operator::Max(_) => "max",
        Operator::Set(_) => "=",
        Operator::Follows(_) => "arg",
    }
}

fn in_words(dependence: &Dependence, kind: DependenceKind) -> String {
    let Dependence { through, example: [first, second], distance, .. } = dependence;
    let what = match kind {
        DependenceKind::Output if !dependence.in_memory => {
            format!("overwrites the {through} that iteration {first} sets, and whichever sets it last gives the result")
        }
        _ if !dependence.in_memory => format!("uses the {through} that iteration {first} computes"),
        DependenceKind::Flow => format!("reads an element of {through} that iteration {first} writes"),
        DependenceKind::Anti => format!("overwrites an element of {through} that iteration {first} reads"),
        DependenceKind::Output => format!("overwrites an element of {through} that iteration {first} writes"),
    };
    let bindings: Vec<String> =
        dependence.example_parameters.iter().map(|Binding { name, value }| format!("{name} = {value}")).collect();
    let with = if bindings.is_empty() { String::new() } else { format!(", with {}", bindings.join(", ")) };
    let more = if dependence.distance_is_constant { "" } else { " or more" };
    format!("{} dependence at distance {distance}{more}: iteration {second} {what}{with}", dependence.kind)
}
