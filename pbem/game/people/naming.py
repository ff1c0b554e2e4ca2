"""Whom a tag means to be told a secret. Only whole names count: a guess could tell the wrong person."""

import re

from pbem.store.model.game import Game
from pbem.store.model.people import Character, Person, PersonId
from pbem.tags import referee_words
from pbem.tags.mistake import Mistake
from pbem.tags.names import fold, nearest


def split_names(game: Game, typed: str) -> list[str]:
    """A name may itself hold "and"."""
    whole = any(fold(each.name) == fold(typed) for each in game.party)
    return (
        [typed] if whole else [name for part in re.split(r"(?i),|&| and ", typed) if (name := part.strip())]
    )


def _is_called(name: str, typed: str, by_word: bool) -> bool:
    return fold(typed) in map(fold, name.split()) if by_word else fold(typed) == fold(name)


def _every_name(game: Game) -> list[tuple[str, Person]]:
    """People's own, and their characters'."""
    names = [(each.name, each) for each in game.people.values()]
    names += [(each.name, game.people[each.player]) for each in game.characters.values() if each.player]
    return names


def _fitting(game: Game, typed: str) -> list[Person]:
    """Those who have left count too, so that their name never passes to another."""
    if addressed := game.person_at(typed.lower()):
        return [addressed]
    names = _every_name(game)
    for by_word in (False, True):
        found = {person.id: person for name, person in names if _is_called(name, typed, by_word)}
        if found:
            return [person for person in found.values() if not person.left] or list(found.values())
    return [game.referee] if fold(typed).removeprefix("the") in referee_words.WORDS else []


def person_called(game: Game, typed: str) -> Person:
    """A member, by their address, their name or their character's."""
    fitting = _fitting(game, typed)
    if len(fitting) == 1 and not fitting[0].left:
        return fitting[0]
    if fitting and fitting[0].left:
        raise Mistake("has_left", name=typed)
    names = list(dict.fromkeys((*(each.name for each in game.players), *(each.name for each in game.party))))
    near = not fitting and nearest(typed, names)
    raise Mistake("tell_whom", swap=(typed, near) if near else None, typed=typed, names=names)


def characters_called(game: Game, typed: str) -> list[Character]:
    """A player's character, or all those of a player."""
    own = game.characters_of(person_called(game, typed).id)
    if not own:
        raise Mistake("no_character", name=typed)
    for by_word in (False, True):
        if named := [each for each in own if _is_called(each.name, typed, by_word)]:
            return named
    return own


def ids_by_name(game: Game) -> dict[str, int]:
    """The members, by their own names and their characters'."""
    names = {each.name: each.player for each in game.party if each.player}
    return {**names, **{person.name: person.id for person in game.members}}


def players_by_word(game: Game) -> dict[str, int]:
    """By their names and their characters', whole or by the first word."""
    names = {name: id for name, id in ids_by_name(game).items() if not game.people[PersonId(id)].is_referee}
    return {name.split()[0]: id for name, id in names.items()} | names
