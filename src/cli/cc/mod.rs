//! The `cc` command: clang, with our optimiser between its front end and its own passes.

mod build;

use super::optimize::OptimizerFlags;
use super::{Status, output};
use crate::toolchain;
use clap::{CommandFactory, Parser};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  polly-rs cc -O3 -march=native gemm.c -o gemm
  make CC=\"polly-rs cc\" CXX=\"polly-rs cc clang++\"
  cmake -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_LAUNCHER=\"polly-rs;cc;--parallel\" ..

The exit code is clang's.";

/// Compile C and C++ as clang does, with faster code for their loop nests
#[derive(Parser)]
#[command(name = "cc", after_help = EXAMPLES, max_term_width = 110)]
#[command(override_usage = "polly-rs cc [OPTIONS] [COMPILER] [CLANG'S ARGUMENTS]...")]
pub struct Cc {
    /// The compiler [default: COMPILER, or the newest clang on the PATH]
    #[arg(long, value_name = "PROGRAM")]
    clang: Option<PathBuf>,
    /// Say what was done with each loop nest, and why
    #[arg(long)]
    remarks: bool,
    #[command(flatten)]
    flags: OptimizerFlags,
}

/// Our own options at the start of `arguments`, each by its name and with its words.
fn own_options(mut arguments: &[OsString]) -> Vec<(&str, &[OsString])> {
    let (command, mut options) = (Cc::command(), Vec::new());
    while let Some(word) = arguments.first().and_then(|word| word.to_str()) {
        let (name, has_value) = word.split_once('=').map_or((word, false), |(name, _)| (name, true));
        let count = match command
            .get_arguments()
            .find(|flag| name.strip_prefix("--").is_some_and(|long| flag.get_long() == Some(long)))
        {
            Some(flag) if flag.get_action().takes_values() && !has_value && !flag.is_require_equals_set() => {
                arguments.len().min(2)
            }
            None if word != "--help" && word != "-h" => break,
            _ => 1,
        };
        options.push((name, &arguments[..count]));
        arguments = &arguments[count..];
    }
    options
}

/// Whether `word` names a compiler, such as `x86_64-linux-gnu-clang++-22`, as build systems put it after a launcher.
fn is_compiler(word: &OsStr) -> bool {
    let name = Path::new(word).file_name().and_then(OsStr::to_str).unwrap_or_default();
    let name = name
        .strip_suffix(".exe")
        .unwrap_or(name)
        .trim_end_matches(|last: char| last.is_ascii_digit() || "-.".contains(last));
    let last = name.rsplit('-').next().unwrap_or_default();
    !word.as_encoded_bytes().starts_with(b"-") && ["clang", "clang++", "cc", "c++", "gcc", "g++"].contains(&last)
}

pub fn run(arguments: &[OsString]) -> ExitCode {
    let options = own_options(arguments);
    let (own, rest) = arguments.split_at(options.iter().map(|(_, words)| words.len()).sum());
    let cc = match Cc::try_parse_from([OsString::from("polly-rs cc")].iter().chain(own)) {
        Ok(cc) => cc,
        Err(help) if !help.use_stderr() => return ExitCode::from(output::written(help.print()) as u8),
        Err(problem) => problem.exit(),
    };
    let (named, mut rest) = match rest.split_first() {
        Some((first, rest)) if is_compiler(first) => (Some(PathBuf::from(first)), rest.to_vec()),
        _ => (None, rest.to_vec()),
    };
    let is_for_cpp = |path: &PathBuf| path.file_name().is_some_and(|name| name.to_string_lossy().contains("++"));
    if cc.clang.is_some() && named.as_ref().is_some_and(is_for_cpp) {
        rest.insert(0, "--driver-mode=g++".into());
    }
    let Some(clang) = cc.clang.clone().or(named).or_else(|| toolchain::newest("clang")) else {
        return ExitCode::from(output::error("there is no clang on the PATH; name one with --clang") as u8);
    };
    let forwarded = options
        .iter()
        .filter(|(name, _)| !["--clang", "--remarks"].contains(name))
        .flat_map(|(_, words)| *words)
        .collect();
    let build = build::Build { clang: &clang, arguments: &rest, flags: &cc.flags, forwarded, has_remarks: cc.remarks };
    ExitCode::from(build.run().unwrap_or_else(|problem| {
        output::error(problem);
        Status::BadInput as u8
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_options_end_at_the_first_of_clang() {
        let count = |line: &str| own_options(&line.split(' ').map(OsString::from).collect::<Vec<_>>()).len();
        assert_eq!(count("--clang clang-22 --parallel -O2 --always"), 2);
        assert_eq!(count("--schedule=original --target=arm64 a.c"), 1);
        assert_eq!(count("--version"), 0);
    }

    #[test]
    fn a_source_is_no_compiler() {
        assert!(["/usr/bin/cc", "clang++-22", "arm-linux-clang-14.0"].iter().all(|word| is_compiler(word.as_ref())));
        assert!(
            !["a.cc", "clang.c", "cc.o", "-cc", "-xc++", "libclang.so.1"].iter().any(|word| is_compiler(word.as_ref()))
        );
    }
}
