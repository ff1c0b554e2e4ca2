"""Mail that is too much, or that breaks our code."""

import base64
import re
import subprocess
import sys

import pytest

from pbem import limits
from pbem.moderator import mailbox
from pbem.moderator.outcomes import Played
from pbem.store.model.mail import Handled
from tests.support.hosting import ANN, BOB, GAME, REF, write
from tests.support.servers_common import until

HEAD = f"From: {ANN}\r\nTo: {GAME}\r\nMessage-ID: <odd@players.test>\r\n"
ROLL = "[roll 2d6]\r\n"


def mail(body, type="text/plain", more=""):
    return f"{HEAD}{more}Content-Type: {type}\r\n\r\n{body}\r\n".encode()


def nested(depth):
    opening = "".join(
        f"--b{n}\r\nContent-Type: multipart/mixed; boundary=b{n + 1}\r\n\r\n" for n in range(depth)
    )
    return mail(f"{opening}--b{depth}\r\n\r\n{ROLL}", "multipart/mixed; boundary=b0")


def attached(megabytes):
    filler = ("A" * 76 + "\r\n") * (megabytes * 2**20 // 78)
    file = f"Content-Type: image/png\r\nContent-Transfer-Encoding: base64\r\n\r\n{filler}"
    return mail(f"--b\r\n\r\n{ROLL}--b\r\n{file}--b--", "multipart/mixed; boundary=b")


def peak_megabytes(site):
    """Of `pbem run --once`, as its parent sees it. A child of the test would start as large as the test."""
    parent = "import os,subprocess,sys; print(os.wait4(subprocess.Popen(sys.argv[1:]).pid, 0)[2].ru_maxrss)"
    peak = subprocess.check_output(
        [sys.executable, "-c", parent, *site.command("run", "--once")], timeout=120
    )
    return int(peak) >> (20 if sys.platform == "darwin" else 10)


TOO_MUCH = {
    "text": (lambda: mail(ROLL + ("word " * 15 + "\r\n") * 450_000), "1 MB"),
    "lines": (lambda: mail(ROLL + "word\r\n" * 5_800_000), "lines"),
    "html": (lambda: mail(ROLL + "<b>x</b>" * 4_300_000, "text/html"), "MB"),
    "tags": (lambda: mail(ROLL * (limits.TAGS + 1)), "100"),
    "a megabyte of tags": (lambda: mail(ROLL * 80_000), "100"),
    "dice": (lambda: mail("[roll 1001d6]"), "1,?000"),
    "endless dice": (lambda: mail("[roll 999999d6]"), "1,?000"),
    "mime depth": (lambda: nested(400_000), "nest|deep|parts"),
    "mime parts": (lambda: mail("--b\r\n\r\nx\r\n" * 200_000, "multipart/mixed; boundary=b"), "parts"),
    "html depth": (lambda: mail("<div>" * 150_000 + ROLL, "text/html"), "nest|deep"),
    "headers": (lambda: mail(ROLL, more="X-Filler: x\r\n" * 2_500_000), "256 KB"),
}


@pytest.mark.parametrize("kind", TOO_MUCH)
def test_too_much_is_refused_in_plain_words_and_little_memory(site, rolls, kind, record_property):
    make, cause = TOO_MUCH[kind]
    raw = make()
    assert len(raw) <= limits.MAIL_BYTES
    site.imap.deliver(raw)
    other = site.post()
    record_property("megabytes", peak := peak_megabytes(site))
    assert peak < 250
    assert (len(site.answers(other)), len(rolls())) == (1, 1)
    (refusal,) = [each for each in site.sent(ANN)[1:] if each.private]
    assert re.search(cause, refusal.text), refusal


def test_the_largest_mail_is_played_in_little_memory(site, rolls, record_property):
    site.imap.deliver(attached(34))
    record_property("megabytes", peak := peak_megabytes(site))
    assert (peak < 1024, len(rolls())) == (True, 1)


def test_a_larger_one_is_refused_without_being_fetched(site, rolls, pbem, status):
    site.imap.deliver(mail(ROLL), size=limits.MAIL_BYTES + 1)
    site.once()
    assert not [command for command in site.imap.commands if "BODY.PEEK[]" in command]
    assert ("35 MB" in site.sent(ANN)[-1].text, rolls()) == (True, [])
    assert "Marked 1" in pbem("aside", "--drop", pbem("aside").split()[0])
    site.once()
    assert status()["set_aside"] == 0


def encoded(charset, data):
    return f"=?{charset}?b?{base64.b64encode(data).decode()}?="


@pytest.mark.parametrize(
    ("charset", "odd"),
    [
        ("utf-8", b"\0\0"),
        ("utf-8", b"\xed\xa0\x80"),
    ],
)
def test_surrogates_and_nuls_are_played_like_any_text(site, rolls, status, charset, odd):
    word = encoded(charset, odd).encode()
    label = "{}" if odd == b"\0\0" else ""  # a tag that holds undecodable bytes is refused
    for n, (sender, type) in enumerate([(ANN, "plain"), (ANN, "html"), ("x{}@players.test", "plain")]):
        head = (
            f"From: {{}} <{sender}>\r\nSubject: {{}}\r\nMessage-ID: <{n}{{}}@x>\r\nReferences: <{{}}@x>\r\n"
        )
        head += f"Content-Type: text/{type}; charset={charset}\r\n\r\n"
        body = f"Move {n} {{}} &#xD800; &#0; [roll 2d6 a{label}b]".encode().replace(b"{}", odd)
        site.imap.deliver(head.encode().replace(b"{}", word + odd) + body)
    site.once()
    assert (len(rolls()), status()["set_aside"], status()["outbox"]) == (2, 0, 0)


@pytest.fixture(params=["raises", "writes a surrogate", "writes a huge number"])
def bug(request, monkeypatch):
    """Our code goes wrong on Ann's mail, after it has rolled. Gives the upgrade that mends it."""
    way_in = mailbox.way_in

    def faulty(stage):
        fate, incoming, (hosted,) = way_in(stage), stage.incoming, stage.site.games
        if not isinstance(fate, Played):
            return fate
        if incoming.sender == ANN and request.param == "raises":
            raise RecursionError
        if incoming.sender == ANN and "surrogate" in request.param:
            hosted.store.add(Handled("\ud800"))
        elif incoming.sender == ANN:
            hosted.state.sender(ANN).proven.posts = 10**30
        return fate

    monkeypatch.setattr(mailbox, "way_in", faulty)
    return lambda: monkeypatch.setattr(mailbox, "way_in", way_in)


def test_a_mail_that_breaks_our_code_is_set_aside_until_it_is_tried_again(site, bug, pbem, rolls, status):
    raw, id = write(ANN, ROLL)
    site.imap.deliver(raw)
    site.imap.deliver(b"Received: again\r\n" + raw)
    other = site.post(sender=BOB)
    site.once()
    assert (site.answers(id), len(site.answers(other)), len(rolls())) == ([], 1, 1)
    assert sum("pbem failed" in each.text for each in site.sent(REF)) == 1
    short, *words = pbem("aside").split()
    assert (f"{ANN}:" in words, status()["set_aside"]) == (True, 1)
    assert pbem("aside", "--show", short).encode() == raw
    pbem("aside", "--retry", short)
    assert "to be tried again" in pbem("aside")
    site.once()
    assert (status()["set_aside"], "to be tried again" in pbem("aside")) == (1, False)
    bug()
    pbem("aside", "--retry-all")
    site.once()
    assert (len(site.answers(id)), [roll["id"] for roll in rolls()]) == (1, ["1", "2"])
    assert pbem("aside") == "No mail is set aside.\n"


def test_a_running_daemon_tries_it_again_at_its_next_poll(site, bug, pbem, status):
    site.set('poll = "1 s"')
    id = site.post()
    with site.serving():
        until(lambda: status()["set_aside"], "the mail to be set aside")
        bug()
        pbem("aside", "--retry-all")
        site.answer(id)
    assert status()["set_aside"] == 0
