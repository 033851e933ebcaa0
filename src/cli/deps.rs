//! The `deps` and `ast` commands.

use super::analyze::{TextOrJson, for_each_file, print_text};
use super::driver::Task;
use super::inputs::Paths;
use super::model_options::ModelOptions;
use super::passes::{self, After};
use super::{Status, output};
use crate::analyze::Analysis;
use crate::ast::{self, Parity};
use crate::deps::{BUDGET_FLAG, Dependences};
use crate::ir::Style;
use crate::options::Options;
use crate::poly::{self, Failure};
use crate::report::dependences::{DependenceReport, ListedFile, ListedScop, Listing, NestReport, Relations};
use crate::report::{self, Describer, Purpose};
use crate::scop::{Cause, Scop};
use serde::Serialize;
use std::fmt::Display;

pub const EXAMPLES: &str = "\
Examples:
  polly-rs deps gemm.ll
  polly-rs deps --dependences-analysis-level reference-wise --format json gemm.ll";

pub const AST_EXAMPLES: &str = "\
Examples:
  polly-rs ast gemm.ll
  polly-rs ast --stmt-granularity store gemm.ll";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    paths: Paths,
    /// The form of the report
    #[arg(long, value_enum, default_value_t = TextOrJson::Text)]
    format: TextOrJson,
    #[command(flatten)]
    after: After,
    #[command(flatten)]
    pub options: ModelOptions,
}

impl Arguments {
    pub fn deps(self) -> Status {
        self.list(|subject| {
            let dependences = subject.dependences(BUDGET_FLAG);
            subject.dependence_report(dependences.as_ref(), true)
        })
    }

    pub fn ast(self) -> Status {
        self.list(|subject| {
            let dependences = subject.dependences(BUDGET_FLAG);
            subject.nest_report(dependences.as_ref(), None)
        })
    }

    fn list<T: Serialize + Send>(&self, describe: impl Fn(&mut Subject) -> T + Sync) -> Status
    where
        ListedScop<T>: Display,
    {
        let recipe = self.after.recipe();
        let work = |task: &Task, analysis: &Analysis| -> Vec<ListedScop<T>> {
            let purpose =
                if self.format == TextOrJson::Json { Purpose::Data(&task.source.lines) } else { Purpose::Text };
            let describer = Describer::new(analysis, Style::AsWritten, purpose);
            let each = |scop: &Scop| {
                let new = passes::after(task, analysis.facts(), scop, &recipe);
                let mut subject =
                    Subject::new(task, &describer, &self.options, new.scop()).scheduled_from(&new.unscheduled);
                let content = describe(&mut subject);
                subject.listed(content)
            };
            analysis.scops().into_iter().map(each).collect()
        };
        if self.format == TextOrJson::Text {
            let text =
                |task: &Task, analysis: &Analysis| work(task, analysis).iter().map(ToString::to_string).collect();
            return print_text(&self.paths, &self.options, text);
        }
        let mut files = Vec::new();
        let status = for_each_file(&self.paths, &self.options, work, |input, results, errors| {
            files.push(ListedFile { path: input.name.clone(), scops: results.into_iter().flatten().collect(), errors });
        });
        output::print_json(&Listing { schema: report::SCHEMA, files });
        status
    }
}

/// One model to report on, and what has gone wrong with that so far.
pub struct Subject<'a, 'b> {
    task: &'a Task<'a>,
    describer: &'a Describer<'b>,
    options: &'a Options,
    scop: &'a Scop,
    /// The same before it was rescheduled.
    unscheduled: &'a Scop,
    incomplete: Option<String>,
}

impl<'a, 'b> Subject<'a, 'b> {
    pub fn new(task: &'a Task<'a>, describer: &'a Describer<'b>, options: &'a Options, scop: &'a Scop) -> Self {
        Self { task, describer, options, scop, unscheduled: scop, incomplete: None }
    }

    /// Has the dependences be those of `unscheduled`. The new order keeps them, but may have shuffled a reduction.
    pub fn scheduled_from(self, unscheduled: &'a Scop) -> Self {
        Self { unscheduled, ..self }
    }

    /// `flag` is how the user would spell the budget's flag.
    pub fn dependences(&mut self, flag: &'static str) -> Option<Dependences> {
        self.attempt(Dependences::compute(self.unscheduled, self.options), "dependences", flag)
    }

    pub fn dependence_report(&mut self, dependences: Option<&Dependences>, with_distances: bool) -> DependenceReport {
        let dependences = dependences.and_then(|dependences| {
            let describe = || Relations::new(self.scop, dependences, &self.describer.names(self.scop), with_distances);
            self.attempt(poly::budget(self.options.model_computeout, describe), "distances", "--model-computeout")
        });
        DependenceReport { dependences }
    }

    pub fn nest_report(&mut self, dependences: Option<&Dependences>, parity: Option<Parity>) -> NestReport {
        let nest = ast::generate(self.scop, dependences, self.options, parity);
        NestReport { nest: self.attempt(nest, "loop nest", "--ast-computeout").map(Into::into) }
    }

    pub fn listed<T>(self, content: T) -> ListedScop<T> {
        let Self { describer, scop, incomplete, .. } = self;
        let (region, location) = (describer.region(scop.extent), describer.region_location(scop.extent));
        ListedScop {
            function: describer.function(),
            region,
            location,
            premises: describer.premises(scop),
            content,
            incomplete,
        }
    }

    fn attempt<T>(&mut self, result: Result<T, Failure>, what: &str, flag: &'static str) -> Option<T> {
        if let Err(failure) = &result {
            self.incomplete = Some(format!("no {what}: {}", Cause::of_failure(failure.clone(), flag)));
        }
        self.task.within_budget(result, &format!("no {what} for {}", self.describer.region(self.scop.extent)), flag)
    }
}
