"""Keeps sending under a provider's limits, in every sliding window.

Mails sent close together share one record, timed by the last of them. That bounds the records, and
errs only towards waiting a little longer.
"""

from pbem.settings.schema import Quota
from pbem.store.model.mailbox import QuotaUsed, Records

MINUTE, DAY = 60.0, 86400.0
RECORDS_PER_WINDOW = 48


def allowed_recipients(quota: Quota, recipients: int) -> int:
    """How many of them one mail may go to. `Submission.send` puts off the rest."""
    return min(recipients, quota.recipients_per_mail or recipients, quota.recipients_per_day or recipients)


def delay(quota: Quota, spent: QuotaUsed, now: float, recipients: int) -> float:
    """The seconds to wait before a mail to so many recipients may go."""
    return max(_wait(*limit, now) for limit in _limits(quota, spent, recipients))


def spend(quota: Quota, spent: QuotaUsed, now: float, recipients: int) -> QuotaUsed:
    return QuotaUsed(*(_add(*limit, now) for limit in _limits(quota, spent, recipients)))


def _limits(quota: Quota, spent: QuotaUsed, recipients: int) -> list[tuple[Records, int | None, float, int]]:
    return [
        (spent.mails_this_minute, quota.mails_per_minute, MINUTE, 1),
        (spent.mails_this_day, quota.mails_per_day, DAY, 1),
        (spent.recipients_this_day, quota.recipients_per_day, DAY, allowed_recipients(quota, recipients)),
    ]


def _recent(records: Records, window: float, now: float) -> list[tuple[float, int]]:
    # A record far ahead comes from a wrong clock, and must not stop the mail until then.
    return [(when, count) for when, count in records if when - window < now < when + window]


def _wait(records: Records, limit: int | None, window: float, cost: int, now: float) -> float:
    if limit is not None:
        for when, count in reversed(_recent(records, window, now)):
            cost += count
            if cost > limit:
                return when + window - now
    return 0.0


def _add(records: Records, limit: int | None, window: float, cost: int, now: float) -> Records:
    if limit is None:
        return ()
    recent = _recent(records, window, now)
    step = window / RECORDS_PER_WINDOW
    if recent and now // step <= recent[-1][0] // step:
        when, count = recent.pop()
        now, cost = max(now, when), cost + count
    return (*recent, (now, cost))
