//! The `verify` command.

use super::analyze::TextOrJson;
use super::driver::{self, Finished, Source, Task};
use super::inputs::{self, Input};
use super::model_options::ModelOptions;
use super::optimize::{self, OptimizerFlags};
use super::output::{self, Label};
use super::{Status, snippet};
use crate::analyze::{Analysis, Depth};
use crate::arena::HashMap;
use crate::deps::{BUDGET_FLAG, Dependences};
use crate::ir::{Module, Printer, Span, Style};
use crate::loops::{self, LoopVerdict, Verdict};
use crate::optimize::Settings;
use crate::options::DependenceLevel;
use crate::report::{self, Describer, Escaped, Location, Purpose, read};
use crate::scop::Scop;
use crate::verify::{self, Claim, Comparison, Coverage, Effort, Outcome};
use crate::{parse, poly};
use anstyle::AnsiColor;
use schemars::JsonSchema;
use serde::Serialize;
use std::path::{Path, PathBuf};

pub const EXAMPLES: &str = "\
Examples:
  polly-rs verify gemm.ll
  polly-rs verify --extended --format json kernels/
  polly-rs verify --model gemm.polly.txt gemm.ll
  polly-rs verify --optimized --always gemm.ll
  polly-rs verify --optimized --against gemm.opt.ll gemm.ll";

#[derive(clap::Args)]
pub struct Verify {
    /// .ll files, folders that hold some, or `-` for standard input
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Check the models in this text or JSON report, in place of our own
    #[arg(long, value_name = "REPORT")]
    model: Option<PathBuf>,
    /// Run each rewritten function beside its original, and compare the two
    #[arg(long, conflicts_with = "model")]
    optimized: bool,
    /// With --optimized: the rewritten module [default: what `optimize` writes with the same options]
    #[arg(long, value_name = "NEW.ll", requires = "optimized")]
    against: Option<PathBuf>,
    /// The form of the report
    #[arg(long, value_enum, default_value_t = TextOrJson::Text)]
    format: TextOrJson,
    #[command(flatten)]
    effort: EffortFlags,
    #[command(flatten)]
    optimizer: OptimizerFlags,
    #[command(flatten)]
    pub options: ModelOptions,
}

/// The flags that make an [`Effort`].
#[derive(Clone, Copy, clap::Args)]
struct EffortFlags {
    /// Chooses the arguments and the contents of memory
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The most runs of each function
    #[arg(long, value_name = "N", default_value_t = 256)]
    runs: usize,
    /// Executions to check of each SCoP
    #[arg(long, value_name = "N", default_value_t = 16)]
    executions: usize,
    /// Instructions after which an execution is cut off, and checked up to there
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..=100_000_000))]
    steps: u64,
}

impl From<EffortFlags> for Effort {
    fn from(EffortFlags { seed, runs, executions, steps }: EffortFlags) -> Self {
        Self { seed, runs, executions, steps }
    }
}

/// The output of `polly-rs verify --format json`.
#[derive(Default, JsonSchema, Serialize)]
pub struct Verification {
    /// The version of this format.
    #[schemars(range(min = 1, max = 1))]
    schema: u32,
    /// The numbers of SCoPs with each outcome; with `--optimized`, of functions.
    #[serde(flatten)]
    counts: Counts,
    scops: Vec<Checked>,
    /// With `--extended`: the numbers of verdicts, other than `unknown`, with each outcome.
    verdicts: Counts,
    loops: Vec<Checked>,
    /// With `--optimized`: the functions that were rewritten.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    functions: Vec<Checked>,
    /// Why a file, or one of its functions, could not be analyzed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    errors: Vec<String>,
}

#[derive(Default, JsonSchema, Serialize)]
struct Counts {
    verified: usize,
    skipped: usize,
    mismatches: usize,
}

#[derive(JsonSchema, Serialize)]
struct Checked {
    file: String,
    function: String,
    /// A SCoP's entry and exit blocks, as in `%for.cond---%for.end`, or a loop's header. Empty for a whole function.
    region: String,
    /// Of a loop: `parallel`, `reduction` or `sequential`.
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    location: Option<Location>,
    #[serde(flatten)]
    outcome: Outcome,
    /// Of a rewritten function.
    #[serde(skip_serializing_if = "Option::is_none")]
    coverage: Option<Coverage>,
    /// The position of the model in the stored report.
    #[serde(skip)]
    stored: Option<usize>,
}

