"""Signals, notices, exit statuses and the log of the real process."""

import logging
import re
import resource
import signal

import pytest

from pbem.daemon.logs import Discreet
from pbem.game.seeds import public_seed
from pbem.settings.load import load_settings
from pbem.store.data_dir import DataDir
from pbem.store.model.story import StoryPost
from tests.support.hosting import ANN, BOB, REF, game_toml
from tests.support.servers_common import PASSWORD, until
from tests.support.servers_scripted import ALWAYS, HANG


@pytest.mark.parametrize("flags", [(), ("--once",)])
def test_sigterm_ends_it_cleanly_though_both_servers_hang(site, flags):
    id = site.post()
    site.smtp.on("DATA", HANG)
    site.imap.on("IDLE", HANG)
    sent = site.smtp.count("DATA")
    with site.running(*flags, ready=False) as daemon:
        until(lambda: site.smtp.count("DATA") > sent, "the server to hang")
        assert daemon.stop() == 0
        assert "STOPPING=1" in daemon.notices()
    assert "Error" not in daemon.log
    site.once()
    assert len(site.answers(id)) == 1


def test_sighup_takes_a_good_config_and_refuses_a_bad_one(site):
    good = site.config.read_text()
    with site.running() as daemon:
        for wrong, cause in (
            (good + "titel = 'x'", "title"),
            (good.replace("traveller", "crs"), "stored game"),
            (good + "house = ['dragons']", "not a house rule"),
            (f"data_dir = 'elsewhere'\n{good}", "needs a restart"),
        ):
            site.configure(wrong)
            daemon.process.send_signal(signal.SIGHUP)
            daemon.await_log(cause)
        site.answer(site.post())
        assert "RELOADING=1" not in daemon.notices()
        site.configure(good.replace(BOB, "cat@players.test"))
        daemon.process.send_signal(signal.SIGHUP)
        daemon.await_notice("READY=1", times=2)
        assert set(site.answer(site.post()).recipients) == {ANN, "cat@players.test"}
        assert "RELOADING=1" in daemon.notices()
        assert daemon.stop() == 0


def test_sighup_reads_the_templates_again(site):
    (own := site.folder / "own").mkdir()
    site.set(game='templates = "own"')
    (own / "working.j2").write_text("Before")
    with site.running() as daemon:
        assert "Before" in site.answer(site.post()).text
        (own / "working.j2").write_text("After")
        daemon.process.send_signal(signal.SIGHUP)
        daemon.await_notice("READY=1", times=2)
        assert "After" in site.answer(site.post()).text


def test_it_is_ready_and_reassures_the_watchdog_while_a_server_hangs(site):
    site.imap.on("CONNECT", HANG, times=ALWAYS)
    with site.running(WATCHDOG_USEC="300000") as daemon:
        daemon.await_notice("WATCHDOG=1", times=3)
        assert daemon.stop() == 0


def test_systemd_is_kept_patient_while_the_index_is_rebuilt(site):
    settings = load_settings(site.config)
    with DataDir(settings.data_dir, write=True) as data_dir:
        store = data_dir.game("derelict", "traveller")
        store.add(*(StoryPost(0, 0, words="x" * 100_000) for _ in range(130)))
        store.commit()
    (site.data / "index.sqlite").unlink()
    with site.running() as daemon:
        before = daemon.notices()[: daemon.notices().index("READY=1")]
        assert min(before.count("WATCHDOG=1"), before.count("EXTEND_TIMEOUT_USEC=60000000")) >= 3
        site.answer(site.post())


def test_a_second_daemon_is_refused(site):
    with site.running():
        second = site.pbem("run", "--once")
        assert (second.returncode, "already running" in second.stderr) == (1, True)
        site.answer(site.post())


@pytest.mark.parametrize("side", ["imap", "smtp"])
def test_once_exits_1_for_a_dead_server_and_status_says_so_until_it_is_back(site, side, status):
    id = site.post()
    getattr(site, side).down = True
    done = site.pbem("run", "--once")
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert side.upper() in done.stderr
    assert side.upper() in status()["mailboxes"]["main"]["fault"]
    getattr(site, side).down = False
    site.once()
    assert (len(site.answers(id)), status()["mailboxes"]["main"]["fault"]) == (1, None)


