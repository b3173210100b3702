"""Slow work lets other threads run, and stops at Ctrl-C or at its time limit."""

import os
import pickle
import signal
import subprocess
import sys
import threading
import warnings
from pathlib import Path

import numpy as np
import pytest

import tilebase
from tilebase import Table

# One of the 17 boards that need 80 moves (Korf and Schultze, 2005).
HARDEST = "0c9d/fbae/3725/4861"

# The signal comes from a Python thread, which cannot run unless the work has released the GIL.
INTERRUPTED = """
import _thread, numpy, signal, sys, threading, tilebase
signal.signal(signal.SIGINT, signal.default_int_handler)
HARDEST = sys.argv[1]
threading.Timer(0.3, _thread.interrupt_main).start()
try:
    {call}
except KeyboardInterrupt:
    print(tilebase.distance("123456078"))
"""


@pytest.mark.parametrize(
    "call",
    [
        "tilebase.distances([HARDEST] * 10_000)",
        "tilebase.count_paths('0f/ed/cb/a9/87/65/43/21', '12/34/56/78/9a/bc/de/0f')",
        "tilebase.approximate(HARDEST, effort=1e6)",
        "tilebase.batch.approximate([HARDEST] * 10_000)",
        "tilebase.sample(10**6, shape='4x4', distance=64)",
        "tilebase.Patterns.install('4x4')",
        "tilebase.Table.generate('3x4', path='3x4.tilebase')",
        "tilebase.Table.install('2x6')",
        "tilebase.sample(10**9, goal='random')",
        "boards = numpy.tile(numpy.arange(9, dtype='uint8'), (4_000_000, 1)); "
        "tilebase.distance(boards[0]); "
        "tilebase.batch.grade(boards, moves=['rl' * 10_000] * len(boards), threads=2)",
    ],
)
def test_ctrl_c_stops_the_work_and_leaves_no_file(call, tmp_path):
    script = [sys.executable, "-c", INTERRUPTED.format(call=call), HARDEST]
    # The timeout only turns a hang into a failure.
    assert subprocess.check_output(script, text=True, timeout=60) == "2\n"
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


ABANDONED = """
import threading, tilebase
begun = threading.Event()
def grade_for_ever():
    while True:
        tilebase.batch.grade(["123456078"] * 50_000, moves=[{answer}] * 50_000)
        begun.set()
threading.Thread(target=grade_for_ever, daemon=True).start()
begun.wait()
threading.Event().wait(0.05)
"""


@pytest.mark.parametrize("answer", ["rr", ["r", "r"]])
def test_python_may_exit_while_a_daemon_thread_grades(answer):
    script = [sys.executable, "-c", ABANDONED.format(answer=repr(answer))]
    finished = subprocess.run(script, capture_output=True, text=True, timeout=60, check=False)
    assert (finished.returncode, finished.stderr) == (0, "")


LEFT_IN_PYTHON = """
import sys, threading, time, tilebase, warnings
HARDEST = sys.argv[1]
inside = threading.Event()
def stay(*_):
    inside.set()
    while True:
        time.sleep(0.001)
warnings.showwarning = stay
class SlowToGo:
    def __del__(self, sleep=time.sleep):
        sleep(0.2)
# This keeps Python exiting until the thread has asked for the GIL again.
sys.slow_to_go = SlowToGo()
threading.Thread(target=lambda: tilebase.{call}, daemon=True).start()
inside.wait()
"""


@pytest.mark.parametrize(
    "call",
    [
        "Table.generate('2x4', progress=stay)",
        "Table.install('2x4', progress=stay)",
        "Patterns.generate('2x4', progress=stay)",
        "Patterns.install('2x4', progress=stay)",
        "distance(HARDEST)",
        "distances([HARDEST])",
        "batch.grade([HARDEST], moves=['r'])",
        "sample(1000, shape='4x4', distance=64)",
    ],
)
def test_python_may_exit_while_a_daemon_thread_is_in_progress_or_in_a_warning(call):
    script = [sys.executable, "-c", LEFT_IN_PYTHON.format(call=call), HARDEST]
    finished = subprocess.run(script, capture_output=True, text=True, timeout=60, check=False)
    assert (finished.returncode, finished.stderr) == (0, "")


