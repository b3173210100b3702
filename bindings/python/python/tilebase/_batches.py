"""Reading many boards, however they are given, as queries of one shape."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._boards import (
    MAX_CELLS,
    BoardLike,
    BoardsLike,
    Shape,
    ShapeLike,
    as_array,
    read_goal,
    read_optional_shape,
    read_query,
    read_shape,
    spell,
)
from ._errors import BoardError, in_query
from ._queries import Queries


def read_batch(
    starts: BoardsLike,
    goals: BoardLike | BoardsLike | None,
    shape: ShapeLike | None,
    tiles: str | None,
    fallback: Shape | None = None,
) -> Queries:
    """Settle the shape of a batch. Its cells are validated later, as they are looked up."""
    settled = read_optional_shape(shape)
    goal_text = goals if isinstance(goals, str) else None
    start_rows = as_array(starts)
    if (texts := _texts("starts", start_rows, tiles)) is not None:
        settled, flat = _native.read_boards(texts, goal_text, settled, tiles, fallback)
        start_rows = flat.reshape(len(texts), *settled)
    settled = _agreed_shape("starts", start_rows, settled)
    cells = math.prod(start_rows.shape[1:])

    if goals is not None and goal_text is None:
        goal_rows = as_array(goals)
        if not _is_one_board(goal_rows, cells):
            return _with_own_goals(start_rows, goal_rows, settled, tiles, fallback)
        goal_text = spell(goal_rows, tiles)
    goal = read_goal(goal_text, settled or _shape_of_flat(cells, goal_text, fallback), tiles)
    return _checked_queries(goal.shape, start_rows, np.frombuffer(goal.goal, np.uint8)[np.newaxis])


def check_goal_count(starts: int, goals: int) -> None:
    """Check that there are as many goals as starts."""
    if goals != starts:
        raise BoardError(
            f"there are {starts} starts but {goals} goals; "
            "give a goal for each start, or one board for all"
        )


def _with_own_goals(
    starts: NDArray[Any],
    goals: NDArray[Any],
    shape: Shape | None,
    tiles: str | None,
    fallback: Shape | None,
) -> Queries:
    texts, cells = _texts("goals", goals, tiles), math.prod(starts.shape[1:])
    check_goal_count(len(starts), len(goals))
    if texts is None:
        shape = _agreed_shape("goals", goals, shape) or _shape_of_flat(cells, None, fallback)
    else:
        try:
            shape = shape or _shape_of_flat(cells, texts[0] if texts else None, fallback)
        except BoardError as error:
            raise in_query(0, error) from None
        goals = _native.read_goals(texts, shape, tiles).reshape(len(texts), *shape)
    return _checked_queries(shape, starts, goals)


def _is_one_board(goals: NDArray[Any], cells: int) -> bool:
    if goals.ndim == 1:
        first = goals[0] if goals.size else None
        # The name of a tile is shorter than any board.
        is_name = isinstance(first, str) and len(first) < 4 and goals.size == cells
        return is_name or isinstance(first, int | np.integer)
    # A board has at least two rows, so none of them is as long as a row of a batch.
    return goals.ndim == 2 and goals.size == cells and len(goals) > 1


def _texts(name: str, boards: NDArray[Any], tiles: str | None) -> list[str] | None:
    """Give `boards` as text, unless they are cells of (N, cells) or (N, rows, columns)."""
    is_numeric = boards.dtype.kind in "iu"
    if boards.ndim in (2, 3) and ((is_numeric and tiles is None) or len(boards) == 0):
        return None
    if boards.ndim == 0 or (is_numeric and boards.size and boards.ndim not in (2, 3)):
        raise BoardError(
            f"{name} must be a sequence of boards, or an array of (N, cells) or "
            f"(N, rows, columns), not {boards.shape}; for one query, use distance or the like"
        )
    return [_spell_row(index, board, tiles) for index, board in enumerate(boards.tolist())]


def _spell_row(index: int, board: BoardLike, tiles: str | None) -> str:
    try:
        return spell(board, tiles)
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
        return read_query(list(range(cells)), goal, None, None, fallback).shape
    except BoardError:
        if cells > MAX_CELLS:
            raise BoardError(
                f"the starts have {cells} cells each, and the limit is {MAX_CELLS}"
            ) from None
    # That error was about a board that the user never saw.
    goal_shape = read_goal(goal, None, None, fallback).shape
    if fallback is None:
        raise BoardError(
            f"the starts have {cells} cells each, so a cell is missing or extra, or the shape is "
            "needed: give shape=, or an array of (N, rows, columns); if this is one board, put it "
            "in a list"
        )
    return goal_shape


def _checked_queries(shape: Shape, starts: NDArray[Any], goals: NDArray[Any]) -> Queries:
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
