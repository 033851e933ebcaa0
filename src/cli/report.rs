//! The `report` command.

use super::driver::{self, Task};
use super::inputs::Paths;
use super::model_options::ModelOptions;
use super::optimize::OptimizerFlags;
use super::sources::Sources;
use super::{Status, files, loops, output, plot};
use crate::arena::IndexSet;
use crate::optimize::{self, Settings};
use crate::picture::{self, Changes, NestSection, Request, Setting, Trouble};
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
        let work = |task: &Task| self.nests(task, &sources, &settings);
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

    fn nests(&self, task: &Task, sources: &Sources, optimizer: &Settings) -> Vec<NestSection> {
        let (file, lines) = (task.source.name, &task.source.lines);
        let source = &|path: &Path, checksum: Option<&str>| sources.lines(path, checksum, Path::new(file));
        let request = Request { file, lines, source, settings: &self.param, options: &self.options };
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
