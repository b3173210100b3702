"""A reader of multi-tile pattern tables, from docs/format.md alone, agrees with a plain search."""

import itertools
import math
import re
import struct
import zlib
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

import pytest

from answers import KNOWN_ANSWERS, ROOT, cells, read_answers

Cell = TypeVar("Cell")
# A segment, and a word.
Rail = tuple[int, int]

FILE = (ROOT / "tests/format-1/multi-patterns/3x3.tilebase").read_bytes()
SIDE, COLOURINGS = FILE[24], FILE[27]
TILES = SIDE * SIDE - 1
HOMES = [
    (row, word)
    for row in range(2)
    for word in struct.unpack_from(f"<{COLOURINGS}I", FILE, 32 + 16 * row)
]


def colours_of(word: int) -> list[int]:
    return [word >> 2 * nth & 3 for nth in range(TILES)]


def word_of(colours: Iterable[int]) -> int:
    return sum(colour << 2 * nth for nth, colour in enumerate(colours))


WORDS = sorted({word_of(order) for order in itertools.permutations(colours_of(HOMES[0][1]))})
SEGMENT_LENGTH = math.ceil(len(WORDS) / 64) * 8


def transposed(board: Sequence[Cell]) -> list[Cell]:
    return [board[column * SIDE + row] for row in range(SIDE) for column in range(SIDE)]


def rails(board: Sequence[int | None]) -> list[Rail]:
    """The segment and word of both rails of a coloured board, whose blank is None."""
    return [
        (axis * SIDE + read.index(None) // SIDE, word_of(it for it in read if it is not None))
        for axis, read in enumerate([board, transposed(board)])
    ]


def neighbours(rail: Rail) -> Iterator[Rail]:
    (axis, line), colours = divmod(rail[0], SIDE), colours_of(rail[1])
    for blank in range(line * SIDE, line * SIDE + SIDE):
        read = [*colours[:blank], None, *colours[blank:]]
        yield rails(transposed(read) if axis else read)[1 - axis]


def search(home: Rail) -> dict[Rail, int]:
    distances, queue = {home: 0}, deque([home])
    while queue:
        rail = queue.popleft()
        for other in neighbours(rail):
            if other not in distances:
                distances[other] = distances[rail] + 1
                queue.append(other)
    return distances


DISTANCES = [search(home) for home in HOMES]


def locate(table: int, rail: Rail) -> tuple[int, int]:
    rank = WORDS.index(rail[1])
    return rank, 4096 + (2 * SIDE * table + rail[0]) * SEGMENT_LENGTH + rank // 8


def coloured(start: str, goal: str, table: int) -> list[int | None]:
    colours = dict(zip(goal.replace("0", ""), colours_of(HOMES[table][1]), strict=True))
    return [colours.get(tile) for tile in start]


def bound(start: str, goal: str) -> int:
    def turned(board: Sequence[str], by_column: int, upside_down: bool, mirrored: bool) -> str:
        board = transposed(board) if by_column else board
        rows = [board[first : first + SIDE] for first in range(0, SIDE * SIDE, SIDE)]
        rows = rows[::-1] if upside_down else rows
        return "".join(tile for row in rows for tile in (row[::-1] if mirrored else row))

    def changes(first_axis: int, last_axis: int) -> Iterator[int]:
        line = divmod(goal.index("0"), SIDE)[last_axis]
        for mirrored in [False, True]:
            boards = [turned(it, last_axis, line > 1, mirrored) for it in (start, goal)]
            for table, (row, _) in enumerate(HOMES):
                if row == boards[1].index("0") // SIDE:
                    both = rails(coloured(boards[0], boards[1], table))
                    yield DISTANCES[table][both[first_axis ^ last_axis]]

    return 1 + min(max(changes(*axes)) for axes in itertools.product([0, 1], repeat=2))


def test_header_and_checksums_are_as_the_page_says() -> None:
    assert struct.unpack_from("<8s3I", FILE) == (b"TILEBASE", 1, 3, 4096)
    end = 4096 + math.ceil(len(HOMES) * 2 * SIDE * SEGMENT_LENGTH / 4096) * 4096
    sums = [zlib.crc32(FILE[at : at + 4096]) for at in range(4096, end, 4096)]
    assert FILE[end:] == struct.pack(f"<{len(sums)}I", *sums)
    expected = zlib.crc32(FILE[24:4096]), zlib.crc32(FILE[end:])
    assert struct.unpack_from("<I4xI", FILE, 20) == expected


@pytest.mark.parametrize("table", range(len(HOMES)))
def test_each_entry_is_bit_1_of_its_distance(table: int) -> None:
    assert len(DISTANCES[table]) == 2 * SIDE * len(WORDS)
    for rail, distance in DISTANCES[table].items():
        rank, byte = locate(table, rail)
        assert 2 * (FILE[byte] >> rank % 8 & 1) + rail[0] // SIDE == distance % 4


def test_no_bound_is_over_a_known_distance() -> None:
    known = [it for it in read_answers(KNOWN_ANSWERS) if (it.shape, it.metric) == ("3x3", "multi")]
    gaps = [
        int(it.distance) - bound(cells(it.start), cells(it.goal))
        for it in known
        if int(it.distance) > 0
    ]
    assert min(gaps) == 0


def test_worked_example_follows_its_own_steps() -> None:
    page = (ROOT / "docs/format.md").read_text(encoding="utf-8").partition("## Multi-tile")[2]
    [pair] = re.findall(r"The example goes from `(\S+)` to `(\S+)`", page)
    start, goal = map(cells, pair)
    rail = rails(coloured(start, goal, 0))[0]
    rank, byte = locate(0, rail)
    assert f"`{' '.join(map(str, colours_of(rail[1])))}`: `rank` = {rank} |" in page
    assert f"= {byte}, bit {rank % 8}, which is **{FILE[byte] >> rank % 8 & 1}**" in page
    assert f"is **{DISTANCES[0][rail]}** changes from home" in page
    assert f"the bound is **{bound(start, goal)}**" in page
