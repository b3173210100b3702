//! The library's solver, and its questions about one query.

use std::time::Duration;

use pyo3::prelude::*;
use pyo3::types::PyString;
use tilebase::{Move, Notation, Notice, ReviewStep, Search, Shape, Solutions, Source};

use crate::approximate::{bounds, grade_numbers};
use crate::error::Result;
use crate::interrupt::{Caller, interruptibly};
use crate::reading::{Query, setting};
use crate::remedy::with_remedy;

/// A move, the distance after it, the moves that it lost, and the best ones before it.
type ReviewRow = (String, i16, u8, Vec<String>);

/// Answers in one metric. Those made from it share the sources that it has found.
#[pyclass(frozen, module = "tilebase._native")]
pub(crate) struct Solver(pub(crate) tilebase::Solver);

#[pymethods]
impl Solver {
    #[new]
    fn new(metric: &str) -> Result<Self> {
        Ok(Self(tilebase::Solver::new(setting(metric)?)))
    }

    #[staticmethod]
    fn with_search(metric: &str, megabytes: usize) -> Result<Self> {
        let search = Search::new().memory_limit(megabytes.saturating_mul(1_000_000));
        Self::of(Source::Search(search), metric)
    }

    fn time_limit(&self, seconds: f64) -> Self {
        let limit = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
        Self(self.0.clone().time_limit(limit))
    }

    fn effort(&self, effort: f64) -> Self {
        Self(self.0.clone().effort(effort))
    }

    #[getter]
    fn metric(&self) -> String {
        self.0.metric().to_string()
    }

    fn distance(&self, py: Python<'_>, query: &Query) -> Result<i16> {
        let Query { start, goal } = query;
        self.ask(py, goal.shape(), |solver| {
            solver.distance(start, goal).map(signed)
        })
    }

    fn solve(
        &self,
        py: Python<'_>,
        query: &Query,
        notation: &str,
        runs: bool,
    ) -> Result<Option<String>> {
        let notation: Notation = setting(notation)?;
        let spell = |path: &[Move]| match runs {
            true => notation.spell_runs(&query.start, path).to_string(),
            false => notation.spell(&query.start, path).to_string(),
        };
        self.ask_solutions(py, query, |solutions| Ok(Some(spell(&solutions.path()?))))
    }

    fn solve_all(&self, py: Python<'_>, query: &Query, notation: &str) -> Result<Vec<String>> {
        let spell = speller(query, setting(notation)?);
        self.ask_solutions(py, query, |solutions| {
            solutions.paths().map(|path| Ok(spell(&path?))).collect()
        })
    }

    fn best_moves(&self, py: Python<'_>, query: &Query, notation: &str) -> Result<Vec<String>> {
        let spell = speller(query, setting(notation)?);
        self.ask_solutions(py, query, |solutions| {
            Ok(solutions.best_moves()?.chunks(1).map(spell).collect())
        })
    }

    fn count_paths(&self, py: Python<'_>, query: &Query) -> Result<u64> {
        self.ask_solutions(py, query, |solutions| solutions.count())
    }

    /// The verdict, its number, the moves played and the distance.
    fn grade(
        &self,
        py: Python<'_>,
        query: &Query,
        answer: &Bound<'_, PyString>,
        notation: &str,
        extract: bool,
    ) -> Result<(&str, i64, usize, i16)> {
        let Query { start, goal } = query;
        let (answer, notation) = (answer.to_string_lossy(), setting(notation)?);
        let grade = self.ask(py, goal.shape(), |solver| {
            if extract {
                solver.grade_free_text(start, goal, &answer, notation)
            } else {
                solver.grade(start, goal, &answer, notation)
            }
        })?;
        let (name, number) = (grade.verdict.name(), grade.verdict.number());
        Ok((name, number, grade.length, signed(grade.distance)))
    }

    /// The bounds and the path.
    fn approximate(
        &self,
        py: Python<'_>,
        query: &Query,
        notation: &str,
    ) -> Result<([i64; 2], Option<String>)> {
        let (Query { start, goal }, spell) = (query, speller(query, setting(notation)?));
        let found = self.ask(py, goal.shape(), |solver| solver.approximate(start, goal))?;
        Ok((
            bounds(found.as_ref()),
            found.map(|found| spell(&found.path)),
        ))
    }

    fn grade_approximately(
        &self,
        py: Python<'_>,
        query: &Query,
        answer: &Bound<'_, PyString>,
        notation: &str,
        extract: bool,
    ) -> Result<[i64; 6]> {
        let Query { start, goal } = query;
        let (answer, notation) = (answer.to_string_lossy(), setting(notation)?);
        let grade = self.ask(py, goal.shape(), |solver| match extract {
            true => solver.grade_free_text_approximately(start, goal, &answer, notation),
            false => solver.grade_approximately(start, goal, &answer, notation),
        })?;
        Ok(grade_numbers(grade))
    }

