//! Options that say which puzzle is meant, and how to solve it.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};

use super::{ThreadOptions, choices};
use crate::cli::Error;
use crate::cli::exhaustive::Exhaustive;
use crate::cli::forms::text::boards::{self, Query};
use crate::cli::messages;
use crate::cli::run::Hint;
use crate::{Board, BoardParser, Metric, Remedy, Search, Shape, Solver, Source, Table};

// Which puzzle.
#[derive(Args)]
pub struct PuzzleOptions {
    /// The shape, as ROWSxCOLUMNS [default: by row breaks, else that of --table, else a square]
    #[arg(long, value_name = "RxC")]
    pub shape: Option<Shape>,

    /// What counts as one move [default: single]
    #[arg(long, ignore_case = true, value_parser = choices::<Metric>([
        ("single", "Sliding one tile"),
        ("multi", "Sliding several tiles of one row or column"),
    ]))]
    metric: Option<Metric>,
}

impl PuzzleOptions {
    pub fn metric(&self) -> Metric {
        self.metric.unwrap_or(Metric::Single)
    }

    pub fn shape_or_usual(&self) -> Shape {
        self.shape.unwrap_or(Shape::THREE_BY_THREE)
    }
}

// Which puzzle, and how its boards are written.
#[derive(Args)]
pub struct BoardOptions {
    /// Another way that the blank is written, such as 9 or '#'
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    blank: Option<String>,

    /// The names of the tiles in order, if they are not 1, 2, 3...: A-O, 1-9,A-Z or 0-23
    #[arg(long, value_name = "LIST")]
    tiles: Option<String>,

    #[command(flatten)]
    pub puzzle: PuzzleOptions,
}

impl BoardOptions {
    /// `parser`, set to read such boards.
    pub fn apply(&self, mut parser: BoardParser) -> Result<BoardParser, Error> {
        if let Some(shape) = self.puzzle.shape {
            parser = parser.shape(shape);
        }
        if let Some(blank) = &self.blank {
            parser = parser.blank(blank)?;
        }
        if let Some(names) = &self.tiles {
            parser = parser.tiles(names)?;
        }
        Ok(parser)
    }
}

// Which puzzle, goal and table.
#[derive(Args)]
pub struct TableOptions {
    /// The goal of queries that have none: a board, standard, blank-first or snail [default: standard]
    #[arg(long, value_name = "BOARD", allow_hyphen_values = true)]
    pub goal: Option<String>,

    #[command(flatten)]
    boards: BoardOptions,

    /// The table to use [default: from the table folder, else built in]
    #[arg(long, value_name = "FILE")]
    pub table: Option<PathBuf>,

    #[command(flatten)]
    pub threads: ThreadOptions,
}

/// The solver that uses the source in `table`, or else finds its own.
pub fn open_solver(
    table: Option<Source>,
    metric: Metric,
    threads: &ThreadOptions,
) -> crate::Result<Solver> {
    let solver = match table {
        Some(source) => Solver::with_source(source, metric)?,
        None => Solver::new(metric),
    };
    Ok(solver.threads(threads.threads).on_notice(messages::notice))
}

impl TableOptions {
    /// The solver, and the reader of boards that goes with it.
    pub fn open(&self) -> Result<(Solver, BoardParser), Error> {
        let source = self.table.as_ref().map(Source::open).transpose()?;
        let parser = self.parser(match source.as_ref().and_then(Source::shape) {
            Some(shape) => BoardParser::new().fallback_shape(shape),
            None => BoardParser::new(),
        })?;
        Ok((
            open_solver(source, self.boards.puzzle.metric(), &self.threads)?,
            parser,
        ))
    }

    /// The solver, the goal, and the complete table with the goal's shape, which `work` needs.
    pub fn open_complete(&self, work: Exhaustive) -> Result<(Solver, Board, Table), Error> {
        let (solver, parser) = self.open()?;
        let goal = parser.default_goal()?;
        let table = solver.complete_table(goal.shape());
        let table = table.map_err(|error| work.explain(error, solver.metric(), &goal))?;
        Ok((solver, goal, table))
    }

    /// The metric, if the user has not chosen it.
    pub fn assumed_metric(&self) -> Option<Metric> {
        let puzzle = &self.boards.puzzle;
        puzzle.metric.is_none().then(|| puzzle.metric())
    }

