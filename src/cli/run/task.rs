//! What is asked of each row, and the columns that its reply fills.

use super::grading::{Grading, Reaches};
use crate::cli::forms::{BadRow, Row};
use crate::cli::write::{Answer, Block, Field, Format, Question, RowWriter, Value};
use crate::error::Result;
use crate::puzzle::Board;
use crate::solver::{BatchSolver, Grade, Solver};

const GRADE_NAMES: [&str; 4] = ["verdict", "n", "length", "distance"];

/// What to do with each row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Task {
    /// Print these fields.
    Answer(Vec<Field>),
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
    Grade(Grade, Reaches),
}

impl Task {
    pub fn reply(&self, solver: &Solver, row: Row) -> Outcome {
        let (query, moves) = (&row.query, row.moves.as_deref());
        let finding = match self {
            Self::Answer(fields) => {
                answer(solver, &query.start, &query.goal, fields).map(Finding::Answer)
            }
            Self::Grade(grading) => grading.grade(solver, query, moves).map(|grade| {
                let reaches = |moves: &str| {
                    grading.reaches(&grade, moves.as_bytes(), solver.metric(), || *query)
                };
                Finding::Grade(grade, moves.map(reaches).unwrap_or_default())
            }),
        };
        match finding {
            Ok(finding) => Ok(Reply { row, finding }),
            Err(error) => Err(BadRow {
                kept: row.kept,
                fault: error.into(),
            }),
        }
    }

    /// The names of the columns after the kept ones.
    pub fn names(&self, format: Format) -> Vec<String> {
        match (self, format) {
            (Self::Answer(fields), _) => Field::names(fields).collect(),
            (Self::Grade(_), Format::Text) => vec!["verdict".into()],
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
            (_, Finding::Grade(grade, _)) => write_grade(writer, out, kept, grade),
            (Self::Grade(_), Finding::Answer(_)) => unreachable!("grading gives grades"),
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

/// As much about a query as `fields` need.
pub fn answer(solver: &Solver, start: &Board, goal: &Board, fields: &[Field]) -> Result<Answer> {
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
