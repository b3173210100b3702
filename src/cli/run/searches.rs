//! Threads for the rows that need a search.
//!
//! One such row can outlast a million lookups, so they are shared out one at a time, earliest
//! first, whichever chunk they came in.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Condvar, Mutex, Once};
use std::thread;

use super::task::{Outcome, Task};
use crate::cancel::Cancel;
use crate::cli::forms::Row;
use crate::parallel::{lock, on_threads};
use crate::solver::Solver;

/// A row's chunk, and its turn within that. Its line would not do, as JSON has many rows on one.
type Place = (u64, usize);

/// The threads start with the first row. Dropping this cancels their searches, and ends them.
pub struct Searches {
    shared: Arc<Shared>,
    threads: usize,
    started: Once,
}

struct Shared {
    solver: Solver,
    task: Task,
    cancel: Cancel,
    waiting: Mutex<BTreeMap<Place, (Row, SyncSender<Outcome>)>>,
    changed: Condvar,
}

impl Searches {
    pub fn new(solver: &Solver, task: &Task, threads: usize) -> Self {
        let cancel = Cancel::new();
        let shared = Shared {
            solver: solver.clone().cancel(cancel.clone()),
            task: task.clone(),
            cancel,
            waiting: Mutex::default(),
            changed: Condvar::new(),
        };
        Self {
            shared: Arc::new(shared),
            threads,
            started: Once::new(),
        }
    }

    pub fn submit(&self, place: Place, row: Row) -> Receiver<Outcome> {
        self.started.call_once(|| {
            let (shared, threads) = (Arc::clone(&self.shared), self.threads);
            thread::spawn(move || on_threads(threads, || shared.serve()));
        });
        let (sender, reply) = sync_channel(1);
        lock(&self.shared.waiting).insert(place, (row, sender));
        self.shared.changed.notify_one();
        reply
    }
}

impl Shared {
    fn serve(&self) {
        let is_idle = |rows: &mut BTreeMap<_, _>| rows.is_empty() && !self.cancel.is_requested();
        let next = || (self.changed.wait_while(lock(&self.waiting), is_idle).ok()?).pop_first();
        while let Some((_, (row, sender))) = next() {
            // Nobody is listening after a failure.
            let _ = sender.send(self.task.reply(&self.solver, row));
        }
    }
}

impl Drop for Searches {
    fn drop(&mut self) {
        self.shared.cancel.request();
        lock(&self.shared.waiting).clear();
        self.shared.changed.notify_all();
    }
}
