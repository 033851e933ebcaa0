//! The `check` command: compares the models of the inputs with their golden files.

mod golden;
mod verdicts;

use super::driver::{self, Finished, Task};
use super::inputs::{Input, Paths};
use super::{Status, diff, files, output};
use crate::analyze::Depth;
use crate::cli::model_options::ModelOptions;
use crate::compare::{self, Change, Difference};
use crate::report::read::{self, Gap, ReadError};
use crate::report::{Escaped, Purpose};
use anstyle::{AnsiColor, Style};
use clap::ArgMatches;
use golden::Layout;
use std::path::{Path, PathBuf};

pub const EXAMPLES: &str = "\
With DIR beside src, the golden file of src/f.ll is DIR/src/f.scops, or with --loops DIR/src/f.loops.
That of a source keeps its extension: DIR/src/f.c.loops.

Exit codes: 0 all match, 1 a golden file is changed, missing or orphaned, 2 undecided or trouble.

Examples:
  polly-rs check --snapshots golden --update kernels/
  polly-rs check --snapshots golden --format github kernels/";

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    paths: Paths,
    /// Keep the verdicts of `loops`, with their clauses and conditions, in place of the models
    #[arg(long)]
    loops: bool,
    /// The folder of the golden files, which mirrors the inputs' layout
    #[arg(long, value_name = "DIR")]
    snapshots: PathBuf,
    /// Write the golden files that are changed or missing, and delete the orphaned ones
    #[arg(long)]
    update: bool,
    /// Compare bytes, not meaning
    #[arg(long)]
    exact: bool,
    /// The form of the findings
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    pub options: ModelOptions,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    /// Annotations for a GitHub Actions workflow
    Github,
}

/// How an input stands to its golden file.
enum Standing {
    Same,
    Missing,
    Changed(Vec<Difference>),
    /// A budget ran out, so the report is not whole. It is neither compared nor stored.
    Undecided(Vec<Difference>),
    /// The golden file cannot be read.
    Damaged(String),
    /// The input has no report, for these reasons.
    Failed(Vec<String>),
}

/// The findings so far.
#[derive(Default)]
struct Tally {
    status: Status,
    same: usize,
    changed: usize,
    missing: usize,
    orphaned: usize,
    undecided: usize,
    failed: usize,
}

impl Check {
    pub fn run(self, matches: &ArgMatches) -> Status {
        if self.snapshots.exists() && !self.snapshots.is_dir() {
            return output::error(format_args!("--snapshots: {} is no folder", self.snapshots.display()));
        }
        if self.paths.split().0.is_empty() && self.paths.build.compile_commands.is_none() {
            return output::error("name the files or folders to check");
        }
        let flags = golden::changed_options(matches);
        let options = golden::describe_options(&flags);
        let mut tally = Tally::default();
        let layout = Layout::new(&self.snapshots, &self.paths, self.loops, &mut tally.status);
        let golden_of = |input: &Input| &layout.goldens[input.path.as_deref().unwrap_or(Path::new(""))];

        let work = |task: &Task| {
            if self.loops {
                return (verdicts::text(&super::loops::judge(task, &self.options)), Vec::new());
            }
            let analysis = &task.analyze(&self.options, Depth::Model);
            let (models, gaps) = diff::models(task, analysis, Purpose::Text);
            (models.iter().map(ToString::to_string).collect::<String>(), gaps)
        };
        let finish = |input: &Input, finished: Finished<(String, Vec<Gap>)>| {
            if !finished.errors.is_empty() {
                return (Standing::Failed(finished.errors), String::new());
            }
            let (texts, gaps): (String, Vec<Vec<Gap>>) = finished.results.into_iter().unzip();
            let undecided: Vec<Difference> =
                gaps.iter().flatten().map(|gap| compare::undecided(gap, "current")).collect();
            if !undecided.is_empty() {
                return (Standing::Undecided(undecided), String::new());
            }
            let fresh = golden::header(&options) + &texts;
            (self.standing(golden_of(input), &fresh, &options), fresh)
        };
        let analyzed = driver::run_then(&layout.inputs, work, finish, |input, (standing, fresh)| {
            self.settle(input, golden_of(input), standing, &fresh, &mut tally);
        });
        tally.status.raise(analyzed);
        layout.orphans.iter().for_each(|orphan| self.settle_orphan(orphan, &mut tally));
        self.summarize(&tally, &flags);
        tally.status
    }

