//! The `diff` command.

use super::analyze::TextOrJson;
use super::driver::{self, Task};
use super::inputs::Input;
use super::model_options::ModelOptions;
use super::output::{self, Label};
use super::{Status, snippet};
use crate::analyze::{Analysis, Depth, Outcome};
use crate::compare::{self, Change, Difference};
use crate::ir::Style;
use crate::options::Options;
use crate::report::read::{self, Gap, Stored};
use crate::report::{self, Describer, Escaped, Purpose, Scop};
use crate::scop::Cause;
use anstyle::AnsiColor;
use std::path::{Path, PathBuf};

pub const EXAMPLES: &str = "\
Each side is a .ll file, a text report (ours or Polly's) or our JSON. The model options apply to
.ll files, which have instructions to compare only with --print-instructions.

Exit codes: 0 the same, 1 different, 2 undecided or trouble.

Examples:
  polly-rs diff old.ll new.ll
  polly-rs analyze --format json old.ll > old.json; polly-rs diff old.json new.ll";

const BUDGET_FLAG: &str = "--model-computeout";

#[derive(clap::Args)]
pub struct Diff {
    /// The first file, or `-` for standard input
    a: PathBuf,
    /// The second
    b: PathBuf,
    /// The form of the list of differences
    #[arg(long, value_enum, default_value_t = TextOrJson::Text)]
    format: TextOrJson,
    #[command(flatten)]
    pub options: ModelOptions,
}

/// The output of `polly-rs diff --format json`.
#[derive(schemars::JsonSchema, serde::Serialize)]
pub struct Differences {
    /// The version of this format.
    #[schemars(range(min = 1, max = 1))]
    schema: u32,
    differences: Vec<Difference>,
}

impl Diff {
    pub fn run(self) -> Status {
        if [&self.a, &self.b] == [Path::new("-"); 2] {
            return output::error("only one side can be standard input");
        }
        let (a, b) = match [&self.a, &self.b].map(|path| load(path, &self.options)) {
            [Ok(a), Ok(b)] => (a, b),
            failed => return failed.into_iter().filter_map(Result::err).max().unwrap_or(Status::BadInput),
        };
        let differences = compare::compare([&a, &b], ["A", "B"]);
        let status = verdict(&differences);
        match self.format {
            TextOrJson::Text => output::print_or_exit(&render(&differences, "", output::on_stdout), status),
            TextOrJson::Json => {
                output::print_or_exit(&output::json(&Differences { schema: report::SCHEMA, differences }), status);
            }
        }
        status
    }
}

/// Differences that are all undecided are trouble, not an answer.
pub fn verdict(differences: &[Difference]) -> Status {
    match differences {
        [] => Status::Success,
        all if all.iter().all(|difference| difference.change == Change::Undecided) => Status::BadInput,
        _ => Status::Failed,
    }
}

/// The models in a report, or those of a `.ll` file. Whatever goes wrong is reported.
pub fn load(path: &Path, options: &Options) -> Result<Stored, Status> {
    let input = Input::new(path);
    let text = input.read().map_err(|problem| {
        output::eprint(&snippet::render(&*problem, Label::Error, &input.name, ""));
        Status::BadInput
    })?;
    // A module without SCoPs has an empty report.
    if read::is_report(&text) || text.trim().is_empty() {
        return read::read(&text).map_err(|problem| output::error(format_args!("{}:{problem}", input.name)));
    }
    let work = |task: &Task| models(task, &task.analyze(options, Depth::Model), Purpose::Data(&task.source.lines));
    match driver::run_text(&input.name, &text, work) {
        (finished, Status::Success) => {
            let mut stored = Stored::default();
            for (scops, gaps) in finished.results {
                stored.scops.extend(scops.into_iter().map(|scop| (None, scop)));
                stored.gaps.extend(gaps);
            }
            Ok(stored)
        }
        (_, status) => Err(status),
    }
}

/// The models of one function, and the regions for which a budget did not reach.
pub fn models(task: &Task, analysis: &Analysis, purpose: Purpose) -> (Vec<Scop>, Vec<Gap>) {
    let describer = Describer::new(analysis, Style::AsWritten, purpose);
    let (mut scops, mut gaps) = (Vec::new(), Vec::new());
    let mut note = |extent, cause: &Cause| {
        if matches!(cause, Cause::Budget { .. }) {
            let (function, region) = (describer.function(), describer.region(extent));
            gaps.push(Gap { function, region, cause: cause.to_string() });
        }
    };
    for region in &analysis.regions {
        if let Outcome::Dismissed(dismissal) = &region.outcome {
            note(region.extent, &dismissal.cause);
        }
    }
    for scop in analysis.scops() {
        scop.coarsened.iter().for_each(|why| note(scop.extent, &why.cause));
        let described = describer.scop(scop);
        if let Err(failure) = &described {
            note(scop.extent, &Cause::of_failure(failure.clone(), BUDGET_FLAG));
        }
        scops.extend(task.within_budget(described, "a model is left out", BUDGET_FLAG));
    }
    (scops, gaps)
}

/// The differences under the names of their SCoPs. `paint` lets a style through or drops it.
pub fn render(differences: &[Difference], indent: &str, paint: fn(anstyle::Style) -> anstyle::Style) -> String {
    let mut text = String::new();
    let bold = paint(anstyle::Style::new().bold());
    for group in differences.chunk_by(|a, b| a.scop == b.scop) {
        text += &format!("{indent}{bold}{}{bold:#}\n", Escaped(&group[0].scop));
        for Difference { change, subject, details, .. } in group {
            let (word, colour) = match change {
                Change::Added => ("added", AnsiColor::Green),
                Change::Removed => ("removed", AnsiColor::Red),
                Change::Changed => ("changed", AnsiColor::Yellow),
                Change::Undecided => ("undecided", AnsiColor::Magenta),
            };
            let style = paint(colour.on_default());
            text += &format!("{indent}  {style}{word}{style:#} {}\n", Escaped(subject));
            text.extend(details.iter().map(|detail| format!("{indent}    {}\n", Escaped(detail))));
        }
    }
    text
}
