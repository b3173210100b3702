//! One round of the search: every path within one bound, on as many threads as are idle.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread::{self, Scope};

use super::expander::Expander;
use super::fringe::{Fringe, Queue};
use super::node::{Node, Trail};
use super::seen::Seen;
use crate::error::Result;
use crate::patterns::Guide;
use crate::puzzle::Board;
use crate::search::Watch;
use crate::search::ida::sharer::Sharer;
use crate::{kernel, parallel};

/// The blocks between two looks at the limits and the other threads: some tens of microseconds.
const STINT: usize = 24;

pub(super) struct Round<'a, const GROUPS: usize> {
    guide: &'a Guide<'a>,
    watch: &'a Watch<'a>,
    queue: Queue<'a, GROUPS>,
    seen: &'a Seen,
    start: &'a Board,
    bound: u8,
    /// The first path or error of any thread, which stops the others.
    end: OnceLock<Result<Trail>>,
    /// `None` if no round follows, or once it has outgrown its room.
    fringe: Mutex<Option<Fringe<GROUPS>>>,
    nodes: AtomicU64,
}

/// How a round ended.
pub(super) enum Outcome<const GROUPS: usize> {
    Found(Trail),
    Exhausted {
        fringe: Option<Fringe<GROUPS>>,
        nodes: u64,
    },
}

impl<'a, const GROUPS: usize> Round<'a, GROUPS> {
    pub(super) fn new(
        guide: &'a Guide<'a>,
        watch: &'a Watch<'a>,
        queue: Queue<'a, GROUPS>,
        seen: &'a Seen,
        start: &'a Board,
        bound: u8,
        is_last: bool,
    ) -> Self {
        Self {
            guide,
            watch,
            queue,
            seen,
            start,
            bound,
            end: OnceLock::new(),
            fringe: Mutex::new((!is_last).then(Fringe::new)),
            nodes: AtomicU64::new(0),
        }
    }

    pub(super) fn run(self) -> Result<Outcome<GROUPS>> {
        // While this thread only waits for the others, they may start one in its place.
        drop(thread::scope(|scope| {
            self.work(Vec::new(), scope);
            self.watch.lend_core()
        }));
        Ok(match self.end.into_inner() {
            Some(end) => Outcome::Found(end?),
            None => Outcome::Exhausted {
                fringe: (self.fringe.into_inner()).unwrap_or_else(PoisonError::into_inner),
                nodes: self.nodes.into_inner(),
            },
        })
    }

    fn work<'scope>(&'scope self, stack: Vec<Node<GROUPS>>, scope: &'scope Scope<'scope, '_>) {
        let mut expander = Expander::new(self.guide, self.seen, self.start, self.bound, stack);
        expander.fringe = parallel::lock(&self.fringe).is_some().then(Vec::new);
        let mut sharer = Sharer::new(self.watch, scope);
        while self.end.get().is_none() {
            let found = self.stint(&mut expander);
            let nodes = std::mem::take(&mut expander.nodes);
            self.nodes.fetch_add(nodes, Ordering::Relaxed);
            let limit = self.watch.count(nodes).err();
            if let Some(end) = found.transpose().or(limit.map(Err)) {
                let _ = self.end.set(end);
                return;
            }
            self.keep(&mut expander.fringe);
            if !expander.refill(&self.queue) {
                return;
            }
            sharer.offer(nodes, &mut expander.stack, move |theirs| {
                self.work(theirs, scope)
            });
        }
    }

    fn stint(&self, expander: &mut Expander<'_, GROUPS>) -> Result<Option<Trail>> {
        kernel::with_bit_instructions(
            #[inline(always)]
            || {
                for _ in 0..STINT {
                    if !expander.refill(&self.queue) {
                        break;
                    }
                    if let Some(trail) = expander.expand_block()? {
                        return Ok(Some(trail));
                    }
                }
                Ok(None)
            },
        )
    }

    /// Empties a thread's `piece` into the fringe, and drops it if no more is wanted.
    fn keep(&self, piece: &mut Option<Vec<Node<GROUPS>>>) {
        if let Some(nodes) = piece {
            let mut fringe = parallel::lock(&self.fringe);
            *fringe = fringe.take().and_then(|fringe| fringe.with(nodes));
            nodes.clear();
            piece.take_if(|_| fringe.is_none());
        }
    }
}
