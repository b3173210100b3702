"""One table, from opening to closing."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeAlias, final

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._batches import read_batch
from ._boards import BoardLike, BoardsLike, Shape, ShapeLike, read_goal, read_query, read_shape
from ._errors import TableError
from ._grading import Grade, grade_moves
from ._options import Metric, Notation, read_threads
from ._puzzles import DistanceLike, Puzzles, draw_puzzles, export_puzzles, read_sample_goal

_StrPath: TypeAlias = str | os.PathLike[str]

_CLOSED = "the table is closed; open it again to use it"


@final
class Table:
    """The distance between every two boards of one shape, in one metric.

    The queries are those of the module, without `metric`. A table serves its shape either way
    round, and reads boards that have no shape of their own as `Table.shape`.

    Threads may share a table. It is a context manager, and can be pickled: one that has a file
    travels as its absolute path, the built-in one by name, and any other as its bytes.
    """

    __slots__ = ("_path", "_table")
    _path: Path | None
    _table: _native.Table | None

    def __init__(self) -> None:
        raise TypeError("get a table from Table.open, from_bytes, find, builtin or generate")

    @classmethod
    def _wrap(cls, native: _native.Table) -> "Table":
        table = object.__new__(cls)
        table._table = native
        # Made absolute now, before the working directory can change.
        table._path = None if native.path is None else native.path.absolute()
        return table

    @classmethod
    def builtin(cls) -> "Table":
        """Return the single-tile 3x3 table, which is part of the package."""
        return cls._wrap(_native.Table.builtin())

    @classmethod
    def find(cls, shape: ShapeLike, *, metric: Metric = "single") -> "Table":
        """Return a table from the table folder, else the built-in one, else one made now.

        The folder is `TILEBASE_DIR`, or else `tilebase` in the platform's cache folder. A table
        for 12 cells is never made here: that is a FileNotFoundError until `install` is called.
        """
        return cls._wrap(_native.Table.find(read_shape(shape), metric))

    @classmethod
    def open(cls, path: _StrPath) -> "Table":
        """Map a table file into memory. The file must not be changed in place while it is open.

        This checks the header and the length, and up to 16 MB also the checksum of the distances.
        A larger table needs `verify` for that.

        Raises:
            OSError: The file cannot be read.
            TableError: It is not a table, is damaged, or needs a later release.
        """
        return cls._wrap(_native.Table.open(path))

    @classmethod
    def from_bytes(cls, data: bytes | bytearray | memoryview) -> "Table":
        """Read the contents of a table file, with the checks of `open`. `bytes` are not copied."""
        unchanging = data if isinstance(data, bytes) else memoryview(data).tobytes()
        return cls._wrap(_native.Table.from_bytes(unchanging))

    @classmethod
    def generate(
        cls,
        shape: ShapeLike,
        *,
        metric: Metric = "single",
        path: _StrPath | None = None,
        threads: int | None = None,
        progress: Callable[[float], object] | None = None,
    ) -> "Table":
        """Make a table. It runs to the end: Ctrl-C, or an error in `progress`, is raised then.

        Args:
            shape: Of at most 12 cells.
            metric: What counts as one move.
            path: A file to save the table in and open it from. The default is to keep it in memory.
            threads: The default is one per core.
            progress: Called from time to time with the fraction done, which ends at 1.
        """
        sides = read_shape(shape)
        return cls._wrap(_native.generate(sides, metric, read_threads(threads), progress, path))

    @classmethod
    def install(
        cls,
        shape: ShapeLike,
        *,
        metric: Metric = "single",
        threads: int | None = None,
        progress: Callable[[float], object] | None = None,
    ) -> Path:
        """Generate a table where `find`, the module and the command look, and return its path."""
        return _native.install(read_shape(shape), metric, read_threads(threads), progress)

    def save(self, path: _StrPath) -> None:
        """Write a table file, which appears whole or not at all."""
        self._open.save(path)

    def to_bytes(self) -> bytes:
        """Return the contents of a table file."""
        return self._open.to_bytes()

    def verify(self, *, threads: int | None = None) -> None:
        """Check every checksum and prove every distance, or raise TableError."""
        self._open.verify(read_threads(threads))

    def close(self) -> None:
        """Let go of the memory and the file, once queries on other threads are done."""
        self._table = None

    @property
    def closed(self) -> bool:
        """Whether `close` was called. A closed table raises ValueError when used."""
        return self._table is None

    @property
    def path(self) -> Path | None:
        """The absolute path of the file that the table was opened from, if any."""
        return self._path

    @property
    def shape(self) -> tuple[int, int]:
        """The rows and columns of the boards, the way round that the table was asked for."""
        return self._open.shape

    @property
    def metric(self) -> Metric:
        """What counts as one move."""
        return self._open.metric

    @property
    def diameter(self) -> int:
        """The greatest distance between any two boards."""
        return self._open.diameter

    @property
    def size(self) -> int:
        """The size of the table's file, in bytes."""
        return self._open.size

    @property
    def checksum(self) -> int:
        """The CRC-32 of the distances, as the header gives it."""
        return self._open.checksum

    def distance(
        self, start: BoardLike, goal: BoardLike | None = None, *, shape: ShapeLike | None = None
    ) -> int:
        """Return the fewest moves, or -1. See `tilebase.distance`."""
        return self._open.distance(read_query(start, goal, shape, self.shape))

    def distances(
        self,
        starts: BoardsLike,
        goals: BoardLike | BoardsLike | None = None,
        *,
        shape: ShapeLike | None = None,
        threads: int | None = None,
    ) -> NDArray[np.int8]:
        """Return the distance of each query. See `tilebase.distances`."""
        return read_batch(starts, goals, shape, self.shape).answer(self._open, threads)

    def solve(
        self,
        start: BoardLike,
        goal: BoardLike | None = None,
        *,
        shape: ShapeLike | None = None,
        notation: Notation = "blank",
    ) -> str | None:
        """Return the least shortest path, or None. See `tilebase.solve`."""
        return self._open.solve(read_query(start, goal, shape, self.shape), notation)

    def solve_all(
        self,
        start: BoardLike,
        goal: BoardLike | None = None,
        *,
        shape: ShapeLike | None = None,
        notation: Notation = "blank",
    ) -> list[str]:
        """Return every shortest path, least first. See `tilebase.solve_all`."""
        return self._open.solve_all(read_query(start, goal, shape, self.shape), notation)

    def best_moves(
        self,
        start: BoardLike,
        goal: BoardLike | None = None,
        *,
        shape: ShapeLike | None = None,
        notation: Notation = "blank",
    ) -> list[str]:
        """Return the moves that begin a shortest path. See `tilebase.best_moves`."""
        return self._open.best_moves(read_query(start, goal, shape, self.shape), notation)

    def count_paths(
        self, start: BoardLike, goal: BoardLike | None = None, *, shape: ShapeLike | None = None
    ) -> int:
        """Return the number of shortest paths, without listing them."""
        return self._open.count_paths(read_query(start, goal, shape, self.shape))

    def grade(
        self,
        start: BoardLike,
        goal: BoardLike | None = None,
        *,
        moves: str | Sequence[str] | None,
        shape: ShapeLike | None = None,
        notation: Notation = "blank",
    ) -> Grade:
        """Play `moves` from `start`, and say how good they are. See `tilebase.grade`."""
        return grade_moves(self._open, read_query(start, goal, shape, self.shape), moves, notation)

    def counts(self, goal: BoardLike | None = None, *, shape: ShapeLike | None = None) -> list[int]:
        """Return the number of boards at each distance from `goal`, from 0 to the greatest."""
        return self._open.counts(read_goal(goal, shape, self.shape))

    def sample(
        self,
        n: int,
        *,
        goal: BoardLike | None = None,
        distance: DistanceLike | None = None,
        unreachable: bool = False,
        per_distance: bool = False,
        seed: int | None = None,
        shape: ShapeLike | None = None,
    ) -> Puzzles:
        """Draw `n` boards. See `tilebase.sample`."""
        query, random_goals = read_sample_goal(goal, shape, self.shape)
        return draw_puzzles(
            self._open,
            query,
            n,
            random_goals=random_goals,
            distance=distance,
            unreachable=unreachable,
            per_distance=per_distance,
            seed=seed,
        )

    def export(
        self,
        *,
        goal: BoardLike | None = None,
        distance: DistanceLike | None = None,
        unreachable: bool = False,
        shape: ShapeLike | None = None,
    ) -> Puzzles:
        """Return every board that reaches `goal`. See `tilebase.export`."""
        return export_puzzles(self._open, read_goal(goal, shape, self.shape), distance, unreachable)

    @property
    def _open(self) -> _native.Table:
        if (table := self._table) is None:
            raise ValueError(_CLOSED)
        return table

    def __enter__(self) -> "Table":
        if self.closed:
            raise ValueError(_CLOSED)
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        source = "" if self._path is None else f" {str(self._path)!r}"
        if self.closed:
            return f"<tilebase.Table closed{source}>"
        rows, columns = self.shape
        return f"<tilebase.Table {rows}x{columns} {self.metric}{source}>"

    def __reduce__(self) -> tuple[Callable[..., "Table"], tuple[object, ...]]:
        if self._path is not None:
            return Table._reopen, (str(self._path), self.shape, self.metric, self.checksum)
        if (self.shape, self.metric, self.checksum) == ((3, 3), "single", Table.builtin().checksum):
            return Table.builtin, ()
        return Table.from_bytes, (self.to_bytes(),)

    @classmethod
    def _reopen(cls, path: str, shape: Shape, metric: Metric, checksum: int) -> "Table":
        table = _native.Table.open(path)
        if (sorted(table.shape), table.metric, table.checksum) != (sorted(shape), metric, checksum):
            raise TableError(f"{path}: the file no longer holds the table that was pickled")
        # The file may have the other way round, which would misread flat boards.
        return cls._wrap(table.with_shape(shape))
