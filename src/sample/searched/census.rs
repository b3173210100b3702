//! Counting the puzzles near the goal, where a sample can ask for more than there are.

use crate::puzzle::{Board, Columns, MAX_SMALL_CELLS, Metric};
use crate::sample::distances::DistanceSet;
use crate::sample::request::{Goals, Request};

/// The most bytes that the neighbours of one layer may take, which also bounds the time.
const ROOM: usize = 128 << 20;

/// For as far as they can be counted, layers grow by at least this factor on every shape.
const LEAST_GROWTH: f64 = 1.4;

/// How many puzzles are at these `distances`. `None` if they are too many to count, or `enough`.
pub(super) fn census(
    request: &Request,
    metric: Metric,
    distances: DistanceSet,
    enough: u64,
) -> Option<u128> {
    let Goals { kinds, orders } = request.goals();
    let enough = enough.div_ceil(orders);
    let mut total = 0;
    for goal in kinds {
        let census = Census {
            goal,
            metric,
            distances,
            enough,
        };
        total += match goal.shape().is_small() {
            true => census.count(Board::nibbles, cells_of_nibbles)?,
            false => census.count(Board::padded, |&cells| cells)?,
        };
    }
    Some(u128::from(total) * u128::from(orders))
}

/// A breadth-first count around one goal.
struct Census {
    goal: Board,
    metric: Metric,
    distances: DistanceSet,
    enough: u64,
}

impl Census {
    /// A layer holds each board as the key that `pack` gives, and `unpack` gives its cells.
    fn count<Key: Ord, const CELLS: usize>(
        &self,
        pack: impl Fn(&Board) -> Key,
        unpack: impl Fn(&Key) -> [u8; CELLS],
    ) -> Option<u64> {
        let (shape, pack) = (self.goal.shape(), &pack);
        let around = |key: &Key| {
            let cells = unpack(key);
            let blank = cells.iter().take_while(|&&tile| tile != 0).count();
            let board = Board::from_permutation(shape, cells, blank);
            (board.moves(self.metric)).filter_map(move |step| board.play(step).as_ref().map(pack))
        };
        let largest_layer = ROOM / size_of::<Key>() / Columns::new(shape, self.metric).len();
        let farthest = self.distances.iter().next_back().unwrap_or_default();

        let (mut nearer, mut layer) = (Vec::new(), vec![pack(&self.goal)]);
        let mut total = u64::from(self.distances.contains(0));
        for distance in 1..=farthest {
            // The last layer to be expanded, which is no larger than the farthest one.
            let foreseen = layer.len() as f64 * LEAST_GROWTH.powi((farthest - distance).into());
            if foreseen > largest_layer as f64 || total + layer.len() as u64 > self.enough {
                return None;
            }
            let mut next: Vec<_> = layer.iter().flat_map(around).collect();
            next.sort_unstable();
            next.dedup();
            remove_sorted(&mut next, &nearer);
            remove_sorted(&mut next, &layer);
            next.shrink_to_fit();
            nearer = std::mem::replace(&mut layer, next);
            if self.distances.contains(distance) {
                total += layer.len() as u64;
            }
        }
        Some(total)
    }
}

fn cells_of_nibbles(nibbles: &u64) -> [u8; MAX_SMALL_CELLS] {
    std::array::from_fn(|cell| (nibbles >> (4 * cell) & 0xf) as u8)
}

/// Takes `known` out of `keys`, in one pass over both.
fn remove_sorted<Key: Ord>(keys: &mut Vec<Key>, known: &[Key]) {
    let mut known = known.iter().peekable();
    keys.retain(|key| {
        while known.next_if(|&other| other < key).is_some() {}
        known.peek() != Some(&key)
    });
}
