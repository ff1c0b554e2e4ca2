"""Each character's public dice against what fair dice would give."""

from collections.abc import Iterable, Iterator
from math import sqrt
from statistics import NormalDist

from msgspec import Struct

from pbem.dice.checking import Checker
from pbem.game.seeds import without_addresses
from pbem.store.model.actions import Action
from pbem.store.model.results import Result
from pbem.systems import system_named


class Luck(Struct):
    character: str
    rolls: int = 0
    tries: int = 0  # rolls that the dice could win or lose
    successes: int = 0
    expected: float = 0
    dice: int = 0
    deviations: float = 0  # summed over the dice, each in its own standard deviations

    @property
    def rank(self) -> float:
        """The share of fair runs of this length that would have gone worse, by the normal approximation."""
        return NormalDist().cdf(self.deviations / sqrt(self.dice or 1))


def luck(actions: Iterable[Action], rules: str) -> list[Luck]:
    """The luckiest first. An undone roll is no part of the story, and no die decided a granted one."""
    checker = system_named(rules).checker
    found: dict[str, Luck] = {}
    for action in actions:
        if action.status == "rolled" and action.result.dice and not action.terms.granted:
            name = action.actor.name
            _count(found.setdefault(name, Luck(without_addresses(name))), action.result, checker)
    return sorted(found.values(), key=lambda each: -each.rank)


def _count(own: Luck, result: Result, checker: Checker) -> None:
    own.rolls += 1
    for face, sides, sign in _faces(result, checker):
        if sides > 1:
            own.dice += 1
            own.deviations += sign * (face - (sides + 1) / 2) / sqrt((sides**2 - 1) / 12)
    if result.target is not None:
        own.tries += 1
        own.successes += result.succeeded
        own.expected += checker.chance(result)


def _faces(result: Result, checker: Checker) -> Iterator[tuple[int, int, int]]:
    """Every die thrown for the result, kept or not, with its sides and -1 if low is good."""
    for throw in result.throws:
        yield from ((face, throw.handful.sides, throw.handful.sign) for face in throw.kept + throw.dropped)
    if not result.throws:
        sign = -1 if checker.low_is_good(result) else 1
        yield from ((face, checker.sides, sign) for face in result.dice + result.other_dice)
