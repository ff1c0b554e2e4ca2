"""Traveller's 2D6 task system. The numbers T1 to T15 are those of docs/rules.md."""

from itertools import islice

from pbem.dice.derivation import Dice
from pbem.store.model.results import TRUTHS, Mishap, Truth
from pbem.systems.traveller.terms import Pace

LEVEL = 3
MAX_DM = 10
DIFFICULTIES = {
    "Easy": 6,
    "Average": 9,
    "Difficult": 12,
    "Formidable": 15,
    "Staggering": 18,
    "Impossible": 21,
}
AVERAGE = DIFFICULTIES["Average"]
ATTRIBUTES = ("Str", "Dex", "End", "Int", "Edu", "Soc")
OUTCOMES = ("spectacular success", "success", "marginal success", "failure", "spectacular failure", "fumble")

_NAMES = {target: name for name, target in DIFFICULTIES.items()}
_PACES: dict[Pace, tuple[int, float]] = {"plain": (0, 1), "hasty": (1, 0.5), "cautious": (-1, 2)}
_DAMAGE = (
    (18, "destroyed", 16),
    (15, "really serious", 8),
    (12, "major", 4),
    (9, "minor", 2),
    (6, "superficial", 1),
    (3, "no damage", 0),
)


def difficulty_name(target: int) -> str:
    return _NAMES.get(target, "")


def attribute_dm(score: int) -> int:
    return score // 3


def capped(dm: int) -> int:
    """The actor's DMs add up to ten at most (T3)."""
    return min(dm, MAX_DM)


def or_average(target: int | None) -> int:
    return AVERAGE if target is None else target


def shifted(target: int, levels: int, pace: Pace = "plain") -> int:
    """The target after so many levels of difficulty, and at this pace (T2, T7)."""
    return target + LEVEL * (levels + _PACES[pace][0])


def levels_for(special_dm: int) -> int:
    """The difficulty shift that says the same as a large special DM (T4)."""
    return -round(special_dm / LEVEL)


def outcome(dice: tuple[int, ...], dm: int, target: int) -> str:
    """A natural 2 fumbles; otherwise the margin decides (T5)."""
    if sum(dice) == 2:
        return "fumble"
    margin = sum(dice) + dm - target
    if margin >= 3:
        return "spectacular success"
    if margin >= 0:
        return "success" if margin else "marginal success"
    return "failure" if margin >= -3 else "spectacular failure"


def succeeded(result: str) -> bool:
    return result.endswith("success")


def paced(increment: float, pace: Pace) -> float:
    """Haste halves the time increment, and caution doubles it (T7)."""
    return increment * _PACES[pace][1]


def increments(time_dice: tuple[int, ...], dm: int, minimum: int) -> int:
    """A task takes its time dice less the actor's DM (T6)."""
    return max(minimum, sum(time_dice) - dm)


def mishap_dice(result: str, hazardous: bool) -> int:
    """How many dice the mishap has, if the result allows one (T8)."""
    if result == "fumble" or (hazardous and not succeeded(result)):
        return 3
    return 2 if result == "spectacular failure" else 0


def mishap(dice: Dice, number: int) -> Mishap:
    """A total of 2 is thrown again; any other gives the damage (T9)."""
    faces = dice.faces("mishap", 6)
    while sum(thrown := tuple(islice(faces, number))) == 2:
        pass
    return next(Mishap(thrown, damage, hits) for least, damage, hits in _DAMAGE if sum(thrown) >= least)


def truth(players: str, referees: str) -> Truth:
    """Each success of the two rolls adds a level of truth (T10)."""
    return TRUTHS[succeeded(players) + succeeded(referees)]


def retry_levels(retries: int, jack_of_all_trades: int) -> int:
    """Each retry is a level harder, and each level of JOT spares one (T12)."""
    return max(0, retries - max(0, jack_of_all_trades))


def check(dice: tuple[int, ...], score: int) -> str:
    """A check succeeds at or under the score (T13, T14)."""
    return "success" if sum(dice) <= score else "failure"


def points(result: str) -> int:
    """How far a result shifts a meter."""
    return 2 if result == "spectacular success" else int(succeeded(result))
