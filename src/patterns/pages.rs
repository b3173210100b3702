//! Reading entries, with each page checked before its first use.
//!
//! An entry says only whether a move went up or down, so one flipped bit would silently give a
//! wrong distance. Checking a whole large file at opening would take longer than most runs.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::error::{Error, Result};
use crate::format::{Defect, PAGE_LEN, Paging, Recipe};
use crate::kernel;
use crate::store::TableFile;

/// A file of pattern tables, of either metric.
pub(super) struct PagedFile {
    pub(super) file: TableFile,
    pub(super) recipe: Recipe,
    paging: Paging,
    /// For each page, whether it is known to match its checksum.
    checked: Box<[AtomicBool]>,
}

impl PagedFile {
    pub(super) fn new(file: TableFile, recipe: Recipe, paging: Paging) -> Self {
        let (_, checksums) = paging.split(file.bytes());
        Self {
            checked: checksums.iter().map(|_| AtomicBool::new(false)).collect(),
            file,
            recipe,
            paging,
        }
    }

    pub(super) fn checksum(&self) -> u32 {
        self.paging.checksum(self.file.bytes())
    }

    pub(super) fn pages(&self) -> Pages<'_> {
        let (bytes, checksums) = self.paging.split(self.file.bytes());
        Pages {
            bytes,
            checksums,
            checked: &self.checked,
            file: self,
        }
    }

    /// Checks every page and the zeros that fill the last, and has `prove` check the tables.
    pub(super) fn verify(&self, prove: impl FnOnce(&[u8]) -> Result<()>) -> Result<()> {
        let pages = self.pages();
        if !(0..self.checked.len()).all(|page| pages.check(page)) {
            return Err(self.damaged(Defect::DataChecksum));
        }
        let (tables, zeros) = pages.bytes.split_at(self.paging.tables_len);
        match zeros.iter().all(|&byte| byte == 0) {
            true => prove(tables),
            false => Err(self.damaged(Defect::WrongEntries)),
        }
    }

    pub(super) fn damaged(&self, defect: Defect) -> Error {
        self.file.damaged(self.recipe, defect)
    }
}

/// It is small, so that a loop can keep its copy in registers.
#[derive(Clone, Copy)]
pub(super) struct Pages<'a> {
    bytes: &'a [u8],
    checksums: &'a [[u8; 4]],
    checked: &'a [AtomicBool],
    file: &'a PagedFile,
}

impl Pages<'_> {
    #[inline(always)]
    pub(super) fn prefetch(self, bit: u64) {
        let byte = (bit / 8) as usize;
        kernel::prefetch(self.bytes.as_ptr().wrapping_add(byte));
        kernel::prefetch(self.checked.as_ptr().wrapping_add(byte / PAGE_LEN));
    }

    /// One bit, unless its page is damaged.
    #[inline(always)]
    pub(super) fn bit(self, bit: u64) -> Result<u8> {
        let byte = (bit / 8) as usize;
        let page = byte / PAGE_LEN;
        // The bytes never change, so the flag has nothing to order.
        let is_sound = self.checked[page].load(Ordering::Relaxed) || self.check(page);
        let bit = is_sound.then(|| self.bytes[byte] >> (bit % 8) & 1);
        bit.ok_or_else(|| self.file.damaged(Defect::DataChecksum))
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
