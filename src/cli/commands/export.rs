use super::{Outcome, Status};
use crate::Board;
use crate::cli::Field;
use crate::cli::options::ListOptions;

/// List every board that reaches the goal, with its distance
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilebase export --csv -o 3x3.csv
  tilebase export --distance max --fields start,count")]
pub struct Args {
    #[command(flatten)]
    list: ListOptions,
}

impl Args {
    pub fn run(self) -> Outcome {
        let (solver, goal, table) = self.list.tables.open_for_goal()?;
        let puzzles = table.export(&goal, self.list.distances())?;
        let with_goal = goal != Board::standard(goal.shape());
        self.list
            .print(puzzles, &solver, with_goal, &[Field::Distance])?;
        Ok(Status::Answered)
    }
}
