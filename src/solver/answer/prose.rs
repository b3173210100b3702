//! Reading an answer that is written out: lists, arrows, "then", "move 5 up" and "no solution".

use std::iter::repeat_n;

use super::lexemes::Lexeme::{self, Arrow, Mark, Number, Word};
use super::tokens::{Token, items};
use crate::puzzle::{Direction, MAX_CELLS, Notation, Shape};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Reading {
    Moves(Vec<Token>),
    NoPath,
}

/// The words that may stand among moves. They are few, so that no sentence passes for a move.
const FILLER: &[&str] = &[
    "and", "finally", "first", "go", "lastly", "move", "moves", "next", "now", "second", "slide",
    "slides", "space", "square", "step", "steps", "the", "then", "third", "tile", "to",
];
const NAMES_OF_THE_BLANK: &[&str] = &["blank", "empty", "gap", "hole"];
const COUNTING: &[&str] = &["once", "times", "twice"];

/// The ways to say that there is no path, and the words that may stand around them.
const DENIALS: &[&[&str]] = &[
    &["impossible"],
    &["insoluble"],
    &["unreachable"],
    &["unsolvable"],
    &["no", "path"],
    &["no", "solution"],
    &["no", "solutions"],
    &["no", "valid", "solution"],
    &["not", "possible"],
    &["not", "reachable"],
    &["not", "solvable"],
    &["isn't", "solvable"],
    &["cannot", "be", "solved"],
    &["can't", "be", "solved"],
];
const AROUND_DENIALS: &[&str] = &[
    "board", "exists", "for", "found", "given", "goal", "has", "is", "it", "it's", "possible",
    "puzzle", "reach", "solve", "state", "the", "there", "there's", "this", "to",
];

/// The ways to say that the start is the goal.
const NO_MOVES: &[&[&str]] = &[
    &["none"],
    &["no", "moves"],
    &["no", "moves", "needed"],
    &["no", "moves", "required"],
    &["already", "solved"],
];

/// The answer that `lexemes` are, if they are one and nothing else.
pub(super) fn read(lexemes: &[Lexeme<'_>], notation: Notation, shape: Shape) -> Option<Reading> {
    let bare: Vec<_> = lexemes
        .iter()
        .copied()
        .filter(|&lexeme| !is_punctuation(lexeme))
        .collect();
    let says_no_moves = NO_MOVES
        .iter()
        .any(|phrase| after_phrase(&bare, phrase) == Some(&[]));
    let is_empty_list = lexemes
        .iter()
        .all(|lexeme| matches!(lexeme, Mark('[' | ']' | '(' | ')' | '-' | '\n')));
    if says_no_moves || is_empty_list {
        return Some(Reading::Moves(Vec::new()));
    }
    let is_minus_one = bare == [Number("1")]
        && lexemes
            .windows(2)
            .any(|pair| pair == [Mark('-'), Number("1")]);
    if is_minus_one || denies_a_path(&bare) {
        return Some(Reading::NoPath);
    }
    let read = |lexemes| Reader::new(lexemes, notation, shape).read();
    // The length of the answer may come first. Only if it is right is it surely no tile.
    let after_length = || {
        let first = lexemes.iter().position(|&it| !is_punctuation(it))?;
        let [Number(length), rest @ ..] = &lexemes[first..] else {
            return None;
        };
        let moves = read(rest)?;
        let steps = moves.iter().try_fold(0usize, |steps, token| match token {
            Token::Go(_, count) => steps.checked_add(*count),
            _ => None,
        })?;
        (length.parse() == Ok(steps)).then_some(moves)
    };
    read(lexemes).or_else(after_length).map(Reading::Moves)
}

/// Whether `lexeme` can be a part of any answer.
pub(super) fn is_known(lexeme: Lexeme<'_>, shape: Shape) -> bool {
    let Word(word) = lexeme else {
        return lexeme == Mark('×') || !matches!(lexeme, Mark(_)) || is_punctuation(lexeme);
    };
    let lists = [FILLER, NAMES_OF_THE_BLANK, COUNTING, AROUND_DENIALS];
    is_motion(word)
        || factor(word).is_some()
        || lettered_tile(word, shape).is_some()
        || (lists.iter().chain(DENIALS).chain(NO_MOVES)).any(|list| list.contains(&word))
}

/// Whether `word` is directions and nothing else, as `left`, `l2` and `lurd` are.
pub(super) fn is_motion(word: &str) -> bool {
    motions(word).all(|token| matches!(token, Token::Go(..)))
}

fn motions(word: &str) -> impl Iterator<Item = Token> {
    // Here `v` is a letter like any other, not an arrow.
    let has_v = word.contains('v').then_some(Token::Unreadable);
    (has_v.into_iter()).chain(items(word, Notation::Blank, Shape::THREE_BY_THREE))
}

fn is_punctuation(lexeme: Lexeme<'_>) -> bool {
    matches!(
        lexeme,
        Mark('\n' | ',' | ';' | ':' | '.' | '-' | '>' | '=' | '/' | '|' | '[' | ']' | '(' | ')')
    )
}

/// The 2 of `x2`.
fn factor(word: &str) -> Option<&str> {
    word.strip_prefix('x')
        .filter(|digits| digits.parse::<usize>().is_ok())
}

/// The tile that a board of `shape` prints as this letter.
fn lettered_tile(word: &str, shape: Shape) -> Option<usize> {
    usize::from_str_radix(word, 16)
        .ok()
        .filter(|&tile| word.len() == 1 && tile < shape.cells() && shape.is_small())
}

fn after_phrase<'l, 'a>(lexemes: &'l [Lexeme<'a>], phrase: &[&str]) -> Option<&'l [Lexeme<'a>]> {
    let (front, rest) = lexemes.split_at_checked(phrase.len())?;
    front
        .iter()
        .zip(phrase)
        .all(|(&lexeme, word)| lexeme == Word(word))
        .then_some(rest)
}

