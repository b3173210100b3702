//! Work that only a complete table can do, and what to do where there is none.

use super::Error;
use super::remedy::way_out;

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
    pub fn explain(self, error: crate::Error) -> Error {
        let way_out = match (&error, self) {
            (crate::Error::MissingTable { .. }, _) => way_out(error.remedy()),
            (crate::Error::TooLargeForTable { .. }, Self::Farthest) => {
                "; give the distance as a number".to_owned()
            }
            (crate::Error::TooLargeForTable { shape }, _) if !shape.is_small() => format!(
                "; draw boards near the goal instead: \
                 tilebase sample --shape {shape} -n 100 --distance 20 --fields start,distance"
            ),
            (crate::Error::TooLargeForTable { shape }, _) => format!(
                "; draw boards with their distances instead: \
                 tilebase sample --shape {shape} -n 100 --fields start,distance"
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
