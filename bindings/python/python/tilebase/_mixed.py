"""Grading a batch whose boards differ in shape, as those of a benchmark often do."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._batches import check_goal_count
from ._boards import BoardLike, BoardsLike, Shape, as_array, read_query
from ._errors import BoardError, in_query, renumber
from ._grading import Grades, read_answers
from ._options import Notation
from ._queries import Queries, masked

_Part = TypeVar("_Part")


def grade_by_shape(
    starts: BoardsLike,
    goals: BoardLike | BoardsLike | None,
    tiles: str | None,
    answers: Iterable[Any],
    notation: Notation,
    grade: Callable[[Queries, Iterable[Any]], _Part],
) -> tuple[list[_Part], NDArray[np.intp]]:
    """Call `grade` with the queries of each shape and their answers.

    Give the results, and the place that each query has once they are joined.
    """
    queries = _read_each(starts, goals, tiles)
    rows = read_answers(answers, notation, len(queries))
    by_shape: dict[Shape, list[int]] = defaultdict(list)
    for index, query in enumerate(queries):
        by_shape[query.shape].append(index)

    parts = []
    for shape, indexes in by_shape.items():
        like = Queries(
            shape,
            _stacked([queries[index].start for index in indexes]),
            _stacked([queries[index].goal for index in indexes]),
        )
        own = [rows[at] for at in indexes] if isinstance(rows, list) else rows[indexes]
        try:
            parts.append(grade(like, own))
        except Exception as error:
            renumber(error, indexes)
            raise
    return parts, np.argsort(np.concatenate(list(by_shape.values())))


def joined(parts: list[Grades], places: NDArray[np.intp]) -> Grades:
    """Put the grades of each shape back in the order of their queries."""
    verdicts = np.concatenate([part._verdict_numbers for part in parts])[places]
    # Joining arrays drops their masks.
    unanswered = None
    if np.ma.isMaskedArray(parts[0].n):
        mask = np.concatenate([np.ma.getmaskarray(part.n) for part in parts])[places]
        unanswered = np.flatnonzero(mask).tolist()

    def join(arrays: list[NDArray[Any]], dtype: type[np.integer[Any]]) -> NDArray[Any]:
        return masked(
            np.concatenate(list(map(np.asarray, arrays)), dtype=dtype)[places], unanswered
        )

    return Grades(
        _verdict_numbers=verdicts,
        n=join([part.n for part in parts], np.int64),
        lengths=join([part.lengths for part in parts], np.int64),
        distances=join([part.distances for part in parts], np.int16),
    )


def _read_each(
    starts: BoardsLike, goals: BoardLike | BoardsLike | None, tiles: str | None
) -> list[_native.Query]:
    boards = as_array(starts).tolist()
    own = [goals] * len(boards) if isinstance(goals, str | None) else as_array(goals).tolist()
    check_goal_count(len(boards), len(own))
    queries = []
    for index, (start, goal) in enumerate(zip(boards, own, strict=True)):
        try:
            queries.append(read_query(start, goal, None, tiles))
        except (BoardError, TypeError) as error:
            raise in_query(index, error) from None
    return queries


def _stacked(boards: list[bytes]) -> NDArray[np.uint8]:
    return np.frombuffer(b"".join(boards), np.uint8).reshape(len(boards), -1)
