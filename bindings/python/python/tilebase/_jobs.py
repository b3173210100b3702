"""Following slow work, so that callbacks and warnings never run beneath the extension."""

from collections.abc import Callable
from typing import TypeVar

from . import _native
from ._boards import ShapeLike, read_shape
from ._errors import warn_of_speed
from ._options import Metric, Progress, read_threads

Product = TypeVar("Product")


def outcome(answer: "Product | _native.Job[Product]") -> Product:
    """Give `answer`, or the result of the job that will have it."""
    return _follow(answer, None) if isinstance(answer, _native.Job) else answer


def make(
    start: Callable[[_native.Generator], "_native.Job[Product]"],
    shape: ShapeLike,
    metric: Metric,
    threads: int | None,
    progress: Progress | None,
) -> Product:
    """Make a table of any kind, by the job that `start` begins."""
    generator = _native.Generator(
        read_shape(shape), metric, read_threads(threads), progress is not None
    )
    return _follow(start(generator), progress)


def _follow(job: "_native.Job[Product]", progress: Progress | None) -> Product:
    """Run `job` until it is done, or until Ctrl-C, `progress` or a warning raises an exception."""
    try:
        for report in job:
            if isinstance(report, str):
                warn_of_speed(report)
            elif progress is not None:
                progress(report)
        return job.result()
    finally:
        job.stop()
