"""Reading one mailbox. IMAP blocks, so it has a thread of its own, which fetches while the loop decides."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import inf
from typing import TypeVar

from pbem.daemon.backlog import Backlog
from pbem.daemon.keys import Keys
from pbem.daemon.trouble import note
from pbem.moderator import large_mail
from pbem.moderator.intake import Intake
from pbem.moderator.kept_mail import LARGE, as_arrival
from pbem.moderator.mailbox import HostedMailbox
from pbem.store.model.mail import KeptMail
from pbem.store.model.mailbox import Cursor, Place
from pbem.transport.faults import Withheld
from pbem.transport.imap import Arrival, Batch, Inbox

T = TypeVar("T")

_FETCHED_WHOLE = 4 * 1024 * 1024  # bytes; a larger mail is first judged by its headers


def _has_come(fetching: "asyncio.Future[Batch | None]") -> bool:
    return fetching.done() and not fetching.exception() and fetching.result() is not None


class Reader:
    def __init__(
        self, mailbox: HostedMailbox, keys: Keys, committed: Callable[[], None], large: asyncio.Lock
    ) -> None:
        self.inbox = Inbox(mailbox.settings)
        self._mailbox, self._keys, self._committed = mailbox, keys, committed
        self._backlog: Backlog | None = None
        self._intake, self._large = Intake(mailbox), large
        self._thread = ThreadPoolExecutor(1, f"imap-{mailbox.settings.name}")

    @property
    def has_backlog(self) -> bool:
        return self._backlog is not None

    def _in_thread(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        return asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def read(self) -> float:
        """All new mail, and then what is due: no deadline is judged while a punctual post may be waiting.

        Gives the time up to which all is done.
        """
        mailbox = self._mailbox
        mailbox.commit()  # a commit that failed, as on a full disk, comes before any more mail
        cursor = await self._cursor()
        began = mailbox.now()
        try:
            await self._resume_waiting()
            await self._read_junk(cursor)
            cursor = mailbox.store.state.cursor or cursor
            await self._each(self.inbox.fetch(cursor, _FETCHED_WHOLE), self._from_inbox, is_new=True)
            await self._resume_earlier(inf)
        finally:
            self._keys.forget()
        mailbox.all_is_read()
        mailbox.sweep(began)
        self._commit()
        mailbox.note_fault("disk", None)
        self._commit()
        return began

    async def _cursor(self) -> Cursor:
        mailbox = self._mailbox
        if (cursor := mailbox.store.state.cursor) is None:
            mailbox.commit(cursor := await self._in_thread(self.inbox.start))

        async def remember(arrival: Arrival) -> None:
            self._intake.note_old(arrival, played=cursor.unlisted == "played")

        return (cursor.unlisted and await self._each(self.inbox.list_old(cursor), remember)) or cursor

    async def _each(
        self, batches: Iterator[Batch], handle: Callable[[Arrival], Awaitable[None]], is_new: bool = False
    ) -> Cursor | None:
        """Gives the last batch's cursor."""
        cursor = None
        fetching = self._in_thread(partial(next, batches, None))
        try:
            while batch := await fetching:
                fetching = self._in_thread(partial(next, batches, None))
                mails, cursor = batch
                if is_new and mails:
                    self._backlog = self._backlog or Backlog.of(self.inbox.found)
                    self._intake.read_ahead(mails)
                for arrival in mails:
                    await handle(arrival)
                    await asyncio.sleep(0)  # the sender's turn
                if not self._backlog or self._backlog.is_commit_due(mails, _has_come(fetching)):
                    self._commit(cursor)
        finally:
            self._backlog = None
            fetching.cancel()
        return cursor

    async def _read_junk(self, cursor: Cursor) -> None:
        try:
            await self._each(self.inbox.junk(cursor), self._from_junk)
        except Withheld as fault:  # the inbox need not wait for it
            note(self._mailbox, "junk", fault)
        else:
            self._mailbox.note_fault("junk", None)

    async def _from_junk(self, arrival: Arrival) -> None:
        if self._intake.may_be_a_post(arrival) and not self._intake.is_old(arrival):
            await self._with_body(arrival, self._intake.keep_junk)

    async def _from_inbox(self, arrival: Arrival) -> None:
        await self._resume_earlier(arrival.arrived)
        await self._with_body(arrival, self._intake.take)

    async def _with_body(self, arrival: Arrival, handle: Callable[[Arrival], object]) -> None:
        mailbox = self._mailbox
        if not arrival.place:
            await self._decide(partial(handle, arrival), arrival.arrived)
            return
        async with self._large:
            with large_mail.guard(
                mailbox, arrival.place, partial(mailbox.set_aside_unread, arrival)
            ) as worth_it:
                if worth_it:
                    await self._fetch_and_decide(arrival, arrival.place, handle)

    async def _fetch_and_decide(
        self, headers: Arrival, place: Place, handle: Callable[[Arrival], object]
    ) -> None:
        fetch = self.inbox.whole if self._intake.may_be_a_post(headers) else self.inbox.beginning
        if more := await self._in_thread(partial(fetch, headers, place)):
            await self._decide(partial(handle, more), headers.arrived)

    async def _decide(self, work: Callable[[], object], arrived: float) -> None:
        await self._keys.supply(work, arrived, self._mailbox.restored_at)

    async def _resume_waiting(self) -> None:
        for entry in self._intake.unchecked():
            await self._resume(entry)
        while waiting := self._mailbox.waiting():
            while waiting:
                await self._resume(waiting.pop(0))  # so that no large one is held while the next is read
            self._commit()

    async def _resume_earlier(self, than: float) -> None:
        """Mail from the Junk folder, or kept for a stopped game, is played in its place among the rest."""
        while entry := self._intake.kept_before(than):
            await self._resume(entry)
            self._commit()

    async def _resume(self, entry: KeptMail) -> None:
        if entry.place:
            self._mailbox.kept.request_is_met(entry)  # or a try that kills pbem would be made at each start
            await self._with_body(as_arrival(entry), partial(self._intake.resume, entry))
        elif len(entry.mail) > LARGE:
            place, give_up = Place(entry.id, 0, 0), partial(self._intake.set_aside, entry)
            async with self._large:
                with large_mail.guard(self._mailbox, place, give_up) as worth_it:
                    if worth_it:
                        await self._decide(partial(self._intake.resume, entry), entry.arrived)
        else:
            await self._decide(partial(self._intake.resume, entry), entry.arrived)
        await asyncio.sleep(0)

    def _commit(self, cursor: Cursor | None = None) -> None:
        self._mailbox.commit(cursor)
        self._committed()

    async def wait(self, seconds: float) -> None:
        await self._in_thread(partial(self.inbox.wait, seconds))

    async def close(self, at_once: bool) -> None:
        if at_once:
            self.inbox.abort()
        await self._in_thread(self.inbox.close)
        self._thread.shutdown()
