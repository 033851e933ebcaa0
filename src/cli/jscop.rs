//! JSCoP files that are read back, and the messages about them.

use super::driver::Task;
use super::inputs::Input;
use super::output::{self, Label};
use super::{Status, snippet};
use crate::analyze::Analysis;
use crate::arena::HashMap;
use crate::cfg::Extent;
use crate::ir::{Module, Name, Style};
use crate::optimize::{Imports, NewCode, Obstruction, Optimized, Speller};
use crate::pipeline::Unfit;
use crate::report::read::jscop::{self, Problem};
use crate::report::{self, Describer, Purpose, remarks};
use crate::scop::Scop;
use crate::transform::Description;
use miette::{LabeledSpan, MietteDiagnostic};
use std::path::Path;

/// An error is the whole message for standard error.
pub fn read(path: &Path) -> Result<Description, String> {
    let input = Input::new(path);
    let text = input.read().map_err(|problem| snippet::render(&*problem, Label::Error, &input.name, ""))?;
    jscop::description(&input.name, &text).map_err(|problem| render(&input.name, &text, &problem))
}

/// The files in `folder` whose names end in `.jscop` and then `postfix`.
pub fn folder(folder: &Path, postfix: &str) -> Result<Imports, Status> {
    let listing = std::fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries =
        listing.map_err(|problem| output::error(format_args!("cannot read {}: {problem}", folder.display())))?;
    entries.sort_by_key(std::fs::DirEntry::file_name);
    let files = entries.iter().filter_map(|entry| {
        let name = entry.file_name().to_str()?.strip_suffix(postfix)?.to_owned();
        name.ends_with(".jscop").then(|| (name, read(&entry.path())))
    });
    Ok(Imports { files: files.collect(), file_name, spelling })
}

pub fn file_name(analysis: &Analysis, extent: Extent) -> String {
    let describer = Describer::new(analysis, Style::Opt, Purpose::Text);
    report::jscop::file_name(&describer.function(), &describer.region(extent))
}

/// The names that an exported file has.
pub fn spelling(scop: &Scop) -> Speller {
    let names = report::Names::readable(scop);
    Box::new(move |id| names.of(id).or_else(|| id.name()).unwrap_or_default())
}

/// The message for a file that `scop` cannot take, and the exit code that goes with it.
pub fn explain(file: &Description, scop: &Scop, why: &Unfit) -> (String, Status) {
    let whole = |cause: &dyn std::fmt::Display| output::labelled(Label::Error, format_args!("{}: {cause}", file.path));
    match why {
        Unfit::Faulty(fault) => (render(&file.path, &file.text, &jscop::in_words(fault)), Status::BadInput),
        Unfit::Illegal(violation) => (whole(&remarks::violation(scop, violation)), Status::Failed),
        Unfit::Isl(failure) => (whole(&format_args!("it could not be checked: {failure}")), Status::BadInput),
    }
}

/// Warns if none of the files is for a function of `module`.
pub fn expect_files(imports: &Imports, module: &Module, name: &str) {
    let mut functions = module.functions.iter().map(|function| module.function_name(function));
    if !functions.any(|function| imports.files.keys().any(|file| is_for(file, function))) {
        let cause = format!("{name}: no JSCoP file is for one of its functions; `analyze --format jscop` writes them");
        output::eprint(&output::labelled(Label::Warning, cause));
    }
}

fn is_for(file: &str, function: &Name) -> bool {
    let function = function.text().map_or_else(|| function.to_string(), String::from);
    file.strip_prefix(&function).is_some_and(|rest| rest.starts_with("___%"))
}

/// Reports each of a function's files that was refused or has no region, and each that changes what the code computes.
pub fn review(task: &Task, imports: &Imports, optimized: &Optimized) {
    let name_of = |extent| file_name(&optimized.analysis, extent);
    let done: HashMap<String, &NewCode> = optimized.regions.iter().map(|new| (name_of(new.scop.extent), new)).collect();
    let failed: HashMap<String, &Obstruction> = optimized.failed.iter().map(|(at, why)| (name_of(*at), why)).collect();
    let function = task.source.module.function_name(task.function);
    let is_own = |name: &String| is_for(name, function) || done.contains_key(name) || failed.contains_key(name);
    for (name, file) in imports.files.iter().filter(|(name, _)| is_own(name)) {
        match (file, done.get(name), failed.get(name)) {
            (Err(message), ..) => task.refuse((message.clone(), Status::BadInput)),
            (Ok(file), _, Some(Obstruction::Unfit(scop, why))) => task.refuse(explain(file, scop, why)),
            (Ok(file), _, Some(_)) => {
                task.warn(format_args!("{} is not applied: its region gets no new code", file.path))
            }
            (Ok(file), Some(new), _) if new.changes.imported_accesses > 0 => {
                task.warn(format_args!(
                    "{} changes accesses, and nothing checks that the results stay the same",
                    file.path
                ));
            }
            (_, Some(_), _) => {}
            (Ok(file), ..) => task.error(format_args!(
                "{} names none of its SCoPs; export the file from this input, with the same model options",
                file.path
            )),
        }
    }
}

fn render(name: &str, text: &str, problem: &Problem) -> String {
    let rest_of_line = text.get(problem.at..).and_then(|rest| rest.lines().next()).map_or(0, str::len);
    let label = LabeledSpan::underline(problem.at..problem.at + rest_of_line);
    snippet::render(&MietteDiagnostic::new(&problem.value).with_label(label), Label::Error, name, text)
}
