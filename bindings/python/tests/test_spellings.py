"""The spellings of boards that the Rust, Python and JavaScript readers share."""

from pathlib import Path

import numpy as np
import pytest

import tilebase
from tilebase import batch

FILE = Path(__file__).resolve().parents[3] / "tests/spellings.tsv"


def unescaped(field):
    return field.replace("\\n", "\n").replace("\\r", "\r").replace("\\t", "\t")


_, *LINES = FILE.read_text(encoding="utf-8").removesuffix("\n").split("\n")
ROWS = [[unescaped(field) or None for field in line.split("\t")] for line in LINES]


def grid(board):
    return [[int(cell, 16) for cell in row] for row in board.split("/")]


@pytest.mark.parametrize("row", [row for row in ROWS if row[3] != "error"], ids=ascii)
def test_a_spelling_is_read_as_its_board(row):
    start, goal, shape, expected_start, expected_goal = row
    start_grid, goal_grid = grid(expected_start), grid(expected_goal)
    # With no moves, an answer is optimal only if the start is the goal.
    assert tilebase.grade(start, start_grid, moves="", shape=shape).verdict == "optimal"
    assert tilebase.grade(goal_grid, goal, moves="", shape=shape).verdict == "optimal"
    assert tilebase.distances([start] * 2, [start_grid] * 2, shape=np.shape(start_grid)).sum() == 0
    assert tilebase.distances([goal_grid], goal and [goal], shape=shape).tolist() == [0]

    path = tilebase.solve(start_grid, goal_grid)
    assert tilebase.solve(start, goal, shape=shape) == path
    assert batch.solve([start], goal, shape=shape).strings() == [path]


@pytest.mark.parametrize("row", [row for row in ROWS if row[3] == "error"], ids=ascii)
def test_what_is_no_board_is_refused(row):
    start, goal, shape, *_ = row
    with pytest.raises(tilebase.BoardError):
        tilebase.distance(start or "", goal, shape=shape)
    with pytest.raises(tilebase.BoardError):
        tilebase.distances([start or ""], goal, shape=shape)


def test_a_named_goal_takes_the_shape_of_flat_starts():
    starts = np.array([[1, 0, *range(2, 16)], [*range(1, 15), 0, 15]])
    assert tilebase.distances(starts[:1], "blank-first").tolist() == [1]
    assert tilebase.distances(starts, ["blank-first", "standard"]).tolist() == [1, 1]
    with pytest.raises(tilebase.BoardError, match="give shape="):
        tilebase.distances([[1, 2, 3, 0, 5, 4]], "snail")


def test_a_data_set_may_have_a_named_goal():
    snail = [[1, 2, 3], [8, 0, 4], [7, 6, 5]]
    assert tilebase.sample(1, goal="snail").goals.tolist() == [snail]
    assert tilebase.export(goal="snail", distance=0, shape="2x2").starts.tolist() == [
        [[1, 2], [0, 3]]
    ]
    # Only a blank in the centre has four moves.
    assert tilebase.counts("snail")[:2] == [1, 4]
