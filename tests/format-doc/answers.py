"""The rows of data/known-answers.tsv, and of other files with its columns."""

import csv
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
KNOWN_ANSWERS = ROOT / "data/known-answers.tsv"


class Answer(NamedTuple):
    shape: str
    metric: str
    start: str
    goal: str
    distance: str
    next: str


def read_answers(path: Path) -> list[Answer]:
    with path.open(newline="") as file:
        return [Answer(**row) for row in csv.DictReader(file, delimiter="\t")]


def sides(shape: str) -> tuple[int, int]:
    rows, columns = shape.split("x")
    return int(rows), int(columns)


def cells(board: str) -> str:
    return board.replace("/", "")


def tables_for(shape: str, metric: str) -> set[str]:
    """The names of the fixtures that serve a shape: its own table, and that of its transpose."""
    rows, columns = sides(shape)
    return {f"{rows}x{columns}-{metric}.tilebase", f"{columns}x{rows}-{metric}.tilebase"}
