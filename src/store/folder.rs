//! The table folder, where queries find tables by themselves.

use std::env;
use std::path::PathBuf;

use crate::puzzle::{Metric, Shape};

pub(crate) fn location() -> Option<PathBuf> {
    let chosen = env::var_os("TILEBASE_DIR").filter(|folder| !folder.is_empty());
    chosen
        .map(PathBuf::from)
        .or_else(|| Some(dirs::cache_dir()?.join("tilebase")))
}

pub(crate) fn file_name(shape: Shape, metric: Metric) -> String {
    match metric {
        Metric::Single => format!("{}.tilebase", shape.landscape()),
        _ => format!("{}-{metric}.tilebase", shape.landscape()),
    }
}
