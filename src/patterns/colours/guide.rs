//! Multi-tile pattern tables as a search for one goal reads them.

use super::ColourTables;
use crate::error::{Error, Result};
use crate::format::{Defect, Home, MAX_COLOURINGS};
use crate::index::pattern::Symmetry;
use crate::index::rail::{Axis, Crossing, Line, MAX_SIDE, Square, Word};
use crate::patterns::pages::Pages;
use crate::patterns::settle;
use crate::puzzle::{Board, MAX_SMALL_CELLS};

/// Each table is read for a board and for its mirror image.
const MAX_LENSES: usize = 2 * MAX_COLOURINGS;

/// No rail of a sound table is this far from home.
const TOO_FAR: u8 = 64;

/// A rail through each lens: its word, and the changes of rail that it needs to get home.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Sight {
    words: [Word; MAX_LENSES],
    distances: [u8; MAX_LENSES],
}

impl Sight {
    /// No path from the rail changes rails less often.
    pub(crate) fn changes(&self) -> u8 {
        self.distances.into_iter().fold(0, u8::max)
    }
}

/// The tables for one goal. The last move of a path is along the row of its blank, or the column.
pub(crate) struct RailGuide<'a> {
    /// By the axis of the last move.
    approaches: [Approach<'a>; 2],
}

/// The tables that lead to one of the goal's two rails.
pub(crate) struct Approach<'a> {
    tables: &'a ColourTables,
    pages: Pages<'a>,
    goal: Board,
    lenses: Vec<Lens>,
}

/// How the query looks from one table.
struct Lens {
    symmetry: Symmetry,
    /// By tile.
    colours: [u8; MAX_SMALL_CELLS],
    /// With its line in the query's terms, as are the two below.
    home: Home,
    /// By line.
    first_bits: [u64; Line::COUNT],
    /// By the line that is left, and the number of the one that is entered.
    crossings: [[Crossing; MAX_SIDE]; Line::COUNT],
}

impl<'a> RailGuide<'a> {
    /// `goal` must have the tables' shape.
    pub(crate) fn new(tables: &'a ColourTables, goal: &Board) -> Self {
        let lines = Axis::BOTH.map(|axis| tables.header.square.line_through(goal.blank(), axis));
        Self {
            approaches: lines.map(|line| Approach::new(tables, goal, line)),
        }
    }

    pub(crate) fn approach(&self, axis: Axis) -> &Approach<'a> {
        &self.approaches[axis as usize]
    }

    /// A number of moves that no path from `board` can beat.
    pub(crate) fn bound(&self, board: &Board) -> Result<u8> {
        let mut changes = u8::MAX;
        for approach in &self.approaches {
            for axis in Axis::BOTH {
                changes = changes.min(approach.sight(board, axis)?.changes());
            }
        }
        Ok(changes + u8::from(*board != self.approaches[0].goal))
    }
}

impl<'a> Approach<'a> {
    fn new(tables: &'a ColourTables, goal: &Board, line: Line) -> Self {
        let (header, square) = (&tables.header, tables.header.square);
        let lenses = header.homes.iter().enumerate().flat_map(|(table, home)| {
            let fits = move |&symmetry: &Symmetry| square.image(symmetry, line) == home.line;
            // A middle line has four, but a sight has room for two.
            let symmetries = Symmetry::all(square.shape()).filter(fits).take(2);
            symmetries.map(move |symmetry| Lens::new(tables, table, symmetry, goal, line))
        });
        Self {
            tables,
            pages: tables.file.pages(),
            goal: *goal,
            lenses: lenses.collect(),
        }
    }

    #[inline(always)]
    pub(crate) fn square(&self) -> Square {
        self.tables.header.square
    }

    pub(crate) fn goal(&self) -> &Board {
        &self.goal
    }

    pub(crate) fn lens_count(&self) -> usize {
        self.lenses.len()
    }

    /// The rail of `board` along `axis`.
    pub(crate) fn sight(&self, board: &Board, axis: Axis) -> Result<Sight> {
        let line = self.square().line_through(board.blank(), axis);
        let mut sight = Sight::default();
        for (nth, lens) in self.lenses.iter().enumerate() {
            let tiles = read(self.square(), lens.symmetry, board, line);
            let colours = tiles.map(|tile| Word::from(lens.colours[usize::from(tile)]));
            sight.words[nth] = colours.zip(0..).map(|(it, slot)| it << (2 * slot)).sum();
            let distance = self.walk_home(nth, sight, line)?;
            sight.distances[nth] = distance.ok_or_else(|| self.inconsistent(board))?;
        }
        Ok(sight)
    }

