//! Asking whether written bytes have arrived.
//!
//! NFS and quotas may accept a write, and report its failure only at a sync or at a close.

use std::fs::File;
use std::io::{self, ErrorKind};

/// Waits until `file` is on the disk, if its file system can tell.
pub(super) fn sync(file: &File) -> io::Result<()> {
    match file.sync_data() {
        Err(error) if error.kind() == ErrorKind::InvalidInput || is_unsupported(&error) => Ok(()),
        synced => synced,
    }
}

/// The error that closing `file` would give, and dropping it would hide.
///
/// A copy of the descriptor is closed, so that the file stays open and keeps its lock.
#[cfg(unix)]
pub(crate) fn check_close(file: impl std::os::fd::AsFd) -> io::Result<()> {
    Ok(nix::unistd::close(file.as_fd().try_clone_to_owned()?)?)
}

#[cfg(not(unix))]
pub(crate) fn check_close<File>(_: File) -> io::Result<()> {
    Ok(())
}

pub(super) fn is_unsupported(error: &io::Error) -> bool {
    // macOS has two numbers for this.
    #[cfg(unix)]
    if error.raw_os_error() == Some(nix::libc::ENOTSUP) {
        return true;
    }
    error.kind() == ErrorKind::Unsupported
}