/// The rest of `lexemes`, if they begin by saying that there is no path.
pub(super) fn after_denial<'l, 'a>(lexemes: &'l [Lexeme<'a>]) -> Option<&'l [Lexeme<'a>]> {
    DENIALS
        .iter()
        .find_map(|phrase| after_phrase(lexemes, phrase))
}

fn denies_a_path(mut words: &[Lexeme<'_>]) -> bool {
    let mut denies = false;
    loop {
        words = match (after_denial(words), words) {
            (Some(rest), _) => {
                denies = true;
                rest
            }
            (None, [Word(word), rest @ ..]) if AROUND_DENIALS.contains(word) => rest,
            (None, rest) => return denies && rest.is_empty(),
        };
    }
}

/// Whose motion a direction names.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    /// The notation decides.
    Unnamed,
    Blank,
    /// This tile, whose direction is still to come.
    Tile(usize),
    /// The last direction was a tile's, so another could be anyone's.
    Unclear,
}

struct Reader<'l, 'a> {
    lexemes: &'l [Lexeme<'a>],
    notation: Notation,
    shape: Shape,
    /// Among moves that are spelled out, `→` only leads to the next.
    arrows_are_moves: bool,
    moves: Vec<Token>,
    subject: Subject,
    /// In a numbered list: the last item's number, and how many moves came before it.
    item: Option<(usize, usize)>,
}

