//! Telling whether a line is a header.

use super::cells::{Cells, Separator};
use super::columns::is_named;
use super::selection::is_known_name;
use super::{Line, Reading, plain};
use crate::cli::error::Fault;
use crate::puzzle::MAX_CELLS;

/// A line that names the columns.
#[derive(Debug, Clone)]
pub(super) struct Header {
    pub(super) line: u64,
    pub(super) separator: Separator,
    pub(super) names: Vec<String>,
    /// NumPy writes a header as a comment, and then other comments may follow.
    pub(super) is_comment: bool,
    /// Whether the line counts as a header only if the rows under it have an index.
    pub(super) assumes_index: bool,
}

impl Header {
    fn split(line: &Line, separator: Separator) -> Self {
        let mut names = Cells::of(&line.bytes, separator).to_names();
        // A `#` alone in its cell is a name, as spreadsheets call the row number.
        let after_mark = names
            .first()
            .and_then(|first| first.strip_prefix('#'))
            .map(str::trim);
        let first = after_mark.filter(|name| !name.is_empty() || separator == Separator::Spaces);
        let is_comment = first.is_some();
        if let Some(first) = first.map(str::to_owned) {
            names.splice(..1, Some(first).filter(|name| !name.is_empty()));
        }
        Self {
            line: line.number,
            separator,
            names,
            is_comment,
            assumes_index: false,
        }
    }

    /// `line` as a header, because the user says that it is one.
    pub(super) fn declared(line: &Line) -> Self {
        Self::split(line, Separator::of(&line.text()))
    }

    /// `line` as a header, if it names `start` or the columns that the user asked for.
    pub(super) fn by_its_names(line: &Line, reading: &Reading) -> Option<Self> {
        let asked: Vec<&str> = reading
            .columns
            .iter()
            .flat_map(|columns| columns.names())
            .collect();
        // Building a CSV reader for each separator is too slow to do for every line of comments.
        let text = line.text().to_lowercase();
        if !asked
            .iter()
            .chain(&["start"])
            .any(|name| text.contains(&name.to_lowercase()))
        {
            return None;
        }
        let mut splits = Separator::ALL
            .into_iter()
            .map(|separator| Self::split(line, separator));
        splits.find(|header| {
            let has = |wanted: &&str| header.names.iter().any(|name| is_named(name, wanted));
            let has_asked = !asked.is_empty() && asked.iter().all(has);
            has_asked || has(&"start") && !header.may_be_prose() && !header.is_mere_comment(reading)
        })
    }

    /// Any title has spaces, any comment may have commas, and either may have the word "start".
    fn may_be_prose(&self) -> bool {
        let is_suspect = self.separator == Separator::Spaces || self.is_comment;
        is_suspect && !self.names.iter().all(|name| is_known_name(name))
    }

    /// Whether this is a comment that says only what rows without a header mean anyway.
    fn is_mere_comment(&self, reading: &Reading) -> bool {
        let is_usual = |usual: &&[&str]| {
            usual.len() == self.names.len()
                && self
                    .names
                    .iter()
                    .zip(*usual)
                    .all(|(name, usual)| is_named(name, usual))
        };
        let usual: [&[&str]; 4] = [
            &["start"],
            &["start", "goal"],
            &["start", "moves"],
            &["start", "goal", "moves"],
        ];
        self.is_comment && reading.keep.names().next().is_none() && usual.iter().any(is_usual)
    }

    /// `line` as a header, if it is the `0,1,2,...` that pandas writes for unnamed columns.
    pub(super) fn by_its_numbers(line: &Line, reading: &Reading) -> Result<Option<Self>, Fault> {
        let header = Self::declared(line);
        let has_index = header.names.first().is_some_and(String::is_empty);
        let numbers = &header.names[usize::from(has_index)..];
        let counts_up = numbers
            .iter()
            .zip(0..)
            .all(|(name, number)| *name == number.to_string());
        if header.separator == Separator::Spaces || numbers.is_empty() || !counts_up {
            return Ok(None);
        }
        if has_index {
            return Ok(Some(Self {
                assumes_index: true,
                ..header
            }));
        }
        if plain::query(&line.text(), &reading.boards).is_ok() {
            return Err(Fault::BoardOrHeader);
        }
        let may_be_grid_row = (3..=MAX_CELLS / 2).contains(&numbers.len());
        Ok((!may_be_grid_row).then_some(header))
    }
}
