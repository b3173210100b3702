//! The header of single-tile pattern tables, and where in the file each table is.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::preamble::{KindCode, seal, unseal};
use super::{Defect, FormatError, Paging, Recipe, TableKind};
use crate::index::pattern::{Cells, Footprint, Footprints, Grid, MAX_GROUP_TILES, Order, Symmetry};
use crate::puzzle::{Metric, Shape};

// The format fixes these.
pub(crate) const MAX_SPLITS: usize = 4;
pub(crate) const MAX_GROUPS: usize = 3;
const MAX_TABLES: usize = 32;
const BLANKS: usize = 16;
const NO_GROUP: [u8; 2] = [u8::MAX, 0];

/// The tiles that a goal has in some cells, and how to look them up.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Group {
    pub(crate) table: usize,
    /// What takes those cells to the table's home.
    pub(crate) symmetry: Symmetry,
}

/// Groups that hold each tile once, so that the sum of their entries is a lower bound.
pub(crate) type Split = Vec<Group>;

/// Which tables a file has, and how they serve each goal.
#[derive(Debug)]
pub(crate) struct GroupHeader {
    /// Its shape is as it was asked for.
    pub(crate) recipe: Recipe,
    /// The cells of the shape when it is no wider than tall, so that a move passes few tiles.
    pub(crate) grid: Grid,
    pub(crate) footprints: Footprints,
    pub(crate) tables: Vec<GroupTable>,
    /// By the cell of the goal's blank.
    pub(crate) splits: Vec<Vec<Split>>,
}

/// One table of a file.
#[derive(Debug, Clone)]
pub(crate) struct GroupTable {
    /// The footprint at distance 0.
    pub(crate) home: Footprint,
    /// Where it is, counted from the end of the header.
    pub(crate) bytes: Range<usize>,
    /// The bytes of each order's row.
    pub(crate) row_len: usize,
}

/// The header after the preamble, field for field as it is in the file.
#[derive(Serialize, Deserialize, PartialEq)]
struct Body {
    rows: u8,
    columns: u8,
    is_large: u8,
    table_count: u8,
    /// CRC-32 of the pages' checksums.
    checksum: u32,
    /// The occupied cells, and the region.
    homes: [[Cells; 2]; MAX_TABLES],
    /// A table, and a symmetry.
    groups: [[[[u8; 2]; MAX_GROUPS]; MAX_SPLITS]; BLANKS],
}

impl GroupHeader {
    /// Lays out a table for each of `homes`.
    pub(crate) fn new(recipe: Recipe, homes: &[Footprint], splits: Vec<Vec<Split>>) -> Self {
        let grid = Grid::new(recipe.shape.portrait());
        let footprints = Footprints::new(grid, homes.iter().map(|home| home.tiles()));
        let mut end = 0;
        let place = |&home: &Footprint| {
            let row_len = footprints.count(home.tiles()).next_multiple_of(64) / 8;
            let start = end;
            end += row_len * Order::count(home.tiles());
            GroupTable {
                home,
                bytes: start..end,
                row_len,
            }
        };
        Self {
            recipe,
            grid,
            tables: homes.iter().map(place).collect(),
            footprints,
            splits,
        }
    }

    /// Reads the header of `file`, and checks all but the pages.
    pub(crate) fn read(file: &[u8]) -> Result<Self, FormatError> {
        let body: Body = unseal(file, KindCode::Groups)?;
        let header = Self::from_body(&body)
            .filter(|header| header.body(body.checksum) == body && header.splits_are_sound())
            .ok_or(Defect::Header("it does not fit its own shape"))?;
        let paged = header.paging().check(file, body.checksum);
        paged.map_err(|defect| defect.in_table(header.recipe))?;
        Ok(header)
    }

    /// Writes the header and the checksums around the tables in `file`.
    pub(crate) fn write(&self, file: &mut [u8]) {
        (self.paging()).write(file, |checksum| {
            seal(KindCode::Groups, &self.body(checksum))
        });
    }

    pub(crate) fn paging(&self) -> Paging {
        let tables_len = self.tables.last().map_or(0, |table| table.bytes.end);
        Paging { tables_len }
    }

    fn from_body(body: &Body) -> Option<Self> {
        let shape = Shape::new(body.rows.into(), body.columns.into()).ok();
        let shape = shape.filter(|shape| shape.is_small())?;
        let grid = Grid::new(shape.portrait());
        let home = |&[occupied, region]: &[Cells; 2]| {
            let home = Footprint { occupied, region };
            // With two other tiles to swap, parity keeps no entry from home.
            let fits = (1..=MAX_GROUP_TILES.min(shape.cells() - 3)).contains(&home.tiles());
            let exists = occupied <= grid.all() && grid.regions(occupied).any(|r| r == region);
            (fits && exists).then_some(home)
        };
        let homes = body.homes.get(..body.table_count.into())?.iter().map(home);
        let homes: Vec<Footprint> = homes.collect::<Option<_>>()?;

        // Whatever this skips, the caller misses when it writes the header back.
        let group = |&[table, symmetry]: &[u8; 2]| {
            Some(Group {
                table: Some(table.into()).filter(|&table| table < homes.len())?,
                symmetry: Symmetry::all(shape).nth(symmetry.into())?,
            })
        };
        let splits = body.groups[..shape.cells()].iter().map(|splits| {
            let splits = splits.iter().map(|split| split.iter().map_while(group));
            let splits = splits.map(Split::from_iter);
            splits.take_while(|split| !split.is_empty()).collect()
        });
        let recipe = Recipe::patterns(shape, Metric::Single, body.is_large == 1);
        Some(Self::new(recipe, &homes, splits.collect()))
    }

    /// Whether every goal has a split, and each split counts each tile once, towards that goal.
    fn splits_are_sound(&self) -> bool {
        let shape = self.grid.shape();
        let is_sound = |blank: usize, split: &Split| {
            let has = |group: &Group, cells: fn(Footprint) -> Cells, cell: usize| {
                cells(self.tables[group.table].home) >> group.symmetry.cell(shape, cell) & 1 == 1
            };
            let is_counted_once = |cell: usize| {
                let holders = split.iter().filter(|g| has(g, |home| home.occupied, cell));
                holders.count() == 1
            };
            split.iter().all(|g| has(g, |home| home.region, blank))
                && (0..shape.cells()).all(|cell| cell == blank || is_counted_once(cell))
        };
        (self.splits.iter().enumerate()).all(|(blank, splits)| {
            !splits.is_empty() && splits.iter().all(|split| is_sound(blank, split))
        })
    }

    fn body(&self, checksum: u32) -> Body {
        let mut body = Body {
            rows: self.recipe.shape.rows() as u8,
            columns: self.recipe.shape.columns() as u8,
            is_large: (self.recipe.kind == TableKind::LargePatterns).into(),
            table_count: self.tables.len() as u8,
            checksum,
            homes: [[0; 2]; _],
            groups: [[[NO_GROUP; _]; _]; _],
        };
        for (nth, GroupTable { home, .. }) in self.tables.iter().enumerate() {
            body.homes[nth] = [home.occupied, home.region];
        }
        for (splits, stored) in self.splits.iter().zip(&mut body.groups) {
            for (split, stored) in splits.iter().zip(stored) {
                for (nth, group) in split.iter().enumerate() {
                    stored[nth] = [group.table as u8, group.symmetry.code()];
                }
            }
        }
        body
    }
}
