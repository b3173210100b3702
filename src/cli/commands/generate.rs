use std::path::PathBuf;

use crate::Generator;
use crate::cli::Error;
use indicatif::{ProgressBar, ProgressStyle};

use super::{Outcome, Status};
use crate::cli::messages;
use crate::cli::options::{PuzzleOptions, ThreadOptions};

const STEPS: u64 = 1000;

/// Write a table, for any shape of up to 12 cells
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilebase generate -o 3x3.tilebase
  tilebase generate --shape 2x4 --metric multi")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleOptions,

    /// Where to write it [default: the table folder, where queries find it]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    threads: ThreadOptions,
}

impl Args {
    pub fn run(self) -> Outcome {
        let style = ProgressStyle::with_template("{msg:10} [{bar:40}] {percent:>3}%  {elapsed}");
        let style = style.expect("the template is valid").progress_chars("=> ");
        // The bar draws only on a terminal, and clears itself when dropped.
        let bar = ProgressBar::new(STEPS)
            .with_style(style)
            .with_message("generating");
        let generator = Generator::new(self.puzzle.shape_or_usual())
            .metric(self.puzzle.metric)
            .threads(self.threads.threads)
            .on_progress(move |progress| {
                bar.set_position((progress.fraction * STEPS as f64) as u64);
                if progress.fraction == 1.0 {
                    bar.set_message("writing");
                }
            });
        let path = match self.output {
            Some(path) if path.as_os_str() == "-" => {
                generator
                    .run()?
                    .write_to(std::io::stdout())
                    .and_then(|()| std::io::Write::flush(&mut std::io::stdout()))
                    .map_err(Error::Write)?;
                return Ok(Status::Answered);
            }
            Some(path) => generator.save(&path).map(|_| path)?,
            None => generator.install()?,
        };
        messages::say(format_args!("wrote {}", path.display()));
        Ok(Status::Answered)
    }
}
