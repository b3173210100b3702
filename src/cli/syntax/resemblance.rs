//! What text that cannot be read was probably meant to be.

use crate::puzzle::spelling::{Word, is_gap, tile_of_char, words};

/// A board has each digit once, which dates and times rarely do.
fn different_digits(text: &str) -> u32 {
    let digits = text.chars().filter_map(|c| c.to_digit(10));
    digits
        .fold(0u16, |seen, digit| seen | 1 << digit)
        .count_ones()
}

/// Whether each character of `word` is a cell.
pub fn is_packed_cells(word: &Word<'_>) -> bool {
    let is_cell = |c: char| tile_of_char(c).is_some() || c == '-' && !word.text.contains('0');
    word.text.chars().all(is_cell) && word.text.matches('-').count() <= 1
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

pub fn like_json(line: &str) -> bool {
    let inside = line.trim_start().strip_prefix('{');
    inside.is_some_and(|rest| rest.trim().is_empty() || rest.contains(':'))
}

pub fn is_one_cell(field: &str) -> bool {
    let mut words = words(field);
    words.next().is_some_and(|word| word.is_cell()) && words.next().is_none()
}
