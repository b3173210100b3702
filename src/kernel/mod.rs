//! Kernels that validate and answer many queries at once, straight from fixed-width rows.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod choice;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod portable;
mod queries;
pub(crate) mod rows;
mod scalar;
#[cfg_attr(
    not(any(
        target_arch = "x86_64",
        all(target_arch = "aarch64", target_endian = "little")
    )),
    allow(unused, reason = "no instruction set runs it here")
)]
mod vector;

pub use choice::Kernel;
pub(crate) use queries::{Queries, board_at, cells_at};
pub(crate) use rows::{CellBytes, Goals, Planes, RowFormat, Rows};
pub(crate) use scalar::{prefetch, with_bit_instructions};
