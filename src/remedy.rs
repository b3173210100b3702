//! Ways out of errors, as data, so that each front end can put them in its own words.

use std::fmt;
use std::path::PathBuf;

use crate::error::{Error, megabytes};
use crate::format::{Defect, Recipe};
use crate::generate::Plan;
use crate::index::MAX_DISTANCE;
use crate::puzzle::{BoardError, Excerpt, MAX_TABLE_CELLS, Metric, Notation};

/// What to do about an [`Error`]. It prints in words that fit any program.
///
/// ```
/// use tilebase::{Board, Remedy};
///
/// let error = "412503".parse::<Board>().unwrap_err();
/// assert_eq!(error.remedy(), Some(Remedy::GiveShape));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Give the shape, or write the board with row breaks.
    GiveShape,
    /// Say that this cell is the blank, or write the blank as 0.
    NameBlank(String),
    /// Make a table in the table folder.
    #[non_exhaustive]
    Install {
        /// The table to make.
        recipe: Recipe,
        /// The size of its file, in millions of bytes.
        megabytes: usize,
    },
    /// Fetch a damaged table again, or make it anew.
    #[non_exhaustive]
    Replace {
        /// The damaged file, if the table has one.
        path: Option<PathBuf>,
        /// What it should hold, if enough of it is left to tell.
        recipe: Option<Recipe>,
    },
    /// Have Git LFS fetch the file that a pointer stands for.
    FetchFromLfs,
    /// Use a later release of tilebase.
    Upgrade,
    /// Name no table, so that the one for the query is found.
    OmitTable,
    /// Ask in this metric, which is the table's.
    UseMetric(Metric),
    /// Read the moves in this notation.
    UseNotation(Notation),
    /// Do without a table: a [`Solver`](crate::Solver) searches instead.
    UseSearch,
    /// Let the search use more memory.
    RaiseMemoryLimit,
    /// Give the query more time.
    RaiseTimeLimit,
    /// Set a time limit, which replaces the budget of a search.
    SetTimeLimit,
    /// Ask for an [approximate](crate::Solver::approximate) answer.
    Approximate,
    /// Name a folder in the environment variable `TILEBASE_DIR`.
    ChooseTableFolder,
    /// Say which letters stand for the tiles, or write them as numbers.
    NameTiles,
}

impl Remedy {
    pub(crate) fn install(recipe: Recipe) -> Self {
        let megabytes = megabytes(Plan::new(recipe).map_or(0, |plan| plan.file_len()));
        Self::Install { recipe, megabytes }
    }
}

impl BoardError {
    /// The way out, unless it is just to correct the board.
    pub fn remedy(&self) -> Option<Remedy> {
        let blank = self
            .unknown_blank()
            .map(|blank| Remedy::NameBlank(blank.into()));
        blank
            .or(self.lacks_tile_names().then_some(Remedy::NameTiles))
            .or(self.lacks_shape().then_some(Remedy::GiveShape))
    }
}

impl Error {
    /// The way out, where the message alone does not make it plain.
    pub fn remedy(&self) -> Option<Remedy> {
        Some(match self {
            Self::Board(cause) | Self::Query { cause, .. } => return cause.remedy(),
            Self::Unanswered { cause, .. } => return cause.remedy(),
            Self::Format { path, cause } => match cause.defect {
                // A file of another sort must not be overwritten on our advice.
                Defect::Foreign | Defect::OtherTable(_) if cause.recipe.is_none() => return None,
                Defect::LfsPointer => Remedy::FetchFromLfs,
                _ if cause.is_from_newer_release() => Remedy::Upgrade,
                _ => Remedy::Replace {
                    path: path.clone(),
                    recipe: cause.recipe,
                },
            },
            Self::WrongShape { .. } => Remedy::OmitTable,
            Self::WrongMetric { table, .. } => Remedy::UseMetric(*table),
            &Self::MissingTable {
                shape,
                metric,
                megabytes,
            } => Remedy::Install {
                recipe: Recipe::complete(shape, metric),
                megabytes,
            },
            Self::Unplayable { readable_as, .. } => Remedy::UseNotation((*readable_as)?),
            &Self::NoSource { shape, metric } if shape.cells() <= MAX_TABLE_CELLS => {
                Remedy::install(Recipe::complete(shape, metric))
            }
            Self::NoSource { .. } => Remedy::UseSearch,
            Self::NoTableFolder => Remedy::ChooseTableFolder,
            Self::SearchLimit { .. } => Remedy::RaiseMemoryLimit,
            Self::TimeLimit { .. } => Remedy::RaiseTimeLimit,
            Self::TooFar { lower_bound, .. } if *lower_bound <= MAX_DISTANCE.into() => {
                Remedy::SetTimeLimit
            }
            Self::TooFar { .. } => Remedy::Approximate,
            _ => return None,
        })
    }
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GiveShape => f.write_str("give the shape, or put / between the rows"),
            Self::NameBlank(blank) => {
                write!(f, "if {} is the blank, write it as 0", Excerpt::of(blank))
            }
            Self::NameTiles => f.write_str("if letters stand for the tiles, list them in order"),
            Self::Install { recipe, megabytes } => {
                write!(f, "install the {recipe} ({megabytes} MB)")
            }
            Self::Replace { .. } => f.write_str("fetch it again, or generate it anew"),
            Self::FetchFromLfs => f.write_str("fetch the table with Git LFS"),
            Self::Upgrade => f.write_str("upgrade tilebase"),
            Self::OmitTable => f.write_str("name no table, and the right one is found"),
            Self::UseMetric(metric) => write!(f, "ask for {metric}-tile moves"),
            Self::UseNotation(notation) => write!(f, "for these, choose the {notation} notation"),
            Self::UseSearch => f.write_str("queries need none, since a search answers them"),
            Self::RaiseMemoryLimit => f.write_str("raise the memory limit"),
            Self::RaiseTimeLimit => write!(f, "raise the time limit, or {}", Self::Approximate),
            Self::SetTimeLimit => write!(
                f,
                "set a time limit to search for longer, or {}",
                Self::Approximate
            ),
            Self::Approximate => f.write_str("ask for an approximate answer"),
            Self::ChooseTableFolder => f.write_str("set TILEBASE_DIR to one"),
        }
    }
}
