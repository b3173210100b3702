use std::fmt;
use std::str::FromStr;

use super::error::Cause;
use super::{Board, BoardError, Excerpt, Move};

/// A way to write moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Notation {
    /// Letters that name the blank's motion, as contest judges use.
    #[default]
    Blank,
    /// Letters that name the tile's motion.
    Tile,
    /// The numbers of the tiles moved; of several that slide together, the farthest.
    Number,
}

impl Notation {
    /// Writes `moves` as played from `start`. A tile number for a move off the board is `?`.
    ///
    /// ```
    /// use tilebase::{Direction, Notation};
    ///
    /// let start = "123456078".parse()?;
    /// let moves = [Direction::Right.into(); 2];
    /// assert_eq!(Notation::Blank.spell(&start, &moves).to_string(), "rr");
    /// assert_eq!(Notation::Tile.spell(&start, &moves).to_string(), "ll");
    /// assert_eq!(Notation::Number.spell(&start, &moves).to_string(), "7 8");
    /// # Ok::<(), tilebase::BoardError>(())
    /// ```
    pub fn spell(self, start: &Board, moves: &[Move]) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Self::Blank => moves.iter().try_for_each(|step| fmt::Display::fmt(step, f)),
            Self::Tile => moves.iter().try_for_each(|&step| {
                let direction = step.direction.opposite();
                fmt::Display::fmt(&Move { direction, ..step }, f)
            }),
            Self::Number => write_tile_numbers(f, *start, moves),
        })
    }

    /// Like [`Notation::spell`], but a run of one letter is that letter and a count: `l3dru2`.
    /// Tile numbers have no runs.
    pub fn spell_runs(self, start: &Board, moves: &[Move]) -> impl fmt::Display {
        let runs = moves.chunk_by(move |a, b| a.direction == b.direction && self != Self::Number);
        let merge = |run: &[Move]| Move {
            tiles: (run.iter()).fold(0u8, |tiles, step| tiles.saturating_add(step.tiles)),
            ..run[0]
        };
        let runs: Vec<Move> = runs.map(merge).collect();
        fmt::from_fn(move |f| write!(f, "{}", self.spell(start, &runs)))
    }
}

fn write_tile_numbers(f: &mut fmt::Formatter<'_>, mut board: Board, moves: &[Move]) -> fmt::Result {
    for (played, &step) in moves.iter().enumerate() {
        if played > 0 {
            f.write_str(" ")?;
        }
        let Some(next) = board.play(step) else {
            return f.write_str("?");
        };
        write!(f, "{}", board.cells()[next.blank()])?;
        board = next;
    }
    Ok(())
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Blank => "blank",
            Self::Tile => "tile",
            Self::Number => "number",
        })
    }
}

impl FromStr for Notation {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        match text.to_ascii_lowercase().as_str() {
            "blank" => Ok(Self::Blank),
            "tile" => Ok(Self::Tile),
            "number" => Ok(Self::Number),
            _ => Err(BoardError::from(Cause::UnknownName {
                found: Excerpt::of(text),
                setting: "notation",
                choices: "blank, tile or number",
            })),
        }
    }
}
