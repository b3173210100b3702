import dataclasses
import inspect

import numpy as np
import pytest

import plain_search
import tilebase

QUERIES = ["distance", "distances", "solve", "solve_all", "best_moves", "count_paths", "grade"]


@pytest.mark.parametrize("metric", ["single", "multi"])
@pytest.mark.parametrize("shape", [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)], ids=str)
@pytest.mark.parametrize("through", ["module", "table"])
def test_every_query_agrees_with_a_plain_search(shape, metric, through):
    if through == "module":
        source, options = tilebase, {"shape": shape, "metric": metric}
    else:
        source, options = tilebase.Table.generate(shape[::-1], metric=metric), {"shape": shape}
    goal, *starts = plain_search.shuffled(shape, 60, seed=1)
    for start in [goal, *starts]:
        paths = plain_search.shortest_paths(start, goal, shape, metric)
        spelled = ["".join(path) for path in paths]
        first_moves = list(dict.fromkeys(path[0] for path in paths if path))
        least = spelled[0] if paths else None
        assert source.distance(start, goal, **options) == (len(paths[0]) if paths else -1)
        assert source.solve(start, goal, **options) == least
        assert source.solve_all(start, goal, **options) == spelled
        assert source.best_moves(start, goal, **options) == first_moves
        assert source.count_paths(start, goal, **options) == len(paths)
        assert source.grade(start, goal, moves=least, **options).verdict == "optimal"
    distances = list(plain_search.distances_to(goal, shape, metric).values())
    assert source.counts(goal, **options) == np.bincount(distances).tolist()


@pytest.mark.parametrize(
    "start",
    [
        "283104765",
        "2831.4765",
        "283/104/765",
        "2 8 3 1 x 4 7 6 5",
        "[[2,8,3],[1,0,4],[7,6,5]]",
        [2, 8, 3, 1, 0, 4, 7, 6, 5],
        ((2, 8, 3), (1, 0, 4), (7, 6, 5)),
        np.array([[2, 1, 7], [8, 0, 6], [3, 4, 5]], dtype=">u2").T,
        np.array([2, 8, 3, 1, 0, 4, 7, 6, 5], dtype=object),
    ],
    ids=repr,
)
def test_every_spelling_is_the_same_board(start):
    assert tilebase.solve(start, "123804765") == "uldr"


@pytest.mark.parametrize(
    ("start", "message"),
    [
        ("127456780", "tile 7 appears twice and 3 is missing"),
        ("12345678", "has no blank"),
        ("", "empty"),
        ([], "empty"),
        ([1, 2, 3, 4, 5, 6, 7, 8, 256], "no board has a tile 256"),
        ([1, 2, 3, 4, 5, 6, 7, 8, -1], "no board has a tile -1"),
        ([1, 2, 3, 4, 5, 6, 7, 8, 2**70], "no board has a tile"),
        ([123, 456, 780], "no board of 3 cells has a tile 123"),
        ([[1, 2], [], [3, 0]], "rows of the board differ"),
        ([[1, 2, 3, 4, 5, 6, 7, 8, 0]], r"not \(1, 9\)"),
        ("123450", "give shape="),
        ([1, 2, 3, 4, 5, 0], "give shape="),
    ],
)
def test_an_invalid_board_is_refused_with_the_cause(start, message):
    with pytest.raises(tilebase.BoardError, match=message) as caught:
        tilebase.distance(start)
    assert caught.value.index is None


@pytest.mark.parametrize("start", [None, 123456780, {1, 2, 3, 0}, [[1.0, 2.0], [3.0, 0.0]]])
def test_other_types_are_not_boards(start):
    with pytest.raises(TypeError, match=r"a board is|must be integers"):
        tilebase.distance(start)


