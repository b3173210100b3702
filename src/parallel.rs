//! Sharing work among threads.
//!
//! Threads live for one call. A global pool would not survive the `fork` of a Python worker.

use std::num::NonZero;
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;

/// More threads than this cost memory and gain nothing.
const MAX_THREADS: usize = 256;

/// Knowing this when compiling keeps the code for threads out of a page's download.
pub(crate) const HAS_THREADS: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// The number of threads to use when asked for `requested`, where 0 means one per core.
pub(crate) fn thread_count(requested: usize) -> usize {
    let count = match requested {
        0 => thread::available_parallelism().map_or(1, NonZero::get),
        _ => requested,
    };
    count.min(MAX_THREADS)
}

/// Runs `worker` on `threads` threads, this one among them, until all have returned.
pub(crate) fn on_threads(threads: usize, worker: impl Fn() + Sync) {
    thread::scope(|scope| {
        let (unstarted, all_started) = mpsc::channel::<()>();
        for _ in 1..threads {
            let (unstarted, worker) = (unstarted.clone(), &worker);
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                drop(unstarted);
                worker();
            });
        }
        // A new thread may be queued behind this one for milliseconds, although a core is idle.
        // Waiting lets it start at once, and this one wakes on the idle core.
        drop(unstarted);
        let _ = all_started.recv();
        worker();
    });
}

/// Calls `work` once for each item, on up to `threads` threads (0 for one per core).
pub(crate) fn for_each<I>(threads: usize, items: I, work: impl Fn(I::Item) + Sync)
where
    I: ExactSizeIterator + Send,
{
    if items.len() <= 1 || !HAS_THREADS {
        return items.for_each(work);
    }
    let threads = thread_count(threads).min(items.len());
    let queue = Mutex::new(items);
    let next = || lock(&queue).next();
    on_threads(threads, || std::iter::from_fn(next).for_each(&work));
}

/// Like [`for_each`] with each item's index, but begins no item after one that has failed.
///
/// The error is that of the earliest item, whichever thread met one first.
pub(crate) fn try_for_each<I, E: Send>(
    threads: usize,
    items: I,
    work: impl Fn(usize, I::Item) -> Result<(), E> + Sync,
) -> Result<(), E>
where
    I: ExactSizeIterator + Send,
{
    let failure = Mutex::new(None::<(usize, E)>);
    let is_earliest = |failure: &Option<(usize, E)>, index| {
        failure.as_ref().is_none_or(|(failed, _)| index < *failed)
    };
    for_each(threads, items.enumerate(), |(index, item)| {
        let is_needed = is_earliest(&lock(&failure), index);
        if is_needed && let Err(error) = work(index, item) {
            let mut failure = lock(&failure);
            if is_earliest(&failure, index) {
                *failure = Some((index, error));
            }
        }
    });
    lock(&failure)
        .take()
        .map_or(Ok(()), |(_, error)| Err(error))
}

/// Locks `mutex` even if its last holder panicked, since the scope reports that panic anyway.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
