//! What the commands share: read and parse the inputs, work on each function in parallel, report
//! what went wrong, and hand over the results in the order of the inputs.

use super::inputs::Input;
use super::output::{self, Label};
use super::{Status, snippet, threads};
use crate::analyze::{Analysis, Depth, Outcome};
use crate::ir::{Function, Module};
use crate::options::Options;
use crate::parse;
use crate::poly::{self, Failure, Patience};
use crate::report::Lines;
use crate::scop::Cause;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use std::fmt::Display;
use std::io::IsTerminal;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

/// Below this size, threads save little, and the functions of a file share one [`Patience`].
const PARALLEL_BYTES: usize = 24 << 10;
/// More warnings about one file are only counted.
const SHOWN_WARNINGS: usize = 5;
const PROGRESS_DELAY: Duration = Duration::from_millis(500);
/// For each function.
pub const DEFAULT_SECONDS: f64 = 60.0;

static SECONDS: OnceLock<f64> = OnceLock::new();

/// Sets the time after which the work on one function is cut short (0: never).
pub fn set_time_limit(seconds: f64) {
    SECONDS.get_or_init(|| seconds);
}

fn time_limit() -> Option<Duration> {
    Some(*SECONDS.get().unwrap_or(&DEFAULT_SECONDS))
        .filter(|&seconds| seconds > 0.0)
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
}

/// A parsed input.
pub struct Source<'a> {
    pub name: &'a str,
    pub lines: Lines<'a>,
    pub module: &'a Module,
    pub input: Option<&'a Input>,
}

/// The work on one function.
pub struct Task<'a> {
    pub source: &'a Source<'a>,
    /// As the file has it.
    pub function: &'a Function,
    problems: Mutex<Problems>,
}

/// What came of one input.
pub struct Finished<T> {
    /// One for each function whose work did not panic, in source order.
    pub results: Vec<T>,
    /// What went wrong, one line each. Standard error has them already.
    pub errors: Vec<String>,
}

#[derive(Default)]
struct Problems {
    status: Status,
    errors: Vec<String>,
    /// The errors and warnings, formatted for standard error.
    messages: String,
}

impl Problems {
    fn error(&mut self, status: Status, message: String) {
        self.status.raise(status);
        self.messages += &output::labelled(Label::Error, &message);
        self.errors.push(message);
    }

    fn refuse(&mut self, problem: &dyn miette::Diagnostic, name: &str, text: &str) {
        self.status.raise(Status::BadInput);
        self.messages += &snippet::render(problem, Label::Error, name, text);
        self.errors.push(snippet::summary(problem, name, text));
    }

    fn warn(&mut self, message: impl Display) {
        self.messages += &output::labelled(Label::Warning, message);
    }
}

impl Task<'_> {
    /// Analyzes the function. Regions that were dismissed for an internal error are reported.
    pub fn analyze(&self, options: &Options, depth: Depth) -> Analysis<'_> {
        self.analyze_as(self.function, options, depth)
    }

    /// The same for another form of the function.
    pub fn analyze_as<'f>(&'f self, function: &'f Function, options: &Options, depth: Depth) -> Analysis<'f> {
        let analysis = Analysis::new(self.source.module, function, options, depth);
        for region in &analysis.regions {
            if let Outcome::Dismissed(dismissal) = &region.outcome {
                match &dismissal.cause {
                    Cause::Internal(message) => self.internal_error(message),
                    cause @ Cause::Budget { .. } => self.warn(format_args!("a region has no model: {cause}")),
                    _ => {}
                }
            }
        }
        for why in analysis.scops().iter().filter_map(|scop| scop.coarsened.as_ref()) {
            self.warn(format_args!("a model has may-writes in place of exact conditions: {}", why.cause));
        }
        analysis
    }

    /// The result of some isl work under the budget that `flag` sets; a failure is reported.
    pub fn within_budget<T>(&self, result: Result<T, Failure>, what: &str, flag: &'static str) -> Option<T> {
        match result.map_err(|failure| Cause::of_failure(failure, flag)) {
            Ok(result) => return Some(result),
            Err(Cause::Internal(message)) => self.internal_error(message),
            Err(cause) => self.warn(format_args!("{what}: {cause}")),
        }
        None
    }

    /// Reports a fault of this program.
    pub fn internal_error(&self, message: impl Display) {
        self.problems().error(Status::Internal, format!("{}: internal error: {message}", self.place()));
    }

    /// Reports bad input or usage.
    pub fn error(&self, message: impl Display) {
        self.problems().error(Status::BadInput, format!("{}: {message}", self.place()));
    }

    /// Reports a problem with another file, whose `message` is formatted already.
    pub fn refuse(&self, (message, status): (String, Status)) {
        let mut problems = self.problems();
        problems.status.raise(status);
        problems.messages += &message;
    }

    pub fn warn(&self, message: impl Display) {
        self.problems().warn(format_args!("{}: {message}", self.place()));
    }

    fn place(&self) -> String {
        let Source { name, lines, module, .. } = self.source;
        let (line, _) = lines.position(self.function.span.start as usize);
        format!("{name}:{line}: in function {}", module.function_name(self.function))
    }

    fn problems(&self) -> MutexGuard<'_, Problems> {
        self.problems.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Does `work` for each function of each input, and gives `consume` the results input by input.
