"""A backlog of posts, side by side: the ceiling, the plain bot, and pbem with and without a past."""

import itertools
import logging
import marshal
import subprocess
import sys
import time
from collections import defaultdict
from statistics import mean, median

from tests.bench.history import copy_history
from tests.bench.play import Script, Session, free_rolls, tally
from tests.bench.posts import GAME, PLAYERS, Writer
from tests.bench.report import Row, under
from tests.bench.rig import ROOT, SENDERS, ids

WHOLE, RUNNING = "with start-up", "once running"

_MAILS = 2  # for each post: the players' one, and the referee's copy
_seeds = (f"backlog{number}" for number in itertools.count())


def backlog(rig, sizes):
    """pbem, the ceiling and the plain bot, on Postfix and on aiosmtpd."""
    desk = rig.desk().configure()
    with Session(desk.config, "welcome") as session:
        welcome = session.welcome()
    script = Script(desk.config, welcome, "rolls", sizes.backlog)
    rig.append(desk.account, script.posts)
    sent = [raw for answers in script.answers for _, raw in answers]
    yield Row(
        "backlog",
        f"{len(script.posts)} posts of {mean(map(len, script.posts)) / 1000:.1f} KB in, "
        f"{len(sent)} mails of {mean(map(len, sent)) / 1000:.1f} KB out",
    )
    for sender in SENDERS:
        times = defaultdict(list)
        for repeat in range(sizes.repeats):
            for name in ("ceiling",) if repeat else ("ceiling", "plain"):  # the plain bot takes long
                for mode, seconds in _yardstick(rig, desk, sender, name, script).items():
                    times[name, mode].append(seconds)
            for mode in (WHOLE, RUNNING):
                times["pbem", mode].append(_clear(rig, _new_game(rig, sender), sender, mode, script.posts))
        for mode in (WHOLE, RUNNING):
            ceiling, plain, ours = (times[name, mode] for name in ("ceiling", "plain", "pbem"))
            title = f"{sender}, {mode}:"
            for name, each in {"the ceiling": ceiling, "the plain bot": plain, "pbem": ours}.items():
                yield Row(f"{title} {name}", _rate(sizes, each))
            share, lead = _ratio(ceiling, ours), plain[0] / ours[0]
            yield Row(f"{title} pbem to the ceiling", f"{share:.0%}", "at least 80%", share >= 0.8)
            yield Row(f"{title} pbem to the plain bot", f"{lead:.1f} times", "at least 4 times", lead >= 4)


def history(rig, sizes):
    """The backlog after a long history, and start-up and `pbem status` there."""
    desk, title = rig.desk().configure(), f"after {sizes.history:,} posts"
    copy_history(sizes.history, desk.folder)
    desk.pbem("run", "--once")
    starts = []
    for _ in range(sizes.repeats):
        with desk.daemon() as daemon:
            starts.append(daemon.ready - daemon.began)
    for name, goal, seconds in (
        ("start-up", 2, starts),
        ("`pbem run --once` with no mail", 2, [desk.pbem("run", "--once") for _ in range(sizes.repeats)]),
        ("`pbem status`", 0.5, [desk.pbem("status") for _ in range(sizes.repeats)]),
    ):
        yield under(f"{name} {title}", median(seconds), goal, "s")
    yield from _beside_a_new_game(rig, sizes, desk, title, (WHOLE, RUNNING))


def outbox(rig, sizes):
    """The backlog while many mails wait for a recipient who said "later"."""
    desk, title = _new_game(rig, "Postfix"), f"with {sizes.outbox:,} mails waiting"
    logging.getLogger("pbem").setLevel(logging.ERROR)
    with Session(desk.config, "outbox") as session:
        session.refused = True
        for raw, _ in itertools.islice(free_rolls(session.writer), sizes.outbox // _MAILS):
            session.receive(raw)
    assert tally(desk.config)[1] == sizes.outbox
    # `pbem run --once` tries every waiting mail, so it has a row of its own.
    yield from _beside_a_new_game(rig, sizes, desk, title, (RUNNING,))
    receipts, seconds = rig.receipts(), desk.configure().pbem("run", "--once")
    receipts.wait(sizes.outbox)
    yield Row(
        f"Postfix: `pbem run --once` sends those {sizes.outbox:,}", f"{sizes.outbox / seconds:.0f} mails/s"
    )


def _beside_a_new_game(rig, sizes, desk, title, modes):
    for sender, mode in itertools.product(SENDERS, modes):
        new, old = [], []
        for _ in range(sizes.repeats):
            mails = free_rolls(Writer(next(_seeds), time.time))
            posts = [raw for raw, _ in itertools.islice(mails, sizes.backlog)]
            new.append(_clear(rig, _new_game(rig, sender), sender, mode, posts))
            old.append(_clear(rig, desk.configure(sender), sender, mode, posts))
        share = _ratio(new, old)
        figure = f"{_rate(sizes, old)}, {share:.0%} of a new game's"
        yield Row(f"{sender}, {mode}: pbem {title}", figure, "at least 90%", share >= 0.9)


def _ratio(first, second):
    """Of runs that were made one after the other, since a shared machine's speed drifts."""
    return median(a / b for a, b in zip(first, second, strict=True))


def _new_game(rig, sender):
    desk, receipts = rig.desk().configure(sender), rig.receipts(sender)
    desk.pbem("run", "--once")
    receipts.wait(1 + len(PLAYERS))
    return desk


def _clear(rig, desk, sender, mode, posts):
    """The seconds that pbem takes to answer them all."""
    rig.append(desk.account, posts)
    (rolls, waiting), asked, receipts = tally(desk.config), ids(posts), rig.receipts(sender)
    if mode == WHOLE:
        seconds = desk.pbem("run", "--once")
        receipts.wait(_MAILS * len(posts), asked)
    else:
        with desk.daemon() as daemon:
            seconds = receipts.wait(_MAILS * len(posts), asked) - daemon.ready
    assert tally(desk.config) == (rolls + len(posts), waiting), "Not every post was rolled and sent."
    return seconds


def _yardstick(rig, desk, sender, name, script):
    job = {
        "imap": rig.ports["imaps"],
        "smtp": rig.smtp_port(sender),
        "account": desk.account,
        "address": GAME,
        "password": rig.password,
        "ca_file": str(rig.ca_file),
        "database": str(desk.folder / "plain.json"),
        "answers": script.answers,
    }
    (desk.folder / "job").write_bytes(marshal.dumps(job))
    command = [sys.executable, "-m", "tests.bench.yardsticks", name, desk.folder / "job"]
    asked, receipts, began = ids(script.posts), rig.receipts(sender), time.monotonic()
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as process:
        running = float(process.stdout.readline())
        answered = receipts.wait(sum(map(len, script.answers)), asked)
    assert process.returncode == 0
    return {WHOLE: time.monotonic() - began, RUNNING: answered - running}


def _rate(sizes, times):
    least, usual, most = (sizes.backlog / each(times) for each in (max, median, min))
    return f"{usual:.0f} posts/s" + f" ({least:.0f} to {most:.0f})" * (len(times) > 1)
