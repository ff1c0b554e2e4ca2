"""No post is lost, none is rolled twice, and a mail that is repeated is the same mail."""

import random
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from pbem import limits
from pbem.errors import Fault
from tests.store.test_crashes import FULL, fail_at
from tests.support.hosting import ANN, BOB, TASK, write


def assert_each_answered_once(site, ids, rolls):
    assert len(rolls) == len(ids)
    for id, roll in zip(ids, rolls, strict=True):
        assert len({mail.raw for mail in site.answers(id)}) == 1
        assert f"{tuple(roll['dice'])}" in site.answers(id)[0].text
    distinct = {mail.raw: mail for mail in site.sent()}.values()
    assert len({mail.message["message-id"] for mail in distinct}) == len(distinct)
    assert sum(not mail.private for mail in distinct) == 2 * len(ids)  # the players' and the referee's


def test_kill_9_at_200_random_points(site, rolls, status):
    site.set(game="posts_per_hour = 100000")
    chance, ids = random.Random(9), []
    command = [sys.executable, Path(__file__).with_name("doomed.py"), site.config]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as forks:
        for _ in range(200):
            kind, most = chance.choice([("any", 45_000), ("writes", 150), ("writes", 150)])
            print(kind, chance.randrange(most), file=forks.stdin, flush=True)
            while not select.select([forks.stdout], [], [], 0.01)[0]:
                if not ids or f"To: {ids[-1]}".encode() in b"".join(m.raw for m in site.smtp.mails[-9:]):
                    ids += [site.post(sender=each) for each in (ANN, BOB)[: chance.randint(1, 2)]]
            assert int(forks.stdout.readline()) == -signal.SIGKILL
    site.once()
    assert_each_answered_once(site, ids, rolls())
    assert len(ids) > 50
    assert any(len(site.answers(id)) > 1 for id in ids), "no kill fell between sending and its commit"
    assert (status()["outbox"], status()["set_aside"]) == (0, 0)


def test_runs_from_cron_on_a_full_disk_repeat_no_mail(site, monkeypatch):
    id, site.smtp.down = site.post(), True
    with pytest.raises(Fault, match="SMTP"):
        site.once()
    site.smtp.down = False
    with monkeypatch.context() as patch:
        patch.setattr("pbem.store.journal.open", read_only, raising=False)
        for _ in range(2):
            with pytest.raises(Fault, match="free space"):
                site.once()
    site.once()
    assert len(site.answers(id)) == 1


def read_only(path, mode, **options):
    if mode != "rb":
        raise FULL
    return open(path, mode, **options)


def test_a_failure_at_each_step_of_every_commit(site, rolls, status):
    site.set(game="posts_per_hour = 100000")
    ids, failures = [], []
    for step in range(140):  # a slow machine commits more often
        ids.append(site.post())
        site.imap.deliver(write(BOB, TASK)[0], site.now(), size=limits.MAIL_BYTES + 1)
        with pytest.MonkeyPatch.context() as patch:
            fail_at(patch, step)
            try:
                site.once()
            except Fault:
                failures.append(step)
        site.once()
        site.ahead += 1000  # or Bob would seem an auto-responder
    assert len({mail.raw for mail in site.sent(BOB) if b"35 MB" in mail.raw}) == status()["set_aside"] == 140
    assert len(failures) >= 15
    assert max(failures) < 135, "some steps were not reached"
    assert_each_answered_once(site, ids, rolls())
