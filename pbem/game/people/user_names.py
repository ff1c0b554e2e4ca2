"""People's user names on the game's forum, as given by mail."""

import re

from msgspec import structs

from pbem.store.model.game import Game
from pbem.store.model.people import Person, SheetChange
from pbem.store.model.rulings import JoinRuling
from pbem.tags.mistake import Mistake

_ADDRESS = re.compile(r"(?<![\w.+'=-])[\w.+'=-]+@[\w-]+(?:\.[\w-]+)+")


def is_new(game: Game, person: Person, user_name: str) -> bool:
    """Raises if it is another member's, whose posts would then be this person's."""
    holder = game.person_on_forum(user_name.lower()) if user_name else None
    if holder and holder is not person and not holder.left:
        raise Mistake("user_name_taken", typed=user_name, name=holder.name)
    return bool(user_name) and holder is not person


def give(game: Game, person: Person, user_name: str) -> None:
    """It also settles that user's request to join."""
    if is_new(game, person, user_name):
        person.forum = user_name.lower()
        game.rulings = {
            id: ruling
            for id, ruling in game.rulings.items()
            if not (isinstance(ruling, JoinRuling) and ruling.change.forum == person.forum)
        }


def with_address(ruling: JoinRuling, words: str) -> tuple[SheetChange, str]:
    """A forum hides a newcomer's address, so the referee's answer gives it. Gives the other words too."""
    if ruling.change.player:
        return ruling.change, words
    if not (found := _ADDRESS.search(words)):
        raise Mistake("join_needs_address", id=ruling.id, user_name=ruling.change.forum)
    return structs.replace(ruling.change, player=found[0].lower()), words[found.end() :].lstrip(" ,.>")
