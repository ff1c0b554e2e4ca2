"""Damage that stops one game, and faults that nobody has to watch for."""

import os
import resource
import signal
import threading
import time
from contextlib import suppress

import pytest

from pbem.errors import Fault
from pbem.settings.load import load_settings
from pbem.store.data_dir import DataDir
from pbem.transport.token_file import Tokens, locked, replacing
from tests.daemon.test_crashes import read_only
from tests.support.hosting import ANN, BOB, GAME, REF, game_toml
from tests.support.servers_common import until
from tests.support.table import HOUR

GM, CAT = "gm@players.test", "cat@players.test"
ROLL = "[roll 9d100]"


@pytest.fixture
def two_games(site):
    site.set(more=game_toml("crypt", referee=GM, players=(CAT, ANN)))
    site.once()


def alerts(site, to=REF):
    return [mail for mail in site.sent(to) if "needs its host" in mail.subject]


def change_a_digit(path, after):
    text = path.read_bytes()
    at = text.rindex(after) + len(after)
    path.write_bytes(text[:at] + (b"1" if text[at : at + 1] != b"1" else b"2") + text[at + 1 :])


DAMAGE = {
    "a digit in the journal": lambda game: change_a_digit(game / "journal.jsonl", b'"dice":['),
    "a digit in the state": lambda game: change_a_digit(game / "state.json", b'"rolls":'),
    "an empty state": lambda game: (game / "state.json").write_text(""),
    "no journal": lambda game: (game / "journal.jsonl").unlink(),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_game_stops_alone_and_is_restored_alone(site, two_games, pbem, rolls, status, damage):
    file = site.folder / "games.zip"
    site.post(ROLL, BOB)
    site.once()
    pbem("backup", file)
    since_backup = site.post(ROLL, BOB)
    site.post(ROLL, CAT)
    site.once()
    before = rolls()
    DAMAGE[damage](site.data / "games/derelict")
    kept = [site.post(ROLL, BOB), site.post(ROLL, ANN, site.answers(since_backup)[0])]
    other = site.post(ROLL, CAT)
    for _ in range(2):
        with pytest.raises(Fault, match="--game derelict"):
            site.once()
    assert ([site.answers(id) for id in kept], len(site.answers(other))) == ([[], []], 1)
    assert (len(alerts(site)), alerts(site, GM), status()["deferred"]) == (1, [], 2)
    assert "STOPPED" in pbem("status")
    listed = site.pbem("log")
    assert (listed.returncode, listed.stdout.count("crypt"), "derelict #" in listed.stdout) == (1, 2, False)
    assert [site.pbem(*each).returncode for each in (["check"], ["backup", file])] == [1, 1]
    (earlier,) = site.folder.glob("games-before-damage-*.zip")
    assert "holds no game" in site.pbem("restore", file, "--game", "derelict").stderr
    pbem("restore", earlier, "--game", "derelict")
    to_cat = len(site.sent(CAT))
    site.once()
    answered = [sum("Move" in mail.text for mail in site.answers(id)) for id in kept]
    assert (answered, len(site.sent(CAT))) == ([1, 1], to_cat)
    assert [each for each in before if each not in rolls()] == []
    assert (len(rolls()), status()["deferred"], site.pbem("check").returncode) == (6, 0, 0)


def test_damage_under_a_running_daemon_keeps_mail_even_if_the_server_loses_it(site, two_games, status):
    journal = site.data / "games/derelict/journal.jsonl"
    with site.serving():
        site.answer(site.post(ROLL, BOB))
        until(lambda: not status()["outbox"], "the outbox to empty")
        sound = journal.read_bytes()
        journal.write_bytes(sound.replace(b"SentMail", b"SentMall"))
        kept = site.post(ROLL, BOB, site.sent(BOB)[-1])
        site.answer(site.post(ROLL, CAT))
        until(lambda: alerts(site), "the alert")
    journal.write_bytes(journal.read_bytes().replace(b"SentMall", b"SentMail"))
    site.imap.mails.clear()
    site.once()
    assert len(site.answers(kept)) == 1


def test_a_backup_without_a_game_does_not_restore_it_blank(site, two_games, pbem):
    (site.data / "games/derelict/state.json").write_text("")
    site.pbem("backup", site.folder / "games.zip")
    pbem("restore", site.folder / "games.zip")
    with pytest.raises(Fault, match="--game derelict"):
        site.once()
    assert len(site.sent(BOB)) == 1


def test_a_posts_file_is_checked_and_restored_with_its_game(site, pbem):
    with DataDir(load_settings(site.config).data_dir, write=True) as data_dir:
        file = site.data / "games/derelict/files" / data_dir.game("derelict", "traveller").files.add(b"map")
    pbem("backup", site.folder / "games.zip")
    file.write_bytes(b"mop")
    assert str(file) in site.pbem("check").stderr
    pbem("restore", site.folder / "games.zip", "--game", "derelict")
    assert file.read_bytes() == b"map"


def test_what_a_killed_restore_left_is_cleared(site):
    (site.data / "unpacking-x/games").mkdir(parents=True)
    site.once()
    assert not list(site.data.glob("unpacking-*"))


def test_a_fault_that_lasts_an_hour_is_mailed_once_and_fails_check(site):
    site.imap.on("EXAMINE", "NO Come back later", times=4)
    for site.ahead, told in ((-2 * HOUR, 0), (-1.5 * HOUR, 0), (-HOUR + 60, 1), (0, 1)):
        with suppress(Fault):
            site.once()
        assert len(alerts(site)) == told
    assert "Come back later" in alerts(site)[0].text
    checked = site.pbem("check")
    assert (checked.returncode, "Come back later" in checked.stderr) == (1, True)
    site.once()
    assert site.pbem("check").returncode == 0


def test_a_running_daemon_mails_it_too(site, hasty, status):
    site.imap.down = True
    with site.serving():
        until(lambda: status()["mailboxes"]["main"]["fault"], "the fault")
        site.ahead += HOUR
        until(lambda: alerts(site), "the alert")


def test_systemd_shows_a_fault_while_it_lasts(site):
    site.imap.down = True
    with site.running() as daemon:
        until(
            lambda: any(each.startswith("STATUS=FAULT: The IMAP") for each in daemon.notices()), "the fault"
        )
        site.imap.down = False
        until(lambda: daemon.notices()[-1] == "STATUS=", "its end")


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process")
def test_a_full_disk_is_shown_by_status_and_mailed_from_cron(site, status, monkeypatch):
    with site.running() as daemon:
        resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        id = site.post()
        until(lambda: "free space" in str(status()["mailboxes"]["main"]["fault"]), "the fault")
    with monkeypatch.context() as patch:
        patch.setattr("pbem.store.disk.open", read_only, raising=False)
        site.ahead += HOUR
        for _ in range(2):
            with pytest.raises(Fault, match="free space"):
                site.once()
    assert (len(alerts(site)), site.answers(id)) == (1, [])
    site.once()
    assert (len(site.answers(id)), status()["mailboxes"]["main"]["fault"]) == (1, None)


def test_a_reload_waits_for_a_slow_answer(site):
    answer = threading.Event()
    site.smtp.on("KEPT", lambda _: answer.wait(60))
    with site.running() as daemon:
        site.answer(id := site.post())
        daemon.process.send_signal(signal.SIGHUP)
        time.sleep(4)  # past the grace that a stop allows
        answer.set()
        daemon.await_notice("READY=1", times=2)
        site.answer(site.post())
    assert len(site.answers(id)) == 1


def test_hidden_rolls_are_listed_only_when_asked_for(site, pbem, rolls):
    site.post("[roll 2d6 in the open]")
    site.referee("[roll 2d6 ambush, secret]")
    site.once()
    assert ("open" in pbem("log"), "ambush" in pbem("log")) == (True, False)
    assert ("ambush" in pbem("log", "--hidden"), len(rolls())) == (True, 2)


@pytest.mark.parametrize(("more", "status"), [("", 1), ('aliases = ["login@game.test"]', 0)])
def test_a_probe_notices_a_rewritten_from(site, more, status):
    def deliver(peer):
        site.imap.deliver(peer.mail.replace(f"From: {GAME}", "From: login@game.test").encode())
        return True

    site.set(more)
    site.smtp.on("KEPT", deliver)
    checked = site.pbem("check", "--probe")
    assert (checked.returncode, "login@game.test" in checked.stdout) == (status, True)


@pytest.mark.skipif(os.geteuid(), reason="only root can give a file away")
def test_a_token_that_root_renews_stays_the_daemons(tmp_path):
    os.chown(tmp_path, 4242, 4243)
    with locked(file := tmp_path / "tokens/main.json"), replacing(file) as save:
        save(Tokens("access", "refresh"))
    assert {path.stat().st_uid for path in tmp_path.rglob("*")} == {4242}
