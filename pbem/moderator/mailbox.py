"""One mailbox and the games that share it.

Games commit before the mailbox, whose cursor says that their mail has been read. After a crash between the
two that mail comes again, and the games know it.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from msgspec import Struct, structs

from pbem.errors import Fault
from pbem.game.seeds import derived_dice
from pbem.game.update import DiceSource
from pbem.mail.headers import read_mail
from pbem.mail.message import Mail
from pbem.mail.proof import KeyLookup, LookupTrouble
from pbem.moderator import mailbox_strangers, renames, replay, timers, wrong_clock
from pbem.moderator.configuring import configure
from pbem.moderator.gateway import missing
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.incoming.arriving import set_aside, which_game
from pbem.moderator.incoming.stages import AtMailbox, Incoming, Site, Transactions
from pbem.moderator.kept_mail import KeptMails, as_arrival
from pbem.moderator.outcomes import Deferred, Outcome, Released, SetAside, describe
from pbem.moderator.outgoing import packing
from pbem.moderator.pipeline import way_in
from pbem.moderator.read_marks import ReadMarks
from pbem.moderator.standing_faults import StandingFaults
from pbem.settings.schema import GameSettings, Mailbox, Settings
from pbem.store.aside_requests import AsideRequests
from pbem.store.data_dir import DataDir
from pbem.store.disk import Damaged
from pbem.store.model.mail import DEFERRED, OUTBOX, UNCHECKED, KeptMail, OutgoingMail
from pbem.store.model.mailbox import Cursor
from pbem.store.model.troubles import Cause
from pbem.tokens import without_keys
from pbem.transport.arrival import Arrival

_DNS_RETRY = 40  # seconds
_CLOCK_STEP = 600
_OUT_OF_MEMORY = Cause("out_of_memory")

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
        self.configured = [game for game in settings.games.values() if game.mailbox == mailbox.name]
        self.games: list[HostedGame] = []
        self.stopped: dict[str, GameSettings] = {}  # those with a damaged file
        self.kept = KeptMails(self.store, AsideRequests(settings.data_dir, mailbox.name))
        self.faults, self.marks = StandingFaults(self.store), ReadMarks(self.store)
        self.clock_went_back = False  # until the sender has seen it
        self._open_games(data_dir, dice)
        self.restored_at = max((hosted.restored_at for hosted in self.games), default=0)

    def _open_games(self, data_dir: DataDir, dice: DiceSource) -> None:
        state = self.store.state
        if data_dir.index.write:
            self.store.verify(at_any_cost=False)
        for game in self.configured:
            try:
                self.games.append(self._open_game(game, data_dir, dice))
            except Damaged as fault:
                self._stop(game, fault)
        known = {hosted.name: renames.known_game(hosted.settings, hosted.state) for hosted in self.games}
        renames.follow(
            state, {name: state.games[name] for name in self.stopped if name in state.games} | known
        )
        state.account = renames.account_of(self.settings)
        self.faults.clear_games_but(self.stopped)
        for hosted in self.games:
            replay.go_back_for(state, self.settings.name, hosted.name, data_dir.restore_of(hosted.name))

    def _open_game(self, game: GameSettings, data_dir: DataDir, dice: DiceSource) -> HostedGame:
        hosted = HostedGame(game, self.settings, data_dir, dice)
        if data_dir.index.write:
            hosted.store.verify(at_any_cost=game.name in self.store.state.stopped_at)
        configure(hosted)
        hosted.store.changed = True
        if hosted.store.new:
            hosted.state.restored_at = hosted.restored_at
            hosted.state.strangers_heard = mailbox_strangers.count(self.store.state)
        return hosted

    def stop_game_of(self, fault: Damaged) -> bool:
        """False if the damage is in no game that is running."""
        hosted = next((each for each in self.games if each.store.folder in fault.path.parents), None)
        if hosted:
            self.games = [each for each in self.games if each is not hosted]
            self._stop(hosted.settings, fault)
            with suppress(Fault):  # or it would send its last mail again once it is mended
                hosted.store.commit()
        return hosted is not None

    def _stop(self, game: GameSettings, fault: Damaged) -> None:
        log.error("%s: stopped, and its mail is kept. %s", game.name, fault)
        state = self.store.state
        self.stopped[game.name] = game
        state.stopped_at = {game.name: state.cursor} | state.stopped_at
        self.faults.note(f"game {game.name}", fault, self.now())

    @contextmanager
    def stopping_damaged_games(self) -> Iterator[None]:
        try:
            yield
        except Damaged as fault:
            if not self.stop_game_of(fault):
                raise

    def commit(self, cursor: Cursor | None = None) -> None:
        self._watch_clock()
        for hosted in self.games:
            if hosted.store.changed:
                with self.stopping_damaged_games():
                    hosted.store.commit()
        self.marks.stage()
        self.store.state.cursor = cursor or self.store.state.cursor
        self.store.commit()

    def _watch_clock(self) -> None:
        now, state = self.now(), self.store.state
        if now < state.latest_time - _CLOCK_STEP:
            log.warning("%s: the clock has gone back, so waits are set anew", self.settings.name)
            for hosted in self.games:
                wrong_clock.set_back(hosted, now)
            self.kept.make_due(now)
            self.faults.set_back(now)
            state.asked, self.clock_went_back = {}, True
        if abs(now - state.latest_time) > _CLOCK_STEP:
            state.latest_time = now

    def note_fault(self, side: str, fault: Fault | None) -> None:
        """Until that side works again."""
        if not fault:
            self.faults.clear(side)
        elif self.faults.note(side, fault, self.now()):
            with suppress(Fault):  # the fault may be the disk's
                self.commit()

    def all_is_read(self) -> None:
        self.store.state.replaying = ()
        self.faults.clear("imap")

    def receive(
        self, arrival: Arrival, game: str = "", waited: bool = False, mail: Mail | None = None
    ) -> Receipt:
        """A mail that has `waited` was deferred or set aside, and is not stopped for either again."""
        try:
            mail = mail or read_mail(arrival.raw)
        except Exception as error:
            return self._logged(None, self._kept(arrival, None, game, _failure(error)))
        return self._admit(self._incoming(arrival, mail, game, waited))

    def _incoming(self, arrival: Arrival, mail: Mail, game: str, waited: bool) -> Incoming:
        self._watch_clock()
        now = self.now()
        arrived = min(arrival.arrived, now)  # its filer may give it any date
        game = self.store.state.renamed.get(game, game)
        return Incoming(mail, arrived, now, arrival.oversize, game=game, admitted=waited)

    def bytes_of(self, mail: OutgoingMail) -> bytes:
        """Of a mail in a receipt, without its files."""
        stores = (each.store for each in self.games if each.store.find(f"{OUTBOX} {mail.id}", OutgoingMail))
        return packing.unpacked(next(stores, self.store), mail)

    def set_aside_unread(self, headers: Arrival) -> None:
        incoming = self._incoming(headers, read_mail(headers.raw), "", waited=False)
        set_aside.tell_referees(self.games, incoming, _OUT_OF_MEMORY)
        self._logged(incoming, self._kept(headers, incoming, "", SetAside(_OUT_OF_MEMORY)))

    def _admit(self, incoming: Incoming) -> Receipt:
        receipt = self._logged(incoming, self._decide(incoming))
        if not isinstance(released := receipt.outcome, Released):
            return receipt
        later = [self._admit(each) for each in (*released.kept, released.rest) if each]
        mails = tuple(mail for each in (receipt, *later) for mail in each.mails)
        return Receipt(released, ", ".join(each.what for each in (receipt, *later)), later[0].game, mails)

    def _decide(self, incoming: Incoming) -> Receipt:
        site = Site(self.settings, self.store, self.games, self.lookup, tuple(self.stopped.values()))
        try:
            with Transactions(self.store) as transactions:
                outcome = way_in(AtMailbox(site, incoming, transactions))
        except Damaged as fault:
            if not self.stop_game_of(fault):
                raise
            return self._decide(incoming)
        except MemoryError:
            if self.store.state.large_mail:
                raise  # there may be no room to keep it whole either
            return self._give_up(incoming, SetAside(_OUT_OF_MEMORY))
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
        self.kept.keep(
            entry := set_aside.as_kept(arrival, incoming.mail if incoming else None, game, outcome)
        )
        for hosted in self.games if entry.queue == UNCHECKED else ():
            if hosted.name == game:
                hosted.unread_since = min(hosted.unread_since, entry.arrived)
        return Receipt(outcome, describe(outcome, entry.id), game)

    def _logged(self, incoming: Incoming | None, receipt: Receipt) -> Receipt:
        id, sender = (without_keys(incoming.id), incoming.sender) if incoming else ("a mail", "")
        log.info(
            "%s: %s from %s: %s", receipt.game or self.settings.name, id, sender or "nobody", receipt.what
        )
        return receipt

    def waiting(self) -> list[KeptMail]:
        self._watch_clock()
        return self.kept.due(self.now())

    def resume(self, entry: KeptMail, fetched: Arrival | None = None) -> Receipt:
        with self.kept.trying(entry), self._patience_with_dns(entry):
            return self.receive(fetched or as_arrival(entry), entry.game, waited=entry.queue != UNCHECKED)

    @contextmanager
    def _patience_with_dns(self, entry: KeptMail) -> Iterator[None]:
        """Once it has run out, a key that cannot be had counts as missing, and the sender is asked."""
        lookup = self.lookup

        def impatient(name: str) -> bytes | None:
            with suppress(LookupTrouble):
                return lookup(name)
            return None

        if entry.queue == UNCHECKED and entry.due <= self.now():
            self.lookup = impatient
        try:
            yield
        finally:
            self.lookup = lookup

    def sweep(self, read_until: float) -> None:
        """Do what is due, given that all mail that arrived before `read_until` has been read."""
        now = self.now()
        which_game.ask_again(self.store, self.games, min(now, read_until))
        for hosted in self.games:
            if timers.next_due(hosted) <= now or hosted.state.restored_at < hosted.restored_at:
                with self.stopping_damaged_games():
                    self._sweep(hosted, min(read_until, hosted.unread_since), now)

    def _sweep(self, hosted: HostedGame, read_until: float, now: float) -> None:
        with hosted.attempt("welcome its players"):
            timers.welcome(hosted, now)
        with hosted.attempt("renew its seed"):
            timers.renew_seed(hosted, hosted.restored_at, now)
        with hosted.attempt("judge its deadline"):
            timers.keep_time(hosted, read_until, now)
        with hosted.attempt("mail what its gateway lost"):
            missing.give_up_overdue(hosted, read_until, now)
        with hosted.attempt("write its digest"):
            mailbox_strangers.take_up(hosted.state, self.store.state)
            timers.send_digest(hosted, now)

    def next_due(self, after: float | None = None) -> float | None:
        """The first time past `after`, by default now, at which there is something to do."""
        since = self.now() if after is None else after
        times = [*map(timers.next_due, self.games), self.store.next_due(DEFERRED)]
        times += [self.now() + _DNS_RETRY] * bool(self.store.count(UNCHECKED))
        return min((at for at in times if at is not None and at > since), default=None)


def _failure(error: Exception) -> SetAside:
    log.debug("A mail could not be handled", exc_info=True)
    return SetAside(Cause("failed", {"error": type(error).__name__}))
