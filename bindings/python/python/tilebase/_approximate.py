"""Short paths with proven bounds."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._jobs import outcome
from ._options import Notation
from ._paths import MoveRows, as_rows
from ._queries import Queries


@dataclass(frozen=True, kw_only=True)
class Approximation:
    """A path, and how much shorter the shortest can be.

    Attributes:
        lower: It is proven that no path has fewer moves. It is -1 if there is no path.
        upper: The length of the path, or -1. If it equals `lower`, it is the distance.
        path: Moves from the start to the goal, or None.
    """

    lower: int
    upper: int
    path: str | None


@dataclass(frozen=True, kw_only=True, eq=False)
class Approximations(MoveRows):
    """A short path and a proven bound for each of N queries.

    Attributes:
        moves: The paths' column numbers, as (N, longest), padded with -1.
        lower: No path has fewer moves. It is -1 where there is no path.
        upper: The paths' lengths, or -1.
    """

    lower: NDArray[np.int64]
    upper: NDArray[np.int64]

    def strings(self, notation: Notation = "blank") -> list[str | None]:
        """Return each path as `tilebase.approximate` does, with None where there is none."""
        return self._spell(self.upper >= 0, notation)


def approximate_query(
    solver: _native.Solver, query: _native.Query, notation: Notation
) -> Approximation:
    """Answer one query."""
    (lower, upper), path = outcome(solver.approximate(query, notation))
    return Approximation(lower=lower, upper=upper, path=path)


def approximate_queries(
    solver: _native.Solver, queries: Queries, threads: int | None
) -> Approximations:
    """Answer every query."""
    with queries.as_bytes() as (starts, goals):
        moves, bounds = outcome(queries.batch(solver, threads).approximate(starts, goals))
    lower, upper = bounds.reshape(-1, 2).T.copy()
    return Approximations(
        moves=as_rows(moves, len(queries)),
        lower=lower,
        upper=upper,
        _starts=starts.copy(),
        _shape=queries.shape,
        _metric=solver.metric,
    )
