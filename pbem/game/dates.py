"""Dates as players write them, in the game's time zone."""

import re
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pbem import limits
from pbem.durations import read_duration
from pbem.tags.mistake import Mistake

_MONTHS = (
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
)
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def at_hour(day: date, hour: int, timezone: str) -> float:
    return datetime.combine(day, time(hour), ZoneInfo(timezone)).timestamp()


def next_hour(hour: int, now: float, timezone: str) -> float:
    today = datetime.fromtimestamp(now, ZoneInfo(timezone)).date()
    return next(at for days in (0, 1) if (at := at_hour(today + timedelta(days), hour, timezone)) > now)


def read_date(typed: str, now: float, timezone: str, verb: str = "away") -> float:
    """When an absence or a pause ends: at the start of the day named."""
    text = re.sub(r"(?i)^(?:until|till?|to|for) (?:the |next )?", "", typed).lower().strip(" .!")
    if length := read_duration(text):
        return now + min(length, limits.SECONDS)
    today = datetime.fromtimestamp(now, ZoneInfo(timezone)).date()
    try:
        day = _day(text, today)
    except ValueError:
        day = None
    if not day or day <= today:
        soon = today + timedelta(7)
        raise Mistake(
            "bad_date", fix=f"[{verb} until {soon.day} {_MONTHS[soon.month - 1].title()}]", typed=typed
        )
    return at_hour(day, 0, timezone)


def _day(text: str, today: date) -> date | None:
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        return date.fromisoformat(text)
    if days := {"tomorrow": 1, "week": 7}.get(text):
        return today + timedelta(days)
    words, numbers = re.findall(r"[a-z]{3,}", text), [int(n) for n in re.findall(r"\d{1,4}", text)]
    months, weekdays = _named(words, _MONTHS), _named(words, _WEEKDAYS)
    if len(months) == 1 and numbers:
        return _day_of_month(months[0] + 1, numbers, today)
    if len(weekdays) == 1 and not numbers:
        return today + timedelta((weekdays[0] - today.weekday() - 1) % 7 + 1)
    return None


def _named(words: list[str], names: tuple[str, ...]) -> list[int]:
    return [n for n, name in enumerate(names) for word in words if name.startswith(word)]


def _day_of_month(month: int, numbers: list[int], today: date) -> date | None:
    if len(numbers) == 1:
        return date(today.year + ((month, numbers[0]) < (today.month, today.day)), month, numbers[0])
    return date(max(numbers), month, min(numbers)) if len(numbers) == 2 else None
