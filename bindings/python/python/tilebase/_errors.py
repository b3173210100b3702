"""The package's exceptions, and its warning."""

import functools
import inspect
import re
import warnings
from collections.abc import Sequence


class _QueryError(Exception):
    """An error that knows its place in a batch."""

    # The extension calls no constructor, and sets the same attributes itself.
    def __init__(self, message: str, index: int | None = None) -> None:
        super().__init__(message)
        self.index = index


class BoardError(_QueryError, ValueError):
    """Something is not a board, or does not go with the other boards or the table.

    In a batch, `index` is the number of the bad query, from 0. Otherwise it is None.
    """


class MixedShapesError(BoardError):
    """The boards of a batch are valid, but differ in shape."""


class MoveError(_QueryError, ValueError):
    """A move to be played is illegal or cannot be read. `index` is as for BoardError."""


class TableError(ValueError):
    """Some bytes are not a whole, right table that this release can read."""


class TimeLimitError(_QueryError, TimeoutError):
    """A query took longer than `time_limit`, and proved only a `lower_bound` of its distance.

    `index` is as for BoardError.
    """

    def __init__(self, message: str, index: int | None = None, lower_bound: int = 0) -> None:
        super().__init__(message, index)
        self.lower_bound = lower_bound


class TooFarError(TimeLimitError):
    """A board that no table serves is too far from its goal for an exact answer.

    The search used up its budget, which `time_limit` replaces, or the distance is over 254.
    """


class SpeedWarning(UserWarning):
    """The searches so far have taken long enough for a larger table to be worth installing."""


def warn_of_speed(message: str) -> None:
    """Warn at the line of the user's code that called the package."""
    frame, level = inspect.currentframe(), 1
    # A lazy attribute is read through functools.
    while frame and (
        frame.f_globals.get("__package__") == __package__ or frame.f_globals is vars(functools)
    ):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, SpeedWarning, stacklevel=level)


def in_query(index: int, error: BoardError | TypeError) -> BoardError | TypeError:
    """Give `error` its place in a batch."""
    message = f"query {index}: {error}"
    return BoardError(message, index) if isinstance(error, BoardError) else TypeError(message)


def renumber(error: Exception, indexes: Sequence[int]) -> None:
    """Move `error` from its place in a part of a batch, whose queries are at `indexes`."""
    if place := re.match(r"query (\d+)", str(error)):
        index = indexes[int(place[1])]
        error.args = (f"query {index}{place.string[place.end() :]}",)
        if isinstance(error, _QueryError):
            error.index = index