pub fn run<T: Send>(
    inputs: &[Input],
    work: impl Fn(&Task) -> T + Sync,
    consume: impl FnMut(&Input, Finished<T>),
) -> Status {
    run_then(inputs, work, |_, finished| finished, consume)
}

/// Like [`run`], with a step `finish` for each input that is still done in parallel.
pub fn run_then<T: Send, U: Send>(
    inputs: &[Input],
    work: impl Fn(&Task) -> T + Sync,
    finish: impl Fn(&Input, Finished<T>) -> U + Sync,
    mut consume: impl FnMut(&Input, U),
) -> Status {
    let mut status = Status::Success;
    let mut progress = Progress::new(inputs.len());
    let each = |input: &Input| {
        let mut problems = Problems::default();
        let results = match input.read() {
            Ok(text) => process(&input.name, Some(input), &text, inputs.len() == 1, &work, &mut problems),
            Err(problem) => {
                problems.refuse(&*problem, &input.name, "");
                problems.messages += &input.compiler_messages();
                Vec::new()
            }
        };
        (finish(input, Finished { results, errors: problems.errors }), problems.status, problems.messages)
    };
    threads::in_order(inputs, each, |input, (finished, own_status, messages)| {
        status.raise(own_status);
        progress.step(|| {
            output::eprint(&messages);
            consume(input, finished);
        });
    });
    status
}

/// Does `work` for each function of a text that is read already.
pub fn run_text<T: Send>(name: &str, text: &str, work: impl Fn(&Task) -> T + Sync) -> (Finished<T>, Status) {
    let mut problems = Problems::default();
    let results = process(name, None, text, true, &work, &mut problems);
    output::eprint(&problems.messages);
    (Finished { results, errors: problems.errors }, problems.status)
}

fn process<T: Send>(
    name: &str,
    input: Option<&Input>,
    text: &str,
    is_last: bool,
    work: &(impl Fn(&Task) -> T + Sync),
    problems: &mut Problems,
) -> Vec<T> {
    // The threads start while the text is being parsed.
    is_shared(text);
    let Some(mut module) = load(name, text, problems) else { return Vec::new() };
    if let Some(project) = input.filter(|input| input.is_linked).and_then(Input::project) {
        project.link(&mut module);
    }
    let results = each_function(&Source { name, lines: Lines::new(text), module: &module, input }, work, problems);
    if is_last {
        // The process is about to end, which frees it faster.
        std::mem::forget(module);
    }
    results
}

/// The module of `text`. Its problems are reported.
pub fn parsed(name: &str, text: &str) -> Result<Module, Status> {
    let mut problems = Problems::default();
    is_shared(text);
    let module = load(name, text, &mut problems);
    output::eprint(&problems.messages);
    module.ok_or(problems.status)
}