def test_shapes_must_agree():
    with pytest.raises(tilebase.BoardError, match="3x2, but the start is 2x3"):
        tilebase.distance([[1, 2, 3], [4, 5, 0]], [[1, 2], [3, 4], [5, 0]])
    with pytest.raises(tilebase.BoardError, match="2x3, but the shape asked for is 3x2"):
        tilebase.distance("123/450", shape=(3, 2))
    with pytest.raises(tilebase.BoardError, match="table is for 3x3 boards"):
        tilebase.Table.builtin().distance("123/450")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"metric": "double"}, "choose single or multi"),
        ({"notation": "arrows"}, "choose blank, tile or number"),
        ({"shape": (3, 3, 3)}, "not a shape"),
        ({"shape": "1x9"}, "too thin"),
        ({"shape": "12x12"}, "the limit is 128 cells$"),
    ],
)
def test_a_bad_option_is_refused_even_without_a_path(options, message):
    with pytest.raises(ValueError, match=message):
        tilebase.solve("213456780", **options)


def test_large_shapes_name_the_way_out():
    with pytest.raises(FileNotFoundError, match=r'tilebase.Table.install\("3x4"'):
        tilebase.distance("1234/5678/9ab0", metric="multi")
    with pytest.raises(ValueError, match="the limit for a complete table is 12"):
        tilebase.counts(plain_search.standard((4, 4)))


@pytest.mark.parametrize(
    ("notation", "moves"), [("blank", ["r", "rr"]), ("tile", ["l", "ll"]), ("number", ["7", "7 8"])]
)
def test_moves_are_written_and_read_in_each_notation(notation, moves):
    first, path = moves
    assert tilebase.best_moves("123456078", notation=notation) == [first]
    assert tilebase.solve("123456078", notation=notation) == path
    assert tilebase.solve_all("123456078", notation=notation) == [path]
    assert tilebase.grade("123456078", moves=path, notation=notation).verdict == "optimal"


@pytest.mark.parametrize(
    ("start", "moves", "expected"),
    [
        ("123456078", ["Right", "Right"], ("optimal", 0, 2, 2)),
        ("123456078", "udrr", ("solved", 2, 4, 2)),
        ("123456078", "r", ("unsolved", 1, 1, 2)),
        ("123456078", None, ("unsolved", 2, 0, 2)),
        ("123456078", "rd", ("illegal", 2, 1, 2)),
        ("213456780", "l", ("unsolved", -1, 1, -1)),
        ("213456780", "unsolvable", ("optimal", 0, 0, -1)),
    ],
)
def test_each_verdict_comes_with_its_numbers(start, moves, expected):
    assert dataclasses.astuple(tilebase.grade(start, moves=moves)) == expected


@pytest.mark.parametrize("name", [*QUERIES, "counts", "sample", "export"])
def test_a_method_takes_the_arguments_of_its_function_but_the_metric(name):
    of_function = dict(inspect.signature(getattr(tilebase, name)).parameters)
    of_method = inspect.signature(getattr(tilebase.Table.builtin(), name)).parameters
    assert of_function.pop("metric").kind is inspect.Parameter.KEYWORD_ONLY
    of_function.pop("method", None)
    assert list(of_function.values()) == list(of_method.values())


@pytest.mark.parametrize("shape", [(2, 2), (3, 2), (3, 3), (3, 4), (8, 2), (4, 4)], ids=str)
@pytest.mark.parametrize("dtype", ["u1", "i2", "u4", "i8", ">i4", "O"])
def test_integers_are_read_cell_for_cell_in_any_container(shape, dtype):
    for board in plain_search.shuffled(shape, 20, seed=9):
        grid = np.array(board, dtype).reshape(shape)
        for form in (grid, np.asfortranarray(grid), grid.ravel(), grid.tolist(), list(grid), board):
            assert np.array_equal(tilebase.play(form, "", shape=shape), form)


@pytest.mark.parametrize("wrap", [list, np.array])
@pytest.mark.parametrize(
    "cells",
    [
        *([1, 2, 3, 4, 5, 6, 7, 8, blank] for blank in (-1, 9, 11, 256, -256)),
        list(range(1, 17)),
        [[1], [2], [3], [0]],
        [[[1, 2], [3, 0]]],
    ],
    ids=str,
)
def test_integers_have_no_other_blank_than_0_and_at_most_two_axes(cells, wrap):
    with pytest.raises(tilebase.BoardError):
        tilebase.legal_moves(wrap(cells))
    with pytest.raises(tilebase.BoardError):
        tilebase.batch.legal_moves([wrap(cells), "123456780"])
