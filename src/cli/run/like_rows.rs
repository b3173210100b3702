//! Answering runs of like rows, with the batch form of each question.

use super::piece::Piece;
use super::task::{answer_block, write_grade};
use super::{Job, Task};
use crate::cli::fast::RunFinder;
use crate::cli::write::{Block, BlockWriter, Field, RowWriter};
use crate::error::Result;
use crate::index::UNREACHABLE;
use crate::kernel::Kernel;

/// The most rows in a run: few enough for all that is found about them to stay in the cache.
const MAX_RUN: usize = 1 << 12;

/// The same where a byte is all that is found.
const MAX_BARE_RUN: usize = 1 << 14;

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
            Task::Approximate(_) => return None,
            Task::Grade(grading)
                if grading.approximate || grading.extract || job.answers.is_some() =>
            {
                return None;
            }
            Task::Grade(_) => &[],
        };
        let kernel = job
            .kernel
            .filter(|_| !job.reading.boards.has_tile_names() && job.printing.suits_blocks())?;
        let is_bare = fields == [Field::Distance] && job.reading.keep.is_empty();
        Some(Self {
            finder: RunFinder::new(
                kernel,
                job.solver,
                if is_bare { MAX_BARE_RUN } else { MAX_RUN },
            ),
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
            let first = run.query(0);
            let shape = first.start.shape();
            let batch = solver.batch(shape).threads(1).kernel(self.kernel);
            match &self.job.task {
                Task::Answer(fields) => {
                    if fields != &[Field::Distance] {
                        run.flatten(&mut block.starts, &mut block.goals);
                        answer_block(&batch, block, run.distances.len(), fields)?;
                    }
                    let answers = (shape, run.distances, &*block);
                    (self.block_writer).write(&mut piece.text, answers, run.kept());
                    let unreachable = &mut piece.summary.first_unreachable;
                    *unreachable = unreachable.or_else(|| run.first_unreachable());
                }
                Task::Approximate(_) => unreachable!("it has no fast path"),
                Task::Grade(grading) => {
                    run.flatten(&mut block.starts, &mut block.goals);
                    let moves = run.moves();
                    let grades =
                        batch.grade(&block.starts, &block.goals, &moves, grading.notation)?;
                    for (row, (grade, moves)) in grades.iter().zip(moves).enumerate() {
                        let kept = run.kept().map(|column| column.value(row));
                        write_grade(self.writer, &mut piece.text, kept, grade);
                        let reaches =
                            grading.reaches(grade, moves, solver.metric(), || run.query(row));
                        piece.summary.grades.count(grade, reaches);
                    }
                }
            }
            let rows = run.distances.len() as u64;
            let is_any_reached = run.distances.iter().any(|&it| it != UNREACHABLE);
            piece.summary.count_like(&first, rows, is_any_reached);
            piece.summary.kernel_rows += rows;
            piece.lines += rows;
            *bytes = &bytes[run.input.len()..];
        }
        Ok(())
    }
}
