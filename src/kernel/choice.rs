//! Choosing a kernel at run time.

use std::fmt;

#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
use super::neon::Neon;
use super::vector::{self, BestMoves, Distances, FirstPaths};
use super::{Planes, Rows, portable};
#[cfg(target_arch = "x86_64")]
use super::{avx2::Avx2, avx512::Avx512};
use crate::puzzle::Columns;

/// A way to answer batches that this processor can run. All give the same answers.
///
/// It prints as `avx512`, `avx2`, `neon` or `portable`. The default is the fastest one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Kernel(InstructionSet);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum InstructionSet {
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon(Neon),
    Portable,
}

impl Kernel {
    /// The kernels that this processor can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let detected = [
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(InstructionSet::Avx512),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(InstructionSet::Avx2),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Neon::detect().map(InstructionSet::Neon),
            Some(InstructionSet::Portable),
        ];
        detected.into_iter().flatten().map(Self)
    }

    /// Answers rows until `answers` is full or a row is invalid, and returns how many.
    ///
    /// There must be a row for each answer. Answers past those counted may have been overwritten.
    pub(crate) fn answer(self, planes: Planes<'_>, rows: Rows<'_>, answers: &mut [u8]) -> usize {
        let done = self.on_vectors(planes, rows, answers.len(), Distances(answers));
        done + portable::answer(planes, rows.skip(done), &mut answers[done..])
    }

    /// Marks the best moves of the leading rows, in a row of `marks` each, and returns how many.
    ///
    /// It stops at a row that is invalid or meets damage in the table, for a single query to explain.
    pub(crate) fn best_moves(
        self,
        planes: Planes<'_>,
        rows: Rows<'_>,
        columns: &Columns,
        marks: &mut [bool],
    ) -> usize {
        let count = marks.len() / columns.len();
        let done = self.on_vectors(planes, rows, count, BestMoves { columns, marks });
        let rest = &mut marks[done * columns.len()..];
        done + portable::best_moves(planes, rows.skip(done), columns, rest)
    }

    /// Writes the first paths of the leading rows, whose distances are `lengths`, in a row of
    /// `moves` each. It stops as [`Kernel::best_moves`] does, and returns how many.
    ///
    /// Only vectors do this, and they leave the last few rows.
    pub(crate) fn first_paths(
        self,
        planes: Planes<'_>,
        rows: Rows<'_>,
        columns: &Columns,
        lengths: &[u8],
        moves: &mut [u8],
    ) -> usize {
        let task = FirstPaths {
            columns,
            lengths,
            moves,
        };
        self.on_vectors(planes, rows, lengths.len(), task)
    }

    /// Answers as many of the first `count` rows as vectors can, and returns how many.
    #[allow(unused, reason = "some processors have no vector kernel")]
    fn on_vectors(
        self,
        planes: Planes<'_>,
        rows: Rows<'_>,
        count: usize,
        mut task: impl vector::Task,
    ) -> usize {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(simd) => vector::perform(simd, planes, rows, count, &mut task),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(simd) => vector::perform(simd, planes, rows, count, &mut task),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            InstructionSet::Neon(simd) => vector::perform(simd, planes, rows, count, &mut task),
            InstructionSet::Portable => 0,
        }
    }
}

impl Default for Kernel {
    fn default() -> Self {
        Self::available()
            .next()
            .unwrap_or(Self(InstructionSet::Portable))
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(_) => "avx2",
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            InstructionSet::Neon(_) => "neon",
            InstructionSet::Portable => "portable",
        })
    }
}
