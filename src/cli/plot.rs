//! The `plot` command, and what it shares with `report`.

use super::driver::{self, Task};
use super::inputs::Input;
use super::model_options::ModelOptions;
use super::optimize::OptimizerFlags;
use super::{Status, files, output};
use crate::analyze::{Analysis, Depth};
use crate::arena::{HashSet, IndexSet};
use crate::ir::Style;
use crate::optimize::{self, Scheduler, Settings};
use crate::picture::{self, Setting, Stage, Trouble};
use crate::report::loops::Names;
use crate::report::{Describer, Purpose};
use crate::scop::{Scop, Statement};
use std::fmt::Display;
use std::path::PathBuf;

pub const EXAMPLES: &str = "\
Examples:
  polly-rs plot kernel.ll --stmt Stmt_for_body3 -o domain.svg
  polly-rs plot kernel.ll --extended --stmt stencil:Stmt_for_body3 --param n=8,m=5 -o domain.svg
  polly-rs plot kernel.ll --after schedule --stmt Stmt_for_body3 -o tiles.svg
  polly-rs plot kernel.ll --after schedule --schedule polly --tile-sizes 4,4 --stmt Stmt_for_body3 -o tiles.svg";

const UNCHANGED: &str =
    "This is the program's own order, which optimize keeps. --always or --schedule polly may give another.";

/// A message lists this many choices.
const CHOICES: usize = 40;

#[derive(clap::Args)]
pub struct Plot {
    /// A .ll file, or `-` for standard input
    #[arg(value_name = "FILE")]
    path: PathBuf,
    /// The statement, as `analyze` names it with the same options
    #[arg(long, value_name = "[FUNCTION:]NAME")]
    stmt: String,
    /// The SVG file to write, or `-` for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Draw with this value for a parameter [default: small values for which the model holds]
    #[arg(long, value_name = "NAME=VALUE", value_delimiter = ',')]
    param: Vec<Setting>,
    /// Draw the tiles and the order that `optimize` gives the statement, in place of its dependences
    #[arg(long, value_enum, value_name = "STEP")]
    after: Option<After>,
    #[command(flatten)]
    optimizer: OptimizerFlags,
    #[command(flatten)]
    pub options: ModelOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum After {
    /// The order that --schedule chooses; with `polly`, that of `ast --after schedule`
    Schedule,
}

/// A picture with its notes, or an error.
type Drawn = Result<(String, Vec<String>), (Status, String)>;

/// A statement that could be drawn.
struct Choice {
    /// `function:Stmt_body`, or `function#2:Stmt0` if the function's models share a name.
    label: String,
    /// If it was asked for.
    drawn: Option<Drawn>,
}

impl Plot {
    pub fn run(self) -> Status {
        let inputs = [Input::new(&self.path)];
        let settings = match self.after.map(|After::Schedule| self.optimizer.settings(&self.options)).transpose() {
            Ok(settings) => settings,
            Err(status) => return status,
        };
        let mut all = Vec::new();
        let work = |task: &Task| match &settings {
            None => self.dependences(task),
            Some(settings) => self.orders(task, settings),
        };
        let status = driver::run(&inputs, work, |_, finished| all.extend(finished.results.into_iter().flatten()));
        let (file, wanted) = (&inputs[0].name, &self.stmt);
        let meant: Vec<&Choice> = all.iter().filter(|choice| choice.drawn.is_some()).collect();
        status.max(match meant[..] {
            [Choice { drawn: Some(Ok((svg, notes))), .. }] => {
                notes.iter().for_each(output::note);
                files::write_result(&self.output, svg)
            }
            [Choice { label, drawn: Some(Err((status, message))) }] => {
                output::error(format_args!("{file}: {label}: {message}")).max(*status)
            }
            [] if all.is_empty() && status != Status::Success => status,
            [] if all.is_empty() && self.after.is_some() => output::error(format_args!(
                "{file}: no statement can get new code; `polly-rs optimize --always` says why"
            )),
            [] if all.is_empty() => {
                let hint = if self.options.extended { "" } else { "try --extended, or " };
                output::error(format_args!("{file}: no statement has a model; {hint}ask `polly-rs loops` why"))
            }
            [] => {
                let choices = listed(all.iter().map(|choice| &choice.label));
                output::error(format_args!("{file}: there is no statement {wanted}; choose from {choices}"))
            }
            _ => {
                let choices = listed(meant.iter().map(|choice| &choice.label));
                output::error(format_args!("{file}: several statements are called {wanted}; choose from {choices}"))
            }
        })
    }

