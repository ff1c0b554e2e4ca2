"""A few words of the referee's in a shared thread, which may be the ruling on a roll that waits."""

from collections.abc import Iterable

from pbem.game.people import naming
from pbem.moderator.incoming.asking.replies import length_in_words
from pbem.moderator.incoming.content.old_text import text_sent
from pbem.moderator.incoming.referee.orders import FEW_WORDS, as_rulings, plainly_rules
from pbem.moderator.incoming.referee.which_ruling import open_to, waiting_actions
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.actions import Action, Number
from pbem.store.model.mail import SentMail
from pbem.tags import commands as c
from pbem.tags.mentions import mentions
from pbem.tags.read.answers import Answer, write_answer
from pbem.tags.signatures import without_signature


def likely_ruling(post: ReadPost) -> tuple[Action, str] | None:
    """The roll, and the ruling with its number. A bare "ok" or "no" counts only in reply to its player."""
    game, text = post.mail.hosted.game, without_signature(post.reading.prose)
    answer = _only_answer(post, text)
    if not answer or not isinstance(rule := answer.command, c.Rule):
        return None
    theirs = _of_player_answered(post)
    if not (plainly_rules(rule, text) or (theirs and not rule.words)):
        return None
    named = mentions(text, names := naming.ids_by_name(game))
    action = _latest_open(post, answer.ids or theirs or game.rulings)
    if action and named and action.declaration.author not in (names[each.name] for each in named):
        return None
    return (action, write_answer(action.id, rule, post.vocabulary, is_question=False)) if action else None


def _only_answer(post: ReadPost, text: str) -> Answer | None:
    is_terse = not post.mail.text.marks and 0 < length_in_words(text) < FEW_WORDS
    answers = as_rulings(post.mail.hosted.game, text, post.vocabulary) if is_terse else []
    return answers[0] if len(answers) == 1 else None


def _latest_open(post: ReadPost, ids: Iterable[Number]) -> Action | None:
    """Of the rolls that were declared in this conversation's scene."""
    actions, scene = waiting_actions(post.mail.hosted.game, ids), post.conversation.audience.scene
    shared = (each for each in reversed(actions) if each.declaration.audience.is_shared)
    return next((each for each in shared if each.declaration.audience.scene == scene), None)


def _of_player_answered(post: ReadPost) -> list[Number]:
    """The open rulings of whoever's name heads the post that is answered."""
    hosted, parent = post.mail.hosted, post.mail.lineage.parent
    byline = text_sent(hosted, parent).strip().partition("\n")[0] if isinstance(parent, SentMail) else ""
    return open_to(hosted.game).get(byline, [])
