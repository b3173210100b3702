"""Reviews and pictures of some moves."""

from dataclasses import dataclass, field

from . import _native
from ._jobs import outcome
from ._moves import MovesLike, spell_moves
from ._options import Notation


@dataclass(frozen=True, kw_only=True)
class ReviewStep:
    """One move of a review.

    Attributes:
        step: Its number, from 1.
        move: The move.
        distance: The fewest moves to the goal after it, or -1.
        lost: The moves that it cost: 0 for a best one, and at most 2.
        best: The moves that began a shortest path before it.
    """

    step: int
    move: str
    distance: int
    lost: int
    best: list[str]


@dataclass(frozen=True, kw_only=True)
class Review:
    """Where in a solution the moves were lost.

    Attributes:
        distance: The fewest moves from the start to the goal, or -1.
        steps: Each move. `pandas.DataFrame(review.steps)` makes a table of them.
    """

    distance: int
    steps: list[ReviewStep]


@dataclass(frozen=True, kw_only=True)
class Drawing:
    """Boards to look at. It prints as text, and shows itself in a notebook.

    Attributes:
        text: The boards side by side, each under the move that led to it.
        svg: The picture, which needs no script and no font of its own.
    """

    text: str
    svg: str = field(repr=False)

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return self.svg


def review_moves(
    solver: _native.Solver, query: _native.Query, moves: MovesLike, notation: Notation
) -> Review:
    """Review one solution."""
    distance, rows = outcome(solver.review(query, *spell_moves(moves, notation)))
    steps = [
        ReviewStep(step=step, move=move, distance=after, lost=lost, best=best)
        for step, (move, after, lost, best) in enumerate(rows, 1)
    ]
    return Review(distance=distance, steps=steps)