    fn parser(&self, parser: BoardParser) -> Result<BoardParser, Error> {
        let parser = self.boards.apply(parser)?;
        Ok(match &self.goal {
            Some(goal) => parser.goal(goal)?,
            None => parser,
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum MethodName {
    /// Use the best table at hand
    Table,
    /// Search from both ends, with no table
    Search,
}

// Table or search, and the limits of a search.
#[derive(Args)]
pub struct MethodOptions {
    /// How to find distances
    #[arg(long, default_value = "table", ignore_case = true)]
    method: MethodName,

    /// The most memory that one search may use, in megabytes
    #[arg(long, value_name = "MB", default_value_t = 500)]
    search_memory: usize,

    /// The longest that one query may search; past it an exact query is an error [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok();
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("write a number of seconds, such as 10 or 0.5")
}

impl MethodOptions {
    pub fn uses_tables(&self) -> bool {
        self.method == MethodName::Table
    }

    /// `solver` within these limits, or a table-free search that is otherwise like it.
    pub fn apply_to(&self, mut solver: Solver) -> Solver {
        if !self.uses_tables() {
            let search = Search::new()
                .metric(solver.metric())
                .memory_limit(self.search_memory.saturating_mul(1_000_000));
            solver = Solver::with_search(search).threads(solver.thread_count());
        }
        match self.time_limit {
            Some(limit) => solver.time_limit(limit),
            None => solver,
        }
    }
}

// Whether bounds will do, and the work that they are worth.
#[derive(Args)]
struct ApproximateOptions {
    /// Give a short path and a proven lower bound, on any board, in place of an exact answer
    #[arg(short, long)]
    approximate: bool,

    /// X times the default work, from 0 for no search; it implies --approximate
    #[arg(long, value_name = "X", value_parser = effort, allow_negative_numbers = true)]
    effort: Option<f64>,
}

fn effort(text: &str) -> Result<f64, &'static str> {
    let effort = text.trim().parse().ok().filter(|&effort| effort >= 0.0);
    effort.ok_or("write a number from 0 up, such as 10 or 0.1")
}

// How to answer queries.
#[derive(Args)]
pub struct SolverOptions {
    #[command(flatten)]
    pub tables: TableOptions,

    #[command(flatten)]
    method: MethodOptions,

    #[command(flatten)]
    bounds: ApproximateOptions,
}

impl SolverOptions {
    pub fn open(&self) -> Result<(Solver, BoardParser), Error> {
        let (solver, parser) = self.tables.open()?;
        let solver = self.method.apply_to(solver);
        Ok(match self.bounds.effort {
            Some(effort) => (solver.effort(effort), parser),
            None => (solver, parser),
        })
    }

    pub fn is_approximate(&self) -> bool {
        self.bounds.approximate || self.bounds.effort.is_some()
    }
}

// One query on the command line.
#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct QueryOptions {
    /// The board to start from; its cells may be separate arguments
    start: String,

    /// The board to reach [default: --goal]
    #[arg(id = "own_goal", value_name = "GOAL")]
    goal: Option<String>,

    #[arg(hide = true)]
    more_cells: Vec<String>,

    #[command(flatten)]
    pub solver: SolverOptions,
}

impl QueryOptions {
    pub fn open(&self) -> Result<(Solver, Query), Error> {
        let (solver, parser) = self.solver.open()?;
        let query = if self.more_cells.is_empty() {
            let (start, goal) = parser.query(&self.start, self.goal.as_deref())?;
            let has_own_goal = self.goal.is_some();
            Query {
                start,
                goal,
                has_own_goal,
            }
        } else {
            let words = [&self.start]
                .into_iter()
                .chain(&self.goal)
                .chain(&self.more_cells);
            let words: Vec<&str> = words.map(String::as_str).collect();
            *boards::query(&words.join(" "), &parser).map_err(Error::Arguments)?
        };
        Ok((solver, query))
    }

    /// Tells a person at a terminal why there is no path, and which goal was assumed.
    pub fn explain(&self, query: &Query, has_path: bool) {
        if !has_path {
            messages::unreachable(&query.start, &query.goal);
        }
        if !query.has_own_goal && self.solver.tables.goal.is_none() {
            messages::hint(&Hint::Assumed(vec![query.start.shape()]));
        }
    }
}

// A table to look at.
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
    /// Opens the table, with a hint if it was found for want of a better one.
    pub fn open(&self, threads: usize) -> crate::Result<Source> {
        if let Some(path) = self.file.as_ref().or(self.table.as_ref()) {
            return Source::open(path);
        }
        let solver = Solver::new(self.puzzle.metric()).threads(threads);
        let (shape, metric) = (self.puzzle.shape_or_usual(), self.puzzle.metric());
        let source = solver.source(shape)?;
        if source.shape().is_none() {
            return Err(crate::Error::NoSource { shape, metric });
        }
        if let Source::Patterns(patterns) = source
            && let Some(better) = solver.upgrade(patterns)
        {
            messages::would_gain(&Remedy::install(better));
        }
        Ok(source.clone())
    }
}