/// The models of a stored report.
struct Stored {
    name: String,
    scops: Vec<(Option<String>, report::Scop)>,
    /// Their positions, by function and region.
    positions: HashMap<(String, String), Vec<usize>>,
}

fn refuse(problem: &dyn miette::Diagnostic, input: &Input, text: &str) -> Status {
    output::eprint(&snippet::render(problem, Label::Error, &input.name, text));
    Status::BadInput
}

/// A module whose functions were rewritten.
struct Rewritten {
    text: String,
    module: Module,
}

impl Rewritten {
    fn read(path: &Path) -> Result<Self, Status> {
        let input = Input::new(path);
        let text = input.read().map_err(|problem| refuse(&*problem, &input, ""))?;
        let module = parse::parse(&text).map_err(|problem| refuse(&problem, &input, &text))?.module;
        Ok(Self { text, module })
    }

    /// What `optimize` makes of `text`, if anything changes.
    fn of(input: &Input, text: &str, settings: &Settings) -> Result<Option<Self>, Status> {
        let Some(text) = optimize::rewrite(&input.name, text, settings)?.text else { return Ok(None) };
        let module = parse::parse(&text).map_err(|problem| {
            output::error(format_args!("{}: internal error: the new code cannot be read: {problem}", input.name));
            Status::Internal
        })?;
        Ok(Some(Self { module: module.module, text }))
    }

    /// Compares the function of `task` with its rewritten form, unless their texts are the same.
    fn check(&self, task: &Task, effort: Effort) -> Option<Checked> {
        let Source { name, lines, module, .. } = task.source;
        let symbol = module.function_name(task.function);
        let range = |span: Span| span.start as usize..span.end as usize;
        let new = verify::definition(&self.module, symbol).and_then(|new| self.text.get(range(new.span)));
        if new == lines.text().get(range(task.function.span)) {
            return None;
        }
        let Comparison { outcome, coverage } = verify::optimized(module, &self.module, symbol, effort);
        let (line, column) = lines.position(task.function.span.start as usize);
        Some(Checked {
            file: (*name).to_owned(),
            function: symbol.text().map_or_else(|| symbol.to_string(), String::from),
            region: String::new(),
            verdict: None,
            location: Some(Location { line, column, source: None }),
            outcome,
            coverage: Some(coverage),
            stored: None,
        })
    }
}

impl Stored {
    fn read(path: &Path) -> Result<Self, Status> {
        let input = Input::new(path);
        let text = input.read().map_err(|problem| refuse(&*problem, &input, ""))?;
        let stored = read::read(&text).map_err(|problem| output::error(format_args!("{}:{problem}", input.name)))?;
        if stored.only_statements {
            return Err(output::error(format_args!(
                "{}: this report has statements only; use one of `analyze`",
                input.name
            )));
        }
        let mut positions: HashMap<_, Vec<usize>> = HashMap::default();
        for (position, (_, scop)) in stored.scops.iter().enumerate() {
            positions.entry((scop.function.clone(), scop.region.clone())).or_default().push(position);
        }
        Ok(Self { name: input.name, scops: stored.scops, positions })
    }

    /// The model of a region. Of several, the one that names `file`.
    fn find(&self, file: &str, function: String, region: String) -> Option<usize> {
        match &self.positions.get(&(function, region))?[..] {
            [only] => Some(*only),
            several => several.iter().copied().find(|&position| self.scops[position].0.as_deref() == Some(file)),
        }
    }
}

