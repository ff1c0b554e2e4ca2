"""The mail that waits to go, and what becomes of each attempt. Only committed mail is ever in it."""

import logging
from collections.abc import Iterator, Mapping
from itertools import chain, zip_longest
from math import inf

from msgspec import structs

from pbem.moderator import refused_files
from pbem.moderator.gateway import echoes
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.mailbox import HostedMailbox
from pbem.moderator.outgoing import troubles
from pbem.store.model.entries import Done, Queued
from pbem.store.model.mail import OUTBOX, OutgoingMail, Retry
from pbem.transport.refusals import Refusal

Waiting = tuple[HostedGame | None, OutgoingMail]  # None is the mailbox, for mail of its own

PATIENCE = 5 * 86400  # with one recipient's server, as RFC 5321 §4.5.4.1 suggests
_FIRST_WAIT, _LONGEST_WAIT = 60, 3600
_FIRST_WAIT_FOR_ACCOUNT, _LONGEST_WAIT_FOR_ACCOUNT = 2, 600
_PAGE = 100
_QUICK_TRIES, _LEAST_TRIES = 3, 5
_BROKE_OFF = Refusal(451, "4.4.2", permanent=False)  # a bad connection (RFC 3463)

log = logging.getLogger("pbem")


def due(mailbox: HostedMailbox, by: float) -> Iterator[Waiting]:
    """One mail from each game in turn, starting after the game that sent last."""
    owners = [*mailbox.games, None]
    names = [hosted.name if hosted else "" for hosted in owners]
    last = mailbox.store.state.sent_last
    first = names.index(last) + 1 if last and last in names else 0
    pages = [_page(mailbox, hosted, by) for hosted in (*owners[first:], *owners[:first])]
    return filter(None, chain.from_iterable(zip_longest(*filter(None, pages))))


def _page(mailbox: HostedMailbox, hosted: HostedGame | None, by: float) -> list[Waiting]:
    store = (hosted or mailbox).store
    with mailbox.stopping_damaged_games():
        entries = store.queued(OUTBOX, Queued, due_by=by, limit=_PAGE if by < inf else None)
        return [(hosted, mail) for entry in entries if (mail := _whole(hosted or mailbox, entry))]
    return []


def _whole(owner: HostedGame | HostedMailbox, entry: Queued) -> OutgoingMail | None:
    if isinstance(entry, OutgoingMail):
        return entry
    mail = owner.store.find(f"{OUTBOX} {entry.id}", OutgoingMail)
    return mail and structs.replace(mail, **structs.asdict(entry))


def _put_off(mailbox: HostedMailbox, hosted: HostedGame | None, mail: OutgoingMail) -> None:
    (hosted or mailbox).store.add(Retry(**{name: getattr(mail, name) for name in Retry.__struct_fields__}))


def next_due(mailbox: HostedMailbox) -> float | None:
    times = [mailbox.store.next_due(OUTBOX), *(hosted.store.next_due(OUTBOX) for hosted in mailbox.games)]
    return min((at for at in times if at is not None), default=None)


def prove_disk_space(mailbox: HostedMailbox, hosted: HostedGame | None, mail: OutgoingMail) -> None:
    """Raises on a full disk, where each run from cron would send the same mail and fail to note it."""
    _put_off(mailbox, hosted, mail)
    mailbox.commit()


def broke_off(mailbox: HostedMailbox, hosted: HostedGame | None, mail: OutgoingMail) -> None:
    """A mail on which the server keeps hanging up steps back, so that it does not hold up the rest."""
    if mail.attempts + 1 < _QUICK_TRIES:
        _put_off(mailbox, hosted, structs.replace(mail, attempts=mail.attempts + 1, breaks_off=True))
    else:
        refusal = structs.replace(_BROKE_OFF, particular=not is_overdue(mail, mailbox.now()))
        attempted(
            mailbox, hosted, structs.replace(mail, breaks_off=True), dict.fromkeys(mail.recipients, refusal)
        )


def is_overdue(mail: OutgoingMail, now: float) -> bool:
    return now - mail.written >= PATIENCE and mail.attempts >= _LEAST_TRIES


def attempted(
    mailbox: HostedMailbox,
    hosted: HostedGame | None,
    mail: OutgoingMail,
    refusals: Mapping[str, Refusal],
    others_refused: int = 0,
    words_tried: bool = False,
) -> OutgoingMail | None:
    """Those who accepted it have their one copy. Gives the mail if it waits and the account may be at fault.

    Nobody is given up on for a refusal that is not known to be particular to them or to this mail.
    With `words_tried`, it has been refused without its files too.
    """
    now = mailbox.now()
    if hosted and mail.carried and not words_tried:
        refusals = refused_files.fall_back(hosted, mail, refusals, now)
    if not refusals:
        (hosted or mailbox).store.add(Done(OUTBOX, mail.id))
        echoes.has_left(hosted, mail, now)
        return None
    later, in_doubt = _still_waiting(mail, refusals, now)
    again = structs.replace(
        mail,
        recipients=later,
        due=now + _wait(mail.attempts, in_doubt, others_refused),
        attempts=mail.attempts + 1,
        singled_out=not in_doubt,
    )
    if again.recipients:
        _put_off(mailbox, hosted, again)
    else:
        (hosted or mailbox).store.add(Done(OUTBOX, mail.id))
    _report(mailbox, hosted, again, refusals)
    return again if in_doubt else None


def _still_waiting(
    mail: OutgoingMail, refusals: Mapping[str, Refusal], now: float
) -> tuple[tuple[str, ...], bool]:
    """With whether the account may be at fault."""
    final = {each for each, refusal in refusals.items() if refusal.permanent or is_overdue(mail, now)}
    unclear = {each for each, refusal in refusals.items() if not refusal.particular}
    later = tuple(each for each in refusals if each in unclear or each not in final)
    return later, bool(unclear & final if mail.singled_out else unclear)


def _wait(attempts: int, in_doubt: bool, others_refused: int) -> float:
    doubling = 1 << min(attempts, 10)
    if not in_doubt:
        return min(_LONGEST_WAIT, _FIRST_WAIT * doubling)
    # The more mail a server refuses, the less often it is asked about each.
    own = min(_LONGEST_WAIT_FOR_ACCOUNT, _FIRST_WAIT_FOR_ACCOUNT * doubling)
    return min(_LONGEST_WAIT, max(own, _FIRST_WAIT_FOR_ACCOUNT * others_refused))


def _report(
    mailbox: HostedMailbox, hosted: HostedGame | None, mail: OutgoingMail, refusals: Mapping[str, Refusal]
) -> None:
    """The mail's recipients are now those for whom it waits."""
    later, now = mail.recipients, mailbox.now()
    for recipient, refusal in refusals.items():
        fate, said = "waits" if recipient in later else "was refused", str(refusal)
        log.warning("%s: mail to %s %s: %s", (hosted or mailbox).settings.name, recipient, fate, said)
        if hosted and recipient not in later:
            with hosted.attempt("tell the referee of a refusal"):
                troubles.report(
                    hosted, f"{mail.id} {recipient}", troubles.undelivered([recipient], said), now
                )
