"""Time `tilebase.distances` against the same call in Rust, on the same 10 million 3x3 pairs.

The two take turns, so that both meet the same load. Rust reuses its buffer of answers, while
Python pays for a new array in every call.
"""

import json
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import tilebase

PAIRS = 10_000_000
ROUNDS = 31


def build_rust_call() -> str:
    build = ["cargo", "bench", "--locked", "--no-run", "--message-format=json-render-diagnostics"]
    messages = map(
        json.loads, subprocess.check_output(build, cwd=Path(__file__).parent).splitlines()
    )
    return next(message["executable"] for message in messages if message.get("executable"))


def random_boards(seed: int) -> NDArray[np.uint8]:
    ordered = np.tile(np.arange(9, dtype=np.uint8), (PAIRS, 1))
    return np.random.default_rng(seed).permuted(ordered, axis=1)


def main() -> None:
    rust_call = build_rust_call()
    starts, goals = random_boards(1), random_boards(2)
    with tempfile.TemporaryDirectory() as folder:
        starts.tofile(Path(folder, "starts"))
        goals.tofile(Path(folder, "goals"))
        pipe = subprocess.PIPE
        with subprocess.Popen(rust_call, cwd=folder, stdin=pipe, stdout=pipe, text=True) as rust:
            print(f"{PAIRS:,} pairs, the median of {ROUNDS} calls")
            for threads in (1, None):
                rust_times, python_times = [], []
                for _ in range(ROUNDS):
                    print(threads or 0, file=rust.stdin, flush=True)
                    rust_times.append(float(rust.stdout.readline()))
                    began = time.perf_counter()
                    answers = tilebase.distances(starts, goals, threads=threads)
                    python_times.append(time.perf_counter() - began)
                in_rust, in_python = map(statistics.median, (rust_times, python_times))
                print(
                    f"threads {threads or 'all':<3}  Rust {in_rust * 1e3:6.1f} ms  "
                    f"Python {in_python * 1e3:6.1f} ms  ratio {in_python / in_rust:.2f}"
                )
        if answers.tobytes() != Path(folder, "answers").read_bytes():
            raise SystemExit("Rust and Python gave different answers")


if __name__ == "__main__":
    main()