    fn lower_bound(&self, py: Python<'_>, query: &Query) -> Result<i16> {
        let Query { start, goal } = query;
        self.ask(py, goal.shape(), |solver| {
            solver.lower_bound(start, goal).map(signed_bound)
        })
    }

    /// The distance, and a row for each move.
    fn review(
        &self,
        py: Python<'_>,
        query: &Query,
        moves: &str,
        notation: &str,
    ) -> Result<(i16, Vec<ReviewRow>)> {
        let (Query { start, goal }, notation): (_, Notation) = (query, setting(notation)?);
        let review = self.ask(py, goal.shape(), |solver| {
            solver.review(start, goal, moves, notation)
        })?;
        let row = |step: &ReviewStep| {
            let spell = |&played| notation.spell(&step.board, &[played]).to_string();
            let best = step.best.iter().map(spell).collect();
            (spell(&step.played), signed(step.distance), step.lost, best)
        };
        Ok((
            signed(review.distance),
            review.steps.iter().map(row).collect(),
        ))
    }

    /// The text and the picture.
    fn draw(
        &self,
        query: &Query,
        moves: &str,
        notation: &str,
        animate: bool,
    ) -> Result<(String, String)> {
        let drawing = self.0.draw(&query.start, moves, setting(notation)?)?;
        let svg = if animate {
            drawing.animated_svg()
        } else {
            drawing.svg()
        };
        Ok((drawing.to_string(), svg))
    }

    fn legal_moves(&self, query: &Query, notation: &str) -> Result<Vec<String>> {
        let spell = speller(query, setting(notation)?);
        let moves = query.start.moves(self.0.metric());
        Ok(moves.map(|step| spell(&[step])).collect())
    }

    /// The board after the moves, or before them, as text and as cells.
    fn play(
        &self,
        query: &Query,
        moves: &str,
        notation: &str,
        reverse: bool,
    ) -> Result<(String, Vec<u8>)> {
        let notation = setting(notation)?;
        let board = if reverse {
            self.0.play_reverse(&query.start, moves, notation)?
        } else {
            self.0.play(&query.start, moves, notation)?
        };
        Ok((board.to_string(), board.cells().to_vec()))
    }
}

impl Solver {
    pub(crate) fn of(source: Source, metric: &str) -> Result<Self> {
        Ok(Self(tilebase::Solver::with_source(
            source,
            setting(metric)?,
        )?))
    }

    /// Runs `work` without the GIL, on a solver that stops at Ctrl-C.
    pub(crate) fn slowly<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&tilebase::Solver, &Caller) -> Result<T> + Send,
    ) -> Result<T> {
        interruptibly(py, |caller| {
            let solver = self.0.clone().cancel(caller.cancel.clone());
            work(&solver.on_notice(listener(caller.clone())), caller)
        })
    }

    /// Asks about one query. A lookup takes less time than releasing the GIL would.
    pub(crate) fn ask<T: Send>(
        &self,
        py: Python<'_>,
        shape: Shape,
        question: impl FnOnce(&tilebase::Solver) -> tilebase::Result<T> + Send,
    ) -> Result<T> {
        if self.0.is_instant(shape) {
            Ok(question(&self.0)?)
        } else {
            self.slowly(py, |solver, _| Ok(question(solver)?))
        }
    }

    /// Puts `question` to the shortest paths. With none, the answer is `None`, empty or 0.
    fn ask_solutions<T: Default + Send>(
        &self,
        py: Python<'_>,
        query: &Query,
        question: impl FnOnce(Solutions<'_>) -> tilebase::Result<T> + Send,
    ) -> Result<T> {
        self.ask(py, query.goal.shape(), |solver| {
            let solutions = solver.solve(&query.start, &query.goal)?;
            Ok(solutions.map(question).transpose()?.unwrap_or_default())
        })
    }
}

/// Turns the notice that a larger table would pay into a warning.
fn listener(caller: Caller) -> impl Fn(Notice) + Send + Sync {
    move |notice| {
        if let Notice::WouldGain(remedy) = notice {
            let message = with_remedy("these searches could be much faster", Some(remedy));
            caller.run(|py| {
                let errors = py.import("tilebase._errors")?;
                errors.call_method1("warn_of_speed", (message,)).map(drop)
            });
        }
    }
}

/// A distance as Python gives it, with -1 for a goal out of reach.
fn signed(distance: Option<u8>) -> i16 {
    distance.map_or(-1, i16::from)
}

/// The same for a lower bound. None is over 10,000.
pub(crate) fn signed_bound(bound: Option<u32>) -> i16 {
    bound.map_or(-1, |bound| bound as i16)
}

fn speller(query: &Query, notation: Notation) -> impl Fn(&[Move]) -> String {
    move |moves| notation.spell(&query.start, moves).to_string()
}
