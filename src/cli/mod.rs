//! Flags, files, threads and exit codes.

mod dump;

use std::process::ExitCode;

/// Runs the command line of this process and returns its exit code.
pub fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.split_first() {
        Some((command, rest)) if command == "dump" => dump::run(rest),
        _ => ExitCode::from(2),
    }
}
