//! The source files of one run, compiled. Their IR waits in a file without a name, so nothing is left behind.

use super::driver::Progress;
use super::threads;
use crate::arena::{HashMap, HashSet, IndexSet};
use crate::cfg::Structure;
use crate::ir::{Function, GlobalId, Linker, Module, SourceLocation};
use crate::parse;
use crate::toolchain::{Compiled, Compilers, Failure, Language, Unit};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

/// One file is given at most this many functions of the others.
const MOST_IMPORTS: usize = 512;

pub struct Project {
    compilers: Compilers,
    pub members: Vec<Member>,
    spool: Mutex<File>,
    /// The name and content of each file that describes a Fortran module.
    modules: Vec<(OsString, Vec<u8>)>,
    /// The member that defines each external function; `None` if several do.
    definitions: HashMap<String, Option<usize>>,
}

pub struct Member {
    pub unit: Unit,
    /// The start and length of its IR in the spool.
    place: Result<(u64, u64), Failure>,
    own_files: Option<HashSet<PathBuf>>,
    /// Parsed once another member calls one of its functions.
    module: OnceLock<Option<Module>>,
}

impl Project {
    pub fn compile(compilers: Compilers, units: Vec<Unit>) -> io::Result<Self> {
        let (mut spool, mut definitions) = (tempfile::tempfile()?, HashMap::default());
        let new = |unit: &Unit| Member {
            unit: unit.clone(),
            place: Err(Failure::Missing(unit.language.compiler())),
            own_files: None,
            module: OnceLock::new(),
        };
        let (mut members, mut trouble): (Vec<Member>, _) = (units.iter().map(new).collect(), Ok(()));
        let (fortran, others): (Vec<usize>, Vec<usize>) =
            (0..units.len()).partition(|&at| units[at].language == Language::Fortran);
        let mut progress = Progress::new(units.len());
        let mut keep = |at: usize, result: io::Result<Result<Compiled, Failure>>| {
            let store = || {
                match result? {
                    Ok(Compiled { ir, own_files }) => {
                        members[at].place = Ok((spool.stream_position()?, ir.len() as u64));
                        members[at].own_files = own_files;
                        spool.write_all(&ir)?;
                        for symbol in defined_symbols(&ir) {
                            definitions.entry(symbol).and_modify(|only| *only = None).or_insert(Some(at));
                        }
                    }
                    Err(failure) => members[at].place = Err(failure),
                }
                Ok(())
            };
            if let Err::<(), io::Error>(problem) = store() {
                trouble = Err(problem);
            }
        };
        let alone = |&at: &usize| Ok(compilers.compile(&units[at], tempfile::tempdir()?.path()));
        threads::in_order(&others, alone, |&at, result| progress.step(|| keep(at, result)));

        // A Fortran file may need the modules of a later one. Those that fail are tried again while others succeed.
        let (modules, mut pending) = (tempfile::tempdir()?, fortran);
        loop {
            let before = pending.len();
            pending.retain(|&at| {
                let result = compilers.compile(&units[at], modules.path());
                let has_failed = result.is_err();
                if has_failed {
                    keep(at, Ok(result))
                } else {
                    progress.step(|| keep(at, Ok(result)))
                }
                has_failed
            });
            if pending.len() == before {
                break;
            }
        }
        pending.iter().for_each(|_| progress.step(|| ()));
        let files = fs::read_dir(modules.path())?.flatten().filter(|entry| entry.path().is_file());
        let modules = files.map(|entry| Ok((entry.file_name(), fs::read(entry.path())?))).collect::<io::Result<_>>()?;
        trouble.map(|()| Self { compilers, members, spool: Mutex::new(spool), modules, definitions })
    }

    /// Compiles `text` with OpenMP, in the place of a member's source.
    pub fn compile_variant(&self, member: usize, text: &[u8]) -> Result<(), Failure> {
        let unit = &self.members[member].unit;
        let prepare = || -> io::Result<_> {
            let (scratch, real) = (tempfile::tempdir()?, unit.path().canonicalize()?);
            let file = std::path::absolute(scratch.path().join(real.file_name().unwrap_or_default()))?;
            self.modules.iter().try_for_each(|(name, content)| fs::write(scratch.path().join(name), content))?;
            fs::write(&file, text)?;
            Ok((scratch, file, std::path::absolute(unit.path())?.with_file_name("")))
        };
        let (scratch, file, folder) = prepare().map_err(|problem| Failure::Unreadable(problem.to_string()))?;
        let search = if unit.language == Language::Fortran { "-I" } else { "-iquote" };
        let more = ["-fopenmp".into(), search.into(), folder.into()];
        self.compilers.compile_with(&Unit { file, ..unit.clone() }, scratch.path(), &more).map(drop)
    }

