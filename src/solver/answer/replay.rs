//! Playing the moves of an answer, and counting them.

use super::{Attempt, Outcome, Token};
use crate::puzzle::{Board, Cursor, Direction, MAX_CELLS, Metric, Move, Moves, Notation, Shape};

/// By byte, the direction of the blank for which it is the letter, in either case.
type Letters = [Option<Direction>; 256];

const fn letters(in_order: &[u8; 4]) -> Letters {
    let (mut letters, mut nth) = ([None; 256], 0);
    while nth < 4 {
        letters[in_order[nth] as usize] = Some(Direction::ALL[nth]);
        letters[in_order[nth].to_ascii_uppercase() as usize] = Some(Direction::ALL[nth]);
        nth += 1;
    }
    letters
}

static BLANK_LETTERS: Letters = letters(b"dlru");
static TILE_LETTERS: Letters = letters(b"urld");

/// A board in play. After a move that fails, only its count of moves is meaningful.
pub(in crate::solver) struct Replay {
    shape: Shape,
    metric: Metric,
    cells: [u8; MAX_CELLS],
    blank: Cursor,
    strides: [i64; 4],
    played: usize,
    /// The direction in which the blank would go on with its last move.
    heading: Option<Direction>,
}

impl Replay {
    #[inline]
    pub(in crate::solver) fn new(start: &Board, metric: Metric) -> Self {
        let shape = start.shape();
        Self {
            shape,
            metric,
            cells: start.padded(),
            blank: Cursor::at(shape, start.blank()),
            strides: Cursor::strides(shape),
            played: 0,
            heading: None,
        }
    }

    #[inline]
    pub(in crate::solver) fn board(&self) -> Board {
        Board::from_permutation(self.shape, self.cells, self.blank.cell())
    }

    pub(in crate::solver) fn played(&self) -> usize {
        self.played
    }

    #[inline]
    pub(super) fn ended(&self) -> Attempt {
        Attempt {
            length: self.played,
            outcome: Outcome::Ends(self.board()),
        }
    }

    pub(super) fn stopped(&self, readable: bool) -> Attempt {
        Attempt {
            length: self.played,
            outcome: Outcome::Stops { readable },
        }
    }

    /// Plays the legal moves that an answer begins with as bare letters, which is how programs
    /// write paths, and returns the rest. Nothing must have been played before.
    #[inline]
    pub(super) fn play_letters<'t>(&mut self, answer: &'t [u8], notation: Notation) -> &'t [u8] {
        let letters = match notation {
            Notation::Blank => &BLANK_LETTERS,
            Notation::Tile => &TILE_LETTERS,
            Notation::Number => return answer,
        };
        let direction_of = |letter: &u8| letters[usize::from(*letter)];
        let (mut blank, mut count) = (self.blank, 0);
        while let Some(direction) = answer.get(count).and_then(direction_of)
            && let Some(next) = self.slide_from(blank, direction)
        {
            (blank, count) = (next, count + 1);
        }
        self.put_blank(blank);
        // If anything but a letter follows the last, that may begin a word or have a count.
        if answer
            .get(count)
            .is_some_and(|next| direction_of(next).is_none())
            && let Some(last) = answer[..count].last().and_then(direction_of)
        {
            self.slide(last.opposite());
            count -= 1;
        }
        let (played, rest) = answer.split_at(count);
        self.heading = played.last().and_then(direction_of);
        self.played = match self.metric {
            Metric::Single => count,
            Metric::Multi => played.chunk_by(u8::eq_ignore_ascii_case).count(),
        };
        rest
    }

    /// Plays `token`, and says whether that was legal.
    pub(in crate::solver) fn play(&mut self, token: Token) -> bool {
        match token {
            Token::Go(direction, count) => {
                // The edge of the board ends this loop, however large the count.
                let is_legal = (0..count).all(|_| self.go(direction));
                self.played -= usize::from(!is_legal && self.extends_last(direction));
                is_legal
            }
            Token::Tile(tile, direction) => self
                .step_that_slides(tile)
                .filter(|step| direction.is_none_or(|direction| direction == step.direction))
                .is_some_and(|step| self.play_step(step)),
            Token::Unreadable => false,
        }
    }

    /// Plays `step` as a move of its own, and says whether that was legal.
    #[inline]
    pub(super) fn play_step(&mut self, step: Move) -> bool {
        let is_legal = (0..step.tiles).all(|_| self.slide(step.direction));
        self.played += usize::from(is_legal);
        self.heading = None;
        is_legal
    }

    /// The legal move that slides `tile`, as the farthest if it slides several.
    pub(in crate::solver) fn step_that_slides(&self, tile: usize) -> Option<Move> {
        let blank = self.blank.cell();
        Moves::from_cell(self.shape, blank, self.metric).find(|step| {
            let distance = step.direction.stride(self.shape) * isize::from(step.tiles);
            usize::from(self.cells[blank.wrapping_add_signed(distance)]) == tile
        })
    }

    /// Takes the blank one cell further. In the multi-tile metric, a run in one direction is one move.
    #[inline]
    fn go(&mut self, direction: Direction) -> bool {
        let is_legal = self.slide(direction);
        if is_legal {
            self.played += usize::from(!self.extends_last(direction));
            self.heading = Some(direction);
        }
        is_legal
    }

    #[inline]
    fn extends_last(&self, direction: Direction) -> bool {
        self.metric == Metric::Multi && self.heading == Some(direction)
    }

    #[inline]
    fn slide(&mut self, direction: Direction) -> bool {
        let next = self.slide_from(self.blank, direction);
        self.put_blank(next.unwrap_or(self.blank));
        next.is_some()
    }

    #[inline]
    fn put_blank(&mut self, blank: Cursor) {
        (self.blank, self.cells[blank.cell()]) = (blank, 0);
    }

    /// Copies a tile into `blank`, if there is one that way, and returns where the blank belongs.
    #[inline(always)]
    fn slide_from(&mut self, blank: Cursor, direction: Direction) -> Option<Cursor> {
        let next = blank.after(self.strides[direction as usize])?;
        self.cells[blank.cell()] = self.cells[next.cell()];
        Some(next)
    }
}
