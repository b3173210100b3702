//! From a group of tiles to an entry of its pattern table.
//!
//! A pattern table sees a few tiles, and the rest as one mass. It has a row for each [`Order`] in
//! which those tiles can be read, and in the row an entry for each [`Footprint`]: the cells that
//! they occupy, and the region that the blank can roam without moving them.

mod footprints;
mod grid;
mod order;
mod symmetry;

pub(crate) use footprints::{Footprint, Footprints};
pub(crate) use grid::{Cells, Grid, each_cell};
pub(crate) use order::{MAX_GROUP_TILES, Order};
pub(crate) use symmetry::Symmetry;
