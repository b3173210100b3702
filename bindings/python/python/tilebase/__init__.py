"""A tablebase for sliding-tile puzzles: exact distances between boards of up to 16 cells.

Boards of up to 128 cells are played, drawn and graded, and solved exactly if near their goal.
`approximate` gives a short path and a proven bound for any of them.

The functions find the table for each shape and metric by themselves. `tilebase.batch` has their
array forms. `Table` and `Patterns` have the same queries as methods, and open, make, save and
verify tables.
"""

import sys

from . import _native, batch
from ._approximate import Approximation
from ._approximate_grading import ApproximateGrade
from ._boards import BoardLike, BoardsLike, ShapeLike
from ._errors import BoardError, MoveError, SpeedWarning, TableError, TimeLimitError, TooFarError
from ._explaining import Drawing, Review, ReviewStep
from ._functions import (
    approximate,
    best_moves,
    count_paths,
    counts,
    distance,
    distances,
    draw,
    export,
    grade,
    grade_approximately,
    legal_moves,
    lower_bound,
    play,
    review,
    sample,
    solve,
    solve_all,
)
from ._grading import Grade
from ._options import Metric, Notation
from ._patterns import Patterns
from ._puzzles import Puzzles
from ._solvers import Method, Search
from ._table import Table

__version__ = _native.VERSION

__all__ = [
    "ApproximateGrade",
    "Approximation",
    "BoardError",
    "BoardLike",
    "BoardsLike",
    "Drawing",
    "Grade",
    "Method",
    "Metric",
    "MoveError",
    "Notation",
    "Patterns",
    "Puzzles",
    "Review",
    "ReviewStep",
    "Search",
    "ShapeLike",
    "SpeedWarning",
    "Table",
    "TableError",
    "TimeLimitError",
    "TooFarError",
    "approximate",
    "batch",
    "best_moves",
    "count_paths",
    "counts",
    "distance",
    "distances",
    "draw",
    "export",
    "grade",
    "grade_approximately",
    "legal_moves",
    "lower_bound",
    "play",
    "review",
    "sample",
    "solve",
    "solve_all",
]

# Pickles and tracebacks name a class by its module, which must outlast any change of layout.
for _module in (sys.modules[__name__], batch):
    for _name in _module.__all__:
        if type(_public := getattr(_module, _name)) is type:
            _public.__module__ = _module.__name__
