//! The table folder, where queries find tables by themselves.

use std::env;
use std::io::ErrorKind;
use std::path::PathBuf;

use crate::error::{Error, Result};
use crate::format::{Recipe, TableKind};
use crate::puzzle::Metric;

pub(crate) const EXTENSION: &str = "tilebase";

pub(crate) fn location() -> Option<PathBuf> {
    let chosen = env::var_os("TILEBASE_DIR").filter(|folder| !folder.is_empty());
    chosen
        .map(PathBuf::from)
        .or_else(|| Some(dirs::cache_dir()?.join("tilebase")))
}

/// The file of the table folder that should hold `recipe`, if it exists.
///
/// It is an error if there is no telling, as in an unreadable folder or through a broken link.
/// Callers that can do without the table should go on all the same.
pub(crate) fn find(recipe: Recipe) -> Result<Option<PathBuf>> {
    let Some(path) = location().map(|folder| folder.join(file_name(recipe))) else {
        return Ok(None);
    };
    match path.metadata() {
        Ok(_) => Ok(Some(path)),
        Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => Ok(None),
        Err(error) => Err(Error::io(path)(error)),
    }
}

/// Where in the table folder to save `recipe`. The folder is made if need be.
pub(crate) fn prepare(recipe: Recipe) -> Result<PathBuf> {
    let folder = location().ok_or(Error::NoTableFolder)?;
    std::fs::create_dir_all(&folder).map_err(Error::io(&folder))?;
    Ok(folder.join(file_name(recipe)))
}

/// Each kind and metric has a name of its own, so that no table replaces another.
fn file_name(
    Recipe {
        shape,
        metric,
        kind,
    }: Recipe,
) -> String {
    let metric = match metric {
        Metric::Single => String::new(),
        _ => format!("-{metric}"),
    };
    let kind = match kind {
        TableKind::Complete => "",
        TableKind::SmallPatterns => "-small-patterns",
        TableKind::LargePatterns => "-large-patterns",
    };
    format!("{}{metric}{kind}.{EXTENSION}", shape.landscape())
}
