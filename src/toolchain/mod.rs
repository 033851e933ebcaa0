//! Finds and runs the user's compilers, and reads compilation databases.

mod compile;
mod database;
mod flags;
mod jobs;
mod search;

pub use compile::{Compiled, Compilers, Failure};
pub use database::read_database;
pub use jobs::{Job, Listing};
pub use search::newest;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cxx,
    Fortran,
    Rust,
}

impl Language {
    /// By the file's extension.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Some(match extension.to_ascii_lowercase().as_str() {
            _ if extension == "C" => Self::Cxx,
            "c" | "i" => Self::C,
            "cc" | "cpp" | "cxx" | "c++" | "cp" | "ii" => Self::Cxx,
            "f" | "for" | "fpp" | "f77" | "f90" | "f95" | "f03" | "f08" | "f18" => Self::Fortran,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// The program that turns it into LLVM IR. The flag that names another is spelt alike.
    pub fn compiler(self) -> &'static str {
        match self {
            Self::C | Self::Cxx => "clang",
            Self::Fortran => "flang",
            Self::Rust => "rustc",
        }
    }
}

/// A source file, and how its project compiles it.
#[derive(Clone, Debug)]
pub struct Unit {
    /// Absolute, or relative to `directory`.
    pub file: PathBuf,
    /// Where the compiler runs. Empty for the working directory.
    pub directory: PathBuf,
    pub language: Language,
    pub flags: Vec<OsString>,
}

impl Unit {
    /// The file, as seen from the working directory.
    pub fn path(&self) -> PathBuf {
        self.directory.join(&self.file)
    }
}
