//! Turns the results of an analysis into the content of a report.

use super::loops;
use super::names::{self, Names};
use super::{self as report, Lines, Location, Refusal, SourceLocation};
use crate::affine::Facts;
use crate::analyze::{Analysis, Outcome};
use crate::arena::IndexSet;
use crate::cfg::Extent;
use crate::ir::{BlockId, Printer, Span, Style, ValueId};
use crate::poly::{self, Failure, Map};
use crate::scev::Expr;
use crate::scop::{self, ArrayKind, Scop, Sign};
use std::rc::Rc;

/// What a description is for.
#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// The text report: Polly's names, and nothing that it does not show.
    Text,
    /// JSON: names that isl can read, locations and assumptions.
    Data(&'a Lines<'a>),
}

/// Describes the regions of one function.
pub struct Describer<'a> {
    analysis: &'a Analysis<'a>,
    printer: Rc<Printer<'a>>,
    purpose: Purpose<'a>,
    /// Names are as `opt` prints them, even if the report then cannot be read back.
    is_verbatim: bool,
    lists_instructions: bool,
}

impl<'a> Describer<'a> {
    pub fn new(analysis: &'a Analysis<'a>, style: Style, purpose: Purpose<'a>) -> Self {
        let Facts { module, function, options, .. } = analysis.facts();
        let (printer, is_verbatim) = (Rc::new(Printer::new(module, function, style)), matches!(style, Style::Opt));
        Self { analysis, printer, purpose, is_verbatim, lists_instructions: options.print_instructions }
    }

    /// One that lists each statement's instructions, whatever the options say.
    pub fn with_instructions(&self) -> Self {
        Self { printer: self.printer.clone(), lists_instructions: true, ..*self }
    }

    pub fn function(&self) -> String {
        let name = self.analysis.facts().module.function_name(self.analysis.facts().function);
        name.text().map_or_else(|| name.to_string(), String::from)
    }

    /// A region as a model names it: `%entry---%exit`.
    pub fn region(&self, extent: Extent) -> String {
        let exit = extent.exit.map_or_else(|| "FunctionExit".into(), |exit| self.printer.block(exit));
        format!("{}---{exit}", self.printer.block(extent.entry))
    }

    /// A region as `opt`'s headers name it: `entry => exit`.
    pub fn region_title(&self, extent: Extent) -> String {
        let name = |block: BlockId| match self.analysis.facts().function.blocks[block].name.text() {
            Some(text) => text.to_owned(),
            None => self.printer.block(block),
        };
        format!("{} => {}", name(extent.entry), extent.exit.map_or_else(|| "<Function Return>".into(), name))
    }

    /// The names to use in `scop`'s sets.
    pub fn names(&self, scop: &Scop) -> Names {
        match self.purpose {
            Purpose::Text if self.is_verbatim => Names::default(),
            Purpose::Text => Names::escaped(scop),
            Purpose::Data(_) => Names::readable(scop),
        }
    }

    pub fn scop(&self, scop: &Scop) -> Result<report::Scop, Failure> {
        poly::budget(self.analysis.facts().options.model_computeout, || {
            let names = &self.names(scop);
            let schedules = scop.statement_schedules();
            let statements = scop.statements.iter().zip(&schedules);
            report::Scop {
                function: self.function(),
                region: self.region(scop.extent),
                location: self.region_location(scop.extent),
                max_loop_depth: scop.max_loop_depth,
                invariant_accesses: (scop.invariant_classes.iter())
                    .map(|class| self.invariant(scop, class, names))
                    .collect(),
                context: names.spell(&scop.context),
                assumed_context: names.spell(&scop.assumed),
                invalid_context: names.spell(&scop.invalid),
                defined_behavior_context: scop.defined_behavior.as_ref().map(|set| names.spell(set)),
                assumptions: self.assumptions(scop, names),
                premises: self.premises(scop),
                parameters: self.parameters(scop, names),
                arrays: scop.arrays.values().map(|array| self.array(scop, array, names)).collect(),
                alias_groups: scop.alias_groups.iter().flat_map(|group| alias_lines(scop, group, names)).collect(),
                statements: statements.map(|(next, schedule)| self.statement(scop, next, schedule, names)).collect(),
            }
        })
    }

