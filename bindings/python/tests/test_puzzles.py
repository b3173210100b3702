import numpy as np
import pytest

import plain_search
import tilebase


def boards(array):
    return [tuple(board.ravel().tolist()) for board in array]


def test_the_8_puzzle_has_its_published_extremes():
    # Half of 9! boards are solvable, and two of them need 31 moves (OEIS A089473).
    assert len(tilebase.export()) == sum(tilebase.counts()) == 181_440
    hardest = tilebase.export(distance="max")
    assert set(boards(hardest.starts)) == {(8, 6, 7, 2, 5, 4, 3, 0, 1), (6, 4, 7, 8, 5, 0, 3, 2, 1)}
    assert hardest.distances.tolist() == [31, 31]


@pytest.mark.parametrize("metric", ["single", "multi"])
@pytest.mark.parametrize("shape", [(2, 4), (4, 2)])
def test_an_export_is_what_a_plain_search_finds(shape, metric):
    [goal] = plain_search.shuffled(shape, 1, seed=6)
    expected = plain_search.distances_to(goal, shape, metric)
    puzzles = tilebase.export(goal=goal, shape=shape, metric=metric)
    assert puzzles.starts.shape == puzzles.goals.shape == (len(expected), *shape)
    assert dict(zip(boards(puzzles.starts), puzzles.distances.tolist(), strict=True)) == expected
    assert set(boards(puzzles.goals)) == {goal}

    others = tilebase.export(goal=goal, shape=shape, metric=metric, unreachable=True)
    assert len(set(boards(others.starts)) - set(expected)) == len(expected)
    assert set(others.distances.tolist()) == {-1}


@pytest.mark.parametrize(
    ("options", "distances"),
    [
        ({"distance": 15}, {15}),
        ({"distance": np.int8(15)}, {15}),
        ({"distance": range(13, 15)}, {13, 14}),
        ({"distance": "13-15"}, {13, 14, 15}),
        ({"unreachable": True}, {-1}),
    ],
)
@pytest.mark.parametrize("goal", [None, "random"])
def test_a_sample_has_distinct_puzzles_at_the_distances_asked_for(goal, options, distances):
    puzzles = tilebase.sample(30, goal=goal, shape="3x2", seed=7, **options)
    pairs = list(zip(boards(puzzles.starts), boards(puzzles.goals), strict=True))
    found = [
        plain_search.distances_to(end, (3, 2), "single").get(start, -1) for start, end in pairs
    ]
    assert len(set(pairs)) == 30
    assert puzzles.distances.tolist() == found
    assert set(found) == distances
    assert (len(set(boards(puzzles.goals))) > 1) == (goal == "random")


def test_per_distance_draws_up_to_n_at_each():
    puzzles = tilebase.Table.builtin().sample(5, per_distance=True, distance=range(5))
    assert np.bincount(puzzles.distances).tolist() == [1, 2, 4, 5, 5]


def test_only_a_seed_repeats_a_sample():
    assert boards(tilebase.sample(20, seed=0).starts) == boards(tilebase.sample(20, seed=0).starts)
    assert boards(tilebase.sample(20).starts) != boards(tilebase.sample(20).starts)


def test_an_empty_result_keeps_its_axes():
    for puzzles in (tilebase.sample(0, goal="random"), tilebase.export(distance=256)):
        assert puzzles.starts.shape == puzzles.goals.shape == (0, 3, 3)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n": 3, "distance": "max"}, "there are only 2"),
        ({"n": -1}, "n must be from 0"),
        ({"n": 1, "seed": 2**64}, "seed must be from 0"),
        ({"n": 1, "distance": -1}, "not a distance"),
        ({"n": 1, "distance": range(0, 9, 2)}, "must step by 1"),
        ({"n": 1, "distance": 3, "unreachable": True}, "only one of the two"),
    ],
)
def test_an_impossible_sample_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        tilebase.sample(**options)


