//! The shortest paths between two boards.

use std::fmt;

use super::budgeted::Budgeted;
use super::guided::Guided;
use super::slope::{LayerSlope, PlaneSlope, PlaneSpot, Slope};
use crate::error::{Error, Result};
use crate::format::Defect;
use crate::index::UNREACHABLE;
use crate::puzzle::{Board, Move, SmallBoard};
use crate::search::{Limits, Search};
use crate::store::Stored;
use crate::table::Table;

impl Table {
    /// The shortest paths from `start` to `goal`, or `None` if there are none.
    ///
    /// ```
    /// use tilebase::{Notation, Table};
    ///
    /// let table = Table::builtin();
    /// let (start, goal) = ("234150768".parse()?, "123456780".parse()?);
    /// let solutions = table.solve(&start, &goal)?.expect("this pair is solvable");
    /// assert_eq!((solutions.distance(), solutions.count()?), (19, 4));
    /// let path = solutions.path()?;
    /// assert_eq!(Notation::Blank.spell(&start, &path).to_string(), "dlurullddrurdllurdr");
    /// # Ok::<(), tilebase::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The boards differ in shape from each other or from the table, or the table is damaged.
    pub fn solve(&self, start: &Board, goal: &Board) -> Result<Option<Solutions<'_>>> {
        self.check_query(start, goal)?;
        let (indexer, plane) = (self.indexer(), self.plane(goal));
        let Some(place) = indexer.place(start, goal) else {
            return Ok(None);
        };
        let slope = PlaneSlope::new(indexer, plane, self.metric(), goal);
        let solutions = Solutions {
            distance: plane[indexer.entry(&place)],
            route: Route::Table {
                slope,
                start: (start.blank(), place.tiles),
                table: self,
                ends: [start, goal].map(SmallBoard::of),
            },
        };
        if (solutions.distance == 0) != (start == goal) || solutions.distance == UNREACHABLE {
            return Err(solutions.dead_end());
        }
        Ok(Some(solutions))
    }
}

impl Search {
    /// The shortest paths from `start` to `goal`, or `None` if there are none.
    ///
    /// They are the same, and in the same order, as those of [`Table::solve`].
    ///
    /// # Errors
    ///
    /// Those of [`Search::distance`].
    pub fn solve(&self, start: &Board, goal: &Board) -> Result<Option<Solutions<'static>>> {
        self.solve_within(start, goal, &Limits::default())
    }

    pub(super) fn solve_within(
        &self,
        start: &Board,
        goal: &Board,
        limits: &Limits,
    ) -> Result<Option<Solutions<'static>>> {
        let metric = self.metric;
        Ok(self.layers(start, goal, limits)?.map(|layers| Solutions {
            distance: (layers.len() - 1) as u8,
            route: Route::Search(LayerSlope { layers, metric }, Box::new([*start, *goal])),
        }))
    }
}

/// All the shortest paths from one board to another, found only as they are asked for.
///
/// Paths are ordered move by move, as [`Move`]s are.
///
/// # Errors
///
/// A walk fails with [`Error::Format`] if the table is damaged. With pattern tables or the formula
/// it searches on, so it can also be cancelled, or run out of its budget or of the query's time.
#[derive(Debug)]
pub struct Solutions<'a> {
    distance: u8,
    route: Route<'a>,
}

