//! Generates the 3x3 table that the library embeds, with the library's own generator.

#![allow(
    dead_code,
    unused_imports,
    reason = "the generator needs only part of each module"
)]

#[path = "src/cancel.rs"]
mod cancel;
#[path = "src/format/mod.rs"]
mod format;
#[path = "src/generate/mod.rs"]
mod generate;
#[path = "src/index/mod.rs"]
mod index;
#[path = "src/parallel.rs"]
mod parallel;
#[path = "src/puzzle/mod.rs"]
mod puzzle;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    // The modules above are part of this script, so a change to them reruns it as well.
    println!("cargo::rerun-if-changed=build.rs");

    let recipe = format::Recipe::complete(puzzle::Shape::THREE_BY_THREE, puzzle::Metric::Single);
    let plan = generate::Plan::new(recipe).ok_or("3x3 has a table")?;
    let mut file = vec![0; plan.file_len()];
    (plan.fill(&mut file, 1, &mut |_| Ok(()))).map_err(|_| "nothing cancels the build")?;

    let folder = env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?;
    Ok(fs::write(Path::new(&folder).join("3x3.tilebase"), file)?)
}
