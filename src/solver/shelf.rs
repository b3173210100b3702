//! The sources that a solver has found so far.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use super::Source;
use crate::cancel::Cancel;
use crate::error::Result;
use crate::puzzle::{MAX_SMALL_CELLS, Shape};

const SIDES: usize = MAX_SMALL_CELLS / 2 + 1;

/// A slot for each small shape, by rows and columns. Reading one takes no lock.
#[derive(Debug, Default)]
pub(super) struct Shelf([[Slot; SIDES]; SIDES]);

#[derive(Debug, Default)]
struct Slot {
    source: OnceLock<Source>,
    /// The process in which a thread is finding the source, or 0. This keeps threads from all
    /// making one table. A mutex would do, but would stay locked for good in a forked child.
    finder: AtomicU32,
}

impl Shelf {
    #[inline]
    pub(super) fn get(&self, shape: Shape) -> Option<&Source> {
        self.0.get(shape.rows())?.get(shape.columns())?.source.get()
    }

    /// Calls `find`, unless another thread is doing so and succeeds. A failure is not kept.
    #[cold]
    pub(super) fn fill(
        &self,
        shape: Shape,
        cancel: &Cancel,
        find: impl FnOnce() -> Result<Source>,
    ) -> Result<&Source> {
        let slot = &self.0[shape.rows()][shape.columns()];
        let process = if cfg!(unix) { std::process::id() } else { 1 };
        while slot.finder.swap(process, Ordering::Acquire) == process {
            cancel.check()?;
            std::thread::sleep(Duration::from_micros(200));
        }
        let _turn = Turn(&slot.finder);
        match slot.source.get() {
            Some(source) => Ok(source),
            None => find().map(|source| slot.source.get_or_init(|| source)),
        }
    }
}

/// Gives the next thread its turn, even after a panic.
struct Turn<'a>(&'a AtomicU32);

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.0.store(0, Ordering::Release);
    }
}
