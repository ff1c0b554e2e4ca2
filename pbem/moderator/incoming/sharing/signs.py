"""A post's signs of privacy that are no block, and what they likely cover."""

from pbem.moderator.incoming.sharing import conversation, secrets
from pbem.moderator.incoming.stages import ReadPost
from pbem.tags.edges import Span, apart, outside_blocks
from pbem.tags.unclear_signs import Names, asides_in, sign_in, sign_in_subject, sign_in_tag, words_of


def unclear_sign(post: ReadPost, text: str) -> str:
    """The first in this text of the post's, or in its subject."""
    names = _names(post)
    return sign_in(text, names) or sign_in_subject(conversation.own_subject(post.mail), names)


def sign_in_rolls(post: ReadPost) -> str:
    return next(iter(_signed_rolls(post).values()), "")


def covered(post: ReadPost) -> list[Span]:
    """Nothing, unless that leaves something to post and no sign beside it."""
    text, rolls = post.mail.text, _signed_rolls(post)
    if post.mail.incoming.decision.edges or not post.reading.blocks_sound or unclear_sign(post, ""):
        return []
    tags = [(each.start, each.end) for each in text.marks if each.tag in rolls]
    words = asides_in(outside_blocks(text.text, text.marks), _names(post))
    return apart(text.text, text.marks, [*words, *tags])


def _signed_rolls(post: ReadPost) -> dict[str, str]:
    orders = () if post.mail.author.is_referee else post.reading.orders
    tags = (each.tag for each in orders if not each.block and secrets.rolls_openly(each))
    return {tag: sign for tag in tags if (sign := sign_in_tag(tag))}


def _names(post: ReadPost) -> Names:
    game, author = post.mail.hosted.game, post.mail.author
    others = [each.name for each in game.players] + [each.name for each in game.characters.values()]
    referees = () if author.is_referee else (each.name for each in game.referees)
    return Names(words_of(referees), words_of(others), author.is_referee)