@pytest.mark.parametrize("lost", ["password", "ca.pem", "pbem.toml"])
def test_what_can_never_work_exits_2_at_the_start(site, lost):
    (site.folder / lost).unlink()
    done = site.pbem("run")
    assert (done.returncode, done.stderr.count("\n"), lost in done.stderr) == (2, 1, True)


@pytest.mark.parametrize("store", ["games/derelict", "mailboxes/main"])
@pytest.mark.parametrize("kept", [0, 100])
def test_a_damaged_state_file_is_refused_with_the_way_back(site, store, kept):
    path = site.data / store / "state.json"
    path.write_bytes(damaged := path.read_bytes()[:kept])
    sent = len(site.sent(ANN))
    done = site.pbem("run", "--once")
    assert (done.returncode, "pbem restore" in done.stderr, str(path) in done.stderr) == (1, True, True)
    assert (path.read_bytes(), len(site.sent(ANN))) == (damaged, sent)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process")
def test_with_no_room_nothing_is_sent_and_with_room_it_recovers(site, rolls, status):
    with site.running() as daemon:
        site.answer(site.post())
        until(lambda: not status()["outbox"], "the outbox to empty")
        usual = resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        ids = [site.post(), site.post()]
        daemon.await_log("free space")
        assert not any(map(site.answers, ids))
        resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, usual)
        assert all(map(site.answer, ids))
        until(lambda: not status()["mailboxes"]["main"]["fault"], "the fault to clear")
        assert daemon.stop() == 0
    assert ([len(site.answers(id)) for id in ids], len(rolls())) == ([1, 1], 3)


def test_the_log_has_one_line_a_mail_and_no_secret(site, rolls):
    key = re.search(r"pbem-\w{20}", site.sent(REF)[0].subject)[0]
    site.smtp.on("RCPT", f"550 5.7.1 We dislike <{key}@game.test>", containing=BOB)
    ids = [
        site.post(),
        site.post("[task Difficult, Sensors-1, Int 7, uncertain, to scan]"),
        site.referee("[roll 1d1000000, secret]"),
        site.post("[roll 2d0]"),
        site.post(sender="stranger@players.test"),
    ]
    site.imap.deliver(site.sent(REF)[0].raw)
    log = site.pbem("run", "--once", "--verbose").stderr
    assert [log.count(id) for id in ids] == [1] * len(ids)
    assert len(log.splitlines()) == len(ids) + 2  # our own mail, and the refusal
    settings = load_settings(site.config)
    with DataDir(settings.data_dir) as data_dir:
        seeds = data_dir.game("derelict", "traveller").state.game.seeds
    scan, secret = rolls()[1:]
    hidden = (seeds.hidden.hex(), public_seed(seeds, seeds.serial).hex(), scan["truth"], scan["outcome"])
    assert [each for each in (PASSWORD, key, *hidden) if each in log] == []
    assert not re.search(rf"[ (\[]{secret['total']}[ ,)\]\n]", log) or secret["total"] < 1000


def test_a_log_line_holds_neither_an_errors_words_nor_control_characters():
    dice = "(6, 6)"
    try:
        raise KeyError(dice)
    except KeyError as error:
        record = logging.LogRecord("pbem", 40, "", 0, "a\nb\x1b[2J", (), (KeyError, error, None))
    first, *rest = Discreet().format(record).splitlines()
    assert first.endswith("a b [2J")
    assert (rest[-1].strip(), dice in "".join(rest)) == ("KeyError", False)


def test_a_game_added_later_is_welcomed_and_no_other(site):
    sent = len(site.sent())
    site.set(more=game_toml("crypt", players=("cat@players.test",)))
    site.once()
    assert sorted(mail.recipients for mail in site.sent()[sent:]) == [("cat@players.test",), (REF,)]
