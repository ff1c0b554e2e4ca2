"""What a mailbox reads, and what it knows it has read."""

import re
import subprocess

import pytest

from pbem.errors import Fault
from pbem.mail.proof import LookupTrouble
from tests.support import signing
from tests.support.hosting import ANN, BOB, REF, ScriptedSite, write
from tests.support.servers_imap import FaultyImap
from tests.support.servers_smtp import FaultySmtp
from tests.support.table import DAY, HOUR

ROLL, SECRET = "[roll 9d100]", "[roll 9d100, secret]"


def signed(sender, text=ROLL):
    raw, id = write(sender, text)
    return signing.sign(raw, "players.test"), id


def questions(site):
    return [mail for mail in site.sent() if "Did you send this?" in mail.subject]


@pytest.mark.parametrize(("name", "flags"), [("Pourriel", "\\Junk"), ("Junk Email", ""), ("INBOX/Spam", "")])
def test_proven_junk_is_played_and_other_junk_asked_about(site, rolls, name, flags):
    junk = site.imap.make_junk(name, flags)
    (proven, id), (unproven, doubted) = signed(ANN), write(BOB, ROLL)
    for raw in (write("spam@spam.test", ROLL)[0], proven, unproven):
        junk.deliver(raw)
    site.once()
    (question,) = questions(site)
    assert (len(site.answers(id)), len(rolls()), question.recipients) == (1, 1, (BOB,))
    site.imap.deliver(re.sub(rb"Move \d+\. ", b"", write(BOB, "yes", answering=question)[0]))
    site.imap.deliver(proven)  # the host says that it is no junk
    junk.renumber()
    site.once()
    assert (len(site.answers(doubted)), len(rolls()), len(questions(site))) == (1, 2, 1)


def test_a_junk_folder_that_will_not_open_is_a_fault_and_stops_nothing(site, status):
    site.imap.make_junk()
    site.imap.on("EXAMINE", "NO Locked", containing="Junk")
    id = site.post()
    site.once()
    assert (len(site.answers(id)), "Locked" in status()["mailboxes"]["main"]["fault"]) == (1, True)
    site.once()
    assert status()["mailboxes"]["main"]["fault"] is None


def test_junk_is_played_in_its_place(site, rolls):
    site.imap.deliver(write(ANN, "[roll 2d6 first]")[0], site.now() - 30)
    site.imap.make_junk().deliver(signed(BOB, "[roll 2d6 second]")[0], site.now() - 20)
    site.imap.deliver(write(ANN, "[roll 2d6 third]")[0], site.now() - 10)
    site.once()
    assert [roll["label"] for roll in rolls()] == ["first", "second", "third"]


def test_a_running_daemon_reads_junk_at_each_poll_and_the_inbox_as_before(site):
    junk = site.imap.make_junk()
    site.set('poll = "1 s"')
    with site.serving():
        for folder in (junk, site.imap, junk):
            raw, id = signed(ANN)
            folder.deliver(raw)
            site.answer(id)


@pytest.mark.parametrize("shuffle", [FaultyImap.move_out_and_back, FaultyImap.renumber])
def test_mail_from_before_the_first_start_is_never_played(tmp_path, shuffle):
    with FaultyImap() as imap, FaultySmtp() as smtp:
        site = ScriptedSite(tmp_path, imap, smtp)
        for _ in range(40):
            site.post()
        imap.make_junk().deliver(old_junk := signed(ANN)[0])
        site.once()
        shuffle(imap)
        imap.deliver(old_junk)
        id = site.post()
        site.once()
        assert [mail.message["in-reply-to"] for mail in site.sent(ANN)[1:]] == [id]


@pytest.mark.parametrize("shuffle", [FaultyImap.move_out_and_back, FaultyImap.renumber])
def test_a_finished_games_posts_are_not_played_in_its_successor(site, pbem, rolls, shuffle):
    for _ in range(30):
        site.post()
    site.once()
    site.configure(site.config.read_text().replace("derelict", "crypt") + 'title = "The Crypt"')
    assert site.pbem("run", "--once").returncode == 0
    shuffle(site.imap)
    site.post()
    site.once()
    assert len(rolls()) == 1


