"""A backlog's mail is sent by a second process, on the same terms as any other."""

import asyncio
import hmac
import os
import signal
import threading
from base64 import b64decode, b64encode
from collections import Counter
from contextlib import suppress

import pytest

from pbem.daemon import backlog
from pbem.errors import Fault
from pbem.transport import courier, credentials
from tests.support.hosting import ANN, BOB, REF
from tests.support.servers_client import letter
from tests.support.servers_common import mailbox, until
from tests.support.servers_smtp import FaultySmtp

POSTS = backlog.LEAST + 5


@pytest.fixture(params=["one by one", "pipelining"])
def ids(site, request):
    if request.param == "pipelining":
        site.smtp.extensions = [*site.smtp.extensions, "PIPELINING"]
    site.set(game="posts_per_hour = 1000")
    return [site.post(sender=(ANN, BOB)[n % 2]) for n in range(POSTS)]


@pytest.fixture
def couriers(monkeypatch):
    started, start = [], courier._new_process

    async def noted():
        started.append(await start())
        return started[-1]

    monkeypatch.setattr(courier, "_new_process", noted)
    return started


def answered(site, person):
    return [str(id) for mail in site.sent(person) if (id := mail.message["in-reply-to"])]


def test_each_mail_goes_once_and_in_order(site, ids, couriers, status):
    site.once()
    assert [each.returncode for each in couriers] == [0]
    assert answered(site, ANN) == answered(site, REF) == ids and status()["outbox"] == 0


@pytest.mark.parametrize(
    ("step", "action"),
    [
        ("RCPT", "450 4.2.1 Later"),
        ("BODY", "451 4.7.0 Slow down"),
        ("DATA", lambda peer: peer.cut()),
        ("AUTH", "535 No"),
    ],
)
def test_trouble_costs_no_mail_and_repeats_none(site, ids, couriers, step, action):
    site.smtp.on(step, action, after=0 if step == "AUTH" else 7)
    with suppress(Fault):
        site.once()
    assert couriers and not site.smtp.rules[0].times
    site.once()
    assert all(sorted(answered(site, each)) == sorted(ids) for each in (ANN, BOB, REF))


def test_a_mail_that_one_recipient_refuses_reaches_the_others_once(site, ids, couriers, status):
    site.smtp.on("RCPT", "450 4.2.1 Later", containing=BOB, after=3, times=2)
    site.once()
    assert couriers and answered(site, ANN) == answered(site, REF) == ids
    assert answered(site, BOB) == ids[:3] + ids[4:] and status()["outbox"] == 1


@pytest.mark.parametrize("posts", [5, POSTS])
def test_damage_that_is_met_in_unpacking_a_mail_stops_its_game_and_loses_nothing(site, status, posts):
    site.set(game="posts_per_hour = 1000")
    ids = [site.post(f"Door {n} opens. [roll 2d6 door {n}]") for n in range(posts)]
    journal = site.data / "games/derelict/journal.jsonl"

    def swap(old, new):
        last = b"Door %d opens" % (posts - 1)
        until(lambda: last in journal.read_bytes(), "the last post")
        with journal.open("r+b") as file:  # in place, since the daemon may be appending
            text = file.read()
            file.seek(text.rindex(old, 0, text.index(last)))
            return file.write(new)

    site.smtp.on("KEPT", lambda _: swap(b"StoryPost", b"StoryPest"))
    with pytest.raises(Fault, match="--game derelict"):
        site.once()
    assert "SMTP" not in str(status()["mailboxes"]["main"]["fault"]) and len(answered(site, BOB)) < posts
    swap(b"StoryPest", b"StoryPost")
    site.once()
    assert answered(site, BOB) == ids


