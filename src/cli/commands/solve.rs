use std::io::BufWriter;
use std::io::Write;

use crate::cli::{Error, PathPrinter, Printing};

use super::{Outcome, Status};
use crate::cli::options::{FormatOptions, NotationOptions, OutputOptions, QueryOptions};

/// Print a shortest path between two boards, or "unsolvable"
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
    notation: NotationOptions,

    #[command(flatten)]
    format: FormatOptions,

    #[command(flatten)]
    output: OutputOptions,
}

impl Args {
    pub fn run(self) -> Outcome {
        let (solver, start, goal) = self.query.open()?;
        let solutions = solver.solve(&start, &goal)?;
        let printer = PathPrinter {
            printing: Printing {
                format: self.format.format(),
                notation: self.notation.notation,
            },
            all: self.all,
            show: self.show,
        };
        self.output.write(&self.query.solver.tables.table, |out| {
            let mut out = BufWriter::new(out);
            printer.print(&start, solutions.as_ref(), &mut out)?;
            out.flush().map_err(Error::Write)
        })?;
        if solutions.is_none() {
            self.query.explain_unreachable(&start, &goal);
        }
        Ok(Status::Answered)
    }
}
