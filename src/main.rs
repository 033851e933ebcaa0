//! The `polly-rs` command.

use std::process::ExitCode;

/// It also replaces C's `malloc`, in which isl spends a sixth of its time.
#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

// With the unwinder linked in, there is one library less to load at each start.
#[cfg(all(target_os = "linux", target_env = "gnu", not(target_feature = "crt-static")))]
#[link(name = "gcc_eh", kind = "static")]
unsafe extern "C" {}

fn main() -> ExitCode {
    let code = polly_rs::main();
    // mimalloc's exit handler would give its memory back piece by piece. Tools that watch a debug build need theirs.
    #[cfg(all(unix, feature = "mimalloc", not(debug_assertions)))]
    if let Some(number) = (0..=u8::MAX).find(|&number| ExitCode::from(number) == code)
        && std::io::Write::flush(&mut std::io::stdout()).is_ok()
    {
        // SAFETY: all output is written, and all temporary files are gone.
        unsafe { libc::_exit(number.into()) }
    }
    code
}
