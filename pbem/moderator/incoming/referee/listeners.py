"""Who gets the words of a referee's answer."""

from pbem.game.people import naming
from pbem.game.rulings.requests import asker
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.actions import Number
from pbem.store.model.people import Person, PersonId
from pbem.tags import commands as c


def listeners(post: ReadPost, command: c.Command) -> tuple[PersonId, ...]:
    person = None
    if isinstance(command, c.Rule):
        person = _whose(post, command.id)
    elif isinstance(command, c.Tell):
        game, ids = post.mail.hosted.game, naming.players_by_word(post.mail.hosted.game)
        named = game.people[PersonId(ids[command.whom])] if command.whom in ids else None
        person = named or game.person_at(command.whom) or _whose(post, Number(command.whom))
    return (person.id,) if person else ()


def _whose(post: ReadPost, id: Number) -> Person | None:
    game = post.mail.hosted.game
    if ruling := game.rulings.get(id):
        return asker(game, ruling)
    action = post.mail.hosted.update(0).action(id)
    return game.people[action.declaration.author] if action else None
