"""A small process that sends mail while the daemon decides a backlog of posts.

On the event loop the two would only take turns, and a thread would wait for the interpreter's lock at each of
the server's answers. The process stores nothing and judges nothing.
"""

import asyncio
import marshal
import os
import signal
import sys
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from pbem.settings.schema import Mailbox, Quota
from pbem.transport import credentials, smtp
from pbem.transport.refusals import envelope_address

_PROGRAM = Path(__file__).with_name("courier_process.py")
_IN_HAND = 24  # mails: half is enough to keep it busy while a post is decided or a batch committed
_PIPE_BYTES = 256 * 1024  # so that it need not wait for the event loop to pass them on


class Courier:
    def __init__(self, mailbox: Mailbox, one_at_a_time: asyncio.Lock) -> None:
        self._mailbox, self._turn = mailbox, one_at_a_time
        self._process: asyncio.subprocess.Process | None = None
        self._failed = False
        self.is_sending = False

    @property
    def is_there(self) -> bool:
        return self._process is not None

    def can_reach(self, recipients: Sequence[str]) -> bool:
        return all(path and path.isascii() for path in self._paths(recipients))

    async def start(self) -> None:
        """Where it can help. A quota is counted mail by mail, and a token may need renewing."""
        mailbox = self._mailbox
        if mailbox.quota != Quota() or mailbox.oauth or self._failed or self._turn.locked():
            return
        await self._turn.acquire()
        try:
            login = mailbox.username, credentials.password(mailbox)
            with suppress(OSError):  # such as no room for another process
                self._process = await _new_process()
        finally:
            if not self._process:
                self._failed = True
                self._turn.release()
        self._write((_server(mailbox), login, smtp.TIMEOUT * smtp.DATA_TIMEOUTS))

    async def send(self, mails: Iterator[tuple[Sequence[str], bytes]]) -> AsyncGenerator[None, None]:
        """Yields for each that all its recipients have. Of the rest, only the first may have gone."""
        reports = self._process and self._process.stdout
        self.is_sending, in_hand = True, 0
        try:
            while reports:
                if in_hand <= _IN_HAND // 2:  # several at a time cost less each
                    for recipients, raw in islice(mails, _IN_HAND - in_hand):
                        in_hand += 1
                        self._write((self._envelope(recipients), raw))
                if not (in_hand and await reports.read(1)):
                    return
                in_hand -= 1
                yield
        finally:
            self.is_sending = False
            if in_hand:
                self._signal(signal.SIGKILL)
                await self.dismiss()
                self._failed = True

    def stop(self) -> None:
        """After the mail that is being sent, if any."""
        self._signal(signal.SIGTERM)

    async def dismiss(self) -> None:
        """Once the backlog is over. The next may have a new process, whatever became of this one."""
        process, self._process, self._failed = self._process, None, False
        if process and process.stdin:
            process.stdin.close()
            self._turn.release()
            await process.wait()

    def _paths(self, recipients: Sequence[str]) -> list[bytes]:
        """The sender's first."""
        return [envelope_address(each) or b"" for each in (self._mailbox.address, *dict.fromkeys(recipients))]

    def _envelope(self, recipients: Sequence[str]) -> list[bytes]:
        sender, *paths = self._paths(recipients)
        return [b"MAIL FROM:%b" % sender, *(b"RCPT TO:%b" % path for path in paths)]

    def _signal(self, number: int) -> None:
        if self._process and self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self._process.pid, number)  # `send_signal` may reap it before the loop can

    def _write(self, message: tuple[Any, ...]) -> None:
        if self._process and self._process.stdin and not self._process.stdin.is_closing():
            self._process.stdin.write(marshal.dumps(message))


def _server(mailbox: Mailbox) -> dict[str, object]:
    return {
        "host": mailbox.smtp.host,
        "port": mailbox.smtp.port,
        "starttls": mailbox.smtp.starttls,
        "ca_file": mailbox.ca_file and str(mailbox.ca_file),
        "own_name": smtp.OWN_NAME,
        "timeout": smtp.TIMEOUT,
    }


async def _new_process() -> asyncio.subprocess.Process:
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", "-S", _PROGRAM),  # with the standard library alone
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
        pipesize=_PIPE_BYTES,
        start_new_session=True,  # Ctrl-C is for the daemon
    )
