//! Slow work that releases the GIL and stops at Ctrl-C.
//!
//! Python acts on a signal only when its main thread asks. So the work goes to another thread,
//! while the caller's waits, asks, and runs whatever Python code the work has for it.

use std::panic::resume_unwind;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use tilebase::Cancel;

use crate::error::Result;

/// The wait between two looks for a signal.
pub(crate) const PATIENCE: Duration = Duration::from_millis(50);

type Errand = Box<dyn FnOnce(Python<'_>) -> PyResult<()> + Send>;

enum Message {
    /// With a channel that hears if it went well.
    Errand(Errand, Sender<()>),
    Done,
}

/// The Python thread that waits for some work.
#[derive(Clone)]
pub(crate) struct Caller {
    /// Requested once the caller has an exception to raise.
    pub(crate) cancel: Cancel,
    messages: Sender<Message>,
}

impl Caller {
    /// Has the caller run `errand`, and waits for that. An exception from it cancels the work.
    pub(crate) fn run(&self, errand: impl FnOnce(Python<'_>) -> PyResult<()> + Send + 'static) {
        let (receipt, done) = mpsc::channel();
        // A caller that no longer listens is already raising an exception.
        let _ = self
            .messages
            .send(Message::Errand(Box::new(errand), receipt));
        if done.recv().is_err() {
            self.cancel.request();
        }
    }
}

/// Ends the caller's wait, even after a panic.
struct Finish<'a>(&'a Caller);

impl Drop for Finish<'_> {
    fn drop(&mut self) {
        let _ = self.0.messages.send(Message::Done);
    }
}

/// Runs `work`, and cancels it if a signal handler or an errand raises an exception.
pub(crate) fn interruptibly<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Caller) -> Result<T> + Send,
) -> Result<T> {
    let (messages, inbox) = mpsc::channel();
    let cancel = Cancel::new();
    let caller = Caller { cancel, messages };
    thread::scope(|scope| {
        let worker = thread::Builder::new()
            .spawn_scoped(scope, || work(Finish(&caller).0))
            .map_err(PyErr::from)?;
        let waited = wait(py, inbox).inspect_err(|_| caller.cancel.request());
        let outcome = py.detach(|| worker.join());
        waited?;
        outcome.unwrap_or_else(|panic| resume_unwind(panic))
    })
}

fn wait(py: Python<'_>, mut inbox: Receiver<Message>) -> PyResult<()> {
    loop {
        // Only a unique borrow of a receiver may leave the GIL behind.
        let inbox = &mut inbox;
        match py.detach(move || inbox.recv_timeout(PATIENCE)) {
            Ok(Message::Errand(errand, receipt)) => {
                errand(py)?;
                let _ = receipt.send(());
            }
            Ok(Message::Done) | Err(RecvTimeoutError::Disconnected) => return Ok(()),
            Err(RecvTimeoutError::Timeout) => {}
        }
        py.check_signals()?;
    }
}
