//! What a person waiting for a search is told.

use std::sync::Mutex;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::messages;
use super::remedy::generate;
use crate::parallel::lock;
use crate::{Notice, Remedy};

/// The line that shows a long search. It draws only on a terminal, and clears itself when dropped.
static STATUS: Mutex<Option<ProgressBar>> = Mutex::new(None);

pub fn show(notice: Notice) {
    match notice {
        Notice::LongSearch { lower_bound } => {
            let message = format!("the distance is at least {lower_bound}");
            let mut status = lock(&STATUS);
            status.get_or_insert_with(status_line).set_message(message);
        }
        Notice::LongSearchEnded => *lock(&STATUS) = None,
        Notice::WouldGain(remedy) => would_gain(&remedy),
    }
}

/// Names the table that would be faster, if `remedy` is to install one.
pub fn would_gain(remedy: &Remedy) {
    if let Remedy::Install { recipe, megabytes } = remedy {
        messages::say(format_args!(
            "hint: queries are much faster with the {recipe} ({megabytes} MB); run once: {}",
            generate(recipe)
        ));
    }
}

/// Runs `write` with the status line out of its way, since both may be on one terminal.
pub fn without_status<T>(write: impl FnOnce() -> T) -> T {
    let status = lock(&STATUS).clone();
    match status {
        Some(status) => status.suspend(write),
        None => write(),
    }
}

fn status_line() -> ProgressBar {
    let style = ProgressStyle::with_template("searching: {msg}  {elapsed}");
    let line = ProgressBar::no_length().with_style(style.expect("the template is valid"));
    if !line.is_hidden() {
        line.enable_steady_tick(Duration::from_millis(200));
    }
    line
}
