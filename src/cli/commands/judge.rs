use std::path::PathBuf;

use super::{Outcome, Status};
use crate::cli::options::{MethodOptions, OutputOptions, ThreadOptions, open_solver};
use crate::cli::{Input, Judge};
use crate::{Metric, Source};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  echo 283104765 | tilebase judge luogu")]
pub struct Args {
    /// The judge
    #[arg(ignore_case = true)]
    name: Judge,

    /// The cases; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    /// The table to use [default: from the table folder, else built in]
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,

    #[command(flatten)]
    method: MethodOptions,

    #[command(flatten)]
    output: OutputOptions,

    #[command(flatten)]
    threads: ThreadOptions,
}

impl Args {
    pub fn run(self) -> Outcome {
        let table = self.table.as_ref().filter(|_| self.method.uses_tables());
        let source = table.map(Source::open).transpose()?;
        let solver = (self.method).apply_to(open_solver(source, Metric::Single, &self.threads)?);
        let input = Input::open(&self.file)?;
        let read = self.table.iter().chain([&self.file]);
        self.output
            .write(read, |out| self.name.run(&solver, input, out))?;
        Ok(Status::Answered)
    }
}
