//! Sharing a batch of Python objects among threads.
//!
//! Only the holder of the GIL can read them. So each thread reads a block, and lets the next thread
//! read while it works on its own.

use std::num::NonZero;
use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use pyo3::prelude::*;

use crate::error::Result;

/// Enough items to pay for a wait for the GIL, and few enough to stay in the cache.
const BLOCK: usize = 1 << 13;

/// Calls `work` with each block of `0..count`, on up to `threads` threads (0 for one per core).
///
/// It stops at Ctrl-C. Any other error is that of the earliest block.
pub(crate) fn for_each_block(
    py: Python<'_>,
    count: usize,
    threads: usize,
    work: impl Fn(Python<'_>, Range<usize>) -> Result<()> + Sync,
) -> Result<()> {
    if count <= BLOCK {
        return work(py, 0..count);
    }
    let threads = NonZero::new(threads).or_else(|| thread::available_parallelism().ok());
    let threads = threads.map_or(1, NonZero::get).min(count.div_ceil(BLOCK));
    let next = AtomicUsize::new(0);
    let work_until_failure = |py: Python<'_>| loop {
        let first = Some(next.fetch_add(BLOCK, Relaxed)).filter(|&first| first < count)?;
        let worked = work(py, first..count.min(first + BLOCK));
        if let Err(error) = worked.and_then(|()| Ok(py.check_signals()?)) {
            // Every earlier block has been taken, and no later one is needed.
            next.store(count, Relaxed);
            return Some((first, error));
        }
    };
    let worker = || Python::attach(work_until_failure);
    let earliest = py.detach(|| {
        thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, worker).ok();
            let others: Vec<_> = (1..threads).filter_map(spawn).collect();
            let own = worker();
            (others.into_iter())
                .filter_map(|other| other.join().unwrap_or_else(|panic| resume_unwind(panic)))
                .chain(own)
                .min_by_key(|&(first, _)| first)
        })
    });
    earliest.map_or(Ok(()), |(_, error)| Err(error))
}
