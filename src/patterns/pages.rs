//! Reading entries, with each page checked before its first use.
//!
//! An entry says only whether a move went up or down, so one flipped bit would silently give a
//! wrong distance. Checking a whole large file at opening would take longer than most runs.

use std::sync::atomic::{AtomicBool, Ordering};

use super::Patterns;
use crate::format::{Defect, PAGE_LEN};
use crate::kernel;

#[derive(Clone, Copy)]
pub(super) struct Pages<'a> {
    bytes: &'a [u8],
    checksums: &'a [[u8; 4]],
    checked: &'a [AtomicBool],
}

impl<'a> Pages<'a> {
    pub(super) fn of(patterns: &'a Patterns) -> Self {
        let (bytes, checksums) = patterns.header().pages(patterns.bytes());
        Self {
            bytes,
            checksums,
            checked: &patterns.0.checked,
        }
    }

    #[inline(always)]
    pub(super) fn prefetch(self, bit: u64) {
        let byte = (bit / 8) as usize;
        kernel::prefetch(self.bytes.as_ptr().wrapping_add(byte));
        kernel::prefetch(self.checked.as_ptr().wrapping_add(byte / PAGE_LEN));
    }

    /// One bit, or `None` if its page is damaged.
    #[inline(always)]
    pub(super) fn bit(self, bit: u64) -> Option<u8> {
        let byte = (bit / 8) as usize;
        let page = byte / PAGE_LEN;
        // The bytes never change, so the flag has nothing to order.
        let is_sound = self.checked[page].load(Ordering::Relaxed) || self.check(page);
        is_sound.then(|| self.bytes[byte] >> (bit % 8) & 1)
    }

    /// All the pages, once each is checked.
    pub(super) fn all(self) -> Result<&'a [u8], Defect> {
        let is_sound = (0..self.checked.len()).all(|page| self.check(page));
        is_sound.then_some(self.bytes).ok_or(Defect::DataChecksum)
    }

    #[inline(always)]
    fn check(self, page: usize) -> bool {
        let bytes = &self.bytes[page * PAGE_LEN..][..PAGE_LEN];
        let is_sound = has_checksum(bytes, self.checksums[page]);
        self.checked[page].store(is_sound, Ordering::Relaxed);
        is_sound
    }
}

#[cold]
#[inline(never)]
fn has_checksum(page: &[u8], checksum: [u8; 4]) -> bool {
    crc32fast::hash(page).to_le_bytes() == checksum
}
