//! The source files that debug information names, read once each.

use super::driver::Task;
use crate::arena::HashMap;
use crate::openmp::{Syntax, Text};
use crate::picture::{Absence, SourceLines};
use crate::report::loops::InSource;
use sha2::Digest;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// A larger file is not shown.
const LARGEST: u64 = 64 << 20;

struct File {
    bytes: Vec<u8>,
    lines: SourceLines,
    scanned: OnceLock<Arc<Text>>,
}

type Found = Result<Arc<File>, Absence>;

/// By path and expected checksum.
#[derive(Default)]
pub struct Sources(Mutex<HashMap<(PathBuf, Option<String>), Found>>);

impl Sources {
    /// The file at `path`, or one of its name beside `input` if the build has moved. If the compiler has stated a
    /// checksum, only a file with that one counts.
    fn file(&self, path: &Path, checksum: Option<&str>, input: &Path) -> Found {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (moved, mut absence) = (path.file_name().map(|name| input.with_file_name(name)), Absence::Missing);
        for path in [path.to_owned()].into_iter().chain(moved) {
            match known.entry((path, checksum.map(String::from))).or_insert_with_key(|(path, _)| read(path, checksum)) {
                Ok(file) => return Ok(file.clone()),
                Err(why) => absence = absence.max(*why),
            }
        }
        Err(absence)
    }

    pub fn lines(&self, path: &Path, checksum: Option<&str>, input: &Path) -> Result<SourceLines, Absence> {
        self.file(path, checksum, input).map(|file| file.lines.clone())
    }

    /// The file of a loop, scanned for OpenMP.
    pub fn text(&self, own: &InSource, syntax: Syntax, input: &Path) -> Option<Arc<Text>> {
        let path = Path::new(&own.start.directory).join(&own.start.file);
        let file = self.file(&path, own.start.checksum.as_deref(), input).ok()?;
        Some(file.scanned.get_or_init(|| Arc::new(Text::new(own.path.clone(), file.bytes.clone(), syntax))).clone())
    }

    /// The name of the function's source file, if that is no longer what was compiled.
    pub fn changed_file(&self, task: &Task) -> Option<String> {
        let start = task.source.module.location(task.function.subprogram?)?;
        let path = Path::new(&start.directory).join(&start.file);
        let found = self.lines(&path, start.checksum.as_deref(), Path::new(task.source.name));
        (found.err() == Some(Absence::Changed)).then_some(start.file)
    }
}

fn read(path: &Path, checksum: Option<&str>) -> Found {
    std::fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= LARGEST).ok_or(Absence::Missing)?;
    super::files::protect(path);
    let bytes = std::fs::read(path).map_err(|_| Absence::Missing)?;
    if checksum.is_some_and(|checksum| !has_checksum(&bytes, checksum)) {
        return Err(Absence::Changed);
    }
    let lines = Arc::new(encoding_rs::UTF_8.decode(&bytes).0.lines().map(String::from).collect());
    Ok(Arc::new(File { bytes, lines, scanned: OnceLock::new() }))
}

/// LLVM has three kinds of checksum, each of its own length.
pub fn has_checksum(bytes: &[u8], checksum: &str) -> bool {
    let digest = match checksum.len() {
        32 => md5::Md5::digest(bytes).to_vec(),
        40 => sha1::Sha1::digest(bytes).to_vec(),
        _ => sha2::Sha256::digest(bytes).to_vec(),
    };
    digest.iter().map(|byte| format!("{byte:02x}")).collect::<String>().eq_ignore_ascii_case(checksum)
}
