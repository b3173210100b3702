"""Agreement with the `tilebase` command: $TILEBASE, or else the checkout's release build."""

import os
import subprocess
from pathlib import Path

import numpy as np
import pytest

import tilebase

CHECKOUT = Path(__file__).resolve().parents[3]
COMMAND = Path(os.environ.get("TILEBASE") or CHECKOUT / "target/release/tilebase").absolute()


def run(arguments, stdin=None):
    return subprocess.check_output([COMMAND, *arguments.split()], input=stdin, text=True)


def as_arrays(pairs, shape):
    cells = [int(cell) for cell in pairs if cell.isdigit()]
    starts, goals = np.array(cells, np.uint8).reshape(-1, 2, *shape).swapaxes(0, 1)
    return starts, goals


@pytest.mark.parametrize("metric", ["single", "multi"])
@pytest.mark.parametrize("shape", [(3, 3), (2, 4), (4, 2)], ids=str)
def test_100_000_seeded_pairs_agree(shape, metric):
    flag = f"--shape {shape[0]}x{shape[1]}"
    sample = f"sample {flag} --goal random --seed 1"
    pairs = run(f"{sample} -n 90000") + run(f"{sample} -n 10000 --unreachable")
    expected = [int(line) for line in run(f"batch {flag} --metric {metric}", pairs).split()]
    assert (len(expected), expected.count(-1)) == (100_000, 10_000)

    assert tilebase.distances(*as_arrays(pairs, shape), metric=metric).tolist() == expected
    one_by_one = [tilebase.distance(*line.split(), metric=metric) for line in pairs.splitlines()]
    assert one_by_one == expected


def test_a_seed_draws_the_same_sample():
    starts, goals = as_arrays(run("sample --shape 4x2 --goal random --seed 9 -n 100"), (4, 2))
    puzzles = tilebase.sample(100, shape="4x2", goal="random", seed=9)
    assert np.array_equal(puzzles.starts, starts)
    assert np.array_equal(puzzles.goals, goals)
