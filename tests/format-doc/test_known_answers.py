"""data/known-answers.tsv is right, covers what it says, and the command agrees with it."""

import subprocess
from itertools import groupby
from pathlib import Path

import pytest

from answers import KNOWN_ANSWERS, Answer, cells, read_answers, sides, tables_for
from search import Search
from write_known_answers import METRICS, SHAPES

each_shape = pytest.mark.parametrize("shape", SHAPES)
each_metric = pytest.mark.parametrize("metric", METRICS)


def known(shape: str, metric: str) -> list[Answer]:
    return [row for row in read_answers(KNOWN_ANSWERS) if row[:2] == (shape, metric)]


def test_no_row_escapes_these_tests() -> None:
    found = {row[:2] for row in read_answers(KNOWN_ANSWERS)}
    assert found == {(shape, metric) for shape in SHAPES for metric in METRICS}


@each_shape
@each_metric
def test_breadth_first_search_gives_every_answer(shape: str, metric: str) -> None:
    for goal, rows in groupby(known(shape, metric), lambda row: row.goal):
        search = Search(shape, metric, cells(goal))
        for row in rows:
            assert search.answer(cells(row.start)) == (row.distance, row.next), row


@each_shape
@each_metric
def test_every_goal_blank_has_reachable_and_unreachable_starts(shape: str, metric: str) -> None:
    rows, columns = sides(shape)
    found = {(cells(row.goal).index("0"), row.distance == "-1") for row in known(shape, metric)}
    assert len(found) == 2 * rows * columns


@each_shape
@each_metric
def test_command_gives_every_answer(tilebase: str, fixtures: Path, shape: str, metric: str) -> None:
    rows = known(shape, metric)
    queries = "".join(f"{row.start}\t{row.goal}\n" for row in rows)
    for table in tables_for(shape, metric):
        command = [tilebase, "batch", "--table", str(fixtures / table), "--metric", metric]
        command += ["--fields", "distance,next"]
        output = subprocess.check_output(command, input=queries, text=True)
        assert output.splitlines() == [f"{row.distance}\t{row.next}" for row in rows]
