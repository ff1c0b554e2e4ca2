"""The incoming mail that waits in a mailbox's store. Each is stored once, however often it is tried."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec import structs

from pbem.store.aside_requests import DROP, RETRY, AsideRequests
from pbem.store.model.entries import Done
from pbem.store.model.mail import ASIDE, DEFERRED, UNCHECKED, KeptMail, unpack
from pbem.store.model.mailbox import MailboxState
from pbem.store.store import Store
from pbem.transport.arrival import Arrival

LARGE = 1 << 20  # bytes, compressed
_PAGE = 200


def as_arrival(entry: KeptMail) -> Arrival:
    return Arrival(0, entry.arrived, 0, unpack(entry.mail), entry.oversize, entry.place)


class KeptMails:
    def __init__(self, store: Store[MailboxState], requests: AsideRequests) -> None:
        self._store, self._requests = store, requests
        self._tried: KeptMail | None = None

    def keep(self, entry: KeptMail) -> None:
        tried = self._tried
        if tried and (tried.queue, tried.id) == (entry.queue, entry.id):
            self._tried = None
            if tried.cause == entry.cause:
                return
        self._store.add(entry)

    @contextmanager
    def trying(self, entry: KeptMail) -> Iterator[None]:
        """It leaves its queue, unless it is kept there again meanwhile."""
        self._tried = entry
        try:
            yield
            if self._tried:
                self._store.add(Done(entry.queue, entry.id))
        finally:
            self._tried = None
        self.request_is_met(entry)

    def request_is_met(self, entry: KeptMail) -> None:
        if entry.queue == ASIDE:
            self._requests.clear(entry.id)

    def due(self, now: float) -> list[KeptMail]:
        """Deferred mail whose time has come, and set-aside mail that the host wants tried again."""
        for id in self._requests.ids(DROP):
            self._store.add(Done(ASIDE, id))
            self._requests.clear(id)
        due = []
        for entry in self._store.each_queued(DEFERRED, KeptMail, due_by=now, limit=_PAGE):
            due.append(entry)
            if len(entry.mail) > LARGE:
                break
        for id in self._requests.ids(RETRY):
            if asked := self._store.find(f"{ASIDE} {id}", KeptMail):
                return [*due, asked]  # one at a time, as each may be 35 MB
            self._requests.clear(id)
        return due

    def make_due(self, now: float) -> None:
        for queue in (DEFERRED, UNCHECKED):
            self._store.add(*(structs.replace(each, due=now) for each in self._store.queued(queue, KeptMail)))

    def unchecked(self) -> Iterator[KeptMail]:
        return self._store.each_queued(UNCHECKED, KeptMail)

    def earliest(self, queues: Sequence[str], before: float) -> KeptMail | None:
        """Of queues in which a mail is due when it arrived."""
        times = [(at, queue) for queue in queues if (at := self._store.next_due(queue)) is not None]
        if not times or (first := min(times))[0] >= before:
            return None
        return self._store.queued(first[1], KeptMail, due_by=first[0], limit=1)[0]
