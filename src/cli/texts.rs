//! The texts of source files, for the commands that read or write OpenMP's directives.

use super::inputs::{Input, Paths};
use super::{Status, files, output};
use crate::arena::IndexSet;
use crate::openmp::{Syntax, Text};
use crate::toolchain::{Language, Unit};
use std::path::{Path, PathBuf};

/// The sources among `paths`, compiled as OpenMP's compilers see them. Any other input is an error of `command`.
pub fn inputs(paths: &Paths, command: &str, status: &mut Status) -> Vec<Input> {
    let (files, flags) = paths.split();
    if files.is_empty() && paths.build.compile_commands.is_none() {
        status.raise(output::error(format_args!("{command} needs C, C++ or Fortran files")));
        return Vec::new();
    }
    let mut inputs = paths.build.expand(&files, &[flags, &["-fopenmp".into()]].concat(), status);
    inputs.retain_mut(|input| {
        input.is_linked = true;
        let is_source = input.member().is_some_and(|member| member.unit.language != Language::Rust);
        if !is_source {
            status
                .raise(output::error(format_args!("{}: {command} takes only C, C++ and Fortran sources", input.name)));
        }
        is_source
    });
    inputs
}

fn syntax(unit: &Unit) -> Syntax {
    match unit.flags.iter().rev().find(|flag| *flag == "-ffixed-form" || *flag == "-ffree-form") {
        _ if unit.language != Language::Fortran => Syntax::C,
        Some(flag) if flag == "-ffixed-form" => Syntax::FixedFortran,
        Some(_) => Syntax::FreeFortran,
        None => form_of(&unit.file),
    }
}

/// Of a Fortran file, by its name.
fn form_of(path: &Path) -> Syntax {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let is_fixed = ["f", "for", "fpp", "f77"].iter().any(|fixed| extension == *fixed);
    if is_fixed { Syntax::FixedFortran } else { Syntax::FreeFortran }
}

/// Of the file at `path`, which `input` was compiled from. Rust has no directives.
pub fn syntax_of(input: Option<&Input>, path: &Path) -> Option<Syntax> {
    let unit = input.and_then(Input::member).map(|member| &member.unit);
    match unit.map(|unit| unit.language).or(Language::of(path)) {
        Some(Language::Rust) => None,
        Some(Language::Fortran) => Some(unit.map_or_else(|| form_of(path), syntax)),
        _ => Some(Syntax::C),
    }
}

fn read(path: &Path, syntax: Syntax) -> std::io::Result<Text> {
    files::protect(path);
    Ok(Text::new(path.canonicalize()?, std::fs::read(path)?, syntax))
}

/// The text of one of [`inputs`]. Problems are reported.
pub fn of(input: &Input) -> Result<Text, Status> {
    let unit = &input.member().ok_or(Status::BadInput)?.unit;
    match read(&unit.path(), syntax(unit)) {
        Ok(text) if text.is_renumbered() => {
            Err(output::error(format_args!("{}: it has #line directives, which hide where its loops are", input.name)))
        }
        Ok(text) => Ok(text),
        Err(problem) => Err(output::error(format_args!("{}: cannot read it: {problem}", input.name))),
    }
}

/// The sources and headers of the project of `inputs` that may have directives.
pub fn with_directives(inputs: &[Input]) -> Vec<Text> {
    let members = inputs.first().and_then(Input::project).into_iter().flat_map(|project| &project.members);
    let (mut seen, mut texts): (IndexSet<PathBuf>, _) = (IndexSet::default(), Vec::new());
    for member in members {
        for path in member.files().into_iter().filter(|path| seen.insert(path.clone())) {
            texts.extend(read(&path, syntax(&member.unit)).ok().filter(Text::may_have_directives));
        }
    }
    texts
}
