"""Each kind of work and each subcommand, small and ten times larger."""

import asyncio
import os
import shutil
import time
from collections import defaultdict
from statistics import median

from pbem.daemon.service import Daemon
from pbem.settings.load import load_settings
from pbem.store.data_dir import DataDir
from tests.bench.history import copy_history
from tests.bench.play import KINDS, Script, Session, free_rolls, tally, write_config
from tests.bench.posts import GAME, REFEREE, Writer
from tests.bench.report import Row, under
from tests.bench.rig import ids
from tests.support import signing

_COMMANDS = (
    ("log",),
    ("log", "--json"),
    ("try", "post.eml"),
    ("status",),
    ("aside",),
    ("check",),
    ("export", "derelict", "site"),
    ("verify", "site/rolls.json"),
    ("backup", "backup.zip"),
    ("restore", "backup.zip"),
)


def kinds(rig, sizes):
    """The daemon on Dovecot and Postfix, in this process, where it can be given DKIM keys with no DNS."""
    for kind in KINDS:
        small, large = (_Replay(rig, kind, count) for count in (sizes.kind, 10 * sizes.kind))
        small.run()  # imports, and compiles the templates
        runs = [(*small.run(), *large.run()) for _ in range(sizes.repeats)]
        wall, cpu, more_wall, more_cpu = map(median, zip(*runs, strict=True))
        yield Row(
            f"{kind}: {sizes.kind} and {10 * sizes.kind} mails",
            f"{wall:.1f} and {more_wall:.1f} ms a mail; CPU {cpu:.1f} and {more_cpu:.1f} ms",
        )


class _Replay:
    """A mailbox full of play, and the game as it stood before."""

    def __init__(self, rig, kind, count):
        rules = KINDS[kind][1]
        self._rig, self._desk = rig, rig.desk().configure(rules=rules)
        self._start = write_config(self._desk.folder / "start", rig.servers(self._desk.account), rules)
        with Session(self._start, "welcome") as session:
            welcome = session.welcome()
        _once(self._start)
        self._script = Script(self._rewound(), welcome, kind, count)
        rig.append(self._desk.account, self._script.posts)

    def _rewound(self):
        shutil.rmtree(self._desk.folder / "data", ignore_errors=True)
        shutil.copytree(self._start.with_name("data"), self._desk.folder / "data")
        return self._desk.config

    def run(self):
        """Milliseconds a mail, by the clock and of CPU."""
        script, config, receipts = self._script, self._rewound(), self._rig.receipts()
        wall, cpu = time.monotonic(), _cpu()
        _once(config)
        spent = time.monotonic() - wall, _cpu() - cpu
        sent = [raw for answers in script.answers for _, raw in answers]
        receipts.wait(len(sent), ids(sent, "In-Reply-To"))
        assert tally(config) == (script.rolls, 0), "Not every post was rolled and sent."
        return [1000 * seconds / len(script.posts) for seconds in spent]


def _cpu():
    """With that of the process which sends during a backlog."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def _once(config):
    async def run():
        await Daemon(settings, data_dir, signing.lookup).once()

    settings = load_settings(config)
    with DataDir(settings.data_dir, write=True) as data_dir:
        asyncio.run(run())


def commands(rig, sizes):
    """Every subcommand, as a process."""
    desks = {posts: rig.desk().configure() for posts in (sizes.commands, 10 * sizes.commands)}
    times = defaultdict(list)
    for _ in range(sizes.repeats):
        for posts, desk in desks.items():
            shutil.rmtree(desk.folder)
            copy_history(posts, desk.configure().folder)
            (desk.folder / "post.eml").write_bytes(next(free_rolls(Writer("try", time.time)))[0])
            for command in _COMMANDS:
                times[command, posts].append(desk.pbem(*command))
    for command in _COMMANDS:
        small, large = (median(times[command, posts]) for posts in desks)
        yield Row(
            f"`pbem {' '.join(command)}` after {sizes.commands:,} and {10 * sizes.commands:,} posts",
            f"{small:.2f} and {large:.2f} s",
        )

    def alone(*command):
        return median(rig.desk().pbem(*command) for _ in range(sizes.repeats))

    yield under("`pbem --help`", alone("--help"), 0.3, "s")
    mailbox = ["--address", GAME, "--imap", rig.imap_url, "--smtp", rig.smtp_url, "--password-env", "SECRET"]
    yield Row("`pbem init`", f"{alone('init', *mailbox, '--title', 'Derelict', '--referee', REFEREE):.2f} s")
    yield Row("`pbem demo`", f"{alone('demo'):.2f} s")
