//! The breadth-first search of one table.
//!
//! A move changes a footprint's parity. So each step of the search lets the footprints of one
//! parity gather from those of the other, which all threads share read-only.

use std::collections::HashMap;
use std::mem;

use super::Report;
use super::blocks::{Block, Blocks, Carry};
use crate::cancel::Cancelled;
use crate::format::GroupHeader;
use crate::index::pattern::{Footprint, Order};
use crate::parallel;

/// About the blocks that a thread takes at a time.
const SHARE: usize = 1 << 17;

/// What the search knows of one footprint.
struct Column<R> {
    /// The orders reached so far, and their number.
    reached: Vec<Block>,
    count: usize,
    record: R,
    /// Whether its last step reached any.
    has_news: bool,
    neighbours: Vec<Neighbour>,
}

struct Neighbour {
    /// Among the columns of the other parity.
    column: usize,
    /// What its move here does to the order, unless it keeps it.
    carry: Option<usize>,
}

/// A record for each footprint, which starts as `empty`. `note` adds to it the orders that are at
/// some distance from `home`, for each distance from 1.
pub(super) fn flood<R: Clone + Default + Send + Sync>(
    header: &GroupHeader,
    home: Footprint,
    blocks: &Blocks,
    threads: usize,
    progress: &mut Report<'_>,
    empty: R,
    note: impl Fn(&mut R, &[Block], usize) + Sync,
) -> Result<Vec<R>, Cancelled> {
    let Graph {
        mut sides,
        places,
        carries,
    } = Graph::new(header, home, blocks, empty);
    let orders = blocks.bits().len();
    let entries = orders * places.len();

    for distance in 1.. {
        let reached: usize = sides.iter().flatten().map(|column| column.count).sum();
        progress(reached as f64 / entries as f64)?;
        if reached == entries {
            break;
        }
        let [even, odd] = &mut sides;
        let (side, other) = match distance % 2 {
            0 => (even, &*odd),
            _ => (odd, &*even),
        };
        parallel::for_each(threads, side.chunks_mut(SHARE / blocks.len()), |columns| {
            let (mut gathered, mut carried) = (vec![0; blocks.len()], vec![0; blocks.len()]);
            for column in columns {
                column.has_news = column.count < orders
                    && column.gather(other, &carries, &mut gathered, &mut carried)
                    && column.absorb(&mut gathered, |record, new| note(record, new, distance));
            }
        });
    }
    let record = |&(side, nth): &(usize, usize)| mem::take(&mut sides[side][nth].record);
    Ok(places.iter().map(record).collect())
}

impl<R> Column<R> {
    /// Adds to `gathered` what is one move from the neighbours with news, and says if any has.
    fn gather(
        &self,
        others: &[Self],
        carries: &[Carry],
        gathered: &mut [Block],
        carried: &mut [Block],
    ) -> bool {
        let mut has_news = false;
        for neighbour in &self.neighbours {
            let other = &others[neighbour.column];
            if !other.has_news {
                continue;
            }
            has_news = true;
            let mut orders = &other.reached[..];
            if let Some(carry) = neighbour.carry {
                carries[carry].apply(orders, carried);
                orders = carried;
            }
            for (all, block) in gathered.iter_mut().zip(orders) {
                *all |= block;
            }
        }
        has_news
    }

    /// Takes the new orders out of `gathered`, empties it, and says if there were any.
    fn absorb(&mut self, gathered: &mut [Block], note: impl Fn(&mut R, &[Block])) -> bool {
        let mut news = 0;
        for (block, reached) in gathered.iter_mut().zip(&mut self.reached) {
            *block &= !*reached;
            *reached |= *block;
            news += block.count_ones() as u16;
        }
        if news > 0 {
            note(&mut self.record, gathered);
        }
        gathered.fill(0);
        self.count += usize::from(news);
        news > 0
    }
}

/// The footprints of a table, and the moves between them.
struct Graph<R> {
    /// Those at an even distance from home, and those at an odd one.
    sides: [Vec<Column<R>>; 2],
    /// By a footprint's number: its side, and its index there.
    places: Vec<(usize, usize)>,
    carries: Vec<Carry>,
}

impl<R: Clone> Graph<R> {
    /// The state in which only `home` is reached.
    fn new(header: &GroupHeader, home: Footprint, blocks: &Blocks, empty: R) -> Self {
        let (grid, mut lens) = (header.grid, [0, 0]);
        let footprints: Vec<_> = Footprint::all(grid, home.tiles()).collect();
        let place = |footprint: &Footprint| {
            let side = usize::from(grid.parity(footprint.occupied ^ home.occupied));
            lens[side] += 1;
            (side, lens[side] - 1)
        };
        let places: Vec<_> = footprints.iter().map(place).collect();

        let (mut carries, mut known) = (Vec::new(), HashMap::new());
        let mut sides = lens.map(Vec::with_capacity);
        for (&footprint, &(side, _)) in footprints.iter().zip(&places) {
            let neighbour = |(here, there): (usize, usize)| {
                let occupied = footprint.occupied ^ 1 << here ^ 1 << there;
                let from = Order::position(occupied, there);
                let to = Order::position(footprint.occupied, here);
                let new_carry = || {
                    carries.push(blocks.carry(from, to));
                    carries.len() - 1
                };
                Neighbour {
                    column: places[header.footprints.number(occupied, here)].1,
                    carry: (from != to).then(|| *known.entry((from, to)).or_insert_with(new_carry)),
                }
            };
            let is_home = footprint == home;
            sides[side].push(Column {
                reached: match is_home {
                    true => blocks.only(Order::HOME),
                    false => vec![0; blocks.len()],
                },
                count: is_home.into(),
                record: empty.clone(),
                has_news: is_home,
                neighbours: footprint.moves(grid).map(neighbour).collect(),
            });
        }
        Self {
            sides,
            places,
            carries,
        }
    }
}
