"""Traveller, as the game's one flow of declaring, ruling and rolling sees it."""

from collections.abc import Collection

from pbem.dice.derivation import Dice
from pbem.game.system import Resolution, Situation, System
from pbem.game.views.players import Chances
from pbem.store.model.actions import Action
from pbem.store.model.terms import Terms
from pbem.systems.naming import names_in_full
from pbem.systems.traveller import chances, declaring, defence, numbers, resolving, rules, ruling, runs
from pbem.systems.traveller.checking import TravellerChecker
from pbem.systems.traveller.sample import SAMPLE_POSTS
from pbem.systems.traveller.terms import stating, task_terms
from pbem.systems.traveller.words import WORDS
from pbem.tags.commands import Task
from pbem.tags.mistake import Mistake


class Traveller(System):
    name = "traveller"
    words = WORDS
    checker = TravellerChecker()
    templates = name
    filters = {"difficulty": rules.difficulty_name}
    sample_posts = SAMPLE_POSTS
    verbs = ("retry", "check", "determination")
    level = rules.LEVEL
    sheet_terms = frozenset(("skill", "attribute"))
    unsettled_terms = sheet_terms | {"level", "score", "versus", "retry", "retries"}

    def declare(self, at: Situation, action: Action, task: Task, names: list[str]) -> Action:
        return declaring.declare(at, action, task, names)

    def repeats(self, earlier: Action, task: Task) -> bool:
        return declaring.repeats(earlier, task)

    def amendable_terms(self, action: Action) -> Collection[str] | None:
        return declaring.CHECK_TERMS | {"granted", "fails"} if action.declaration.kind == "check" else None

    def read_sheet(self, at: Situation, action: Action) -> Action:
        return defence.read_defence(at, numbers.read_sheet(at, action))

    def why_wait(self, at: Situation, action: Action) -> str:
        reason = ruling.why_wait(at, action)
        if reason in ("no_difficulty", "unskilled") and action.declaration.by_referee:
            raise Mistake("needs_difficulty", swap=("", "Average"))
        return reason

    def suggest(self, at: Situation, action: Action) -> Terms:
        return ruling.suggest(at, action)

    def accept(self, at: Situation, action: Action, suggestion: Terms, answer: Terms) -> Terms:
        return ruling.accept(action, suggestion, answer)

    def before_dice(self, at: Situation, action: Action) -> Action:
        return runs.count_retries(at, action)

    def resolve(self, at: Situation, action: Action, dice: Dice) -> Resolution:
        return resolving.resolve(at, action, dice)

    def after_dice(self, at: Situation, action: Action) -> None:
        runs.remember(at.game, action)

    def next_try(self, at: Situation, action: Action) -> Action | None:
        return runs.next_try(at, action)

    def chances(self, at: Situation, action: Action) -> list[Chances]:
        return chances.chances(at.game, action)

    def asked_about(self, task: Task) -> Task:
        return chances.asked_about(task)

    def assume(self, at: Situation, action: Action) -> tuple[Action, tuple[str, ...]]:
        return chances.assume(at, action)

    def announced(self, terms: Terms) -> Terms:
        if terms.uncertain or terms.secret:
            own = task_terms(terms)
            return stating(skill=own.skill, attribute=own.attribute)
        return terms.without("versus")

    def as_on_sheet(self, declared: Terms, found: Terms) -> Terms:
        return names_in_full(declared, found, "skill")

    def sheet_lines(self, at: Situation, action: Action) -> Collection[str]:
        return ruling.sheet_lines(at, action)
