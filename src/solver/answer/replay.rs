//! Playing the moves of an answer, and counting them.

use super::{Attempt, Outcome, Token};
use crate::puzzle::{Board, Direction, MAX_CELLS, Metric, Move, Moves, Notation, Shape};

/// By byte, the direction of which it is the letter, in either case.
const LETTERS: [Option<Direction>; 256] = {
    let (mut letters, mut nth) = ([None; 256], 0);
    while nth < 8 {
        letters[b"dlruDLRU"[nth] as usize] = Some(Direction::ALL[nth % 4]);
        nth += 1;
    }
    letters
};

/// A board in play. After a move that fails, only its count of moves is meaningful.
pub(in crate::solver) struct Replay {
    shape: Shape,
    metric: Metric,
    /// The blank's cell holds whichever tile was there last.
    cells: [u8; MAX_CELLS],
    blank: usize,
    /// By direction, a bit for each cell that the blank can leave that way.
    exits: [u32; 4],
    strides: [isize; 4],
    played: usize,
    /// The direction in which the blank would go on with its last move.
    heading: Option<Direction>,
}

impl Replay {
    #[inline]
    pub(in crate::solver) fn new(start: &Board, metric: Metric) -> Self {
        let shape = start.shape();
        let (all, top) = ((1u32 << shape.cells()) - 1, (1 << shape.columns()) - 1);
        let not_left = all - all / top;
        Self {
            shape,
            metric,
            cells: std::array::from_fn(|cell| start.tile(cell)),
            blank: start.blank(),
            exits: [all >> shape.columns(), not_left, not_left >> 1, all - top],
            strides: Direction::ALL.map(|direction| direction.stride(shape)),
            played: 0,
            heading: None,
        }
    }

    #[inline]
    pub(in crate::solver) fn board(&self) -> Board {
        let mut cells = self.cells;
        cells[self.blank % MAX_CELLS] = 0;
        Board::from_permutation(self.shape, cells, self.blank)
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

    /// Plays the legal moves that `text` begins with as bare letters, which is how programs write
    /// paths, and returns the rest.
    #[inline]
    pub(super) fn play_letters<'t>(&mut self, text: &'t [u8], notation: Notation) -> &'t [u8] {
        let is_reversed = match notation {
            Notation::Blank => false,
            Notation::Tile => true,
            Notation::Number => return text,
        };
        let mut rest = text;
        while let [letter, after @ ..] = rest
            && let Some(direction) = LETTERS[usize::from(*letter)]
            // Before anything else, the letter may begin a word or have a count.
            && after.first().is_none_or(|&next| LETTERS[usize::from(next)].is_some())
            && self.go(if is_reversed { direction.opposite() } else { direction })
        {
            rest = after;
        }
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
        Moves::from_cell(self.shape, self.blank, self.metric).find(|step| {
            let distance = self.strides[step.direction as usize] * isize::from(step.tiles);
            usize::from(self.cells[self.blank.wrapping_add_signed(distance)]) == tile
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
        let is_legal = self.exits[direction as usize] >> self.blank & 1 == 1;
        if is_legal {
            let next = self
                .blank
                .wrapping_add_signed(self.strides[direction as usize]);
            self.cells[self.blank % MAX_CELLS] = self.cells[next % MAX_CELLS];
            self.blank = next;
        }
        is_legal
    }
}
