//! The buffer that a thread reads into.

use crate::cli::error::Fault;

/// Room before a stretch that was read ahead, for the start of its first record.
pub(super) const HEADROOM: usize = 4096;

const CACHE_LINE: usize = 64;

/// Some bytes of the input. The memory is reused from read to read.
#[derive(Debug, Default)]
pub struct Chunk {
    memory: Vec<u8>,
    start: usize,
    end: usize,
    pub fault: Option<Fault>,
    /// Whether the bytes are a stretch of the file that the stream has yet to see.
    pub(super) is_read_ahead: bool,
}

impl Chunk {
    pub fn bytes(&self) -> &[u8] {
        &self.memory[self.start..self.end]
    }

    pub(super) fn set(&mut self, bytes: &[u8]) {
        (self.start, self.end) = (0, 0);
        self.room(bytes.len()).copy_from_slice(bytes);
        self.grow(bytes.len());
    }

    /// Replaces the bytes with the `len` at `position` in a file, unless `read` fails to fill them
    /// in. Some more can be put in front of them at little cost.
    pub(super) fn load(&mut self, position: u64, len: usize, read: impl FnOnce(&mut [u8]) -> bool) {
        self.set(&[]);
        let room = self.room(HEADROOM + CACHE_LINE + len);
        // The system copies faster where the cache lines of both sides are in step.
        let start = HEADROOM + (position as usize).wrapping_sub(room.as_ptr().addr()) % CACHE_LINE;
        self.is_read_ahead = read(&mut room[start..][..len]);
        (self.start, self.end) = (start, start + len);
    }

    pub(super) fn prepend(&mut self, bytes: &[u8]) {
        match self.start.checked_sub(bytes.len()) {
            Some(start) => {
                self.memory[start..self.start].copy_from_slice(bytes);
                self.start = start;
            }
            None => self.set(&[bytes, self.bytes()].concat()),
        }
    }

    /// Drops the first `len` bytes.
    pub(super) fn skip(&mut self, len: usize) {
        self.start += len;
    }

    /// Keeps only the first `len` bytes.
    pub(super) fn truncate(&mut self, len: usize) {
        self.end = self.start + len;
    }

    /// Memory for `len` more bytes, which count once the chunk has been told to [grow](Self::grow).
    pub(super) fn room(&mut self, len: usize) -> &mut [u8] {
        if self.start > 0 {
            self.memory.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.memory.len() < self.end + len {
            // Unlike `resize`, this touches no page that a short input will not need.
            let mut larger = vec![0; (self.end + len + HEADROOM).max(2 * self.memory.len())];
            larger[..self.end].copy_from_slice(self.bytes());
            self.memory = larger;
        }
        &mut self.memory[self.end..self.end + len]
    }

    pub(super) fn grow(&mut self, len: usize) {
        self.end += len;
    }
}
