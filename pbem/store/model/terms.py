"""The terms of a roll, as a tag, a set task or a ruling states them."""

from typing import Any

from msgspec import Struct, structs


class Terms(Struct, frozen=True, omit_defaults=True):
    """None is "not said". A rule system keeps its own terms in `own`, as JSON, under names of their own."""

    target: int | None = None  # the number to reach
    harder: int | None = None  # levels, from the target as it stands
    once: bool | None = None  # the terms are for this roll, and do not stand for others
    dm: int | None = None
    secret: bool | None = None
    uncertain: bool | None = None
    granted: bool | None = None  # the referee gives its outcome, with no roll
    fails: bool | None = None  # that outcome is failure
    also: str | None = None  # a second meter that it shifts
    tries: int | None = None
    team: tuple[str, ...] | None = None  # names; empty says that there is no team
    teamwork: int | None = None
    own: dict[str, Any] = {}

    @classmethod
    def of(cls, **said: Any) -> "Terms":
        """From common terms and a system's own alike."""
        said = {name: value for name, value in said.items() if value is not None}
        common = {name: said.pop(name) for name in _COMMON.intersection(said)}
        return cls(**common, own=said)

    def said(self) -> dict[str, Any]:
        common = {name: value for name, value in structs.asdict(self).items() if value is not None}
        del common["own"]
        return common | self.own

    @property
    def given_outcome(self) -> str:
        """Empty if the dice decide."""
        return "" if not self.granted else "failure" if self.fails else "success"

    def without(self, *names: str) -> "Terms":
        return Terms.of(**(self.said() | dict.fromkeys(names)))

    def __or__(self, later: "Terms") -> "Terms":
        said = {name: value for name, value in structs.asdict(later).items() if value is not None}
        said["own"] = self.own | later.own
        return structs.replace(self, **said)


_COMMON = frozenset(Terms.__struct_fields__) - {"own"}
