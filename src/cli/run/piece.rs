//! The part of the output that one chunk gives.

use std::sync::mpsc::Receiver;

use super::Summary;
use super::task::Outcome;
use crate::cli::forms::{BadRow, Doubts};

/// What came of one chunk. Its lines count from 0, as those before it are not known yet.
#[derive(Debug, Default)]
pub struct Piece {
    /// The rows that could be written at once.
    pub text: Vec<u8>,
    /// The others, each with its offset in the text and its line.
    pub unwritten: Vec<(usize, u64, Unwritten)>,
    pub lines: u64,
    pub summary: Summary,
    pub doubts: Doubts,
}

#[derive(Debug)]
pub enum Unwritten {
    /// Its message needs the number of its line in the file.
    Bad(BadRow),
    Searching(Receiver<Outcome>),
}

impl Piece {
    pub fn leave(&mut self, row: Unwritten) {
        self.unwritten.push((self.text.len(), self.lines, row));
    }

    /// Roughly the memory that it holds.
    pub fn size(&self) -> usize {
        self.text.capacity() + 1024 * (1 + self.unwritten.len())
    }
}
