//! What one solution teaches.
//!
//! In each layer, the winner's ancestor should be the likeliest board under a softmax of the scores.
//! So its score should fall, and those of *rivals* that are drawn from that softmax should rise.

use fastrand::Rng;

use crate::beam::offset::Offset;
use crate::beam::score::{Course, Tile};
use crate::beam::search::{Beam, Status};
use crate::beam::terms::{self, CONTENTS};
use crate::beam::weights::Model;
use crate::curriculum::below;
use crate::puzzle::Board;

/// The difference in score that makes a board *e* times less likely.
pub const UNIT: f32 = 128.0;
/// The boards that are drawn from a layer.
const RIVALS: usize = 2;

pub struct Lesson<'a> {
    pub course: &'a Course<'a>,
    /// By set, then by term. That of a set which no lesson has used is empty.
    pub gradients: &'a mut [Vec<f32>],
}

impl Lesson<'_> {
    /// Solves `start` with a beam of `width`, and adds to the gradients.
    pub fn learn_from(&mut self, start: &Board, width: usize, rng: &mut Rng) {
        let course = self.course;
        // Layers in succession teach much the same.
        let stride = 1 + start.cells().len() / 20;
        let (mut beam, mut drawn) = (Beam::new(course, start, width), Vec::new());
        let status = loop {
            match beam.advance() {
                Status::Searching if below(stride, rng) == 0 => {
                    drawn.push((beam.depth, beam.stage, rivals(&beam, rng)))
                }
                Status::Searching => {}
                status => break status,
            }
        };
        let mut boards = vec![*start];
        for step in crate::beam::moves(&beam.best_steps(), course.metric) {
            boards.extend(boards[boards.len() - 1].play(step));
        }
        for (depth, stage, rivals) in drawn.iter().take_while(|(depth, ..)| *depth < boards.len()) {
            self.raise(*stage, &course.tiles(&boards[*depth]), -1.0);
            for rival in rivals {
                self.raise(*stage, rival, 1.0 / RIVALS as f32);
            }
        }
        // A board that leads nowhere must not look better than the goal.
        if status == Status::Stalled {
            self.raise(beam.stage, &course.tiles(&boards[boards.len() - 1]), 1.0);
            self.raise(beam.stage, &course.tiles(&course.goal), -1.0);
        }
    }

    /// Asks for a higher score for a board.
    fn raise(&mut self, stage: usize, tiles: &[Tile], amount: f32) {
        let (course, shape) = (self.course, self.course.goal.shape());
        let gradient = &mut self.gradients[Model::set(course.metric, shape, stage)];
        gradient.resize(terms::count(), 0.0);
        let place = |cell| Offset::of(cell, shape);
        for (cell, tile) in tiles.iter().enumerate() {
            let (home, blank_home) = (place(tile.home.into()), place(course.goal.blank()));
            terms::of_cell(shape, place(cell), home, blank_home, |term| {
                gradient[term] += amount
            });
        }
        let (content, of_pairs) = (
            |cell: u8| usize::from(tiles[usize::from(cell)].content),
            &*terms::OF_PAIRS,
        );
        for &[first, second, nth] in &course.pairs {
            for term in of_pairs[usize::from(nth) * CONTENTS + content(first)][content(second)] {
                gradient[usize::from(term)] += amount;
            }
        }
    }
}

/// Boards of the beam's layer, by a softmax of their scores.
fn rivals(beam: &Beam, rng: &mut Rng) -> [Vec<Tile>; RIVALS] {
    let scores = beam.boards().map(|(node, _)| node.score);
    let (least, mut total) = (scores.clone().min().unwrap_or_default(), 0.0);
    let add = |score: i32| {
        total += decay((score - least) as f32 / UNIT);
        total
    };
    let running: Vec<f32> = scores.map(add).collect();
    [(); RIVALS].map(|()| {
        let drawn = rng.f32() * total;
        let board = beam
            .boards()
            .nth(running.partition_point(|&sum| sum < drawn));
        board.expect("no draw is above the total").1.to_vec()
    })
}

/// Nearly `exp(-x)`, whose last bits would differ between machines.
fn decay(x: f32) -> f32 {
    (0..6).fold(1.0 / (1.0 + x.min(40.0) / 64.0), |power, _| power * power)
}
