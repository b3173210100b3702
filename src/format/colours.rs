//! The header of multi-tile pattern tables, and where in the file each entry is.

use serde::{Deserialize, Serialize};

use super::preamble::{KindCode, seal, unseal};
use super::{Defect, FormatError, HEADER_LEN, Paging, Recipe, TableKind};
use crate::index::rail::{Axis, Line, Square, Word, Words};
use crate::puzzle::{Metric, Shape};

// The format fixes these.
/// The rows that a table's home may be in. Every other line mirrors onto one of them.
pub(crate) const HOME_ROWS: usize = 2;
pub(crate) const MAX_COLOURINGS: usize = 4;

/// Which tables a file has.
#[derive(Debug)]
pub(crate) struct ColourHeader {
    pub(crate) recipe: Recipe,
    pub(crate) square: Square,
    pub(crate) words: Words,
    /// For each table, the rail at distance 0.
    pub(crate) homes: Vec<Home>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Home {
    pub(crate) line: Line,
    pub(crate) word: Word,
}

/// The header after the preamble, field for field as it is in the file.
#[derive(Serialize, Deserialize)]
struct Body {
    rows: u8,
    columns: u8,
    is_large: u8,
    /// The tables for each home row.
    colourings: u8,
    /// CRC-32 of the pages' checksums.
    checksum: u32,
    homes: [[Word; MAX_COLOURINGS]; HOME_ROWS],
}

impl ColourHeader {
    /// Lays out a table for each of the `words`, by home row. `None` if the format has no such file.
    pub(crate) fn new(recipe: Recipe, words: [&[Word]; HOME_ROWS]) -> Option<Self> {
        let (square, tiles) = (Square::new(recipe.shape)?, recipe.shape.cells() - 1);
        let homes = Vec::from_iter(
            square
                .lines(Axis::Row)
                .zip(words)
                .flat_map(|(line, words)| words.iter().map(move |&word| Home { line, word })),
        );
        let first = homes.first()?.word;
        let is_alike = |home: &Home| Words::are_alike([first, home.word], tiles);
        homes.iter().all(is_alike).then(|| Self {
            recipe,
            square,
            words: Words::like(first, tiles),
            homes,
        })
    }

    /// Reads the header of `file`, and checks all but the pages.
    pub(crate) fn read(file: &[u8]) -> Result<Self, FormatError> {
        let body: Body = unseal(file, KindCode::Colours)?;
        let header = Self::from_body(&body)
            .filter(|header| file.starts_with(&header.to_bytes(body.checksum)))
            .ok_or(Defect::Header("it does not fit its own shape"))?;
        let paged = header.paging().check(file, body.checksum);
        paged.map_err(|defect| defect.in_table(header.recipe))?;
        Ok(header)
    }

    /// Writes the header and the checksums around the tables in `file`.
    pub(crate) fn write(&self, file: &mut [u8]) {
        (self.paging()).write(file, |checksum| self.to_bytes(checksum));
    }

    pub(crate) fn paging(&self) -> Paging {
        let tables_len = self.homes.len() * self.table_len();
        Paging { tables_len }
    }

    pub(crate) fn table_len(&self) -> usize {
        2 * self.square.side() * self.segment_len()
    }

    /// The bytes for the rails of one line.
    pub(crate) fn segment_len(&self) -> usize {
        self.words.len().next_multiple_of(64) / 8
    }

    /// Where in a table the segment of `line` begins.
    pub(crate) fn segment_start(&self, line: Line) -> usize {
        (line.axis() as usize * self.square.side() + line.number()) * self.segment_len()
    }

    fn from_body(body: &Body) -> Option<Self> {
        let shape = Shape::new(body.rows.into(), body.columns.into()).ok()?;
        let [outer, inner] = (body.homes.each_ref()).map(|row| row.get(..body.colourings.into()));
        let recipe = Recipe::patterns(shape, Metric::Multi, body.is_large == 1);
        Self::new(recipe, [outer?, inner?])
    }

    fn to_bytes(&self, checksum: u32) -> [u8; HEADER_LEN] {
        let colourings = self.homes.len() / HOME_ROWS;
        let mut homes = [[0; _]; _];
        for (nth, home) in self.homes.iter().enumerate() {
            homes[home.line.number()][nth % colourings] = home.word;
        }
        let body = Body {
            rows: self.recipe.shape.rows() as u8,
            columns: self.recipe.shape.columns() as u8,
            is_large: (self.recipe.kind == TableKind::LargePatterns).into(),
            colourings: colourings as u8,
            checksum,
            homes,
        };
        seal(KindCode::Colours, &body)
    }
}