impl Verify {
    pub fn run(mut self) -> Status {
        self.options.dependences_analysis_level = DependenceLevel::Statement;
        let stored = match self.model.as_deref().map(Stored::read).transpose() {
            Ok(stored) => stored,
            Err(status) => return status,
        };
        let rewritten = match self.against.as_deref().map(Rewritten::read).transpose() {
            Ok(rewritten) => rewritten,
            Err(status) => return status,
        };
        let (mut status, mut all) =
            (Status::Success, Verification { schema: report::SCHEMA, ..Verification::default() });
        let inputs = inputs::expand(&self.paths, &mut status);
        if rewritten.is_some() && inputs.len() > 1 {
            return output::error("--against goes with one original file");
        }
        let work = |task: &Task| {
            if let Some(rewritten) = &rewritten {
                return crate::detect::is_selected_function(task.source.module, task.function, &self.options)
                    .then(|| rewritten.check(task, self.effort.into()))
                    .flatten()
                    .into_iter()
                    .collect();
            }
            let scops = self.check(task, &task.analyze(&self.options, Depth::Model), stored.as_ref());
            let loops = (self.options.extended && stored.is_none()).then(|| self.check_verdicts(task));
            scops.into_iter().chain(loops.into_iter().flatten()).collect::<Vec<_>>()
        };
        let mut count = |finished: Finished<Vec<Checked>>| {
            finished.results.into_iter().flatten().for_each(|checked| self.add(&mut all, checked));
            all.errors.extend(finished.errors);
        };
        if self.optimized && rewritten.is_none() {
            for input in &inputs {
                status.raise(self.check_own_code(input, &mut count).unwrap_or_else(|failed| failed));
            }
        } else {
            status.raise(driver::run(&inputs, work, |_, finished| count(finished)));
        }
        if let Some(Stored { name, scops, .. }) = stored {
            let mut is_checked = vec![false; scops.len()];
            all.scops.iter().filter_map(|checked| checked.stored).for_each(|position| is_checked[position] = true);
            for ((file, scop), _) in scops.into_iter().zip(is_checked).filter(|(_, is_checked)| !is_checked) {
                let outcome = Outcome::Skipped { reason: "the input, under these options, has no such SCoP".into() };
                let file = file.unwrap_or_else(|| name.clone());
                self.add(
                    &mut all,
                    Checked {
                        file,
                        function: scop.function,
                        region: scop.region,
                        location: None,
                        verdict: None,
                        outcome,
                        coverage: None,
                        stored: None,
                    },
                );
            }
        }
        if all.counts.mismatches + all.verdicts.mismatches > 0 {
            status.raise(Status::Failed);
        }
        let text = match self.format {
            TextOrJson::Json => output::json(&all),
            TextOrJson::Text if self.optimized => all.counts.text("function"),
            TextOrJson::Text if self.options.extended => all.counts.text("SCoP") + &all.verdicts.text("verdict"),
            TextOrJson::Text => all.counts.text("SCoP"),
        };
        output::print_or_exit(&text, status);
        status
    }

    /// Optimises `input`, and gives `count` the comparisons of the functions that changed.
    fn check_own_code(&self, input: &Input, count: impl FnOnce(Finished<Vec<Checked>>)) -> Result<Status, Status> {
        let text = input.read().map_err(|problem| refuse(&*problem, input, ""))?;
        let Some(new) = Rewritten::of(input, &text, &self.optimizer.settings(&self.options)?)? else {
            return Ok(Status::Success);
        };
        let (finished, status) =
            driver::run_text(&input.name, &text, |task| Vec::from_iter(new.check(task, self.effort.into())));
        count(finished);
        Ok(status)
    }

    fn add(&self, all: &mut Verification, checked: Checked) {
        let (counts, list) = if checked.verdict.is_some() {
            (&mut all.verdicts, &mut all.loops)
        } else if checked.coverage.is_some() {
            (&mut all.counts, &mut all.functions)
        } else {
            (&mut all.counts, &mut all.scops)
        };
        match checked.outcome {
            Outcome::Verified { .. } => counts.verified += 1,
            Outcome::Skipped { .. } => counts.skipped += 1,
            Outcome::Mismatch(_) => counts.mismatches += 1,
        }
        if self.format == TextOrJson::Text {
            output::print_if_read(&checked.text());
        }
        list.push(checked);
    }

    fn check(&self, task: &Task, analysis: &Analysis, stored: Option<&Stored>) -> Vec<Checked> {
        let describer = Describer::new(analysis, Style::AsWritten, Purpose::Data(&task.source.lines));
        let (mut results, mut claims, mut pending) = (Vec::new(), Vec::new(), Vec::new());
        for own in analysis.scops() {
            let (file, function, region) =
                (task.source.name.to_owned(), describer.function(), describer.region(own.extent));
            let position = stored.map(|stored| stored.find(&file, function.clone(), region.clone()));
            let claim = match stored.zip(position) {
                Some((_, None)) => continue,
                Some((stored, Some(position))) => {
                    Some(Claim { report: stored.scops[position].1.clone(), own, flows: None })
                }
                None => self.claim(task, &describer, own),
            };
            pending.extend(claim.is_some().then_some(results.len()));
            claims.extend(claim);
            let outcome = Outcome::Skipped { reason: "its model could not be described".into() };
            results.push(Checked {
                file,
                function,
                region,
                location: describer.region_location(own.extent),
                verdict: None,
                outcome,
                coverage: None,
                stored: position.flatten(),
            });
        }
        for (position, outcome) in
            pending.into_iter().zip(verify::models(analysis, task.function, claims, self.effort.into()))
        {
            results[position].outcome = outcome;
        }
        results
    }

