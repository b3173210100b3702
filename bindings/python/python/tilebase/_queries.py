"""Passing a batch to the library as flat bytes, and its bytes back as arrays."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._boards import (
    Shape,
    check_tiles,
)
from ._errors import BoardError, in_query
from ._jobs import outcome
from ._options import read_threads

Bytes: TypeAlias = NDArray[np.uint8]
# int8 up to 12 cells, and int16 above.
Distances: TypeAlias = NDArray[np.signedinteger[Any]]

_Scalar = TypeVar("_Scalar", bound=np.generic)

_UNANSWERED = -2
_NO_TILE = 255
_MOST_CELLS_FOR_INT8 = 12


@dataclass(frozen=True)
class Queries:
    """Queries of one shape. Each array has a board a row, but `goals` may have one row for all."""

    shape: Shape
    starts: NDArray[Any]
    goals: NDArray[Any]

    def __len__(self) -> int:
        return len(self.starts)

    @contextmanager
    def as_bytes(self) -> Iterator[tuple[Bytes, Bytes]]:
        """Give the starts and goals to code that passes them to the library."""
        try:
            yield _flat_bytes(self.starts), _flat_bytes(self.goals)
        except BoardError as error:
            self._blame_original_value(error.index or 0)
            raise

    def _blame_original_value(self, index: int) -> None:
        """Raise if the query has a value that the library saw only as a stand-in byte."""
        try:
            check_tiles(self.starts[index : index + 1].reshape(-1))
            check_tiles(self.goals[index if len(self.goals) > 1 else slice(1)].reshape(-1))
        except BoardError as error:
            raise in_query(index, error) from None

    def batch(
        self, solver: _native.Solver, threads: int | None, keep_going: bool = False
    ) -> _native.Batch:
        """Give the library's batch solver for this shape."""
        return _native.Batch(solver, self.shape, read_threads(threads), keep_going)

    def distances(
        self, solver: _native.Solver, threads: int | None, keep_going: bool = False
    ) -> Distances:
        """Find every distance."""
        batch, answers = self.batch(solver, threads, keep_going), np.empty(len(self), np.uint8)
        with self.as_bytes() as boards:
            outcome(batch.distances(*boards, answers))
        return masked(signed_distances(answers, self.shape), batch.unanswered)

    def best_moves(
        self, solver: _native.Solver, threads: int | None, keep_going: bool = False
    ) -> NDArray[np.bool_]:
        """Mark the moves that begin a shortest path."""
        batch = self.batch(solver, threads, keep_going)
        best = np.empty((len(self), len(batch.columns)), np.bool_)
        with self.as_bytes() as boards:
            outcome(batch.best_moves(*boards, best.reshape(-1)))
        return masked(best, batch.unanswered)


def masked(answers: NDArray[_Scalar], unanswered: list[int] | None) -> NDArray[_Scalar]:
    """Mask the rows that are `unanswered`, which is None unless the batch kept going."""
    if unanswered is None:
        return answers
    mask = np.zeros(answers.shape, np.bool_)
    # Much of NumPy drops a mask, so what is under it must not pass for an answer.
    filler = False if answers.dtype == np.bool_ else _UNANSWERED
    mask[unanswered], answers[unanswered] = True, filler
    return np.ma.masked_array(answers, mask, fill_value=filler)


def signed_distances(distances: Bytes, shape: Shape) -> Distances:
    """Give the library's distances with -1 for no path, in a type that holds all of `shape`."""
    if math.prod(shape) <= _MOST_CELLS_FOR_INT8:
        return distances.view(np.int8)
    wide = distances.astype(np.int16)
    wide[distances.view(np.int8) == -1] = -1
    return wide


def _flat_bytes(rows: NDArray[Any]) -> Bytes:
    """Give the cells in row order, a byte each. Contiguous bytes are not copied."""
    if rows.dtype in (np.uint8, np.int8):
        # A negative int8 reads as 128 or more, which is no tile either.
        return np.ascontiguousarray(rows).view(np.uint8).reshape(-1)
    narrow = rows.astype(np.uint8, order="C")
    if rows.size and (rows.min() < 0 or rows.max() > _NO_TILE):
        # These have wrapped, and 256 would pass for the blank.
        narrow[narrow != rows] = _NO_TILE
    return narrow.reshape(-1)
