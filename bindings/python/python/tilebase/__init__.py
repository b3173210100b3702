"""A tablebase for sliding-tile puzzles: the exact distance between any two boards in one lookup.

The functions find the table for each shape and metric by themselves. `Table` has the same
queries as methods, and opens, makes, saves and verifies tables.
"""

from . import _native
from ._boards import BoardLike, BoardsLike, ShapeLike
from ._errors import BoardError, TableError
from ._functions import (
    best_moves,
    count_paths,
    counts,
    distance,
    distances,
    export,
    grade,
    sample,
    solve,
    solve_all,
)
from ._grading import Grade
from ._options import Metric, Notation
from ._puzzles import Puzzles
from ._table import Table

__version__ = _native.VERSION

__all__ = [
    "BoardError",
    "BoardLike",
    "BoardsLike",
    "Grade",
    "Metric",
    "Notation",
    "Puzzles",
    "ShapeLike",
    "Table",
    "TableError",
    "best_moves",
    "count_paths",
    "counts",
    "distance",
    "distances",
    "export",
    "grade",
    "sample",
    "solve",
    "solve_all",
]

# Pickles and tracebacks name a class by its module, which must outlast any change of layout.
for _public in (BoardError, Grade, Puzzles, Table, TableError):
    _public.__module__ = __name__
