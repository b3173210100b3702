"""Data sets: boards drawn at random, or all of them."""

import functools
import operator
from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, replace
from typing import Any, SupportsIndex, TypeAlias, overload

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._batches import read_batch
from ._boards import BoardLike, BoardsLike, Shape, ShapeLike, read_goal
from ._errors import BoardError
from ._jobs import outcome
from ._options import Draw, Metric, read_threads, read_unsigned
from ._queries import Bytes, Distances, signed_distances
from ._solvers import shared_solver

DistanceLike: TypeAlias = int | range | str | Iterable[int | range]
_Selection: TypeAlias = slice | Sequence[int] | NDArray[Any]


@dataclass(frozen=True, kw_only=True, eq=False)
class Puzzles:
    """Boards with their goals and distances. Its length is their number, N.

    A slice, a mask or an array of indices selects Puzzles. An integer gives one
    (start, goal, distance).

    Attributes:
        starts: The boards, as (N, rows, columns), with 0 for the blank.
        goals: Their goals, likewise. A shared goal is a read-only view that takes no memory.
        distances: The fewest moves for each, or -1, in the type that `tilebase.distances` gives.
            Boards that no table serves, drawn at any distance, are searched only when this is
            read, and are nearly always a TooFarError.
        metric: What counts as one move.
    """

    starts: NDArray[np.uint8]
    goals: NDArray[np.uint8]
    distances: Distances
    metric: Metric = "single"

    @functools.cached_property
    def best_moves(self) -> NDArray[np.bool_]:
        """What `tilebase.batch.best_moves` gives for these puzzles, found when first read."""
        queries = read_batch(self.starts, self.goals, None, None)
        return queries.best_moves(shared_solver(self.metric), None)

    def __len__(self) -> int:
        return len(self.starts)

    @overload
    def __getitem__(self, index: int | np.integer[Any]) -> tuple[Bytes, Bytes, int]: ...
    @overload
    def __getitem__(self, index: _Selection) -> "Puzzles": ...
    def __getitem__(
        self, index: int | np.integer[Any] | _Selection
    ) -> "tuple[Bytes, Bytes, int] | Puzzles":
        rows: Any = index
        # The distances have one axis, so they refuse an index that would cut into the boards.
        distances = self.distances[rows]
        starts, goals = self.starts[rows], self.goals[rows]
        if distances.ndim == 0:
            return starts, goals, int(distances)
        return replace(self, starts=starts, goals=goals, distances=distances)


class _Unsolved(Puzzles):
    """Puzzles whose distances are not known yet."""

    def __init__(self, starts: Bytes, goals: Bytes, metric: Metric) -> None:
        vars(self).update(starts=starts, goals=goals, metric=metric)

    @functools.cached_property
    def distances(self) -> Distances:
        queries = read_batch(self.starts, self.goals, None, None)
        return queries.distances(shared_solver(self.metric), None)

    def __getitem__(self, index: Any) -> Any:
        if np.broadcast_to(0, len(self))[index].ndim > 0:
            return _Unsolved(self.starts[index], self.goals[index], self.metric)
        return self.starts[index], self.goals[index], int(self[[index]].distances[0])

    def __repr__(self) -> str:
        return f"Puzzles(starts={self.starts!r}, goals={self.goals!r}, metric={self.metric!r})"


ExcludeLike: TypeAlias = Puzzles | Sequence[Puzzles] | BoardsLike | AbstractSet[BoardLike]


def draw_puzzles(
    solver: _native.Solver,
    fallback: Shape | None,
    n: int,
    *,
    goal: BoardLike | None,
    distance: DistanceLike | None,
    unreachable: bool,
    per_distance: bool,
    exclude: ExcludeLike | None,
    seed: int | None,
    shape: ShapeLike | None,
    tiles: str | None,
    threads: int | None,
) -> Puzzles:
    """Draw a sample. `fallback` is its shape if nothing else gives one."""
    random_goals = isinstance(goal, str) and goal == "random"
    query = read_goal(None if random_goals else goal, shape, tiles, fallback)
    draw = Draw(
        count=read_unsigned("n", n),
        distances=_spell_selection(distance, unreachable),
        random_goals=random_goals,
        per_distance=per_distance,
        seed=None if seed is None else read_unsigned("seed", seed),
        threads=read_threads(threads),
        excluded=[] if exclude is None else _read_excluded(exclude, query, tiles, random_goals),
    )
    return _shaped(query, solver.metric, *outcome(_native.sample(solver, query, draw)))


def export_puzzles(
    solver: _native.Solver, query: _native.Query, distance: DistanceLike | None, unreachable: bool
) -> Puzzles:
    """List the boards at `distance` from the goal of `query`."""
    arrays = _native.export(solver, query, _spell_selection(distance, unreachable))
    return _shaped(query, solver.metric, *arrays)


def _read_excluded(
    exclude: ExcludeLike, query: _native.Query, tiles: str | None, random_goals: bool
) -> list[tuple[Bytes, Bytes]]:
    parts: Any = [exclude] if isinstance(exclude, Puzzles) else exclude
    if isinstance(parts, AbstractSet):
        parts = list(parts)
    pairs: list[tuple[BoardsLike, BoardsLike | None, str | None]]
    if isinstance(parts, list | tuple) and all(isinstance(part, Puzzles) for part in parts):
        pairs = [(part.starts, part.goals, None) for part in parts]
    elif random_goals:
        raise TypeError("with random goals, exclude needs Puzzles, since boards alone have no goal")
    else:
        pairs = [(parts, None, tiles)]
    excluded = []
    try:
        for starts, goals, names in pairs:
            queries = read_batch(starts, goals, query.shape, names)
            if goals is None:
                queries = replace(queries, goals=np.frombuffer(query.goal, np.uint8)[np.newaxis])
            with queries.as_bytes() as boards:
                for cells in boards:
                    _native.check_boards(cells, query.shape)
            excluded.append(boards)
    except BoardError as error:
        raise BoardError(f"exclude: {error}", error.index) from None
    return excluded


def _spell_selection(distance: DistanceLike | None, unreachable: bool) -> str | None:
    if distance is None:
        return "unreachable" if unreachable else None
    if unreachable:
        raise ValueError("unreachable boards have no distance; give only one of the two")
    if isinstance(distance, str):
        return distance
    if isinstance(distance, range) or not np.iterable(distance):
        distance = [distance]
    if not (parts := [_spell_distances(part) for part in distance]):
        raise ValueError("the list of distances is empty")
    return ",".join(parts)


def _spell_distances(distances: SupportsIndex | range) -> str:
    if not isinstance(distances, range):
        return str(operator.index(distances))
    if distances.step != 1 or not distances:
        raise ValueError(
            f"a range of distances must step by 1 and not be empty: {distances}; "
            "a list may hold any distances"
        )
    return f"{distances[0]}-{distances[-1]}"


def _shaped(
    query: _native.Query, metric: Metric, starts: Bytes, goals: Bytes, distances: Bytes
) -> Puzzles:
    axes = (len(starts) // len(query.goal), *query.shape)
    if goals.size:
        goals = goals.reshape(axes)
    else:
        goals = np.broadcast_to(np.frombuffer(query.goal, np.uint8).reshape(query.shape), axes)
    if len(distances) < len(goals):
        return _Unsolved(starts.reshape(axes), goals, metric)
    return Puzzles(
        starts=starts.reshape(axes),
        goals=goals,
        distances=signed_distances(distances, query.shape),
        metric=metric,
    )
