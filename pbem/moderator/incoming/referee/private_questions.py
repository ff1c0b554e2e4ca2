"""A reply that opens with yes or no, to a request whose player also asked something in private."""

import re

from msgspec import structs

from pbem.game.people import naming
from pbem.moderator.incoming.asking.mends import agreed_answer
from pbem.moderator.incoming.referee import settled
from pbem.moderator.incoming.referee.which_ruling import NUMBERED, open_ids, open_questions, waiting_actions
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.actions import Action
from pbem.store.model.terms import Terms
from pbem.tags import commands as c
from pbem.tags.calls import MARK
from pbem.tags.mentions import mentions
from pbem.tags.mistake import Offer
from pbem.tags.read.addressing import Addressing
from pbem.tags.read.answers import unread_from
from pbem.tags.read.outcomes import narration_starts
from pbem.tags.signatures import without_signature

_OPENS_ANSWER = re.compile(
    r"(?i)(?:oh,? )?(?:and )?(?:yes|yep|yeah|no|nope|nah)\b(?:[,.!]| [-–—]| (?:s?he|it|they|you)\b)"
)
_YES_OR_NO = re.compile(
    r"(?i)(?:yes|yep|yeah|no|nope|nah)(?:(?: (?:it|you|s?he|they|there)\b[^,.!;:\n]*)|(?=[,.!;:]|$))"
)


def paragraph_below(post: ReadPost, text: str) -> c.Tell | None:
    """A last paragraph of mere words below the rulings, for the one player with a private question."""
    game, sent = post.mail.hosted.game, post.mail.lineage.answered
    above, _, last = text.rpartition("\n\n")
    if not (sent and sent.about and above) or not open_questions(game).isdisjoint(sent.about):
        return None
    actions = waiting_actions(game, dict.fromkeys((*sent.about, *sent.listed)))
    askers = {each.declaration.author for each in actions if "?" in settled.confided(post, each)}
    if len(askers) != 1 or NUMBERED.match(last) or unread_from(last) < len(last):
        return None
    asker, names = game.people[askers.pop()], naming.players_by_word(game)
    named = {names[each.name] for each in mentions(last, names)}
    is_theirs = named <= {asker.id} and Addressing(post.vocabulary, (), {}).are_only_words(last)
    has_outcomes = any(narration_starts(line) is not None for line in above.split("\n"))
    if not is_theirs or (has_outcomes and not last.startswith(f"{asker.name},")):
        return None
    return c.Tell(asker.name, " ".join(last.split()))


def is_plain_answer(told: c.Tell) -> bool:
    """Any other may be notes of the referee's own."""
    return bool(_OPENS_ANSWER.match(told.text) or re.match(rf"{re.escape(told.whom)}{MARK} ", told.text))


def late_answer(post: ReadPost) -> list[c.Order]:
    """In reply to a request whose dice have fallen, "Yes she does" rules on nothing that they left open."""
    game, typed = post.mail.hosted.game, without_signature(post.reading.prose)
    opening, sent = _YES_OR_NO.match(typed), post.mail.lineage.answered
    if not (opening and " " in opening[0] and sent and sent.is_request and len(sent.about) == 1):
        return []
    action = None if sent.about[0] in game.rulings else _asking(post, c.Rule(sent.about[0]))
    return settled.to_players(game, [action.declaration.author], typed) if action else []


def with_answer(post: ReadPost, orders: list[c.Order]) -> list[c.Order]:
    """Beside terms, or once the dice have fallen, it is the answer. Otherwise it may be the ruling."""
    game, typed = post.mail.hosted.game, without_signature(post.reading.prose)
    opening, rule = _YES_OR_NO.match(typed), orders[0].command if len(orders) == 1 else None
    if not (opening and isinstance(rule, c.Rule)) or not (action := _asking(post, rule)):
        return orders
    if rule.terms != Terms() or rule.hangs_on_outcome:
        said = rule.words if opening[0] in rule.words else f"{opening[0]}. {rule.words}".strip()
        return [c.Order(structs.replace(rule, words=said), "")]
    if rule.id not in open_ids(game):
        return settled.to_players(game, [action.declaration.author], typed)
    if rule.id in game.rulings and not agreed_answer(post.mail.incoming.decision):
        raise Offer("ruling_or_answer", fix=f"#{rule.id} Tell: {typed}", otherwise=typed)
    return orders


def _asking(post: ReadPost, rule: c.Rule) -> Action | None:
    """An [ask] has its own way of being answered."""
    game = post.mail.hosted.game
    action = next(iter(waiting_actions(game, [rule.id])), None) or post.mail.hosted.update(0).action(rule.id)
    return (
        action
        if action and rule.id not in open_questions(game) and "?" in settled.confided(post, action)
        else None
    )
