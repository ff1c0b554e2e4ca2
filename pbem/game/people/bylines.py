"""The name that stands over a member's words."""

import re

from pbem.game.update import PostUpdate

_OUT_OF_CHARACTER = re.compile(r"(?i)(?:\w{2,3}: ){0,3}\W{0,2}ooc\b(?![^\n]*\n\n)")


def is_out_of_character(text: str) -> bool:
    """Of a subject, or of a post of one paragraph."""
    return bool(_OUT_OF_CHARACTER.match(text))


def byline(update: PostUpdate, subject: str = "") -> str:
    """A player's character; of several, the one who acts in the post. Out of character, the player."""
    post = update.post
    is_own_voice = update.by_referee or any(
        map(is_out_of_character, (subject or post.conversation.thread.subject, post.pose))
    )
    own = [] if is_own_voice else [each.name for each in update.game.characters_of(update.author.id)]
    acting = {each.actor.name for each in update.declared if each.is_open}.intersection(own)
    return own[0] if len(own) == 1 else acting.pop() if len(acting) == 1 else update.author.name
