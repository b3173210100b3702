//! Cutting free text into words, numbers and marks, without its Markdown and LaTeX.

use super::tokens::arrow;
use crate::puzzle::Direction;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Lexeme<'a> {
    Word(&'a str),
    /// Digits alone.
    Number(&'a str),
    Arrow(Direction),
    /// Any other character that may matter, a line break included.
    Mark(char),
}

/// The lexemes of `text`, which must be in lower case.
pub(super) fn lexemes(text: &str) -> Vec<Lexeme<'_>> {
    let (mut found, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let (lexeme, len) = if first.is_alphanumeric() {
            let word = leading_word(rest);
            let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
            (
                Some(if is_number {
                    Lexeme::Number(word)
                } else {
                    Lexeme::Word(word)
                }),
                word.len(),
            )
        } else if let Some(after) = rest.strip_prefix('\\') {
            let (lexeme, len) = escape(after);
            (lexeme, 1 + len)
        } else if let Some(after) = rest.strip_prefix("```") {
            let names_language = |name: &&&str| after.starts_with(**name);
            let language = ["json", "plaintext", "python", "text", "txt"]
                .iter()
                .find(names_language);
            (None, 3 + language.map_or(0, |name| name.len()))
        } else {
            (symbol(first), first.len_utf8())
        };
        found.extend(lexeme);
        rest = &rest[len..];
    }
    found
}

/// Letters and digits, with any apostrophes inside, so that "I'd" holds no `d`.
fn leading_word(text: &str) -> &str {
    let is_apostrophe = |c: char| matches!(c, '\'' | '’');
    let mut chars = text.char_indices().peekable();
    while let Some((at, c)) = chars.next() {
        let is_inside =
            is_apostrophe(c) && chars.peek().is_some_and(|(_, next)| next.is_alphabetic());
        if !c.is_alphanumeric() && !is_inside {
            return &text[..at];
        }
    }
    text
}

/// What follows a backslash, and its length. `\left` and `\right` size brackets, and are no moves.
fn escape(text: &str) -> (Option<Lexeme<'_>>, usize) {
    let name = &text[..text.bytes().take_while(u8::is_ascii_alphabetic).count()];
    let lexeme = match name {
        "downarrow" => Some(Lexeme::Arrow(Direction::Down)),
        "leftarrow" => Some(Lexeme::Arrow(Direction::Left)),
        "rightarrow" | "to" => Some(Lexeme::Arrow(Direction::Right)),
        "uparrow" => Some(Lexeme::Arrow(Direction::Up)),
        "times" => Some(Lexeme::Mark('×')),
        "" | "left" | "right" | "quad" | "qquad" | "text" | "textbf" | "textit" | "textrm"
        | "texttt" | "mathbf" | "mathrm" | "mathtt" => None,
        // A line break, in text that was escaped to fit one line.
        _ if name.starts_with('n') => return (Some(Lexeme::Mark('\n')), 1),
        _ => Some(Lexeme::Mark('\\')),
    };
    (lexeme, name.len())
}

fn symbol(c: char) -> Option<Lexeme<'static>> {
    if let Some(direction) = arrow(c) {
        return Some(Lexeme::Arrow(direction));
    }
    Some(match c {
        '\n' => Lexeme::Mark(c),
        '：' => Lexeme::Mark(':'),
        '，' | '、' | '；' => Lexeme::Mark(','),
        '。' | '!' => Lexeme::Mark('.'),
        '–' | '—' | '−' | '•' => Lexeme::Mark('-'),
        '*' | '_' | '`' | '#' | '$' | '{' | '}' | '"' | '\'' | '“' | '”' | '‘' | '’' => {
            return None;
        }
        '\u{200b}' | '\u{fe0f}' | '\u{feff}' => return None,
        _ if c.is_whitespace() => return None,
        _ => Lexeme::Mark(c),
    })
}
