"""Turning moves, however they are given, into what the library reads."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._boards import refuse_nan
from ._errors import MoveError, in_query
from ._options import Notation
from ._queries import Bytes

MovesLike: TypeAlias = str | Sequence[str] | Sequence[int] | NDArray[Any]

_NO_MOVE = -1
# It fits a byte, and no shape has so many moves.
_UNKNOWN_MOVE = 128


def refuse_masked(moves: object) -> None:
    """Refuse the moves of a query that `keep_going` left unanswered."""
    if np.ma.is_masked(moves):
        raise TypeError("the moves are masked, since their search gave no answer; drop that query")


def spell_moves(moves: MovesLike, notation: Notation) -> tuple[str, Notation]:
    """Write `moves` as text. Give its notation too, since a list of integers is of tiles."""
    if isinstance(moves, str):
        return moves, notation
    refuse_masked(moves)
    refuse_nan(moves, "moves", 'give "" for no moves, or read with keep_default_na=False')
    if isinstance(moves, bytes) or not isinstance(moves, Iterable):
        raise TypeError(f"moves are a string, or a sequence of moves or tiles, not {moves!r}")
    items: list[Any] = list(moves)
    for item in items:
        if isinstance(item, bool) or not isinstance(item, str | int | np.integer):
            raise TypeError(f"a move is a string or the number of a tile, not {item!r}")
    if items and not any(isinstance(item, str) for item in items):
        if notation != "number" and not isinstance(moves, Sequence):
            raise TypeError(
                'an array of integers needs notation="number" if they are tiles; '
                "if they are column numbers, use tilebase.batch"
            )
        while items and items[-1] == _NO_MOVE and not isinstance(moves, Sequence):
            items.pop()
        # In text, a minus sign would pass for punctuation.
        return " ".join("minus" if item < 0 else str(item) for item in items), "number"
    return " ".join(map(str, items)), notation


def spell_answer(
    moves: MovesLike | None, notation: Notation, extract: bool
) -> tuple[str, Notation]:
    """Write an answer. None claims that there is no path, but as free text it says nothing."""
    if moves is None:
        return "null" if extract else "unsolvable", notation
    return spell_moves(moves, notation)


def spell_batch_answer(
    index: int, answer: MovesLike | None, *, notation: Notation, extract: bool
) -> str:
    """Write the answer at `index` of a batch, whose answers have one notation."""
    try:
        text, found = spell_answer(answer, notation, extract)
        if found != notation:
            raise TypeError(
                'a list of integers needs notation="number" if they are tiles; '
                "if they are column numbers, give all the answers as one array"
            )
    except TypeError as error:
        raise in_query(index, error) from None
    return text


def are_columns(answers: object, notation: Notation) -> bool:
    """Tell an array with a row of column numbers for each query from any other answers."""
    if notation == "number" or not hasattr(answers, "__array__"):
        return False
    array = np.asarray(answers)
    return array.ndim == 2 and array.dtype.kind in "iu"


def read_steps(moves: ArrayLike, count: int) -> Bytes:
    """Read one column number for each of `count` boards."""
    steps = np.asarray(moves)
    if steps.size and steps.dtype.kind not in "iu":
        raise TypeError(f"moves must be column numbers, which are integers, not {steps.dtype}")
    if steps.shape != (count,):
        raise ValueError(f"{count} boards need moves of ({count},), not {steps.shape}")
    if count and (steps.min() < 0 or steps.max() >= _UNKNOWN_MOVE):
        index = int(np.argmax((steps < 0) | (steps >= _UNKNOWN_MOVE)))
        raise MoveError(f"query {index}: no move has the number {steps[index]}", index)
    return np.ascontiguousarray(steps, np.uint8)


def read_columns(moves: NDArray[Any]) -> Bytes:
    """Read padded rows of column numbers. One that a byte would wrap stays illegal."""
    if moves.dtype != np.int8:
        moves = np.where((moves >= _NO_MOVE) & (moves < _UNKNOWN_MOVE), moves, _UNKNOWN_MOVE)
    return np.ascontiguousarray(moves, np.int8).view(np.uint8).reshape(-1)


def spell_columns(moves: NDArray[Any], columns: list[str]) -> list[str]:
    """Write padded rows of column numbers as text. One that is no column is no move there."""
    names = dict(enumerate(columns))
    return [
        " ".join(names.get(column, "x") for column in takewhile(_NO_MOVE.__ne__, row))
        for row in moves.tolist()
    ]
