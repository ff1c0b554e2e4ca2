"""A roll as rolls.json publishes it, and what a rule system gives for checking one.

docs/dice.md describes the fields. Their bounds keep a stranger's file cheap to check.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from pbem import limits
from pbem.dice.derivation import Dice
from pbem.store.model.actions import Action
from pbem.store.model.results import Result

Hash = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Line = Annotated[str, Meta(pattern=r"\A[^\n]*\Z")]  # line ends part the facts in a tally
Bounded = Annotated[int, Meta(ge=-(10**15), le=10**15)]
Faces = Annotated[tuple[Bounded, ...], Meta(max_length=limits.DICE)]

Claim = tuple[str, object, object]  # a field, what the file says, and what it should


class PublishedMishap(Struct, frozen=True):
    dice: Faces
    hits: int


class PublishedShift(Struct, frozen=True):
    name: str
    shift: int
    value: int


class PublishedRoll(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A record of the log, and from `seed` on what checking needs besides."""

    game: str
    id: Line
    character: Line
    label: str = ""
    kind: Line
    dice: Faces = ()
    modifier: Bounded | None = None
    total: Bounded | None = None
    target: Bounded | None = None
    outcome: str = ""
    time_dice: Faces = ()
    seconds: int | float = 0
    mishap: PublishedMishap | None = None
    other_dice: Faces = ()
    meter: PublishedShift | None = None
    undone: bool = False
    seed: int
    declaration: Hash
    place: Line
    formula: Annotated[Line, Meta(max_length=2 * limits.TAG_CHARACTERS)] = ""
    tally: Hash  # once this roll was added
    under: bool = False  # it succeeds at its target or less
    hazardous: bool = False
    asset: bool = False
    time_dm: Bounded = 0
    increment: float = 0
    least_increments: Bounded | None = None  # the house's minimum, if it applied
    counts: bool = True  # false for a team's other rolls
    granted: bool = False
    amended: bool = False


# Fields that only some kinds of roll have.
OPTIONAL_FIELDS = ("formula", "other_dice", "asset", "mishap", "time_dice", "seconds", "increment", "under")


class Checker(ABC):
    """Redoes one rule system's published rolls, and says how lucky its results are."""

    # Its kinds of roll, each with its optional fields. No two systems may share a kind's name.
    kinds: ClassVar[dict[str, tuple[str, ...]]]
    sides: ClassVar[int]  # of its dice

    def published(self, action: Action) -> dict[str, object]:
        """The fields that checking needs and the log does not give."""
        return {}

    def misshapen(self, roll: PublishedRoll) -> Iterable[str]:
        """Why no roll of its kind could look like this. Such a roll is checked no further."""
        return ()

    @abstractmethod
    def dice_claims(self, roll: PublishedRoll, dice: Dice) -> Iterable[Claim]:
        """Each of its throws, made again from the seed."""

    @abstractmethod
    def outcome(self, roll: PublishedRoll) -> str:
        """As its dice decide it."""

    def points(self, roll: PublishedRoll, outcome: str) -> int:
        """How far it shifts a meter."""
        return int(outcome.endswith("success"))

    def further_claims(self, roll: PublishedRoll, outcome: str) -> Iterable[Claim]:
        """What else follows from its dice."""
        return ()

    @abstractmethod
    def chance(self, result: Result) -> float:
        """That such a roll succeeds."""

    def low_is_good(self, result: Result) -> bool:
        return False
