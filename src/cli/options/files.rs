//! Options for going through query files.

use std::path::PathBuf;

use clap::Args;

use super::PrintingOptions;
use super::solving::SolverOptions;
use crate::cli::messages;
use crate::cli::{Columns, Error, Grading, Input, Job, Reading, Summary, Task};

// Query files, and how to go through them.
#[derive(Args)]
pub struct FileOptions {
    /// Files of queries, as lines, grids, CSV or JSON; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,

    #[command(flatten)]
    pub solver: SolverOptions,

    /// The columns to read, in order, by name or by position from 1, such as 2-10
    #[arg(long, value_name = "LIST")]
    columns: Option<Columns>,

    /// Boards, as lines or grids, go two at a time: a start, then its goal
    #[arg(long)]
    pairs: bool,

    /// The first row is a header
    #[arg(long, conflicts_with = "no_header")]
    header: bool,

    /// The first row is not a header
    #[arg(long)]
    no_header: bool,

    /// Columns to copy to the front of each answer, such as an id
    #[arg(long, value_name = "LIST")]
    keep: Option<Columns>,

    /// Print an error row for a bad row, and go on
    #[arg(long)]
    keep_going: bool,

    #[command(flatten)]
    pub rows: PrintingOptions,
}

impl FileOptions {
    /// Does `task` for each row. A file of `answers` takes the place of the rows' own moves.
    pub fn run(&self, task: Task, answers: Option<&PathBuf>) -> Result<Summary, Error> {
        let (solver, boards) = self.solver.open()?;
        let printing = self.rows.printing();
        if answers.is_some_and(|path| path == "-") && self.files.iter().any(|path| path == "-") {
            return Err(Error::TwoStandardInputs);
        }
        if matches!(task, Task::Grade(Grading { extract: true, .. })) && boards.has_tile_names() {
            return Err(Error::NamesInFreeText);
        }
        let grading = match task {
            Task::Grade(grading) if answers.is_none() => Some(grading),
            _ => None,
        };
        let job = Job {
            reading: Reading {
                boards,
                columns: self.columns.clone(),
                keep: self.keep.clone().unwrap_or_default(),
                header: (self.header || self.no_header).then_some(self.header),
                moves: grading.map(|grading| grading.notation),
                free_text: grading.is_some_and(|grading| grading.extract),
                pairs: self.pairs,
                assumed_metric: self.solver.tables.assumed_metric(),
            },
            answers: answers.map(PathBuf::as_path),
            printing,
            keep_going: self.keep_going,
            threads: self.solver.tables.threads.threads,
            ..Job::new(&solver, task)
        };
        let inputs = self.files.iter().map(|path| Input::open(path));
        let read = self
            .files
            .iter()
            .chain(answers)
            .chain(&self.solver.tables.table);
        self.rows
            .output
            .write(read, |out| job.run(inputs, out, &mut messages::note))
    }
}
