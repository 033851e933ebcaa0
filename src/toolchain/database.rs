//! Reads `compile_commands.json`.

use super::{Language, Unit};
use crate::arena::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(serde::Deserialize)]
struct Entry {
    directory: PathBuf,
    file: PathBuf,
    arguments: Option<Vec<String>>,
    command: Option<String>,
}

/// The units of the database at `path`, or in the folder `path`. A file that is compiled twice counts once, and one
/// in another language not at all.
pub fn read_database(path: &Path) -> Result<Vec<Unit>, String> {
    let path = if path.is_dir() { path.join("compile_commands.json") } else { path.to_owned() };
    let fault = |problem: String| format!("{}: {problem}", path.display());
    let bytes = std::fs::read(&path).map_err(|problem| fault(format!("cannot read it: {problem}")))?;
    let entries: Vec<Entry> = serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0)
        .map_err(|problem| fault(format!("it is no compilation database: {problem}")))?;
    let (mut units, mut seen) = (Vec::new(), HashSet::default());
    for (Entry { directory, file, arguments, command }, number) in entries.into_iter().zip(1..) {
        let Some(words) = arguments.or_else(|| shlex::split(&command?)) else {
            return Err(fault(format!("entry {number} has neither `arguments` nor a `command` with matching quotes")));
        };
        let directory = path.parent().unwrap_or(Path::new("")).join(directory);
        let real = |file: &Path| directory.join(file).canonicalize().unwrap_or_else(|_| directory.join(file));
        let Some(language) = Language::of(&file).filter(|_| seen.insert(real(&file))) else { continue };
        // The compiler, and any launcher before it, come before the first flag. One command may name several sources.
        let is_source = |word: &str| !word.starts_with('-') && Language::of(Path::new(word)).is_some();
        let start = words.iter().position(|word| word.starts_with(['-', '@'])).unwrap_or(words.len());
        let is_cxx_driver = words[..start].iter().any(|word| word.contains("++") && !is_source(word));
        let flags = (start..words.len())
            .filter(|&at| words[at] != "--" && (!is_source(&words[at]) || words[at - 1] == "-include"))
            .map(|at| OsString::from(&words[at]))
            .collect();
        let language = if language == Language::C && is_cxx_driver { Language::Cxx } else { language };
        units.push(Unit { file, directory, language, flags });
    }
    Ok(units)
}
