"""The daemon: a reader and a sender for each mailbox, so that a dead one delays no other."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from math import inf
from typing import Any

from pbem.daemon import systemd
from pbem.daemon.keys import Keys
from pbem.daemon.reader import Reader
from pbem.daemon.sending import OutboxSender
from pbem.daemon.trouble import note, record
from pbem.errors import Fault
from pbem.mail.proof import KeyLookup
from pbem.moderator.mailbox import HostedMailbox
from pbem.settings.schema import Settings
from pbem.store.data_dir import DataDir
from pbem.store.disk import Damaged
from pbem.store.known_keys import KnownKeys
from pbem.terminal import printable
from pbem.transport.courier import Courier
from pbem.transport.dns import dkim_key

_FIRST_WAIT, _LONGEST_WAIT = 1.0, 300.0
_GRACE_SECONDS = 3.0  # for a mail that is being sent when the daemon is told to stop

log = logging.getLogger("pbem")


class MailboxService:
    def __init__(
        self, mailbox: HostedMailbox, keys: Keys, large: asyncio.Lock, one_courier: asyncio.Lock
    ) -> None:
        courier = Courier(mailbox.settings, one_courier)
        self.mailbox, self.sender = (
            mailbox,
            OutboxSender(mailbox, large, courier, lambda: self.reader.has_backlog),
        )
        self.reader = Reader(mailbox, keys, self.sender.after_commit, large)

    async def once(self) -> list[Fault]:
        reading = asyncio.ensure_future(self.reader.read())
        try:
            results = await asyncio.gather(reading, self.sender.serve_once(reading), return_exceptions=True)
            for side, result in zip(("imap", "smtp"), results, strict=True):
                if isinstance(result, Fault):
                    record(self.mailbox, side, result)
                elif isinstance(result, BaseException):
                    raise result
            with suppress(Fault):  # there is a fault to report already
                await self.sender.send_alerts()
                self.mailbox.commit()
        finally:
            await self.close(at_once=reading.cancelled())
        stopped = (self.mailbox.store.state.faults[f"game {name}"].text for name in self.mailbox.stopped)
        return [*(result for result in results if isinstance(result, Fault)), *map(Fault, stopped)]

    async def listen(self, scheduler: Any) -> None:
        mailbox, wait, poll = self.mailbox, _FIRST_WAIT, self.mailbox.settings.poll
        while True:
            try:
                done_until = await self.reader.read()
                wait = _FIRST_WAIT
                # Set anew each time, so that a clock that was wrong leaves no job far ahead.
                delay = min(poll, (mailbox.next_due(done_until) or inf) - mailbox.now())
                at = datetime.fromtimestamp(time.time() + max(delay, 0) + 0.01, UTC)
                scheduler.add_job(
                    self._wake, "date", run_date=at, id=mailbox.settings.name, replace_existing=True
                )
                await self.reader.wait(2 * poll)
            except Exception as error:
                note(mailbox, "imap", error)
                self.sender.wake()  # a fault that lasts is mailed
                await asyncio.sleep(wait)
                wait = min(2 * wait, _LONGEST_WAIT, max(poll, _FIRST_WAIT))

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
        self.services: list[MailboxService] = []
        self._unopened: list[Fault] = []  # of mailboxes whose own files are damaged
        self._shown = ""
        large = asyncio.Lock()  # there is memory for one large mail at a time, coming or going
        one_courier = asyncio.Lock()
        known, used = KnownKeys(data_dir.path), {game.mailbox for game in settings.games.values()}
        for each in (mailbox for name, mailbox in settings.mailboxes.items() if name in used):
            keys = Keys(lookup, known)
            try:
                self.services.append(
                    MailboxService(
                        HostedMailbox(settings, each, data_dir, keys, now), keys, large, one_courier
                    )
                )
            except Damaged as fault:
                self._unopened.append(fault)
        if self._unopened and not self.services:
            raise self._unopened[0]

    async def once(self) -> None:
        """Read all new mail, do what is due, and try each waiting mail once."""
        faults = [
            fault
            for found in await asyncio.gather(*(each.once() for each in self.services))
            for fault in found
        ]
        faults += self._unopened
        for fault in faults[1:]:
            log.error("%s", fault)
        if faults:
            raise faults[0]

    async def serve(self, stop: asyncio.Event, reload: asyncio.Event | None = None) -> None:
        """A reload waits for the answer to a mail that is being sent, or that mail would go twice."""
        from apscheduler.schedulers.asyncio import AsyncIOScheduler  # --once need not pay for it

        scheduler = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None})
        scheduler.start()
        reassuring = asyncio.create_task(_reassure_systemd())
        self._start_showing_faults()
        listening = [asyncio.create_task(each.listen(scheduler)) for each in self.services]
        sending = [asyncio.create_task(each.sender.serve()) for each in self.services]
        stopped = asyncio.create_task(stop.wait())
        drained = asyncio.create_task(self._drain(reload or asyncio.Event(), sending))
        reading = [stopped, drained, *listening]
        systemd.notify("READY=1")
        try:
            ended, _ = await asyncio.wait(reading, return_when=asyncio.FIRST_COMPLETED)
        finally:
            scheduler.shutdown(wait=False)
            await self._wind_down(reading, sending)
            reassuring.cancel()
        for task in ended:
            task.result()

    async def _drain(self, reload: asyncio.Event, sending: list["asyncio.Task[None]"]) -> None:
        """Ends when every sender has, after a reload, or with the error that ended one."""
        asked = asyncio.create_task(reload.wait())
        try:
            await asyncio.wait([asked, *sending], return_when=asyncio.FIRST_COMPLETED)
        finally:
            asked.cancel()
        await self._stop_senders(sending)
        while any(service.sender.awaits_answer for service in self.services):
            await asyncio.wait(sending, timeout=0.1)
        for task in sending:
            if task.done():
                task.result()

    async def _stop_senders(self, sending: list["asyncio.Task[None]"]) -> None:
        for service in self.services:
            service.sender.stop()
        if sending:
            await asyncio.wait(sending, timeout=_GRACE_SECONDS)

    def _start_showing_faults(self) -> None:
        for fault in self._unopened:
            log.error("%s", fault)
        for service in self.services:
            service.mailbox.faults.changed = self._show_faults
        self._shown = "?"  # whatever was shown before a reload is out of date
        self._show_faults()

    def _show_faults(self) -> None:
        """In `systemctl status`."""
        standing = (
            fault.text for each in self.services for fault in each.mailbox.store.state.faults.values()
        )
        faults = [*map(str, self._unopened), *standing]
        more = f" (and {len(faults) - 1} more; see `pbem status`)" if faults[1:] else ""
        if (status := f"FAULT: {printable(faults[0])[:600]}{more}" if faults else "") != self._shown:
            systemd.notify(f"STATUS={status}")
            self._shown = status

    async def _wind_down(
        self, listening: list["asyncio.Task[Any]"], sending: list["asyncio.Task[None]"]
    ) -> None:
        for task in listening:
            task.cancel()
        await self._stop_senders(sending)
        for task in sending:
            task.cancel()
        await asyncio.gather(*listening, *sending, return_exceptions=True)
        await asyncio.gather(*(service.close(at_once=True) for service in self.services))
        for service in self.services:
            with suppress(Fault):  # what is not committed is read again at the next start
                service.mailbox.commit()


async def _reassure_systemd() -> None:
    """It stops when the event loop hangs, and goes by no clock that can be set."""
    while seconds := systemd.watchdog_seconds():
        await asyncio.sleep(seconds / 3)
        systemd.notify("WATCHDOG=1")
