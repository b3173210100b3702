//! The score of boards on their way to one goal. Lower is better.

use std::cell::OnceCell;
use std::{array, mem};

use super::offset::Offset;
use super::terms::{self, BLANK, CONTENTS, DRIFT};
use super::weights::{self, Model, SLOTS, STAGES, Weights};
use crate::puzzle::{Board, Direction, MAX_CELLS, Metric};

/// Where each stage gives way to the next, in percent of a random board's Manhattan distance.
const STAGE_ENDS: [usize; STAGES - 1] = [20, 50];

/// What a cell holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tile {
    pub home: u8,
    pub content: u8,
}

/// The way to one goal: what all its searches and their stages have in common.
pub struct Course<'a> {
    model: &'a Model<'a>,
    pub metric: Metric,
    pub goal: Board,
    places: Vec<Offset>,
    /// Two cells, and which [partner](terms::partners) of the first the second is.
    pub pairs: Vec<[u8; 3]>,
    /// By the blank's cell, then by direction.
    slides: Vec<[Option<Slide>; 4]>,
    placings: [OnceCell<Vec<[Placing; MAX_CELLS]>>; STAGES],
}

/// One way for the blank to trade places with a tile.
pub struct Slide {
    pub direction: Direction,
    /// The blank's cell before.
    pub from: usize,
    /// The blank's cell after.
    pub to: usize,
    /// The cell in each slot. For one that is off the board it is the blank's, which adds nothing.
    nearby: [u8; SLOTS],
}

impl<'a> Course<'a> {
    pub fn new(model: &'a Model<'a>, metric: Metric, goal: &Board) -> Self {
        let shape = goal.shape();
        let places: Vec<Offset> = (0..shape.cells())
            .map(|cell| Offset::of(cell, shape))
            .collect();
        let slots =
            Direction::ALL.map(|direction| Vec::from_iter(weights::slots(Offset::step(direction))));
        let slide = |from: usize, direction| {
            let cell_in =
                |slot: usize| (places[from] + slots[direction as usize][slot]).cell(shape);
            Some(Slide {
                direction,
                from,
                to: (places[from] + Offset::step(direction)).cell(shape)?,
                nearby: array::from_fn(|slot| cell_in(slot).unwrap_or(from) as u8),
            })
        };
        let mut pairs = Vec::new();
        for (nth, apart) in (0..)
            .zip(terms::partners())
            .filter(|&(_, apart)| apart > Offset::ZERO)
        {
            let pair = |(cell, &place): (u8, &Offset)| {
                Some([cell, (place + apart).cell(shape)? as u8, nth])
            };
            pairs.extend((0..).zip(&places).filter_map(pair));
        }
        Self {
            model,
            metric,
            goal: *goal,
            pairs,
            slides: (0..shape.cells())
                .map(|cell| Direction::ALL.map(|direction| slide(cell, direction)))
                .collect(),
            places,
            placings: Default::default(),
        }
    }

    /// The cells of `board`.
    pub fn tiles(&self, board: &Board) -> Vec<Tile> {
        let tile = |(cell, home): (usize, usize)| Tile {
            home: home as u8,
            content: self.content(cell, home),
        };
        super::homes(board, &self.goal)
            .enumerate()
            .map(tile)
            .collect()
    }

    fn content(&self, cell: usize, home: usize) -> u8 {
        let drift = self.places[home] - self.places[cell];
        (if home == self.goal.blank() {
            BLANK
        } else {
            drift.rank(DRIFT)
        }) as u8
    }

    pub fn slide(&self, blank: usize, direction: Direction) -> Option<&Slide> {
        self.slides[blank][direction as usize].as_ref()
    }

