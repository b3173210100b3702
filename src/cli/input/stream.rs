//! An input as UTF-8: a look at its first lines, and then chunks of whole records.
//!
//! Nothing here reads while it has a whole record to give, so a pipe is never kept waiting.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Input;
use super::ahead::{ReadAhead, Stretch};
use super::chunk::{Chunk, HEADROOM};
use super::records::{ByLine, Framing, MAX_RECORD_LEN, split};
use super::relay::{Interrupt, Relay};
use crate::cli::error::{Fault, RowError};

/// A file's reads double from this. What is left after a look at its first lines then fits in front
/// of a stretch that was read ahead.
const FIRST_READ_LEN: usize = HEADROOM / 4;

/// A copy of one record, with the numbers of its first line and of the line after its last.
#[derive(Debug, Clone, Default)]
pub struct Line {
    pub number: u64,
    pub next: u64,
    pub bytes: Vec<u8>,
}

impl Line {
    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }
}

pub struct Stream {
    pub name: String,
    /// The number of the first unread line, until chunks are taken.
    pub line: u64,
    pub interrupt: Option<Interrupt>,
    reader: Reader,
    unread: Chunk,
    /// The unread bytes that have been peeked at, and the number of the line after them.
    peeked: (usize, u64),
    file: Option<Arc<File>>,
    /// The next stretch, while chunks arrive read ahead.
    ahead: Option<Stretch>,
    may_block: bool,
}

struct Reader {
    inner: Box<dyn Read + Send>,
    /// What has taken `inner` over, if anything has.
    relay: Option<Relay>,
    read_len: usize,
    max_read_len: usize,
    /// Whether the last record given away ended in a CR whose LF may be yet to come.
    after_return: bool,
    ended: bool,
}

impl Stream {
    /// Reads up to `read_len` bytes at a time. With several `threads`, a read can be interrupted.
    pub fn new(input: Input, read_len: usize, threads: usize) -> Result<Self, RowError> {
        let mut decoder = DecodeReaderBytesBuilder::new();
        let mut stream = Self {
            name: input.name,
            line: 1,
            interrupt: None,
            reader: Reader {
                inner: Box::new(
                    decoder
                        .utf8_passthru(true)
                        .strip_bom(true)
                        .build(input.reader),
                ),
                relay: None,
                read_len: match input.may_block {
                    true => read_len,
                    false => read_len.min(FIRST_READ_LEN),
                },
                max_read_len: read_len,
                after_return: false,
                ended: false,
            },
            unread: Chunk::default(),
            peeked: (0, 1),
            file: input.file,
            ahead: None,
            may_block: input.may_block,
        };
        if input.may_block && threads > 1 {
            stream
                .relay()
                .map(drop)
                .map_err(|error| Fault::from(error).at(&stream.name, 1))?;
        }
        Ok(stream)
    }

    fn relay(&mut self) -> io::Result<&mut Relay> {
        let relay = match self.reader.relay.take() {
            Some(relay) => relay,
            None => {
                let inner = std::mem::replace(&mut self.reader.inner, Box::new(io::empty()));
                let (relay, interrupt) = Relay::start(inner)?;
                self.interrupt = Some(interrupt);
                relay
            }
        };
        Ok(self.reader.relay.insert(relay))
    }

    /// Whether the next line can be peeked at without reading.
    pub fn has_line(&self) -> bool {
        let bytes = self.unread.bytes();
        let ahead = &bytes[past_line_ending(bytes, self.peeked.0)..];
        ByLine.find(ahead, false).is_some()
    }

    /// Whether another line, or the end, has begun to come before the `patience` runs out, if it does.
    pub fn has_line_within(
        &mut self,
        patience: impl FnOnce() -> Option<Duration>,
    ) -> Result<bool, RowError> {
        // WebAssembly has no thread to do the waiting.
        if !self.may_block || self.reader.ended || self.has_line() || cfg!(target_family = "wasm") {
            return Ok(true);
        }
        let is_ready = match patience() {
            Some(Duration::ZERO) => Ok(false),
            Some(patience) => self.relay().and_then(|it| it.is_ready_within(patience)),
            None => Ok(true),
        };
        is_ready.map_err(|error| Fault::from(error).at(&self.name, self.peeked.1))
    }

    /// What `tell` makes of the bytes after those peeked at, as soon as there are enough for it.
    pub fn peek_with<T>(&mut self, tell: fn(&[u8]) -> Option<T>) -> Result<Option<T>, RowError> {
        let (from, number) = self.peeked;
        let filled = (self.reader).fill(&mut self.unread, from, |it| tell(it).map_or(0, |_| 1));
        let span = filled.map_err(|fault| fault.at(&self.name, number))?;
        Ok(tell(&self.unread.bytes()[span.start..]))
    }

    /// Makes line `number`, which is unread, the next to peek at.
    pub fn rewind_to(&mut self, number: u64) {
        let above = split(&ByLine, self.unread.bytes()).take((number - self.line) as usize);
        self.peeked = (above.map(|line| line.whole.len()).sum(), number);
    }

    /// Makes line `number` the first unread one, and the next to peek at.
    pub fn restart_at(&mut self, number: u64) {
        self.skip_to(number);
        self.peeked = (0, self.line);
    }

