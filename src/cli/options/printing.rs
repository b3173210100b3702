//! Options that say what to print, and where.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::choices;
use crate::Notation;
use crate::cli::{Error, Format, Output, Printing};

#[derive(Args)]
pub struct FormatOptions {
    /// Print CSV with a header
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

impl FormatOptions {
    pub fn format(&self) -> Format {
        match (self.csv, self.json) {
            (true, _) => Format::Csv,
            (_, true) => Format::Json,
            _ => Format::Text,
        }
    }
}

#[derive(Args)]
pub struct OutputOptions {
    /// Write to this file, which is replaced only by a run that reaches the end
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputOptions {
    pub fn has_extension(&self, wanted: &str) -> bool {
        let extension = self.output.as_deref().and_then(Path::extension);
        extension.is_some_and(|it| it.eq_ignore_ascii_case(wanted))
    }

    /// Runs `work` on the output, which must not be one of the `inputs`.
    ///
    /// All that takes time belongs in `work`, so that a bad output is refused first.
    pub fn write<'a, T>(
        &self,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
        work: impl FnOnce(&mut Output) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut output = Output::open(
            self.output.as_deref(),
            inputs.into_iter().map(PathBuf::as_path),
        )?;
        let result = work(&mut output)?;
        output.finish()?;
        Ok(result)
    }
}

/// Prints a short text to standard output.
pub fn print(text: &str) -> Result<(), Error> {
    let mut out = Output::unchecked(Path::new("-"))?;
    out.write_all(text.as_bytes()).map_err(Error::Write)?;
    out.finish()
}

#[derive(Args)]
pub struct NotationOptions {
    /// How moves are written
    #[arg(long, default_value = "blank", ignore_case = true, value_parser = choices::<Notation>([
        ("blank", "u d l r name the blank's motion"),
        ("tile", "u d l r name the tile's motion"),
        ("number", "The tiles moved"),
    ]))]
    pub notation: Notation,
}

// How to print rows, and where.
#[derive(Args)]
pub struct PrintingOptions {
    #[command(flatten)]
    pub moves: NotationOptions,

    /// Print a run of one letter with its count: l3dru2
    #[arg(long)]
    runs: bool,

    /// Print small boards in decimal cells, like large ones
    #[arg(long)]
    spaced: bool,

    #[command(flatten)]
    format: FormatOptions,

    #[command(flatten)]
    pub output: OutputOptions,
}

impl PrintingOptions {
    pub fn printing(&self) -> Printing {
        Printing {
            format: self.format.format(),
            notation: self.moves.notation,
            runs: self.runs,
            spaced: self.spaced,
        }
    }
}
