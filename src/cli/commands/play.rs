use super::{Outcome, Status};
use crate::cli::forms::text::resemblance::{is_moves, is_one_cell};
use crate::cli::options::{BoardOptions, PrintingOptions};
use crate::cli::write::print_board;
use crate::puzzle::MAX_CELLS;
use crate::{Board, BoardError, BoardParser, Solver};

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  tilebase play 283104765 uldr
  tilebase play 123804765 'Up, Left, Down, Right' --reverse"
)]
pub struct Args {
    /// The board to play on; its cells may be separate arguments
    #[arg(allow_hyphen_values = true)]
    start: String,

    /// The moves, written in any way that grade reads; - for none
    #[arg(required = true)]
    moves: Vec<String>,

    /// Print the board from which the moves lead to START, which may be a goal's name
    #[arg(long)]
    reverse: bool,

    #[command(flatten)]
    boards: BoardOptions,

    #[command(flatten)]
    printing: PrintingOptions,
}

impl Args {
    pub fn run(self) -> Outcome {
        let parser = self.boards.apply(BoardParser::new())?;
        let (start, moves) = self.start_and_moves(&parser)?;
        let (solver, printing) = (
            Solver::new(self.boards.puzzle.metric()),
            self.printing.printing(),
        );
        let play = match self.reverse {
            true => Solver::play_reverse,
            false => Solver::play,
        };
        let moves = moves.join(" ");
        let moves = parser.number_tiles(&moves, printing.notation);
        let board = play(&solver, &start, &moves, printing.notation)?;
        (self.printing.output).write(None, |out| print_board(&board, printing, out))?;
        Ok(Status::Answered)
    }

    /// The most first arguments that make a board, and the rest.
    fn start_and_moves(&self, parser: &BoardParser) -> Result<(Board, &[String]), BoardError> {
        let read = |more: usize| {
            let text = [std::slice::from_ref(&self.start), &self.moves[..more]]
                .concat()
                .join(" ");
            let start = match self.reverse {
                true => parser.clone().goal(&text)?.default_goal()?,
                false => parser.query(&text, None)?.0,
            };
            Ok((start, &self.moves[more..]))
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
        // Tiles to move would repeat those of the board, so they cannot make a larger one.
        let board = (0..=loose).rev().map(read).find(Result::is_ok);
        board.unwrap_or_else(|| read(loose))
    }
}
