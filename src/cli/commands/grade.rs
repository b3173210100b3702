use std::path::PathBuf;

use super::{Outcome, Status};
use crate::cli::options::FileOptions;
use crate::cli::run::Mismatch;
use crate::cli::{Format, Grading, Summary, Task, messages};

#[derive(clap::Args)]
#[command(after_help = "\
Each row is graded as one of:
  optimal       a shortest path, or a correct \"unsolvable\"
  solved N      a path with N moves too many
  unsolved N    N moves still to go, or -1
  illegal N     the Nth move cannot be played or read
  unreadable    --extract found no answer, or --answers has no line for it
With --approximate, optimal is only what is proven so, and N is a range such as 0..12.

Examples:
  echo '283104765,123804765,Up Left Down Right' | tilebase grade
  echo '123456708,Left fails. Final answer: right' | tilebase grade --extract
  echo uldr | tilebase grade queries.txt --answers - --require optimal")]
pub struct Args {
    /// Find each answer in free text: in an <answer> tag, in \boxed{}, or after a label
    #[arg(long)]
    #[allow(rustdoc::invalid_html_tags, reason = "this is the text of --help")]
    extract: bool,

    /// Take the moves for query K from line K of this file, and from nowhere else
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,

    /// Exit with status 1 if any row is worse than this, or if there is none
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
        let grading = Grading {
            notation: self.files.rows.moves.notation,
            extract: self.extract,
            verdict_only: self.files.rows.printing().format == Format::Text,
            approximate: self.files.solver.is_approximate(),
        };
        let summary = match self.files.run(Task::Grade(grading), self.answers.as_ref()) {
            // The rows that were never graded must not pass.
            Err(error) if error.is_closed_pipe() && self.require.is_some() => {
                return Ok(Status::FellShort);
            }
            result => result?,
        };
        self.report(&summary, grading);
        let grades = summary.grades;
        let is_met = |requirement| match requirement {
            _ if grades.total() == 0 => false,
            Requirement::Solved => grades.optimal + grades.solved == grades.total(),
            Requirement::Optimal => grades.optimal == grades.total(),
        };
        Ok(if summary.bad_rows > 0 {
            Status::Failed
        } else if summary.mismatch.is_some() || !self.require.is_none_or(is_met) {
            Status::FellShort
        } else {
            Status::Answered
        })
    }

    fn report(&self, summary: &Summary, grading: Grading) {
        let grades = summary.grades;
        messages::say(grades);
        if self.require.is_some() && grades.total() == 0 {
            messages::say("there was nothing to grade, so --require is not met");
        }
        if let Some(Mismatch { queries, lines }) = summary.mismatch {
            let amount = if lines < queries { "few" } else { "many" };
            messages::say(format_args!(
                "the answers have too {amount} lines: {lines}, not {queries}; \
                 line K must hold the moves for query K, with no header"
            ));
        }
        if grades.not_moves > 0 {
            messages::say(format_args!(
                "hint: {} of the answers could not be read as moves; \
                 to find the moves in free text, give --extract",
                grades.not_moves
            ));
        }
        if let Some((better, would, did)) = grades.better_notation(grading.notation) {
            messages::say(format_args!(
                "hint: these answers score better with --notation {better}: \
                 {would} would reach the goal, not {did}"
            ));
        }
    }
}
