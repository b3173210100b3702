use super::{Outcome, Status};
use crate::cli::messages;
use crate::cli::options::{MethodOptions, PlayOptions, PrintingOptions, TableOptions};
use crate::cli::write::{print_review, summary_of};

#[derive(clap::Args)]
#[command(
    mut_arg("moves", |moves| moves.required(true)),
    after_help = "\
Each move gets a row: its step, the move, the distance after it, the moves lost by it, and the best
moves before it.

Example:
  tilebase review 123456078 rudr"
)]
pub struct Args {
    #[command(flatten)]
    play: PlayOptions,

    #[command(flatten)]
    tables: TableOptions,

    #[command(flatten)]
    method: MethodOptions,

    #[command(flatten)]
    printing: PrintingOptions,
}

impl Args {
    pub fn run(self) -> Outcome {
        let ((solver, parser), printing) = (self.tables.open()?, self.printing.printing());
        let solver = self.method.apply_to(solver);
        let (start, goal, moves) = self.play.read(&parser, printing.notation)?;
        let review = (self.printing.output).write(&self.tables.table, |out| {
            let review = solver.review(&start, &goal, &moves, printing.notation)?;
            print_review(&review, printing, out).map(|()| review)
        })?;
        messages::say(summary_of(&review));
        if review.distance.is_none() {
            messages::unreachable(&start, &goal);
        }
        Ok(Status::Answered)
    }
}