    /// What an extended model assumes beyond its contexts and alias groups.
    pub fn premises(&self, scop: &Scop) -> Vec<String> {
        if scop.premises.is_empty() {
            return Vec::new();
        }
        let (facts, names) = (self.analysis.facts(), loops::Names::new(self.analysis.facts()));
        let words: IndexSet<String> =
            scop.premises.iter().map(|&premise| loops::premise_in_words(facts, &names, premise).text).collect();
        words.into_iter().collect()
    }

    /// The rejected regions, then the dismissed ones.
    pub fn refusals(&self) -> (Vec<Refusal>, Vec<Refusal>) {
        let (mut rejected, mut dismissed) = (Vec::new(), Vec::new());
        for region in &self.analysis.regions {
            let refusal = |reason: &str, message: String, span: Span, blamed: Option<ValueId>| Refusal {
                function: self.function(),
                region: self.region(region.extent),
                reason: reason.into(),
                message,
                location: self.location(span, blamed.into_iter().chain(self.instructions(region.extent.entry))),
            };
            match &region.outcome {
                Outcome::Rejected(why) => {
                    rejected.push(refusal(why.reason.code(), why.reason.to_string(), why.span, why.instruction));
                }
                Outcome::Dismissed(why) => {
                    dismissed.push(refusal(why.cause.code(), why.cause.to_string(), why.span, None));
                }
                Outcome::Modelled(_) | Outcome::NotExamined => {}
            }
        }
        (rejected, dismissed)
    }

    /// Where a region starts.
    pub fn region_location(&self, extent: Extent) -> Option<Location> {
        self.location(self.analysis.facts().function.blocks[extent.entry].span, self.instructions(extent.entry))
    }

    /// The source lines of a region, as `FILE:FIRST-LAST`.
    pub fn source_lines(&self, extent: Extent) -> Option<String> {
        let Facts { module, function, structure, .. } = self.analysis.facts();
        let mut places = (function.blocks.ids())
            .filter(|&block| extent.contains(block, &structure.dominators))
            .flat_map(|block| function.insts(block))
            .filter_map(|(_, inst)| module.source_location(inst));
        let first = places.next()?;
        let (low, high) =
            places.fold((first.line, first.line), |(low, high), next| (low.min(next.line), high.max(next.line)));
        Some(format!("{}:{low}-{high}", first.file))
    }

    fn instructions(&self, block: BlockId) -> impl Iterator<Item = ValueId> {
        self.analysis.facts().function.blocks[block].insts.iter().copied()
    }

    /// The start of `span`, with the source position of the first of `values` that has one.
    fn location(&self, span: Span, values: impl IntoIterator<Item = ValueId>) -> Option<Location> {
        let Purpose::Data(lines) = self.purpose else { return None };
        let Facts { module, function, .. } = self.analysis.facts();
        let (line, column) = lines.position(span.start as usize);
        let source = (values.into_iter())
            .filter_map(|value| module.source_location(function.inst(value)?))
            .find(|place| place.line != 0)
            .map(|place| SourceLocation { file: place.file, line: place.line, column: place.column });
        Some(Location { line, column, source })
    }

    /// The name of an array or a statement as it is listed.
    fn listed(&self, name: &str) -> String {
        match self.purpose {
            Purpose::Text if !self.is_verbatim => names::for_text(name, false),
            _ => name.into(),
        }
    }

    fn expression(&self, expr: Expr) -> String {
        self.analysis.facts().scev.display(expr, &self.printer).to_string()
    }

    fn assumptions(&self, scop: &Scop, names: &Names) -> Vec<report::Assumption> {
        if matches!(self.purpose, Purpose::Text) {
            return Vec::new();
        }
        let describe = |assumption: &scop::Assumption| {
            let in_block = || assumption.block.into_iter().flat_map(|block| self.instructions(block));
            let blamed =
                in_block().filter(|&value| self.analysis.facts().function.values[value].span == assumption.span);
            report::Assumption {
                kind: assumption.kind.code().into(),
                restriction: assumption.sign == Sign::Restricted,
                set: names.spell(&assumption.set),
                location: self.location(assumption.span, blamed.chain(in_block())),
            }
        };
        scop.assumptions.iter().map(describe).collect()
    }

