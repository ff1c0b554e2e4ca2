"""Why a mailbox's mail waits, and until when."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from pbem.settings.schema import Mailbox
from pbem.store.model.entries import Queued
from pbem.store.model.mail import DEFERRED, OUTBOX, UNCHECKED, OutgoingMail, Retry, held_for
from pbem.store.model.mailbox import MailboxState
from pbem.store.store import Store
from pbem.transport import quota


class Wait(NamedTuple):
    mails: int
    why: str
    until: float | None = None  # for the first of them


def waits(
    settings: Mailbox,
    mailbox: Store[MailboxState],
    running: Sequence[Store[Any]],
    games: Iterable[str],
    now: float,
) -> list[Wait]:
    found = (
        _to_be_sent(settings, mailbox.state, [mailbox, *running], now),
        Wait(mailbox.count(DEFERRED), "under posts_per_hour", mailbox.next_due(DEFERRED)),
        Wait(mailbox.count(UNCHECKED), "for DNS to give a signature's key", mailbox.next_due(UNCHECKED)),
        *(Wait(mailbox.count(held_for(name)), f"for the stopped game {name}") for name in games),
    )
    return [each for each in found if each.mails]


def _to_be_sent(settings: Mailbox, state: MailboxState, stores: Sequence[Store[Any]], now: float) -> Wait:
    count = sum(store.count(OUTBOX) for store in stores)
    heads = [mail for store in stores for mail in store.queued(OUTBOX, Queued, due_by=now, limit=1)]
    sizes = [len(mail.recipients) for mail in heads if isinstance(mail, OutgoingMail | Retry)]
    if pause := max((quota.delay(settings.quota, state.quota_used, now, size) for size in sizes), default=0):
        return Wait(count, "to keep under the quota", now + pause)
    return _for_server(count, state, None if heads else min(_due_times(stores), default=None))


def _due_times(stores: Sequence[Store[Any]]) -> list[float]:
    return [at for store in stores if (at := store.next_due(OUTBOX)) is not None]


def _for_server(count: int, state: MailboxState, next_try: float | None) -> Wait:
    if next_try:
        return Wait(count, "for another try, as the SMTP server put it off", next_try)
    return Wait(count, "for the fault to end" if "smtp" in state.faults else "for pbem to send it")
