//! The boards to learn from: fresh random ones, of mixed shapes, goals and metrics.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::puzzle::{Board, MAX_CELLS, Metric, Shape};

/// Rows and columns to draw from, and how often. Transposed shapes share their weights.
const SHAPES: [(RangeInclusive<u32>, RangeInclusive<u32>, u32); 13] = [
    (2..=2, 6..=20, 2),
    (2..=2, 21..=64, 2),
    (3..=3, 4..=16, 2),
    (3..=3, 17..=42, 2),
    (4..=6, 12..=32, 4),
    (4..=4, 4..=4, 1),
    (5..=5, 5..=5, 3),
    (4..=5, 5..=10, 2),
    (6..=8, 6..=8, 2),
    (7..=7, 7..=7, 8),
    (6..=8, 9..=17, 2),
    (8..=11, 9..=12, 2),
    (10..=10, 10..=10, 2),
];

/// What one step learns from.
pub struct Exercise {
    pub metric: Metric,
    pub goal: Board,
    pub starts: Vec<Board>,
    /// That of the beam.
    pub width: usize,
}

impl Exercise {
    /// As `progress` goes from 0 to 1, larger boards come in and the beam widens.
    pub fn draw(progress: f32, rng: &mut Rng) -> Self {
        let most_cells = MAX_CELLS.min(30 + (1000.0 * progress) as usize);
        let shapes: Vec<_> = SHAPES
            .iter()
            .flat_map(|row| (0..row.2).map(move |_| row))
            .collect();
        let shape = loop {
            let (rows, columns, _) = shapes[below(shapes.len(), rng)].clone();
            let shape = Shape::new(rng.u32(rows) as usize, rng.u32(columns) as usize);
            if let Some(shape) = shape.ok().filter(|shape| shape.cells() <= most_cells) {
                break shape;
            }
        };
        // Most goals in use have their blank in a corner.
        let blank = if rng.u32(..4) == 0 {
            below(shape.cells(), rng)
        } else {
            0
        };
        let goal = Board::in_order(shape, blank);
        let width = (30 + (270.0 * progress * progress) as usize).min(400_000 / size(shape));
        match rng.u32(..4) {
            // A board has about three times as many multi-tile moves.
            0 => Self::new(Metric::Multi, goal, width * 2 / 3, rng),
            _ => Self::new(Metric::Single, goal, width, rng),
        }
    }

    /// With so many uniform starts that every shape takes a similar time.
    pub fn new(metric: Metric, goal: Board, width: usize, rng: &mut Rng) -> Self {
        let shape = goal.shape();
        let count = 4000_usize.div_ceil(size(shape));
        let shuffled = || {
            let mut cells = goal.cells().to_vec();
            (1..cells.len()).for_each(|last| cells.swap(last, below(last + 1, rng)));
            Board::new(shape, &cells).ok()
        };
        let starts =
            std::iter::from_fn(shuffled).filter(|start| start.can_reach(&goal) && *start != goal);
        Self {
            metric,
            goal,
            starts: starts.take(count).collect(),
            width,
        }
    }
}

/// About twice the length of a path.
fn size(shape: Shape) -> usize {
    shape.cells() * (shape.rows() + shape.columns())
}

/// A random number that does not depend on the size of `usize`.
pub fn below(end: usize, rng: &mut Rng) -> usize {
    rng.u32(..end as u32) as usize
}
