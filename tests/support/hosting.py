"""A host's folder with its config, and pbem run in it as a process or on a clock of the test's."""

import asyncio
import itertools
import json
import os
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate
from secrets import token_hex

from pbem.daemon.service import Daemon
from pbem.settings.load import load_settings
from pbem.store.data_dir import DataDir
from tests.support import signing
from tests.support.servers_client import in_thread
from tests.support.servers_common import until, write_trust
from tests.support.table import Sent

GAME, REF, ANN, BOB = "game@game.test", "ref@players.test", "ann@players.test", "bob@players.test"
TASK = "[task Difficult, Pilot-2, Dex 8, to dock]"
_NUMBERS = itertools.count(1)


def mailbox_toml(name, address, imap, smtp, more='poll = "1 h"'):
    """Unless told otherwise it never polls, so that what comes in time came by IDLE or by a deadline."""
    return (
        f'[mailboxes.{name}]\naddress = "{address}"\nimap = "{imap}"\nsmtp = "{smtp}"\n'
        f'password_file = "password"\nca_file = "ca.pem"\n{more}\n'
    )


def game_toml(name="derelict", mailbox="main", referee=REF, players=(ANN, BOB), more=""):
    return (
        f'[games.{name}]\nmailbox = "{mailbox}"\nrules = "traveller"\nreferee = "{referee}"\n'
        f"players = {json.dumps(players)}\n{more}\n"
    )


def write(sender, text, to=GAME, answering=None):
    """A post, with its Message-ID."""
    mail, number = EmailMessage(policy=SMTP), next(_NUMBERS)
    mail["From"], mail["To"], mail["Subject"] = sender, to, f"Turn {number}"
    mail["Message-ID"] = f"<post-{number}@players.test>"
    mail["Date"] = formatdate()
    if answering:
        mail["In-Reply-To"] = answering.message["message-id"]
    mail.set_content(f"Move {number}. {text}")
    return mail.as_bytes(), str(mail["Message-ID"])


class Running:
    """`pbem run`, with its log and its notices to systemd."""

    def __init__(self, process, manager):
        self.process, self._manager, self._notices, self.lines = process, manager, [], []
        self._reading = threading.Thread(target=lambda: self.lines.extend(process.stderr), daemon=True)
        self._reading.start()

    @property
    def log(self):
        return "".join(self.lines)

    def notices(self):
        with suppress(BlockingIOError):
            while True:
                self._notices += self._manager.recv(1000).decode().splitlines()
        return self._notices

    def await_notice(self, notice, times=1):
        until(lambda: self.notices().count(notice) >= times, notice)

    def await_log(self, words):
        until(lambda: words in self.log, f"{words!r} in the log")

    def stop(self):
        self.process.terminate()
        status = self.process.wait(20)
        self._reading.join()
        return status


class Site:
    def __init__(self, folder, *toml):
        self.folder, self.config, self.data = folder, folder / "pbem.toml", folder / "data"
        self.ahead = 0  # of the real clock, for `once` and `serving`
        write_trust(folder)
        self.configure(*toml)

    def configure(self, *toml):
        self.config.write_text("".join(toml))

    def now(self):
        return time.time() + self.ahead

    def command(self, *args):
        return [sys.executable, "-m", "pbem", "--config", str(self.config), *map(str, args)]

    def pbem(self, *args):
        return subprocess.run(self.command(*args), capture_output=True, text=True, timeout=120)

    @contextmanager
    def _daemon(self):
        settings = load_settings(self.config)
        with DataDir(settings.data_dir, write=True) as data_dir:
            yield Daemon(settings, data_dir, signing.lookup, self.now)

    def once(self):
        with self._daemon() as daemon:
            asyncio.run(daemon.once())

    @contextmanager
    def serving(self):
        over = threading.Event()

        async def serve(daemon):
            stop = asyncio.Event()
            waiting = asyncio.ensure_future(asyncio.to_thread(over.wait))
            waiting.add_done_callback(lambda _: stop.set())
            await daemon.serve(stop)

        with self._daemon() as daemon:
            served = in_thread(asyncio.run, serve(daemon))
            try:
                yield
            finally:
                over.set()
                served.result(30)

    @contextmanager
    def running(self, *flags, ready=True, **environment):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
            manager.bind(name := f"/tmp/pbem-{token_hex(8)}")  # a socket's path must be short
            manager.setblocking(False)
            environment |= {"NOTIFY_SOCKET": name}
            with subprocess.Popen(
                self.command("run", *flags), stderr=subprocess.PIPE, text=True, env=os.environ | environment
            ) as process:
                try:
                    daemon = Running(process, manager)
                    if ready:
                        daemon.await_notice("READY=1")
                    yield daemon
                finally:
                    process.kill()
                    daemon.stop()
                    os.unlink(name)


class ScriptedSite(Site):
    """One game, on servers whose faults a test scripts."""

    def __init__(self, folder, imap, smtp):
        self.imap, self.smtp = imap, smtp
        super().__init__(folder)
        self.set()

    def set(self, mailbox='poll = "1 h"', game="", more=""):
        self.configure(
            mailbox_toml("main", GAME, self.imap.url, self.smtp.url, mailbox), game_toml(more=game), more
        )

    def post(self, text="[roll 2d6 to dock]", sender=ANN, answering=None):
        """A free roll brings exactly one mail, where a task's dice may call for more."""
        raw, id = write(sender, text, answering=answering)
        self.imap.deliver(raw, self.now())
        return id

    def referee(self, text):
        return self.post(text, REF, self.sent(REF)[0])

    def sent(self, to=None):
        mails = [Sent(tuple(mail.recipients), mail.raw) for mail in self.smtp.mails]
        return [mail for mail in mails if to is None or to in mail.recipients]

    def answers(self, id, copies=False):
        """Those for the players, and the referee's `copies` too if asked."""
        marked = f"In-Reply-To: {id}".encode()
        found = (mail for mail in self.smtp.mails if marked in mail.raw)
        return [
            Sent(tuple(mail.recipients), mail.raw) for mail in found if copies or b".key@" not in mail.raw
        ]

    def answer(self, id):
        return until(lambda: self.answers(id), f"an answer to {id}")[0]
