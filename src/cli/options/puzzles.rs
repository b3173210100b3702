//! Options for listing boards.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::{PrintingOptions, TableOptions};
use crate::Distances;
use crate::cli::Field;

// Which boards, and what to print about them.
#[derive(Args)]
pub struct ListOptions {
    /// Only boards at these distances: 20, a range such as 20-25, a list such as 5,10,15-17, or max
    #[arg(long, value_name = "D")]
    distance: Option<Distances>,

    /// Only boards that cannot reach the goal
    #[arg(long, conflicts_with = "distance")]
    unreachable: bool,

    #[command(flatten)]
    pub tables: TableOptions,

    /// The fields to print, separated by commas
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, value_parser = exact_field())]
    fields: Option<Vec<Field>>,

    #[command(flatten)]
    pub rows: PrintingOptions,
}

fn exact_field() -> impl TypedValueParser<Value = Field> {
    let fields = Field::value_variants()
        .iter()
        .filter(|field| field.has_exact_value());
    PossibleValuesParser::new(fields.filter_map(Field::to_possible_value))
        .try_map(|name| Field::from_str(&name, true))
}

impl ListOptions {
    pub fn distances(&self) -> Distances {
        match self.unreachable {
            true => Distances::Unreachable,
            false => self.distance.clone().unwrap_or_default(),
        }
    }

    /// The fields asked for, or else the start, the goal if `with_goal`, and `then`.
    pub fn fields(&self, with_goal: bool, then: &[Field]) -> Vec<Field> {
        let boards = &[Field::Start, Field::Goal][..1 + usize::from(with_goal)];
        (self.fields.clone()).unwrap_or_else(|| [boards, then].concat())
    }
}
