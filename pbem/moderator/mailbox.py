"""One mailbox and the games that share it.

Games commit before the mailbox, whose cursor says that their mail has been read. After a crash between the
two that mail comes again, and the games know it.
"""

import logging
from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct, structs

from pbem.errors import Fault
from pbem.game.seeds import derived_dice
from pbem.game.update import DiceSource
from pbem.mail.headers import read_mail
from pbem.mail.proof import KeyLookup
from pbem.moderator import timers
from pbem.moderator.configuring import configure
from pbem.moderator.gateway import missing
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.incoming import set_aside
from pbem.moderator.incoming.stages import AtMailbox, Incoming, Site, Transactions
from pbem.moderator.outcomes import Deferred, Outcome, Released, SetAside, describe
from pbem.moderator.pipeline import way_in
from pbem.settings.schema import Mailbox, Settings
from pbem.store.aside_requests import DROP, RETRY, AsideRequests
from pbem.store.data_dir import DataDir
from pbem.store.model.entries import Done
from pbem.store.model.mail import ASIDE, DEFERRED, KeptMail, OutgoingMail, unpack
from pbem.store.model.mailbox import Cursor
from pbem.store.model.troubles import Cause
from pbem.tokens import without_keys
from pbem.transport.arrival import Arrival

_PAGE = 200

log = logging.getLogger("pbem")


class Receipt(Struct, frozen=True):
    outcome: Outcome
    what: str  # for the log
    game: str = ""
    mails: tuple[OutgoingMail, ...] = ()


