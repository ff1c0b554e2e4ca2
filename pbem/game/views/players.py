"""Views that players may get.

Nothing here has a field for the referee's half of a roll or an NPC's numbers: those are in referee.py.
"""

from typing import Any

from msgspec import Struct

from pbem.store.model.conversations import Audience
from pbem.store.model.results import Result, Shift
from pbem.store.model.scenes import Gauge, Occasion


class View(Struct, frozen=True):
    pass


class Remark(View, frozen=True):
    """A sentence or two from templates/phrases/. A fact that is itself a remark is given as its words."""

    phrase: str
    facts: dict[str, Any] = {}


def remark(phrase: str, **facts: object) -> Remark:
    return Remark(phrase, facts)


class Working(View, frozen=True):
    id: str  # none for a hidden roll, whose number would count the others
    kind: str
    character: str
    label: str
    result: Result
    shifts: tuple[Shift, ...]
    amended: bool
    named: bool  # the label is a name, and not what follows "to"
    asset: str
    attribute: str = ""  # of a check


class Verdict(View, frozen=True):
    """All that players see of a roll with an NPC's numbers in it."""

    character: str
    label: str
    outcome: str
    shifts: tuple[Shift, ...]
    amended: bool
    named: bool


class InitiativeOrder(View, frozen=True):
    places: tuple[tuple[str, Working | None], ...]  # each name with its roll, unless it is an NPC's


class Narration(View, frozen=True):
    text: str
    character: str = ""  # who perceives it, if it is told to several
    label: str = ""  # what they tried
    headed: bool = False  # no roll stands above it to show whose it is


class Topic(Struct, frozen=True):
    """An action, by what its player wrote of it."""

    id: str  # none unless the table sees its working
    character: str
    label: str
    kind: str
    named: bool
    audience: Audience  # that saw it declared


class Pose(View, frozen=True):
    """Somebody's own words, passed on."""

    name: str
    text: str
    private: bool = False
    narrates: bool = False  # the referee's, on a list or forum, where it stands as a post
    continued: bool = False  # after a result that stands among them
    about: Topic | None = None  # of a note that came with a ruling


class ReadyToPaste(View, frozen=True):
    """In the markup of a forum that takes no mail."""

    text: str
    numbers: tuple[str, ...]  # of the rolls in it
    sent_to: str = ""  # on the referee's copy of a player's


class Dial(Struct, frozen=True):
    name: str
    gauge: Gauge
    terms: str
    approaches: dict[str, str]
    sides: tuple[str, ...]
    pending: int
    follows: dict[Occasion, int] = {}
    unsettled: bool = False  # it has shifts to be counted, though they may cancel out


class Board(View, frozen=True):
    scene: str
    round: int
    deadline: float | None
    over: bool
    dials: tuple[Dial, ...]
    awaited: tuple[str, ...]
    away: tuple[str, ...]
    spent: tuple[tuple[str, str], ...]
    unruled: tuple[str, ...] = ()  # whose open action waits for the referee
    held: bool = False  # the round waits for rulings alone
    paused: bool = False  # the whole game is
    sealed: bool = False


class Seed(View, frozen=True):
    """A seed laid open, if any roll used it, and the hash of the next."""

    seed: str
    rolls: int
    tally: str
    next_hash: str
    side: bool = False  # it is a side scene's own
    last: bool = False  # of a side scene that is over


class Welcome(View, frozen=True):
    name: str
    referee: str
    characters: dict[str, str]
    seed_hash: str
    first: bool  # otherwise it is help that was asked for
    topics: tuple[str, ...] = ()  # of the game's forum
    user_name: str = ""  # theirs on it


class Help(View, frozen=True):
    topic: str  # as it was typed, in lower case
    referee: bool


class Status(View, frozen=True):
    scene: str
    characters: dict[str, str]
    tasks: dict[str, str]
    waiting: tuple[str, ...]
    time: dict[str, float]
    spent: tuple[str, ...]
    house: tuple[Remark, ...]
    seed_hash: str


class Chances(Struct, frozen=True):
    way: str
    target: int
    success: float
    outcomes: dict[str, float]


class Odds(View, frozen=True):
    character: str
    terms: str
    ways: tuple[Chances, ...]
    assumed: tuple[str, ...]  # ruling, defender, retry, unskilled


class Correction(View, frozen=True):
    causes: tuple[tuple[str, Remark], ...]  # the tag as written, and what is wrong with it
    tags: tuple[str, ...]  # to copy
    public: bool
    pose_kept: bool
    offered: bool = False  # "yes" plays the post with those tags
    otherwise: tuple[str, ...] = ()  # what "no" plays in place of the faulty ones
    as_words: bool = False  # "no" leaves them as words
    shown: bool = False  # the list or forum has shown the post to everyone
    # A roll's number and actor, its terms after a "yes", and whether it is made.
    ruled: tuple[tuple[str, str, bool], ...] = ()
    readers: tuple[tuple[str, str], ...] = ()  # a ruling's number, and the player who would get its note


class Chronicle(View, frozen=True):
    """The mail that carries the campaign so far."""
