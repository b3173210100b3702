//! Telling whether a line is a header.

use std::ops::Range;

use crate::cli::error::Fault;
use crate::cli::forms::reading::Reading;
use crate::cli::forms::roles::{Roles, is_known_name};
use crate::cli::forms::selection::{Columns, is_named};
use crate::cli::forms::text::boards;
use crate::cli::forms::text::comments::Comments;
use crate::cli::forms::text::csv::{Fields, Separator};
use crate::cli::forms::text::resemblance::{
    is_moves, like_a_query, like_cells, like_part_of_a_board,
};
use crate::cli::input::Line;
use crate::puzzle::goals::named_goal;
use crate::puzzle::spelling::words;
use crate::puzzle::{MAX_CELLS, MAX_SMALL_CELLS};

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

    /// Under a header, a line that starts with `#` is data, unless the header is a comment itself.
    pub fn comments(&self, reading: &Reading) -> Comments {
        match self.is_comment {
            true => reading.comments(),
            false => Comments::Off,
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
            let is_other = || {
                header.may_be_prose() || header.is_mere_comment(reading) || header.is_data(reading)
            };
            has_asked || has(&"start") && !is_other()
        })
    }

    /// Whether this is a row of data, although one of its cells says "start".
    fn is_data(&self, reading: &Reading) -> bool {
        if reading.header == Some(true) {
            return false;
        }
        let is_cells = |name: &&String| {
            name.contains(char::is_numeric) && words(name).all(|word| like_cells(&word))
        };
        let cells: Vec<&String> = self.names.iter().filter(is_cells).collect();
        let like_board = |name: &&String| like_a_query(name) || like_part_of_a_board(name);
        let size = reading
            .boards
            .known_shape()
            .map_or(9, |shape| shape.cells());
        let has_number = || cells.iter().any(|it| it.parse::<u64>().is_ok());
        // pandas calls a pair's columns 0 and 1, and "start" may be its index.
        let is_numbered = |roles: &Roles| {
            let read = roles.boards.iter().chain(&roles.moves);
            read.filter_map(|&at| self.names.get(at)).eq(["0", "1"])
        };
        self.names.iter().any(|name| reading.is_board(name))
            || cells.iter().any(like_board)
            || cells.len() + 1 >= size && !cells.is_sorted_by_key(|it| it.parse::<u64>().ok())
            || (self.roles_beside_start(reading))
                .is_some_and(|it| !is_numbered(&it) && (has_number() || !self.names_each(&it)))
    }

    /// The columns that the user chose by position, unless a board is read from under "start".
    /// Only then would the rows below bear a header out.
    fn roles_beside_start(&self, reading: &Reading) -> Option<Roles> {
        reading.columns.as_ref()?.positions(&[]).ok()?;
        let is_start = |&at: &usize| self.names.get(at).is_some_and(|it| is_named(it, "start"));
        let roles = Roles::new(&self.names, reading).ok()?;
        (!roles.boards.iter().any(is_start)).then_some(roles)
    }

    /// Whether each column that is read has a name, and not moves or what is left of a board.
    fn names_each(&self, roles: &Roles) -> bool {
        let is_name = |name: &String| {
            let letters = name.matches(char::is_alphabetic).count();
            let digits = name.matches(char::is_numeric).count();
            letters > 0 && digits <= letters.max(2) && !is_missing(name) && !name.starts_with('#')
        };
        let moves = roles.moves.and_then(|at| self.names.get(at));
        (roles.boards.iter().filter_map(|&at| self.names.get(at))).all(is_name)
            && !moves.is_some_and(|name| is_moves(name))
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
        // Some columns of a large board are unlikely to be wanted.
        let listed = reading.columns.as_ref().map_or(usize::MAX, |it| it.0.len());
        let is_wanted = numbers.len() <= listed.max(MAX_SMALL_CELLS);
        if is_wanted && boards::query(&line.text(), &reading.boards).is_ok() {
            return Err(Fault::BoardOrHeader);
        }
        let may_be_grid_row = (3..9).contains(&numbers.len());
        Ok((!may_be_grid_row).then_some(header))
    }

    /// `line` as a header, if it is `0,1,...,8` and words. It may also be a board and its labels.
    pub fn of_numbers_and_words(line: &Line, reading: &Reading) -> Option<Self> {
        let header = Self::declared(line);
        let cells = numbered_cells(&header.names, reading)?;
        let is_word = |name: &str| {
            name.contains(char::is_alphabetic)
                && name.parse::<f64>().is_err()
                && !is_missing(name)
                && !reading.is_board(name)
                && named_goal(name).is_none()
        };
        let others = [&header.names[..cells.start], &header.names[cells.end..]].concat();
        let mut words = others.iter().filter(|name| !name.is_empty()).peekable();
        (words.peek().is_some() && words.all(|name| is_word(name))).then_some(header)
    }

    /// Whether a name says, with no row to go by, that this is a header.
    pub fn has_known_name(&self) -> bool {
        let is_known = |name: &String| {
            is_known_name(name)
                || ["answer", "solution", "shape"]
                    .iter()
                    .any(|it| is_named(name, it))
        };
        self.names
            .iter()
            .any(|name| is_known(name) && !is_named(name, "start"))
    }

    /// Whether one of the words stands above a number or a board, unless `row` has nothing there.
    pub fn is_above_numbers(&self, row: &Line, reading: &Reading) -> Option<bool> {
        let fields = Fields::of(&row.bytes, self.separator).names();
        let is_number = |field: &str| {
            field.replace(',', ".").parse::<f64>().is_ok()
                || words(field).any(|it| it.tile() == Some(0))
                || reading.is_board(field)
        };
        (self.names.iter().zip(fields))
            .filter(|(name, field)| name.contains(char::is_alphabetic) && !is_missing(field))
            .map(|(_, field)| is_number(&field))
            .max()
    }

    /// Whether a word that is no move stands above moves: as their name, or as a bad answer.
    pub fn is_above_moves(&self, row: &Line) -> bool {
        let fields = Fields::of(&row.bytes, self.separator).names();
        let is_word = |name: &str| name.contains(char::is_alphabetic) && !is_moves(name);
        (self.names.iter().zip(fields)).any(|(name, field)| is_word(name) && is_moves(&field))
    }
}

/// Whether `field` stands for a number that there is not.
fn is_missing(field: &str) -> bool {
    let spellings = ["", "na", "nan", "n/a", "#n/a", "null", "none", "unsolvable"];
    spellings.iter().any(|it| is_named(field, it))
}

/// Where `names` count up from 0, if there are as many as a board or two have cells.
pub fn numbered_cells(names: &[String], reading: &Reading) -> Option<Range<usize>> {
    let start = names.iter().position(|name| name == "0")?;
    let counting = names[start..].iter().zip(0..);
    let len = counting
        .take_while(|(name, number)| name.parse() == Ok::<usize, _>(*number))
        .count();
    let is_board = |cells: usize| match reading.boards.known_shape() {
        Some(shape) => cells == shape.cells(),
        None if names.iter().any(|name| is_named(name, "shape")) => cells >= 4,
        None => (9..=MAX_CELLS).contains(&cells) && cells.isqrt().pow(2) == cells,
    };
    (is_board(len) || len % 2 == 0 && is_board(len / 2)).then_some(start..start + len)
}
