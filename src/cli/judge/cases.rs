//! Gathering boards from lines, however they are broken, and cases from boards.

use crate::cli::error::Fault;
use crate::cli::syntax::grid::{self, Grid};
use crate::puzzle::spelling::{Word, words};
use crate::puzzle::{Board, BoardParser, Shape};

pub struct Case {
    pub number: u64,
    pub start: Board,
    pub goal: Board,
}

pub struct Cases {
    goal: Option<Board>,
    shape: Shape,
    has_count: bool,
    /// The rows of a board that is not complete yet.
    grid: Grid,
    start: Option<Board>,
    announced: u64,
    answered: u64,
}

impl Cases {
    pub fn new(goal: Option<Board>, has_count: bool) -> Self {
        Self {
            goal,
            shape: goal.map_or(Shape::THREE_BY_THREE, |goal| goal.shape()),
            has_count,
            grid: Grid::default(),
            start: None,
            announced: 0,
            answered: 0,
        }
    }

    /// The cases that `line` completes.
    pub fn on_line(&mut self, line: &str) -> Result<Vec<Case>, Fault> {
        let mut cases = Vec::new();
        for board in self.boards_in(line)? {
            match self
                .start
                .take()
                .zip(Some(board))
                .or(Some(board).zip(self.goal))
            {
                Some((start, goal)) => {
                    self.answered += 1;
                    let number = self.answered;
                    cases.push(Case {
                        number,
                        start,
                        goal,
                    });
                }
                None => self.start = Some(board),
            }
        }
        Ok(cases)
    }

    fn boards_in(&mut self, line: &str) -> Result<Vec<Board>, Fault> {
        // LeetCode shows its cases as `board = [[1,2,3],[4,0,5]]`.
        let line = line.split_once("board").map_or(line, |(_, board)| board);
        let words: Vec<Word<'_>> = words(line).collect();
        if let [count] = words[..]
            && self.has_count
            && count.text.len() < self.shape.cells() - 1
            && let Ok(count) = count.text.parse()
        {
            self.check_finished()?;
            (self.announced, self.answered) = (count, 0);
            return Ok(Vec::new());
        }

        let (size, on_line) = (self.shape.cells(), grid::width(line));
        let parser = BoardParser::new().shape(self.shape);
        let read = |text: &str| parser.query(text, None).map(|(board, _)| board);
        if on_line == self.shape.columns() || on_line <= 1 {
            self.grid.push(line);
            if self.grid.cells() < size {
                return Ok(Vec::new());
            }
            return Ok(vec![std::mem::take(&mut self.grid).board(self.shape)?]);
        }
        // A board that is a cell short must not borrow one from the next line.
        if self.grid.cells() > 0 {
            self.grid.board(self.shape)?;
        }
        if !on_line.is_multiple_of(size) {
            return Ok(vec![read(line)?]);
        }
        let (mut boards, mut from, mut cells) = (Vec::new(), 0, 0);
        for word in &words {
            cells += grid::width(word.text);
            if cells >= size {
                boards.push(read(&line[from..word.end()])?);
                (from, cells) = (word.end(), 0);
            }
        }
        Ok(boards)
    }

    pub fn check_finished(&self) -> Result<(), Fault> {
        if self.grid.cells() > 0 || self.start.is_some() {
            Err(Fault::UnfinishedCase)
        } else if self.answered < self.announced {
            Err(Fault::CaseCount {
                expected: self.announced,
                found: self.answered,
            })
        } else {
            Ok(())
        }
    }
}
