"""The array form of each question, for N boards of one shape.

Boards are given as for `tilebase.distances`: starts as an integer array of (N, cells) or
(N, rows, columns) or as a sequence, and goals as many, one for all, or left out. A move is the
number of its column, as `columns` lists them. Each function releases the GIL and uses all cores.

The options are those of `tilebase.distances`, and `table`: a Table or Patterns to use in place of
those that are found, and whose shape is that of flat boards. With `keep_going`, a search that
reaches a limit raises no error: the result is a masked array, and its answer is masked.
"""

import contextlib
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._approximate import Approximations, approximate_queries
from ._approximate_grading import ApproximateGrades, grade_all_by_bounds
from ._batches import read_batch
from ._boards import BoardLike, BoardsLike, ShapeLike, read_shape
from ._errors import BoardError, MixedShapesError
from ._grading import Grades, grade_answers
from ._jobs import outcome
from ._mixed import grade_by_shape, joined
from ._moves import MovesLike, read_steps
from ._options import Metric, Notation, read_threads
from ._paths import Paths, find_paths
from ._queries import Distances, Queries, masked
from ._solvers import Method, limited, shared_solver, with_effort
from ._source import Source

__all__ = [
    "ApproximateGrades",
    "Approximations",
    "Grades",
    "Paths",
    "approximate",
    "best_moves",
    "columns",
    "count_paths",
    "distances",
    "grade",
    "grade_approximately",
    "legal_moves",
    "lower_bounds",
    "play",
    "rank",
    "solve",
    "unrank",
]


def _prepare(
    starts: BoardsLike,
    goals: BoardLike | BoardsLike | None,
    shape: ShapeLike | None,
    tiles: str | None,
    metric: Metric,
    method: Method,
    time_limit: float | None,
    table: Source | None,
) -> tuple[Queries, _native.Solver]:
    solver = _solver(metric, method, time_limit, table)
    queries = read_batch(starts, goals, shape, tiles, None if table is None else table.shape)
    return queries, solver


def _solver(
    metric: Metric, method: Method, time_limit: float | None, table: Source | None
) -> _native.Solver:
    if table is None:
        return limited(shared_solver(metric, method), time_limit)
    if not isinstance(table, Source):
        raise TypeError(f"table is a Table or Patterns, such as Table.open gives, not {table!r}")
    if method != "table":
        raise ValueError("the search uses no table; give only one of method and table")
    return limited(table._open.solver(metric), time_limit)


def columns(shape: ShapeLike = "3x3", *, metric: Metric = "single") -> list[str]:
    """Return the blank's move for each column: d, l, r and u.

    The multi-tile metric has every move of the shape, by letter and then by count.
    """
    return _native.Batch(shared_solver(metric), read_shape(shape), 1).columns


def distances(
    starts: BoardsLike,
    goals: BoardLike | BoardsLike | None = None,
    *,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    method: Method = "table",
    time_limit: float | None = None,
    keep_going: bool = False,
    threads: int | None = None,
    table: Source | None = None,
) -> Distances:
    """Return the fewest moves for each query, or -1. See `tilebase.distances`."""
    queries, solver = _prepare(starts, goals, shape, tiles, metric, method, time_limit, table)
    return queries.distances(solver, threads, keep_going)


def best_moves(
    starts: BoardsLike,
    goals: BoardLike | BoardsLike | None = None,
    *,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    method: Method = "table",
    time_limit: float | None = None,
    keep_going: bool = False,
    threads: int | None = None,
    table: Source | None = None,
) -> NDArray[np.bool_]:
    """Mark the moves that begin a shortest path, as (N, columns).

    None is marked at the goal, or if it is out of reach.
    """
    queries, solver = _prepare(starts, goals, shape, tiles, metric, method, time_limit, table)
    return queries.best_moves(solver, threads, keep_going)


def solve(
    starts: BoardsLike,
    goals: BoardLike | BoardsLike | None = None,
    *,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    method: Method = "table",
    time_limit: float | None = None,
    keep_going: bool = False,
    threads: int | None = None,
    table: Source | None = None,
) -> Paths:
    """Return the lexicographically first shortest path of each query."""
    queries, solver = _prepare(starts, goals, shape, tiles, metric, method, time_limit, table)
    return find_paths(solver, queries, threads, keep_going)


def count_paths(
    starts: BoardsLike,
    goals: BoardLike | BoardsLike | None = None,
    *,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    method: Method = "table",
    time_limit: float | None = None,
    keep_going: bool = False,
    threads: int | None = None,
    table: Source | None = None,
) -> NDArray[np.int64]:
    """Return the number of shortest paths of each query: 1 at the goal, and 0 out of reach."""
    queries, solver = _prepare(starts, goals, shape, tiles, metric, method, time_limit, table)
    batch, counts = queries.batch(solver, threads, keep_going), np.empty(len(queries), np.int64)
    with queries.as_bytes() as boards:
        outcome(batch.count_paths(*boards, counts.view(np.uint64)))
    return masked(counts, batch.unanswered)


def lower_bounds(
    starts: BoardsLike,
    goals: BoardLike | BoardsLike | None = None,
    *,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    threads: int | None = None,
    table: Source | None = None,
) -> NDArray[np.int16]:
    """Return the bound that is known with no search, or -1. See `tilebase.lower_bound`.

    The first call unpacks small pattern tables, which takes a fraction of a second.
    """
    queries, solver = _prepare(starts, goals, shape, tiles, metric, "table", None, table)
    with queries.as_bytes() as boards:
        return queries.batch(solver, threads).lower_bounds(*boards)


