//! The lexicographically first path of each query in a batch.

use std::iter::zip;

use super::{BatchSolver, SHARE, one_by_one};
use crate::error::Result;
use crate::index::UNREACHABLE;
use crate::kernel::Queries;
use crate::puzzle::{Board, Move, NO_MOVE};

/// A path for each query, as a row of [column](BatchSolver::columns) numbers.
#[derive(Debug, Clone, Default)]
pub struct PathMatrix {
    columns: Vec<Move>,
    lengths: Vec<u8>,
    width: usize,
    moves: Vec<u8>,
}

impl PathMatrix {
    /// The number of moves in each path, or [`UNREACHABLE`] where there is none.
    pub fn lengths(&self) -> &[u8] {
        &self.lengths
    }

    /// The length of the longest path, and so of every row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The rows one after another, each padded with [`NO_MOVE`].
    pub fn moves(&self) -> &[u8] {
        &self.moves
    }

    /// The path of one query, or `None` if it has none.
    ///
    /// # Panics
    ///
    /// If the batch has no such query.
    pub fn path(&self, index: usize) -> Option<Vec<Move>> {
        let row = &self.moves[index * self.width..][..self.width];
        let moves = row
            .iter()
            .map_while(|&column| self.columns.get(usize::from(column)).copied());
        (self.lengths[index] != UNREACHABLE).then(|| moves.collect())
    }

    /// The [moves](PathMatrix::moves) and the [lengths](PathMatrix::lengths), with no copy.
    pub fn into_parts(self) -> (Vec<u8>, Vec<u8>) {
        (self.moves, self.lengths)
    }
}

impl BatchSolver<'_> {
    /// Finds a shortest path for each query: the one that [`Solutions::path`](crate::Solutions::path)
    /// gives.
    ///
    /// ```
    /// use tilebase::{Metric, NO_MOVE, Shape, Solver};
    ///
    /// let starts = [[1, 2, 3, 4, 5, 6, 0, 7, 8], [1, 2, 3, 4, 5, 0, 7, 8, 6]];
    /// let goal = [1, 2, 3, 4, 5, 6, 7, 8, 0];
    /// let solver = Solver::new(Metric::Single);
    /// let paths = solver.batch(Shape::THREE_BY_THREE).solve(starts.as_flattened(), &goal)?;
    /// assert_eq!(paths.lengths(), [2, 1]);
    /// assert_eq!(paths.moves(), [2, 2, 0, NO_MOVE]); // rr, and d
    /// # Ok::<(), tilebase::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [any batch](BatchSolver#errors).
    pub fn solve(&self, starts: &[u8], goals: &[u8]) -> Result<PathMatrix> {
        let mut paths = PathMatrix::default();
        self.solve_into(starts, goals, &mut paths)?;
        Ok(paths)
    }

    /// Like [`BatchSolver::solve`], but replaces `paths` and reuses its memory.
    ///
    /// # Errors
    ///
    /// Those of [any batch](BatchSolver#errors), after which `paths` is empty.
    pub fn solve_into(&self, starts: &[u8], goals: &[u8], paths: &mut PathMatrix) -> Result<()> {
        self.columns.moves().clone_into(&mut paths.columns);
        self.find_paths(starts, goals, paths)
            .inspect_err(|_| *paths = PathMatrix::default())
    }

    fn find_paths(&self, starts: &[u8], goals: &[u8], paths: &mut PathMatrix) -> Result<()> {
        let queries = self.queries(starts, goals)?;
        let Some(table) = self.table(&queries)? else {
            return self.search_paths(&queries, paths);
        };
        resize(&mut paths.lengths, queries.len());
        self.distances(starts, goals, &mut paths.lengths)?;
        paths.width = longest(&paths.lengths);
        // Even where no path has a move, the walk must check that the table is right to say so.
        let width = paths.width.max(1);
        resize(&mut paths.moves, queries.len() * width);
        let shares = zip(
            paths.lengths.chunks(SHARE),
            paths.moves.chunks_mut(SHARE * width),
        );
        self.in_shares(shares, |first, (lengths, moves)| {
            let (planes, rows) = (table.planes(), queries.rows(first));
            let done = self
                .kernel
                .first_paths(planes, rows, &self.columns, lengths, moves);
            let rest = moves[done * width..].chunks_mut(width);
            one_by_one(&queries, first + done, rest, |start, goal, row| {
                self.write_path(self.path_alone(start, goal)?, row);
                Ok(())
            })
        })?;
        paths.moves.truncate(queries.len() * paths.width);
        Ok(())
    }

    fn search_paths(&self, queries: &Queries<'_>, paths: &mut PathMatrix) -> Result<()> {
        let mut found = vec![None; queries.len()];
        self.search_each(queries, found.iter_mut(), |start, goal, path| {
            *path = self.path_alone(start, goal)?;
            Ok(())
        })?;
        let length =
            |path: &Option<Vec<Move>>| path.as_ref().map_or(UNREACHABLE, |path| path.len() as u8);
        paths.lengths = found.iter().map(length).collect();
        paths.width = longest(&paths.lengths);
        resize(&mut paths.moves, queries.len() * paths.width);
        for (row, path) in paths.moves.chunks_mut(paths.width.max(1)).zip(found) {
            self.write_path(path, row);
        }
        Ok(())
    }

    fn path_alone(&self, start: &Board, goal: &Board) -> Result<Option<Vec<Move>>> {
        self.solver
            .solve(start, goal)?
            .map(|solutions| solutions.path())
            .transpose()
    }

    fn write_path(&self, path: Option<Vec<Move>>, row: &mut [u8]) {
        row.fill(NO_MOVE);
        for (column, step) in row.iter_mut().zip(path.unwrap_or_default()) {
            *column = self.columns.of(step);
        }
    }
}

/// The greatest length of a path that exists, or 0.
fn longest(lengths: &[u8]) -> usize {
    // Adding 1 takes `UNREACHABLE` round to 0, with no branch to keep the loop from vectors.
    let beyond = lengths.iter().map(|length| length.wrapping_add(1));
    beyond.fold(0, u8::max).saturating_sub(1).into()
}

/// Gives `bytes` a length, and any contents. Fresh zeroed memory needs no writing to.
fn resize(bytes: &mut Vec<u8>, len: usize) {
    if len > bytes.capacity() {
        *bytes = vec![0; len];
    }
    bytes.resize(len, 0);
}
