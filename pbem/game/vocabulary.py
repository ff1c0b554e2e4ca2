"""The names against which one author's tags are read."""

from collections.abc import Iterator

from msgspec import structs

from pbem.game.people import roster
from pbem.game.tasks import (
    set_tasks,
)
from pbem.game.update import Context
from pbem.store.model.game import Game
from pbem.store.model.people import Person, Role
from pbem.store.model.scenes import Meter
from pbem.tags.vocabulary import Vocabulary


def vocabulary_for(game: Game, context: Context, author: Person, tags: str) -> Vocabulary:
    """A player's holds nothing hidden, since how their tag is read could give it away.

    `tags` is the text of the post's tags, in lower case.
    """
    listed = [task.name for task in set_tasks.listed_for(game, author)]
    known_meters = list(_meters_known_to(game, author))
    sheets = tuple(each.sheet for each in roster.at_command_of(game, author))
    names = [*listed, *_unlisted_tasks_in(game, tags)]
    for meter in known_meters:
        names += (meter.name, *meter.approaches, *meter.sides)
    for sheet in sheets:
        names += sheet.entries
    return structs.replace(
        context.vocabulary,
        names=tuple(dict.fromkeys(names)),
        characters=tuple(roster.by_name(game.characters.values() if author.is_referee else game.party)),
        referee=author.is_referee,
        aims=(*listed, *(meter.name for meter in known_meters)),
        sheets=sheets,
        reader=author.role is Role.READER,
        players=(*(each.name for each in game.players), *roster.by_name(game.party)),
    )


def _meters_known_to(game: Game, author: Person) -> Iterator[Meter]:
    for scene in game.scenes.values():
        if scene.audience.includes(author):
            yield from (scene.all_meters if author.is_referee else scene.meters).values()


def _unlisted_tasks_in(game: Game, tags: str) -> list[str]:
    """Whoever types such a name whole knows it already."""
    unlisted = (name for name, task in game.tasks.items() if " " in name or task.listed_on_use)
    return [name for name in unlisted if name.lower() in tags]
