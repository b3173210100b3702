//! What saving a table does to the file system around it.

use std::fs::{self, File};

use tilebase::{Cancel, Error, Generator, Table};

use crate::common::*;

/// On NFS, a file opened for reading can get no other lock than a shared one.
#[test]
fn leftovers_are_removed_without_an_exclusive_lock() {
    let folder = tempfile::tempdir().unwrap();
    let leftover = folder.path().join(".dead.tilebase-partial");
    fs::write(&leftover, "half").unwrap();
    let reader = File::open(&leftover).unwrap();
    reader.lock_shared().unwrap();
    Table::builtin().save(folder.path().join("table")).unwrap();
    assert!(!leftover.exists());
}

#[test]
fn a_generation_cancelled_at_its_very_end_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let (path, cancel) = (folder.path().join("table"), Cancel::new());
    fs::write(&path, "old").unwrap();
    let generator = Generator::new(shape("2x3")).cancel(cancel.clone());
    let generator = generator.on_progress(|progress| {
        if progress.fraction == 1.0 {
            cancel.request();
        }
    });
    assert!(matches!(generator.save(&path), Err(Error::Cancelled)));
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_path_that_cannot_be_written_is_refused_before_the_work() {
    let folder = tempfile::tempdir().unwrap();
    for path in ["", "no/table", "new/", "new/."].map(|name| folder.path().join(name)) {
        let generator = Generator::new(shape("2x3")).on_progress(|_| panic!("the work began"));
        assert!(matches!(generator.save(path), Err(Error::Io { .. })));
    }
}

#[cfg(unix)]
#[test]
fn a_chain_of_links_is_followed_to_its_end_and_a_loop_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    for (link, to) in [("first", "second"), ("second", "table"), ("loop", "loop")] {
        std::os::unix::fs::symlink(to, path(link)).unwrap();
    }
    Table::builtin().save(path("first")).unwrap();
    assert!(path("first").is_symlink() && path("second").is_symlink());
    Table::open(path("table")).unwrap();
    assert!(Table::builtin().save(path("loop")).is_err() && path("loop").is_symlink());
}