/// Whole boards are boxed, since copying them would slow every lookup.
#[derive(Debug)]
enum Route<'a> {
    Table {
        slope: PlaneSlope<'a>,
        start: PlaneSpot,
        table: &'a Table,
        ends: [SmallBoard; 2],
    },
    Guided(Box<Guided<'a>>),
    Budgeted(Box<Budgeted<'a>>),
    Search(LayerSlope, Box<[Board; 2]>),
}

impl<'a> Solutions<'a> {
    pub(super) fn guided(found: Guided<'a>) -> Self {
        Self {
            distance: found.distance(),
            route: Route::Guided(Box::new(found)),
        }
    }

    pub(super) fn budgeted(found: Budgeted<'a>) -> Self {
        Self {
            distance: found.distance(),
            route: Route::Budgeted(Box::new(found)),
        }
    }

    /// The number of moves in each path.
    pub fn distance(&self) -> u8 {
        self.distance
    }

    /// The lexicographically first path.
    ///
    /// # Errors
    ///
    /// Those of [any walk](Solutions#errors).
    pub fn path(&self) -> Result<Vec<Move>> {
        match &self.route {
            Route::Table { slope, start, .. } => first_path(slope, *start, self.distance),
            Route::Guided(found) => return found.first_path(),
            Route::Budgeted(found) => return Ok(found.first_path()),
            Route::Search(slope, _) => first_path(slope, self.start(), self.distance),
        }
        .ok_or_else(|| self.dead_end())
    }

    /// The moves that begin a path, in order. There are none if the start is the goal.
    ///
    /// # Errors
    ///
    /// Those of [any walk](Solutions#errors).
    pub fn best_moves(&self) -> Result<Vec<Move>> {
        let Some(nearer) = self.distance.checked_sub(1) else {
            return Ok(Vec::new());
        };
        let moves: Vec<Move> = match &self.route {
            Route::Table { slope, start, .. } => {
                slope.descents(*start, nearer).map(|to| to.0).collect()
            }
            Route::Guided(found) => found.best_moves()?,
            Route::Budgeted(found) => found.best_moves()?,
            Route::Search(slope, _) => slope
                .descents(self.start(), nearer)
                .map(|to| to.0)
                .collect(),
        };
        if moves.is_empty() {
            Err(self.dead_end())
        } else {
            Ok(moves)
        }
    }

    /// The number of paths, found without keeping them.
    ///
    /// # Errors
    ///
    /// Those of [any walk](Solutions#errors).
    pub fn count(&self) -> Result<u64> {
        match &self.route {
            Route::Table { slope, start, .. } => count_paths(slope, *start, self.distance),
            Route::Guided(found) => count_paths(found.slope()?, self.start(), self.distance),
            Route::Budgeted(found) => return found.count(),
            Route::Search(slope, _) => count_paths(slope, self.start(), self.distance),
        }
        .ok_or_else(|| self.dead_end())
    }

    /// Every path, in order, one at a time.
    pub fn paths(&self) -> Paths<'_> {
        let walk = match &self.route {
            Route::Table { slope, start, .. } => self.walk(slope, *start),
            Route::Guided(found) => match found.slope() {
                Ok(slope) => self.walk(slope, self.start()),
                Err(error) => Box::new(std::iter::once(Err(error))),
            },
            Route::Budgeted(found) => Box::new(found.paths()),
            Route::Search(slope, _) => self.walk(slope, self.start()),
        };
        Paths { walk }
    }

    fn walk<'s, S: Slope<Spot: Send> + Sync>(&'s self, slope: &'s S, start: S::Spot) -> Walk<'s> {
        let paths = all_paths(slope, start, self.distance);
        Box::new(paths.map(|path| path.ok_or_else(|| self.dead_end())))
    }

    fn dead_end(&self) -> Error {
        let [start, goal] = self.ends();
        let defect = Defect::inconsistent(&start, &goal);
        match self.route {
            Route::Table { table, .. } => table.damaged(defect),
            _ => Error::format(None, defect),
        }
    }

    fn start(&self) -> Board {
        self.ends()[0]
    }

    /// The start and the goal.
    fn ends(&self) -> [Board; 2] {
        match &self.route {
            Route::Table { ends, .. } => ends.map(SmallBoard::board),
            Route::Guided(found) => [found.start, found.goal],
            Route::Budgeted(found) => [found.start, found.goal],
            Route::Search(_, ends) => **ends,
        }
    }
}

/// The iterator of [`Solutions::paths`]. It ends after an error.
pub struct Paths<'a> {
    walk: Walk<'a>,
}

type Walk<'a> = Box<dyn Iterator<Item = Result<Vec<Move>>> + Send + 'a>;

impl Iterator for Paths<'_> {
    type Item = Result<Vec<Move>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.walk.next()
    }
}

impl fmt::Debug for Paths<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Paths").finish_non_exhaustive()
    }
}

// Each walk lowers the distance at every step, so it ends whatever the table holds. `None` stands
// for a dead end, which a sound table does not have.

fn first_path<S: Slope>(slope: &S, mut spot: S::Spot, distance: u8) -> Option<Vec<Move>> {
    let mut path = Vec::with_capacity(distance.into());
    let mut moves = slope.moves(spot);
    for nearer in (0..distance).rev() {
        let step = loop {
            let step = moves.next()?;
            let next = slope.play(spot, step);
            // Some move descends, so the last one left needs no lookup. On a damaged table the
            // walk then goes astray, which the check of its final move finds.
            if moves.is_empty() && nearer > 0 || slope.is_at(next, nearer) {
                spot = next;
                break step;
            }
        };
        path.push(step);
        // No shortest path turns back.
        moves = slope.moves(spot).without(step.direction.opposite());
    }
    Some(path)
}

fn count_paths<S: Slope>(slope: &S, start: S::Spot, distance: u8) -> Option<u64> {
    let (mut layer, mut next) = (vec![(start, 1u64)], Vec::new());
    for nearer in (0..distance).rev() {
        for (spot, ways) in layer.drain(..) {
            let before = next.len();
            next.extend(slope.descents(spot, nearer).map(|(_, spot)| (spot, ways)));
            if next.len() == before {
                return None;
            }
        }
        next.sort_unstable();
        for (spot, ways) in next.drain(..) {
            match layer.last_mut() {
                Some((same, total)) if *same == spot => *total = total.checked_add(ways)?,
                _ => layer.push((spot, ways)),
            }
        }
    }
    Some(layer[0].1)
}

fn all_paths<S: Slope>(
    slope: &S,
    start: S::Spot,
    distance: u8,
) -> impl Iterator<Item = Option<Vec<Move>>> {
    let mut trail: Vec<(Move, S::Spot)> = Vec::new();
    let mut finished = false;
    let descend = move |trail: &mut Vec<(Move, S::Spot)>, previous: Option<Move>| {
        let spot = trail.last().map_or(start, |&(_, spot)| spot);
        let mut descents = slope.descents(spot, distance - 1 - trail.len() as u8);
        let found = descents.find(|&(step, _)| Some(step) > previous);
        trail.extend(found);
        found.is_some()
    };
    std::iter::from_fn(move || {
        if finished {
            return None;
        }
        while trail.len() < distance.into() {
            if !descend(&mut trail, None) {
                finished = true;
                return Some(None);
            }
        }
        let path = trail.iter().map(|&(step, _)| step).collect();
        // Back up to the last move that has a later alternative, and take that.
        finished = true;
        while finished && let Some((step, _)) = trail.pop() {
            finished = !descend(&mut trail, Some(step));
        }
        Some(Some(path))
    })
}
