"""Turning a board or a shape, however it is given, into what the library reads."""

import contextlib
from collections.abc import Sequence
from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._errors import BoardError

MAX_CELLS = 128
_MAX_PACKED_CELLS = 16


class _SupportsArray(Protocol):
    def __array__(self) -> NDArray[Any]: ...


BoardLike: TypeAlias = str | Sequence[int | str] | Sequence[Sequence[int | str]] | _SupportsArray
BoardsLike: TypeAlias = Sequence[BoardLike] | _SupportsArray
ShapeLike: TypeAlias = str | tuple[int, int]
Shape: TypeAlias = tuple[int, int]


def read_shape(shape: ShapeLike) -> Shape:
    """Read "3x4" or (3, 4)."""
    if isinstance(shape, tuple | list):
        shape = "x".join(map(str, shape))
    if not isinstance(shape, str):
        raise TypeError(f'a shape is such as "3x4" or (3, 4), not {shape!r}')
    return _native.read_shape(shape)


def read_optional_shape(shape: ShapeLike | None) -> Shape | None:
    """Read a shape, if there is one."""
    return None if shape is None else read_shape(shape)


def read_query(
    start: BoardLike,
    goal: BoardLike | None,
    shape: ShapeLike | None,
    tiles: str | None,
    fallback: Shape | None = None,
) -> _native.Query:
    """Read a start and its goal. `fallback` is their shape if nothing else gives one."""
    goal_text = None if goal is None else spell(goal, tiles)
    return _native.Query(
        spell(start, tiles), goal_text, read_optional_shape(shape), tiles, fallback
    )


def read_goal(
    goal: BoardLike | None,
    shape: ShapeLike | None,
    tiles: str | None,
    fallback: Shape | None = None,
) -> _native.Query:
    """Read a goal that has no start."""
    goal_text = None if goal is None else spell(goal, tiles)
    return _native.Query(None, goal_text, read_optional_shape(shape), tiles, fallback)


def read_played(
    start: BoardLike,
    goal: BoardLike | None,
    shape: ShapeLike | None,
    tiles: str | None,
    fallback: Shape | None = None,
) -> _native.Query:
    """Like `read_query`, for a start that may also be the name of a goal."""
    try:
        return read_query(start, goal, shape, tiles, fallback)
    except BoardError:
        if not (isinstance(start, str) and start[:1].isalpha()):
            raise
        with contextlib.suppress(BoardError):
            own = read_goal(goal, shape, tiles, fallback)
            named = read_goal(start, own.shape, tiles)
            return read_query(list(named.goal), list(own.goal), own.shape, None)
        raise


def spell(board: BoardLike, tiles: str | None) -> str:
    """Write a board as text, so that the library alone settles its shape and validates it."""
    if type(board) is str:
        return board
    return (tiles is None and _native.spell_plain(board)) or _spell_any(board, tiles)


def _spell_any(board: BoardLike, tiles: str | None) -> str:
    if isinstance(board, str):
        return board
    refuse_nan(board, "a board")
    cells = as_array(board)
    if cells.ndim == 0:
        raise TypeError(f"a board is a string, a sequence or an array, not {board!r}")
    if cells.ndim > 2 or (cells.ndim == 2 and 1 in cells.shape):
        raise BoardError(f"one board is an array of (cells,) or (rows, columns), not {cells.shape}")
    if tiles is not None:
        rows = cells.tolist() if cells.ndim == 2 else [cells.tolist()]
        return "/".join(" ".join(map(str, row)) for row in rows)
    # As text, some other numbers would pass for boards: [123, 456, 780].
    check_tiles(cells)
    return str(cells.astype(np.int64).tolist())


def shaped_like(board: BoardLike, cells: bytes) -> object:
    """Give `cells` in the container, axes and type of a valid board that is not a string."""
    model = np.asarray(board)
    # Tiles that had names come back as numbers.
    dtype = model.dtype if model.dtype.kind in "iuO" else np.dtype(np.uint8)
    array = np.frombuffer(cells, np.uint8).reshape(model.shape).astype(dtype)
    if isinstance(board, tuple):
        return tuple(array.tolist() if array.ndim == 1 else map(tuple, array.tolist()))
    return array.tolist() if isinstance(board, list) else array


def refuse_nan(value: object, name: str, advice: str = "drop or fill that row") -> None:
    """Explain a NaN, which users seldom know that they have."""
    if isinstance(value, float | np.floating) and np.isnan(value):
        raise TypeError(f"{name} cannot be NaN, which is how pandas reads an empty cell; {advice}")


def check_tiles(cells: NDArray[Any]) -> None:
    """Check that every cell is an integer that a board of so many could have."""
    for cell in cells.ravel().tolist():
        if isinstance(cell, Sequence | np.ndarray) and not isinstance(cell, str):
            raise BoardError("the rows of the board differ in length")
        if isinstance(cell, bool) or not isinstance(cell, int | np.integer):
            raise TypeError(f"cells must be integers, not {cell!r}")
        if not 0 <= cell < max(cells.size, _MAX_PACKED_CELLS):
            board = f"board of {cells.size} cells" if 0 <= cell < MAX_CELLS else "board"
            raise BoardError(f"no {board} has a tile {cell}, but it is in {cells.tolist()}")


def as_array(value: BoardLike | BoardsLike) -> NDArray[Any]:
    """View `value` as an array of integers, or else of strings or objects yet to be checked."""
    if isinstance(value, np.ma.MaskedArray) and np.any(value.mask):
        raise BoardError("some cells are masked; drop those boards first")
    # NumPy would read Puzzles one by one, which searches for the distance of each.
    if isinstance(getattr(value, "starts", None), np.ndarray):
        raise BoardError("Puzzles are not boards; give their .starts and .goals")
    try:
        array = np.asarray(value)
    except ValueError:
        # Items of unequal sizes, which can only be judged one by one.
        if not isinstance(value, Sequence):
            raise
        return np.fromiter(value, dtype=object)
    if array.dtype.kind == "U" and array.ndim == 1 and isinstance(value, list | tuple):
        # NumPy has turned any other items into strings too, such as a NaN into "nan".
        return np.fromiter(value, dtype=object)
    # NumPy calls an empty list floats.
    if array.size and array.dtype.kind not in "iuOUT":
        raise TypeError(
            f"cells must be integers, not {array.dtype}; convert them, or pass boards as str"
        )
    return array
