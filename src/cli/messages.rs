//! What goes to standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use crate::Board;
use crate::cli::Note;

/// Unlike `eprintln!`, this does not panic if standard error is closed or full.
pub fn say(message: impl Display) {
    let line = format!("{message}\n");
    let _ = super::notices::without_status(|| io::stderr().write_all(line.as_bytes()));
}

pub fn error(error: &impl Display) {
    say(format_args!("error: {error}"));
}

pub fn note(note: Note<'_>) {
    match note {
        Note::BadRow(bad_row) => error(bad_row),
        Note::Unreachable(query, is_assumed) => unreachable(&query.start, &query.goal, is_assumed),
        Note::TwoLoneBoards => say(
            "hint: each line is a query of its own; for a start line and then a goal line, use: \
             tilebase judge lanqiao",
        ),
    }
}

/// Tells a person at a terminal why a pair has no path.
pub fn unreachable(start: &Board, goal: &Board, goal_is_assumed: bool) {
    if !io::stderr().is_terminal() {
        return;
    }
    say(format_args!(
        "hint: no moves lead from {start} to {goal}: their parities differ, \
         as if two tiles had been swapped by hand"
    ));
    if goal_is_assumed {
        say(format_args!(
            "hint: the goal {goal} was assumed; to use another, give --goal"
        ));
    }
}
