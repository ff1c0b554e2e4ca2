"""The characters, as far as one reader knows them."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from pbem.game.people import roster
from pbem.store.model.actions import Action
from pbem.store.model.game import Game
from pbem.store.model.people import Character, CharacterId, Person, Sheet
from pbem.systems import system_named


class CastMember(Struct):
    name: str
    player: str  # none for an NPC
    sheet: dict[str, list[str]]  # its lines by their kind


def cast(
    game: Game, reader: Person | None, bylines: Collection[str], rolls: Iterable[Action], party_sheets: bool
) -> list[CastMember]:
    """A reader has the sheets that [status] gives them, and knows of others who have posted or rolled.

    `party_sheets` adds the players' sheets for anyone, but for their notes.
    """
    own = {each.id for each in roster.at_command_of(game, reader)} if reader else set()
    met = _met(game, bylines, rolls)
    found = []
    for each in sorted(game.characters.values(), key=lambda each: (not each.player, each.name)):
        if each.id in own:
            found.append(_member(game, each, each.sheet))
        elif each.id in met or (party_sheets and each.player):
            found.append(_member(game, each, each.sheet.with_notes(()) if party_sheets else Sheet()))
    return list(filter(_says_something, found))


def _met(game: Game, bylines: Collection[str], rolls: Iterable[Action]) -> set[CharacterId]:
    """Those whose own player has posted or rolled for them, so that it is no secret who that is."""
    rolled = {(action.actor.name, action.declaration.author) for action in rolls}
    played = (each for each in game.characters.values() if each.player)
    return {each.id for each in played if each.name in bylines or (each.name, each.player) in rolled}


def _says_something(member: CastMember) -> bool:
    return bool(member.sheet) or member.name != member.player


def _member(game: Game, character: Character, sheet: Sheet) -> CastMember:
    player = game.people[character.player].name if character.player else ""
    return CastMember(character.name, player, system_named(game.rules).words.sheet.parts(sheet))
