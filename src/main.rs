//! The `polly-rs` command.

/// It also replaces C's `malloc`, in which isl spends a sixth of its time.
#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    polly_rs::main()
}
