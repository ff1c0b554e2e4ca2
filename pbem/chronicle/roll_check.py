"""Redoing one roll of rolls.json: its dice from the seed, and its result from its dice."""

import re
from collections.abc import Iterator
from itertools import chain, repeat

from pbem import limits
from pbem.dice import formula
from pbem.dice.checking import OPTIONAL_FIELDS, Checker, Claim, PublishedRoll
from pbem.dice.derivation import Dice
from pbem.store.model.actions import FREE_ROLL
from pbem.store.model.results import Formula, Handful
from pbem.systems import all_systems

_HANDFUL = re.compile(r"([+-]?)([0-9]{1,7})d([0-9]{1,7})(?:k([hl])([0-9]{1,7}))?(?:\*([0-9]{1,7}))?")


def checkers() -> dict[str, Checker]:
    """By kind of roll, which is all that the file says of its rule system."""
    return {kind: system.checker for system in all_systems() for kind in system.checker.kinds}


def faults(roll: PublishedRoll, seed: bytes | None, checker: Checker | None) -> list[str]:
    """With no seed, only what follows from the dice is judged. A free roll has no checker."""
    if found := list(_misshapen(roll, checker)):
        return found
    claims = list(_result(roll, checker))
    if seed:
        dice = Dice(seed, roll.declaration, roll.place)
        claims[:0] = checker.dice_claims(roll, dice) if checker else _free_dice(roll, dice)
    return [
        f"{field} should be {_shown(right)}, not {_shown(said)}"
        for field, said, right in claims
        if said != right
    ]


def _shown(value: object) -> str:
    return "absent" if value in (None, (), "") else str(value)[:200]


def _handful(sign: str, number: str, sides: str, end: str, keep: str, times: str) -> Handful:
    kept = int(keep or 0) * (-1 if end == "l" else 1)
    return Handful(int(number), int(sides), int(f"{sign}1"), kept, int(times or 1))


def _formula(text: str) -> Formula | None:
    handfuls = tuple(_handful(*found) for found in _HANDFUL.findall(text))
    sound = (
        handfuls
        and not _HANDFUL.sub("", text)
        and all(each.sides and abs(each.keep) <= each.number for each in handfuls)
    )
    return Formula(handfuls) if sound and sum(each.number for each in handfuls) <= limits.DICE else None


def _misshapen(roll: PublishedRoll, checker: Checker | None) -> Iterator[str]:
    allowed = checker.kinds[roll.kind] if checker else ("formula", "other_dice")
    for field in OPTIONAL_FIELDS:
        if getattr(roll, field) and field not in allowed:
            yield f"a {roll.kind} has no {field}"
    if roll.dice and roll.modifier is None:
        yield "its modifier is missing"
    if checker:
        yield from _misshapen_action(roll, checker)
    elif roll.kind != FREE_ROLL or not _formula(roll.formula):
        yield "its formula is not one that can be rolled"


def _misshapen_action(roll: PublishedRoll, checker: Checker) -> Iterator[str]:
    if roll.target is None:
        yield "its target is missing"
    if not roll.dice and not (roll.granted or roll.amended):
        yield "its dice are missing"
    yield from checker.misshapen(roll)
    thrown = (*roll.dice, *roll.other_dice, *roll.time_dice, *(roll.mishap.dice if roll.mishap else ()))
    if not all(1 <= face <= checker.sides for face in thrown):
        yield f"it shows a face that no d{checker.sides} has"


def _free_dice(roll: PublishedRoll, dice: Dice) -> Iterator[Claim]:
    if free := _formula(roll.formula):
        throws = formula.throw(free, dice)
        yield "dice", roll.dice, formula.counted(throws)
        if roll.other_dice:
            yield "other_dice", roll.other_dice, formula.dropped(throws)


def _sum(roll: PublishedRoll) -> int:
    free = _formula(roll.formula)
    factors = chain(formula.factors(free) if free else (), repeat(1))
    return sum(face * factor for face, factor in zip(roll.dice, factors, strict=False))


def _result(roll: PublishedRoll, checker: Checker | None) -> Iterator[Claim]:
    yield "total", roll.total, _sum(roll) + (roll.modifier or 0) if roll.dice else None
    given = "failure" if roll.outcome == "failure" else "success"
    outcome = given if roll.granted else checker.outcome(roll) if checker else ""
    yield "outcome", roll.outcome, outcome
    if roll.meter:
        points = checker.points(roll, outcome) if checker and roll.counts else 0
        yield "the meter's shift", roll.meter.shift, points
    if checker:
        yield from checker.further_claims(roll, outcome)
