//! Where one record ends and the next begins.

use std::fmt::Debug;

use memchr::{memchr2, memchr2_iter, memrchr2};

use crate::cli::error::Fault;

/// The longest record. Real ones are thousands of times shorter.
pub const MAX_RECORD_LEN: usize = 1 << 20;

/// The text of one query, or of a header, a comment or an empty row.
#[derive(Debug, Clone, Copy)]
pub struct Record<'a> {
    /// The record with its line ending.
    pub whole: &'a [u8],
    pub lines: u64,
    pub text_len: usize,
    pub has_open_quote: bool,
}

impl<'a> Record<'a> {
    /// A record whose line endings are part of its text.
    pub fn of(whole: &'a [u8]) -> Self {
        let is_break = |at: &usize| !whole[*at..].starts_with(b"\r\n");
        Self {
            whole,
            lines: memchr2_iter(b'\n', b'\r', whole).filter(is_break).count() as u64,
            text_len: whole.len(),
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

    /// Whether this would be several records, but for quotes.
    pub fn has_quoted_lines(&self) -> bool {
        self.lines > 1 && self.text_len < self.whole.len()
    }
}

/// How bytes divide into records.
pub trait Framing: Debug + Send + Sync {
    /// The first record of `bytes`, if they show where it ends, or `are_all` and it ends with them.
    fn find<'a>(&self, bytes: &'a [u8], are_all: bool) -> Option<Record<'a>>;

    /// The first record of `bytes`, which are all that is left, and so end one in any case.
    fn first_or_rest<'a>(&self, bytes: &'a [u8]) -> Option<Record<'a>> {
        let rest = || (!bytes.is_empty()).then(|| Record::of(bytes));
        self.find(bytes, true).or_else(rest)
    }

    /// The length of some whole lines at the start of `bytes` that are sure to be whole records.
    fn sure_len(&self, _bytes: &[u8]) -> usize {
        0
    }

    /// The length of all the records that end in `bytes`.
    fn whole_records_len(&self, bytes: &[u8]) -> usize {
        let mut len = self.sure_len(bytes);
        while let Some(record) = self.find(&bytes[len..], false) {
            len += record.whole.len();
        }
        len
    }
}

/// The records of `bytes`, which are all that is left.
pub fn split<'a>(framing: &dyn Framing, mut bytes: &'a [u8]) -> impl Iterator<Item = Record<'a>> {
    std::iter::from_fn(move || {
        let record = framing.first_or_rest(bytes)?;
        bytes = &bytes[record.whole.len()..];
        Some(record)
    })
}

/// A record on each line, which ends at LF, CRLF or CR.
#[derive(Debug)]
pub struct ByLine;

impl Framing for ByLine {
    fn find<'a>(&self, bytes: &'a [u8], _: bool) -> Option<Record<'a>> {
        let text_len = memchr2(b'\n', b'\r', bytes)?;
        let ending_len = 1 + usize::from(bytes[text_len..].starts_with(b"\r\n"));
        Some(Record {
            whole: &bytes[..text_len + ending_len],
            lines: 1,
            text_len,
            has_open_quote: false,
        })
    }

    fn sure_len(&self, bytes: &[u8]) -> usize {
        memrchr2(b'\n', b'\r', bytes).map_or(0, |last| last + 1)
    }
}
