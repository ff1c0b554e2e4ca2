import shutil
import sqlite3
from contextlib import closing

import pytest

from pbem.errors import Fault
from pbem.store.index import drop_index
from tests.store.sample import Note, contents, data_dir, game, play, posts, stage

STATE, JOURNAL = "games/derelict/state.json", "games/derelict/journal.jsonl"
both = pytest.mark.parametrize("write", [True, False])


def spoil(path, change):
    path.write_bytes(change(path.read_bytes())) if change else path.unlink()


@both
@pytest.mark.parametrize(
    ("name", "change"),
    [
        (STATE, None),
        (STATE, lambda old: b""),
        (STATE, lambda old: b"{}"),
        (STATE, lambda old: b"[]"),
        (STATE, lambda old: old[:-20]),
        (STATE, lambda old: bytes(len(old))),
        (STATE, lambda old: old.replace(b'"posts":3', b'"posts":"\xff"')),
        (STATE, lambda old: old.replace(b'"format":2', b'"format":3')),
        (STATE, lambda old: old.replace(b'"tally"', b'"telly"')),
        (STATE, lambda old: old.replace(b'"id"', b'"di"')),
        (STATE, lambda old: old.replace(b'"1":', b'"one":')),
        (STATE, lambda old: old.replace(b'"journal_length":', b'"journal_length":-')),
        (JOURNAL, None),
        (JOURNAL, lambda old: old[:-1]),
        (JOURNAL, lambda old: bytes(len(old))),
    ],
)
def test_damage_is_refused_with_the_way_back(tmp_path, name, change, write):
    play(tmp_path, 3)
    spoil(tmp_path / name, change)
    before = contents(tmp_path / "games")
    with pytest.raises(Fault, match="pbem restore FILE"):
        posts(tmp_path, write)
    assert contents(tmp_path / "games") == before


@both
def test_a_changed_byte_is_noticed_when_the_journal_is_indexed(tmp_path, write):
    play(tmp_path, 3)
    spoil(tmp_path / JOURNAL, lambda old: old.replace(b"xx", b"xy", 1))
    drop_index(tmp_path)
    with pytest.raises(Fault, match="checksum"):
        posts(tmp_path, write)


def test_a_torn_tail_does_not_count_and_is_written_over(tmp_path):
    play(tmp_path, 3)
    spoil(tmp_path / JOURNAL, lambda old: old + b'{"type":"Post","id":"4"}\n{"ty' * 99)
    drop_index(tmp_path)
    assert posts(tmp_path) == 3
    play(tmp_path, 1)
    assert posts(tmp_path) == 4
    assert (tmp_path / JOURNAL).read_bytes().count(b"\n") == 8


@both
@pytest.mark.parametrize(
    "change",
    [None, lambda old: b"", lambda old: b"junk" * 999, lambda old: old[:9000]]
    + [lambda old, at=page * 4096: old[:at] + bytes(4096) + old[at + 4096 :] for page in range(9)],
)
def test_a_lost_or_damaged_index_is_rebuilt(tmp_path, change, write):
    play(tmp_path, 3)
    play(tmp_path, 2, "games/other")
    spoil(tmp_path / "index.sqlite", change)
    assert (posts(tmp_path, write), posts(tmp_path, write, "games/other")) == (3, 2)
    play(tmp_path, 1)
    assert posts(tmp_path, write) == 4


@both
def test_an_index_of_another_version_is_rebuilt(tmp_path, write):
    play(tmp_path, 3)
    with closing(sqlite3.connect(tmp_path / "index.sqlite")) as db:
        db.executescript("DROP TABLE keys; PRAGMA user_version = 99;")
    assert posts(tmp_path, write) == 3


@both
@pytest.mark.parametrize("count", [1, 3, 6])
def test_an_index_of_another_history_is_not_believed(tmp_path, count, write):
    play(tmp_path / "ours", 3)
    with data_dir(tmp_path / "theirs") as opened:
        game(opened).add(Note("elsewhere"))
        for _ in range(count):
            stage(game(opened))
        game(opened).commit()
    shutil.copytree(tmp_path / "theirs/games", tmp_path / "ours/games", dirs_exist_ok=True)
    assert posts(tmp_path / "ours", write) == count


def test_a_data_dir_that_is_a_file_is_a_fault(tmp_path):
    (tmp_path / "data").touch()
    with pytest.raises(Fault, match="Cannot write in"):
        data_dir(tmp_path / "data")
