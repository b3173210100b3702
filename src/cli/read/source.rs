//! An input as UTF-8, a record or a chunk of whole records at a time.
//!
//! Nothing here reads while it has a whole record to give, so a pipe is never kept waiting.

use std::io::{ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::framing::MAX_RECORD_LEN;
use super::relay::{Interrupter, Relay};
use super::{Framing, Input};
use crate::cli::error::{Fault, RowError};

/// Whole records, then the beginning of the next. The memory is reused from read to read.
#[derive(Debug, Default)]
pub(in crate::cli) struct Chunk {
    bytes: Vec<u8>,
    start: usize,
    end: usize,
}

impl Chunk {
    pub(in crate::cli) fn bytes(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    fn set(&mut self, bytes: &[u8]) {
        (self.start, self.end) = (0, 0);
        self.room(bytes.len()).copy_from_slice(bytes);
        self.end = bytes.len();
    }

    fn room(&mut self, len: usize) -> &mut [u8] {
        if self.start > 0 {
            self.bytes.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.bytes.len() < self.end + len {
            self.bytes.resize(self.end + len, 0);
        }
        &mut self.bytes[self.end..self.end + len]
    }
}

/// A record of its own, with the number of its first line.
#[derive(Debug, Clone)]
pub(in crate::cli) struct Line {
    pub(in crate::cli) number: u64,
    pub(in crate::cli) bytes: Vec<u8>,
}

impl Line {
    pub(in crate::cli) fn text(&self) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }
}

pub(in crate::cli) struct Source {
    pub(in crate::cli) name: String,
    /// The number of the next line, for as long as only [`Source::next_line`] is used.
    pub(in crate::cli) line_number: u64,
    pub(in crate::cli) interrupter: Option<Interrupter>,
    reader: Reader,
    unread: Chunk,
}

struct Reader {
    inner: Box<dyn Read + Send>,
    read_len: usize,
    /// Whether the last record ended in a CR whose LF may be yet to come.
    after_return: bool,
    ended: bool,
}

impl Source {
    /// Reads up to `read_len` bytes at a time. With several `threads`, a read can be interrupted.
    pub(in crate::cli) fn new(
        input: Input,
        read_len: usize,
        threads: usize,
    ) -> Result<Self, RowError> {
        let (mut bytes, mut interrupter) = (input.reader, None);
        if input.may_block && threads > 1 {
            let (relay, handle) =
                Relay::start(bytes).map_err(|error| Fault::from(error).at(&input.name, 1))?;
            (bytes, interrupter) = (Box::new(relay), Some(handle));
        }
        let decoded = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(bytes);
        Ok(Self {
            name: input.name,
            line_number: 1,
            interrupter,
            reader: Reader {
                inner: Box::new(decoded),
                read_len,
                after_return: false,
                ended: false,
            },
            unread: Chunk::default(),
        })
    }

    /// Whether a line can be had without reading.
    pub(in crate::cli) fn has_line(&self) -> bool {
        Framing::Lines.first(self.unread.bytes()).is_some()
    }

    pub(in crate::cli) fn next_line(&mut self, framing: Framing) -> Result<Option<Line>, RowError> {
        let number = self.line_number;
        let place = |fault: Fault| fault.at(&self.name, number);
        // A line that starts as JSON does is never CSV, whatever its quotes look like.
        let framing = |bytes: &[u8]| {
            if bytes.starts_with(b"{\"") {
                Framing::Lines
            } else {
                framing
            }
        };
        let first_len = |bytes: &[u8]| {
            framing(bytes)
                .first(bytes)
                .map_or(0, |record| record.whole.len())
        };
        let len = self
            .reader
            .fill(&mut self.unread, first_len)
            .map_err(place)?;
        let bytes = self.unread.bytes();
        let Some(record) = framing(bytes).first(bytes) else {
            return Ok(None);
        };
        let bytes = record.text().map_err(place)?.to_vec();
        self.line_number += record.lines;
        self.unread.start += len;
        Ok(Some(Line { number, bytes }))
    }

    /// Fills `chunk` with whole records, and leaves it empty at the end of the input.
    pub(in crate::cli) fn next_chunk(
        &mut self,
        framing: Framing,
        chunk: &mut Chunk,
    ) -> Result<(), Fault> {
        chunk.set(self.unread.bytes());
        let len = self
            .reader
            .fill(chunk, |bytes| framing.whole_records_len(bytes))?;
        self.unread.set(&chunk.bytes()[len..]);
        chunk.end = chunk.start + len;
        Ok(())
    }
}

impl Reader {
    /// Reads until `records_len` finds records in `chunk`, and returns that length: 0 at the end.
    fn fill(
        &mut self,
        chunk: &mut Chunk,
        records_len: impl Fn(&[u8]) -> usize,
    ) -> Result<usize, Fault> {
        loop {
            let bytes = chunk.bytes();
            match records_len(bytes) {
                0 if bytes.len() > MAX_RECORD_LEN => {
                    return Err(Fault::LineTooLong(MAX_RECORD_LEN));
                }
                0 if self.ended && bytes.is_empty() => return Ok(0),
                0 if self.ended => return Err(Fault::UnclosedQuote),
                0 => self.read_into(chunk)?,
                len => {
                    self.after_return = len == bytes.len() && bytes.ends_with(b"\r");
                    return Ok(len);
                }
            }
        }
    }

    fn read_into(&mut self, chunk: &mut Chunk) -> Result<(), Fault> {
        // Reads grow with an unfinished record, so that searching it again stays linear.
        let wanted = self.read_len.max(chunk.bytes().len());
        let len = match self.inner.read(chunk.room(wanted)) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            result => result?,
        };
        chunk.end += len;
        self.ended = len == 0;
        if self.ended && !chunk.bytes().is_empty() {
            chunk.room(1)[0] = b'\n';
            chunk.end += 1;
        } else if std::mem::take(&mut self.after_return) && chunk.bytes().starts_with(b"\n") {
            chunk.start += 1;
        }
        Ok(())
    }
}
