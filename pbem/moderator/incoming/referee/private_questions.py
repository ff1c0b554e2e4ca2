"""Finding the answer to a player's private question, in a reply to a request for rulings."""

import re

from msgspec import structs

from pbem.game.people import naming
from pbem.moderator.incoming.asking.mends import agreed_answer
from pbem.moderator.incoming.referee import settled
from pbem.moderator.incoming.referee.which_ruling import NUMBERED, open_ids, open_questions, waiting_actions
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.actions import Action, Number
from pbem.store.model.people import Person
from pbem.store.model.terms import Terms
from pbem.tags import commands as c
from pbem.tags.calls import OPENING, TELL
from pbem.tags.mentions import mentions
from pbem.tags.mistake import Offer
from pbem.tags.read.addressing import Addressing
from pbem.tags.read.answers import unread_from
from pbem.tags.read.messages import with_tells
from pbem.tags.read.outcomes import narration_starts
from pbem.tags.read.verdicts import NOTE
from pbem.tags.signatures import without_signature

_WORD = r"(?:yes|yep|yeah|no|nope|nah)"
_YES_OR_NO = re.compile(rf"(?i){_WORD}(?:(?: (?:it|you|s?he|they|there)\b[^,.!;:\n]*)|(?=[,.!;:]|$))")
_LEAD_IN = re.compile(r"(?i)(?:[^.!?\n]{0,30}\byour question[.!,:] )?(?:oh,? )?(?:and )?")
_KEEP_IT_QUIET = re.compile(r"(?i)don['’]?t tell \w+[.!]?\Z")
_OWN_NOTES = re.compile(
    r"(?i)\b(?:remind me|note to|self|must|mustn['’]t|yet|later|next (?:scene|session|round))\b"
)


def paragraph_below(post: ReadPost, text: str) -> c.Tell | None:
    """A paragraph of mere words below the rulings, for the one player with a private question."""
    above, _, last = text.partition("\n\n")
    if not (last and (asker := only_asker(post)) and _are_words_for(post, last, asker)):
        return None
    if with_tells(text, post.vocabulary) != text or any(map(_opens_words, above.split("\n"))):
        return None  # it has a label of its own, or may go on from other words
    has_outcomes = any(narration_starts(line) is not None for line in above.split("\n"))
    return (
        None if has_outcomes and not _calls(last, asker.name) else c.Tell(asker.name, " ".join(last.split()))
    )


def plainly_answers_below(post: ReadPost, text: str, told: c.Tell) -> bool:
    """Unless it names its player, it may be about another's roll that is ruled on just above."""
    game, sent = post.mail.hosted.game, post.mail.lineage.answered
    above = waiting_actions(game, NUMBERED.findall(text)[-1:] or (sent.about if sent else ()))
    is_theirs = all(game.people[each.declaration.author].name == told.whom for each in above)
    return bool(is_theirs or mentions(told.text, naming.players_by_word(game))) and _is_plain_answer(told)


def _is_plain_answer(told: c.Tell) -> bool:
    """Any other may be notes of the referee's own."""
    return (opens_as_answer(told.text) or _calls(told.text, told.whom)) and not _OWN_NOTES.search(told.text)


def opens_as_answer(text: str) -> bool:
    said = _LEAD_IN.sub("", text, count=1)
    return bool(_YES_OR_NO.match(said) or re.match(r"(?i)yes (?:that|the)\b", said))


def _calls(text: str, name: str) -> bool:
    return (found := OPENING.match(text)) is not None and found[1] == name.split()[0]


def _opens_words(line: str) -> bool:
    return bool(TELL.search(line) or NOTE.search(line) or OPENING.match(line))


