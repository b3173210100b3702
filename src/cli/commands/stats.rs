use std::io::Write;

use super::{Outcome, Status};
use crate::cli::exhaustive::Exhaustive;
use crate::cli::options::{FormatOptions, OutputOptions, TableOptions};
use crate::cli::{Error, stats};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  tilebase stats --shape 2x4 --metric multi")]
pub struct Args {
    #[command(flatten)]
    tables: TableOptions,

    #[command(flatten)]
    format: FormatOptions,

    #[command(flatten)]
    output: OutputOptions,
}

impl Args {
    pub fn run(self) -> Outcome {
        self.output.write(&self.tables.table, |out| {
            let (_, goal, table) = self.tables.open_complete(Exhaustive::Stats)?;
            let text = stats(&table, &goal, self.format.format())?;
            out.write_all(text.as_bytes()).map_err(Error::Write)
        })?;
        Ok(Status::Answered)
    }
}
