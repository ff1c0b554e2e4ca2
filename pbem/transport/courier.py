"""A process that sends mail while the daemon decides a backlog of posts.

A server on this machine answers each command before the event loop is back from a post, so the two would
only take turns. A thread would wait for the interpreter's lock instead. The process stores nothing and
judges nothing: it sends in order, reports each answer at once, and ends at the first that is not a plain yes.
"""

import asyncio
import os
import pickle
import signal
import sys
from collections.abc import AsyncGenerator, Sequence
from contextlib import suppress
from typing import NamedTuple

from pbem.errors import Fault
from pbem.settings.schema import Mailbox, Quota
from pbem.transport.refusals import Refusal
from pbem.transport.smtp import Submission

Answer = dict[str, Refusal] | Fault  # what `Submission.send` gave or raised

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
_LENGTH_BYTES = 4


class Job(NamedTuple):
    recipients: Sequence[str]
    raw: bytes
    others: Sequence[str]


class Courier:
    def __init__(self, mailbox: Mailbox, one_at_a_time: asyncio.Lock) -> None:
        self._mailbox, self._turn = mailbox, one_at_a_time
        self._process: asyncio.subprocess.Process | None = None
        self._failed = False
        self.is_sending = False

    @property
    def is_there(self) -> bool:
        return self._process is not None

    async def start(self) -> None:
        """Where it can help. A quota is counted mail by mail, and a token is renewed by one process alone."""
        mailbox = self._mailbox
        suits = mailbox.smtp.host in _THIS_MACHINE and mailbox.quota == Quota() and not mailbox.oauth
        if not suits or self._failed or self._turn.locked():
            return
        await self._turn.acquire()
        try:
            with suppress(OSError):  # such as no room for another process
                self._process = await _new_process()
        finally:
            if not self._process:
                self._failed = True
                self._turn.release()
        self._write(mailbox)

    async def send(self, jobs: Sequence[Job]) -> AsyncGenerator[Answer, None]:
        """The answers to the first so many. Of the rest, only the next may have gone too, after a crash."""
        answers = self._process and self._process.stdout
        if not answers:
            return
        for job in jobs:
            self._write(job)
        self.is_sending, taken = True, 0
        try:
            with suppress(asyncio.IncompleteReadError):
                while taken < len(jobs):
                    length = int.from_bytes(await answers.readexactly(_LENGTH_BYTES))
                    yield (answer := pickle.loads(await answers.readexactly(length)))
                    if answer != {}:
                        return
                    taken += 1
        finally:
            self.is_sending = False
            if taken < len(jobs):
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

    def _signal(self, number: int) -> None:
        if self._process and self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self._process.pid, number)  # `send_signal` may reap it before the loop can

    def _write(self, message: Mailbox | Job) -> None:
        if self._process and self._process.stdin and not self._process.stdin.is_closing():
            self._process.stdin.write(pickle.dumps(message))


async def _new_process() -> asyncio.subprocess.Process:
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-c", f"import {__name__} as courier; courier.serve()"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        start_new_session=True,  # Ctrl-C is for the daemon
    )


def serve() -> None:
    """If the daemon dies, this ends at its next report, on the broken pipe."""
    asyncio.run(_serve(Submission(pickle.load(sys.stdin.buffer))))


async def _serve(submission: Submission) -> None:
    stop = asyncio.Event()
    signal.signal(signal.SIGTERM, lambda *_: stop.set())
    answer: Answer = {}
    while answer == {} and (job := _next_job()) and not stop.is_set():
        try:
            answer = await submission.send(*job)
        except Fault as fault:
            answer = fault
        report = pickle.dumps(answer)
        sys.stdout.buffer.write(len(report).to_bytes(_LENGTH_BYTES) + report)
        sys.stdout.buffer.flush()
    await submission.close()


def _next_job() -> Job | None:
    with suppress(EOFError):
        return Job(*pickle.load(sys.stdin.buffer))
    return None
