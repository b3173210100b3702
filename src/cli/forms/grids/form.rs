//! Reading the blocks of one query.

use std::sync::atomic::{AtomicBool, Ordering};

use super::blocks::{Block, Blocks, Height};
use super::rows::{grid_width, has_unclear_gap, spelling};
use crate::cli::error::Fault;
use crate::cli::forms::doubt::Doubt;
use crate::cli::forms::layout::{Form, Layout};
use crate::cli::forms::lines::Lines;
use crate::cli::forms::reading::Reading;
use crate::cli::forms::row::Draft;
use crate::cli::forms::text::boards::{self, Query};
use crate::cli::input::records::{ByLine, split};
use crate::puzzle::{Excerpt, Shape};

pub const IF_NOT_SQUARE: &str =
    "if the grids are not square, give --shape, or put an empty line after each";

#[derive(Debug)]
pub struct Grids {
    pub blocks: Blocks,
    /// How to read a board that is on one line.
    pub lines: Lines,
    /// Whether just two grids would leave open if the second is a goal.
    pub refuses_two: bool,
    /// The number above the first grid, if it was answered before that proved to be either.
    pub side_or_count: Option<u64>,
    /// Whether a grid had no size above it, which makes that number a count.
    has_bare_grid: AtomicBool,
    /// Whether a query was on one line. It is then no goal of a grid.
    has_line: AtomicBool,
}

impl Grids {
    pub fn new(height: Height, reading: &Reading) -> Self {
        Self {
            blocks: Blocks {
                height,
                are_paired: reading.pairs,
                comments: reading.comments(),
                parser: reading.boards.clone(),
            },
            lines: Lines::default(),
            refuses_two: false,
            side_or_count: None,
            has_bare_grid: AtomicBool::new(false),
            has_line: AtomicBool::new(false),
        }
    }

    pub fn layout(self, reading: Reading, first_line: u64) -> Layout {
        Layout {
            framing: Box::new(self.blocks.clone()),
            ..Layout::new(self, reading, first_line)
        }
    }

    /// Whether the `queries` that were read are two grids.
    pub fn are_two(&self, queries: u64) -> bool {
        queries == 2 && !self.has_line.load(Ordering::Relaxed)
    }

    fn query(
        &self,
        start: &Block,
        goal: Option<&Block>,
        reading: &Reading,
    ) -> Result<Box<Query>, Fault> {
        let start_text = self.spelling(start, reading)?;
        let parser = reading.parser_for(&start_text);
        let alone =
            || Query::read(&parser, &start_text, None).map_err(|it| self.explain(it, start));
        let Some(goal) = goal else {
            let query = alone()?;
            return (!self.blocks.are_paired)
                .then_some(query)
                .ok_or(Fault::Unpaired);
        };
        let goal_text = self.spelling(goal, reading);
        // The goal may be what gives the start its shape.
        match goal_text.and_then(|text| Query::read(&parser, &start_text, Some(&text))) {
            Ok(query) => Ok(query),
            Err(fault) => alone().and(Err(Fault::Below(
                goal.line,
                self.explain(fault, goal).into(),
            ))),
        }
    }

    /// The board of `block`, on one line.
    fn spelling(&self, block: &Block, reading: &Reading) -> Result<String, Fault> {
        let (rows, width) = (&block.rows, grid_width(&block.rows));
        if block.is_whole {
            let line = self.lines.without_numbers(&rows[0].text, &reading.boards)?;
            return match boards::query(line, &reading.parser_for(line)) {
                Ok(query) if query.has_own_goal => Err(Fault::NotForPairs),
                _ => Ok(line.trim().to_owned()),
            };
        }
        let text = spelling(rows, &reading.boards);
        let is_short = rows.len() < self.blocks.height_of(block);
        match (block.size, self.blocks.height) {
            (Some((height, columns)), _) => match Shape::new(height, columns)? {
                shape
                    if is_short
                        || width != columns
                        || text.split([' ', '/']).count() != shape.cells() =>
                {
                    Err(Fault::WrongSize(shape, Excerpt::of(&text)))
                }
                _ => Ok(text),
            },
            (None, Height::Announced) => Err(Fault::NoSize),
            (None, Height::All | Height::Spaced) => Ok(text),
            _ if rows.len() == 1 && self.blocks.is_board(rows) => Ok(text),
            _ if is_short && self.blocks.given_height(width).is_none() => {
                Err(Fault::NotSquare(Excerpt::of(&text)).advise(IF_NOT_SQUARE))
            }
            _ => Ok(text),
        }
    }

