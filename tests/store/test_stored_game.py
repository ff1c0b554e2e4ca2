"""A game that an earlier release stored must still open, and go on.

The archives in stored/ are never rewritten. stored/record_format_1.py says how those in played/ were made.
"""

import json
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from pbem.store.aside_requests import RETRY, AsideRequests
from pbem.store.model.entries import Entry
from pbem.store.model.mail import ASIDE, KeptMail
from pbem.store.restore import restore
from tests.store.archives import ARCHIVES, PLAYED, play_on, resume, unpack
from tests.store.sample import contents
from tests.support.table import BOB, DAY, REF, START, Campaign, Sent

STORED = Path(__file__).with_name("stored")


def logged(game):
    return json.loads(json.dumps(game.log()))


@pytest.mark.parametrize("archive", sorted(STORED.glob("*.zip")), ids=lambda path: path.stem)
def test_a_stored_game_opens_and_goes_on(tmp_path, archive):
    with zipfile.ZipFile(archive) as zipped:
        zipped.extractall(tmp_path)
    rolls = json.loads((tmp_path / "rolls.json").read_text())
    game = Campaign(tmp_path, archive.stem.rpartition("-")[2])
    try:
        game.now = START + DAY / 4
        assert (game.welcomes, logged(game), game.mailbox.store.count(ASIDE)) == ([], rolls, 1)
        assert list(game.store.history(Entry))
        assert game.deliver((tmp_path / "post.eml").read_bytes()) == []
        request = Sent((REF,), (tmp_path / "request.eml").read_bytes())
        assert game.reply(REF, request, "ok", Message_ID="<later@example.org>").public
        assert logged(game)[:-1] == rolls
    finally:
        game.close()


@pytest.fixture(params=ARCHIVES, ids=lambda path: path.stem)
def folder(request, tmp_path):
    return unpack(request.param, tmp_path)


def pbem(folder, *args):
    done = subprocess.run([sys.executable, "-m", "pbem", *args], cwd=folder, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("restored", [False, True])
def test_a_migrated_game_answers_as_its_own_release_did(folder, restored, monkeypatch):
    if restored:
        with monkeypatch.context() as patch:
            patch.setattr("time.time", lambda: 0.0)  # or the game would take a new seed, as after any restore
            restore(folder / "backup.zip", folder / "data")
    with closing(resume(folder)) as game:
        for about, answers, recorded in play_on(game):
            assert recorded - answers == set(), about
    assert pbem(folder, "log", "--json") == (folder / "last-log.jsonl").read_bytes()


def test_the_log_and_the_exported_rolls_are_as_they_were(folder):
    assert pbem(folder, "log", "--json") == (folder / "log.jsonl").read_bytes()
    assert pbem(folder, "log", "--json", "--public") == (folder / "public-log.jsonl").read_bytes()
    pbem(folder, "export", "derelict", "site")
    assert (folder / "site/rolls.json").read_bytes() == (folder / "rolls.json").read_bytes()
    assert b"Nothing is wrong" in pbem(folder, "verify", "rolls.json")


def test_commands_that_only_read_leave_format_1_as_it_is(tmp_path):
    folder = unpack(PLAYED / "format-1-mail.zip", tmp_path)
    (folder / "post.eml").write_text(
        f"From: {BOB}\nSubject: Turn 3\nMessage-ID: <1@example.org>\n\n[roll 1d7]"
    )
    before = contents(folder / "data")
    assert b"derelict" in pbem(folder, "status")
    assert b"The mail has attachments but no text." in pbem(folder, "aside")
    assert b"Ann" in pbem(folder, "log")
    assert b"rolls: 1" in pbem(folder, "export", "derelict", "site")
    assert b"Bob" in pbem(folder, "try", "post.eml")
    assert b"Saved" in pbem(folder, "backup", "again.zip")
    assert contents(folder / "data") == before


def test_a_restored_game_takes_a_new_seed_and_its_old_rolls_verify(tmp_path, monkeypatch):
    folder = unpack(PLAYED / "format-1-tasks.zip", tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: START + DAY / 4)
        restore(folder / "backup.zip", folder / "data")
    with closing(resume(folder)) as game:
        game.now = START + DAY / 2
        assert "The seed of the last 6 public rolls" in game.wait(0).table.text
        assert "1d7" in game.post(BOB, "[roll 1d7]", Message_ID="<later@example.org>").table.text
    pbem(folder, "export", "derelict", "site")
    assert b"6 rolls redone from 1 published seed" in pbem(folder, "verify", "site/rolls.json")


def test_mail_that_was_set_aside_can_be_tried_again(tmp_path):
    with closing(resume(unpack(PLAYED / "format-1-mail.zip", tmp_path))) as game:
        (kept,) = game.mailbox.store.queued(ASIDE, KeptMail)
        AsideRequests(tmp_path / "data", "main").make(kept.id, RETRY)
        game.wait(0)
        assert (kept.cause.code, game.mailbox.store.count(ASIDE)) == (
            "as_stored",
            0,
        )  # a picture alone is a post now
