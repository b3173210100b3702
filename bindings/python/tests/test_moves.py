"""The ways to give moves, to `grade` and to `play`."""

import dataclasses
import functools
import threading

import numpy as np
import pytest

import tilebase
from tilebase import batch

# Solved by "rr", which slides the tiles 7 and 8.
START = "123456078"
UNSOLVABLE = "213456780"


@pytest.mark.parametrize(
    ("start", "text", "verdict"),
    [
        (START, "The blank could go up.\n[Moves]: right, right", "optimal"),
        (START, "<answer>u</answer> No, wait. <answer>R R</answer>", "optimal"),
        (START, "So the path is \\boxed{udrr}", "solved"),
        (START, "I think you are right", "unreadable"),
        (START, "half an emoji: \ud83d", "unreadable"),
        (START, "", "unreadable"),
        (UNSOLVABLE, "Final answer: impossible", "optimal"),
        (UNSOLVABLE, None, "unreadable"),
    ],
    ids=ascii,
)
def test_an_answer_is_extracted_from_free_text(start, text, verdict):
    grade = tilebase.grade(start, moves=text, extract=True)
    assert grade.verdict == verdict
    assert list(batch.grade([start], moves=[text], extract=True)) == [grade]


def test_grades_are_arrays_of_the_attributes_of_a_grade():
    answers = np.array(["rr", "udrr", "r", "rd", None, ["right", "right"]], object)
    grades = batch.grade([START] * 6, moves=answers)
    verdicts = ["optimal", "solved", "unsolved", "illegal", "unsolved", "optimal"]
    assert grades.verdicts.tolist() == verdicts
    assert grades.n.tolist() == [0, 2, 1, 2, 2, 0]
    assert grades.lengths.tolist() == [2, 4, 1, 1, 0, 2]
    assert grades.distances.tolist() == [2] * 6
    assert dataclasses.astuple(grades[1]) == ("solved", 2, 4, 2)
    assert repr(grades) == "<Grades: 2 optimal, 1 solved, 2 unsolved, 1 illegal>"


@pytest.mark.parametrize("threads", [1, 5])
@pytest.mark.parametrize("extract", [False, True])
def test_a_long_batch_keeps_each_answer_with_its_query_and_names_its_first_slip(threads, extract):
    grade = functools.partial(batch.grade, threads=threads, extract=extract)
    count = 50_000
    starts = np.tile([[1, 2, 3, 4, 5, 6, 0, 7, 8]], (3 * count, 1))
    goals = [[1, 2, 3, 4, 5, 6, 7, 8, 0], [1, 2, 3, 4, 5, 6, 7, 0, 8], starts[0]]
    goals = np.tile(goals, (count, 1))
    answers = ["rr", np.str_("rrl"), ["d"]] * count
    grades = grade(starts, goals, moves=answers)
    assert grades.verdicts.tolist() == ["optimal", "solved", "illegal"] * count
    assert grades.distances.tolist() == [2, 1, 0] * count
    assert answers[2] == ["d"]
    with pytest.raises(TypeError, match=r"^query 149999: "):
        grade(starts, goals, moves=[*answers[:-1], 1.5])
    goals[140_000, 0] = 2
    with pytest.raises(tilebase.BoardError, match=r"^query 140000: ") as caught:
        grade(starts, goals, moves=answers)
    assert caught.value.index == 140_000
    # A thread that works on later queries meets a slip sooner.
    goals[16_000:, 0] = 2
    with pytest.raises(tilebase.BoardError, match=r"^query 16000: "):
        grade(starts, goals, moves=answers)


def test_answers_are_read_once_and_on_the_thread_that_asked():
    threads = set()
    # Blocks go to threads once the table is at hand.
    tilebase.distance(START)

    def answer():
        threads.add(threading.current_thread())
        yield from "rr"

    answers = ["rr"] * 20_000 + [answer() for _ in range(40_000)]
    grades = batch.grade([START] * len(answers), moves=answers)
    assert set(grades.verdicts) == {"optimal"}
    assert threads == {threading.current_thread()}


