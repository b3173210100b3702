"""Approximate answers: every path is replayed, and bounds are held to known distances."""

import pickle

import numpy as np
import pytest

import tilebase
from tilebase import batch

# The first of Korf and Felner's (2002) boards: 95 moves from the goal with the blank first.
HARD = "14 5 9 2 18/8 23 19 12 17/15 0 10 20 4/6 11 21 1 7/24 3 16 22 13"
SWAPPED = HARD.replace("14 5", "5 14")


def test_a_published_distance_lies_between_the_bounds():
    idle, found = (tilebase.approximate(HARD, "blank-first", effort=x) for x in [0, 0.1])
    assert idle.lower <= found.lower <= 95 <= found.upper == len(found.path) < idle.upper
    assert tilebase.play(HARD, found.path).replace("/", " ") == " ".join(map(str, range(25)))


def test_the_bounds_meet_on_an_easy_board_and_are_minus_one_for_no_path():
    expected = tilebase.Approximation(lower=2, upper=2, path="7 8")
    for asked in [tilebase, tilebase.Table.generate("3x3")]:
        assert asked.approximate("123456078", notation="number") == expected
        assert asked.grade_approximately("123456078", moves="rr").verdict == "optimal"
    no_path = tilebase.Approximation(lower=-1, upper=-1, path=None)
    assert tilebase.approximate(SWAPPED, "blank-first") == no_path


@pytest.mark.parametrize("metric", ["single", "multi"])
def test_a_batch_has_the_answers_of_single_queries(metric):
    starts = tilebase.sample(4, shape="6x9", seed=1).starts
    starts[2] = tilebase.sample(1, shape="6x9", unreachable=True, seed=1).starts[0]
    options = {"effort": 0.01, "metric": metric}
    found = pickle.loads(pickle.dumps(batch.approximate(starts, **options)))
    alone = [tilebase.approximate(start, notation="tile", **options) for start in starts]
    assert list(zip(found.lower, found.upper, found.strings("tile"), strict=True)) == [
        (it.lower, it.upper, it.path) for it in alone
    ]
    assert found.moves.shape == (len(found), found.upper.max())
    grades = batch.grade_approximately(starts, moves=found.moves, **options)
    assert grades.verdicts.tolist() == ["solved", "solved", "unsolved", "solved"]
    assert grades.n_lower.tolist() == [0, 0, -1, 0]
    assert grades.lower.tolist() == found.lower.tolist()


def test_an_empty_batch_has_no_answers():
    starts = np.empty((0, 5, 5), np.uint8)
    assert batch.approximate(starts).strings() == []
    assert repr(batch.grade_approximately(starts, moves=[])) == "<ApproximateGrades: none>"


def test_a_time_limit_gives_an_answer():
    found = tilebase.approximate(HARD, "blank-first", time_limit=0.01)
    assert found.lower <= 95 <= found.upper


@pytest.mark.parametrize("effort", [-1, float("nan")])
def test_a_bad_effort_is_named(effort):
    with pytest.raises(ValueError, match="effort must be at least 0"):
        tilebase.approximate(HARD, effort=effort)


def test_a_grade_is_a_range_where_the_distance_is_not_proven():
    long, short = (tilebase.approximate(HARD, "blank-first", effort=x) for x in [0, 0.01])
    text = f"Final answer: {long.path}"
    grade = tilebase.grade_approximately(HARD, "blank-first", moves=text, extract=True, effort=0.01)
    assert grade == tilebase.ApproximateGrade(
        verdict="solved",
        n_lower=long.upper - short.upper,
        n_upper=long.upper - short.lower,
        length=long.upper,
        lower=short.lower,
        upper=short.upper,
    )


def test_grades_of_mixed_shapes_keep_their_order():
    starts = [SWAPPED, "102345678", HARD, "120345678"]
    grades = batch.grade_approximately(
        starts, "blank-first", moves=[None, "d", "x", "ll"], effort=0
    )
    assert grades.verdicts.tolist() == ["optimal", "unsolved", "illegal", "optimal"]
    assert (grades[1].n_lower, grades[1].n_upper, grades[3].upper) == (2, 2, 2)


def test_a_number_that_is_no_column_is_illegal():
    moves = np.array([[2, 2], [2, 4], [-2, 2], [-1, 2]])
    grades = batch.grade_approximately(["123456078"] * 4, moves=moves)
    assert grades.verdicts.tolist() == ["optimal", "illegal", "illegal", "unsolved"]
    assert grades.n_upper.tolist() == [0, 2, 1, 2]


def test_a_search_that_gives_up_names_the_way_out():
    with pytest.raises(tilebase.TooFarError, match=r"tilebase\.approximate"):
        tilebase.distance(tilebase.sample(1, shape="10x10", seed=1).starts[0])
