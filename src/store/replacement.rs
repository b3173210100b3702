//! Replacing a file whole or not at all.

use std::fs::File;
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::destination::{Destination, open_stream};
use super::partial::Partial;
use super::{rights, written};

/// A file being written beside its target, which takes the target's place on [`commit`].
///
/// [`commit`]: Replacement::commit
#[derive(Debug)]
pub(crate) struct Replacement {
    file: File,
    /// The partial file and its target. `None` for a stream, which is written directly.
    rename: Option<(Partial, PathBuf)>,
}

impl Replacement {
    pub(crate) fn create(target: &Path) -> io::Result<Self> {
        let (file, rename) = match Destination::of(target)? {
            Destination::Stream(path) => (open_stream(&path)?, None),
            Destination::File(target) => {
                let (file, partial) = create_successor(&target)?;
                (file, Some((partial, target)))
            }
        };
        Ok(Self { file, rename })
    }

    /// Fails if `target` is a file that cannot be replaced, to spare the work of filling it.
    pub(crate) fn check(target: &Path) -> io::Result<()> {
        match Destination::of(target)? {
            Destination::Stream(_) => Ok(()),
            Destination::File(target) => create_successor(&target).map(drop),
        }
    }

    /// Writes a file that starts with zeros until its body is on the disk, so that not even a
    /// power cut leaves a header on an incomplete body.
    pub(crate) fn write_with_header_last(&mut self, header: &[u8], body: &[u8]) -> io::Result<()> {
        if self.rename.is_none() {
            self.file.write_all(header)?;
            return self.file.write_all(body);
        }
        self.file.seek(SeekFrom::Start(header.len() as u64))?;
        self.file.write_all(body)?;
        written::sync(&self.file)?;
        self.file.rewind()?;
        self.file.write_all(header)
    }

    /// Puts the file in place, once the system has confirmed all of it.
    pub(crate) fn commit(self) -> io::Result<()> {
        let Some((partial, target)) = self.rename else {
            return written::check_close(&self.file);
        };
        written::sync(&self.file)?;
        written::check_close(&self.file)?;
        partial.rename(&target)?;
        // The file is in place by now, and not every system can open or sync a folder.
        let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
        Ok(())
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

/// A partial file beside `target`, with the rights that `target` has now.
fn create_successor(target: &Path) -> io::Result<(File, Partial)> {
    // A rename asks only the folder for leave. Opening asks the file, as the shell's `>` does.
    let old = match File::options().write(true).open(target) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return Partial::create_in(folder_of(target), File::options());
        }
        opened => opened?,
    };
    #[cfg(target_os = "linux")]
    check_name_is_free_to_take(target, &old)?;
    let options = rights::cautious_options(&old)?;
    let (file, partial) = Partial::create_in(folder_of(target), options).map_err(|error| {
        let cause = format!("replacing it takes a new file in its folder: {error}");
        io::Error::new(error.kind(), cause)
    })?;
    rights::inherit(&file, &old)?;
    Ok((file, partial))
}

/// Asks now what the rename would find out only after the work.
#[cfg(target_os = "linux")]
fn check_name_is_free_to_take(target: &Path, old: &File) -> io::Result<()> {
    use rustix::fs::{AtFlags, StatxAttributes, StatxFlags, rmdir, statx};

    let found = statx(old, "", AtFlags::EMPTY_PATH, StatxFlags::empty());
    if found.is_ok_and(|it| it.stx_attributes.contains(StatxAttributes::MOUNT_ROOT)) {
        let cause = "a mounted file cannot be replaced; mount its folder, or use the shell's >";
        return Err(io::Error::new(ErrorKind::ResourceBusy, cause));
    }
    // This cannot remove a file, but Linux first applies every rule on who may remove its name.
    if rmdir(target) == Err(rustix::io::Errno::PERM) {
        let cause = "its folder does not let this user replace it; \
                     write to another file, or use the shell's >";
        return Err(io::Error::new(ErrorKind::PermissionDenied, cause));
    }
    Ok(())
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}
