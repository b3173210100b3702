//! Where tables of any kind are kept: in memory, in files, and in the table folder.

pub(crate) mod destination;
mod file;
pub(crate) mod folder;
pub(crate) mod mapping;
pub(crate) mod partial;
mod replacement;
#[cfg(unix)]
mod rights;
pub(crate) mod written;

/// Here a new file has the rights that its folder gives it.
#[cfg(not(unix))]
mod rights {
    use std::fs::{File, OpenOptions};
    use std::io;

    pub(super) fn cautious_options(_: &File) -> io::Result<OpenOptions> {
        Ok(File::options())
    }

    pub(super) fn inherit(_: &File, _: &File) -> io::Result<()> {
        Ok(())
    }
}

pub(crate) use file::{Bytes, Stored, TableFile};
pub(crate) use replacement::Replacement;

use std::path::Path;

use crate::cancel::Cancel;
use crate::error::{Error, Result};

/// Writes a table file, whole or not at all. If cancelled meanwhile, it leaves `path` as it was.
pub(crate) fn save(path: &Path, header: &[u8], body: &[u8], cancel: &Cancel) -> Result<()> {
    let mut file = Replacement::create(path).map_err(Error::io(path))?;
    file.write_with_header_last(header, body)
        .map_err(Error::io(path))?;
    cancel.check()?;
    file.commit().map_err(Error::io(path))
}
