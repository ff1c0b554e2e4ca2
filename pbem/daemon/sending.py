"""Sending a mailbox's outbox: at least once, and never before it is committed."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf

from pbem.daemon.trouble import note
from pbem.moderator import outbox
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.mailbox import HostedMailbox
from pbem.store.model.mail import OutgoingMail, unpack
from pbem.transport import quota
from pbem.transport.faults import Dropped
from pbem.transport.smtp import Submission

_COMMIT_SECONDS = 0.2  # a crash repeats at most the mail sent in this time
_FIRST_WAIT, _LONGEST_WAIT = 2.0, 600.0

log = logging.getLogger("pbem")


async def _sleep(until: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(None if seconds == inf else seconds):
            await until.wait()


class OutboxSender:
    def __init__(self, mailbox: HostedMailbox) -> None:
        self._mailbox = mailbox
        self._submission = Submission(mailbox.settings)
        self._woken = asyncio.Event()
        self._committed = time.monotonic()
        self._held_until = 0.0
        self._stop = asyncio.Event()

    def wake(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        """After the mail that is being sent, if any."""
        self._stop.set()
        self.wake()

    async def serve(self) -> None:
        wait = _FIRST_WAIT
        while not self._stop.is_set():
            self._woken.clear()
            try:
                pause = await self._send_due(self._mailbox.now)
                wait = _FIRST_WAIT
                if (due := outbox.next_due(self._mailbox)) is None:
                    self._clear_fault()
                pause = pause or (inf if due is None else due - self._mailbox.now())
                await _sleep(self._woken, pause)
            except Exception as error:
                note(self._mailbox, "smtp", error)
                # New mail may cut a long wait short, but must not have us hammer the server.
                await _sleep(self._stop, _FIRST_WAIT)
                await _sleep(self._woken, wait - _FIRST_WAIT)
                wait = min(2 * wait, _LONGEST_WAIT)

    async def serve_once(self, reading: "asyncio.Future[float]") -> None:
        """Try each waiting mail once, and what `reading` adds to them until it is done."""
        reading.add_done_callback(lambda _: self.wake())
        began = self._mailbox.now()
        if waiting := sorted(outbox.due(self._mailbox, inf), key=lambda each: each[1].due):
            outbox.prove_disk_space(self._mailbox, *waiting[0])
            if await self._send(waiting):
                return
        while not self._stop.is_set():
            self._woken.clear()
            done = reading.done()
            if await self._send_due(lambda: began):
                return
            if done:
                self._clear_fault()
                return
            await self._woken.wait()

    async def close(self) -> None:
        await self._submission.close()

    def _clear_fault(self) -> None:
        if "smtp" in self._mailbox.store.state.faults:
            self._mailbox.note_fault("smtp", None)
            self._commit()

    async def _send_due(self, by: Callable[[], float]) -> float:
        while not self._stop.is_set() and (mails := list(outbox.due(self._mailbox, by()))):
            if pause := await self._send(mails):
                return pause
        return 0

    async def _send(self, mails: list[tuple[HostedGame | None, OutgoingMail]]) -> float:
        """Gives the seconds to wait, if the provider's quota stopped it."""
        mailbox, limits = self._mailbox, self._mailbox.settings.quota
        try:
            for hosted, mail in mails:
                if self._stop.is_set():
                    break
                if pause := quota.delay(
                    limits, mailbox.store.state.quota_used, mailbox.now(), len(mail.recipients)
                ):
                    if mailbox.now() > self._held_until:
                        log.info(
                            "%s: mail waits %.0f s, to keep under the quota", mailbox.settings.name, pause
                        )
                        self._held_until = mailbox.now() + pause
                    return pause
                try:
                    refusals = await self._submission.send(mail.recipients, unpack(mail.mail))
                except Dropped:
                    outbox.broke_off(mailbox, hosted, mail)
                    raise
                mailbox.store.state.quota_used = quota.spend(
                    limits, mailbox.store.state.quota_used, mailbox.now(), len(mail.recipients)
                )
                mailbox.note_fault("smtp", None)
                outbox.attempted(mailbox, hosted, mail, refusals)
                if time.monotonic() - self._committed > _COMMIT_SECONDS:
                    self._commit()
        finally:
            self._commit()
        return 0

    def _commit(self) -> None:
        self._mailbox.commit()
        self._committed = time.monotonic()
