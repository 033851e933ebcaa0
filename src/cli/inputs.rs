//! From the paths on a command line to the texts that they name.

use super::{Status, output};
use crate::parse;
use std::io::Read;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// A file, or standard input.
#[derive(Clone, Debug)]
pub struct Input {
    /// `None` for standard input.
    pub path: Option<PathBuf>,
    /// What messages call it.
    pub name: String,
}

impl Input {
    pub fn new(path: &Path) -> Self {
        if path == Path::new("-") {
            return Self { path: None, name: "<stdin>".into() };
        }
        Self { path: Some(path.into()), name: path.display().to_string() }
    }

    /// The text, or a message that names the input and says why there is none.
    pub fn read(&self) -> Result<String, Unreadable> {
        // One byte past the limit is enough for `decode` to refuse an endless input.
        let most = parse::FILE_SIZE.most as u64 + 1;
        let mut bytes = Vec::new();
        let read = match &self.path {
            Some(path) => std::fs::File::open(path).and_then(|file| {
                bytes.try_reserve_exact(file.metadata()?.len().min(most) as usize)?;
                file.take(most).read_to_end(&mut bytes)
            }),
            None => std::io::stdin().lock().take(most).read_to_end(&mut bytes),
        };
        read.map_err(|problem| {
            Box::new(miette::MietteDiagnostic::new(format!("cannot read it: {problem}"))) as Unreadable
        })?;
        parse::decode(bytes).map_err(|problem| Box::new(problem) as Unreadable)
    }
}

/// Why an input has no text.
pub type Unreadable = Box<dyn miette::Diagnostic + Send + Sync>;

/// The inputs that `paths` name: folders stand for the `.ll` files under them, in order of name,
/// and no path at all for standard input. Problems are reported, and raise `status`.
pub fn expand(paths: &[PathBuf], status: &mut Status) -> Vec<Input> {
    if paths.is_empty() {
        if std::io::IsTerminal::is_terminal(&std::io::stdin()) {
            status.raise(output::error("no input: name a .ll file or a folder, or `-` to read the terminal"));
            return Vec::new();
        }
        return vec![Input::new(Path::new("-"))];
    }
    let mut inputs = Vec::new();
    for path in paths {
        if !path.is_dir() {
            inputs.push(Input::new(path));
            continue;
        }
        let found = files_under(path, "ll", status);
        if found.is_empty() {
            status.raise(output::error(format_args!("{}: the folder holds no .ll files", path.display())));
        }
        inputs.extend(found.iter().map(|file| Input::new(file)));
    }
    inputs
}

/// The files under `folder` with this extension, in order of name. Links to folders are not followed.
pub fn files_under(folder: &Path, extension: &str, status: &mut Status) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        match entry {
            Ok(entry) if entry.path().extension().is_some_and(|own| own == extension) && !entry.path().is_dir() => {
                files.push(entry.into_path());
            }
            Ok(_) => {}
            Err(problem) => status.raise(output::error(problem)),
        }
    }
    files
}
