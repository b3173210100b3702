//! Answering queries of any shape, by whichever method was chosen.

use std::sync::{Mutex, OnceLock};

use super::Solutions;
use crate::error::Result;
use crate::parallel;
use crate::puzzle::{Board, Metric, Shape};
use crate::search::Search;
use crate::table::Table;

/// Answers queries in one metric: from the tables it finds, from one given table, or by search.
///
/// ```
/// use tilebase::{Metric, Solver};
///
/// let solver = Solver::new(Metric::Single);
/// assert_eq!(solver.distance(&"412/503".parse()?, &"123/450".parse()?)?, Some(5));
/// assert_eq!(solver.distance(&"283104765".parse()?, &"123804765".parse()?)?, Some(4));
/// # Ok::<(), tilebase::Error>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    metric: Metric,
    method: Method,
}

#[derive(Debug)]
enum Method {
    Find(Box<Shelf>),
    Table(Table),
    Search(Search),
}

/// The tables found so far, by rows and columns. Reading one takes no lock.
#[derive(Debug, Default)]
struct Shelf {
    tables: [[OnceLock<Table>; 9]; 9],
    /// Held while looking, so that threads do not all make the same table.
    looking: Mutex<()>,
}

/// What answers the queries of one shape.
enum Source<'a> {
    Table(&'a Table),
    Search(&'a Search),
}

impl Solver {
    /// A solver that gets each shape's table from [`Table::find`] when it is first needed.
    pub fn new(metric: Metric) -> Self {
        Self {
            metric,
            method: Method::Find(Box::default()),
        }
    }

    /// A solver that uses only `table`, which must be for `metric`.
    pub fn with_table(table: Table, metric: Metric) -> Result<Self> {
        table.check_metric(metric)?;
        Ok(Self {
            metric,
            method: Method::Table(table),
        })
    }

    /// A solver that uses no table.
    pub fn with_search(search: Search) -> Self {
        Self {
            metric: search.metric,
            method: Method::Search(search),
        }
    }

    /// What counts as one move.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// The fewest moves from `start` to `goal`, or `None` if no moves lead there.
    pub fn distance(&self, start: &Board, goal: &Board) -> Result<Option<u8>> {
        match self.source(start.shape())? {
            Source::Table(table) => table.distance(start, goal),
            Source::Search(search) => search.distance(start, goal),
        }
    }

    /// The shortest paths from `start` to `goal`, or `None` if there are none.
    pub fn solve(&self, start: &Board, goal: &Board) -> Result<Option<Solutions<'_>>> {
        match self.source(start.shape())? {
            Source::Table(table) => table.solve(start, goal),
            Source::Search(search) => search.solve(start, goal),
        }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn searches(&self) -> bool {
        matches!(self.method, Method::Search(_))
    }

    /// The complete table that serves `shape`, or `None` if its answers come from elsewhere.
    pub fn table(&self, shape: Shape) -> Result<Option<&Table>> {
        Ok(match self.source(shape)? {
            Source::Table(table) => Some(table),
            Source::Search(_) => None,
        })
    }

    fn source(&self, shape: Shape) -> Result<Source<'_>> {
        match &self.method {
            Method::Find(shelf) => shelf.get(shape, self.metric).map(Source::Table),
            Method::Table(table) => table.check_shape(shape).map(|()| Source::Table(table)),
            Method::Search(search) => Ok(Source::Search(search)),
        }
    }
}

impl Shelf {
    fn get(&self, shape: Shape, metric: Metric) -> Result<&Table> {
        let slot = &self.tables[shape.rows()][shape.columns()];
        if let Some(table) = slot.get() {
            return Ok(table);
        }
        let _looking = parallel::lock(&self.looking);
        match slot.get() {
            Some(table) => Ok(table),
            None => Table::find(shape, metric).map(|table| slot.get_or_init(|| table)),
        }
    }
}
