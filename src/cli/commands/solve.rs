use std::iter::once;

use super::{Outcome, Status};
use crate::Solutions;
use crate::cli::messages;
use crate::cli::options::{PrintingOptions, QueryOptions};
use crate::cli::write::print_paths;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilebase solve 283104765 123804765 --show
  tilebase solve 0c9d/fbae/3725/4861 --approximate")]
pub struct Args {
    /// Print every shortest path, in order, a line each
    #[arg(long, conflicts_with_all = ["approximate", "effort"])]
    all: bool,

    /// Draw the boards along the path
    #[arg(long, conflicts_with_all = ["csv", "json"])]
    show: bool,

    #[command(flatten)]
    query: QueryOptions,

    #[command(flatten)]
    printing: PrintingOptions,
}

impl Args {
    pub fn run(self) -> Outcome {
        let (solver, query) = self.query.open()?;
        let (printing, extent) = (self.printing.printing(), (self.all, self.show));
        let has_path = (self.printing.output).write(&self.query.solver.tables.table, |out| {
            let (start, goal) = (&query.start, &query.goal);
            if !self.query.solver.is_approximate() {
                let solutions = solver.solve(start, goal)?;
                print_paths(
                    start,
                    solutions.as_ref().map(Solutions::paths),
                    printing,
                    extent,
                    out,
                )?;
                return Ok(solutions.is_some());
            }
            let found = solver.approximate(start, goal)?;
            let path = found.as_ref().map(|found| once(Ok(found.path.clone())));
            print_paths(start, path, printing, extent, out)?;
            Ok(found.inspect(messages::unproven).is_some())
        })?;
        if has_path && query.start != query.goal {
            messages::legend(printing.notation);
        }
        if self.printing.output.has_extension("svg") {
            messages::say("hint: that file is text; for a picture, give the path to tilebase draw");
        }
        self.query.explain(&query, has_path);
        Ok(Status::Answered)
    }
}
