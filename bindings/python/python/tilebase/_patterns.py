"""Pattern tables."""

from collections.abc import Callable
from pathlib import Path
from typing import final

from . import _native
from ._boards import ShapeLike
from ._errors import TableError
from ._generating import make
from ._options import Progress, StrPath
from ._solvers import shared_solver
from ._source import Source, unchanging


@final
class Patterns(Source[_native.Patterns]):
    """Lower bounds that guide a search to the exact answer, where a Table would be too large.

    One file serves every goal of a shape and of its transpose, in the single-tile metric. The
    queries, closing and pickling are those of a Table, without `counts` and `export`.
    """

    __slots__ = ()

    def __init__(self) -> None:
        raise TypeError("get pattern tables from Patterns.open, from_bytes, builtin or generate")

    @classmethod
    def builtin(cls) -> "Patterns":
        """Return the small 4x4 tables, which are part of the package."""
        return cls._wrap(_native.Patterns.builtin())

    @classmethod
    def open(cls, path: StrPath) -> "Patterns":
        """Map a file into memory. It must not be changed in place while it is open.

        This checks the header and the length. A query checks each page that it is first to read.

        Raises:
            OSError: The file cannot be read.
            TableError: It does not hold pattern tables, is damaged, or needs a later release.
        """
        return cls._wrap(_native.Patterns.open(path))

    @classmethod
    def from_bytes(cls, data: bytes | bytearray | memoryview) -> "Patterns":
        """Read the contents of a file, with the checks of `open`. `bytes` are not copied."""
        return cls._wrap(_native.Patterns.from_bytes(unchanging(data)))

    @classmethod
    def generate(
        cls,
        shape: ShapeLike,
        *,
        small: bool = False,
        path: StrPath | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> "Patterns":
        """Make the large tables, or the `small` ones. The options are as for `Table.generate`."""
        made = make(lambda it: it.patterns(small, path), shape, "single", threads, progress)
        return cls._wrap(made)

    @classmethod
    def install(
        cls,
        shape: ShapeLike,
        *,
        small: bool = False,
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> Path:
        """Generate tables where the module and the command look, and return their path."""
        path = make(lambda it: it.install_patterns(small), shape, "single", threads, progress)
        shared_solver.cache_clear()
        return path

    @property
    def small(self) -> bool:
        """Whether these are the small tables, which are quicker to make and slower to search."""
        return self._open.small

    def __reduce__(self) -> tuple[Callable[..., "Patterns"], tuple[object, ...]]:
        if self._path is not None:
            return Patterns._reopen, (str(self._path), self.shape, self.checksum)
        if (self.shape, self.checksum) == ((4, 4), Patterns.builtin().checksum):
            return Patterns.builtin, ()
        return Patterns.from_bytes, (self.to_bytes(),)

    @classmethod
    def _reopen(cls, path: str, shape: tuple[int, int], checksum: int) -> "Patterns":
        patterns = cls.open(path)
        if (patterns.shape, patterns.checksum) != (shape, checksum):
            raise TableError(f"{path}: the file no longer holds the tables that were pickled")
        return patterns
