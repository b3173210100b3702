//! The bounds of many unrelated boards.
//!
//! An entry says only whether a move goes up or down, so [`Guide::bound`] has to walk each group
//! home. For a batch, small tables are instead *unpacked* to a whole distance in each byte. A
//! board's groups are then worked out side by side, a *lane* each, which compiles to vector code.

use super::{GroupTables, Guide};
use crate::error::Result;
use crate::format::{MAX_GROUPS, MAX_SPLITS};
use crate::generate::groups::distances;
use crate::index::pattern::{Cells, Footprints, Order};
use crate::kernel::{Queries, prefetch, with_bit_instructions};
use crate::puzzle::{Board, MAX_SMALL_CELLS, Shape};
use crate::store::{Bytes, mapping};

/// With one more, a table would unpack to over 100 MB.
const MAX_TILES: usize = 6;

const LANES: usize = Guide::MAX_GROUPS.next_power_of_two();

/// The boards whose entries are fetched together, so that their cache misses overlap.
const BLOCK: usize = 16;

/// A board's distances, by split and then by group.
type Entries<'a> = [[&'a u8; MAX_GROUPS]; MAX_SPLITS];

/// What one tile in one cell adds to each group that has it.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Term {
    /// By the tile's name in its group, from the greatest: one more than its cell in the table.
    places: [[u8; LANES]; MAX_TILES],
    occupied: [Cells; LANES],
}

/// Unpacked tables, as the queries of one shape read them.
pub(crate) struct Gauge<'a> {
    tables: &'a GroupTables,
    shape: Shape,
    threads: usize,
    /// By the cell of the goal's blank.
    scales: [Option<Box<Scale<'a>>>; MAX_SMALL_CELLS],
}

/// The groups of all goals that have their blank in one cell.
struct Scale<'a> {
    /// By a tile's cell in the goal, and then by its cell on the board.
    terms: [[Term; MAX_SMALL_CELLS]; MAX_SMALL_CELLS],
    groups: Vec<Group<'a>>,
    footprints: &'a Footprints,
    /// The cells that are an odd number of moves from the goal's blank.
    odd_cells: Cells,
}

struct Group<'a> {
    /// By footprint, and then by [rank](ranks).
    distances: &'a [u8],
    orders: usize,
    /// For each cell of the query, that of the table.
    cells: [u8; MAX_SMALL_CELLS],
    /// Its place among the flattened [`Entries`].
    place: usize,
}

impl<'a> Gauge<'a> {
    /// `None` if the tables are too large to unpack. `shape` must be theirs, or its transpose.
    pub(crate) fn new(tables: &'a GroupTables, shape: Shape, threads: usize) -> Option<Self> {
        tables
            .header
            .tables
            .iter()
            .all(|it| it.home.tiles() <= MAX_TILES)
            .then_some(Self {
                tables,
                shape,
                threads,
                scales: [const { None }; _],
            })
    }

    /// Writes the bound of [`Guide::bound`] for each of the `queries` from `first` on, or `None` if
    /// it has no path.
    pub(crate) fn measure(
        &mut self,
        queries: &Queries<'_>,
        first: usize,
        bounds: &mut [Option<u32>],
    ) -> Result<()> {
        let mut located = [None; BLOCK];
        with_bit_instructions(
            #[inline(always)]
            || {
                for (first, bounds) in (first..).step_by(BLOCK).zip(bounds.chunks_mut(BLOCK)) {
                    for (index, entries) in (first..).zip(&mut located[..bounds.len()]) {
                        let (start, goal) = queries.small_cells(index)?;
                        self.locate(start, goal, entries);
                    }
                    for (bound, entries) in bounds.iter_mut().zip(&located) {
                        let sum = |split: &[&u8; MAX_GROUPS]| {
                            split.iter().map(|&&it| u32::from(it)).sum()
                        };
                        *bound = entries
                            .as_ref()
                            .map(|it| it.iter().map(sum).fold(0, u32::max));
                    }
                }
                Ok(())
            },
        )
    }

    #[inline(always)]
    fn locate(&mut self, start: &[u8], goal: &[u8], entries: &mut Option<Entries<'a>>) {
        let mut homes = [0; MAX_SMALL_CELLS];
        for (&tile, cell) in goal.iter().zip(0..) {
            homes[usize::from(tile) % MAX_SMALL_CELLS] = cell;
        }
        let blank = usize::from(homes[0]);
        let new = || Scale::new(self.tables, self.shape, blank, self.threads);
        self.scales[blank]
            .get_or_insert_with(new)
            .locate(start, &homes, entries);
    }
}

