"""A backlog is read a batch ahead, and committed at its own pace."""

import pytest

from pbem.daemon.backlog import Backlog
from pbem.errors import Fault
from pbem.transport.arrival import Arrival
from tests.support.hosting import ANN, write


def commits(mails, size, batch=5, more_in_hand=True):
    """After how many mails each comes."""
    backlog, read = Backlog(mails), [Arrival(0, 0, size, b"x" * size, False)] * batch
    return [n for n in range(batch, mails + 1, batch) if backlog.is_commit_due(read, more_in_hand)]


def test_commits_come_sooner_near_either_end():
    assert commits(200, 100) == [5, 10, 20, 40, 75, 100, 120, 140, 155, 165, 175, 180, 185, 190, 195, 200]
    assert {80, 130, 180} < set(commits(1000, 100))


def test_long_mail_and_a_slow_server_hold_no_answer_back():
    assert commits(100, 60_000) == commits(100, 100, more_in_hand=False) == list(range(5, 101, 5))


def test_an_unreadable_mail_costs_the_others_in_its_batch_nothing(site, rolls):
    first = site.post("[roll 2d6 first]")
    raw, _ = write(ANN, "[roll 2d6 odd]")
    site.imap.deliver(b"Content-Type: text/plain; charset=no-such\r\n" + raw)
    last = site.post("[roll 2d6 last]")
    site.once()
    assert [len(site.answers(each)) for each in (first, last)] == [1, 1] and len(rolls()) == 2
    assert any("nosuch" in mail.text for mail in site.sent(ANN))


def test_what_was_read_is_answered_when_the_next_batch_cannot_be_fetched(site, rolls):
    site.set(game="posts_per_hour = 1000")
    ids = [site.post(f"[roll 2d6 door {n}]\r\n\r\n" + f"Word {n}.\r\n" * 1500) for n in range(80)]
    site.imap.on("UID", "NO Busy", containing="BODY.PEEK[]", after=3)
    with pytest.raises(Fault):
        site.once()
    assert 0 < len(rolls()) == sum(len(site.answers(each)) for each in ids) < len(ids)
    site.once()
    assert [len(site.answers(each)) for each in ids] == [1] * len(ids) and len(rolls()) == len(ids)
