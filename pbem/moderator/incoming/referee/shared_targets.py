"""A ruled target stands for everyone (C7), unless the same reply lets another roll on that meter pass."""

import re

from msgspec import structs

from pbem.game.tasks import ruled_targets
from pbem.moderator.incoming.referee.which_ruling import NUMBERED, numbered, waiting_actions
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.actions import Action
from pbem.store.model.terms import Terms
from pbem.tags import commands as c

_STANDS = re.compile(
    r"(?i)\b(?:from (?:now|here)|for (?:every(?:one|body)|all|good|the rest)|permanent|meter)"
)


def kept_apart(post: ReadPost, orders: list[c.Order]) -> list[c.Order]:
    """As in "Fin ok, Gus's is hard". Answers that stand under their numbers follow the rule to the letter."""
    rules = {id: each for id, each in numbered(orders) if isinstance(each, c.Rule) and _lets_roll(each)}
    if len(rules) < 2 or NUMBERED.match(post.reading.prose) or _STANDS.search(post.reading.prose):
        return orders
    actions = waiting_actions(post.mail.hosted.game, rules)
    passed = {each.aim for each in actions if not _sets_target(rules[each.id])}
    apart = [
        rules[each.id]
        for each in actions
        if each.aim in passed and _sets_target(rules[each.id]) and _binds(post, each)
    ]
    return [_once(each) if each.command in apart else each for each in orders]


def _lets_roll(rule: c.Rule) -> bool:
    return not (rule.denied or rule.only_words or rule.terms.granted)


def _sets_target(rule: c.Rule) -> bool:
    return rule.terms.target is not None or bool(rule.terms.harder)


def _binds(post: ReadPost, action: Action) -> bool:
    update = post.mail.hosted.update(0)
    return bool(ruled_targets.name_bound(update, update.scene(action.scene), action))


def _once(order: c.Order) -> c.Order:
    if not isinstance(rule := order.command, c.Rule):
        return order
    return structs.replace(order, command=structs.replace(rule, terms=rule.terms | Terms(once=True)))
