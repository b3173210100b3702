use super::{Outcome, Status};
use crate::cli::Task;
use crate::cli::messages;
use crate::cli::options::FileOptions;

/// Grade answers: rows of a start, perhaps a goal, and moves
#[derive(clap::Args)]
#[command(after_help = "\
Each row is graded as one of:
  optimal       a shortest path, or a correct \"unsolvable\"
  solved N      a path with N moves too many
  unsolved N    N moves still to go, or -1
  illegal N     the Nth move cannot be played or read

Example:
  echo '283104765,123804765,Up Left Down Right' | tilebase grade")]
pub struct Args {
    /// Exit with status 1 if any row is worse than this
    #[arg(long, value_name = "VERDICT", ignore_case = true)]
    require: Option<Requirement>,

    #[command(flatten)]
    files: FileOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Requirement {
    Optimal,
    Solved,
}

impl Args {
    pub fn run(self) -> Outcome {
        let notation = self.files.rows.notation;
        let summary = match self.files.run(Task::Grade(notation)) {
            // The rows that were never graded must not pass.
            Err(error) if error.is_closed_pipe() && self.require.is_some() => {
                return Ok(Status::FellShort);
            }
            result => result?,
        };
        messages::say(summary);
        if let Some((better, would, did)) = summary.better_notation(notation) {
            messages::say(format_args!(
                "hint: these answers score better with --notation {better}: \
                 {would} would reach the goal, not {did}"
            ));
        }
        let good_enough = match self.require {
            None => summary.rows,
            Some(Requirement::Solved) => summary.optimal + summary.solved,
            Some(Requirement::Optimal) => summary.optimal,
        };
        Ok(if summary.bad_rows > 0 {
            Status::Failed
        } else if good_enough < summary.rows {
            Status::FellShort
        } else {
            Status::Answered
        })
    }
}
