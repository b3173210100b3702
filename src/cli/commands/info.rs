use super::{Outcome, Status};
use crate::cli::options::{TableFileOptions, print};
use crate::store::Stored;
use crate::{Kernel, Patterns, Source, Table};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tilebase info --shape 2x4\n  tilebase info --shape 4x4")]
pub struct Args {
    #[command(flatten)]
    table: TableFileOptions,
}

impl Args {
    pub fn run(self) -> Outcome {
        let source = self.table.open(0)?;
        let facts = match &source {
            Source::Table(table) => facts_of_table(table),
            Source::Patterns(patterns) => facts_of_patterns(patterns),
            Source::Search(_) | Source::Formula => Vec::new(),
        };
        let line = |(name, value)| format!("{:<19}{value}\n", format!("{name}:"));
        let lines = [("table", origin(&source))].into_iter().chain(facts);
        print(&lines.map(line).collect::<String>())?;
        Ok(Status::Answered)
    }
}

fn facts_of_table(table: &Table) -> Vec<(&'static str, String)> {
    vec![
        ("shape", table.shape().to_string()),
        ("metric", table.metric().to_string()),
        ("greatest distance", table.diameter().to_string()),
        ("format version", table.format_version().to_string()),
        ("size", format!("{} bytes", table.size())),
        ("checksum", format!("{:08x}", table.checksum())),
        ("kernel", Kernel::default().to_string()),
    ]
}

fn facts_of_patterns(patterns: &Patterns) -> Vec<(&'static str, String)> {
    vec![
        ("shape", patterns.shape().to_string()),
        ("metric", patterns.metric().to_string()),
        ("kind", patterns.kind().to_string()),
        ("format version", patterns.format_version().to_string()),
        ("size", format!("{} bytes", patterns.size())),
        ("checksum", format!("{:08x}", patterns.checksum())),
    ]
}

/// Where the table of a source came from.
pub fn origin(source: &Source) -> String {
    let (path, is_built_in) = match source {
        Source::Table(table) => (table.path(), table.recipe() == Table::BUILT_IN.0),
        Source::Patterns(patterns) => (patterns.path(), patterns.recipe() == Patterns::BUILT_IN.0),
        Source::Search(_) | Source::Formula => return "none".to_owned(),
    };
    match path {
        Some(path) => path.display().to_string(),
        None if is_built_in => "built-in".to_owned(),
        None => "made in memory".to_owned(),
    }
}
