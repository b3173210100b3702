//! The library's solver, and its questions about one query.

use std::time::Duration;

use pyo3::prelude::*;
use pyo3::types::PyString;
use tilebase::{Cancel, Move, Notation, Notice, ReviewStep, Search, Shape, Solutions, Source};

use crate::approximate::{bounds, grade_numbers};
use crate::error::Result;
use crate::interrupt::interruptibly;
use crate::job::{Answer, Job, Report, Reporter, plainly};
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

    fn distance(&self, py: Python<'_>, query: &Query) -> Result<Answer> {
        self.ask(py, query, |solver, Query { start, goal }| {
            solver.distance(start, goal).map(signed)
        })
    }

    fn solve(&self, py: Python<'_>, query: &Query, notation: &str, runs: bool) -> Result<Answer> {
        let (start, notation): (_, Notation) = (query.start, setting(notation)?);
        let spell = move |path: &[Move]| match runs {
            true => notation.spell_runs(&start, path).to_string(),
            false => notation.spell(&start, path).to_string(),
        };
        self.ask_solutions(py, query, move |solutions| {
            Ok(Some(spell(&solutions.path()?)))
        })
    }

    fn solve_all(&self, py: Python<'_>, query: &Query, notation: &str) -> Result<Answer> {
        let spell = speller(query, setting(notation)?);
        self.ask_solutions::<Vec<_>>(py, query, move |solutions| {
            solutions.paths().map(|path| Ok(spell(&path?))).collect()
        })
    }

    fn best_moves(&self, py: Python<'_>, query: &Query, notation: &str) -> Result<Answer> {
        let spell = speller(query, setting(notation)?);
        self.ask_solutions::<Vec<_>>(py, query, |solutions| {
            Ok(solutions.best_moves()?.chunks(1).map(spell).collect())
        })
    }

    fn count_paths(&self, py: Python<'_>, query: &Query) -> Result<Answer> {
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
    ) -> Result<Answer> {
        let (answer, notation) = (answer.to_string_lossy().into_owned(), setting(notation)?);
        self.ask(py, query, move |solver, Query { start, goal }| {
            let grade = match extract {
                true => solver.grade_free_text(start, goal, &answer, notation),
                false => solver.grade(start, goal, &answer, notation),
            }?;
            let (name, number) = (grade.verdict.name(), grade.verdict.number());
            Ok((name, number, grade.length, signed(grade.distance)))
        })
    }

    /// The bounds and the path.
    fn approximate(&self, py: Python<'_>, query: &Query, notation: &str) -> Result<Answer> {
        let spell = speller(query, setting(notation)?);
        self.ask(py, query, move |solver, Query { start, goal }| {
            let found = solver.approximate(start, goal)?;
            Ok((
                bounds(found.as_ref()),
                found.map(|found| spell(&found.path)),
            ))
        })
    }

    fn grade_approximately(
        &self,
        py: Python<'_>,
        query: &Query,
        answer: &Bound<'_, PyString>,
        notation: &str,
        extract: bool,
    ) -> Result<Answer> {
        let (answer, notation) = (answer.to_string_lossy().into_owned(), setting(notation)?);
        self.ask(py, query, move |solver, Query { start, goal }| {
            match extract {
                true => solver.grade_free_text_approximately(start, goal, &answer, notation),
                false => solver.grade_approximately(start, goal, &answer, notation),
            }
            .map(grade_numbers)
        })
    }

    fn lower_bound(&self, py: Python<'_>, query: &Query) -> Result<i16> {
        let Query { start, goal } = query;
        self.look_up(py, goal.shape(), |solver| {
            solver.lower_bound(start, goal).map(signed_bound)
        })
    }

    /// The distance, and a row for each move.
    fn review(
        &self,
        py: Python<'_>,
        query: &Query,
        moves: String,
        notation: &str,
    ) -> Result<Answer> {
        let notation: Notation = setting(notation)?;
        self.ask(py, query, move |solver, Query { start, goal }| {
            let review = solver.review(start, goal, &moves, notation)?;
            let row = |step: &ReviewStep| {
                let spell = |&played| notation.spell(&step.board, &[played]).to_string();
                let best = step.best.iter().map(spell).collect();
                (spell(&step.played), signed(step.distance), step.lost, best)
            };
            let rows: Vec<ReviewRow> = review.steps.iter().map(row).collect();
            Ok((signed(review.distance), rows))
        })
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

    /// Runs `work`, which does not search, without the GIL and on a solver that stops at Ctrl-C.
    pub(crate) fn slowly<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&tilebase::Solver, &Cancel) -> Result<T> + Send,
    ) -> Result<T> {
        interruptibly(py, |cancel| {
            work(&self.0.clone().cancel(cancel.clone()), cancel)
        })
    }

    /// Begins `work` that may search, as a job that reports when a larger table would pay.
    pub(crate) fn start<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(tilebase::Solver, &Cancel) -> Result<T> + Send + 'static,
        deliver: impl FnOnce(Python<'_>, T) -> PyResult<Answer> + Send + 'static,
    ) -> Result<Answer> {
        let solver = self.0.clone();
        let run = |cancel: Cancel, reporter| {
            let solver = solver.cancel(cancel.clone()).on_notice(listener(reporter));
            work(solver, &cancel)
        };
        Job::start(py, run, deliver)
    }

    /// Asks what takes no search, but may have to wait for a table.
    pub(crate) fn look_up<T: Send>(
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

    /// Asks about one query. A lookup takes less time than releasing the GIL would.
    fn ask<T: for<'py> IntoPyObject<'py> + Send + 'static>(
        &self,
        py: Python<'_>,
        query: &Query,
        question: impl FnOnce(&tilebase::Solver, &Query) -> tilebase::Result<T> + Send + 'static,
    ) -> Result<Answer> {
        if self.0.is_instant(query.goal.shape()) {
            return Ok(plainly(py, question(&self.0, query)?)?);
        }
        let query = Query { ..*query };
        self.start(py, move |solver, _| Ok(question(&solver, &query)?), plainly)
    }

    /// Puts `question` to the shortest paths. With none, the answer is `None`, empty or 0.
    fn ask_solutions<T: for<'py> IntoPyObject<'py> + Default + Send + 'static>(
        &self,
        py: Python<'_>,
        query: &Query,
        question: impl FnOnce(Solutions<'_>) -> tilebase::Result<T> + Send + 'static,
    ) -> Result<Answer> {
        self.ask(py, query, |solver, Query { start, goal }| {
            let solutions = solver.solve(start, goal)?;
            Ok(solutions.map(question).transpose()?.unwrap_or_default())
        })
    }
}

/// Reports the notice that a larger table would pay.
fn listener(reporter: Reporter) -> impl Fn(Notice) + Send + Sync {
    move |notice| {
        if let Notice::WouldGain(remedy) = notice {
            let advice = with_remedy("these searches could be much faster", Some(remedy));
            reporter.report(Report::Advice(advice));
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

fn speller(query: &Query, notation: Notation) -> impl Fn(&[Move]) -> String + use<> {
    let start = query.start;
    move |moves| notation.spell(&start, moves).to_string()
}