def only_asker(post: ReadPost) -> Person | None:
    """Among those whose rolls the answered request showed."""
    game, sent = post.mail.hosted.game, post.mail.lineage.answered
    if not (sent and sent.about and open_questions(game).isdisjoint(sent.about)):
        return None
    ids = dict.fromkeys((*sent.about, *sent.listed))
    actions = [
        *(_asking(post, id) for id in ids),
        *waiting_actions(game, open_questions(game) & ids.keys()),
    ]
    askers = {each.declaration.author for each in actions if each}
    return game.people[askers.pop()] if len(askers) == 1 else None


def _are_words_for(post: ReadPost, text: str, player: Person) -> bool:
    """One paragraph that rules nothing, and names no other player."""
    if "\n\n" in text or NUMBERED.match(text) or unread_from(text) < len(text):
        return False
    names, said = naming.players_by_word(post.mail.hosted.game), _KEEP_IT_QUIET.sub("", text)
    is_theirs = Addressing(post.vocabulary, (), {}).are_only_words(said)
    return is_theirs and {names[each.name] for each in mentions(said, names)} <= {player.id}


def late_answer(post: ReadPost) -> list[c.Order]:
    """In reply to a request whose dice have fallen, "Yes she does" rules on nothing that they left open."""
    game, typed = post.mail.hosted.game, without_signature(post.reading.prose)
    opening, sent = _YES_OR_NO.match(typed), post.mail.lineage.answered
    if not sent:
        return []
    is_bare = (
        sent.is_request
        and opening
        and " " in opening[0]
        and len(sent.about) == 1
        and sent.about[0] not in game.rulings
    )
    if action := _asking(post, sent.about[0]) if is_bare else None:
        return settled.to_players(game, [action.declaration.author], typed)
    is_settled = settled.may_be_narration(post) and open_ids(game).isdisjoint(sent.about)
    asker = only_asker(post) if is_settled else None
    is_answer = asker and _are_words_for(post, typed, asker) and _is_plain_answer(c.Tell(asker.name, typed))
    return settled.to_players(game, [asker.id], typed) if asker and is_answer else []


def with_answer(post: ReadPost, orders: list[c.Order]) -> list[c.Order]:
    """Beside terms, or once the dice have fallen, it is the answer. Otherwise it may be the ruling."""
    game, typed = post.mail.hosted.game, without_signature(post.reading.prose)
    opening, rule = _YES_OR_NO.match(typed), orders[0].command if len(orders) == 1 else None
    if isinstance(rule, c.Rule) and rule.terms.granted and opens_as_answer(typed):
        _doubt_late_success(post, rule, typed)
    if not (opening and isinstance(rule, c.Rule)) or not (action := _asking(post, rule.id)):
        return orders
    if rule.terms != Terms() or rule.hangs_on_outcome:
        said = rule.words if opening[0] in rule.words else f"{opening[0]}. {rule.words}".strip()
        return [c.Order(structs.replace(rule, words=said), "")]
    if rule.id not in open_ids(game):
        return settled.to_players(game, [action.declaration.author], typed)
    if rule.id in game.rulings and not agreed_answer(post.mail.incoming.decision):
        raise Offer("ruling_or_answer", fix=f"#{rule.id} Tell: {typed}", otherwise=typed)
    return orders


def _doubt_late_success(post: ReadPost, rule: c.Rule, typed: str) -> None:
    """Once the dice have fallen, "Yes, success" likelier grants what was asked in private."""
    game = post.mail.hosted.game
    action = None if rule.id in open_ids(game) else _asking(post, rule.id)
    if action and not agreed_answer(post.mail.incoming.decision):
        name = game.people[action.declaration.author].name
        raise Offer("ruling_or_answer", fix=f"Tell {name}: {typed}", otherwise=typed)


def _asking(post: ReadPost, id: Number) -> Action | None:
    """An [ask] has its own way of being answered."""
    game = post.mail.hosted.game
    action = next(iter(waiting_actions(game, [id])), None) or post.mail.hosted.update(0).action(id)
    return (
        action
        if action and id not in open_questions(game) and "?" in settled.confided(post, action)
        else None
    )
