"""The Challenge Resolution System, as the game's one flow of declaring, ruling and rolling sees it."""

from collections.abc import Collection

from pbem.dice.derivation import Dice
from pbem.game.system import Resolution, Situation, System
from pbem.game.views.players import Chances
from pbem.store.model.actions import Action
from pbem.store.model.scenes import SetTask
from pbem.store.model.terms import Terms
from pbem.systems.crs import declaring, past_rulings, resolving, rules, ruling
from pbem.systems.crs.checking import ChallengeChecker
from pbem.systems.crs.sample import SAMPLE_POSTS
from pbem.systems.crs.terms import challenge_terms
from pbem.systems.crs.words import WORDS
from pbem.systems.naming import names_in_full
from pbem.systems.verbs import with_named_verb
from pbem.tags.commands import Task


class ChallengeResolutionSystem(System):
    name = "crs"
    words = WORDS
    checker = ChallengeChecker()
    templates = name
    filters = {"band": rules.band}
    sample_posts = SAMPLE_POSTS
    level = rules.BAND_WIDTH
    ruled_target_stands = True
    sheet_terms = unsettled_terms = frozenset(("ability", "asset"))

    def declare(self, at: Situation, action: Action, task: Task, names: list[str]) -> Action:
        return declaring.declare(at, action, task, names)

    def check_terms(self, terms: Terms) -> None:
        declaring.check_terms(terms)

    def read_sheet(self, at: Situation, action: Action) -> Action:
        return declaring.read_sheet(at, action)

    def why_wait(self, at: Situation, action: Action) -> str:
        return ruling.why_wait(at, action)

    def suggest(self, at: Situation, action: Action) -> Terms:
        return ruling.suggest(at, action)

    def idle_bonuses(self, action: Action, answer: Terms) -> dict[str, int]:
        return ruling.idle_bonuses(action, answer)

    def accept(self, at: Situation, action: Action, suggestion: Terms, answer: Terms) -> Terms:
        return ruling.accept(at, action, suggestion, answer)

    def before_dice(self, at: Situation, action: Action) -> Action:
        """An amendment can deny or allow an asset without the sheet being read again."""
        return declaring.with_asset_to_spend(action)

    def resolve(self, at: Situation, action: Action, dice: Dice) -> Resolution:
        return Resolution(resolving.resolve(action, dice))

    def chances(self, at: Situation, action: Action) -> list[Chances]:
        return resolving.chances(action)

    def asked_about(self, task: Task) -> Task:
        return with_named_verb(task)

    def stand(self, task: SetTask, terms: Terms) -> Terms:
        return past_rulings.stand(task, terms)

    def as_on_sheet(self, declared: Terms, found: Terms) -> Terms:
        return names_in_full(declared, found, "ability", "asset")

    def sheet_lines(self, at: Situation, action: Action) -> Collection[str]:
        used = challenge_terms(action.terms)
        return tuple(filter(None, (used.ability, used.asset)))