def test_a_table_draws_the_same_random_goals_either_way_round():
    options = {"goal": "random", "shape": "3x2", "seed": 8}
    turned = tilebase.Table.generate("2x3").sample(50, **options)
    direct = tilebase.Table.generate("3x2").sample(50, **options)
    assert np.array_equal(turned.starts, direct.starts)
    assert np.array_equal(turned.goals, direct.goals)


@pytest.mark.parametrize(
    "distance",
    [[5, 9, 10], (10, 5, 9, 5), {5, 9, 10}, np.array([5, 9, 10]), [5, range(9, 11)], "5,9-10"],
    ids=repr,
)
def test_distances_may_be_a_list(distance):
    found = plain_search.distances_to(plain_search.standard((2, 3)), (2, 3), "single")
    expected = {board for board, moves in found.items() if moves in (5, 9, 10)}
    assert set(boards(tilebase.export(shape="2x3", distance=distance).starts)) == expected
    sample = tilebase.sample(len(expected), shape="2x3", distance=distance)
    assert set(boards(sample.starts)) == expected


def pairs(*parts):
    return [
        pair for part in parts for pair in zip(boards(part.starts), boards(part.goals), strict=True)
    ]


@pytest.mark.parametrize(("goal", "total"), [("13/02", 12), ("random", 24 * 12)])
def test_splits_are_disjoint_down_to_the_last_puzzle(goal, total):
    options = {"shape": "2x2", "goal": goal}
    test = tilebase.sample(3, **options)
    validation = tilebase.sample(4, exclude=test, **options)
    train = tilebase.sample(total - 7, exclude=[test, validation], **options)
    assert len(set(pairs(test, validation, train))) == total
    with pytest.raises(ValueError, match=f"only {total - 7} "):
        tilebase.sample(total - 6, exclude=[test, validation], **options)


@pytest.mark.parametrize(
    "exclude", [["123456708"], {"123456708"}, np.array([[1, 2, 3, 4, 5, 6, 7, 0, 8]])]
)
def test_boards_are_excluded_as_starts(exclude):
    puzzles = tilebase.Table.builtin().sample(9, distance=1, per_distance=True, exclude=exclude)
    assert boards(puzzles.starts) == [(1, 2, 3, 4, 5, 0, 7, 8, 6)]


def test_what_cannot_be_excluded_is_refused():
    with pytest.raises(TypeError, match="boards alone have no goal"):
        tilebase.sample(1, goal="random", exclude=["123456708"])
    with pytest.raises(tilebase.BoardError, match=r"^exclude: the starts are 2x3"):
        tilebase.sample(1, shape="3x2", exclude=tilebase.sample(1, shape="2x3"))
    with pytest.raises(tilebase.BoardError, match=r"^exclude: query 0: no board has a tile 256"):
        tilebase.sample(1, exclude=[[1, 2, 3, 4, 5, 6, 7, 8, 256]])


@pytest.mark.parametrize(
    "rows", [slice(1, None, 2), [1, 3], np.array([False, True, False, True])], ids=repr
)
def test_puzzles_can_be_sliced(rows):
    puzzles = tilebase.sample(4, goal="random", metric="multi", shape="2x3")
    some = puzzles[rows]
    assert (len(some), some.metric, pairs(some)) == (2, "multi", pairs(puzzles)[1::2])
    assert some.distances.tolist() == [puzzles[1][2], puzzles[-1][2]]


@pytest.mark.parametrize("metric", ["single", "multi"])
def test_puzzles_have_their_best_moves(metric):
    options = {"shape": (3, 2), "metric": metric}
    names = np.array(tilebase.batch.columns(**options))
    table = tilebase.Table.generate("3x2", metric=metric)
    for puzzles in (tilebase.export(**options)[::7], table.sample(20, goal="random")):
        for (start, goal), best in zip(pairs(puzzles), puzzles.best_moves, strict=True):
            paths = plain_search.shortest_paths(start, goal, (3, 2), metric)
            assert set(names[best]) == {path[0] for path in paths if path}
