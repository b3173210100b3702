//! Working on a batch of Python objects while it is still being read.
//!
//! Reading needs the GIL, and stays on the caller's thread. Other threads never take the GIL, so
//! they cannot outstay the interpreter, or touch an object that belongs to one thread.

use std::collections::VecDeque;
use std::num::NonZero;
use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender, TrySendError};
use std::{iter, thread};

use pyo3::prelude::*;

use crate::error::Result;

/// Enough items to pay for the handover to another thread.
const BLOCK: usize = 1 << 14;

/// Enough waiting blocks to keep a helper busy while the caller works on one itself.
const QUEUED_PER_HELPER: usize = 2;

/// A block that has been read, and where to send it once it is worked on.
struct Job<Input, Output> {
    first: usize,
    input: Input,
    reply: Sender<Done<Input, Output>>,
}

struct Done<Input, Output> {
    first: usize,
    /// Comes back because dropping it needs the GIL.
    _input: Input,
    output: tilebase::Result<Output>,
}

/// Takes each block of `0..count` through `read`, `work` and `store`, and stops at Ctrl-C.
///
/// `work` runs without the GIL, on up to `threads` blocks at once (0 for one per core). It and
/// `store` are given the block's first index, and blocks are stored in order.
pub(crate) fn in_blocks<Input: Send, Output: Send>(
    py: Python<'_>,
    count: usize,
    threads: usize,
    read: impl Fn(Range<usize>) -> PyResult<Input>,
    work: impl Fn(usize, &Input) -> tilebase::Result<Output> + Sync,
    mut store: impl FnMut(usize, Output) -> PyResult<()>,
) -> Result<()> {
    // Even a batch of none has a goal to check.
    let mut firsts = (0..count.max(1)).step_by(BLOCK);
    let helpers = helper_count(threads, firsts.len());
    let (queue, queued) = mpsc::sync_channel(QUEUED_PER_HELPER * helpers);
    let queued = Mutex::new(queued);

    // Returns whether the caller still waits for answers.
    let run = |job: Job<Input, Output>| {
        let done = Done {
            first: job.first,
            output: work(job.first, &job.input),
            _input: job.input,
        };
        job.reply.send(done).is_ok()
    };
    let run_queued = || iter::from_fn(|| queued.lock().ok()?.recv().ok()).all(run);
    let mut finish =
        |done: Done<Input, Output>| -> Result<()> { Ok(store(done.first, done.output?)?) };

    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, run_queued).ok();
        let helpers: Vec<_> = (0..helpers).filter_map(spawn).collect();
        let mut replies = VecDeque::new();
        let handed_out = firsts.try_for_each(|first| -> Result<()> {
            py.check_signals()?;
            let input = read(first..count.min(first + BLOCK))?;
            let (reply, awaited) = mpsc::channel();
            replies.push_back(awaited);
            if let Err(TrySendError::Full(job)) = queue.try_send(Job {
                first,
                input,
                reply,
            }) {
                py.detach(|| run(job));
            }
            while let Some(Ok(done)) = replies.front().map(Receiver::try_recv) {
                replies.pop_front();
                finish(done)?;
            }
            Ok(())
        });
        // Helpers stop once the queue is closed and empty, or nobody waits for their reply.
        drop(queue);
        let replies = handed_out.map(|()| replies);
        // The scope would wait for them too, but with the GIL held.
        let replies = py.detach(move || {
            if replies.is_ok() {
                run_queued();
            }
            for helper in helpers {
                helper.join().unwrap_or_else(|panic| resume_unwind(panic));
            }
            replies
        })?;
        replies.into_iter().flatten().try_for_each(finish)
    })
}

/// How many threads work on `blocks` beside the caller's.
fn helper_count(threads: usize, blocks: usize) -> usize {
    let wanted = NonZero::new(threads).map_or(blocks, |threads| threads.get().min(blocks));
    // Counting the cores takes longer than a small batch does.
    if wanted == 1 {
        return 0;
    }
    // More threads than cores would only hold more blocks in memory, and delay Ctrl-C.
    wanted.min(thread::available_parallelism().map_or(1, NonZero::get)) - 1
}
