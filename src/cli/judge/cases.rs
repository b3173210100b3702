//! Gathering boards from lines, however they are broken, and cases from boards.

use std::collections::VecDeque;

use crate::cli::error::{Fault, RowError};
use crate::cli::forms::text::boards::is_empty_row;
use crate::cli::forms::text::comments::Comments;
use crate::cli::forms::text::resemblance::{BARS, is_border};
use crate::cli::input::Stream;
use crate::cli::input::records::ByLine;
use crate::puzzle::spelling::{self, Word, words};
use crate::puzzle::{Board, BoardParser, Shape};

/// The words that LeetCode puts before a case, as in `Input: board = [[1,2,3],[4,0,5]]`.
const LABELS: [&str; 7] = [
    "Input:",
    "输入：",
    "输入：board",
    "int",
    "board",
    "board:",
    ":",
];

pub struct Case {
    /// Counted from 1 after each count of cases.
    pub number: u64,
    pub is_first: bool,
    /// The line on which it ends.
    pub line: u64,
    pub start: Board,
    pub goal: Board,
}

pub struct Cases {
    goal: Option<Board>,
    pub shape: Shape,
    has_count: bool,
    /// The cells of a board that is not complete yet.
    grid: String,
    start: Option<Board>,
    /// The cases that were read but not taken.
    waiting: VecDeque<Case>,
    has_any: bool,
    announced: u64,
    found: u64,
    /// The last line that was not empty.
    line: u64,
    has_ended: bool,
}

impl Cases {
    pub fn new(goal: Option<Board>, has_count: bool) -> Self {
        Self {
            goal,
            shape: goal.map_or(Shape::THREE_BY_THREE, |goal| goal.shape()),
            has_count,
            grid: String::new(),
            start: None,
            waiting: VecDeque::new(),
            has_any: false,
            announced: 0,
            found: 0,
            line: 1,
            has_ended: false,
        }
    }

    /// Puts up to `most` cases in `taken`, and waits for input only while it has none.
    ///
    /// There are none after the end of the input, or after a fault.
    pub fn take(
        &mut self,
        stream: &mut Stream,
        most: usize,
        taken: &mut Vec<Case>,
    ) -> Result<(), RowError> {
        while taken.len() < most {
            if let Some(case) = self.waiting.pop_front() {
                taken.push(case);
            } else if self.has_ended || !taken.is_empty() && !stream.has_line() {
                break;
            } else {
                let was_read = self.read_line(stream);
                self.has_ended = !matches!(was_read, Ok(true));
                was_read?;
            }
        }
        Ok(())
    }

    /// Whether there was another line.
    fn read_line(&mut self, stream: &mut Stream) -> Result<bool, RowError> {
        let read = match stream.peek(&ByLine)? {
            Some(line) => {
                stream.skip_to(line.next);
                self.add(&line.text(), line.number).map(|()| true)
            }
            None => self.check_finished().map(|()| false),
        };
        read.map_err(|fault| fault.at(&stream.name, self.line))
    }

    fn add(&mut self, text: &str, line: u64) -> Result<(), Fault> {
        let text = match Comments::On.hide_board(text, &BoardParser::new().shape(self.shape)) {
            true => text,
            false => Comments::On.strip(text),
        };
        if is_empty_row(text) {
            return Ok(());
        }
        self.line = line;
        for board in self.boards_in(without_labels(text))? {
            let (start, goal) = match (self.start.take(), self.goal) {
                (Some(start), _) => (start, board),
                (None, Some(goal)) => (board, goal),
                (None, None) => {
                    self.start = Some(board);
                    continue;
                }
            };
            self.found += 1;
            self.waiting.push_back(Case {
                number: self.found,
                is_first: !std::mem::replace(&mut self.has_any, true),
                line,
                start,
                goal,
            });
        }
        Ok(())
    }

    /// The number of cases that a line of these `words` announces, if it does.
    fn count_in(&self, words: &[Word<'_>]) -> Option<u64> {
        let [word] = words else { return None };
        // Where a case is due, `123` is a row of its grid.
        let is_row = self.found < self.announced && word.text.len() == self.shape.columns();
        let is_count = self.has_count && !is_row && word.text.len() < self.shape.cells() - 1;
        word.text.parse().ok().filter(|_| is_count)
    }

    fn boards_in(&mut self, line: &str) -> Result<Vec<Board>, Fault> {
        let words: Vec<Word<'_>> = words(line).collect();
        if let Some(count) = self.count_in(&words) {
            self.check_finished()?;
            (self.announced, self.found) = (count, 0);
            return Ok(Vec::new());
        }

        let (size, on_line) = (self.shape.cells(), width(line));
        let parser = BoardParser::new().shape(self.shape);
        let read = |text: &str| parser.query(text, None).map(|(board, _)| board);
        if on_line == self.shape.columns() || on_line <= 1 {
            if !is_border(line) {
                let line = line.replace(BARS, " ");
                (self.grid).extend(spelling::words(&line).flat_map(|word| [word.text, " "]));
            }
            if width(&self.grid) < size {
                return Ok(Vec::new());
            }
            return Ok(vec![read(&std::mem::take(&mut self.grid))?]);
        }
        // A board that is a cell short must not borrow one from the next line.
        if !self.grid.is_empty() {
            read(&self.grid)?;
        }
        if !on_line.is_multiple_of(size) {
            return Ok(vec![read(line)?]);
        }
        let (mut boards, mut from, mut cells) = (Vec::new(), 0, 0);
        for word in &words {
            cells += width(word.text);
            if cells >= size {
                boards.push(read(&line[from..word.end()])?);
                (from, cells) = (word.end(), 0);
            }
        }
        Ok(boards)
    }

    fn check_finished(&self) -> Result<(), Fault> {
        if !self.grid.is_empty() || self.start.is_some() {
            Err(Fault::UnfinishedCase)
        } else if self.found < self.announced {
            Err(Fault::CaseCount {
                expected: self.announced,
                found: self.found,
            })
        } else {
            Ok(())
        }
    }
}

/// The line without the labels at its start.
fn without_labels(line: &str) -> &str {
    let labels = words(line).take_while(|word| LABELS.contains(&word.text));
    &line[labels.last().map_or(0, |label| label.end())..]
}

/// The cells on `line`, whether spaced or packed.
fn width(line: &str) -> usize {
    let cells = |word: Word<'_>| match word.is_cell() {
        true => 1,
        false => word.text.chars().count(),
    };
    words(line).map(cells).sum()
}
