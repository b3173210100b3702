//! `tilebase._native`: the Rust library, as the Python package calls it.
//!
//! The package turns what users pass into text and flat bytes. This module hands those to the
//! library, with the GIL released for anything slow, and turns its errors into exceptions.

mod approximate;
mod arrays;
mod batch;
mod blocks;
mod error;
mod generator;
mod grades;
mod interrupt;
mod job;
mod puzzles;
mod query_error;
mod reading;
mod remedy;
mod solver;
mod spelling;
mod table;

// The package reads these bytes as signed, without a copy.
const _: () = assert!(tilebase::UNREACHABLE.cast_signed() == -1);
const _: () = assert!(tilebase::NO_MOVE.cast_signed() == -1);

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        generator::Generator,
        grades::NotAStringError,
        job::Job,
        puzzles::{check_boards, export, sample},
        reading::{Query, read_boards, read_goals, read_shape},
        solver::Solver,
        spelling::spell_plain,
        table::Table,
    };

    #[pymodule_export]
    const VERDICTS: [&str; 5] = crate::grades::VERDICTS;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
