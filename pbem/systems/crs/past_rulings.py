"""A task or meter remembers what each ability and asset was last given there (C5)."""

import msgspec

from pbem.game.system import Situation
from pbem.game.tasks.standing import task_of
from pbem.store.model.actions import Action
from pbem.store.model.scenes import SetTask
from pbem.store.model.terms import Terms
from pbem.systems.crs.terms import PastRulings, challenge_terms
from pbem.tags.names import fold

REMEMBERED_TERMS = frozenset(("ability_bonus", "ability_denied", "asset_denied"))


def rulings_on(task: SetTask | None) -> PastRulings:
    return msgspec.convert(task.remembered if task else {}, PastRulings)


def remember(task: SetTask, terms: Terms) -> None:
    past, own = rulings_on(task), challenge_terms(terms)
    if own.ability and (own.ability_denied or own.ability_bonus is not None):
        past.abilities[fold(own.ability)] = None if own.ability_denied else own.ability_bonus
    if own.asset:
        past.assets[fold(own.asset)] = not own.asset_denied
    task.remembered = msgspec.to_builtins(past)


def recall(at: Situation, action: Action) -> Terms:
    """What was last given to its ability and its asset, where its own ruling is silent."""
    past, used = rulings_on(task_of(at, action)), challenge_terms(action.terms)
    ruled, recalled = challenge_terms(action.ruling or Terms()), Terms()
    if used.ability and ruled.ability_unruled and fold(used.ability) in past.abilities:
        bonus = past.abilities[fold(used.ability)]
        recalled |= Terms.of(ability_bonus=bonus, ability_denied=bonus is None)
    if used.asset and ruled.asset_denied is None and fold(used.asset) in past.assets:
        recalled |= Terms.of(asset_denied=not past.assets[fold(used.asset)])
    return recalled


def stand(task: SetTask, terms: Terms) -> Terms:
    """An ability or asset that the referee names on a task is a ruling on it, and no term of every action."""
    remember(task, terms)
    named_bonus = ("ability_bonus",) if challenge_terms(terms).ability else ()
    return terms.without("ability", "ability_denied", "asset", "asset_denied", *named_bonus)
