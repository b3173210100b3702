//! What goes to standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use super::remedy::generate;
use super::run::{Hint, Note};
use super::status_line;
use crate::{Approximation, Board, Notation, Notice, Remedy};

/// Unlike `eprintln!`, this does not panic if standard error is closed or full.
pub fn say(message: impl Display) {
    let line = format!("{message}\n");
    let _ = status_line::suspend(|| io::stderr().write_all(line.as_bytes()));
}

pub fn error(error: &impl Display) {
    say(format_args!("error: {error}"));
}

pub fn note(note: Note<'_>) {
    match note {
        Note::BadRow(bad_row) => error(bad_row),
        Note::Unreachable(query) => unreachable(&query.start, &query.goal),
        Note::Hint(found) => hint(&found),
    }
}

pub fn hint(hint: &Hint) {
    if !matches!(hint, Hint::Assumed(_)) || io::stderr().is_terminal() {
        say(format_args!("hint: {hint}"));
    }
}

/// Tells a person at a terminal why a pair has no path.
pub fn unreachable(start: &Board, goal: &Board) {
    if io::stderr().is_terminal() {
        say(format_args!(
            "hint: no moves lead from {start} to {goal}: their parities differ, \
             as if two tiles had been swapped by hand"
        ));
    }
}

/// Gives the length of a path and the bound, unless it is proven shortest.
pub fn unproven(Approximation { lower, upper, .. }: &Approximation) {
    if lower < upper {
        say(format_args!(
            "this path has {upper} moves; the shortest has at least {lower}"
        ));
    }
}

/// Tells a person at a terminal how to read a path. A program that takes it needs no telling.
pub fn legend(notation: Notation) {
    let subject = match notation {
        Notation::Blank => "the blank",
        Notation::Tile => "a tile",
        Notation::Number => return,
    };
    if io::stderr().is_terminal() && io::stdout().is_terminal() {
        say(format_args!(
            "hint: u, d, l and r move {subject} up, down, left and right; \
             --notation number lists the tiles to slide instead"
        ));
    }
}

/// Tells a person who is waiting for a search.
pub fn notice(notice: Notice) {
    match notice {
        Notice::LongSearch { lower_bound } => {
            status_line::show(format!("the distance is at least {lower_bound}"));
        }
        Notice::Bounds { lower, upper } => {
            status_line::show(format!("the distance is from {lower} to {upper}"));
        }
        Notice::LongSearchEnded => status_line::clear(),
        Notice::WouldGain(remedy) => would_gain(&remedy),
    }
}

/// Names the table that would be faster, if `remedy` is to install one.
pub fn would_gain(remedy: &Remedy) {
    if let Remedy::Install { recipe, megabytes } = remedy {
        say(format_args!(
            "hint: queries are much faster with the {recipe} ({megabytes} MB); run once: {}",
            generate(recipe)
        ));
    }
}
