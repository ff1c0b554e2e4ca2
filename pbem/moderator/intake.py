"""Mail as it comes from the server: which of it is new, which is worth fetching, and in what order."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import inf

from msgspec import structs

from pbem.mail.gateways import origin
from pbem.mail.headers import read_mail
from pbem.mail.message import Mail
from pbem.mail.mime import read_parts
from pbem.mail.proof import JUNK_MARK
from pbem.mail.text import read_text
from pbem.moderator.incoming.arriving import set_aside
from pbem.moderator.kept_mail import as_arrival
from pbem.moderator.mailbox import HostedMailbox
from pbem.moderator.outcomes import Deferred
from pbem.moderator.read_marks import ANY_GAME, print_of_headers, print_of_whole
from pbem.store.model.mail import ASIDE, DEFERRED, JUNK, UNCHECKED, KeptMail, held_for
from pbem.store.model.troubles import Cause
from pbem.tokens import without_keys
from pbem.transport.arrival import Arrival

log = logging.getLogger("pbem")


class Intake:
    def __init__(self, mailbox: HostedMailbox) -> None:
        self._mailbox, self._marks = mailbox, mailbox.marks
        # The queues that may hold mail which is played in its place among the rest.
        names = {hosted.name for hosted in mailbox.games}
        former = (old for old, new in mailbox.store.state.renamed.items() if new in names)
        self._queues = [JUNK, *map(held_for, (*names, *former))]
        self._ahead: dict[int, Mail] = {}  # by UID

    def note_old(self, headers: Arrival, played: bool) -> None:
        self._marks.add(print_of_headers(_read(headers), headers.size), ANY_GAME if played else "")

    def is_old(self, headers: Arrival) -> bool:
        return self._marks.has(print_of_headers(_read(headers), headers.size))

    def may_be_a_post(self, headers: Arrival) -> bool:
        mail = _read(headers)
        return bool(self._mailbox.stopped) or any(
            hosted.author(mail.sender.email)
            or (hosted.settings.gateway and origin(mail, hosted.settings.gateway))
            for hosted in self._mailbox.games
        )

    def keep_junk(self, arrival: Arrival) -> None:
        """Until the inbox has been read as far as its time."""
        arrival = structs.replace(arrival, raw=JUNK_MARK + arrival.raw)
        waits = Deferred(arrival.arrived, Cause("in_junk"))
        self._mailbox.kept.keep(set_aside.as_kept(arrival, _read(arrival), "", waits))
        self._queues = self._queues or [JUNK]

    def read_ahead(self, batch: Sequence[Arrival]) -> None:
        """One step for several small mails in a row takes a third less time, as its code stays in the cache.

        A mail keeps what was read of it. After a failure the rest are read in their turn, that one too.
        """
        self._ahead = {each.uid: _read(each) for each in batch} if len(batch) > 1 else {}
        direct = [hosted for hosted in self._mailbox.games if not hosted.settings.gateway]
        posts = [
            mail for mail in self._ahead.values() if any(each.author(mail.sender.email) for each in direct)
        ]
        with suppress(Exception):
            for mail in posts:
                read_parts(mail)
            for mail in posts:
                read_text(mail)

    def take(self, arrival: Arrival) -> None:
        """The server may have handed it over before, under another UID."""
        ahead = self._ahead.pop(arrival.uid, None)
        mail = ahead if ahead and ahead.raw is arrival.raw else _read(arrival)
        by_headers, whole = print_of_headers(mail, arrival.size), print_of_whole(mail)
        if self._marks.has(by_headers, whole):
            log.debug("%s: %s: read before", self._mailbox.settings.name, without_keys(mail.message_id))
            return
        receipt = self._mailbox.receive(arrival, mail=mail if mail.headers else None)
        if not (isinstance(receipt.outcome, Deferred) and receipt.outcome.cause.code == "game_stopped"):
            self._marks.add(by_headers if arrival.place else whole, receipt.game)

    def kept_before(self, time: float) -> KeptMail | None:
        kept, stopped = self._mailbox.kept, set(map(held_for, self._mailbox.stopped))
        self._queues = [queue for queue in self._queues if queue not in stopped]
        if self._queues and not kept.earliest(self._queues, inf):
            self._queues = []
        return kept.earliest(self._queues, time)

    def unchecked(self) -> Iterator[KeptMail]:
        """The mail that waits for DNS. Each that still has to holds its game's deadlines anew."""
        for hosted in self._mailbox.games:
            hosted.unread_since = inf
        return self._mailbox.kept.unchecked()

    def set_aside(self, entry: KeptMail) -> None:
        with self._mailbox.kept.trying(entry):
            self._mailbox.set_aside_unread(as_arrival(entry))

    def resume(self, entry: KeptMail, fetched: Arrival | None = None) -> None:
        mailbox = self._mailbox
        if entry.game or entry.queue in (ASIDE, DEFERRED, UNCHECKED):
            if fetched and entry.place and entry.place.folder != mailbox.settings.folder:
                fetched = structs.replace(fetched, raw=JUNK_MARK + fetched.raw)
            mailbox.resume(entry, fetched)
        else:
            with mailbox.kept.trying(entry):
                self.take(fetched or as_arrival(entry))


def _read(arrival: Arrival) -> Mail:
    """With no headers if pbem fails on them, which the mailbox will then report."""
    with suppress(Exception):
        return read_mail(arrival.raw)
    return structs.replace(read_mail(b""), raw=arrival.raw)
