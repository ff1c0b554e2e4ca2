"""What dice were thrown, and what came of them. Templates get these values as they are."""

from typing import Literal

from msgspec import Struct

Part = tuple[str, int]  # a named modifier
Truth = Literal["total", "some", "none"]
Outcome = Literal["success", "failure"]
TRUTHS: tuple[Truth, ...] = ("none", "some", "total")


class Handful(Struct, frozen=True, omit_defaults=True):
    number: int
    sides: int
    sign: int = 1
    keep: int = 0  # that many of the highest; if negative, of the lowest; 0 keeps all
    times: int = 1

    def __str__(self) -> str:
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        return f"{self.number}d{self.sides}{keep}" + (f"*{self.times}" if self.times != 1 else "")


class Formula(Struct, frozen=True, omit_defaults=True):
    handfuls: tuple[Handful, ...]
    modifier: int = 0
    parts: tuple[Part, ...] = ()  # of the modifier, those that came from a sheet


class Throw(Struct, frozen=True):
    handful: Handful
    kept: tuple[int, ...]
    dropped: tuple[int, ...]


class Mishap(Struct, frozen=True):
    dice: tuple[int, ...]
    damage: str
    hits: int


class Result(Struct, frozen=True, omit_defaults=True):
    """The working of a roll. A rule system fills in what its rolls have."""

    dice: tuple[int, ...] = ()
    parts: tuple[Part, ...] = ()
    modifier: int = 0
    target: int | None = None
    outcome: str = ""  # a success ends in "success"
    points: int = 0  # towards a meter
    marks: tuple[str, ...] = ()
    throws: tuple[Throw, ...] = ()  # of a free roll
    other_dice: tuple[int, ...] = ()  # thrown and set aside
    time_dice: tuple[int, ...] = ()
    time_dm: int = 0
    increment: float = 0
    seconds: float = 0
    mishap: Mishap | None = None
    offered: int = 0  # the dice of a mishap that the referee may call for
    asset: str = ""  # as named, even if it was denied
    attribute: str = ""
    shifted_from: int | None = None  # the target that was given, where the rules have moved it

    @property
    def total(self) -> int:
        multiplied = (sum(each.kept) * each.handful.sign * (each.handful.times - 1) for each in self.throws)
        return sum(self.dice) + sum(multiplied) + self.modifier

    @property
    def succeeded(self) -> bool:
        return self.outcome.endswith("success")

    @property
    def ends_in(self) -> Outcome:
        return "success" if self.succeeded else "failure"


class Uncertainty(Struct, frozen=True):
    """The referee's half of an uncertain task."""

    dice: tuple[int, ...]
    outcome: str
    truth: Truth


class Shift(Struct, frozen=True):
    meter: str
    points: int  # as earned
    moved: int  # signed, after the meter's bounds
    value: int
    pending: bool = False  # until the round closes


class Consequence(Struct, frozen=True):
    """A meter moves if a roll has this outcome."""

    meter: str
    when: Outcome
    change: int
