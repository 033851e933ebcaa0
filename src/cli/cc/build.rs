//! Runs the jobs of one call of clang's driver. Whatever we cannot do, clang does alone.

use crate::cli::optimize::OptimizerFlags;
use crate::cli::output::{self, Label};
use crate::toolchain::{Job, Listing};
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Output, Stdio};

pub struct Build<'a> {
    pub clang: &'a Path,
    pub arguments: &'a [OsString],
    pub flags: &'a OptimizerFlags,
    /// The words of those flags.
    pub forwarded: Vec<&'a OsString>,
    pub has_remarks: bool,
}

/// An exit code, or why a program did not start.
type Outcome = Result<u8, String>;

fn warn(message: impl Display) {
    output::eprint(&output::labelled(Label::Warning, format_args!("polly-rs: {message}")));
}

fn cannot_run(command: &Command, problem: io::Error) -> String {
    format!("cannot run {}: {problem}", command.get_program().display())
}

fn code_of(command: &Command, status: ExitStatus) -> Outcome {
    Ok(status.code().map(|code| u8::try_from(code).unwrap_or(1)).unwrap_or_else(|| {
        output::error(format_args!("{} was stopped by {status}", command.get_program().display()));
        1
    }))
}

fn finish(command: &mut Command) -> Outcome {
    let status = command.status().map_err(|problem| cannot_run(command, problem))?;
    code_of(command, status)
}

/// Runs `command`, and holds its diagnostics back. If it fails, the result is the first of them.
fn attempt(command: &mut Command) -> Result<Output, String> {
    let done = command.output().map_err(|problem| cannot_run(command, problem))?;
    let text = String::from_utf8_lossy(&done.stderr);
    let first =
        || text.lines().find(|line| line.contains("error")).map_or_else(|| done.status.to_string(), String::from);
    if done.status.success() { Ok(done) } else { Err(first()) }
}

