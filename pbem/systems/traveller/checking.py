"""Checking a published Traveller roll."""

from collections.abc import Iterator
from functools import cache

from pbem.dice import odds
from pbem.dice.checking import Checker, Claim, PublishedRoll
from pbem.dice.derivation import Dice
from pbem.store.model.actions import Action
from pbem.store.model.results import Result
from pbem.systems.traveller import rules

_TIME = ("time_dice", "seconds", "increment")


class TravellerChecker(Checker):
    kinds = {"task": ("mishap", *_TIME), "check": ("under",), "determination": ("under", *_TIME)}
    sides = 6

    def published(self, action: Action) -> dict[str, object]:
        result = action.result
        fields: dict[str, object] = {mark: mark in result.marks for mark in ("under", "hazardous")}
        if result.time_dice:
            fields |= {"time_dm": result.time_dm, "increment": result.increment}
            if (taken := round(result.seconds / result.increment)) > sum(result.time_dice) - result.time_dm:
                fields["least_increments"] = taken
        return fields

    def misshapen(self, roll: PublishedRoll) -> Iterator[str]:
        is_check, number = roll.kind == "check", len(roll.dice)
        if is_check and not roll.under:
            yield "a check is rolled under its target"
        if number == 1 or (number > 2 and not is_check):
            yield f"a {roll.kind} is not rolled with {number} dice"
        if roll.mishap and len(roll.mishap.dice) not in (2, 3):
            yield "a mishap has two dice or three"

    def dice_claims(self, roll: PublishedRoll, dice: Dice) -> Iterator[Claim]:
        yield "dice", roll.dice, dice.throw("task", len(roll.dice), 6)
        if roll.time_dice:
            yield "time_dice", roll.time_dice, dice.throw("time", 3, 6)
        if roll.mishap:
            mishap = rules.mishap(dice, len(roll.mishap.dice))
            yield "the mishap's dice", roll.mishap.dice, mishap.dice
            yield "the mishap's hits", roll.mishap.hits, mishap.hits

    def outcome(self, roll: PublishedRoll) -> str:
        return _outcome(roll.under, roll.dice, roll.modifier or 0, roll.target or 0)

    def points(self, roll: PublishedRoll, outcome: str) -> int:
        return rules.points(outcome)

    def further_claims(self, roll: PublishedRoll, outcome: str) -> Iterator[Claim]:
        yield "the number of time dice", len(roll.time_dice), 3 if roll.increment else 0
        steps = rules.increments(roll.time_dice, roll.time_dm, roll.least_increments or 0)
        yield "seconds", roll.seconds, steps * roll.increment
        if roll.mishap or (roll.hazardous and roll.kind == "task"):
            number = len(roll.mishap.dice) if roll.mishap else 0
            yield "the number of mishap dice", number, rules.mishap_dice(outcome, roll.hazardous)

    def chance(self, result: Result) -> float:
        return _chance(self.low_is_good(result), len(result.dice), (result.target or 0) - result.modifier)

    def low_is_good(self, result: Result) -> bool:
        return "under" in result.marks


def _outcome(under: bool, dice: tuple[int, ...], modifier: int, target: int) -> str:
    return rules.check(dice, target) if under else rules.outcome(dice, modifier, target)


@cache
def _chance(under: bool, number: int, needed: int) -> float:
    found = odds.chances(
        odds.sums(number, 6), lambda total: rules.succeeded(_outcome(under, (total,), 0, needed))
    )
    return float(found.get(True, 0))
