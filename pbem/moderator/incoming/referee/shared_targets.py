"""A target that is ruled for one roll stands for the next (C7), which the same reply may have let pass."""

from msgspec import structs

from pbem.game.tasks import ruled_targets
from pbem.moderator.incoming.asking.mends import agreed_answer
from pbem.moderator.incoming.referee.which_ruling import NUMBERED, numbered, waiting_actions, write_answers
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.actions import Action
from pbem.store.model.terms import Terms
from pbem.tags import commands as c
from pbem.tags.mistake import Offer


def doubt_shared_target(post: ReadPost, orders: list[c.Order]) -> None:
    """As in "Fin ok, Gus's is hard". Answers that stand under their numbers follow the rule to the letter."""
    answers, game = numbered(orders), post.mail.hosted.game
    rules = {id: each for id, each in answers if isinstance(each, c.Rule) and _lets_roll(each)}
    actions = waiting_actions(game, rules) if len(rules) > 1 else []
    passed = [each for each in actions if not _sets_target(rules[each.id].terms)]
    binding = {each.id: name for each in actions if (name := _binds(post, each, rules[each.id], passed))}
    if not binding or NUMBERED.match(agreed_answer(post.mail.incoming.decision) or post.reading.prose):
        return
    meant = [
        (id, _once(each) if id in binding and isinstance(each, c.Rule) else each) for id, each in answers
    ]
    fix, as_typed = (write_answers(game, each, post.vocabulary) for each in (meant, answers))
    id, name = next(iter(binding.items()))
    raise Offer("target_binds", fix=fix, otherwise=as_typed, id=id, name=name)


def _lets_roll(rule: c.Rule) -> bool:
    return not (rule.denied or rule.only_words or rule.terms.granted)


def _sets_target(terms: Terms) -> bool:
    return terms.target is not None or bool(terms.harder)


def _binds(post: ReadPost, action: Action, rule: c.Rule, passed: list[Action]) -> str:
    """The name of the meter or task on which it would change a later roll's target."""
    is_followed = any(each.aim == action.aim and each.serial > action.serial for each in passed)
    if not is_followed or rule.terms.once or not _sets_target(rule.terms):
        return ""
    update = post.mail.hosted.update(0)
    return ruled_targets.name_bound(update, update.scene(action.scene), action)


def _once(rule: c.Rule) -> c.Rule:
    return structs.replace(rule, terms=rule.terms | Terms(once=True))
