"""From format 1: the files, whatever happens on the way. test_stored_game.py has the play."""

import itertools
import json
import os
import signal
import tempfile
import tracemalloc
import zlib

import pytest

from pbem.errors import Fault
from pbem.game.people.roster import extra
from pbem.store import disk
from pbem.store.backup import backup
from pbem.store.data_dir import DataDir
from pbem.store.model.actions import Run, RunKey, RunMark
from pbem.store.model.entries import Entry
from pbem.store.model.troubles import RefereeLoop, RejectedByGateway, Undelivered, UnprovenLoop
from pbem.store.restore import restore
from tests.store.archives import PLAYED, unpack
from tests.store.sample import contents
from tests.store.test_crashes import fail_at

GAME = "games/derelict"


@pytest.fixture
def old(tmp_path):
    """Makes a data directory in format 1, with two games and their mailbox."""
    numbers = itertools.count()
    return lambda: unpack(PLAYED / "format-1-mail.zip", tmp_path / str(next(numbers))) / "data"


def everything(data, **options):
    with DataDir(data, **options) as opened:
        stores = (opened.mailbox("main"), opened.game("derelict", ""), opened.game("crypt", ""))
        return [(store.state, list(store.history(Entry))) for store in stores]


def files(data):
    return sorted(path.name for path in (data / GAME).iterdir())


def edit(data, change):
    path = data / GAME / "state.json"
    tables = json.loads(path.read_bytes())
    change(tables["book"]["1"])
    path.write_text(json.dumps(tables))


def test_the_writer_migrates_once_and_shows_its_progress(old):
    data, steps = old(), []
    migrated = everything(data, write=True, progress=lambda *step: steps.append(step))
    assert [done == total for label, done, total in steps if label == f"Upgrading {GAME}"][-1]
    assert json.loads((data / GAME / "state.json").read_bytes())["commit"]["1"]["format"] == 2
    assert [path for path in data.glob("*/*/*") if path.stat().st_mode & 0o077] == []
    assert everything(data, write=True, progress=lambda *_: pytest.fail("again")) == migrated


def test_a_reader_sees_the_same_and_leaves_no_trace(old, tmp_path, monkeypatch):
    data = old()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    before = contents(tmp_path)
    seen = everything(data)
    assert contents(tmp_path) == before
    assert seen == everything(data, write=True)


