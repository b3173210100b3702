import runpy
from pathlib import Path

import numpy as np

EXAMPLE = Path(__file__).resolve().parents[1] / "examples/policy.py"


def test_the_policy_learns_to_solve_boards_that_it_never_saw(capsys):
    names = runpy.run_path(str(EXAMPLE))
    train, test = ({board.tobytes() for board in names[name].starts} for name in ("train", "test"))
    assert (len(train), len(test), train & test) == (10_000, 300, set())
    solved = (names["boards"].reshape(-1, 9) == [1, 2, 3, 4, 5, 6, 7, 8, 0]).all(axis=1)
    assert solved.mean() > 0.5
    assert np.array_equal(np.isin(names["grades"].verdicts, ["optimal", "solved"]), solved)
    assert capsys.readouterr().out.endswith("\noptimal solved unreadable\n")
