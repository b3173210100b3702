"""Time `batch.lower_bounds` on solvable 4x4 boards against the Manhattan distance in NumPy."""

import timeit
from functools import partial

import numpy as np
from numpy.typing import NDArray

import tilebase
from tilebase import batch

BOARDS = 1_000_000
ROUNDS = 7

CELLS = np.arange(16)
ROWS, COLUMNS = np.divmod(CELLS, 4)
HOME_ROWS, HOME_COLUMNS = np.roll(ROWS, 1), np.roll(COLUMNS, 1)


def by_formula(boards: NDArray[np.uint8]) -> NDArray[np.int64]:
    steps = abs(HOME_ROWS[boards] - ROWS) + abs(HOME_COLUMNS[boards] - COLUMNS)
    return (steps * (boards > 0)).sum(axis=-1)


def main() -> None:
    small, large = tilebase.Patterns.builtin(), tilebase.Patterns.generate("4x4")
    bounds = partial(batch.lower_bounds, table=small)
    print(f"The first call takes {timeit.timeit(lambda: bounds([CELLS]), number=1):.2f} s")

    shuffled = np.random.default_rng(1).permuted(np.tile(CELLS, (2 * BOARDS, 1)), axis=1)
    boards = shuffled[bounds(shuffled) >= 0].astype(np.uint8)
    # By cell and tile.
    steps = by_formula(np.eye(16, dtype=np.uint8)[:, None] * CELLS[:, None]).astype(np.uint8)
    calls = {
        "Manhattan, by its formula": lambda: by_formula(boards),
        "Manhattan, from a table": lambda: steps[CELLS, boards].sum(axis=1),
        "The same, a cell at a time": lambda: sum(map(np.take, steps, boards.T)),
        "lower_bounds, no set-up": lambda: bounds(boards),
        "The same on one thread": lambda: bounds(boards, threads=1),
        "lower_bounds, large tables": lambda: bounds(boards[: BOARDS // 50], table=large),
    }
    best = dict.fromkeys(calls, float("inf"))
    for _ in range(ROUNDS):
        for name, call in calls.items():
            best[name] = min(best[name], timeit.timeit(call, number=1))
    baseline = next(iter(best.values())) / len(boards)
    for name, call in calls.items():
        found = call()
        each = best[name] / len(found)
        print(f"{name:28}{each * 1e9:8.0f} ns{each / baseline:8.2f}   mean {found.mean():.1f}")


if __name__ == "__main__":
    main()
