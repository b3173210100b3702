//! Where tables of any kind are kept: in memory, in files, and in the table folder.

pub(crate) mod destination;
pub(crate) mod folder;
pub(crate) mod mapping;
pub(crate) mod partial;
mod replacement;
pub(crate) mod written;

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
