//! What follows the header of any pattern tables: pages, and a checksum for each.

use super::preamble::check_len;
use super::{Defect, HEADER_LEN};

/// The bytes under one checksum. The format fixes it.
pub(crate) const PAGE_LEN: usize = 4096;
const CHECKSUM_LEN: usize = 4;

/// Where the pages and their checksums are.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Paging {
    /// Where the last table ends, and the zeros that fill its page begin.
    pub(crate) tables_len: usize,
}

impl Paging {
    pub(crate) fn file_len(self) -> usize {
        HEADER_LEN + self.pages() * (PAGE_LEN + CHECKSUM_LEN)
    }

    /// The pages of `file`, and their checksums.
    pub(crate) fn split(self, file: &[u8]) -> (&[u8], &[[u8; CHECKSUM_LEN]]) {
        let (pages, checksums) = file[HEADER_LEN..].split_at(self.pages() * PAGE_LEN);
        (pages, checksums.as_chunks().0)
    }

    /// The CRC-32 of the checksums in `file`.
    pub(crate) fn checksum(self, file: &[u8]) -> u32 {
        crc32fast::hash(self.split(file).1.as_flattened())
    }

    /// Checks the length of `file`, and its checksums against that of the header.
    pub(super) fn check(self, file: &[u8], checksum: u32) -> Result<(), Defect> {
        check_len(file, self.file_len())?;
        (self.checksum(file) == checksum)
            .then_some(())
            .ok_or(Defect::DataChecksum)
    }

    /// Writes the checksums after the tables in `file`, and before them the `header` for their own.
    pub(super) fn write(self, file: &mut [u8], header: impl FnOnce(u32) -> [u8; HEADER_LEN]) {
        let (pages, checksums) = file[HEADER_LEN..].split_at_mut(self.pages() * PAGE_LEN);
        for (page, checksum) in pages.chunks(PAGE_LEN).zip(checksums.as_chunks_mut().0) {
            *checksum = crc32fast::hash(page).to_le_bytes();
        }
        let header = header(self.checksum(file));
        file[..HEADER_LEN].copy_from_slice(&header);
    }

    fn pages(self) -> usize {
        self.tables_len.div_ceil(PAGE_LEN)
    }
}
