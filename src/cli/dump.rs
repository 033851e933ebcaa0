//! The hidden `dump` command: single analyses, for comparison with `opt -passes='print<…>'`.

use std::process::ExitCode;

pub fn run(_arguments: &[String]) -> ExitCode {
    ExitCode::from(2)
}
