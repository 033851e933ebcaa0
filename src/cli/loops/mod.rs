//! The `loops` command.

mod pragmas;
mod text;

use super::analyze::TextOrJson;
use super::driver::{self, Task};
use super::inputs::Paths;
use super::model_options::ModelOptions;
use super::sources::Sources;
use super::{Status, output, texts};
use crate::options::Options;
use crate::report;
use crate::report::loops::{self as document, ABOUT_THE_IR, Loop, LoopReport, VerdictWord};
use crate::scop::Cause;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use text::{line, position};

pub const EXAMPLES: &str = "\
Examples:
  polly-rs loops kernel.c -- -Iinclude -DN=100
  polly-rs loops --summary -p build/compile_commands.json
  polly-rs loops --require-parallel saxpy --require-parallel gemm:12 kernel.c
  polly-rs loops --check-pragmas solver.f90
  polly-rs loops --format json kernel.ll";

#[derive(clap::Args)]
pub struct Loops {
    #[command(flatten)]
    paths: Paths,
    /// The form of the report
    #[arg(long, value_enum, default_value_t = TextOrJson::Text)]
    format: TextOrJson,
    /// List only the outermost loops that threads could share, one line each, the most work first
    #[arg(long)]
    summary: bool,
    /// List only the loops with one of these verdicts
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = verdict_word())]
    verdict: Vec<VerdictWord>,
    /// Exit with 1 unless the loops of FUNCTION, or those that start on LINE, exist and are parallel
    #[arg(long, value_name = "FUNCTION[:LINE]")]
    require_parallel: Vec<String>,
    /// Let a reduction pass --require-parallel
    #[arg(long, requires = "require_parallel")]
    accept_reductions: bool,
    /// Judge the sources' OpenMP directives, and exit with 1 if one covers a dependence or lacks a clause
    #[arg(long, conflicts_with_all = ["summary", "verdict"])]
    check_pragmas: bool,
    #[command(flatten)]
    pub options: ModelOptions,
}

fn verdict_word() -> impl TypedValueParser<Value = VerdictWord> {
    let named = |word: String| {
        VerdictWord::ALL.into_iter().find(|verdict| verdict.word() == word).unwrap_or(VerdictWord::Unknown)
    };
    PossibleValuesParser::new(VerdictWord::ALL.map(VerdictWord::word)).map(named)
}

/// The loops of one function. An internal error in a model is reported.
pub fn judge(task: &Task, options: &Options) -> Vec<Loop> {
    judge_with_names(task, options).0
}

/// With `--context`, also the names that it may use.
fn judge_with_names(task: &Task, options: &Options) -> (Vec<Loop>, Vec<String>) {
    let source = task.source;
    let judged = crate::loops::judge(source.module, task.function, options, |judgement| {
        let names = options.context.as_ref().map(|_| judgement.known_names()).unwrap_or_default();
        (document::describe(judgement, source.name, &source.lines), names)
    });
    let (loops, names) = judged.unwrap_or_default();
    report_internal_errors(task, &loops);
    (loops, names)
}

pub fn report_internal_errors(task: &Task, loops: &[Loop]) {
    for reason in loops
        .iter()
        .flat_map(|next| &next.reasons)
        .filter(|reason| reason.code == Cause::Internal(String::new()).code())
    {
        task.internal_error(&reason.message);
    }
}