    fn standing(&self, path: &Path, fresh: &str, options: &str) -> Standing {
        let damaged = |problem: &dyn std::fmt::Display| Standing::Damaged(format!("{}:{problem}", path.display()));
        let bytes = match std::fs::read(path) {
            Ok(bytes) if bytes == fresh.as_bytes() => return Standing::Same,
            Ok(bytes) => bytes,
            Err(problem) if problem.kind() == std::io::ErrorKind::NotFound => return Standing::Missing,
            Err(problem) => return damaged(&format_args!(" cannot read it: {problem}")),
        };
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let read_both = || -> Result<_, ReadError> {
            Ok((golden::stored_options(&text)?, (!self.loops).then(|| read::read(&text)).transpose()?))
        };
        let (stored_options, stored) = match read_both() {
            Ok(both) => both,
            Err(problem) => return damaged(&problem),
        };
        let whole_file = |change: Change, subject: &str, details: Vec<String>| Difference {
            scop: "golden file".into(),
            change,
            subject: subject.into(),
            details,
        };
        let versions = |golden: &str, input: &str| vec![format!("golden: {golden}"), format!("current: {input}")];
        let mut differences = Vec::new();
        if stored_options != options {
            differences.push(whole_file(Change::Changed, "options", versions(stored_options, options)));
        }
        match stored.map(|stored| (stored, read::read(fresh))) {
            None => differences.extend(verdicts::compare(&text, fresh)),
            Some((stored, Ok(current))) => {
                differences.extend(compare::compare([&stored, &current], ["golden", "current"]))
            }
            Some((_, Err(problem))) => {
                let details = vec![format!("the current report cannot be read back, at its line {problem}")];
                differences.push(whole_file(Change::Undecided, "text", details));
            }
        }
        if self.exact && differences.is_empty() {
            let same = text.lines().zip(fresh.lines()).take_while(|(a, b)| a == b).count();
            differences.push(match [&*text, fresh].map(|text| text.lines().nth(same)) {
                [None, None] => whole_file(Change::Changed, "line ends or encoding", Vec::new()),
                [a, b] => {
                    let [a, b] = [a, b].map(|line| line.unwrap_or("(the end)"));
                    whole_file(
                        Change::Changed,
                        &format!("text of line {}, with the same meaning", same + 1),
                        versions(a, b),
                    )
                }
            });
        }
        if differences.is_empty() { Standing::Same } else { Standing::Changed(differences) }
    }

    /// Reports one input's standing, or with `--update` writes its golden file.
    fn settle(&self, input: &Input, golden: &Path, standing: Standing, fresh: &str, tally: &mut Tally) {
        let shown = golden.display();
        match &standing {
            Standing::Same => return tally.same += 1,
            Standing::Failed(errors) => {
                errors.iter().for_each(|error| self.annotate(&input.name, "No model", error));
                return tally.failed += 1;
            }
            Standing::Undecided(gaps) => {
                tally.status.raise(Status::BadInput);
                self.finding("undecided", &input.name, "has no whole model to compare or store", gaps, tally);
                return tally.undecided += 1;
            }
            Standing::Missing => tally.missing += 1,
            Standing::Changed(_) | Standing::Damaged(_) => tally.changed += 1,
        }
        if self.update {
            return match files::write_file(golden, fresh.as_bytes()) {
                Ok(()) => self.print(&format!("wrote {}\n", Escaped(&shown.to_string())), tally),
                Err(message) => tally.status.raise(output::error(message)),
            };
        }
        match standing {
            Standing::Changed(differences) => {
                tally.status.raise(diff::verdict(&differences));
                self.finding("changed", &input.name, &format!("differs from {shown}"), &differences, tally);
            }
            Standing::Damaged(message) => {
                tally.status.raise(output::error(&message));
                self.annotate(&shown.to_string(), "Damaged golden file", &message);
            }
            _ => {
                tally.status.raise(Status::Failed);
                self.finding("missing", &input.name, &format!("has no golden file {shown}"), &[], tally);
            }
        }
    }