    /// Changes rails in one `lens`. Returns the place of the entry that [`Approach::settle`] then
    /// needs, and starts to bring it into the cache.
    #[inline(always)]
    pub(crate) fn cross(&self, lens: usize, sight: &mut Sight, from: Line, to: Line) -> u64 {
        let word = &mut sight.words[lens % MAX_LENSES];
        *word = (self.square()).cross(
            *word,
            self.lenses[lens].crossings[from.index()][to.number()],
        );
        let place = self.place(lens, *word, to);
        self.pages.prefetch(place);
        place
    }

    /// Takes in the entry that a crossing led to, and returns the distance in that `lens`.
    #[inline(always)]
    pub(crate) fn settle(&self, lens: usize, sight: &mut Sight, place: u64) -> Result<u8> {
        let distance = &mut sight.distances[lens % MAX_LENSES];
        settle(distance, self.pages.bit(place)?);
        Ok(*distance)
    }

    /// The error for entries that lead nowhere from `start`, although they pass their checksums.
    pub(crate) fn inconsistent(&self, start: &Board) -> Error {
        (self.tables.file).damaged(Defect::inconsistent(start, &self.goal))
    }

    #[inline(always)]
    fn place(&self, lens: usize, word: Word, line: Line) -> u64 {
        self.lenses[lens].first_bits[line.index()] + self.tables.header.words.rank(word) as u64
    }

    /// Counts the changes downhill to home, which is the only way to learn a whole distance.
    fn walk_home(&self, lens: usize, mut sight: Sight, mut line: Line) -> Result<Option<u8>> {
        let home = self.lenses[lens].home;
        // The lowest two bits of the distance are enough to tell up from down. The higher ones only
        // leave room to count down.
        let entry = self.pages.bit(self.place(lens, sight.words[lens], line))?;
        let is_odd = line.axis() != home.line.axis();
        sight.distances[lens] = 2 * TOO_FAR + (entry << 1 | u8::from(is_odd));
        'walk: for distance in 0..TOO_FAR {
            if (line, sight.words[lens]) == (home.line, home.word) {
                return Ok(Some(distance));
            }
            for to in self.square().lines(line.axis().other()) {
                let mut next = sight;
                let place = self.cross(lens, &mut next, line, to);
                if self.settle(lens, &mut next, place)? < sight.distances[lens] {
                    (sight, line) = (next, to);
                    continue 'walk;
                }
            }
            break;
        }
        Ok(None)
    }
}

impl Lens {
    /// `symmetry` takes `line`, which the blank of `goal` is in, to the table's home row.
    fn new(
        tables: &ColourTables,
        table: usize,
        symmetry: Symmetry,
        goal: &Board,
        line: Line,
    ) -> Self {
        let (header, square) = (&tables.header, tables.header.square);
        let word = header.homes[table].word;
        let mut lens = Self {
            symmetry,
            colours: [0; _],
            home: Home { line, word },
            first_bits: [0; _],
            crossings: Default::default(),
        };
        for (tile, slot) in read(square, symmetry, goal, line).zip(0..) {
            lens.colours[usize::from(tile)] = (word >> (2 * slot) & 3) as u8;
        }
        let mut images = [Line::default(); Line::COUNT];
        for line in square.all_lines() {
            images[line.index()] = square.image(symmetry, line);
        }
        for from in square.all_lines() {
            let image = images[from.index()];
            let start = table * header.table_len() + header.segment_start(image);
            lens.first_bits[from.index()] = 8 * start as u64;
            for to in square.lines(from.axis().other()) {
                lens.crossings[from.index()][to.number()] =
                    square.crossing(image, images[to.index()]);
            }
        }
        lens
    }
}

/// The tiles on the rail of `board` in `line`, in the order of its word after `symmetry`.
fn read(square: Square, symmetry: Symmetry, board: &Board, line: Line) -> impl Iterator<Item = u8> {
    let mut tiles = [0; MAX_SMALL_CELLS];
    for (cell, &tile) in board.cells().iter().enumerate() {
        tiles[symmetry.cell(square.shape(), cell)] = tile;
    }
    let blank = symmetry.cell(square.shape(), board.blank());
    (square.reading(square.image(symmetry, line).axis(), blank)).map(move |cell| tiles[cell])
}
