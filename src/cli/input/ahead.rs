//! Reading a file on several threads at once.
//!
//! Copying a file out of the system's cache takes as long as answering it. So each thread copies a
//! stretch of its own, and needs a turn only to find where the records end.

use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::sync::Arc;

use super::Chunk;

/// The longest byte order mark, which the decoder may hold back from a shorter read.
const MARK_LEN: usize = 3;

/// The rest of a file, in numbered stretches of one length.
pub struct ReadAhead(Stretch);

/// A part of a file.
#[derive(Clone)]
pub(super) struct Stretch {
    file: Arc<File>,
    start: u64,
    len: usize,
}

impl ReadAhead {
    /// Goes on from where `file` has been read to, `len` bytes at a time.
    pub(super) fn new(mut file: Arc<File>, len: usize) -> Option<Self> {
        // With no byte order mark, the decoder has given every byte just as it is in the file.
        let mut first = [0];
        let is_undecoded = read_at(&file, &mut first, 0) && first.is_ascii() && len >= MARK_LEN;
        let start = file.stream_position().ok()?;
        is_undecoded.then_some(Self(Stretch { file, start, len }))
    }

    pub(super) fn first_stretch(&self) -> Stretch {
        self.0.clone()
    }

    /// Puts stretch `number` in `chunk`, if the file has all of it.
    pub fn read(&self, number: u64, chunk: &mut Chunk) {
        let Stretch { file, start, len } = &self.0;
        let position = start + number * *len as u64;
        chunk.load(position, *len, |room| read_at(file, room, position));
    }
}

impl Stretch {
    pub(super) fn advance(&mut self) {
        self.start += self.len as u64;
    }

    /// Makes plain reads go on from the start of this stretch.
    pub(super) fn seek(mut self) -> io::Result<()> {
        self.file.seek(SeekFrom::Start(self.start)).map(drop)
    }
}

/// Whether `room` could be filled from `offset` on, without moving the position of `file`.
#[cfg(unix)]
fn read_at(file: &File, room: &mut [u8], offset: u64) -> bool {
    std::os::unix::fs::FileExt::read_exact_at(file, room, offset).is_ok()
}

#[cfg(not(unix))]
fn read_at(_: &File, _: &mut [u8], _: u64) -> bool {
    false
}
