"""The functions of `tilebase.batch`."""

import itertools
import math
import pickle

import numpy as np
import pytest

import plain_search
import tilebase
from tilebase import batch

SHAPES = [(2, 2), (2, 3), (3, 2), (4, 2), (3, 3)]
TWO_TO_GO = [1, 2, 3, 4, 5, 6, 0, 7, 8]


def marked(rows, shape, metric):
    names = batch.columns(shape, metric=metric)
    assert (rows.dtype, rows.shape[1]) == (bool, len(names))
    return [list(itertools.compress(names, row)) for row in rows]


@pytest.mark.parametrize("method", ["table", "search"])
@pytest.mark.parametrize("metric", ["single", "multi"])
@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_every_question_agrees_with_a_plain_search(shape, metric, method):
    goal, *others = plain_search.shuffled(shape, 70 if method == "table" else 8, seed=1)
    starts, names = [goal, *others], batch.columns(shape, metric=metric)
    options = {"shape": shape, "metric": metric, "method": method}
    every = [plain_search.shortest_paths(start, goal, shape, metric) for start in starts]
    lengths = [len(paths[0]) if paths else -1 for paths in every]
    texts = ["".join(paths[0]) if paths else None for paths in every]
    rows = [[names.index(move) for move in paths[0]] if paths else [] for paths in every]

    assert batch.distances(starts, goal, **options).tolist() == lengths
    assert batch.count_paths(starts, goal, **options).tolist() == list(map(len, every))
    assert marked(batch.best_moves(starts, goal, **options), shape, metric) == [
        list(dict.fromkeys(path[0] for path in paths if path)) for paths in every
    ]
    found = batch.solve(starts, [goal] * len(starts), **options)
    assert (found.lengths.tolist(), found.strings()) == (lengths, texts)
    assert found.moves.tolist() == [row + [-1] * (max(lengths) - len(row)) for row in rows]
    assert set(batch.grade(starts, goal, moves=texts, **options).verdicts) == {"optimal"}
    assert batch.grade(starts, goal, moves=found.moves, **options).verdicts.tolist() == [
        "optimal" if paths else "unsolved" for paths in every
    ]


@pytest.mark.parametrize("metric", ["single", "multi"])
@pytest.mark.parametrize("shape", [*SHAPES, (3, 4), (4, 4), (2, 8), (5, 3)], ids=str)
def test_legal_moves_and_steps_follow_the_rules(shape, metric):
    boards, options = plain_search.shuffled(shape, 40, seed=2), {"shape": shape, "metric": metric}
    expected = [dict(plain_search.moves(board, shape, metric)) for board in boards]
    assert marked(batch.legal_moves(boards, **options), shape, metric) == list(map(list, expected))
    assert [tilebase.legal_moves(board, **options) for board in boards] == list(map(list, expected))
    for column, name in enumerate(batch.columns(**options)):
        steps = [(a, b[name]) for a, b in zip(boards, expected, strict=True) if name in b]
        after = batch.play([board for board, _ in steps], [column] * len(steps), **options)
        assert [tuple(board.ravel()) for board in after] == [end for _, end in steps]
        for board, end in steps:
            assert tilebase.play(board, name, **options) == end
            assert tilebase.play(end, name, reverse=True, **options) == board


def test_columns_go_by_letter_and_then_by_count():
    assert batch.columns() == ["d", "l", "r", "u"]
    assert batch.columns("2x3", metric="multi") == ["d", "l", "l2", "r", "r2", "u"]


@pytest.mark.parametrize("axes", [(1, 9), (1, 3, 3)])
def test_a_step_keeps_the_axes_and_leaves_the_boards_alone(axes):
    boards = np.array(TWO_TO_GO, np.uint8).reshape(axes)
    assert batch.play(boards, [2]).shape == axes
    assert boards.ravel().tolist() == TWO_TO_GO


@pytest.mark.parametrize("move", [0, 4, -1, 258, -254])
def test_an_illegal_step_is_an_error_with_its_index(move):
    with pytest.raises(tilebase.MoveError, match=f"^query 2: .*{move}") as caught:
        batch.play([TWO_TO_GO] * 4, [2, 3, move, 2])
    assert pickle.loads(pickle.dumps(caught.value)).index == 2


def test_steps_are_one_integer_for_each_board():
    with pytest.raises(ValueError, match=r"2 boards need moves of \(2,\), not \(3,\)"):
        batch.play([TWO_TO_GO] * 2, [2, 2, 2])
    with pytest.raises(TypeError, match="must be column numbers"):
        batch.play([TWO_TO_GO], [2.0])


def test_a_rank_is_the_place_in_lexicographic_order():
    boards = np.array(list(itertools.permutations(range(6)))).reshape(-1, 3, 2)
    assert batch.rank(boards).tolist() == list(range(720))
    assert np.array_equal(batch.unrank(range(720), "3x2"), boards)
    last = math.factorial(16) - 1
    assert batch.rank([list(range(15, -1, -1))]).tolist() == [last]
    assert batch.unrank([last], "4x4").ravel().tolist() == list(range(15, -1, -1))


@pytest.mark.parametrize("ranks", [[0, 720], [0, -1], np.array([0, 2**64 - 1], np.uint64)])
def test_a_rank_out_of_range_is_an_error_with_its_index(ranks):
    with pytest.raises(tilebase.BoardError, match=f"^query 1: .*not {ranks[1]}$") as caught:
        batch.unrank(ranks, "2x3")
    assert caught.value.index == 1


@pytest.mark.parametrize(
    "ask",
    [
        batch.best_moves,
        batch.count_paths,
        batch.distances,
        batch.legal_moves,
        batch.rank,
        batch.solve,
        lambda boards: batch.grade(boards, moves=["r"] * len(boards)),
        lambda boards: batch.play(boards, [2] * len(boards)),
    ],
)
def test_every_function_takes_no_boards_and_names_a_bad_one(ask):
    assert len(ask([])) == len(ask(np.empty((0, 9), int))) == 0
    with pytest.raises(tilebase.BoardError, match=r"^query 1: no board has a tile 256") as caught:
        ask([TWO_TO_GO, [1, 2, 3, 4, 5, 6, 256, 7, 8]])
    assert caught.value.index == 1


def test_a_batch_too_long_for_one_thread_keeps_its_order():
    starts = np.tile(np.array([TWO_TO_GO, [1, 2, 3, 4, 5, 0, 7, 8, 6]], np.uint8), (40_000, 1))
    assert np.array_equal(batch.solve(starts).moves, np.tile([[2, 2], [0, -1]], (40_000, 1)))


def test_paths_are_written_in_each_notation_whatever_becomes_of_the_starts():
    starts = np.array([TWO_TO_GO, [2, 1, 3, 4, 5, 6, 7, 8, 0]], np.uint8)
    paths = batch.solve(starts)
    starts[:] = 0
    assert paths.strings("tile") == ["ll", None]
    assert pickle.loads(pickle.dumps(paths)).strings("number") == ["7 8", None]


def test_a_given_table_answers_and_gives_flat_boards_their_shape():
    table = tilebase.Table.generate("3x2")
    assert batch.solve([[1, 2, 3, 0, 5, 4]], table=table).strings() == ["d"]
    with pytest.raises(ValueError, match="only one of method and table"):
        batch.solve(["123054"], table=table, method="search")
