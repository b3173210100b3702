//! What to do with query files.

use std::path::Path;

use super::Task;
use crate::cli::error::Fault;
use crate::cli::forms::Reading;
use crate::cli::write::Printing;
use crate::kernel::Kernel;
use crate::solver::Solver;

/// A run over query files.
#[derive(Debug)]
pub struct Job<'a> {
    pub solver: &'a Solver,
    pub task: Task,
    pub reading: Reading,
    /// The file whose lines are the moves to grade, if the rows have none.
    pub answers: Option<&'a Path>,
    pub printing: Printing,
    /// Whether a bad row gives an error row, and not the end of the run.
    pub keep_going: bool,
    /// 0 for one per core.
    pub threads: usize,
    /// The kernel for fixed-width rows. With none, the general reader takes every row.
    pub kernel: Option<Kernel>,
    /// The bytes that a thread takes at a time.
    pub chunk_len: usize,
}

impl<'a> Job<'a> {
    /// A job with the usual settings.
    pub fn new(solver: &'a Solver, task: Task) -> Self {
        Self {
            solver,
            task,
            reading: Reading::default(),
            answers: None,
            printing: Printing::default(),
            keep_going: false,
            threads: 0,
            kernel: Some(Kernel::default()),
            chunk_len: 1 << 18,
        }
    }

    /// Whether a row with `fault` ends the run.
    pub(super) fn stops_at(&self, fault: &Fault) -> bool {
        !self.keep_going || fault.is_fatal()
    }
}
