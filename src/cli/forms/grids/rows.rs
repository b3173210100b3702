//! Putting a board together from the lines of a grid, which may be drawn in a box.

use std::ops::Range;

use crate::cli::forms::row::span_in;
use crate::cli::forms::text::resemblance::{BARS, has_near_board, is_border, like_cells};
use crate::puzzle::goals::named_goal;
use crate::puzzle::spelling::{is_wrapped_list, words};
use crate::puzzle::{Board, BoardParser, MAX_CELLS, MAX_SMALL_CELLS};

/// What may stand between two cells, so that two in a row enclose an empty one.
const MARKS: [char; 4] = ['|', ',', ';', '\t'];

/// In place of a tile, for a cell such as `-1` that may be the blank.
const ODD_CELL: Option<u8> = Some(u8::MAX);

/// A line with more cells than this may be a whole board.
const NARROW: usize = 8;

/// The cells on one line: its words, or the characters of its only word.
#[derive(Debug, Clone)]
pub struct GridRow {
    /// The line, with the usual blank and bars.
    pub text: String,
    /// Where each is in the text.
    cells: Vec<Range<usize>>,
    /// How many of the cells are neither a tile nor a blank.
    unknown: usize,
    has_blank: bool,
    /// Whether the line is a board or a goal's name, written as no row of a grid is.
    pub is_whole_board: bool,
}

impl GridRow {
    /// The row on `line`, unless that is a border or empty.
    pub fn of(line: &str, parser: &BoardParser) -> Option<Self> {
        if is_border(line) {
            return None;
        }
        let text = match parser.respell(line) {
            text if text.is_ascii() => text.into_owned(),
            text => text.replace(BARS, "|"),
        };
        let is_packed = words(&text).nth(1).is_none();
        let (mut cells, mut tiles) = (Vec::with_capacity(NARROW), Vec::with_capacity(NARROW));
        for word in parser.words(&text).map(|word| word.as_one_cell()) {
            if is_packed {
                cells.extend(word.text.matches(|_| true).map(|it| span_in(&text, it)));
                tiles.extend(word.packed_tiles());
            } else {
                cells.push(word.offset..word.end());
                tiles.push(word.tile().or_else(|| ODD_CELL.filter(|_| word.is_cell())));
            }
        }
        let unknown = tiles.iter().filter(|tile| tile.is_none()).count();
        let has_blank = tiles.contains(&Some(0)) || tiles.contains(&ODD_CELL);
        let is_wide = cells.len() > NARROW;
        let are_tiles = unknown == 0 && !tiles.contains(&ODD_CELL) && !text.contains('/');
        // In a wide row, bars are sooner the sides of a box.
        let has_bars = || !is_wide && has_blank && text.contains('|');
        let has_rows = || text.contains('/') || text.matches(']').count() > 2 || has_bars();
        let is_board = match is_packed {
            true => is_wide && (has_blank && unknown == 0 || unknown == 1),
            false => !are_tiles && has_packed_board(&text, parser),
        };
        Some(Self {
            cells,
            unknown,
            has_blank,
            is_whole_board: is_board
                || has_rows() && (is_wide || text.parse::<Board>().is_ok())
                || text.contains(char::is_alphabetic) && named_goal(&text).is_some(),
            text,
        })
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// The row as a count, if it is one whole number.
    pub fn number(&self) -> Option<u64> {
        let mut words = words(&self.text);
        let number = words.next()?.text.parse().ok();
        number.filter(|_| words.next().is_none())
    }

    /// The row as the size of a grid: its side, or its rows and columns.
    pub fn size(&self) -> Option<(usize, usize)> {
        let side = |word: &str| word.parse().ok().filter(|side| (2..100).contains(side));
        let sides = words(&self.text).take(3).map(|word| side(word.text));
        match sides.collect::<Option<Vec<usize>>>()?[..] {
            [both] => Some((both, both)),
            [rows, columns] => Some((rows, columns)),
            _ => None,
        }
    }

    /// Whether the row has nothing but cells, and perhaps a blank in a spelling of its own.
    pub fn is_cells(&self) -> bool {
        self.unknown <= 1
    }

    /// Whether the row may be a whole board, if the next does not continue it.
    pub fn is_wide(&self) -> bool {
        self.width() > NARROW
    }

    /// Whether most of the row's cells are in `rows` too, as those of another board would be.
    pub fn repeats(&self, rows: &[Self]) -> bool {
        let earlier = || rows.iter().flat_map(Self::texts).take(MAX_CELLS);
        let is_repeated = |cell: &&str| earlier().any(|it| it == *cell);
        2 * self.texts().filter(is_repeated).count() > self.width()
    }

    /// Whether this may be the row below `above` in one board.
    pub fn continues(&self, above: &Self) -> bool {
        !self.is_whole_board
            && self.width().abs_diff(above.width()) <= 1
            && !self.repeats(std::slice::from_ref(above))
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &self.text[cell.clone()])
    }

