//! The threads that do the work, and what happens when one panics.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{OnceLock, mpsc};

/// Room for every recursion at its depth limit. Only the pages that are used cost memory.
const STACK_BYTES: usize = 64 << 20;

/// 0 means one for each core.
static JOBS: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// While [`catch`] runs, where a panic's message goes.
    static CAUGHT: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub fn set_jobs(jobs: usize) {
    JOBS.store(jobs, Ordering::Relaxed);
}

/// Starts the pool unless it runs already, and says whether there is one. Small inputs do without.
pub fn start_pool() -> bool {
    static STARTED: OnceLock<bool> = OnceLock::new();
    *STARTED.get_or_init(|| {
        let builder = rayon::ThreadPoolBuilder::new().num_threads(JOBS.load(Ordering::Relaxed));
        builder.stack_size(STACK_BYTES).build_global().is_ok()
    })
}

/// Lets this thread's stack grow to [`STACK_BYTES`], and says whether it can. Linux keeps at least 128 MiB free for that.
#[allow(unsafe_code)]
fn extend_stack() -> bool {
    #[cfg(target_os = "linux")]
    if std::thread::current().name() == Some("main") {
        let (mut limit, wanted) = (libc::rlimit { rlim_cur: 0, rlim_max: 0 }, STACK_BYTES as libc::rlim_t);
        // SAFETY: both get a valid structure.
        return unsafe {
            libc::getrlimit(libc::RLIMIT_STACK, &mut limit) == 0
                && (limit.rlim_cur >= wanted
                    || libc::setrlimit(libc::RLIMIT_STACK, &libc::rlimit { rlim_cur: wanted, ..limit }) == 0)
        };
    }
    false
}

/// Runs the whole program on a large stack. A thread for that costs a tenth of a small run, so it is avoided
/// unless a compiler that `is_wrapped` would inherit the higher limit.
pub fn run_main<T: Send>(is_wrapped: bool, main: impl FnOnce() -> T + Send) -> Result<T, String> {
    panic::set_hook(Box::new(|panic| CAUGHT.set(Some(panic.to_string().replace('\n', " ")))));
    if !is_wrapped && extend_stack() {
        return catch(main);
    }
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || catch(main));
        thread.map_err(|problem| format!("cannot start a thread: {problem}"))?.join().map_err(|_| "panicked")?
    })
}

/// The result of `work`, or the message of its panic.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        // A panic that came from another thread of the pool has left its place there.
        let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        CAUGHT.take().unwrap_or_else(|| format!("panicked: {}", text.unwrap_or("no message")))
    })
}

/// Maps `work` over `items` in parallel, and hands each result to `consume` as soon as its turn comes.
pub fn in_order<I: Sync, T: Send>(items: &[I], work: impl Fn(&I) -> T + Sync, mut consume: impl FnMut(&I, T)) {
    if items.len() < 2 || !start_pool() {
        return items.iter().for_each(|item| consume(item, work(item)));
    }
    let (next, work) = (&AtomicUsize::new(0), &work);
    let (sender, receiver) = mpsc::channel();
    rayon::in_place_scope(|scope| {
        for _ in 0..rayon::current_num_threads() {
            let sender = sender.clone();
            scope.spawn(move |_| {
                let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                // Sending fails only once the consumer has panicked.
                let _ = (claims.take_while(|&index| index < items.len()))
                    .try_for_each(|index| sender.send((index, work(&items[index]))));
            });
        }
        drop(sender);
        let (mut waiting, mut turn) = (BTreeMap::new(), 0);
        for (index, result) in receiver {
            waiting.insert(index, result);
            while let Some(result) = waiting.remove(&turn) {
                consume(&items[turn], result);
                turn += 1;
            }
        }
    });
}