def python_calls_beneath_rust(work):
    """The Python functions that run inside a function or method of the extension."""
    found, open_calls = [], []

    def watch(frame, event, function):
        if event == "c_call":
            owner = function.__module__ or type(function.__self__).__module__
            open_calls.append(owner == "tilebase._native")
        elif event in {"c_return", "c_exception"} and open_calls:
            open_calls.pop()
        elif event == "call" and any(open_calls):
            found.append(frame.f_code.co_name)

    sys.setprofile(watch)
    try:
        work()
    finally:
        sys.setprofile(None)
    return found


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (tilebase.BoardError, lambda: tilebase.distances(["123456780", "113456780"])),
        (tilebase.BoardError, lambda: tilebase.distances(np.ones((2, 3, 3), np.uint8))),
        (tilebase.MoveError, lambda: tilebase.play("123456780", "r")),
        (tilebase.TimeLimitError, lambda: tilebase.solve(HARDEST, time_limit=0.01)),
    ],
)
def test_raising_an_error_runs_no_python_code_beneath_rust(error, call):
    # Python code may give up the GIL, and a daemon thread that does so there aborts the exit.
    def work():
        with pytest.raises(error):
            call()

    # The first use of an array loads parts of NumPy.
    work()
    assert python_calls_beneath_rust(work) == []


def test_a_warning_comes_during_the_search_and_not_beneath_rust():
    def work():
        # Nothing but the warning ends so many searches.
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            with pytest.raises(tilebase.SpeedWarning):
                tilebase.distances([HARDEST] * 10_000)

    tilebase.distances(["123456780"])
    assert python_calls_beneath_rust(work) == []


def test_a_warning_from_a_lazy_attribute_names_the_line_that_read_it():
    starts = np.array([[int(cell, 16) for cell in HARDEST.replace("/", "")]], np.uint8)
    goals = np.roll(np.arange(16, dtype=np.uint8), -1)[np.newaxis]
    puzzles = tilebase.Puzzles(starts=starts, goals=goals, distances=np.array([80]))
    with warnings.catch_warnings():
        # Raising ends the search.
        def show(_message, _category, filename, *_):
            raise LookupError(filename)

        warnings.simplefilter("always")
        warnings.showwarning = show
        with pytest.raises(LookupError) as shown:
            _ = puzzles.best_moves
    assert shown.value.args == (__file__,)


def test_paths_run_no_python_code_beneath_rust():
    def work():
        Table.open(Table.install("2x3")).save(Path("saved"))
        Table.generate("2x3", path=Path("complete"))
        tilebase.Patterns.generate("2x3", path=Path("patterns"))

    assert python_calls_beneath_rust(work) == []


ALONE = """
import tilebase
options = {"table": tilebase.Table.builtin(), "threads": 2}
print(tilebase.batch.grade(["123456078"] * 99_999, moves=["rr"] * 99_999, **options).lengths.sum())
"""


def test_a_batch_is_graded_when_the_system_refuses_more_threads():
    # No system has room for a stack of this size.
    environment = {**os.environ, "RUST_MIN_STACK": str(1 << 60)}
    printed = subprocess.check_output([sys.executable, "-c", ALONE], env=environment, timeout=60)
    assert int(printed) == 2 * 99_999


@pytest.mark.skipif(not hasattr(signal, "SIGALRM"), reason="needs SIGALRM")
def test_a_type_error_from_a_signal_handler_stops_the_grading():
    def handle(*_):
        raise TypeError("from the handler")

    boards = np.tile(np.arange(9, dtype=np.uint8), (500_000, 1))
    answers = ["rl" * 2_000] * len(boards)
    tilebase.distance(boards[0])
    before = signal.signal(signal.SIGALRM, handle)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.1)
        with pytest.raises(TypeError, match="from the handler"):
            tilebase.batch.grade(boards, moves=answers, threads=2)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


@pytest.mark.parametrize("least", [0, 1])
def test_an_exception_from_progress_stops_the_generation(least, tmp_path):
    with pytest.raises(ZeroDivisionError):
        Table.generate("2x5", path="2x5.tilebase", progress=lambda done: 1 / (done < least))
    assert not list(tmp_path.iterdir())


def test_progress_is_called_on_the_thread_that_asked():
    threads = set()
    Table.generate("2x4", progress=lambda _: threads.add(threading.current_thread()))
    assert threads == {threading.current_thread()}


@pytest.mark.parametrize("method", ["table", "search"])
def test_the_time_limit_gives_a_true_lower_bound_and_the_index(method):
    options = {"method": method, "time_limit": 0.2}
    with pytest.raises(TimeoutError, match=r"^the search reached its time limit") as alone:
        tilebase.solve(HARDEST, **options)
    with pytest.raises(tilebase.TimeLimitError, match=r"^query 1: ") as in_batch:
        tilebase.distances(["1234/5678/9abc/def0", HARDEST], **options)
    for caught, index in [(alone, None), (in_batch, 1)]:
        error = pickle.loads(pickle.dumps(caught.value))
        assert (error.index, str(error)) == (index, str(caught.value))
        assert 0 < error.lower_bound <= 80


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"time_limit": 0}, "more than 0 seconds"),
        ({"time_limit": float("nan")}, "more than 0 seconds"),
        ({"method": "guess"}, 'choose "table" or "search"'),
        ({"method": tilebase.Search(megabytes=-1)}, "megabytes must be from 0"),
    ],
)
def test_a_bad_limit_or_method_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        tilebase.distance("123456078", **options)