    /// The record after the last one peeked at. It stays unread.
    pub fn peek(&mut self, framing: &dyn Framing) -> Result<Option<Line>, RowError> {
        let (from, number) = self.peeked;
        let place = |fault: Fault| fault.at(&self.name, number);
        let first_len = |bytes: &[u8]| framing.find(bytes, false).map_or(0, |it| it.whole.len());
        let span = (self.reader.fill(&mut self.unread, from, first_len)).map_err(place)?;
        let Some(record) = framing.first_or_rest(&self.unread.bytes()[span.clone()]) else {
            return Ok(None);
        };
        let line = Line {
            number,
            next: number + record.lines,
            bytes: record.text().map_err(place)?.to_vec(),
        };
        self.peeked = (span.start + record.whole.len(), line.next);
        Ok(Some(line))
    }

    /// Drops what was peeked at before line `number`.
    pub fn skip_to(&mut self, number: u64) {
        while self.line < number
            && let Some(record) = ByLine.find(self.unread.bytes(), false)
        {
            let len = record.whole.len();
            self.reader.after_return = ends_in_return(self.unread.bytes(), len);
            self.peeked.0 = past_line_ending(self.unread.bytes(), self.peeked.0) - len;
            self.unread.skip(len);
            self.line += 1;
        }
    }

    /// Lets threads read the rest of a file side by side, each into its chunk, before their turns
    /// at [`Stream::next_chunk`]. From here on, every chunk must come that way.
    pub fn read_ahead(&mut self) -> Option<ReadAhead> {
        let ahead = ReadAhead::new(self.file.take()?, self.reader.max_read_len)?;
        self.ahead = Some(ahead.first_stretch());
        Some(ahead)
    }

    /// Fills `chunk` with whole records or with a fault, unless either has ended the input.
    pub fn next_chunk(&mut self, framing: &dyn Framing, chunk: &mut Chunk) -> bool {
        let len = self.take_records(chunk, |bytes| framing.whole_records_len(bytes));
        let len = len.unwrap_or_else(|fault| {
            (chunk.fault, self.reader.ended) = (Some(fault), true);
            chunk.truncate(0);
            0
        });
        self.reader.after_return = ends_in_return(chunk.bytes(), len);
        self.unread.set(&chunk.bytes()[len..]);
        chunk.truncate(len);
        len > 0 || chunk.fault.is_some()
    }

    /// Puts the unread bytes and some more in `chunk`, and returns the length of its records.
    fn take_records(
        &mut self,
        chunk: &mut Chunk,
        records_len: impl Fn(&[u8]) -> usize,
    ) -> Result<usize, Fault> {
        if let Some(mut stretch) = self.ahead.take() {
            if chunk.is_read_ahead {
                chunk.skip(usize::from(
                    self.reader.after_return && chunk.bytes()[0] == b'\n',
                ));
                chunk.prepend(self.unread.bytes());
                if let len @ 1.. = records_len(chunk.bytes()) {
                    stretch.advance();
                    self.ahead = Some(stretch);
                    return Ok(len);
                }
            }
            // The end of the file, an error and a very long record are all for plain reads to meet.
            stretch.seek()?;
        }
        chunk.set(self.unread.bytes());
        Ok(self.reader.fill(chunk, 0, records_len)?.end)
    }
}

/// Whether the first `len` of `bytes` end in a CR whose LF may be yet to come.
fn ends_in_return(bytes: &[u8], len: usize) -> bool {
    len == bytes.len() && bytes.ends_with(b"\r")
}

/// `offset`, or the next one if a record that ended there in a CR has since got its LF.
fn past_line_ending(bytes: &[u8], offset: usize) -> usize {
    offset + usize::from(bytes[..offset].ends_with(b"\r") && bytes[offset..].starts_with(b"\n"))
}

impl Reader {
    /// Reads until `records_len` finds records after the first `from` bytes of `chunk`, and returns
    /// where they are. At the end of the input, that is all there is.
    fn fill(
        &mut self,
        chunk: &mut Chunk,
        from: usize,
        records_len: impl Fn(&[u8]) -> usize,
    ) -> Result<Range<usize>, Fault> {
        loop {
            let start = past_line_ending(chunk.bytes(), from);
            let bytes = &chunk.bytes()[start..];
            match records_len(bytes) {
                0 if bytes.len() > MAX_RECORD_LEN => {
                    return Err(Fault::LineTooLong(MAX_RECORD_LEN));
                }
                0 if self.ended => return Ok(start..start + bytes.len()),
                // Reads grow with an unfinished record, so that searching it again stays linear.
                0 => self.read_into(self.read_len.max(bytes.len()), chunk)?,
                len => return Ok(start..start + len),
            }
        }
    }

    fn read_into(&mut self, wanted: usize, chunk: &mut Chunk) -> Result<(), Fault> {
        let is_in_line = chunk
            .bytes()
            .last()
            .is_some_and(|last| !b"\r\n".contains(last));
        let room = chunk.room(wanted);
        let read = match &mut self.relay {
            Some(relay) => relay.read(room),
            None => self.inner.read(room),
        };
        let mut len = match read {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            result => result?,
        };
        self.ended = len == 0;
        if self.ended {
            (room[0], len) = (b'\n', usize::from(is_in_line));
        } else if std::mem::take(&mut self.after_return) && room[0] == b'\n' {
            room.copy_within(1..len, 0);
            len -= 1;
        }
        chunk.grow(len);
        self.read_len = self.max_read_len.min(2 * self.read_len);
        Ok(())
    }
}
