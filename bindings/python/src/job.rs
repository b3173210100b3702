//! Slow work on a thread of its own, while Python code follows its reports.
//!
//! Python code, such as a callback or a warning, must not run beneath Rust. If Python is exiting,
//! it ends a daemon thread by unwinding it, which aborts the process if there are Rust frames on
//! the way. So the package iterates over a job, and makes the calls itself.

use std::panic::resume_unwind;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use tilebase::Cancel;

use crate::error::Result;
use crate::interrupt::receive;

#[derive(IntoPyObject)]
pub(crate) enum Report {
    /// The fraction done.
    Progress(f64),
    /// The text of a `SpeedWarning`.
    Advice(String),
}

/// An answer, or a [`Job`] that will have it.
pub(crate) type Answer = Py<PyAny>;

/// The outcome of the work, waiting for the GIL to become an answer.
type Product = Box<dyn FnOnce(Python<'_>) -> Result<Answer> + Send>;

/// Delivers a value that needs only PyO3's own conversion.
pub(crate) fn plainly<T: for<'py> IntoPyObject<'py>>(py: Python<'_>, found: T) -> PyResult<Answer> {
    found.into_py_any(py)
}

/// The work stands still until this is dropped, so that a callback's exception stops it there.
type Pause = Sender<()>;

/// The work's end of a job.
pub(crate) struct Reporter(Sender<(Report, Pause)>);

impl Reporter {
    /// Sends `report`, and waits until it has been dealt with.
    pub(crate) fn report(&self, report: Report) {
        let (pause, resumed) = mpsc::channel();
        // Nobody listens to a job that was cancelled.
        let _ = self.0.send((report, pause));
        let _ = resumed.recv();
    }
}

/// Yields the reports, and then has a result. Dropping it cancels the work.
#[pyclass(module = "tilebase._native")]
pub(crate) struct Job {
    cancel: Cancel,
    /// Never locked. The mutex only lets a Python object hold the receiver.
    reports: Mutex<Receiver<(Report, Pause)>>,
    pause: Option<Pause>,
    worker: Option<JoinHandle<Product>>,
}

impl Job {
    /// Begins `work`. Once that is done, `deliver` makes the result of what it found.
    ///
    /// Only `deliver` may own Python objects. Dropping one without the GIL takes a lock of PyO3's,
    /// which a child that is forked just then would wait on for good.
    pub(crate) fn start<T: Send + 'static>(
        py: Python<'_>,
        work: impl FnOnce(Cancel, Reporter) -> Result<T> + Send + 'static,
        deliver: impl FnOnce(Python<'_>, T) -> PyResult<Answer> + Send + 'static,
    ) -> Result<Answer> {
        let (cancel, (reporter, reports)) = (Cancel::new(), mpsc::channel());
        let worker = thread::Builder::new().spawn({
            let cancel = cancel.clone();
            || -> Product {
                let found = work(cancel, Reporter(reporter));
                Box::new(|py| Ok(deliver(py, found?)?))
            }
        });
        let job = Self {
            cancel,
            reports: Mutex::new(reports),
            pause: None,
            worker: Some(worker.map_err(PyErr::from)?),
        };
        Ok(job.into_py_any(py)?)
    }

    /// Waits for the work to end, and gives its outcome the first time.
    fn join(&mut self, py: Python<'_>) -> Option<Product> {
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

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Report>> {
        self.pause = None;
        let reports = self.reports.get_mut().expect("it is never locked");
        let (report, pause) = receive(py, reports)?.unzip();
        self.pause = pause;
        Ok(report)
    }

    fn result(&mut self, py: Python<'_>) -> Result<Answer> {
        let product = self.join(py).ok_or(tilebase::Error::Cancelled)?;
        product(py)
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
