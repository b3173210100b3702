//! Where one record ends and the next begins.

use memchr::{memchr, memchr2, memchr3, memrchr2};

use crate::cli::error::Fault;

/// The longest record. Real ones are thousands of times shorter.
pub(super) const MAX_RECORD_LEN: usize = 1 << 20;

/// A record ends at LF, CRLF or CR.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::cli) enum Framing {
    Lines,
    /// As in CSV, a field that starts with a quote, after one of these separators, may span lines.
    Quoted(&'static [u8]),
}

#[derive(Debug, Clone, Copy)]
pub(in crate::cli) struct Record<'a> {
    /// The record with its line ending.
    pub(in crate::cli) whole: &'a [u8],
    text_len: usize,
    /// Whether a quote that spans lines is followed by more of its field.
    has_stray_quote: bool,
    pub(in crate::cli) lines: u64,
}

impl<'a> Record<'a> {
    /// The record without its line ending.
    pub(in crate::cli) fn text(&self) -> Result<&'a [u8], Fault> {
        if self.text_len > MAX_RECORD_LEN {
            Err(Fault::LineTooLong(MAX_RECORD_LEN))
        } else if self.has_stray_quote {
            Err(Fault::UnclosedQuote)
        } else {
            Ok(&self.whole[..self.text_len])
        }
    }
}

impl Framing {
    /// The first record of `bytes`, if it ends there.
    pub(in crate::cli) fn first(self, bytes: &[u8]) -> Option<Record<'_>> {
        let (mut lines, mut has_stray_quote) = (1, false);
        let text_len = match self {
            Self::Lines => memchr2(b'\n', b'\r', bytes)?,
            Self::Quoted(separators) => {
                let mut at = 0;
                loop {
                    at += memchr3(b'\n', b'\r', b'"', &bytes[at..])?;
                    if bytes[at] != b'"' {
                        break at;
                    }
                    if at > 0 && !separators.contains(&bytes[at - 1]) {
                        at += 1;
                        continue;
                    }
                    let len = quoted_len(&bytes[at..])?;
                    let breaks = count_line_breaks(&bytes[at..at + len]);
                    at += len;
                    let next = bytes[at..].iter().find(|&&byte| byte != b' ')?;
                    has_stray_quote |=
                        breaks > 0 && !separators.contains(next) && !b"\r\n".contains(next);
                    lines += breaks;
                }
            }
        };
        let ending_len = if bytes[text_len..].starts_with(b"\r\n") {
            2
        } else {
            1
        };
        Some(Record {
            whole: &bytes[..text_len + ending_len],
            text_len,
            has_stray_quote,
            lines,
        })
    }

    /// The length of all the records that end in `bytes`.
    pub(super) fn whole_records_len(self, bytes: &[u8]) -> usize {
        if self == Self::Lines || memchr(b'"', bytes).is_none() {
            return memrchr2(b'\n', b'\r', bytes).map_or(0, |last| last + 1);
        }
        let mut len = 0;
        while let Some(record) = self.first(&bytes[len..]) {
            len += record.whole.len();
        }
        len
    }
}

/// The length of the quoted text that `bytes` starts with, in which `""` stands for a quote.
fn quoted_len(bytes: &[u8]) -> Option<usize> {
    let mut len = 0;
    while *bytes.get(len)? == b'"' {
        len += memchr(b'"', &bytes[len + 1..])? + 2;
    }
    Some(len)
}

fn count_line_breaks(bytes: &[u8]) -> u64 {
    let is_break = |at: &usize| !bytes[*at..].starts_with(b"\r\n");
    memchr::memchr2_iter(b'\n', b'\r', bytes)
        .filter(is_break)
        .count() as u64
}