class HostedMailbox:
    def __init__(
        self,
        settings: Settings,
        mailbox: Mailbox,
        data_dir: DataDir,
        lookup: KeyLookup,
        now: Callable[[], float],
        dice: DiceSource = derived_dice,
    ) -> None:
        self.settings, self.now, self.lookup = mailbox, now, lookup
        self.store = data_dir.mailbox(mailbox.name)
        own = (game for game in settings.games.values() if game.mailbox == mailbox.name)
        self.games = [HostedGame(game, mailbox, data_dir, dice) for game in own]
        self._requests = AsideRequests(settings.data_dir, mailbox.name)
        self._restored_at = data_dir.restored_at
        for hosted in self.games:
            configure(hosted)
            hosted.store.changed = True
            if hosted.store.new:
                hosted.state.restored_at = self._restored_at

    def commit(self, cursor: Cursor | None = None) -> None:
        for hosted in self.games:
            if hosted.store.changed:
                hosted.store.commit()
        self.store.state.cursor = cursor or self.store.state.cursor
        self.store.commit()

    def note_fault(self, side: str, fault: Fault | None) -> None:
        """For `pbem status`, until that side works again."""
        if fault:
            self.store.state.faults[side] = set_aside.storable(str(fault))
            with suppress(Fault):  # the fault may be the disk's
                self.commit()
        else:
            self.store.state.faults.pop(side, None)

    def receive(self, arrival: Arrival, game: str = "", waited: bool = False) -> Receipt:
        """A mail that has `waited` was deferred or set aside, and is not stopped for either again."""
        now = self.now()
        arrival = structs.replace(
            arrival, arrived=min(arrival.arrived, now)
        )  # its filer may give it any date
        try:
            mail = read_mail(arrival.raw)
        except Exception as error:
            return self._logged(None, self._kept(arrival, None, game, _failure(error)))
        return self._admit(Incoming(mail, arrival.arrived, now, arrival.oversize, game=game, admitted=waited))

    def _admit(self, incoming: Incoming) -> Receipt:
        receipt = self._logged(incoming, self._decide(incoming))
        if not isinstance(released := receipt.outcome, Released):
            return receipt
        later = [self._admit(each) for each in (released.kept, released.rest) if each]
        mails = tuple(mail for each in (receipt, *later) for mail in each.mails)
        return Receipt(released, ", ".join(each.what for each in (receipt, *later)), later[0].game, mails)

    def _decide(self, incoming: Incoming) -> Receipt:
        site = Site(self.settings, self.store, self.games, self.lookup, self._restored_at)
        try:
            with Transactions(self.store) as transactions:
                outcome = way_in(AtMailbox(site, incoming, transactions))
        except Fault:  # the store's, not this mail's
            raise
        except Exception as error:
            return self._give_up(incoming, _failure(error))
        game = transactions.sole_game or incoming.game
        if isinstance(outcome, SetAside | Deferred):
            return structs.replace(
                self._kept(incoming.arrival, incoming, game, outcome), mails=transactions.mails
            )
        return Receipt(outcome, describe(outcome), game, transactions.mails)

    def _give_up(self, incoming: Incoming, outcome: SetAside) -> Receipt:
        set_aside.tell_referees(self.games, incoming, outcome.cause)
        return self._kept(incoming.arrival, incoming, incoming.game, outcome)

    def _kept(
        self, arrival: Arrival, incoming: Incoming | None, game: str, outcome: SetAside | Deferred
    ) -> Receipt:
        self.store.add(
            entry := set_aside.as_kept(arrival, incoming.mail if incoming else None, game, outcome)
        )
        return Receipt(outcome, describe(outcome, entry.id), game)

    def _logged(self, incoming: Incoming | None, receipt: Receipt) -> Receipt:
        id, sender = (without_keys(incoming.id), incoming.sender) if incoming else ("a mail", "")
        log.info(
            "%s: %s from %s: %s", receipt.game or self.settings.name, id, sender or "nobody", receipt.what
        )
        return receipt

    def waiting(self) -> list[KeptMail]:
        """Deferred mail whose time has come, and set-aside mail that the host wants tried again."""
        for id in self._requests.ids(DROP):
            self.store.add(Done(ASIDE, id))
            self._requests.clear(id)
        due = self.store.queued(DEFERRED, KeptMail, due_by=self.now(), limit=_PAGE)
        for id in self._requests.ids(RETRY):
            if asked := self.store.find(f"{ASIDE} {id}", KeptMail):
                return [*due, asked]  # one at a time, as each may be 35 MB
            self._requests.clear(id)
        return due

    def resume(self, entry: KeptMail) -> Receipt:
        arrival = Arrival(0, entry.arrived, 0, unpack(entry.mail), entry.oversize)
        receipt = self.receive(arrival, entry.game, waited=True)
        if not (entry.queue == ASIDE and isinstance(receipt.outcome, SetAside)):
            self.store.add(Done(entry.queue, entry.id))
        if entry.queue == ASIDE:
            self._requests.clear(entry.id)
        return receipt

    def sweep(self, read_until: float) -> None:
        """Do what is due, given that all mail that arrived before `read_until` has been read."""
        now = self.now()
        for hosted in self.games:
            if timers.next_due(hosted) <= now or hosted.state.restored_at < self._restored_at:
                with hosted.attempt("welcome its players"):
                    timers.welcome(hosted, now)
                with hosted.attempt("renew its seed"):
                    timers.renew_seed(hosted, self._restored_at, now)
                with hosted.attempt("judge its deadline"):
                    timers.keep_time(hosted, read_until, now)
                with hosted.attempt("mail what its gateway lost"):
                    missing.give_up_overdue(hosted, read_until, now)
                with hosted.attempt("write its digest"):
                    timers.send_digest(hosted, now)

    def next_due(self, after: float | None = None) -> float | None:
        """The first time past `after`, by default now, at which there is something to do."""
        since = self.now() if after is None else after
        times = [*map(timers.next_due, self.games), self.store.next_due(DEFERRED)]
        return min((at for at in times if at is not None and at > since), default=None)


def _failure(error: Exception) -> SetAside:
    log.debug("A mail could not be handled", exc_info=True)
    return SetAside(Cause("failed", {"error": type(error).__name__}))
