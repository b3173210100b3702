"""Grading answers against bounds, where the truth may be out of reach."""

import operator
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._grading import read_answers, summarize
from ._jobs import outcome
from ._moves import MovesLike, spell_answer, spell_batch_answer, spell_columns
from ._options import Notation
from ._queries import Queries

# The library gives a grade as so many integers, in the order of its attributes.
NUMBERS = 6


@dataclass(frozen=True, kw_only=True)
class ApproximateGrade:
    """How good an answer is proven to be: a Grade, with bounds for `n` and for `distance`.

    Attributes:
        verdict: As in a Grade, but "optimal" only if that is proven. An answer that is "solved"
            with an `n_lower` of 0 may be a shortest path.
        n_lower: The least that `n` can be.
        n_upper: The most that it can be.
        length: The moves played: all of them, or those before an illegal one.
        lower: The least that the distance from the start to the goal can be, or -1.
        upper: The most that it can be, or -1.
    """

    verdict: Literal["optimal", "solved", "unsolved", "illegal", "unreadable"]
    n_lower: int
    n_upper: int
    length: int
    lower: int
    upper: int


class ApproximateGrades:
    """N grades, as the arrays `verdicts`, `n_lower`, `n_upper`, `lengths`, `lower` and `upper`.

    Indexing gives one ApproximateGrade.
    """

    verdicts: NDArray[np.str_]
    n_lower: NDArray[np.int64]
    n_upper: NDArray[np.int64]
    lengths: NDArray[np.int64]
    lower: NDArray[np.int64]
    upper: NDArray[np.int64]

    def __init__(self, _numbers: NDArray[np.int64]) -> None:
        self._numbers = _numbers
        places, self.n_lower, self.n_upper, self.lengths, self.lower, self.upper = _numbers.T
        self.verdicts = np.array(_native.VERDICTS).take(places)

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, index: int) -> ApproximateGrade:
        return _grade_of(self._numbers[operator.index(index)].tolist())

    def __repr__(self) -> str:
        return f"<ApproximateGrades: {summarize(self._numbers[:, 0])}>"


def grade_by_bounds(
    solver: _native.Solver,
    query: _native.Query,
    moves: MovesLike | None,
    notation: Notation,
    extract: bool,
) -> ApproximateGrade:
    """Grade one answer."""
    text, notation = spell_answer(moves, notation, extract)
    return _grade_of(outcome(solver.grade_approximately(query, text, notation, extract)))


def grade_all_by_bounds(
    batch: _native.Batch,
    queries: Queries,
    answers: Iterable[Any],
    notation: Notation,
    extract: bool,
) -> NDArray[np.int64]:
    """Grade an answer to each query, as (N, NUMBERS)."""
    rows = read_answers(answers, notation, len(queries))
    if isinstance(rows, list):
        texts = [
            spell_batch_answer(index, answer, notation=notation, extract=extract)
            for index, answer in enumerate(rows)
        ]
    else:
        texts, notation, extract = spell_columns(rows, batch.columns), "blank", False
    with queries.as_bytes() as boards:
        numbers = outcome(batch.grade_approximately(*boards, texts, notation, extract))
    return numbers.reshape(-1, NUMBERS)


def _grade_of(numbers: list[int]) -> ApproximateGrade:
    place, n_lower, n_upper, length, lower, upper = numbers
    return ApproximateGrade(
        verdict=_native.VERDICTS[place],
        n_lower=n_lower,
        n_upper=n_upper,
        length=length,
        lower=lower,
        upper=upper,
    )
