"""What the tests and the examples in the README share."""

from pathlib import Path

import pytest

from tilebase._solvers import shared_solver


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Keep each test away from the checkout and from the user's own tables."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TILEBASE_DIR", str(tmp_path / "tables"))
    # The functions keep the tables that they have found, which may be those of another test.
    shared_solver.cache_clear()
