"""Mail in: everything past a cursor, by UID, and a wait for more."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from typing import TypeVar

from msgspec.structs import replace

from pbem import limits
from pbem.settings.schema import Mailbox
from pbem.store.model.mailbox import Cursor, Place
from pbem.transport import credentials, faults, old_mail
from pbem.transport.arrival import Arrival
from pbem.transport.imap_session import TROUBLE, UIDS_PER_FETCH, IdleOutOfStep, Session
from pbem.transport.interrupter import Interrupter

__all__ = ["Arrival", "Batch", "Cursor", "Inbox"]

T = TypeVar("T")
Batch = tuple[list[Arrival], Cursor]  # mails, and the cursor past them

TIMEOUT = 60.0
# Some servers never announce what came just before IDLE, and a connection that idles cannot ask. So IDLE
# is renewed soon after a login or a mail, as mail comes in bursts, and at twice the interval each time.
FIRST_IDLE, IDLE_RENEWAL = 0.5, 15.0
BATCH_MAILS = 50
BATCH_BYTES = 128 * 1024  # a larger mail is a batch of its own. Fetching takes several times as much
HEADER_BYTES = 256 * 1024

_WHOLE = "[]"
_HEADER = f"[HEADER]<0.{HEADER_BYTES}>"
_BEGINNING = f"[TEXT]<0.{HEADER_BYTES}>"
_LANDMARK = f"[HEADER.FIELDS ({old_mail.FIELDS})]"


class Inbox:
    """Blocks, and belongs to one thread, but for `wake` and `abort`. Connects whenever it needs to."""

    def __init__(self, mailbox: Mailbox, timeout: float | None = None) -> None:
        self._mailbox = mailbox
        self._timeout = timeout or TIMEOUT
        self._interrupter = Interrupter()
        self._session: Session | None = None
        self._last_drop = float("-inf")
        self._idle_seconds = FIRST_IDLE
        self.found = 0  # how many mails the latest `fetch` has to give in all

    def start(self) -> Cursor:
        """A cursor past all the mail that is there now."""
        self._disconnect(politely=True)
        with self._guard():
            session = self._log_in()
            newest, folder = session.newest(old_mail.LANDMARKS, _LANDMARK), session.folder
            uid = max([folder.last_uid, *(mail.uid for mail in newest)])
            return old_mail.first_cursor(folder.validity, uid, folder.count, newest, time.time())

    def fetch(self, cursor: Cursor, whole_up_to: int | None = None) -> Iterator[Batch]:
        """New mail in batches, each with the cursor past it. A batch is empty if only the cursor moved.

        Of a mail larger than `whole_up_to` come only the headers. Once the server has renumbered the mailbox,
        all mail since the first start comes again.
        """
        with self._guard():
            session, sizes = self._list(cursor.uid)
            if session.folder.validity != cursor.validity:
                cursor = _renumber(session, cursor)
                sizes = session.sizes(cursor.uid)
                yield [], cursor
            first_old, last_old = cursor.old_uids
            sizes = {uid: sizes[uid] for uid in sizes if not first_old <= uid <= last_old}
            self.found = len(sizes)
            for uids in _batches(sizes):
                self._idle_seconds = FIRST_IDLE
                mails = _new_mails(
                    session, cursor, {uid: sizes[uid] for uid in uids}, whole_up_to or limits.MAIL_BYTES
                )
                cursor = replace(cursor, uid=uids[-1])
                yield mails, cursor
            if cursor.uid < last_old:
                yield [], replace(cursor, uid=last_old)

    def list_old(self, cursor: Cursor) -> Iterator[Batch]:
        """The naming headers of all mail up to the cursor, and of all in the Junk folder."""
        with self._guard():
            session, sizes = self._list(0)
            if session.folder.validity == cursor.validity:
                yield from ((page, cursor) for page in _pages(session, [u for u in sizes if u <= cursor.uid]))
            if name := session.junk_folder():
                with suppress(faults.Withheld), session.in_folder(name) as folder:  # `junk` reports it
                    uids = list(session.sizes(0))
                    yield from ((page, cursor) for page in _pages(session, uids))
                    cursor = replace(cursor, junk=(folder.validity, max(uids, default=0)))
            yield [], replace(cursor, unlisted="")

    def junk(self, cursor: Cursor) -> Iterator[Batch]:
        """The headers of new mail in the Junk folder."""
        with self._guard():
            session, (name, validity, sizes) = self._anyhow(lambda session: _new_junk(session, cursor))
            uids = list(sizes)
            for at in range(0, len(uids), BATCH_MAILS):
                page = uids[at : at + BATCH_MAILS]
                with session.in_folder(name) as folder:
                    if folder.validity != validity:
                        return
                    mails = _headers(session, page)
                yield mails, replace(cursor, junk=(validity, page[-1]))

    def whole(self, headers: Arrival, place: Place) -> Arrival | None:
        """None if it has been deleted."""
        return self._part(place, _WHOLE)

    def beginning(self, headers: Arrival, place: Place) -> Arrival | None:
        """Enough of a stranger's mail to read a bounce or a wish to join."""
        text = self._part(place, _BEGINNING)
        return text and replace(headers, raw=headers.raw + text.raw)

    def _part(self, place: Place, section: str) -> Arrival | None:
        def fetch(session: Session) -> list[Arrival]:
            with session.in_folder(place.folder) as folder:
                same = folder.validity == place.validity  # if not, it comes again
                return session.mails([place.uid], section) if same else []

        with self._guard():
            return next(iter(self._anyhow(fetch)[1]), None)

    def wait(self, seconds: float) -> None:
        """Returns when there may be new mail, on `wake`, or after so long.

        Without IDLE, or without a connection after a fault, it only sleeps.
        """
        deadline = time.monotonic() + seconds
        with self._guard():
            while (left := deadline - time.monotonic()) > 0:
                session = self._session
                if session and session.news:
                    return
                if not (session and session.can_idle):
                    self._interrupter.sleep(left)
                    return
                span = min(self._idle_seconds, IDLE_RENEWAL)
                self._idle_seconds = 2 * span
                if self._idle(session, min(left, span)):
                    return

    def _idle(self, session: Session, seconds: float) -> bool:
        """Says whether the wait is over."""
        try:
            return session.idle_for(seconds)
        except TROUBLE as error:
            # Servers end old connections as a matter of course; only a quick repeat is a fault.
            previous, self._last_drop = self._last_drop, time.monotonic()
            repeated = self._last_drop - previous < self._timeout and not self._interrupter.aborted
            if repeated and not isinstance(error, IdleOutOfStep):
                raise
            self._disconnect()
            return not repeated  # a server that is always out of step is left to the polls

    def wake(self) -> None:
        """Makes the current or the next `wait` return. For any thread."""
        self._interrupter.wake()

    def abort(self) -> None:
        """Breaks off the current call, and every later one until `close`. For any thread."""
        self._interrupter.abort()

    def close(self) -> None:
        self._disconnect(politely=True)
        self._interrupter.reset()

    def _list(self, after: int) -> tuple[Session, dict[int, int]]:
        return self._anyhow(lambda session: session.sizes(after))

    def _anyhow(self, ask: Callable[[Session], T]) -> tuple[Session, T]:
        """On the present connection, or else on a new one."""
        if self._session:
            try:
                return self._session, ask(self._session)
            except TROUBLE:  # it may have been dead for long
                self._disconnect()
        session = self._log_in()
        return session, ask(session)

    def _log_in(self) -> Session:
        secret = credentials.secret(self._mailbox)
        self._idle_seconds = FIRST_IDLE
        try:
            self._session = Session(self._mailbox, self._timeout, self._interrupter)
            self._session.log_in(secret)
        except TROUBLE as error:
            raise faults.unreachable(self._mailbox, "imap", error) from None
        return self._session

    @contextmanager
    def _guard(self) -> Iterator[None]:
        """After any failure, nobody knows what state the connection is in."""
        try:
            yield
        except Exception as error:
            self._disconnect()
            if isinstance(error, TROUBLE):
                raise faults.dropped(self._mailbox, "imap", error) from None
            raise

    def _disconnect(self, politely: bool = False) -> None:
        if self._session:
            self._session.close(politely)
            self._session = None
        self._interrupter.watch(None)


