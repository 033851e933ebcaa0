//! The `analyze` and `split` commands.

use super::driver::{self, Task};
use super::inputs::{Input, Paths};
use super::model_options::ModelOptions;
use super::passes::{self, After};
use super::{Status, files, output};
use crate::analyze::{Analysis, Depth};
use crate::arena::HashMap;
use crate::ir::Style;
use crate::options::Options;
use crate::pipeline::Recipe;
use crate::report::text::Statements;
use crate::report::{self, Describer, Escaped, File, Purpose, Report, Scop, jscop};
use clap::ValueEnum;
use std::fmt::Write;
use std::path::{Path, PathBuf};

pub const EXAMPLES: &str = "\
Examples:
  clang -S -emit-llvm -fno-discard-value-names gemm.c && polly-rs analyze gemm.ll
  polly-rs analyze --print-instructions --only-func '^gemm$' build/
  polly-rs analyze --format json gemm.ll
  polly-rs analyze --format jscop -o scops gemm.ll";

pub const SPLIT_EXAMPLES: &str = "\
Examples:
  polly-rs split --print-instructions kernel.ll";

#[derive(clap::Args)]
pub struct Analyze {
    #[command(flatten)]
    paths: Paths,
    /// The form of the report
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// The folder for the files of `--format jscop`
    #[arg(short, long, value_name = "DIR", required_if_eq("format", "jscop"))]
    output: Option<PathBuf>,
    #[command(flatten)]
    after: After,
    #[command(flatten)]
    pub options: ModelOptions,
}

