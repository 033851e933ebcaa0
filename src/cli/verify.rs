//! The `verify` command.

use super::analyze::TextOrJson;
use super::driver::{self, Source, Task};
use super::inputs::{self, Input};
use super::model_options::ModelOptions;
use super::output::{self, Label};
use super::{Status, snippet};
use crate::analyze::{Analysis, Depth};
use crate::arena::HashMap;
use crate::deps::{BUDGET_FLAG, Dependences};
use crate::ir::{Printer, Style};
use crate::loops::{self, LoopVerdict, Verdict};
use crate::options::DependenceLevel;
use crate::poly;
use crate::report::{self, Describer, Escaped, Location, Purpose, read};
use crate::scop::Scop;
use crate::verify::{self, Claim, Effort, Outcome};
use anstyle::AnsiColor;
use schemars::JsonSchema;
use serde::Serialize;
use std::path::{Path, PathBuf};

pub const EXAMPLES: &str = "\
Examples:
  polly-rs verify gemm.ll
  polly-rs verify --extended --format json kernels/
  polly-rs verify --model gemm.polly.txt gemm.ll";

#[derive(clap::Args)]
pub struct Verify {
    /// .ll files, folders that hold some, or `-` for standard input
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Check the models in this text or JSON report, in place of our own
    #[arg(long, value_name = "REPORT")]
    model: Option<PathBuf>,
    /// The form of the report
    #[arg(long, value_enum, default_value_t = TextOrJson::Text)]
    format: TextOrJson,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    pub options: ModelOptions,
}

/// The output of `polly-rs verify --format json`.
#[derive(Default, JsonSchema, Serialize)]
pub struct Verification {
    /// The version of this format.
    #[schemars(range(min = 1, max = 1))]
    schema: u32,
    /// The numbers of SCoPs with each outcome.
    #[serde(flatten)]
    counts: Counts,
    scops: Vec<Checked>,
    /// With `--extended`: the numbers of `parallel` and `reduction` verdicts with each outcome.
    verdicts: Counts,
    loops: Vec<Checked>,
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
    /// A SCoP's entry and exit blocks, as in `%for.cond---%for.end`, or a loop's header.
    region: String,
    /// Of a loop: `parallel` or `reduction`.
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    location: Option<Location>,
    #[serde(flatten)]
    outcome: Outcome,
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

impl Stored {
    fn read(path: &Path) -> Result<Self, Status> {
        let input = Input::new(path);
        let text = input.read().map_err(|problem| {
            output::eprint(&snippet::render(&*problem, Label::Error, &input.name, ""));
            Status::BadInput
        })?;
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
        let (mut status, mut all) =
            (Status::Success, Verification { schema: report::SCHEMA, ..Verification::default() });
        let inputs = inputs::expand(&self.paths, &mut status);
        let work = |task: &Task| {
            let scops = self.check(task, &task.analyze(&self.options, Depth::Model), stored.as_ref());
            let loops = (self.options.extended && stored.is_none()).then(|| self.check_verdicts(task));
            scops.into_iter().chain(loops.into_iter().flatten()).collect::<Vec<_>>()
        };
        status.raise(driver::run(&inputs, work, |_, finished| {
            finished.results.into_iter().flatten().for_each(|checked| self.add(&mut all, checked));
            all.errors.extend(finished.errors);
        }));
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
            TextOrJson::Text if self.options.extended => all.counts.text("SCoP") + &all.verdicts.text("verdict"),
            TextOrJson::Text => all.counts.text("SCoP"),
        };
        output::print_or_exit(&text, status);
        status
    }

    fn add(&self, all: &mut Verification, checked: Checked) {
        let (counts, list) = if checked.verdict.is_some() {
            (&mut all.verdicts, &mut all.loops)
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
                stored: position.flatten(),
            });
        }
        for (position, outcome) in pending.into_iter().zip(verify::models(analysis, task.function, claims, self.effort))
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
                    verdict: Some(if verdict.verdict == Verdict::Parallel { "parallel" } else { "reduction" }),
                    location: Some(Location { line, column, source: None }),
                    outcome,
                    stored: None,
                }
            };
            verify::verdicts(judgement.facts, &judgement.loops, task.function, self.effort)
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
        format!("{}: {style}{word}{style:#}: {}\n", Escaped(&place), lines.join("\n  "))
    }
}
