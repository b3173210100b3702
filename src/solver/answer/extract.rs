//! Finding the part of a free text that is its answer.
//!
//! A wrong reading is worse than none. So the last answer given is the only one tried, and
//! nothing that might be a part of it is passed over.

use super::lexemes::Lexeme::{self, Arrow, Mark, Number, Word};
use super::lexemes::lexemes;
use super::prose::{self, Reading};
use crate::puzzle::{Notation, Shape};

/// The words that a label ends with.
const LABELS: &[&str] = &[
    "actions", "answer", "moves", "output", "path", "result", "sequence", "solution", "steps",
];

/// After one of these, such a word is about something else than the answer.
const OTHER_TOPICS: &[&str] = &["available", "legal", "no", "possible", "total", "valid"];

/// The words with which a reply takes back the answer that it has given.
const RETRACTIONS: &[&str] = &[
    "actually",
    "correction",
    "incorrect",
    "instead",
    "mistake",
    "oops",
    "redo",
    "sorry",
    "wait",
    "wrong",
];

/// Before one of these, "left" or "right" is an adjective.
const NOUNS: &[&str] = &[
    "answer",
    "cell",
    "cells",
    "column",
    "corner",
    "edge",
    "location",
    "locations",
    "order",
    "place",
    "places",
    "position",
    "positions",
    "row",
    "side",
    "solution",
    "spot",
    "spots",
];

/// After one of these, neither is a move: "bottom right", "nothing left".
const BEFORE_A_SIDE: &[&str] = &["bottom", "lower", "nothing", "that's", "top", "upper"];

/// After one of these, "up" is a part of the verb.
const BEFORE_UP: &[&str] = &[
    "end", "ended", "ends", "follow", "line", "lined", "lines", "sum",
];

/// After "this", one of these tells what the answer does: "This slides both tiles left".
const EFFECTS: &[&str] = &["brings", "moves", "pushes", "puts", "shifts", "slides"];

/// With one of these, "impossible" is about other answers than the one given.
const COMPARISONS: &[&str] = &["faster", "fewer", "less", "shorter"];

/// The words with which a sentence goes on from the answer, or offers another.
const ADDITIONS: &[&str] = &[
    "add",
    "after",
    "afterwards",
    "again",
    "also",
    "another",
    "but",
    "finally",
    "more",
    "move",
    "must",
    "need",
    "needs",
    "next",
    "not",
    "or",
    "push",
    "should",
    "slide",
    "still",
    "then",
];

/// The answer in `text`, if it has one.
pub(super) fn answer_in(text: &str, notation: Notation, shape: Shape) -> Option<Reading> {
    let text = text.to_ascii_lowercase();
    let tagged = text.rsplit_once("<answer>").map(|(_, rest)| {
        rest.split_once("</answer>")
            .map_or(rest, |(inside, _)| inside)
    });
    let part = match tagged.unwrap_or(&text).rsplit_once("\\boxed{") {
        Some((_, rest)) => until_closing_brace(rest)?,
        None => tagged.unwrap_or_else(|| {
            text.rsplit_once("</think>")
                .map_or(&text, |(_, reply)| reply)
        }),
    };
    let lexemes = lexemes(part);
    let Some(labelled) = after_last_label(&lexemes) else {
        return prose::read(&lexemes, notation, shape);
    };
    let (answer, rest) = split_off_remarks(labelled, shape);
    // A label with nothing after it was cut short.
    let is_blank = answer.iter().all(|&lexeme| lexeme == Mark('\n'));
    let reading = prose::read(answer, notation, shape).filter(|_| !is_blank)?;
    is_remark(rest, &reading, notation).then_some(reading)
}

fn until_closing_brace(text: &str) -> Option<&str> {
    let mut depth = 1usize;
    let end = text.bytes().position(|byte| {
        depth = depth + usize::from(byte == b'{') - usize::from(byte == b'}');
        depth == 0
    })?;
    Some(&text[..end])
}

/// What follows the last label such as `Answer:`, or failing that, the last "the answer is".
fn after_last_label<'l, 'a>(lexemes: &'l [Lexeme<'a>]) -> Option<&'l [Lexeme<'a>]> {
    let candidates = || {
        (0..lexemes.len()).rev().filter_map(|at| {
            let (before, [Word(word), after @ ..]) = lexemes.split_at(at) else {
                return None;
            };
            (LABELS.contains(word) && !is_about_something_else(before)).then_some((before, after))
        })
    };
    let marked = candidates().find_map(|(before, after)| match after {
        [Mark(':' | '='), rest @ ..]
        | [Mark(']') | Word("is" | "are"), Mark(':'), rest @ ..]
        | [
            Mark('('),
            Number(_),
            Word("moves" | "steps"),
            Mark(')'),
            Mark(':'),
            rest @ ..,
        ] => Some(rest),
        [Mark('\n'), rest @ ..] | [Mark(']'), Mark('\n'), rest @ ..] if is_heading(before) => {
            Some(rest)
        }
        _ => None,
    });
    marked.or_else(|| {
        let rest = candidates().find_map(|(before, after)| match (before, after) {
            ([.., Word("this" | "that")], _) => None,
            (_, [Word("is" | "are"), rest @ ..]) => Some(rest),
            _ => None,
        })?;
        // "I hope that my answer is right" names no move.
        let is_opinion = matches!(
            rest,
            [Word("right")] | [Word("right"), Mark('.' | '\n'), ..]
        );
        (!is_opinion).then_some(rest)
    })
}

