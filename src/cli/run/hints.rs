//! What a run that went well may still have got wrong. The commonest cause is another goal.

use std::fmt;
use std::ops::AddAssign;

use crate::cli::syntax::Query;
use crate::cli::syntax::grid::MAX_SIDE;
use crate::puzzle::goals::NAMED_GOALS;
use crate::puzzle::{Board, Shape};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Hint {
    /// Nobody gave a goal for boards of these shapes. Only a person at a terminal is told.
    Assumed(Vec<Shape>),
    /// And no row reaches the one that was assumed.
    NoneReach(Vec<Shape>),
    /// This many rows have a goal, and the others, of these shapes, have none.
    SomeGoals(u64, Vec<Shape>),
    TwoLoneBoards,
    /// The file and the line of a quoted field that holds a whole row.
    SwallowedRow(String, u64),
    /// The file and the line of a row that was answered.
    PerhapsHeader(String, u64),
    /// The file and the line of a row whose first tile could not be played.
    PerhapsDistance(String, u64),
}

/// Which rows had a goal of their own.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Goals {
    own: u64,
    /// A bit for the shape of each row that had none.
    shapes: u64,
    is_any_reached: bool,
}

fn bit(shape: Shape) -> u64 {
    if !shape.is_small() {
        return 0;
    }
    1 << ((shape.rows() - 1) * MAX_SIDE + shape.columns() - 1)
}

impl Goals {
    #[inline]
    pub(super) fn count(&mut self, query: &Query, rows: u64, is_any_reached: bool) {
        match query.has_own_goal {
            true => self.own += rows,
            false => self.shapes |= bit(query.start.shape()),
        }
        self.is_any_reached |= is_any_reached;
    }

    /// The hints for a run without `--goal`, given whether it had just two rows of bare boards.
    pub(super) fn hints(&self, has_two_plain_rows: bool) -> impl Iterator<Item = Hint> {
        let sides = (2..=MAX_SIDE).flat_map(|rows| (2..=MAX_SIDE).map(move |it| (rows, it)));
        let shapes = sides.filter_map(|(rows, columns)| Shape::new(rows, columns).ok());
        let shapes: Vec<Shape> = shapes.filter(|&it| self.shapes & bit(it) != 0).collect();
        let may_be_pair = has_two_plain_rows && self.own == 0 && shapes.len() == 1;
        let about_goal = match self.own {
            _ if shapes.is_empty() => None,
            0 if self.is_any_reached => Some(Hint::Assumed(shapes)),
            0 => Some(Hint::NoneReach(shapes)),
            own => Some(Hint::SomeGoals(own, shapes)),
        };
        about_goal
            .into_iter()
            .chain(may_be_pair.then_some(Hint::TwoLoneBoards))
    }
}

impl AddAssign for Goals {
    fn add_assign(&mut self, other: Self) {
        self.own += other.own;
        self.shapes |= other.shapes;
        self.is_any_reached |= other.is_any_reached;
    }
}

fn assumed(shapes: &[Shape]) -> String {
    let goals: Vec<String> = shapes
        .iter()
        .map(|&it| Board::standard(it).to_string())
        .collect();
    format!("the goal {} was assumed", goals.join(" or "))
}

/// The way out for boards of these `shapes` that do not reach the standard goal.
fn other_goals(shapes: &[Shape]) -> String {
    // A board reaches exactly the goals of one parity.
    let reached = NAMED_GOALS.into_iter().filter(|(_, goal)| {
        (shapes.iter()).all(|&shape| !goal(shape).can_reach(&Board::standard(shape)))
    });
    let flags: Vec<String> = reached
        .map(|(name, goal)| format!("--goal {name} ({})", goal(shapes[0])))
        .collect();
    match flags.is_empty() {
        true => "to use another, give --goal".to_owned(),
        false => format!("every row would reach {}", flags.join(" or ")),
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Assumed(shapes) => write!(
                f,
                "{}; for another, give --goal blank-first, --goal snail or --goal BOARD",
                assumed(shapes)
            ),
            Self::NoneReach(shapes) => write!(f, "{}, and no row reaches it; {}", assumed(shapes), other_goals(shapes)),
            Self::SomeGoals(own, shapes) => write!(
                f,
                "some rows have a goal ({own} of them), and for the others {}; \
                 fill theirs in, or give --goal",
                assumed(shapes)
            ),
            Self::TwoLoneBoards => f.write_str(
                "each line is a query of its own; for a start line and then a goal line, give --pairs",
            ),
            Self::SwallowedRow(file, line) => write!(
                f,
                "{file}:{line}: a quoted field runs over a line that is a whole row, which got no \
                 answer; if the quote is a stray one, remove it"
            ),
            Self::PerhapsHeader(file, line) => write!(
                f,
                "{file}:{line}: this line was read as a board; if it is a header give --header, \
                 and if not, --no-header"
            ),
            Self::PerhapsDistance(file, line) => write!(
                f,
                "{file}:{line}: the number after the boards was played as a tile; if it is a \
                 distance, choose the boards and the moves with --columns"
            ),
        }
    }
}
