//! A solver for each table that was given, and one for every other shape.

use tilebase::{Board, Metric, Result, Shape, Solver, Source};

pub struct Solvers {
    /// Those with a complete table come first, as the command prefers them.
    given: Vec<Solver>,
    other: Solver,
}

impl Solvers {
    pub fn new(metric: Metric) -> Self {
        Self {
            given: Vec::new(),
            other: Solver::new(metric),
        }
    }

    pub fn add(&mut self, source: Source) -> Result<()> {
        let place = match source {
            Source::Table(_) => 0,
            _ => self.given.len(),
        };
        let solver = Solver::with_source(source, self.other.metric())?;
        self.given.insert(place, solver);
        Ok(())
    }

    pub fn of(&self, shape: Shape) -> &Solver {
        let serves = |solver: &&Solver| solver.source(shape).is_ok();
        self.given.iter().find(serves).unwrap_or(&self.other)
    }

    /// Any board that reaches `goal`. The library's sampler would add 30 kB to the download, and
    /// needs a 958 MB table for 3x4.
    pub fn shuffle(&self, goal: &Board, seed: u64) -> Result<Board> {
        let by_formula = Solver::with_source(Source::Formula, self.other.metric())?;
        let (mut random, mut cells) = (fastrand::Rng::with_seed(seed), goal.cells().to_vec());
        loop {
            random.shuffle(&mut cells);
            let board = Board::new(goal.shape(), &cells)?;
            if by_formula.lower_bound(&board, goal)?.is_some() {
                return Ok(board);
            }
        }
    }
}
