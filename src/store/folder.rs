//! The table folder, where queries find tables by themselves.

use std::env;
use std::path::PathBuf;

use crate::error::{Error, Result};
use crate::format::{Recipe, TableKind};
use crate::puzzle::Metric;

fn location() -> Option<PathBuf> {
    let chosen = env::var_os("TILEBASE_DIR").filter(|folder| !folder.is_empty());
    chosen
        .map(PathBuf::from)
        .or_else(|| Some(dirs::cache_dir()?.join("tilebase")))
}

/// The file of the table folder that should hold `recipe`, if it exists.
pub(crate) fn find(recipe: Recipe) -> Result<Option<PathBuf>> {
    let path = location().map(|folder| folder.join(file_name(recipe)));
    Ok(path.filter(|path| path.exists()))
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
    format!("{}{metric}{kind}.tilebase", shape.landscape())
}
