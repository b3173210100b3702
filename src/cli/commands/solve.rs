use super::{Outcome, Status};
use crate::cli::options::{PrintingOptions, QueryOptions};
use crate::cli::write::print_paths;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  tilebase solve 283104765 123804765 --show")]
pub struct Args {
    /// Print every shortest path, in order, a line each
    #[arg(long)]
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
            let solutions = solver.solve(&query.start, &query.goal)?;
            print_paths(&query.start, solutions.as_ref(), printing, extent, out)?;
            Ok(solutions.is_some())
        })?;
        self.query.explain(&query, has_path);
        Ok(Status::Answered)
    }
}
