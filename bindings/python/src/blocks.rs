//! Working on a batch of Python objects while it is still being read.
//!
//! Reading needs the GIL, and stays on the caller's thread. Other threads never take the GIL, so
//! they cannot outstay the interpreter, or touch an object that belongs to one thread.

use std::collections::VecDeque;
use std::num::NonZero;
use std::ops::Range;
use std::panic::resume_unwind;
use std::thread::{self, ScopedJoinHandle};

use pyo3::prelude::*;

use crate::error::Result;

/// Enough items to pay for starting a thread.
const BLOCK: usize = 1 << 14;

/// Takes each block of `0..count` through `read`, `work` and `store`, and stops at Ctrl-C.
///
/// `work` runs without the GIL, on up to `threads` blocks at once (0 for one per core). It and
/// `store` are given the block's first index, and blocks are stored in order.
pub(crate) fn in_blocks<Input: Send + Sync, Output: Send>(
    py: Python<'_>,
    count: usize,
    threads: usize,
    read: impl Fn(Range<usize>) -> PyResult<Input>,
    work: impl Fn(usize, &Input) -> tilebase::Result<Output> + Sync,
    mut store: impl FnMut(usize, Output) -> PyResult<()>,
) -> Result<()> {
    // Even a batch of none has a goal to check.
    let firsts = (0..count.max(1)).step_by(BLOCK);
    let read = |first: usize| read(first..count.min(first + BLOCK));
    let mut finish = |first, output: tilebase::Result<Output>| -> Result<()> {
        py.check_signals()?;
        Ok(store(first, output?)?)
    };
    let threads = if count <= BLOCK { 1 } else { usable(threads) };
    if threads == 1 {
        for first in firsts {
            let input = read(first)?;
            finish(first, py.detach(|| work(first, &input)))?;
        }
        return Ok(());
    }
    let mut finish_thread = |thread: ScopedJoinHandle<'_, _>| {
        let joined = py.detach(|| thread.join());
        // The input comes back because dropping it needs the GIL.
        let (first, _input, output) = joined.unwrap_or_else(|panic| resume_unwind(panic));
        finish(first, output)
    };
    thread::scope(|scope| {
        let mut running = VecDeque::new();
        for first in firsts {
            let (input, work) = (read(first)?, &work);
            let thread = thread::Builder::new().spawn_scoped(scope, move || {
                let output = work(first, &input);
                (first, input, output)
            });
            running.push_back(thread.map_err(PyErr::from)?);
            if running.len() == threads {
                running.drain(..1).try_for_each(&mut finish_thread)?;
            }
        }
        running.into_iter().try_for_each(finish_thread)
    })
}

/// More threads than cores would only hold more blocks in memory, and delay Ctrl-C.
fn usable(threads: usize) -> usize {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    NonZero::new(threads).map_or(cores, |threads| threads.get().min(cores))
}
