"""Data sets: boards drawn at random, or all of them."""

import operator
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._boards import BoardLike, Shape, ShapeLike, read_goal
from ._options import read_unsigned

DistanceLike: TypeAlias = int | range | str


@dataclass(frozen=True, kw_only=True, eq=False)
class Puzzles:
    """Boards with their goals and distances. Its length is their number, N.

    Attributes:
        starts: The boards, as (N, rows, columns), with 0 for the blank.
        goals: Their goals, likewise. A shared goal is a read-only view that takes no memory.
        distances: The fewest moves for each, or -1.
    """

    starts: NDArray[np.uint8]
    goals: NDArray[np.uint8]
    distances: NDArray[np.int8]

    def __len__(self) -> int:
        return len(self.distances)


def read_sample_goal(
    goal: BoardLike | None, shape: ShapeLike | None, fallback: Shape | None = None
) -> tuple[_native.Query, bool]:
    """Read the goal of a sample, and whether it only stands in for random ones."""
    is_random = isinstance(goal, str) and goal == "random"
    return read_goal(None if is_random else goal, shape, fallback), is_random


def draw_puzzles(
    table: _native.Table,
    query: _native.Query,
    n: int,
    *,
    random_goals: bool,
    distance: DistanceLike | None,
    unreachable: bool,
    per_distance: bool,
    seed: int | None,
) -> Puzzles:
    """Draw a sample for the goal of `query`, or in its shape with random goals."""
    arrays = table.sample(
        query,
        read_unsigned("n", n),
        _selection(distance, unreachable),
        random_goals,
        per_distance,
        None if seed is None else read_unsigned("seed", seed),
    )
    return _shaped(query, *arrays)


def export_puzzles(
    table: _native.Table, query: _native.Query, distance: DistanceLike | None, unreachable: bool
) -> Puzzles:
    """List the boards at `distance` from the goal of `query`."""
    return _shaped(query, *table.export(query, _selection(distance, unreachable)))


def _selection(distance: DistanceLike | None, unreachable: bool) -> str | None:
    if distance is None:
        return "unreachable" if unreachable else None
    if unreachable:
        raise ValueError("unreachable boards have no distance; give only one of the two")
    if isinstance(distance, range):
        if distance.step != 1 or not distance:
            raise ValueError(f"a range of distances must step by 1 and not be empty: {distance}")
        return f"{distance[0]}-{distance[-1]}"
    return distance if isinstance(distance, str) else str(operator.index(distance))


def _shaped(
    query: _native.Query,
    starts: NDArray[np.uint8],
    goals: NDArray[np.uint8],
    distances: NDArray[np.int8],
) -> Puzzles:
    axes = (len(distances), *query.shape)
    if goals.size:
        goals = goals.reshape(axes)
    else:
        goals = np.broadcast_to(np.frombuffer(query.goal, np.uint8).reshape(query.shape), axes)
    return Puzzles(starts=starts.reshape(axes), goals=goals, distances=distances)
