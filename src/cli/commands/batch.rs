use super::{Outcome, Status};
use crate::cli::options::{FieldOptions, FileOptions};
use crate::cli::{Field, Task};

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
        let fields = self.fields.or(&[Field::Distance]);
        Ok(match self.files.run(Task::Answer(fields), None)?.bad_rows {
            0 => Status::Answered,
            _ => Status::Failed,
        })
    }
}
