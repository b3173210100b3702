//! What a run that went well may still have got wrong. The commonest cause is another goal.

use std::fmt;

use crate::cli::forms::{Doubt, Query};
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
    /// With its file and its line.
    Doubt(String, u64, Doubt),
}

/// Which rows had a goal of their own.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Goals {
    own: u64,
    /// The shapes of the rows that had none.
    shapes: Vec<Shape>,
    is_any_reached: bool,
}

impl Goals {
    #[inline]
    pub(super) fn count(&mut self, query: &Query, rows: u64, is_any_reached: bool) {
        match query.has_own_goal {
            true => self.own += rows,
            false => self.add_shape(query.start.shape()),
        }
        self.is_any_reached |= is_any_reached;
    }

    fn add_shape(&mut self, shape: Shape) {
        if !self.shapes.contains(&shape) {
            self.shapes.push(shape);
            (self.shapes).sort_by_key(|it| (it.rows(), it.columns()));
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.own += other.own;
        other.shapes.iter().for_each(|&shape| self.add_shape(shape));
        self.is_any_reached |= other.is_any_reached;
    }

    /// The hints for a run without `--goal`, given whether it had just two rows of bare boards.
    pub(super) fn hints(&self, has_two_plain_rows: bool) -> impl Iterator<Item = Hint> {
        let shapes = self.shapes.clone();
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

/// A `goal` in full, or else by its ends.
fn spell(goal: Board) -> String {
    match goal.cells() {
        [first, second, .., last] if !goal.shape().is_small() => {
            format!("{first} {second} ... {last}")
        }
        _ => goal.to_string(),
    }
}

fn assumed(shapes: &[Shape]) -> String {
    let goals: Vec<String> = shapes
        .iter()
        .map(|&it| spell(Board::standard(it)))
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
        .map(|(name, goal)| format!("--goal {name} ({})", spell(goal(shapes[0]))))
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
            Self::Doubt(file, line, doubt) => write!(f, "{file}:{line}: {doubt}"),
        }
    }
}
