//! `tilebase._native`: the Rust library, as the Python package calls it.
//!
//! The package turns what users pass into text and flat bytes. This module hands those to the
//! library, with the GIL released for anything slow, and turns its errors into exceptions.

mod error;
mod generator;
mod puzzles;
mod reading;
mod table;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::generator::{generate, install};
    #[pymodule_export]
    use crate::reading::{Query, read_boards, read_shape};
    #[pymodule_export]
    use crate::table::Table;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

/// A distance as Python gives it, with -1 for a goal out of reach.
fn signed(distance: Option<u8>) -> i8 {
    // Batches are answered straight into an int8 array, which relies on this.
    const { assert!(tilebase::UNREACHABLE.cast_signed() == -1) };
    distance.unwrap_or(tilebase::UNREACHABLE).cast_signed()
}
