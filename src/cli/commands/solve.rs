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
        let solutions = solver.solve(&query.start, &query.goal)?;
        let (printing, extent) = (self.printing.printing(), (self.all, self.show));
        let print =
            |out: &mut _| print_paths(&query.start, solutions.as_ref(), printing, extent, out);
        (self.printing.output).write(&self.query.solver.tables.table, print)?;
        self.query.explain(&query, solutions.is_some());
        Ok(Status::Answered)
    }
}
