"""Queries that find their own table."""

import functools
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._batches import read_batch
from ._boards import BoardLike, BoardsLike, ShapeLike, read_goal, read_query
from ._grading import Grade, grade_moves
from ._options import Metric, Notation
from ._puzzles import DistanceLike, Puzzles, draw_puzzles, export_puzzles, read_sample_goal

# The cache holds no lock while a table is made, so a fork at that moment cannot deadlock.
_table_for = functools.cache(_native.Table.find)


def distance(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    shape: ShapeLike | None = None,
    metric: Metric = "single",
) -> int:
    """Return the fewest moves from `start` to `goal`, or -1 if no moves lead there.

    Args:
        start: A string in any usual spelling, or integers, flat or in rows, with 0 for the blank.
        goal: Likewise. The default is the tiles in order, then the blank.
        shape: Such as "2x3" or (2, 3). It is needed unless a board has rows, or nine cells.
        metric: With "multi", sliding several tiles of one row or column is one move.
    """
    query = read_query(start, goal, shape)
    return _table_for(query.shape, metric).distance(query)


def distances(
    starts: BoardsLike,
    goals: BoardLike | BoardsLike | None = None,
    *,
    shape: ShapeLike | None = None,
    metric: Metric = "single",
    threads: int | None = None,
) -> NDArray[np.int8]:
    """Return the distance of each query, with -1 where no moves lead to the goal.

    The GIL is released meanwhile, so other threads must not write to the arrays.

    Args:
        starts: An integer array of (N, cells) or (N, rows, columns), or a sequence of boards of
            one shape. C-contiguous uint8 or int8 is read without a copy.
        goals: As many goals, or one board for all. The default is the standard goal.
        shape: As for `distance`.
        metric: As for `distance`.
        threads: The default is one per core.

    Raises:
        BoardError: A board is invalid. The error's `index` says which.
        TypeError: The cells are not integers.
    """
    batch = read_batch(starts, goals, shape)
    return batch.answer(_table_for(batch.shape, metric), threads)


def solve(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    shape: ShapeLike | None = None,
    metric: Metric = "single",
    notation: Notation = "blank",
) -> str | None:
    """Return the shortest path that is least in the blank's letters, or None if there is none.

    `notation` names the motion of the "blank" or of the "tile" by the letters d, l, r and u, or
    lists each tile moved by its "number". The other arguments are as for `distance`.
    """
    query = read_query(start, goal, shape)
    return _table_for(query.shape, metric).solve(query, notation)


def solve_all(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    shape: ShapeLike | None = None,
    metric: Metric = "single",
    notation: Notation = "blank",
) -> list[str]:
    """Return every shortest path, least first. The arguments are as for `solve`."""
    query = read_query(start, goal, shape)
    return _table_for(query.shape, metric).solve_all(query, notation)


def best_moves(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    shape: ShapeLike | None = None,
    metric: Metric = "single",
    notation: Notation = "blank",
) -> list[str]:
    """Return the moves that begin a shortest path: none at the goal, or if it is out of reach.

    The arguments are as for `solve`.
    """
    query = read_query(start, goal, shape)
    return _table_for(query.shape, metric).best_moves(query, notation)


def count_paths(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    shape: ShapeLike | None = None,
    metric: Metric = "single",
) -> int:
    """Return the number of shortest paths, without listing them."""
    query = read_query(start, goal, shape)
    return _table_for(query.shape, metric).count_paths(query)


def grade(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    moves: str | Sequence[str] | None,
    shape: ShapeLike | None = None,
    metric: Metric = "single",
    notation: Notation = "blank",
) -> Grade:
    """Play `moves` from `start`, and say how good they are.

    Moves are letters in either case or words, with counts ("L2") and any usual punctuation, or
    tile numbers in that notation. None or "unsolvable" claims that there is no path. Moves that
    cannot be read are graded as illegal, and raise no error.
    """
    query = read_query(start, goal, shape)
    return grade_moves(_table_for(query.shape, metric), query, moves, notation)


def counts(
    goal: BoardLike | None = None, *, shape: ShapeLike | None = None, metric: Metric = "single"
) -> list[int]:
    """Return the number of boards at each distance from `goal`, from 0 to the greatest."""
    query = read_goal(goal, shape)
    return _table_for(query.shape, metric).counts(query)


def sample(
    n: int,
    *,
    goal: BoardLike | None = None,
    distance: DistanceLike | None = None,
    unreachable: bool = False,
    per_distance: bool = False,
    seed: int | None = None,
    shape: ShapeLike | None = None,
    metric: Metric = "single",
) -> Puzzles:
    """Draw `n` boards uniformly, without repeats.

    Args:
        n: How many. It is a ValueError if fewer exist, unless `per_distance`.
        goal: A board, or "random" to give each start its own. The default is the standard goal.
        distance: Such as 20, range(20, 26), "20-25" or "max". The default is any.
        unreachable: Draw boards that do not reach the goal instead.
        per_distance: Draw up to `n` at each distance, nearest first.
        seed: Makes the sample the same on every machine and in every release.
        shape: The default is that of the goal, or 3x3.
        metric: As for `distance`.
    """
    query, random_goals = read_sample_goal(goal, shape)
    return draw_puzzles(
        _table_for(query.shape, metric),
        query,
        n,
        random_goals=random_goals,
        distance=distance,
        unreachable=unreachable,
        per_distance=per_distance,
        seed=seed,
    )


def export(
    *,
    goal: BoardLike | None = None,
    distance: DistanceLike | None = None,
    unreachable: bool = False,
    shape: ShapeLike | None = None,
    metric: Metric = "single",
) -> Puzzles:
    """Return every board that reaches `goal`, in the table's order. Options are as for `sample`."""
    query = read_goal(goal, shape)
    return export_puzzles(_table_for(query.shape, metric), query, distance, unreachable)
