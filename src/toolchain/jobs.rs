//! The commands that clang's driver would run, as `clang -###` lists them, and those that we put in their place.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;

/// What makes the compiler write code.
const ACTIONS: [&str; 4] = ["-emit-obj", "-S", "-emit-llvm", "-emit-llvm-bc"];
const LANGUAGES: [&str; 4] = ["c", "c++", "cpp-output", "c++-cpp-output"];

/// A program and its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Job(Vec<OsString>);

/// The answer to `-###`.
#[derive(Debug, Default)]
pub struct Listing {
    pub jobs: Vec<Job>,
    /// The other lines: the version, and the driver's own diagnostics.
    pub messages: Vec<String>,
}

impl Listing {
    /// `None` if a command cannot be read.
    pub fn parse(text: &str) -> Option<Listing> {
        let (mut listing, mut open) = (Listing::default(), String::new());
        for line in text.split_inclusive('\n') {
            if open.is_empty() && !line.starts_with(" \"") {
                listing.messages.push(line.to_owned());
                continue;
            }
            // An argument may hold a line break.
            open.push_str(line);
            if let Some(words) = shlex::split(open.trim_end()) {
                listing.jobs.push(Job(words.into_iter().map(OsString::from).collect()));
                open.clear();
            }
        }
        open.is_empty().then_some(listing)
    }
}

impl Job {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.0[0]);
        command.args(&self.0[1..]);
        command
    }

    pub fn has(&self, word: &str) -> bool {
        self.0.iter().any(|own| own == word)
    }

    /// The position of the value of the last `flag`.
    fn value_at(&self, flag: &str) -> Option<usize> {
        self.0.windows(2).rposition(|pair| pair[0] == flag).map(|at| at + 1)
    }

    /// The C or C++ file that it compiles to code, if it does.
    pub fn source(&self) -> Option<&OsStr> {
        let at = self.value_at("-x").filter(|&at| LANGUAGES.iter().any(|language| self.0[at] == *language))?;
        let writes_code = self.0[1] == "-cc1" && self.has("-o") && ACTIONS.iter().any(|action| self.has(action));
        // Code for an accelerator cannot call the C library.
        self.0.get(at + 1).filter(|_| writes_code && !self.has("-fopenmp-is-target-device")).map(OsString::as_os_str)
    }

    /// Whether the user asks for fast code, rather than for small code or none of the optimiser's.
    pub fn optimises(&self) -> bool {
        let level = self.0.iter().rev().find_map(|word| word.to_str()?.strip_prefix("-O"));
        level.is_some_and(|level| !["0", "g", "s", "z"].contains(&level))
    }

    fn without(&self, words: &[&str]) -> Job {
        Job(self.0.iter().filter(|own| !words.iter().any(|word| own == word)).cloned().collect())
    }

    /// The first half of a job with a [`Job::source`]: up to the IR, before any pass.
    pub fn front_end(&self, ir: &Path) -> Job {
        let mut job = self.without(&ACTIONS).without(&["-emit-llvm-uselists"]);
        if let Some(at) = job.value_at("-o") {
            job.0[at] = ir.into();
        }
        job.0.extend(["-emit-llvm", "-disable-llvm-passes"].map(OsString::from));
        job
    }

    /// The second half, from `ir` on.
    pub fn back_end(&self, ir: &Path) -> Job {
        // LLVM reads no text into a context that drops names.
        let mut job = self.without(&["-discard-value-names"]);
        if let Some(at) = job.value_at("-x") {
            job.0.splice(at..at + 2, ["ir".into(), ir.into()]);
        }
        job
    }

    /// If it links a program or a library without an OpenMP runtime: the same with libgomp, where that is needed.
    pub fn with_openmp(&self) -> Option<Job> {
        let at = self.0.iter().position(|word| word == "-lgcc" || word == "-lgcc_s" || word == "-lc")?;
        let mut job =
            (!["-cc1", "-lgomp", "-lomp", "-liomp5"].iter().any(|word| self.has(word))).then(|| self.clone())?;
        job.0.splice(at..at, ["--push-state", "--as-needed", "-lgomp", "--pop-state"].map(OsString::from));
        Some(job)
    }
}

impl std::fmt::Display for Job {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let words: Vec<_> = self.0.iter().map(|word| word.to_string_lossy()).collect();
        out.write_str(&shlex::try_join(words.iter().map(|word| &**word)).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LISTING: &str = "clang: warning: unused\n (in-process)\n \"clang\" \"-cc1\" \"-emit-obj\" \"-discard-value-names\" \"-D\" \"A=\\\"x\ny\\$\\\"\" \"-O2\" \"-o\" \"a b.o\" \"-x\" \"c\" \"a.c\"\n \"ld\" \"a b.o\" \"-lc\"\n";

    fn words(job: &Job) -> String {
        job.0.join(OsStr::new("|")).into_string().unwrap()
    }

    #[test]
    fn a_job_is_cut_at_the_ir() {
        let Listing { jobs, messages } = Listing::parse(LISTING).unwrap();
        assert_eq!(messages.len(), 2);
        assert_eq!((jobs[0].source(), jobs[1].source()), (Some(OsStr::new("a.c")), None));
        assert_eq!(
            words(&jobs[0].front_end(Path::new("in.ll"))),
            "clang|-cc1|-discard-value-names|-D|A=\"x\ny$\"|-O2|-o|in.ll|-x|c|a.c|-emit-llvm|-disable-llvm-passes"
        );
        assert_eq!(
            words(&jobs[0].back_end(Path::new("out.ll"))),
            "clang|-cc1|-emit-obj|-D|A=\"x\ny$\"|-O2|-o|a b.o|-x|ir|out.ll"
        );
    }

    #[test]
    fn only_the_linker_gets_the_runtime_and_only_once() {
        let jobs = Listing::parse(LISTING).unwrap().jobs;
        let linker = jobs[1].with_openmp().unwrap();
        assert_eq!(words(&linker), "ld|a b.o|--push-state|--as-needed|-lgomp|--pop-state|-lc");
        assert_eq!((jobs[0].with_openmp(), linker.with_openmp()), (None, None));
    }
}
