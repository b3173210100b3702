//! Playing written moves, forwards or backwards.

use std::iter::repeat_n;

use super::Solver;
use super::answer::{Replay, Token, tokens};
use crate::draw::Drawing;
use crate::error::{Error, Result};
use crate::puzzle::{Board, Direction, Excerpt, Move, Notation};

impl Solver {
    /// The board after `moves`, which are read as [`Solver::grade`] reads them. It takes no table.
    ///
    /// ```
    /// use tilebase::{Metric, Notation, Solver};
    ///
    /// let (solver, start) = (Solver::new(Metric::Single), "283104765".parse()?);
    /// let end = solver.play(&start, "uldr", Notation::Blank)?;
    /// assert_eq!(end.to_string(), "123804765");
    /// assert_eq!(solver.play_reverse(&end, "uldr", Notation::Blank)?, start);
    /// # Ok::<(), tilebase::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Unplayable`] if a move cannot be read or played.
    pub fn play(&self, start: &Board, moves: &str, notation: Notation) -> Result<Board> {
        let mut replay = Replay::new(start, self.metric);
        for (number, token) in numbered(moves, notation, start)? {
            play(&mut replay, number, token, notation)?;
        }
        Ok(replay.board())
    }

    /// `start` and the boards along `moves`, which may be empty, to print or to save as a picture.
    ///
    /// ```
    /// use tilebase::{Metric, Notation, Solver};
    ///
    /// let drawing = Solver::new(Metric::Single).draw(&"12/03".parse()?, "r", Notation::Blank)?;
    /// assert_eq!(drawing.to_string(), "start    1: r\n1 2      1 2\n. 3      3 .");
    /// assert!(drawing.animated_svg().starts_with("<svg"));
    /// # Ok::<(), tilebase::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Solver::play`].
    pub fn draw(&self, start: &Board, moves: &str, notation: Notation) -> Result<Drawing> {
        Ok(Drawing::new(
            start,
            &self.path_of(start, moves, notation)?,
            notation,
        ))
    }

    /// The written `moves` one by one, as this metric counts them.
    pub(super) fn path_of(
        &self,
        start: &Board,
        moves: &str,
        notation: Notation,
    ) -> Result<Vec<Move>> {
        let (mut replay, mut path) = (Replay::new(start, self.metric), Vec::<Move>::new());
        for (number, token) in numbered(moves, notation, start)? {
            let from = replay.board().blank();
            play(&mut replay, number, token, notation)?;
            let board = replay.board();
            // What was played is one straight slide, or nothing.
            let Some(step) = Move::between(board.shape(), from, board.blank()) else {
                continue;
            };
            match (replay.played() - path.len(), path.last_mut()) {
                (0, Some(last)) => last.tiles += step.tiles,
                (1, _) => path.push(step),
                (count, _) => path.extend(repeat_n(Move::from(step.direction), count)),
            }
        }
        Ok(path)
    }

    /// The board from which `moves` lead to `end`.
    ///
    /// # Errors
    ///
    /// [`Error::Unplayable`] if a move cannot be read or taken back. In the multi-tile metric, a
    /// tile's number may not tell how far the blank came.
    pub fn play_reverse(&self, end: &Board, moves: &str, notation: Notation) -> Result<Board> {
        let mut replay = Replay::new(end, self.metric);
        for (number, token) in numbered(moves, notation, end)?.into_iter().rev() {
            let board = replay.board();
            let fail = |why: &str| unplayable(number, format!("cannot have led to {board}: {why}"));
            let undoing = match token {
                Token::Go(direction, count) => Token::Go(direction.opposite(), count),
                // The farthest tile of a move ends next to the blank, however many slid with it.
                Token::Tile(tile, _) => {
                    match replay.step_that_slides(tile).filter(|step| step.tiles == 1) {
                        None => return Err(fail(&format!("tile {tile} is not next to the blank"))),
                        Some(step) if self.reach(&board, step.direction) > 1 => {
                            let reason = format!(
                                "could have led to {board} from several boards: write directions, not tile numbers"
                            );
                            return Err(unplayable(number, reason));
                        }
                        Some(_) => token,
                    }
                }
                Token::Unreadable => token,
            };
            if !replay.play(undoing) {
                return Err(fail("the blank would have come from off the board"));
            }
        }
        Ok(replay.board())
    }

    /// The most tiles that one move in `direction` can slide.
    fn reach(&self, board: &Board, direction: Direction) -> usize {
        board
            .moves(self.metric)
            .filter(|step| step.direction == direction)
            .count()
    }
}

fn play(replay: &mut Replay, number: usize, token: Token, notation: Notation) -> Result<()> {
    let board = replay.board();
    if replay.play(token) {
        return Ok(());
    }
    let reason = format!("cannot be played on {board}: {}", obstacle(token, notation));
    Err(unplayable(number, reason))
}

/// The moves as they are written, each with its number.
fn numbered(moves: &str, notation: Notation, board: &Board) -> Result<Vec<(usize, Token)>> {
    let numbered: Vec<_> = (1..).zip(tokens(moves, notation, board.shape())).collect();
    let Some(&(number, Token::Unreadable)) = numbered.last() else {
        return Ok(numbered);
    };
    let (expected, other) = match notation {
        Notation::Number => (
            "the number notation has tile numbers, such as 7 8",
            Notation::Blank,
        ),
        _ => (
            "write letters or words, such as ldr or \"left, down\"",
            Notation::Number,
        ),
    };
    let is_readable = tokens(moves, other, board.shape()).all(|token| token != Token::Unreadable);
    Err(Error::Unplayable {
        number,
        reason: format!("of {} cannot be read: {expected}", Excerpt::of(moves)),
        readable_as: is_readable.then_some(other),
    })
}

fn unplayable(number: usize, reason: String) -> Error {
    Error::Unplayable {
        number,
        reason,
        readable_as: None,
    }
}

fn obstacle(token: Token, notation: Notation) -> String {
    match (token, notation) {
        (Token::Tile(tile, _), _) => format!("tile {tile} cannot slide"),
        (_, Notation::Tile) => "there is no tile to slide that way".to_owned(),
        _ => "the blank would leave the board".to_owned(),
    }
}
