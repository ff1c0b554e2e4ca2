"""The servers that every measure shares, and pbem as a process on them."""

import itertools
import os
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from tests.bench.play import write_config
from tests.bench.posts import header
from tests.support.servers import MailHost

ROOT = Path(__file__).parents[2]
SENDERS = ("Postfix", "aiosmtpd")
PATIENCE = 600


class Rig(MailHost):
    """Dovecot, Postfix and aiosmtpd. Both SMTP servers drop the players' mail, and log what it answers."""

    def __enter__(self):
        super().__enter__()
        try:
            self._numbers = itertools.count()
            with socket.create_server(("127.0.0.1", 0)) as probe:
                port = self.ports["aiosmtpd"] = probe.getsockname()[1]
            sink = [sys.executable, "-m", "tests.bench.sink", str(port), self.home / "server.pem"]
            sink += [self.password, self.home / "aiosmtpd.log"]
            self._stack.enter_context(self.running(sink, "aiosmtpd", {"PYTHONPATH": str(ROOT)}))
        except BaseException:
            self._stack.close()
            raise
        return self

    def configure(self, name, directory):
        path = super().configure(name, directory)
        if name == "main.cf":
            path.write_text(path.read_text() + "header_checks = regexp:{ {/^In-Reply-To:/ INFO} }\n")
            os.utime(path, (0, 0))
        return path

    def smtp_port(self, sender):
        return self.ports["smtp" if sender == "Postfix" else sender]

    def servers(self, account, sender="Postfix", imap_port=None):
        """The lines of a mailbox's table that reach this account."""
        return (
            f'imap = "imaps://127.0.0.1:{imap_port or self.ports["imaps"]}"\n'
            f'smtp = "smtp://127.0.0.1:{self.smtp_port(sender)}"\nusername = "{account}"\n'
            f'password_file = "{self.password_file}"\nca_file = "{self.ca_file}"\n'
        )

    def desk(self):
        return Desk(self, f"desk{next(self._numbers)}")

    def append(self, account, mails):
        with self.client(account) as client:
            client.multiappend("INBOX", mails)
            # Whoever reads first would otherwise pay for Dovecot's index.
            client.noop()
            client.fetch(client.search()[-len(mails) :], ["RFC822.SIZE", "INTERNALDATE", "BODY.PEEK[]"])

    def receipts(self, sender="Postfix"):
        return Receipts(self.home / f"{sender.lower()}.log")


class Receipts:
    """What an SMTP server takes from now on, by its log."""

    def __init__(self, log):
        self._log, self._read = log, log.stat().st_size
        self.count, self._answered = 0, set()

    def wait(self, count, answering=frozenset()):
        """Gives the time by which so many mails had come, with an answer to each of these ids."""
        progress = time.monotonic()
        while self.count < count or not answering <= self._answered:
            if self._read_on():
                progress = time.monotonic()
            elif time.monotonic() - progress > 30:
                missing = len(answering - self._answered)
                raise TimeoutError(f"{self.count} of {count} mails came; {missing} posts have no answer")
            if self.count < count or not answering <= self._answered:
                time.sleep(0.001 if count - self.count < 20 else 0.01)
        return time.monotonic()

    def _read_on(self):
        with self._log.open("rb") as file:
            file.seek(self._read)
            lines = file.read().rpartition(b"\n")[0].decode("latin-1")
        self._read += len(lines)
        self.count += lines.count("message-id=")
        self._answered.update(re.findall(r"header In-Reply-To:[^<\n]*(<[^>]+>)", lines))
        return lines


class Command:
    """pbem as a process, on one config."""

    def __init__(self, config):
        self.config, self.folder = config, config.parent

    def pbem(self, *arguments):
        """Runs a command to its end, and gives the seconds that it took."""
        began = time.monotonic()
        with self._process(arguments) as process:
            process.wait()
            return time.monotonic() - began

    @contextmanager
    def daemon(self):
        """`pbem run`, from when it tells systemd that it is ready. The process has `began` and `ready`."""
        address = self.folder / "notify"
        address.unlink(missing_ok=True)
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as notices:
            notices.bind(str(address))
            notices.settimeout(1)
            began = time.monotonic()
            with self._process(["run"], NOTIFY_SOCKET=str(address)) as process:
                while not _is_ready(notices):
                    assert process.poll() is None and time.monotonic() < began + PATIENCE, self._output()
                process.began, process.ready = began, time.monotonic()
                yield process

    @contextmanager
    def _process(self, arguments, **environment):
        command = [sys.executable, "-m", "pbem", *map(str, arguments)]
        environment = os.environ | {"PBEM_CONFIG": str(self.config), "PYTHONPATH": str(ROOT)} | environment
        with (self.folder / "output").open("wb") as output:
            process = subprocess.Popen(
                command,
                cwd=self.folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        try:
            yield process
        finally:
            process.terminate()
            process.wait()
        assert process.returncode == 0, (
            f"pbem {arguments[0]} ended with {process.returncode}: {self._output()}"
        )

    def _output(self):
        return (self.folder / "output").read_text()[-1000:]


class Desk(Command):
    """A folder for a config and its data, and an empty mailbox."""

    def __init__(self, rig, name):
        super().__init__(rig.home / name / "pbem.toml")
        self._rig, self.account = rig, f"{name}@game.test"
        self.folder.mkdir()

    def configure(self, sender="Postfix", rules="traveller", imap_port=None):
        write_config(self.folder, self._rig.servers(self.account, sender, imap_port), rules)
        return self


def _is_ready(notices):
    try:
        return b"READY=1" in notices.recv(4096)
    except TimeoutError:
        return False


def ids(mails, name="Message-ID"):
    return {header(raw, name) for raw in mails} - {""}
