"""The referee's reply to one player's private words may be the story's next part, for everyone."""

import re

from pbem.game.people import naming
from pbem.moderator.incoming.asking.replies import length_in_words
from pbem.moderator.incoming.referee.orders import as_rulings, player_written_to
from pbem.moderator.incoming.sharing import conversation
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.people import PersonId
from pbem.store.model.questions import Decision
from pbem.tags.calls import OVER_TO_ALL, YOU_ALL
from pbem.tags.read.messages import with_tells
from pbem.tags.signatures import without_signature
from pbem.tags.skimming import words
from pbem.tags.worded_asides import spoken_to, without_speech

_TO_ALL = re.compile(rf"(?im){OVER_TO_ALL}|\n[(\[][^:\n]{{1,40}} only:")
_OF_ALL = re.compile(rf"(?i)\b{YOU_ALL}")
_A_SCENE = 40  # words


def player_instead_of_table(post: ReadPost) -> PersonId | None:
    """The one player whom the reply would reach, if it seems not to be for them alone."""
    mail, text = post.mail, without_signature(post.reading.prose)
    players = player_written_to(mail.lineage.answered)
    if len(players) != 1 or mail.incoming.decision != Decision():
        return None
    player = PersonId(*players)
    seems_for_all = _TO_ALL.search(without_speech(text)) or _goes_on_with_post(post, text)
    is_misdirected = seems_for_all or _turns_to_another(post, text, player)
    return player if is_misdirected and not as_rulings(mail.hosted.game, text, post.vocabulary) else None


def _goes_on_with_post(post: ReadPost, text: str) -> bool:
    """The mail that it answers was the referee's only copy of that."""
    is_a_scene = "\n\n" in text and length_in_words(text) > _A_SCENE
    answered = post.mail.lineage.answered
    return bool(answered and answered.has_post and (is_a_scene or _OF_ALL.search(without_speech(text))))


def _turns_to_another(post: ReadPost, text: str, player: PersonId) -> bool:
    """In words that no "Tell Ann:" stands for."""
    if with_tells(text, post.vocabulary) != text:
        return False
    ids, names = naming.ids_by_name(post.mail.hosted.game), conversation.names_for(post.mail)
    called = {word for each in text.split("\n\n") for word in spoken_to(each, names)}
    return not called.issubset(words(" ".join(name for name, id in ids.items() if id == player)))
