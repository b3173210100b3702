"""Turning many boards into flat bytes for the library, and its bytes into arrays."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._boards import (
    BoardLike,
    BoardsLike,
    Shape,
    ShapeLike,
    as_array,
    check_tiles,
    read_goal,
    read_optional_shape,
    read_query,
    read_shape,
    spell,
)
from ._errors import BoardError, in_query
from ._options import read_threads

Bytes: TypeAlias = NDArray[np.uint8]
# int8 up to 12 cells, and int16 above.
Distances: TypeAlias = NDArray[np.signedinteger[Any]]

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

    def batch(self, solver: _native.Solver, threads: int | None) -> _native.Batch:
        """Give the library's batch solver for this shape."""
        return _native.Batch(solver, self.shape, read_threads(threads))

    def distances(self, solver: _native.Solver, threads: int | None) -> Distances:
        """Find every distance."""
        answers = np.empty(len(self), np.uint8)
        with self.as_bytes() as boards:
            self.batch(solver, threads).distances(*boards, answers)
        return signed_distances(answers, self.shape)

    def best_moves(self, solver: _native.Solver, threads: int | None) -> NDArray[np.bool_]:
        """Mark the moves that begin a shortest path."""
        batch = self.batch(solver, threads)
        best = np.empty((len(self), len(batch.columns)), np.bool_)
        with self.as_bytes() as boards:
            batch.best_moves(*boards, best.reshape(-1))
        return best


def signed_distances(distances: Bytes, shape: Shape) -> Distances:
    """Give the library's distances with -1 for no path, in a type that holds all of `shape`."""
    if math.prod(shape) <= _MOST_CELLS_FOR_INT8:
        return distances.view(np.int8)
    wide = distances.astype(np.int16)
    wide[distances.view(np.int8) == -1] = -1
    return wide


def read_batch(
    starts: BoardsLike,
    goals: BoardLike | BoardsLike | None,
    shape: ShapeLike | None,
    fallback: Shape | None = None,
) -> Queries:
    """Settle the shape of a batch. Its cells are validated later, as they are looked up."""
    settled = read_optional_shape(shape)
    goal_text = goals if isinstance(goals, str) else None
    start_rows = _rows("starts", as_array(starts), goal_text, settled, fallback)
    settled = _agreed_shape("starts", start_rows, settled)
    cells = math.prod(start_rows.shape[1:])

    if goals is not None and goal_text is None:
        goal_array = as_array(goals)
        if _is_one_board(goal_array, cells):
            goal_text = spell(goal_array)
        else:
            goal_rows = _rows("goals", goal_array, None, settled, fallback)
            if len(goal_rows) != len(start_rows):
                raise BoardError(
                    f"there are {len(start_rows)} starts but {len(goal_rows)} goals; "
                    "give a goal for each start, or one board for all"
                )
            settled = _agreed_shape("goals", goal_rows, settled)
            settled = settled or _shape_of_flat(cells, None, fallback)
            return _checked_batch(settled, start_rows, goal_rows)

    goal = read_goal(goal_text, settled or _shape_of_flat(cells, goal_text, fallback))
    return _checked_batch(goal.shape, start_rows, np.frombuffer(goal.goal, np.uint8)[np.newaxis])


def _is_one_board(goals: NDArray[Any], cells: int) -> bool:
    if goals.ndim == 1:
        return goals.size > 0 and isinstance(goals[0], int | np.integer)
    # A board has at least two rows, so none of them is as long as a row of a batch.
    return goals.ndim == 2 and goals.size == cells and len(goals) > 1


def _rows(
    name: str, boards: NDArray[Any], goal: str | None, shape: Shape | None, fallback: Shape | None
) -> NDArray[Any]:
    """Give `boards` as integers, (N, cells) or (N, rows, columns)."""
    is_numeric = boards.dtype.kind in "iu"
    if boards.ndim in (2, 3) and (is_numeric or len(boards) == 0):
        return boards
    if boards.ndim == 0 or (is_numeric and boards.size):
        raise BoardError(
            f"{name} must be a sequence of boards, or an array of (N, cells) or "
            f"(N, rows, columns), not {boards.shape}; for one query, use distance or the like"
        )
    texts = [_spell_row(index, board) for index, board in enumerate(boards.tolist())]
    shape, cells = _native.read_boards(texts, goal, shape, fallback)
    return cells.reshape(len(texts), *shape)


def _spell_row(index: int, board: BoardLike) -> str:
    try:
        return spell(board)
    except (BoardError, TypeError) as error:
        raise in_query(index, error) from None


def _agreed_shape(name: str, rows: NDArray[Any], expected: Shape | None) -> Shape | None:
    """Give the shape that the array's own axes state, if any, or else `expected`."""
    if rows.ndim != 3:
        return expected
    found = read_shape((rows.shape[1], rows.shape[2]))
    if expected not in (None, found):
        raise BoardError(f"the {name} are {_name(found)}, but the batch is {_name(expected)}")
    return found


def _shape_of_flat(cells: int, goal: str | None, fallback: Shape | None) -> Shape:
    """Give the shape that the library reads into any flat board of so many cells."""
    try:
        return read_query(list(range(cells)), goal, None, fallback).shape
    except BoardError:
        pass
    # That error was about a board that the user never saw.
    goal_shape = read_goal(goal, None, fallback).shape
    if fallback is None:
        raise BoardError(
            f"the starts have {cells} cells each, so a cell is missing or extra, or the shape is "
            "needed: give shape=, or an array of (N, rows, columns)"
        )
    return goal_shape


def _checked_batch(shape: Shape, starts: NDArray[Any], goals: NDArray[Any]) -> Queries:
    expected = math.prod(shape)
    for name, rows in (("starts", starts), ("goals", goals)):
        if (found := math.prod(rows.shape[1:])) != expected:
            raise BoardError(
                f"the {name} have {found} cells each, but a {_name(shape)} board has {expected}"
            )
    if len(goals) > 1 and goals.strides[0] == 0:
        # One goal, broadcast to every row, as in Puzzles.
        goals = goals[:1]
    return Queries(shape, starts, goals)


def _name(shape: Shape) -> str:
    return f"{shape[0]}x{shape[1]}"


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
