"""Reading one mailbox. IMAP blocks, so it has a thread of its own, which fetches while the loop decides."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from pbem.daemon.keys import Keys
from pbem.moderator.mailbox import HostedMailbox
from pbem.transport.imap import Inbox

T = TypeVar("T")


class Reader:
    def __init__(self, mailbox: HostedMailbox, keys: Keys, committed: Callable[[], None]) -> None:
        self.inbox = Inbox(mailbox.settings)
        self._mailbox, self._keys, self._committed = mailbox, keys, committed
        self._thread = ThreadPoolExecutor(1, f"imap-{mailbox.settings.name}")

    def _in_thread(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        return asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def read(self) -> float:
        """All new mail, and then what is due: no deadline is judged while a punctual post may be waiting.

        Gives the time up to which all is done.
        """
        mailbox = self._mailbox
        mailbox.commit()  # a commit that failed, as on a full disk, comes before any more mail
        if (cursor := mailbox.store.state.cursor) is None:
            mailbox.commit(cursor := await self._in_thread(self.inbox.start))
        began = mailbox.now()
        while waiting := mailbox.waiting():
            for entry in waiting:
                await self._keys.supply(partial(mailbox.resume, entry))
                await asyncio.sleep(0)
            mailbox.commit()
            self._committed()
        batches = self.inbox.fetch(cursor)
        fetching = self._in_thread(partial(next, batches, None))
        try:
            while batch := await fetching:
                fetching = self._in_thread(partial(next, batches, None))
                for arrival in batch[0]:
                    await self._keys.supply(partial(mailbox.receive, arrival))
                    await asyncio.sleep(0)  # the sender's turn
                mailbox.commit(batch[1])
                self._committed()
        finally:
            fetching.cancel()
            self._keys.forget()
        mailbox.note_fault("imap", None)
        mailbox.sweep(began)
        mailbox.commit()
        self._committed()
        return began

    async def wait(self, seconds: float) -> None:
        await self._in_thread(partial(self.inbox.wait, seconds))

    async def close(self, at_once: bool) -> None:
        if at_once:
            self.inbox.abort()
        await self._in_thread(self.inbox.close)
        self._thread.shutdown()