    fn check_verdicts(&self, task: &Task) -> Vec<Checked> {
        let Source { name, lines, module, .. } = task.source;
        let checked = loops::judge(module, task.function, &self.options, |judgement| {
            let (function, symbol) = (judgement.facts.function, module.function_name(task.function));
            let printer = Printer::new(module, function, Style::AsWritten);
            let describe = |(verdict, outcome): (&LoopVerdict, Outcome)| {
                let header = judgement.facts.structure.loops.header(verdict.id);
                let (line, column) = lines.position(function.blocks[header].span.start as usize);
                Checked {
                    file: (*name).to_owned(),
                    function: symbol.text().map_or_else(|| symbol.to_string(), String::from),
                    region: printer.block(header),
                    verdict: Some(match verdict.verdict {
                        Verdict::Parallel => "parallel",
                        Verdict::Reduction => "reduction",
                        _ => "sequential",
                    }),
                    location: Some(Location { line, column, source: None }),
                    outcome,
                    coverage: None,
                    stored: None,
                }
            };
            verify::verdicts(judgement.facts, &judgement.loops, task.function, self.effort.into())
                .into_iter()
                .map(describe)
                .collect()
        });
        checked.unwrap_or_default()
    }

    /// Our own model as a report gives it, with its flow dependences.
    fn claim<'a>(&self, task: &Task, describer: &Describer, own: &'a Scop) -> Option<Claim<'a>> {
        let report = task.within_budget(describer.scop(own), "a model cannot be described", "--model-computeout")?;
        let flows = Dependences::compute(own, &self.options).and_then(|found| {
            poly::budget(self.options.model_computeout, || {
                describer.names(own).spell(&found.raw.union(found.reduction))
            })
        });
        let what = format!("flows in {} are checked against the accesses alone", report.region);
        Some(Claim { flows: task.within_budget(flows, &what, BUDGET_FLAG), report, own })
    }
}

impl Counts {
    fn text(&self, noun: &str) -> String {
        let Self { verified, skipped, mismatches } = self;
        let all = output::count(verified + skipped + mismatches, noun);
        format!("{all}: {verified} verified, {skipped} skipped, {mismatches} with a mismatch\n")
    }
}

impl Checked {
    fn text(&self) -> String {
        let line = self.location.as_ref().map(|location| format!(":{}", location.line)).unwrap_or_default();
        let (kind, unit) =
            self.verdict.map_or((String::new(), "instance"), |verdict| (format!("{verdict} loop "), "iteration"));
        let place = format!("{}{line}: {} {kind}{}", self.file, self.function, self.region);
        let (word, colour, lines) = match &self.outcome {
            Outcome::Verified { executions, .. } if self.coverage.is_some() => {
                let Coverage { new_runs, overlapping_runs, regions, regions_reached } =
                    self.coverage.unwrap_or_default();
                let runs = output::count(*executions, "run");
                let mut extent = format!("{runs}, {new_runs} through new code, {overlapping_runs} with overlaps");
                if regions_reached < regions {
                    extent += &format!("; {regions_reached} of {regions} new regions reached");
                }
                ("verified", AnsiColor::Green, vec![extent])
            }
            Outcome::Verified { executions, partial, instances } => {
                let cut = if *partial > 0 { format!(", {partial} of them cut off") } else { String::new() };
                let extent =
                    format!("{} in {}{cut}", output::count(*instances, unit), output::count(*executions, "execution"));
                ("verified", AnsiColor::Green, vec![extent])
            }
            Outcome::Skipped { reason } => ("skipped", AnsiColor::Yellow, vec![reason.clone()]),
            Outcome::Mismatch(mismatch) => {
                let values: Vec<String> =
                    mismatch.parameters.iter().map(|(name, value)| format!("{name} = {value}")).collect();
                let lines = vec![
                    mismatch.kind.to_string(),
                    format!("parameters: {}", if values.is_empty() { "none".into() } else { values.join(", ") }),
                    format!("instance:   {}", mismatch.instance),
                    format!("expected:   {}", mismatch.expected),
                    format!("observed:   {}", mismatch.observed),
                ];
                ("mismatch", AnsiColor::Red, lines)
            }
        };
        let style = output::on_stdout(colour.on_default().bold());
        let lines: Vec<String> = lines.iter().map(|line| Escaped(line).to_string()).collect();
        format!("{}: {style}{word}{style:#}: {}\n", Escaped(place.trim_end()), lines.join("\n  "))
    }
}