    pub fn ir(&self, member: usize) -> Result<Vec<u8>, Failure> {
        let (start, length) = self.members[member].place.clone()?;
        let (mut spool, mut bytes) = (self.spool.lock().unwrap_or_else(PoisonError::into_inner), Vec::new());
        let read = spool.seek(SeekFrom::Start(start)).and_then(|_| (&mut *spool).take(length).read_to_end(&mut bytes));
        read.map(|_| bytes).map_err(|problem| Failure::Unreadable(problem.to_string()))
    }

    /// Gives `module` the functions that its loops call, directly or not, and that other files define.
    pub fn link(&self, module: &mut Module) {
        let called = |from: &Module, function: &Function, block| -> Vec<GlobalId> {
            function.insts(block).filter_map(|(_, inst)| from.callee(function, inst)).collect()
        };
        let mut wanted: IndexSet<GlobalId> = IndexSet::default();
        for function in &module.functions {
            let loops = Structure::new(function).loops;
            let repeated = function.blocks.ids().filter(|&block| loops.innermost(block).is_some());
            wanted.extend(repeated.flat_map(|block| called(module, function, block)));
        }
        // Where the body of each function that a copied one calls is, if that file has it.
        let (mut linker, mut homes, mut next) = (Linker::default(), HashMap::default(), 0);
        while let Some(&global) = wanted.get_index(next).filter(|_| module.imported < MOST_IMPORTS) {
            next += 1;
            let elsewhere = || {
                let name = &module.globals[global].name;
                let home = self.defining(name.text().filter(|_| module.body(global).is_none())?)?;
                Some((home, home.body(home.global_named(name)?)?))
            };
            if let Some((home, function)) = homes.get(&global).copied().or_else(elsewhere)
                && linker.import(module, home, function)
            {
                for callee in function.blocks.ids().flat_map(|block| called(home, function, block)) {
                    let ours = linker.global(module, home, callee);
                    homes.extend(home.body(callee).map(|body| (ours, (home, body))));
                }
            }
            if let Some(function) = module.body(global) {
                wanted.extend(function.blocks.ids().flat_map(|block| called(module, function, block)));
            }
        }
    }

    /// The module of the one file that defines the function `symbol`.
    fn defining(&self, symbol: &str) -> Option<&Module> {
        let at = (*self.definitions.get(symbol)?)?;
        let cell = &self.members[at].module;
        // Parsing runs other tasks of the pool meanwhile, so it must not hold the cell's lock.
        if cell.get().is_none() {
            let text = self.ir(at).ok().and_then(|bytes| parse::decode(bytes).ok());
            let _ = cell.set(text.and_then(|text| Some(parse::parse(&text).ok()?.module)));
        }
        cell.get()?.as_ref()
    }
}

impl Member {
    pub fn failure(&self) -> Option<&Failure> {
        self.place.as_ref().err()
    }

    /// The real paths of the source and of its own headers, in order of name.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files: Vec<PathBuf> =
            self.own_files.iter().flatten().cloned().chain(self.unit.path().canonicalize()).collect();
        files.sort();
        files.dedup();
        files
    }

    /// Whether `place` is in a header of the system, or in Rust's own library.
    pub fn is_system(&self, place: &SourceLocation) -> bool {
        let path = Path::new(&place.directory).join(&place.file);
        let Some(own) = &self.own_files else {
            return self.unit.language == Language::Rust
                && (path.starts_with("/rustc") || path.starts_with("/rust/deps"))
                || place.file.contains("/lib/rustlib/");
        };
        // `#line` may name a file that is not included at all.
        let is_header = path.extension().and_then(|extension| extension.to_str()).is_none_or(|extension| {
            extension.starts_with('h') || ["tcc", "inc", "inl", "ipp", "tpp", "txx", "def"].contains(&extension)
        });
        is_header && path.canonicalize().is_ok_and(|real| !own.contains(&real))
    }
}

/// The functions that the text defines for other files to call.
fn defined_symbols(ir: &[u8]) -> impl Iterator<Item = String> {
    memchr::memmem::find_iter(ir, b"\ndefine ").filter_map(|start| {
        let line = std::str::from_utf8(ir[start + 1..].split(|&byte| byte == b'\n').next()?).ok()?;
        let (qualifiers, rest) = line.split_once('@')?;
        let is_own = ["internal", "private", "linkonce", "weak", "available_externally"];
        (!is_own.iter().any(|linkage| qualifiers["define ".len()..].starts_with(linkage)))
            .then(|| rest.split('(').next().map(String::from))?
    })
}
