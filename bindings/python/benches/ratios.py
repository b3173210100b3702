"""Time each batch against the same call in Rust, and single queries against each other.

The boards are seeded, solvable 3x3 pairs. Whatever is compared takes turns, so that it meets the
same load, and each figure is the best of its rounds.
"""

import json
import subprocess
import tempfile
import time
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import tilebase
from tilebase import batch

PAIRS = 1_000_000
ROUNDS = 5
# Quick questions take more rounds, since one slow spell could last through five.
LEAST_SECONDS = 8

Call = Callable[..., NDArray[Any]]


def build_rust_call() -> str:
    build = ["cargo", "bench", "--locked", "--no-run", "--message-format=json-render-diagnostics"]
    messages = map(
        json.loads, subprocess.check_output(build, cwd=Path(__file__).parent).splitlines()
    )
    return next(message["executable"] for message in messages if message.get("executable"))


def take_turns(
    rust: subprocess.Popen[str], question: str, call: Call, threads: int | None
) -> tuple[float, float]:
    """Return the seconds that Rust and Python take, once it is clear that they agree."""
    in_rust = in_python = float("inf")
    rounds, deadline = 0, time.perf_counter() + LEAST_SECONDS
    while rounds < ROUNDS or time.perf_counter() < deadline:
        rounds += 1
        print(question, PAIRS, threads or 0, file=rust.stdin, flush=True)
        seconds, total = rust.stdout.readline().split()
        began = time.perf_counter()
        answers = call(threads=threads)
        in_python = min(in_python, time.perf_counter() - began)
        in_rust = min(in_rust, float(seconds))
        if answers.sum(dtype=np.int64) != int(total):
            raise SystemExit(f"Rust and Python gave different answers to {question}")
        del answers
    return in_rust, in_python


def time_batches() -> None:
    rust_call = build_rust_call()
    puzzles = tilebase.sample(PAIRS, goal="random", seed=1)
    pairs = puzzles.starts, puzzles.goals
    paths = batch.solve(*pairs).strings()
    calls: dict[str, Call] = {
        "distances": partial(batch.distances, *pairs),
        "best_moves": partial(batch.best_moves, *pairs),
        "solve": lambda threads: batch.solve(*pairs, threads=threads).moves.view(np.uint8),
        "count_paths": partial(batch.count_paths, *pairs),
        "grade": lambda threads: batch.grade(*pairs, moves=paths, threads=threads).lengths,
    }
    with tempfile.TemporaryDirectory() as folder:
        puzzles.starts.tofile(Path(folder, "starts"))
        puzzles.goals.tofile(Path(folder, "goals"))
        Path(folder, "paths").write_text("".join(f"{path}\n" for path in paths))
        pipe = subprocess.PIPE
        with subprocess.Popen(rust_call, cwd=folder, stdin=pipe, stdout=pipe, text=True) as rust:
            for threads in (1, None):
                print(f"{PAIRS:,} pairs, threads: {threads or 'all'}")
                print(f"{'':14}{'Rust':>11}{'Python':>11}{'/ Rust':>8}{'/ distances':>13}")
                baseline = None
                for question, call in calls.items():
                    in_rust, in_python = take_turns(rust, question, call, threads)
                    baseline = baseline or in_python
                    print(
                        f"  {question:12}{in_rust * 1e3:8.1f} ms{in_python * 1e3:8.1f} ms"
                        f"{in_python / in_rust:8.2f}{in_python / baseline:13.1f}"
                    )


def time_single_queries() -> None:
    start, goal = [2, 8, 3, 1, 0, 4, 7, 6, 5], [1, 2, 3, 8, 0, 4, 7, 6, 5]
    forms = {
        "string": lambda cells: "".join(map(str, cells)),
        "list": list,
        "list of rows": lambda cells: np.reshape(cells, (3, 3)).tolist(),
        "int64 array": np.array,
        "uint8 grid": lambda cells: np.array(cells, np.uint8).reshape(3, 3),
    }
    calls = {name: partial(tilebase.distance, to(start), to(goal)) for name, to in forms.items()}
    best = dict.fromkeys(calls, float("inf"))
    for _ in range(30 * ROUNDS):
        for name, call in calls.items():
            best[name] = min(best[name], timeit.timeit(call, number=1000) / 1000)
    print(f"{'One query':25}{'/ string':>11}")
    for name, seconds in best.items():
        print(f"  {name:12}{seconds * 1e9:8.0f} ns{seconds / best['string']:11.2f}")


if __name__ == "__main__":
    time_batches()
    time_single_queries()
