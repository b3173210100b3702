//! Files and pipes, as UTF-8 in whole records.

mod ahead;
mod chunk;
pub mod records;
mod relay;
mod stream;

pub use chunk::Chunk;
pub use stream::{Line, Stream};

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::sync::Arc;

use same_file::Handle;

use crate::error::{Error, Result};

/// A file, a pipe or any other reader, with the name that errors give it.
pub struct Input {
    name: String,
    reader: Box<dyn Read + Send>,
    /// Whether a read can wait for another program, or a person.
    may_block: bool,
    /// What `reader` reads, if that is a regular file.
    file: Option<Arc<File>>,
}

impl Input {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        let is_regular = |file: &File| file.metadata().is_ok_and(|metadata| metadata.is_file());
        if path == "-" {
            return Ok(Self {
                may_block: !Handle::stdin().is_ok_and(|stdin| is_regular(stdin.as_file())),
                ..Self::new("stdin", io::stdin())
            });
        }
        if path.is_dir() {
            return Err(Error::io(path)(ErrorKind::IsADirectory.into()));
        }
        let file = Arc::new(File::open(path).map_err(Error::io(path))?);
        let regular = is_regular(&file).then(|| Arc::clone(&file));
        Ok(Self {
            may_block: regular.is_none(),
            file: regular,
            ..Self::new(&path.display().to_string(), file)
        })
    }

    /// Wraps a reader that never waits.
    pub fn new(name: &str, reader: impl Read + Send + 'static) -> Self {
        Self {
            name: name.to_owned(),
            reader: Box::new(reader),
            may_block: false,
            file: None,
        }
    }
}
