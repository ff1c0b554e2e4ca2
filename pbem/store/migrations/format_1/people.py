"""Format 1 knew a person by their address and a character by their name. Here each gets an id."""

import zlib
from typing import Any

import msgspec

from pbem.store.model.conversations import Audience, in_private
from pbem.store.model.people import Actor, Character, CharacterId, Person, PersonId, Role, Sheet, SheetChange

Json = dict[str, Any]


class Roster:
    def __init__(self, game: Json) -> None:
        self._people: dict[str, Person] = {}
        self.referee = self._add(game["referee"] | {"configured": True}, Role.REFEREE)
        for player in game.get("players", {}).values():
            if player["email"] != self.referee.address:  # a player who took over the game is one person
                self._add(player, Role.PLAYER)
        self._characters = {
            name: self._character(CharacterId(number), old)
            for number, (name, old) in enumerate(game.get("characters", {}).items(), 1)
        }

    @property
    def people(self) -> dict[PersonId, Person]:
        return {person.id: person for person in self._people.values()}

    @property
    def characters(self) -> dict[CharacterId, Character]:
        return {character.id: character for character in self._characters.values()}

    def person(self, address: str) -> Person:
        """Players were never forgotten, so anyone else in the history is a former referee."""
        former = {"name": address.partition("@")[0], "email": address, "left": True}
        return self._people.get(address) or self._add(former, Role.REFEREE)

    def id_of(self, address: str | None) -> PersonId | None:
        return self.person(address).id if address else None

    def private_to(self, address: str) -> Audience:
        return in_private(self.person(address))

    def has_character(self, name: str) -> bool:
        return name in self._characters

    def actor(self, name: str) -> Actor:
        """A character who is no more is an extra, whose id the game derives from the name in this way."""
        known = self._characters.get(name)
        return Actor(known.id if known else CharacterId(-1 - zlib.crc32(name.encode())), name)

    def _add(self, old: Json, role: Role) -> Person:
        person = self._people[old["email"]] = Person(
            PersonId(len(self._people) + 1),
            old["name"],
            role,
            [old["email"]],
            forum=old.get("forum", ""),
            configured=old.get("configured", False),
            welcomed=old.get("welcomed", False),
            left=old.get("left", False),
        )
        return person

    def _character(self, id: CharacterId, old: Json) -> Character:
        return Character(
            id,
            old["name"],
            player=self.id_of(old.get("player")),
            sheet=msgspec.convert(old.get("sheet", {}), Sheet),
            provisional=old.get("stand_in", False),
            away_until=old.get("away_until", 0),
        )


def sheet_change(old: Json) -> SheetChange:
    return SheetChange(
        name=old.get("name", ""),
        player=old.get("player", ""),
        forum=old.get("forum", ""),
        npc=old.get("npc", False),
        lines=msgspec.convert(old, Sheet),
        removed=tuple(old.get("removed", ())),
    )
