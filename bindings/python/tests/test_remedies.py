"""Each way out that an error gives is followed, and leads to the right answer."""

import re
import warnings

import numpy as np
import pytest

import plain_search
import tilebase
from tilebase import Patterns, Table


def advice(kind, ask):
    with pytest.raises(kind) as caught:
        ask()
    assert "--" not in str(caught.value), "a flag of the command"
    return str(caught.value).rpartition("; ")[2]


def run(words):
    """Runs the call that ends some advice."""
    return eval(words.partition(" with: ")[2], {"tilebase": tilebase})


def test_giving_the_shape():
    words = advice(tilebase.BoardError, lambda: tilebase.distance("123045"))
    assert words == "give shape=, or write the board in rows"
    assert advice(tilebase.BoardError, lambda: tilebase.distances(["123045"])) == words
    assert tilebase.distance("123045", shape="2x3") == tilebase.distance("123/045") == 2


def test_writing_the_blank_as_0():
    words = advice(tilebase.BoardError, lambda: tilebase.distance("123456978"))
    assert words == 'if "9" is the blank, write it as 0'
    assert tilebase.distance("123456078") == 2


@pytest.mark.parametrize(
    ("metric", "call"),
    [("single", 'Table.install("4x3")'), ("multi", 'Table.install("4x3", metric="multi")')],
)
def test_installing_a_table(metric, call):
    words = advice(FileNotFoundError, lambda: tilebase.counts(shape="4x3", metric=metric))
    assert re.fullmatch(
        rf"make the complete table \(\d+ MB\) with: tilebase.{re.escape(call)}", words
    )
    # A gigabyte is too much for a test, so the same call is made for a smaller shape.
    path = run(words.replace("4x3", "4x2"))
    assert Table.find("4x2", metric=metric).path == path


@pytest.mark.parametrize("name", ["plain", 'a "quoted" \\name\n', "é\u200b"], ids=ascii)
@pytest.mark.parametrize(("metric", "distance"), [("single", 2), ("multi", 1)])
def test_making_a_damaged_table_anew(tmp_path, name, metric, distance):
    path = tmp_path / name
    path.write_bytes(Table.generate("2x3", metric=metric).to_bytes()[:-1])
    run(advice(tilebase.TableError, lambda: Table.open(path)))
    assert Table.open(path).distance("123045") == distance


def test_making_a_damaged_table_in_the_folder_anew():
    Table.install("2x3").write_bytes(b"")
    run(advice(tilebase.TableError, lambda: tilebase.distance("123/045")))
    assert tilebase.distance("123/045") == 2


@pytest.mark.parametrize("small", [True, False])
def test_making_damaged_pattern_tables_anew(tmp_path, small):
    path = tmp_path / "3x3.tilebase"
    path.write_bytes(Patterns.generate("3x3", small=small).to_bytes()[:-1])
    run(advice(tilebase.TableError, lambda: Patterns.open(path)))
    assert (Patterns.open(path).small, Patterns.open(path).distance("867254301")) == (small, 31)


def test_the_warning_that_large_tables_would_pay_comes_once():
    # Searches of the small tables, for several times as long as brings the warning.
    starts = plain_search.shuffled((2, 7), 8000, seed=1)
    with pytest.warns(tilebase.SpeedWarning) as warned:
        answers = tilebase.distances(starts, shape="2x7")
    [warning] = warned
    assert warning.filename == __file__
    run(str(warning.message))
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert np.array_equal(tilebase.distances(starts, shape="2x7"), answers)


def test_fetching_from_git_lfs():
    pointer = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n"
    words = advice(tilebase.TableError, lambda: Table.from_bytes(pointer))
    assert words == "fetch the table with: git lfs pull"


def test_giving_no_table():
    words = advice(tilebase.BoardError, lambda: Table.builtin().distance("123/045"))
    assert words == "the module's functions find the right table when given none"
    assert tilebase.distance("123/045") == 2


def test_asking_in_the_metric_of_the_table():
    table, starts = Table.generate("2x3", metric="multi"), ["123/045"]
    words = advice(ValueError, lambda: tilebase.batch.distances(starts, table=table))
    assert words == 'give metric="multi", or leave out table='
    assert tilebase.batch.distances(starts, table=table, metric="multi").tolist() == [1]
    assert tilebase.batch.distances(starts).tolist() == [2]


def test_multi_tile_4x4_needs_no_remedy():
    start = "1234/5678/9abc/0def"
    assert tilebase.solve(start, metric="multi") == "r3"
    assert tilebase.solve(start, metric="multi", method="search") == "r3"

    options = {"shape": "4x4", "distance": 3, "metric": "multi"}
    assert tilebase.sample(1, **options).distances.tolist() == [3]
    assert tilebase.sample(1, method="search", **options).distances.tolist() == [3]


@pytest.mark.parametrize(
    "ask",
    [
        lambda: tilebase.counts(shape="2x7"),
        lambda: tilebase.export(shape="2x7"),
        lambda: tilebase.sample(1, shape="2x7", distance="max"),
        lambda: Table.generate("2x7"),
    ],
)
def test_doing_without_a_complete_table(ask):
    assert run(advice(ValueError, ask)).starts.shape == (10, 2, 7)


def test_raising_the_memory_limit():
    def ask(megabytes):
        return tilebase.distance("867254301", method=tilebase.Search(megabytes=megabytes))

    words = advice(MemoryError, lambda: ask(0))
    assert words == "give it more with method=tilebase.Search(megabytes=...)"
    assert ask(50) == 31


def test_raising_the_time_limit():
    def ask(seconds):
        return tilebase.distance("867254301", method="search", time_limit=seconds)

    assert advice(tilebase.TimeLimitError, lambda: ask(1e-9)) == (
        "raise time_limit=, or call tilebase.approximate for a short path and a bound"
    )
    assert ask(600) == ask(float("inf")) == 31