    fn parameters(&self, scop: &Scop, names: &Names) -> Vec<report::Parameter> {
        let mut parameters: Vec<report::Parameter> = Vec::new();
        for parameter in &scop.parameters {
            let mut name = parameter.id.name().unwrap_or_default();
            // isl tells equal names apart with primes.
            while parameters.iter().any(|earlier| earlier.name == name) {
                name.push('\'');
            }
            let expression = self.analysis.facts().scev.display_as_of(parameter.expr, &parameter.flags, &self.printer);
            parameters.push(report::Parameter { name, isl_name: names.of(&parameter.id), expression });
        }
        parameters
    }

    fn array(&self, scop: &Scop, array: &scop::Array, names: &Names) -> report::Array {
        let size = |size: &scop::Size| report::Size {
            expression: self.expression(size.expr),
            function: names.spell(&size.function),
        };
        report::Array {
            name: self.listed(&array.name),
            isl_name: names.of(&array.id),
            element_type: array.element.to_string(),
            element_size: array.element_size,
            sizes: array.sizes.iter().map(|next| next.as_ref().map(size)).collect(),
            base_pointer_origin: array.origin.map(|origin| self.listed(&scop.arrays[origin].name)),
        }
    }

    fn invariant(&self, scop: &Scop, class: &scop::InvariantClass, names: &Names) -> report::Invariant {
        match (class.accesses.first(), &class.context) {
            (Some(access), Some(context)) => report::Invariant::Hoisted {
                access: self.access(scop, access, names),
                execution_context: names.spell(context),
            },
            _ => report::Invariant::Unused { class_pointer: self.expression(class.pointer) },
        }
    }

    fn statement(&self, scop: &Scop, statement: &scop::Statement, schedule: &Map, names: &Names) -> report::Statement {
        let function = self.analysis.facts().function;
        let own = || statement.instructions.iter().copied();
        let entry = statement.blocks.first().copied().unwrap_or(scop.extent.entry);
        let span = own().next().map_or(function.blocks[entry].span, |first| function.values[first].span);
        let print = |value: ValueId| self.printer.instruction(value);
        report::Statement {
            name: self.listed(&statement.name),
            isl_name: names.of(&statement.id),
            location: self.location(span, own().chain(self.instructions(entry))),
            domain: names.spell(&statement.domain),
            schedule: names.spell(schedule),
            accesses: statement.accesses.iter().map(|access| self.access(scop, access, names)).collect(),
            instructions: self.lists_instructions.then(|| own().map(print).collect()),
        }
    }

    fn access(&self, scop: &Scop, access: &scop::Access, names: &Names) -> report::Access {
        let array = &scop.arrays[access.array];
        report::Access {
            kind: match access.kind {
                scop::AccessKind::Read => report::AccessKind::Read,
                scop::AccessKind::MustWrite => report::AccessKind::MustWrite,
                scop::AccessKind::MayWrite => report::AccessKind::MayWrite,
            },
            array: array.name.clone(),
            reduction: access.reduction.map(|operator| operator.symbol().into()),
            scalar: scop.role(access) != ArrayKind::Memory,
            relation: names.spell(&access.relation),
            original_relation: access.original.as_ref().map(|(_, relation)| match relation.plain_is_empty() {
                true if !access.is_write() => String::new(),
                _ => names.spell(relation),
            }),
            location: self.location(self.analysis.facts().function.values[access.value].span, [access.value]),
        }
    }
}

/// One list for each read-only array, with all the written ones after it.
fn alias_lines(scop: &Scop, group: &scop::AliasGroup, names: &Names) -> Vec<Vec<report::Footprint>> {
    let describe = |footprint: &scop::Footprint| report::Footprint {
        array: scop.arrays[footprint.array].name.clone(),
        min: names.spell(&footprint.min),
        max: names.spell(&footprint.max),
    };
    let written: Vec<report::Footprint> = group.written.iter().map(describe).collect();
    if group.read_only.is_empty() {
        return vec![written];
    }
    group
        .read_only
        .iter()
        .map(|read| std::iter::once(describe(read)).chain(written.iter().cloned()).collect())
        .collect()
}
