"""The paths of a batch."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._boards import Shape
from ._jobs import outcome
from ._options import Metric, Notation
from ._queries import Bytes, Distances, Queries, masked, signed_distances
from ._solvers import shared_solver


@dataclass(frozen=True, kw_only=True, eq=False)
class MoveRows:
    """A path for each of N queries, as a row of column numbers."""

    moves: NDArray[np.int8]
    _starts: Bytes = field(repr=False)
    _shape: Shape = field(repr=False)
    _metric: Metric = field(repr=False)

    def __len__(self) -> int:
        return len(self.moves)

    def _spell(self, has_path: NDArray[np.bool_], notation: Notation) -> list[str | None]:
        batch = _native.Batch(shared_solver(self._metric), self._shape, 1)
        moves = np.asarray(self.moves).view(np.uint8).reshape(-1)
        return batch.spell(self._starts, moves, has_path, notation)


@dataclass(frozen=True, kw_only=True, eq=False)
class Paths(MoveRows):
    """The lexicographically first shortest path of each of N queries.

    Attributes:
        moves: Their column numbers, as (N, longest), padded with -1.
        lengths: Their numbers of moves, or -1 where there is no path.
    """

    lengths: Distances

    def strings(self, notation: Notation = "blank") -> list[str | None]:
        """Return each path as `tilebase.solve` does, with None where there is none.

        A query that `keep_going` left unanswered has `numpy.ma.masked`.
        """
        paths: list[Any] = self._spell(np.ma.filled(self.lengths, -1) >= 0, notation)
        for index in np.flatnonzero(np.ma.getmask(self.lengths)):
            paths[index] = np.ma.masked
        return paths


def find_paths(
    solver: _native.Solver, queries: Queries, threads: int | None, keep_going: bool
) -> Paths:
    """Solve every query."""
    batch = queries.batch(solver, threads, keep_going)
    with queries.as_bytes() as (starts, goals):
        moves, lengths = outcome(batch.solve(starts, goals))
    return Paths(
        moves=masked(as_rows(moves, len(queries)), batch.unanswered),
        lengths=masked(signed_distances(lengths, queries.shape), batch.unanswered),
        # Tile numbers are read off the starts, which the caller may go on to change.
        _starts=starts.copy(),
        _shape=queries.shape,
        _metric=solver.metric,
    )


def as_rows(moves: Bytes, count: int) -> NDArray[np.int8]:
    """Give the library's padded moves as `count` rows."""
    return moves.view(np.int8).reshape(count, len(moves) // max(count, 1))
