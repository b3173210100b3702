//! Where answers go.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::cli::Error;
use crate::store::Replacement;

/// Standard output, or a file that is replaced only by [`Output::finish`]. It does not buffer.
#[derive(Debug)]
pub struct Output(Option<(Replacement, PathBuf)>);

impl Output {
    /// Opens `path`, or standard output for none or `-`, unless that is one of the `inputs`.
    pub fn open<'a>(
        path: Option<&Path>,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Self, Error> {
        let path = path.filter(|&path| path != "-");
        // Only regular files are compared: opening a pipe may wait, and a terminal is rightly both.
        let regular = |path: Option<&Path>, standard: fn() -> io::Result<Handle>| match path {
            Some(path) => path
                .is_file()
                .then(|| Handle::from_path(path).ok())
                .flatten(),
            None => standard()
                .ok()
                .filter(|handle| handle.as_file().metadata().is_ok_and(|it| it.is_file())),
        };
        let mut inputs = inputs.into_iter().peekable();
        if inputs.peek().is_some()
            && let Some(output) = regular(path, Handle::stdout)
        {
            let is_output = |&input: &&Path| {
                regular(Some(input).filter(|&input| input != "-"), Handle::stdin).as_ref()
                    == Some(&output)
            };
            if let Some(input) = inputs.find(is_output) {
                return Err(Error::OutputIsInput(path.unwrap_or(input).to_owned()));
            }
        }
        // `-o /dev/stdout >> log` must add to the log, not replace it.
        let is_stdout = |&path: &&Path| {
            regular(Some(path), Handle::stdout)
                .is_some_and(|file| regular(None, Handle::stdout) == Some(file))
        };
        let path = path.filter(|path| !is_stdout(path));
        let create = |path: &Path| {
            Ok((
                Replacement::create(path).map_err(crate::Error::io(path))?,
                path.to_owned(),
            ))
        };
        path.map(create).transpose().map(Self)
    }

    /// Declares the output complete.
    pub fn finish(self) -> Result<(), Error> {
        match self.0 {
            Some((file, path)) => Ok(file.commit().map_err(crate::Error::io(path))?),
            None => io::stdout().flush().map_err(Error::Write),
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.0 {
            Some((file, _)) => file.write(bytes),
            None => io::stdout().write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match &mut self.0 {
            Some((file, _)) => file.flush(),
            None => io::stdout().flush(),
        }
    }
}