    fn settle_orphan(&self, golden: &Path, tally: &mut Tally) {
        let name = golden.display().to_string();
        tally.orphaned += 1;
        if !self.update {
            tally.status.raise(Status::Failed);
            return self.finding("orphaned", &name, "has no input", &[], tally);
        }
        // Another update may delete it at any moment.
        if !golden::is_ours(golden) && golden.symlink_metadata().is_ok() {
            let message = format!("{name} has no input, but is no golden file of this version, so it is kept");
            return tally.status.raise(output::error(message));
        }
        match std::fs::remove_file(golden) {
            Ok(()) => self.print(&format!("deleted {}\n", Escaped(&name)), tally),
            Err(problem) if problem.kind() == std::io::ErrorKind::NotFound => {}
            Err(problem) => tally.status.raise(output::error(format_args!("cannot delete {name}: {problem}"))),
        }
    }

    fn finding(&self, word: &str, file: &str, what: &str, differences: &[Difference], tally: &Tally) {
        let line = format!("{} {}", Escaped(file), Escaped(what));
        if self.format == Format::Github {
            let message = format!("{line}\n{}", diff::render(differences, "", |_| Style::new()));
            return self.print(&annotation(file, &format!("Golden file {word}"), message.trim_end()), tally);
        }
        let style = output::on_stdout(AnsiColor::Red.on_default().bold());
        self.print(
            &format!("{style}{word}:{style:#} {line}\n{}", diff::render(differences, "  ", output::on_stdout)),
            tally,
        );
    }

    /// Repeats for a workflow an error that standard error has already.
    fn annotate(&self, file: &str, title: &str, message: &str) {
        if self.format == Format::Github {
            output::print_or_exit(&annotation(file, title, &Escaped(message).to_string()), Status::BadInput);
        }
    }

    /// A reader that leaves early must not make a failed check pass, nor stop an update halfway.
    fn print(&self, text: &str, tally: &Tally) {
        if self.update { output::print_if_read(text) } else { output::print_or_exit(text, tally.status) }
    }

    fn summarize(&self, tally: &Tally, flags: &[String]) {
        let Tally { same, changed, missing, orphaned, undecided, failed, .. } = *tally;
        let words = if self.update { ["updated", "created", "orphaned"] } else { ["changed", "missing", "orphaned"] };
        let others = [changed, missing, orphaned, undecided, failed]
            .into_iter()
            .zip(words.into_iter().chain(["undecided", "not analyzed"]));
        let mut text = format!("{same} unchanged");
        text.extend(others.filter(|&(count, _)| count > 0).map(|(count, word)| format!(", {count} {word}")));
        if !self.update && changed + missing + orphaned > 0 {
            let path = |path: &PathBuf| golden::quoted(&path.to_string_lossy());
            let mut words = vec!["polly-rs check --update --snapshots".to_owned(), path(&self.snapshots)];
            words.extend(self.exact.then(|| "--exact".to_owned()).into_iter().chain(flags.iter().cloned()));
            words.extend(self.loops.then(|| "--loops".to_owned()));
            words.extend(self.paths.words().iter().map(|word| golden::quoted(&word.to_string_lossy())));
            text += &format!("\nTo accept these changes, run: {}", Escaped(&words.join(" ")));
        }
        self.print(&(text + "\n"), tally);
    }
}

/// A workflow command of GitHub Actions, which shows `message` on `file`.
fn annotation(file: &str, title: &str, message: &str) -> String {
    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let property = |text: &str| data(&Escaped(text).to_string()).replace(':', "%3A").replace(',', "%2C");
    format!("::error file={},title={}::{}\n", property(file), property(title), data(message))
}
