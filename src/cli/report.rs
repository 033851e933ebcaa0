//! The `report` command.

use super::driver::{self, Task};
use super::inputs::Paths;
use super::model_options::ModelOptions;
use super::optimize::OptimizerFlags;
use super::sources::Sources;
use super::{Status, files, loops, output, plot, texts};
use crate::arena::IndexSet;
use crate::openmp::{Plan, Surroundings, Text};
use crate::optimize::{self, Settings};
use crate::picture::{self, Changes, NestSection, Request, Setting, Trouble};
use crate::report::loops::Loop;
use std::path::{Path, PathBuf};

pub const EXAMPLES: &str = "\
Examples:
  clang -S -emit-llvm -g kernel.c && polly-rs report kernel.ll -o kernel.html
  polly-rs report --param n=8 --only-func '^gemm$' build/ -o gemm.html";

#[derive(clap::Args)]
pub struct Report {
    #[command(flatten)]
    paths: Paths,
    /// The HTML file to write, or `-` for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Draw with this value for each parameter of that name [default: small values for which the model holds]
    #[arg(long, value_name = "NAME=VALUE", value_delimiter = ',')]
    param: Vec<Setting>,
    #[command(flatten)]
    optimizer: OptimizerFlags,
    #[command(flatten)]
    pub options: ModelOptions,
}

impl Report {
    pub fn run(self) -> Status {
        let (mut status, sources) = (Status::Success, Sources::default());
        let settings = match self.optimizer.settings(&self.options) {
            Ok(settings) => settings,
            Err(status) => return status,
        };
        let inputs = self.paths.expand_linked(&mut status);
        let (mut nests, mut errors) = (Vec::new(), Vec::new());
        let with_directives = texts::with_directives(&inputs);
        let work = |task: &Task| self.nests(task, &sources, &with_directives, &settings);
        status.raise(driver::run(&inputs, work, |_, finished| {
            nests.extend(finished.results.into_iter().flatten());
            errors.extend(finished.errors);
        }));
        if nests.is_empty() && status != Status::Success {
            return status;
        }
        let known: IndexSet<&String> = nests.iter().flat_map(|nest| &nest.parameters).collect();
        if let Err(message) = plot::check_settings(&self.param, &known) {
            return status.max(output::error(message));
        }
        if nests.is_empty() {
            output::note("the input has no loops");
        }
        let title = match &inputs[..] {
            [only] => only.name.rsplit(['/', '\\']).next().unwrap_or_default().to_owned(),
            _ => output::count(inputs.len(), "file"),
        };
        status.max(files::write_result(&self.output, &picture::page(&title, &nests, &errors)))
    }

    fn nests(
        &self,
        task: &Task,
        sources: &Sources,
        with_directives: &[Text],
        optimizer: &Settings,
    ) -> Vec<NestSection> {
        let (file, lines) = (task.source.name, &task.source.lines);
        let source = &|path: &Path, checksum: Option<&str>| sources.lines(path, checksum, Path::new(file));
        let directive = &|judged: &Loop| directive(task, sources, with_directives, judged);
        let request = Request { file, lines, source, directive, settings: &self.param, options: &self.options };
        let nests = crate::loops::judge(task.source.module, task.function, &self.options, |judgement| {
            let described = crate::report::loops::describe(judgement, file, lines);
            loops::report_internal_errors(task, &described);
            let optimized = optimize::function(task.source.module, task.function, optimizer);
            let changes = optimized.map(|optimized| Changes::new(&optimized, &request)).unwrap_or_default();
            (picture::nests(judgement, &described, &changes, &request), changes.troubles)
        });
        let (nests, troubles) = nests.unwrap_or_default();
        for trouble in nests.iter().flat_map(|nest| &nest.troubles).chain(&troubles) {
            match trouble {
                Trouble::Outside { .. } => task.error(trouble),
                Trouble::TooComplex => task.warn(format_args!("a picture is left out: {trouble}")),
                Trouble::Internal(_) => task.internal_error(trouble),
            }
        }
        nests
    }
}

/// What `annotate --reassociate` would write above this loop, or why it would not. `None` for a language without OpenMP.
fn directive(task: &Task, sources: &Sources, project: &[Text], judged: &Loop) -> Option<Result<String, String>> {
    let named = judged.location.source.as_ref().map_or("", |at| &at.file);
    let syntax = texts::syntax_of(task.source.input, Path::new(named))?;
    let find = || {
        let own = judged.in_source.as_ref().ok_or("that takes the source, or its IR at `-O0 -g`")?;
        let text =
            sources.text(own, syntax, Path::new(task.source.name)).ok_or("its source is missing or has changed")?;
        if text.is_renumbered() {
            return Err("its file has `#line` directives".into());
        }
        let is_in_project = task.source.input.is_some_and(|input| input.member().is_some());
        let surroundings = Surroundings(if is_in_project { project } else { std::slice::from_ref(&*text) });
        Plan { text: &text, surroundings, loops: &[], reassociates: true, refused: Default::default() }
            .directive_of(judged)
    };
    Some(find())
}
