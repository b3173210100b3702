//! The answers to many queries of one shape, and their rows.

use super::distances::DistanceRows;
use super::phrases::Phrases;
use super::{Field, RowWriter, Value};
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
    fields: &'a [Field],
    /// Set if nothing but the distance is printed.
    bare_rows: Option<DistanceRows>,
    /// Set unless moves are written as the numbers of tiles.
    letters: Option<Letters>,
    /// The rows of a block's paths, with letters for numbers.
    spelled: Vec<u8>,
}

/// How the four moves of one tile are written.
struct Letters {
    of_moves: [u8; 4],
    /// By a bit for each of them, or [`UNREACHABLE`].
    of_choices: Phrases,
}

impl<'a> BlockWriter<'a> {
    pub fn new(writer: &'a RowWriter, fields: &'a [Field]) -> Self {
        let is_bare = writer.columns() == 1 && fields == [Field::Distance];
        Self {
            writer,
            fields,
            bare_rows: is_bare.then(|| DistanceRows::new(writer)),
            letters: (writer.notation != Notation::Number).then(|| Letters::new(writer)),
            spelled: Vec::new(),
        }
    }

    /// Writes a row for each of the `distances`, with what is `kept` of it first.
    pub fn write<'k, Kept: Iterator<Item = Value<'k>>>(
        &mut self,
        out: &mut Vec<u8>,
        (shape, distances, block): (Shape, &[u8], &Block),
        kept: impl Fn(usize) -> Kept,
    ) {
        if let Some(rows) = &self.bare_rows {
            return rows.write(out, distances);
        }
        let letters = self.letters.as_ref().filter(|_| block.columns.len() == 4);
        if let Some(letters) = letters {
            letters.spell(block.paths.moves(), &mut self.spelled);
        }
        for (row, &distance) in distances.iter().enumerate() {
            let (mut line, distance) = (self.writer.line(out), reached(distance));
            for value in kept(row) {
                line.put(value);
            }
            for &field in self.fields {
                match (field, letters) {
                    (Field::Distance, _) => line.put(Value::distance(distance)),
                    (Field::Next, Some(letters)) => {
                        let key = distance.map_or(UNREACHABLE, |_| bits(&block.best, row));
                        line.put(Value::Phrase(&letters.of_choices, key));
                    }
                    (Field::Path, Some(_)) => {
                        let path = &self.spelled[row * block.paths.width()..];
                        line.put(Value::Letters(distance.map(|len| &path[..len.into()])));
                    }
                    _ => block.with_value(shape, row, field, distance, |value| line.put(value)),
                }
            }
            line.end();
        }
    }
}

impl Block {
    /// Calls `put` with the value of any `field` of `row`.
    #[inline(never)]
    fn with_value(
        &self,
        shape: Shape,
        row: usize,
        field: Field,
        distance: Option<u8>,
        put: impl FnOnce(Value<'_>),
    ) {
        let board = |boards: &[u8]| {
            let cells = boards.chunks(shape.cells()).nth(row).unwrap_or(boards);
            Board::new(shape, cells).expect("a block's boards are valid")
        };
        match field {
            Field::Start => put(Value::Board(&board(&self.starts))),
            Field::Goal => put(Value::Board(&board(&self.goals))),
            Field::Distance => put(Value::distance(distance)),
            Field::Path => put(Value::Path(
                &board(&self.starts),
                self.paths.path(row).as_deref(),
            )),
            Field::Next => {
                let marks = self.best[row * self.columns.len()..]
                    .iter()
                    .zip(&self.columns);
                let best: Vec<Move> = marks
                    .filter_map(|(is_best, &it)| is_best.then_some(it))
                    .collect();
                put(Value::Choices(
                    &board(&self.starts),
                    distance.map(|_| &*best),
                ));
            }
            Field::Count => put(Value::Number(self.counts[row] as i64)),
        }
    }
}

impl Letters {
    fn new(writer: &RowWriter) -> Self {
        // Letters do not depend on the board.
        let (board, moves) = (
            Board::standard(Shape::THREE_BY_THREE),
            Direction::ALL.map(Move::from),
        );
        let letter = |step| {
            writer
                .notation
                .spell(&board, &[step])
                .to_string()
                .as_bytes()[0]
        };
        let choices = |out: &mut Vec<u8>, key: u8| {
            let is_chosen = |step: &Move| key >> step.direction as u8 & 1 == 1;
            let chosen: Vec<Move> = moves.into_iter().filter(is_chosen).collect();
            writer.value(out, Value::Choices(&board, reached(key).map(|_| &*chosen)));
        };
        Self {
            of_moves: moves.map(letter),
            of_choices: Phrases::new((0..16).chain([UNREACHABLE]), choices),
        }
    }

    /// Comparisons, and not a lookup, so that the compiler turns this into vector code.
    fn spell(&self, columns: &[u8], letters: &mut Vec<u8>) {
        let [down, left, right, up] = self.of_moves;
        let letter = |&column: &u8| {
            let when = |number: u8, letter: u8| if column == number { letter } else { 0 };
            when(0, down) | when(1, left) | when(2, right) | when(3, up)
        };
        letters.clear();
        letters.extend(columns.iter().map(letter));
    }
}

#[inline(always)]
fn reached(distance: u8) -> Option<u8> {
    (distance != UNREACHABLE).then_some(distance)
}

/// A bit for each of the four `marks` of `row`.
#[inline(always)]
fn bits(marks: &[bool], row: usize) -> u8 {
    let [down, left, right, up] = marks.as_chunks().0[row].map(u8::from);
    down | left << 1 | right << 2 | up << 3
}
