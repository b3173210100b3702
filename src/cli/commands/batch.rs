use crate::cli::{Field, Task};

use super::{Outcome, Status};
use crate::cli::options::{FieldOptions, FileOptions};

/// Answer files of queries, one a line, in order
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilebase batch queries.txt
  tilebase batch boards.csv --keep id --fields distance,path --csv")]
pub struct Args {
    #[command(flatten)]
    fields: FieldOptions,

    #[command(flatten)]
    files: FileOptions,
}

impl Args {
    pub fn run(self) -> Outcome {
        let summary = self
            .files
            .run(Task::Answer(self.fields.or(&[Field::Distance])))?;
        Ok(if summary.bad_rows > 0 {
            Status::Failed
        } else {
            Status::Answered
        })
    }
}