impl Loops {
    pub fn run(self) -> Status {
        let (mut status, sources) = (Status::Success, Sources::default());
        let inputs = match self.check_pragmas {
            true => texts::inputs(&self.paths, "--check-pragmas", &mut status),
            false => self.paths.expand_linked(&mut status),
        };
        let is_check = self.check_pragmas || !self.require_parallel.is_empty();
        let is_listing = self.format == TextOrJson::Text && !self.summary && (!is_check || !self.verdict.is_empty());
        let work = |task: &Task| {
            let (loops, names) = judge_with_names(task, &self.options);
            let listed = loops.iter().filter(|next| is_listing && self.is_wanted(next));
            (text::function(listed, sources.changed_file(task), &sources), (loops, names))
        };
        // The check's outcome counts even if nobody reads the report.
        let print = if is_check { output::print_if_read } else { output::print };
        let mut unknown = self.options.context.as_deref().map(crate::loops::context_names).unwrap_or_default();
        let (mut loops, mut errors, mut judged, mut held) = (Vec::new(), Vec::new(), Vec::new(), String::new());
        status.raise(driver::run(&inputs, work, |input, finished| {
            for (text, (own, names)) in finished.results {
                unknown.retain(|name| !names.contains(name));
                loops.extend(own);
                held += &text;
            }
            if unknown.is_empty() {
                print(&std::mem::take(&mut held));
            }
            judged.extend(finished.errors.is_empty().then(|| input.clone()));
            errors.extend(finished.errors);
        }));
        if let Some(name) = unknown.first() {
            return status
                .max(output::error(format_args!("--context: no function with a loop has an integer called {name}")));
        }
        let pragmas = self.check_pragmas.then(|| pragmas::check(&inputs, &judged, &loops, &mut status));
        let failed = self.require(&loops, &mut status);
        let shown = self.shown(&loops);
        match (self.format, pragmas) {
            (TextOrJson::Json, pragmas) => {
                let loops = shown.into_iter().cloned().collect();
                print(&output::json(&LoopReport { schema: report::SCHEMA, loops, pragmas, errors }));
            }
            _ if loops.is_empty() && status != Status::Success => {}
            (_, Some(pragmas)) => print(&pragmas::text(&pragmas)),
            _ if self.summary => print(&(text::ranking(&shown) + &text::totals(&loops))),
            _ if is_listing => print(&text::totals(&loops)),
            _ => failed.into_iter().for_each(|next| print(&text::function([next].into_iter(), None, &sources))),
        }
        status
    }

    fn is_wanted(&self, judged: &Loop) -> bool {
        self.verdict.is_empty() || self.verdict.contains(&judged.verdict)
    }

    fn shown<'l>(&self, loops: &'l [Loop]) -> Vec<&'l Loop> {
        let mut covered = usize::MAX;
        let is_outermost = |next: &&Loop| {
            if next.depth > covered {
                return false;
            }
            let is_chosen = self.is_wanted(next) && (next.is_useful() || !self.summary || !self.verdict.is_empty());
            // A loop that hangs on a supposition hides no certain one.
            covered = if is_chosen && self.summary && next.parallel_if.is_empty() { next.depth } else { usize::MAX };
            is_chosen
        };
        let mut shown: Vec<&Loop> = loops.iter().filter(is_outermost).collect();
        if self.summary {
            shown.sort_by_key(|next| std::cmp::Reverse(next.work));
        }
        shown
    }

    /// The loops that fail `--require-parallel`, which are reported.
    fn require<'l>(&self, loops: &'l [Loop], status: &mut Status) -> Vec<&'l Loop> {
        let passes = |next: &Loop| {
            next.verdict == VerdictWord::Parallel || self.accept_reductions && next.verdict == VerdictWord::Reduction
        };
        let mut failed = Vec::new();
        for wanted in &self.require_parallel {
            let meant = named(wanted, loops);
            let mut faults = Vec::from_iter(meant.is_empty().then(|| "there is no such loop".to_owned()));
            for &next in meant.iter().filter(|next| !passes(next)) {
                faults.push(format!(
                    "the verdict of the loop at {} is {}",
                    position(&next.location, &next.file),
                    next.verdict.word()
                ));
                failed.push(next);
            }
            for fault in faults {
                output::error(format_args!("--require-parallel {wanted}: {fault}"));
                status.raise(Status::Failed);
            }
            if meant.iter().any(|next| next.is_about_the_ir()) {
                let message = format_args!("--require-parallel {wanted} has checked optimised IR: {ABOUT_THE_IR}");
                output::eprint(&output::labelled(output::Label::Warning, message));
            }
        }
        failed
    }
}

/// The loops that `FUNCTION[:LINE]` stands for.
fn named<'l>(wanted: &str, loops: &'l [Loop]) -> Vec<&'l Loop> {
    let numbered = wanted.rsplit_once(':').and_then(|(name, line)| Some((name, Some(line.parse::<usize>().ok()?))));
    let (name, on_line) = numbered.unwrap_or((wanted, None));
    let is_named = |next: &&Loop| {
        let without_parameters = next.function_name.split('(').next();
        [Some(&*next.function), Some(&next.function_name), without_parameters, next.short_name.as_deref()]
            .contains(&Some(name))
    };
    loops.iter().filter(is_named).filter(|next| on_line.is_none_or(|wanted| wanted == line(&next.location))).collect()
}
