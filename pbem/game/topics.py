"""The forum topics in which a game is played: the config's, and those that the referee adds."""

from msgspec import structs

from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import remark
from pbem.tags.commands import Topic
from pbem.tags.mistake import Mistake

_MOST_ADDED, _LONGEST = 20, 200


def all_topics(update: Update) -> tuple[str, ...]:
    """None if there is no forum, or if the game takes all of its topics."""
    forum = update.context.forum
    configured = forum.topics if forum else ()
    return tuple(dict.fromkeys((*configured, *update.game.topics.added))) if configured else ()


def change(update: PostUpdate, command: Topic) -> None:
    game, forum = update.game, update.context.forum
    if not forum or not forum.topics:
        raise Mistake("no_topics")
    if command.said:
        topic = forum.topic_named(command.said)
        if not topic or len(topic) > _LONGEST:
            raise Mistake("topic_needs_number", typed=command.said)
        game.topics = structs.replace(game.topics, added=_changed(update, topic, command.removed))
    update.answer(remark("topics", topics=all_topics(update)))


def _changed(update: Update, topic: str, removed: bool) -> tuple[str, ...]:
    added = update.game.topics.added
    others = tuple(each for each in added if each.lower() != topic.lower())
    if removed and others == added:
        raise Mistake("topic_not_added", typed=topic, added=list(added))
    if not removed and len(others) >= _MOST_ADDED:
        raise Mistake("too_many_topics", most=_MOST_ADDED)
    return others if removed else (*others, topic)
