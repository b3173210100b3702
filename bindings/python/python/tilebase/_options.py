"""Options that several queries share."""

import operator
import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

Metric: TypeAlias = Literal["single", "multi"]
Notation: TypeAlias = Literal["blank", "tile", "number"]
Progress: TypeAlias = Callable[[float], object]
StrPath: TypeAlias = str | os.PathLike[str]


@dataclass(frozen=True, kw_only=True)
class Draw:
    """The options of a sample, as the native module reads them."""

    count: int
    distances: str | None
    random_goals: bool
    per_distance: bool
    seed: int | None
    threads: int
    excluded: list[tuple[NDArray[np.uint8], NDArray[np.uint8]]]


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
