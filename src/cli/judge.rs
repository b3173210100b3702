//! The input and output of online judges.

use std::io::{BufWriter, Write};

use clap::ValueEnum;

use super::error::Fault;
use super::read::{Framing, Source, is_empty_row, without_comment};
use super::{Error, Input};
use crate::puzzle::spelling::{Word, words};
use crate::puzzle::{Board, BoardParser, Notation, Shape};
use crate::solver::Solver;

const READ_LEN: usize = 1 << 16;

/// A problem on an online judge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
#[value(rename_all = "lower")]
pub enum Judge {
    /// Lanqiao PREV-19: a start line and a goal line; prints the distance
    Lanqiao,
    /// Luogu P1379: nine digits; prints the distance to 123804765
    Luogu,
    /// POJ 1077: nine spaced cells; prints a path
    Poj1077,
    /// HDU 1043: nine spaced cells; prints a path
    Hdu1043,
    /// AcWing 179: nine spaced cells; prints a path
    Acwing179,
    /// HDU 3567: a count, then start and goal lines; prints numbered distances and least paths
    Hdu3567,
    /// AcWing 845: nine spaced cells; prints the distance
    Acwing845,
    /// Aizu ALDS1_13_B: three lines of three cells; prints the distance
    Aizu,
    /// LeetCode 773: a 2x3 board as nested lists; prints the distance
    Leetcode773,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reply {
    Distance,
    Path,
    /// The input has a count of cases, and each reply their number, the distance and the path.
    Numbered,
}

impl Judge {
    /// The goal, or `None` if each case gives its own, and what to print.
    fn rules(self) -> (Option<&'static str>, Reply) {
        match self {
            Self::Lanqiao => (None, Reply::Distance),
            Self::Luogu => (Some("123/804/765"), Reply::Distance),
            Self::Poj1077 | Self::Hdu1043 | Self::Acwing179 => (Some("123/456/780"), Reply::Path),
            Self::Hdu3567 => (None, Reply::Numbered),
            Self::Acwing845 | Self::Aizu => (Some("123/456/780"), Reply::Distance),
            Self::Leetcode773 => (Some("123/450"), Reply::Distance),
        }
    }

    /// Answers every case in `input`, exactly as this judge expects.
    pub fn run(self, solver: &Solver, input: Input, out: &mut dyn Write) -> Result<(), Error> {
        let (goal, reply) = self.rules();
        let goal: Option<Board> = goal.map(str::parse).transpose()?;
        let mut cases = Cases::new(goal, reply == Reply::Numbered);
        let mut source = Source::new(input, READ_LEN, 1)?;
        let mut out = BufWriter::new(out);
        let mut last_line = 1;
        while let Some(line) = source.next_line(Framing::Lines)? {
            let text = line.text();
            let text = without_comment(&text);
            if !is_empty_row(text) {
                last_line = line.number;
                let (replies, result) = cases.answer_line(text, |case| reply.to(case, solver));
                out.write_all(replies.as_bytes()).map_err(Error::Write)?;
                result.map_err(|fault| fault.at(&source.name, line.number))?;
            }
            if !source.has_line() {
                out.flush().map_err(Error::Write)?;
            }
        }
        out.flush().map_err(Error::Write)?;
        Ok(cases
            .check_finished()
            .map_err(|fault| fault.at(&source.name, last_line))?)
    }
}

struct Case {
    number: u64,
    start: Board,
    goal: Board,
}

impl Reply {
    fn to(
        self,
        Case {
            number,
            start,
            goal,
        }: Case,
        solver: &Solver,
    ) -> crate::Result<String> {
        if self == Self::Distance {
            return Ok(format!(
                "{}\n",
                solver.distance(&start, &goal)?.map_or(-1, i32::from)
            ));
        }
        let path = solver
            .solve(&start, &goal)?
            .map(|solutions| solutions.path())
            .transpose()?;
        Ok(match (self, path) {
            (Self::Numbered, None) => format!("Case {number}: -1\n\n"),
            (Self::Numbered, Some(path)) => {
                format!(
                    "Case {number}: {}\n{}\n",
                    path.len(),
                    Notation::Blank.spell(&start, &path)
                )
            }
            (_, None) => "unsolvable\n".to_owned(),
            (_, Some(path)) => format!("{}\n", Notation::Blank.spell(&start, &path)),
        })
    }
}

/// Gathers boards from lines, however they are broken, and cases from boards.
struct Cases {
    goal: Option<Board>,
    shape: Shape,
    has_count: bool,
    /// The rows of a board that is not complete yet, and their cells.
    rows: String,
    cells: usize,
    start: Option<Board>,
    announced: u64,
    answered: u64,
}

impl Cases {
    fn new(goal: Option<Board>, has_count: bool) -> Self {
        Self {
            goal,
            shape: goal.map_or(Shape::THREE_BY_THREE, |goal| goal.shape()),
            has_count,
            rows: String::new(),
            cells: 0,
            start: None,
            announced: 0,
            answered: 0,
        }
    }

    /// The replies to the cases that `line` completes, as far as the first fault.
    fn answer_line(
        &mut self,
        line: &str,
        reply: impl Fn(Case) -> crate::Result<String>,
    ) -> (String, Result<(), Fault>) {
        let mut replies = String::new();
        let result = self.boards_in(line).and_then(|boards| {
            for board in boards {
                let (start, goal) = match (self.start.take(), self.goal) {
                    (Some(start), _) => (start, board),
                    (None, Some(goal)) => (board, goal),
                    (None, None) => {
                        self.start = Some(board);
                        continue;
                    }
                };
                self.answered += 1;
                replies += &reply(Case {
                    number: self.answered,
                    start,
                    goal,
                })?;
            }
            Ok(())
        });
        (replies, result)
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

        let cells_in = |word: &Word<'_>| word.tile().map_or(word.text.chars().count(), |_| 1);
        let on_line: usize = words.iter().map(cells_in).sum();
        let (size, parser) = (self.shape.cells(), BoardParser::new().shape(self.shape));
        let read = |text: &str| parser.query(text, None).map(|(board, _)| board);
        if on_line == self.shape.columns() || on_line <= 1 {
            self.rows
                .extend(words.iter().flat_map(|word| [word.text, " "]));
            self.cells += on_line;
            if self.cells < size {
                return Ok(Vec::new());
            }
            self.cells = 0;
            return Ok(vec![read(&std::mem::take(&mut self.rows))?]);
        }
        // A board that is a cell short must not borrow one from the next line.
        if self.cells > 0 {
            read(&self.rows)?;
        }
        if !on_line.is_multiple_of(size) {
            return Ok(vec![read(line)?]);
        }
        let (mut boards, mut from, mut cells) = (Vec::new(), 0, 0);
        for word in &words {
            cells += cells_in(word);
            if cells >= size {
                let to = word.offset + word.text.len();
                boards.push(read(&line[from..to])?);
                (from, cells) = (to, 0);
            }
        }
        Ok(boards)
    }

    fn check_finished(&self) -> Result<(), Fault> {
        if self.cells > 0 || self.start.is_some() {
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
