//! What each column is for. This is decided here alone, for headers, JSON keys and positions alike.

use std::ops::Range;

use super::reading::Reading;
use super::selection::{find, is_named};
use crate::cli::error::Fault;

/// Columns that never hold a board: row numbers, and what tilebase itself prints.
const NOT_BOARDS: [&str; 7] = ["#", "id", "index", "distance", "path", "next", "count"];

const SETTINGS: [&str; 2] = ["shape", "metric"];

fn is_one_of(name: &str, names: &[&str]) -> bool {
    names.iter().any(|other| is_named(name, other))
}

pub fn is_known_name(name: &str) -> bool {
    is_one_of(name, &NOT_BOARDS) || is_one_of(name, &["start", "goal", "moves"])
}

#[derive(Debug, Clone, Default)]
pub struct Roles {
    /// A start; a start and a goal; or their cells.
    pub boards: Vec<usize>,
    pub moves: Option<usize>,
    /// Unread columns that must not hold a board, because it might be the goal that nobody gave.
    pub watched: Vec<usize>,
    /// A column named `goal` that `--columns` leaves out, or that stands beside cells.
    pub unlisted_goal: Option<usize>,
    /// Columns that say what a flag does not.
    pub shape: Option<usize>,
    pub metric: Option<usize>,
}

impl Roles {
    /// The roles of columns with these `names`, which are none if there is no header.
    pub fn new(names: &[String], reading: &Reading) -> Result<Self, Fault> {
        let mut roles = match &reading.columns {
            Some(columns) => Self::listed(columns.positions(names)?, names, reading)?,
            None => Self::named(names, reading)?,
        };
        if roles.moves.is_some_and(|at| roles.boards.contains(&at)) {
            return Err(Fault::NoMoves);
        }
        let column = |name: &str| find(names, name).ok().flatten();
        roles.shape = column("shape").filter(|_| !reading.boards.has_shape());
        roles.metric = reading.assumed_metric.and(column("metric"));
        Ok(roles)
    }

    /// The roles of these `fields` of a row with no header: boards, and then any moves.
    pub fn in_order(mut fields: Vec<usize>, has_moves: bool) -> Self {
        Self {
            moves: fields.pop_if(|_| has_moves),
            boards: fields,
            ..Self::default()
        }
    }

    /// Whether any text in this column would leave the query as it is, as far as it is no board.
    pub fn is_free(&self, position: usize) -> bool {
        let settings = [self.unlisted_goal, self.shape, self.metric];
        !self.boards.contains(&position) && !settings.contains(&Some(position))
    }

    /// Checks that a row of `width` columns has all that have a role, and the `kept` ones.
    pub fn check_within(&self, width: usize, kept: &[usize]) -> Result<(), Fault> {
        match self.boards.iter().chain(&self.moves).chain(kept).max() {
            Some(&last) if last >= width => Err(Fault::NoSuchColumn(last + 1)),
            _ => Ok(()),
        }
    }

    /// Leaves unread the columns beside the numbered `cells` of a start, unless they hold a goal.
    pub fn narrow_to(
        &mut self,
        cells: Range<usize>,
        reading: &Reading,
        is_board: impl Fn(usize) -> bool,
    ) {
        if (cells.len() + 1..2 * cells.len()).contains(&self.boards.len()) {
            let is_read = |at: &usize| cells.contains(at) || is_board(*at);
            (self.boards, self.watched) = self.boards.iter().copied().partition(is_read);
            self.watched.retain(|_| !reading.boards.has_goal());
        }
    }

    /// The columns as the user listed them. The last is the moves, unless it must be a board.
    fn listed(mut boards: Vec<usize>, names: &[String], reading: &Reading) -> Result<Self, Fault> {
        let has_name = |at: usize, name| names.get(at).is_some_and(|it| is_named(it, name));
        let is_goal = |&at: &usize| has_name(at, "goal");
        let moves = match reading.moves {
            None => None,
            Some(_) if boards.len() == 1 || boards.last().is_some_and(is_goal) => {
                Some(moves_column(names)?)
            }
            Some(_) => boards.pop(),
        };
        // To list `start` alone is the way to leave out the goal beside it.
        let is_goal_open = boards.len() != 2
            && !has_name(boards[0], "start")
            && !boards.iter().chain(&moves).any(is_goal)
            && !reading.boards.has_goal();
        Ok(Self {
            unlisted_goal: if is_goal_open {
                find(names, "goal")?
            } else {
                None
            },
            boards,
            moves,
            ..Self::default()
        })
    }

    /// The columns named `start`, `goal` and `moves`. Without a `start`, the others are boards.
    fn named(names: &[String], reading: &Reading) -> Result<Self, Fault> {
        let (start, goal) = (find(names, "start")?, find(names, "goal")?);
        let moves = reading.moves.map(|_| moves_column(names)).transpose()?;
        let mut others: Vec<usize> = (0..names.len())
            .filter(|&position| ![start, goal, moves].contains(&Some(position)))
            .filter(|&position| !is_one_of(&names[position], &NOT_BOARDS))
            // An unnamed first column is an index.
            .filter(|&position| position > 0 || !names[0].is_empty())
            .collect();
        let mut boards = match start {
            Some(start) => vec![start],
            None => {
                let kept = reading.keep.positions(names)?;
                others.retain(|&position| !is_one_of(&names[position], &SETTINGS));
                // A kept column is an id, unless the boards cannot do without it.
                if others.len() > 2 {
                    others.retain(|position| !kept.contains(position));
                }
                std::mem::take(&mut others)
            }
        };
        if boards.is_empty() {
            return Err(Fault::no_such_name("start", names));
        }
        let unlisted_goal = goal.filter(|_| boards.len() > 2);
        boards.extend(goal.filter(|_| unlisted_goal.is_none()));
        let has_goal = goal.is_some() || reading.boards.has_goal();
        Ok(Self {
            boards,
            moves,
            unlisted_goal,
            watched: if has_goal { Vec::new() } else { others },
            ..Self::default()
        })
    }
}

/// The column named `moves`, or else the last. Never one that tilebase itself printed: grading a
/// data set's own `path` would pass every row.
fn moves_column(names: &[String]) -> Result<usize, Fault> {
    let last = (names.len().checked_sub(1)).filter(|&last| !is_known_name(&names[last]));
    find(names, "moves")?.or(last).ok_or(Fault::NoMoves)
}
