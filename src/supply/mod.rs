//! Where a table of any kind comes from: the table folder, the library itself, or a generator.

mod find;
mod generator;

pub(crate) use find::{Finder, is_at_hand};
pub use generator::{Generator, PatternGenerator, Progress};