    fn dependences(&self, task: &Task) -> Vec<Choice> {
        let analysis = task.analyze(&self.options, Depth::Model);
        let scops = analysis.scops();
        let statements = scops.iter().map(|&scop| (scop, scop.statements.iter().collect())).collect();
        self.choices(&analysis, statements, |at, names, statement| {
            Stage::new(scops[at], names, &[statement], &self.param, analysis.facts().options)?.plot(statement)
        })
    }

    /// A nest that `optimize` leaves alone is drawn in the program's order, with a note.
    fn orders(&self, task: &Task, settings: &Settings) -> Vec<Choice> {
        let attempt = |settings: &Settings, note: &str| {
            let Some(optimized) = optimize::function(task.source.module, task.function, settings) else {
                return Vec::new();
            };
            let regions = &optimized.regions;
            let statements = regions.iter().map(|new| (&new.scop, picture::drawable(&new.scop).collect())).collect();
            self.choices(&optimized.analysis, statements, |at, names, statement| {
                picture::plot_order(&regions[at], names, statement, &self.param, note)
            })
        };
        let mut choices = attempt(settings, "");
        if choices.iter().all(|choice| choice.drawn.is_none()) {
            let mut unchanged = Settings { scheduler: Scheduler::Original, ..settings.clone() };
            (unchanged.tuning.always, unchanged.recipe.passes) = (true, Vec::new());
            let mut others = attempt(&unchanged, UNCHANGED);
            others.retain(|other| choices.iter().all(|choice| choice.label != other.label));
            choices.extend(others);
        }
        choices
    }

    /// `draw` gets the position of a model, and one of the statements that are listed with it.
    fn choices(
        &self,
        analysis: &Analysis,
        models: Vec<(&Scop, Vec<&Statement>)>,
        draw: impl Fn(usize, &Names, &Statement) -> Result<(String, Vec<String>), Trouble>,
    ) -> Vec<Choice> {
        let (function, mut seen) =
            (Describer::new(analysis, Style::AsWritten, Purpose::Text).function(), HashSet::default());
        let are_distinct = models.iter().flat_map(|(_, own)| own).all(|statement| seen.insert(&statement.name));
        let drawn = |at: usize, statement: &Statement| -> Drawn {
            let names = Names::new(analysis.facts());
            let known = picture::parameter_names(models[at].0, &names);
            check_settings(&self.param, &known.iter().flatten().collect()).map_err(|why| (Status::BadInput, why))?;
            draw(at, &names, statement).map_err(|trouble| {
                let status = if matches!(trouble, Trouble::Internal(_)) { Status::Internal } else { Status::BadInput };
                (status, trouble.to_string())
            })
        };
        let mut choices = Vec::new();
        for (at, (_, statements)) in models.iter().enumerate() {
            for statement in statements {
                let (name, plain) = (&statement.name, format!("{function}:{}", statement.name));
                let label = if are_distinct { plain.clone() } else { format!("{function}#{}:{name}", at + 1) };
                let is_meant = [name, &plain, &label].contains(&&self.stmt);
                choices.push(Choice { label, drawn: is_meant.then(|| drawn(at, statement)) });
            }
        }
        choices
    }
}

fn listed(choices: impl ExactSizeIterator<Item = impl Display>) -> String {
    let more = choices.len().saturating_sub(CHOICES);
    let text = choices.take(CHOICES).map(|choice| choice.to_string()).collect::<Vec<_>>().join(", ");
    if more == 0 { text } else { format!("{text} and {more} more, which --only-func narrows down") }
}

/// Refuses a `--param` that names none of the `known` parameters.
pub fn check_settings(settings: &[Setting], known: &IndexSet<&String>) -> Result<(), String> {
    match settings.iter().find(|setting| !known.contains(&setting.name)) {
        None => Ok(()),
        Some(Setting { name, .. }) if known.is_empty() => Err(format!("--param {name}: there are no parameters")),
        Some(Setting { name, .. }) => {
            Err(format!("--param {name}: there is no such parameter; choose from {}", listed(known.iter())))
        }
    }
}
