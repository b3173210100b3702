//! Work in parallel, and results in order.
//!
//! Each thread takes a number, fetches that item in its turn, and works on it. If the result's turn
//! has come, the thread delivers it and any that waited behind it. If not, it leaves the result for
//! others and fetches again.
//!
//! Waking threads is a system call even if none sleeps, so it is done only when one may.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, PoisonError};

use crate::cli::Error;
use crate::parallel::{lock, on_threads};

/// Threads pause while undelivered results hold more bytes than this.
const MAX_BACKLOG: usize = 4 << 20;

struct Fetching<F> {
    fetch: F,
    /// The number of the next item to fetch.
    turn: u64,
    /// The threads that wait for their turns.
    waiting: usize,
}

struct Backlog<T> {
    /// By the numbers of their items.
    results: BTreeMap<u64, T>,
    size: usize,
    /// The number of the next result to deliver, or of the one being delivered.
    turn: u64,
    stopped: bool,
}

/// Runs until `fetch` finds nothing more or `deliver` fails.
///
/// Each thread reuses one item. Given its number, `prepare` does the part of fetching that needs no
/// turn. After a failure, `interrupt` must make a fetch that is waiting return.
pub fn run<Item: Default, T: Send, Worker: FnMut(&mut Item, u64) -> T>(
    threads: usize,
    prepare: impl Fn(&mut Item, u64) + Sync,
    fetch: impl FnMut(&mut Item) -> bool + Send,
    new_worker: impl Fn() -> Worker + Sync,
    size_of: fn(&T) -> usize,
    deliver: impl FnMut(T) -> Result<(), Error> + Send,
    interrupt: impl Fn() + Sync,
) -> Result<(), Error> {
    let fetching = Mutex::new(Fetching {
        fetch,
        turn: 0,
        waiting: 0,
    });
    let delivering = Mutex::new((deliver, Ok(())));
    let backlog = Mutex::new(Backlog {
        results: BTreeMap::new(),
        size: 0,
        turn: 0,
        stopped: false,
    });
    let (numbers, fetched, shrunk) = (AtomicU64::new(0), Condvar::new(), Condvar::new());
    let stop = || {
        lock(&backlog).stopped = true;
        shrunk.notify_all();
        interrupt();
    };
    let next = |item: &mut Item| {
        let is_full = |backlog: &mut Backlog<T>| backlog.size > MAX_BACKLOG && !backlog.stopped;
        drop(shrunk.wait_while(lock(&backlog), is_full));
        let number = numbers.fetch_add(1, Relaxed);
        prepare(item, number);
        let mut state = lock(&fetching);
        state.waiting += 1;
        let waited = fetched.wait_while(state, |state| state.turn != number);
        let mut state = waited.unwrap_or_else(PoisonError::into_inner);
        (state.turn, state.waiting) = (number + 1, state.waiting - 1);
        if state.waiting > 0 {
            fetched.notify_all();
        }
        let is_stopped = lock(&backlog).stopped;
        (!is_stopped && (state.fetch)(item)).then_some(number)
    };

    on_threads(threads, || {
        let _guard = OnPanic(&stop);
        let (mut item, mut work) = (Item::default(), new_worker());
        while let Some(number) = next(&mut item) {
            let result = work(&mut item, number);
            let mut state = lock(&backlog);
            state.size += size_of(&result);
            state.results.insert(number, result);
            while let Backlog { results, turn, .. } = &mut *state
                && let Some(result) = results.remove(turn)
            {
                drop(state);
                let size = size_of(&result);
                let (deliver, outcome) = &mut *lock(&delivering);
                *outcome = deliver(result);
                if outcome.is_err() {
                    return stop();
                }
                state = lock(&backlog);
                if state.size > MAX_BACKLOG {
                    shrunk.notify_all();
                }
                (state.turn, state.size) = (state.turn + 1, state.size - size);
            }
        }
    });
    std::mem::replace(&mut lock(&delivering).1, Ok(()))
}

/// Lets the other threads go if this one panics, so that a bug is a crash and not a hang.
struct OnPanic<'a, F: Fn()>(&'a F);

impl<F: Fn()> Drop for OnPanic<'_, F> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            (self.0)();
        }
    }
}
