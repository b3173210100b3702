use super::{Outcome, Status};
use crate::cli::options::{OutputOptions, QueryOptions};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  tilebase distance 283104765 123804765")]
pub struct Args {
    #[command(flatten)]
    query: QueryOptions,

    #[command(flatten)]
    output: OutputOptions,
}

impl Args {
    pub fn run(self) -> Outcome {
        let (solver, query) = self.query.open()?;
        let distance = solver.distance(&query.start, &query.goal)?;
        let text = format!("{}\n", distance.map_or(-1, i32::from));
        self.output.print(&self.query.solver.tables.table, &text)?;
        self.query.explain(&query, distance.is_some());
        Ok(Status::Answered)
    }
}
