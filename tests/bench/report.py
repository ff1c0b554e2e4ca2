"""The sizes of a run, and its table."""

import os
import platform
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

from tests.support.servers import ENVIRONMENT


class Sizes(NamedTuple):
    repeats: int = 5
    backlog: int = 500
    history: int = 100_000
    outbox: int = 5000
    notices: int = 15
    mailboxes: int = 50  # with ten games each
    idle: int = 60  # seconds: one whole poll
    kind: int = 50  # mails, and then ten times as many
    commands: int = 1000  # posts of history, and then ten times as many
    rulings: int = 99  # and then ten times as many
    games: int = 20  # and then ten times as many


QUICK = Sizes(
    repeats=1,
    backlog=50,
    history=300,
    outbox=100,
    notices=3,
    mailboxes=2,
    idle=3,
    kind=5,
    commands=30,
    rulings=5,
    games=2,
)
HEADING = "| measure | figure | goal | met |\n|---|---|---|---|"


class Row(NamedTuple):
    measure: str
    figure: str
    goal: str = ""
    met: bool | None = None

    def __str__(self):
        return f"| {' | '.join(self[:3])} | {'' if self.met is None else 'yes' if self.met else '**no**'} |"


def under(measure, figure, goal, unit, places=2):
    return Row(measure, f"{figure:.{places}f} {unit}", f"under {goal} {unit}", figure < goal)


def hardware(with_servers):
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 1e9
    return (
        f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()}, "
        f"{memory:.0f} GB, load {os.getloadavg()[0]:.1f} at the start. Python {platform.python_version()}"
        f"{_servers() if with_servers else ''}."
    )


def _servers():
    dovecot, postfix = (
        subprocess.check_output(command, env=ENVIRONMENT, text=True).split()[0]
        for command in (["dovecot", "--version"], ["postconf", "-dh", "mail_version"])
    )
    return f", Dovecot {dovecot} and Postfix {postfix}, on loopback with TLS"
