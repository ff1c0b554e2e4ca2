"""A ruling may name a bonus that its roll cannot have: "+1 for teamwork", to someone who acts alone."""

from msgspec import structs

from pbem.moderator.incoming.asking.mends import agreed_answer
from pbem.moderator.incoming.asking.replies import length_in_words
from pbem.moderator.incoming.referee.which_ruling import numbered, waiting_actions, write_answers
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.actions import Number
from pbem.store.model.rulings import ActionRuling
from pbem.store.model.terms import Terms
from pbem.systems import system_named
from pbem.tags import commands as c
from pbem.tags.mistake import Offer
from pbem.tags.signatures import without_signature


def as_modifiers(post: ReadPost, orders: list[c.Order]) -> list[c.Order]:
    """Teamwork is then the reason for a modifier. Any other bonus only likely is one."""
    typed, agreed = without_signature(post.reading.prose), agreed_answer(post.mail.incoming.decision)
    idle = _idle_by_roll(post, orders) or (_as_suggested(post, orders, typed) if agreed else {})
    if not idle or agreed == typed:
        return orders
    meant = [_with_modifier(each, idle) for each in orders]
    if unsure := [(id, term) for id, terms in idle.items() for term in terms if term != "teamwork"]:
        fix = write_answers(post.mail.hosted.game, numbered(meant), post.vocabulary)
        raise Offer("bonus_is_idle", fix=fix, otherwise=typed, id=unsure[0][0], term=unsure[0][1])
    return meant


def _idle_by_roll(post: ReadPost, orders: list[c.Order]) -> dict[Number, dict[str, int]]:
    """A bonus that several rolls are given is for those that can have it."""
    hosted, idle, used = post.mail.hosted, {}, set()
    for id, rule in numbered(orders):
        if isinstance(rule, c.Rule) and rule.terms != Terms():
            action = next(iter(waiting_actions(hosted.game, [id])), None) or hosted.update(0).action(id)
            idle[id] = system_named(hosted.game.rules).idle_bonuses(action, rule.terms) if action else {}
            used |= rule.terms.said().keys() - idle[id].keys()
    return {id: terms for id, terms in idle.items() if terms and used.isdisjoint(terms)}


def _as_suggested(post: ReadPost, orders: list[c.Order], typed: str) -> dict[Number, dict[str, int]]:
    """In "good idea, +2" the bonus is likelier added than the very one that was suggested."""
    term, rulings = next(iter(post.vocabulary.words.main_modifiers), ""), post.mail.hosted.game.rulings
    if term[:3] in typed.lower() or length_in_words(typed) <= 2:
        return {}
    said = {id: each.terms.said() for id, each in numbered(orders) if isinstance(each, c.Rule)}
    suggested = {
        id: each.suggestion.said() for id in said if isinstance(each := rulings.get(id), ActionRuling)
    }
    return {id: terms for id, terms in said.items() if terms == {term: suggested.get(id, {}).get(term)}}


def _with_modifier(order: c.Order, idle: dict[Number, dict[str, int]]) -> c.Order:
    rule = order.command
    if not (isinstance(rule, c.Rule) and (bonuses := idle.get(rule.id))):
        return order
    terms = rule.terms.without(*bonuses) | Terms(dm=(rule.terms.dm or 0) + sum(bonuses.values()))
    return structs.replace(order, command=structs.replace(rule, terms=terms))
