//! Files that are still being written, and clearing away those that never will be.

use std::ffi::OsString;
use std::fs::{self, File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, OnceLock};

use tempfile::TempPath;

use crate::parallel::lock;

const SUFFIX: &str = ".tilebase-partial";

/// The partial files of this process. Only a program that asks keeps this list, since its lock
/// could stay taken for good in a forked child.
static LIST: OnceLock<Mutex<Vec<PathBuf>>> = OnceLock::new();

/// The name of a hidden file, which is removed when this is dropped.
///
/// If the process is killed instead, its lock on the file ends, which tells the next writer in the
/// folder to remove it.
#[derive(Debug)]
pub(super) struct Partial(TempPath);

impl Partial {
    pub(super) fn create_in(folder: &Path, mut options: OpenOptions) -> io::Result<(File, Self)> {
        options.write(true).create_new(true);
        remove_abandoned(folder);
        loop {
            let (file, partial) = Self::create_listed(folder, &options)?;
            // A file system without locks also refuses them to `remove_abandoned`.
            let _ = file.lock();
            // Until it was locked, another writer could take it for abandoned.
            if partial.0.try_exists()? {
                return Ok((file, partial));
            }
        }
    }

    fn create_listed(folder: &Path, options: &OpenOptions) -> io::Result<(File, Self)> {
        let list = list();
        // Not tempfile's own way to open, which would hide the file from other users.
        let (file, path) = tempfile::Builder::new()
            .prefix(".")
            .suffix(SUFFIX)
            .make_in(folder, |path| options.open(path))?
            .into_parts();
        if let Some(mut list) = list {
            list.push(path.to_path_buf());
        }
        Ok((file, Self(path)))
    }

    pub(super) fn rename(mut self, target: &Path) -> io::Result<()> {
        // Not tempfile's `persist`, which on Windows refuses a target that is open.
        fs::rename(&self.0, target)?;
        self.0.disable_cleanup(true);
        Ok(())
    }
}

fn list() -> Option<MutexGuard<'static, Vec<PathBuf>>> {
    LIST.get().map(lock)
}

/// Lists the partial files made from now on, for a program that may end without unwinding.
#[allow(dead_code, reason = "only a program handles signals")]
pub(crate) fn start_listing() {
    LIST.get_or_init(Mutex::default);
}

/// Removes the listed files, and keeps other threads from making more until `end` has run.
#[allow(dead_code, reason = "only a program handles signals")]
pub(crate) fn remove_all_and_end(end: impl FnOnce()) {
    let list = list();
    for path in list.as_deref().into_iter().flatten() {
        // One that was renamed or dropped is gone already.
        let _ = fs::remove_file(path);
    }
    end();
}

/// Removes the partial files that no process holds. One that resists is left for a later run.
fn remove_abandoned(folder: &Path) {
    let is_partial = |name: OsString| name.as_encoded_bytes().ends_with(SUFFIX.as_bytes());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if is_partial(entry.file_name())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            // Shared, because NFS grants an exclusive lock only on a file opened for writing.
            && file.try_lock_shared().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
