"""Checking a published challenge."""

from collections.abc import Iterator
from functools import cache

from pbem.dice import odds
from pbem.dice.checking import Checker, Claim, PublishedRoll
from pbem.dice.derivation import Dice
from pbem.store.model.actions import Action
from pbem.store.model.results import Result
from pbem.systems.crs import rules


class ChallengeChecker(Checker):
    kinds = {"challenge": ("other_dice", "asset")}
    sides = 10

    def published(self, action: Action) -> dict[str, object]:
        return {"asset": bool(action.result.other_dice)}

    def misshapen(self, roll: PublishedRoll) -> Iterator[str]:
        if roll.asset != bool(roll.other_dice):
            yield "its asset and its other_dice do not go together"
        if len(roll.dice) not in (0, 2):
            yield f"a challenge is not rolled with {len(roll.dice)} dice"

    def dice_claims(self, roll: PublishedRoll, dice: Dice) -> Iterator[Claim]:
        thrown = dice.throw("task", len(roll.dice), 10)
        if roll.other_dice:
            thrown, other = rules.better(thrown, dice.throw("asset", 2, 10))
            yield "other_dice", roll.other_dice, other
        yield "dice", roll.dice, thrown

    def outcome(self, roll: PublishedRoll) -> str:
        return rules.outcome(roll.dice, roll.modifier or 0, roll.target or 0)

    def points(self, roll: PublishedRoll, outcome: str) -> int:
        margin = sum(roll.dice) + (roll.modifier or 0) - (roll.target or 0)
        return max(super().points(roll, outcome), rules.points(margin) if roll.dice else 0)

    def chance(self, result: Result) -> float:
        return _chance(bool(result.other_dice), (result.target or 0) - result.modifier)


@cache
def _chance(with_asset: bool, needed: int) -> float:
    spread = odds.best([odds.sums(2, 10)] * (1 + with_asset))
    return float(odds.chances(spread, lambda total: rules.outcome((total,), 0, needed)).get("success", 0))
