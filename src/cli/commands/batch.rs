use super::{Outcome, Status};
use crate::cli::options::FileOptions;
use crate::cli::{Error, Field, Task};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilebase batch queries.txt
  tilebase batch boards.csv --keep id --fields distance,path --csv
  tilebase batch queries.txt --approximate --fields lower,upper,path")]
pub struct Args {
    /// The fields to print, separated by commas [default: distance, or with --approximate lower,upper]
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    fields: Option<Vec<Field>>,

    #[command(flatten)]
    files: FileOptions,
}

impl Args {
    pub fn run(self) -> Outcome {
        Ok(match self.files.run(self.task()?, None)?.bad_rows {
            0 => Status::Answered,
            _ => Status::Failed,
        })
    }

    fn task(&self) -> Result<Task, Error> {
        let given = self.fields.as_deref();
        if self.files.solver.is_approximate() {
            let fields = given.unwrap_or(&[Field::Lower, Field::Upper]);
            check(fields, Field::has_approximate_value).map_err(Error::ExactField)?;
            return Ok(Task::Approximate(fields.to_vec()));
        }
        let fields = given.unwrap_or(&[Field::Distance]);
        check(fields, Field::has_exact_value).map_err(Error::BoundField)?;
        Ok(Task::Answer(fields.to_vec()))
    }
}

/// Fails with the name of the first of `fields` that has no value.
fn check(fields: &[Field], has_value: fn(Field) -> bool) -> Result<(), String> {
    let mut named = fields.iter().zip(Field::names(fields));
    match named.find(|&(&field, _)| !has_value(field)) {
        Some((_, name)) => Err(name),
        None => Ok(()),
    }
}
