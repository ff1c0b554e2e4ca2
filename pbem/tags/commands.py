"""What tags ask for. Names are as they were typed: the game works out whom and what they mean."""

from typing import Literal

from msgspec import Struct

from pbem.store.model.actions import Number
from pbem.store.model.people import Role, SheetChange, Step
from pbem.store.model.posts import BlockName
from pbem.store.model.results import Consequence, Formula, Outcome, Truth
from pbem.store.model.scenes import Goal, MeterKind, Occasion
from pbem.store.model.terms import Terms

TaskVerb = Literal["task", "retry", "check", "determination", "odds"]


class _Command(Struct, frozen=True, kw_only=True):
    who: str = ""  # "as Voss"


class Roll(_Command, frozen=True):
    formula: Formula
    label: str = ""
    secret: bool = False
    lines: tuple[tuple[str, int], ...] = ()  # of the sheet, to be added (1) or subtracted (-1)


class Task(_Command, frozen=True):
    verb: TaskVerb
    terms: Terms
    names: tuple[str, ...] = ()  # a skill, a task that was set, a meter, an approach, a side
    label: str = ""
    reasons: str = ""  # for its modifiers
    quoted: bool = False  # the label is, so that no name in it counts
    next_round: bool = False


class Mend(_Command, frozen=True):
    task: Task  # only what is to be added


class Cancel(_Command, frozen=True):
    next_round: bool = False


class Ask(_Command, frozen=True):
    question: str


class Request(_Command, frozen=True):
    what: Literal["status", "help", "history"]
    topic: str = ""


class Pass(_Command, frozen=True):
    pass


class Away(_Command, frozen=True):
    until: str


class Back(_Command, frozen=True):
    pass


class Pick(_Command, frozen=True):
    name: str


class Join(_Command, frozen=True):
    name: str  # and, after a comma, any lines for the sheet


class Leave(_Command, frozen=True):
    pass


class WriteSheet(_Command, frozen=True):
    change: SheetChange


class Adjust(_Command, frozen=True):
    steps: tuple[Step, ...]


class Set(_Command, frozen=True):
    name: str
    terms: Terms
    label: str = ""
    only: tuple[str, ...] = ()  # "for Ana and Bo"
    drop: bool = False


class WriteTruth(_Command, frozen=True):
    name: str
    level: Truth
    text: str


class OpenScene(_Command, frozen=True):
    name: str
    deadline: float | None = None
    members: str = ""  # "for Ana and Bo" makes it a side scene
    add: str = ""
    remove: str = ""
    apart: bool = False
    sealed: bool | None = None

    @property
    def casts(self) -> bool:
        return bool(self.members or self.add or self.remove)


class Share(_Command, frozen=True):
    name: str


class Invite(_Command, frozen=True):
    name: str
    address: str
    role: Role


class NextRound(_Command, frozen=True):
    scene: str = ""


class EndScene(_Command, frozen=True):
    scene: str = ""


class Initiative(_Command, frozen=True):
    formula: Formula | None  # none drops the order
    scores: tuple[tuple[str, int], ...] = ()  # names of sheets' lines, each with its sign
    others: tuple[str, ...] = ()


class Show(_Command, frozen=True):
    label: str = ""


class PauseGame(_Command, frozen=True):
    until: str = ""


class Resume(_Command, frozen=True):
    pass


class EndGame(_Command, frozen=True):
    pass


class Reveal(_Command, frozen=True):
    scene: str = ""


class SetMeter(_Command, frozen=True):
    name: str
    terms: Terms = Terms()
    kind: MeterKind | None = None
    size: int | None = None
    value: int | None = None
    change: int | None = None
    goal: Goal | None = None
    effect: tuple[int, int] | None = None
    sides: tuple[str, str] | None = None
    approaches: dict[str, int] = {}
    remove: bool = False
    hidden: bool | None = None
    follows: dict[Occasion, int] = {}


class Rule(_Command, frozen=True):
    id: Number
    terms: Terms = Terms()
    denied: bool = False
    words: str = ""  # for the player
    only_words: bool = False  # an answer to a question, with no yes, no or terms in it
    consequences: tuple[Consequence, ...] = ()
    narration: dict[Outcome, str] = {}

    @property
    def hangs_on_outcome(self) -> bool:
        return bool(self.consequences or self.narration)


class Tell(_Command, frozen=True):
    whom: str  # a roll's number, a character or a player
    text: str
    is_remark: bool = False  # it only calls its player, beside rulings


class RollMishap(_Command, frozen=True):
    id: Number
    waived: bool = False


class Topic(_Command, frozen=True):
    said: str = ""  # a number, a web address or a title; with none, the topics are listed
    removed: bool = False


class Undo(_Command, frozen=True):
    id: Number


class Refresh(_Command, frozen=True):
    asset: str


class House(_Command, frozen=True):
    rule: str
    value: bool | int | float | tuple[str, ...]


# game/obeying.py matches on this union, so a command with no handler fails mypy.
Command = (
    Adjust
    | Ask
    | Away
    | Back
    | Cancel
    | EndGame
    | EndScene
    | House
    | Initiative
    | Invite
    | Join
    | Leave
    | Mend
    | NextRound
    | OpenScene
    | Pass
    | PauseGame
    | Pick
    | Refresh
    | Request
    | Resume
    | Reveal
    | Roll
    | RollMishap
    | Rule
    | Set
    | SetMeter
    | Share
    | Show
    | Task
    | Tell
    | Topic
    | Undo
    | WriteSheet
    | WriteTruth
)


class Order(Struct, frozen=True):
    """A command as it stood in a post."""

    command: Command
    tag: str  # tidied, in square brackets; empty for an answer in plain words
    block: BlockName = ""
    passages: tuple[str, ...] = ()  # by which a repeat of it will be known
    scene: str = ""  # as its post block names it


def words_of(command: Command) -> str:
    """Those that it passes to players."""
    if isinstance(command, Tell | WriteTruth):
        return command.text
    return command.words if isinstance(command, Rule) else ""
