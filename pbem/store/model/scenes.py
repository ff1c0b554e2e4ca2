"""Scenes, their meters and rounds, and the tasks that the referee has set."""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec import Struct, structs

from pbem.store.model.actions import Number
from pbem.store.model.conversations import TABLE, Audience, Thread
from pbem.store.model.entries import Entry
from pbem.store.model.people import Actor, CharacterId, PersonId
from pbem.store.model.seeds import Seeds
from pbem.store.model.terms import Terms

MeterKind = Literal["positive", "negative", "balance", "timer"]
Goal = Literal["", "wins", "loses"]
Ending = Literal["", "won", "lost", "drawn", "ended"]
Occasion = Literal["success", "failure", "round"]


class Gauge(Struct, frozen=True, omit_defaults=True):
    """The numbers of a meter."""

    kind: MeterKind
    size: int  # of a balance meter, its positions
    value: int = 0
    goal: Goal = ""
    effect: int = 0  # on rolls at the other meters, for each `per` points
    per: int = 1

    @property
    def high(self) -> int:
        return self.size // 2 if self.kind == "balance" else self.size

    @property
    def low(self) -> int:
        return -self.high if self.kind == "balance" else 0

    @property
    def modifier(self) -> int:
        """What it adds to rolls on the other meters now (C11)."""
        return self.effect * int(self.value / self.per)

    def within(self, value: int) -> int:
        return max(self.low, min(self.high, value))

    @property
    def won(self) -> bool:
        if self.kind == "balance":
            return abs(self.value) == self.high
        return self.goal == "wins" and self.value == (0 if self.kind == "negative" else self.high)

    @property
    def lost(self) -> bool:
        return (self.goal == "loses" or self.kind == "timer") and not self.won and self.value == self.high


class SetTask(Struct, kw_only=True, omit_defaults=True):
    """A task that the referee set, or what a meter asks of those who act on it."""

    name: str
    terms: Terms = Terms()
    label: str = ""
    only: tuple[Actor, ...] = ()  # the one character who may try it
    audience: Audience = TABLE  # who finds it listed
    listed_on_use: bool = False  # those who see it attempted find it listed from then on
    remembered: dict[str, Any] = {}  # what the rule system keeps of past rulings here, as JSON


class Meter(SetTask, kw_only=True, omit_defaults=True):
    gauge: Gauge
    approaches: dict[str, int] = {}
    sides: tuple[str, ...] = ()  # the first fills a balance meter, the second empties it
    allegiance: dict[CharacterId, int] = {}
    pending: int = 0  # this round's shifts of a balance meter
    surplus: int = 0  # by how much its shifts overshot an end, so that undoing one of them nets the rest anew
    since: int = 0  # actions up to this serial were aimed at another meter of this name
    made: float = 0
    follows: dict[Occasion, int] = {}  # how far it moves by itself

    @property
    def per_round(self) -> int:
        return self.follows.get("round", int(self.gauge.kind == "timer"))

    def move_to(self, value: int) -> int:
        """Gives where it stops, which is within its bounds."""
        self.gauge = structs.replace(self.gauge, value=self.gauge.within(value))
        return self.gauge.value


class Team(Struct):
    meter: str
    members: list[CharacterId]  # the first named it
    direction: int = 1
    alone: list[CharacterId] = []  # members who had declared alone, and have yet to say that they join


class SpentAsset(Struct, frozen=True):
    actor: Actor
    asset: str
    roll: Number
    audience: Audience


class TimeTaken(Struct):
    actor: Actor
    seconds: float
    audience: Audience


class Turn(Struct, omit_defaults=True):
    """What a scene with a deadline has in place of rounds while it has no meters."""

    number: int
    length: float
    deadline: float
    reminded: bool = False
    over: bool = False  # the referee has been told, and their post is awaited


class SealedPost(Struct, omit_defaults=True):
    """A post that waits for its round to be unsealed. Its texts are in the journal, under these ids."""

    author: PersonId
    round: int
    characters: list[CharacterId] = []  # who act or pass in it
    pose: str = ""  # for the referee
    words: str = ""  # for the scene's audience
    byline: str = ""
    confided: str = ""  # its private blocks

    @property
    def has_text(self) -> bool:
        return bool(self.pose or self.confided)


class Scene(Struct, omit_defaults=True):
    """Rounds run while a scene has meters or is sealed.

    Between the table's named scenes there is a nameless one.

    Side scenes have negative numbers, so that the table's do not count them.
    """

    number: int
    name: str = ""
    audience: Audience = TABLE
    thread: Thread = Thread()  # its audience's latest
    members: tuple[CharacterId, ...] = ()  # of a side scene
    apart: bool = False  # the table's rounds do not wait for its members
    seeds: Seeds | None = None  # a side scene's own, so that its members can check its dice
    meters: dict[str, Meter] = {}
    hidden_meters: dict[str, Meter] = {}
    follows: int = 0  # the number of the scene before
    former_meters: tuple[str, ...] = ()  # of the scene before, for those who act too late
    round: int = 0
    round_opened: float = 0
    round_length: float | None = None
    deadline: float | None = None  # none while paused
    reminded: bool = False
    closing: bool = False  # it waits only for rulings
    turns: dict[CharacterId, Number | None] = {}  # None is a pass
    turn: Turn | None = None
    posted: list[PersonId] = []  # in this turn or round, with or without an action
    order: list[Actor] = []  # of initiative
    sealed: bool = False
    sealed_posts: list[SealedPost] = []
    teams: list[Team] = []
    picks: list[tuple[Number, ...]] = []  # team rolls of which the team has yet to pick one
    spent: list[SpentAsset] = []
    refreshed: list[Number] = []  # rolls whose asset the referee has given back
    unnetted: list[Number] = []  # rolls whose shift of a balance meter is still pending
    time: list[TimeTaken] = []
    rolls: list[Number] = []
    silent: tuple[CharacterId, ...] = ()  # in the round before
    ending: Ending = ""
    decided_by: str = ""
    ahead: str = ""  # the side that led a contest when its time ran out
    closed: bool = False  # for good, whatever is undone

    @property
    def all_meters(self) -> dict[str, Meter]:
        return self.meters | self.hidden_meters


class PastScene(Entry):
    scene: Scene

    def keys(self) -> Iterable[str]:
        return (f"scene {self.scene.number}",)
