use super::info::origin;
use super::{Outcome, Status};
use crate::cli::messages;
use crate::cli::options::{TableFileOptions, ThreadOptions, print};
use crate::{Cancel, Error};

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
        let threads = self.threads.threads;
        let verified = (self.table.open(threads))
            .and_then(|source| source.verify(threads, &Cancel::new()).map(|()| source));
        match verified {
            Ok(source) => {
                print(&format!("{}: ok, every byte is right\n", origin(&source)))?;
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
