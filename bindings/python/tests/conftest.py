import pytest

import tilebase


@pytest.fixture
def table_file(tmp_path):
    path = tmp_path / "2x3.tilebase"
    tilebase.Table.generate("2x3").save(path)
    return path
