//! The input and output of online judges.

mod cases;

use std::io::{BufWriter, Write};

use clap::ValueEnum;

use super::error::{Error, Fault};
use super::input::{Input, Stream};
use super::syntax::line::{is_empty_row, without_comment};
use super::syntax::records::Framing;
use crate::puzzle::{Board, Notation};
use crate::solver::Solver;
use cases::{Case, Cases};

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
enum Style {
    Distance,
    Path,
    /// The input has a count of cases, and each reply their number, the distance and the path.
    Numbered,
}

impl Judge {
    /// The goal, or `None` if each case gives its own, and what to print.
    fn rules(self) -> (Option<&'static str>, Style) {
        match self {
            Self::Lanqiao => (None, Style::Distance),
            Self::Luogu => (Some("123/804/765"), Style::Distance),
            Self::Poj1077 | Self::Hdu1043 | Self::Acwing179 => (Some("123/456/780"), Style::Path),
            Self::Hdu3567 => (None, Style::Numbered),
            Self::Acwing845 | Self::Aizu => (Some("123/456/780"), Style::Distance),
            Self::Leetcode773 => (Some("123/450"), Style::Distance),
        }
    }

    /// Answers every case in `input`, exactly as this judge expects.
    pub fn run(self, solver: &Solver, input: Input, out: &mut dyn Write) -> Result<(), Error> {
        let (goal, style) = self.rules();
        let goal: Option<Board> = goal.map(str::parse).transpose()?;
        let mut cases = Cases::new(goal, style == Style::Numbered);
        let mut stream = Stream::new(input, READ_LEN, 1)?;
        let mut out = BufWriter::new(out);
        let mut last_line = 1;
        while let Some(line) = stream.peek(Framing::Lines)? {
            stream.skip_to(line.next);
            let text = line.text();
            let text = without_comment(&text);
            if !is_empty_row(text) {
                last_line = line.number;
                let place = |fault: Fault| fault.at(&stream.name, line.number);
                for case in cases.on_line(text).map_err(place)? {
                    let text = style
                        .reply(&case, solver)
                        .map_err(|error| place(error.into()))?;
                    out.write_all(text.as_bytes()).map_err(Error::Write)?;
                }
            }
            if !stream.has_line() {
                out.flush().map_err(Error::Write)?;
            }
        }
        out.flush().map_err(Error::Write)?;
        let finished = cases.check_finished();
        Ok(finished.map_err(|fault| fault.at(&stream.name, last_line))?)
    }
}

impl Style {
    fn reply(self, case: &Case, solver: &Solver) -> crate::Result<String> {
        let (number, start, goal) = (case.number, &case.start, &case.goal);
        if self == Self::Distance {
            let distance = solver.distance(start, goal)?;
            return Ok(format!("{}\n", distance.map_or(-1, i32::from)));
        }
        let solutions = solver.solve(start, goal)?;
        let path = solutions.map(|solutions| solutions.path()).transpose()?;
        let spell = |path: &[_]| Notation::Blank.spell(start, path).to_string();
        Ok(match (self, path) {
            (Self::Numbered, None) => format!("Case {number}: -1\n\n"),
            (Self::Numbered, Some(path)) => {
                format!("Case {number}: {}\n{}\n", path.len(), spell(&path))
            }
            (_, None) => "unsolvable\n".to_owned(),
            (_, Some(path)) => spell(&path) + "\n",
        })
    }
}
