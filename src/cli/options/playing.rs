//! A board and the moves to play on it, on the command line.

use clap::Args;

use crate::cli::forms::text::resemblance::{is_moves, is_one_cell};
use crate::puzzle::MAX_CELLS;
use crate::puzzle::goals::named_goal;
use crate::{Board, BoardError, BoardParser, Notation};

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct PlayOptions {
    /// The board to play on, or the name of a goal; its cells may be separate arguments
    #[arg(allow_hyphen_values = true)]
    start: String,

    /// The moves, written in any way that grade reads; - for none
    moves: Vec<String>,
}

impl PlayOptions {
    /// The start, its goal, and the moves.
    pub fn read(
        &self,
        parser: &BoardParser,
        notation: Notation,
    ) -> Result<(Board, Board, String), BoardError> {
        let read = |more: usize| {
            let cells = [std::slice::from_ref(&self.start), &self.moves[..more]].concat();
            let (start, goal) = match named_goal(&self.start) {
                Some(named) => parser.default_goal().map(|it| (named(it.shape()), it))?,
                None => parser.query(&cells.join(" "), None)?,
            };
            let moves = self.moves[more..].join(" ");
            Ok((start, goal, parser.number_tiles(&moves, notation).into()))
        };
        let is_loose = |it: &&String| it.len() <= 4 && !is_moves(it) || is_one_cell(it, parser);
        let loose = match is_loose(&&self.start) {
            true => self
                .moves
                .iter()
                .take(MAX_CELLS)
                .take_while(is_loose)
                .count(),
            false => 0,
        };
        // The first moves may look like cells too: `d`, `-` or a count, or any number of tiles.
        let moves = self.moves[..loose]
            .iter()
            .rev()
            .take_while(|it| is_moves(it));
        let likeliest = loose - moves.count();
        let fewest = match notation {
            Notation::Number => 0,
            _ => likeliest.saturating_sub(1),
        };
        // The longest board wins. Tiles to move repeat its own, so they cannot make a larger one.
        let longest = (fewest..=loose).rev().map(read).find(Result::is_ok);
        longest.unwrap_or_else(|| read(likeliest))
    }
}
