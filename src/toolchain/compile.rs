//! Turns a source file into IR that keeps its loops and names.

use super::{Language, Unit, flags, newest};
use crate::arena::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

/// The front end's own output. `-O1` only adds what the language says about aliasing.
const CLANG: &str = "-S -emit-llvm -g -O1 -Xclang -disable-llvm-passes -Xclang -disable-lifetime-markers \
    -U__OPTIMIZE__ -fstandalone-debug -fno-discard-value-names -Wno-everything";
/// For C++ that names no standard, and that the compiler's default does not take.
const NEWER_CXX: &str = "-std=gnu++2b";
const FLANG: &str = "-S -emit-llvm -g -O0 -w";
/// An iterator becomes a counted loop only in the optimiser.
const RUSTC: &str = "--emit=llvm-ir=- -Cdebuginfo=2 -Copt-level=2 -Ccodegen-units=1 -Clink-dead-code --cap-lints=allow \
    -Cno-vectorize-loops -Cno-vectorize-slp -Cllvm-args=-unroll-runtime=false -Cllvm-args=-unroll-threshold=0 \
    -Cllvm-args=-unroll-partial-threshold=0";

/// The compilers to run. One that is not named is the newest on the `PATH`.
pub struct Compilers {
    clang: OnceLock<Option<PathBuf>>,
    flang: OnceLock<Option<PathBuf>>,
    rustc: OnceLock<Option<PathBuf>>,
}

pub struct Compiled {
    pub ir: Vec<u8>,
    /// The real paths of the source and of the headers that are not the system's, if the compiler tells.
    pub own_files: Option<HashSet<PathBuf>>,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    #[error("cannot read it: {0}")]
    Unreadable(String),
    #[error("there is no {0} on the PATH to compile it; install one, or name it with --{0}")]
    Missing(&'static str),
    #[error("cannot run {}: {problem}", program.display())]
    Unstartable { program: PathBuf, problem: String },
    #[error("{} cannot compile it", program.display())]
    Refused { program: PathBuf, messages: String },
}

impl Compilers {
    pub fn new(clang: Option<&Path>, flang: Option<&Path>, rustc: Option<&Path>) -> Self {
        // A compiler may run in another folder than this process.
        let anchored = |named: &Path| match named.components().count() {
            1 => named.to_owned(),
            _ => std::path::absolute(named).unwrap_or_else(|_| named.to_owned()),
        };
        let cell = |named: Option<&Path>| named.map_or_else(OnceLock::new, |named| Some(anchored(named)).into());
        Self { clang: cell(clang), flang: cell(flang), rustc: cell(rustc) }
    }

    fn program(&self, language: Language) -> Result<&Path, Failure> {
        let cell = match language {
            Language::C | Language::Cxx => &self.clang,
            Language::Fortran => &self.flang,
            Language::Rust => &self.rustc,
        };
        cell.get_or_init(|| newest(language.compiler())).as_deref().ok_or(Failure::Missing(language.compiler()))
    }

    /// Whatever else the compiler writes goes to `scratch`. Fortran units that share it see each other's modules.
    pub fn compile(&self, unit: &Unit, scratch: &Path) -> Result<Compiled, Failure> {
        self.compile_with(unit, scratch, &[])
    }

    /// The same with `more` flags, which are passed on as they are.
    pub fn compile_with(&self, unit: &Unit, scratch: &Path, more: &[OsString]) -> Result<Compiled, Failure> {
        std::fs::File::open(unit.path()).map_err(|problem| Failure::Unreadable(problem.to_string()))?;
        let (program, mut flags) = (self.program(unit.language)?, flags::meaningful(&unit.flags, unit.language));
        let (headers, mut first_messages) = (scratch.join("headers.d"), None);
        loop {
            let mut command = Command::new(program);
            let lacks = |flag: &str| flags.iter().all(|own| !own.to_string_lossy().starts_with(flag));
            if unit.language == Language::Cxx && lacks("-x") && Language::of(&unit.file) == Some(Language::C) {
                command.arg("-xc++");
            }
            command.args(more).args(&flags);
            match unit.language {
                Language::C | Language::Cxx => {
                    command.args(CLANG.split_whitespace()).args(["-o", "-", "-MMD", "-MT", "x", "-MF"]).arg(&headers)
                }
                Language::Fortran => command.args(FLANG.split(' ')).args(["-o", "-", "-module-dir"]).arg(scratch),
                Language::Rust => {
                    let defaults = [("--crate-type", "lib"), ("--crate-name", "source"), ("--edition", "2021")];
                    let unset = defaults.into_iter().filter(|(flag, _)| lacks(flag));
                    command.args(unset.flat_map(<[&str; 2]>::from));
                    command.args(RUSTC.split_whitespace()).arg("--out-dir").arg(scratch)
                }
            };
            let is_like_a_flag = unit.file.to_string_lossy().starts_with(['-', '@']);
            command.arg(if is_like_a_flag { Path::new(".").join(&unit.file) } else { unit.file.clone() });
            if !unit.directory.as_os_str().is_empty() {
                command.current_dir(&unit.directory);
            }
            let output = (command.env("TMPDIR", scratch).stdin(Stdio::null()).output())
                .map_err(|problem| Failure::Unstartable { program: program.into(), problem: problem.to_string() })?;
            if output.status.success() {
                let listed = std::fs::read(&headers).ok().filter(|_| unit.language.compiler() == "clang");
                let own_files = listed.map(|rule| prerequisites(&String::from_utf8_lossy(&rule), &unit.directory));
                return Ok(Compiled { ir: output.stdout, own_files });
            }
            // A project's flags are often GCC's. Those that tune its optimiser mean nothing here.
            let (messages, before) = (String::from_utf8_lossy(&output.stderr).into_owned(), flags.len());
            let is_standard_open = unit.language == Language::Cxx && lacks("-std") && lacks("--std");
            flags.retain(|flag| !is_unknown_tuning(&flag.to_string_lossy(), &messages));
            if flags.len() == before {
                let messages = first_messages.get_or_insert(messages).clone();
                if !is_standard_open {
                    return Err(Failure::Refused { program: program.into(), messages });
                }
                flags.push(NEWER_CXX.into());
            }
        }
    }
}

/// Whether the driver has refused `flag` as unknown, and the source means the same without it.
fn is_unknown_tuning(flag: &str, messages: &str) -> bool {
    const MEANINGFUL: [&str; 5] = ["-fdefault-", "-freal-", "-finteger-", "-fsso-", "-fpack-"];
    let is_refused = |line: &str| line.contains("unknown argument") && line.split('\'').nth(1) == Some(flag);
    ["-f", "-m", "-W"].iter().any(|prefix| flag.starts_with(prefix))
        && !MEANINGFUL.iter().any(|prefix| flag.starts_with(prefix))
        && messages.lines().any(is_refused)
}

/// The real paths of the files after the colon of a rule for `make`.
fn prerequisites(rule: &str, directory: &Path) -> HashSet<PathBuf> {
    let joined = rule.replace("\\\n", " ").replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let names = joined.split_ascii_whitespace().skip(1);
    names.filter_map(|name| directory.join(name.replace('\0', " ")).canonicalize().ok()).collect()
}
