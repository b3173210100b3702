//! Work in parallel, and results in order.
//!
//! Each thread fetches a piece, works on it, waits for its turn and delivers it. So a piece stays
//! in one core's cache throughout, and memory is one piece a thread however long the run.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, PoisonError};

use crate::cli::Error;
use crate::parallel::{lock, on_threads};

/// One thread's state, with the piece it has at the moment.
pub(super) trait Stage<Source, Sink> {
    /// Takes the next piece, or says that there is none. One thread does so at a time.
    fn fetch(&mut self, source: &mut Source) -> bool;
    fn work(&mut self);
    /// Hands the piece over. Pieces take their turns in the order that they were fetched.
    fn deliver(&mut self, sink: &mut Sink) -> Result<(), Error>;
}

/// Runs stages until the source is empty or a delivery fails. Then `on_failure` must make any
/// fetch that is waiting return.
pub(super) fn run<Source: Send, Sink: Send, S: Stage<Source, Sink>>(
    threads: usize,
    source: &mut Source,
    sink: &mut Sink,
    new_stage: impl Fn() -> S + Sync,
    on_failure: impl Fn() + Sync,
) -> Result<(), Error> {
    let fetching = Mutex::new((source, 0u64));
    let delivering = Mutex::new((sink, 0u64, Ok(())));
    let (turn_changed, stopped) = (Condvar::new(), AtomicBool::new(false));
    let stop = || {
        stopped.store(true, Ordering::SeqCst);
        on_failure();
        // Taking the lock ensures that a thread about to wait sees the flag or hears the signal.
        drop(lock(&delivering));
        turn_changed.notify_all();
    };

    on_threads(threads, || {
        let _guard = OnPanic(&stop);
        let mut stage = new_stage();
        loop {
            let ticket = {
                let (source, issued) = &mut *lock(&fetching);
                if stopped.load(Ordering::SeqCst) || !stage.fetch(source) {
                    return;
                }
                *issued += 1;
                *issued - 1
            };
            stage.work();

            let is_early =
                |state: &mut (_, u64, _)| state.1 != ticket && !stopped.load(Ordering::SeqCst);
            let waited = turn_changed.wait_while(lock(&delivering), is_early);
            let mut state = waited.unwrap_or_else(PoisonError::into_inner);
            let (sink, turn, result) = &mut *state;
            if *turn != ticket {
                return;
            }
            *result = stage.deliver(sink);
            if result.is_err() {
                drop(state);
                return stop();
            }
            *turn += 1;
            drop(state);
            turn_changed.notify_all();
        }
    });
    let (_, _, result) = delivering
        .into_inner()
        .unwrap_or_else(PoisonError::into_inner);
    result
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