def _new_junk(session: Session, cursor: Cursor) -> tuple[str, int, dict[int, int]]:
    if not (name := session.junk_folder()):
        return "", 0, {}
    with session.in_folder(name) as folder:
        after = cursor.junk[1] if cursor.junk[0] == folder.validity else 0
        return name, folder.validity, {} if 0 < folder.last_uid <= after else session.sizes(after)


def _headers(session: Session, uids: list[int]) -> list[Arrival]:
    folder, validity = session.folder_name, session.folder.validity
    return [
        mail if mail.oversize else replace(mail, place=Place(folder, validity, mail.uid))
        for mail in session.mails(uids, _HEADER)
    ]


def _pages(session: Session, uids: list[int]) -> Iterator[list[Arrival]]:
    for at in range(0, len(uids), UIDS_PER_FETCH):
        yield session.mails(uids[at : at + UIDS_PER_FETCH], _LANDMARK)


def _new_mails(session: Session, cursor: Cursor, sizes: dict[int, int], whole_up_to: int) -> list[Arrival]:
    mails = session.mails([uid for uid in sizes if sizes[uid] <= whole_up_to], _WHOLE)
    mails += _headers(session, [uid for uid in sizes if sizes[uid] > whole_up_to])
    if cursor.renumbered:
        mails = [mail for mail in mails if not old_mail.includes(cursor, mail)]
    return sorted(mails, key=lambda mail: mail.uid)


def _renumber(session: Session, cursor: Cursor) -> Cursor:
    validity = session.folder.validity
    run = old_mail.run_of_uids(cursor, chain.from_iterable(_pages(session, list(session.sizes(0)))))
    return replace(cursor, validity=validity, uid=0, renumbered=cursor.old_count > 0, old_uids=run)


def _batches(sizes: dict[int, int]) -> Iterator[list[int]]:
    batch: list[int] = []
    total = 0
    for uid, size in sizes.items():
        if batch and (len(batch) == BATCH_MAILS or total + size > BATCH_BYTES):
            yield batch
            batch, total = [], 0
        batch.append(uid)
        total += size
    if batch:
        yield batch
