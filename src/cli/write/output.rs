//! Where answers go.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::cli::{Error, signals, status_line};
use crate::store::destination::Destination;
use crate::store::{Replacement, folder, written};

/// A stream, or a file that is replaced only by [`Output::finish`]. It does not buffer.
#[derive(Debug)]
pub struct Output(Outlet);

#[derive(Debug)]
enum Outlet {
    Standard(io::Stdout),
    /// One that the shell opened, named as `/dev/stderr` or `/dev/fd/3` are.
    Descriptor(File),
    Path(Replacement, PathBuf),
}

impl Output {
    /// Opens `path`, or standard output for none or `-`.
    ///
    /// # Errors
    ///
    /// It is one of the `inputs` or an installed table, or cannot be written.
    pub fn open<'a>(
        path: Option<&Path>,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Self, Error> {
        let path = path.filter(|&path| path != "-");
        let file = regular_file(path, Handle::stdout);
        if let Some(file) = &file {
            check_unread(file, path, inputs)?;
        }
        // `-o log >> log` must add to the log, not replace it.
        let is_standard = file.is_some() && file == regular_file(None, Handle::stdout);
        Self::unchecked(path.filter(|_| !is_standard).unwrap_or(Path::new("-")))
    }

    /// Opens `path`, or standard output for `-`, for a run that reads nothing.
    ///
    /// # Errors
    ///
    /// It cannot be written.
    pub fn unchecked(path: &Path) -> Result<Self, Error> {
        Ok(Self(Outlet::at(path).map_err(crate::Error::io(path))?))
    }

    /// Whether `path` stands for a pipe, a device or a descriptor, and so not for a file to replace.
    pub fn is_stream(path: &Path) -> bool {
        path == "-" || matches!(Destination::of(path), Ok(Destination::Stream(_)))
    }

    /// Declares the output complete.
    ///
    /// # Errors
    ///
    /// The last bytes cannot be written, or the file cannot be put in place.
    pub fn finish(mut self) -> Result<(), Error> {
        self.flush().map_err(Error::Write)?;
        // Ctrl-C also ends the program that feeds this one, which looks like the end of the input.
        signals::obey();
        match self.0 {
            Outlet::Path(file, path) => Ok(file.commit().map_err(crate::Error::io(path))?),
            Outlet::Standard(out) => written::check_close(out).map_err(Error::Write),
            Outlet::Descriptor(file) => written::check_close(file).map_err(Error::Write),
        }
    }
}

impl Outlet {
    fn at(path: &Path) -> io::Result<Self> {
        if path == "-" {
            return Ok(Self::Standard(io::stdout()));
        }
        match Destination::of(path)? {
            Destination::File(_) => signals::watch(),
            Destination::Stream(stream) => {
                if let Some(descriptor) = inherited_descriptor(&stream) {
                    return descriptor.map(Self::Descriptor);
                }
            }
        }
        Ok(Self::Path(Replacement::create(path)?, path.to_owned()))
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Standard(out) => out,
            Self::Descriptor(file) => file,
            Self::Path(file, _) => file,
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.0 {
            Outlet::Standard(out) => status_line::suspend(|| out.write(bytes)),
            outlet => outlet.writer().write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.writer().flush()
    }
}

/// A copy of the descriptor that `stream` names, if it is one of this process.
///
/// Opened anew, a file would get a position of its own, and the shell would write over ours.
#[cfg(unix)]
fn inherited_descriptor(stream: &Path) -> Option<io::Result<File>> {
    let name = stream
        .strip_prefix(fs::canonicalize("/dev/fd").ok()?)
        .ok()?;
    let number: std::os::fd::RawFd = name.to_str()?.parse().ok()?;
    let copy = filedescriptor::FileDescriptor::dup(&number).and_then(|copy| copy.as_file());
    Some(copy.map_err(|_| io::Error::other("this descriptor is not open")))
}

#[cfg(not(unix))]
fn inherited_descriptor(_: &Path) -> Option<io::Result<File>> {
    None
}

/// Refuses an output that the run may read. Which tables it needs shows only as it goes.
fn check_unread<'a>(
    output: &Handle,
    name: Option<&Path>,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<(), Error> {
    let is_output = |input: &Path| {
        let path = Some(input).filter(|&input| input != "-");
        regular_file(path, Handle::stdin).as_ref() == Some(output)
    };
    if let Some(input) = inputs.into_iter().find(|input| is_output(input)) {
        return Err(Error::OutputIsInput(name.unwrap_or(input).to_owned()));
    }
    match installed_tables().find(|table| is_output(table)) {
        Some(table) => Err(Error::OutputIsTable(name.map_or(table, Path::to_owned))),
        None => Ok(()),
    }
}

fn installed_tables() -> impl Iterator<Item = PathBuf> {
    let entries = folder::location().and_then(|folder| fs::read_dir(folder).ok());
    let paths = entries.into_iter().flatten().flatten().map(|it| it.path());
    paths.filter(|path| path.extension().is_some_and(|it| it == folder::EXTENSION))
}

/// The identity of `path`, or else of a `standard` stream, if that is a regular file.
///
/// Nothing else is compared: opening a pipe may wait, and a terminal is rightly read and written.
fn regular_file(path: Option<&Path>, standard: fn() -> io::Result<Handle>) -> Option<Handle> {
    let handle = match path {
        Some(path) if !path.is_file() => return None,
        Some(path) => Handle::from_path(path).ok()?,
        None => standard().ok()?,
    };
    let is_file = handle.as_file().metadata().ok()?.is_file();
    is_file.then_some(handle)
}
