//! Putting a board together from the lines of a grid.

use super::line::without_comment;
use super::resemblance::like_cells;
use crate::cli::error::Fault;
use crate::puzzle::spelling::{tile_of_char, words};
use crate::puzzle::{Board, BoardError, BoardParser, Shape};

/// The rows of a board so far, each with spaces between its words.
#[derive(Debug, Default)]
pub struct Grid(Vec<String>);

/// The cells on `line`, whether spaced or packed.
pub fn width(line: &str) -> usize {
    let cells = words(line).map(|word| word.tile().map_or(word.text.chars().count(), |_| 1));
    cells.sum()
}

/// Whether `line` has nothing but cells.
pub fn is_row(line: &str) -> bool {
    words(without_comment(line)).all(|word| like_cells(&word))
}

impl Grid {
    pub fn of(text: &str) -> Self {
        let mut grid = Self::default();
        text.split(['\n', '\r']).for_each(|line| grid.push(line));
        grid
    }

    pub fn push(&mut self, line: &str) {
        let row: Vec<_> = words(without_comment(line)).map(|word| word.text).collect();
        // Brackets may have lines of their own.
        self.0.extend((!row.is_empty()).then(|| row.join(" ")));
    }

    pub fn cells(&self) -> usize {
        self.0.iter().map(|row| width(row)).sum()
    }

    /// The board, with its cells taken in order however they were broken into lines.
    pub fn board(&self, shape: Shape) -> Result<Board, BoardError> {
        Ok(BoardParser::new()
            .shape(shape)
            .query(&self.0.join(" "), None)?
            .0)
    }

    /// The board on one line, without the side that may stand above it.
    pub fn spelling(&self) -> Result<String, Fault> {
        let whole = self.0.join("/");
        match self.announced_shape() {
            Some((rows, columns)) if whole.parse::<Board>().is_err() => {
                let parser = BoardParser::new().shape(Shape::new(rows, columns)?);
                Ok(format!(
                    "{:#}",
                    parser.query(&self.0[1..].join("/"), None)?.0
                ))
            }
            _ => Ok(whole),
        }
    }

    /// The rows and columns that the first line gives, if the next one bears it out.
    fn announced_shape(&self) -> Option<(usize, usize)> {
        let sides = self.0.first()?.split(' ').map(|side| side.parse().ok());
        let (height, width) = (self.0.len() - 1, width(self.0.get(1)?));
        match sides.collect::<Option<Vec<usize>>>()?[..] {
            [side] if width == side => Some((side, side)),
            [rows, columns] if (rows, columns) == (height, width) => Some((rows, columns)),
            _ => None,
        }
    }

    /// The rows that have a blank.
    pub fn blanks(&self) -> usize {
        let has_blank = |row: &&String| match row.contains(' ') {
            true => words(row).any(|word| word.tile() == Some(0)),
            false => row.chars().any(|c| tile_of_char(c) == Some(0)),
        };
        self.0.iter().filter(has_blank).count()
    }

    pub fn height(&self) -> usize {
        self.0.len()
    }

    /// Whether the rows belong together, and are not each a board with something wrong.
    pub fn is_plausible(&self) -> bool {
        let [first, second, ..] = &self.0[..] else {
            return false;
        };
        let are_alike = width(first).abs_diff(width(second)) <= 3;
        self.announced_shape().is_some() || are_alike && self.blanks() < self.height()
    }
}