def grade(
    starts: BoardsLike,
    goals: BoardLike | BoardsLike | None = None,
    *,
    moves: Iterable[MovesLike | None],
    extract: bool = False,
    notation: Notation = "blank",
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    method: Method = "table",
    time_limit: float | None = None,
    keep_going: bool = False,
    threads: int | None = None,
    table: Source | None = None,
) -> Grades:
    """Grade an answer to each query.

    `moves` holds N answers, each as for `tilebase.grade`, or is an integer array of (N, steps)
    padded with -1. Such an array holds column numbers, like `Paths.moves`. With
    `notation="number"`, all integers are tiles instead.

    Only in grading, a sequence of boards may mix shapes. Its distances are then int16.

    With `keep_going`, a query whose search reaches a limit has the verdict "unknown", and is
    masked in the other arrays. That may be an illegal answer too, since a grade has its distance.
    """
    solver = _solver(metric, method, time_limit, table)

    def grade_like(queries: Queries, answers: Iterable[Any]) -> Grades:
        batch = queries.batch(solver, threads, keep_going)
        return grade_answers(batch, queries, answers, notation, extract)

    with contextlib.suppress(MixedShapesError):
        fallback = None if table is None else table.shape
        return grade_like(read_batch(starts, goals, shape, tiles, fallback), moves)
    return joined(*grade_by_shape(starts, goals, tiles, moves, notation, grade_like))


def approximate(
    starts: BoardsLike,
    goals: BoardLike | BoardsLike | None = None,
    *,
    effort: float | None = None,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    time_limit: float | None = None,
    threads: int | None = None,
    table: Source | None = None,
) -> Approximations:
    """Return a short path and a proven bound for each query. See `tilebase.approximate`."""
    queries, solver = _prepare(starts, goals, shape, tiles, metric, "table", time_limit, table)
    return approximate_queries(with_effort(solver, effort), queries, threads)


def grade_approximately(
    starts: BoardsLike,
    goals: BoardLike | BoardsLike | None = None,
    *,
    moves: Iterable[MovesLike | None],
    effort: float | None = None,
    extract: bool = False,
    notation: Notation = "blank",
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    time_limit: float | None = None,
    threads: int | None = None,
    table: Source | None = None,
) -> ApproximateGrades:
    """Like `grade`, by the bounds that `approximate` gives."""
    solver = with_effort(_solver(metric, "table", time_limit, table), effort)

    def grade_like(queries: Queries, answers: Iterable[Any]) -> NDArray[np.int64]:
        batch = queries.batch(solver, threads)
        return grade_all_by_bounds(batch, queries, answers, notation, extract)

    with contextlib.suppress(MixedShapesError):
        queries = read_batch(starts, goals, shape, tiles, None if table is None else table.shape)
        return ApproximateGrades(grade_like(queries, moves))
    parts, places = grade_by_shape(starts, goals, tiles, moves, notation, grade_like)
    return ApproximateGrades(np.concatenate(parts)[places])


def legal_moves(
    boards: BoardsLike,
    *,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    threads: int | None = None,
) -> NDArray[np.bool_]:
    """Mark the moves that keep the blank on each board, as (N, columns)."""
    queries = read_batch(boards, None, shape, tiles)
    batch = queries.batch(shared_solver(metric), threads)
    legal = np.empty((len(queries), len(batch.columns)), np.bool_)
    with queries.as_bytes() as (cells, _):
        batch.legal_moves(cells, legal.reshape(-1))
    return legal


def play(
    boards: BoardsLike,
    moves: ArrayLike,
    *,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    threads: int | None = None,
) -> NDArray[np.uint8]:
    """Return new boards, each one move on, with the axes of `boards`.

    Raises:
        MoveError: One of the N column numbers in `moves` is illegal. Its `index` says which.
    """
    queries = read_batch(boards, None, shape, tiles)
    steps, after = read_steps(moves, len(queries)), np.empty(queries.starts.shape, np.uint8)
    with queries.as_bytes() as (cells, _):
        queries.batch(shared_solver(metric), threads).play(cells, steps, after.reshape(-1))
    return after


def rank(
    boards: BoardsLike,
    *,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    threads: int | None = None,
) -> NDArray[np.int64]:
    """Return each board's Lehmer rank: its place in lexicographic order among all n! boards.

    Ranks fit 64 bits up to 20 cells, and a larger shape is a ValueError.
    """
    queries = read_batch(boards, None, shape, tiles)
    ranks = np.empty(len(queries), np.int64)
    with queries.as_bytes() as (cells, _):
        queries.batch(shared_solver("single"), threads).rank(cells, ranks.view(np.uint64))
    return ranks


def unrank(ranks: ArrayLike, shape: ShapeLike, *, threads: int | None = None) -> NDArray[np.uint8]:
    """Return the board of each of N ranks, as (N, rows, columns)."""
    numbers, sides = np.asarray(ranks), read_shape(shape)
    if numbers.ndim != 1 or (numbers.size and numbers.dtype.kind not in "iu"):
        raise TypeError(f"ranks must be integers of (N,), not {numbers.dtype} of {numbers.shape}")
    if numbers.size and numbers.min() < 0:
        index = int(np.argmax(numbers < 0))
        raise BoardError(f"query {index}: ranks begin at 0, not {numbers[index]}", index)
    # A view of what is usually int64 already, so that it is not copied.
    unsigned = np.require(numbers, np.int64, ["C", "A"]).view(np.uint64)
    boards = np.empty((len(numbers), *sides), np.uint8)
    batch = _native.Batch(shared_solver("single"), sides, read_threads(threads))
    batch.unrank(unsigned, boards.reshape(-1))
    return boards
