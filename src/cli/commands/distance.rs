use std::io::Write;

use super::{Outcome, Status};
use crate::cli::Error;
use crate::cli::options::{OutputOptions, QueryOptions};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilebase distance 283104765 123804765
  tilebase distance 0c9d/fbae/3725/4861 --approximate")]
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
            let (start, goal) = (&query.start, &query.goal);
            let (line, has_path) = if self.query.solver.is_approximate() {
                match solver.approximate(start, goal)? {
                    Some(found) => (format!("{}\t{}\n", found.lower, found.upper), true),
                    None => ("-1\t-1\n".to_owned(), false),
                }
            } else {
                let distance = solver.distance(start, goal)?;
                (
                    format!("{}\n", distance.map_or(-1, i32::from)),
                    distance.is_some(),
                )
            };
            out.write_all(line.as_bytes()).map_err(Error::Write)?;
            Ok(has_path)
        })?;
        self.query.explain(&query, has_path);
        Ok(Status::Answered)
    }
}
