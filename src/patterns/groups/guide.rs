//! Pattern tables as a search for one goal reads them.

use super::GroupTables;
use super::entries::{Entries, Lookup};
use crate::error::{Error, Result};
use crate::format::{Defect, Group, MAX_GROUPS, MAX_SPLITS};
use crate::index::pattern::{Cells, Footprint, Order};
use crate::patterns::settle;
use crate::puzzle::{Board, MAX_SMALL_CELLS};

/// Where one group's tiles are, in its table's terms, and the moves that they need to get home.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Placing {
    order: Order,
    occupied: Cells,
    distance: u8,
}

impl Placing {
    /// What fills the room of a group that the splits do not have.
    pub(crate) const NONE: Self = Self {
        order: Order::HOME,
        occupied: 0,
        distance: 0,
    };

    pub(crate) fn distance(self) -> u8 {
        self.distance
    }

    /// Moves a tile, and leaves the distance to [`Placing::settle`].
    #[inline(always)]
    fn slide(&mut self, from: usize, to: usize) {
        let before = Order::position(self.occupied, from);
        self.occupied ^= (1u32 << from | 1 << to) as Cells;
        let after = Order::position(self.occupied, to);
        self.order = self.order.carry(before, after);
    }

    /// Takes in the entry that a slide led to, and returns what the move adds to the estimate of a
    /// whole path: 0 downhill, and 2 uphill.
    #[inline(always)]
    pub(crate) fn settle(&mut self, entry: u8) -> u8 {
        settle(&mut self.distance, entry)
    }
}

/// How one group looks from its table.
#[derive(Clone, Copy)]
struct Lens {
    /// For each cell of the query, that of the table.
    cells: [u8; MAX_SMALL_CELLS],
    first_bit: u64,
    row_bits: u32,
    table: u8,
    home: Footprint,
}

impl Lens {
    const NONE: Self = Self {
        cells: [0; _],
        first_bit: 0,
        row_bits: 0,
        table: 0,
        home: Footprint {
            occupied: 0,
            region: 0,
        },
    };

    #[inline(always)]
    fn cell(&self, cell: usize) -> usize {
        self.cells[cell % MAX_SMALL_CELLS].into()
    }

    #[inline(always)]
    fn lookup(&self, placing: &Placing, blank: usize) -> Lookup {
        Lookup {
            row: self.first_bit + placing.order.rank() as u64 * u64::from(self.row_bits),
            occupied: placing.occupied,
            blank,
        }
    }
}

/// The splits for one goal. Their groups are numbered straight through.
pub(crate) struct Guide<'a> {
    tables: &'a GroupTables,
    entries: Entries<'a>,
    goal: Board,
    lenses: [Lens; Guide::MAX_GROUPS],
    /// By group.
    splits: [usize; Guide::MAX_GROUPS],
    group_count: usize,
    split_count: usize,
    /// By split, then by tile.
    groups: [[u8; MAX_SMALL_CELLS]; MAX_SPLITS],
}

impl<'a> Guide<'a> {
    pub(crate) const MAX_GROUPS: usize = MAX_SPLITS * MAX_GROUPS;

    /// `goal` must have the tables' shape, or its transpose.
    pub(crate) fn new(tables: &'a GroupTables, goal: &Board) -> Self {
        let header = &tables.header;
        let (shape, upright) = (goal.shape(), header.grid.shape());
        let upright_cell = |cell: usize| match shape.row_and_column(cell) {
            (row, column) if shape != upright => column * upright.columns() + row,
            _ => cell,
        };
        let splits = &header.splits[upright_cell(goal.blank())];
        let mut guide = Self {
            tables,
            entries: Entries::of(tables),
            goal: *goal,
            lenses: [Lens::NONE; _],
            splits: [0; _],
            group_count: 0,
            split_count: splits.len(),
            groups: [[0; _]; _],
        };
        for (split, groups) in splits.iter().enumerate() {
            for &Group { table, symmetry } in groups {
                let lens = &mut guide.lenses[guide.group_count];
                lens.table = table as u8;
                let table = &header.tables[table];
                lens.first_bit = 8 * table.bytes.start as u64;
                lens.row_bits = 8 * table.row_len as u32;
                lens.home = table.home;
                guide.splits[guide.group_count] = split;
                for (cell, &tile) in goal.cells().iter().enumerate() {
                    lens.cells[cell] = symmetry.cell(upright, upright_cell(cell)) as u8;
                    if table.home.occupied >> lens.cells[cell] & 1 == 1 {
                        guide.groups[split][usize::from(tile)] = guide.group_count as u8;
                    }
                }
                guide.group_count += 1;
            }
        }
        guide
    }

