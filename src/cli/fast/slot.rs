//! The places in a row where text may differ from row to row, such as an id.

use std::ops::{Range, RangeInclusive};

use crate::cli::copy::COPY;
use crate::puzzle::goals::NAMED_GOALS;

/// Longer text is left to the general reader, which enforces the limit on a row's length.
pub const MAX_LEN: usize = 4096;

/// A field that holds no board, without its quotes.
#[derive(Debug, Clone)]
pub struct Slot {
    /// Where it is in the row that it was learned from.
    pub span: Range<usize>,
    /// A byte that ends it, as control characters, `"` and `#` always do.
    pub stop: u8,
    pub lens: RangeInclusive<usize>,
    pub content: Content,
    /// Whether the general reader would look for a goal here.
    pub is_watched: bool,
}

/// The text that the general reader is sure to take just as it stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Unread,
    /// It has no leading space, because a row's last field counts as empty if it is all spaces.
    Text,
    JsonString,
    JsonNumber,
    /// Moves that cannot be taken for a board, or for several fields.
    Path,
}

impl Slot {
    /// The length of the text that `bytes` start with, if it may stand here.
    #[inline(always)]
    pub fn measure(&self, bytes: &[u8]) -> Option<usize> {
        let text = &bytes[..self.first_stop(bytes)?];
        let fits = self.lens.contains(&text.len()) && self.content.allows(text, bytes);
        (fits && !(self.is_watched && may_name_goal(text))).then_some(text.len())
    }

    #[inline(always)]
    fn first_stop(&self, bytes: &[u8]) -> Option<usize> {
        // Eight bytes at a time, because a loop over bytes would be mispredicted in every row.
        const ONES: u64 = u64::MAX / 0xff;
        // Subtracting `limit` from each byte first borrows at the lowest one that is below it.
        let below =
            |word: u64, limit: u8| word.wrapping_sub(ONES * u64::from(limit)) & !word & ONES << 7;
        let mut at = 0;
        loop {
            let word = first_word(&bytes[at..]);
            let candidates = below(word, b'#' + 1) | below(word ^ (ONES * u64::from(self.stop)), 1);
            if candidates == 0 {
                at += 8;
                continue;
            }
            at += candidates.trailing_zeros() as usize / 8;
            match *bytes.get(at)? {
                byte @ (b' ' | b'!') if byte != self.stop => at += 1,
                _ => return Some(at),
            }
        }
    }
}

impl Content {
    /// `text` is the start of `bytes`.
    #[inline(always)]
    fn allows(self, text: &[u8], bytes: &[u8]) -> bool {
        match self {
            Self::Unread => true,
            Self::Text => !text.starts_with(b" "),
            Self::JsonString => text.is_ascii(),
            Self::JsonNumber => {
                !matches!(text, [] | [b'0', _, ..]) && text.iter().all(u8::is_ascii_digit)
            }
            Self::Path => are_letters(bytes, text.len()) || text == b"unsolvable" || text == b"-",
        }
    }
}

/// Whether a goal's name is in `text`, which is too short for one of several words.
#[inline]
fn may_name_goal(text: &[u8]) -> bool {
    let has = |name: &str| {
        let mut parts = text.windows(name.len());
        parts.any(|part| part.eq_ignore_ascii_case(name.as_bytes()))
    };
    !text.last().is_some_and(u8::is_ascii_digit) && NAMED_GOALS.iter().any(|(name, _)| has(name))
}

/// Whether the first `len` of `bytes` are all `d`, `l`, `r` and `u`, in either case.
#[inline(always)]
fn are_letters(bytes: &[u8], len: usize) -> bool {
    let is_letter = |byte: u8| (b"dlru".iter()).fold(false, |any, &it| any | (byte | 0x20 == it));
    match bytes.first_chunk::<COPY>() {
        // Of one size and with no early exit, this is vector code, with no branch to mispredict.
        Some(window) if len <= COPY => (0..COPY).fold(true, |all, at| {
            all & (is_letter(window[at]) | (at as u8 >= len as u8))
        }),
        _ => bytes[..len].iter().all(|&byte| is_letter(byte)),
    }
}

/// The first eight of `bytes`, with zeros for any that are missing.
#[inline(always)]
fn first_word(bytes: &[u8]) -> u64 {
    match bytes.first_chunk() {
        Some(&word) => u64::from_le_bytes(word),
        None => (bytes.iter()).rfold(0, |later, &byte| later << 8 | u64::from(byte)),
    }
}
