//! The pattern tables of multi-tile moves.
//!
//! One such move slides tiles of several groups, so groups do not add up. Each table has all the
//! tiles instead, told apart only by four colours, and the bound is the greatest of any table.

mod guide;
mod verify;

pub(crate) use guide::{Approach, RailGuide, Sight};

use super::pages::PagedFile;
use crate::error::Result;
use crate::format::ColourHeader;
use crate::store::TableFile;

pub(crate) struct ColourTables {
    pub(super) file: PagedFile,
    header: ColourHeader,
}

impl ColourTables {
    pub(super) fn read(file: TableFile) -> Result<Self> {
        let header = file.header(ColourHeader::read)?;
        Ok(Self {
            file: PagedFile::new(file, header.recipe, header.paging()),
            header,
        })
    }
}