    /// For each cell, the marks before it, and the characters before its end and before its start.
    fn places(&self) -> impl Iterator<Item = [usize; 3]> {
        self.cells.iter().map(|cell| {
            let [before, through] = [cell.start, cell.end].map(|end| &self.text[..end]);
            let marks = before.matches(MARKS).count();
            [marks, through.chars().count(), before.chars().count()]
        })
    }
}

/// Whether the several words of `line` are those of a packed board, and not numbers such as 102.
fn has_packed_board(line: &str, parser: &BoardParser) -> bool {
    let mut words = parser.words(line);
    let are_cells = (words.clone()).all(|it| it.is_cell() || it.as_one_cell().tile().is_some());
    let (Some(first), Some(next)) = (words.next(), words.next()) else {
        return false;
    };
    let is_packed = next.gap.contains('/') || first.text.len() > 2 && !are_cells;
    is_packed && like_cells(&first) && first.begins_packed_board(Some(&next))
        || !are_cells && has_near_board(line)
}

/// The width of the grid that `rows` begin. One of them may have a gap, or be mistyped.
pub fn grid_width(rows: &[GridRow]) -> usize {
    match [0, 1, 2].map(|at| rows.get(at).map(GridRow::width)) {
        [Some(first), Some(second), Some(third)] if third == first || third == second => third,
        [Some(first), Some(second), _] if second == first + 1 => second,
        [first, ..] => first.unwrap_or(0),
    }
}

/// The board that `rows` make, on one line.
pub fn spelling(rows: &[GridRow], parser: &BoardParser) -> String {
    if rows.iter().map(GridRow::width).sum::<usize>() > MAX_SMALL_CELLS {
        let lines = Vec::from_iter(rows.iter().map(|row| &*row.text)).join("\n");
        if is_wrapped_list(&lines) {
            return lines;
        }
    }
    let mut cells: Vec<Vec<&str>> = rows.iter().map(|row| row.texts().collect()).collect();
    if let Some((row, column)) = gap(rows) {
        cells[row].insert(column, parser.usual_blank());
    }
    let rows: Vec<String> = cells.iter().map(|row| row.join(" ")).collect();
    rows.join("/")
}

/// Whether the blank seems to be a gap, but the spacing does not show where.
pub fn has_unclear_gap(rows: &[GridRow]) -> bool {
    row_with_gap(rows).is_some() && gap(rows).is_none()
}

/// The row that lacks one cell, in a grid that lacks no other and has no blank.
fn row_with_gap(rows: &[GridRow]) -> Option<usize> {
    let width = grid_width(rows);
    let mut uneven = (0..rows.len()).filter(|&at| rows[at].width() != width);
    let short = uneven.next().filter(|&at| rows[at].width() + 1 == width)?;
    let has_blank = rows.iter().any(|row| row.has_blank);
    // Measuring a row takes the square of its width.
    (uneven.next().is_none() && !has_blank && width <= MAX_CELLS).then_some(short)
}

/// The row and the column of the only empty place, if the columns line up.
fn gap(rows: &[GridRow]) -> Option<(usize, usize)> {
    let (short, width) = (row_with_gap(rows)?, grid_width(rows));
    let full = Vec::from_iter((0..rows.len()).filter(|&at| at != short));
    let column = (0..3).find_map(|measure| {
        let places = |at: usize| Vec::from_iter(rows[at].places().map(|it| it[measure]));
        let (columns, own) = (places(full[0]), places(short));
        let column = (0..width).find(|&at| own.get(at) != columns.get(at))?;
        let is_lined_up = columns.is_sorted_by(|left, right| left < right)
            && full.iter().all(|&at| places(at) == columns);
        (is_lined_up && own[column..] == columns[column + 1..]).then_some(column)
    })?;
    // A row that just stops may have lost a cell anywhere, unless the grid is laid out with care.
    let marks = |at: usize| rows[at].text.matches(MARKS).count();
    let is_laid_out = match marks(full[0]) {
        0 => rows[short].text.ends_with(' ') || rows.iter().any(|row| row.text.contains("  ")),
        all => marks(short) == all,
    };
    (column + 1 < width || is_laid_out).then_some((short, column))
}