/// Does `work` for each function of a module that is parsed already, so that the results may borrow from it.
pub fn run_source<'a, T: Send>(source: &'a Source<'a>, work: impl Fn(&Task<'a>) -> T + Sync) -> (Vec<T>, Status) {
    let mut problems = Problems::default();
    let results = each_function(source, &work, &mut problems);
    output::eprint(&problems.messages);
    (results, problems.status)
}

/// Whether the work on `text` is shared among threads. If so, they are started.
fn is_shared(text: &str) -> bool {
    text.len() >= PARALLEL_BYTES && threads::start_pool()
}

fn each_function<'a, T: Send>(
    source: &'a Source<'a>,
    work: &(impl Fn(&Task<'a>) -> T + Sync),
    problems: &mut Problems,
) -> Vec<T> {
    let each = |function: &'a Function| {
        let task = Task { source, function, problems: Mutex::default() };
        let (result, was_late) = poly::with_deadline(time_limit(), || threads::catch(|| work(&task)));
        if was_late {
            task.warn("--time-limit has struck, so results are missing, and another run may give others");
        }
        let result = result.map_err(|message| task.internal_error(message)).ok();
        (result, std::mem::take(&mut *task.problems()))
    };
    let is_own = |function: &&Function| {
        let place = function.subprogram.and_then(|subprogram| source.module.location(subprogram));
        !source.input.and_then(Input::member).zip(place).is_some_and(|(member, place)| member.is_system(&place))
    };
    let written = &source.module.functions[..source.module.functions.len() - source.module.imported];
    let functions: Vec<&Function> = written.iter().filter(is_own).collect();
    let text = source.lines.text();
    let alone = |function: &'a Function| {
        Patience::for_bytes((function.span.end - function.span.start) as usize).spend(|| each(function))
    };
    let done: Vec<(Option<T>, Problems)> = if text.len() < PARALLEL_BYTES {
        Patience::for_bytes(text.len()).spend(|| functions.into_iter().map(each).collect())
    } else if functions.len() > 1 && is_shared(text) {
        // Functions differ too much in cost to be handed out in runs.
        functions.into_par_iter().with_max_len(1).map(alone).collect()
    } else {
        functions.into_iter().map(alone).collect()
    };
    let mut results = Vec::with_capacity(done.len());
    for (result, own) in done {
        results.extend(result);
        problems.status.raise(own.status);
        problems.errors.extend(own.errors);
        problems.messages += &own.messages;
    }
    results
}

fn load(name: &str, text: &str, problems: &mut Problems) -> Option<Module> {
    match threads::catch(|| parse::parse(text)) {
        Ok(Ok(parsed)) => {
            for warning in parsed.warnings.iter().take(SHOWN_WARNINGS) {
                problems.messages += &snippet::render(warning, Label::Warning, name, text);
            }
            if parsed.warnings.len() > SHOWN_WARNINGS {
                let more = output::count(parsed.warnings.len() - SHOWN_WARNINGS, "more warning");
                problems.warn(format_args!("{name}: {more}"));
            }
            if parsed.module.functions.is_empty() {
                problems.warn(format_args!("{name}: the file holds no functions"));
            }
            return Some(parsed.module);
        }
        Ok(Err(problem)) => problems.refuse(&problem, name, text),
        Err(message) => problems.error(Status::Internal, format!("{name}: internal error: {message}")),
    }
    None
}

/// A bar on a terminal, once a run over several files has taken a while.
pub struct Progress {
    start: Option<Instant>,
    done: u64,
    total: u64,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(total: usize) -> Self {
        let start = (total > 1 && std::io::stderr().is_terminal()).then(Instant::now);
        Self { start, done: 0, total: total as u64, bar: None }
    }

    /// Counts one file, with the bar out of the way of what `print` writes.
    pub fn step(&mut self, print: impl FnOnce()) {
        self.done += 1;
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
        if self.done == self.total {
            self.bar.iter().for_each(ProgressBar::finish_and_clear);
        } else if self.start.is_some_and(|start| start.elapsed() >= PROGRESS_DELAY) {
            let style = || ProgressStyle::with_template("{wide_bar} {pos}/{len} files").expect("the template is valid");
            self.bar.get_or_insert_with(|| ProgressBar::new(self.total).with_style(style())).set_position(self.done);
        }
    }
}
