use super::{Outcome, Status};
use crate::cli::options::{TableFileOptions, print};
use crate::{Kernel, Metric, Shape, Table};

/// Say which table is in use, and what its header holds
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tilebase info --shape 2x4")]
pub struct Args {
    #[command(flatten)]
    table: TableFileOptions,
}

impl Args {
    pub fn run(self) -> Outcome {
        let table = self.table.open()?;
        let lines = [
            ("table", origin(&table)),
            ("shape", table.shape().to_string()),
            ("metric", table.metric().to_string()),
            ("greatest distance", table.diameter().to_string()),
            ("format version", table.format_version().to_string()),
            ("size", format!("{} bytes", table.size())),
            ("checksum", format!("{:08x}", table.checksum())),
            ("kernel", Kernel::default().to_string()),
        ];
        print(
            &lines
                .map(|(name, value)| format!("{:<19}{value}\n", format!("{name}:")))
                .concat(),
        )?;
        Ok(Status::Answered)
    }
}

/// Where a table that was found came from.
pub fn origin(table: &Table) -> String {
    match (table.path(), table.shape(), table.metric()) {
        (Some(path), ..) => path.display().to_string(),
        (None, Shape::THREE_BY_THREE, Metric::Single) => "built-in".to_owned(),
        (None, ..) => "made in memory".to_owned(),
    }
}
