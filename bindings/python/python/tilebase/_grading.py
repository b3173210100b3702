"""Grading an answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from . import _native
from ._options import Notation


@dataclass(frozen=True, kw_only=True)
class Grade:
    """How good an answer is.

    Attributes:
        verdict: "optimal" for a shortest path or a correct claim that there is none, "solved"
            for a longer path, "unsolved" for legal moves that end elsewhere, or "illegal".
        n: In that order: 0; the moves too many; the moves still to go, or -1 if the goal is out
            of reach; the number, from 1, of the move that cannot be read or played.
        length: The moves played: all of them, or those before an illegal one.
        distance: The fewest moves from the start to the goal, or -1.
    """

    verdict: Literal["optimal", "solved", "unsolved", "illegal"]
    n: int
    length: int
    distance: int


def grade_moves(
    table: _native.Table,
    query: _native.Query,
    moves: str | Sequence[str] | None,
    notation: Notation,
) -> Grade:
    """Grade `moves`, where None claims that there is no path."""
    if moves is None:
        moves = "unsolvable"
    text = moves if isinstance(moves, str) else " ".join(moves)
    verdict, n, length, distance = table.grade(query, text, notation)
    return Grade(verdict=verdict, n=n, length=length, distance=distance)
