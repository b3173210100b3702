"""Shapes of 12 to 16 cells, and the pattern tables that serve them."""

import pickle

import numpy as np
import pytest

import plain_search
import tilebase
from tilebase import Patterns, batch
from tilebase._queries import signed_distances

SHAPES = [(3, 4), (6, 2), (2, 7), (3, 5), (5, 3), (8, 2), (4, 4)]


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_every_question_agrees_with_a_plain_search(shape):
    goals = plain_search.shuffled(shape, 6, seed=1)
    starts = [plain_search.wandered(goal, shape, 18, seed=2) for goal in goals]
    every = [plain_search.near_paths(*pair, shape) for pair in zip(starts, goals, strict=True)]
    # Exchanging two tiles puts the goal out of reach.
    starts.append(tuple({1: 2, 2: 1}.get(tile, tile) for tile in goals[0]))
    goals.append(goals[0])
    every.append([])
    least = [paths[0] if paths else None for paths in every]
    lengths = [-1 if path is None else len(path) for path in least]
    first_moves = [sorted({path[0] for path in paths}) for paths in every]

    def each(ask):
        return [ask(*pair, shape=shape) for pair in zip(starts, goals, strict=True)]

    assert each(tilebase.distance) == lengths
    assert each(tilebase.solve) == least
    assert each(tilebase.solve_all) == every
    assert each(tilebase.best_moves) == first_moves
    assert each(tilebase.count_paths) == list(map(len, every))

    paths = batch.solve(starts, goals, shape=shape)
    grades = batch.grade(starts, goals, moves=least, shape=shape)
    best = batch.best_moves(starts, goals, shape=shape)
    assert (paths.strings(), set(grades.verdicts)) == (least, {"optimal"})
    assert [np.array(list("dlru"))[row].tolist() for row in best] == first_moves
    assert batch.count_paths(starts, goals, shape=shape).tolist() == list(map(len, every))
    for found in (tilebase.distances(starts, goals, shape=shape), paths.lengths, grades.distances):
        assert found.tolist() == lengths
        assert found.dtype == (np.int8 if len(goals[0]) == 12 else np.int16)


def test_distances_past_127_do_not_wrap():
    # A board so far from its goal takes too long to solve here, so these stand for the library's.
    answers = np.array([0, 127, 128, 140, 255], np.uint8)
    assert signed_distances(answers, (2, 8)).tolist() == [0, 127, 128, 140, -1]


def test_sixteen_flat_cells_are_4x4():
    starts = np.array([[*range(1, 13), 0, 13, 14, 15]])
    assert (tilebase.distances(starts).tolist(), tilebase.solve(starts[0])) == ([3], "rrr")


@pytest.mark.parametrize("goal", [None, "random"])
@pytest.mark.parametrize("source", [tilebase, Patterns.builtin()], ids=["module", "patterns"])
def test_a_4x4_sample_is_at_the_distances_asked_for(source, goal):
    puzzles = source.sample(8, shape="4x4", goal=goal, distance=[12, 17], seed=3)
    assert puzzles.distances.dtype == np.int16
    assert set(puzzles.distances.tolist()) <= {12, 17}
    for (start, end, distance), best in zip(puzzles, puzzles.best_moves, strict=True):
        paths = plain_search.near_paths(tuple(start.flat), tuple(end.flat), (4, 4))
        assert len(paths[0]) == distance
        assert set(np.array(list("dlru"))[best]) == {path[0] for path in paths}


def test_a_4x4_sample_obeys_the_time_limit_and_is_the_same_on_any_threads():
    one, three = (tilebase.sample(5, shape="4x4", distance=40, seed=1, threads=n) for n in (1, 3))
    assert np.array_equal(one.starts, three.starts)
    with pytest.raises(tilebase.TimeLimitError):
        Patterns.builtin().sample(50, distance=66, time_limit=0.001)


def test_a_4x4_layer_has_its_published_size():
    # 107 boards are 6 moves from the goal (OEIS A089484).
    test = tilebase.sample(7, shape="4x4", distance=6)
    train = tilebase.sample(500, shape="4x4", distance=6, per_distance=True, exclude=test)
    assert (
        len({board.tobytes() for board in [*test.starts, *train.starts]}) == 7 + len(train) == 107
    )


