import random
import time
import zipfile
from pathlib import Path

import pytest

from pbem.errors import Fault, UsageError
from pbem.store.backup import backup
from pbem.store.restore import restore
from tests.store.sample import contents, data_dir, play, posts


@pytest.fixture
def data(tmp_path):
    play(tmp_path / "data", 3)
    play(tmp_path / "data", 1, "mailboxes/main")
    (tmp_path / "data/tokens").mkdir()
    (tmp_path / "data/tokens/main.json").write_text("old")
    return tmp_path / "data"


@pytest.fixture
def saved(data, tmp_path):
    backup(data, tmp_path / "saved.zip")
    return tmp_path / "saved.zip"


def test_an_archive_is_private_and_has_mailboxes_first_and_no_index(saved):
    assert saved.stat().st_mode & 0o777 == 0o600
    with zipfile.ZipFile(saved) as zipped:
        tops = [name.split("/")[0] for name in zipped.namelist()]
    assert tops == ["mailboxes", "mailboxes", "games", "games", "tokens", "pbem-backup.txt"]


def test_restore_on_a_new_machine(saved, tmp_path):
    steps = []
    assert restore(saved, new := tmp_path / "new", lambda *step: steps.append(step)) is None
    assert (posts(new, write=True), posts(new, name="mailboxes/main")) == (3, 1)
    assert (new / "tokens/main.json").read_text() == "old"
    assert [path for path in new.rglob("*") if path.stat().st_mode & 0o077] == []
    assert steps[-1][1] == steps[-1][2]


def test_restore_keeps_the_present_data_and_tokens_and_notes_the_time(data, saved):
    play(data, 2)
    (data / "tokens/main.json").write_text("new")
    with data_dir(data) as opened:
        assert opened.restored_at == 0
    began = time.time()
    aside = restore(saved, data)
    assert (posts(data, write=True), posts(aside)) == (3, 5)
    assert (data / "tokens/main.json").read_text() == "new"
    with data_dir(data) as opened:
        assert began <= opened.restored_at <= time.time()


def test_restore_is_refused_beside_the_daemon(data, saved):
    with data_dir(data), pytest.raises(Fault, match="already running"):
        restore(saved, data)


def test_a_damaged_archive_is_refused_or_makes_no_difference(data, saved):
    chance, good, refusals = random.Random(1), saved.read_bytes(), 0
    for turn in range(150):
        at = chance.randrange(len(good))
        flipped = good[:at] + bytes([good[at] ^ 1 << chance.randrange(8)]) + good[at + 1 :]
        saved.write_bytes(flipped if turn % 5 else good[:at])
        before = contents(data)
        try:
            restore(saved, data)
        except Fault:
            refusals += 1
            assert contents(data) == before
        assert posts(data) == 3
    assert refusals > 75


@pytest.mark.parametrize("name", ["../out.json", "games/../state.json", "games/a/b/state.json", "lock"])
def test_odd_paths_are_refused(data, tmp_path, name):
    with zipfile.ZipFile(tmp_path / "odd.zip", "w") as zipped:
        zipped.writestr(name, "{}")
        zipped.writestr("pbem-backup.txt", name)
    before = contents(tmp_path)
    with pytest.raises(Fault, match="no part of a data directory"):
        restore(tmp_path / "odd.zip", data)
    assert contents(tmp_path) == before


def test_a_restore_cut_short_never_opens_as_an_empty_game(data, saved):
    def rename(path, target, real=Path.rename):
        if target == data / "games":
            raise OSError("power cut")
        return real(path, target)

    with pytest.MonkeyPatch.context() as patch, pytest.raises(Fault, match="power cut"):
        patch.setattr(Path, "rename", rename)
        restore(saved, data)
    with pytest.raises(Fault, match="pbem restore FILE"):
        data_dir(data)
    restore(saved, data)
    assert posts(data, write=True) == 3


def test_damaged_data_does_not_replace_a_good_backup(data, saved):
    good = saved.read_bytes()
    journal = data / "games/derelict/journal.jsonl"
    journal.write_bytes(journal.read_bytes().replace(b"xx", b"xy", 1))
    with pytest.raises(Fault, match="checksum"):
        backup(data, saved)
    assert saved.read_bytes() == good


def test_backup_replaces_only_a_backup(data, saved, tmp_path):
    play(data, 1)
    backup(data, saved)
    restore(saved, tmp_path / "new")
    assert posts(tmp_path / "new") == 4
    with pytest.raises(UsageError, match="not a pbem backup"):
        backup(data, data / "games/derelict/state.json")


def test_nothing_to_back_up_is_a_fault(tmp_path):
    with pytest.raises(Fault, match="nothing to back up"):
        backup(tmp_path / "data", tmp_path / "saved.zip")
