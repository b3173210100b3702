use std::io::Write;

use super::{Outcome, Status};
use crate::cli::Error;
use crate::cli::options::{BoardOptions, NotationOptions, OutputOptions, PlayOptions};
use crate::{BoardParser, Solver};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilebase draw snail --shape 5x5
  tilebase draw 283104765 uldr -o steps.svg
  tilebase draw 023156478 $(tilebase solve 023156478) --animate -o solution.svg")]
pub struct Args {
    #[command(flatten)]
    play: PlayOptions,

    /// Make an SVG picture, which marks the tiles that move [default: if -o ends in .svg]
    #[arg(long)]
    svg: bool,

    /// Make an SVG picture of one board, whose tiles slide
    #[arg(long)]
    animate: bool,

    #[command(flatten)]
    boards: BoardOptions,

    #[command(flatten)]
    moves: NotationOptions,

    #[command(flatten)]
    output: OutputOptions,
}

impl Args {
    pub fn run(self) -> Outcome {
        let (parser, notation) = (self.boards.apply(BoardParser::new())?, self.moves.notation);
        let (start, _, moves) = self.play.read(&parser, notation)?;
        let drawing = Solver::new(self.boards.puzzle.metric()).draw(&start, &moves, notation)?;
        let picture = match (self.animate, self.svg || self.output.is_svg()) {
            (true, _) => drawing.animated_svg(),
            (_, true) => drawing.svg(),
            _ => drawing.to_string(),
        };
        (self.output).write(None, |out| writeln!(out, "{picture}").map_err(Error::Write))?;
        Ok(Status::Answered)
    }
}
