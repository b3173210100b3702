//! Where tables of any kind are kept: in memory, in files, and in the table folder.

pub(crate) mod folder;
pub(crate) mod mapping;
mod replacement;

pub(crate) use replacement::Replacement;
