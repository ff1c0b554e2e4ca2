"""What a house rule is, and those that hold under every rule system."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING, Generic, TypeVar, cast

from pbem import limits
from pbem.durations import read_duration
from pbem.store.model.game import Game, HouseValue
from pbem.tags.syntax import split

if TYPE_CHECKING:
    from pbem.tags.vocabulary import Vocabulary

T = TypeVar("T", bound=HouseValue, covariant=True)
TypedValue = bool | int | float | tuple[str, ...]


@dataclass(frozen=True)
class HouseRule(Generic[T]):
    name: str  # as it is stored
    usual: T
    pattern: str  # of the whole text after "house"
    read: Callable[[re.Match[str]], TypedValue | None]  # None refuses the text
    example: str = ""

    def of(self, game: Game) -> T:
        return cast(T, game.house.get(self.name, self.usual))

    def value_in(self, text: str) -> TypedValue | None:
        found = re.fullmatch(self.pattern, text, re.IGNORECASE)
        return self.read(found) if found else None


def switch(name: str, words: str, example: str) -> HouseRule[bool]:
    """A rule that is off until these words are said, and that "no" or "off" drops again."""
    pattern = rf"(?P<no>no )?(?:{words})(?:,? (?:(?P<off>off|no|false)|on|yes|true))?"
    return HouseRule(name, False, pattern, lambda found: not (found["no"] or found["off"]), example)


def amount(name: str, usual: int, pattern: str, example: str) -> HouseRule[int]:
    """A rule whose value is the number in the pattern's first group."""
    return HouseRule(name, usual, pattern, lambda found: int(found[1]), example)


def _length(found: re.Match[str]) -> float | None:
    return min(read_duration(found[1]) or 0, limits.SECONDS) or None


TEAM_PICKS = switch("team_picks", r"(?:the )?team picks?", "team picks")
FIXED_ORDER = switch("fixed_order", r"(?:a )?fixed order", "fixed order")
ORDER: HouseRule[tuple[int | str, ...]] = HouseRule(
    "order", (), r"(?:fixed )?order (.+)", lambda found: tuple(split(found[1]))
)
DEADLINE: HouseRule[float] = HouseRule("deadline", 3 * 86400, r"deadline (.+)", _length, "deadline 3 days")

# FIXED_ORDER comes before ORDER, since "fixed order off" names nobody.
COMMON_RULES: tuple[HouseRule[HouseValue], ...] = (TEAM_PICKS, FIXED_ORDER, ORDER, DEADLINE)


def known_rules(vocabulary: "Vocabulary") -> list[HouseRule[HouseValue]]:
    """The game's own first. Another system's rule is accepted too, and changes nothing."""
    own, *others = (words.house_rules for words in vocabulary.systems)
    return [*own, *COMMON_RULES, *chain(*others)]


def rule_named(name: str, vocabulary: "Vocabulary") -> HouseRule[HouseValue]:
    return {rule.name: rule for rule in reversed(known_rules(vocabulary))}[name]