impl<'a> Scale<'a> {
    #[cold]
    fn new(tables: &'a GroupTables, shape: Shape, blank: usize, threads: usize) -> Box<Self> {
        let guide = Guide::new(tables, &Board::in_order(shape, blank));
        let colour = |cell| {
            <[usize; 2]>::from(shape.row_and_column(cell))
                .iter()
                .sum::<usize>()
        };
        let is_odd = |&cell: &usize| (colour(cell) + colour(blank)) % 2 == 1;
        let mut scale = Box::new(Self {
            terms: Default::default(),
            groups: Vec::new(),
            footprints: &tables.header.footprints,
            odd_cells: (0..shape.cells()).filter(is_odd).map(|it| 1 << it).sum(),
        });
        for lane in 0..guide.group_count() {
            let ((table, cells), split) = (guide.table_of(lane), guide.split_of(lane));
            let home = tables.header.tables[table].home;
            for (terms, &own) in scale.terms.iter_mut().zip(&cells[..shape.cells()]) {
                if home.occupied >> own & 1 == 1 {
                    let slot = slot(Order::position(home.occupied, own.into()));
                    for (term, &cell) in terms.iter_mut().zip(&cells) {
                        (term.places[slot][lane], term.occupied[lane]) = (cell + 1, 1 << cell);
                    }
                }
            }
            scale.groups.push(Group {
                distances: tables.unpacked(table, threads),
                orders: Order::count(home.tiles()),
                cells,
                place: MAX_GROUPS * split
                    + (0..lane).filter(|&it| guide.split_of(it) == split).count(),
            });
        }
        scale
    }

    /// Finds the `entries` of `start`, unless it has no path, and starts to bring them into the cache.
    /// `homes` has the goal's cell for each tile.
    #[inline(always)]
    fn locate(
        &self,
        start: &[u8],
        homes: &[u8; MAX_SMALL_CELLS],
        entries: &mut Option<Entries<'a>>,
    ) {
        let (mut sum, mut blank) = (Term::default(), 0);
        // The ones of `swaps` have the parity of the inversions.
        let (mut seen, mut swaps) = (0u32, 0u32);
        for (&tile, cell) in start.iter().zip(0..MAX_SMALL_CELLS) {
            let home = usize::from(homes[usize::from(tile) % MAX_SMALL_CELLS]) % MAX_SMALL_CELLS;
            sum.add(&self.terms[home][cell]);
            swaps ^= seen >> home;
            seen |= 1 << home;
            blank = if tile == 0 { cell } else { blank };
        }
        if swaps.count_ones() % 2 != u32::from(self.odd_cells >> blank & 1) {
            *entries = None;
            return;
        }
        let entries = entries.insert([[&0; _]; _]).as_flattened_mut();
        // Apart from the loop below, these reads do not wait for its prefetches.
        let mut footprints = [0; LANES];
        for ((group, footprint), &occupied) in
            self.groups.iter().zip(&mut footprints).zip(&sum.occupied)
        {
            let blank = group.cells[blank % MAX_SMALL_CELLS];
            *footprint = self.footprints.number(occupied, blank.into());
        }
        let ranks = ranks(&sum.places);
        for ((group, footprint), &rank) in self.groups.iter().zip(&footprints).zip(&ranks) {
            let entry = &group.distances[footprint * group.orders + usize::from(rank)];
            prefetch(entry);
            entries[group.place] = entry;
        }
    }
}

impl Term {
    #[inline(always)]
    fn add(&mut self, other: &Self) {
        let places = self.places.as_flattened_mut().iter_mut();
        places
            .zip(other.places.as_flattened())
            .for_each(|(sum, it)| *sum |= it);
        (self.occupied.iter_mut().zip(other.occupied)).for_each(|(sum, it)| *sum |= it);
    }
}

/// A smaller group leaves the first slots at 0, which adds nothing to its rank.
fn slot(name: u32) -> usize {
    MAX_TILES - 1 - name as usize
}

/// In each lane, the Lehmer rank of the tiles' `places`.
#[inline(always)]
fn ranks<const N: usize>(places: &[[u8; N]; MAX_TILES]) -> [u16; N] {
    let mut ranks = [0; N];
    for slot in 0..MAX_TILES {
        let mut digits = [0; N];
        for later in &places[slot + 1..] {
            for lane in 0..N {
                digits[lane] += u8::from(later[lane] < places[slot][lane]);
            }
        }
        for lane in 0..N {
            ranks[lane] = ranks[lane] * (MAX_TILES - slot) as u16 + u16::from(digits[lane]);
        }
    }
    ranks
}

impl GroupTables {
    /// It is quicker to search a table again than to walk each of its entries home.
    fn unpacked(&self, table: usize, threads: usize) -> &[u8] {
        let home = self.header.tables[table].home;
        let rank = |order: Order| {
            let mut places = [[0]; MAX_TILES];
            for (position, place) in (0..).zip((1..=home.tiles() as u8).rev()) {
                places[slot(order.name(position))] = [place];
            }
            usize::from(ranks(&places)[0])
        };
        let unpack = || -> Bytes {
            let columns = distances(&self.header, home, rank, threads);
            let (orders, bytes) = (
                Order::count(home.tiles()),
                columns.iter().map(Vec::len).sum(),
            );
            // A lookup takes a fraction of the time in the huge pages that this asks for.
            let mut table = mapping::allocate(bytes).expect("a few megabytes are free");
            (table.chunks_mut(orders).zip(columns))
                .for_each(|(to, from)| to.copy_from_slice(&from));
            Box::new(table)
        };
        (**self.unpacked[table].get_or_init(unpack)).as_ref()
    }
}
