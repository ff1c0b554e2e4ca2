"""The mail that waits to go, and what becomes of each attempt. Only committed mail is ever in it."""

import logging
from collections.abc import Iterator, Mapping
from math import inf

from msgspec import structs

from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.mailbox import HostedMailbox
from pbem.moderator.outgoing import troubles
from pbem.store.model.entries import Done
from pbem.store.model.mail import OUTBOX, OutgoingMail
from pbem.transport.refusals import Refusal

PATIENCE = 5 * 86400  # with one recipient's server, as RFC 5321 §4.5.4.1 suggests
_FIRST_WAIT, _LONGEST_WAIT = 60, 3600
_PAGE = 50
_QUICK_TRIES, _LEAST_TRIES = 3, 5
_BROKE_OFF = Refusal(451, "4.4.2", permanent=False)  # a bad connection (RFC 3463)

log = logging.getLogger("pbem")


def due(mailbox: HostedMailbox, by: float) -> Iterator[tuple[HostedGame | None, OutgoingMail]]:
    """A page from each game, so that none waits for another's backlog. None is the mailbox's own mail."""
    for hosted in (*mailbox.games, None):
        page = (hosted or mailbox).store.queued(
            OUTBOX, OutgoingMail, due_by=by, limit=_PAGE if by < inf else None
        )
        yield from ((hosted, mail) for mail in page)


def next_due(mailbox: HostedMailbox) -> float | None:
    times = [mailbox.store.next_due(OUTBOX), *(hosted.store.next_due(OUTBOX) for hosted in mailbox.games)]
    return min((at for at in times if at is not None), default=None)


def prove_disk_space(mailbox: HostedMailbox, hosted: HostedGame | None, mail: OutgoingMail) -> None:
    """Raises on a full disk, where each run from cron would send the same mail and fail to note it."""
    (hosted or mailbox).store.add(mail)
    mailbox.commit()


def broke_off(mailbox: HostedMailbox, hosted: HostedGame | None, mail: OutgoingMail) -> None:
    """A mail on which the server keeps hanging up steps back, so that it does not hold up the rest."""
    if mail.attempts + 1 < _QUICK_TRIES:
        (hosted or mailbox).store.add(structs.replace(mail, attempts=mail.attempts + 1))
    else:
        attempted(mailbox, hosted, mail, dict.fromkeys(mail.recipients, _BROKE_OFF))


def attempted(
    mailbox: HostedMailbox, hosted: HostedGame | None, mail: OutgoingMail, refusals: Mapping[str, Refusal]
) -> None:
    """Those who accepted it have their one copy; it waits only for those who said "later"."""
    now = mailbox.now()
    patient = now - mail.written < PATIENCE or mail.attempts < _LEAST_TRIES
    later = tuple(each for each, refusal in refusals.items() if patient and not refusal.permanent)
    wait = min(_LONGEST_WAIT, _FIRST_WAIT * 2 ** min(mail.attempts, 10))
    again = structs.replace(mail, recipients=later, due=now + wait, attempts=mail.attempts + 1)
    (hosted or mailbox).store.add(again if later else Done(OUTBOX, mail.id))
    _report(mailbox, hosted, again, refusals)


def _report(
    mailbox: HostedMailbox, hosted: HostedGame | None, mail: OutgoingMail, refusals: Mapping[str, Refusal]
) -> None:
    """The mail's recipients are now those for whom it waits."""
    later, now = mail.recipients, mailbox.now()
    for recipient, refusal in refusals.items():
        fate, said = "waits" if recipient in later else "was refused", f"{refusal.code} {refusal.text}"
        log.warning("%s: mail to %s %s: %s", (hosted or mailbox).settings.name, recipient, fate, said)
        if hosted and recipient not in later:
            with hosted.attempt("tell the referee of a refusal"):
                troubles.report(
                    hosted, f"{mail.id} {recipient}", troubles.undelivered([recipient], said), now
                )
