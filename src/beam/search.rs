//! The beam search: at each depth it keeps a *layer* of the boards with the best scores.

use std::mem;
use std::ops::Range;

use super::hash::{self, Seen};
use super::score::{Course, Slide, Tile};
use super::selection::{Candidate, keep_best};
use super::trail::{Trail, Trails};
use crate::puzzle::{Board, Direction, Metric, Move};

/// The boards that are remembered against repeats, for each one of a layer.
const REMEMBERED: usize = 4;
/// In the last stage, a wider beam than this gains little.
const AMPLE_NEAR_GOAL: usize = 20_000;
const PADDING: Tile = Tile {
    home: 0,
    content: 0,
};

/// How a beam stands after a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Searching,
    Arrived,
    /// Its scores have stopped falling, or its trails have no more room.
    Stalled,
}

pub struct Beam<'a> {
    course: &'a Course<'a>,
    width: usize,
    pub stage: usize,
    pub depth: usize,
    layer: Layer,
    /// The layer before, kept for its memory, like the candidates.
    spare: Layer,
    candidates: Vec<Candidate>,
    seen: Seen,
    trails: Trails,
    /// The goal, or else the board with the lowest score in this stage.
    best: Node,
    best_depth: usize,
    goal_hash: u64,
}

#[derive(Default)]
struct Layer {
    nodes: Vec<Node>,
    /// The cells of each node in turn, and then room to read the last as 256 long.
    tiles: Vec<Tile>,
}

#[derive(Clone, Copy)]
pub struct Node {
    hash: u64,
    trail: Trail,
    pub score: i32,
    blank: u8,
    /// A bit for each direction that is worth trying next.
    exits: u8,
}

impl<'a> Beam<'a> {
    /// `start` must not be the goal.
    pub fn new(course: &'a Course<'a>, start: &Board, width: usize) -> Self {
        let mut tiles = course.tiles(start);
        let stage = course.stage(&tiles);
        let root = Node {
            hash: hash::of(&tiles),
            trail: Trail::EMPTY,
            score: course.total(stage, &tiles),
            blank: start.blank() as u8,
            exits: 0b1111,
        };
        tiles.resize(256, PADDING);
        Self {
            course,
            width,
            stage,
            depth: 0,
            layer: Layer {
                nodes: vec![root],
                tiles,
            },
            spare: Layer::default(),
            candidates: Vec::new(),
            seen: Seen::new(REMEMBERED * width.max(256)),
            trails: Trails::default(),
            best: root,
            best_depth: 0,
            goal_hash: hash::of(&course.tiles(&course.goal)),
        }
    }

    /// Goes one move deeper.
    pub fn advance(&mut self) -> Status {
        self.depth += 1;
        self.expand();
        let width = match self.stage {
            0 => self.width.min(AMPLE_NEAR_GOAL + self.width / 16),
            _ => self.width,
        };
        keep_best(&mut self.candidates, width, self.course.goal.shape());
        mem::swap(&mut self.layer, &mut self.spare);
        self.make_nodes();
        self.drop_repeats();
        if let Some(goal) = self.make_boards() {
            (self.best, self.best_depth) = (goal, self.depth);
            return Status::Arrived;
        }
        let Some((&leader, tiles)) = self.boards().min_by_key(|(node, _)| node.score) else {
            return Status::Stalled;
        };
        let (stage, shape) = (self.course.stage(tiles), self.course.goal.shape());
        if stage < self.stage {
            self.enter(stage, leader);
        } else if leader.score < self.best.score {
            (self.best, self.best_depth) = (leader, self.depth);
        }
        let patience = 30 + 2 * (shape.rows() + shape.columns());
        match self.depth > self.best_depth + patience || self.trails.is_full() {
            true => Status::Stalled,
            false => Status::Searching,
        }
    }

    /// The blank's steps to the goal once it has arrived, and until then to the best board so far.
    pub fn best_steps(&self) -> Vec<Direction> {
        self.trails.steps(self.best.trail)
    }

    /// The boards of the layer.
    pub fn boards(&self) -> impl Iterator<Item = (&Node, &[Tile])> + Clone {
        self.layer.nodes.iter().zip(
            self.layer
                .tiles
                .chunks_exact(self.course.goal.cells().len()),
        )
    }

    /// Scores the layer afresh, since the scores of two stages cannot be compared.
    fn enter(&mut self, stage: usize, leader: Node) {
        let boards = self
            .layer
            .tiles
            .chunks_exact(self.course.goal.cells().len());
        for (node, tiles) in self.layer.nodes.iter_mut().zip(boards) {
            node.score = self.course.total(stage, tiles);
        }
        (self.stage, self.best_depth) = (stage, self.depth);
        self.best = Node {
            score: i32::MAX,
            ..leader
        };
    }

    /// Scores every move from the layer.
    ///
    /// Boards with the same slide go together, which keeps its tables in the cache and makes the
    /// branches predictable. That also leaves the next layer in runs of like boards.
    #[inline(never)]
    fn expand(&mut self) {
        let (course, score) = (self.course, self.course.score(self.stage));
        let Layer { nodes, tiles } = &self.layer;
        let cells = course.goal.cells().len();
        let board = |parent: u32| {
            tiles[parent as usize * cells..]
                .first_chunk()
                .expect("the layer is padded")
        };
        self.candidates.clear();
        for (direction, blank, parents) in runs(nodes) {
            let Some(slide) = course.slide(blank.into(), direction) else {
                continue;
            };
            let (change, first) = (score.change(slide), self.candidates.len());
            self.candidates.extend(parents.map(|parent| {
                let score = nodes[parent as usize].score + change(board(parent));
                Candidate {
                    score,
                    parent,
                    direction,
                    tiles: 1,
                    home: board(parent)[slide.to % 256].home,
                    blank: slide.to as u8,
                }
            }));
            if course.metric == Metric::Multi {
                for index in first..self.candidates.len() {
                    let mut candidate = self.candidates[index];
                    let (mut tiles, mut slide) = (*board(candidate.parent), slide);
                    while let Some(next) = course.slide(slide.to, direction) {
                        score.play(&mut tiles, mem::replace(&mut slide, next));
                        candidate.score += score.change(slide)(&tiles);
                        candidate.tiles += 1;
                        candidate.blank = slide.to as u8;
                        self.candidates.push(candidate);
                    }
                }
            }
        }
    }