    /// `fault`, with a way out if the `block` seems to run on into the next board, or to have a gap.
    fn explain(&self, fault: Fault, Block { rows, size, .. }: &Block) -> Fault {
        let has_run_on = (2..rows.len()).any(|height| rows[height].repeats(&rows[..height]));
        match fault {
            Fault::Board(_) if has_run_on && size.is_none() => fault.advise(IF_NOT_SQUARE),
            Fault::Board(_) if has_unclear_gap(rows) => {
                fault.advise("if a gap is the blank, its place is not clear, so write it as 0")
            }
            _ => fault,
        }
    }

    /// Whether these `blocks`, which have `fault`, may have ended elsewhere than their query does.
    fn may_be_out_of_step(&self, blocks: &[Block], fault: &Fault) -> bool {
        let grids = blocks.iter().filter(|block| !block.is_whole);
        let heights: Vec<usize> = grids.map(|block| block.rows.len()).collect();
        match (self.blocks.height, &heights[..]) {
            (Height::All, _) | (_, []) => false,
            (Height::Announced, _) => matches!(fault.cause(), Fault::NoSize | Fault::WrongSize(..)),
            // A start may have run on into its goal.
            (Height::Spaced, heights) => heights.iter().any(|&it| it != heights[0]),
            _ => true,
        }
    }
}

impl Form for Grids {
    fn read(&self, text: &str, draft: &mut Draft<'_>) -> Result<Option<Box<Query>>, Fault> {
        let reading = draft.reading;
        for (line, above) in split(&ByLine, text.as_bytes()).zip(0..) {
            let line = String::from_utf8_lossy(line.text()?);
            (self.blocks.comments.check(&line, &reading.boards))
                .map_err(|fault| Fault::Below(above, fault.into()))?;
        }
        let blocks: Vec<Block> = self.blocks.of(text.as_bytes()).take(2).collect();
        if self.side_or_count.is_some() && blocks.first().is_some_and(|it| it.size.is_none()) {
            self.has_bare_grid.store(true, Ordering::Relaxed);
        }
        if blocks.iter().any(|block| block.rows.len() == 1) {
            self.has_line.store(true, Ordering::Relaxed);
        }
        let query = match &blocks[..] {
            [] => return Ok(None),
            [only] if only.is_whole && !self.blocks.are_paired => {
                let line = &only.rows[0].text;
                return (self.lines).read(line, &mut Draft::new(line.as_bytes(), reading, false));
            }
            [start, goal @ ..] => self.query(start, goal.first(), reading),
        };
        match query {
            Err(fault) if self.may_be_out_of_step(&blocks, &fault) => Err(fault.out_of_step()),
            query => query.map(Some),
        }
    }

    fn finish(&self, queries: u64) -> Result<Option<Doubt>, Fault> {
        let count = (self.side_or_count).filter(|_| self.has_bare_grid.load(Ordering::Relaxed));
        match count {
            Some(expected) if expected != queries => Err(Fault::QueryCount {
                expected,
                found: queries,
            }),
            None if self.refuses_two && self.are_two(queries) => Err(Fault::TwoGrids),
            _ => Ok(None),
        }
    }

    fn reads_pairs(&self) -> bool {
        true
    }
}
