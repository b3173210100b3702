//! Options that several commands share.
//!
//! The groups have plain comments, because clap would print a doc comment as a command's summary.

mod files;
mod playing;
mod printing;
mod puzzles;
mod solving;

pub use files::FileOptions;
pub use playing::PlayOptions;
pub use printing::{FormatOptions, NotationOptions, OutputOptions, PrintingOptions, print};
pub use puzzles::ListOptions;
pub use solving::{
    BoardOptions, MethodOptions, PuzzleOptions, QueryOptions, TableFileOptions, TableOptions,
    open_solver,
};

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

#[derive(Args)]
pub struct ThreadOptions {
    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    pub threads: usize,
}

/// A parser for one of the library's settings, whose names help and completions list.
fn choices<T>(
    choices: impl IntoIterator<Item = (&'static str, &'static str)>,
) -> impl TypedValueParser<Value = T>
where
    T: std::str::FromStr<Err = crate::BoardError> + Clone + Send + Sync + 'static,
{
    let values = choices
        .into_iter()
        .map(|(name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(values).try_map(|name| name.parse::<T>())
}
