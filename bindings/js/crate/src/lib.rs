//! What `solver/instance.js` calls.
//!
//! The caller writes a table, or the cells of some boards, where [`reserve`] says, and calls a
//! function. That returns a [`Status`], and leaves its answer or its error in the same buffer.
//! Numbers and moves are words of text.

#![allow(
    unsafe_code,
    reason = "the lint counts `no_mangle`; there is no unsafe block, and no other symbol has these names"
)]

mod solvers;

use std::cell::RefCell;
use std::fmt::Display;

use solvers::Solvers;
use tilebase::{Board, Error, Metric, Patterns, Result, Shape, Solver, Source, Table};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static SOLVERS: RefCell<Solvers> = RefCell::new(Solvers::new(Metric::Single));
}

/// How a call ended.
#[repr(u32)]
pub enum Status {
    Answered,
    Unreachable,
    Damaged,
    Refused,
}

/// Makes the buffer `length` bytes long, and gives its address.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    buffer_address()
}

#[unsafe(no_mangle)]
pub extern "C" fn buffer_address() -> *mut u8 {
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

#[unsafe(no_mangle)]
pub extern "C" fn buffer_length() -> usize {
    BUFFER.with_borrow(Vec::len)
}

/// Chooses the metric, and starts with no tables.
#[unsafe(no_mangle)]
pub extern "C" fn start(is_multi_tile: bool) -> Status {
    SOLVERS.set(Solvers::new(match is_multi_tile {
        true => Metric::Multi,
        false => Metric::Single,
    }));
    Status::Answered
}

/// Takes the buffer as a table file.
#[unsafe(no_mangle)]
pub extern "C" fn add_table(holds_patterns: bool) -> Status {
    reply(|bytes, solvers| {
        solvers.add(match holds_patterns {
            true => Source::Patterns(Patterns::from_bytes(bytes)?),
            false => Source::Table(Table::from_bytes(bytes)?),
        })?;
        Ok(Some(String::new()))
    })
}

/// Answers with the lower bound, and then the path.
#[unsafe(no_mangle)]
pub extern "C" fn approximate(rows: usize, columns: usize, effort: f64) -> Status {
    query(rows, columns, |solver, start, goal| {
        let found = solver.clone().effort(effort).approximate(start, goal)?;
        Ok(found.map(|found| format!("{} {}", found.lower, words(&found.path))))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn distance(rows: usize, columns: usize) -> Status {
    query(rows, columns, |solver, start, goal| {
        Ok(solver.distance(start, goal)?.map(|moves| moves.to_string()))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn best_moves(rows: usize, columns: usize) -> Status {
    query(rows, columns, |solver, start, goal| {
        let solutions = solver.solve(start, goal)?;
        (solutions.map(|found| Ok(words(&found.best_moves()?)))).transpose()
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn path(rows: usize, columns: usize) -> Status {
    query(rows, columns, |solver, start, goal| {
        let solutions = solver.solve(start, goal)?;
        (solutions.map(|found| Ok(words(&found.path()?)))).transpose()
    })
}

/// Answers with the cells of a board that reaches the goal in the buffer.
#[unsafe(no_mangle)]
pub extern "C" fn random(rows: usize, columns: usize, seed: u64) -> Status {
    reply(|cells, solvers| {
        let goal = Board::new(Shape::new(rows, columns)?, &cells)?;
        Ok(Some(words(solvers.shuffle(&goal, seed)?.cells())))
    })
}

/// Answers with the file of a small shape's complete table.
#[unsafe(no_mangle)]
pub extern "C" fn complete_table(rows: usize, columns: usize) -> Status {
    reply(|_, solvers| {
        let (shape, mut file) = (Shape::new(rows, columns)?, Vec::new());
        let table = solvers.of(shape).complete_table(shape)?;
        table.write_to(&mut file).expect("a vector takes any write");
        Ok(Some(file))
    })
}

/// Answers a question on the start and the goal in the buffer.
fn query(
    rows: usize,
    columns: usize,
    answer: impl FnOnce(&Solver, &Board, &Board) -> Result<Option<String>>,
) -> Status {
    reply(|cells, solvers| {
        let shape = Shape::new(rows, columns)?;
        let (start, goal) = cells.split_at(cells.len() / 2);
        let (start, goal) = (Board::new(shape, start)?, Board::new(shape, goal)?);
        answer(solvers.of(shape), &start, &goal)
    })
}

fn reply<T: Into<Vec<u8>>>(
    answer: impl FnOnce(Vec<u8>, &mut Solvers) -> Result<Option<T>>,
) -> Status {
    let (status, bytes) = match SOLVERS.with_borrow_mut(|solvers| answer(BUFFER.take(), solvers)) {
        Ok(Some(answer)) => (Status::Answered, answer.into()),
        Ok(None) => (Status::Unreachable, Vec::new()),
        Err(error @ Error::Format { .. }) => (Status::Damaged, error.to_string().into()),
        Err(error) => (Status::Refused, error.to_string().into()),
    };
    BUFFER.set(bytes);
    status
}

fn words(items: &[impl Display]) -> String {
    Vec::from_iter(items.iter().map(ToString::to_string)).join(" ")
}
