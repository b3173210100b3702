//! What watches over an IDA* search: its limits, the cores that it may use, and who hears of it.

use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicIsize, AtomicU8, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::Timer;
use crate::error::{Error, Result};
use crate::format::Recipe;
use crate::parallel;
use crate::remedy::Remedy;

/// The nodes that make a search long: a few tenths of a second.
const LONG: u64 = 10_000_000;

/// Something that the user of a [`Solver`](crate::Solver) may like to hear while waiting.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// A query is taking a while. This comes again whenever the bound rises.
    #[non_exhaustive]
    LongSearch {
        /// The distance is known to be at least this.
        lower_bound: u8,
    },
    /// An approximate query is taking a while. This comes again whenever its bounds may have moved.
    #[non_exhaustive]
    Bounds {
        /// The distance is known to be at least this.
        lower: u32,
        /// A path of this length has been found.
        upper: u32,
    },
    /// Such a query has ended, with an answer or without.
    LongSearchEnded,
    /// The searches have taken long enough for a larger table to be worth making. It comes once.
    WouldGain(Remedy),
}

/// What the searches of a solver and its clones have in common.
#[derive(Clone, Default)]
pub(crate) struct Monitor {
    pub(crate) listener: Option<Arc<dyn Fn(Notice) + Send + Sync>>,
    totals: Arc<Totals>,
}

#[derive(Debug, Default)]
struct Totals {
    nodes: AtomicU64,
    /// Those of them that a better table would have spared.
    avoidable_nodes: AtomicU64,
    /// The threads that are searching now.
    busy: AtomicIsize,
}

impl Monitor {
    pub(crate) fn nodes(&self) -> u64 {
        self.totals.nodes.load(Relaxed)
    }

    /// Starts to watch a query, for which `upgrade` would be faster.
    pub(crate) fn watch<'a>(
        &'a self,
        timer: Timer<'a>,
        threads: usize,
        upgrade: Option<Recipe>,
    ) -> Watch<'a> {
        Watch {
            monitor: self,
            timer,
            threads,
            cores: OnceLock::new(),
            upgrade,
            budget: u64::MAX,
            lower_bound: AtomicU8::new(0),
            nodes: AtomicU64::new(0),
            is_long: AtomicBool::new(false),
            _core: Core::change(&self.totals.busy, 1),
        }
    }

    pub(crate) fn tell(&self, notice: impl FnOnce() -> Notice) {
        if let Some(listener) = &self.listener {
            listener(notice());
        }
    }
}

impl fmt::Debug for Monitor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.totals.fmt(f)
    }
}

/// The watch over one query.
pub(crate) struct Watch<'a> {
    monitor: &'a Monitor,
    timer: Timer<'a>,
    threads: usize,
    /// Asking the system costs more than an easy query.
    cores: OnceLock<usize>,
    upgrade: Option<Recipe>,
    budget: u64,
    lower_bound: AtomicU8,
    nodes: AtomicU64,
    is_long: AtomicBool,
    _core: Core<'a>,
}

impl<'a> Watch<'a> {
    /// Ends the query with [`Error::TooFar`] once it has counted this many nodes.
    pub(crate) fn budget(mut self, nodes: u64) -> Self {
        self.budget = nodes;
        self
    }

    /// What has been proved about the distance.
    pub(crate) fn lower_bound(&self) -> u8 {
        self.lower_bound.load(Relaxed)
    }

    /// The time that counts against the limit so far.
    pub(crate) fn spent(&self) -> Duration {
        self.timer.spent()
    }

    /// Notes that the query's distance is at least `lower_bound`. Fails if it must stop.
    pub(crate) fn prove(&self, lower_bound: u8) -> Result<()> {
        let has_risen = self.lower_bound.fetch_max(lower_bound, Relaxed) < lower_bound;
        if has_risen && self.is_long.load(Relaxed) {
            self.monitor.tell(|| Notice::LongSearch { lower_bound });
        }
        self.count(0)
    }

    /// Notes some more nodes. Fails if the query must stop.
    pub(crate) fn count(&self, nodes: u64) -> Result<()> {
        let (totals, lower_bound) = (&self.monitor.totals, self.lower_bound());
        let becomes_long = |count: &AtomicU64| {
            let before = count.fetch_add(nodes, Relaxed);
            before < LONG && before + nodes >= LONG
        };
        totals.nodes.fetch_add(nodes, Relaxed);
        if let Some(recipe) = self.upgrade
            && becomes_long(&totals.avoidable_nodes)
        {
            (self.monitor).tell(|| Notice::WouldGain(Remedy::install(recipe)));
        }
        if becomes_long(&self.nodes) {
            self.is_long.store(true, Relaxed);
            self.monitor.tell(|| Notice::LongSearch { lower_bound });
        }
        if self.nodes.load(Relaxed) >= self.budget {
            return Err(Error::too_far(lower_bound.into()));
        }
        self.timer.check(lower_bound)
    }

    /// A core for one more thread, if the solver's searches leave one idle.
    pub(crate) fn idle_core(&self) -> Option<Core<'a>> {
        let cores = *(self.cores).get_or_init(|| parallel::thread_count(self.threads));
        let core = Core::change(&self.monitor.totals.busy, 1);
        (core.busy.load(Relaxed) <= cores as isize).then_some(core)
    }

    /// Counts the query's own thread as idle, until the result is dropped.
    pub(crate) fn lend_core(&self) -> Core<'a> {
        Core::change(&self.monitor.totals.busy, -1)
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        if *self.is_long.get_mut() {
            self.monitor.tell(|| Notice::LongSearchEnded);
        }
    }
}

/// A change in the number of busy cores, which ends when this is dropped.
pub(crate) struct Core<'a> {
    busy: &'a AtomicIsize,
    change: isize,
}

impl<'a> Core<'a> {
    fn change(busy: &'a AtomicIsize, change: isize) -> Self {
        busy.fetch_add(change, Relaxed);
        Self { busy, change }
    }
}

impl Drop for Core<'_> {
    fn drop(&mut self) {
        self.busy.fetch_sub(self.change, Relaxed);
    }
}
