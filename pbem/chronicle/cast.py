"""The characters, as far as one reader knows them."""

from collections.abc import Iterable

from msgspec import Struct

from pbem.chronicle.outline import Outline
from pbem.game.people import roster
from pbem.store.model.actions import Action
from pbem.store.model.game import Game
from pbem.store.model.people import Person, PersonId, Sheet
from pbem.systems import system_named


class CastMember(Struct):
    name: str
    player: str  # none for an NPC
    sheet: dict[str, list[str]]  # its lines by their kind


def cast(
    game: Game, reader: Person | None, outline: Outline, rolls: Iterable[Action], party_sheets: bool
) -> list[CastMember]:
    """A reader has the sheets that [status] gives them, and knows of others who have posted or rolled.

    `party_sheets` adds the players' sheets for anyone, but for their notes.
    """
    own = {each.id for each in roster.at_command_of(game, reader)} if reader else set()
    seen = _seen_playing(game, outline, rolls)
    found = []
    for each in game.characters.values():
        if each.id in own or (party_sheets and each.player):
            sheet = each.sheet if each.id in own else each.sheet.with_notes(())
            found.append(_member(game, each.name, each.player, sheet))
        elif each.name in seen:
            found.append(_member(game, each.name, seen[each.name], Sheet()))
    return sorted(filter(_says_something, found), key=lambda each: (not each.player, each.name))


def _seen_playing(game: Game, outline: Outline, rolls: Iterable[Action]) -> dict[str, PersonId]:
    """By character, the player who last posted or else rolled for them. Any change since may be a secret."""
    rolled = ((action.actor.name, action.declaration.author) for action in rolls)
    return {name: id for name, id in (*rolled, *outline.writers.items()) if not game.people[id].is_referee}


def _says_something(member: CastMember) -> bool:
    return bool(member.sheet) or member.name != member.player


def _member(game: Game, name: str, player: PersonId | None, sheet: Sheet) -> CastMember:
    played_by = game.people[player].name if player else ""
    return CastMember(name, played_by, system_named(game.rules).words.sheet.parts(sheet))
