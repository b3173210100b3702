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
