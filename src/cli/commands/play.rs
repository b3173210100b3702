use super::{Outcome, Status};
use crate::cli::options::{BoardOptions, PlayOptions, PrintingOptions};
use crate::cli::write::print_board;
use crate::{BoardParser, Solver};

#[derive(clap::Args)]
#[command(
    mut_arg("moves", |moves| moves.required(true)),
    after_help = "Examples:
  tilebase play 283104765 uldr
  tilebase play standard u3l2dr --shape 5x5
  tilebase play 123804765 'Up, Left, Down, Right' --reverse"
)]
pub struct Args {
    #[command(flatten)]
    play: PlayOptions,

    /// Print the board from which the moves lead to START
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
        let (solver, printing) = (
            Solver::new(self.boards.puzzle.metric()),
            self.printing.printing(),
        );
        let (start, _, moves) = self.play.read(&parser, printing.notation)?;
        let play = match self.reverse {
            true => Solver::play_reverse,
            false => Solver::play,
        };
        let board = play(&solver, &start, &moves, printing.notation)?;
        (self.printing.output).write(None, |out| print_board(&board, printing, out))?;
        Ok(Status::Answered)
    }
}
