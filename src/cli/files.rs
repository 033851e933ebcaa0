//! The one writer of output files.
//!
//! A regular file is replaced as a whole or not at all, and keeps its mode and the links that lead to it.
//! Anything else, such as a device or a pipe, is opened and written to.

use super::{Status, output};
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// As in Linux, which has refused a longer chain before we follow it.
const MOST_LINKS: usize = 40;

static READ: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Keeps [`write_result`] from replacing a file that this run reads.
pub fn protect(path: &Path) {
    READ.lock().unwrap_or_else(PoisonError::into_inner).push(path.into());
}

/// Writes what `--output` asks for: to standard output for `-`, and never over a file that was read.
pub fn write_result(path: &Path, content: &(impl AsRef<[u8]> + ?Sized)) -> Status {
    if path == Path::new("-") {
        output::print_bytes(content.as_ref());
        return Status::Success;
    }
    if was_read(path) {
        return output::error(format_args!("--output {} is an input", path.display()));
    }
    write_file(path, content.as_ref()).map_or_else(output::error, |()| Status::Success)
}

/// Whether `path` leads to a regular file that this run has read.
pub fn was_read(path: &Path) -> bool {
    let Some(target) = path.canonicalize().ok().filter(|target| target.is_file()) else { return false };
    let read = READ.lock().unwrap_or_else(PoisonError::into_inner);
    read.iter().any(|input| input.canonicalize().is_ok_and(|input| input == target))
}

/// Writes the file at `path`, making its folder if needed.
pub fn write_file(path: &Path, content: &[u8]) -> Result<(), String> {
    write(path, content).map_err(|problem| format!("cannot write {}: {problem}", path.display()))
}

fn write(path: &Path, content: &[u8]) -> io::Result<()> {
    // Opening it also refuses a folder, and a file that is not ours to write.
    let mut file = match File::options().write(true).open(path) {
        Ok(file) => file,
        Err(problem) if problem.kind() == ErrorKind::NotFound => {
            return replace(&behind_links(path).ok_or(problem)?, None, content);
        }
        Err(problem) => return Err(problem),
    };
    let old = file.metadata()?;
    if !old.is_file() {
        return file.write_all(content);
    }
    let Some(target) = behind_links(path) else {
        // The shell has opened it, and has emptied it unless it is to be added to.
        return File::options().append(true).open(path)?.write_all(content);
    };
    match replace(&target, Some(&old), content) {
        // Its folder is closed to us, or it is mounted by itself.
        Err(problem) if matches!(problem.kind(), ErrorKind::PermissionDenied | ErrorKind::ResourceBusy) => {
            file.set_len(0).and_then(|()| file.write_all(content))
        }
        replaced => replaced,
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where the links at `path` end, even if nothing is there yet. `None` for an open descriptor, such as `/dev/stdout`.
fn behind_links(path: &Path) -> Option<PathBuf> {
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let is_descriptor = |step: &PathBuf| {
        folder_of(step).canonicalize().is_ok_and(|folder| folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
    };
    let mut steps: Vec<PathBuf> = std::iter::successors(Some(path.into()), next).take(MOST_LINKS + 1).collect();
    if steps.iter().any(is_descriptor) { None } else { steps.pop() }
}

fn replace(path: &Path, old: Option<&Metadata>, content: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    // Opened by hand, since a temporary file would otherwise be private to its owner.
    let mut file = tempfile::Builder::new().make_in(folder_of(path), |name| File::create_new(name))?;
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, and a group can be given only by its members.
            let _ = fchown(file.as_file(), Some(old.uid()), None);
            let _ = fchown(file.as_file(), None, Some(old.gid()));
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(content)?;
    file.persist(path).map(drop).map_err(|problem| problem.error)
}
