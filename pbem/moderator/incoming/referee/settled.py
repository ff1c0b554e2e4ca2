"""The referee's plain reply to a mail whose roll waits for nothing any more."""

import re
from collections.abc import Collection

from pbem.chronicle.log import has_rolled
from pbem.game.rulings.requests import parted
from pbem.moderator.incoming.asking.replies import length_in_words
from pbem.moderator.incoming.content.old_text import OldText
from pbem.moderator.incoming.referee.which_ruling import NUMBERED
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.actions import Action
from pbem.store.model.game import Game
from pbem.store.model.people import PersonId
from pbem.store.model.styles import quotes_in
from pbem.tags import commands as c
from pbem.tags.mistake import Offer
from pbem.tags.post import written_in
from pbem.tags.read.answers import write_answer
from pbem.tags.signatures import without_signature


def to_players(game: Game, players: Collection[int], text: str) -> list[c.Order]:
    told = re.sub(r"(?i)^tell:\s*", "", text)
    return [c.Order(c.Tell(game.people[PersonId(id)].address, told), "") for id in players]


def _rolls_answered(post: ReadPost) -> list[Action]:
    """None unless all that the mail was about has rolled."""
    hosted, sent = post.mail.hosted, post.mail.lineage.answered
    if not sent or any(id in hosted.game.rulings or id in hosted.game.narration_owed for id in sent.about):
        return []
    rolled = [each for each in map(hosted.update(0).action, sent.about) if each and has_rolled(each)]
    return rolled if len(rolled) == len(sent.about) else []


def player_answered(post: ReadPost) -> PersonId | None:
    """The one player whose private words the reply quotes, or else whose rolls the mail was about."""
    rolls = _with_aside_quoted(post) or _rolls_answered(post)
    players = {each.declaration.author for each in rolls if not each.declaration.by_referee}
    return players.pop() if len(players) == 1 else None


def _with_aside_quoted(post: ReadPost) -> list[Action]:
    sent, quotes = post.mail.lineage.answered, quotes_in(written_in(post.reading.post, ""))
    if not (sent and quotes):
        return []
    quoted, update = OldText(quotes), post.mail.hosted.update(0)
    actions = filter(None, map(update.action, dict.fromkeys((*sent.about, *sent.listed))))
    return [each for each in actions if (aside := confided(post, each)) and quoted.holds(aside)]


def may_be_narration(post: ReadPost) -> bool:
    """Where all that was asked has rolled, a sentence that amends nothing plays on."""
    text = without_signature(post.reading.prose)
    return length_in_words(text) > 3 and not NUMBERED.match(text) and bool(_rolls_answered(post))


def words_for_player(post: ReadPost) -> list[c.Order]:
    """After a private roll, words that are no ruling answer the player's private post."""
    text = without_signature(post.reading.prose)
    audiences = {each.declaration.audience for each in _rolls_answered(post)}
    if len(audiences) != 1 or not may_be_narration(post):
        return []
    audience = audiences.pop()
    return [] if audience.is_shared else to_players(post.mail.hosted.game, audience.people, text)


def confided(post: ReadPost, action: Action) -> str:
    return parted(post.mail.hosted.update(0).source(action))[1]


def doubt_late_answer(post: ReadPost, text: str, orders: list[c.Order]) -> None:
    """With newer requests waiting, or words for an outcome that is known, it may answer the wrong mail."""
    sent, amendments = post.mail.lineage.answered, _amendments_among(post, orders)
    if not (sent and sent.is_request and amendments) or NUMBERED.match(text):
        return
    newer = set(post.mail.hosted.game.rulings).difference(sent.listed)
    if len(amendments) == len(orders) and (newer or any(each.hangs_on_outcome for each in amendments)):
        lines = (write_answer(each.id, each, post.vocabulary, False) for each in amendments)
        raise Offer("answer_late", fix="\n".join(lines), id=amendments[0].id)


def _amendments_among(post: ReadPost, orders: list[c.Order]) -> list[c.Rule]:
    rolled = {each.id for each in _rolls_answered(post)} if orders else ()
    commands = (each.command for each in orders)
    return [each for each in commands if isinstance(each, c.Rule) and each.id in rolled]
