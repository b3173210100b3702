//! What some text was probably meant to be: a board, a part of one, moves, a border or an id.

use crate::puzzle::goals::named_goal;
use crate::puzzle::spelling::{Word, is_gap, tile_of_char, words};
use crate::puzzle::{Board, BoardParser, MAX_SMALL_CELLS, Notation, Shape};
use crate::solver::answer::{Token, tokens};

/// The sides of a box.
pub const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// A board has each digit once, which dates and times rarely do.
fn different_digits(text: &str) -> u32 {
    let digits = text.chars().filter_map(|c| c.to_digit(10));
    digits
        .fold(0u16, |seen, digit| seen | 1 << digit)
        .count_ones()
}

/// Whether each character of `word` is a cell.
pub fn is_packed_cells(word: &Word<'_>) -> bool {
    let is_blank = |c: char| c == '-' && !word.text.contains('0');
    let mut cells = word.packed_tiles().zip(word.text.chars());
    cells.all(|(tile, c)| tile.is_some() || is_blank(c)) && word.text.matches('-').count() <= 1
}

pub fn like_cells(word: &Word<'_>) -> bool {
    word.is_cell() || is_packed_cells(word)
}

/// Whether `line` has a packed board in it, or nearly one.
pub fn has_near_board(line: &str) -> bool {
    let is_near =
        |field: &str| different_digits(field) >= 7 && field.len() <= 11 || like_packed_4x4(field);
    line.split(|c| c != '/' && is_gap(c)).any(is_near)
}

fn like_packed_4x4(field: &str) -> bool {
    let tiles = field.chars().filter_map(tile_of_char);
    tiles.fold(0u16, |seen, tile| seen | 1 << tile).count_ones() >= 14 && field.len() <= 20
}

/// Whether `line` has a board in it, or nearly one, and so can be neither a title nor a grid's row.
pub fn like_a_query(line: &str) -> bool {
    let leading = words(line).take_while(like_cells);
    let count = |word: Word<'_>| {
        word.tile()
            .map_or(word.text.matches(char::is_numeric).count(), |_| 1)
    };
    has_near_board(line) || leading.clone().count() >= 7 || leading.map(count).sum::<usize>() >= 9
}

/// Whether `line` is nothing but different cells, as part of a board is.
pub fn like_part_of_a_board(line: &str) -> bool {
    let digits = line.chars().filter(char::is_ascii_digit).count() as u32;
    words(line).all(|word| like_cells(&word)) && digits >= 5 && different_digits(line) == digits
}

/// Whether `field` is a number that is not nearly a board.
pub fn like_a_quantity(field: &str) -> bool {
    field.trim().parse::<f64>().is_ok_and(f64::is_finite) && !like_a_query(field)
}

pub fn is_one_cell(field: &str, parser: &BoardParser) -> bool {
    let mut words = parser.words(field);
    words.next().is_some_and(|word| word.is_cell()) && words.next().is_none()
}

/// Whether `line` is part of a box, or has nothing but gaps.
pub fn is_border(line: &str) -> bool {
    let is_stroke = |c: char| "+-_:*~.".contains(c) || ('─'..='╿').contains(&c);
    let mut marks = line.chars().filter(|&c| !is_gap(c));
    // A single mark is a blank.
    marks.clone().all(is_stroke) && marks.nth(1).is_some() || line.chars().all(is_gap)
}

/// Whether `row` starts with a 2x2 board, which is printed without a row break like any square.
pub fn starts_with_2x2(row: &str) -> bool {
    words(row).next().is_some_and(|word| {
        word.text.len() == 4 && (0..4).all(|tile| word.packed_tiles().any(|it| it == Some(tile)))
    })
}

/// How many items, such as `Left`, `L2` or `8`, make up `text`, if it can all be read.
pub fn count_moves(text: &str, notation: Notation, shape: Shape) -> Option<usize> {
    tokens(text, notation, shape).try_fold(0, |count, token| {
        (token != Token::Unreadable).then_some(count + 1)
    })
}

/// The same for moves that are no numbers.
pub fn count_letters(text: &str) -> Option<usize> {
    count_moves(text, Notation::Blank, Shape::THREE_BY_THREE)
}

pub fn is_moves(field: &str) -> bool {
    count_letters(field) > Some(0)
}

/// Whether `text` names a goal. `standard` is a common label too, and is the goal anyway.
pub fn names_unusual_goal(text: &str) -> bool {
    let shape = Shape::THREE_BY_THREE;
    !text.contains(char::is_numeric)
        && named_goal(text).is_some_and(|goal| goal(shape) != Board::standard(shape))
}

/// Text that can be read as a board, in a field that may hold an id instead.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Sighting {
    Sure,
    /// Its blank is this one, such as `b` or `-`, which ids have too.
    WithBlank(String),
}

impl Sighting {
    pub fn of(text: &str, parser: &BoardParser) -> Option<Self> {
        let (board, _) = parser.query(text, None).ok()?;
        let text = parser.respell(text);
        let is_packed = words(&text).count() < board.shape().cells();
        let mut cells = words(&text).flat_map(|it| it.text.split_inclusive(move |_| is_packed));
        let blank = cells.nth(board.blank()).unwrap_or_default();
        // A float column drops a leading 0, and adds `.0`.
        let is_usual =
            is_packed && text.contains('0') || parser.words(blank).all(|it| it.tile() == Some(0));
        Some(match is_usual {
            true => Self::Sure,
            false => Self::WithBlank(blank.to_lowercase()),
        })
    }
}

/// The greatest number that may be the length of a path on a board of so many `cells`.
pub fn longest_path(cells: usize) -> i16 {
    if cells > MAX_SMALL_CELLS {
        i16::MAX
    } else {
        u8::MAX.into()
    }
}
