"""Boards of up to 128 cells, tiles with names, and batches of mixed shapes."""

import pickle

import numpy as np
import pytest

import tilebase
from tilebase import batch


def walked(rows, columns, moves):
    """The standard goal after the blank's `moves`, played on a plain array."""
    board = np.roll(np.arange(rows * columns), -1).reshape(rows, columns)
    row, column = rows - 1, columns - 1
    for move in moves:
        down, right = {"d": (1, 0), "l": (0, -1), "r": (0, 1), "u": (-1, 0)}[move]
        board[row, column] = board[row + down, column + right]
        row, column = row + down, column + right
        board[row, column] = 0
    return board


# The blank goes round the edge seven times, and each move takes a tile farther from home.
FAR = walked(11, 11, "".join(move * 10 for move in "uldr") * 7)


@pytest.mark.parametrize("shape", [(3, 6), (5, 5), (11, 11), (2, 64), (16, 8)])
def test_every_question_takes_a_large_board_in_every_container(shape):
    start, goal = walked(*shape, "ul"), walked(*shape, "")
    text = "/".join(" ".join(map(str, row)) for row in start)
    flat = start.ravel()
    for board in [start, start.astype(">i2"), start.tolist(), tuple(flat.tolist()), flat, text]:
        assert tilebase.distance(board, goal) == 2
        assert tilebase.solve_all(board, shape=shape) == ["rd"]
        assert tilebase.best_moves(board, goal) == ["r"]
        assert tilebase.count_paths(board, goal, metric="multi") == 1
        assert tilebase.grade(board, goal, moves="2 → ↓").verdict == "optimal"
        assert batch.solve([board], goal).strings() == ["rd"]
    assert tilebase.play(start.tolist(), "rd") == goal.tolist()
    assert tilebase.play(tilebase.play(text, "rd"), "rd", reverse=True) == text


def test_flat_squares_need_no_shape_and_129_cells_name_the_limit():
    assert tilebase.distances([walked(7, 7, "uu").ravel()]).tolist() == [2]
    for ask in [tilebase.distance, lambda board: tilebase.distances([board])]:
        for board in [np.arange(144), np.arange(400).reshape(20, 20)]:
            with pytest.raises(ValueError, match="128"):
                ask(board)
    with pytest.raises(tilebase.BoardError, match="no board of 4 cells has a tile 123"):
        tilebase.distance([123, 45, 67, 80])


def test_the_last_of_128_columns_is_a_move():
    goal = walked(2, 64, "")
    assert batch.columns("2x64", metric="multi")[127] == "u"
    after = batch.play([goal], [127], metric="multi")
    assert after.tolist() == [walked(2, 64, "u").tolist()]
    grades = batch.grade([goal] * 2, after[0], moves=np.array([[127], [128]]), metric="multi")
    assert grades.verdicts.tolist() == ["optimal", "illegal"]


def test_a_far_board_raises_its_bound_and_an_unreachable_one_does_not():
    with pytest.raises(tilebase.TooFarError) as raised:
        tilebase.distances([walked(11, 11, "u"), FAR])
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.index, error.lower_bound) == (1, 280)
    assert tilebase.distance(FAR[:, [1, 0, *range(2, 11)]]) == -1


def test_a_uniform_sample_needs_no_distances_and_never_makes_them_up():
    puzzles = tilebase.sample(5, shape="11x11", seed=1)
    assert (len(puzzles), puzzles[1:3].starts.shape) == (5, (2, 11, 11))
    assert "starts=" in repr(puzzles)
    rest = tilebase.sample(3, shape="11x11", seed=1, exclude=puzzles[:2])
    assert rest.starts.tolist() == pickle.loads(pickle.dumps(puzzles)).starts[2:].tolist()
    for read in [lambda: puzzles.distances, lambda: puzzles[0]]:
        with pytest.raises(tilebase.TooFarError):
            read()
    assert tilebase.sample(2, shape="6x6", unreachable=True).distances.tolist() == [-1, -1]
    assert tilebase.sample(2, shape="6x6", distance=12).distances.tolist() == [12, 12]


@pytest.mark.parametrize(
    ("tiles", "start", "goal"),
    [
        ("A-H", "BHCA.DGFE", "ABCH.DGFE"),
        ("A-H", list("BHCA.DGFE"), list("ABCH.DGFE")),
        ("a-h", [list("bhc"), ["a", None, "d"], list("gfe")], "snail"),
        ("0-7", [1, 7, 2, 0, -1, 3, 6, 5, 4], np.array([[0, 1, 2], [7, -1, 3], [6, 5, 4]])),
    ],
)
def test_the_names_of_tiles_hold_for_starts_and_goals(tiles, start, goal):
    assert tilebase.solve(start, goal, tiles=tiles) == "uldr"
    assert tilebase.Table.builtin().distance(start, goal, tiles=tiles) == 4
    for goals in [goal, [goal] * 2]:
        assert tilebase.distances([start] * 2, goals, tiles=tiles).tolist() == [4, 4]
    after = tilebase.play(start, "uldr", tiles=tiles)
    assert tilebase.distance(after, "123804765") == 0
    everything = tilebase.export(goal=goal, distance=4, tiles=tiles)
    options = {"goal": goal, "distance": 4, "per_distance": True, "tiles": tiles}
    assert len(tilebase.sample(99, exclude=[start], **options)) == len(everything) - 1


def test_letters_without_names_ask_for_them():
    with pytest.raises(tilebase.BoardError, match="tiles="):
        tilebase.distance("ABCD/EFGH/IJKL/MN.O")
    assert tilebase.distance("ABCD/EFGH/IJKL/MN.O", tiles="A-O") == 1


def test_grades_may_mix_shapes():
    starts = ["123456078", walked(5, 5, "ul"), "123/045", "213456780", walked(4, 4, "u").tolist()]
    grades = batch.grade(starts, moves=["rr", "r", "rrlr", None, ["d", "d"]])
    assert grades.verdicts.tolist() == ["optimal", "unsolved", "solved", "optimal", "illegal"]
    assert (grades.n.tolist(), grades.distances.tolist()) == ([0, 1, 2, 0, 2], [2, 2, 2, -1, 1])
    assert batch.grade(starts, starts, moves=np.full((5, 1), -1)).lengths.tolist() == [0] * 5


def test_errors_among_mixed_shapes_name_the_right_query():
    starts = ["123456078", walked(11, 11, "u"), "123456078", FAR]
    with pytest.raises(tilebase.TooFarError, match=r"^query 3: ") as raised:
        batch.grade(starts, moves=[""] * 4)
    assert raised.value.index == 3
    with pytest.raises(tilebase.BoardError, match=r"^query 2: tile 1 appears"):
        batch.grade([*starts[:2], "113456078"], moves=[""] * 3)
    with pytest.raises(tilebase.BoardError, match="is 11x11, but that of query 0 is 3x3"):
        batch.solve(starts)


@pytest.mark.parametrize("shape", ["3x3", "5x5"])
def test_puzzles_given_for_boards_are_refused_with_the_way_out(shape):
    puzzles = tilebase.sample(2, shape=shape, seed=1)
    with pytest.raises(tilebase.BoardError, match=r"give their \.starts and \.goals"):
        batch.lower_bounds(puzzles)
    assert len(batch.lower_bounds(puzzles.starts, puzzles.goals)) == 2


def test_one_grid_given_for_a_batch_is_refused_with_the_way_out():
    board = walked(5, 5, "ul")
    with pytest.raises(tilebase.BoardError, match="if this is one board, put it in a list"):
        batch.lower_bounds(board)
    assert batch.lower_bounds([board]).tolist() == [2]
