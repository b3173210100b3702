//! Memory maps.

#![allow(unsafe_code, reason = "the file mapping")]

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use memmap2::{Mmap, MmapOptions};

pub(crate) fn map_file(path: &Path) -> io::Result<Mmap> {
    // Checked first: mapping calls a directory "No such device", and opening a pipe can block.
    let kind = fs::metadata(path)?.file_type();
    if kind.is_dir() {
        let cause = "this is a directory; name the table file inside it";
        return Err(io::Error::new(ErrorKind::IsADirectory, cause));
    }
    if !kind.is_file() {
        let cause = "this is a pipe or a device; a table must be a regular file";
        return Err(io::Error::new(ErrorKind::InvalidInput, cause));
    }
    let file = File::open(path)?;
    // Private, since FUSE with direct I/O refuses to share. The pages are still the cache's own.
    // Windows alone would set memory aside for a copy of them.
    let map = match cfg!(windows) {
        true => MmapOptions::map,
        false => MmapOptions::map_copy_read_only,
    };
    // SAFETY: the map is read-only, and sound while nobody changes the file in place. This library
    // only ever renames a new file over an old one, and `Table::open` asks the same of others.
    let map = unsafe { map(&MmapOptions::new(), &file) }?;
    // Lookups land all over a table, and take half the time in huge pages.
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    Ok(map)
}

/// Zeroed memory for a new table, which can be refused without ending the process.
#[cfg(any(unix, windows))]
pub(crate) fn allocate(len: usize) -> io::Result<memmap2::MmapMut> {
    let memory = memmap2::MmapMut::map_anon(len)?;
    // Huge pages spare most page faults and TLB misses. Without them the table works all the same.
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Ok(memory)
}

/// The same where nothing can be mapped, as in WebAssembly.
#[cfg(not(any(unix, windows)))]
pub(crate) fn allocate(len: usize) -> io::Result<Vec<u8>> {
    let mut memory = Vec::new();
    memory.try_reserve_exact(len)?;
    memory.resize(len, 0);
    Ok(memory)
}