def test_a_lone_surrogate_spoils_only_its_own_answer():
    grades = batch.grade([START] * 3, moves=["rr", "r\ud83d", "rr"])
    assert grades.verdicts.tolist() == ["optimal", "illegal", "optimal"]


@pytest.mark.parametrize("tiles", [[7, 8], (7, 8), [np.int64(7), np.uint8(8)]], ids=repr)
@pytest.mark.parametrize("notation", ["blank", "number"])
def test_a_list_of_integers_is_of_tiles(tiles, notation):
    assert tilebase.grade(START, moves=tiles, notation=notation).verdict == "optimal"
    assert tilebase.play(START, tiles, notation=notation) == "123456780"


@pytest.mark.parametrize("tiles", [[7, 3], [7, 0], [7, -8], [7, -1], [7, 264], [7, 2**70]], ids=str)
def test_a_number_that_is_no_tile_to_slide_is_illegal(tiles):
    assert dataclasses.astuple(tilebase.grade(START, moves=tiles)) == ("illegal", 2, 1, 2)


@pytest.mark.parametrize("answers", [[[7, 8], [7]], np.array([[7, 8], [7, -1]])], ids=repr)
def test_the_number_notation_makes_the_integers_of_a_batch_tiles(answers):
    grades = batch.grade([START] * 2, moves=answers, notation="number")
    assert grades.verdicts.tolist() == ["optimal", "unsolved"]


def test_integers_that_could_be_tiles_or_columns_are_refused():
    with pytest.raises(TypeError, match=r'^query 1: .* needs notation="number"'):
        batch.grade([START] * 2, moves=["rr", [2, 2]])
    with pytest.raises(TypeError, match='needs notation="number"'):
        tilebase.grade(START, moves=np.array([2, 2]))


@pytest.mark.parametrize(
    ("dtype", "column"), [("i8", 258), ("i8", 255), ("u1", 255), ("i1", -2), ("i2", -254)]
)
def test_a_column_out_of_range_never_wraps(dtype, column):
    [grade] = batch.grade([START], moves=np.array([[2, column]], dtype))
    assert (grade.verdict, grade.n) == ("illegal", 2)


def test_a_batch_has_one_answer_for_each_query():
    with pytest.raises(ValueError, match="2 starts but 1 answers"):
        batch.grade([START] * 2, moves=np.array([[2, 2]]))
    with pytest.raises(TypeError, match="an answer for each query"):
        batch.grade([START] * 2, moves="rr")


@pytest.mark.parametrize("nan", [float("nan"), np.float32("nan")])
def test_a_nan_is_explained(nan):
    for ask, place in [
        (lambda: tilebase.grade(START, moves=nan), "moves"),
        (lambda: tilebase.distance(START, nan), "a board"),
        (lambda: tilebase.distances([START, nan]), "query 1: a board"),
        (lambda: tilebase.distances([START] * 2, np.array([nan, START], object)), "a board"),
        (lambda: batch.grade([START] * 2, moves=["rr", nan]), "query 1: moves"),
    ]:
        with pytest.raises(TypeError, match=f"{place} cannot be NaN, .* an empty cell"):
            ask()


def test_play_gives_the_kind_of_board_that_it_was_given():
    assert tilebase.play("412/503", "left") == "412/053"
    assert tilebase.play([1, 2, 0, 3], "r", shape="2x2") == [1, 2, 3, 0]
    assert tilebase.play(((1, 2), (0, 3)), ["l"], notation="tile") == ((1, 2), (3, 0))
    after = tilebase.play(np.array([[1, 2], [0, 3]], np.int32), "r")
    assert (after.dtype, after.tolist()) == (np.int32, [[1, 2], [3, 0]])


@pytest.mark.parametrize("moves", ["rd", "r sideways"])
def test_play_names_the_move_that_it_cannot_make(moves):
    with pytest.raises(tilebase.MoveError, match=r"^move 2 "):
        tilebase.play(START, moves)