def killed_at(step, data):
    """Whether a writer that opens the data gets as far as this file operation, where it is killed."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, -signal.SIGKILL)
        return bool(status)
    steps = itertools.count()

    def dying(real):
        def call(*args, **options):
            if next(steps) == step:
                os.kill(os.getpid(), signal.SIGKILL)
            return real(*args, **options)

        return call

    try:
        os.fsync, os.replace, os.open, disk.open = map(dying, (os.fsync, os.replace, os.open, open))
        everything(data, write=True)
        os._exit(0)
    finally:
        os._exit(1)


def test_a_kill_at_each_file_operation_loses_nothing(old, tmp_path):
    expected = everything(old(), write=True)
    for step in itertools.count():
        if not killed_at(step, data := old()):
            break
        assert everything(data) == expected
        backup(data, tmp_path / "backup.zip")
        restore(tmp_path / "backup.zip", restored := data.with_name("restored"))
        assert everything(restored) == everything(data, write=True) == expected
        assert files(data) == ["journal.jsonl", "state.json"]
    assert step > 40


def test_a_full_disk_at_any_point_loses_nothing(old):
    expected = everything(old(), write=True)
    for step in itertools.count(1, 7):  # each entry is a write of its own
        data = old()
        with pytest.MonkeyPatch.context() as patch:
            fail_at(patch, step)
            try:
                everything(data, write=True)
                break
            except Fault as fault:
                assert "free space" in str(fault)
        assert everything(data) == everything(data, write=True) == expected
    assert step > 100


@pytest.mark.parametrize("backs_up", [False, True])
def test_a_reader_that_the_writer_overtakes_starts_again(old, tmp_path, monkeypatch, backs_up):
    data, expected = old(), everything(old())

    def overtaken(path, mode):
        if path == str(data / GAME / "journal.jsonl"):
            monkeypatch.undo()
            everything(data, write=True)
        return open(path, mode)

    monkeypatch.setattr("pbem.store.journal.open", overtaken, raising=False)
    if backs_up:
        backup(data, tmp_path / "backup.zip")
        restore(tmp_path / "backup.zip", tmp_path / "restored")
    assert everything(tmp_path / "restored" if backs_up else data) == expected
    assert (data / "index.sqlite").exists()


@pytest.mark.parametrize("write", [True, False])
@pytest.mark.parametrize(
    ("name", "was", "now"),
    [
        ("journal.jsonl", b"Turn 1", b"Turn 2"),
        ("journal.jsonl", b'"Seen"', b'"Seem"'),
        ("journal.jsonl", b"{", b"["),
        ("state.json", b'"seeds"', b'"weeds"'),
        ("state.json", b'"state"', b'"slate"'),
    ],
)
def test_damaged_data_is_refused_and_left_as_it_was(old, name, was, now, write):
    path = (data := old()) / GAME / name
    path.write_bytes(path.read_bytes().replace(was, now, 1))
    before = contents(data / GAME)
    with pytest.raises(Fault, match="pbem restore FILE"):
        everything(data, write=write)
    assert contents(data / GAME) == before


def test_a_torn_tail_does_not_count(old):
    with open((data := old()) / GAME / "journal.jsonl", "ab") as journal:
        journal.write(b'{"type":"Seen","id":"4"}\n{"ty')
    assert everything(data, write=True) == everything(old())


@pytest.mark.parametrize("write", [True, False])
def test_a_game_whose_first_commit_had_only_begun_is_new(old, write):
    edit(data := old(), lambda document: document.update(state=None, journal_length=0, journal_crc=0))
    with DataDir(data, write=write) as opened:
        assert opened.game("derelict", "crs").new


def test_troubles_become_codes_and_an_unknown_one_is_dropped(old):
    troubles = [
        {"phrase": "undelivered", "facts": {"recipient": "a@example.org, b@example.org", "cause": "550 No"}},
        {"phrase": "since_renamed", "facts": {"name": "Ann"}},
        {"phrase": "rejected", "facts": {"cause": "Too long"}},
        {"phrase": "unproven_loops", "facts": {"name": "Ann"}},
        {"phrase": "referee_loops", "facts": {}},
    ]
    edit(data := old(), lambda document: document["state"]["game"].update(troubles=troubles))
    with DataDir(data) as opened:
        assert opened.game("derelict", "").state.game.troubles == [
            Undelivered(("a@example.org", "b@example.org"), "550 No"),
            RejectedByGateway("Too long"),
            UnprovenLoop("Ann"),
            RefereeLoop(),
        ]


def test_failed_tries_follow_a_character_who_was_renamed(old):
    runs = {
        "Annie|Door": {"character": "Ann", "marks": {"1": "failed", "after 1": "reopened"}},
        "Robert|Door": {"character": "Bob", "marks": {"2": "failed"}},
        "Bob|Door": {"character": "Bob", "marks": {"3": "failed"}},
        "Cat (secret)|#H1": {"character": "Cat (secret)", "marks": {"H1": "failed"}},
    }
    edit(data := old(), lambda document: document["state"]["game"].update(runs=runs))
    with DataDir(data) as opened:
        game = opened.game("derelict", "").state.game
    ann, bob, cat = game.characters
    assert game.runs == [
        Run(RunKey(ann, "Door"), [RunMark("1", "failed"), RunMark("1", "reopened")]),
        Run(RunKey(extra("Robert").id, "Door"), [RunMark("2", "failed")]),
        Run(RunKey(bob, "Door"), [RunMark("3", "failed")]),
        Run(RunKey(cat, first="H1", by_referee=True), [RunMark("H1", "failed")]),
    ]


def test_memory_does_not_grow_with_the_journal(old, monkeypatch):
    monkeypatch.setattr("pbem.store.journal._BATCH_BYTES", 1 << 16)
    path = (data := old()) / GAME / "journal.jsonl"
    long = path.read_bytes() * 80
    path.write_bytes(long)
    edit(data, lambda document: document.update(journal_length=len(long), journal_crc=zlib.crc32(long)))
    with DataDir(data, write=True) as opened:
        tracemalloc.start()
        opened.game("derelict", "")
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert peak < len(long) / 5