impl<'l, 'a> Reader<'l, 'a> {
    fn new(lexemes: &'l [Lexeme<'a>], notation: Notation, shape: Shape) -> Self {
        let is_spelled = lexemes
            .iter()
            .any(|lexeme| matches!(lexeme, Word(word) if is_motion(word)));
        Self {
            lexemes,
            notation,
            shape,
            arrows_are_moves: !is_spelled && notation != Notation::Number,
            moves: Vec::new(),
            subject: Subject::Unnamed,
            item: None,
        }
    }

    fn read(mut self) -> Option<Vec<Token>> {
        let mut at = 0;
        while at < self.lexemes.len() {
            let (before, rest) = self.lexemes.split_at(at);
            at += self.take(before, rest)?;
        }
        self.end_tile()?;
        // An item with no move is the sign of a text that was cut short.
        (self.moves.len() > self.item.map_or(0, |(_, before)| before)).then_some(self.moves)
    }

    /// Reads the start of `rest`, and returns how many lexemes that took.
    fn take(&mut self, before: &[Lexeme<'a>], rest: &[Lexeme<'a>]) -> Option<usize> {
        let follows_motion = before.last().is_some_and(is_move);
        match *rest {
            // The length of the answer, as in "LURD (4 moves)".
            [
                Mark('(') | Mark('-') | Mark(',') | Mark('\n'),
                Number(_),
                Word("move" | "moves" | "step" | "steps"),
                ref after @ ..,
            ] if after.iter().all(|&lexeme| is_punctuation(lexeme)) => Some(3),
            [Word("step"), Number(number), ..] => self.begin_item(number).and(Some(2)),
            [
                Number(number),
                Mark(mark @ ('.' | ')' | ':')),
                ref after @ ..,
            ] if self.numbers_an_item(before, number, mark, after) => {
                self.begin_item(number).and(Some(2))
            }
            [Number(count), Word("times"), ..] | [Mark('×'), Number(count), ..]
                if follows_motion =>
            {
                self.repeat(count).and(Some(2))
            }
            [Word("once"), ..] if follows_motion => Some(1),
            [Word("twice"), ..] if follows_motion => self.repeat("2").and(Some(1)),
            [Word(word), ..] if follows_motion && factor(word).is_some() => {
                self.repeat(factor(word)?).and(Some(1))
            }
            // One move in two spellings, as in "Up (U)".
            [Mark('('), echo, Mark(')'), ..]
                if before.last().is_some_and(|&last| echoes(last, echo)) =>
            {
                Some(3)
            }
            [Mark('('), ..] => self.take_aside(before, rest),
            [first, ..] => self.take_one(before, first).and(Some(1)),
            [] => None,
        }
    }

    /// Takes an opening bracket, and with it what only restates moves, as in "RR (right twice)".
    fn take_aside(&self, before: &[Lexeme<'a>], rest: &[Lexeme<'a>]) -> Option<usize> {
        let mut parts = rest[1..].split_inclusive(|it| matches!(it, Mark('(' | ')')));
        let Some([aside @ .., Mark(')')]) = parts.next() else {
            return Some(1);
        };
        let last = (before.iter().rev()).find(|it| !matches!(it, Mark('\n' | '.')));
        // "R (R)" says nothing new, so it is two moves.
        let may_restate = last.is_some_and(is_move) && !before.ends_with(aside);
        if !may_restate || !aside.iter().any(is_move) {
            return Some(1);
        }
        match Reader::new(aside, self.notation, self.shape).read() {
            Some(moves) if ends_with(&self.moves, &moves) => Some(1 + aside.len()),
            // A legend, or the tiles that slide, must not be played as further moves.
            _ if aside.iter().any(|it| matches!(it, Mark('=') | Number(_))) => None,
            _ => Some(1),
        }
    }

    fn take_one(&mut self, before: &[Lexeme<'a>], lexeme: Lexeme<'a>) -> Option<()> {
        let lettered =
            |word| lettered_tile(word, self.shape).filter(|_| self.notation == Notation::Number);
        match lexeme {
            Number(digits) if self.notation == Notation::Number && self.shape.cells() <= 10 => {
                digits
                    .bytes()
                    .try_for_each(|digit| self.name_tile((digit - b'0').into()))
            }
            Number(digits) => self.name_tile(digits.parse().ok()?),
            Word(word) if lettered(word).is_some() => self.name_tile(lettered(word)?),
            Word(word) if FILLER.contains(&word) => Some(()),
            Word(word) if NAMES_OF_THE_BLANK.contains(&word) => self.name_tile(0),
            Word(word) => motions(word).try_for_each(|token| match token {
                Token::Go(direction, count) => self.go(direction, count),
                _ => None,
            }),
            Arrow(direction) if self.arrows_are_moves => self.go(direction, 1),
            Arrow(Direction::Right) if !matches!(before, [.., Mark(',') | Arrow(_)]) => Some(()),
            Arrow(_) => None,
            Mark(',' | ';' | '.' | '\n') => self.end_tile(),
            Mark(_) => is_punctuation(lexeme).then_some(()),
        }
    }

    /// Whether a number before `mark` counts the items of a list, rather than naming a tile.
    fn numbers_an_item(
        &self,
        before: &[Lexeme<'a>],
        number: &str,
        mark: char,
        after: &[Lexeme<'a>],
    ) -> bool {
        if matches!(before, [.., Word("move" | "slide" | "tile")]) && mark != ':' {
            return false;
        }
        match self.item {
            None => {
                let is_first = self.moves.is_empty() && !matches!(self.subject, Subject::Tile(_));
                matches!(number, "0" | "1")
                    && is_first
                    && !after.iter().all(|&lexeme| is_punctuation(lexeme))
            }
            Some((last, moves_before)) => {
                let has_moved =
                    self.moves.len() > moves_before || matches!(self.subject, Subject::Tile(_));
                has_moved
                    && (number.parse().ok() == last.checked_add(1)
                        || matches!(before, [.., Mark('\n')]))
            }
        }
    }

    fn begin_item(&mut self, number: &str) -> Option<()> {
        self.end_tile()?;
        self.item = Some((number.parse().ok()?, self.moves.len()));
        Some(())
    }

    fn name_tile(&mut self, tile: usize) -> Option<()> {
        // "Move 5 to the blank" names the blank as a place, and only the tile moves.
        if tile == 0 && matches!(self.subject, Subject::Tile(_)) {
            return Some(());
        }
        self.end_tile()?;
        self.subject = if tile == 0 {
            Subject::Blank
        } else {
            Subject::Tile(tile)
        };
        Some(())
    }

    /// A tile that got no direction is a move only in the number notation.
    fn end_tile(&mut self) -> Option<()> {
        if let Subject::Tile(tile) = self.subject {
            self.moves.push(Token::Tile(tile, None));
            self.subject = Subject::Unclear;
            return (self.notation == Notation::Number).then_some(());
        }
        Some(())
    }

    fn go(&mut self, direction: Direction, count: usize) -> Option<()> {
        let token = match (self.subject, self.notation) {
            (Subject::Tile(tile), _) if count == 1 => {
                self.subject = Subject::Unclear;
                Token::Tile(tile, Some(direction.opposite()))
            }
            (Subject::Blank, _) | (Subject::Unnamed, Notation::Blank) => {
                Token::Go(direction, count)
            }
            (Subject::Unnamed, Notation::Tile) => Token::Go(direction.opposite(), count),
            _ => return None,
        };
        self.moves.push(token);
        Some(())
    }

    fn repeat(&mut self, times: &str) -> Option<()> {
        let Some(Token::Go(_, count @ 1)) = self.moves.last_mut() else {
            return None;
        };
        *count = times.parse().ok().filter(|&times| times > 0)?;
        Some(())
    }
}

/// Whether two lexemes are different spellings of one step.
fn echoes(first: Lexeme<'_>, second: Lexeme<'_>) -> bool {
    let step = |lexeme| match lexeme {
        Arrow(direction) => Some(Token::Go(direction, 1)),
        Word(word) if is_motion(word) && motions(word).count() == 1 => motions(word).next(),
        _ => None,
    };
    first != second && step(first).is_some() && step(first) == step(second)
}

fn is_move(lexeme: &Lexeme<'_>) -> bool {
    matches!(lexeme, Word(word) if is_motion(word)) || matches!(lexeme, Arrow(_))
}

/// Whether the last steps of `moves` are those of `tail`.
fn ends_with(moves: &[Token], tail: &[Token]) -> bool {
    fn backwards(moves: &[Token]) -> impl Iterator<Item = Token> {
        moves.iter().rev().flat_map(|&token| match token {
            // No longer run can be played.
            Token::Go(way, count) => repeat_n(Token::Go(way, 1), count.min(MAX_CELLS)),
            _ => repeat_n(token, 1),
        })
    }
    let mut steps = backwards(moves);
    backwards(tail).all(|step| steps.next() == Some(step))
}
