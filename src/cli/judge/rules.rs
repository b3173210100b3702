//! The judges, and what each reads and prints.

use clap::ValueEnum;

use super::cases::Case;
use crate::error::Result;
use crate::puzzle::Notation;
use crate::solver::Solver;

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
    /// HDU 3567: a count, then start and goal lines; prints numbered distances and paths
    Hdu3567,
    /// AcWing 845: nine spaced cells; prints the distance
    Acwing845,
    /// Aizu ALDS1_13_B: three lines of three cells; prints the distance
    Aizu,
    /// LeetCode 773: a 2x3 board as nested lists; prints the distance
    Leetcode773,
    /// UVa 652: a count, then lines of nine spaced cells; prints paths between empty lines
    Uva652,
    /// hihoCoder 1312: a count, then 3x3 grids; prints the distance
    Hiho1312,
    /// UVa 10181: a count, then 4x4 grids; prints a path in capitals
    Uva10181,
    /// Aizu ALDS1_13_C: four lines of four cells; prints the distance
    Aizu13c,
}

pub struct Rules {
    /// `None` if each case gives its own.
    pub goal: Option<&'static str>,
    /// Whether the number of cases comes before them.
    pub has_count: bool,
    reply: Reply,
    /// What stands for the reply where there is no path.
    no_path: &'static str,
    /// The longest path that the judge accepts.
    most_moves: Option<u8>,
}

/// The lines that answer a case.
pub struct Answer {
    pub text: String,
    /// Why the judge will reject them.
    pub warning: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reply {
    Distance,
    Path,
    PathInCapitals,
    /// With an empty line between cases.
    PathApart,
    /// The case's number and the distance, then the path.
    Numbered,
}

impl Judge {
    pub(super) fn rules(self) -> Rules {
        const EIGHT: Option<&str> = Some("123/456/780");
        const FIFTEEN: Option<&str> = Some("1234/5678/9abc/def0");
        let (goal, reply, no_path) = match self {
            Self::Lanqiao => (None, Reply::Distance, "-1"),
            Self::Luogu => (Some("123/804/765"), Reply::Distance, "-1"),
            Self::Poj1077 | Self::Hdu1043 | Self::Acwing179 => (EIGHT, Reply::Path, "unsolvable"),
            Self::Hdu3567 => (None, Reply::Numbered, "-1\n"),
            Self::Acwing845 | Self::Aizu => (EIGHT, Reply::Distance, "-1"),
            Self::Leetcode773 => (Some("123/450"), Reply::Distance, "-1"),
            Self::Uva652 => (EIGHT, Reply::PathApart, "unsolvable"),
            Self::Hiho1312 => (EIGHT, Reply::Distance, "No Solution!"),
            Self::Uva10181 => (
                FIFTEEN,
                Reply::PathInCapitals,
                "This puzzle is not solvable.",
            ),
            Self::Aizu13c => (FIFTEEN, Reply::Distance, "-1"),
        };
        let has_count = matches!(
            self,
            Self::Hdu3567 | Self::Uva652 | Self::Hiho1312 | Self::Uva10181
        );
        Rules {
            goal,
            has_count,
            reply,
            no_path,
            most_moves: (self == Self::Uva10181).then_some(50),
        }
    }
}

impl Rules {
    pub fn answer(&self, case: &Case, solver: &Solver) -> Result<Answer> {
        let lead = match self.reply {
            Reply::Numbered => format!("Case {}: ", case.number),
            Reply::PathApart if !case.is_first => "\n".to_owned(),
            _ => String::new(),
        };
        let (reply, warning) = match self.solution(case, solver)? {
            Some((moves, reply)) => (reply, self.warning(moves)),
            None => (self.no_path.to_owned(), None),
        };
        let text = lead + &reply + "\n";
        Ok(Answer { text, warning })
    }

    /// The distance, and the reply that gives it or its path.
    fn solution(&self, case: &Case, solver: &Solver) -> Result<Option<(u8, String)>> {
        let Case { start, goal, .. } = case;
        if self.reply == Reply::Distance {
            return Ok(solver.distance(start, goal)?.map(|it| (it, it.to_string())));
        }
        let Some(solutions) = solver.solve(start, goal)? else {
            return Ok(None);
        };
        let path = Notation::Blank.spell(start, &solutions.path()?).to_string();
        let reply = match self.reply {
            Reply::PathInCapitals => path.to_ascii_uppercase(),
            Reply::Numbered => format!("{}\n{path}", solutions.distance()),
            _ => path,
        };
        Ok(Some((solutions.distance(), reply)))
    }

    fn warning(&self, moves: u8) -> Option<String> {
        let most = self.most_moves.filter(|&most| moves > most)?;
        Some(format!(
            "this case needs {moves} moves, but the judge accepts at most {most}"
        ))
    }
}
