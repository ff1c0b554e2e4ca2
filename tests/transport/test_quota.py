import random

import msgspec
import pytest

from pbem.settings.schema import Quota
from pbem.transport.quota import DAY, MINUTE, QuotaUsed, allowed_recipients, delay, spend


def test_no_limit_keeps_no_record():
    assert spend(Quota(), QuotaUsed(), 5, 100) == QuotaUsed()
    assert delay(Quota(), QuotaUsed(), 5, 100) == 0


def test_the_wait_ends_when_enough_has_left_the_window():
    quota, spent = Quota(recipients_per_day=10), QuotaUsed()
    for now, recipients in [(0, 4), (10_000, 4)]:
        spent = spend(quota, spent, now, recipients)
    waits = [delay(quota, spent, 20_000, recipients) for recipients in (2, 3, 7, 11)]
    assert waits == [0, DAY - 20_000, DAY - 10_000, DAY - 10_000]


def test_a_clock_that_was_years_ahead_does_not_stop_the_mail():
    quota = Quota(mails_per_day=1)
    assert delay(quota, spend(quota, QuotaUsed(), 1e9, 1), 1e8, 1) == 0


@pytest.mark.parametrize("seed", range(10))
def test_no_window_is_ever_over_its_limit(seed):
    chance = random.Random(seed)
    quota = Quota(chance.randint(1, 30), chance.randint(1, 150), chance.randint(1, 600), chance.randint(1, 9))
    now, spent, sent = 1.8e9, QuotaUsed(), []
    for _ in range(400):
        now += chance.choice([0, 0, 0.3, 7, 3000]) * chance.random()
        wanted = chance.randint(1, 12)
        now += delay(quota, spent, now, wanted)
        assert delay(quota, spent, now, wanted) == 0
        stored = msgspec.json.encode(spend(quota, spent, now, wanted))
        assert len(stored) < 4000
        spent = msgspec.json.decode(stored, type=QuotaUsed)
        sent.append((now, allowed_recipients(quota, wanted)))
        today = [count for when, count in sent if when + DAY > now]
        assert sum(when + MINUTE > now for when, _ in sent) <= quota.mails_per_minute
        assert len(today) <= quota.mails_per_day and sum(today) <= quota.recipients_per_day
