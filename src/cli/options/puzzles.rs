//! Options for listing boards from a table.

use clap::Args;

use super::{FieldOptions, PrintingOptions, TableOptions, ThreadOptions};
use crate::cli::{Error, Field, print_puzzles};
use crate::{Distances, Puzzle, Solver};

/// Which boards, and what to print about them.
#[derive(Args)]
pub struct ListOptions {
    /// Only boards at these distances: one such as 20, a range such as 20-25, or max
    #[arg(long, value_name = "D")]
    distance: Option<Distances>,

    /// Only boards that cannot reach the goal
    #[arg(long, conflicts_with = "distance")]
    unreachable: bool,

    #[command(flatten)]
    pub tables: TableOptions,

    #[command(flatten)]
    fields: FieldOptions,

    #[command(flatten)]
    rows: PrintingOptions,

    #[command(flatten)]
    threads: ThreadOptions,
}

impl ListOptions {
    pub fn distances(&self) -> Distances {
        match self.unreachable {
            true => Distances::Unreachable,
            false => self.distance.clone().unwrap_or_default(),
        }
    }

    /// Prints the fields asked for, or else the start, the goal if `with_goal`, and `then`.
    pub fn print(
        &self,
        puzzles: impl Iterator<Item = Puzzle> + Send,
        solver: &Solver,
        with_goal: bool,
        then: &[Field],
    ) -> Result<(), Error> {
        let boards = &[Field::Start, Field::Goal][..1 + usize::from(with_goal)];
        let (fields, rows) = (self.fields.or(&[boards, then].concat()), &self.rows);
        let threads = self.threads.threads;
        let print =
            |out: &mut _| print_puzzles(puzzles, solver, &fields, rows.printing(), threads, out);
        rows.output.write(&self.tables.table, print)
    }
}