    pub(crate) fn goal(&self) -> &Board {
        &self.goal
    }

    pub(crate) fn group_count(&self) -> usize {
        self.group_count
    }

    #[inline(always)]
    pub(crate) fn split_count(&self) -> usize {
        self.split_count
    }

    pub(crate) fn split_of(&self, group: usize) -> usize {
        self.splits[group]
    }

    /// The number of a group's table, and that table's cell for each of the query.
    pub(super) fn table_of(&self, group: usize) -> (usize, [u8; MAX_SMALL_CELLS]) {
        (self.lenses[group].table.into(), self.lenses[group].cells)
    }

    #[inline(always)]
    pub(crate) fn group_of(&self, split: usize, tile: u8) -> usize {
        self.groups[split % MAX_SPLITS][usize::from(tile) % MAX_SMALL_CELLS].into()
    }

    #[inline(always)]
    pub(crate) fn entries(&self) -> Entries<'a> {
        self.entries
    }

    /// Moves a tile of `group`, and returns the entry that [`Placing::settle`] then needs.
    #[inline(always)]
    pub(crate) fn slide(&self, group: usize, placing: &mut Placing, from: u8, to: u8) -> Lookup {
        let lens = &self.lenses[group];
        let from = lens.cell(from.into());
        placing.slide(from, lens.cell(to.into()));
        lens.lookup(placing, from)
    }

    /// The placing of `group` on `board`.
    pub(crate) fn place(&self, group: usize, board: &Board) -> Result<Placing> {
        let lens = &self.lenses[group];
        let (mut homes, mut names, mut occupied) = ([0; MAX_SMALL_CELLS], [0; MAX_SMALL_CELLS], 0);
        for (cell, &tile) in self.goal.cells().iter().enumerate() {
            homes[usize::from(tile)] = lens.cell(cell);
        }
        for (cell, &tile) in board.cells().iter().enumerate() {
            let home = homes[usize::from(tile)];
            if lens.home.occupied >> home & 1 == 1 {
                names[lens.cell(cell)] = Order::position(lens.home.occupied, home);
                occupied |= 1 << lens.cell(cell);
            }
        }
        let from_the_last = (0..MAX_SMALL_CELLS)
            .rev()
            .filter(|cell| occupied >> cell & 1 == 1);
        let placing = Placing {
            order: Order::new(from_the_last.map(|cell| names[cell])),
            occupied,
            distance: 0,
        };
        let distance = self.walk_home(lens, placing, lens.cell(board.blank()))?;
        Ok(Placing {
            distance: distance.ok_or_else(|| self.inconsistent(board))?,
            ..placing
        })
    }

    /// The greatest sum of a split's distances, which no path from `board` can beat.
    pub(crate) fn bound(&self, board: &Board) -> Result<u8> {
        let mut sums = [0; MAX_SPLITS];
        for group in 0..self.group_count {
            sums[self.splits[group]] += self.place(group, board)?.distance;
        }
        Ok(sums.into_iter().fold(0, u8::max))
    }

    /// The error for entries that lead nowhere from `start`, although they pass their checksums.
    pub(crate) fn inconsistent(&self, start: &Board) -> Error {
        self.tables
            .file
            .damaged(Defect::inconsistent(start, &self.goal))
    }

    /// Counts the moves downhill to home, which is the only way to learn a whole distance.
    fn walk_home(&self, lens: &Lens, mut placing: Placing, mut blank: usize) -> Result<Option<u8>> {
        let (grid, entries) = (self.tables.header.grid, self.entries);
        let read =
            |placing: &Placing, blank| entries.read(entries.fetch(&lens.lookup(placing, blank)));
        // The lowest two bits of the distance are enough to tell up from down.
        let parity = grid.parity(placing.occupied ^ lens.home.occupied);
        placing.distance = read(&placing, blank)? << 1 | parity;
        'walk: for distance in 0..u8::MAX / MAX_GROUPS as u8 {
            let footprint = Footprint::new(grid, placing.occupied, blank);
            if footprint == lens.home && placing.order == Order::HOME {
                return Ok(Some(distance));
            }
            for (from, to) in footprint.moves(grid) {
                let mut next = placing;
                next.slide(from, to);
                if next.settle(read(&next, from)?) == 0 {
                    (placing, blank) = (next, from);
                    continue 'walk;
                }
            }
            break;
        }
        Ok(None)
    }
}
