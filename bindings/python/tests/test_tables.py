import zlib

import pytest

import tilebase
from tilebase import Table

HEADER_SIZE = 4096


def test_a_table_survives_a_file_and_bytes(tmp_path):
    made = Table.generate((3, 2), metric="multi")
    made.save("saved.tilebase")
    data = (tmp_path / "saved.tilebase").read_bytes()
    assert made.to_bytes() == data
    opened = Table.open("saved.tilebase")
    assert (made.path, opened.path) == (None, tmp_path / "saved.tilebase")
    for table in (opened, Table.from_bytes(data), Table.from_bytes(memoryview(data))):
        table.verify()
        assert (table.shape, table.metric, table.size) == ((3, 2), "multi", len(data))
        assert table.checksum == zlib.crc32(data[HEADER_SIZE:])
        assert table.solve("103254") == "d2"


def test_the_builtin_table_has_the_published_diameter():
    assert Table.builtin().diameter == 31
    assert repr(Table.builtin()) == "<tilebase.Table 3x3 single>"


def test_a_table_does_not_follow_the_buffer_it_came_from(table_file):
    data = bytearray(table_file.read_bytes())
    table = Table.from_bytes(data)
    data[:] = bytes(len(data))
    assert table.distance("123045") == 2


def test_generating_to_a_path_opens_that_file(tmp_path):
    assert Table.generate("2x2", path="2x2.tilebase").path == tmp_path / "2x2.tilebase"


def test_an_installed_table_is_found_either_way_round(tmp_path):
    path = Table.install("2x3")
    found = Table.find("3x2")
    assert path.parent == tmp_path / "tables"
    assert (found.path, found.shape) == (path, (3, 2))


def test_progress_rises_to_one():
    fractions = []
    Table.generate("2x4", threads=2, progress=fractions.append)
    assert fractions == sorted(fractions)
    assert fractions[0] < fractions[-1] == 1


def test_an_error_in_progress_is_not_lost():
    with pytest.raises(ZeroDivisionError):
        Table.generate("2x3", progress=lambda fraction: fraction / 0)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: b"", "the file is empty"),
        (lambda data: data[:100], "cut off inside its header"),
        (lambda data: data[:-1], r"cut off: it has \d+ of its .* tilebase.Table.generate\("),
        (lambda data: b"\x89PNG" + data[4:], "this is not a table"),
        (lambda data: data[:8] + b"\2" + data[9:], "format version 2.*upgrade tilebase"),
        (lambda data: data[:-1] + bytes([data[-1] ^ 1]), "do not match their checksum"),
    ],
)
def test_a_short_foreign_newer_or_damaged_file_is_refused(table_file, spoil, message):
    data = spoil(table_file.read_bytes())
    table_file.write_bytes(data)
    with pytest.raises(tilebase.TableError, match=f"2x3.tilebase: .*{message}"):
        Table.open(table_file)
    with pytest.raises(tilebase.TableError, match=message):
        Table.from_bytes(data)


def test_verify_finds_damage_done_after_opening(table_file):
    table = Table.open(table_file)
    with table_file.open("r+b") as file:
        file.seek(HEADER_SIZE + 1)
        file.write(b"\x7f")
    with pytest.raises(tilebase.TableError, match="damaged"):
        table.verify()


def test_file_errors_are_those_of_python(tmp_path):
    with pytest.raises(FileNotFoundError) as caught:
        Table.open("absent.tilebase")
    assert caught.value.filename == "absent.tilebase"
    with pytest.raises(IsADirectoryError, match="name the table file inside it"):
        Table.open(tmp_path)
    with pytest.raises(FileNotFoundError, match="absent"):
        Table.builtin().save("absent/3x3.tilebase")


@pytest.mark.parametrize(
    "use",
    [
        lambda table: table.distance("123450"),
        lambda table: table.distances(["123450"]),
        lambda table: table.sample(1),
        lambda table: table.save("copy.tilebase"),
        lambda table: table.__enter__(),
        lambda table: table.__reduce__(),
    ],
)
def test_a_closed_table_says_so(table_file, use):
    with Table.open(table_file) as table:
        assert not table.closed
    table.close()
    assert table.closed
    assert "closed" in repr(table)
    with pytest.raises(ValueError, match="the table is closed"):
        use(table)
