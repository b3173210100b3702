"""Making tables of any kind."""

from collections.abc import Callable
from typing import TypeVar

from . import _native
from ._boards import ShapeLike, read_shape
from ._options import Metric, Progress, read_threads

Product = TypeVar("Product")


def make(
    start: Callable[[_native.Generator], "_native.Job[Product]"],
    shape: ShapeLike,
    metric: Metric,
    threads: int | None,
    progress: Progress | None,
) -> Product:
    """Run the job that `start` begins, until it is done or Ctrl-C or `progress` stops it."""
    reports = progress is not None
    job = start(_native.Generator(read_shape(shape), metric, read_threads(threads), reports))
    try:
        for fraction in job:
            if progress is not None:
                progress(fraction)
        return job.result()
    finally:
        job.stop()
