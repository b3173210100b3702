//! Reading moves as people and models really write them.

use crate::puzzle::{Direction, Notation, Shape};

const WORDS: [(&str, Direction); 4] = [
    ("down", Direction::Down),
    ("left", Direction::Left),
    ("right", Direction::Right),
    ("up", Direction::Up),
];

/// One item of an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Token {
    /// The blank's motion, and how many times.
    Go(Direction, usize),
    /// A tile, and perhaps the way that the blank must go to slide it.
    Tile(usize, Option<Direction>),
    Unreadable,
}

fn is_filler(c: char) -> bool {
    crate::puzzle::spelling::is_gap(c) || matches!(c, '-' | '>' | '→' | '.' | '`' | '*')
}

/// Whether the whole answer says that there is no path.
pub(super) fn claims_unsolvable(answer: &str) -> bool {
    let bare = answer.trim_matches(|c| c != '-' && is_filler(c));
    bare == "-1" || bare.eq_ignore_ascii_case("unsolvable")
}

/// The items of `answer`. Nothing after an unreadable one means anything.
pub(crate) fn tokens(
    answer: &str,
    notation: Notation,
    shape: Shape,
) -> impl Iterator<Item = Token> {
    let says_none = answer.trim_matches(is_filler).eq_ignore_ascii_case("none");
    let mut rest = if says_none { "" } else { answer };
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_filler);
        if rest.is_empty() {
            return None;
        }
        let token = match notation {
            Notation::Blank => take_motion(&mut rest).map(|(way, count)| Token::Go(way, count)),
            Notation::Tile => {
                take_motion(&mut rest).map(|(way, count)| Token::Go(way.opposite(), count))
            }
            Notation::Number => take_tile(&mut rest, shape).map(|tile| Token::Tile(tile, None)),
        };
        if token.is_none() {
            rest = "";
        }
        Some(token.unwrap_or(Token::Unreadable))
    })
}

/// Takes a word or its first letter, and the count that touches it.
fn take_motion(rest: &mut &str) -> Option<(Direction, usize)> {
    let (len, direction) = WORDS.iter().find_map(|&(word, direction)| {
        let starts_with = |len: usize| {
            rest.get(..len)
                .is_some_and(|s| s.eq_ignore_ascii_case(&word[..len]))
        };
        [word.len(), 1]
            .into_iter()
            .find(|&len| starts_with(len))
            .map(|len| (len, direction))
    })?;
    *rest = &rest[len..];
    let count = take_number(rest).unwrap_or(1);
    (count > 0).then_some((direction, count))
}

/// Takes a tile's number. Where every tile is one digit, they need nothing between them.
fn take_tile(rest: &mut &str, shape: Shape) -> Option<usize> {
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    if digits > 1 && shape.cells() > 10 {
        return take_number(rest);
    }
    let tile = rest.chars().next()?.to_digit(16)?;
    *rest = &rest[1..];
    Some(tile as usize)
}

fn take_number(rest: &mut &str) -> Option<usize> {
    let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    *rest = after;
    (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX))
}
