use std::io::Write;

use super::{Outcome, Status};
use crate::cli::Error;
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
        let has_path = self.output.write(&self.query.solver.tables.table, |out| {
            let distance = solver.distance(&query.start, &query.goal)?;
            let line = format!("{}\n", distance.map_or(-1, i32::from));
            out.write_all(line.as_bytes()).map_err(Error::Write)?;
            Ok(distance.is_some())
        })?;
        self.query.explain(&query, has_path);
        Ok(Status::Answered)
    }
}
