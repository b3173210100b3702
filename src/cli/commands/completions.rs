use clap::CommandFactory;
use clap_complete::Shell;

use super::{Command, Outcome, Status};
use crate::cli::options::print;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  tilebase completions bash > tilebase.bash")]
pub struct Args {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Args {
    pub fn run(self) -> Outcome {
        // Into memory first, because the generator panics if a write fails.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Command::command(), "tilebase", &mut script);
        print(&String::from_utf8_lossy(&script))?;
        Ok(Status::Answered)
    }
}
