//! Replacing a file whole or not at all.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

const SUFFIX: &str = ".tilebase-partial";

/// A file being written beside its target, which takes the target's place on [`commit`].
///
/// Dropping it removes the partial file. If the process is killed instead, its lock on that file
/// ends, which tells the next writer in the folder to remove it.
///
/// [`commit`]: Replacement::commit
#[derive(Debug)]
pub(crate) struct Replacement {
    file: File,
    /// The partial file and its target. `None` for a device or a pipe, which is written directly.
    rename: Option<(TempPath, PathBuf)>,
}

impl Replacement {
    pub(crate) fn create(target: &Path) -> io::Result<Self> {
        let existing = fs::metadata(target).ok();
        if existing
            .as_ref()
            .is_some_and(|existing| !existing.is_file())
        {
            let file = File::options().write(true).open(target)?;
            return Ok(Self { file, rename: None });
        }
        // Through a symbolic link, it is the file at its end that is replaced.
        let target = std::path::absolute(target)?;
        let target = fs::canonicalize(&target).unwrap_or_else(|_| match fs::read_link(&target) {
            Ok(not_yet_there) => target.with_file_name("").join(not_yet_there),
            Err(_) => target,
        });
        let folder = target.parent().ok_or(ErrorKind::InvalidInput)?;
        remove_abandoned(folder);

        let (file, partial) = loop {
            // Not tempfile's own way to open, which would hide the file from other users.
            let created = tempfile::Builder::new()
                .prefix(".")
                .suffix(SUFFIX)
                .make_in(folder, |path| File::create_new(path))?;
            // A file system without locks also refuses them to `remove_abandoned`.
            let _ = created.as_file().lock();
            // Until it was locked, another writer could take it for abandoned.
            if created.path().exists() {
                break created.into_parts();
            }
        };
        if let Some(existing) = existing {
            file.set_permissions(existing.permissions())?;
        }
        Ok(Self {
            file,
            rename: Some((partial, target)),
        })
    }

    /// Writes a file that starts with zeros until its body is on the disk, so that not even a
    /// power cut leaves a header on an incomplete body.
    pub(crate) fn write_with_header_last(&mut self, header: &[u8], body: &[u8]) -> io::Result<()> {
        if self.rename.is_none() {
            return self
                .file
                .write_all(header)
                .and_then(|()| self.file.write_all(body));
        }
        self.file.seek(SeekFrom::Start(header.len() as u64))?;
        self.file.write_all(body)?;
        self.file.sync_data()?;
        self.file.rewind()?;
        self.file.write_all(header)?;
        self.file.sync_data()
    }

    pub(crate) fn commit(self) -> io::Result<()> {
        match self.rename {
            Some((partial, target)) => Ok(partial.persist(target)?),
            None => Ok(()),
        }
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Removes the partial files that no process holds. One that resists is left for a later run.
fn remove_abandoned(folder: &Path) {
    let is_partial = |name: OsString| name.as_encoded_bytes().ends_with(SUFFIX.as_bytes());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if is_partial(entry.file_name())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