    /// The stage of a board: by how far its tiles are from home, for the size of the board.
    pub fn stage(&self, tiles: &[Tile]) -> usize {
        let steps = |(tile, &place): (&Tile, &Offset)| {
            (self.places[usize::from(tile.home)] - place).length() as usize
        };
        let (distance, shape) = (
            tiles.iter().zip(&self.places).map(steps).sum::<usize>(),
            self.goal.shape(),
        );
        // A random board's tiles are a third of the two sides from home.
        let percent = 300 * distance / (shape.cells() * (shape.rows() + shape.columns()));
        STAGE_ENDS.iter().filter(|&&end| percent >= end).count()
    }

    pub fn score(&self, stage: usize) -> Score<'_> {
        let (shape, blank_home) = (self.goal.shape(), self.places[self.goal.blank()]);
        let weights = self.model.weights(Model::set(self.metric, shape, stage));
        let placings = self.placings[stage].get_or_init(|| {
            let placing = |cell: usize, home: usize| {
                let Some(&target) = self.places.get(home) else {
                    return Placing::default();
                };
                let mut score = 0;
                terms::of_cell(shape, self.places[cell], target, blank_home, |term| {
                    score += weights.of(term)
                });
                Placing {
                    score,
                    content: self.content(cell, home),
                }
            };
            (0..shape.cells())
                .map(|cell| array::from_fn(|home| placing(cell, home)))
                .collect()
        });
        Score {
            weights,
            placings,
            blank_home: self.goal.blank(),
        }
    }

    /// The whole score of a board, which takes as long as about twenty of its changes.
    pub fn total(&self, stage: usize, tiles: &[Tile]) -> i32 {
        let score = self.score(stage);
        let content = |cell: u8| usize::from(tiles[usize::from(cell)].content);
        let of_pair = |&[first, second, nth]: &[u8; 3]| {
            i32::from(score.weights.pairs(nth.into(), content(first))[content(second)])
        };
        let of_cell = |(cell, tile): (usize, &Tile)| score.placing(cell, tile.home).score;
        self.pairs.iter().map(of_pair).sum::<i32>()
            + tiles.iter().enumerate().map(of_cell).sum::<i32>()
    }
}

/// The score in one stage.
pub struct Score<'a> {
    weights: &'a Weights,
    blank_home: usize,
    /// By cell, then by home.
    placings: &'a [[Placing; MAX_CELLS]],
}

/// One tile, or the blank, in one cell.
#[derive(Clone, Copy, Default)]
struct Placing {
    score: i32,
    content: u8,
}

// The remainders change no index, and spare checks of bounds.
impl Score<'_> {
    #[inline]
    fn placing(&self, cell: usize, home: u8) -> Placing {
        self.placings[cell][usize::from(home) % MAX_CELLS]
    }

    #[inline]
    pub fn play(&self, tiles: &mut [Tile], slide: &Slide) {
        let blank = tiles[slide.from];
        let home = mem::replace(&mut tiles[slide.to], blank).home;
        tiles[slide.from] = Tile {
            home,
            content: self.placing(slide.from, home).content,
        };
    }

    /// What `slide` adds to the score of a board. All that can be looked up without the board is.
    #[inline(always)]
    pub fn change(&self, slide: &Slide) -> impl Fn(&[Tile; 256]) -> i32 {
        let (from, to) = (&self.placings[slide.from], &self.placings[slide.to]);
        let of_blank =
            to[self.blank_home % MAX_CELLS].score - from[self.blank_home % MAX_CELLS].score;
        #[inline(always)]
        move |tiles| {
            let home = usize::from(tiles[slide.to % MAX_CELLS].home) % MAX_CELLS;
            let (before, after) = (to[home], from[home]);
            let changes =
                self.weights
                    .changes(slide.direction, before.content.into(), after.content.into());
            let of_slot = |slot: usize| {
                let content = tiles[usize::from(slide.nearby[slot])].content;
                changes.nearby[slot * CONTENTS + usize::from(content)]
            };
            // Learned weights are far too small to wrap, and if they did it would cost only length.
            let of_pairs = (0..SLOTS).map(of_slot).fold(changes.own, i16::wrapping_add);
            after.score - before.score + of_blank + i32::from(of_pairs)
        }
    }
}
