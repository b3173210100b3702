"""What all kinds of table share: a life from opening to closing, and the queries."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from . import _native
from ._approximate import Approximation, approximate_query
from ._approximate_grading import ApproximateGrade, grade_by_bounds
from ._batches import read_batch
from ._boards import BoardLike, BoardsLike, Shape, ShapeLike, read_played, read_query
from ._errors import TableError
from ._explaining import Review, review_moves
from ._grading import Grade, grade_answer
from ._jobs import outcome
from ._moves import MovesLike
from ._options import Metric, Notation, StrPath, read_threads
from ._puzzles import DistanceLike, ExcludeLike, Puzzles, draw_puzzles
from ._queries import Distances
from ._solvers import limited, with_effort

if TYPE_CHECKING:
    from typing_extensions import Self

_CLOSED = "the table is closed; open it again to use it"


class Source:
    """The base of Table and Patterns."""

    __slots__ = ("_opened", "_path")
    _HOLDS_PATTERNS: ClassVar[bool]
    _opened: tuple[_native.Table, _native.Solver] | None
    _path: Path | None

    @classmethod
    def _wrap(cls, native: _native.Table) -> "Self":
        source = object.__new__(cls)
        source._opened = native, native.solver(native.metric)
        # Made absolute now, before the working directory can change.
        source._path = None if native.path is None else Path(native.path).absolute()
        return source

    @classmethod
    def builtin(cls) -> "Self":
        """Return the single-tile 3x3 Table, or the small 4x4 Patterns. Both are in the package."""
        return cls._wrap(_native.Table.builtin(cls._HOLDS_PATTERNS))

    @classmethod
    def open(cls, path: StrPath) -> "Self":
        """Map a file into memory. It must not be changed in place while it is open.

        This checks the header and the length. A Table of up to 16 MB is checked whole, and a larger
        one needs `verify` for that. With Patterns, a query checks each page that it first reads.

        Raises:
            OSError: The file cannot be read.
            TableError: It does not hold this kind of table, is damaged, or needs a later release.
        """
        return cls._wrap(_native.Table.open(os.fspath(path), cls._HOLDS_PATTERNS))

    @classmethod
    def from_bytes(cls, data: bytes | bytearray | memoryview) -> "Self":
        """Read the contents of a file, with the checks of `open`. `bytes` are not copied."""
        unchanging = data if isinstance(data, bytes) else memoryview(data).tobytes()
        return cls._wrap(_native.Table.from_bytes(unchanging, cls._HOLDS_PATTERNS))

    def save(self, path: StrPath) -> None:
        """Write a table file, which appears whole or not at all."""
        self._open.save(os.fspath(path))

    def to_bytes(self) -> bytes:
        """Return the contents of a table file."""
        return self._open.to_bytes()

    def verify(self, *, threads: int | None = None) -> None:
        """Check every checksum and prove every entry, or raise TableError."""
        self._open.verify(read_threads(threads))

    def close(self) -> None:
        """Let go of the memory and the file, once queries on other threads are done."""
        self._opened = None

    @property
    def closed(self) -> bool:
        """Whether `close` was called. A closed table raises ValueError when used."""
        return self._opened is None

    @property
    def path(self) -> Path | None:
        """The absolute path of the file that the table was opened from, if any."""
        return self._path

    @property
    def shape(self) -> tuple[int, int]:
        """The rows and columns of the boards, transposed if the table was asked for so."""
        return self._open.shape

    @property
    def metric(self) -> Metric:
        """What counts as one move."""
        return self._open.metric

    @property
    def size(self) -> int:
        """The size of the table's file, in bytes."""
        return self._open.size

    @property
    def checksum(self) -> int:
        """The CRC-32 that the header gives for the rest of the file."""
        return self._open.checksum

    def distance(
        self,
        start: BoardLike,
        goal: BoardLike | None = None,
        *,
        shape: ShapeLike | None = None,
        tiles: str | None = None,
        time_limit: float | None = None,
    ) -> int:
        """Return the fewest moves, or -1. See `tilebase.distance`."""
        query = read_query(start, goal, shape, tiles, self.shape)
        return outcome(self._solver(time_limit).distance(query))

    def distances(
        self,
        starts: BoardsLike,
        goals: BoardLike | BoardsLike | None = None,
        *,
        shape: ShapeLike | None = None,
        tiles: str | None = None,
        time_limit: float | None = None,
        keep_going: bool = False,
        threads: int | None = None,
    ) -> Distances:
        """Return the distance of each query. See `tilebase.distances`."""
        queries = read_batch(starts, goals, shape, tiles, self.shape)
        return queries.distances(self._solver(time_limit), threads, keep_going)

    def solve(
        self,
        start: BoardLike,
        goal: BoardLike | None = None,
        *,
        shape: ShapeLike | None = None,
        tiles: str | None = None,
        time_limit: float | None = None,
        notation: Notation = "blank",
        runs: bool = False,
    ) -> str | None:
        """Return the first shortest path, or None. See `tilebase.solve`."""
        query = read_query(start, goal, shape, tiles, self.shape)
        return outcome(self._solver(time_limit).solve(query, notation, runs))

    def solve_all(
        self,
        start: BoardLike,
        goal: BoardLike | None = None,
        *,
        shape: ShapeLike | None = None,
        tiles: str | None = None,
        time_limit: float | None = None,
        notation: Notation = "blank",
    ) -> list[str]:
        """Return every shortest path, in lexicographic order. See `tilebase.solve_all`."""
        query = read_query(start, goal, shape, tiles, self.shape)
        return outcome(self._solver(time_limit).solve_all(query, notation))

    def best_moves(
        self,
        start: BoardLike,
        goal: BoardLike | None = None,
        *,
        shape: ShapeLike | None = None,
        tiles: str | None = None,
        time_limit: float | None = None,
        notation: Notation = "blank",
    ) -> list[str]:
        """Return the moves that begin a shortest path. See `tilebase.best_moves`."""
        query = read_query(start, goal, shape, tiles, self.shape)
        return outcome(self._solver(time_limit).best_moves(query, notation))

    def count_paths(
        self,
        start: BoardLike,
        goal: BoardLike | None = None,
        *,
        shape: ShapeLike | None = None,
        tiles: str | None = None,
        time_limit: float | None = None,
    ) -> int:
        """Return the number of shortest paths. See `tilebase.count_paths`."""
        query = read_query(start, goal, shape, tiles, self.shape)
        return outcome(self._solver(time_limit).count_paths(query))

    def grade(
        self,
        start: BoardLike,
        goal: BoardLike | None = None,
        *,
        moves: MovesLike | None,
        extract: bool = False,
        shape: ShapeLike | None = None,
        tiles: str | None = None,
        time_limit: float | None = None,
        notation: Notation = "blank",
    ) -> Grade:
        """Play `moves` from `start`, and say how good they are. See `tilebase.grade`."""
        query = read_query(start, goal, shape, tiles, self.shape)
        return grade_answer(self._solver(time_limit), query, moves, notation, extract)

    def approximate(
        self,
        start: BoardLike,
        goal: BoardLike | None = None,
        *,
        effort: float | None = None,
        shape: ShapeLike | None = None,
        tiles: str | None = None,
        time_limit: float | None = None,
        notation: Notation = "blank",
    ) -> Approximation:
        """Return a short path and a proven bound. See `tilebase.approximate`."""
        query = read_query(start, goal, shape, tiles, self.shape)
        return approximate_query(with_effort(self._solver(time_limit), effort), query, notation)

    def grade_approximately(
        self,
        start: BoardLike,
        goal: BoardLike | None = None,
        *,
        moves: MovesLike | None,
        effort: float | None = None,
        extract: bool = False,
        shape: ShapeLike | None = None,
        tiles: str | None = None,
        time_limit: float | None = None,
        notation: Notation = "blank",
    ) -> ApproximateGrade:
        """Like `grade`, by proven bounds. See `tilebase.grade_approximately`."""
        query = read_query(start, goal, shape, tiles, self.shape)
        solver = with_effort(self._solver(time_limit), effort)
        return grade_by_bounds(solver, query, moves, notation, extract)

    def lower_bound(
        self,
        start: BoardLike,
        goal: BoardLike | None = None,
        *,
        shape: ShapeLike | None = None,
        tiles: str | None = None,
    ) -> int:
        """Return the bound that is known with no search. See `tilebase.lower_bound`."""
        return self._solver().lower_bound(read_query(start, goal, shape, tiles, self.shape))

    def review(
        self,
        start: BoardLike,
        goal: BoardLike | None = None,
        *,
        moves: MovesLike,
        shape: ShapeLike | None = None,
        tiles: str | None = None,
        time_limit: float | None = None,
        notation: Notation = "blank",
    ) -> Review:
        """Say what each of `moves` cost. See `tilebase.review`."""
        query = read_played(start, goal, shape, tiles, self.shape)
        return review_moves(self._solver(time_limit), query, moves, notation)

    def sample(
        self,
        n: int,
        *,
        goal: BoardLike | None = None,
        distance: DistanceLike | None = None,
        unreachable: bool = False,
        per_distance: bool = False,
        exclude: ExcludeLike | None = None,
        seed: int | None = None,
        shape: ShapeLike | None = None,
        tiles: str | None = None,
        time_limit: float | None = None,
        threads: int | None = None,
    ) -> Puzzles:
        """Draw `n` boards. See `tilebase.sample`."""
        return draw_puzzles(
            self._solver(time_limit),
            self.shape,
            n,
            goal=goal,
            distance=distance,
            unreachable=unreachable,
            per_distance=per_distance,
            exclude=exclude,
            seed=seed,
            shape=shape,
            tiles=tiles,
            threads=threads,
        )

    @property
    def _open(self) -> _native.Table:
        if (opened := self._opened) is None:
            raise ValueError(_CLOSED)
        return opened[0]

    def _solver(self, time_limit: float | None = None) -> _native.Solver:
        if (opened := self._opened) is None:
            raise ValueError(_CLOSED)
        return limited(opened[1], time_limit)

    def __reduce__(self) -> tuple[Callable[..., "Self"], tuple[object, ...]]:
        if self._path is not None:
            return type(self)._reopen, (str(self._path), self.shape, self.metric, self.checksum)
        builtin = self.builtin()
        if all(getattr(self, it) == getattr(builtin, it) for it in ("shape", "metric", "checksum")):
            return self.builtin, ()
        return self.from_bytes, (self.to_bytes(),)

    @classmethod
    def _reopen(cls, path: str, shape: Shape, *marks: Metric | int) -> "Self":
        table = _native.Table.open(path, cls._HOLDS_PATTERNS)
        # The file may have the transposed shape, which would misread flat boards.
        if not cls._HOLDS_PATTERNS and table.shape == shape[::-1]:
            table = table.with_shape(shape)
        # Some pickles of Patterns have no metric.
        found = (table.metric, table.checksum)[-len(marks) :]
        if (table.shape, found) != (shape, marks):
            raise TableError(f"{path}: the file no longer holds the table that was pickled")
        return cls._wrap(table)

    def __enter__(self) -> "Self":
        if self.closed:
            raise ValueError(_CLOSED)
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        name = f"tilebase.{type(self).__name__}"
        file = "" if self._path is None else f" {str(self._path)!r}"
        if self.closed:
            return f"<{name} closed{file}>"
        rows, columns = self.shape
        return f"<{name} {rows}x{columns} {self.metric}{file}>"
