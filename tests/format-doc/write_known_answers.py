"""Chooses the pairs of data/known-answers.tsv, and answers them by breadth-first search."""

import random
from collections.abc import Iterator
from itertools import product

from answers import KNOWN_ANSWERS, Answer, sides
from search import Search, swap

SHAPES = ["2x2", "2x3", "3x2", "2x4", "4x2", "3x3"]
METRICS = ["single", "multi"]


def starts(search: Search, chance: random.Random) -> list[str]:
    """The goal, a farthest board, and a reachable and an unreachable one for each row's blank."""
    boards = list(search.distances)
    chosen = [boards[0], boards[-1]]
    for row in range(search.rows):
        board = chance.choice([b for b in boards if b.index("0") // search.columns == row])
        chosen += [board, swap(board, "1", "2")]
    return list(dict.fromkeys(chosen))


def with_row_breaks(board: str, columns: int) -> str:
    return "/".join(board[cell : cell + columns] for cell in range(0, len(board), columns))


def known_answers() -> Iterator[Answer]:
    chance = random.Random(1)
    for shape, metric in product(SHAPES, METRICS):
        rows, columns = sides(shape)
        for blank in range(rows * columns):
            tiles = chance.sample(range(1, rows * columns), rows * columns - 1)
            goal = "".join(map(str, [*tiles[:blank], 0, *tiles[blank:]]))
            search = Search(shape, metric, goal)
            for start in starts(search, chance):
                pair = with_row_breaks(start, columns), with_row_breaks(goal, columns)
                yield Answer(shape, metric, *pair, *search.answer(start))


if __name__ == "__main__":
    lines = ["\t".join(row) + "\n" for row in [Answer._fields, *known_answers()]]
    KNOWN_ANSWERS.write_text("".join(lines), newline="\n")
