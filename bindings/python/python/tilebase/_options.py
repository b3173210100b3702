"""Options that several queries share."""

import operator
import os
from collections.abc import Callable
from typing import Literal, TypeAlias

Metric: TypeAlias = Literal["single", "multi"]
Notation: TypeAlias = Literal["blank", "tile", "number"]
Progress: TypeAlias = Callable[[float], object]
StrPath: TypeAlias = str | os.PathLike[str]


def read_unsigned(name: str, value: int) -> int:
    """Check that `value` fits in 64 bits, with an error that names it."""
    if not 0 <= operator.index(value) < 2**64:
        raise ValueError(f"{name} must be from 0 to 2**64 - 1, not {value}")
    return value


def read_threads(threads: int | None) -> int:
    """Give the library's number of threads, where 0 is one per core."""
    if threads is None:
        return 0
    if operator.index(threads) < 1:
        raise ValueError(f"threads must be at least 1, or None for one per core, not {threads}")
    return threads