    /// Gives each candidate a node in the layer. Its trail is still its parent's.
    fn make_nodes(&mut self) {
        let (course, parents) = (self.course, &self.spare);
        let (cells, blank) = (course.goal.cells().len(), course.goal.blank() as u8);
        let node = |candidate: &Candidate| {
            let parent = parents.nodes[candidate.parent as usize];
            let change = match candidate.tiles {
                // A wide layer is not in the cache, so its boards are best left unread.
                1 => hash::change(
                    blank,
                    candidate.home,
                    parent.blank.into(),
                    candidate.blank.into(),
                ),
                _ => {
                    let tiles = &parents.tiles[candidate.parent as usize * cells..];
                    let change =
                        |it: &Slide| hash::change(blank, tiles[it.to].home, it.from, it.to);
                    slides(course, parent.blank, candidate)
                        .map(change)
                        .fold(0, u64::wrapping_add)
                }
            };
            Node {
                hash: parent.hash.wrapping_add(change),
                trail: parent.trail,
                score: candidate.score,
                blank: candidate.blank,
                exits: exits(course.metric, candidate.direction),
            }
        };
        self.layer.nodes.clear();
        self.layer.nodes.extend(self.candidates.iter().map(node));
    }

    /// This is a loop of its own, with no branch, so that its cache misses overlap.
    fn drop_repeats(&mut self) {
        let (nodes, candidates, mut kept) = (&mut self.layer.nodes, &mut self.candidates, 0);
        for index in 0..nodes.len() {
            let node = nodes[index];
            (nodes[kept], candidates[kept]) = (node, candidates[index]);
            kept += usize::from(self.seen.insert(node.hash) | (node.hash == self.goal_hash));
        }
        nodes.truncate(kept);
        candidates.truncate(kept);
    }

    /// Plays each candidate's move, until one leads to the goal.
    fn make_boards(&mut self) -> Option<Node> {
        let (course, score) = (self.course, self.course.score(self.stage));
        let (cells, Layer { nodes, tiles }) = (course.goal.cells().len(), &mut self.layer);
        tiles.resize(nodes.len() * cells + 256, PADDING);
        for (tiles, candidate) in tiles.chunks_exact_mut(cells).zip(&self.candidates) {
            tiles.copy_from_slice(&self.spare.tiles[candidate.parent as usize * cells..][..cells]);
        }
        let boards = nodes.iter_mut().zip(tiles.chunks_exact_mut(cells));
        for ((node, tiles), candidate) in boards.zip(&self.candidates) {
            let parent = candidate.parent as usize;
            for slide in slides(course, self.spare.nodes[parent].blank, candidate) {
                self.trails.extend(&mut node.trail, slide.direction);
                score.play(tiles, slide);
            }
            if node.hash == self.goal_hash && *tiles == course.tiles(&course.goal) {
                return Some(*node);
            }
        }
        None
    }
}

/// The slides that make the move of `candidate`, from a board with this `blank`.
#[inline]
fn slides<'a>(
    course: &'a Course,
    blank: u8,
    candidate: &Candidate,
) -> impl Iterator<Item = &'a Slide> {
    let (mut cell, direction) = (usize::from(blank), candidate.direction);
    (0..candidate.tiles).map(move |_| {
        let slide = course.slide(cell, direction).expect("it was scored");
        cell = slide.to;
        slide
    })
}

/// The widest beam whose layers fit 160 MB, and whose trails have room for the like of `path`.
pub fn widest(course: &Course, path: &[Move]) -> usize {
    let shape = course.goal.shape();
    let moves = if course.metric.allows(2) {
        shape.landscape().columns()
    } else {
        4
    };
    // The sizes are written out, so that the width is the same on every platform.
    let (node, candidate, run) = (24 + 2 * shape.cells(), 12, 12);
    let steps: usize = path.iter().map(|step| usize::from(step.tiles)).sum();
    (160_000_000 / (2 * node + 4 * REMEMBERED + moves * candidate + run)).min(Trails::STEPS / steps)
}

/// The runs of `nodes` that have a blank's cell and an exit in common, with like runs together.
fn runs(nodes: &[Node]) -> Vec<(Direction, u8, Range<u32>)> {
    let (mut runs, mut first) = (Vec::new(), 0);
    for run in nodes.chunk_by(|a, b| (a.blank, a.exits) == (b.blank, b.exits)) {
        let (Node { blank, exits, .. }, end) = (run[0], first + run.len() as u32);
        let open = Direction::ALL
            .into_iter()
            .filter(|&way| exits >> way as u8 & 1 == 1);
        runs.extend(open.map(|direction| (direction, blank, first..end)));
        first = end;
    }
    runs.sort_unstable_by_key(|(way, blank, run)| {
        (*way as u64) << 40 | u64::from(*blank) << 32 | u64::from(run.start)
    });
    runs
}

/// No short path turns back, nor makes two multi-tile moves along one line.
fn exits(metric: Metric, last: Direction) -> u8 {
    let onward = u8::from(metric == Metric::Multi) << last as u8;
    !(1 << last.opposite() as u8 | onward)
}
