//! The pattern tables of single-tile moves, whose groups of tiles add up to a bound.

mod entries;
mod gauge;
mod guide;
mod verify;

pub(crate) use entries::Lookup;
pub(crate) use gauge::Gauge;
pub(crate) use guide::{Guide, Placing};

use std::sync::OnceLock;

use super::pages::PagedFile;
use crate::error::Result;
use crate::format::GroupHeader;
use crate::store::{Bytes, TableFile};

pub(crate) struct GroupTables {
    pub(super) file: PagedFile,
    header: GroupHeader,
    /// For each table, its distances, once a [`Gauge`] has needed them.
    unpacked: Box<[OnceLock<Bytes>]>,
}

impl GroupTables {
    pub(super) fn read(file: TableFile) -> Result<Self> {
        let header = file.header(GroupHeader::read)?;
        Ok(Self {
            file: PagedFile::new(file, header.recipe, header.paging()),
            unpacked: header.tables.iter().map(|_| OnceLock::new()).collect(),
            header,
        })
    }
}
