use super::{Outcome, Status};
use crate::Board;
use crate::cli::Field;
use crate::cli::exhaustive::Exhaustive;
use crate::cli::options::ListOptions;
use crate::cli::run::Listing;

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
        let list = &self.list;
        list.rows.output.write(&list.tables.table, |out| {
            let (solver, goal, table) = list.tables.open_complete(Exhaustive::Export)?;
            let puzzles = table.export(&goal, list.distances())?.map(Ok);
            let listing = Listing {
                solver: &solver,
                fields: list.fields(goal != Board::standard(goal.shape()), &[Field::Distance]),
                printing: list.rows.printing(),
                is_slow: false,
            };
            listing.write(puzzles, out)
        })?;
        Ok(Status::Answered)
    }
}
