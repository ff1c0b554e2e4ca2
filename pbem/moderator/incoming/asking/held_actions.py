"""A round does not close on a player who had passed, and whose action waits for their answer to us."""

from pbem.game.scenes import passing
from pbem.game.scenes.in_play import scene_for
from pbem.game.views.players import Remark
from pbem.moderator.incoming.stages import ReadPost
from pbem.tags.commands import Order, Task
from pbem.tags.post import FaultyTag

_VERBS = ("task", "retry")


def keep_round_open(post: ReadPost) -> list[Remark]:
    """Gives what its author is to be told of that."""
    if post.mail.author.is_referee or not any(map(_is_action, post.reading.tags)):
        return []
    game = post.mail.hosted.game
    return passing.set_pass_aside(game, scene_for(game, post.conversation.audience), post.mail.author)


def _is_action(tag: Order | FaultyTag) -> bool:
    if isinstance(tag, FaultyTag):
        return tag.tag.lower().lstrip("[ ").startswith(_VERBS) and "next round" not in tag.tag.lower()
    return isinstance(tag.command, Task) and tag.command.verb in _VERBS and not tag.command.next_round
