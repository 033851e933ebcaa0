//! From the paths on a command line to the texts that they name.

use super::{Status, files, output};
use crate::parse;
use std::io::{ErrorKind, Read};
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
                files::protect(path);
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
        let mut listing = Status::Success;
        let found = modules_under(path, &mut listing);
        if found.is_empty() && listing == Status::Success {
            listing = output::error(format_args!("{}: the folder holds no .ll files", path.display()));
        }
        status.raise(listing);
        inputs.extend(found.iter().map(|file| Input::new(file)));
    }
    inputs
}

/// The `.ll` files under `folder` and the folders that it links to, in order of name.
pub fn modules_under(folder: &Path, status: &mut Status) -> Vec<PathBuf> {
    files_of(WalkDir::new(folder).follow_links(true), "ll", status)
}

/// The files of `walk` with this extension, in order of name.
pub fn files_of(walk: WalkDir, extension: &str, status: &mut Status) -> Vec<PathBuf> {
    let is_wanted = |path: &Path| path.extension().is_some_and(|own| own == extension);
    let mut files = Vec::new();
    for entry in walk.sort_by_file_name() {
        match entry {
            Ok(entry) if !is_wanted(entry.path()) => {}
            Ok(entry) => match entry.path().metadata() {
                Ok(found) if found.is_dir() => {}
                // Reading a pipe or a device might never end.
                Ok(found) if !found.is_file() => {
                    status.raise(output::error(format_args!("{}: this is no regular file", entry.path().display())));
                }
                _ => files.push(entry.into_path()),
            },
            Err(problem) => {
                let path = problem.path().unwrap_or(Path::new("a folder"));
                // Without a cause, it is a link back to a folder whose files are being listed.
                match problem.io_error() {
                    Some(cause) if cause.kind() != ErrorKind::NotFound || is_wanted(path) => {
                        status.raise(output::error(format_args!("{}: cannot read it: {cause}", path.display())));
                    }
                    _ => {}
                }
            }
        }
    }
    files
}
