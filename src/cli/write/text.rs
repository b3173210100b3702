//! Users' text, written so that it stays text in each format.

use super::Format;
use crate::cli::forms::text::unicode::escape_invalid_utf8;

/// Appends `text` as one cell, or as one JSON string.
#[inline(always)]
pub fn write_text(format: Format, out: &mut Vec<u8>, text: &[u8]) {
    match format {
        Format::Text | Format::Csv if is_plain(text) => out.extend_from_slice(text),
        Format::Json if is_plain(text) => {
            out.push(b'"');
            out.extend_from_slice(text);
            out.push(b'"');
        }
        Format::Text => write_tab_separated(out, text),
        Format::Csv => write_csv(out, text),
        Format::Json => write_json(out, text),
    }
}

/// Whether every format is sure to take `text` as it is. Most ids are such.
#[inline]
fn is_plain(text: &[u8]) -> bool {
    const IS_SAFE: [bool; 256] = {
        let (mut safe, mut byte) = ([false; 256], 0);
        while byte < 256 {
            safe[byte] = is_safe(byte as u8);
            byte += 1;
        }
        safe
    };
    text.first().is_none_or(|&first| is_safe_start(first))
        && text.iter().all(|&byte| IS_SAFE[usize::from(byte)])
}

/// [`is_plain`] for many texts, given side by side and by their first bytes.
pub fn are_plain(texts: &[u8], mut first_bytes: impl Iterator<Item = u8>) -> bool {
    // With no early exit, the compiler turns this into vector code.
    texts.iter().fold(true, |all, &byte| all & is_safe(byte)) && first_bytes.all(is_safe_start)
}

#[inline(always)]
const fn is_safe(byte: u8) -> bool {
    let is_printable = (byte >= b' ') & (byte <= b'~');
    is_printable & (byte != b'"') & (byte != b',') & (byte != b';') & (byte != b'\\')
}

#[inline(always)]
fn is_safe_start(byte: u8) -> bool {
    !matches!(byte, b' ' | b'=' | b'+' | b'-' | b'@')
}

fn write_tab_separated(out: &mut Vec<u8>, text: &[u8]) {
    // Nothing is quoted here, so a spreadsheet takes the text's own quotes off.
    for byte in guarded(text, without_opening_quotes(text), b",;") {
        match byte {
            ..b' ' => out.extend(byte.escape_ascii()),
            _ => out.push(byte),
        }
    }
}

fn write_csv(out: &mut Vec<u8>, text: &[u8]) {
    // Quotes hide a comma, but mean nothing to a spreadsheet that expects another separator.
    let text = guarded(text, text, b";\t\r\n");
    if text.iter().any(|byte| b",\"\r\n".contains(byte)) {
        let between_quotes: Vec<_> = text.split(|&byte| byte == b'"').collect();
        out.extend([b"\"", &between_quotes.join(&b"\"\""[..])[..], b"\""].concat());
    } else {
        out.extend(text);
    }
}

fn write_json(out: &mut Vec<u8>, text: &[u8]) {
    serde_json::to_writer(out, &escape_invalid_utf8(text, "\\")).expect("a Vec takes any write");
}

/// `text` with a `'` wherever a spreadsheet may begin a cell that it would run.
///
/// That is at the start, where it sees `whole`, and after each of `separators`: which of them it
/// cuts at depends on its language and settings.
fn guarded(text: &[u8], whole: &[u8], separators: &[u8]) -> Vec<u8> {
    let mut guarded = Vec::with_capacity(text.len() + 1);
    guarded.extend(is_formula(whole).then_some(b'\''));
    for (position, &byte) in text.iter().enumerate() {
        guarded.push(byte);
        if separators.contains(&byte) {
            let rest = &text[position + 1..];
            let cell = &rest[..memchr::memchr(byte, rest).unwrap_or(rest.len())];
            guarded.extend(is_formula(without_opening_quotes(cell)).then_some(b'\''));
        }
    }
    guarded
}

fn without_opening_quotes(cell: &[u8]) -> &[u8] {
    let opening = cell.iter().take_while(|&&it| it <= b' ' || it == b'"');
    &cell[opening.count()..]
}

/// Whether a spreadsheet would run `cell`, and not show it.
fn is_formula(cell: &[u8]) -> bool {
    let cell = String::from_utf8_lossy(cell);
    let cell = cell.trim_start_matches(|c| c <= ' ' || c == '\u{feff}');
    // The last number of a list, as in `[1, -2]`, is as harmless as the others.
    let number = cell.trim().trim_end_matches([']', ')', '}']);
    let is_number = || number.parse().is_ok_and(f64::is_finite);
    cell.starts_with(['=', '+', '-', '@']) && cell.len() > 1 && !is_number()
}
