"""Who is in the game, and whom they play."""

import zlib
from collections.abc import Iterable, Sequence

from msgspec import Struct

from pbem.store.model.actions import Action
from pbem.store.model.game import Game
from pbem.store.model.people import Actor, Character, CharacterId, Person, PersonId, Role, Sheet
from pbem.tags.mistake import Mistake
from pbem.tags.names import find, fold, matches, require


class Listed(Struct, frozen=True):
    """Someone on the config's roster."""

    name: str
    address: str
    forum: str = ""
    also: tuple[str, ...] = ()


def configure(game: Game, referee: Listed, others: Sequence[tuple[Listed, Role]]) -> None:
    """Follow the config's roster. Those who joined, left or changed seats by mail stay as they are."""
    chief = _configured(game, referee, Role.REFEREE, chief=True)
    listed = {chief.id, *(_configured(game, each, role, chief=False).id for each, role in others)}
    game.chief = chief.id
    for person in game.people.values():
        if person.configured and person.id not in listed:
            person.configured, person.left = False, True


def _configured(game: Game, listed: Listed, role: Role, chief: bool) -> Person:
    addresses = (listed.address, *listed.also)
    person = next(filter(None, map(game.person_at, addresses)), None)
    seated = person and person.configured and (person.role is role or person.invited)
    if not person or not seated or (chief and person.id != game.chief):
        person = admit(game, listed.name, person.address if person else listed.address, role)
        person.invited = False
    person.name, person.forum, person.configured = listed.name, listed.forum or person.forum, True
    person.addresses = list(dict.fromkeys((*addresses, *person.learnt)))
    return person


def admit(game: Game, name: str, address: str, role: Role) -> Person:
    """Bring someone into the game, or back into it. A player always has a character."""
    person = game.person_at(address)
    if not person:
        game.counters.people += 1
        person = Person(PersonId(game.counters.people), name, role, [address])
        game.people[person.id] = person
    if person.role is not role or (person.left and person.is_referee):
        person.welcomed = False
    person.role, person.left = role, False
    if role is Role.PLAYER and not game.characters_of(person.id):
        release_name(game, name)
        add_character(game, free_name(game, name), person.id).provisional = True
    return person


def release_name(game: Game, name: str) -> None:
    """One who left before they had a sheet keeps no claim to their name."""
    held = called(game.characters.values(), name)
    if held and held.provisional and held.sheet == Sheet() and held.player and game.people[held.player].left:
        del game.characters[held.id]


def add_character(game: Game, name: str, player: PersonId | None) -> Character:
    game.counters.characters += 1
    character = Character(CharacterId(game.counters.characters), name, player)
    return game.characters.setdefault(character.id, character)


def extra(name: str, player: PersonId | None = None) -> Character:
    """Someone who rolls with no sheet, and is not kept. The same name is the same extra."""
    return Character(CharacterId(-1 - zlib.crc32(name.encode())), name, player)


def as_actor(character: Character) -> Actor:
    return Actor(character.id, character.name)


def by_name(characters: Iterable[Character]) -> dict[str, Character]:
    return {character.name: character for character in characters}


def names_of(game: Game, ids: Iterable[CharacterId]) -> list[str]:
    return [game.characters[id].name for id in ids if id in game.characters]


def names_by_player(characters: Iterable[Character]) -> dict[PersonId, list[str]]:
    names: dict[PersonId, list[str]] = {}
    for character in characters:
        if character.player:
            names.setdefault(character.player, []).append(character.name)
    return names


def called(characters: Iterable[Character], name: str) -> Character | None:
    """The one of just this name, in any case."""
    return next((each for each in characters if fold(each.name) == fold(name)), None)


def free_name(game: Game, name: str, player: PersonId | None = None) -> str:
    """The name, numbered if a character who is not this player's has it."""
    taken = {fold(each.name) for each in game.characters.values() if not player or each.player != player}
    numbered = (f"{name} {n}" if n > 1 else name for n in range(1, len(taken) + 2))
    return next(each for each in numbered if fold(each) not in taken)


def at_command_of(game: Game, person: Person) -> list[Character]:
    """The characters whose sheets this person may see and use."""
    return list(game.characters.values()) if person.is_referee else game.characters_of(person.id)


def as_clause(game: Game, action: Action) -> str:
    """What a corrected tag must end with to be this character's."""
    author, name = game.people[action.declaration.author], game.name_of(action.actor)
    own = [each.name for each in game.characters_of(author.id)] or [author.name]
    return "" if own == [name] else f", as {name}"


def spoken_for(game: Game, author: Person, who: str) -> list[Character]:
    """The character named with "as", or else all of the author's own."""
    own = by_name(at_command_of(game, author))
    if author.is_referee:
        if not who:
            raise Mistake("as_whom", swap=("", f"as {next(iter(own), 'Name')}"), names=list(own))
        return [own[require(who, own, "character")]]
    if not who:
        return list(own.values())
    namesake = called(game.party, who)
    if (not namesake or namesake.name in own) and (name := find(who, own)):
        return [own[name]]
    raise Mistake("not_yours", swap=(who, next(iter(own))), typed=who, names=list(own))


def actor(game: Game, author: Person, who: str, likely: Actor | None = None) -> Character:
    """The one character who makes a roll. `likely` is whom the task was set for."""
    if author.is_referee and not _names_a_character(game, who):
        return extra(who) if who else extra(author.name, author.id)
    own = spoken_for(game, author, who)
    fitting = own if len(own) == 1 else [each for each in own if likely and each.id == likely.id]
    if not fitting:
        raise Mistake("as_whom", swap=("", f"as {own[0].name}"), names=[each.name for each in own])
    return fitting[0]


def _names_a_character(game: Game, typed: str) -> bool:
    names = by_name(game.characters.values())
    return bool(typed and (matches(typed, names) or find(typed, names)))
