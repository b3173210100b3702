//! Reading moves as people and models really write them.

use crate::puzzle::spelling::is_gap;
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
    is_gap(c) || matches!(c, '-' | '>' | '→' | '.' | '`' | '*')
}

/// Whether the whole answer says that there is no path.
pub(super) fn claims_unsolvable(answer: &str) -> bool {
    let bare = answer.trim_matches(|c| c != '-' && is_filler(c));
    bare == "-1" || bare.eq_ignore_ascii_case("unsolvable")
}

/// The way that `c` points, if it is an arrow.
pub(super) fn arrow(c: char) -> Option<Direction> {
    match c {
        '↓' | '⬇' | '⇓' => Some(Direction::Down),
        '←' | '⬅' | '⇐' => Some(Direction::Left),
        '→' | '➡' | '⇒' | '⟶' | '➔' | '➜' => Some(Direction::Right),
        '↑' | '⬆' | '⇑' => Some(Direction::Up),
        _ => None,
    }
}

/// Likewise, with the arrows that a keyboard has, which in prose mean other things.
fn any_arrow(c: char) -> Option<Direction> {
    match c {
        'v' => Some(Direction::Down),
        '<' => Some(Direction::Left),
        '>' => Some(Direction::Right),
        '^' => Some(Direction::Up),
        _ => arrow(c),
    }
}

/// The items of `answer`. Nothing after an unreadable one means anything.
pub(crate) fn tokens(
    answer: &str,
    notation: Notation,
    shape: Shape,
) -> impl Iterator<Item = Token> {
    let says_none = answer.trim_matches(is_filler).eq_ignore_ascii_case("none");
    let moves = match notation {
        _ if says_none => "",
        Notation::Number => answer,
        _ => after_length(answer, shape).unwrap_or(answer),
    };
    items(moves, notation, shape)
}

/// The directions that follow their number, as in `6 U U R R D D`.
fn after_length(answer: &str, shape: Shape) -> Option<&str> {
    let mut rest = answer.trim_start_matches(is_gap);
    let length = take_number(&mut rest)?;
    let moves = rest.trim_start_matches(|c| is_gap(c) || c == ':');
    let mut steps = 0usize;
    for item in items(moves, Notation::Blank, shape) {
        let Token::Go(_, count) = item else {
            return None;
        };
        steps = steps.saturating_add(count);
    }
    let is_length = match steps {
        0 => length == 0,
        // `2R` could be two steps.
        _ if moves.len() == rest.len() => false,
        // `8 left` could name a tile.
        1 => length == 1,
        _ => true,
    };
    is_length.then_some(moves)
}

/// The items of `moves`, which has nothing around them.
pub(super) fn items(moves: &str, notation: Notation, shape: Shape) -> impl Iterator<Item = Token> {
    // Among other moves, an arrow only leads to the next.
    let is_other = |c: char| match notation {
        Notation::Number => c.is_alphanumeric(),
        _ => c.is_alphabetic() && any_arrow(c).is_none(),
    };
    let arrows_are_moves = !moves.contains(is_other);
    let is_skipped = move |c: char| match arrows_are_moves {
        // U+FE0F makes an emoji of the arrow before it.
        true => (is_filler(c) || c == '\u{fe0f}') && any_arrow(c).is_none(),
        false => is_filler(c),
    };
    let mut rest = moves;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_skipped);
        if rest.is_empty() {
            return None;
        }
        let token = match notation {
            Notation::Blank => {
                take_motion(&mut rest, arrows_are_moves).map(|(way, count)| Token::Go(way, count))
            }
            Notation::Tile => take_motion(&mut rest, arrows_are_moves)
                .map(|(way, count)| Token::Go(way.opposite(), count)),
            Notation::Number => take_tile(&mut rest, shape).map(|tile| Token::Tile(tile, None)),
        };
        if token.is_none() {
            rest = "";
        }
        Some(token.unwrap_or(Token::Unreadable))
    })
}

/// Takes an arrow, or else a word or its first letter, and the count that touches it.
fn take_motion(rest: &mut &str, is_arrow: bool) -> Option<(Direction, usize)> {
    let (len, direction) = match is_arrow {
        true => (rest.chars().next()).and_then(|c| Some((c.len_utf8(), any_arrow(c)?))),
        false => leading_word(rest),
    }?;
    *rest = &rest[len..];
    let count = take_number(rest).unwrap_or(1);
    (count > 0).then_some((direction, count))
}

/// The length and the direction of the word, or first letter of one, that `text` begins with.
fn leading_word(text: &str) -> Option<(usize, Direction)> {
    let first = text.bytes().next()?.to_ascii_lowercase();
    let initial = |(word, _): &(&str, _)| word.as_bytes()[0];
    // The words are in order, and a binary search has no branch to mispredict.
    let (word, direction) = WORDS[WORDS.binary_search_by_key(&first, initial).ok()?];
    let is_whole = (text.get(..word.len())).is_some_and(|it| it.eq_ignore_ascii_case(word));
    Some((if is_whole { word.len() } else { 1 }, direction))
}

/// Takes a tile's number. Where every tile is one digit, they need nothing between them.
fn take_tile(rest: &mut &str, shape: Shape) -> Option<usize> {
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    // Only a small board has letters for tiles.
    if digits > 1 && shape.cells() > 10 || !shape.is_small() {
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
