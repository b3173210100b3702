//! Telling whether a line is a header.

use super::columns::is_named;
use super::roles::is_known_name;
use super::{Columns, Reading};
use crate::cli::error::Fault;
use crate::cli::input::Line;
use crate::cli::syntax::fields::{Fields, Separator};
use crate::cli::syntax::line;
use crate::puzzle::MAX_CELLS;

/// A line that names the columns.
#[derive(Debug, Clone)]
pub struct HeaderRow {
    pub line: u64,
    /// The line after it.
    pub next_line: u64,
    pub separator: Separator,
    pub names: Vec<String>,
    /// NumPy writes a header as a comment, and then other comments may follow.
    pub is_comment: bool,
    /// Whether the line counts as a header only if the rows under it have an index.
    pub assumes_index: bool,
}

impl HeaderRow {
    fn split(line: &Line, separator: Separator) -> Self {
        let mut names = Fields::of(&line.bytes, separator).names();
        let first = names.first().cloned().unwrap_or_default();
        // A `#` alone in its field is a name, as spreadsheets call the row number.
        let is_comment = first.starts_with('#') && (first != "#" || separator == Separator::Spaces);
        if is_comment {
            let name = first[1..].trim();
            names.splice(..1, (!name.is_empty()).then(|| name.to_owned()));
        }
        Self {
            line: line.number,
            next_line: line.next,
            separator,
            names,
            is_comment,
            assumes_index: false,
        }
    }

    /// `line` as a header, because the user says that it is one.
    pub fn declared(line: &Line) -> Self {
        Self::split(line, Separator::of(&line.text()))
    }

    /// `line` as a header, if it names `start` or the columns that the user asked for.
    pub fn by_its_names(line: &Line, reading: &Reading) -> Option<Self> {
        let asked: Vec<&str> = reading.columns.iter().flat_map(Columns::names).collect();
        let split = |separator| Self::split(line, separator);
        Separator::ALL.into_iter().map(split).find(|header| {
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
        let names = self.names.join(",").to_lowercase();
        let usual = ["start", "start,goal", "start,moves", "start,goal,moves"];
        self.is_comment && reading.keep.names().next().is_none() && usual.contains(&&*names)
    }

    /// `line` as a header, if it is the `0,1,2,...` that pandas writes for unnamed columns.
    pub fn by_its_numbers(line: &Line, reading: &Reading) -> Result<Option<Self>, Fault> {
        let mut header = Self::declared(line);
        header.assumes_index = header.names.first().is_some_and(String::is_empty);
        let numbers = &header.names[usize::from(header.assumes_index)..];
        let counts_up = (0..numbers.len()).all(|number| numbers[number] == number.to_string());
        if header.separator == Separator::Spaces || numbers.is_empty() || !counts_up {
            return Ok(None);
        }
        if header.assumes_index {
            return Ok(Some(header));
        }
        if line::query(&line.text(), &reading.boards).is_ok() {
            return Err(Fault::BoardOrHeader);
        }
        let may_be_grid_row = (3..=MAX_CELLS / 2).contains(&numbers.len());
        Ok((!may_be_grid_row).then_some(header))
    }
}
