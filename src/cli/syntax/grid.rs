//! Putting a board together from the lines of a grid, which may be drawn in a box.

use super::resemblance::like_cells;
use crate::puzzle::goals::named_goal;
use crate::puzzle::spelling::{Word, is_gap, tile_of_char, words};
use crate::puzzle::{Board, BoardError, BoardParser, MAX_SMALL_CELLS, Shape};

/// The most rows, or columns, that a board has.
pub const MAX_SIDE: usize = MAX_SMALL_CELLS / 2;

const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// The rows of a board so far.
#[derive(Debug, Default, Clone)]
pub struct Grid(pub Vec<GridRow>);

/// The words of one line. An empty compartment of a box is an empty word.
#[derive(Debug, Clone)]
pub struct GridRow(Vec<String>);

/// The cells on `line`, whether spaced or packed.
pub fn width(line: &str) -> usize {
    words(line).map(|word| cells_in(&word)).sum()
}

fn cells_in(word: &Word<'_>) -> usize {
    match word.is_cell() {
        true => 1,
        false => word.text.chars().count(),
    }
}

/// Whether `line` is part of a box, or has nothing but gaps.
pub fn is_border(line: &str) -> bool {
    let is_stroke = |c: char| "+-_:*~.".contains(c) || ('─'..='╿').contains(&c);
    let mut marks = line.chars().filter(|&c| !is_gap(c));
    // A single mark is a blank.
    marks.clone().all(is_stroke) && (marks.next().is_none() || marks.next().is_some())
}

/// Whether `line` is a whole board, and no row of one.
pub fn is_whole_board(line: &str) -> bool {
    let cells = words(line).filter(like_cells).map(|word| cells_in(&word));
    let has_rows = line.contains('/') || line.matches(']').count() > 2;
    cells.sum::<usize>() > MAX_SIDE
        || has_rows && line.parse::<Board>().is_ok()
        || line.contains(char::is_alphabetic) && named_goal(line).is_some()
}

impl GridRow {
    /// The row on `line`, unless that is a border or empty.
    pub fn of(line: &str) -> Option<Self> {
        if is_border(line) {
            return None;
        }
        let line = line.trim_matches(|c| is_gap(c) && c != '|');
        let inside = line.strip_prefix(BARS).and_then(|it| it.strip_suffix(BARS));
        let mut row = Vec::new();
        for compartment in inside.unwrap_or(line).split(BARS) {
            let len = row.len();
            row.extend(words(compartment).map(|word| word.text.to_owned()));
            // In `1|2|3|` the last bar is only an ending.
            let has_room = inside.is_some() || line.contains(' ');
            row.extend((row.len() == len && has_room).then(String::new));
        }
        Some(Self(row))
    }

    pub fn width(&self) -> usize {
        match &self.0[..] {
            [packed] => packed.chars().count(),
            spaced => spaced.len(),
        }
    }

    pub fn is_packed(&self) -> bool {
        self.0.len() == 1
    }

    /// The row as a count, if it is one whole number.
    pub fn number(&self) -> Option<u64> {
        self.0[0].parse().ok().filter(|_| self.is_packed())
    }

    /// The row as the size of a grid: its side, or its rows and columns.
    pub fn size(&self) -> Option<(usize, usize)> {
        let side = |word: &String| word.parse().ok().filter(|side| (2..100).contains(side));
        match &self.0[..] {
            [both] => side(both).zip(side(both)),
            [rows, columns] => side(rows).zip(side(columns)),
            _ => None,
        }
    }

    /// Whether the row has nothing but cells.
    pub fn is_cells(&self, parser: &BoardParser) -> bool {
        words(&parser.respell(&self.0.join(" "))).all(|word| like_cells(&word))
    }

    /// The tile in each cell, or `None` where that may be the blank in some other spelling.
    pub fn tiles(&self) -> Vec<Option<u8>> {
        match &self.0[..] {
            [packed] => packed.chars().map(tile_of_char).collect(),
            spaced => words(&spaced.join(" ")).map(|word| word.tile()).collect(),
        }
    }
}

impl Grid {
    pub fn push(&mut self, line: &str) {
        self.0.extend(GridRow::of(line));
    }

    pub fn cells(&self) -> usize {
        width(&self.text(" ", ""))
    }

    /// The board, with its cells taken in order however they were broken into lines.
    pub fn board(&self, shape: Shape) -> Result<Board, BoardError> {
        let parser = BoardParser::new().shape(shape);
        Ok(parser.query(&self.text(" ", ""), None)?.0)
    }

    /// The board on one line. An empty compartment is the blank, unless there is another.
    pub fn spelling(&self) -> String {
        self.text("/", if blanks(&self.0) == 0 { "0" } else { "" })
    }

    fn text(&self, between_rows: &str, empty: &str) -> String {
        let text = |row: &GridRow| {
            let words = (row.0.iter()).map(|word| if word.is_empty() { empty } else { word });
            let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
            words.join(" ")
        };
        let rows: Vec<String> = self.0.iter().map(text).collect();
        rows.join(between_rows)
    }
}

/// How many of `rows` have a blank in one of its usual spellings.
pub fn blanks(rows: &[GridRow]) -> usize {
    let has_blank = |row: &&GridRow| row.tiles().contains(&Some(0));
    rows.iter().filter(has_blank).count()
}

/// Whether `rows` are even and hold each tile, whatever stands for the blank.
pub fn is_complete(rows: &[GridRow]) -> bool {
    let [first, _, ..] = rows else { return false };
    let (width, cells) = (first.width(), first.width() * rows.len());
    if width < 2 || cells > MAX_SMALL_CELLS || rows.iter().any(|row| row.width() != width) {
        return false;
    }
    let tiles: Vec<_> = rows.iter().flat_map(GridRow::tiles).collect();
    (1..cells).all(|tile| tiles.contains(&Some(tile as u8)))
}

/// The most of the first `rows` that are a complete board.
pub fn complete_height(rows: &[GridRow]) -> Option<usize> {
    (2..=rows.len().min(MAX_SIDE)).rfind(|&height| is_complete(&rows[..height]))
}
