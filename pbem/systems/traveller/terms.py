"""The terms that only a Traveller task has."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from pbem.store.model.terms import Terms

Pace = Literal["plain", "hasty", "cautious"]


class Defender(Struct, frozen=True, omit_defaults=True):
    words: str  # the name and then the skill; only the game knows where one ends
    level: int | None = None
    attribute: str | None = None
    score: int | None = None


class TaskTerms(Struct, frozen=True, omit_defaults=True):
    """None is "not said"."""

    skill: str | None = None
    level: int | None = None
    attribute: str | None = None
    score: int | None = None
    increment: float | None = None
    pace: Pace | None = None
    hazardous: bool | None = None
    versus: Defender | None = None
    retry: bool | None = None  # a ruling that this is, or is not, a retry
    retries: Literal["allowed", "forbidden", "determination"] | None = None


def task_terms(terms: Terms) -> TaskTerms:
    return msgspec.convert(terms.own, TaskTerms)


def stating(**said: Any) -> Terms:
    """Terms that state these, whether they are Traveller's or common ones."""
    versus = said.pop("versus", None)
    return Terms.of(**said, versus=versus and msgspec.to_builtins(versus))


class TaskFacts(Struct, frozen=True, omit_defaults=True):
    """What the sheet and earlier tries say of an action. It is kept as the basis's `own`."""

    unskilled: bool = False
    jack_of_all_trades: int = 0
    retries: int = 0
