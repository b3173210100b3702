//! Where one record ends and the next begins.

use memchr::{memchr, memchr2, memchr2_iter, memrchr2};

use super::blocks::Blocks;
use super::fields::{Quoting, Separator, quoted_len};
use super::json::Sequence;
use crate::cli::error::Fault;

/// The longest record. Real ones are thousands of times shorter.
pub const MAX_RECORD_LEN: usize = 1 << 20;

/// How bytes divide into records. A line ends at LF, CRLF or CR.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Framing {
    Lines,
    /// Lines, but for those inside a quoted field. With no separator, any but spaces will do.
    Csv(Option<Separator>, CommentsFrom),
    Blocks(Blocks),
    /// Objects that may span lines or share one.
    Json(Sequence),
}

/// In a file with comments, the first field but the line's start in which one can begin. A quote
/// in a comment opens nothing.
pub type CommentsFrom = Option<usize>;

/// The text of one query, or of a header, a comment or an empty row.
#[derive(Debug, Clone, Copy)]
pub struct Record<'a> {
    /// The record with its line ending.
    pub whole: &'a [u8],
    pub lines: u64,
    text_len: usize,
    has_open_quote: bool,
}

impl<'a> Record<'a> {
    /// A record whose line endings are part of its text.
    fn of(whole: &'a [u8]) -> Self {
        Self {
            whole,
            lines: count_line_breaks(whole),
            text_len: whole.len(),
            has_open_quote: false,
        }
    }

    fn line(bytes: &'a [u8], text_len: usize) -> Self {
        let ending_len = 1 + usize::from(bytes[text_len..].starts_with(b"\r\n"));
        Self {
            whole: &bytes[..text_len + ending_len],
            lines: 1,
            text_len,
            has_open_quote: false,
        }
    }

    /// The record without its line ending.
    pub fn text(&self) -> Result<&'a [u8], Fault> {
        if self.text_len > MAX_RECORD_LEN {
            Err(Fault::LineTooLong(MAX_RECORD_LEN))
        } else if self.has_open_quote {
            Err(Fault::UnclosedQuote)
        } else {
            Ok(&self.whole[..self.text_len])
        }
    }
}

impl Framing {
    /// The first record of `bytes`, if it ends there.
    pub fn first(self, bytes: &[u8]) -> Option<Record<'_>> {
        self.find(bytes, false)
    }

    /// The first record of `bytes`, which are all that is left, and so end one in any case.
    pub fn first_or_rest(self, bytes: &[u8]) -> Option<Record<'_>> {
        let rest = || Record {
            has_open_quote: matches!(self, Self::Csv(..)),
            ..Record::of(bytes)
        };
        self.find(bytes, true)
            .or_else(|| (!bytes.is_empty()).then(rest))
    }

    /// The records of `bytes`, which are all that is left.
    pub fn split(self, mut bytes: &[u8]) -> impl Iterator<Item = Record<'_>> {
        std::iter::from_fn(move || {
            let record = self.first_or_rest(bytes)?;
            bytes = &bytes[record.whole.len()..];
            Some(record)
        })
    }

    /// The length of all the records that end in `bytes`.
    pub fn whole_records_len(self, bytes: &[u8]) -> usize {
        if self == Self::Lines || matches!(self, Self::Csv(..)) && memchr(b'"', bytes).is_none() {
            return memrchr2(b'\n', b'\r', bytes).map_or(0, |last| last + 1);
        }
        let mut len = 0;
        while let Some(record) = self.first(&bytes[len..]) {
            len += record.whole.len();
        }
        len
    }

    #[inline]
    fn find(self, bytes: &[u8], is_all: bool) -> Option<Record<'_>> {
        Some(match self {
            Self::Lines => Record::line(bytes, memchr2(b'\n', b'\r', bytes)?),
            Self::Csv(separator, comments_from) => first_csv(bytes, separator, comments_from)?,
            Self::Blocks(blocks) => Record::of(&bytes[..blocks.record_len(bytes, is_all)?]),
            Self::Json(sequence) => Record::of(&bytes[..sequence.record_len(bytes, is_all)?]),
        })
    }
}

fn first_csv(
    bytes: &[u8],
    separator: Option<Separator>,
    comments_from: CommentsFrom,
) -> Option<Record<'_>> {
    let mut text_len = memchr2(b'\n', b'\r', bytes)?;
    let (mut lines, mut has_open_quote) = (1, false);
    let is_end = |byte: u8| match separator {
        Some(separator) => byte == separator as u8 || b"\r\n".contains(&byte),
        None => b"\t;,\r\n".contains(&byte),
    };
    let begins_comment = |position: usize, field: &[u8]| {
        let mut words = field.split(|&byte| byte == b' ');
        comments_from.is_some_and(|from| match position >= from {
            true => !field.starts_with(b"\"") && words.any(|word| word.starts_with(b"#")),
            false => position == 0 && field.trim_ascii_start().starts_with(b"#"),
        })
    };
    let mut at = memchr(b'"', &bytes[..text_len]).map_or(usize::MAX, |_| 0);
    for position in 0.. {
        if at > text_len {
            break;
        }
        let field = &bytes[at..at + Quoting::Csv.field_len(&bytes[at..], is_end)?];
        at += field.len() + 1;
        if at > text_len + 1 {
            // Text after the closing quote shows that it was another field's opening one.
            has_open_quote |= !field[quoted_len(field)?..].trim_ascii().is_empty();
            lines += count_line_breaks(field);
            text_len = at - 1 + memchr2(b'\n', b'\r', &bytes[at - 1..])?;
        } else if begins_comment(position, field) {
            break;
        }
    }
    Some(Record {
        lines,
        has_open_quote,
        ..Record::line(bytes, text_len)
    })
}

fn count_line_breaks(bytes: &[u8]) -> u64 {
    let is_break = |at: &usize| !bytes[*at..].starts_with(b"\r\n");
    memchr2_iter(b'\n', b'\r', bytes).filter(is_break).count() as u64
}