fn is_about_something_else(before: &[Lexeme<'_>]) -> bool {
    match before {
        [.., Word("number"), Word("of")] => true,
        [.., Word(word)] => OTHER_TOPICS.contains(word),
        _ => false,
    }
}

/// Whether a label's word after `before` begins a line, as in `## Final answer`.
fn is_heading(before: &[Lexeme<'_>]) -> bool {
    let mut line = before
        .iter()
        .rev()
        .take_while(|&&lexeme| lexeme != Mark('\n'));
    line.all(|lexeme| matches!(lexeme, Word("final") | Mark('[')))
}

/// Splits before the first sentence or line that has a word which no answer has, or tells an effect.
fn split_off_remarks<'l, 'a>(
    lexemes: &'l [Lexeme<'a>],
    shape: Shape,
) -> (&'l [Lexeme<'a>], &'l [Lexeme<'a>]) {
    let is_foreign =
        |&at: &usize| !prose::is_known(lexemes[at], shape) || tells_effect(&lexemes[at..]);
    let Some(foreign) = (0..lexemes.len()).find(is_foreign) else {
        return (lexemes, &[]);
    };
    let end = lexemes[..foreign]
        .iter()
        .rposition(|lexeme| matches!(lexeme, Mark('\n' | '.' | ']')));
    lexemes.split_at(end.map_or(0, |end| end + 1))
}

fn is_any(words: &[&str], lexeme: &Lexeme<'_>) -> bool {
    matches!(lexeme, Word(word) if words.contains(word))
}

fn has_any(words: &[&str], sentence: &[Lexeme<'_>]) -> bool {
    sentence.iter().any(|lexeme| is_any(words, lexeme))
}

fn tells_effect(sentence: &[Lexeme<'_>]) -> bool {
    matches!(sentence, [Word("this" | "that"), verb, ..] if is_any(EFFECTS, verb))
}

/// Whether `rest` neither adds to the answer before it, nor gives another, nor takes it back.
fn is_remark(rest: &[Lexeme<'_>], answer: &Reading, notation: Notation) -> bool {
    let mut sentences = rest.split(|lexeme| matches!(lexeme, Mark('\n' | '.' | '!' | '?')));
    sentences.all(|sentence| {
        let may_deny = *answer == Reading::NoPath || has_any(COMPARISONS, sentence);
        let is_harmless = |at: usize| match sentence[at..] {
            [Number(_), Word("move" | "moves" | "step" | "steps"), ..] => true,
            [Number(_), ..] => notation != Notation::Number,
            [Arrow(_), ..] => false,
            [Word(word), ..] if RETRACTIONS.contains(&word) => false,
            _ => may_deny || prose::after_denial(&sentence[at..]).is_none(),
        };
        (0..sentence.len()).all(is_harmless) && !gives_moves(sentence)
    })
}

/// Whether `sentence` has a direction that may be a move. Only known turns of phrase are not.
fn gives_moves(sentence: &[Lexeme<'_>]) -> bool {
    let is_motion = |at: &usize| matches!(sentence[*at], Word(word) if prose::is_motion(word));
    let goes_on = has_any(ADDITIONS, sentence);
    let is_prose = |at: usize| match sentence.split_at(at) {
        (_, [Word("left" | "right"), noun, ..]) if is_any(NOUNS, noun) => true,
        (_, [Word("left" | "right"), Mark('-'), Word("hand"), ..]) => true,
        ([.., before, Mark('-')] | [.., before], [Word("left" | "right"), ..])
            if is_any(BEFORE_A_SIDE, before) =>
        {
            true
        }
        ([.., before], [Word("up"), ..]) if is_any(BEFORE_UP, before) => true,
        ([.., Word("break"), _], [Word("down"), ..]) => true,
        (_, [Word("left" | "right" | "up" | "down"), ..]) if tells_effect(sentence) => true,
        (_, [Word("left"), Word("out" | "over" | "behind"), ..])
        | (_, [Word("right"), Word("away" | "where"), ..])
        | (_, [Word("up"), Word("to"), Word("you"), ..]) => true,
        _ => false,
    };
    (0..sentence.len())
        .filter(is_motion)
        .any(|at| goes_on || !is_prose(at))
}
