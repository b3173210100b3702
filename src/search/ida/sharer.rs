//! Spreading one depth-first search over the cores that are idle.

use std::thread::{self, Scope};

use crate::parallel::HAS_THREADS;
use crate::search::Watch;

/// The nodes that a thread makes before it shares its work, so that a new thread pays its way.
const NODES_BEFORE_SHARING: u64 = 30_000;

/// One thread's way to start others.
pub(super) struct Sharer<'scope, 'env> {
    watch: &'scope Watch<'scope>,
    scope: &'scope Scope<'scope, 'env>,
    unshared: u64,
}

impl<'scope, 'env> Sharer<'scope, 'env> {
    pub(super) fn new(watch: &'scope Watch<'scope>, scope: &'scope Scope<'scope, 'env>) -> Self {
        Self {
            watch,
            scope,
            unshared: 0,
        }
    }

    /// Notes some more `nodes`. If a core is idle, `work` may get every other node of `stack` there.
    pub(super) fn offer<N: Copy + Send + 'scope>(
        &mut self,
        nodes: u64,
        stack: &mut Vec<N>,
        work: impl FnOnce(Vec<N>) + Send + 'scope,
    ) {
        self.unshared += nodes;
        if HAS_THREADS
            && self.unshared >= NODES_BEFORE_SHARING
            && stack.len() > 1
            && let Some(core) = self.watch.idle_core()
        {
            self.unshared = 0;
            let theirs = stack.iter().copied().skip(1).step_by(2).collect();
            let helper = thread::Builder::new().spawn_scoped(self.scope, move || {
                work(theirs);
                drop(core);
            });
            // If the system refuses a thread, this one keeps the work.
            if helper.is_ok() {
                *stack = stack.iter().copied().step_by(2).collect();
            }
        }
    }
}
