//! The line that shows a long search. It draws only on a terminal.

use std::sync::Mutex;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::parallel::lock;

/// It clears itself when dropped.
static STATUS: Mutex<Option<ProgressBar>> = Mutex::new(None);

pub fn show(message: String) {
    lock(&STATUS).get_or_insert_with(start).set_message(message);
}

pub fn clear() {
    *lock(&STATUS) = None;
}

/// Runs `write` with the line out of its way, since both may be on one terminal.
pub fn suspend<T>(write: impl FnOnce() -> T) -> T {
    let status = lock(&STATUS).clone();
    match status {
        Some(status) => status.suspend(write),
        None => write(),
    }
}

fn start() -> ProgressBar {
    let style = ProgressStyle::with_template("searching: {msg}  {elapsed}");
    let line = ProgressBar::no_length().with_style(style.expect("the template is valid"));
    if !line.is_hidden() {
        line.enable_steady_tick(Duration::from_millis(200));
    }
    line
}
