//! The answers to many queries of one shape, and their rows.

use super::column::{self, Column};
use super::distances::DistanceRows;
use super::phrases::Phrases;
use super::{Answer, Field, KeptColumn, Question, RowWriter, Value};
use crate::index::UNREACHABLE;
use crate::puzzle::{Board, Direction, Move, Notation, Shape};
use crate::solver::PathMatrix;

/// As much about some queries as some fields need, as a batch takes and gives it.
#[derive(Debug, Default)]
pub struct Block {
    pub starts: Vec<u8>,
    /// A board for each start, or one for all.
    pub goals: Vec<u8>,
    /// The move that each column of `best` and each number in `paths` stands for.
    pub columns: Vec<Move>,
    pub best: Vec<bool>,
    pub paths: PathMatrix,
    pub counts: Vec<u64>,
}

/// Appends the rows of blocks to a buffer.
pub struct BlockWriter<'a> {
    writer: &'a RowWriter,
    /// Set if nothing but the distance is printed.
    bare_rows: Option<DistanceRows>,
    /// Each with its cells, if they are few enough to write beforehand.
    fields: Vec<(Field, Option<Phrases>)>,
    /// The letters of the four moves of one tile, unless moves are written as the numbers of tiles.
    letters: Option<[u8; 4]>,
    /// The rows of a block's paths, with letters for numbers.
    spelled: Vec<u8>,
    columns: Vec<Column>,
}

impl<'a> BlockWriter<'a> {
    pub fn new(writer: &'a RowWriter, fields: &[Field]) -> Self {
        let is_bare = writer.columns() == 1 && fields == [Field::Distance];
        let letters = letters(writer.notation);
        let with_cells = |(&field, nth): (&Field, usize)| match field {
            Field::Distance => (field, Some(distance_cells(writer, nth))),
            Field::Next if letters.is_some() => (field, Some(choice_cells(writer, nth))),
            _ => (field, None),
        };
        let kept = writer.columns() - fields.len();
        Self {
            writer,
            bare_rows: is_bare.then(|| DistanceRows::new(distance_cells(writer, 0))),
            fields: fields.iter().zip(kept..).map(with_cells).collect(),
            letters,
            spelled: Vec::new(),
            columns: (0..writer.columns()).map(|_| Column::default()).collect(),
        }
    }

    /// Writes a row for each of the `distances`, with what is `kept` of it first.
    pub fn write<'k>(
        &mut self,
        out: &mut Vec<u8>,
        (shape, distances, block): (Shape, &[u8], &Block),
        kept: impl Iterator<Item = KeptColumn<'k>>,
    ) {
        if let Some(rows) = &self.bare_rows {
            return rows.write(out, distances);
        }
        let (writer, rows) = (self.writer, distances.len());
        let letters = self.letters.filter(|_| block.columns.len() == 4);
        let mut columns = self.columns.iter_mut().enumerate();
        for (kept, (nth, column)) in kept.zip(&mut columns) {
            kept.fill(column, nth, rows, writer);
        }
        for ((field, cells), (nth, column)) in self.fields.iter().zip(columns) {
            match (field, cells, letters) {
                (Field::Distance, Some(cells), _) => cells.fill(column, distances.iter().copied()),
                (Field::Next, Some(cells), Some(_)) => {
                    let marks = block.best.as_chunks().0.iter().zip(distances);
                    cells.fill(column, marks.map(|(&marks, &it)| choice_key(marks, it)));
                }
                (Field::Path, _, Some(letters)) => {
                    spell(block.paths.moves(), letters, &mut self.spelled);
                    column.write(rows, |out, row| {
                        let path = &self.spelled[row * block.paths.width()..];
                        let path = reached(distances[row]).map(|len| &path[..len.into()]);
                        writer.cell(out, nth, Value::Letters(path));
                    });
                }
                _ => column.write(rows, |out, row| {
                    let answer = block.answer(row, reached(distances[row]), field.question());
                    let boards = field.board(&block.starts, &block.goals);
                    let cells = boards.chunks(shape.cells()).nth(row).unwrap_or(boards);
                    let board = Board::new(shape, cells).expect("a block's boards are valid");
                    writer.cell(out, nth, answer.value(*field, &board));
                }),
            }
        }
        column::join(&self.columns, rows, out);
    }
}

impl Block {
    /// The answer to `question` for one `row`, which has this `distance`.
    fn answer(&self, row: usize, distance: Option<u8>, question: Option<Question>) -> Answer {
        let mut answer = Answer::from(distance);
        match distance.and(question) {
            Some(Question::Path) => answer.path = self.paths.path(row),
            Some(Question::BestMoves) => {
                let marks = self.best[row * self.columns.len()..]
                    .iter()
                    .zip(&self.columns);
                answer.next = Some(
                    marks
                        .filter_map(|(is_best, &it)| is_best.then_some(it))
                        .collect(),
                );
            }
            Some(Question::Count) => answer.count = self.counts[row],
            None => {}
        }
        answer
    }
}

/// The cells of column `nth`, by distance.
fn distance_cells(writer: &RowWriter, nth: usize) -> Phrases {
    Phrases::new(0..=u8::MAX, |out, distance| {
        writer.cell(out, nth, Value::distance(reached(distance)));
    })
}

/// The cells of column `nth` by [`choice_key`], where moves are letters and so need no board.
fn choice_cells(writer: &RowWriter, nth: usize) -> Phrases {
    let any_board = Board::standard(Shape::THREE_BY_THREE);
    Phrases::new((0..16).chain([UNREACHABLE]), |out, key| {
        let is_chosen = |&direction: &Direction| key >> direction as u8 & 1 == 1;
        let chosen = Direction::ALL.into_iter().filter(is_chosen);
        let chosen: Vec<Move> = chosen.map(Move::from).collect();
        let choices = Value::Choices(&any_board, reached(key).map(|_| &*chosen));
        writer.cell(out, nth, choices);
    })
}

/// A bit for each of the four `marks`, or [`UNREACHABLE`].
#[inline(always)]
fn choice_key(marks: [bool; 4], distance: u8) -> u8 {
    let [down, left, right, up] = marks.map(u8::from);
    reached(distance).map_or(UNREACHABLE, |_| down | left << 1 | right << 2 | up << 3)
}

fn letters(notation: Notation) -> Option<[u8; 4]> {
    let any_board = Board::standard(Shape::THREE_BY_THREE);
    let spell = |direction| {
        notation
            .spell(&any_board, &[Move::from(direction)])
            .to_string()
    };
    (notation != Notation::Number).then(|| Direction::ALL.map(|it| spell(it).as_bytes()[0]))
}

/// Comparisons, and not a lookup, so that the compiler turns this into vector code.
fn spell(columns: &[u8], [down, left, right, up]: [u8; 4], spelled: &mut Vec<u8>) {
    let letter = |&column: &u8| {
        let when = |number: u8, letter: u8| if column == number { letter } else { 0 };
        when(0, down) | when(1, left) | when(2, right) | when(3, up)
    };
    spelled.clear();
    spelled.extend(columns.iter().map(letter));
}

#[inline(always)]
fn reached(distance: u8) -> Option<u8> {
    (distance != UNREACHABLE).then_some(distance)
}