def test_a_line_that_is_one_dot_does_not_end_a_mail(site, couriers):
    site.set(game="posts_per_hour = 1000")
    ids = [site.post(f"[roll 2d6 door {n}]\r\n\r\nOne\r\n.\r\n.two") for n in range(POSTS)]
    site.once()
    assert couriers and answered(site, REF) == ids
    assert all(b"\r\n.<br>\r\n.two" in mail.raw for mail in site.smtp.mails[-2 * POSTS :])


@pytest.mark.parametrize(
    "options",
    [
        {"tls": "none"},
        {"certificate_name": "other.test"},
        {"certificate_name": "other.test", "tls": "implicit"},
    ],
)
def test_without_verified_tls_it_sends_no_password(tmp_path, options):
    with FaultySmtp(**options) as server:
        assert carried(mailbox(tmp_path, smtp=server.url)) == 0
        assert server.connections == 1 and server.count("AUTH") == server.count("MAIL") == 0


@pytest.mark.parametrize("tls", ["starttls", "implicit"])
def test_it_sends_with_either_kind_of_tls(tmp_path, tls):
    with FaultySmtp(tls=tls) as server:
        assert carried(mailbox(tmp_path, smtp=server.url)) == 1
        assert server.mails == [("game@game.test", [ANN], letter("x"))]


def test_it_logs_in_with_cram_md5_which_needs_a_module_that_it_loads_late(tmp_path):
    with FaultySmtp(extensions=["AUTH CRAM-MD5"]) as server:
        answers = []

        def challenge(peer, rest):
            peer.say("334 " + b64encode(b"<1@game.test>").decode())
            answers.append(b64decode(peer.read_line()).decode())
            peer.logged_in = True
            peer.say("235 OK")

        server.do_auth = challenge
        account = mailbox(tmp_path, smtp=server.url)
        assert carried(account) == 1
    digest = hmac.new(credentials.password(account).encode(), b"<1@game.test>", "md5").hexdigest()
    assert answers == [f"{account.username} {digest}"]


def carried(account):
    async def scene():
        sender = courier.Courier(account, asyncio.Lock())
        await sender.start()
        went = [each async for each in sender.send(iter([([ANN], letter("x"))]))]
        await sender.dismiss()
        return len(went)

    return asyncio.run(scene())


def test_its_death_repeats_at_most_one_mail(site, ids, couriers):
    site.smtp.on("KEPT", lambda _: os.kill(couriers[0].pid, signal.SIGKILL), after=7)
    site.once()
    assert couriers[0].returncode == -signal.SIGKILL
    assert list(dict.fromkeys(answered(site, REF))) == list(dict.fromkeys(answered(site, BOB))) == ids
    assert [n for n in Counter(mail.raw for mail in site.smtp.mails).values() if n > 1] == [2]


def test_with_no_room_for_it_the_daemon_sends(site, ids, couriers, monkeypatch):
    monkeypatch.setattr("sys.executable", str(site.folder / "absent"))
    site.once()
    assert not couriers and answered(site, ANN) == ids


def test_a_quota_is_left_to_the_daemon(site, ids, couriers):
    site.set(mailbox="quota = { mails_per_day = 20 }", game="posts_per_hour = 1000")
    before = len(site.sent())
    site.once()
    assert not couriers and len(site.sent()) == before + 20


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_it_ends_with_the_daemon(site, ids, how):
    ids += [site.post() for _ in range(POSTS)]
    reached, go_on, before = threading.Event(), threading.Event(), len(site.sent())
    site.smtp.on("KEPT", lambda _: reached.set() or go_on.wait(20), after=3)
    with site.running() as daemon:
        assert reached.wait(20)
        daemon.process.send_signal(how)
        if how == signal.SIGKILL:
            daemon.process.wait(20)
        go_on.set()
        daemon.process.wait(20)
        until(lambda: not site.smtp.peers, "the end of its connection")
    assert how == signal.SIGTERM or len(site.sent()) == before + 4
    site.once()
    assert list(dict.fromkeys(answered(site, ANN))) == ids
    assert how == signal.SIGKILL or answered(site, ANN) == answered(site, REF) == ids
