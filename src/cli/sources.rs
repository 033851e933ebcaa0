//! The source files that debug information names, read once each.

use crate::arena::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

/// A larger file is not shown.
const LARGEST: u64 = 64 << 20;

type SourceLines = Arc<Vec<String>>;

#[derive(Default)]
pub struct Sources(Mutex<HashMap<PathBuf, Option<SourceLines>>>);

impl Sources {
    /// The lines of the file at `path`, or of one of its name beside `input` if the build has moved.
    pub fn lines(&self, path: &Path, input: &Path) -> Option<SourceLines> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let moved = path.file_name().map(|name| input.with_file_name(name));
        [path.to_owned()]
            .into_iter()
            .chain(moved)
            .find_map(|path| known.entry(path).or_insert_with_key(|path| read(path)).clone())
    }
}

fn read(path: &Path) -> Option<SourceLines> {
    std::fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= LARGEST)?;
    super::files::protect(path);
    let bytes = std::fs::read(path).ok()?;
    Some(Arc::new(encoding_rs::UTF_8.decode(&bytes).0.lines().map(String::from).collect()))
}
