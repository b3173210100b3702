//! Work that only a complete table can do, and what to do where there is none.

use super::Error;
use super::remedy::{quoted, way_out};
use crate::{Board, Metric, Recipe};

#[derive(Debug, Clone, Copy)]
pub enum Exhaustive {
    Stats,
    Export,
    /// A sample of up to 12 cells.
    Sample,
    /// A sample of the farthest boards.
    Farthest,
}

impl Exhaustive {
    /// Adds this work and a way out to `error`, if it is that there is no complete table.
    pub fn explain(self, error: crate::Error, metric: Metric, goal: &Board) -> Error {
        let (shape, is_usual) = (goal.shape(), *goal == Board::standard(goal.shape()));
        let mut sample = format!("tilebase sample --shape {shape}");
        if metric != Metric::Single {
            sample += &format!(" --metric {metric}");
        }
        if !is_usual {
            sample += &format!(" --goal {}", quoted(&goal.to_string()));
        }
        let is_all_exact = Recipe::has_patterns(shape, metric);
        let way_out = match (&error, self) {
            (crate::Error::MissingTable { .. }, _) => way_out(error.remedy()),
            (crate::Error::TooLargeForTable { .. }, Self::Farthest) => {
                "; give the distance as a number".to_owned()
            }
            (crate::Error::TooLargeForTable { .. }, _) if is_all_exact => format!(
                "; draw boards with their distances instead: \
                 {sample} -n 100 --fields start,distance"
            ),
            (crate::Error::TooLargeForTable { .. }, _) => format!(
                "; draw boards near the goal instead: \
                 {sample} -n 100 --distance {} --fields start,distance",
                if metric == Metric::Single { 20 } else { 8 }
            ),
            _ => return error.into(),
        };
        let work = match self {
            Self::Stats => "stats",
            Self::Export => "export",
            Self::Sample => "a sample of this shape",
            Self::Farthest => "--distance max",
        };
        Error::NeedsCompleteTable(work, Box::new(error), way_out)
    }
}
