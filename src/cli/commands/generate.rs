use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::{Outcome, Status};
use crate::cli::options::{PuzzleOptions, ThreadOptions};
use crate::cli::{Error, Output, messages, signals};
use crate::puzzle::MAX_TABLE_CELLS;
use crate::{Generator, Progress, Recipe};

const STEPS: u64 = 1000;

#[derive(clap::Args)]
#[command(after_help = "\
Up to 12 cells this makes a complete table, and up to 16 the large pattern tables. With
--metric multi, only 3x3 and 4x4 have pattern tables.

Examples:
  tilebase generate -o 3x3.tilebase
  tilebase generate --shape 4x4 --metric multi
  tilebase generate --shape 3x4 --small")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleOptions,

    /// Write the small pattern tables, which take a few megabytes
    #[arg(long)]
    small: bool,

    /// Where to write it [default: the table folder, where queries find it]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    threads: ThreadOptions,
}

impl Args {
    pub fn run(self) -> Outcome {
        let bar = progress_bar();
        let (shape, metric) = (self.puzzle.shape_or_usual(), self.puzzle.metric());
        let recipe = match self.small || shape.cells() > MAX_TABLE_CELLS {
            true => Recipe::patterns(shape, metric, !self.small),
            false => Recipe::complete(shape, metric),
        };
        let mut generator = Generator::of(recipe)
            .threads(self.threads.threads)
            .on_progress(|progress| show(&bar, progress));
        if let Some(stream) = self.output.as_deref().filter(|it| Output::is_stream(it)) {
            let mut output = Output::unchecked(stream)?;
            (output.write_all(generator.make()?.bytes())).map_err(Error::Write)?;
            output.finish()?;
            return Ok(Status::Answered);
        }
        signals::watch();
        let path = match self.output {
            Some(path) => generator.make_at(&path).map(|_| path)?,
            None => generator.install()?,
        };
        bar.finish_and_clear();
        messages::say(format_args!("wrote {}", path.display()));
        Ok(Status::Answered)
    }
}

/// A bar that draws only on a terminal, and clears itself when dropped.
fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:10} [{bar:40}] {percent:>3}%  {elapsed}");
    let style = style.expect("the template is valid").progress_chars("=> ");
    ProgressBar::new(STEPS)
        .with_style(style)
        .with_message("generating")
}

fn show(bar: &ProgressBar, progress: Progress) {
    bar.set_position((progress.fraction * STEPS as f64) as u64);
    if progress.fraction == 1.0 {
        bar.set_message("writing");
        // Nothing reports during the write, so the bar has to keep its clock going by itself.
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(200));
        }
    }
}
