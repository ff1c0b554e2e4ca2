"""Mail near the limit on size, and machines with little memory."""

import random
from base64 import encodebytes

import pytest

from pbem.moderator import mailbox
from tests.daemon.test_bad_mail import ROLL, mail, peak_megabytes
from tests.support.hosting import ANN, BOB, REF
from tests.support.table import HOUR


def with_files(megabytes, count=1, sender=ANN, text=ROLL):
    """Of random bytes, which no compression hides."""
    chance, size = random.Random(1), megabytes * 2**20 * 57 // 78 // count
    files = "".join(
        f'--b\r\nContent-Type: application/zip; name="{n}.zip"\r\nContent-Transfer-Encoding: base64\r\n\r\n'
        + encodebytes(chance.randbytes(size)).decode().replace("\n", "\r\n")
        for n in range(count)
    )
    return mail(f"--b\r\n\r\n{text}{files}--b--", "multipart/mixed; boundary=b").replace(
        ANN.encode(), sender.encode()
    )


@pytest.mark.parametrize(("sender", "count"), [(ANN, 1), (ANN, 12), (REF, 1)])
def test_the_largest_mails_stay_under_250_mb(site, sender, count, record_property):
    """The referee's is unproven, and so is kept whole."""
    raw, sent = with_files(34, count, sender), len(site.sent())
    site.imap.deliver(raw)
    site.imap.deliver(raw.replace(b"<odd@", b"<even@").replace(b"2d6", b"3d6"))
    record_property("megabytes", peak := peak_megabytes(site))
    assert (peak < 250, len(site.sent()) >= sent + 2) == (True, True), peak


def test_large_mails_that_have_waited_stay_under_it_too(site, rolls, record_property):
    site.set(game="posts_per_hour = 1")
    raw = with_files(34)
    site.ahead = -9 * HOUR
    for sides in range(4, 8):
        site.imap.deliver(raw.replace(b"<odd@", b"<%d@" % sides).replace(b"2d6", b"2d%d" % sides), site.now())
    site.once()
    record_property("megabytes", peak := peak_megabytes(site))
    assert (peak < 250, len(rolls())) == (True, 4), peak


def test_of_a_strangers_large_mail_only_the_beginning_is_fetched(site):
    site.imap.deliver(with_files(5, sender="eve@players.test", text="[join as Eve]\r\n"))
    site.once()
    assert not [command for command in site.imap.commands if "BODY.PEEK[]" in command]
    assert "eve@players.test" in site.sent(REF)[-1].text


def exhausted(stage):
    raise MemoryError


def test_a_mail_that_exhausts_memory_is_set_aside_and_can_be_tried_again(site, pbem, rolls, monkeypatch):
    site.imap.deliver(with_files(5))
    with monkeypatch.context() as patch:
        patch.setattr(mailbox, "way_in", exhausted)
        site.once()
    assert ("too little memory" in site.sent(REF)[-1].text, "too little memory" in pbem("aside")) == (
        True,
        True,
    )
    pbem("aside", "--retry-all")
    site.once()
    assert (len(rolls()), pbem("aside")) == (1, "No mail is set aside.\n")


def test_a_mail_on_which_pbem_is_killed_twice_is_set_aside(site, status):
    site.imap.deliver(with_files(5))
    for _ in range(2):
        processes = []
        site.imap.on("UID FETCH", lambda _, them=processes: them[0].kill(), containing="BODY.PEEK[]")
        with site.running(ready=False) as daemon:
            processes.append(daemon.process)
            daemon.process.wait(60)
    after = site.post(sender=BOB)
    site.once()
    assert (len(site.answers(after)), status()["set_aside"]) == (1, 1)
