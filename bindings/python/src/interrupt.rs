//! Slow work on borrowed data, which releases the GIL and stops at Ctrl-C.
//!
//! Python acts on a signal only when its main thread asks. So the work goes to another thread,
//! while the caller's waits and asks. Work that may have something to report is a job instead.

use std::panic::resume_unwind;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use tilebase::Cancel;

use crate::error::Result;

/// The wait between two looks for a signal.
const PATIENCE: Duration = Duration::from_millis(50);

/// Runs `work`, and cancels it if a signal handler raises an exception.
pub(crate) fn interruptibly<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Cancel) -> Result<T> + Send,
) -> Result<T> {
    let (cancel, (working, mut ended)) = (Cancel::new(), mpsc::channel::<()>());
    thread::scope(|scope| {
        let worker = thread::Builder::new()
            .spawn_scoped(scope, || {
                // Dropping it ends the wait, even after a panic.
                let _working = working;
                work(&cancel)
            })
            .map_err(PyErr::from)?;
        let waited = receive(py, &mut ended).inspect_err(|_| cancel.request());
        let outcome = py.detach(|| worker.join());
        waited?;
        outcome.unwrap_or_else(|panic| resume_unwind(panic))
    })
}

/// Waits without the GIL for a message, for the last sender to go, or for Ctrl-C.
pub(crate) fn receive<T: Send>(py: Python<'_>, inbox: &mut Receiver<T>) -> PyResult<Option<T>> {
    loop {
        // Only a unique borrow of a receiver may leave the GIL behind.
        let inbox = &mut *inbox;
        match py.detach(move || inbox.recv_timeout(PATIENCE)) {
            Ok(message) => return Ok(Some(message)),
            Err(RecvTimeoutError::Disconnected) => return Ok(None),
            // Handlers run only on the main thread, which an exit does not unwind.
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
        }
    }
}