#[derive(clap::Args)]
#[command(mut_arg("stmt_granularity", |flag| flag.default_value("bb")))]
pub struct Split {
    #[command(flatten)]
    paths: Paths,
    /// The form of the report
    #[arg(long, value_enum, default_value_t = TextOrJson::Text)]
    format: TextOrJson,
    #[command(flatten)]
    pub options: ModelOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// Polly's report
    Text,
    /// One document, with locations and the regions that have no model
    Json,
    /// One of Polly's JSCoP files for each SCoP
    Jscop,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum TextOrJson {
    Text,
    Json,
}

impl Analyze {
    pub fn run(self) -> Status {
        let recipe = &self.after.recipe();
        match (self.format, &self.output) {
            (Format::Jscop, _) if !recipe.passes.is_empty() => {
                output::error("--after is not for --format jscop: a JSCoP file is imported before any pass runs")
            }
            (Format::Jscop, Some(folder)) => export(&self.paths, &self.options, folder),
            (_, Some(_)) => output::error("--output is only for --format jscop; other reports go to standard output"),
            (Format::Json, _) => print_json(&self.paths, &self.options, recipe),
            _ => print_text(&self.paths, &self.options, |task, analysis| text(task, analysis, recipe, Scop::to_string)),
        }
    }
}

impl Split {
    pub fn run(self) -> Status {
        let options = &Options { number_parts: true, ..Options::clone(&self.options) };
        let statements = |scop: &Scop| Statements(&scop.statements).to_string();
        let recipe = &Recipe::default();
        match self.format {
            TextOrJson::Json => print_json(&self.paths, options, recipe),
            TextOrJson::Text => {
                print_text(&self.paths, options, |task, analysis| text(task, analysis, recipe, statements))
            }
        }
    }
}

/// Describes one model; a failure is reported.
pub fn describe(task: &Task, describer: &Describer, scop: &crate::scop::Scop) -> Option<Scop> {
    task.within_budget(describer.scop(scop), "a model is left out", "--model-computeout")
}

fn models_after(task: &Task, analysis: &Analysis, purpose: Purpose, recipe: &Recipe) -> Vec<Scop> {
    let describer = Describer::new(analysis, Style::AsWritten, purpose);
    let each = |scop| describe(task, &describer, passes::after(task, analysis.facts(), scop, recipe).scop());
    analysis.scops().into_iter().filter_map(each).collect()
}

fn text(task: &Task, analysis: &Analysis, recipe: &Recipe, print: impl Fn(&Scop) -> String) -> String {
    models_after(task, analysis, Purpose::Text, recipe).iter().map(print).collect()
}

/// Counts loops, for the line that says how many have no model.
#[derive(Clone, Copy, Default)]
struct Coverage {
    loops: usize,
    unmodelled: usize,
}

/// Models each function of `paths`, and at the end says how many loops got no model.
pub fn for_each_file<T: Send>(
    paths: &Paths,
    options: &Options,
    work: impl Fn(&Task, &Analysis) -> T + Sync,
    mut consume: impl FnMut(&Input, Vec<T>, Vec<String>),
) -> Status {
    let (mut status, mut total) = (Status::Success, Coverage::default());
    let inputs = paths.expand(&mut status);
    let each = |task: &Task| {
        let analysis = &task.analyze(options, Depth::Model);
        let loops = analysis.facts().structure.loops.ids().len();
        (work(task, analysis), Coverage { loops, unmodelled: analysis.unmodelled_loops().len() })
    };
    let mut functions = 0;
    status.raise(driver::run(&inputs, each, |input, finished| {
        let (results, counts): (Vec<T>, Vec<Coverage>) = finished.results.into_iter().unzip();
        functions += counts.len();
        total.loops += counts.iter().map(|count| count.loops).sum::<usize>();
        total.unmodelled += counts.iter().map(|count| count.unmodelled).sum::<usize>();
        consume(input, results, finished.errors);
    }));
    if total.unmodelled > 0 {
        let (some, all) = (output::count(total.unmodelled, "loop"), total.loops);
        output::note(format_args!("{some} of {all} got no model; `polly-rs loops` says why"));
    } else if total.loops == 0 && functions > 0 {
        output::note("the input has no loops");
    }
    status
}

/// Prints what `work` makes of each function. With several files, a line names each that has results.
pub fn print_text(paths: &Paths, options: &Options, work: impl Fn(&Task, &Analysis) -> String + Sync) -> Status {
    let several = paths.are_several();
    for_each_file(paths, options, work, |input, results, _| {
        let mut text = String::new();
        if several && results.iter().any(|result| !result.is_empty()) {
            let _ = writeln!(text, "File: {}", Escaped(&input.name));
        }
        text.extend(results);
        output::print(&text);
    })
}

fn print_json(paths: &Paths, options: &Options, recipe: &Recipe) -> Status {
    let work = |task: &Task, analysis: &Analysis| {
        let purpose = Purpose::Data(&task.source.lines);
        (models_after(task, analysis, purpose, recipe), Describer::new(analysis, Style::AsWritten, purpose).refusals())
    };
    let mut files = Vec::new();
    let status = for_each_file(paths, options, work, |input, results, errors| {
        let mut file = File { path: input.name.clone(), errors, ..File::default() };
        for (scops, (rejected, dismissed)) in results {
            file.scops.extend(scops);
            file.rejected.extend(rejected);
            file.dismissed.extend(dismissed);
        }
        files.push(file);
    });
    output::print_json(&Report { schema: report::SCHEMA, files });
    status
}

/// The name and content of one model's JSCoP file. Its sets have names that Polly can read back.
pub fn jscop_file(
    task: &Task,
    analysis: &Analysis,
    scop: &crate::scop::Scop,
    arrays: jscop::Arrays,
) -> Option<(String, Vec<u8>)> {
    let describer = Describer::new(analysis, Style::Opt, Purpose::Data(&task.source.lines));
    let model = describe(task, &describer, scop)?;
    Some((
        jscop::file_name(&model.function, &model.region),
        jscop::content(&model, describer.source_lines(scop.extent), arrays),
    ))
}

fn export(paths: &Paths, options: &Options, folder: &Path) -> Status {
    let work = |task: &Task, analysis: &Analysis| -> Vec<(String, Vec<u8>)> {
        analysis
            .scops()
            .into_iter()
            .filter_map(|scop| jscop_file(task, analysis, scop, jscop::Arrays::IfImportable))
            .collect()
    };
    let mut status = Status::Success;
    let mut writers: HashMap<String, String> = HashMap::default();
    let analyzed = for_each_file(paths, options, work, |input, results, _| {
        for (name, content) in results.into_iter().flatten() {
            let path = folder.join(&name);
            let written = match writers.get(&name) {
                Some(first) => Err(format!(
                    "{}: {} holds a SCoP of {first} already; export the two files to different folders",
                    input.name,
                    path.display()
                )),
                None => files::write_file(&path, &content),
            };
            writers.entry(name).or_insert_with(|| input.name.clone());
            match written {
                Ok(()) => output::print(&format!("{}\n", Escaped(&path.display().to_string()))),
                Err(message) => status.raise(output::error(message)),
            }
        }
    });
    status.max(analyzed)
}
