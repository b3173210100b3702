//! Options that say which puzzle is meant, and how to solve it.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::choices;
use crate::cli::Error;
use crate::cli::messages;
use crate::{Board, BoardParser, Metric, Search, Shape, Solver, Table};

/// Which puzzle.
#[derive(Args)]
pub struct PuzzleOptions {
    /// The shape, as ROWSxCOLUMNS [default: by row breaks, else that of --table, else 3x3 or 4x4]
    #[arg(long, value_name = "RxC")]
    pub shape: Option<Shape>,

    /// What counts as one move
    #[arg(long, default_value = "single", ignore_case = true, value_parser = choices::<Metric>([
        ("single", "Sliding one tile"),
        ("multi", "Sliding several tiles of one row or column"),
    ]))]
    pub metric: Metric,
}

impl PuzzleOptions {
    pub fn shape_or_usual(&self) -> Shape {
        self.shape.unwrap_or(Shape::THREE_BY_THREE)
    }
}

/// Which puzzle, goal and table.
#[derive(Args)]
pub struct TableOptions {
    /// The goal of queries that have none: a board, standard, blank-first or snail [default: standard]
    #[arg(long, value_name = "BOARD", allow_hyphen_values = true)]
    pub goal: Option<String>,

    /// Another way that the blank is written, such as 9 or '#'
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    blank: Option<String>,

    #[command(flatten)]
    puzzle: PuzzleOptions,

    /// The table to use [default: from the table folder, else built in]
    #[arg(long, value_name = "FILE")]
    pub table: Option<PathBuf>,
}

impl TableOptions {
    /// The solver, and the reader of boards that goes with it.
    pub fn open(&self) -> Result<(Solver, BoardParser), Error> {
        let Some(path) = &self.table else {
            return Ok((
                Solver::new(self.puzzle.metric),
                self.parser(BoardParser::new())?,
            ));
        };
        let table = Table::open(path)?;
        let parser = self.parser(BoardParser::new().fallback_shape(table.shape()))?;
        Ok((Solver::with_table(table, self.puzzle.metric)?, parser))
    }

    /// The solver, the goal, and the table with the goal's shape.
    pub fn open_for_goal(&self) -> Result<(Solver, Board, Table), Error> {
        let (solver, parser) = self.open()?;
        let goal = parser.default_goal()?;
        let table = solver.complete_table(goal.shape())?;
        Ok((solver, goal, table))
    }

    fn parser(&self, mut parser: BoardParser) -> Result<BoardParser, Error> {
        if let Some(shape) = self.puzzle.shape {
            parser = parser.shape(shape);
        }
        if let Some(blank) = &self.blank {
            parser = parser.blank(blank)?;
        }
        Ok(match &self.goal {
            Some(goal) => parser.goal(goal)?,
            None => parser,
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum MethodName {
    /// Look distances up
    Table,
    /// Search from both ends, with no table
    Search,
}

/// Table or search.
#[derive(Args)]
pub struct MethodOptions {
    /// How to find distances
    #[arg(long, default_value = "table", ignore_case = true)]
    method: MethodName,

    /// The most memory that one search may use, in megabytes
    #[arg(long, value_name = "MB", default_value_t = 500)]
    search_memory: usize,
}

impl MethodOptions {
    pub fn search(&self, metric: Metric) -> Option<Solver> {
        let search = Search::new()
            .metric(metric)
            .memory_limit(self.search_memory.saturating_mul(1_000_000));
        (self.method == MethodName::Search).then(|| Solver::with_search(search))
    }
}

/// How to answer queries.
#[derive(Args)]
pub struct SolverOptions {
    #[command(flatten)]
    pub tables: TableOptions,

    #[command(flatten)]
    method: MethodOptions,
}

impl SolverOptions {
    pub fn open(&self) -> Result<(Solver, BoardParser), Error> {
        let (solver, parser) = self.tables.open()?;
        Ok((
            self.method.search(solver.metric()).unwrap_or(solver),
            parser,
        ))
    }
}

/// One query on the command line.
#[derive(Args)]
pub struct QueryOptions {
    /// The board to start from
    start: String,

    /// The board to reach [default: --goal]
    #[arg(id = "own_goal", value_name = "GOAL")]
    goal: Option<String>,

    #[command(flatten)]
    pub solver: SolverOptions,
}

impl QueryOptions {
    /// The solver, the start and the goal.
    pub fn open(&self) -> Result<(Solver, Board, Board), Error> {
        let (solver, parser) = self.solver.open()?;
        let (start, goal) = parser.query(&self.start, self.goal.as_deref())?;
        Ok((solver, start, goal))
    }

    pub fn explain_unreachable(&self, start: &Board, goal: &Board) {
        messages::unreachable(
            start,
            goal,
            self.goal.is_none() && self.solver.tables.goal.is_none(),
        );
    }
}

/// A table to look at.
#[derive(Args)]
pub struct TableFileOptions {
    /// The table [default: the one that queries of this shape and metric use]
    #[arg(conflicts_with_all = ["table", "shape", "metric"])]
    file: Option<PathBuf>,

    /// The same as FILE
    #[arg(long, value_name = "FILE", conflicts_with_all = ["shape", "metric"])]
    table: Option<PathBuf>,

    #[command(flatten)]
    puzzle: PuzzleOptions,
}

impl TableFileOptions {
    pub fn open(&self) -> crate::Result<Table> {
        match self.file.as_ref().or(self.table.as_ref()) {
            Some(path) => Table::open(path),
            None => Table::find(self.puzzle.shape_or_usual(), self.puzzle.metric),
        }
    }
}