impl Build<'_> {
    fn driver(&self) -> Command {
        let mut command = Command::new(self.clang);
        command.args(self.arguments);
        command
    }

    fn is_ours(&self, job: &Job) -> bool {
        job.source().is_some() && (job.optimises() || self.flags.always)
    }

    /// The jobs, with their temporary files in `scratch`, unless there is nothing for us to do.
    fn listing(&self, scratch: &Path) -> Option<Listing> {
        let is_query = |word: &OsString| word == "-###" || word == "--version";
        let mut command = Some(Command::new(self.clang)).filter(|_| !self.arguments.iter().any(is_query))?;
        let done =
            attempt(command.arg("-###").args(self.arguments).env("TMPDIR", scratch).stdin(Stdio::null())).ok()?;
        let Some(listing) = str::from_utf8(&done.stderr).ok().and_then(Listing::parse) else {
            warn("an argument is not UTF-8, so clang compiles alone");
            return None;
        };
        if listing.messages.iter().any(|line| line.starts_with("COLLECT_GCC=")) && !self.arguments.is_empty() {
            warn(format_args!("{} is not clang, so nothing is optimised; name one with --clang", self.clang.display()));
            return None;
        }
        let has_work =
            listing.jobs.iter().any(|job| self.is_ours(job) || self.flags.parallel && job.with_openmp().is_some());
        // With `-###`, the driver may go on after an error.
        (has_work && !listing.messages.iter().any(|line| line.contains("error: "))).then_some(listing)
    }

    pub fn run(&self) -> Outcome {
        let scratch =
            tempfile::tempdir().inspect_err(|problem| warn(format_args!("clang compiles alone: {problem}"))).ok();
        let Some((listing, scratch)) = scratch.as_ref().and_then(|own| Some((self.listing(own.path())?, own.path())))
        else {
            return finish(&mut self.driver());
        };
        let is_verbose = self.arguments.iter().any(|word| word == "-v");
        let shown = listing.messages.iter().filter(|line| is_verbose || line.contains("warning: "));
        let _ = io::stderr().write_all(shown.map(String::as_str).collect::<String>().as_bytes());
        // Only the driver itself writes an entry of a compilation database.
        if self.arguments.iter().any(|word| word.as_encoded_bytes().starts_with(b"-MJ")) {
            let _ = attempt(self.driver().stdin(Stdio::null()));
        }
        let mut code = 0;
        for job in &listing.jobs {
            let job = &job.with_openmp().filter(|_| self.flags.parallel).unwrap_or_else(|| job.clone());
            if is_verbose {
                let _ = writeln!(io::stderr(), " {job}");
            }
            // As with clang, each source is compiled even if another has errors, but nothing is linked.
            let own = match job.source() {
                Some(source) if self.is_ours(job) => self.compile(job, source, scratch)?,
                None if code != 0 => code,
                _ => finish(&mut job.command())?,
            };
            code = code.max(own);
        }
        Ok(code)
    }

    fn compile(&self, job: &Job, source: &OsStr, scratch: &Path) -> Outcome {
        let [saved, ir, new] = ["stdin", "in.ll", "out.ll"].map(|name| scratch.join(name));
        if source == "-" {
            File::create(&saved)
                .and_then(|mut file| io::copy(&mut io::stdin(), &mut file))
                .map_err(|problem| format!("<stdin>: {problem}"))?;
        }
        let command = |job: &Job| {
            let mut command = job.command();
            if let Some(file) = (source == "-").then(|| File::open(&saved).ok()).flatten() {
                command.stdin(file);
            }
            command
        };
        // A pipe can be read only once.
        let is_file = source == "-" || Path::new(source).is_file();
        if let Some(front) = is_file.then(|| attempt(&mut command(&job.front_end(&ir))).ok()).flatten() {
            let back = self
                .optimise(source, &ir, &new)
                .and_then(|has_changed| has_changed.then(|| attempt(&mut job.back_end(&new).command())).transpose());
            match back {
                Ok(Some(back)) => {
                    let _ = io::stderr().write_all(&[front.stderr, back.stderr].concat());
                    let written = io::stdout().write_all(&[front.stdout, back.stdout].concat());
                    return Ok(output::written(written) as u8);
                }
                Ok(None) => {}
                Err(problem) => {
                    let code = finish(&mut command(job))?;
                    if code == 0 {
                        warn(format_args!("{} has clang's own code: {problem}", source.display()));
                    }
                    return Ok(code);
                }
            }
        }
        finish(&mut command(job))
    }

    /// Whether `new` differs from `ir`. The optimiser has its own process, so that no failure of it ends the build.
    fn optimise(&self, source: &OsStr, ir: &Path, new: &Path) -> Result<bool, String> {
        let read = |path| fs::read(path).map_err(|problem| problem.to_string());
        let before = read(ir)?;
        // A source without functions deserves no warning.
        if !before.split(|&byte| byte == b'\n').any(|line| line.starts_with(b"define ")) {
            return Ok(false);
        }
        let mut command = Command::new(std::env::current_exe().map_err(|problem| problem.to_string())?);
        command.arg("optimize").args(&self.forwarded).arg(ir).arg("-o").arg(new).args(["--remarks", "-"]);
        let done = attempt(&mut command)?;
        let shown = [&done.stderr[..], if self.has_remarks { &done.stdout } else { &[] }].concat();
        // A line of the IR means nothing to the user.
        let shown = String::from_utf8_lossy(&shown).into_owned();
        let prefix = format!("{}:", ir.display());
        for line in shown.lines() {
            match line.split_once(&prefix) {
                Some((before, after)) => output::eprint(&format!(
                    "{before}{}: {}\n",
                    crate::report::Escaped(&source.to_string_lossy()),
                    after.trim_start_matches(|first: char| first.is_ascii_digit() || ": ".contains(first))
                )),
                None => output::eprint(&format!("{line}\n")),
            }
        }
        Ok(before != read(new)?)
    }
}
