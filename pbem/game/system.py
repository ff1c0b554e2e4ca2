"""What a rule system gives to the one flow of declaring, ruling and rolling.

A system takes frozen actions and gives new ones. Only `after_dice`, `accept` and `stand` may change the game:
its runs of tries, and what a task remembers.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from typing import ClassVar

from msgspec import Struct

from pbem.dice.checking import Checker
from pbem.dice.derivation import Dice
from pbem.game.views.players import Chances
from pbem.store.model.actions import Action, Number
from pbem.store.model.game import Game
from pbem.store.model.results import Result, Uncertainty
from pbem.store.model.scenes import Scene, SetTask
from pbem.store.model.terms import Terms
from pbem.tags.commands import Task, TaskVerb
from pbem.tags.words import Words

BARRED = "barred"  # a reason to wait: the action is not allowed unless the referee says yes


class Situation(Struct, frozen=True):
    """Where an action stands."""

    game: Game
    scene: Scene
    rolled: Callable[[Number], Action]  # a finished roll, by its number
    asks: bool = False  # its post holds a question to the referee


class Resolution(Struct, frozen=True):
    result: Result
    uncertainty: Uncertainty | None = None


class System(ABC):
    name: ClassVar[str]  # as the config's `rules` gives it
    words: ClassVar[Words]
    checker: ClassVar[Checker]
    templates: ClassVar[str]  # its folder: one of the built-in templates' own, or an absolute path
    filters: ClassVar[dict[str, Callable[..., str]]] = {}  # for its templates
    sample_posts: ClassVar[tuple[tuple[str, str], ...]] = ()  # by Rhea, who referees, Ann or Bob; for checks
    verbs: ClassVar[tuple[TaskVerb, ...]] = ()  # its own, besides [task] and [odds]
    level: ClassVar[int] = 3  # how much "harder" adds to a target
    ruled_target_stands: ClassVar[bool] = False  # a target given in a ruling holds for everyone from then on
    sheet_terms: ClassVar[frozenset[str]] = frozenset()  # stated in an amendment, they read the sheet again
    unsettled_terms: ClassVar[frozenset[str]] = frozenset()  # saying one again may change the roll

    @abstractmethod
    def declare(self, at: Situation, action: Action, task: Task, names: list[str]) -> Action:
        """Take from a tag what is the system's own, and set the declaration's `kind` and `costs_turn`.

        `names` are those that no task or meter claimed.
        """

    def repeats(self, earlier: Action, task: Task) -> bool:
        """Whether a tag means "and again, if it fails" of an action in the same post that has yet to roll."""
        return False

    def check_terms(self, terms: Terms) -> None:  # noqa: B027
        """Refuse terms that the rules do not allow."""

    def amendable_terms(self, action: Action) -> Collection[str] | None:
        """The only terms that a ruling may give this kind of action. None allows all."""
        return None

    def read_sheet(self, at: Situation, action: Action) -> Action:
        """Fill in the basis from the character's sheet."""
        return action

    def why_wait(self, at: Situation, action: Action) -> str:
        """A code for why the referee must rule first, if so. Their own action never waits."""
        return ""

    def suggest(self, at: Situation, action: Action) -> Terms:
        return Terms()

    def accept(self, at: Situation, action: Action, suggestion: Terms, answer: Terms) -> Terms:
        """The ruling that an answer to a suggestion makes."""
        ruling = suggestion | answer
        if answer.harder and (target := (action.terms | ruling).target) is not None:
            ruling |= Terms(target=target + self.level * answer.harder)
        return ruling.without("harder")

    def idle_bonuses(self, action: Action, answer: Terms) -> dict[str, int]:
        """Those of a ruling that the action has nothing to earn with, by term."""
        return {}

    def before_dice(self, at: Situation, action: Action) -> Action:
        return action

    @abstractmethod
    def resolve(self, at: Situation, action: Action, dice: Dice) -> Resolution:
        """It runs again on each amendment, with the same dice."""

    def after_dice(self, at: Situation, action: Action) -> None:  # noqa: B027
        """Remember a result, an amendment or an undo."""

    def next_try(self, at: Situation, action: Action) -> Action | None:
        """Another try of the same declaration, waiting and with no number yet."""
        return None

    @abstractmethod
    def chances(self, at: Situation, action: Action) -> list[Chances]:
        """The odds as declared, and then in the other ways open to the character."""

    def asked_about(self, task: Task) -> Task:
        """The tag whose odds an [odds] tag asks for."""
        return task

    def assume(self, at: Situation, action: Action) -> tuple[Action, tuple[str, ...]]:
        """The action as [odds] reckons it, on what its asker may know, and codes for what was assumed."""
        assumed = ("ruling",) if self.why_wait(at, action) else ()
        action = action.with_basis(terms=action.terms | self.suggest(at, action))
        return self.before_dice(at, action), assumed

    def stand(self, task: SetTask, terms: Terms) -> Terms:
        """Of the terms that the referee gives a task or meter, those that every action on it gets."""
        return terms

    def announced(self, terms: Terms) -> Terms:
        """What players may know of a set task's terms."""
        return Terms() if terms.uncertain or terms.secret else terms

    def as_on_sheet(self, declared: Terms, found: Terms) -> Terms:
        """The declared terms, with names that were cut short given in full."""
        return declared

    def sheet_lines(self, at: Situation, action: Action) -> Collection[str]:
        """The names of the sheet's lines that the referee should see beside a request."""
        return ()
