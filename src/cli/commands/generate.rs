use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::{Outcome, Status};
use crate::cli::options::{PuzzleOptions, ThreadOptions};
use crate::cli::{Error, Output, messages, signals};
use crate::puzzle::MAX_TABLE_CELLS;
use crate::{Generator, PatternGenerator, Progress};

const STEPS: u64 = 1000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tilebase generate -o 3x3.tilebase
  tilebase generate --shape 2x4 --metric multi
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
        let shape = self.puzzle.shape_or_usual();
        let generator = Generator::new(shape)
            .metric(self.puzzle.metric())
            .threads(self.threads.threads)
            .on_progress(|progress| show(&bar, progress));
        let maker = if self.small {
            Maker::Patterns(generator.small_patterns())
        } else if shape.cells() > MAX_TABLE_CELLS {
            Maker::Patterns(generator.large_patterns())
        } else {
            Maker::Complete(generator)
        };
        if let Some(stream) = self.output.as_deref().filter(|it| Output::is_stream(it)) {
            let mut output = Output::unchecked(stream)?;
            maker.write_to(&mut output)?;
            output.finish()?;
            return Ok(Status::Answered);
        }
        signals::watch();
        let path = match self.output {
            Some(path) => maker.save(&path).map(|()| path)?,
            None => maker.install()?,
        };
        drop(bar);
        messages::say(format_args!("wrote {}", path.display()));
        Ok(Status::Answered)
    }
}

/// A generator of either kind of table.
enum Maker<'a> {
    Complete(Generator<'a>),
    Patterns(PatternGenerator<'a>),
}

impl Maker<'_> {
    fn write_to(self, output: &mut Output) -> Result<(), Error> {
        let written = match self {
            Self::Complete(generator) => generator.run()?.write_to(output),
            Self::Patterns(generator) => generator.run()?.write_to(output),
        };
        written.map_err(Error::Write)
    }

    fn save(self, path: &Path) -> crate::Result<()> {
        match self {
            Self::Complete(generator) => generator.save(path).map(drop),
            Self::Patterns(generator) => generator.save(path).map(drop),
        }
    }

    fn install(self) -> crate::Result<PathBuf> {
        match self {
            Self::Complete(generator) => generator.install(),
            Self::Patterns(generator) => generator.install(),
        }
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
