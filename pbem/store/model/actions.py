"""One action, from its tag to its result: what was declared, what was ruled, and what was rolled."""

from collections.abc import Iterable
from typing import Any, Literal, NewType

from msgspec import Struct, structs

from pbem.store.model.conversations import REFEREES, Audience, Conversation, Thread
from pbem.store.model.entries import Entry
from pbem.store.model.people import Actor, CharacterId, PersonId
from pbem.store.model.results import Consequence, Formula, Outcome, Part, Result, Shift, Uncertainty
from pbem.store.model.terms import Terms

Number = NewType("Number", str)  # of a roll or ruling, as people type it: "12", "H3"

FREE_ROLL = "roll"  # the one kind of action that is no rule system's


class Aim(Struct, frozen=True, omit_defaults=True):
    task: str = ""  # one that the referee set
    meter: str = ""
    approach: str = ""
    direction: int = 1  # -1 empties the meter


class Declaration(Struct, frozen=True, kw_only=True, omit_defaults=True):
    kind: str  # FREE_ROLL, or one of the rule system's kinds
    actor: Actor
    author: PersonId
    audience: Audience  # of the conversation in which it was declared
    mail: str  # the declaring mail's Message-ID, and the roll's place in it: its dice derive from both
    place: str = ""
    by_referee: bool = False
    costs_turn: bool = False
    label: str = ""
    named: bool = False  # the label is a name, and not what follows "to"
    aim: Aim = Aim()
    formula: Formula | None = None
    terms: Terms = Terms()
    reasons: str = ""  # that the tag gave for its modifiers


class RunKey(Struct, frozen=True, omit_defaults=True):
    """Whose tries at what: a set task, or else whatever the roll `first` tried."""

    character: CharacterId
    task: str = ""
    first: Number | None = None
    by_referee: bool = False  # the referee's unseen rolls for a character are not the player's tries


class RunMark(Struct, frozen=True, array_like=True):
    """What one roll meant for its run, so that an undo or amendment changes only its own."""

    roll: Number
    mark: Literal["failed", "succeeded", "resolved", "faltered", "reopened"]


class Run(Struct, omit_defaults=True):
    """One character's tries at one task, with any rolls for resolve between them."""

    key: RunKey
    marks: list[RunMark] = []


class Basis(Struct, frozen=True, omit_defaults=True):
    """What the dice are judged on. It follows the sheet, the task and the meters until they fall."""

    terms: Terms = Terms()  # declared, standing and ruled, with the sheet's numbers filled in
    effects: tuple[Part, ...] = ()  # of penalty and bonus meters
    defence: tuple[Part, ...] = ()
    npc_numbers: bool = False
    spends: str = ""  # an asset, for the rest of the scene
    run: RunKey | None = None
    similar_run: RunKey | None = None  # that it may be a retry of
    own: dict[str, Any] = {}  # the rule system's own facts, as JSON


class Roll(Struct, frozen=True, omit_defaults=True):
    at: float = 0
    round: int = 0
    seed: int = 0  # the public seed's serial
    diceless: bool = False  # its outcome was given before any dice fell
    result: Result = Result()
    uncertainty: Uncertainty | None = None
    shifts: tuple[Shift, ...] = ()
    followed: tuple[Shift, ...] = ()  # its consequences, as they were carried out
    team: tuple[Number, ...] = ()  # the team's rolls
    counts: bool = True  # false for a team's other rolls
    mishap_called: bool = False
    amended: bool = False
    checked_as: str = ""  # its id in rolls.json, if it fell under a side scene's seed
    shown_in: tuple[Conversation, ...] = ()  # by [show], and so told of any change


class Action(Struct, frozen=True, omit_defaults=True):
    declaration: Declaration
    scene: int
    id: Number = Number("")
    serial: int = 0  # order of declaration; further tries share it
    status: Literal["waiting", "rolled", "undone", "dropped"] = "waiting"
    ruling: Terms | None = None
    basis: Basis = Basis()
    roll: Roll = Roll()
    became: Number | None = None  # its hidden number, if a ruling hid it
    ruled_by: PersonId | None = None
    ruled_at: float = 0
    refused_in: int | None = None  # the round, in which the referee may yet allow it
    mended_at: float = 0
    waits_for: Literal["", "round", "sheet", "release"] = ""  # the next round, or a step of a sealed one
    question: str = ""  # the id of its post's [ask], until that is put to the referee
    consequences: tuple[Consequence, ...] = ()  # as ruled, and from its roll on the meters' own too
    narration: dict[Outcome, str] = {}  # the ids of the referee's texts
    teammates: tuple[str, ...] = ()  # with whom its player expects it to roll

    @property
    def actor(self) -> Actor:
        return self.declaration.actor

    @property
    def aim(self) -> Aim:
        return self.declaration.aim

    @property
    def label(self) -> str:
        return self.declaration.label

    @property
    def terms(self) -> Terms:
        return self.basis.terms

    @property
    def result(self) -> Result:
        return self.roll.result

    @property
    def narrated(self) -> bool:
        """Players learn of it only what the referee tells them."""
        return bool(self.terms.uncertain or self.terms.secret)

    @property
    def outcome_audience(self) -> Audience:
        return REFEREES if self.narrated else self.declaration.audience

    @property
    def working_audience(self) -> Audience:
        return REFEREES if self.basis.npc_numbers else self.outcome_audience

    @property
    def is_open(self) -> bool:
        """The whole table sees its working, so it has a public number and uses the public seed."""
        return self.working_audience.is_table

    @property
    def is_overt(self) -> bool:
        """All of its scene see its working, be that the table's or a side scene."""
        return self.is_open or bool(self.working_audience.scene)

    @property
    def is_referees_own(self) -> bool:
        """The referee rolls it out of sight, so it is none of the character's doing."""
        declaration = self.declaration
        return declaration.by_referee and (bool(self.terms.secret) or declaration.audience == REFEREES)

    @property
    def takes_turn(self) -> bool:
        return self.declaration.costs_turn and not self.is_referees_own

    def with_declaration(self, **changes: Any) -> "Action":
        return structs.replace(self, declaration=structs.replace(self.declaration, **changes))

    def with_basis(self, **changes: Any) -> "Action":
        return structs.replace(self, basis=structs.replace(self.basis, **changes))

    def with_roll(self, **changes: Any) -> "Action":
        return structs.replace(self, roll=structs.replace(self.roll, **changes))

    def with_ruling(self, terms: Terms) -> "Action":
        """On top of any earlier ruling."""
        return structs.replace(self, ruling=self.ruling | terms if self.ruling else terms)


class ActionRecord(Entry):
    """An action that no longer waits. Each amendment writes it again."""

    action: Action

    def keys(self) -> Iterable[str]:
        return (f"roll {self.action.id}",)


class ActionSource(Entry):
    """The long parts of a declaration, which would swell the live state while it waits."""

    serial: int
    thread: Thread = Thread()  # where its result goes
    passages: tuple[str, ...] = ()  # by which a repeat of its tag is known
    pose: str = ""  # kept only for an action that waits
    confided: int = 0  # how many of its last characters no other player had

    def keys(self) -> Iterable[str]:
        return (f"source {self.serial}",)

    @property
    def place(self) -> str:
        """Of its tag, among the post's words."""
        return "".join(self.passages[:1])
