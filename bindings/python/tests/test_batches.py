import sys
import threading
import tracemalloc

import numpy as np
import pytest

import plain_search
import tilebase

SHAPE = (2, 4)
GOALS = plain_search.shuffled(SHAPE, 3, seed=2)
INTEGER_TYPES = [order + kind + size for order in "<>" for kind in "iu" for size in "1248"]
LAYOUTS = {
    "contiguous": np.ascontiguousarray,
    "fortran": np.asfortranarray,
    "every other row": lambda array: np.repeat(array, 2, axis=0)[::2],
    "every other cell": lambda array: np.repeat(array, 2, axis=-1)[..., ::2],
    "backwards": lambda array: np.flip(np.flip(array).copy()),
    "read-only and unaligned": lambda array: np.frombuffer(
        b"\0" + array.tobytes(), array.dtype, offset=1
    ).reshape(array.shape),
}


def searched(starts, goals, shape=SHAPE):
    return [
        plain_search.distances_to(goal, shape, "single").get(start, -1)
        for start, goal in zip(starts, goals, strict=True)
    ]


def solved_boards(count, dtype):
    return np.tile(np.array(plain_search.standard((3, 3)), dtype), (count, 1))


@pytest.mark.parametrize("axes", [(-1, 8), (-1, *SHAPE)], ids=str)
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", INTEGER_TYPES)
def test_any_integer_type_and_layout_gives_the_same_answers(dtype, layout, axes):
    starts, goals = plain_search.shuffled(SHAPE, 150, seed=3), GOALS * 50
    arrays = [LAYOUTS[layout](np.array(rows, dtype).reshape(axes)) for rows in (starts, goals)]
    answers = tilebase.distances(*arrays, shape=SHAPE)
    assert answers.dtype == np.int8
    assert answers.tolist() == searched(starts, goals)


# With two starts, the goal's two rows must not be taken for two goals.
@pytest.mark.parametrize("count", [0, 1, 2, 8])
@pytest.mark.parametrize(
    "goal", ["1234/0567", "12340567", [1, 2, 3, 4, 0, 5, 6, 7], [[1, 2, 3, 4], [0, 5, 6, 7]]]
)
def test_one_goal_serves_every_start(goal, count):
    starts = plain_search.shuffled(SHAPE, count, seed=4)
    answers = tilebase.distances(np.array(starts, int).reshape(count, *SHAPE), goal)
    assert answers.tolist() == searched(starts, [(1, 2, 3, 4, 0, 5, 6, 7)] * count)


def test_sequences_may_mix_spellings():
    starts = ["123456708", [1, 2, 3, 4, 5, 6, 0, 7, 8], [[2, 1, 3], [4, 5, 6], [7, 8, 0]]]
    assert tilebase.distances(starts).tolist() == [1, 2, -1]
    assert tilebase.distances(starts, starts).tolist() == [0, 0, 0]
    assert tilebase.distances(np.array(["123405", "123045"]), "123/450").tolist() == [1, 2]


@pytest.mark.parametrize("empty", [[], np.empty((0, 9), int), np.empty((0, 3, 3), np.uint8)])
def test_no_queries_have_no_answers(empty):
    assert tilebase.distances(empty).shape == tilebase.distances(empty, empty).shape == (0,)


@pytest.mark.parametrize("spoiled", [0, 1], ids=["start", "goal"])
@pytest.mark.parametrize(
    ("dtype", "value"),
    [("i1", -1), ("u1", 255), (">i2", 256), ("i4", -256), ("i8", -1), ("u8", 2**63), ("O", 2**70)],
)
def test_a_value_out_of_range_never_wraps(dtype, value, spoiled):
    arrays = [solved_boards(100, dtype), solved_boards(100, dtype)]
    arrays[spoiled][70, 8] = value
    with pytest.raises(ValueError, match=f"^query 70: no board has a tile {value},") as caught:
        tilebase.distances(*arrays)
    assert caught.value.index == 70


def test_the_first_bad_query_is_the_one_named():
    starts = solved_boards(200_000, np.int16)
    starts[150_000, 8], starts[70_000, 0] = 256, 2
    with pytest.raises(tilebase.BoardError, match=r"^query 70000: tile 2 appears twice"):
        tilebase.distances(starts)


