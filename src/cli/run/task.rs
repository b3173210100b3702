//! What is asked of each row, and the columns that its reply fills.

use super::grading::{Grading, Reaches, outline};
use crate::cli::forms::{BadRow, Row};
use crate::cli::write::{Answer, Block, Field, Format, Question, RowWriter, Value};
use crate::error::Result;
use crate::puzzle::Board;
use crate::solver::{ApproximateGrade, Approximation, BatchSolver, Grade, Solver};

const GRADE_NAMES: [&str; 4] = ["verdict", "n", "length", "distance"];
const APPROXIMATE_GRADE_NAMES: [&str; 6] =
    ["verdict", "n_lower", "n_upper", "length", "lower", "upper"];

/// What to do with each row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Task {
    /// Print these fields.
    Answer(Vec<Field>),
    /// Print these fields of an approximate answer.
    Approximate(Vec<Field>),
    /// Grade its moves. They come from the row if `Reading::moves` is set, or from `Job::answers`.
    Grade(Grading),
}

/// A row, and what the solver found.
#[derive(Debug)]
pub struct Reply {
    pub row: Row,
    pub finding: Finding,
}

pub type Outcome = Result<Reply, BadRow>;

#[derive(Debug)]
pub enum Finding {
    Answer(Answer),
    Approximation(Option<Approximation>),
    Grade(Grade, Reaches),
    ApproximateGrade(ApproximateGrade, Reaches),
}

impl Task {
    pub fn is_approximate(&self) -> bool {
        matches!(
            self,
            Self::Approximate(_)
                | Self::Grade(Grading {
                    approximate: true,
                    ..
                })
        )
    }

    pub fn reply(&self, solver: &Solver, row: Row) -> Outcome {
        match self.find(solver, &row) {
            Ok(finding) => Ok(Reply { row, finding }),
            Err(error) => Err(BadRow {
                kept: row.kept,
                fault: error.into(),
            }),
        }
    }

    fn find(&self, solver: &Solver, row: &Row) -> Result<Finding> {
        let (query, moves) = (&*row.query, row.moves.as_deref());
        let reaches = |grading: &Grading, grade: &Grade| {
            let reaches =
                |moves: &str| grading.reaches(grade, moves.as_bytes(), solver.metric(), || *query);
            moves.map(reaches).unwrap_or_default()
        };
        Ok(match self {
            Self::Answer(fields) => {
                Finding::Answer(answer(solver, &query.start, &query.goal, fields)?)
            }
            Self::Approximate(_) => {
                Finding::Approximation(solver.approximate(&query.start, &query.goal)?)
            }
            Self::Grade(grading) if grading.approximate => {
                let grade = grading.grade_by_bounds(solver, query, moves)?;
                Finding::ApproximateGrade(grade, reaches(grading, &outline(&grade)))
            }
            Self::Grade(grading) => {
                let grade = grading.grade(solver, query, moves)?;
                Finding::Grade(grade, reaches(grading, &grade))
            }
        })
    }

    /// The names of the columns after the kept ones.
    pub fn names(&self, format: Format) -> Vec<String> {
        match (self, format) {
            (Self::Answer(fields) | Self::Approximate(fields), _) => Field::names(fields).collect(),
            (Self::Grade(_), Format::Text) => vec!["verdict".into()],
            (Self::Grade(grading), _) if grading.approximate => {
                APPROXIMATE_GRADE_NAMES.map(Into::into).into()
            }
            (Self::Grade(_), _) => GRADE_NAMES.map(Into::into).into(),
        }
    }

