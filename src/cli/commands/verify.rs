use super::info::origin;
use super::{Outcome, Status};
use crate::Error;
use crate::cli::messages;
use crate::cli::options::{TableFileOptions, ThreadOptions, print};

/// Check a table's checksums and header, and prove every distance
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tilebase verify --shape 2x4")]
pub struct Args {
    #[command(flatten)]
    table: TableFileOptions,

    #[command(flatten)]
    threads: ThreadOptions,
}

impl Args {
    pub fn run(self) -> Outcome {
        let verified = self
            .table
            .open()
            .and_then(|table| table.verify(self.threads.threads).map(|()| table));
        match verified {
            Ok(table) => {
                print(&format!("{}: ok, every byte is right\n", origin(&table)))?;
                Ok(Status::Answered)
            }
            Err(error) if is_damage(&error) => {
                messages::error(&crate::cli::Error::from(error));
                Ok(Status::FellShort)
            }
            Err(error) => Err(error.into()),
        }
    }
}

fn is_damage(error: &Error) -> bool {
    matches!(error, Error::Format { cause, .. } if !cause.is_from_newer_release())
}
