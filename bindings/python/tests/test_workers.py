import multiprocessing
import pickle
import threading
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest

import tilebase
from tilebase import Table


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_tables_and_errors_travel_to_and_from_workers(table_file, method):
    tables = [Table.open(table_file), Table.generate("3x2", metric="multi"), Table.builtin()]
    # Enough for several threads, which the parent uses before it forks.
    starts = [np.tile(table.sample(5, distance=9).starts, (40_000, 1, 1)) for table in tables]
    assert set(tables[0].distances(starts[0]).tolist()) == {9}
    with ProcessPoolExecutor(2, multiprocessing.get_context(method)) as pool:
        answers = list(pool.map(Table.distances, tables, starts))
        error = pool.submit(tilebase.distances, ["123456780", "113456780"]).exception()
    assert np.array_equal(answers, np.full((3, 200_000), 9))
    assert (type(error), error.index) == (tilebase.BoardError, 1)
    assert str(error).startswith("query 1: tile 1 appears twice")


def test_a_file_travels_as_its_absolute_path(table_file, monkeypatch):
    table = Table.open(table_file.name)
    monkeypatch.chdir(table_file.anchor)
    pickled = pickle.dumps(table)
    assert len(pickled) < 1000 < table.size
    assert pickle.loads(pickled).path == table_file


def test_the_builtin_table_travels_by_name():
    assert len(pickle.dumps(Table.builtin())) < 1000


def test_a_table_stays_the_same_way_round():
    Table.install("2x3")
    for table in (Table.find("3x2"), Table.generate("3x2")):
        assert pickle.loads(pickle.dumps(table)).solve("123054") == "d"


def test_a_file_that_was_replaced_is_refused(table_file):
    pickled = pickle.dumps(Table.open(table_file))
    Table.generate("2x3", metric="multi", path=table_file)
    with pytest.raises(tilebase.TableError, match="no longer holds the table"):
        pickle.loads(pickled)


def draw(answers):
    answers.put([board.tobytes() for board in tilebase.sample(100).starts])


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_forked_workers_draw_different_unseeded_samples():
    # Whatever entropy this leaves in the process, each worker inherits.
    tilebase.sample(1)
    context = multiprocessing.get_context("fork")
    answers = context.Queue()
    workers = [context.Process(target=draw, args=[answers]) for _ in range(4)]
    for worker in workers:
        worker.start()
    boards = {board for _ in workers for board in answers.get(timeout=60)}
    for worker in workers:
        worker.join()
    # Among 181,440 boards, chance repeats fewer than one of these 400.
    assert len(boards) > 380


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_worker_that_is_forked_while_a_thread_grades_can_ask_too():
    starts, done = np.tile(np.uint8([2, 1, *range(3, 16), 0]), (1000, 1)), threading.Event()

    def grade():
        while not done.is_set():
            tilebase.batch.grade(starts, moves=["r"] * len(starts), threads=1)

    assert tilebase.distance("123456708") == 1
    thread = threading.Thread(target=grade)
    thread.start()
    try:
        for _ in range(100):
            context = multiprocessing.get_context("fork")
            worker = context.Process(target=tilebase.distance, args=["123456708"], daemon=True)
            worker.start()
            worker.join(timeout=60)
            assert worker.exitcode == 0
    finally:
        done.set()
        thread.join()
