"""The native solvers behind the module's functions."""

import functools
from dataclasses import dataclass
from typing import Literal, TypeAlias

from . import _native
from ._options import Metric, read_unsigned


@dataclass(frozen=True, kw_only=True)
class Search:
    """As a `method`, the search that uses no table, with a memory limit for each query.

    `method="search"` is short for the default limit.
    """

    megabytes: int = 500


Method: TypeAlias = Literal["table", "search"] | Search


@functools.cache
def shared_solver(metric: Metric, method: Method = "table") -> _native.Solver:
    """Give the solver that keeps the tables found so far. `cache_clear` makes it look again."""
    if method == "table":
        return _native.Solver(metric)
    search = Search() if method == "search" else method
    if not isinstance(search, Search):
        raise ValueError(f'{method!r} is not a method; choose "table" or "search"')
    return _native.Solver.with_search(metric, read_unsigned("megabytes", search.megabytes))


def solver_for(metric: Metric, method: Method, time_limit: float | None) -> _native.Solver:
    """Give the solver for a function's options."""
    solver = shared_solver(metric, method)
    return solver if time_limit is None else limited(solver, time_limit)


def limited(solver: _native.Solver, time_limit: float | None) -> _native.Solver:
    """Give a solver whose queries may each search for so many seconds."""
    if time_limit is None:
        return solver
    if not time_limit > 0:
        raise ValueError(f"time_limit must be more than 0 seconds, or None, not {time_limit}")
    return solver.time_limit(time_limit)


def with_effort(solver: _native.Solver, effort: float | None) -> _native.Solver:
    """Give a solver whose approximate answers take so many times the default work."""
    if effort is None:
        return solver
    if not effort >= 0:
        raise ValueError(f"effort must be at least 0, or None, not {effort}")
    return solver.effort(effort)
