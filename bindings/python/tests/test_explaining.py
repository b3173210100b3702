from xml.etree import ElementTree

import numpy as np
import pytest

import tilebase
from tilebase import batch

# One of the boards that are 80 moves from the goal.
DEEPEST = "0c9d/fbae/3725/4861"


def test_bounds_lie_between_the_manhattan_distance_and_the_distance():
    puzzles = tilebase.sample(200, shape="4x4", distance=range(20, 36), seed=1)
    cells = puzzles.starts.reshape(-1, 16).astype(int)
    rows, columns = np.divmod(np.arange(16), 4)
    steps = abs((cells - 1) // 4 - rows) + abs((cells - 1) % 4 - columns)
    manhattan = (steps * (cells > 0)).sum(axis=1)
    bounds = batch.lower_bounds(puzzles.starts)
    assert (manhattan <= bounds).all()
    assert (bounds <= puzzles.distances).all()
    assert bounds.sum() > manhattan.sum()
    assert [tilebase.lower_bound(start) for start in puzzles.starts] == bounds.tolist()


def test_a_bound_is_exact_from_a_complete_table_and_negative_with_no_path():
    assert batch.lower_bounds(["867254301", "213456780"]).tolist() == [31, -1]
    assert tilebase.Patterns.builtin().lower_bound("2134/5678/9abc/def0") == -1


def test_a_batch_that_keeps_going_masks_only_what_ran_out_of_time():
    starts = ["1234/5678/9abc/de0f", DEEPEST, "2134/5678/9abc/def0"]
    options = {"time_limit": 0.1, "keep_going": True, "table": tilebase.Patterns.builtin()}
    assert batch.distances(starts, **options).tolist() == [1, None, -1]
    assert np.asarray(batch.distances(starts, **options)).tolist() == [1, -2, -1]
    assert batch.count_paths(starts, **options).tolist() == [1, None, 0]
    best = batch.best_moves(starts, **options).tolist()
    assert best == [[False, False, True, False], [None] * 4, [False] * 4]
    paths = batch.solve(starts, **options)
    assert (paths.lengths.tolist(), paths.moves.tolist()) == ([1, None, -1], [[2], [None], [-1]])
    found, unknown, unreachable = paths.strings()
    assert (found, unreachable) == ("r", None)
    assert unknown is np.ma.masked
    with pytest.raises(TypeError, match="query 1: the moves are masked"):
        batch.grade(starts, moves=paths.strings(), **options)
    with pytest.raises(TypeError, match="the moves are masked"):
        batch.grade(starts, moves=paths.moves, **options)
    with pytest.raises(tilebase.TimeLimitError):
        batch.distances(starts, time_limit=0.1, table=options["table"])


def test_every_form_of_distances_keeps_going():
    starts = ["1234/5678/9abc/de0f", DEEPEST, "2134/5678/9abc/def0"]
    for distances in (tilebase.distances, tilebase.Patterns.builtin().distances):
        assert distances(starts, time_limit=0.01, keep_going=True).tolist() == [1, None, -1]


@pytest.mark.parametrize("last", ["1234/5678/9abc/def0", "123456780"], ids=["alike", "mixed"])
@pytest.mark.parametrize("moves", [["r", "r", "u", "u"], np.array([[2], [2], [3], [3]])])
def test_grading_that_keeps_going_says_which_grades_are_unknown(last, moves):
    starts = ["1234/5678/9abc/de0f", DEEPEST, "2134/5678/9abc/def0", last]
    grades = batch.grade(starts, moves=moves, time_limit=0.1, keep_going=True)
    assert grades.verdicts.tolist() == ["optimal", "unknown", "unsolved", "unsolved"]
    assert grades.n.tolist() == [0, None, -1, 1]
    assert grades.lengths.tolist() == [1, None, 1, 1]
    assert grades.distances.tolist() == [1, None, -1, 0]
    assert list(grades)[1] == tilebase.Grade(verdict="unknown", n=-2, length=-2, distance=-2)


def test_grades_are_masked_arrays_only_when_keeping_going():
    for starts in (["123456078"] * 2, ["123456078", "123/045"]):
        for keep_going in (False, True):
            grades = batch.grade(starts, moves=["rr"] * 2, keep_going=keep_going)
            assert grades.distances.tolist() == [2, 2]
            assert np.ma.isMaskedArray(grades.distances) == keep_going


def test_a_review_says_where_moves_were_lost():
    review = tilebase.review("123456078", moves="rudr")
    assert review.distance == 2
    assert review.steps[1] == tilebase.ReviewStep(step=2, move="u", distance=2, lost=2, best=["r"])
    by_tiles = tilebase.Table.builtin().review("123456078", moves=[7, 8])
    assert [(step.move, step.lost) for step in by_tiles.steps] == [("7", 0), ("8", 0)]
    with pytest.raises(tilebase.MoveError):
        tilebase.review("123456078", moves="l")


@pytest.mark.parametrize("animate", [False, True])
def test_a_drawing_prints_as_text_and_shows_as_a_picture(animate):
    drawing = tilebase.draw([[1, 2], [0, 3]], "r", animate=animate)
    assert str(drawing) == "start    1: r\n1 2      1 2\n. 3      3 ."
    tags = {it.tag.split("}")[1] for it in ElementTree.fromstring(drawing._repr_svg_()).iter()}
    assert tags - {"svg", "g", "rect", "text"} == (
        {"animate", "animateTransform"} if animate else set()
    )


def test_a_scramble_is_played_on_a_named_goal_and_solved_in_runs():
    start = tilebase.play("standard", "u2l3", shape="5x5")
    assert tilebase.solve(start, runs=True) == "r3d2"
    assert tilebase.review("snail", "snail", moves="u").steps[0].lost == 2
    with pytest.raises(tilebase.BoardError):
        tilebase.play("snale", "u")
