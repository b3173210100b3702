//! Answering runs of like rows, with the batch form of each question.

use super::task::write_grade;
use super::worker::Piece;
use super::{Job, Task};
use crate::cli::fast::{Run, RunFinder};
use crate::cli::write::{Block, BlockWriter, Field, RowWriter};
use crate::error::Result;
use crate::index::UNREACHABLE;
use crate::kernel::Kernel;
use crate::solver::BatchSolver;

/// One thread's shortcut past the general reader.
pub struct LikeRows<'a> {
    pub finder: RunFinder<'a>,
    job: &'a Job<'a>,
    kernel: Kernel,
    writer: &'a RowWriter,
    block_writer: BlockWriter<'a>,
    block: Block,
}

impl<'a> LikeRows<'a> {
    /// `None` if the general reader must take every row of `job`.
    pub fn new(job: &'a Job<'a>, writer: &'a RowWriter) -> Option<Self> {
        let fields = match &job.task {
            Task::Answer(fields) => &fields[..],
            Task::Grade(grading) if grading.extract || job.answers.is_some() => return None,
            Task::Grade(_) => &[],
        };
        let kernel = job.kernel?;
        Some(Self {
            finder: RunFinder::new(kernel, job.solver),
            job,
            kernel,
            writer,
            block_writer: BlockWriter::new(writer, fields),
            block: Block::default(),
        })
    }

    /// Answers rows for as long as they fit the template, and takes them off `bytes`.
    ///
    /// On an error, the run that met it is left in `bytes`.
    pub fn take(&mut self, bytes: &mut &[u8], piece: &mut Piece) -> Result<()> {
        let (block, solver) = (&mut self.block, self.job.solver);
        while let Some(run) = self.finder.next_run(bytes) {
            let (first, written) = (run.query(0), piece.text.len());
            let shape = first.start.shape();
            let batch = solver.batch(shape).threads(1).kernel(self.kernel);
            match &self.job.task {
                Task::Answer(fields) => {
                    answer(&batch, &run, fields, block)?;
                    let answers = (shape, run.distances, &*block);
                    (self.block_writer).write(&mut piece.text, answers, |row| run.kept(row));
                    let unreachable = &mut piece.summary.first_unreachable;
                    *unreachable = unreachable.or_else(|| run.first_unreachable());
                }
                Task::Grade(grading) => {
                    run.flatten(&mut block.starts, &mut block.goals);
                    let moves = run.moves();
                    let grades =
                        batch.grade(&block.starts, &block.goals, &moves, grading.notation)?;
                    for (row, (grade, moves)) in grades.iter().zip(moves).enumerate() {
                        write_grade(self.writer, &mut piece.text, run.kept(row), grade);
                        let reaches =
                            grading.reaches(grade, moves, solver.metric(), || run.query(row));
                        piece.summary.grades.count(grade, reaches);
                    }
                }
            }
            let (rows, len) = (run.distances.len() as u64, run.input.len());
            let is_any_reached = run.distances.iter().any(|&it| it != UNREACHABLE);
            piece.summary.count_like(&first, rows, is_any_reached);
            piece.summary.kernel_rows += rows;
            piece.lines += rows;
            *bytes = &bytes[len..];
            // Growing the text run by run would copy it again and again.
            (piece.text).reserve(bytes.len() * (piece.text.len() - written) / len);
        }
        Ok(())
    }
}

/// Fills `block` with as much about `run` as `fields` need, besides its distances.
fn answer(
    batch: &BatchSolver<'_>,
    run: &Run<'_>,
    fields: &[Field],
    block: &mut Block,
) -> Result<()> {
    if fields == [Field::Distance] {
        return Ok(());
    }
    run.flatten(&mut block.starts, &mut block.goals);
    block.columns = batch.columns();
    let (starts, goals, count) = (&block.starts, &block.goals, run.distances.len());
    fields.iter().try_for_each(|field| match field {
        Field::Path => batch.solve_into(starts, goals, &mut block.paths),
        Field::Next => {
            block.best.resize(count * block.columns.len(), false);
            batch.best_moves(starts, goals, &mut block.best)
        }
        Field::Count => {
            block.counts.resize(count, 0);
            batch.count_paths(starts, goals, &mut block.counts)
        }
        Field::Start | Field::Goal | Field::Distance => Ok(()),
    })
}
