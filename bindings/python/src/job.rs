//! The making of a table, on a thread of its own, while Python code follows its progress.
//!
//! A callback must not run beneath Rust. If Python is exiting, it ends a daemon thread by unwinding
//! it, which aborts the process if there are Rust frames on the way. So the package iterates over
//! a job, and makes the calls itself.

use std::panic::resume_unwind;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};

use pyo3::prelude::*;
use tilebase::Cancel;

use crate::error::Result;
use crate::interrupt::PATIENCE;
use crate::table::Table;

#[derive(IntoPyObject)]
pub(crate) enum Product {
    Table(Table),
    Installed(PathBuf),
}

/// The work stands still until this is dropped, so that a callback's exception stops it there.
type Pause = Sender<()>;

/// The work's end of a job.
pub(crate) struct Reporter(Sender<(f64, Pause)>);

impl Reporter {
    /// Tells of the `fraction` done, and waits until that has been dealt with.
    pub(crate) fn report(&self, fraction: f64) {
        let (pause, resumed) = mpsc::channel();
        // Nobody listens to a job that was cancelled.
        let _ = self.0.send((fraction, pause));
        let _ = resumed.recv();
    }
}

/// Yields the fractions done, and then has a result. Dropping it cancels the work.
#[pyclass(module = "tilebase._native")]
pub(crate) struct Job {
    cancel: Cancel,
    /// Never locked. The mutex only lets a Python object hold the receiver.
    reports: Mutex<Receiver<(f64, Pause)>>,
    pause: Option<Pause>,
    worker: Option<JoinHandle<tilebase::Result<Product>>>,
}

impl Job {
    pub(crate) fn start(
        work: impl FnOnce(Cancel, Reporter) -> tilebase::Result<Product> + Send + 'static,
    ) -> PyResult<Self> {
        let (cancel, (reporter, reports)) = (Cancel::new(), mpsc::channel());
        let worker = thread::Builder::new().spawn({
            let cancel = cancel.clone();
            || work(cancel, Reporter(reporter))
        })?;
        Ok(Self {
            cancel,
            reports: Mutex::new(reports),
            pause: None,
            worker: Some(worker),
        })
    }

    /// Waits for the work to end, and gives its outcome the first time.
    fn join(&mut self, py: Python<'_>) -> Option<tilebase::Result<Product>> {
        // With no listener left, nothing holds the work up.
        (self.pause, self.reports) = (None, Mutex::new(mpsc::channel().1));
        let worker = self.worker.take()?;
        let outcome = py.detach(|| worker.join());
        Some(outcome.unwrap_or_else(|panic| resume_unwind(panic)))
    }
}

#[pymethods]
impl Job {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<f64>> {
        self.pause = None;
        while let Ok(reports) = self.reports.get_mut() {
            match py.detach(move || reports.recv_timeout(PATIENCE)) {
                Ok((fraction, pause)) => {
                    self.pause = Some(pause);
                    return Ok(Some(fraction));
                }
                Err(RecvTimeoutError::Timeout) => py.check_signals()?,
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Ok(None)
    }

    fn result(&mut self, py: Python<'_>) -> Result<Product> {
        Ok(self.join(py).unwrap_or(Err(tilebase::Error::Cancelled))?)
    }

    /// Cancels the work, if it is still going on, and waits until it has cleared up.
    fn stop(&mut self, py: Python<'_>) {
        self.cancel.request();
        self.join(py);
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel.request();
    }
}
