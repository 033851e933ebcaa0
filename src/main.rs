//! The `polly-rs` command.

fn main() -> std::process::ExitCode {
    polly_rs::main()
}
