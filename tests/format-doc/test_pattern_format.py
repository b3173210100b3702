"""A reader of pattern tables, written from docs/format.md alone, agrees with a plain search."""

import math
import re
import struct
import zlib
from collections import deque
from functools import cache
from pathlib import Path

import pytest

from answers import ROOT

PINNED = sorted((ROOT / "tests/format-1/patterns").glob("*.tilebase"))
PAGE_SIZE = 4096

Cells = frozenset[int]
# The cell of each tile of a group, by its name, and the region of the blank.
Placing = tuple[tuple[int, ...], Cells]


def cells_of(bits: int) -> list[int]:
    return [cell for cell in range(16) if bits >> cell & 1]


class Patterns:
    def __init__(self, path: Path) -> None:
        self.file = path.read_bytes()
        assert struct.unpack_from("<8s3I", self.file) == (b"TILEBASE", 1, 2, 4096)
        *sides, _, count = self.file[24:28]
        self.columns, self.rows = sorted(sides)
        self.cells = range(self.rows * self.columns)
        self.homes = [
            (tuple(cells_of(tiles)), frozenset(cells_of(region)))
            for tiles, region in struct.iter_unpack("<HH", self.file[32 : 32 + 4 * count])
        ]
        self.neighbours = [self.find_neighbours(cell) for cell in self.cells]
        self.region, self.footprints = cache(self.find_region), cache(self.number_footprints)
        self.starts = [4096]
        for tiles, _ in self.homes:
            size = math.factorial(len(tiles)) * self.row_length(len(tiles))
            self.starts.append(self.starts[-1] + size)

    def find_neighbours(self, cell: int) -> Cells:
        row, column = divmod(cell, self.columns)
        return frozenset(
            other
            for other in self.cells
            if abs(other // self.columns - row) + abs(other % self.columns - column) == 1
        )

    def find_region(self, blank: int, occupied: Cells) -> Cells:
        found = [blank]
        for cell in found:
            found += self.neighbours[cell].difference(found, occupied)
        return frozenset(found)

    def number_footprints(self, tiles: int) -> dict[tuple[Cells, Cells], int]:
        order = []
        for bits in range(1 << len(self.cells)):
            if bits.bit_count() == tiles:
                occupied = frozenset(cells_of(bits))
                free = set(self.cells) - occupied
                while free:
                    region = self.region(min(free), occupied)
                    order.append((occupied, region))
                    free -= region
        return {footprint: number for number, footprint in enumerate(order)}

    def row_length(self, tiles: int) -> int:
        return math.ceil(len(self.footprints(tiles)) / 64) * 8

    def locate(self, table: int, placing: Placing) -> tuple[int, int, int]:
        """The rank, the footprint and the byte of an entry."""
        places, region = placing
        names = sorted(range(len(places)), key=places.__getitem__)
        rank = 0
        for read, name in enumerate(names):
            rank = rank * (len(names) - read) + sum(later < name for later in names[read:])
        footprint = self.footprints(len(names))[frozenset(places), region]
        row = self.starts[table] + rank * self.row_length(len(names))
        return rank, footprint, row + footprint // 8

    def splits(self, blank: int) -> list[list[tuple[int, int]]]:
        """The table and symmetry of each group, for a goal with its blank in that cell."""
        groups = list(struct.iter_unpack("BB", self.file[160 + 24 * blank :][:24]))
        splits = [[it for it in groups[at : at + 3] if it != (255, 0)] for at in (0, 3, 6, 9)]
        return [split for split in splits if split]

    def image(self, cell: int, symmetry: int) -> int:
        row, column = divmod(cell, self.columns)
        column = self.columns - 1 - column if symmetry & 1 else column
        row = self.rows - 1 - row if symmetry & 2 else row
        return column * self.columns + row if symmetry & 4 else row * self.columns + column


def search(patterns: Patterns, home: Placing) -> dict[Placing, int]:
    """The fewest moves of a group's own tiles, from each placing to its home."""
    distances, queue = {home: 0}, deque([home])
    while queue:
        places, region = placing = queue.popleft()
        for name, cell in enumerate(places):
            for target in region & patterns.neighbours[cell]:
                moved = (*places[:name], target, *places[name + 1 :])
                if (new := (moved, patterns.region(cell, frozenset(moved)))) not in distances:
                    distances[new] = distances[placing] + 1
                    queue.append(new)
    return distances


def test_a_file_is_pinned() -> None:
    assert PINNED


@pytest.mark.parametrize("path", PINNED, ids=lambda path: path.name)
def test_every_entry_is_bit_1_of_the_distance_and_the_cells_give_bit_0(path: Path) -> None:
    patterns = Patterns(path)
    for table, home in enumerate(patterns.homes):
        tiles, distances = len(home[0]), search(patterns, home)
        assert len(distances) == math.factorial(tiles) * len(patterns.footprints(tiles))
        for placing, distance in distances.items():
            _, footprint, byte = patterns.locate(table, placing)
            entry = patterns.file[byte] >> footprint % 8 & 1
            total = sum(sum(divmod(cell, patterns.columns)) for cell in placing[0] + home[0])
            assert 2 * entry + total % 2 == distance % 4


@pytest.mark.parametrize("path", [*PINNED, ROOT / "data/4x4.tilebase"], ids=lambda path: path.name)
def test_checksums_and_splits_are_as_the_page_says(path: Path) -> None:
    patterns = Patterns(path)
    file, end = patterns.file, math.ceil(patterns.starts[-1] / PAGE_SIZE) * PAGE_SIZE
    sums = [zlib.crc32(file[at : at + PAGE_SIZE]) for at in range(4096, end, PAGE_SIZE)]
    assert file[end:] == struct.pack(f"<{len(sums)}I", *sums)
    assert struct.unpack_from("<I4xI", file, 20) == (
        zlib.crc32(file[24:4096]),
        zlib.crc32(file[end:]),
    )
    for blank in patterns.cells:
        assert patterns.splits(blank)
        for split in patterns.splits(blank):
            covered = [blank]
            for table, symmetry in split:
                tiles, region = patterns.homes[table]
                assert patterns.image(blank, symmetry) in region
                covered += (it for it in patterns.cells if patterns.image(it, symmetry) in tiles)
            assert sorted(covered) == list(patterns.cells)


def test_worked_example_follows_its_own_steps() -> None:
    page = (ROOT / "docs/format.md").read_text(encoding="utf-8")
    page = page.partition("## Pattern tables")[2].partition("## Multi-tile")[0]
    [pair] = re.findall(r"The example goes from `(\S+)` to `(\S+)`", page)
    [ordinal] = re.findall(r"Cell \d+, (\w+) split, first group", page)
    patterns, boards = Patterns(ROOT / "data/4x4.tilebase"), [it.replace("/", "") for it in pair]
    splits = patterns.splits(boards[1].index("0"))
    table, symmetry = splits[["first", "second", "third", "fourth"].index(ordinal)][0]
    start, goal = (
        {tile: patterns.image(cell, symmetry) for cell, tile in enumerate(board)}
        for board in boards
    )
    by_home = {cell: tile for tile, cell in goal.items()}
    places = tuple(start[by_home[cell]] for cell in patterns.homes[table][0])
    region = patterns.region(start["0"], frozenset(places))
    rank, footprint, byte = patterns.locate(table, (places, region))
    entry = patterns.file[byte] >> footprint % 8 & 1
    assert f"table {table}, symmetry {symmetry} |" in page
    assert f"`rank` = {rank} |" in page
    assert f"`footprint` = {footprint} |" in page
    assert f"= {byte}, bit {footprint % 8}, which is **{entry}**" in page
