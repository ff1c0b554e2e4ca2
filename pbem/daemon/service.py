"""The daemon: a reader and a sender for each mailbox, so that a dead one delays no other."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from pbem.daemon import systemd
from pbem.daemon.keys import Keys
from pbem.daemon.reader import Reader
from pbem.daemon.sending import OutboxSender
from pbem.daemon.trouble import note
from pbem.errors import Fault
from pbem.mail.proof import KeyLookup
from pbem.moderator.mailbox import HostedMailbox
from pbem.settings.schema import Settings
from pbem.store.data_dir import DataDir
from pbem.transport.dns import dkim_key

_FIRST_WAIT, _LONGEST_WAIT = 1.0, 300.0
_GRACE_SECONDS = 3.0  # for a mail that is being sent when the daemon is told to stop

log = logging.getLogger("pbem")


class MailboxService:
    def __init__(self, mailbox: HostedMailbox, keys: Keys) -> None:
        self.mailbox, self.sender = mailbox, OutboxSender(mailbox)
        self.reader = Reader(mailbox, keys, self.sender.wake)

    async def once(self) -> list[Fault]:
        reading = asyncio.ensure_future(self.reader.read())
        try:
            results = await asyncio.gather(reading, self.sender.serve_once(reading), return_exceptions=True)
        finally:
            await self.close(at_once=reading.cancelled())
        for side, result in zip(("imap", "smtp"), results, strict=True):
            if isinstance(result, Fault):
                self.mailbox.note_fault(side, result)
            elif isinstance(result, BaseException):
                raise result
        return [result for result in results if isinstance(result, Fault)]

    async def listen(self, scheduler: Any) -> None:
        mailbox, wait = self.mailbox, _FIRST_WAIT
        scheduler.add_job(self._wake, "interval", seconds=mailbox.settings.poll)
        while True:
            try:
                done_until = await self.reader.read()
                wait = _FIRST_WAIT
                # Deadlines are in the store; this job only saves them from waiting for the next poll.
                if (due := mailbox.next_due(done_until)) and (
                    delay := due - mailbox.now()
                ) <= 2 * mailbox.settings.poll:
                    at = datetime.fromtimestamp(time.time() + max(delay, 0) + 0.01, UTC)
                    scheduler.add_job(
                        self._wake, "date", run_date=at, id=mailbox.settings.name, replace_existing=True
                    )
                await self.reader.wait(2 * mailbox.settings.poll)
            except Exception as error:
                note(mailbox, "imap", error)
                await asyncio.sleep(wait)
                wait = min(2 * wait, _LONGEST_WAIT, max(mailbox.settings.poll, _FIRST_WAIT))

    async def _wake(self) -> None:
        self.reader.inbox.wake()

    async def close(self, at_once: bool) -> None:
        await asyncio.gather(self.reader.close(at_once), self.sender.close())


class Daemon:
    def __init__(
        self,
        settings: Settings,
        data_dir: DataDir,
        lookup: KeyLookup = dkim_key,
        now: Callable[[], float] = time.time,
    ) -> None:
        self.services = []
        for each in settings.mailboxes.values():
            keys = Keys(lookup)
            mailbox = HostedMailbox(settings, each, data_dir, keys, now)
            if mailbox.games:
                self.services.append(MailboxService(mailbox, keys))

    async def once(self) -> None:
        """Read all new mail, do what is due, and try each waiting mail once."""
        faults = [
            fault
            for found in await asyncio.gather(*(each.once() for each in self.services))
            for fault in found
        ]
        for fault in faults[1:]:
            log.error("%s", fault)
        if faults:
            raise faults[0]

    async def serve(self, stop: asyncio.Event) -> None:
        from apscheduler.schedulers.asyncio import AsyncIOScheduler  # --once need not pay for it

        scheduler = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None})
        scheduler.start()
        if seconds := systemd.watchdog_seconds():
            scheduler.add_job(_reassure_systemd, "interval", seconds=seconds / 3)
        listening = [asyncio.create_task(each.listen(scheduler)) for each in self.services]
        sending = [asyncio.create_task(each.sender.serve()) for each in self.services]
        stopped = asyncio.create_task(stop.wait())
        systemd.notify("READY=1")
        try:
            ended, _ = await asyncio.wait(
                [stopped, *listening, *sending], return_when=asyncio.FIRST_COMPLETED
            )
        finally:
            scheduler.shutdown(wait=False)
            await self._wind_down([stopped, *listening], sending)
        for task in ended:
            task.result()

    async def _wind_down(
        self, listening: list["asyncio.Task[Any]"], sending: list["asyncio.Task[None]"]
    ) -> None:
        for task in listening:
            task.cancel()
        for service in self.services:
            service.sender.stop()
        if sending:
            await asyncio.wait(sending, timeout=_GRACE_SECONDS)
        for task in sending:
            task.cancel()
        await asyncio.gather(*listening, *sending, return_exceptions=True)
        await asyncio.gather(*(service.close(at_once=True) for service in self.services))
        for service in self.services:
            with suppress(Fault):  # what is not committed is read again at the next start
                service.mailbox.commit()


async def _reassure_systemd() -> None:
    """A coroutine, so that it stops when the event loop hangs."""
    systemd.notify("WATCHDOG=1")
