//! What a path to write to leads to.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{self, Component, Path, PathBuf, Prefix};

/// The end of a path, past all symbolic links.
#[derive(Debug)]
pub(crate) enum Destination {
    /// A regular file, or the place for a new one.
    File(PathBuf),
    /// A device, a pipe or an open descriptor, which can be written to but not replaced.
    Stream(PathBuf),
}

impl Destination {
    /// Looks at `path` without opening it, which would end the input of a pipe's reader.
    pub(crate) fn of(path: &Path) -> io::Result<Self> {
        check_names_a_file(path)?;
        let mut path = path::absolute(path)?;
        if is_windows_device(&path) {
            return Ok(Self::Stream(path));
        }
        // This also refuses a loop of links, so the walk below ends.
        let is_special = match fs::metadata(&path) {
            Ok(found) if found.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(found) => !found.is_file(),
            Err(error) if error.kind() == ErrorKind::NotFound => false,
            Err(error) => return Err(error),
        };
        // One link at a time: `/dev/stderr` may lead on to a log that is not ours to replace.
        loop {
            let (folder, name) =
                (path.parent().zip(path.file_name())).ok_or(ErrorKind::NotFound)?;
            let folder = fs::canonicalize(folder)?;
            if lists_descriptors(&folder) {
                return Ok(Self::Stream(folder.join(name)));
            }
            match fs::read_link(&path) {
                Ok(next) => path = folder.join(check_names_a_file(&next)?),
                Err(_) if is_special => return Ok(Self::Stream(path)),
                Err(_) => return Ok(Self::File(path)),
            }
        }
    }
}

/// Refuses `new/` and `new/.`, which only a folder can be, though `Path` takes them for `new`.
fn check_names_a_file(path: &Path) -> io::Result<&Path> {
    let text = path.as_os_str().as_encoded_bytes();
    match text.rsplit(|&byte| path::is_separator(byte.into())).next() {
        Some(b"" | b".") => Err(io::Error::new(
            ErrorKind::IsADirectory,
            "this names a directory; name a file inside it",
        )),
        _ => Ok(path),
    }
}

/// Opens a [`Destination::Stream`], which on Unix may be a log whose lines must stay.
pub(super) fn open_stream(path: &Path) -> io::Result<File> {
    File::options().write(true).append(cfg!(unix)).open(path)
}

fn lists_descriptors(folder: &Path) -> bool {
    folder == "/dev/fd" || folder.starts_with("/proc") && folder.ends_with("fd")
}

/// Such as `NUL` or a named pipe, which have no metadata to tell them by.
fn is_windows_device(absolute: &Path) -> bool {
    matches!(
        absolute.components().next(),
        Some(Component::Prefix(prefix)) if matches!(prefix.kind(), Prefix::DeviceNS(_))
    )
}
