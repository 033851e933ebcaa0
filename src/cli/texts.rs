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
    let stated = unit.flags.iter().rev().find(|flag| *flag == "-ffixed-form" || *flag == "-ffree-form");
    let extension = unit.file.extension().unwrap_or_default().to_ascii_lowercase();
    match stated.map_or_else(
        || ["f", "for", "fpp", "f77"].iter().any(|fixed| extension == *fixed),
        |flag| flag == "-ffixed-form",
    ) {
        _ if unit.language != Language::Fortran => Syntax::C,
        true => Syntax::FixedFortran,
        false => Syntax::FreeFortran,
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
