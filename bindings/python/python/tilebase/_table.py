"""A complete table."""

import os
from pathlib import Path
from typing import final

from . import _native
from ._boards import BoardLike, ShapeLike, read_goal, read_shape
from ._jobs import make
from ._options import Metric, Progress, StrPath
from ._puzzles import DistanceLike, Puzzles, export_puzzles
from ._solvers import shared_solver
from ._source import Source


@final
class Table(Source):
    """The distance between every two boards of one shape, in one metric.

    The queries are those of the module, without `metric` and `method`. A table also serves the
    transposed shape, and reads boards that have no shape of their own as `Table.shape`.

    Threads may share a table. It is a context manager, and can be pickled: one that has a file
    travels as its absolute path, the built-in one by name, and any other as its bytes.
    """

    __slots__ = ()
    _HOLDS_PATTERNS = False

    def __init__(self) -> None:
        raise TypeError("get a table from Table.open, from_bytes, find, builtin or generate")

    @classmethod
    def find(cls, shape: ShapeLike, *, metric: Metric = "single") -> "Table":
        """Return a table from the table folder, else the built-in one, else one made now.

        The folder is `TILEBASE_DIR`, or else `tilebase` in the platform's cache folder. A table
        for 12 cells is never made here: that is a FileNotFoundError until `install` is called.
        """
        return cls._wrap(_native.Table.of(_native.Solver(metric), read_shape(shape)))

    @classmethod
    def generate(
        cls,
        shape: ShapeLike,
        *,
        metric: Metric = "single",
        path: StrPath | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> "Table":
        """Make a table. Ctrl-C, or an exception from `progress`, stops it and leaves no file.

        Args:
            shape: Of at most 12 cells. Larger ones have Patterns.
            metric: What counts as one move.
            path: A file to save the table in and open it from. The default is to keep it in memory.
            threads: The default is one per core.
            progress: Called from time to time with the fraction done, which ends at 1.
        """
        file = None if path is None else os.fspath(path)
        return cls._wrap(make(lambda it: it.make(None, file), shape, metric, threads, progress))

    @classmethod
    def install(
        cls,
        shape: ShapeLike,
        *,
        metric: Metric = "single",
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> Path:
        """Generate a table where `find`, the module and the command look, and return its path."""
        path = make(lambda it: it.install(None), shape, metric, threads, progress)
        shared_solver.cache_clear()
        return Path(path)

    @property
    def diameter(self) -> int:
        """The greatest distance between any two boards."""
        return self._open.diameter

    def counts(
        self,
        goal: BoardLike | None = None,
        *,
        shape: ShapeLike | None = None,
        tiles: str | None = None,
    ) -> list[int]:
        """Return the number of boards at each distance from `goal`, from 0 to the greatest."""
        return self._open.counts(read_goal(goal, shape, tiles, self.shape))

    def export(
        self,
        *,
        goal: BoardLike | None = None,
        distance: DistanceLike | None = None,
        unreachable: bool = False,
        shape: ShapeLike | None = None,
        tiles: str | None = None,
    ) -> Puzzles:
        """Return every board that reaches `goal`. See `tilebase.export`."""
        query = read_goal(goal, shape, tiles, self.shape)
        return export_puzzles(self._solver(), query, distance, unreachable)
