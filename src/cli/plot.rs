//! The `plot` command, and what it shares with `report`.

use super::driver::{self, Task};
use super::inputs::Input;
use super::model_options::ModelOptions;
use super::{Status, files, output};
use crate::analyze::{Analysis, Depth};
use crate::arena::{HashSet, IndexSet};
use crate::ir::Style;
use crate::picture::{self, Setting, Stage, Trouble};
use crate::report::loops::Names;
use crate::report::{Describer, Purpose};
use crate::scop::{Scop, Statement};
use std::fmt::Display;
use std::path::PathBuf;

pub const EXAMPLES: &str = "\
Examples:
  polly-rs plot kernel.ll --stmt Stmt_for_body3 -o domain.svg
  polly-rs plot kernel.ll --extended --stmt stencil:Stmt_for_body3 --param n=8,m=5 -o domain.svg";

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
    #[command(flatten)]
    pub options: ModelOptions,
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
        let mut all = Vec::new();
        let work = |task: &Task| self.choices(&task.analyze(&self.options, Depth::Model));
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

    fn choices(&self, analysis: &Analysis) -> Vec<Choice> {
        let (scops, mut seen) = (analysis.scops(), HashSet::default());
        let function = Describer::new(analysis, Style::AsWritten, Purpose::Text).function();
        let are_distinct = scops.iter().flat_map(|scop| &scop.statements).all(|statement| seen.insert(&statement.name));
        let mut choices = Vec::new();
        for (scop, number) in scops.iter().zip(1..) {
            for statement in &scop.statements {
                let (name, plain) = (&statement.name, format!("{function}:{}", statement.name));
                let label = if are_distinct { plain.clone() } else { format!("{function}#{number}:{name}") };
                let is_meant = [name, &plain, &label].contains(&&self.stmt);
                choices.push(Choice { label, drawn: is_meant.then(|| self.draw(analysis, scop, statement)) });
            }
        }
        choices
    }

    fn draw(&self, analysis: &Analysis, scop: &Scop, statement: &Statement) -> Drawn {
        let names = Names::new(analysis.facts());
        let known = picture::parameter_names(scop, &names);
        check_settings(&self.param, &known.iter().flatten().collect()).map_err(|why| (Status::BadInput, why))?;
        let stage = Stage::new(scop, &names, &[statement], &self.param, analysis.facts().options);
        stage.and_then(|stage| stage.plot(statement)).map_err(|trouble| {
            let status = if matches!(trouble, Trouble::Internal(_)) { Status::Internal } else { Status::BadInput };
            (status, trouble.to_string())
        })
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