    pub fn write(&self, Reply { row, finding }: &Reply, writer: &RowWriter, out: &mut Vec<u8>) {
        let kept = row.kept.iter().map(Value::from);
        match (self, finding) {
            (Self::Answer(fields), Finding::Answer(answer)) => {
                let value = |&field: &Field| {
                    answer.value(field, field.board(&row.query.start, &row.query.goal))
                };
                writer.row(out, kept.chain(fields.iter().map(value)));
            }
            (Self::Approximate(fields), Finding::Approximation(found)) => {
                let value = |&field: &Field| {
                    field.approximate_value(
                        found.as_ref(),
                        field.board(&row.query.start, &row.query.goal),
                    )
                };
                writer.row(out, kept.chain(fields.iter().map(value)));
            }
            (_, Finding::Grade(grade, _)) => write_grade(writer, out, kept, grade),
            (_, Finding::ApproximateGrade(grade, _)) => {
                write_approximate_grade(writer, out, kept, grade)
            }
            _ => unreachable!("a task finds what it writes"),
        }
    }
}

#[inline(always)]
pub fn write_grade<'a>(
    writer: &RowWriter,
    out: &mut Vec<u8>,
    kept: impl Iterator<Item = Value<'a>>,
    grade: &Grade,
) {
    let mut line = writer.line(out);
    for value in kept {
        line.put(value);
    }
    line.put(Value::Verdict(grade.verdict));
    if writer.format != Format::Text {
        line.put(Value::Number(grade.verdict.number()));
        line.put(Value::Number(grade.length as i64));
        line.put(Value::distance(grade.distance));
    }
    line.end();
}

fn write_approximate_grade<'a>(
    writer: &RowWriter,
    out: &mut Vec<u8>,
    kept: impl Iterator<Item = Value<'a>>,
    grade: &ApproximateGrade,
) {
    let mut line = writer.line(out);
    kept.for_each(|value| line.put(value));
    if writer.format == Format::Text {
        line.put(Value::Text(grade.verdict.to_string().as_bytes()));
    } else {
        line.put(Value::Text(grade.verdict.name().as_bytes()));
        for number in grade.verdict.numbers() {
            line.put(Value::Number(number));
        }
        line.put(Value::Number(grade.length as i64));
        line.put(Value::distance(grade.distance.map(|it| it.lower)));
        line.put(Value::distance(grade.distance.map(|it| it.upper)));
    }
    line.end();
}

/// As much about a query as `fields` need.
pub fn answer(solver: &Solver, start: &Board, goal: &Board, fields: &[Field]) -> Result<Answer> {
    let needs_search = fields.contains(&Field::Distance) || Field::questions(fields).count() > 0;
    let mut answer = match needs_search {
        true => search(solver, start, goal, fields)?,
        false => Answer::default(),
    };
    if fields.contains(&Field::Lower) {
        answer.lower = solver.lower_bound(start, goal)?;
    } else if !needs_search {
        answer.lower = start.can_reach(goal).then_some(0);
    }
    Ok(answer)
}

fn search(solver: &Solver, start: &Board, goal: &Board, fields: &[Field]) -> Result<Answer> {
    if Field::questions(fields).next().is_none() {
        return Ok(solver.distance(start, goal)?.into());
    }
    let Some(solutions) = solver.solve(start, goal)? else {
        return Ok(Answer::default());
    };
    let mut answer = Answer::from(Some(solutions.distance()));
    for question in Field::questions(fields) {
        match question {
            Question::Path => answer.path = Some(solutions.path()?),
            Question::BestMoves => answer.next = Some(solutions.best_moves()?),
            Question::Count => answer.count = solutions.count()?,
        }
    }
    Ok(answer)
}

/// As much about the `count` queries in `block` as `fields` need, apart from their distances.
pub fn answer_block(
    batch: &BatchSolver<'_>,
    block: &mut Block,
    count: usize,
    fields: &[Field],
) -> Result<()> {
    block.columns = batch.columns();
    let (starts, goals) = (&block.starts, &block.goals);
    Field::questions(fields).try_for_each(|question| match question {
        Question::Path => batch.solve_into(starts, goals, &mut block.paths),
        Question::BestMoves => {
            block.best.resize(count * block.columns.len(), false);
            batch.best_moves(starts, goals, &mut block.best)
        }
        Question::Count => {
            block.counts.resize(count, 0);
            batch.count_paths(starts, goals, &mut block.counts)
        }
    })
}
