"""The name that stands over a member's words."""

from pbem.game.update import PostUpdate


def byline(update: PostUpdate) -> str:
    """A player's character; of several, the one who acts in the post."""
    own = [] if update.by_referee else [each.name for each in update.game.characters_of(update.author.id)]
    acting = {each.actor.name for each in update.declared if each.is_open}.intersection(own)
    return own[0] if len(own) == 1 else acting.pop() if len(acting) == 1 else update.author.name