@pytest.mark.parametrize("bad", ["113456780", "123/450", [1, 2, 3, 0], [[1, 2], [0]]])
def test_a_bad_item_of_a_sequence_is_named(bad):
    with pytest.raises(tilebase.BoardError, match=r"^query 1: "):
        tilebase.distances(["123456780", bad])


@pytest.mark.parametrize("dtype", [np.float32, np.float64, np.bool_, np.complex64, "m8[ns]"])
def test_cells_that_are_not_integers_are_refused(dtype):
    good = solved_boards(2, int)
    with pytest.raises(TypeError, match="cells must be integers"):
        tilebase.distances(good.astype(dtype))
    with pytest.raises(TypeError, match="cells must be integers"):
        tilebase.distances(good, good.astype(dtype))


@pytest.mark.parametrize(
    ("starts", "goals", "shape", "message"),
    [
        (np.zeros((5, 6), int), None, None, "give shape="),
        (np.zeros((5, 6), int), "123450", None, "give shape="),
        (np.zeros((5, 2, 3), int), None, "3x2", "starts are 2x3, but the batch is 3x2"),
        (np.zeros((5, 2, 3), int), np.zeros((5, 3, 2), int), None, "goals are 3x2, but"),
        (np.zeros((5, 2, 3), int), [[1, 2], [3, 4], [5, 0]], None, "is 3x2, but"),
        (np.zeros((9, 8), int), None, "3x3", "starts have 8 cells each"),
        (np.zeros((9, 9), int), np.zeros((9, 1), int), None, "one board is an array of"),
        (np.zeros((5, 9), int), np.zeros((5, 8), int), None, "goals have 8 cells each"),
        (np.zeros((5, 9), int), np.zeros((4, 9), int), None, "5 starts but 4 goals"),
        (np.zeros(9, int), None, None, "for one query, use distance"),
        ("123456780", None, None, "for one query, use distance"),
        (np.ma.masked_equal(solved_boards(2, int), 8), None, None, "masked"),
    ],
)
def test_axes_that_do_not_fit_are_refused(starts, goals, shape, message):
    with pytest.raises(tilebase.BoardError, match=message):
        tilebase.distances(starts, goals, shape=shape)


@pytest.mark.parametrize("shape", [(2, 3), (3, 2)])
def test_flat_boards_take_their_shape_from_whatever_states_it(shape):
    starts, goal = plain_search.shuffled(shape, 50, seed=5), plain_search.standard(shape)
    expected, grid = searched(starts, [goal] * 50, shape), np.reshape(goal, shape)
    other_way_round = tilebase.Table.generate(shape[::-1])
    assert tilebase.distances(starts, shape=shape).tolist() == expected
    assert tilebase.distances(starts, grid).tolist() == expected
    assert tilebase.Table.generate(shape).distances(starts).tolist() == expected
    assert other_way_round.distances(starts, [grid] * 50).tolist() == expected


@pytest.mark.parametrize("dtype", [np.uint8, np.int8])
def test_contiguous_bytes_are_not_copied(dtype):
    boards = solved_boards(1_000_000, dtype)
    tilebase.distances(boards[:1])
    tracemalloc.start()
    answers = tilebase.distances(boards, boards)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert answers.nbytes <= peak < 2 * answers.nbytes


def test_other_threads_run_during_a_batch():
    table, boards = tilebase.Table.builtin(), solved_boards(2_000_000, np.uint8)
    table.distances(boards[:1])
    go, ran = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: go.wait() and ran.set())
    interval = sys.getswitchinterval()
    # Now the other thread gets the GIL only if this one gives it up.
    sys.setswitchinterval(1000)
    try:
        other.start()
        go.set()
        for _ in range(200):
            table.distances(boards, boards, threads=1)
            if ran.is_set():
                break
        assert ran.is_set()
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_threads_are_counted_from_one():
    with pytest.raises(ValueError, match="threads must be at least 1"):
        tilebase.distances(["123456780"], threads=-1)
