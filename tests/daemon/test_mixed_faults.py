"""Every kind of trouble in a seeded mix, with kills between: each post is answered once, or asked about."""

import random
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from pbem.errors import Fault
from pbem.store.backup import backup
from pbem.store.restore import restore
from tests.daemon.test_crashes import read_only
from tests.daemon.test_intake import troubled
from tests.support import signing
from tests.support.hosting import ANN, BOB, game_toml, write
from tests.support.servers_scripted import ALWAYS, DROP
from tests.support.table import DAY

CAT = "cat@players.test"
MANY = "posts_per_hour = 100000"


class Troubles:
    """Each method begins one, which lasts for one step unless it is a change to the mailbox."""

    def __init__(self, site, patch):
        self.site, self.patch = site, patch

    def relay_denied(self):
        self.site.smtp.on("RCPT", "554 5.7.1 Relay access denied", times=ALWAYS)

    def sender_refused(self):
        self.site.smtp.on("BODY", "551 5.7.1 Not authorised", times=ALWAYS)

    def one_recipient_put_off(self):
        self.site.smtp.on("RCPT", "450 4.2.1 rate limit", containing=BOB, times=ALWAYS)

    def smtp_hangs_up(self):
        self.site.smtp.on("KEPT", DROP)

    def imap_hangs_up(self):
        self.site.imap.on("UID FETCH", DROP, containing="BODY", times=2)

    def renumbered(self):
        self.site.imap.renumber()
        self.site.imap.junk.renumber()

    def archived_and_moved_back(self):
        self.site.imap.move_out_and_back()

    def clock_ahead(self):
        self.site.ahead = 365 * DAY

    def no_dns(self):
        self.patch.setattr(signing, "lookup", troubled)

    def disk_full(self):
        self.patch.setattr("pbem.store.disk.open", read_only, raising=False)

    def damaged(self):
        (self.site.data / "games/derelict/state.json").write_text("")


KINDS = [name for name in vars(Troubles) if not name.startswith("_")]


def post(site, chance, label):
    """Gives its id, or None if its sender must be asked. Ann's mail is signed."""
    sender, in_junk = chance.choice([ANN, BOB, CAT]), chance.random() < 0.25
    raw, id = write(sender, f"[roll 9d100 {label}]")
    (site.imap.junk if in_junk else site.imap).deliver(
        signing.sign(raw, "players.test") if sender == ANN else raw
    )
    return None if in_junk and sender != ANN else id


@pytest.mark.parametrize("seed", [1, 2])
def test_every_post_is_answered_once_or_asked_about(site, rolls, status, seed):
    chance, posts, kills, saved = random.Random(seed), {}, 0, site.folder / "games.zip"
    site.set(game=MANY, more=game_toml("crypt", referee="gm@players.test", players=(CAT,), more=MANY))
    site.imap.make_junk()
    site.once()
    backup(site.data, saved)
    command = [sys.executable, Path(__file__).with_name("doomed.py"), site.config]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as forks:
        for step, kind in enumerate(chance.sample(KINDS * 2, 2 * len(KINDS))):
            posts |= {label: post(site, chance, label) for label in (f"deed0{step}a", f"deed0{step}b")}
            with pytest.MonkeyPatch.context() as patch:
                for each in {kind: 0, chance.choice(KINDS[:-1]): 0}:
                    getattr(Troubles(site, patch), each)()
                print("writes", chance.randrange(60), "--once", file=forks.stdin, flush=True)
                kills += int(forks.stdout.readline()) < 0
                with suppress(Fault):
                    site.once()
            site.ahead, site.smtp.rules, site.imap.rules = 0, [], []
            if kind == "damaged":
                restore(saved, site.data, game="derelict")
    site.once()
    rolled = [roll["label"] for roll in rolls()]
    assert sorted(rolled) == sorted(label for label, id in posts.items() if id)
    for label, id in posts.items():
        told = [mail for mail in (site.answers(id) if id else site.sent()) if label in mail.text]
        told = [mail for mail in told if "still waits" not in mail.subject]  # a reminder of the question
        assert len({mail.message["message-id"] for mail in told}) == 1, label
        assert id or "Did you send this?" in told[0].subject
        assert (
            not id
            or {ANN, BOB} <= {each for mail in told for each in mail.recipients}
            or CAT in told[0].recipients
        )
    assert kills >= 8
    assert [status()[each] for each in ("outbox", "deferred", "set_aside")] == [0, 0, 0]