@pytest.mark.parametrize("small", [True, False])
def test_pattern_tables_survive_a_file_bytes_and_a_pickle(tmp_path, small):
    fractions = []
    made = Patterns.generate("4x3", small=small, progress=fractions.append)
    made.save("saved.tilebase")
    data = (tmp_path / "saved.tilebase").read_bytes()
    opened = Patterns.open("saved.tilebase")
    assert (made.to_bytes(), fractions[-1], opened.path) == (data, 1, tmp_path / "saved.tilebase")
    assert len(pickle.dumps(opened)) < 1000
    opened.verify()
    for patterns in (Patterns.from_bytes(data), *pickle.loads(pickle.dumps([made, opened]))):
        assert (patterns.shape, patterns.small, patterns.size) == ((4, 3), small, len(data))
        assert patterns.solve("123456780ab9") == "d"
        assert batch.distances(["1234/5678/09ab"], table=patterns).tolist() == [3]


def test_a_pickle_from_before_patterns_had_a_metric_still_loads():
    patterns = Patterns.generate("3x3", path="saved.tilebase")

    class Earlier:
        def __reduce__(self):
            return Patterns._reopen, ("saved.tilebase", (3, 3), patterns.checksum)

    assert pickle.loads(pickle.dumps(Earlier())).distance("867254301") == 31


def test_a_pickle_whose_file_now_has_the_transposed_shape_is_refused():
    pickled = pickle.dumps(Patterns.generate("2x3", path="saved.tilebase"))
    Patterns.generate("3x2", path="saved.tilebase")
    with pytest.raises(tilebase.TableError, match="no longer holds"):
        pickle.loads(pickled)


def test_the_builtin_tables_travel_by_name():
    pickled = pickle.dumps(Patterns.builtin())
    assert len(pickled) < 1000
    assert repr(pickle.loads(pickled)) == "<tilebase.Patterns 4x4 single>"


def test_the_functions_take_up_tables_as_they_are_installed():
    start = "1234/5678/09ab"
    assert tilebase.distance(start) == 3
    # Only a query that reads the new file can find the damage.
    Patterns.install("3x4", small=True).write_bytes(b"")
    with pytest.raises(tilebase.TableError, match="the file is empty"):
        tilebase.distance(start)


def test_each_class_refuses_the_files_of_the_other(table_file):
    with pytest.raises(tilebase.TableError, match=r"holds a complete table"):
        Patterns.open(table_file)
    with pytest.raises(tilebase.TableError, match=r"holds pattern tables"):
        tilebase.Table.from_bytes(Patterns.builtin().to_bytes())


@pytest.mark.parametrize(
    ("table", "metric", "solved"),
    [
        ("2x5", "single", "12345/67890"),
        ("3x4-multi", "multi", "1234/5678/9ab0"),
        ("2x8-small-patterns", "single", "12345678/9abcdef0"),
    ],
)
def test_no_table_is_sought_for_a_goal_that_cannot_be_reached(table, metric, solved, tmp_path):
    # A file in the table folder comes before a table made on the spot, so this shows each attempt.
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables" / f"{table}.tilebase").write_text("no table")
    swapped = solved.replace("12", "21")
    with pytest.raises(tilebase.TableError):
        tilebase.distances([swapped, solved], metric=metric)

    boards, batch = [swapped] * 2, tilebase.batch
    assert tilebase.distance(swapped, metric=metric) == -1
    assert tilebase.solve(swapped, metric=metric) is None
    assert batch.distances(boards, metric=metric).tolist() == [-1, -1]
    assert batch.solve(boards, metric=metric).strings() == [None, None]
    assert not batch.best_moves(boards, metric=metric).any()
    assert batch.count_paths(boards, metric=metric).tolist() == [0, 0]
    assert batch.grade(boards, moves=["l", ""], metric=metric).distances.tolist() == [-1, -1]


def test_multi_tile_tables_answer_as_the_search_from_both_ends():
    patterns = pickle.loads(pickle.dumps(Patterns.generate("4x4", metric="multi", small=True)))
    assert (patterns.metric, patterns.small) == ("multi", True)
    goals = plain_search.shuffled((4, 4), 8, seed=1)
    starts = [plain_search.wandered(goal, (4, 4), 18, seed=2) for goal in goals]
    expected = batch.solve(starts, goals, metric="multi", method="search").strings()
    assert [patterns.solve(*pair) for pair in zip(starts, goals, strict=True)] == expected
    assert batch.solve(starts, goals, metric="multi", table=patterns).strings() == expected
    with pytest.raises(ValueError, match='give metric="multi"'):
        batch.distances(starts, goals, table=patterns)
