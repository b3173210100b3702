use super::{Outcome, Status};
use crate::cli::options::{BoardOptions, PrintingOptions};
use crate::cli::write::print_board;
use crate::{BoardParser, Solver};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilebase play 283104765 uldr
  tilebase play 123804765 'Up, Left, Down, Right' --reverse")]
pub struct Args {
    /// The board to play on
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
        let start = match self.reverse {
            true => parser.goal(&self.start)?.default_goal()?,
            false => parser.query(&self.start, None)?.0,
        };
        let (solver, printing) = (
            Solver::new(self.boards.puzzle.metric),
            self.printing.printing(),
        );
        let play = match self.reverse {
            true => Solver::play_reverse,
            false => Solver::play,
        };
        let board = play(&solver, &start, &self.moves.join(" "), printing.notation)?;
        (self.printing.output).write(None, |out| print_board(&board, printing, out))?;
        Ok(Status::Answered)
    }
}
