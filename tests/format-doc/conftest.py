import os
import subprocess
from pathlib import Path

import pytest

from answers import ROOT


@pytest.fixture(scope="session")
def tilebase() -> str:
    """The command under test."""
    return os.environ.get("TILEBASE") or str(ROOT / "target/release/tilebase")


@pytest.fixture(scope="session")
def fixtures(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A folder of tables, and of the Rust library's answers."""
    folder = tmp_path_factory.mktemp("fixtures")
    subprocess.run([ROOT / "bindings/fixtures.sh", folder], check=True)
    return folder
