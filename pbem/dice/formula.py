"""Free rolls: sums of dice and numbers."""

from pbem.dice.derivation import Dice
from pbem.store.model.results import Formula, Handful, Result, Throw


def throw(formula: Formula, dice: Dice) -> tuple[Throw, ...]:
    return tuple(
        _keep(handful, dice.throw(f"handful{n}", handful.number, handful.sides))
        for n, handful in enumerate(formula.handfuls, 1)
    )


def counted(throws: tuple[Throw, ...]) -> tuple[int, ...]:
    """The dice that count. Those subtracted are negative."""
    return tuple(face * each.handful.sign for each in throws for face in each.kept)


def dropped(throws: tuple[Throw, ...]) -> tuple[int, ...]:
    return tuple(face for each in throws for face in each.dropped)


def result(formula: Formula, throws: tuple[Throw, ...], modifier: int) -> Result:
    return Result(counted(throws), formula.parts, modifier, throws=throws, other_dice=dropped(throws))


def factors(formula: Formula) -> list[int]:
    """By which each die that counts is multiplied."""
    return [each.times for each in formula.handfuls for _ in range(abs(each.keep) or each.number)]


def _keep(handful: Handful, faces: tuple[int, ...]) -> Throw:
    if not handful.keep:
        return Throw(handful, faces, ())
    ranked = sorted(range(len(faces)), key=faces.__getitem__, reverse=handful.keep > 0)
    kept, dropped = sorted(ranked[: abs(handful.keep)]), sorted(ranked[abs(handful.keep) :])
    return Throw(handful, tuple(faces[i] for i in kept), tuple(faces[i] for i in dropped))
