//! Stopping slow work from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A switch that stops the searches and generations it was given to. Clones share it.
///
/// ```
/// use tilebase::{Cancel, Error, Generator};
///
/// let cancel = Cancel::new();
/// let generator = Generator::new("2x5".parse()?).cancel(cancel.clone());
/// cancel.request(); // usually from another thread
/// assert!(matches!(generator.run(), Err(Error::Cancelled)));
/// # Ok::<(), tilebase::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that is off.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes the work end soon, with [`Error::Cancelled`](crate::Error::Cancelled), for good.
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Cancel::request`] was called.
    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub(crate) fn check(&self) -> Result<(), Cancelled> {
        if self.is_requested() {
            Err(Cancelled)
        } else {
            Ok(())
        }
    }
}

/// Work was stopped by a [`Cancel`].
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cancelled;
