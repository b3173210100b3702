//! Rows of spaced cells with a number before them, or a distance after.

use std::cmp::Ordering;
use std::fmt;

use crate::cli::error::Fault;
use crate::cli::forms::text::boards::{self, strength};
use crate::cli::forms::text::resemblance::{has_near_board, longest_path};
use crate::puzzle::spelling::Word;
use crate::puzzle::{BoardParser, MAX_SMALL_CELLS, Shape};

/// Which ends of a row have a number that is no cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Numbers {
    Before,
    After,
    Both,
}

impl Numbers {
    /// The numbers without which `row` is a query, if it is none as it stands.
    pub fn of(row: &str, parser: &BoardParser) -> Result<Option<Self>, Fault> {
        let all: Vec<Word<'_>> = parser.words(row).collect();
        let is_query = |text: &str| boards::query(text, parser).is_ok();
        if all.first().is_none_or(|it| has_near_board(it.text)) || is_query(row) {
            return Ok(None);
        }
        let fits = |numbers: &Self| numbers.strip(row, parser).is_some_and(is_query);
        let mut readings = [Self::Before, Self::After, Self::Both]
            .into_iter()
            .filter(fits);
        let (first, second) = (readings.next(), readings.next());
        let Some(first) = first else { return Ok(None) };

        let mut shapes = (2..all.len()).filter_map(|rows| Shape::new(rows, all.len() / rows).ok());
        let is_board = |&shape: &Shape| parser.clone().shape(shape).query(row, None).is_ok();
        // Rows of 4x4 boards between an id and a distance are far commoner than 3x6 boards.
        if parser.known_shape().is_none()
            && all.len() != MAX_SMALL_CELLS + 2
            && let Some(shape) = shapes.find(is_board)
        {
            return Err(Fault::NumberOrCell(shape));
        }
        // `16` or `-1` at one end is that number sooner than a blank, and a gap may stand out.
        let merit = |numbers: Self| {
            let has_blank = numbers.cells(&all).iter().any(|it| it.tile() == Some(0));
            let beside = if numbers == Self::After {
                all.len() - 1
            } else {
                1
            };
            (has_blank, strength(&all[beside]))
        };
        match second.map_or(Ordering::Greater, |it| merit(first).cmp(&merit(it))) {
            Ordering::Greater => Ok(Some(first)),
            Ordering::Less => Ok(second),
            Ordering::Equal => Err(Fault::NumberAtEitherEnd(all.len())),
        }
    }

    /// `row` without these numbers, if it has them, and spaced cells between.
    pub fn strip<'a>(self, row: &'a str, parser: &BoardParser) -> Option<&'a str> {
        let all: Vec<Word<'_>> = parser.words(row).collect();
        let [first, _, _, _, .., last] = &all[..] else {
            return None;
        };
        let is_within = |word: &Word<'_>, least: f64, most: f64| {
            let number = word.text.trim_end_matches([':', '.']).parse::<f64>();
            number.is_ok_and(|it| it.fract() == 0.0 && (least..=most).contains(&it))
        };
        let cells = self.cells(&all);
        let fits = (self == Self::After || is_within(first, 0.0, f64::MAX))
            && (self == Self::Before || is_within(last, -1.0, longest_path(cells.len()).into()))
            && !cells[0].begins_packed_board(cells.get(1));
        fits.then(|| &row[cells[0].offset..cells[cells.len() - 1].end()])
    }

    fn cells<'w, 'a>(self, all: &'w [Word<'a>]) -> &'w [Word<'a>] {
        &all[usize::from(self != Self::After)..all.len() - usize::from(self != Self::Before)]
    }
}

impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Before => "a number before its cells",
            Self::After => "a distance after its cells",
            Self::Both => "a number before its cells and a distance after",
        })
    }
}