@pytest.mark.parametrize(("old", "new"), [("main", "post"), ("derelict", "wreck")])
def test_a_rename_is_refused_with_the_command_that_finishes_it(site, rolls, old, new):
    site.set(game="posts_per_hour = 1")
    ids = [site.post(), site.post()]
    site.once()
    ids.append(site.post(sender=BOB))
    site.configure(site.config.read_text().replace(old, new))
    for command in (["check"], ["run", "--once"]):
        refused = site.pbem(*command)
        assert (refused.returncode, f"was called {old}" in refused.stderr) == (2, True)
    subprocess.run(refused.stderr.split("`")[1], shell=True, check=True)
    assert site.pbem("check").returncode == 0
    site.ahead += HOUR
    site.once()
    assert ([len(site.answers(id)) for id in ids], len(rolls())) == ([1, 1, 1], 3)


def test_a_new_game_like_the_last_starts_beside_it(site):
    first = site.config.read_text()
    site.configure(first, "[games.crypt]" + first.partition("[games.derelict]")[2])
    assert site.pbem("run", "--once").returncode == 0
    site.configure(first.replace("derelict", "crypt"))
    assert site.pbem("run", "--once").returncode == 0


def troubled(name):
    raise LookupTrouble(f"DNS gave no answer for {name}.")


def test_dns_trouble_is_tried_again_before_anyone_is_asked(site, rolls, status, monkeypatch):
    site.imap.deliver(signed(REF, SECRET)[0])
    with monkeypatch.context() as patch:
        patch.setattr(signing, "lookup", troubled)
        site.once()
        size = (site.data / "mailboxes/main/journal.jsonl").stat().st_size
        site.once()
        assert (site.data / "mailboxes/main/journal.jsonl").stat().st_size == size
    assert (rolls(), status()["deferred"]) == ([], 1)
    site.once()
    assert (len(rolls()), questions(site), status()["deferred"]) == (1, [], 0)


def test_after_an_hour_without_dns_the_sender_is_asked(site, status, monkeypatch):
    site.imap.deliver(signed(REF, SECRET)[0])
    monkeypatch.setattr(signing, "lookup", troubled)
    site.once()
    site.ahead += HOUR + 1
    site.once()
    assert (len(questions(site)), status()["deferred"]) == (1, 0)


@pytest.mark.parametrize("since", [troubled, lambda name: None, lambda name: b"v=DKIM1; p="])
def test_a_restore_replays_the_same_dice_whatever_dns_says(site, pbem, rolls, monkeypatch, since):
    pbem("backup", site.folder / "games.zip")
    then = int(site.now()) - 20 * DAY
    site.imap.deliver(signing.sign_until(write(REF, SECRET)[0], "players.test", then + 7 * DAY), then)
    site.post(ROLL)
    site.once()
    before = rolls()
    pbem("restore", site.folder / "games.zip")
    monkeypatch.setattr(signing, "lookup", since)
    site.once()
    assert (len(before), rolls(), questions(site)) == (2, before, [])


def test_a_replay_waits_for_a_key_that_it_never_knew(site, pbem, rolls, monkeypatch):
    pbem("backup", site.folder / "games.zip")
    site.imap.deliver(signed(REF, SECRET)[0])
    site.once()
    before = rolls()
    (site.data / "dkim-keys.json").unlink()
    pbem("restore", site.folder / "games.zip")
    with monkeypatch.context() as patch, pytest.raises(Fault, match="DNS"):
        patch.setattr(signing, "lookup", troubled)
        site.once()
    site.once()
    assert rolls() == before


@pytest.mark.parametrize("ahead", [365 * DAY, 20 * DAY])
def test_a_clock_that_was_ahead_freezes_nothing(site, status, ahead):
    site.set(game="posts_per_hour = 1")
    site.referee("[scene Reactor, deadline 2 days] [meter Heat, size 20, TN 8]")
    site.post("[pass]")
    site.once()
    site.ahead = ahead
    site.post("[pass]", BOB), site.post(sender=BOB), site.post(sender=BOB)
    site.once()
    round = status()["games"]["derelict"]["round"]
    site.ahead = 2 * HOUR
    id = site.post("[roll 2d6] [pass]")
    site.post(sender="stranger@players.test")
    site.once()
    assert (len(site.answers(id)), status()["deferred"]) == (1, 0)
    site.ahead += 3 * DAY
    site.once()
    assert status()["games"]["derelict"]["round"] > round
    assert any("stranger@players.test" in mail.text for mail in site.sent(REF))
