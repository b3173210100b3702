use std::io::Write;

use super::{Outcome, Status};
use crate::cli::Error;
use crate::cli::options::{BoardOptions, NotationOptions, OutputOptions, PlayOptions};
use crate::{BoardParser, Solver};

const OTHER_PICTURES: [&str; 6] = ["gif", "jpeg", "jpg", "pdf", "png", "webp"];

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
        if OTHER_PICTURES
            .iter()
            .any(|it| self.output.has_extension(it))
        {
            return Err(Error::OnlySvg);
        }
        let (parser, notation) = (self.boards.apply(BoardParser::new())?, self.moves.notation);
        let (start, _, moves) = self.play.read(&parser, notation)?;
        let drawing = Solver::new(self.boards.puzzle.metric()).draw(&start, &moves, notation)?;
        let picture = match (self.animate, self.svg || self.output.has_extension("svg")) {
            (true, _) => drawing.animated_svg(),
            (_, true) => drawing.svg(),
            _ => drawing.to_string(),
        };
        (self.output).write(None, |out| writeln!(out, "{picture}").map_err(Error::Write))?;
        Ok(Status::Answered)
    }
}
