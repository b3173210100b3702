"""Pattern tables."""

import os
from pathlib import Path
from typing import final

from ._boards import ShapeLike
from ._jobs import make
from ._options import Metric, Progress, StrPath
from ._solvers import shared_solver
from ._source import Source


@final
class Patterns(Source):
    """Lower bounds that guide a search to the exact answer, where a Table would be too large.

    One file serves every goal of a shape and of its transpose, in one metric. The multi metric
    has them on 3x3 and 4x4. The queries, closing and pickling are those of a Table, without
    `counts` and `export`.
    """

    __slots__ = ()
    _HOLDS_PATTERNS = True

    def __init__(self) -> None:
        raise TypeError("get pattern tables from Patterns.open, from_bytes, builtin or generate")

    @classmethod
    def generate(
        cls,
        shape: ShapeLike,
        *,
        metric: Metric = "single",
        small: bool = False,
        path: StrPath | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> "Patterns":
        """Make the large tables, or the `small` ones. The options are as for `Table.generate`."""
        file = None if path is None else os.fspath(path)
        made = make(lambda it: it.make(small, file), shape, metric, threads, progress)
        return cls._wrap(made)

    @classmethod
    def install(
        cls,
        shape: ShapeLike,
        *,
        metric: Metric = "single",
        small: bool = False,
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> Path:
        """Generate tables where the module and the command look, and return their path."""
        path = make(lambda it: it.install(small), shape, metric, threads, progress)
        shared_solver.cache_clear()
        return Path(path)

    @property
    def small(self) -> bool:
        """Whether these are the small tables, which are quicker to make and slower to search."""
        return self._open.small
