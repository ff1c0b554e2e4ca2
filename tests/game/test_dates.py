from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from pbem.game.dates import next_hour, read_date
from pbem.tags.mistake import Mistake

ZONE = "Pacific/Auckland"


def at(text, zone=ZONE):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


NOW = at("2027-01-15 09:00")  # a Friday there, and still Thursday in UTC


@pytest.mark.parametrize(
    ("typed", "when"),
    [
        ("until 12 May", "2027-05-12"),
        ("till May 12th.", "2027-05-12"),
        ("until Wed, the 12th of May 2027", "2027-05-12"),
        ("2027-05-12", "2027-05-12"),
        ("until 3 Jan", "2028-01-03"),
        ("until tomorrow", "2027-01-16"),
        ("until next Monday", "2027-01-18"),
        ("until Friday", "2027-01-22"),
        ("until next week", "2027-01-22"),
        ("for 3 days", "2027-01-18 09:00"),
        ("for a week", "2027-01-22 09:00"),
    ],
)
def test_an_absence_ends_in_the_games_time_zone(typed, when):
    assert read_date(typed, NOW, ZONE) == at(when)


@pytest.mark.parametrize(
    "typed", ["until 5/12", "until 31 Feb", "until 2020-01-01", "until May", "until later"]
)
def test_a_date_that_is_unclear_or_past_is_a_mistake(typed):
    with pytest.raises(Mistake, match="bad_date"):
        read_date(typed, NOW, ZONE)


def test_the_digests_hour_follows_summer_time():
    zone = "Europe/London"
    assert next_hour(8, at("2027-03-27 08:00", zone), zone) - at("2027-03-27 08:00", zone) == 23 * 3600
