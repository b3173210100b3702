"""The reader printed in docs/format.md works, and the page is true of real files."""

import doctest
import math
import re
import struct
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import pytest

from answers import KNOWN_ANSWERS, ROOT, cells, read_answers, sides, tables_for

PAGE = (ROOT / "docs/format.md").read_text(encoding="utf-8").split("\n## Pattern tables")[0]
[SOURCE] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
READER: dict[str, Any] = {}
exec(SOURCE, READER)
load, distance = cache(READER["load"]), READER["distance"]

PUBLISHED = ROOT / "data/3x3.tilebase"
RELEASED = [PUBLISHED, *sorted((ROOT / "tests/format-1").glob("*.tilebase"))]
SOLVED = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]


def grid(board: str, shape: str) -> Any:
    return np.array([int(cell) for cell in cells(board)]).reshape(sides(shape))


@pytest.mark.parametrize("task", [["format", "--check"], ["check"]])
def test_reader_is_formatted_and_linted(task: list[str]) -> None:
    command = [sys.executable, "-m", "ruff", *task, "--stdin-filename", "reader.py"]
    result = subprocess.run(command, input=SOURCE, text=True, cwd=Path(__file__).parent)
    assert result.returncode == 0


def test_session_prints_what_the_page_shows(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(ROOT)
    [session] = re.findall(r"```pycon\n(.*?)```", PAGE, re.DOTALL)
    example = doctest.DocTestParser().get_doctest(session, READER, "format.md", None, None)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted > 0
    assert failed == 0


def test_worked_example_follows_its_own_steps() -> None:
    def spaced(numbers: list[int]) -> str:
        return "`" + " ".join(map(str, numbers)) + "`"

    [pair] = re.findall(r"The example goes from `(\S+)` to `(\S+)`", PAGE)
    start, goal = ([int(cell) for cell in cells(board)] for board in pair)
    file, home = PUBLISHED.read_bytes(), goal.index(0)
    *order, plane, parity = struct.unpack_from("<9B7xHH", file, 40 + 20 * home)
    start, goal = [start[cell] for cell in order], [goal[cell] for cell in order]
    blank = start.index(0)
    names = [[other for other in goal if other].index(tile) for tile in start if tile]
    digits = [sum(later < name for later in names[i:]) for i, name in enumerate(names)]
    rank = sum(digit * math.factorial(7 - i) for i, digit in enumerate(digits))
    offset = 4096 + plane * 181440 + blank * 20160 + rank // 2

    assert sum(digits) % 2 == parity >> blank & 1
    assert re.findall(r"^\| \d \| [A-Z].* \| (.*) \|$", PAGE, re.MULTILINE) == [
        f"Cell {home}: order {spaced(order)}, plane {plane}, parity {parity}",
        f"Start {spaced(start)}, goal {spaced(goal)}",
        f"`blank` = {blank}",
        spaced(names),
        spaced(digits),
        f"The sum {sum(digits)} is even and bit {blank} is 0, so go on",
        f"`rank` = {rank}",
        f"4096 + {plane * 181440} + {blank * 20160} + {rank // 2} = {offset}, "
        f"which holds **{file[offset]}**",
    ]


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_bytes_that_the_reader_skips_are_as_described(path: Path) -> None:
    file, (views, planes) = path.read_bytes(), load(path)
    size = planes.shape[1]
    assert file[26] == ("multi" in path.name)
    assert planes[0].size == math.factorial(size) // 2
    for half in views.values():
        assert not any(half[size:].tobytes())
        assert not any(order[size:].any() for order, _, _ in half)

    counts = [len(planes)]
    for plane in planes:
        histogram = np.bincount(plane.ravel())
        counts += [len(histogram), *histogram]
    assert file[680:4096] == np.array(counts, "<u8").tobytes().ljust(4096 - 680, b"\0")


def test_reader_gives_the_known_answers_either_way_round(fixtures: Path) -> None:
    for row in read_answers(KNOWN_ANSWERS):
        start, goal = grid(row.start, row.shape), grid(row.goal, row.shape)
        for table in tables_for(row.shape, row.metric):
            assert distance(load(fixtures / table), start, goal) == int(row.distance), (table, row)


def test_reader_agrees_with_the_library(fixtures: Path) -> None:
    rows = read_answers(fixtures / "library-answers.tsv")
    puzzles = list(product(["3x3", "2x4", "4x2"], ["single", "multi"]))
    assert Counter(row[:2] for row in rows) == dict.fromkeys(puzzles, 100_000)
    tables = {puzzle: load(fixtures / "{}-{}.tilebase".format(*puzzle)) for puzzle in puzzles}
    for row in rows:
        start, goal = grid(row.start, row.shape), grid(row.goal, row.shape)
        assert distance(tables[row.shape, row.metric], start, goal) == int(row.distance), row


def with_byte(offset: int, value: int) -> bytes:
    file = bytearray(PUBLISHED.read_bytes())
    file[offset] = value
    return bytes(file)


BAD_FILES = {
    "empty": (b"", "not a whole tilebase table"),
    "short header": (PUBLISHED.read_bytes()[:100], "not a whole tilebase table"),
    "short planes": (PUBLISHED.read_bytes()[:-1], "cut off"),
    "too long": (PUBLISHED.read_bytes() + b"\0", "damaged"),
    "foreign": (with_byte(0, ord("F")), "not a whole tilebase table"),
    "newer version": (with_byte(8, 2), "format version 1"),
    "unknown kind": (with_byte(12, 2), "kind 1"),
    "damaged header": (with_byte(40, 1), "damaged"),
    "damaged planes": (with_byte(5000, 99), "damaged"),
}


@pytest.mark.parametrize("defect", BAD_FILES)
def test_reader_refuses_a_bad_file(tmp_path: Path, defect: str) -> None:
    contents, message = BAD_FILES[defect]
    (tmp_path / "bad.tilebase").write_bytes(contents)
    with pytest.raises(ValueError, match=message):
        load(tmp_path / "bad.tilebase")


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ([[1, 2, 3], [4, 5, 6], [7, 7, 0]], "each of 0 to 8 once"),
        ([[1, 2, 3], [4, 5, 6], [7, 8, 9]], "each of 0 to 8 once"),
        ([[1, 2, 3], [4, 5, 6], [7, 8, 256]], "each of 0 to 8 once"),
        ([[1, 2, 3], [4, 5, 6], [7, 8, -1]], "each of 0 to 8 once"),
        ([[1, 2, 3], [4, 5, 0]], "one shape"),
        ([1, 2, 3, 4, 5, 6, 7, 8, 0], "one shape"),
    ],
)
def test_reader_refuses_an_invalid_board(board: object, message: str) -> None:
    for start, goal in [(board, SOLVED), (SOLVED, board), (board, board)]:
        with pytest.raises(ValueError, match=message):
            distance(load(PUBLISHED), start, goal)
