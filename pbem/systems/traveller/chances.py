"""The odds of a Traveller action."""

from functools import lru_cache

from msgspec import structs

from pbem.dice import odds
from pbem.game.system import Situation
from pbem.game.views.players import Chances
from pbem.store.model.actions import Action
from pbem.store.model.game import Game
from pbem.systems.traveller import resolving, rules, ruling, runs
from pbem.systems.traveller.facts import facts_of, is_determination
from pbem.systems.traveller.terms import stating, task_terms
from pbem.systems.verbs import with_named_verb
from pbem.tags.commands import Task


def asked_about(task: Task) -> Task:
    """[odds check Dex], [odds determination] and [odds retry] ask about those rolls."""
    own = task_terms(task.terms)
    if own.retries == "determination":
        return structs.replace(task, verb="determination")
    if own.retry and task.terms.target is None:
        return structs.replace(task, verb="retry")
    return with_named_verb(task)


def assume(at: Situation, action: Action) -> tuple[Action, tuple[str, ...]]:
    """A player is never given odds from an NPC's numbers."""
    needs_ruling = ruling.why_wait(at, action) not in ("", "no_defender", "house")
    numbers_are_hidden = action.basis.npc_numbers and not action.declaration.by_referee
    no_defender = task_terms(action.terms).versus and (not action.basis.defence or numbers_are_hidden)
    if no_defender:
        action = action.with_basis(defence=(), terms=action.terms.without("versus"))
    action = runs.count_retries(at, action.with_basis(terms=action.terms | ruling.suggest(at, action)))
    facts = facts_of(action)
    assumed = {
        "ruling": needs_ruling,
        "defender": no_defender,
        "retry": facts.retries,
        "unskilled": facts.unskilled,
    }
    return action, tuple(filter(assumed.get, assumed))


def chances(game: Game, action: Action) -> list[Chances]:
    if resolving.rolls_under(game, action):
        number, score = resolving.check_numbers(game, action)
        passing = odds.chances(odds.sums(number, 6), lambda total: rules.check((total,), score))
        return [Chances("check", score, float(passing.get("success", 0)), {})]
    declared = task_terms(action.terms).pace or "plain"
    paces = (declared,) if is_determination(action) else (declared, "plain", "hasty", "cautious")
    return [_at_pace(game, action, pace) for pace in dict.fromkeys(paces)]


def _at_pace(game: Game, action: Action, pace: str) -> Chances:
    numbers = resolving.task_numbers(game, action.with_basis(terms=action.terms | stating(pace=pace)))
    return _chances(pace, numbers.modifier, numbers.target)


@lru_cache(maxsize=1024)
def _chances(way: str, modifier: int, target: int) -> Chances:
    found = odds.chances(odds.sums(2, 6), lambda total: rules.outcome((total,), modifier, target))
    success = sum(chance for outcome, chance in found.items() if rules.succeeded(outcome))
    outcomes = {outcome: float(found[outcome]) for outcome in rules.OUTCOMES if outcome in found}
    return Chances(way, target, float(success), outcomes)
