"""Grading answers."""

import contextlib
import functools
import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._jobs import outcome
from ._moves import (
    MovesLike,
    are_columns,
    read_columns,
    refuse_masked,
    spell_answer,
    spell_batch_answer,
)
from ._options import Notation
from ._queries import Bytes, Distances, Queries, masked, signed_distances

_Verdict: TypeAlias = Literal["optimal", "solved", "unsolved", "illegal", "unreadable", "unknown"]
_VERDICTS: tuple[_Verdict, ...] = (*_native.VERDICTS, "unknown")


@dataclass(frozen=True, kw_only=True)
class Grade:
    """How good an answer is.

    Attributes:
        verdict: "optimal" for a shortest path or a correct claim that there is none, "solved"
            for a longer path, "unsolved" for legal moves that end elsewhere, "illegal", or with
            `extract`, "unreadable" for a text that has no answer in it. Only a batch that keeps
            going says "unknown", where a search reached its limit. The numbers are then all -2.
        n: In that order: 0; the moves too many; the moves still to go, or -1 if the goal is out
            of reach; the number, from 1, of the move that cannot be read or played; 0.
        length: The moves played: all of them, or those before an illegal one.
        distance: The fewest moves from the start to the goal, or -1.
    """

    verdict: _Verdict
    n: int
    length: int
    distance: int


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Grades:
    """The attributes of N grades, as the arrays `verdicts`, `n`, `lengths` and `distances`.

    Indexing gives one Grade.
    """

    _verdict_numbers: Bytes
    n: NDArray[np.int64]
    lengths: NDArray[np.int64]
    distances: Distances

    @functools.cached_property
    def verdicts(self) -> NDArray[np.str_]:
        """The verdicts as strings, so that `verdicts == "optimal"` is a mask."""
        return np.array(_VERDICTS).take(self._verdict_numbers)

    def __len__(self) -> int:
        return len(self.n)

    def __getitem__(self, index: int) -> Grade:
        index = operator.index(index)
        return Grade(
            verdict=_VERDICTS[self._verdict_numbers[index]],
            n=int(np.asarray(self.n)[index]),
            length=int(np.asarray(self.lengths)[index]),
            distance=int(np.asarray(self.distances)[index]),
        )

    def __repr__(self) -> str:
        return f"<Grades: {summarize(self._verdict_numbers)}>"


def summarize(verdict_numbers: NDArray[np.integer[Any]]) -> str:
    """Say how many there are of each verdict."""
    counts = zip(_VERDICTS, np.bincount(verdict_numbers), strict=False)
    return ", ".join(f"{count} {verdict}" for verdict, count in counts if count) or "none"


def grade_answer(
    solver: _native.Solver,
    query: _native.Query,
    moves: MovesLike | None,
    notation: Notation,
    extract: bool,
) -> Grade:
    """Grade one answer."""
    text, notation = spell_answer(moves, notation, extract)
    verdict, n, length, distance = outcome(solver.grade(query, text, notation, extract))
    return Grade(verdict=verdict, n=n, length=length, distance=distance)


def grade_answers(
    batch: _native.Batch,
    queries: Queries,
    answers: Iterable[Any],
    notation: Notation,
    extract: bool,
) -> Grades:
    """Grade an answer to each query."""
    rows = read_answers(answers, notation, len(queries))
    verdicts, distances = np.empty(len(rows), np.uint8), np.empty(len(rows), np.uint8)
    n, lengths = np.empty(len(rows), np.int64), np.empty(len(rows), np.int64)
    out = verdicts, n, lengths, distances
    with queries.as_bytes() as boards:
        if isinstance(rows, list):
            _with_strings(
                lambda texts: outcome(batch.grade(*boards, texts, notation, extract, out)),
                rows,
                functools.partial(spell_batch_answer, notation=notation, extract=extract),
            )
        else:
            outcome(batch.grade_columns(*boards, read_columns(rows), out))
    if unanswered := batch.unanswered:
        verdicts[unanswered] = _VERDICTS.index("unknown")
    return Grades(
        _verdict_numbers=verdicts,
        n=masked(n, unanswered),
        lengths=masked(lengths, unanswered),
        distances=masked(signed_distances(distances, queries.shape), unanswered),
    )


def read_answers(
    answers: Iterable[Any], notation: Notation, count: int
) -> NDArray[Any] | list[Any]:
    """Give `count` answers as an array of column numbers if they are one, or else as a list."""
    if isinstance(answers, str) or not isinstance(answers, Iterable):
        raise TypeError(f"moves must hold an answer for each query, but is {answers!r}")
    refuse_masked(answers)
    rows: NDArray[Any] | list[Any]
    if are_columns(answers, notation):
        rows = np.asarray(answers)
    else:
        rows = answers if isinstance(answers, list) else list(answers)
    if len(rows) != count:
        raise ValueError(f"there are {count} starts but {len(rows)} answers")
    return rows


def _with_strings(
    grade: Callable[[list[str]], None], answers: list[Any], spell: Callable[[int, Any], str]
) -> None:
    """Call `grade` with `answers`, spelled out unless they are all strings."""
    # Looking at each answer beforehand would slow strings, which are the usual kind.
    with contextlib.suppress(_native.NotAStringError):
        return grade(answers)
    return grade([it if isinstance(it, str) else spell(at, it) for at, it in enumerate(answers)])
